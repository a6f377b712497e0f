# shellcheck shell=bash
# The ways to install a tool. Each says by its status whether it worked, so that the caller can try the next.
# Tools go into the user's cache folder, so that they need no root, and a second checkout starts at once.

TOOLS="${NONET_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/nonet}"

say() { echo "==> $*" >&2; }
has() { command -v "$1" >/dev/null; }
fail() {
  echo "error: $*" >&2
  exit 1
}

# from_archive FOLDER PROGRAM STRIP URL: a maker's own .tar.gz, less STRIP leading folders.
# It is kept only if it is whole and PROGRAM in it runs here, so that a failure leaves nothing in the next way's path.
from_archive() {
  local unpacked status=0
  has curl && mkdir -p "$TOOLS" && unpacked=$(mktemp -d "$TOOLS/download.XXXXXX") || return 1
  say "Downloading $4 into $TOOLS/$1"
  curl --fail --silent --show-error --location --connect-timeout 15 --speed-time 30 --output "$unpacked.tgz" "$4" &&
    tar -xzf "$unpacked.tgz" --no-same-owner --strip-components "$3" -C "$unpacked" &&
    "$unpacked/$2" --version >/dev/null &&
    mkdir -p "$TOOLS/$1" && cp -Rf "$unpacked/." "$TOOLS/$1" || status=1
  rm -rf "$unpacked" "$unpacked.tgz"
  return $status
}

# from_conda PACKAGE [VERSION [OTHER...]]
from_conda() {
  local client
  for client in micromamba mamba conda; do
    if has "$client"; then
      say "Installing $1 from conda-forge into $TOOLS/$1"
      "$client" create --yes --quiet --prefix "$TOOLS/$1" --override-channels -c conda-forge "$1${2:+=$2}" "${@:3}" >&2
      return
    fi
  done
  return 1
}

# from_npm PACKAGE VERSION
from_npm() {
  has npm || return 1
  say "Installing $1 with npm into $TOOLS/$1"
  npm install --silent --prefix "$TOOLS/$1" "$1@$2" >&2
}

# from_pip PACKAGE VERSION
from_pip() {
  # Debian and Ubuntu ship Python without the part that puts pip into a venv.
  python3 -c 'import ensurepip' 2>/dev/null || from_apt python3-venv || return 1
  say "Installing $1 with pip into $TOOLS/$1"
  python3 -m venv --clear "$TOOLS/$1" &&
    "$TOOLS/$1/bin/pip" install --quiet --disable-pip-version-check --only-binary :all: "$1==$2.*" >&2 && return
  rm -rf "${TOOLS:?}/$1"
  return 1
}

# from_cargo FOLDER CRATE VERSION [FLAG...]
from_cargo() {
  say "Building $2 $3 into $TOOLS/$1; this takes a few minutes, once"
  CARGO_PROFILE_RELEASE_LTO=false CARGO_PROFILE_RELEASE_OPT_LEVEL=1 \
    cargo install --force --root "$TOOLS/$1" "$2" --version "$3" "${@:4}"
}

# from_apt PACKAGE...: only as root, or where sudo asks for no password.
from_apt() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  has apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    apt=(sudo "${apt[@]}")
  fi
  say "Installing $* with apt-get"
  "${apt[@]}" update >&2 && "${apt[@]}" install -y "$@" >&2
}

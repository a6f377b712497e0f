# shellcheck shell=bash
# Finds or installs the tools that the scripts need. Sourced from the project's root.
# What it installs goes into the user's cache folder, so that a second checkout starts at once.

TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
RUFF_VERSION=0.16
MYPY_VERSION=1.20
TOOLS="${NONET_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/nonet}"
BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)

PATH="$TOOLS/wasm-bindgen-$BINDGEN_VERSION/bin:$TOOLS/trunk/bin:$TOOLS/binaryen/bin:$TOOLS/binaryen/node_modules/.bin:$PATH"
PATH="$PATH:$HOME/.cargo/bin:$TOOLS/nodejs/bin:$TOOLS/shellcheck/bin:$TOOLS/actionlint/bin:$TOOLS/geckodriver/bin:$TOOLS/firefox/bin"
export PATH

say() { echo "==> $*" >&2; }
has() { command -v "$1" >/dev/null; }
fail() {
  echo "error: $*" >&2
  exit 1
}

# from_conda PACKAGE [VERSION [OTHER...]]: prebuilt, and so the quickest, where a conda client is at hand.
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

# from_cargo FOLDER CRATE VERSION [FLAG...]
from_cargo() {
  say "Building $2 $3 into $TOOLS/$1; this takes a few minutes, once"
  CARGO_PROFILE_RELEASE_LTO=false CARGO_PROFILE_RELEASE_OPT_LEVEL=1 \
    cargo install --force --root "$TOOLS/$1" "$2" --version "$3" "${@:4}"
}

# from_apt PACKAGE...: only as root, or where sudo asks for no password.
from_apt() {
  local root=()
  has apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    root=(sudo)
  fi
  say "Installing $* with apt-get"
  "${root[@]}" apt-get update -qq >&2 && "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >&2
}

need_wasm_target() {
  has cargo || fail "Rust is needed. Install it from https://rustup.rs and run this again."
  [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] && return
  say "Adding Rust's wasm32 target"
  rustup target add wasm32-unknown-unknown || fail "Install Rust's wasm32-unknown-unknown target and run this again."
}

# Older ones, such as Debian's and the wasm-opt crate's, cannot read what wasm-bindgen writes.
has_wasm_opt() { [ "$(wasm-opt --version 2>/dev/null | awk '{print $3}')" -ge 117 ] 2>/dev/null; }

from_binaryen_release() {
  local release="version_$BINARYEN_VERSION" system
  has curl || return 1
  system="$(uname -m)-$(uname -s | sed 's/Darwin/macos/; s/Linux/linux/')"
  say "Downloading wasm-opt from Binaryen's releases into $TOOLS/binaryen"
  mkdir -p "$TOOLS/binaryen"
  curl --fail --silent --show-error --location --connect-timeout 15 \
    "https://github.com/WebAssembly/binaryen/releases/download/$release/binaryen-$release-$system.tar.gz" |
    tar -xz --strip-components 1 -C "$TOOLS/binaryen"
  hash -r
}

need_wasm_opt() {
  has_wasm_opt && return
  from_conda binaryen "$BINARYEN_VERSION" && return
  if has npm; then
    say "Installing wasm-opt with npm into $TOOLS/binaryen"
    npm install --silent --prefix "$TOOLS/binaryen" "binaryen@$BINARYEN_VERSION" && return
  fi
  from_binaryen_release && has_wasm_opt && return
  say "wasm-opt 117 or later could not be installed. Going on without it: the site will work, but be larger."
  PATH="$PWD/scripts/lib/without-wasm-opt:$PATH"
}

need_site_tools() {
  need_wasm_target
  if [[ "$(trunk --version 2>/dev/null)" != "trunk 0.21."* ]]; then
    from_conda trunk "$TRUNK_VERSION" || from_cargo trunk trunk "$TRUNK_VERSION" --locked
  fi
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $BINDGEN_VERSION" ]; then
    from_cargo "wasm-bindgen-$BINDGEN_VERSION" wasm-bindgen-cli "$BINDGEN_VERSION" --bin wasm-bindgen
  fi
  need_wasm_opt
  hash -r
  # Trunk runs with --offline, so that it takes these tools rather than download its own. That keeps cargo offline too.
  cargo fetch --locked --quiet
  # Trunk refuses the usual NO_COLOR=1.
  [ -z "${NO_COLOR:-}" ] || export NO_COLOR=true
}

has_node() { has npm && [ "$(node -p 'parseInt(process.versions.node)' 2>/dev/null)" -ge 20 ] 2>/dev/null; }

need_node() {
  if ! has_node; then
    [ -x "$TOOLS/nodejs/bin/node" ] || from_conda nodejs || fail "The tests need Node.js 20 or later, with npm, on PATH."
    PATH="$TOOLS/nodejs/bin:$PATH"
  fi
  PATH="$PWD/tests/node_modules/.bin:$PATH"
  if [ ! tests/node_modules/.package-lock.json -nt tests/package-lock.json ]; then
    say "Installing the test packages with npm"
    (cd tests && npm ci --no-audit --no-fund >&2)
  fi
}

find_program() {
  local name
  for name in "$@"; do
    command -v "$name" && return
  done
  return 1
}

find_chromium() {
  find_program chromium chromium-browser google-chrome google-chrome-stable \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
    "$(cd tests && node -p 'require("@playwright/test").chromium.executablePath()')"
}

# Sets CHROMIUM, unless it is set already.
need_chromium() {
  need_node
  if [ -z "${CHROMIUM:-}" ]; then
    find_chromium >/dev/null || from_apt chromium || playwright install chromium || true
    CHROMIUM=$(find_chromium) || fail "The tests need Chromium or Chrome. Put it on PATH, or its path in CHROMIUM."
  fi
  export CHROMIUM
}

# Sets FIREFOX, unless it is set already.
need_firefox() {
  has geckodriver || from_conda geckodriver || from_cargo geckodriver geckodriver 0.36.0 --locked
  if [ -z "${FIREFOX:-}" ]; then
    find_program firefox-esr firefox >/dev/null || from_apt firefox-esr || from_conda firefox || true
    FIREFOX=$(find_program firefox-esr firefox) || fail "These tests need Firefox. Put it on PATH, or its path in FIREFOX."
  fi
  export FIREFOX
}

need_linters() {
  cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
  cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
  has shellcheck || from_conda shellcheck || from_apt shellcheck || fail "The linters need shellcheck on PATH."
}

need_python_linters() {
  local linters="$TOOLS/ruff"
  if [ ! -x "$linters/bin/mypy" ]; then
    from_conda ruff "$RUFF_VERSION" "mypy=$MYPY_VERSION" ||
      { python3 -m venv --clear "$linters" && "$linters/bin/pip" install --quiet "ruff==$RUFF_VERSION.*" "mypy==$MYPY_VERSION.*"; } ||
      fail "The linters need Python 3 with venv, or a conda client."
  fi
}

# The versions with which the digit model was trained.
need_torch() {
  [ -x "$TOOLS/pytorch-cpu/bin/python" ] ||
    from_conda pytorch-cpu 2.13 python=3.12 numpy=2.5 scipy=1.18 pillow=12.3 scikit-image=0.26 ||
    fail "Training needs micromamba, mamba or conda."
}

need_actionlint() {
  has actionlint || from_conda actionlint || { say "Skipped: actionlint is not to be had here" && false; }
}

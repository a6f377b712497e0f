# shellcheck shell=bash
# Finds or installs Node, the browsers and the linters. Sourced after tools.sh.
# Each `get_` function says by its status whether its tool can be had.

NODE_VERSION=20.20.2
GECKODRIVER_VERSION=0.36.0
RUFF_VERSION=0.16
MYPY_VERSION=1.20

PATH="$PWD/tests/node_modules/.bin:$TOOLS/nodejs/bin:$PATH"
PATH="$PATH:$TOOLS/shellcheck/bin:$TOOLS/actionlint/bin:$TOOLS/geckodriver/bin:$TOOLS/firefox/bin"

get_node() {
  local platform
  platform="$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')"
  { has npm && [ "$(node -p 'parseInt(process.versions.node)' 2>/dev/null)" -ge 20 ] 2>/dev/null; } ||
    from_conda nodejs ||
    from_archive nodejs bin/node 1 "https://nodejs.org/dist/v$NODE_VERSION/node-v$NODE_VERSION-$platform.tar.gz"
}

get_node_packages() {
  get_node || return 1
  [ tests/node_modules/.package-lock.json -nt tests/package-lock.json ] && return
  say "Installing the test packages with npm"
  (cd tests && npm ci --no-audit --no-fund >&2)
}

# Prints the path of the first of these that runs. On Ubuntu, a browser on PATH may be a stub for a snap that is absent.
find_program() {
  local name
  for name in "$@"; do
    "$name" --version >/dev/null 2>&1 && command -v "$name" && return
  done
  return 1
}

find_chromium() {
  find_program chromium chromium-browser google-chrome google-chrome-stable \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" ||
    find_program "$(cd tests && node -p 'require("@playwright/test").chromium.executablePath()')"
}

# Sets CHROMIUM, unless it is set already.
get_chromium() {
  export CHROMIUM
  [ "${CHROMIUM:-}" ] || CHROMIUM=$(find_chromium) ||
    { from_apt chromium && CHROMIUM=$(find_chromium); } ||
    { playwright install --no-shell chromium >&2 && CHROMIUM=$(find_chromium); }
}

# geckodriver refuses the script that starts Ubuntu's snap, so the program within the snap comes first.
find_firefox() {
  find_program firefox-esr /snap/firefox/current/usr/lib/firefox/firefox firefox \
    /Applications/Firefox.app/Contents/MacOS/firefox
}

# Sets FIREFOX, unless it is set already.
get_firefox() {
  export FIREFOX
  [ "${FIREFOX:-}" ] || FIREFOX=$(find_firefox) ||
    { { from_apt firefox-esr || from_conda firefox; } && FIREFOX=$(find_firefox); } || return 1
  has geckodriver || from_conda geckodriver || from_cargo geckodriver geckodriver "$GECKODRIVER_VERSION" --locked
}

# WebKitGTK has no headless mode, so it gets a display of its own. Newer systems have renamed the driver's package.
get_webkit() {
  { has WebKitWebDriver || from_apt webkit2gtk-driver || from_apt webkitgtk-webdriver; } &&
    { { has xvfb-run && has xauth; } || from_apt xvfb xauth; }
}

get_rustfmt() { cargo fmt --version >/dev/null 2>&1 || { has rustup && rustup component add rustfmt; }; }
get_clippy() { cargo clippy --version >/dev/null 2>&1 || { has rustup && rustup component add clippy; }; }
get_cxx() { has "${CXX:-c++}" || from_apt g++; }
get_shellcheck() { has shellcheck || from_conda shellcheck || from_apt shellcheck; }
get_actionlint() { has actionlint || from_conda actionlint; }

# These two are installed apart, since mypy needs Python 3.10, and a Mac comes with 3.9.
get_ruff() { [ -x "$TOOLS/ruff/bin/ruff" ] || from_conda ruff "$RUFF_VERSION" || from_pip ruff "$RUFF_VERSION"; }
get_mypy() { [ -x "$TOOLS/mypy/bin/mypy" ] || from_conda mypy "$MYPY_VERSION" || from_pip mypy "$MYPY_VERSION"; }

# shellcheck shell=bash
# Finds or installs the tools that build the site. Sourced from the project's root.
# A `get_` function says by its status whether its tool can be had. A `need_` function stops the script if not.

source scripts/lib/install.sh

TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)

PATH="$TOOLS/binaryen/bin:$TOOLS/binaryen/node_modules/.bin:$PATH:$HOME/.cargo/bin"
export PATH="$TOOLS/wasm-bindgen-$BINDGEN_VERSION/bin:$TOOLS/trunk/bin:$PATH"

need_rust() { has cargo || fail "Rust is needed. Install it from https://rustup.rs and run this again."; }

get_wasm_target() {
  [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] && return
  has rustup || return 1
  say "Adding Rust's wasm32 target"
  rustup target add wasm32-unknown-unknown
}

# This machine, as Rust programs name their releases. A musl build runs on a Linux of any age.
rust_platform() {
  echo "$(uname -m | sed 's/arm64/aarch64/')-$(uname -s | sed 's/Darwin/apple-darwin/; s/Linux/unknown-linux-musl/')"
}

# Building Trunk comes last: it takes ten minutes, and one of its locked dependencies is reported to fail with GCC 16.
get_trunk() {
  local releases=https://github.com/trunk-rs/trunk/releases/download
  [[ "$(trunk --version 2>/dev/null)" == "trunk 0.21."* ]] ||
    from_archive trunk/bin trunk 0 "$releases/v$TRUNK_VERSION/trunk-$(rust_platform).tar.gz" ||
    from_conda trunk "$TRUNK_VERSION" ||
    from_cargo trunk trunk "$TRUNK_VERSION" --locked
}

# The program must match the crate exactly.
get_wasm_bindgen() {
  local releases=https://github.com/wasm-bindgen/wasm-bindgen/releases/download name="wasm-bindgen-$BINDGEN_VERSION"
  [ "$(wasm-bindgen --version 2>/dev/null | awk '{print $2}')" = "$BINDGEN_VERSION" ] ||
    from_archive "$name/bin" wasm-bindgen 1 "$releases/$BINDGEN_VERSION/$name-$(rust_platform).tar.gz" ||
    from_cargo "$name" wasm-bindgen-cli "$BINDGEN_VERSION" --bin wasm-bindgen
}

get_wasm_opt() {
  local releases=https://github.com/WebAssembly/binaryen/releases/download release="version_$BINARYEN_VERSION" platform
  platform="$(uname -m)-$(uname -s | sed 's/Darwin/macos/; s/Linux/linux/')"
  # Older ones, such as Debian's and the wasm-opt crate's, cannot read what wasm-bindgen writes.
  [ "$(wasm-opt --version 2>/dev/null | awk '{print $3}')" -ge 117 ] 2>/dev/null ||
    from_archive binaryen bin/wasm-opt 1 "$releases/$release/binaryen-$release-$platform.tar.gz" ||
    from_conda binaryen "$BINARYEN_VERSION" ||
    from_npm binaryen "$BINARYEN_VERSION"
}

go_without_wasm_opt() {
  say "wasm-opt 117 or later could not be installed. Going on without it: the site will work, but be larger."
  PATH="$PWD/scripts/lib/without-wasm-opt:$PATH"
}

need_site_tools() {
  need_rust
  get_wasm_target || fail "Install Rust's wasm32-unknown-unknown target and run this again."
  get_trunk || fail "Put Trunk $TRUNK_VERSION on PATH and run this again."
  get_wasm_bindgen || fail "Put wasm-bindgen $BINDGEN_VERSION on PATH and run this again."
  get_wasm_opt || go_without_wasm_opt
  # Trunk runs with --offline, so that it takes these tools rather than download its own. That keeps cargo offline too.
  cargo fetch --locked --quiet
  # Trunk refuses the usual NO_COLOR=1.
  [ -z "${NO_COLOR:-}" ] || export NO_COLOR=true
}

# The versions with which the digit model was trained.
need_torch() {
  [ -x "$TOOLS/pytorch-cpu/bin/python" ] ||
    from_conda pytorch-cpu 2.13 python=3.12 numpy=2.5 scipy=1.18 pillow=12.3 scikit-image=0.26 ||
    fail "Training needs micromamba, mamba or conda."
}

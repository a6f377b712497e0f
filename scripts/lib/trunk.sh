# shellcheck shell=bash
# What scripts/build and scripts/serve share. Sourced after tools.sh.

# run_trunk COMMAND [ARGUMENT...]: hands the process over to Trunk. --quick is ours, and the other arguments are Trunk's.
run_trunk() {
  local arguments=() argument
  for argument in "$@"; do
    if [ "$argument" = --quick ]; then
      # Outside a release, Trunk runs no wasm-opt, and ignores the profiles that index.html names.
      arguments+=(--release=false --cargo-profile quick)
    else
      arguments+=("$argument")
    fi
  done
  need_site_tools
  exec trunk "${arguments[@]}" --offline
}

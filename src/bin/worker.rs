//! The worker's wasm, which Trunk builds.

fn main() {
    nonet::app::run_worker();
}

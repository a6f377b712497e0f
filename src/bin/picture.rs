//! The picture worker's wasm, which Trunk builds.

fn main() {
    nonet::app::run_picture_worker();
}

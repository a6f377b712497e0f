//! The file reader's wasm, which Trunk builds.

fn main() {
    nonet::app::run_reader_worker();
}

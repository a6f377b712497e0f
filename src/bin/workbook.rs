//! The workbook worker's wasm, which Trunk builds.

fn main() {
    nonet::app::run_workbook_worker();
}

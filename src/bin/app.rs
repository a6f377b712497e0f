//! The page's wasm, which Trunk builds.

fn main() {
    nonet::app::run_page();
}

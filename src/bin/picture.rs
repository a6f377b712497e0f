//! The picture worker's wasm. Trunk builds it; natively there is nothing to run.

fn main() {
    #[cfg(all(feature = "page", target_arch = "wasm32"))]
    nonet::run_picture_worker();
    #[cfg(not(all(feature = "page", target_arch = "wasm32")))]
    eprintln!("Nonet runs in a browser. Start it with scripts/serve.");
}

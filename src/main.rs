//! The wasm module's two ways in: as the page, and as a worker.

use wasm_bindgen::prelude::wasm_bindgen;

fn main() {
    // A worker loads this same module, and has no window.
    if web_sys::window().is_some() {
        kakuritsu::entry::page();
    }
}

/// Called by `worker.js` with each request.
#[wasm_bindgen]
pub fn work(request: Vec<u8>) {
    kakuritsu::entry::worker(request);
}

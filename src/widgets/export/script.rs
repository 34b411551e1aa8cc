//! Fetches the script made from `web/export`, which traces a figure and reaches the clipboard, and calls into it.

use crate::browser;
use crate::part::Loading;
use js_sys::{Array, Function, Promise, Reflect};
use std::cell::{Cell, RefCell};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = import)]
    fn import_module(address: &str) -> Promise;
}

thread_local! {
    static MODULE: RefCell<Option<JsValue>> = const { RefCell::new(None) };
    static ATTEMPTS: Cell<u32> = const { Cell::new(0) };
}

async fn fetch() -> Option<()> {
    let name = browser::find("meta[name=app]")?.get_attribute("data-export")?;
    let page = browser::address("");
    let folder = &page[..=page.rfind('/')?];
    // Browsers remember that an address has failed, so each attempt has its own.
    let attempt = ATTEMPTS.replace(ATTEMPTS.get() + 1);
    MODULE.set(Some(JsFuture::from(import_module(&format!("{folder}{name}?{attempt}"))).await.ok()?));
    Some(())
}

/// The fetch that it still needs, if any.
pub fn missing() -> Option<Loading> {
    MODULE.with_borrow(Option::is_none).then(|| Box::pin(async { fetch().await.is_some() }) as Loading)
}

/// There is nothing if the function throws.
pub fn call(name: &str, arguments: &[JsValue]) -> Option<JsValue> {
    let module = MODULE.with_borrow(Clone::clone)?;
    let function: Function = Reflect::get(&module, &name.into()).ok()?.unchecked_into();
    function.apply(&module, &arguments.iter().collect::<Array>()).ok()
}

/// The call is made at once, since the clipboard opens only to a press that is still being handled.
pub fn call_and_wait(name: &str, arguments: &[JsValue]) -> impl Future<Output = Option<JsValue>> + use<> {
    let promise = call(name, arguments);
    async { JsFuture::from(promise?.unchecked_into::<Promise>()).await.ok() }
}

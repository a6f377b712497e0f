//! Downloads, the clipboard and the address bar.

use gloo_timers::callback::Timeout;
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, HtmlElement, Url};
use yew::Callback;

use super::{document, window};

pub(super) fn blob(text: &str) -> Option<Blob> {
    let options = BlobPropertyBag::new();
    // With `text/plain`, some browsers add `.txt` to the name of an `.sdk` file.
    options.set_type("application/octet-stream");
    Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options).ok()
}

pub(super) fn download(name: &str, text: &str) -> Option<()> {
    let url = Url::create_object_url_with_blob(&blob(text)?).ok()?;
    let link: HtmlElement = document()?.create_element("a").ok()?.unchecked_into();
    link.set_attribute("href", &url).ok()?;
    link.set_attribute("download", name).ok()?;
    link.click();
    Timeout::new(60_000, move || _ = Url::revoke_object_url(&url)).forget();
    Some(())
}

pub(super) fn copy(text: &str, done: Callback<bool>) {
    // A page served over plain HTTP has no clipboard.
    match window().map(|window| window.navigator().clipboard()).filter(|clipboard| !clipboard.is_undefined()) {
        Some(clipboard) => {
            let writing = JsFuture::from(clipboard.write_text(text));
            spawn_local(async move { done.emit(writing.await.is_ok()) });
        }
        None => done.emit(false),
    }
}

/// The page's address, without its fragment.
pub(super) fn address() -> Option<String> {
    window()?.location().href().ok()?.split('#').next().map(str::to_owned)
}

pub(super) fn forget_fragment() -> Option<()> {
    window()?.history().ok()?.replace_state_with_url(&JsValue::NULL, "", Some(&address()?)).ok()
}

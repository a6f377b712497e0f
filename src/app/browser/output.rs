//! The file picker, downloads, the clipboard and the share sheet.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Reflect};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, HtmlElement, HtmlInputElement, ShareData, Url};
use yew::Callback;

use super::{document, find, window};
use crate::app::shell::Picker;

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

/// Opens the system's share sheet. Where there is none, or it will not open, the link is copied instead.
pub(super) fn share(link: String, copied: Callback<bool>) {
    let data = ShareData::new();
    data.set_url(&link);
    share_or_copy(&data, link, copied);
}

/// The same for a text, with a link to this fragment on its last line.
pub(super) fn share_text(text: &str, fragment: &str, copied: Callback<bool>) {
    let (data, text) = (ShareData::new(), format!("{text}\n{}", link(fragment)));
    data.set_text(&text);
    share_or_copy(&data, text, copied);
}

fn share_or_copy(data: &ShareData, text: String, copied: Callback<bool>) {
    let navigator = window().map(|window| window.navigator());
    let navigator = navigator.filter(|navigator| Reflect::has(navigator, &"share".into()).unwrap_or(false));
    let Some(navigator) = navigator else { return copy(&text, copied) };
    let sharing = JsFuture::from(navigator.share_with_data(data));
    spawn_local(async move {
        // A player who closes the share sheet has changed their mind.
        if sharing.await.is_err_and(|error| error.unchecked_ref::<js_sys::Error>().name() != "AbortError") {
            copy(&text, copied);
        }
    });
}

pub(super) fn link(fragment: &str) -> String {
    format!("{}#{fragment}", address().unwrap_or_default())
}

/// The page's address, without its fragment.
pub(super) fn address() -> Option<String> {
    window()?.location().href().ok()?.split('#').next().map(str::to_owned)
}

/// The page has one file input, which is told each time what to ask for.
pub(super) fn pick(picker: Picker) -> Option<()> {
    let input: HtmlInputElement = find("input[type=file]")?.unchecked_into();
    input.set_accept(if picker == Picker::AnyFile { "" } else { "image/*" });
    match picker {
        Picker::Camera => input.set_attribute("capture", "environment").ok()?,
        Picker::AnyFile | Picker::Picture => input.remove_attribute("capture").ok()?,
    }
    input.click();
    Some(())
}

/// `static/installed.js` holds the browser's prompt.
pub(super) fn install() -> Option<bool> {
    window()?.dispatch_event(&web_sys::Event::new("nonet-install").ok()?).ok()
}

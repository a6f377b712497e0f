//! The page's end of `static/language.js`, which chooses a language and fetches its catalogue.

use wasm_bindgen::prelude::*;

use crate::app::wording;
use crate::language::{Catalogue, Language};

#[wasm_bindgen]
extern "C" {
    type FetchedCatalogue;

    #[wasm_bindgen(method, getter)]
    fn code(this: &FetchedCatalogue) -> String;

    #[wasm_bindgen(method, getter)]
    fn messages(this: &FetchedCatalogue) -> String;

    #[wasm_bindgen(catch, js_name = currentCatalogue)]
    async fn current_catalogue() -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = changeLanguage)]
    async fn change_language(code: Option<&str>) -> Result<JsValue, JsValue>;
}

/// Says whether there is any language to draw the page in.
pub(crate) async fn install_first() -> bool {
    current_catalogue().await.map(install).is_ok()
}

/// Says whether it could be fetched. `None` is the browser's.
pub(super) async fn change(language: Option<Language>) -> bool {
    change_language(language.map(Language::code)).await.map(install).is_ok()
}

fn install(fetched: JsValue) {
    let fetched: FetchedCatalogue = fetched.unchecked_into();
    let language = Language::from_code(&fetched.code()).unwrap_or(Language::ENGLISH);
    // A language is changed too seldom for its memory to matter.
    wording::install(Catalogue::new(language, fetched.messages().leak()));
}

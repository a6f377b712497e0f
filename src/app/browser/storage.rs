use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use wasm_bindgen::JsCast;

use super::window;
use crate::app::saves::{Store, StoreError};

pub(super) enum WebStorage {
    Local,
    Session,
}

impl WebStorage {
    /// Records go in and out as text, not through gloo's JSON, so that a damaged one can be handed over as it is.
    fn raw(&self) -> Option<web_sys::Storage> {
        // gloo-storage throws where storage is blocked, so ask the window first.
        match self {
            Self::Local => window()?.local_storage().ok()?.map(|_| LocalStorage::raw()),
            Self::Session => window()?.session_storage().ok()?.map(|_| SessionStorage::raw()),
        }
    }
}

impl Store for WebStorage {
    fn keys(&self, prefix: &str) -> Vec<String> {
        let Some(storage) = self.raw() else { return Vec::new() };
        let keys = js_sys::Object::keys(storage.unchecked_ref::<js_sys::Object>());
        keys.iter().filter_map(|key| key.as_string()).filter(|key| key.starts_with(prefix)).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.raw()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        self.raw().ok_or(StoreError::Blocked)?.set_item(key, value).map_err(|error| {
            let name = error.dyn_ref::<js_sys::Error>().map(js_sys::Error::name);
            if name.is_some_and(|name| name == "QuotaExceededError") { StoreError::Full } else { StoreError::Blocked }
        })
    }

    fn remove(&self, key: &str) {
        // A record that stays behind is merged away when its game is next saved.
        let _ = self.raw().map(|storage| storage.remove_item(key));
    }
}

/// The browser decides, or asks the player. Whatever the answer, the page goes on as before.
pub(super) fn ask_to_persist() -> Option<()> {
    // A page served over plain HTTP has no storage manager.
    let manager = Some(window()?.navigator().storage()).filter(|manager| !manager.is_undefined())?;
    manager.persist().ok().map(|_| ())
}

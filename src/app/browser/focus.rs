//! What a render cannot do by itself: open the dialog, and keep the focus somewhere useful.

use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlDialogElement, HtmlElement};

use super::{document, find};

/// Whether any control or cell has the focus.
pub(crate) fn is_held() -> bool {
    document().and_then(|document| document.active_element()).is_some_and(|active| active.tag_name() != "BODY")
}

/// Whether a cell has the focus that the cursor has left, as it does for a hint's digit.
pub(crate) fn is_behind_cursor() -> bool {
    let active = document().and_then(|document| document.active_element());
    active.is_some_and(|active| active.matches("[role=gridcell][tabindex='-1']").unwrap_or(false))
}

pub(crate) fn board() {
    give_to("[role=gridcell][tabindex='0']");
}

/// The focused control has gone. A proof's Next link follows on from the button that began it; all else leads back to
/// the board, where a key that is still held does nothing.
pub(crate) fn recover() {
    give_to(".guide .takes-focus");
    if !is_held() {
        board();
    }
}

pub(crate) fn follow_dialog(open: bool) {
    let Some(dialog) = find("dialog").map(JsCast::unchecked_into::<HtmlDialogElement>) else { return };
    match (open, dialog.open()) {
        (true, false) => _ = dialog.show_modal(),
        (false, true) => dialog.close(),
        _ => {}
    }
    // The button that had the focus may have gone, with the dialog's last page or with the game that it deleted.
    if open && !is_held() {
        give_to("dialog h2");
    }
}

pub(crate) fn give_to(selector: &str) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = find(selector).map(|element| element.unchecked_ref::<HtmlElement>().focus_with_options(&options));
}

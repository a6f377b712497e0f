//! What a render cannot do by itself: open the dialog, and keep the focus somewhere useful.

use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlDialogElement, HtmlElement, HtmlInputElement};

use crate::browser::{document, find};

/// Whether any control or cell has the focus.
pub(super) fn is_held() -> bool {
    document().and_then(|document| document.active_element()).is_some_and(|active| active.tag_name() != "BODY")
}

pub(super) fn board() {
    give_to("[role=gridcell][tabindex='0']");
}

pub(super) fn follow_dialog(open: bool) {
    let Some(dialog) = find("dialog").map(JsCast::unchecked_into::<HtmlDialogElement>) else { return };
    match (open, dialog.open()) {
        (true, false) => _ = dialog.show_modal(),
        (false, true) => dialog.close(),
        _ => {}
    }
    // The button that had the focus may have gone, with the dialog's last page or with the game that it deleted.
    if open && !is_held() {
        if let Some(field) = find("dialog .renaming input") {
            field.unchecked_ref::<HtmlInputElement>().select();
            give_to("dialog .renaming input");
        } else {
            give_to("dialog h2");
        }
    }
}

/// Scrolls the list of steps to the one on show, when that has changed.
pub(super) fn reveal_current_step() {
    let Some(step) = find(".steps [aria-current=step]:not([data-revealed])") else { return };
    if let Some(last) = find(".steps [data-revealed]") {
        let _ = last.remove_attribute("data-revealed");
    }
    let _ = step.set_attribute("data-revealed", "");
    // On a phone the list lies below the explanation, which is what the player wants to see next.
    find(".panel").iter().for_each(|panel| panel.set_scroll_top(0));
    if let Some(list) = find(".steps") {
        list.set_scroll_top(
            step.parent_element().map_or(0, |item| item.unchecked_ref::<HtmlElement>().offset_top())
                - list.client_height() / 3,
        );
    }
}

fn give_to(selector: &str) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = find(selector).map(|element| element.unchecked_ref::<HtmlElement>().focus_with_options(&options));
}

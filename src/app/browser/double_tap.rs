//! The second tap of a double tap is meant for what the first one hit. If that has gone, and something else has come
//! under the finger, the tap does nothing.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, PointerEvent};

use super::{document, window};

/// Two taps are one gesture within this many milliseconds and pixels.
const SOON: f64 = 500.0;
const NEAR: i32 = 30;

/// A control, and what it said: one element can serve as two buttons in turn.
type Control = Option<(Element, Option<String>)>;

#[derive(Default)]
struct Taps {
    /// The last tap's time, place and control.
    last: Option<(f64, (i32, i32), Control)>,
    by_mouse: bool,
}

pub(super) fn guard() -> Option<Vec<EventListener>> {
    let (window, taps) = (window()?, Rc::new(RefCell::new(Taps::default())));
    let listen = |name| {
        let (taps, options) =
            (taps.clone(), EventListenerOptions { phase: EventListenerPhase::Capture, passive: false });
        EventListener::new_with_options(&window, name, options, move |event| {
            if event.dyn_ref().is_some_and(|event| taps.borrow_mut().is_stray(event)) {
                event.stop_propagation();
                event.prevent_default();
            }
        })
    };
    Some(["pointerdown", "mousedown", "click"].map(listen).into())
}

impl Taps {
    fn is_stray(&mut self, event: &MouseEvent) -> bool {
        let (kind, place) = (event.type_(), (event.client_x(), event.client_y()));
        if kind == "pointerdown" {
            self.by_mouse = event.unchecked_ref::<PointerEvent>().pointer_type() == "mouse";
        } else if event.detail() == 0 {
            // A click that the keyboard or a script made.
            return false;
        }
        let control = control_at(event.target().and_then(|target| target.dyn_into().ok()));
        // The system counts a mouse's clicks, but not before its button is down.
        let may_be_second = kind == "pointerdown" || !self.by_mouse || event.detail() > 1;
        let stray = self.last.as_ref().is_some_and(|(time, (x, y), first)| {
            let there_now = || control_at(document().and_then(|it| it.element_from_point(*x as f32, *y as f32)));
            let near = (place.0 - x).abs().max((place.1 - y).abs()) < NEAR;
            may_be_second && near && event.time_stamp() - time < SOON && control != *first && there_now() != *first
        });
        if kind == "click" && !stray {
            self.last = Some((event.time_stamp(), place, control));
        }
        stray
    }
}

fn control_at(element: Option<Element>) -> Control {
    let control = element?.closest("button, label, summary, [role=gridcell]").ok()??;
    let label = || control.query_selector(".label").ok()??.text_content();
    let name = control.get_attribute("title").or_else(label);
    Some((control, name))
}

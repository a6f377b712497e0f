//! Places in an element, in thousandths of its size. Whole numbers spare the page the printing of floats.

use web_sys::{Element, MouseEvent};

/// Where the pointer is in this element. It may be outside.
pub(crate) fn place_in(element: &Element, event: &MouseEvent) -> (i32, i32) {
    let area = element.get_bounding_client_rect();
    let along = |at: i32, start: f64, size: f64| ((f64::from(at) - start) / size * 1000.0) as i32;
    (along(event.client_x(), area.x(), area.width()), along(event.client_y(), area.y(), area.height()))
}

/// "12.5%"
pub(crate) fn percent(thousandths: impl Into<i32>) -> String {
    let thousandths = thousandths.into();
    format!("{}.{}%", thousandths / 10, thousandths % 10)
}

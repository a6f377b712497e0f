//! The grid, and the pointer on it. It knows no rules: it draws a scene.

use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::View;
use super::cell::CellView;
use super::icons::Icon;
use super::overlay::overlay;
use super::widgets::{classes, element, text};
use crate::board::{Cell, Digit};
use crate::browser::document;
use crate::model::{Action, Activity, CellScene, Select, Tone};

/// A drag takes in a cell only this near its middle, so that a wobbly tap or a diagonal catches no neighbour.
const DRAG_REACH: f64 = 0.38;

impl View<'_> {
    pub(super) fn stage(&self) -> Html {
        let scene = self.model.scene();
        let row = |cells: &[CellScene]| {
            let cells: Html = cells
                .iter()
                .map(|&scene| html! { <CellView {scene} head_start={self.head_start.clone()} /> })
                .collect();
            html! { <div role="row">{ cells }</div> }
        };
        let numbers = |class| {
            let numbers: Html = Digit::all().map(|number| text("span", "", &number.to_string())).collect();
            html! { <div {class} aria-hidden="true">{ numbers }</div> }
        };
        let won = self.model.message.as_ref().is_some_and(|message| message.tone == Tone::Win);
        let grid = html! {
            <div class={classes(&[("board", true), ("won", won)])} role="grid" aria-label="Sudoku board"
                aria-multiselectable="true"
                onpointerdown={self.on_cell(press)}
                onpointermove={self.on_cell(drag)}
                onclick={self.on_cell(|event: MouseEvent| Some(Select::Tap(cell_of(&target(&event)?)?.0)))}
                onfocusin={self.on_cell(focus)}>
                { scene.cells.chunks(9).map(row).collect::<Html>() }
            </div>
        };
        let veil = match self.model.activity {
            Activity::Paused => {
                let resume = self.button("Resume", Action::Pause).icon(Icon::PLAY).class("primary").done();
                element("div", "veil", vec![text("p", "", "Paused"), resume])
            }
            _ => Html::default(),
        };
        element("div", "stage", vec![numbers("columns"), numbers("rows"), grid, overlay(&scene), veil])
    }

    fn on_cell<E: 'static>(&self, select: fn(E) -> Option<Select>) -> Callback<E> {
        let send = self.send.clone();
        Callback::from(move |event| select(event).into_iter().for_each(|select| send.emit(Action::Select(select))))
    }
}

fn press(event: PointerEvent) -> Option<Select> {
    let extend = event.shift_key() || event.ctrl_key() || event.meta_key();
    let (cell, _) = cell_of(&target(&event)?).filter(|_| event.is_primary() && event.button() == 0)?;
    Some(Select::Press { cell, extend })
}

fn drag(event: PointerEvent) -> Option<Select> {
    if !event.is_primary() || event.buttons() != 1 {
        return None;
    }
    // A touch stays aimed at the cell where it began, so ask what lies under it now.
    let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
    let (cell, element) = cell_of(&document()?.element_from_point(x as f32, y as f32)?)?;
    let area = element.get_bounding_client_rect();
    let near = |at: f64, start: f64, size: f64| ((at - start) / size - 0.5).abs() < DRAG_REACH;
    (!is_cursor(&element) && near(x, area.x(), area.width()) && near(y, area.y(), area.height()))
        .then_some(Select::Drag(cell))
}

fn focus(event: FocusEvent) -> Option<Select> {
    let (cell, element) = cell_of(&target(&event)?)?;
    (!is_cursor(&element)).then_some(Select::Focus(cell))
}

fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

fn cell_of(inside: &Element) -> Option<(Cell, Element)> {
    let element = inside.closest("[data-cell]").ok()??;
    Some((Cell::new(element.get_attribute("data-cell")?.parse::<u8>().ok()?.into())?, element))
}

fn is_cursor(cell: &Element) -> bool {
    cell.get_attribute("tabindex").is_some_and(|index| index == "0")
}

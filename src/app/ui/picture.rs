//! A picture on the page.

use std::rc::Rc;

use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, ImageData};
use yew::prelude::*;

use crate::app::jobs::picture::{Image, Spot};
use crate::app::model::page::scene::{CellScene, Scene};
use crate::app::model::{Action, Select, Shot};
use crate::engine::board::Cell;

#[derive(PartialEq, Properties)]
pub(super) struct CanvasProps {
    pub(super) image: Rc<Image>,
    pub(super) name: &'static str,
}

/// It is drawn again only when its picture changes.
pub(super) struct Canvas(NodeRef);

impl Component for Canvas {
    type Message = ();
    type Properties = CanvasProps;

    fn create(_: &Context<Self>) -> Self {
        Self(NodeRef::default())
    }

    fn view(&self, context: &Context<Self>) -> Html {
        html! { <canvas ref={&self.0} role="img" aria-label={context.props().name} /> }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        self.0.cast().and_then(|canvas| paint(&canvas, &context.props().image));
    }
}

fn paint(canvas: &HtmlCanvasElement, image: &Image) -> Option<()> {
    canvas.set_width(image.width);
    canvas.set_height(image.height);
    let pixels = ImageData::new_with_u8_clamped_array(Clamped(&image.rgba), image.width).ok()?;
    canvas.get_context("2d").ok()??.unchecked_into::<CanvasRenderingContext2d>().put_image_data(&pixels, 0.0, 0.0).ok()
}

/// Where the pointer is in this element, in thousandths. It may be outside.
pub(super) fn place_in(element: &Element, event: &MouseEvent) -> (i32, i32) {
    let area = element.get_bounding_client_rect();
    let along = |at: i32, start: f64, size: f64| ((f64::from(at) - start) / size * f64::from(Spot::FULL)) as i32;
    (along(event.client_x(), area.x(), area.width()), along(event.client_y(), area.y(), area.height()))
}

/// The straightened board, with the cursor and the doubtful cells drawn on it. A tap selects the cell under it.
pub(super) fn beside_board(shot: &Shot, scene: &Scene, send: &Callback<Action>) -> Option<Html> {
    let squares = |test: fn(&&CellScene) -> bool| -> String {
        scene.cells.iter().filter(test).map(|it| format!("M{} {}h1v1h-1z", it.cell.column(), it.cell.row())).collect()
    };
    let onclick = send.reform(|event: MouseEvent| {
        let (x, y) = place_in(&event.target_unchecked_into(), &event);
        let line = |along: i32| (along * 9 / Spot::FULL).clamp(0, 8) as usize;
        Action::Select(Select::Tap(Cell::meeting(line(y), line(x))))
    });
    Some(html! {
        <div class={if shot.rotated { "picture rotated" } else { "picture" }}>
            <Canvas image={shot.straightened.clone()?} name="The board in your picture" />
            <svg viewBox="0 0 9 9" aria-hidden="true" {onclick}>
                <path class="doubts" d={squares(|it| it.doubtful)} />
                <path class="cursor" d={squares(|it| it.cursor)} />
            </svg>
        </div>
    })
}

/// "12.5%"
pub(super) fn percent(thousandths: impl Into<i32>) -> String {
    let thousandths = thousandths.into();
    format!("{}.{}%", thousandths / 10, thousandths % 10)
}

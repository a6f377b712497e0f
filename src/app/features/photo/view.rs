//! A picture on the page.

use std::rc::Rc;

use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};
use yew::prelude::*;

use super::job::{Image, PicturePoint};
use super::{Photo, PhotoMessage};
use crate::app::shell::Dialog;
use crate::app::ui::{Button, ButtonKind, Icon, place_in, use_send};
use crate::engine::board::{Cell, CellSet};
use crate::language::{Text, text};

#[derive(PartialEq, Properties)]
pub(super) struct CanvasProps {
    pub(super) image: Rc<Image>,
    pub(super) name: Text,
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
        html! { <canvas ref={&self.0} role="img" aria-label={&context.props().name} /> }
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

/// The straightened board. Where it is drawn small, a tap enlarges it.
pub(crate) fn beside_board(photo: &Photo, doubts: CellSet, cursor: Cell) -> Option<Html> {
    Some(html! {
        <div class="picture">
            <Straightened image={photo.straightened.clone()?} rotated={photo.rotated} {doubts} {cursor} />
            <Button class="enlarge" icon={Icon::ZOOM} name={text!(PhotoEnlarge)} kind={ButtonKind::OpensDialog}
                action={Dialog::Enlarged(photo.clone(), doubts)} />
        </div>
    })
}

pub(crate) fn enlarged_dialog(photo: &Photo, doubts: CellSet, cursor: Cell) -> Html {
    let Some(image) = photo.straightened.clone() else { return Html::default() };
    html! {
        <>
            <div class="enlarged"><Straightened {image} rotated={photo.rotated} {doubts} {cursor} /></div>
            <p class="lead">{ text!(PhotoTapCell) }</p>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct StraightenedProps {
    image: Rc<Image>,
    rotated: bool,
    doubts: CellSet,
    cursor: Cell,
}

/// With the cursor and the doubtful cells drawn on it. A tap selects the cell under it.
#[component]
fn Straightened(&StraightenedProps { ref image, rotated, doubts, cursor }: &StraightenedProps) -> Html {
    let onclick = use_send().reform(|event: MouseEvent| {
        let (x, y) = place_in(&event.target_unchecked_into(), &event);
        let line = |along: i32| (along * 9 / PicturePoint::FULL).clamp(0, 8) as usize;
        PhotoMessage::ChooseCell(Cell::meeting(line(y), line(x))).into()
    });
    let outline = |cell: Cell| format!("M{} {}h1v1h-1z", cell.column(), cell.row());
    html! {
        <div class={if rotated { "straightened rotated" } else { "straightened" }}>
            <Canvas {image} name={text!(PhotoBoard)} />
            <svg viewBox="0 0 9 9" aria-hidden="true" {onclick}>
                <path class="doubts" d={doubts.iter().map(outline).collect::<String>()} />
                <path class="cursor" d={outline(cursor)} />
            </svg>
        </div>
    }
}

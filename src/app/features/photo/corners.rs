//! Four rings over the whole picture, for the player to put on the board's corners.

use std::cell::Cell;

use web_sys::Element;
use yew::prelude::*;

use super::job::{Image, Outline, PicturePoint};
use super::view::Canvas;
use super::{Photo, PhotoMessage};
use crate::app::browser;
use crate::app::shell::Message;
use crate::app::ui::{Button, percent, place_in, use_send};
use crate::language::{Text, text};

static NAMES: [Text; 4] = [text!(PhotoTopLeft), text!(PhotoTopRight), text!(PhotoBottomRight), text!(PhotoBottomLeft)];

/// How far an arrow key moves a corner, in thousandths: by itself, and with Shift.
const STEP: i32 = 5;
const STRIDE: i32 = 50;

/// The corner that is being dragged, and how far it is from the pointer.
type Grip = (usize, (i32, i32));

thread_local! {
    static GRIP: Cell<Option<Grip>> = const { Cell::new(None) };
}

pub(crate) fn corners_dialog(photo: &Photo) -> Html {
    html! { <Framing image={&photo.whole} outline={photo.outline} /> }
}

#[derive(PartialEq, Properties)]
struct FramingProps {
    image: std::rc::Rc<Image>,
    outline: Outline,
}

#[component]
fn Framing(&FramingProps { ref image, outline }: &FramingProps) -> Html {
    let send = &use_send();
    let onpointerdown = on_move(send, move |event| press(&event, outline));
    let points = outline.0.map(|PicturePoint { x, y }| format!("{x} {y}")).join(" ");
    html! {
        <>
            <p class="lead">
                { text!(PhotoDragRings) }
                <span class="with-keys">{ " " }{ text!(PhotoRingsByKeys) }</span>
            </p>
            <div class="framing" {onpointerdown} onpointermove={on_move(send, |event| drag(&event))}>
                <Canvas {image} name={text!(PhotoWhole)} />
                <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true">
                    <path class="outside" d={format!("M0 0h1000v1000H0zM{points}z")} />
                    <path class="outline" d={format!("M{points}z")} />
                </svg>
                <svg role="group" aria-label={text!(PhotoRings)}>
                    for (corner, point) in outline.0.into_iter().enumerate() {
                        { ring(corner, point, send) }
                    }
                </svg>
            </div>
            <div class="actions">
                <Button class="primary" label={text!(PhotoReadBoard)} action={PhotoMessage::ReadWithinCorners} />
            </div>
        </>
    }
}

/// ARIA has no role for a control that moves both ways, so this is a slider whose text gives both.
fn ring(corner: usize, point @ PicturePoint { x, y }: PicturePoint, send: &Callback<Message>) -> Html {
    html! {
        <circle r="22" cx={percent(x)} cy={percent(y)} tabindex="0" role="slider"
            aria-label={&NAMES[corner]}
            aria-valuenow={(x / 10).to_string()}
            aria-valuetext={text!(PhotoCornerPlace { across: Text::verbatim(percent(x)), down: Text::verbatim(percent(y)) })}
            onkeydown={on_move(send, move |event| Some((corner, step(&event, point)?)))} />
    }
}

fn on_move<E: 'static>(
    send: &Callback<Message>,
    to: impl Fn(E) -> Option<(usize, PicturePoint)> + 'static,
) -> Callback<E> {
    let send = send.clone();
    Callback::from(move |event| {
        if let Some((corner, point)) = to(event) {
            send.emit(PhotoMessage::MoveCorner(corner, point).into());
        }
    })
}

/// A ring is taken where it is touched, so that the finger need not hide the corner. A press elsewhere fetches the
/// nearest ring, for those who cannot drag.
fn press(event: &PointerEvent, outline: Outline) -> Option<(usize, PicturePoint)> {
    let frame = browser::find(".framing").filter(|_| event.is_primary() && event.button() == 0)?;
    let (x, y) = place_in(&frame, event);
    let (width, height) = (frame.client_width(), frame.client_height());
    let pixels_away = |point: &PicturePoint| ((point.x - x) * width).abs() + ((point.y - y) * height).abs();
    let (corner, point) = outline.0.iter().enumerate().min_by_key(|(_, point)| pixels_away(point))?;
    let on_ring = event.target_unchecked_into::<Element>().tag_name() == "circle";
    GRIP.set(Some((corner, if on_ring { (point.x - x, point.y - y) } else { (0, 0) })));
    let _ = frame.set_pointer_capture(event.pointer_id());
    drag(event)
}

fn drag(event: &PointerEvent) -> Option<(usize, PicturePoint)> {
    let frame = browser::find(".framing")
        .filter(|frame| frame.has_pointer_capture(event.pointer_id()) && event.is_primary())?;
    let ((corner, (across, down)), (x, y)) = (GRIP.get()?, place_in(&frame, event));
    Some((corner, PicturePoint::new(x + across, y + down)))
}

fn step(event: &KeyboardEvent, PicturePoint { x, y }: PicturePoint) -> Option<PicturePoint> {
    let by = if event.shift_key() { STRIDE } else { STEP };
    let (across, down) = match event.key().as_str() {
        "ArrowLeft" => (-by, 0),
        "ArrowRight" => (by, 0),
        "ArrowUp" => (0, -by),
        "ArrowDown" => (0, by),
        _ => return None,
    };
    event.prevent_default();
    Some(PicturePoint::new(x + across, y + down))
}

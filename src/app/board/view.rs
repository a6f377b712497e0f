//! The grid, and the pointer on it. It only draws a scene.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::arrows::NoteLayout;
use super::cages;
use super::cell::{CellPlace, CellView};
use super::description::describe_houses;
use super::frame::Frame;
use super::input::Input;
use super::overlay::Overlay;
use super::scene::Scene;
use super::selection::{Select, SelectMode};
use crate::app::browser;
use crate::app::saves::Palette;
use crate::app::shell::Message;
use crate::app::ui::{Button, Icon, use_send};
use crate::engine::board::{Candidate, Cell, CellSet, Digit, Grid};
use crate::engine::logic::Role;
use crate::language::{Text, text};

/// A drag takes in a cell only this near its middle, so that a wobbly tap or a diagonal catches no neighbour.
const DRAG_REACH: f64 = 0.38;

/// In place of a region's index, for a cell that has none yet.
const UNPAINTED: usize = 9;

#[derive(PartialEq, Properties)]
pub(crate) struct BoardProps {
    pub(crate) scene: Rc<Scene>,
    pub(crate) digit_colours: bool,
}

#[component]
pub(crate) fn BoardView(BoardProps { scene, digit_colours }: &BoardProps) -> Html {
    let send = use_send();
    let (rules, size) = (&scene.rules, scene.rules.size());
    let numbers = use_memo(size, |&size| html! { { for ["columns", "rows"].map(|class| numbers(class, size)) } });
    let places = use_memo((rules.clone(), scene.painted), |_| places(scene));
    let class = classes!(
        "board",
        scene.won.then_some("won"),
        (size != 9 || !rules.has_boxes() || rules.has_cages()).then_some("unchequered"),
        rules.has_cages().then_some("caged"),
        rules.has_windows().then_some("windowed"),
    );
    // Not every browser's click says truly what made it.
    let by_mouse = use_mut_ref(|| false);
    let note_pointer = {
        let by_mouse = by_mouse.clone();
        move |event: PointerEvent| *by_mouse.borrow_mut() = event.pointer_type() == "mouse"
    };
    html! {
        <div class="stage" onpointerdown={note_pointer}>
            { (*numbers).clone() }
            <div {class} data-palette={scene.has_meaningful_grounds().then_some(Palette::Plain.attribute())}
                role="grid" aria-label={text!(BoardLabel)} aria-multiselectable="true"
                onpointerdown={on_cell(&send, press)}
                onpointermove={on_cell(&send, drag)}
                onclick={on_cell(&send, move |event| tap(&event, by_mouse.take()))}
                onfocusin={on_cell(&send, focus)}>
                for row in scene.cells.chunks(9).take(size) {
                    <div role="row">
                        for &cell in &row[..size] {
                            <CellView scene={cell} links={scene.lines.describe(cell.cell)} place={places[cell.cell.index()].clone()}
                                digit_colours={*digit_colours} />
                        }
                    </div>
                }
            </div>
            <Frame rules={rules.clone()} has_outlines=true ringed={ringed(scene)} painted={scene.painted} numbered={scene.painted.or_else(|| region_labels(scene))} />
            <Overlay layout={NoteLayout::of(rules)} arrows={scene.arrows.clone()} numbers={scene.numbers.clone()} lines={scene.lines.clone()}
                matching={scene.matching.clone()} />
            if scene.paused {
                <div class="veil">
                    <p>{ text!(BoardPaused) }</p>
                    <Button class="primary" label={text!(BoardResume)} icon={Icon::PLAY} action={Input::Pause} />
                </div>
            }
        </div>
    }
}

fn places(scene: &Scene) -> Vec<Rc<CellPlace>> {
    let grounds = cages::grounds(&scene.rules);
    let place = |cell| CellPlace {
        hue: match scene.painted {
            Some(map) => map.get(cell).map_or(UNPAINTED, Digit::index),
            None => grounds.iter().find(|(cells, _)| cells.contains(cell)).map_or(0, |&(_, hue)| hue),
        },
        houses: houses_of(scene, cell),
        sum: cages::label(&scene.rules, cell),
    };
    Cell::all().map(place).map(Rc::new).collect()
}

/// The houses of a step in a Killer, where the tints of the cages hide their own.
fn ringed(scene: &Scene) -> CellSet {
    let houses = scene.cells.iter().filter(|cell| scene.rules.has_cages() && cell.house_role == Some(Role::Main));
    houses.map(|cell| cell.cell).collect()
}

/// A jigsaw's regions have no order that a reader could guess. Each is numbered once, where no note is in the way.
fn region_labels(scene: &Scene) -> Option<Grid> {
    let is_filled = |cell: &Cell| scene.cells[cell.index()].entry.is_some();
    let label = |cell: Cell| {
        let region = scene.rules.regions().iter().find(|region| region.cells().contains(cell))?;
        let place = region.cells().iter().find(is_filled).or(region.cells().first());
        (place == Some(cell)).then(|| Digit::at(region.number()))
    };
    (!scene.rules.has_boxes()).then(|| Grid::from_fn(label))
}

fn houses_of(scene: &Scene, cell: Cell) -> Text {
    match scene.painted {
        Some(map) => map.get(cell).map_or(Text::EMPTY, |region| text!(RegionName { number: region.get().into() })),
        None => describe_houses(&scene.rules, cell),
    }
}

fn numbers(class: &'static str, size: usize) -> Html {
    html! {
        <div {class} aria-hidden="true">
            for number in Digit::all().take(size) {
                <span>{ number.to_string() }</span>
            }
        </div>
    }
}

fn on_cell<E: 'static>(send: &Callback<Message>, select: impl Fn(E) -> Option<Select> + 'static) -> Callback<E> {
    let send = send.clone();
    Callback::from(move |event| select(event).into_iter().for_each(|select| send.emit(Message::Select(select))))
}

fn press(event: PointerEvent) -> Option<Select> {
    let mode = match (event.ctrl_key() || event.meta_key(), event.shift_key()) {
        (true, _) => SelectMode::Toggle,
        (false, true) => SelectMode::Add,
        (false, false) => SelectMode::Alone,
    };
    let (cell, _) = cell_of(&target(&event)?).filter(|_| event.is_primary() && event.button() == 0)?;
    Some(Select::Press(cell, mode))
}

fn drag(event: PointerEvent) -> Option<Select> {
    if !event.is_primary() || event.buttons() != 1 {
        return None;
    }
    // A touch stays aimed at the cell where it began, so ask what lies under it now.
    let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
    let (cell, element) = cell_of(&browser::document()?.element_from_point(x as f32, y as f32)?)?;
    let area = element.get_bounding_client_rect();
    let near = |at: f64, start: f64, size: f64| ((at - start) / size - 0.5).abs() < DRAG_REACH;
    (!is_cursor(&element) && near(x, area.x(), area.width()) && near(y, area.y(), area.height()))
        .then_some(Select::Drag(cell))
}

fn tap(event: &MouseEvent, by_mouse: bool) -> Option<Select> {
    let target = target(event)?;
    let (cell, _) = cell_of(&target)?;
    let digit = if by_mouse { note_at(&target, event) } else { None };
    Some(digit.map_or(Select::Tap(cell), |digit| Select::Click(Candidate::new(cell, digit))))
}

/// The note under the mouse. Small notes are often one text, so those go by their places.
fn note_at(target: &Element, event: &MouseEvent) -> Option<Digit> {
    if let Some(note) = target.get_attribute("data-note") {
        return Digit::from_char(note.chars().next()?);
    }
    let area = target.closest(".small").ok()??.get_bounding_client_rect();
    // A cage's sum has the cell's top line.
    let top = if target.closest(".caged").ok()?.is_some() { area.height() / 4.0 } else { 0.0 };
    let third = |at: i32, start: f64, size: f64| ((3.0 * (f64::from(at) - start) / size) as u8).min(2);
    Digit::new(
        1 + third(event.client_x(), area.x(), area.width())
            + 3 * third(event.client_y(), area.y() + top, area.height() - top),
    )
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

//! The board while something is explained on it.

use super::arrows::Curve;
use super::scene::{CellScene, Flag, Mark, NoteKind, Scene};
use crate::app::game::{Layer, Sheet, SmallNotes};
use crate::app::model::{Guide, Model, ShownStep, Tour, Walk};
use crate::engine::board::{Candidate, Cell, CellSet, DigitSet};
use crate::engine::logic::{Arrow, ArrowKind, Picture, Role};

/// Something in a step's picture that the legend explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    Placing,
    Mark(Mark),
    Arrow(ArrowKind),
    Number,
}

/// The turn in which a net forces a cell's digit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Number {
    pub(crate) cell: Cell,
    /// Which of the cell's three lines of notes it lies over.
    pub(crate) line: usize,
    pub(crate) turn: u8,
}

impl Number {
    /// It covers as little as it can, and no marked candidate if that can be helped.
    fn beside(cell: &CellScene, turn: u8) -> Self {
        let covered = |line: &usize| {
            let notes = || cell.small.iter().filter(|digit| digit.index() / 3 == *line);
            (notes().filter(|digit| cell.marks[digit.index()].is_some()).count(), notes().count())
        };
        Self { cell: cell.cell, line: [0, 2, 1].into_iter().min_by_key(covered).unwrap_or(0), turn }
    }
}

pub(super) fn scene(model: &Model, guide: &Guide) -> Scene {
    if let Guide::Walk(walk) = guide {
        return of_walk(model, walk);
    }
    let mut scene = Scene::of_game(model, CellSet::ALL);
    match guide {
        Guide::Nudge(Tour { shown: Some(shown), .. }) => {
            scene.each(shown.explanation.region, &|cell| cell.house_role = Some(Role::Main));
        }
        Guide::Slips { slips, .. } => {
            scene.flag(slips.struck_cells(), Flag::Marked);
            scene.flag(slips.entries, Flag::Wrong);
        }
        Guide::Choice(cell, _) => scene.each(CellSet::of(*cell), &|cell| cell.role = Some(Role::Special)),
        _ => {}
    }
    if let Some(shown) = guide.shown_step() {
        choose_notes(&mut scene, model.current.sheet(), model.screen.shows_all_candidates());
        if let Guide::Hint(tour) = guide {
            tour.passed()
                .iter()
                .flat_map(|step| &step.remove)
                .for_each(|&it| mark(&mut scene, it, Mark::RemovedEarlier));
        }
        teach(&mut scene, shown);
    }
    scene
}

pub(super) fn of_walk(model: &Model, walk: &Walk) -> Scene {
    let sheet = walk.sheet();
    let mut scene = Scene::of_sheet(&sheet, SmallNotes::Written, CellSet::ALL);
    if let Some(shown) = &walk.tour.shown {
        choose_notes(&mut scene, &sheet, model.screen.shows_all_candidates());
        teach(&mut scene, shown);
    }
    scene
}

/// The symbols that the scene uses.
pub(super) fn legend(scene: &Scene) -> Vec<Symbol> {
    let is_used = |symbol: &Symbol| match *symbol {
        Symbol::Placing => scene.cells.iter().any(|cell| cell.placing.is_some()),
        Symbol::Mark(mark) => scene.cells.iter().any(|cell| cell.marks.contains(&Some(mark))),
        Symbol::Arrow(kind) => scene.arrows.iter().any(|arrow| arrow.kind == kind),
        Symbol::Number => !scene.numbers.is_empty(),
    };
    let roles = [Role::Main, Role::Other, Role::Special].map(Mark::Role);
    let marks = [Mark::Removed, Mark::RemovedEarlier].into_iter().chain(roles).map(Symbol::Mark);
    let arrows = [ArrowKind::Twins, ArrowKind::Leap, ArrowKind::Strong, ArrowKind::Weak].map(Symbol::Arrow);
    [Symbol::Placing].into_iter().chain(marks).chain(arrows).chain([Symbol::Number]).filter(is_used).collect()
}

/// A step is lost among two hundred candidates. What stays is the player's own knowledge: sparse notes, and the cells
/// where something was struck, which the digits alone would not explain.
fn choose_notes(scene: &mut Scene, sheet: &Sheet, all_candidates: bool) {
    let candidates = sheet.candidates();
    scene.each(CellSet::ALL, &|cell| {
        if all_candidates {
            (cell.small, cell.centre) = (candidates[cell.cell], DigitSet::EMPTY);
        } else if cell.note_kind != NoteKind::Sparse && sheet.square(cell.cell).marks(Layer::Struck).is_empty() {
            cell.small = DigitSet::EMPTY;
        }
        // Arrows aim at the small notes' places, and the explanation has colours of its own.
        (cell.small, cell.centre, cell.colour) = (cell.small | cell.centre, DigitSet::EMPTY, None);
    });
}

pub(super) fn teach(scene: &mut Scene, ShownStep { explanation, link }: &ShownStep) {
    let (proof, mut arrows) = (&explanation.proof, Vec::new());
    let mut numbers: Vec<(Candidate, u8)> = Vec::new();
    match *link {
        None => {
            draw(scene, &explanation.picture, false, &mut arrows);
            numbers.extend(&explanation.picture.numbers);
        }
        Some(link) => {
            let earlier = |&index: &usize| Some(proof.get(index)?.after? as usize).filter(|&after| after < index);
            let trail: Vec<usize> = std::iter::successors(Some(link), earlier).collect();
            let is_net = !explanation.picture.numbers.is_empty();
            for (index, frame) in trail.into_iter().rev().filter_map(|index| Some((index, proof.get(index)?))) {
                numbers.extend(&frame.picture.numbers);
                if is_net && index != link {
                    draw_truths(scene, &frame.picture);
                } else {
                    draw(scene, &frame.picture, index != link, &mut arrows);
                }
            }
        }
    }
    if link.is_none_or(|link| link + 1 == proof.len()) {
        explanation.remove.iter().for_each(|&candidate| mark(scene, candidate, Mark::Removed));
        explanation.place.iter().for_each(|placed| scene.cells[placed.cell.index()].placing = Some(placed.digit));
    }
    let noted = |cell: &CellScene| {
        let place = cell.cell;
        cell.small.iter().map(move |digit| Candidate::new(place, digit))
    };
    let drawn: Vec<Candidate> = scene.cells.iter().flat_map(noted).collect();
    scene.arrows = arrows.into_iter().filter_map(|(arrow, earlier)| Curve::of(arrow, earlier, &drawn)).collect();
    scene.numbers = numbers.into_iter().map(|(at, turn)| Number::beside(&scene.cells[at.cell.index()], turn)).collect();
    // The digit has its cell to itself, unless the reasoning passes through there.
    let has_arrows = !scene.arrows.is_empty();
    for cell in scene.cells.iter_mut().filter(|cell| cell.placing.is_some() && !has_arrows) {
        (cell.small, cell.marks) = (DigitSet::EMPTY, [None; 9]);
    }
}

pub(super) fn draw(scene: &mut Scene, picture: &Picture, earlier: bool, arrows: &mut Vec<(Arrow, bool)>) {
    for &(house, role) in picture.houses.iter().filter(|_| !earlier) {
        scene.each(house.cells(), &|cell| cell.house_role = cell.house_role.or(Some(role)));
    }
    for &(cells, role) in picture.cells.iter().filter(|(_, role)| !earlier || matches!(role, Role::Set(_))) {
        scene.each(cells, &|cell| match (cell.role, role) {
            (Some(Role::Set(first)), Role::Set(second)) if first != second => cell.other_set = Some(second),
            _ => cell.role = Some(role),
        });
    }
    for &(candidate, role) in &picture.candidates {
        let unmarked = scene.cells[candidate.cell.index()].marks[candidate.digit.index()].is_none();
        if role != Role::Plain || unmarked {
            mark(scene, candidate, Mark::Role(role));
        }
    }
    arrows.extend(picture.arrows.iter().map(|&arrow| (arrow, earlier)));
}

/// All that stays of a net's earlier link: the digit that it forced. The rest would pile up.
fn draw_truths(scene: &mut Scene, picture: &Picture) {
    for &(candidate, role) in &picture.candidates {
        if picture.numbers.iter().any(|&(numbered, _)| numbered == candidate) {
            mark(scene, candidate, Mark::Role(role));
        }
    }
}

pub(super) fn mark(scene: &mut Scene, Candidate { cell, digit }: Candidate, mark: Mark) {
    let cell = &mut scene.cells[cell.index()];
    if cell.entry.is_none() {
        cell.small.insert(digit);
        cell.marks[digit.index()] = Some(mark);
    }
}

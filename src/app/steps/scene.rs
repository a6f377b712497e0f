//! A step, drawn on the board.

use super::list::{ShownStep, StepList};
use crate::app::board::{CandidateMark, CellScene, Curve, NoteKind, NoteLayout, Scene, TurnNumber};
use crate::app::game::{BoardState, NoteLayer, SmallNotes};
use crate::engine::board::{Candidate, CellSet, DigitSet, Position};
use crate::engine::logic::{Arrow, ArrowKind, Diagram, Role};

/// Something in a step's diagram that the legend explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    Placing,
    /// The tint of a house, and that of single cells.
    House(Role),
    Cells(Role),
    CandidateMark(CandidateMark),
    Arrow(ArrowKind),
    Number,
}

impl TurnNumber {
    /// It covers as little as it can, and no marked candidate if that can be helped.
    fn beside(cell: &CellScene, turn: u8) -> Self {
        let covered = |line: &usize| {
            let notes = || cell.small.iter().filter(|digit| digit.index() / 3 == *line);
            (notes().filter(|digit| cell.marks[digit.index()].is_some()).count(), notes().count())
        };
        Self { cell: cell.cell, line: [0, 2, 1].into_iter().min_by_key(covered).unwrap_or(0), turn }
    }
}

impl Scene {
    /// The board just before the list's step, with that step drawn on it.
    pub(crate) fn of_steps(start: &Position, list: &StepList, all_candidates: bool) -> Self {
        let board = list.board_from(start);
        let mut scene = Self::of_board(&board, SmallNotes::Written);
        if let Some(shown) = &list.shown {
            thin_out_notes(&mut scene, &board, all_candidates);
            draw_step(&mut scene, shown);
        }
        scene
    }
}

/// The symbols that the scene uses.
pub(crate) fn legend(scene: &Scene) -> Vec<Symbol> {
    let is_used = |symbol: &Symbol| match *symbol {
        Symbol::Placing => scene.cells.iter().any(|cell| cell.placing.is_some()),
        Symbol::CandidateMark(mark) => scene.cells.iter().any(|cell| cell.marks.contains(&Some(mark))),
        Symbol::House(role) => scene.cells.iter().any(|cell| cell.role.is_none() && cell.house_role == Some(role)),
        // The candidates of a colour have its entry.
        Symbol::Cells(role) => {
            let has_candidates = scene.cells.iter().any(|cell| cell.marks.contains(&Some(CandidateMark::Role(role))));
            (role == Role::Plain || !has_candidates) && scene.cells.iter().any(|cell| cell.role == Some(role))
        }
        Symbol::Arrow(kind) => scene.arrows.iter().any(|arrow| arrow.kind == kind),
        Symbol::Number => !scene.numbers.is_empty(),
    };
    let roles = [Role::Main, Role::Other, Role::Special];
    let tints =
        roles.map(Symbol::House).into_iter().chain(roles.map(Symbol::Cells)).chain([Symbol::Cells(Role::Plain)]);
    let marks = [CandidateMark::Removed, CandidateMark::RemovedEarlier]
        .into_iter()
        .chain(roles.map(CandidateMark::Role))
        .map(Symbol::CandidateMark);
    let arrows = [ArrowKind::Twins, ArrowKind::Leap, ArrowKind::Strong, ArrowKind::Weak].map(Symbol::Arrow);
    [Symbol::Placing]
        .into_iter()
        .chain(marks)
        .chain(tints)
        .chain(arrows)
        .chain([Symbol::Number])
        .filter(is_used)
        .collect()
}

/// A step is lost among two hundred candidates. What stays is the player's own knowledge: sparse notes, and the cells
/// where something was struck, which the digits alone would not explain.
pub(crate) fn thin_out_notes(scene: &mut Scene, board: &BoardState, all_candidates: bool) {
    let candidates = board.candidates();
    scene.each(CellSet::ALL, &|cell| {
        if all_candidates {
            (cell.small, cell.centre) = (candidates[cell.cell], DigitSet::EMPTY);
        } else if cell.note_kind != NoteKind::Sparse && board.cell(cell.cell).marks(NoteLayer::Struck).is_empty() {
            cell.small = DigitSet::EMPTY;
        }
        // Arrows aim at the small notes' places, and the explanation has colours of its own.
        (cell.small, cell.centre, cell.colour) = (cell.small | cell.centre, DigitSet::EMPTY, None);
    });
}

pub(crate) fn draw_step(scene: &mut Scene, ShownStep { explanation, link }: &ShownStep) {
    let (proof, mut arrows) = (&explanation.proof, Vec::new());
    let mut numbers: Vec<(Candidate, u8)> = Vec::new();
    match *link {
        None => {
            draw_diagram(scene, &explanation.diagram, false, &mut arrows);
            numbers.extend(&explanation.diagram.numbers);
        }
        Some(link) => {
            let earlier = |&index: &usize| Some(proof.get(index)?.after? as usize).filter(|&after| after < index);
            let trail: Vec<usize> = std::iter::successors(Some(link), earlier).collect();
            let is_net = !explanation.diagram.numbers.is_empty();
            for (index, frame) in trail.into_iter().rev().filter_map(|index| Some((index, proof.get(index)?))) {
                numbers.extend(&frame.diagram.numbers);
                if is_net && index != link {
                    draw_truths(scene, &frame.diagram);
                } else {
                    draw_diagram(scene, &frame.diagram, index != link, &mut arrows);
                }
            }
        }
    }
    if link.is_none_or(|link| link + 1 == proof.len()) {
        explanation.remove.iter().for_each(|&candidate| mark_candidate(scene, candidate, CandidateMark::Removed));
        explanation.place.iter().for_each(|placed| scene.cells[placed.cell.index()].placing = Some(placed.digit));
    }
    let noted = |cell: &CellScene| {
        let place = cell.cell;
        cell.small.iter().map(move |digit| Candidate::new(place, digit))
    };
    let drawn: Vec<Candidate> = scene.cells.iter().flat_map(noted).collect();
    scene.arrows = arrows
        .into_iter()
        .filter_map(|(arrow, earlier)| Curve::of(arrow, earlier, &drawn, NoteLayout::of(&scene.rules)))
        .collect();
    scene.numbers =
        numbers.into_iter().map(|(at, turn)| TurnNumber::beside(&scene.cells[at.cell.index()], turn)).collect();
    // The digit has its cell to itself, unless the reasoning passes through there.
    let has_arrows = !scene.arrows.is_empty();
    for cell in scene.cells.iter_mut().filter(|cell| cell.placing.is_some() && !has_arrows) {
        (cell.small, cell.marks) = (DigitSet::EMPTY, [None; 9]);
    }
}

pub(crate) fn draw_diagram(scene: &mut Scene, diagram: &Diagram, earlier: bool, arrows: &mut Vec<(Arrow, bool)>) {
    for &(house, role) in diagram.houses.iter().filter(|_| !earlier) {
        scene.each(house.cells(), &|cell| cell.house_role = cell.house_role.or(Some(role)));
    }
    for &(cells, role) in diagram.cells.iter().filter(|(_, role)| !earlier || matches!(role, Role::Set(_))) {
        scene.each(cells, &|cell| match (cell.role, role) {
            (Some(Role::Set(first)), Role::Set(second)) if first != second => cell.other_set = Some(second),
            _ => cell.role = Some(role),
        });
    }
    for &(candidate, role) in &diagram.candidates {
        let unmarked = scene.cells[candidate.cell.index()].marks[candidate.digit.index()].is_none();
        if role != Role::Plain || unmarked {
            mark_candidate(scene, candidate, CandidateMark::Role(role));
        }
    }
    arrows.extend(diagram.arrows.iter().map(|&arrow| (arrow, earlier)));
}

/// All that stays of a net's earlier link: the digit that it forced. The rest would pile up.
fn draw_truths(scene: &mut Scene, diagram: &Diagram) {
    for &(candidate, role) in &diagram.candidates {
        if diagram.numbers.iter().any(|&(numbered, _)| numbered == candidate) {
            mark_candidate(scene, candidate, CandidateMark::Role(role));
        }
    }
}

pub(crate) fn mark_candidate(scene: &mut Scene, Candidate { cell, digit }: Candidate, mark: CandidateMark) {
    let cell = &mut scene.cells[cell.index()];
    if cell.entry.is_none() {
        cell.small.insert(digit);
        cell.marks[digit.index()] = Some(mark);
    }
}

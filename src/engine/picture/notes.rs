//! Reads the notes in a screenshot: each small glyph by itself, and by its place where the app keeps them in a 3x3.

use super::board_image::BoardImage;
use super::cell_image::{CellImage, median};
use super::glyphs::{Glyph, InkMap};
use super::network::Network;
use crate::engine::board::{Candidates, Cell, CellSet, Digit, Grid, Rules};

/// What stands out from the ground by less is no note.
const FAINTEST: f32 = 24.0;
/// How much likelier a note is to be the digit of its place. A clearly different one, as a centre note is, still wins.
const PLACE_BONUS: f32 = 4.5;
/// The same, away from the middle row, on a board where nearly all notes are in their places.
const STRICT_BONUS: f32 = 9.0;
const MOST_DOUBTFUL: usize = 12;

#[derive(Clone, Copy)]
struct NoteLayout {
    order: NoteOrder,
    is_strict: bool,
}

#[derive(Clone, Copy)]
enum NoteOrder {
    /// 1 at the top left.
    Phone,
    /// 7 at the top left.
    Calculator,
}

impl NoteOrder {
    fn digit_at(self, [column, row]: [usize; 2]) -> usize {
        match self {
            Self::Phone => 3 * row + column + 1,
            Self::Calculator => 3 * (2 - row) + column + 1,
        }
    }
}

struct Note {
    cell: Cell,
    /// Which third of the cell it is in, across and down.
    slot: [usize; 2],
    costs: [f32; 10],
}

impl Note {
    /// Its digit, or 0 for a mark that is none, and by how much that beats the next.
    fn read(&self, layout: Option<NoteLayout>) -> (usize, f32) {
        let bonus = |digit: usize| match layout.filter(|layout| layout.order.digit_at(self.slot) == digit) {
            Some(layout) if layout.is_strict && self.slot[1] != 1 => STRICT_BONUS,
            Some(_) => PLACE_BONUS,
            None => 0.0,
        };
        let cost = |digit: usize| self.costs[digit] - bonus(digit);
        let mut digits: [usize; 10] = std::array::from_fn(|digit| digit);
        digits.sort_by(|&a, &b| cost(a).total_cmp(&cost(b)));
        (digits[0], cost(digits[1]) - cost(digits[0]))
    }
}

/// The notes in the grid's empty cells, and the cells in which one is in doubt. `None` if they cannot be read.
pub(super) fn read(
    board: &BoardImage,
    grid: &Grid,
    solution: Option<&Grid>,
    network: &Network,
) -> Option<(Candidates, CellSet)> {
    let cells = !grid.filled();
    if !board.is_screenshot {
        return (!has_marks(board, cells)).then_some((Candidates::NONE, CellSet::EMPTY));
    }
    let (notes, mut doubtful) = read_glyphs(board, cells, network);
    let noted: CellSet = cells.iter().filter(|&cell| !notes[cell].is_empty()).collect();
    // Notes in nearly every cell are candidates, so one that is missed would strike the true digit.
    if let Some(solution) = solution.filter(|_| 4 * noted.len() >= 3 * cells.len()) {
        // Where a wrong entry rules the digit out, the notes are right to lack it.
        let possible = Rules::classic().candidates(grid);
        let is_lacking = |&(cell, digit): &(Cell, Digit)| (possible[cell] - notes[cell]).contains(digit);
        doubtful |= solution.digits().filter(is_lacking).map(|(cell, _)| cell).collect::<CellSet>() & noted;
    }
    // Typing them again is quicker than checking so many.
    (doubtful.len() <= MOST_DOUBTFUL).then_some((notes, doubtful))
}

/// Whether any of these cells of a photo has small marks in an ink that is not much fainter than the digits'.
fn has_marks(board: &BoardImage, cells: CellSet) -> bool {
    let contrast = |cell: Cell| board.cell(cell).contrast();
    let threshold = (0.25 * median((!cells).iter().map(contrast))).max(FAINTEST);
    let is_marked =
        |&cell: &Cell| contrast(cell) > threshold && !InkMap::of(board.cell(cell)).glyphs(threshold).is_empty();
    cells.iter().filter(is_marked).count() >= 2
}

fn read_glyphs(board: &BoardImage, cells: CellSet, network: &Network) -> (Candidates, CellSet) {
    let mut inks: Vec<_> = cells.iter().map(|cell| (cell, InkMap::of(board.cell(cell)))).collect();
    let usual = median(inks.iter().map(|(_, ink)| ink.strongest()).filter(|&peak| peak > 2.0 * FAINTEST));
    inks.retain(|(_, ink)| ink.strongest() > (0.25 * usual).max(FAINTEST));
    let glyphs_in = |ink: &InkMap, share: f32| ink.glyphs((share * usual.min(ink.strongest())).max(FAINTEST));
    let height = |glyph: &Glyph| glyph.down.len() as f32;
    let found: Vec<_> = inks.iter().map(|(_, ink)| glyphs_in(ink, 0.38)).collect();
    let usual_height = median(found.iter().flatten().map(height));
    let is_too_tall = |glyph: &Glyph| height(glyph) > 1.4 * usual_height && !glyph.is_badge;
    let mut glyphs = Vec::new();
    for ((cell, ink), found) in inks.iter().zip(found) {
        // A tint or a frame behind a note runs together with it, until only the stronger ink is taken.
        let found = if found.iter().any(is_too_tall) { glyphs_in(ink, 0.55) } else { found };
        let is_note = |glyph: &Glyph| {
            height(glyph) > 0.72 * usual_height && !(is_too_tall(glyph) && 3 * glyph.across.len() < glyph.down.len())
        };
        glyphs.extend(found.into_iter().filter(is_note).map(|glyph| (*cell, ink, glyph)));
    }
    let note = |(cell, ink, glyph): &(Cell, &InkMap, Glyph)| {
        let slot = glyph.centre().map(|at| (3 * at as usize / CellImage::SIDE).min(2)).into();
        Note { cell: *cell, slot, costs: network.predict(&ink.patch(glyph)).costs }
    };
    let notes: Vec<_> = glyphs.iter().map(note).collect();
    let layout = layout_of(&notes);

    let (mut digits, mut doubtful) = (Candidates::NONE, CellSet::EMPTY);
    for note in &notes {
        let (digit, margin) = note.read(layout);
        if let Some(digit) = Digit::new(digit as u8) {
            digits[note.cell].insert(digit);
        }
        if margin < 1.5 {
            doubtful.insert(note.cell);
        }
    }
    if let Some(layout) = layout.filter(|layout| layout.is_strict) {
        // A thin note can break into pieces that are too small for glyphs. Its ink is still in its place.
        let usual_amount = median(glyphs.iter().zip(&notes).map(|((_, ink, _), note)| ink.amount_in(note.slot)));
        for (cell, ink) in &inks {
            let is_read =
                |slot| Digit::new(layout.order.digit_at(slot) as u8).is_some_and(|it| digits[*cell].contains(it));
            let mut slots = (0..9).map(|index| [index % 3, index / 3]);
            if slots.any(|slot| !is_read(slot) && ink.amount_in(slot) > 0.5 * usual_amount) {
                doubtful.insert(*cell);
            }
        }
    }
    (digits, doubtful)
}

fn layout_of(notes: &[Note]) -> Option<NoteLayout> {
    let fitting = |order: NoteOrder| notes.iter().filter(|note| note.read(None).0 == order.digit_at(note.slot)).count();
    let order = [NoteOrder::Calculator, NoteOrder::Phone].into_iter().max_by_key(|&order| fitting(order))?;
    (2 * fitting(order) > notes.len()).then(|| NoteLayout { order, is_strict: 10 * fitting(order) > 9 * notes.len() })
}

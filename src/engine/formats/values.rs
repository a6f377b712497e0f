//! What the text of a cell means, and what a board's cells mean together.

use super::{BoardResult, Problem, apps::forum, notes, regions};
use crate::engine::board::{
    Candidates, Cell, Digit, DigitSet, FEWEST_GIVENS, Grid, Position, Puzzle, Rules, RulesError, size_with,
};
use crate::language::{Text, text};

/// The characters other than letters that stand for an empty cell.
pub(super) const BLANKS: &str = "0._-*+?#";

/// A board as the file has it, before it is known whether it is a puzzle, a solution or progress.
#[derive(Clone)]
pub(super) struct RawBoard {
    pub(super) position: Position,
    /// It lists candidates, so its single digits may be givens, entries or lone candidates.
    pub(super) lists_candidates: bool,
    /// Sentences that say what was assumed.
    pub(super) assumptions: Vec<Text>,
    /// It cannot be opened unless its regions or cages are found, and this is the reason to give if they are not.
    pub(super) awaits_map: Option<Problem>,
}

impl RawBoard {
    pub(super) fn new(position: impl Into<Position>) -> Self {
        let mut position = position.into();
        notes::settle(&mut position);
        Self::exactly(position)
    }

    /// For a position whose notes have been judged already.
    pub(super) fn exactly(position: Position) -> Self {
        Self { position, lists_candidates: false, assumptions: Vec::new(), awaits_map: None }
    }

    /// The rules must be of its size.
    pub(super) fn with_rules(mut self, rules: Rules) -> Self {
        if self.position.rules != rules {
            self.position.rules = rules;
            notes::settle(&mut self.position);
        }
        self
    }

    /// With the regions of this map in place of its boxes.
    pub(super) fn with_regions(self, map: &Rules) -> Result<Self, RulesError> {
        if map.size() != self.position.rules.size() {
            return Err(RulesError::CellCount(self.position.rules.cells().len()));
        }
        let extras = self.position.rules.extra_cells();
        let rules = if extras.is_empty() { map.clone() } else { map.with_extras(&extras)? };
        let rules = rules.with_only_cages(self.position.rules.cages().to_vec());
        Ok(Self { awaits_map: None, ..self.with_rules(rules) })
    }

    /// Whether no region of this map has one of its givens twice.
    pub(super) fn suits(&self, map: &Rules) -> bool {
        map.clashes(&self.position.givens).is_empty()
    }

    pub(super) fn assuming_all(mut self, assumptions: impl IntoIterator<Item = Text>) -> Self {
        self.assumptions.extend(assumptions);
        self
    }

    pub(super) fn assuming(self, assumption: Text) -> Self {
        self.assuming_all([assumption])
    }

    /// Nothing but 0s and 1s, and too many of those for digits.
    pub(super) fn is_flags(&self) -> bool {
        self.position.givens.numbers().iter().all(|&number| number <= 1) && self.position.givens.filled().len() > 9
    }

    /// A layout that takes a guess must at least give a board that could be a puzzle.
    pub(super) fn is_plausible(&self) -> bool {
        let Position { rules, givens, .. } = &self.position;
        givens.filled().len() >= fewest_givens(rules) && rules.clashes(&self.position.grid()).is_empty()
    }
}

/// With fewer, a puzzle cannot have one solution. Two digits that are never given can be swapped.
pub(super) fn fewest_givens(rules: &Rules) -> usize {
    match rules.is_classic() {
        true => FEWEST_GIVENS,
        false if rules.has_cages() => 0,
        false => rules.size() - 1,
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum CellValue {
    Empty(EmptyCell),
    Digit(Digit, Spelling),
    Candidates(DigitSet),
    /// Beyond the edge of a small board.
    OffBoard,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum EmptyCell {
    /// `0`, `.`, a letter and the like, as the file writes it.
    Symbol(char),
    MinusZero,
    /// An empty field, or a word such as `null`.
    Nothing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Spelling {
    Plain,
    /// `u5`, and `-01`, which Nonet writes where `-1` could be mistaken.
    Played,
    /// Played in a save of nine rows of numbers, but `-1` is also an empty cell.
    Negative,
    /// `5.`: a given where other digits have no dot, and otherwise just a float.
    Dotted,
}

pub(super) fn is_null(word: &str) -> bool {
    ["null", "none", "nil", "nan", "na", "n/a", "undefined", "nothing"].iter().any(|it| word.eq_ignore_ascii_case(it))
}

/// Whether this is one cell, filled or empty.
pub(super) fn is_cell(text: &str) -> bool {
    matches!(parse(text), Some(CellValue::Empty(_) | CellValue::Digit(..)))
}

/// A whole number up to 9, as programs and spreadsheets spell it: `5`, `05`, `-5`, `5.`, `5.0`, `5.00e+00`.
pub(super) fn number(text: &str) -> Option<u8> {
    let text = text.strip_prefix(['-', '+']).unwrap_or(text);
    let text = text.strip_suffix("e+00").or(text.strip_suffix("E+00")).unwrap_or(text);
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    match whole.as_bytes() {
        [digit @ b'0'..=b'9'] | [b'0', digit @ b'0'..=b'9'] if fraction.bytes().all(|it| it == b'0') => {
            Some(digit - b'0')
        }
        _ => None,
    }
}

/// Digits that are all different, as candidates are.
pub(super) fn digit_set(text: &str) -> Option<DigitSet> {
    text.chars().map(Digit::from_char).collect::<Option<DigitSet>>().filter(|digits| digits.len() == text.len())
}

fn parse(text: &str) -> Option<CellValue> {
    let text = text.strip_prefix("**").and_then(|bold| bold.strip_suffix("**")).unwrap_or(text);
    Some(match *text.as_bytes() {
        [] => CellValue::Empty(EmptyCell::Nothing),
        [b'_', b'_'] | [b'_', b'_', b'_'] | [b'-', b'-'] => parse(&text[..1])?,
        [b'_', b'1'..=b'9', b'_'] => parse(&text[1..2])?,
        [digit @ b'1'..=b'9'] => CellValue::Digit(Digit::new(digit - b'0')?, Spelling::Plain),
        [b'0'] => CellValue::Empty(EmptyCell::Symbol('0')),
        [letter] if letter.is_ascii_alphabetic() => {
            CellValue::Empty(EmptyCell::Symbol(letter.to_ascii_lowercase().into()))
        }
        [symbol] if BLANKS.contains(char::from(symbol)) => CellValue::Empty(EmptyCell::Symbol(symbol.into())),
        [b'u', digit] | [b'-', b'0', digit @ b'1'] => {
            CellValue::Digit(Digit::from_char(digit.into())?, Spelling::Played)
        }
        _ if is_null(text) => CellValue::Empty(EmptyCell::Nothing),
        _ => match number(text) {
            Some(value) => numeral(value, text),
            None => CellValue::Candidates(digit_set(text).filter(|_| text.as_bytes().is_sorted())?),
        },
    })
}

/// The value of a number, by how it is spelt.
fn numeral(value: u8, text: &str) -> CellValue {
    match (Digit::new(value), text.starts_with('-')) {
        (None, true) => CellValue::Empty(EmptyCell::MinusZero),
        (None, false) => CellValue::Empty(EmptyCell::Symbol('0')),
        (Some(digit), true) => CellValue::Digit(digit, Spelling::Negative),
        (Some(digit), false) if text.ends_with('.') => CellValue::Digit(digit, Spelling::Dotted),
        (Some(digit), false) => CellValue::Digit(digit, Spelling::Plain),
    }
}

/// The board that 81 cells make, or the index of the first cell that does not belong.
pub(super) fn board(cells: &[&str]) -> Result<RawBoard, usize> {
    board_in_frame(Rules::classic(), cells)
}

/// The board that these cells make, whose size goes by how many they are.
pub(super) fn sized_board(cells: &[&str]) -> BoardResult {
    let rules = size_with(cells.len()).ok().and_then(regions::usual).ok_or(Problem::Cells(cells.len()))?;
    let awaits_map = (!rules.has_boxes()).then(|| RulesError::Size(rules.size()).into());
    Ok(RawBoard { awaits_map, ..board_with(rules, cells)? })
}

/// The board that has these rules, from one cell for each of theirs.
pub(super) fn board_with(rules: &Rules, cells: &[&str]) -> BoardResult {
    let size = rules.size();
    let board = board_in_frame(rules, cells).map_err(|index| match cells.get(index).filter(|_| size == 9) {
        Some(cell) => Problem::stray(index, cell),
        None => Problem::of_side(size),
    })?;
    let Position { notes, .. } = &board.position;
    let fits = size == 9 || (rules.fits(&board.position.grid()) && notes.iter().all(|it| it.digit.index() < size));
    if fits { Ok(board) } else { Err(RulesError::Digit(size).into()) }
}

/// The error is the index of a [`Cell`].
fn board_in_frame(rules: &Rules, cells: &[&str]) -> Result<RawBoard, usize> {
    let unmarked = forum::unmarked(cells);
    let cell =
        |index: usize| unmarked.as_ref().map_or(cells.get(index).copied(), |it| it.get(index).map(String::as_str));
    let values = Cell::all().map(|at| match rules.cells().contains(at) {
        true => cell(at.row() * rules.size() + at.column()).and_then(parse).ok_or(at.index()),
        false => Ok(CellValue::OffBoard),
    });
    let position = |givens, entries| Position { entries, ..Puzzle { rules: rules.clone(), givens }.into() };
    let values: Vec<CellValue> = values.collect::<Result<_, _>>()?;
    let blanks = blanks(&values)?;
    let styled = |spelling| {
        Grid::from_fn(|cell| match values[cell.index()] {
            CellValue::Digit(digit, its) if its == spelling => Some(digit),
            _ => None,
        })
    };
    let [plain, played, negative, dotted] =
        [Spelling::Plain, Spelling::Played, Spelling::Negative, Spelling::Dotted].map(styled);
    let mut found = if plain != Grid::EMPTY && dotted.filled().len() >= FEWEST_GIVENS {
        RawBoard::new(position(dotted, plain.over(&played))).assuming(text!(ReadDottedGivens))
    } else {
        RawBoard::new(position(plain.over(&dotted), played))
    };
    let shown = |blank: &EmptyCell| if let EmptyCell::Symbol(symbol) = *blank { Some(symbol) } else { None };
    let symbols: Vec<char> = blanks.iter().filter_map(shown).collect();
    match symbols[..] {
        [one, other, ..] => {
            found = found.assuming(text!(ReadTwoBlanks { first: Text::verbatim(one), second: Text::verbatim(other) }));
        }
        [one] if blanks.contains(&EmptyCell::Nothing) => {
            found = found.assuming(text!(ReadBlankAndNothing { symbol: Text::verbatim(one) }));
        }
        [letter] if letter.is_ascii_alphabetic() && letter != 'x' => {
            found = found.assuming(text!(ReadLetterBlank { letter: Text::verbatim(letter) }));
        }
        _ => {}
    }
    with_candidates(with_negatives(found, &negative, &blanks)?, &values, blanks.is_empty())
}

/// The kinds of empty cell. A letter is one only where it is the only one; otherwise the rarest kind is a typo.
fn blanks(values: &[CellValue]) -> Result<Vec<EmptyCell>, usize> {
    let mut blanks = Vec::new();
    for value in values {
        match value {
            CellValue::Empty(blank) if !blanks.contains(blank) => blanks.push(*blank),
            _ => {}
        }
    }
    if blanks.len() == 1 || !blanks.iter().any(|blank| matches!(blank, EmptyCell::Symbol('a'..='z'))) {
        return Ok(blanks);
    }
    let letters =
        values.iter().enumerate().filter(|(_, value)| matches!(value, CellValue::Empty(EmptyCell::Symbol('a'..='z'))));
    let rarest = letters.min_by_key(|&(_, letter)| values.iter().filter(|&value| value == letter).count());
    Err(rarest.map_or(0, |(index, _)| index))
}

fn with_negatives(mut found: RawBoard, negative: &Grid, blanks: &[EmptyCell]) -> Result<RawBoard, usize> {
    let Some((first, _)) = negative.digits().next() else { return Ok(found) };
    let is_save = blanks.contains(&EmptyCell::MinusZero);
    let only_ones = negative.digits().all(|(_, digit)| digit.get() == 1);
    if only_ones && blanks.is_empty() && !found.position.rules.is_solved(&found.position.grid().over(negative)) {
        return Ok(found.assuming(text!(ReadMinusOneBlank)));
    }
    // Nobody plays ten 1s. These are empty cells, and then the zeros are digits of a board that counts from 0.
    if only_ones && !is_save && negative.filled().len() > 9 {
        return Err(first.index());
    }
    found.position.entries = found.position.entries.over(negative);
    Ok(if is_save { found } else { found.assuming(text!(ReadNegativesPlayed)) })
}

fn with_candidates(mut found: RawBoard, values: &[CellValue], is_full: bool) -> Result<RawBoard, usize> {
    let lists = values.iter().enumerate().filter(|(_, value)| matches!(value, CellValue::Candidates(_)));
    let Some((first, _)) = lists.clone().next() else { return Ok(found) };
    found.position.notes = Candidates::from_fn(|cell| match values[cell.index()] {
        CellValue::Candidates(digits) => digits,
        _ => DigitSet::EMPTY,
    });
    // A few long numbers among ordinary cells are typos, unless they are what a nearly finished board leaves possible.
    let (possible, noted) = (found.position.rules.candidates(&found.position.grid()), found.position.notes);
    let is_listed = values.iter().filter(|value| matches!(value, CellValue::Empty(_))).count() < lists.clone().count();
    let are_possible = is_listed && Cell::all().all(|cell| noted[cell].is_subset(possible[cell]));
    let fewest = match is_full {
        true if found.position.rules.is_classic() => 4,
        true => 1,
        false => 12,
    };
    if lists.count() < fewest && !are_possible {
        return Err(first);
    }
    notes::settle(&mut found.position);
    found.lists_candidates = true;
    Ok(found)
}

/// Makes entries of the digits that `state` has beyond the givens.
pub(super) fn play(position: &mut Position, state: &Grid) {
    position.entries = Grid::from_fn(|cell| state.get(cell).filter(|_| position.givens.get(cell).is_none()));
}

/// One board, or several that all look right.
pub(super) fn boards(cells: &[&str]) -> Option<Vec<RawBoard>> {
    if cells.is_empty() || !cells.len().is_multiple_of(81) {
        return None;
    }
    let board = |chunk| board(chunk).ok().filter(|found| cells.len() == 81 || found.is_plausible());
    cells.chunks(81).map(board).collect()
}

/// The index of the best of several readings: the first with one solution, or else the first that could be a puzzle.
pub(super) fn likeliest<'a>(mut boards: impl Iterator<Item = &'a RawBoard> + Clone) -> usize {
    let proper = boards.clone().position(|board| super::has_one_solution(&board.position.puzzle()));
    proper.or_else(|| boards.position(RawBoard::is_plausible)).unwrap_or(0)
}

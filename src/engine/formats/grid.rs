//! Finds the nine lines that are a board's rows, among rules and empty lines that may look just like rows.

use std::iter::once;

use super::lines::{LineClass, is_column_labels, is_unbroken};
use super::rows::{NineRows, RowLayout};
use super::{RawBoard, TextLine, has_one_solution, rows, values};
use crate::engine::board::Rules;
use crate::language::text;

/// The most lines that a board takes.
pub(super) const MAX_LINES: usize = 34;

/// The most bytes in a row.
pub(super) const MAX_ROW_BYTES: usize = 1000;

/// Up to this many rows after a board are extra rows of it, not the start of the next.
pub(super) const MAX_EXTRA_ROWS: usize = 3;

/// How many lines stand between the rows of a band, and between bands.
#[derive(Clone, Copy)]
struct Spacing(usize, usize);

/// The widest first: of two readings, the one that accounts for more lines is the likelier.
const SPACINGS: [(usize, usize); 9] = [(3, 3), (2, 2), (1, 3), (1, 2), (1, 1), (0, 3), (0, 2), (0, 1), (0, 0)];

impl Spacing {
    fn offsets(self) -> [usize; 9] {
        std::array::from_fn(|row| row * (1 + self.0) + row / 3 * (self.1 - self.0))
    }
}

/// Nine rows that read as a board.
pub(super) struct GridMatch<'a> {
    pub(super) boards: Vec<RawBoard>,
    pub(super) last: TextLine<'a>,
    rows: NineRows<'a>,
    layout: RowLayout,
    /// None where the gaps between the rows are uneven.
    spacing: Option<Spacing>,
}

/// Which lines of a window might be the rows.
struct RowChoice {
    rows: [usize; 9],
    spacing: Option<Spacing>,
    /// The more rows with digits, and then the fewer wholly empty lines, the better.
    score: (usize, usize),
}

type LineWindow<'a> = [(TextLine<'a>, LineClass)];
type MatchTest<'t> = &'t dyn Fn(&GridMatch) -> bool;

/// The board whose first row with cells is `first_row`. The lines from `top` up to it are filler.
/// `is_whole` says whether the rows that follow a match come out as whole boards.
pub(super) fn at<'a>(top: TextLine<'a>, first_row: TextLine<'a>, is_whole: MatchTest) -> Option<GridMatch<'a>> {
    if is_unbroken(first_row.text) {
        return None;
    }
    let before = first_row.number - top.number;
    let (mut window, mut cell_lines) = (Vec::new(), 0);
    for line in top.onwards().take(before + 2 * MAX_LINES).take_while(|line| line.text.len() <= MAX_ROW_BYTES) {
        let class = line.class();
        cell_lines += usize::from(class == LineClass::Cells);
        if class == LineClass::Prose || cell_lines > 9 + MAX_EXTRA_ROWS + 1 {
            break;
        }
        window.push((line, class));
    }
    let mut choices = choices(&window, before);
    choices.sort_by_key(|choice| std::cmp::Reverse(choice.score));
    let mut matches = choices.chunk_by(|one, other| one.score == other.score).filter_map(|it| best(&window, it));
    let first = matches.next()?;
    // An empty top row looks like a rule. Skipping it takes in a row of the next board, and shifts this one.
    if !window.iter().take(before).rev().take(4).any(|(line, _)| !line.text.is_empty() && first.fits(*line)) {
        return Some(first);
    }
    let mut matches: Vec<_> =
        once(first).chain(matches.filter(|it| it.boards[0].is_plausible() && is_whole(it))).collect();
    let skipped = usize::from(matches.len() > 1 && !is_whole(&matches[0]));
    Some(matches.swap_remove(skipped + values::likeliest(matches[skipped..].iter().map(|it| &it.boards[0]))))
}

fn choices(window: &LineWindow, first_row: usize) -> Vec<RowChoice> {
    let choice = |rows: [usize; 9], spacing| {
        let is_sound = |(index, (line, class)): (usize, &(TextLine, LineClass))| match class {
            LineClass::Cells => rows.contains(&index),
            LineClass::Filler if line.text.len() >= 8 || line.text.trim().is_empty() => true,
            _ => !rows.contains(&index),
        };
        let count = |test: fn(&(TextLine, LineClass)) -> bool| rows.iter().filter(|&&row| test(&window[row])).count();
        window.get(..=rows[8])?.iter().enumerate().all(is_sound).then_some(())?;
        let score = (count(|(_, class)| *class == LineClass::Cells), count(|(line, _)| !line.text.is_empty()));
        (score.1 >= 6).then_some(RowChoice { rows, spacing, score })
    };
    let mut choices = Vec::new();
    for spacing in SPACINGS.map(|(rows, bands)| Spacing(rows, bands)) {
        let offsets = spacing.offsets();
        let starts = offsets.iter().filter_map(|&offset| first_row.checked_sub(offset));
        choices.extend(starts.filter_map(|start| choice(offsets.map(|offset| start + offset), Some(spacing))));
    }
    // With uneven gaps, nothing but their look tells empty rows from rules.
    for keeps_filler in [false, true] {
        let is_row = |&index: &usize| match window[index] {
            (it, LineClass::Filler) => keeps_filler && !it.text.trim().is_empty() && !it.text.contains(['-', '=']),
            (_, class) => class == LineClass::Cells,
        };
        let rows: Vec<usize> = (first_row..window.len()).filter(is_row).take(9).collect();
        let is_new = |rows: &[usize; 9]| choices.iter().all(|choice| choice.rows != *rows);
        choices.extend(rows.try_into().ok().filter(is_new).and_then(|rows| choice(rows, None)));
    }
    choices
}

/// The reading of equally good choices, which says so if they disagree.
fn best<'a>(window: &LineWindow<'a>, equals: &[RowChoice]) -> Option<GridMatch<'a>> {
    let mut blocks: Vec<_> = equals.iter().filter_map(|it| Some((it, block(window, it)?))).collect();
    let givens = |block: &GridMatch| block.boards[0].position.givens;
    let disagree = blocks.windows(2).any(|pair| givens(&pair[0].1) != givens(&pair[1].1));
    let plausible = disagree.then(|| values::likeliest(blocks.iter().map(|(_, block)| &block.boards[0])));
    let (choice, mut block) = (!blocks.is_empty()).then(|| blocks.swap_remove(plausible.unwrap_or(0)))?;
    let between = (choice.rows[0]..choice.rows[8]).filter(|index| !choice.rows.contains(index));
    let skips_a_row = || between.map(|index| window[index].0).any(|line| !line.text.is_empty() && block.fits(line));
    // An empty row that is left out is padding, unless the board shows that one of its rows may have been doubled.
    let (top, bottom) = (choice.rows[0], choice.rows[8]);
    let drops_a_row = || {
        let near = window.iter().enumerate().take(bottom + 2).skip(top.saturating_sub(1));
        let mut left_out = near.filter(|(index, (line, class))| {
            *class == LineClass::Filler && !line.text.is_empty() && !choice.rows.contains(index)
        });
        let is_suspect = choice.score.0 < 9 || !Rules::classic().clashes(&givens(&block)).is_empty();
        let is_unspaced = choice.spacing.is_none_or(|it| it.1 == 0);
        is_suspect
            && is_unspaced
            && left_out.any(|(_, it)| block.fits(it.0))
            && !has_one_solution(&givens(&block).into())
    };
    if disagree || choice.score.1 < 9 || (choice.spacing.is_none() && skips_a_row()) || drops_a_row() {
        block.boards[0].assumptions.push(text!(ReadUnclearRows));
    }
    Some(block)
}

fn block<'a>(window: &LineWindow<'a>, choice: &RowChoice) -> Option<GridMatch<'a>> {
    let rows = choice.rows.map(|row| window[row].0.row_text());
    let (layout, boards) = rows::read(&rows)?;
    let block = GridMatch { boards, last: window[choice.rows[8]].0, rows, layout, spacing: choice.spacing };
    let mut below = window[choice.rows[8] + 1..].iter().filter(|it| it.1 == LineClass::Cells).map(|it| it.0);
    let next_row = below.next().filter(|line| !is_column_labels(line.text) && block.fits(*line));
    let is_apart = match (choice.spacing, next_row) {
        // Uneven gaps could as well lie between a short board and whatever follows it.
        (None, _) => next_row.is_none() && !is_column_labels(rows[8]),
        (Some(Spacing(_, bands @ 1..)), Some(next)) => {
            next.number > block.last.number + 1 + bands || below.count() >= MAX_EXTRA_ROWS || choice.score.0 < 9
        }
        _ => true,
    };
    is_apart.then_some(block)
}

impl<'a> GridMatch<'a> {
    /// Whether the line would do as one of the rows.
    pub(super) fn fits(&self, line: TextLine) -> bool {
        let mut rows: NineRows = self.rows;
        rows[8] = line.row_text();
        self.layout.read(&rows).is_some()
    }

    pub(super) fn is_sure(&self) -> bool {
        self.boards[0].assumptions.is_empty()
    }

    pub(super) fn has_column_labels(&self) -> bool {
        self.rows.iter().any(|row| is_column_labels(row))
    }

    /// Where rows go on without a break, all of them must come out as whole boards: if one is missing or left over,
    /// nothing says where. Gives the last line of the stack either way.
    pub(super) fn stack(&self) -> Result<TextLine<'a>, TextLine<'a>> {
        let Some(spacing) = self.spacing else { return Ok(self.last) };
        let offsets = spacing.offsets();
        let following = |last: TextLine<'a>| {
            let mut lines = last.onwards().skip(1);
            let is_gap = lines.by_ref().take(spacing.0).all(|line| line.class() != LineClass::Cells);
            lines.next().filter(|line| is_gap && line.class() == LineClass::Cells && !is_column_labels(line.text))
        };
        let mut last = self.last;
        while let Some(first) = following(last).filter(|&line| self.fits(line)) {
            let belongs = |(index, line): &(usize, TextLine)| match line.class() {
                LineClass::Cells => offsets.contains(index),
                LineClass::Filler => !offsets.contains(index) || self.fits(*line),
                LineClass::Comment | LineClass::Prose => false,
            };
            let lines = first.onwards().enumerate().take(offsets[8] + 1).take_while(belongs);
            match lines.last() {
                Some((index, line)) if index == offsets[8] => last = line,
                short => return Err(short.map_or(first, |(_, line)| line)),
            }
        }
        Ok(last)
    }
}

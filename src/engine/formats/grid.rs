//! Finds the nine lines that are a board's rows, among rules and empty lines that may look just like rows.

use super::lines::{Kind, Line, is_ruler, is_unbroken};
use super::marks::RawBoard;
use super::rows::{self, Layout, Rows};

/// The most lines that a board takes.
pub(super) const TALLEST: usize = 34;

/// The most bytes in a row.
pub(super) const WIDEST: usize = 1000;

/// So few rows after a board cannot be the next one: they are rows too many.
pub(super) const MOST_LEFT_OVER: usize = 3;

/// How many lines stand between the rows of a band, and between bands.
#[derive(Clone, Copy)]
struct Spacing(usize, usize);

/// The widest first: of two readings, the one that accounts for more lines is the likelier.
const SPACINGS: [Spacing; 9] = [
    Spacing(3, 3),
    Spacing(2, 2),
    Spacing(1, 3),
    Spacing(1, 2),
    Spacing(1, 1),
    Spacing(0, 3),
    Spacing(0, 2),
    Spacing(0, 1),
    Spacing(0, 0),
];

impl Spacing {
    fn offsets(self) -> [usize; 9] {
        std::array::from_fn(|row| row * (1 + self.0) + row / 3 * (self.1 - self.0))
    }
}

/// Nine rows that read as a board.
pub(super) struct Block<'a> {
    pub(super) boards: Vec<RawBoard>,
    pub(super) last: Line<'a>,
    rows: Rows<'a>,
    layout: Layout,
    /// None where the gaps between the rows are uneven.
    spacing: Option<Spacing>,
}

/// Which lines of a window might be the rows.
struct Choice {
    rows: [usize; 9],
    spacing: Option<Spacing>,
    /// The more rows with digits, and then the fewer wholly empty lines, the better.
    merit: (usize, usize),
}

type Window<'a> = [(Line<'a>, Kind)];

/// The board whose first solid row is `anchor`. The lines from `lead` up to it are hollow.
pub(super) fn at<'a>(lead: Line<'a>, anchor: Line<'a>) -> Option<Block<'a>> {
    if is_unbroken(anchor.text) {
        return None;
    }
    let before = anchor.number - lead.number;
    let (mut window, mut solid) = (Vec::new(), 0);
    for line in lead.onwards().take(before + 2 * TALLEST).take_while(|line| line.text.len() <= WIDEST) {
        let kind = line.kind();
        solid += usize::from(kind == Kind::Solid);
        if kind == Kind::Prose || solid > 9 + MOST_LEFT_OVER + 1 {
            break;
        }
        window.push((line, kind));
    }
    let mut choices = choices(&window, before);
    choices.sort_by_key(|choice| std::cmp::Reverse(choice.merit));
    choices.chunk_by(|one, other| one.merit == other.merit).find_map(|equals| best(&window, equals))
}

fn choices(window: &Window, anchor: usize) -> Vec<Choice> {
    let choice = |rows: [usize; 9], spacing| {
        let is_sound = |(index, (line, kind)): (usize, &(Line, Kind))| match kind {
            Kind::Solid => rows.contains(&index),
            Kind::Hollow if line.text.len() >= 8 || line.text.trim().is_empty() => true,
            _ => !rows.contains(&index),
        };
        let count = |test: fn(&(Line, Kind)) -> bool| rows.iter().filter(|&&row| test(&window[row])).count();
        window.get(..=rows[8])?.iter().enumerate().all(is_sound).then_some(())?;
        let merit = (count(|(_, kind)| *kind == Kind::Solid), count(|(line, _)| !line.text.is_empty()));
        (merit.1 >= 6).then_some(Choice { rows, spacing, merit })
    };
    let mut choices = Vec::new();
    for spacing in SPACINGS {
        let offsets = spacing.offsets();
        let starts = offsets.iter().filter_map(|&offset| anchor.checked_sub(offset));
        choices.extend(starts.filter_map(|start| choice(offsets.map(|offset| start + offset), Some(spacing))));
    }
    // With uneven gaps, nothing but their look tells empty rows from rules.
    for keeps_hollow in [false, true] {
        let is_row = |&index: &usize| match window[index] {
            (line, Kind::Hollow) => keeps_hollow && !line.text.trim().is_empty() && !line.text.contains(['-', '=']),
            (_, kind) => kind == Kind::Solid,
        };
        let rows: Vec<usize> = (anchor..window.len()).filter(is_row).take(9).collect();
        let is_new = |rows: &[usize; 9]| choices.iter().all(|choice| choice.rows != *rows);
        choices.extend(rows.try_into().ok().filter(is_new).and_then(|rows| choice(rows, None)));
    }
    choices
}

/// The reading of equally good choices, which says so if they disagree.
fn best<'a>(window: &Window<'a>, equals: &[Choice]) -> Option<Block<'a>> {
    let mut blocks: Vec<(&Choice, Block)> = equals.iter().filter_map(|it| Some((it, block(window, it)?))).collect();
    let givens = |block: &Block| block.boards[0].position.givens;
    let disagree = blocks.windows(2).any(|pair| givens(&pair[0].1) != givens(&pair[1].1));
    let plausible = blocks.iter().position(|(_, block)| disagree && block.boards[0].is_plausible());
    let (choice, mut block) = (!blocks.is_empty()).then(|| blocks.swap_remove(plausible.unwrap_or(0)))?;
    let between = (choice.rows[0]..choice.rows[8]).filter(|index| !choice.rows.contains(index));
    let skips_a_row = || between.map(|index| window[index].0).any(|line| !line.text.is_empty() && block.fits(line));
    // An empty row that is left out is padding, unless the board shows that one of its rows may have been doubled.
    let (top, bottom) = (choice.rows[0], choice.rows[8]);
    let drops_a_row = || {
        let near = window.iter().enumerate().take(bottom + 2).skip(top.saturating_sub(1));
        let mut left_out = near.filter(|(index, (line, kind))| {
            *kind == Kind::Hollow && !line.text.is_empty() && !choice.rows.contains(index)
        });
        let is_suspect = choice.merit.0 < 9 || !givens(&block).clashes().is_empty();
        is_suspect && choice.spacing.is_none_or(|it| it.1 == 0) && left_out.any(|(_, (line, _))| block.fits(*line))
    };
    if disagree || choice.merit.1 < 9 || (choice.spacing.is_none() && skips_a_row()) || drops_a_row() {
        let doubt = "Empty lines leave it open which are the board's rows. Check its empty rows.";
        block.boards[0].assumptions.push(doubt.into());
    }
    Some(block)
}

fn block<'a>(window: &Window<'a>, choice: &Choice) -> Option<Block<'a>> {
    let rows = choice.rows.map(|row| window[row].0.core());
    let (layout, boards) = rows::read(&rows)?;
    let block = Block { boards, last: window[choice.rows[8]].0, rows, layout, spacing: choice.spacing };
    let mut below = window[choice.rows[8] + 1..].iter().filter(|(_, kind)| *kind == Kind::Solid).map(|(line, _)| *line);
    let next_row = below.next().filter(|line| !is_ruler(line.text) && block.fits(*line));
    let is_apart = match (choice.spacing, next_row) {
        // Uneven gaps could as well lie between a short board and whatever follows it.
        (None, _) => next_row.is_none() && !is_ruler(rows[8]),
        (Some(Spacing(_, bands @ 1..)), Some(next)) => {
            next.number > block.last.number + 1 + bands || below.count() >= MOST_LEFT_OVER || choice.merit.0 < 9
        }
        _ => true,
    };
    is_apart.then_some(block)
}

impl<'a> Block<'a> {
    /// Whether the line would do as one of the rows.
    pub(super) fn fits(&self, line: Line) -> bool {
        let mut rows: Rows = self.rows;
        rows[8] = line.core();
        self.layout.read(&rows).is_some()
    }

    pub(super) fn is_sure(&self) -> bool {
        self.boards[0].assumptions.is_empty()
    }

    pub(super) fn has_ruler(&self) -> bool {
        self.rows.iter().any(|row| is_ruler(row))
    }

    /// Where rows go on without a break, all of them must come out as whole boards: if one is missing or left over,
    /// nothing says where. Gives the last line of the stack either way.
    pub(super) fn stack(&self) -> Result<Line<'a>, Line<'a>> {
        let Some(spacing) = self.spacing else { return Ok(self.last) };
        let offsets = spacing.offsets();
        let following = |last: Line<'a>| {
            let mut lines = last.onwards().skip(1);
            let is_gap = lines.by_ref().take(spacing.0).all(|line| line.kind() != Kind::Solid);
            lines.next().filter(|line| is_gap && line.kind() == Kind::Solid && !is_ruler(line.text))
        };
        let mut last = self.last;
        while let Some(first) = following(last).filter(|&line| self.fits(line)) {
            let belongs = |(index, line): &(usize, Line)| match line.kind() {
                Kind::Solid => offsets.contains(index),
                Kind::Hollow => !offsets.contains(index) || self.fits(*line),
                Kind::Comment | Kind::Prose => false,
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

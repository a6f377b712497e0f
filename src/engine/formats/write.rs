//! Boards to text. The page links this file and none of the readers, so it uses nothing of theirs.

use super::{killer_writers, own_link::write_link, puzzle_text};
use crate::engine::board::{Candidates, Cell, Digit, Grid, Position, Puzzle, Rules};
use crate::language::{Text, text};

/// A way to write a position down. [`Form::describe`] says what each keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// Rows of integers. With entries it is a save: they are negative, and empty cells are `-0`.
    Numbers,
    /// 81 characters. With entries or strikes it is a HoDoKu line, which puts `+` before entries and lists the strikes.
    /// For other rules it is the puzzle's own text, or with any progress the end of its link.
    Line,
    /// A framed grid. With entries it is Simple Sudoku's pair of grids: the givens, then the state.
    Bordered,
    /// SadMan's sections, which hold the notes too.
    Sdk,
    /// The grid of candidates that forums expect. It does not tell givens from entries.
    Candidates,
    /// A Killer's cages, as JSudoku and most Killer programs write them.
    JSudoku,
    /// A Killer's givens and cages, as the game id of Simon Tatham's Solo.
    Solo,
}

impl Form {
    pub(crate) const ALL: [Self; 7] =
        [Self::Numbers, Self::Line, Self::Bordered, Self::Candidates, Self::Sdk, Self::JSudoku, Self::Solo];

    /// Whether it can say what this puzzle is.
    pub(crate) fn holds(self, puzzle: &Puzzle) -> bool {
        match self {
            Self::Numbers | Self::Line | Self::Candidates => true,
            Self::Bordered | Self::Sdk => puzzle.rules.is_classic(),
            Self::JSudoku | Self::Solo => self.killer_code(puzzle).is_some(),
        }
    }

    fn killer_code(self, puzzle: &Puzzle) -> Option<String> {
        match self {
            Self::JSudoku => killer_writers::j_sudoku(puzzle),
            Self::Solo => killer_writers::solo(puzzle),
            _ => None,
        }
    }

    pub(crate) fn name(self) -> Text {
        match self {
            Self::Numbers => text!(FormNumbers),
            Self::Line => text!(FormLine),
            Self::Bordered => text!(FormBordered),
            Self::Candidates => text!(FormCandidates),
            Self::Sdk => text!(FormSdk),
            Self::JSudoku => Text::verbatim("JSudoku"),
            Self::Solo => Text::verbatim("Solo"),
        }
    }

    /// What [`write`] makes of this very position.
    pub(crate) fn describe(self, position: &Position) -> Text {
        let (played, struck) = (position.entries != Grid::EMPTY, position.struck != Candidates::NONE);
        // The line of a variant keeps all that an .sdk file does.
        let form = if self == Self::Line && !position.rules.is_classic() { Self::Sdk } else { self };
        match (form, played, position.notes != Candidates::NONE) {
            (Self::Numbers, false, false) => text!(FormKeepsGivensWithZeros),
            (Self::Numbers | Self::Bordered, false, true) => text!(FormKeepsGivensAlone),
            (Self::Numbers, true, _) => text!(FormKeepsNegativeDigits),
            (Self::Line, ..) if struck => text!(FormKeepsHodokuRemovals),
            (Self::Line, false, false) => text!(FormKeepsLine),
            (Self::Line, false, true) => text!(FormKeepsLineWithoutNotes),
            (Self::Line, true, _) => text!(FormKeepsHodokuDigits),
            (Self::Bordered, false, false) => text!(FormKeepsGivensForEmail),
            (Self::Bordered, true, _) => text!(FormKeepsTwoGrids),
            (Self::JSudoku | Self::Solo, ..) => text!(FormKeepsKiller),
            (Self::Candidates, ..) => text!(FormKeepsCandidates),
            (Self::Sdk, false, false) => text!(FormKeepsGivens),
            (Self::Sdk, true, false) => text!(FormKeepsDigits),
            (Self::Sdk, false, true) => text!(FormKeepsNotes),
            (Self::Sdk, true, true) => text!(FormKeepsDigitsAndNotes),
        }
    }
}

/// The position as text. [`Form::describe`] says how much of it [`read_any`](super::read_any) gets back.
///
/// In place of a form that does not [hold](Form::holds) the puzzle, it writes [`Form::Line`].
pub(crate) fn write(form: Form, position: &Position) -> String {
    if let Some(code) = form.killer_code(&position.puzzle()) {
        return code + "\n";
    }
    let rules = &position.rules;
    let mut text = match form {
        _ if rules.is_classic() => String::new(),
        Form::Numbers | Form::Candidates => puzzle_text::rules_line(rules),
        _ if *position == position.puzzle().into() => return puzzle_text::write(&position.puzzle()) + "\n",
        _ => return format!("#{}\n", write_link(position)),
    };
    let played = position.entries != Grid::EMPTY;
    match form {
        Form::Numbers => numbers(&mut text, position, played),
        Form::Line | Form::JSudoku | Form::Solo => {
            line(&mut text, position, played || position.struck != Candidates::NONE)
        }
        Form::Bordered if played => {
            framed(&mut text, &position.givens, &SIMPLE_SUDOKU);
            // Without a caption, a finished state would be taken for the puzzle's printed solution.
            text.push_str(if rules.is_solved(&position.grid()) { "\nProgress\n" } else { "\n\n" });
            framed(&mut text, &position.grid(), &SIMPLE_SUDOKU);
        }
        Form::Bordered => framed(&mut text, &position.givens, &SPACED),
        Form::Candidates => candidate_grid(&mut text, position),
        Form::Sdk => sdk(&mut text, position, played),
    }
    text
}

fn symbol(grid: &Grid, cell: Cell) -> char {
    grid.get(cell).map_or('.', Digit::to_char)
}

/// A line for each row, with `between` between the cells of each.
fn rows(text: &mut String, rules: &Rules, between: &str, write_cell: &dyn Fn(&mut String, Cell)) {
    for cell in rules.cells() {
        write_cell(text, cell);
        text.push_str(if cell.column() + 1 == rules.size() { "\n" } else { between });
    }
}

fn numbers(text: &mut String, position: &Position, played: bool) {
    let grid = position.grid();
    // A full board whose entries are wrong 1s would look like a puzzle with -1 for empty. To a program, -01 is -1.
    let only_ones = position
        .rules
        .cells()
        .iter()
        .all(|cell| position.givens.get(cell).is_some() || grid.numbers()[cell.index()] == 1);
    let sign = if only_ones && !position.rules.is_solved(&grid) { "-0" } else { "-" };
    rows(text, &position.rules, " ", &|text, cell| {
        if played && position.givens.get(cell).is_none() {
            text.push_str(sign);
        }
        text.push(grid.get(cell).map_or('0', Digit::to_char));
    });
}

fn line(text: &mut String, position: &Position, played: bool) {
    let grid = position.grid();
    text.push_str(if played { ":0000:x:" } else { "" });
    for cell in Cell::all() {
        if position.entries.get(cell).is_some() {
            text.push('+');
        }
        text.push(symbol(&grid, cell));
    }
    if played {
        let struck = position.struck.iter().map(|it| format!("{}{}{}", it.digit, it.row(), it.column()));
        *text += &format!(":{}::", struck.collect::<Vec<_>>().join(" "));
    }
    text.push('\n');
}

fn candidate_grid(text: &mut String, position: &Position) {
    let (grid, candidates) = (position.grid(), position.candidates());
    let token = |cell: Cell| match candidates[cell].is_empty() {
        true => symbol(&grid, cell).to_string(),
        false => candidates[cell].iter().map(Digit::to_char).collect(),
    };
    let (rules, size) = (&position.rules, position.rules.size());
    // A jigsaw has only the outer frame.
    let first_box = rules.regions()[0].cells().iter().filter(|cell| cell.row() == 0).count();
    let (box_width, box_height) = if rules.has_boxes() { (first_box, size / first_box) } else { (size, size) };
    let width = |column| (0..size).map(|row| token(Cell::meeting(row, column)).len()).max().unwrap_or(1);
    let widths: Vec<usize> = (0..size).map(width).collect();
    let rule = |end: char, joint: &str| {
        let dashes = |stack: &[usize]| "-".repeat(stack.iter().sum::<usize>() + 2 * box_width);
        format!("{end}{}{end}\n", widths.chunks(box_width).map(dashes).collect::<Vec<_>>().join(joint))
    };
    for cell in rules.cells() {
        match (cell.row(), cell.column()) {
            (0, 0) => *text += &rule('.', "."),
            (row, 0) if row % box_height == 0 => *text += &rule(':', "+"),
            _ => {}
        }
        let (before, width) = (if cell.column() % box_width == 0 { "| " } else { " " }, widths[cell.column()]);
        *text += &format!("{before}{:width$} {}", token(cell), if cell.column() + 1 == size { "|\n" } else { "" });
    }
    *text += &rule('\'', "'");
}

struct Border {
    edge: &'static str,
    rule: &'static str,
    /// With `?` for each cell.
    row: &'static str,
}

const SPACED: Border = Border {
    edge: "+-------+-------+-------+\n",
    rule: "+-------+-------+-------+\n",
    row: "| ? ? ? | ? ? ? | ? ? ? |\n",
};
const SIMPLE_SUDOKU: Border = Border { edge: " *-----------*\n", rule: " |---+---+---|\n", row: " |???|???|???|\n" };

fn framed(text: &mut String, grid: &Grid, border: &Border) {
    let mut symbols = Cell::all().map(|cell| symbol(grid, cell));
    for row in 0..9 {
        text.push_str(match row {
            0 => border.edge,
            3 | 6 => border.rule,
            _ => "",
        });
        for mark in border.row.bytes() {
            text.push(if mark == b'?' { symbols.next().unwrap_or('.') } else { mark.into() });
        }
    }
    text.push_str(border.edge);
}

fn sdk(text: &mut String, position: &Position, played: bool) {
    let mut section = |name, grid: Grid| {
        text.push_str(name);
        rows(text, &position.rules, "", &|text, cell| text.push(symbol(&grid, cell)));
    };
    section("[Puzzle]\n", position.givens);
    if played {
        section("[State]\n", position.grid());
    }
    if Cell::all().any(|cell| !position.notes[cell].is_empty()) {
        text.push_str("[PencilMarks]\n");
        rows(text, &position.rules, ",", &|text, cell| {
            position.notes[cell].iter().for_each(|digit| text.push(digit.to_char()))
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::board::DigitSet;
    use crate::engine::formats::read;
    use crate::engine::generate::{Level, generate};

    /// One puzzle: bare, with an entry, with a note, with a strike, and with all three.
    fn positions() -> Vec<Position> {
        let bare = Position::from(generate(Level::Master, 2).unwrap());
        let mut wide = bare.candidates().iter().filter(|it| bare.candidates()[it.cell].len() > 3).collect::<Vec<_>>();
        wide.dedup_by_key(|it| it.cell);
        let with = |entry: bool, note: bool, strike: bool| {
            let mut position = bare.clone();
            position.entries.set(wide[0].cell, entry.then_some(wide[0].digit));
            position.notes[wide[1].cell] = note.then_some(wide[1].digit).into_iter().collect();
            if let Some(last) = wide.last().filter(|_| strike) {
                position.struck[last.cell] = DigitSet::of(last.digit);
                position.notes[last.cell] = position.candidates()[last.cell];
            }
            position
        };
        let changed = [(true, false, false), (false, true, false), (false, false, true), (true, true, true)];
        changed.into_iter().map(|(entry, note, strike)| with(entry, note, strike)).chain([bare.clone()]).collect()
    }

    #[test]
    fn each_description_is_true_of_what_reads_back() {
        for (form, position) in Form::ALL
            .into_iter()
            .filter(|form| form.holds(&Grid::EMPTY.into()))
            .flat_map(|form| positions().into_iter().map(move |it| (form, it)))
        {
            let (text, said) = (write(form, &position), form.describe(&position).english());
            let back = read(text.as_bytes()).unwrap().boards()[0].position();
            let context = format!("{}: {said}\n{text}", form.name().english());
            assert_eq!(said.contains("81 characters"), text.trim().len() == 81, "{context}");
            if form == Form::Candidates {
                let left = position.candidates();
                assert!(position.grid().is_within(&back.givens), "{context}");
                let is_open = |cell, digit| left[cell].len() > 1 && left[cell].contains(digit);
                assert!(back.candidates().iter().all(|it| is_open(it.cell, it.digit)), "{context}");
                assert!(text.lines().all(|line| line.len() == text.find('\n').unwrap()), "{context}");
                continue;
            }
            assert_eq!((back.givens, back.entries), (position.givens, position.entries), "{context}");
            let keeps_entries = back.entries != Grid::EMPTY && !said.contains("any digits");
            let keeps_notes = back.notes == position.notes && back.notes != Candidates::NONE && form == Form::Sdk;
            let keeps_strikes = back.struck == position.struck && back.struck != Candidates::NONE;
            let claims = ["your digits", "your notes", "ruled out"].map(|words| said.to_lowercase().contains(words));
            assert_eq!(claims, [keeps_entries, keeps_notes, keeps_strikes], "{context}");
            assert!(back.notes == position.notes || said.contains("; no "), "{context}");
        }
    }
}

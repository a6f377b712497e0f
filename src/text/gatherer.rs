//! Gathers boards and faults, and tells a new board from the solution or the progress of an earlier one.

use super::fault::{Fault, Parsed, shortened};
use super::lines::{self, Line};
use super::marks::{self, RawBoard};
use super::{Board, ReadError, Reading};
use crate::board::{Candidates, CellSet, DigitSet, Grid, Position};

/// How many assumptions, and how many faults, are spelt out.
const MOST_REMARKS: usize = 20;

/// How much of the text beside a board is looked at for its title.
const LONGEST_TITLE: usize = 300;

pub(super) struct Gatherer<'a, 'p> {
    boards: Vec<Board>,
    assumptions: Vec<Assumption>,
    faults: Vec<Fault>,
    fault_count: usize,
    /// The text that stands before the next board.
    title: &'a str,
    /// The file's form says that a next grid which extends the last puzzle is its progress.
    expects_progress: bool,
    /// The last thing met was a fault, so moves and notes have no board to go to.
    after_fault: bool,
    /// The last board is a full grid that was given as a solution, or on this line, and may precede its puzzle.
    early_solution: Option<usize>,
    /// The first puzzle whose solution has not come, for files that print them all at the end.
    unanswered: usize,
    meter: Meter<'p>,
}

struct Assumption {
    sentence: String,
    first_line: usize,
    recurs: bool,
}

/// Reports how far the reading has come.
pub(super) struct Meter<'p> {
    pub(super) report: &'p mut dyn FnMut(u8),
    pub(super) bytes: usize,
    pub(super) percent: u8,
}

impl Meter<'_> {
    fn reach(&mut self, bytes_left: usize) {
        let done = 100 * self.bytes.saturating_sub(bytes_left) as u64;
        if done >= (u64::from(self.percent) + 1) * self.bytes as u64 {
            self.percent = (done / self.bytes as u64) as u8;
            (self.report)(self.percent);
        }
    }
}

impl<'a, 'p> Gatherer<'a, 'p> {
    pub(super) fn new(meter: Meter<'p>) -> Self {
        Self {
            boards: Vec::new(),
            assumptions: Vec::new(),
            faults: Vec::new(),
            fault_count: 0,
            title: "",
            expects_progress: false,
            after_fault: false,
            early_solution: None,
            unanswered: 0,
            meter,
        }
    }

    pub(super) fn reach(&mut self, bytes_left: usize) {
        self.meter.reach(bytes_left);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.boards.is_empty() && self.fault_count == 0
    }

    pub(super) fn entitle(&mut self, title: &'a str) {
        self.title = title.char_indices().nth(LONGEST_TITLE).map_or(title, |(end, _)| &title[..end]);
    }

    /// Takes the title from the board's own line, if that has other text.
    pub(super) fn caption(&mut self, before: &'a str, after: Option<&'a str>) {
        let after = after.filter(|after| after.len() <= LONGEST_TITLE).unwrap_or("");
        let remark = after.trim_start_matches(|it: char| !lines::is_letter(it) && it != '"');
        if lines::has_word(before) {
            self.title = before.char_indices().nth_back(LONGEST_TITLE).map_or(before, |(start, _)| &before[start..]);
        } else if lines::has_word(remark) {
            self.title = remark;
        } else if !after.trim().is_empty() && self.title.contains([',', ';', '\t']) {
            // The headings of a table's columns.
            self.title = "";
        }
    }

    pub(super) fn expect_progress(&mut self) {
        self.expects_progress = true;
    }

    pub(super) fn assume(&mut self, line: Line, sentence: String) {
        if let Some(known) = self.assumptions.iter_mut().find(|known| known.sentence == sentence) {
            known.recurs = true;
        } else if self.assumptions.len() < MOST_REMARKS {
            self.assumptions.push(Assumption { sentence, first_line: line.number, recurs: false });
        }
    }

    pub(super) fn add(&mut self, line: Line, parsed: Parsed) {
        self.reach(line.tail.len());
        match parsed {
            Ok(boards) => boards.into_iter().for_each(|found| self.add_board(line, found)),
            Err(fault) => {
                self.faults.extend((self.fault_count < MOST_REMARKS).then_some(fault));
                self.fault_count += 1;
                self.after_fault = true;
            }
        }
        (self.title, self.expects_progress) = ("", false);
    }

    /// Takes the reason why the rest of the file goes unread, which is spelt out however many faults came before.
    pub(super) fn stop(&mut self, fault: Fault) {
        self.faults.push(fault);
        self.fault_count += 1;
    }

    /// Changes the position of the last board, if there is one to change.
    pub(super) fn amend(&mut self, change: impl FnOnce(&mut Position)) {
        if let Some(board) = self.boards.last_mut().filter(|_| !self.after_fault) {
            let mut position = board.position();
            change(&mut position);
            board.progress = progress(position);
        }
    }

    fn add_board(&mut self, line: Line, mut found: RawBoard) {
        if self.is_bookkeeping(&found.position.givens)
            || self.take_as_progress(&found)
            || self.is_solution(line, &found.position)
        {
            return;
        }
        let givens = found.position.givens;
        if self.early_solution.is_some_and(|until| line.number <= until) {
            self.boards.pop_if(|solution| givens != Grid::EMPTY && givens.is_within(&solution.givens));
        }
        let until = || if self.is_titled(&["solution", "solved", "answer"]) { usize::MAX } else { line.number };
        self.early_solution = givens.is_solved().then(until);
        if found.pencilled {
            found = found.assuming("The file does not mark its givens, so every single digit was taken as one.");
        }
        found.assumptions.into_iter().for_each(|assumption| self.assume(line, assumption));
        self.boards.push(Board { givens, title: title(self.title), progress: progress(found.position) });
        self.after_fault = false;
    }

    fn is_titled(&self, words: &[&str]) -> bool {
        let has = |word: &str| words.iter().any(|wanted| word.eq_ignore_ascii_case(wanted));
        self.title.rsplit(|it| !lines::is_letter(it)).filter(|word| !word.is_empty()).take(3).any(has)
    }

    /// Whether this is a table that a program keeps beside the last board: which cells are givens, or nothing yet.
    fn is_bookkeeping(&self, grid: &Grid) -> bool {
        let is_flags = grid.numbers().iter().all(|&number| number <= 1);
        self.boards
            .last()
            .filter(|_| is_flags && self.title.contains(['"', '=']))
            .is_some_and(|last| [last.givens.filled(), !last.givens.filled(), CellSet::EMPTY].contains(&grid.filled()))
    }

    /// Adds a grid of candidates, or one that is known to be the state of play, to the puzzle that it extends.
    fn take_as_progress(&mut self, found: &RawBoard) -> bool {
        let state = found.position.grid();
        let is_state =
            self.is_titled(&["state", "progress", "current"]) || (self.expects_progress && !state.is_solved());
        let Some(last) = self.boards.last().filter(|_| !self.after_fault && (is_state || found.pencilled)) else {
            return false;
        };
        // SadMan's section may leave the givens out.
        let state = if self.title.eq_ignore_ascii_case("[State]") { state.over(&last.givens) } else { state };
        let has_candidates = last.progress.as_ref().is_some_and(|it| it.notes != Candidates::NONE);
        if !last.givens.is_within(&state) || (found.pencilled && has_candidates) {
            return false;
        }
        self.amend(|position| {
            if found.pencilled {
                let filled = position.grid().filled();
                let listed = |cell| state.get(cell).map_or(found.position.notes[cell], DigitSet::of);
                position.notes =
                    Candidates::from_fn(|cell| if filled.contains(cell) { DigitSet::EMPTY } else { listed(cell) });
                marks::strike_unnoted(position);
            } else {
                let givens = position.givens;
                position.entries = Grid::from_fn(|cell| state.get(cell).filter(|_| givens.get(cell).is_none()));
            }
        });
        true
    }

    fn is_solution(&mut self, line: Line, position: &Position) -> bool {
        if !position.givens.is_solved() {
            return false;
        }
        let is_puzzle = |board: &Board| board.givens != Grid::EMPTY && board.givens.numbers().contains(&0);
        let completes = |board: &Board| is_puzzle(board) && board.givens.is_within(&position.givens);
        if self.after_fault && self.boards.last().is_none_or(is_puzzle) {
            // The solution of a puzzle that could not be read must not open in its place.
            self.after_fault = false;
            return true;
        }
        if self.boards.get(self.unanswered).is_some_and(completes) {
            self.unanswered += 1;
            return true;
        }
        let repeats = |board: &Board| self.early_solution == Some(line.number) && board.givens == position.givens;
        self.boards.last().is_some_and(|last| completes(last) || repeats(last))
    }

    /// The boards, or else the first fault, or else nothing.
    pub(super) fn finish(mut self) -> Result<Reading, Option<ReadError>> {
        self.reach(0);
        let more = |count: usize| match count {
            0 => None,
            1 => Some("One more board could not be read.".to_owned()),
            _ => Some(format!("{count} more boards could not be read.")),
        };
        if self.boards.is_empty() {
            let rest = more(self.fault_count.saturating_sub(1)).map_or(String::new(), |more| format!(" {more}"));
            return Err(self.faults.first().map(|fault| fault.refusal(&rest)));
        }
        let is_alone = self.boards.len() == 1;
        let placed = |Assumption { sentence, first_line, recurs }| match (is_alone, recurs) {
            (true, _) => sentence,
            (false, false) => format!("Line {first_line}: {sentence}"),
            (false, true) => format!("Line {first_line} and later: {sentence}"),
        };
        let faults = self.faults.iter().map(Fault::to_string).chain(more(self.fault_count - self.faults.len()));
        let remarks = self.assumptions.into_iter().map(placed).chain(faults).collect();
        self.boards.shrink_to_fit();
        Ok(Reading { boards: self.boards, remarks })
    }
}

fn progress(position: Position) -> Option<Box<Position>> {
    (position != position.givens.into()).then(|| Box::new(position))
}

/// The text as a title, unless it is code, a link, a hash, or says no more than "puzzle".
fn title(text: &str) -> Option<Box<str>> {
    let text = text.trim_matches(|it: char| !lines::is_letter(it) && !it.is_ascii_digit() && !matches!(it, '(' | ')'));
    let is_code = text.contains(['"', '=', '{', '[', '<', '\\']) || text.contains("://");
    let is_name = lines::words(text).any(|word| !text[word].bytes().all(|byte| byte.is_ascii_hexdigit()));
    let is_bare = ["puzzle", "board", "grid", "givens"].iter().any(|word| text.eq_ignore_ascii_case(word));
    (is_name && !is_code && !is_bare).then(|| shortened(text, 60).into())
}

//! Collects boards and errors, and tells a new board from the solution or the progress of an earlier one.

mod cage_lists;
mod outcome;
mod pairing;
mod titles;

use super::{Board, BoardError, Details, Parsed, Problem, RawBoard, TextLine, Unpacker, Variant, lines, notes, values};
use crate::engine::board::{Candidates, DigitSet, Grid, House, Position, Puzzle, Rules};
use crate::language::{Text, text};
use cage_lists::HeldCages;
use pairing::Waiting;

/// Reading stops after this many bad boards, plus one for every eight good ones.
pub(super) const MAX_ERRORS: usize = 10_000;

/// How many assumptions, and how many errors, are listed.
const MAX_REMARKS: usize = 20;

/// How much of the text beside a board is looked at for its title.
const MAX_TITLE: usize = 300;

#[derive(Default)]
pub(super) struct Collector<'p> {
    boards: Vec<Board>,
    assumptions: Vec<Assumption>,
    errors: Vec<BoardError>,
    error_count: usize,
    /// The text that stands before the next board.
    title: String,
    previous: Previous,
    waiting: Option<Waiting>,
    held_cages: Option<HeldCages>,
    /// Whether the last board came with a map, so that the next map is another's.
    last_has_map: bool,
    /// The first puzzle whose solution has not been seen, for files that print them all at the end.
    first_unsolved: usize,
    /// Lines with only a link that has no board. They are errors only where another link had one.
    bare_links: Vec<BoardError>,
    has_links: bool,
    /// Why the file has no board, should it have neither one nor an error.
    likely_cause: Option<BoardError>,
    pub(super) unpacker: Unpacker,
    /// Hears of each percent of the text's bytes that is done.
    report: Option<&'p mut dyn FnMut(u8)>,
    bytes: usize,
    percent: u8,
}

/// What was met last, which the next grid may belong to.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Previous {
    /// A board, or nothing yet.
    #[default]
    Board,
    /// A full grid, which is a solution if its puzzle comes by this line.
    FullGrid { until: usize },
    /// A variant's regions or cages, whose puzzle is still to come.
    Rules,
    /// A board that failed. Its solution, moves and notes must not go to another.
    Failed,
    /// As `Failed`, for a variant whose regions or cages may follow.
    Variant,
    /// A limit, after which nothing more is read.
    Stop,
}

struct Assumption {
    sentence: Text,
    first_line: usize,
    recurs: bool,
}

impl<'p> Collector<'p> {
    pub(super) fn new(bytes: usize, report: &'p mut dyn FnMut(u8)) -> Self {
        Self { report: Some(report), bytes, ..Self::default() }
    }

    pub(super) fn report_progress(&mut self, bytes_left: usize) {
        let done = 100 * self.bytes.saturating_sub(bytes_left) as u64;
        if self.bytes > 0 && done >= (u64::from(self.percent) + 1) * self.bytes as u64 {
            self.percent = (done / self.bytes as u64) as u8;
            self.report.iter_mut().for_each(|report| report(self.percent));
        }
    }

    /// How many boards have been met, good or bad.
    pub(super) fn count(&self) -> usize {
        self.boards.len() + self.error_count + usize::from(self.waiting.is_some() || self.held_cages.is_some())
    }

    pub(super) fn has_stopped(&self) -> bool {
        self.previous == Previous::Stop
    }

    pub(super) fn set_title(&mut self, title: &str) {
        title.char_indices().nth(MAX_TITLE).map_or(title, |(end, _)| &title[..end]).clone_into(&mut self.title);
    }

    /// Takes the title from the board's own line, if that has other text.
    pub(super) fn title_from_line(&mut self, before: &str, after: Option<&str>) {
        let after = after.filter(|after| after.len() <= MAX_TITLE).unwrap_or("");
        let remark = after.trim_start_matches(|it: char| !lines::is_letter(it) && it != '"');
        if lines::has_word(before) {
            self.set_title(before.char_indices().nth_back(MAX_TITLE - 1).map_or(before, |(start, _)| &before[start..]));
        } else if lines::has_word(remark) {
            self.set_title(remark);
        } else if !after.trim().is_empty() && self.title.contains([',', ';', '\t']) {
            // The headings of a table's columns.
            self.title.clear();
        }
    }

    pub(super) fn assume(&mut self, line: TextLine, sentence: Text) {
        if let Some(known) = self.assumptions.iter_mut().find(|known| known.sentence == sentence) {
            known.recurs = true;
        } else if self.assumptions.len() < MAX_REMARKS {
            self.assumptions.push(Assumption { sentence, first_line: line.number, recurs: false });
        }
    }

    pub(super) fn add(&mut self, line: TextLine, parsed: Parsed) {
        if self.has_stopped() {
            return;
        }
        self.report_progress(line.tail.len());
        match parsed {
            Ok(boards) => boards.into_iter().for_each(|found| self.add_grid(line, found)),
            // Cages are written in more ways than any parser knows, and a Killer has few givens or none.
            Err(_) if self.lacks_givens() => self.add_rules(line, Variant::Unnamed.into(), |_| true),
            Err(error) => {
                self.stop_waiting();
                // Cages that wait were this grid's.
                self.held_cages = None;
                self.add_error(line, error);
            }
        }
        self.title.clear();
    }

    /// Keeps a likely reason why no board will be found.
    pub(super) fn set_likely_cause(&mut self, reason: BoardError) {
        self.likely_cause.take_if(|cause| cause.problem == Problem::BareLink);
        self.likely_cause.get_or_insert(reason);
    }

    pub(super) fn add_link(&mut self, line: TextLine, board: Result<RawBoard, Problem>) {
        self.has_links = true;
        self.add(line, board.map(|board| vec![board]).map_err(|problem| BoardError::new(line, problem)));
    }

    pub(super) fn note_bare_link(&mut self, line: TextLine, is_whole_line: bool) {
        let error = || BoardError::new(line, Problem::BareLink);
        self.likely_cause.get_or_insert_with(error);
        self.bare_links.extend((is_whole_line && self.bare_links.len() < MAX_REMARKS).then(error));
    }

    /// Refuses the puzzle that a variant's regions or cages belong to: the one before them, or else the next.
    pub(super) fn add_rules(&mut self, line: TextLine, problem: Problem, suit: impl FnOnce(&Puzzle) -> bool) {
        if self.previous == Previous::Variant {
            return self.set_previous(Previous::Failed);
        }
        // A puzzle that they do not suit has a typo, or is not theirs. Then neither is safe to open.
        let has_puzzle = self.drop_waiting().unwrap_or_else(|| {
            let before = self.boards.pop_if(|_| matches!(self.previous, Previous::Board | Previous::FullGrid { .. }));
            before.is_some_and(|board| suit(&board.puzzle()))
        });
        self.add_error(line, BoardError::new(line, problem));
        self.set_previous(if has_puzzle { Previous::Failed } else { Previous::Rules });
    }

    fn set_previous(&mut self, previous: Previous) {
        self.previous = if self.has_stopped() { Previous::Stop } else { previous };
    }

    fn add_error(&mut self, line: TextLine, error: BoardError) {
        if self.has_stopped() {
            return;
        }
        self.errors.extend((self.error_count < MAX_REMARKS).then_some(error));
        self.error_count += 1;
        self.previous = Previous::Failed;
        if self.error_count >= MAX_ERRORS + self.boards.len() / 8 {
            self.stop(BoardError::new(line, text!(ReadStoppedAfterBoards { count: self.error_count })));
        }
    }

    /// Ends the reading. This error is listed even if the list of errors is full.
    pub(super) fn stop(&mut self, error: BoardError) {
        self.errors.push(error);
        self.error_count += 1;
        self.previous = Previous::Stop;
    }

    /// The last board, unless something has failed or is waiting since.
    fn last(&self) -> Option<&Board> {
        let is_latest = self.waiting.is_none() && matches!(self.previous, Previous::Board | Previous::FullGrid { .. });
        self.boards.last().filter(|_| is_latest)
    }

    pub(super) fn last_givens(&self) -> Option<Grid> {
        self.last().map(|board| board.givens)
    }

    pub(super) fn last_size(&self) -> Option<usize> {
        self.last().map(|board| board.rules().size())
    }

    fn lacks_givens(&self) -> bool {
        self.last().is_some_and(|board| board.givens.filled().len() < values::fewest_givens(board.rules()))
    }

    /// Changes the position of the last board, if there is one to change.
    pub(super) fn update_last(&mut self, change: impl FnOnce(&mut Position)) {
        if let Some((mut position, board)) = self.last().map(Board::position).zip(self.boards.last_mut()) {
            change(&mut position);
            notes::settle(&mut position);
            board.details = Details::of(position);
        }
    }

    fn add_board(&mut self, line: TextLine, found: RawBoard) {
        let Some(found) = self.with_held_cages(found) else { return };
        let givens = found.position.givens;
        if self.previous == Previous::Rules {
            return self.set_previous(Previous::Failed);
        }
        // A program may keep a table of 0s and 1s beside its board, to say which cells are givens.
        if self.has_stopped()
            || (found.is_flags() && !self.boards.is_empty())
            || self.take_as_progress(&found)
            || self.is_solution(line, &found.position)
        {
            return;
        }
        if self.is_solution_field() && is_full(&found.position.rules, &givens) {
            return self.set_likely_cause(BoardError::new(line, Problem::OnlySolution));
        }
        let pencil_marks = found.lists_candidates.then(|| Variant::of_candidates(&found.position)).flatten();
        let mut found = match pencil_marks.map_or_else(|| titles::with_named_rules(&self.title, found), Err) {
            Ok(found) if found.awaits_map.is_some() => {
                self.waiting = Some(Waiting::Givens(self.hold(line, found)));
                return;
            }
            Ok(found) => found,
            Err(variant) => {
                self.add_error(line, BoardError::new(line, variant));
                return self.set_previous(Previous::Variant);
            }
        };
        if matches!(self.previous, Previous::FullGrid { until } if line.number <= until) {
            self.boards.pop_if(|solution| givens != Grid::EMPTY && givens.is_within(&solution.givens));
        }
        let until = || if self.is_titled(&["solution", "solved", "answer"]) { usize::MAX } else { line.number };
        self.previous = if found.position.rules.is_solved(&givens) {
            Previous::FullGrid { until: until() }
        } else {
            Previous::Board
        };
        if found.lists_candidates {
            found = found.assuming(text!(ReadSingleDigitsGiven));
        }
        found.assumptions.into_iter().for_each(|assumption| self.assume(line, assumption));
        let (title, details) = (titles::title(&self.title), Details::of(found.position));
        self.boards.push(Board { givens, title, line: line.number as u32, details });
        self.last_has_map = false;
    }

    /// Whether the title is a key of YAML or code that holds the solution. A solver's heading has a capital.
    fn is_solution_field(&self) -> bool {
        let key = self.title.trim_end_matches([' ', '[', '"', '\'', ':', '=', '|']);
        self.title[key.len()..].contains([':', '=']) && (key.ends_with("solution") || key.ends_with("answer"))
    }

    fn is_titled(&self, words: &[&str]) -> bool {
        let has = |word: &str| words.iter().any(|wanted| word.eq_ignore_ascii_case(wanted));
        self.title.rsplit(|it| !lines::is_letter(it)).filter(|word| !word.is_empty()).take(3).any(has)
    }

    /// Adds a grid of candidates, or one that is known to be the state of play, to the puzzle that it extends.
    fn take_as_progress(&mut self, found: &RawBoard) -> bool {
        let state = found.position.grid();
        let is_state = self.is_titled(&["state", "progress", "current"]);
        let Some(last) = self.last().filter(|_| is_state || found.lists_candidates) else { return false };
        let has_candidates = last.progress().is_some_and(|it| it.notes != Candidates::NONE);
        let is_same_size = last.rules().size() == found.position.rules.size();
        if !is_same_size || !last.givens.is_within(&state) || (found.lists_candidates && has_candidates) {
            return false;
        }
        self.update_last(|position| {
            if found.lists_candidates {
                position.notes =
                    Candidates::from_fn(|cell| state.get(cell).map_or(found.position.notes[cell], DigitSet::of));
            } else {
                values::play(position, &state);
            }
        });
        true
    }

    fn is_solution(&mut self, line: TextLine, full: &Position) -> bool {
        if !is_full(&full.rules, &full.givens) {
            return false;
        }
        let completes = |board: &Board| completes(full, &board.puzzle());
        let follows_failure = matches!(self.previous, Previous::Failed | Previous::Variant);
        if follows_failure
            && full.rules.is_solved(&full.givens)
            && self.boards.last().is_none_or(|it| is_open(&it.puzzle()))
        {
            // The solution of a puzzle that could not be read must not open in its place.
            self.previous = Previous::Board;
            return true;
        }
        if self.boards.get(self.first_unsolved).is_some_and(completes) {
            self.first_unsolved += 1;
            return true;
        }
        let repeats =
            |board: &Board| self.previous == (Previous::FullGrid { until: line.number }) && board.givens == full.givens;
        self.boards.last().is_some_and(|last| completes(last) || repeats(last))
    }
}

/// Whether the position is a full grid that extends the puzzle. Its regions may not be known yet, so only its rows and
/// columns are judged.
fn completes(full: &Position, puzzle: &Puzzle) -> bool {
    let (rules, grid) = (&puzzle.rules, &full.givens);
    let has_every_digit =
        |line: &House| line.cells().iter().filter_map(|it| grid.get(it)).collect::<DigitSet>() == rules.digits();
    rules.size() == full.rules.size()
        && is_open(puzzle)
        && puzzle.givens.is_within(grid)
        && rules.rows().iter().chain(rules.columns()).all(has_every_digit)
        && rules.cages().iter().all(|cage| grid.total(cage.cells) == cage.sum)
}

/// It has clues, and is not full.
fn is_open(puzzle: &Puzzle) -> bool {
    (puzzle.givens != Grid::EMPTY || puzzle.rules.has_cages()) && !is_full(&puzzle.rules, &puzzle.givens)
}

fn is_full(rules: &Rules, grid: &Grid) -> bool {
    grid.numbers().iter().filter(|&&number| number != 0).count() == rules.cells().len()
}

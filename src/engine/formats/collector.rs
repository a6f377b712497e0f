//! Collects boards and errors, and tells a new board from the solution or the progress of an earlier one.

use super::problem::{line_number, shortened};
use super::{Board, BoardError, Parsed, Problem, RawBoard, ReadError, Reading, TextLine, Unpacker, Variant};
use super::{has_one_solution, lines, notes, regions::RegionMap, values};
use crate::engine::board::{Candidates, DigitSet, FEWEST_GIVENS, Grid, Position};
use crate::language::{Text, text};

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
        self.boards.len() + self.error_count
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
            Ok(boards) => boards.into_iter().for_each(|found| self.add_board(line, found)),
            // Cages are written in more ways than any parser knows, and a Killer has few givens or none.
            Err(_) if self.lacks_givens() => self.add_rules(line, Variant::Unnamed, |_| true),
            Err(error) => self.add_error(line, error),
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
    pub(super) fn add_rules(&mut self, line: TextLine, variant: Variant, suit: impl FnOnce(&Grid) -> bool) {
        if self.previous == Previous::Variant {
            return self.set_previous(Previous::Failed);
        }
        // A puzzle that they do not suit has a typo, or is not theirs. Then neither is safe to open.
        let before = self.boards.pop_if(|_| matches!(self.previous, Previous::Board | Previous::FullGrid { .. }));
        let has_puzzle = before.is_some_and(|board| suit(&board.givens));
        self.add_error(line, BoardError::new(line, variant));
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

    /// The last board, unless something has failed since.
    fn last(&self) -> Option<&Board> {
        self.boards.last().filter(|_| matches!(self.previous, Previous::Board | Previous::FullGrid { .. }))
    }

    pub(super) fn last_givens(&self) -> Option<Grid> {
        self.last().map(|board| board.givens)
    }

    fn lacks_givens(&self) -> bool {
        self.last().is_some_and(|board| board.givens.filled().len() < FEWEST_GIVENS)
    }

    /// Changes the position of the last board, if there is one to change.
    pub(super) fn update_last(&mut self, change: impl FnOnce(&mut Position)) {
        if let Some((mut position, board)) = self.last().map(Board::position).zip(self.boards.last_mut()) {
            change(&mut position);
            notes::settle(&mut position);
            board.progress = progress(position);
        }
    }

    fn add_board(&mut self, line: TextLine, mut found: RawBoard) {
        let givens = found.position.givens;
        match RegionMap::drawn_as(givens.numbers()) {
            Some(map) if map.is_usual() => return,
            Some(map) => return self.add_rules(line, Variant::Jigsaw, |givens| map.suits(givens)),
            None => {}
        }
        if self.previous == Previous::Rules {
            return self.set_previous(Previous::Failed);
        }
        // A program may keep a table of 0s and 1s beside its board, to say which cells are givens.
        if self.has_stopped()
            || (found.is_flags() && !self.boards.is_empty())
            || self.take_as_progress(&found)
            || self.is_solution(line, &givens)
        {
            return;
        }
        if self.is_solution_field() && !givens.numbers().contains(&0) {
            return self.set_likely_cause(BoardError::new(line, Problem::OnlySolution));
        }
        // "Killer" is also the name of a level, so a title counts only where the givens are not enough.
        let titled = Variant::in_rules(&self.title).filter(|_| !has_one_solution(&givens));
        let pencil_marks = Variant::of_candidates(&found.position).filter(|_| found.lists_candidates);
        if let Some(variant) = pencil_marks.or(titled.filter(|_| givens.filled().len() < FEWEST_GIVENS)) {
            self.add_error(line, BoardError::new(line, variant));
            return self.set_previous(Previous::Variant);
        }
        found = found.assuming_all(titled.map(|it| text!(ReadVariantInTitle { variant: it.name() })));
        if matches!(self.previous, Previous::FullGrid { until } if line.number <= until) {
            self.boards.pop_if(|solution| givens != Grid::EMPTY && givens.is_within(&solution.givens));
        }
        let until = || if self.is_titled(&["solution", "solved", "answer"]) { usize::MAX } else { line.number };
        self.previous = if givens.is_solved() { Previous::FullGrid { until: until() } } else { Previous::Board };
        if found.lists_candidates {
            found = found.assuming(text!(ReadSingleDigitsGiven));
        }
        found.assumptions.into_iter().for_each(|assumption| self.assume(line, assumption));
        self.boards.push(Board { givens, title: title(&self.title), progress: progress(found.position) });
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
        let has_candidates = last.progress.as_ref().is_some_and(|it| it.notes != Candidates::NONE);
        if !last.givens.is_within(&state) || (found.lists_candidates && has_candidates) {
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

    fn is_solution(&mut self, line: TextLine, grid: &Grid) -> bool {
        if !grid.is_solved() {
            return false;
        }
        let is_puzzle = |board: &Board| board.givens != Grid::EMPTY && board.givens.numbers().contains(&0);
        let completes = |board: &Board| is_puzzle(board) && board.givens.is_within(grid);
        if matches!(self.previous, Previous::Failed | Previous::Variant) && self.boards.last().is_none_or(is_puzzle) {
            // The solution of a puzzle that could not be read must not open in its place.
            self.previous = Previous::Board;
            return true;
        }
        if self.boards.get(self.first_unsolved).is_some_and(completes) {
            self.first_unsolved += 1;
            return true;
        }
        let repeats =
            |board: &Board| self.previous == (Previous::FullGrid { until: line.number }) && board.givens == *grid;
        self.boards.last().is_some_and(|last| completes(last) || repeats(last))
    }

    /// The boards and then the errors, for another collector to take. What was assumed goes with the first board.
    pub(super) fn into_parts(self) -> Vec<Result<RawBoard, BoardError>> {
        let mut assumptions = self.assumptions.into_iter().map(|assumption| assumption.sentence);
        let boards =
            self.boards.iter().map(|board| Ok(RawBoard::exactly(board.position()).assuming_all(assumptions.by_ref())));
        boards.chain(self.errors.into_iter().map(Err)).collect()
    }

    /// The boards of the text that starts with this line, or else the error that best says why it has none.
    pub(super) fn finish(mut self, first: TextLine) -> Result<Reading, ReadError> {
        self.report_progress(0);
        if let Some(variant) = Variant::in_rules(&self.title).filter(|_| self.lacks_givens()) {
            self.add_rules(first, variant, |_| true);
        }
        let more = |count: usize| (count > 0).then(|| text!(ReadMoreErrors { count }));
        if self.has_links {
            self.error_count += self.bare_links.len();
            self.errors.append(&mut self.bare_links);
        }
        // Lines of broken XML, and the rows around one that is too long, make errors that are only symptoms.
        let broken_xml = self.likely_cause.take_if(|cause| cause.problem == Problem::Syntax("XML"));
        if self.boards.is_empty() {
            let cause = broken_xml.as_ref().or(self.errors.iter().find(|error| error.problem == Problem::LongLine));
            let rest = more(self.error_count.saturating_sub(1)).filter(|_| cause.is_none());
            let quoted = first.onwards().take(1000).find(|line| !line.text.trim().is_empty()).unwrap_or(first);
            let error = cause.or(self.errors.first()).or(self.likely_cause.as_ref());
            return Err(error.unwrap_or(&BoardError::new(quoted, text!(ReadNoBoard))).refusal(rest));
        }
        let is_alone = self.boards.len() == 1;
        let placed = |Assumption { sentence, first_line, recurs }| match (is_alone, recurs) {
            (true, _) => sentence,
            (false, false) => text!(ReadAtLine { line: line_number(first_line) }).then(sentence),
            (false, true) => text!(ReadFromLine { line: line_number(first_line) }).then(sentence),
        };
        let errors = self.errors.iter().map(BoardError::text).chain(more(self.error_count - self.errors.len()));
        let remarks =
            self.assumptions.into_iter().map(placed).chain(errors).chain(broken_xml.map(|it| it.text())).collect();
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

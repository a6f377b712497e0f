//! Walks the lines of a text, and tries each form of board in turn.

use super::fault::{BrokenRows, Fault, Parsed, width};
use super::gatherer::{Gatherer, Meter};
use super::grid::{self, Block};
use super::lines::{self, Kind, Line};
use super::marks::RawBoard;
use super::programs::{self, LoggedMove};
use super::{ReadError, Reading, flat, inline};

/// After this many lines of numbers in a row that are no board, the file is something else.
const MOST_MISSES: usize = 20_000;

const NO_BOARD: &str = "No board was found. A board is nine rows of nine cells, or a line of 81.";
const NO_BOARD_IN_LINK: &str =
    "This link has no board in it that Nonet can read. Open it, and copy the puzzle's digits from there.";

pub(super) fn read(text: &str, report: &mut dyn FnMut(u8)) -> Result<Reading, ReadError> {
    let mut reader = Reader {
        gatherer: Gatherer::new(Meter { report, bytes: text.len(), percent: 0 }),
        lead: None,
        above: None,
        stack_end: 0,
        misses: 0,
        commented: None,
        link: None,
        after_link: false,
    };
    reader.walk(text);
    // Boards in comments were put out of the way on purpose, unless they are all that there is.
    match reader.commented {
        Some(first) if reader.gatherer.is_empty() => {
            let mut next = Some(first);
            while let Some(line) = next {
                next = inline::scan(line, &mut reader.gatherer).unwrap_or(line).next();
            }
        }
        Some(first) => reader.gatherer.assume(first, "Boards in comment lines were left out.".into()),
        None => {}
    }
    let nothing = || match (reader.link, Line::first(text).and_then(first_with_text)) {
        (Some(link), _) => Fault::new(link, NO_BOARD_IN_LINK).refusal(""),
        (_, Some(line)) => Fault::new(line, NO_BOARD).refusal(""),
        _ => ReadError::of_file(NO_BOARD),
    };
    reader.gatherer.finish().map_err(|refusal| refusal.unwrap_or_else(nothing))
}

fn first_with_text(line: Line<'_>) -> Option<Line<'_>> {
    line.onwards().find(|line| !line.text.trim().is_empty())
}

struct Reader<'a, 'p> {
    gatherer: Gatherer<'a, 'p>,
    /// The first of the hollow lines right above, which may be a board's empty top rows.
    lead: Option<Line<'a>>,
    /// The line above, which may be a first row that a word has spoilt.
    above: Option<Line<'a>>,
    /// Up to this line, the rows are known to come out as whole boards.
    stack_end: usize,
    misses: usize,
    /// The first comment with a board in it.
    commented: Option<Line<'a>>,
    /// The first link with no board in it.
    link: Option<Line<'a>>,
    /// The last board came in a link, so the next link is meant to hold one too.
    after_link: bool,
}

impl<'a> Reader<'a, '_> {
    fn walk(&mut self, text: &'a str) {
        let mut next = Line::first(text);
        while let Some(line) = next {
            self.gatherer.reach(line.tail.len());
            if self.misses > MOST_MISSES && lines::has_digit(line.text) {
                let problem = format!("Reading stopped here, after {MOST_MISSES} lines of numbers that are no board.");
                return self.gatherer.stop(Fault::new(line, problem));
            }
            next = self.step(line).next();
        }
    }

    /// Reads whatever starts on this line, and gives the last line of it.
    fn step(&mut self, line: Line<'a>) -> Line<'a> {
        let (lead, above) = (self.lead.take(), self.above.take());
        if line.text.is_empty() {
            self.extend_lead(lead, line);
            return line;
        }
        if line.is_comment() {
            self.comment(line);
            self.above = Some(line);
            return line;
        }
        if let Some(last) = self.announced(line).or_else(|| inline::scan(line, &mut self.gatherer)) {
            self.after_link = is_link(line);
            self.misses = 0;
            return last;
        }
        let kind = line.kind();
        let may_be_row = kind == Kind::Solid && line.text.len() <= grid::WIDEST;
        // A run of the wrong length may yet be the start of a wrapped board.
        let runs: Vec<Parsed> = flat::in_line(line).collect();
        let is_whole = runs.iter().any(Result::is_ok);
        if may_be_row
            && !is_whole
            && let Some(last) = self.board(lead.unwrap_or(line), line)
        {
            self.misses = 0;
            return last;
        }
        if !runs.is_empty() {
            self.add_runs(line, runs);
            return line;
        }
        if may_be_row && let Some(last) = self.near_board(lead.or(above).unwrap_or(line), line) {
            return last;
        }
        self.above = (kind == Kind::Prose).then_some(line);
        if kind == Kind::Hollow {
            self.extend_lead(lead, line);
        }
        self.between_boards(line);
        line
    }

    fn extend_lead(&mut self, lead: Option<Line<'a>>, hollow: Line<'a>) {
        let lead = lead.unwrap_or(hollow);
        self.lead = if hollow.number - lead.number < grid::TALLEST { Some(lead) } else { lead.next() };
    }

    fn add_runs(&mut self, line: Line<'a>, runs: Vec<Parsed>) {
        let label = line.text.split_once([':', '=']).map_or("", |(label, _)| label);
        self.gatherer.caption(label, None);
        runs.into_iter().for_each(|parsed| self.gatherer.add(line, parsed));
        self.misses = 0;
    }

    fn comment(&mut self, line: Line<'a>) {
        let mut runs = line.text.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '.');
        if self.commented.is_none() && runs.any(|run| run.len() == 81) {
            self.commented = Some(line);
        }
        // Of SadMan's headers (`#A` for the author, and so on), only the description names the board.
        match line.text.as_bytes() {
            [b'#', b'D', b' ', ..] => self.gatherer.entitle(&line.text[3..]),
            [b'#', b'A'..=b'Z', b' ', ..] => {}
            _ if lines::has_word(line.text) => self.gatherer.entitle(line.text),
            _ => {}
        }
    }

    fn between_boards(&mut self, line: Line<'a>) {
        if is_link(line) && self.after_link {
            self.gatherer.add(line, Err(Fault::new(line, NO_BOARD_IN_LINK)));
        } else if is_link(line) {
            self.link.get_or_insert(line);
        } else if line.text.trim_start().starts_with("*--") {
            // Simple Sudoku's frame. Its clipboard holds the givens and then the state.
            self.gatherer.expect_progress();
        } else if lines::has_word(line.text) && !line.text.starts_with("```") {
            self.gatherer.entitle(line.text.trim());
        }
    }

    /// The lines of other programs' forms.
    fn announced(&mut self, line: Line<'a>) -> Option<Line<'a>> {
        let is = |heading: &str| line.text.trim().eq_ignore_ascii_case(heading);
        let section =
            || line.onwards().skip(1).take(9).take_while(|it| !it.text.starts_with('[')).last().unwrap_or(line);
        if let Some(parsed) = programs::hodoku(line) {
            self.gatherer.add(line, parsed);
        } else if let Some(step) = LoggedMove::parse(line.text) {
            self.gatherer.amend(|position| step.apply(position));
        } else if is("[PencilMarks]") {
            match programs::pencil_marks(line) {
                Some(notes) => self.gatherer.amend(|position| position.notes = notes),
                None => {
                    self.gatherer.assume(line, "The pencil marks are not nine rows of nine, and were left out.".into())
                }
            }
            return Some(section());
        } else if is("[Colours]") || is("[Colors]") {
            return Some(section());
        } else if !is("[Puzzle]") {
            return None;
        }
        Some(line)
    }

    /// A board that starts at this solid line, or in the hollow lines above it.
    fn board(&mut self, lead: Line<'a>, line: Line<'a>) -> Option<Line<'a>> {
        // Either of these could pass for a row.
        let is_size = ["9", "3", "9 9", "3 3"].contains(&line.text);
        let may_head = (is_size || lines::is_ruler(line.text)) && line.number > self.stack_end;
        if may_head && self.block_below(line).is_some_and(|block| !is_size || block.is_sure()) {
            return Some(line);
        }
        let (parsed, last) = match grid::at(lead, line) {
            Some(block) => match self.stack_end(&block) {
                Ok(end) => {
                    self.stack_end = end;
                    (Ok(in_order(line, block.boards)), block.last)
                }
                Err(end) => {
                    let broken = BrokenRows::around(lead, line, end, usize::MAX);
                    (Err(broken.fault()?), broken.last)
                }
            },
            None => flat::wrapped(line).or_else(|| Some((Ok(vec![flat::spaced_line(line)?]), line)))?,
        };
        self.gatherer.add(line, parsed);
        Some(last)
    }

    fn stack_end(&self, block: &Block) -> Result<usize, usize> {
        if block.last.number <= self.stack_end {
            return Ok(self.stack_end);
        }
        block.stack().map(|end| end.number).map_err(|end| end.number)
    }

    /// The whole board that follows this line.
    fn block_below(&self, line: Line<'a>) -> Option<Block<'a>> {
        let lead = line.next()?;
        let anchor = lead.onwards().take(grid::TALLEST).find(|line| line.kind() != Kind::Hollow)?;
        grid::at(lead, anchor).filter(|block| !block.has_ruler() && self.stack_end(block).is_ok())
    }

    /// Reports the rows that start here, unless this line is just a date or a number above a board.
    fn near_board(&mut self, lead: Line<'a>, line: Line<'a>) -> Option<Line<'a>> {
        self.misses += 1;

        let is_stacked = line.number <= self.stack_end;
        let around = |most| BrokenRows::around(lead, line, line.number, most);
        // In a stack that comes out even, a bad board takes only its own nine rows with it.
        let mut broken = around(if is_stacked { 9 } else { usize::MAX });
        let mut fault = broken.fault()?;
        if !is_stacked && self.is_heading(line) {
            let digits = line.text.bytes().filter(u8::is_ascii_digit).count();
            if digits >= 3 && width(line) >= 7 && !lines::has_word(line.text) {
                self.gatherer.assume(line, "The numbers above the board were taken as a heading, not as a row.".into());
            }
            return None;
        }
        if broken.is_stack() {
            self.stack_end = broken.last.number;
            broken = around(9);
            fault = broken.fault()?;
        }
        self.gatherer.add(line, Err(fault));
        Some(broken.last)
    }

    /// Whether a whole board of another layout follows, after no more than a count and a size.
    fn is_heading(&self, line: Line<'a>) -> bool {
        let is_small = |it: &Line| it.kind() == Kind::Solid && width(*it) <= 3;
        let headings = line.onwards().take(3).take_while(|it| it.number == line.number || is_small(it));
        headings.filter_map(|it| self.block_below(it)).any(|block| !block.fits(line))
    }
}

/// Three bracketed threes to a line may be a box as well as a row.
fn in_order(first: Line, boards: Vec<RawBoard>) -> Vec<RawBoard> {
    let in_threes = first.text.matches([']', '}']).count() == 4;
    boards.into_iter().map(|found| if in_threes { flat::by_rows_or_boxes(found) } else { found }).collect()
}

fn is_link(line: Line) -> bool {
    let text = line.text.trim();
    (text.starts_with("http") || text.starts_with("www.")) && !text.contains(' ')
}

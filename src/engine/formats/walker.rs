//! Walks the lines of a text. At each it tries the named formats that can stand among other text, and then free-form
//! boards.

use super::apps::{framed, hodoku};
use super::fault::{BrokenRows, Fault, Parsed, width};
use super::gatherer::Gatherer;
use super::grid::{self, Block};
use super::lines::{self, Kind, Line};
use super::marks::RawBoard;
use super::problem::{DEEPEST, LONGEST_GAP, Problem};
use super::regions::RegionMap;
use super::unpack::Unpacker;
use super::{flat, inline, links};

/// After this many lines of numbers in a row that are no board, the file is something else.
const MOST_MISSES: usize = 20_000;

/// And so it is with this many rows that follow one another and start with a bad board.
const MOST_BROKEN_ROWS: usize = 500_000;

pub(super) struct Walker<'a, 'g, 'p> {
    gatherer: &'g mut Gatherer<'p>,
    unpacker: &'g mut Unpacker,
    /// The first of the hollow lines right above, which may be a board's empty top rows.
    lead: Option<Line<'a>>,
    /// The line above, which may be a first row that a word has spoilt.
    above: Option<Line<'a>>,
    /// Up to this line, the rows are known to come out as whole boards.
    stack_end: usize,
    misses: usize,
    /// The first comment with a board in it.
    commented: Option<Line<'a>>,
}

impl<'a, 'g, 'p> Walker<'a, 'g, 'p> {
    pub(super) fn new(gatherer: &'g mut Gatherer<'p>, unpacker: &'g mut Unpacker) -> Self {
        Self { gatherer, unpacker, lead: None, above: None, stack_end: 0, misses: 0, commented: None }
    }

    /// Gathers the boards of a text whose first line has this number.
    pub(super) fn walk(mut self, text: &'a str, number: usize) {
        let mut next = Line::starting(text, number);
        let (mut found, mut gap_start) = (self.gatherer.count(), text.len());
        while let Some(line) = next.filter(|_| !self.gatherer.has_stopped()) {
            self.gatherer.reach(line.tail.len());
            if self.gatherer.count() != found {
                (found, gap_start) = (self.gatherer.count(), line.tail.len());
            }
            if let Some(problem) = self.reason_to_stop(line, gap_start - line.tail.len()) {
                return self.gatherer.stop(Fault::new(line, problem));
            }
            next = self.step(line).next();
        }
        // Boards in comments were put out of the way on purpose, unless they are all that there is.
        match self.commented {
            Some(first) if self.gatherer.count() == 0 => {
                let mut next = Some(first);
                while let Some(line) = next {
                    next = self.within(line).unwrap_or(line).next();
                }
            }
            Some(first) => self.gatherer.assume(first, "Boards in comment lines were left out.".into()),
            None => {}
        }
    }

    fn reason_to_stop(&self, line: Line, gap: usize) -> Option<Problem> {
        if self.misses > MOST_MISSES && lines::has_digit(line.text) {
            Some(Problem::GaveUp(MOST_MISSES, "lines of numbers that are no board"))
        } else if gap > LONGEST_GAP {
            Some(Problem::GAP)
        } else {
            let is_deep = line.text.len() > DEEPEST && lines::depths(line.text).any(|(_, depth)| depth > DEEPEST);
            is_deep.then_some(Problem::TooDeep)
        }
    }

    /// Reads whatever starts on this line, and gives the last line of it.
    fn step(&mut self, line: Line<'a>) -> Line<'a> {
        let (lead, above) = (self.lead.take(), self.above.take());
        if line.text.is_empty() {
            self.extend_lead(lead, line);
            return line;
        }
        if line.is_comment() && !line.text.starts_with("#p=") {
            self.comment(line);
            self.above = Some(line);
            return line;
        }
        match self.named(line).or_else(|| self.within(line)) {
            Some(last) => {
                self.misses = 0;
                last
            }
            None if self.gatherer.has_stopped() => line,
            None => self.free_form(lead, above, line),
        }
    }

    /// The named formats that take whole lines.
    fn named(&mut self, line: Line<'a>) -> Option<Line<'a>> {
        if let Some((map, last)) = RegionMap::lettered_at(line) {
            self.gatherer.add_map(line, &map);
            return Some(last);
        }
        let (parsed, last) = (hodoku::read(line).map(|parsed| (parsed, line)))
            .or_else(|| framed::read(line).map(|(board, last)| (Ok(vec![board]), last)))?;
        self.gatherer.add(line, parsed);
        Some(last)
    }

    /// The links in a line, and the boards that stand between them.
    fn within(&mut self, line: Line<'a>) -> Option<Line<'a>> {
        // `unread` follows the last link with a board, and `unsearched` the last link of any kind.
        let (mut unread, mut unsearched) = (None, if line.text.len() > LONGEST_GAP { "" } else { line.text });
        while let Some(link) = links::first(unsearched, self.unpacker).filter(|_| !self.gatherer.has_stopped()) {
            let start = line.text.len() - unsearched.len() + link.before.len();
            let (place, rest) = (line.skip(start), unread.unwrap_or(line));
            unsearched = link.after;
            if matches!(link.board, Err(Problem::BareLink)) {
                self.gatherer.note_bare_link(place, line.text.trim().len() == place.text.len() - link.after.len());
                continue;
            }
            let before = &rest.text[..rest.text.len() - place.text.len()];
            if inline::scan(Line { text: before, tail: before, ..line }, self.gatherer).is_none() {
                self.gatherer.caption(before, None);
            }
            self.gatherer.add_link(place, link.board);
            unread = Some(line.part(link.after));
        }
        inline::scan(unread.unwrap_or(line), self.gatherer).or(unread)
    }

    /// A grid or a run of cells that starts on this line, or else a title or a rule.
    fn free_form(&mut self, lead: Option<Line<'a>>, above: Option<Line<'a>>, line: Line<'a>) -> Line<'a> {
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
        if lines::has_word(line.text) && !line.text.starts_with("```") && !line.text.trim_start().starts_with("http") {
            self.gatherer.entitle(line.text.trim());
        }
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
        let mut broken = around(if is_stacked { 9 } else { MOST_BROKEN_ROWS });
        if broken.count == MOST_BROKEN_ROWS {
            self.gatherer.stop(Fault::new(broken.last, Problem::GaveUp(broken.count, "rows that make no board")));
            return Some(broken.last);
        }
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

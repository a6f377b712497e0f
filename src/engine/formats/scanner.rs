//! Reads a text line by line. Where no named format starts, it looks for a free-form board.

use super::diagnosis::{BrokenRows, width};
use super::grid::{self, GridMatch};
use super::lines::{self, LineClass};
use super::problem::{MAX_DEPTH, MAX_GAP};
use super::puzzle_text::RULES_LINE;
use super::{BoardError, Collector, Parsed, Problem, RawBoard, TextLine, Unpacker, detect, flat, inline, links, small};
use crate::language::text;

/// Reading stops after this many consecutive lines of numbers that are no board.
const MAX_MISSES: usize = 20_000;

/// The same, for rows that follow a bad board without a break.
const MAX_BROKEN_ROWS: usize = 500_000;

/// Collects the boards of a text whose first line has this number.
pub(super) fn scan(text: &str, number: usize, collector: &mut Collector) {
    Scanner { collector, top: None, above: None, stack_end: 0, misses: 0, commented: None }.scan(text, number);
}

/// The boards and the errors in a part of a file, such as a section or a string, which starts on this line.
pub(super) fn boards_in(part: &str, line: usize, unpacker: &mut Unpacker) -> Vec<Result<RawBoard, BoardError>> {
    let mut collector = Collector::default();
    collector.unpacker = *unpacker;
    scan(part, line, &mut collector);
    *unpacker = collector.unpacker;
    collector.into_parts()
}

struct Scanner<'a, 'g, 'p> {
    collector: &'g mut Collector<'p>,
    /// The first of the filler lines right above, which may be a board's empty top rows.
    top: Option<TextLine<'a>>,
    /// The line above, which may be a first row with a stray word in it.
    above: Option<TextLine<'a>>,
    /// A stack is several boards with no break between them. Up to this line, one is known to have no row missing.
    stack_end: usize,
    misses: usize,
    /// The first comment with a board in it.
    commented: Option<TextLine<'a>>,
}

impl<'a, 'g, 'p> Scanner<'a, 'g, 'p> {
    fn scan(mut self, text: &'a str, number: usize) {
        let mut next = TextLine::starting(text, number);
        let (mut found, mut gap_start) = (self.collector.count(), text.len());
        while let Some(line) = next.filter(|_| !self.collector.has_stopped()) {
            self.collector.report_progress(line.tail.len());
            if self.collector.count() != found {
                (found, gap_start) = (self.collector.count(), line.tail.len());
            }
            if let Some(problem) = self.reason_to_stop(line, gap_start - line.tail.len()) {
                return self.collector.stop(BoardError::new(line, problem));
            }
            next = self.step(line).next();
        }
        // Commented-out boards are read only if the file has no others.
        match self.commented {
            Some(first) if self.collector.count() == 0 => {
                let mut next = Some(first);
                while let Some(line) = next {
                    next = self.within(line).unwrap_or(line).next();
                }
            }
            Some(first) => self.collector.assume(first, text!(ReadCommentsLeftOut)),
            None => {}
        }
    }

    fn reason_to_stop(&self, line: TextLine, gap: usize) -> Option<Problem> {
        if self.misses > MAX_MISSES && lines::has_digit(line.text) {
            Some(text!(ReadStoppedAfterLines { count: MAX_MISSES }).into())
        } else if gap > MAX_GAP {
            Some(Problem::Gap)
        } else {
            let is_deep = line.text.len() > MAX_DEPTH && lines::depths(line.text).any(|(_, depth)| depth > MAX_DEPTH);
            is_deep.then_some(Problem::TooDeep)
        }
    }

    /// Reads whatever starts on this line, and gives the last line of it.
    fn step(&mut self, line: TextLine<'a>) -> TextLine<'a> {
        let (top, above) = (self.top.take(), self.above.take());
        if line.text.is_empty() {
            self.extend_top(top, line);
            return line;
        }
        if line.is_comment() && !["#p=", "#p%", RULES_LINE].iter().any(|own| line.text.trim_start().starts_with(own)) {
            self.comment(line);
            self.above = Some(line);
            return line;
        }
        match detect::lines(line, self.collector).or_else(|| self.within(line)) {
            Some(last) => {
                self.misses = 0;
                last
            }
            None if self.collector.has_stopped() => line,
            None => self.free_form(line, [top, above]),
        }
    }

    /// The links in a line, and the boards that stand between them.
    fn within(&mut self, line: TextLine<'a>) -> Option<TextLine<'a>> {
        // `unread` follows the last link with a board, and `unsearched` the last link of any kind.
        let (mut unread, mut unsearched) = (None, if line.text.len() > MAX_GAP { "" } else { line.text });
        while let Some(link) =
            links::first(unsearched, &mut self.collector.unpacker).filter(|_| !self.collector.has_stopped())
        {
            let start = line.text.len() - unsearched.len() + link.before.len();
            let (place, rest) = (line.skip(start), unread.unwrap_or(line));
            unsearched = link.after;
            if matches!(link.board, Err(Problem::BareLink)) {
                self.collector.note_bare_link(place, line.text.trim().len() == place.text.len() - link.after.len());
                continue;
            }
            let before = &rest.text[..rest.text.len() - place.text.len()];
            if inline::scan(TextLine { text: before, tail: before, ..line }, self.collector).is_none() {
                self.collector.title_from_line(before, None);
            }
            self.collector.add_link(place, link.board);
            unread = Some(line.part(link.after));
        }
        inline::scan(unread.unwrap_or(line), self.collector).or(unread)
    }

    /// A grid or a run of cells that starts on this line, or else a title or a rule.
    fn free_form(&mut self, line: TextLine<'a>, [top, above]: [Option<TextLine<'a>>; 2]) -> TextLine<'a> {
        let class = line.class();
        let may_be_row = class == LineClass::Cells && line.text.len() <= grid::MAX_ROW_BYTES;
        // A run of the wrong length may yet be the start of a wrapped board.
        let runs = flat::in_line(line);
        let is_whole = runs.iter().any(Result::is_ok);
        // Short rows could also pass for a classic board's, with spaces for its empty cells.
        let is_short = may_be_row && small::is_short_row(line);
        if is_short && let Some(last) = self.small_grids(top.unwrap_or(line), line) {
            return last;
        }
        if may_be_row
            && !is_whole
            && let Some(last) = self.board(top.unwrap_or(line), line)
        {
            self.misses = 0;
            return last;
        }
        if may_be_row
            && !is_whole
            && !is_short
            && let Some(last) = self.small_grids(top.unwrap_or(line), line)
        {
            return last;
        }
        if !is_whole && (self.small_line(line) || (may_be_row && small::is_heading(line))) {
            return line;
        }
        if !runs.is_empty() {
            self.add_runs(line, runs);
            return line;
        }
        if may_be_row && let Some(last) = self.near_board(top.or(above).unwrap_or(line), line) {
            return last;
        }
        let is_long_row = || line.row_text().len() > grid::MAX_ROW_BYTES || width(line) == 9;
        if class == LineClass::Cells && !may_be_row && is_long_row() {
            self.collector.add(line, Err(BoardError::new(line, Problem::LongLine)));
            return line.onwards().take(9).take_while(|it| it.text.len() > grid::MAX_ROW_BYTES).last().unwrap_or(line);
        }
        self.above = (class == LineClass::Prose).then_some(line);
        if class == LineClass::Filler {
            self.extend_top(top, line);
        }
        if lines::has_word(line.text) && !line.text.starts_with("```") && !line.text.trim_start().starts_with("http") {
            self.collector.set_title(line.text.trim());
        }
        line
    }

    fn extend_top(&mut self, top: Option<TextLine<'a>>, filler: TextLine<'a>) {
        let top = top.unwrap_or(filler);
        self.top = if filler.number - top.number < grid::MAX_LINES { Some(top) } else { top.next() };
    }

    fn add_runs(&mut self, line: TextLine<'a>, runs: Vec<Parsed>) {
        let label = line.text.split_once([':', '=']).map_or("", |(label, _)| label);
        self.collector.title_from_line(label, None);
        runs.into_iter().for_each(|parsed| self.collector.add(line, parsed));
        self.misses = 0;
    }

    fn comment(&mut self, line: TextLine<'a>) {
        let mut runs = line.text.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '.');
        if self.commented.is_none() && runs.any(|run| run.len() == 81) {
            self.commented = Some(line);
        }
        // Of SadMan's headers (`#A` for the author, and so on), only the description names the board.
        match line.text.as_bytes() {
            [b'#', b'D', b' ', ..] => self.collector.set_title(&line.text[3..]),
            [b'#', b'A'..=b'Z', b' ', ..] => {}
            _ if lines::has_word(line.text) => self.collector.set_title(line.text),
            _ => {}
        }
    }

    /// A board that starts at this line of cells, or in the filler lines above it.
    fn board(&mut self, top: TextLine<'a>, line: TextLine<'a>) -> Option<TextLine<'a>> {
        // Either of these could pass for a row.
        let is_size = ["9", "3", "9 9", "3 3"].contains(&line.text);
        let may_head = (is_size || lines::is_column_labels(line.text)) && line.number > self.stack_end;
        if may_head && self.block_below(line).is_some_and(|block| !is_size || block.is_sure()) {
            return Some(line);
        }
        let (parsed, last) = match grid::at(top, line, &|it| self.stack_end(it).is_ok()) {
            Some(block) => match self.stack_end(&block) {
                Ok(end) => {
                    self.stack_end = end;
                    (Ok(in_order(line, block.boards)), block.last)
                }
                Err(end) => {
                    let broken = BrokenRows::around(top, line, end, usize::MAX);
                    (Err(broken.error()?), broken.last)
                }
            },
            None => flat::wrapped(line).or_else(|| Some((Ok(vec![flat::spaced_line(line)?]), line)))?,
        };
        self.collector.add(line, parsed);
        Some(last)
    }

    /// As [`Self::board`], for boards of another size.
    fn small_grids(&mut self, top: TextLine<'a>, line: TextLine<'a>) -> Option<TextLine<'a>> {
        let (boards, last) = (line.number > self.stack_end).then(|| small::grids(top, line))??;
        self.collector.add(line, Ok(boards));
        self.misses = 0;
        Some(last)
    }

    /// Collects the small boards that stand on this line alone, and says whether there are any.
    fn small_line(&mut self, line: TextLine<'a>) -> bool {
        // A list of classic boards that breaks off in the middle of a line.
        let is_cut_off = line.tail.len() == line.text.len() && self.collector.last_size() == Some(9);
        let Some(boards) = small::in_line(line).filter(|_| !is_cut_off) else { return false };
        self.add_runs(line, vec![Ok(boards)]);
        true
    }

    fn stack_end(&self, block: &GridMatch) -> Result<usize, usize> {
        if block.last.number <= self.stack_end {
            return Ok(self.stack_end);
        }
        block.stack().map(|end| end.number).map_err(|end| end.number)
    }

    /// The whole board that follows this line.
    fn block_below(&self, line: TextLine<'a>) -> Option<GridMatch<'a>> {
        let top = line.next()?;
        let first_row = top.onwards().take(grid::MAX_LINES).find(|line| line.class() != LineClass::Filler)?;
        let is_whole = |block: &GridMatch| self.stack_end(block).is_ok();
        grid::at(top, first_row, &is_whole).filter(|block| !block.has_column_labels() && is_whole(block))
    }

    /// Reports the rows that start here, unless this line is just a date or a number above a board.
    fn near_board(&mut self, top: TextLine<'a>, line: TextLine<'a>) -> Option<TextLine<'a>> {
        self.misses += 1;
        let is_stacked = line.number <= self.stack_end;
        let around = |most| BrokenRows::around(top, line, line.number, most);
        // In a stack that comes out even, a bad board takes only its own nine rows with it.
        let mut broken = around(if is_stacked { 9 } else { MAX_BROKEN_ROWS });
        if broken.count == MAX_BROKEN_ROWS {
            self.collector.stop(BoardError::new(broken.last, text!(ReadStoppedAfterRows { count: broken.count })));
            return Some(broken.last);
        }
        let mut error = broken.error()?;
        if !is_stacked && self.is_heading(line) {
            let digits = line.text.bytes().filter(u8::is_ascii_digit).count();
            if digits >= 3 && width(line) >= 7 && !lines::has_word(line.text) {
                self.collector.assume(line, text!(ReadNumbersAsHeading));
            }
            return None;
        }
        if broken.is_stack() {
            self.stack_end = broken.last.number;
            broken = around(9);
            error = broken.error()?;
        }
        self.collector.add(line, Err(error));
        Some(broken.last)
    }

    /// Whether a whole board of another layout follows, after no more than a count and a size.
    fn is_heading(&self, line: TextLine<'a>) -> bool {
        let is_small = |it: &TextLine| it.class() == LineClass::Cells && width(*it) <= 3;
        let headings = line.onwards().take(3).take_while(|it| it.number == line.number || is_small(it));
        headings.filter_map(|it| self.block_below(it)).any(|block| !block.fits(line))
    }
}

/// Three bracketed threes to a line may be a box as well as a row.
fn in_order(first: TextLine, boards: Vec<RawBoard>) -> Vec<RawBoard> {
    let in_threes = first.text.matches([']', '}']).count() == 4;
    boards.into_iter().map(|found| if in_threes { flat::by_rows_or_boxes(found) } else { found }).collect()
}

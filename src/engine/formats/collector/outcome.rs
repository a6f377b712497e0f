//! What the collector hands over when the text has ended.

use super::pairing::Waiting;
use super::{Assumption, Collector, MAX_REMARKS};
use crate::engine::formats::problem::line_number;
use crate::engine::formats::{BoardError, Problem, RawBoard, ReadError, Reading, TextLine, Variant, Wanted};
use crate::language::text;

impl Collector<'_> {
    /// The boards and then the errors, for another collector to take. What was assumed goes with the first board.
    pub(in crate::engine::formats) fn into_parts(mut self) -> Vec<Result<RawBoard, BoardError>> {
        // The other half of a jigsaw may be in another part of the file.
        let half = self.waiting.take_if(|it| it.is_alone()).map(Waiting::into_board);
        self.stop_waiting();
        self.add_cages_alone();
        let mut assumptions = self.assumptions.into_iter().map(|assumption| assumption.sentence);
        let boards =
            self.boards.iter().map(|board| Ok(RawBoard::exactly(board.position()).assuming_all(assumptions.by_ref())));
        boards.chain(half.map(Ok)).chain(self.errors.into_iter().map(Err)).collect()
    }

    /// The boards of the text that starts with this line, or else the error that best says why it has none.
    pub(in crate::engine::formats) fn finish(mut self, first: TextLine, wanted: Wanted) -> Result<Reading, ReadError> {
        self.report_progress(0);
        self.stop_waiting();
        self.add_cages_alone();
        if let Some(variant) = Variant::most_telling(Variant::in_rules(&self.title)).filter(|_| self.lacks_givens()) {
            self.add_rules(first, variant.into(), |_| true);
        }
        if wanted == Wanted::Classic {
            self.keep_classic(first);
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

    /// Turns each board that is not classic into an error at its line.
    fn keep_classic(&mut self, first: TextLine) {
        let (count, mut lines) = (self.boards.len(), first.onwards().peekable());
        let others = self.boards.iter().filter(|board| !board.rules().is_classic());
        for board in others.take(MAX_REMARKS) {
            let number = board.line as usize;
            while lines.next_if(|line| line.number < number).is_some() {}
            let problem = Problem::NotClassic(Variant::of_rules(board.rules()));
            let at = self.errors.iter().position(|error| error.line >= number).unwrap_or(self.errors.len());
            self.errors.insert(at, BoardError::new(lines.peek().copied().unwrap_or(first), problem));
            self.assumptions.retain(|assumption| assumption.first_line != number);
        }
        self.boards.retain(|board| board.rules().is_classic());
        self.error_count += count - self.boards.len();
    }
}

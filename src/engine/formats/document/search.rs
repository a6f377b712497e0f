//! Searches a document for its boards, and gives each the rules that are stated beside it.

use super::element::{Contents, Element};
use super::xml::OWN_TEXT;
use super::{cell, json, rules, siblings, tables};
use crate::engine::board::Grid;
use crate::engine::formats::stated::{self, Rule};
use crate::engine::formats::{BoardError, BoardResult, Problem, RawBoard, Unpacker, decode, detect, scanner, variant};
use crate::engine::formats::{collector::MAX_ERRORS, problem::MAX_GAP, small};

/// No link is shorter, and no board but a 4x4.
const MIN_TEXT_BYTES: usize = 24;

/// Keys whose values may look like a board, and are none.
const UNUSED: [&str; 8] = ["history", "undo", "redo", "moves", "color", "colour", "highlight", "settings"];

/// A board of the document, or one that failed.
pub(super) struct FoundBoard<'a> {
    pub(super) source: &'a Element,
    pub(super) title: &'a str,
    pub(super) board: Result<RawBoard, BoardError>,
}

/// What one element holds.
#[derive(Default)]
struct SearchResult<'a> {
    finds: Vec<FoundBoard<'a>>,
    /// Rules with no board in this element. They apply to the boards of the nearest parent that has any.
    rules: Vec<Rule>,
    /// The field that has the first of them.
    rules_source: Option<&'a Element>,
}

pub(super) struct BoardFinder<'a, 'u> {
    source: &'a str,
    /// None where links are not to be followed.
    unpacker: Option<&'u mut Unpacker>,
    /// Why the document has no board, should it have none.
    likely_cause: Option<(&'a Element, Problem)>,
    /// How many texts have failed, and how many bytes of them have had no board: the scanner's limits hold here too.
    errors: usize,
    gap: usize,
}

impl<'a, 'u> BoardFinder<'a, 'u> {
    pub(super) fn new(source: &'a str, unpacker: Option<&'u mut Unpacker>) -> Self {
        Self { source, unpacker, likely_cause: None, errors: 0, gap: 0 }
    }

    pub(super) fn all(mut self, root: &'a Element) -> Vec<FoundBoard<'a>> {
        let result = self.visit(root);
        if !result.finds.is_empty() {
            return result.finds;
        }
        let likely_cause = self.likely_cause.take().map(|(source, problem)| (source, Err(problem)));
        result.of_rules_alone().or(likely_cause).map(|(source, board)| self.found(source, board)).into_iter().collect()
    }

    fn found(&self, source: &'a Element, board: BoardResult) -> FoundBoard<'a> {
        let board = board.map_err(|problem| BoardError::new(source.pos.line_in(self.source), problem));
        FoundBoard { source, title: "", board }
    }

    fn visit(&mut self, element: &'a Element) -> SearchResult<'a> {
        if let Some(board) = detect::element(element) {
            return SearchResult::of(vec![self.found(element, board)]);
        }
        match &element.contents {
            Contents::Text(text) => SearchResult::of(self.in_text(element, text)),
            Contents::List(items) => self.in_list(element, items),
            Contents::Fields(fields) => self.in_object(element, fields),
        }
    }

    fn in_text(&mut self, source: &'a Element, text: &str) -> Vec<FoundBoard<'a>> {
        if let Ok(givens) = text.trim().parse::<Grid>() {
            self.gap = 0;
            return vec![self.found(source, Ok(RawBoard::new(givens)))];
        }
        if let Some(board) = small::of_word(text.trim()) {
            self.gap = 0;
            return vec![self.found(source, Ok(board))];
        }
        let may_be_4x4 = || text.len() > 16 && (text.matches('\n').count() == 3 || text.ends_with("-x"));
        let is_worthwhile =
            (text.len() >= MIN_TEXT_BYTES || may_be_4x4()) && self.errors <= MAX_ERRORS && self.gap <= MAX_GAP;
        let Some(unpacker) = self.unpacker.as_deref_mut().filter(|_| is_worthwhile) else { return Vec::new() };
        // A browser's storage keeps JSON inside a string.
        if text.starts_with('{')
            && let Ok(inner) = json::parse(text, 0)
        {
            let finds = BoardFinder::new(text, None).all(&inner).into_iter();
            return finds.map(|find| self.found(source, find.board.map_err(|error| error.problem))).collect();
        }
        let mut boards = scanner::boards_in(&decode::plain(text), source.pos.line as usize, unpacker);
        self.errors += boards.iter().filter(|board| board.is_err()).count();
        self.gap = if boards.is_empty() { self.gap + text.len() } else { 0 };
        boards.extend((self.gap > MAX_GAP).then(|| self.found(source, Err(Problem::Gap)).board));
        boards.into_iter().map(|board| FoundBoard { source, title: "", board }).collect()
    }

    fn in_list(&mut self, list: &'a Element, items: &'a [Element]) -> SearchResult<'a> {
        // A text for each row, which in XML may have attributes.
        let row = |item: &'a Element| item.field(&[OWN_TEXT]).unwrap_or(item).text();
        let rows: Option<Vec<&str>> =
            items.iter().map(|item| row(item).filter(|text| (4..60).contains(&text.len()))).collect();
        let finds = rows.map_or(Vec::new(), |rows| self.in_text(list, &rows.join("\n")));
        if !finds.is_empty() {
            return SearchResult::of(finds);
        }
        let results: Vec<_> = items.iter().map(|item| self.visit(item)).filter(SearchResult::has_any).collect();
        let killers = results.iter().filter(|result| result.has_cages()).count();
        if results.iter().all(|result| result.finds.is_empty()) && killers < 2 {
            return results.into_iter().fold(SearchResult::default(), SearchResult::with_rules_of);
        }
        // Among puzzles, an item with rules and no givens is a puzzle too.
        let finds = results.into_iter().flat_map(|result| {
            let of_rules = result.of_rules_alone().map(|(source, board)| self.found(source, board));
            result.finds.into_iter().chain(of_rules)
        });
        SearchResult::of(finds.collect())
    }

    fn in_object(&mut self, object: &'a Element, fields: &'a [Element]) -> SearchResult<'a> {
        let (mut finds, mut whole) = (Vec::new(), SearchResult::default());
        let mut is_collection = false;
        for field in fields {
            let mut result = if self.is_skipped(field) { SearchResult::default() } else { self.visit(field) };
            let rules = rules::of(field, object);
            if !rules.is_empty() {
                // A key such as "killer" holds either the puzzles of that kind, or the rule for this one.
                result.finds.retain(|find| find.board.as_ref().is_ok_and(RawBoard::is_plausible));
                result.rules.extend(rules);
                result.rules_source = Some(field);
                self.apply_rules(&mut result);
            } else if variant::is_regions_key(&field.name) {
                continue;
            }
            is_collection |= result.finds.len() > 1;
            finds.extend(result.finds.drain(..).map(|find| (&*field.name, find)));
            whole = whole.with_rules_of(result);
        }
        if finds.is_empty() && whole.has_cages() {
            // Elsewhere, a grid of empty cells could be anything.
            let blank = fields.iter().find_map(|field| Some((field, tables::blank(field)?)));
            finds.extend(blank.map(|(field, board)| (&*field.name, self.found(field, board))));
        }
        let finds = if is_collection {
            finds.into_iter().map(|(_, find)| find).collect()
        } else {
            siblings::join(object, finds)
        };
        let mut result = SearchResult { finds, ..whole };
        let size = rules::other_size(object);
        match &mut result.finds[..] {
            [] => self.likely_cause = size.map(|size| (object, Problem::of_side(size))).or(self.likely_cause.take()),
            [only] if only.title.is_empty() => {
                only.title = object.field(&["title", "name"]).and_then(Element::text).unwrap_or("")
            }
            _ => {}
        }
        // A size that is stated is no guess, so boxes will do.
        for board in result.finds.iter_mut().filter_map(|find| find.board.as_mut().ok()) {
            let rules = &board.position.rules;
            board.awaits_map.take_if(|_| size == Some(rules.size()) && rules.has_boxes());
        }
        self.apply_rules(&mut result);
        result
    }

    fn is_skipped(&mut self, field: &'a Element) -> bool {
        let key = &*field.name;
        let is_solution = ["solution", "answer", "solved"].iter().any(|word| key.contains(word))
            && !["unsolved", "with"].iter().any(|word| key.contains(word));
        if is_solution && self.likely_cause.is_none() && field.texts().concat().len() >= 81 {
            self.likely_cause = Some((field, Problem::OnlySolution));
        }
        is_solution || cell::is_notes(key) || UNUSED.iter().any(|word| key.contains(word))
    }

    /// Gives the rules to the boards, if there are both.
    fn apply_rules(&self, result: &mut SearchResult<'a>) {
        let Some(source) = result.rules_source.take_if(|_| !result.finds.is_empty()) else { return };
        let rules = std::mem::take(&mut result.rules);
        let apply = |find: FoundBoard<'a>| {
            let board = match (find.board, stated::unplayable(&rules)) {
                (_, Some(variant)) => Err(variant.into()),
                (Ok(board), None) => stated::apply(board, &rules),
                (Err(error), None) => return FoundBoard { board: Err(error), ..find },
            };
            if let Ok(board) = board { FoundBoard { board: Ok(board), ..find } } else { self.found(source, board) }
        };
        result.finds = result.finds.drain(..).map(apply).collect();
    }
}

impl<'a> SearchResult<'a> {
    fn of(finds: Vec<FoundBoard<'a>>) -> Self {
        Self { finds, ..Self::default() }
    }

    fn has_any(&self) -> bool {
        !self.finds.is_empty() || !self.rules.is_empty()
    }

    fn with_rules_of(mut self, other: Self) -> Self {
        self.rules.extend(other.rules);
        Self { rules_source: self.rules_source.or(other.rules_source), ..self }
    }

    fn has_cages(&self) -> bool {
        self.rules.iter().any(|rule| matches!(rule, Rule::Cages(_)))
    }

    fn of_rules_alone(&self) -> Option<(&'a Element, BoardResult)> {
        Some((self.rules_source?, stated::without_board(&self.rules)?))
    }
}

//! Searches a document for its boards, and refuses those that a rule beside them makes variants.

use super::element::{Contents, Element};
use super::rules::{self, ExtraRule};
use super::xml::OWN_TEXT;
use super::{cell, json, siblings};
use crate::engine::board::Grid;
use crate::engine::formats::{BoardError, BoardResult, Problem, RawBoard, Unpacker, decode, detect, scanner, variant};
use crate::engine::formats::{collector::MAX_ERRORS, problem::MAX_GAP};

/// No link or board is shorter.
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
    /// A rule with no board in this element. It applies to the boards of the nearest parent that has any.
    rule: Option<(&'a Element, ExtraRule)>,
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
        let SearchResult { mut finds, rule } = self.visit(root);
        let likely_cause = rule.and_then(refusal).or(self.likely_cause.take()).filter(|_| finds.is_empty());
        finds.extend(likely_cause.map(|(source, problem)| self.found(source, Err(problem))));
        finds
    }

    fn found(&self, source: &'a Element, board: BoardResult) -> FoundBoard<'a> {
        let board = board.map_err(|problem| BoardError::new(source.pos.line_in(self.source), problem));
        FoundBoard { source, title: "", board }
    }

    fn visit(&mut self, element: &'a Element) -> SearchResult<'a> {
        if let Some(board) = detect::element(element) {
            return SearchResult { finds: vec![self.found(element, board)], rule: None };
        }
        match &element.contents {
            Contents::Text(text) => SearchResult { finds: self.in_text(element, text), rule: None },
            Contents::List(items) => self.in_list(element, items),
            Contents::Fields(fields) => self.in_object(element, fields),
        }
    }

    fn in_text(&mut self, source: &'a Element, text: &str) -> Vec<FoundBoard<'a>> {
        if let Ok(givens) = text.trim().parse::<Grid>() {
            self.gap = 0;
            return vec![self.found(source, Ok(RawBoard::new(givens)))];
        }
        let is_worthwhile = text.len() >= MIN_TEXT_BYTES && self.errors <= MAX_ERRORS && self.gap <= MAX_GAP;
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
            return SearchResult { finds, rule: None };
        }
        let results: Vec<_> = items.iter().map(|item| self.visit(item)).filter(SearchResult::has_any).collect();
        if results.iter().all(|result| result.finds.is_empty()) {
            return results.into_iter().next().unwrap_or_default();
        }
        // Among puzzles, an item with rules and no givens is a puzzle too.
        let finds = results.into_iter().flat_map(|SearchResult { finds, rule }| {
            finds.into_iter().chain(rule.and_then(refusal).map(|(source, problem)| self.found(source, Err(problem))))
        });
        SearchResult { finds: finds.collect(), rule: None }
    }

    fn in_object(&mut self, object: &'a Element, fields: &'a [Element]) -> SearchResult<'a> {
        let (mut finds, mut rule) = (Vec::new(), None::<(&Element, ExtraRule)>);
        let mut is_collection = false;
        for field in fields {
            let mut result = if self.is_skipped(field) { SearchResult::default() } else { self.visit(field) };
            if let Some(rule) = rules::of(field, object) {
                // A key such as "killer" holds either the puzzles of that kind, or the rule for this one.
                result.finds.retain(|find| find.board.as_ref().is_ok_and(RawBoard::is_plausible));
                result.rule = Some((field, rule));
                self.apply_rule(&mut result);
            } else if variant::is_regions_key(&field.name) {
                continue;
            }
            rule = [rule, result.rule].into_iter().flatten().min_by_key(|(_, rule)| rule.vagueness());
            is_collection |= result.finds.len() > 1;
            finds.extend(result.finds.into_iter().map(|find| (&*field.name, find)));
        }
        let finds = if is_collection {
            finds.into_iter().map(|(_, find)| find).collect()
        } else {
            siblings::join(object, finds)
        };
        let mut result = SearchResult { finds, rule };
        match &mut result.finds[..] {
            [] => self.likely_cause = rules::other_size(object).map(|size| (object, size)).or(self.likely_cause.take()),
            [only] if only.title.is_empty() => {
                only.title = object.field(&["title", "name"]).and_then(Element::text).unwrap_or("")
            }
            _ => {}
        }
        self.apply_rule(&mut result);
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

    /// Refuses the boards for the rule, or remarks on it, if there are both.
    fn apply_rule(&self, result: &mut SearchResult<'a>) {
        let Some((source, rule)) = result.rule.take_if(|_| !result.finds.is_empty()) else { return };
        for find in &mut result.finds {
            match &rule {
                ExtraRule::Variant(variant) => *find = self.found(source, Err((*variant).into())),
                ExtraRule::Words(remark) => find.board.iter_mut().for_each(|it| it.assumptions.push(remark.clone())),
            }
        }
    }
}

impl SearchResult<'_> {
    fn has_any(&self) -> bool {
        !self.finds.is_empty() || self.rule.is_some()
    }
}

fn refusal((source, rule): (&Element, ExtraRule)) -> Option<(&Element, Problem)> {
    if let ExtraRule::Variant(variant) = rule { Some((source, variant.into())) } else { None }
}

//! Walks a document for its boards, and refuses those that a rule beside them makes variants.

use super::element::{Contents, Element};
use super::xml::OWN_TEXT;
use super::{cell, json, rules, saves, siblings, tables};
use crate::engine::board::Grid;
use crate::engine::formats::fault::Fault;
use crate::engine::formats::gatherer::MOST_FAULTS;
use crate::engine::formats::marks::RawBoard;
use crate::engine::formats::problem::{LONGEST_GAP, Problem};
use crate::engine::formats::unpack::Unpacker;
use crate::engine::formats::variant::{self, Variant};
use crate::engine::formats::{decode, reader};

/// No link or board is shorter.
const SHORTEST_TEXT: usize = 24;

/// Keys whose values may look like a board, and are none.
const UNUSED: [&str; 8] = ["history", "undo", "redo", "moves", "color", "colour", "highlight", "settings"];

/// A board of the document, or one that failed.
pub(super) struct Crop<'a> {
    pub(super) source: &'a Element,
    pub(super) title: &'a str,
    pub(super) board: Result<RawBoard, Fault>,
}

/// What one element holds.
#[derive(Default)]
struct Harvest<'a> {
    crops: Vec<Crop<'a>>,
    /// A rule that has met no board yet, and so is for the boards around it.
    rule: Option<(&'a Element, Problem)>,
}

pub(super) struct Harvester<'a, 'u> {
    source: &'a str,
    /// None where links are not to be followed.
    unpacker: Option<&'u mut Unpacker>,
    /// Why the document has no board, should it have none.
    excuse: Option<(&'a Element, Problem)>,
    /// How many texts have failed, and how many bytes of them have had no board: the walker's limits hold here too.
    faults: usize,
    gap: usize,
}

impl<'a, 'u> Harvester<'a, 'u> {
    pub(super) fn new(source: &'a str, unpacker: Option<&'u mut Unpacker>) -> Self {
        Self { source, unpacker, excuse: None, faults: 0, gap: 0 }
    }

    pub(super) fn all(mut self, root: &'a Element) -> Vec<Crop<'a>> {
        let Harvest { mut crops, rule } = self.visit(root);
        let excuse = rule.or(self.excuse.take()).filter(|_| crops.is_empty());
        crops.extend(excuse.map(|(source, problem)| self.crop(source, Err(problem))));
        crops
    }

    fn crop(&self, source: &'a Element, board: Result<RawBoard, Problem>) -> Crop<'a> {
        Crop {
            source,
            title: "",
            board: board.map_err(|problem| Fault::new(source.spot.line_in(self.source), problem)),
        }
    }

    fn visit(&mut self, element: &'a Element) -> Harvest<'a> {
        if let Some(board) = saves::read(element).or_else(|| tables::read(element)) {
            return Harvest { crops: vec![self.crop(element, board)], rule: None };
        }
        match &element.contents {
            Contents::Text(text) => Harvest { crops: self.in_text(element, text), rule: None },
            Contents::List(items) => self.in_list(element, items),
            Contents::Fields(fields) => self.in_object(element, fields),
        }
    }

    fn in_text(&mut self, source: &'a Element, text: &str) -> Vec<Crop<'a>> {
        if let Ok(givens) = text.trim().parse::<Grid>() {
            self.gap = 0;
            return vec![self.crop(source, Ok(RawBoard::new(givens)))];
        }
        let is_worthwhile = text.len() >= SHORTEST_TEXT && self.faults <= MOST_FAULTS && self.gap <= LONGEST_GAP;
        let Some(unpacker) = self.unpacker.as_deref_mut().filter(|_| is_worthwhile) else { return Vec::new() };
        // A browser's storage keeps JSON inside a string.
        if text.starts_with('{')
            && let Ok(inner) = json::parse(text, 0)
        {
            let boards =
                Harvester::new(text, None).all(&inner).into_iter().map(|crop| crop.board.map_err(Fault::into_problem));
            return boards.map(|board| self.crop(source, board)).collect();
        }
        let mut boards = reader::boards_in(&decode::plain(text), source.spot.line as usize, unpacker);
        self.faults += boards.iter().filter(|board| board.is_err()).count();
        self.gap = if boards.is_empty() { self.gap + text.len() } else { 0 };
        boards.extend((self.gap > LONGEST_GAP).then(|| self.crop(source, Err(Problem::GAP)).board));
        boards.into_iter().map(|board| Crop { source, title: "", board }).collect()
    }

    fn in_list(&mut self, list: &'a Element, items: &'a [Element]) -> Harvest<'a> {
        // A text for each row, which in XML may have attributes.
        let row = |item: &'a Element| item.field(&[OWN_TEXT]).unwrap_or(item).text();
        let rows: Option<Vec<&str>> =
            items.iter().map(|item| row(item).filter(|text| (4..60).contains(&text.len()))).collect();
        let crops = rows.map_or(Vec::new(), |rows| self.in_text(list, &rows.join("\n")));
        if !crops.is_empty() {
            return Harvest { crops, rule: None };
        }
        let harvests: Vec<Harvest> = items.iter().map(|item| self.visit(item)).filter(Harvest::has_any).collect();
        if harvests.iter().all(|harvest| harvest.crops.is_empty()) {
            return harvests.into_iter().next().unwrap_or_default();
        }
        // Among puzzles, an item with rules and no givens is a puzzle too.
        let crops = harvests.into_iter().flat_map(|Harvest { crops, rule }| {
            crops.into_iter().chain(rule.map(|(source, problem)| self.crop(source, Err(problem))))
        });
        Harvest { crops: crops.collect(), rule: None }
    }

    fn in_object(&mut self, object: &'a Element, fields: &'a [Element]) -> Harvest<'a> {
        let (mut crops, mut rule) = (Vec::new(), None::<(&Element, Problem)>);
        let mut is_collection = false;
        for field in fields {
            let mut harvest = if self.is_passed_over(field) { Harvest::default() } else { self.visit(field) };
            if let Some(variant) = rules::variant(field, object) {
                // A key such as "killer" holds either the puzzles of that kind, or the rule for this one.
                harvest.crops.retain(|crop| crop.board.as_ref().is_ok_and(RawBoard::is_plausible));
                harvest.rule = Some((field, variant.into()));
                self.apply_rule(&mut harvest);
            } else if variant::is_regions_key(&field.name) {
                continue;
            }
            rule = [rule, harvest.rule].into_iter().flatten().min_by_key(|(_, problem)| is_vague(problem));
            is_collection |= harvest.crops.len() > 1;
            crops.extend(harvest.crops.into_iter().map(|crop| (&*field.name, crop)));
        }
        let crops = if is_collection {
            crops.into_iter().map(|(_, crop)| crop).collect()
        } else {
            siblings::join(object, crops)
        };
        let mut harvest = Harvest { crops, rule };
        match &mut harvest.crops[..] {
            [] => self.excuse = rules::other_size(object).map(|size| (object, size)).or(self.excuse.take()),
            [only] if only.title.is_empty() => {
                only.title = object.field(&["title", "name"]).and_then(Element::text).unwrap_or("")
            }
            _ => {}
        }
        self.apply_rule(&mut harvest);
        harvest
    }

    fn is_passed_over(&mut self, field: &'a Element) -> bool {
        let key = &*field.name;
        let is_solution = ["solution", "answer", "solved"].iter().any(|word| key.contains(word))
            && !["unsolved", "with"].iter().any(|word| key.contains(word));
        if is_solution && self.excuse.is_none() && field.texts().iter().map(|text| text.len()).sum::<usize>() >= 81 {
            self.excuse = Some((field, Problem::OnlySolution));
        }
        is_solution || cell::is_notes(key) || UNUSED.iter().any(|word| key.contains(word))
    }

    /// Refuses the boards for the rule, if there are both.
    fn apply_rule(&self, harvest: &mut Harvest<'a>) {
        if let Some((source, problem)) = harvest.rule.take_if(|_| !harvest.crops.is_empty()) {
            harvest.crops.iter_mut().for_each(|crop| *crop = self.crop(source, Err(problem.clone())));
        }
    }
}

impl Harvest<'_> {
    fn has_any(&self) -> bool {
        !self.crops.is_empty() || self.rule.is_some()
    }
}

/// A rule with a name tells the player more than a drawing without one.
fn is_vague(problem: &Problem) -> bool {
    *problem == Variant::UNNAMED.into()
}

//! The board as it is to be drawn. All the rules are applied here, so that the view needs none.

use super::{Activity, Guide, Key, Model, Teaching, Tour, words};
use crate::board::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid, Position};
use crate::game::{Change, Colour, Edit, Layer, Move, Origin, Sheet};
use crate::jobs::Verdict;
use crate::logic::{Arrow, Picture, Role};
use crate::saves::Mistakes;

pub(crate) struct Scene {
    pub(crate) cells: [CellScene; 81],
    /// Each with whether it belongs to an earlier link of the proof.
    pub(crate) arrows: Vec<(Arrow, bool)>,
    /// The small notes to pick out. They change with every key, so they are one layer rather than part of fifty cells.
    pub(crate) matching: Vec<Candidate>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct CellScene {
    pub(crate) cell: Cell,
    pub(crate) entry: Option<(Digit, Origin)>,
    /// The small notes, or the automatic candidates in their place.
    pub(crate) small: DigitSet,
    pub(crate) automatic: bool,
    pub(crate) centre: DigitSet,
    /// The note to pick out in a cell with centre notes, where notes have no fixed place.
    pub(crate) matching: Option<Digit>,
    pub(crate) colour: Option<Colour>,
    pub(crate) emphasis: Option<Emphasis>,
    pub(crate) cursor: bool,
    pub(crate) flag: Option<Flag>,
    /// The cell's part in an explanation, as one of its cells and as part of one of its houses.
    pub(crate) role: Option<Role>,
    pub(crate) house_role: Option<Role>,
    pub(crate) marks: [Option<Mark>; 9],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Emphasis {
    Selected,
    SameDigit,
    Peer,
}

/// Something amiss in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flag {
    Clash,
    Wrong,
    /// The editor's verdict speaks of this cell.
    Marked,
}

/// A candidate's part in an explanation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Role(Role),
    Placed,
    Removed,
}

impl CellScene {
    /// All that the cell shows, for a screen reader.
    pub(crate) fn describe(&self) -> String {
        let mut parts = vec![words::spoken(self.cell)];
        parts.push(match self.entry {
            Some((digit, Origin::Given)) => format!("{digit}, given"),
            Some((digit, Origin::Player)) => digit.to_string(),
            Some((digit, Origin::Solver)) => format!("{digit}, by the solver"),
            None => "empty".to_owned(),
        });
        for (name, digits) in
            [(if self.automatic { "candidates" } else { "notes" }, self.small), ("centre notes", self.centre)]
        {
            if !digits.is_empty() {
                parts.push(format!("{name} {}", words::digits(digits)));
            }
        }
        let flag = self.flag.map(|flag| match flag {
            Flag::Clash => "clash",
            Flag::Wrong => "wrong",
            Flag::Marked => "marked",
        });
        parts.extend(flag.into_iter().chain(self.colour.map(Colour::name)).map(str::to_owned));
        parts.join(", ")
    }
}

impl Scene {
    fn of(sheet: &Sheet, automatic: bool) -> Self {
        let candidates = if automatic { sheet.position().candidates() } else { Candidates::NONE };
        let cells = std::array::from_fn(|index| {
            let (cell, square) = (Cell::at(index), sheet.square(Cell::at(index)));
            let marks = |layer| if square.entry.is_some() { DigitSet::EMPTY } else { square.marks(layer) };
            let small = if automatic { candidates[cell] } else { marks(Layer::Notes) };
            let (entry, colour) = (square.entry, square.colour);
            CellScene { cell, entry, small, automatic, centre: marks(Layer::Centre), colour, ..CellScene::default() }
        });
        Self { cells, arrows: Vec::new(), matching: Vec::new() }
    }

    fn each(&mut self, cells: CellSet, change: &dyn Fn(&mut CellScene)) {
        cells.iter().for_each(|cell| change(&mut self.cells[cell.index()]));
    }

    fn flag(&mut self, cells: CellSet, flag: Flag) {
        self.each(cells, &|cell| cell.flag = Some(flag));
    }

    fn mark(&mut self, Candidate { cell, digit }: Candidate, mark: Mark) {
        let cell = &mut self.cells[cell.index()];
        if cell.entry.is_none() {
            cell.small.insert(digit);
            cell.marks[digit.index()] = Some(mark);
        }
    }

    fn draw(&mut self, picture: &Picture, earlier: bool) {
        for &(house, role) in picture.houses.iter().filter(|_| !earlier) {
            self.each(house.cells(), &|cell| cell.house_role = cell.house_role.or(Some(role)));
        }
        for &(cells, role) in picture.cells.iter().filter(|_| !earlier) {
            self.each(cells, &|cell| cell.role = Some(role));
        }
        picture.candidates.iter().for_each(|&(candidate, role)| self.mark(candidate, Mark::Role(role)));
        self.arrows.extend(picture.arrows.iter().map(|&arrow| (arrow, earlier)));
    }

    fn teach(&mut self, Teaching { lesson, link }: &Teaching) {
        // An explanation needs the whole cell for its candidates, and its own colours.
        self.each(CellSet::ALL, &|cell| (cell.centre, cell.colour) = (DigitSet::EMPTY, None));
        let Some(link) = *link else {
            self.draw(&lesson.picture, false);
            lesson.remove.iter().for_each(|&candidate| self.mark(candidate, Mark::Removed));
            lesson.place.iter().for_each(|&candidate| self.mark(candidate, Mark::Placed));
            return;
        };
        let earlier = |&index: &usize| Some(lesson.proof.get(index)?.after? as usize).filter(|&after| after < index);
        let trail: Vec<usize> = std::iter::successors(Some(link), earlier).collect();
        for (index, frame) in trail.into_iter().rev().filter_map(|index| Some((index, lesson.proof.get(index)?))) {
            self.draw(&frame.picture, index != link);
        }
    }
}

impl Model {
    pub(crate) fn scene(&self) -> Scene {
        let mut scene = match &self.activity {
            Activity::Paused => Scene::of(&Sheet::new(Grid::EMPTY), false),
            Activity::Playing => self.game_scene(self.settings.candidates),
            Activity::Editing(editor) => {
                let mut scene = Scene::of(&Sheet::new(editor.grid()), false);
                scene.flag(editor.marked(), Flag::Marked);
                scene.flag(editor.grid().clashes(), Flag::Clash);
                scene
            }
            Activity::Guided(guide) => self.guided_scene(guide),
        };
        scene.cells[self.selection.cursor.index()].cursor = true;
        match &self.activity {
            Activity::Playing | Activity::Editing(_) => self.tint_around_selection(&mut scene),
            // The explanation's colours would be lost among the tints.
            Activity::Guided(guide) if guide.teaching().is_none() => {}
            Activity::Guided(_) | Activity::Paused => return scene,
        }
        scene.each(self.selection.cells(), &|cell| cell.emphasis = Some(Emphasis::Selected));
        scene
    }

    fn game_scene(&self, candidates: bool) -> Scene {
        let sheet = self.game().sheet();
        let mut scene = Scene::of(sheet, candidates);
        if let (Mistakes::Solution, Some(Verdict::One(solution))) = (self.settings.mistakes, self.verdict) {
            scene.flag(sheet.entries().differing(&solution), Flag::Wrong);
        }
        if self.settings.mistakes != Mistakes::Never {
            scene.flag(sheet.grid().clashes(), Flag::Clash);
        }
        scene
    }

    fn guided_scene(&self, guide: &Guide) -> Scene {
        // A digit is found by looking at other digits; anything else is seen among the candidates.
        let needs_candidates = |it: &Teaching| !it.lesson.remove.is_empty() || !it.lesson.proof.is_empty();
        let candidates = self.settings.candidates
            || matches!(guide, Guide::Nudge(teaching) if needs_candidates(teaching))
            || guide.teaching().is_some_and(needs_candidates);
        let mut scene = match guide {
            Guide::Walk { from, tour, .. } => Scene::of(&walked(from, tour), true),
            _ => self.game_scene(candidates),
        };
        match guide {
            Guide::Nudge(teaching) => scene.each(teaching.lesson.region, &|cell| cell.house_role = Some(Role::Main)),
            Guide::Slips { slips, .. } => {
                scene.flag(slips.entries | slips.struck.iter().map(|it| it.cell).collect(), Flag::Wrong);
            }
            Guide::Choice(cell, _) => scene.each(CellSet::of(*cell), &|cell| cell.role = Some(Role::Special)),
            Guide::Hint(_) | Guide::Steps(_) | Guide::Walk { .. } => {
                guide.teaching().into_iter().for_each(|it| scene.teach(it))
            }
        }
        scene
    }

    fn tint_around_selection(&self, scene: &mut Scene) {
        let only = self.selection.cells().only();
        let digit = match self.held {
            Some(Key::Digit(digit)) => Some(digit),
            _ => only.and_then(|cell| scene.cells[cell.index()].entry).map(|(digit, _)| digit),
        };
        for cell in &mut scene.cells {
            match digit.filter(|&digit| (cell.small | cell.centre).contains(digit)) {
                Some(digit) if cell.centre.is_empty() => scene.matching.push(Candidate::new(cell.cell, digit)),
                noted => cell.matching = noted,
            }
            if digit.is_some() && cell.entry.map(|(digit, _)| digit) == digit {
                cell.emphasis = Some(Emphasis::SameDigit);
            } else if only.is_some_and(|only| only.sees(cell.cell)) {
                cell.emphasis = Some(Emphasis::Peer);
            }
        }
    }
}

/// The board just before the step that is on show.
fn walked(from: &Position, tour: &Tour) -> Sheet {
    let mut sheet = Sheet::new(from.givens);
    sheet.apply(&Move::progress_of(from));
    for step in tour.steps.iter().take(tour.index) {
        for &Candidate { cell, digit } in &step.remove {
            sheet.edit(Edit { cell, change: Change::Add(Layer::Struck, DigitSet::of(digit)) });
        }
        for &Candidate { cell, digit } in &step.place {
            sheet.edit(Edit { cell, change: Change::Enter(digit, Origin::Solver) });
        }
    }
    sheet
}

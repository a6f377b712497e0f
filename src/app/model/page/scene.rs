//! The board as it is to be drawn.

use super::arrows::Curve;
use super::drawing::{Lines, ToolMarks};
use super::explained::Number;
use super::{explained, review, study};
use crate::app::game::{Colour, Layer, Origin, Outcome, Sheet, SmallNotes};
use crate::app::model::screen::Stage;
use crate::app::model::{Attempt, Guide, Key, Model, Study, View, words};
use crate::app::saves::Mistakes;
use crate::engine::board::{Candidate, Cell, CellSet, Digit, DigitSet, Grid};
use crate::engine::logic::Role;

#[derive(PartialEq)]
pub(crate) struct Scene {
    pub(crate) cells: [CellScene; 81],
    pub(crate) arrows: Vec<Curve>,
    /// The order in which a net fills cells.
    pub(crate) numbers: Vec<Number>,
    pub(crate) lines: Lines,
    /// The small notes to pick out. They change with every key, so they are one layer rather than part of fifty cells.
    pub(crate) matching: Vec<Candidate>,
    pub(crate) paused: bool,
    pub(crate) won: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct CellScene {
    pub(crate) cell: Cell,
    pub(crate) entry: Option<(Digit, Origin)>,
    /// The player's wrong digit, which Finish replaced.
    pub(crate) replaced: Option<Digit>,
    /// Whether the digit was entered since the checkpoint.
    pub(crate) guess: bool,
    pub(crate) small: DigitSet,
    pub(crate) note_kind: NoteKind,
    pub(crate) centre: DigitSet,
    /// The note to pick out in a cell with centre notes or a doubt's mark, where notes have no fixed place.
    pub(crate) matching: Option<Digit>,
    pub(crate) colour: Option<Colour>,
    pub(crate) emphasis: Option<Emphasis>,
    pub(crate) cursor: bool,
    pub(crate) flag: Option<Flag>,
    /// Whether a picture left it in doubt.
    pub(crate) doubtful: bool,
    /// The cell's part in an explanation, as one of its cells and as part of one of its houses.
    pub(crate) role: Option<Role>,
    pub(crate) house_role: Option<Role>,
    /// A second set that the cell belongs to.
    pub(crate) other_set: Option<u8>,
    pub(crate) marks: [Option<Mark>; 9],
    /// The digit that the step on show puts here.
    pub(crate) placing: Option<Digit>,
    /// Whether the player is pointing at its name in a text.
    pub(crate) pointed: bool,
    pub(crate) tools: ToolMarks,
}

/// What a cell's small notes are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum NoteKind {
    #[default]
    Sparse,
    Complete,
    Automatic,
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
    /// A text speaks of this cell: the editor's verdict, or a mistake in its notes.
    Marked,
}

/// A candidate's part in an explanation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Role(Role),
    Removed,
    /// By an earlier step of the same hint.
    RemovedEarlier,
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
        parts.extend(self.replaced.map(|old| format!("in place of your {old}")));
        parts.extend(self.placing.map(|digit| format!("must be {digit}")));
        let is_removed =
            |digit: &Digit| matches!(self.marks[digit.index()], Some(Mark::Removed | Mark::RemovedEarlier));
        let removed: DigitSet = Digit::all().filter(is_removed).collect();
        let small = if self.note_kind == NoteKind::Automatic { "candidates" } else { "notes" };
        for (name, digits) in [(small, self.small - removed), ("centre notes", self.centre), ("ruled out", removed)] {
            if !digits.is_empty() {
                parts.push(format!("{name} {}", words::digits(digits)));
            }
        }
        let flag = self.flag.map(|flag| match flag {
            Flag::Clash => "clash",
            Flag::Wrong => "wrong",
            Flag::Marked => "marked",
        });
        let guess = self.guess.then_some("since the checkpoint");
        let doubt = self.doubtful.then_some("doubtful");
        parts.extend([doubt, flag, self.colour.map(Colour::name), guess].into_iter().flatten().map(str::to_owned));
        self.tools.describe(&mut parts);
        parts.join(", ")
    }
}

/// What one of the game's cells holds, in words.
pub(in crate::app::model) fn describe_cell(model: &Model, cell: Cell) -> String {
    let scene = Scene::of_game(model, CellSet::of(cell)).with_drawing(model.current.sheet());
    scene.cells[cell.index()].describe() + &scene.lines.describe(cell)
}

impl Scene {
    pub(super) fn of(model: &Model) -> Self {
        let plain = |sheet| Self::of_sheet(&sheet, SmallNotes::Written, CellSet::ALL);
        let (mut scene, selected) = match model.screen.stage() {
            Stage::Editing(editor) => {
                let position = editor.position();
                let mut scene = plain(Sheet::showing(&position));
                // Here a note is what was typed, even where a digit rules it out.
                scene.cells.iter_mut().for_each(|cell| cell.small = position.notes[cell.cell]);
                scene.each(editor.doubtful(), &|cell| cell.doubtful = true);
                scene.flag(editor.marked(), Flag::Marked);
                scene.flag(position.grid().clashes(), Flag::Clash);
                (scene.tinted(model), true)
            }
            Stage::Reviewing(open) if matches!(open.view, View::Retry(..)) => {
                (review::scene(model, open).with_drawing(&open.sheet()).tinted(model), true)
            }
            Stage::Reviewing(open) if matches!(open.view, View::Replay(_)) => {
                (review::scene(model, open).with_drawing(&open.sheet()), false)
            }
            Stage::Reviewing(open) => (review::scene(model, open), false),
            // A nudge's colour would be lost among the tints.
            Stage::Studying(it @ Study::Drilling(Attempt { is_nudged: false, shown: None, .. })) => {
                (study::scene(it).tinted(model), true)
            }
            Stage::Studying(it) => (study::scene(it), it.awaits_answer()),
            _ if model.current.is_paused() => (Self { paused: true, ..plain(Sheet::new(Grid::EMPTY)) }, false),
            Stage::Playing => {
                let (scene, sheet) = (Self::of_game(model, CellSet::ALL), model.current.sheet());
                (scene.with_drawing(sheet).with_toolbox(sheet, &model.input).tinted(model), true)
            }
            // The player's own colours and links stay until a step draws its own.
            Stage::Explaining(guide) if guide.shown_step().is_none() && !matches!(guide, Guide::Walk(_)) => {
                (explained::scene(model, guide).with_drawing(model.current.sheet()), true)
            }
            // The explanation's colours would be lost among the tints.
            Stage::Explaining(guide) => (explained::scene(model, guide), !matches!(guide, Guide::Walk(_))),
        };
        if model.screen.study().is_some() {
            // In a drill, a lit row or box is a clue.
            scene.each(CellSet::ALL, &|cell| cell.emphasis = cell.emphasis.filter(|&it| it != Emphasis::Peer));
        }
        scene.cells[model.input.cursor().index()].cursor = true;
        if selected {
            scene.each(model.input.cells(), &|cell| cell.emphasis = Some(Emphasis::Selected));
        }
        scene.each(model.screen.pointed(), &|cell| cell.pointed = true);
        scene
    }

    /// Only the wanted cells are drawn.
    pub(super) fn of_sheet(sheet: &Sheet, shown: SmallNotes, wanted: CellSet) -> Self {
        let small = if shown == SmallNotes::Automatic { sheet.candidates() } else { sheet.small_notes() };
        let mut cells = [CellScene::default(); 81];
        for cell in wanted {
            let square = sheet.square(cell);
            cells[cell.index()] = CellScene {
                cell,
                entry: square.entry,
                replaced: square.replaced,
                colour: square.colour,
                small: small[cell],
                centre: if square.entry.is_none() { square.marks(Layer::Centre) } else { DigitSet::EMPTY },
                note_kind: match shown {
                    SmallNotes::Automatic => NoteKind::Automatic,
                    SmallNotes::Written if square.lists_candidates() => NoteKind::Complete,
                    SmallNotes::Written => NoteKind::Sparse,
                },
                ..CellScene::default()
            };
        }
        Self {
            cells,
            arrows: Vec::new(),
            numbers: Vec::new(),
            lines: Lines::default(),
            matching: Vec::new(),
            paused: false,
            won: false,
        }
    }

    pub(super) fn of_game(model: &Model, wanted: CellSet) -> Self {
        let (game, sheet, settings) = (model.current.game(), model.current.sheet(), model.profile.settings());
        let mut scene = Self::of_sheet(sheet, settings.small_notes(), wanted);
        let solution = model.appraisal().and_then(|appraisal| appraisal.solution(game));
        if let Some(solution) = solution.filter(|_| settings.mistakes == Mistakes::Solution) {
            scene.flag(sheet.entries().not_in(&solution), Flag::Wrong);
        }
        if settings.mistakes != Mistakes::Never {
            scene.flag(sheet.grid().clashes(), Flag::Clash);
        }
        let solved = sheet.grid().is_solved();
        if let Some(checkpoint) = model.current.saved().checkpoint().filter(|_| !solved) {
            scene.each(sheet.grid().not_in(&checkpoint.grid()), &|cell| cell.guess = true);
        }
        scene.won = solved && matches!(game.outcome(), Outcome::Won(_));
        scene
    }

    pub(super) fn each(&mut self, cells: CellSet, change: &dyn Fn(&mut CellScene)) {
        cells.iter().for_each(|cell| change(&mut self.cells[cell.index()]));
    }

    pub(super) fn flag(&mut self, cells: CellSet, flag: Flag) {
        self.each(cells, &|cell| cell.flag = Some(flag));
    }

    /// With the selected cell's peers picked out, and all that has its digit.
    fn tinted(mut self, model: &Model) -> Self {
        let only = model.input.cells().only();
        let lit = model.input.lights().digit.filter(|_| model.screen.is_at_game());
        let digit = match lit.map(Key::Digit).or(model.input.held()) {
            Some(Key::Digit(digit)) => Some(digit),
            _ => only.and_then(|cell| self.cells[cell.index()].entry).map(|(digit, _)| digit),
        };
        for cell in &mut self.cells {
            match digit.filter(|&digit| lit.is_none() && (cell.small | cell.centre).contains(digit)) {
                Some(digit) if cell.centre.is_empty() && !cell.doubtful => {
                    self.matching.push(Candidate::new(cell.cell, digit))
                }
                noted => cell.matching = noted,
            }
            if digit.is_some() && cell.entry.map(|(digit, _)| digit) == digit {
                cell.emphasis = Some(Emphasis::SameDigit);
            } else if only.is_some_and(|only| only.sees(cell.cell)) {
                cell.emphasis = Some(Emphasis::Peer);
            }
        }
        self
    }
}

//! The board as it is to be drawn.

use super::SelectionStyle;
use super::arrows::Curve;
use super::drawing::{DrawnLines, ToolMarks};
use super::input::{InputState, Key};
use crate::app::game::{BoardState, Colour, NoteLayer, Origin, Outcome, SmallNotes};
use crate::app::saves::MistakeDisplay;
use crate::app::session::Session;
use crate::engine::board::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, Rules};
use crate::engine::logic::Role;

#[derive(PartialEq)]
pub(crate) struct Scene {
    pub(crate) rules: Rules,
    /// The number of each cell's region, to be shown in place of the rules' own. It may be unfinished.
    pub(crate) painted: Option<Grid>,
    /// A smaller board has those of the top left corner.
    pub(crate) cells: [CellScene; 81],
    pub(crate) arrows: Vec<Curve>,
    /// The order in which a net fills cells.
    pub(crate) numbers: Vec<TurnNumber>,
    pub(crate) lines: DrawnLines,
    /// The small notes to pick out. They change with every key, so they are one layer rather than part of fifty cells.
    pub(crate) matching: Vec<Candidate>,
    /// The digit that the solver's tools light up, which the selected cell's gives way to.
    pub(crate) lit_digit: Option<Digit>,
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
    pub(crate) marks: [Option<CandidateMark>; 9],
    /// The digit that the step on show puts here.
    pub(crate) placing: Option<Digit>,
    /// Whether the player is pointing at its name in a text.
    pub(crate) pointed: bool,
    pub(crate) tools: ToolMarks,
    pub(crate) motion: Option<Motion>,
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

/// How a cell confirms the last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    /// Its digit has just been entered.
    Entered,
    /// It is part of what that digit has completed, this many cells away.
    Swept(u8),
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
pub(crate) enum CandidateMark {
    Role(Role),
    Removed,
    /// By an earlier step of the same hint.
    RemovedEarlier,
}

/// The turn in which a net forces a cell's digit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TurnNumber {
    pub(crate) cell: Cell,
    /// Which of the cell's three lines of notes it lies over.
    pub(crate) line: usize,
    pub(crate) turn: u8,
}

impl Scene {
    pub(crate) fn of_board(board: &BoardState, shown: SmallNotes) -> Self {
        Self::of_cells(board, shown, CellSet::ALL)
    }

    /// Only the wanted cells are drawn.
    fn of_cells(board: &BoardState, shown: SmallNotes, wanted: CellSet) -> Self {
        let small = if shown == SmallNotes::Automatic { board.candidates() } else { board.small_notes() };
        let mut cells = [CellScene::default(); 81];
        for cell in wanted {
            let state = board.cell(cell);
            cells[cell.index()] = CellScene {
                cell,
                entry: state.entry,
                replaced: state.replaced,
                colour: state.colour,
                small: small[cell],
                centre: if state.entry.is_none() { state.marks(NoteLayer::Centre) } else { DigitSet::EMPTY },
                note_kind: match shown {
                    SmallNotes::Automatic => NoteKind::Automatic,
                    SmallNotes::Written if state.lists_candidates() => NoteKind::Complete,
                    SmallNotes::Written => NoteKind::Sparse,
                },
                ..CellScene::default()
            };
        }
        Self {
            rules: board.rules().clone(),
            painted: None,
            cells,
            arrows: Vec::new(),
            numbers: Vec::new(),
            lines: DrawnLines::default(),
            matching: Vec::new(),
            lit_digit: None,
            paused: false,
            won: false,
        }
    }

    pub(crate) fn of_game(session: &Session, wanted: CellSet) -> Self {
        let (game, board, settings) = (session.game(), session.board(), session.settings());
        let mut scene = Self::of_cells(board, settings.small_notes(), wanted);
        let solution = session.analysis().and_then(|analysis| analysis.solution(game));
        if let Some(solution) = solution.filter(|_| settings.mistakes == MistakeDisplay::Solution) {
            scene.flag(board.entries().not_in(&solution), Flag::Wrong);
        }
        if settings.mistakes != MistakeDisplay::Never {
            scene.flag(board.clashes(), Flag::Clash);
        }
        let solved = board.is_solved();
        if let Some(checkpoint) = session.saved().checkpoint().filter(|_| !solved) {
            scene.each(board.grid().not_in(&checkpoint.grid()), &|cell| cell.guess = true);
        }
        scene.won = solved && matches!(game.outcome(), Outcome::Won(_));
        scene
    }

    /// Whether any cell's ground has a meaning, which the boxes' own colours would blur.
    pub(super) fn has_meaningful_grounds(&self) -> bool {
        self.cells.iter().any(|cell| {
            let is_lit = cell.tools.lit.is_some() || cell.tools.two.is_some();
            is_lit || cell.doubtful || cell.colour.is_some() || cell.role.is_some() || cell.house_role.is_some()
        })
    }

    pub(crate) fn each(&mut self, cells: CellSet, change: &dyn Fn(&mut CellScene)) {
        cells.iter().for_each(|cell| change(&mut self.cells[cell.index()]));
    }

    pub(crate) fn flag(&mut self, cells: CellSet, flag: Flag) {
        self.each(cells, &|cell| cell.flag = Some(flag));
    }

    pub(crate) fn with_selection(mut self, input: &InputState, style: SelectionStyle) -> Self {
        if matches!(style, SelectionStyle::WithPeers | SelectionStyle::WithSameDigits) {
            self.pick_out_related(input, style == SelectionStyle::WithPeers);
        }
        if !matches!(style, SelectionStyle::Unseen | SelectionStyle::Locked) {
            self.each(input.cells(), &|cell| cell.emphasis = Some(Emphasis::Selected));
        }
        self.cells[input.cursor().index()].cursor = true;
        self
    }

    fn pick_out_related(&mut self, input: &InputState, with_peers: bool) {
        let (only, lit) = (input.cells().only(), self.lit_digit);
        let digit = match lit.map(Key::Digit).or(input.held()) {
            Some(Key::Digit(digit)) => Some(digit),
            _ => only.and_then(|cell| self.cells[cell.index()].entry).map(|(digit, _)| digit),
        };
        // Its region has a colour of its own already.
        let houses = only.filter(|_| with_peers).into_iter().flat_map(|only| self.rules.houses_of(only));
        let peers: CellSet = houses.filter(|it| !self.rules.regions().contains(it)).flat_map(House::cells).collect();
        for cell in &mut self.cells {
            match digit.filter(|&digit| lit.is_none() && (cell.small | cell.centre).contains(digit)) {
                Some(digit) if cell.centre.is_empty() && !cell.doubtful => {
                    self.matching.push(Candidate::new(cell.cell, digit))
                }
                noted => cell.matching = noted,
            }
            if digit.is_some() && cell.entry.map(|(digit, _)| digit) == digit {
                cell.emphasis = Some(Emphasis::SameDigit);
            } else if peers.contains(cell.cell) {
                cell.emphasis = Some(Emphasis::Peer);
            }
        }
    }
}

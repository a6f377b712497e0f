//! What each dialog shows.

use super::daily::DailyPage;
use super::study::Syllabus;
use super::{Tools, panel};
use crate::app::coach::Subject;
use crate::app::coach::review::WeakSpot;
use crate::app::game::Outcome;
use crate::app::jobs::Grade;
use crate::app::model::{Dialog, Extent, Model, Post, STARTERS, Shot, Statistics};
use crate::app::saves::{Collection, Damaged, GameId, PuzzleId, Settings, Summary, Title};
use crate::engine::board::Grid;
use crate::engine::formats::Form;

/// How many boards a list shows at once.
pub(crate) const PAGE_LENGTH: usize = 24;

#[derive(PartialEq)]
pub(crate) enum DialogPage {
    /// The starters' givens, as far as they may be seen.
    New(Vec<Grid>),
    Daily(DailyPage),
    ConfirmFinish,
    Learn(Syllabus),
    Practice(Syllabus),
    Open(OpenPage),
    Corners(Shot),
    Collection(CollectionPage),
    Games(GamesPage),
    Deleted(Vec<GameRow>, Paging),
    EmptyDeleted(usize),
    Damaged(Vec<Damaged>),
    Menu(MenuPage),
    /// Each form, with what it would hold.
    Export(Extent, [(Form, &'static str); Form::ALL.len()]),
    /// `None` once the steps have closed under it.
    Post(Option<Post>),
    Settings(Settings),
    /// With the weak spots, once they are found.
    Statistics(Vec<Statistics>, Option<Vec<WeakSpot>>),
    Keys,
}

#[derive(Default, PartialEq)]
pub(crate) struct OpenPage {
    /// The last collection's name, and the page of it that has the current puzzle.
    pub(crate) collection: Option<(String, Paging)>,
    /// The boards that were read from pictures and wait to be played, the latest first, each with its givens.
    pub(crate) readings: Vec<(u32, Grid)>,
}

/// Which of how many things is the first on show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Paging {
    pub(crate) first: usize,
    pub(crate) count: usize,
}

#[derive(Clone, PartialEq)]
pub(crate) struct CollectionPage {
    pub(crate) name: String,
    pub(crate) paging: Paging,
    pub(crate) tiles: Vec<Tile>,
}

/// One board of a collection.
#[derive(Clone, PartialEq)]
pub(crate) struct Tile {
    pub(crate) index: usize,
    pub(crate) givens: Grid,
    pub(crate) entries: Grid,
    pub(crate) state: TileState,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TileState {
    /// With its title, which may be empty.
    Unplayed(String),
    Played(Outcome),
}

#[derive(Clone, PartialEq)]
pub(crate) struct GamesPage {
    pub(crate) rows: Vec<GameRow>,
    pub(crate) paging: Paging,
    pub(crate) renaming: Option<GameId>,
    pub(crate) deleted: usize,
    pub(crate) damaged: usize,
}

#[derive(Clone, PartialEq)]
pub(crate) struct GameRow {
    pub(crate) listing: Summary,
    pub(crate) current: bool,
    /// Whether its puzzle is in a paused game, and so must not be seen.
    pub(crate) hidden: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct MenuPage {
    pub(crate) playing: bool,
    pub(crate) editing: bool,
    /// Whether the board is lent to a lesson or a review.
    pub(crate) is_away: bool,
    pub(crate) checkpoint: bool,
    pub(crate) toolbox: bool,
    pub(crate) grade: Option<Grade>,
}

impl DialogPage {
    pub(super) fn of(model: &Model, dialog: Dialog) -> Self {
        let library = model.current.library();
        match dialog {
            Dialog::New => {
                Self::New(STARTERS.iter().map(|starter| unless_paused(model, starter.grid(), starter.grid())).collect())
            }
            Dialog::Daily(day) => Self::Daily(DailyPage::of(model, day)),
            Dialog::ConfirmFinish => Self::ConfirmFinish,
            Dialog::Learn => Self::Learn(Syllabus::of(model, Subject::course())),
            Dialog::Practice => Self::Practice(Syllabus::of(model, Subject::all())),
            Dialog::Open => Self::Open(OpenPage {
                readings: model.profile.picture_drafts().map(|draft| (draft.picture, draft.givens)).collect(),
                collection: model.profile.collection().map(|boards| {
                    let here = boards.index_of(model.current.saved().original_givens()).unwrap_or(0);
                    (
                        Title::of_file(boards.name()).to_string(),
                        Paging { first: here / PAGE_LENGTH * PAGE_LENGTH, count: boards.len() },
                    )
                }),
            }),
            Dialog::Corners => model.screen.framed().cloned().map_or(Self::Open(OpenPage::default()), Self::Corners),
            // Another tab can put a list in this one's place whose boards are not at hand.
            Dialog::Collection { first } => match model.profile.collection() {
                Some(boards) => Self::Collection(collection(model, boards, first)),
                None => Self::Open(OpenPage::default()),
            },
            Dialog::Games { first, renaming } => {
                let (rows, paging) = rows(model, &library.index().games(), first);
                let (deleted, damaged) = (library.index().deleted().len(), panel::damaged(model).len());
                Self::Games(GamesPage { rows, paging, renaming, deleted, damaged })
            }
            Dialog::Deleted { first } => {
                let (rows, paging) = rows(model, &library.index().deleted(), first);
                Self::Deleted(rows, paging)
            }
            Dialog::EmptyDeleted => Self::EmptyDeleted(library.index().deleted().len()),
            Dialog::Damaged => Self::Damaged(panel::damaged(model)),
            Dialog::Menu => Self::Menu(MenuPage {
                playing: Tools::of(model).playing,
                is_away: !model.screen.is_at_game() && model.screen.editor().is_none(),
                editing: model.screen.editor().is_some(),
                checkpoint: model.current.saved().checkpoint().is_some(),
                toolbox: model.profile.settings().toolbox,
                grade: model.appraisal().filter(|_| model.screen.is_at_game()).and_then(|appraisal| appraisal.grade?),
            }),
            Dialog::Export(extent) => {
                Self::Export(extent, Form::ALL.map(|form| (form, form.describe(&model.outgoing(extent)))))
            }
            Dialog::Post(excerpt) => Self::Post(model.post(excerpt)),
            Dialog::Settings => Self::Settings(model.profile.settings()),
            Dialog::Statistics => {
                Self::Statistics(Statistics::by_level(library.results()), model.screen.weak_spots().cloned())
            }
            Dialog::Keys => Self::Keys,
        }
    }
}

fn unless_paused(model: &Model, puzzle: Grid, shown: Grid) -> Grid {
    if model.is_paused(PuzzleId::of(&puzzle)) { Grid::EMPTY } else { shown }
}

fn rows(model: &Model, games: &[&Summary], first: usize) -> (Vec<GameRow>, Paging) {
    let first = first.min(games.len().saturating_sub(1) / PAGE_LENGTH * PAGE_LENGTH);
    let row = |&listing: &&Summary| GameRow {
        listing: listing.clone(),
        current: listing.id() == model.current.saved().id(),
        hidden: listing.paused || model.is_paused(listing.id().puzzle),
    };
    (games.iter().skip(first).take(PAGE_LENGTH).map(row).collect(), Paging { first, count: games.len() })
}

fn collection(model: &Model, boards: &Collection, first: usize) -> CollectionPage {
    let first = first.min(boards.len().saturating_sub(1));
    let tiles = (first..first + PAGE_LENGTH).zip(boards.boards_from(first)).map(|(index, (board, title))| {
        let position = board.position();
        let (givens, entries, state) = match model.current.library().index().best_of(PuzzleId::of(&position.givens)) {
            Some(game) => (game.givens, game.entries, TileState::Played(game.outcome)),
            None => (position.givens, position.entries, TileState::Unplayed(title.to_owned())),
        };
        let [givens, entries] = [givens, entries].map(|shown| unless_paused(model, position.givens, shown));
        Tile { index, givens, entries, state }
    });
    CollectionPage {
        name: Title::of_file(boards.name()).to_string(),
        paging: Paging { first, count: boards.len() },
        tiles: tiles.collect(),
    }
}

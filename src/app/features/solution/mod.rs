//! Watch the solution: a whole solution, step by step, from the player's position or from a link's.

mod bookmark;
mod job;
#[cfg(test)]
mod tests;
mod view;

use std::rc::Rc;

pub(crate) use bookmark::Bookmark;
use bookmark::SolutionPlace;
pub(crate) use job::FindSolution;
use job::{Approach, FoundSolution};

use crate::app::features::play;
use crate::app::game::{Author, Game, HelpKind};
use crate::app::saves::Settings;
use crate::app::session::Session;
use crate::app::shell::{Command, Dialog, JobCall, Purpose, Stage, Task, Toast, say};
use crate::app::steps::{Browse, Post, StepList, post_of_solution, post_of_step};
use crate::app::worker::PlayerPosition;
use crate::engine::board::Position;
use crate::engine::formats;
use crate::language::{Text, text};

/// How long a step stays while the solution plays by itself, in milliseconds: a single, and one that takes reading.
const GLANCE: u64 = 1000;
const READING: u64 = 4000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Solution {
    from: Rc<Position>,
    approach: Approach,
    /// Whether the position has other solutions too.
    is_one_of_several: bool,
    list: StepList,
    /// While it plays by itself, since when this step has been shown.
    playing: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SolutionMessage {
    Show,
    /// From a link's position, whose puzzle is on the board. Its game may stand anywhere, and is left there.
    Follow(Box<Position>, Bookmark),
    Found(Bookmark, Option<Box<FoundSolution>>),
    ChangeApproach(Approach),
    FoundOther(Approach, Option<Box<FoundSolution>>),
    Browse(Browse),
    ToggleAutoplay,
    Tick {
        is_watched: bool,
    },
    /// A key that would write in the game.
    StrayKey,
    ShowPost,
}

impl Solution {
    fn new(FoundSolution { from, steps, is_one_of_several, .. }: FoundSolution, approach: Approach) -> Self {
        Self { from: from.into(), approach, is_one_of_several, list: StepList::new(steps), playing: None }
    }

    /// "52 steps, 6 advanced, rated up to 8.3."
    fn summary(&self) -> Text {
        let reasoned = || self.list.steps.iter().filter(|step| step.rating.is_some());
        let advanced = match reasoned().filter(|step| step.technique.is_advanced()).count() {
            0 => Text::EMPTY,
            count => text!(SolutionAdvanced { count }),
        };
        let hardest = match reasoned().filter_map(|step| step.rating).max() {
            None => Text::EMPTY,
            Some(rating) => text!(SolutionRatedUpTo { rating: rating.into() }),
        };
        let figures = Text::series([text!(StepCount { count: self.list.steps.len() }), advanced, hardest]);
        let several = if self.is_one_of_several { text!(SolutionOneOfSeveral) } else { Text::EMPTY };
        text!(SolutionSummary { figures }).then(several)
    }

    fn link(&self, place: SolutionPlace) -> String {
        formats::write_link(&self.from) + &Bookmark { approach: self.approach, place }.fields()
    }

    /// That of the step on show, if there is one, and that of the whole solution.
    fn posts(&self) -> Rc<[Post]> {
        let of_step = self.list.step().map(|step| Post {
            label: text!(PostThisStep),
            text: post_of_step(&self.list.board_from(&self.from).position(), step),
            link: Some(self.link(SolutionPlace::of(&self.list))),
        });
        let text = post_of_solution(&self.from, &self.list, &self.summary());
        of_step
            .into_iter()
            .chain([Post { label: text!(SolutionWholePost), text, link: Some(self.link(SolutionPlace::Start)) }])
            .collect()
    }

    fn autoplay(&mut self, now: u64, is_watched: bool) {
        let Some(since) = self.playing else { return };
        let stay = if self.list.step().is_some_and(|step| !step.technique.is_single()) { READING } else { GLANCE };
        if !is_watched {
            self.playing = Some(now);
        } else if now.abs_diff(since) >= stay {
            self.list.show(self.list.index + 1);
            self.playing = self.list.shown.as_ref().map(|_| now);
        }
    }
}

pub(crate) fn update(open: Option<&mut Solution>, message: SolutionMessage, session: &mut Session) -> Vec<Command> {
    let find = |position, bookmark: Bookmark| {
        let on_reply = move |found| SolutionMessage::Found(bookmark, found);
        play::ask_for_help(text!(SolutionWorking), JobCall::new(FindSolution(position, bookmark.approach), on_reply))
    };
    match (message, open) {
        (SolutionMessage::Show, _) => {
            let approach = if session.settings().easiest_first { Approach::EasiestFirst } else { Approach::Short };
            find(before_the_end(session.game()), Bookmark { approach, place: SolutionPlace::Start })
        }
        (SolutionMessage::Follow(position, bookmark), _) => {
            if session.current.is_paused() {
                session.current.set_paused(false);
            }
            find((&*position).into(), bookmark)
        }
        (SolutionMessage::Found(_, None), _) => vec![play::no_solution(session).into()],
        (SolutionMessage::Found(bookmark, Some(found)), _) => show(*found, bookmark, session),
        (_, None) | (SolutionMessage::FoundOther(_, None), _) => vec![],

        (SolutionMessage::ChangeApproach(approach), Some(shown)) if approach == shown.approach => {
            vec![Command::Cancel(Purpose::Help)]
        }
        // The solution on show stays until the other is ready, and the two count as one hint.
        (SolutionMessage::ChangeApproach(approach), Some(shown)) => {
            let call = JobCall::new(FindSolution((&*shown.from).into(), approach), move |found| {
                SolutionMessage::FoundOther(approach, found)
            });
            vec![Command::Run(Task::new(Purpose::Help, text!(SolutionWorking)), call)]
        }
        (SolutionMessage::FoundOther(approach, Some(found)), Some(shown)) => {
            let listing = shown.list.listing;
            *shown = Solution::new(*found, approach);
            shown.list.listing = listing;
            session
                .profile
                .change_settings(Settings { easiest_first: approach == Approach::EasiestFirst, ..session.settings() });
            vec![]
        }
        (SolutionMessage::Browse(browse), Some(shown)) => {
            shown.playing = None;
            shown.list.browse(browse, shown.list.steps.len());
            vec![Command::ClearToast]
        }
        (SolutionMessage::ToggleAutoplay, Some(shown)) => {
            shown.playing = shown.playing.xor(Some(session.now.millis));
            shown.list.browse(Browse::Step(if shown.list.shown.is_some() { shown.list.index } else { 0 }), usize::MAX);
            vec![Command::ClearToast]
        }
        (SolutionMessage::Tick { is_watched }, Some(shown)) => {
            shown.autoplay(session.now.millis, is_watched);
            vec![]
        }
        (SolutionMessage::StrayKey, Some(_)) => vec![say(text!(SolutionStrayKey))],
        (SolutionMessage::ShowPost, Some(shown)) => vec![Command::Show(Dialog::Post(shown.posts(), 0))],
    }
}

fn show(found: FoundSolution, Bookmark { approach, place }: Bookmark, session: &mut Session) -> Vec<Command> {
    // A reload shows the same solution again, which is no further hint.
    session.current.count_finding(session.saved().id(), HelpKind::ShowHow, &found.from);
    let (mended, mut solution) = (found.mended, Solution::new(found, approach));
    place.go_to(&mut solution.list);
    let several = solution.is_one_of_several.then(|| Toast::about_board(text!(EndingOneOfSeveral)));
    let mended = (!mended.is_empty())
        .then(|| Toast::about_board(text!(SolutionWithoutMistakes { count: mended.len(), cells: mended })));
    [Command::Open(Stage::Solution(solution))]
        .into_iter()
        .chain(several.into_iter().chain(mended).map(Command::Say))
        .collect()
}

/// Where the player stood before Finish, or at the start of a game that they have won.
fn before_the_end(game: &Game) -> PlayerPosition {
    let done = game.history().done();
    if done.last().is_some_and(|made| made.edits().iter().any(|it| it.change.author() == Some(Author::Solver))) {
        let mut earlier = game.clone();
        earlier.go_to(done.len() - 1);
        PlayerPosition::from(&earlier)
    } else if game.board().is_solved() {
        let start = game.board_after(0).oriented(game.board().is_rotated());
        PlayerPosition::from(&if start.is_solved() { start.puzzle().into() } else { start.position() })
    } else {
        PlayerPosition::from(game)
    }
}

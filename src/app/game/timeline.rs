//! What happened in a game, and when. Unlike the history it only grows: an undo is one more happening.

use super::notation::{read_edits, write_edits};
use super::{Edit, Sheet, Time};
use crate::engine::logic::Technique;

/// Kept in its written form, since play only adds to its end.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Timeline(String);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Happening {
    /// On the game's clock, to a tenth of a second.
    pub(crate) at: Time,
    pub(crate) deed: Deed,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Deed {
    /// The edits are what changed on the board, lying as it was opened, so a replay needs no history.
    Changed(Cause, Vec<Edit>),
    Helped(Aid),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Move,
    Undo,
    Redo,
}

/// The help that the player was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aid {
    /// A hint, by its hardest step.
    Hint(Technique),
    Mistakes,
    Choice,
    List,
    ShowHow,
    Finish,
    /// The mistakes and moments of a game that is not over.
    Review,
}

const CAUSES: [(Cause, char); 3] = [(Cause::Move, 'm'), (Cause::Undo, 'u'), (Cause::Redo, 'r')];
const AIDS: [(Aid, &str); 6] = [
    (Aid::Mistakes, "mistakes"),
    (Aid::Choice, "choice"),
    (Aid::List, "list"),
    (Aid::ShowHow, "show-how"),
    (Aid::Finish, "finish"),
    (Aid::Review, "review"),
];

impl Timeline {
    pub(crate) fn read(text: String) -> Option<Self> {
        // A later release may know more techniques and aids. Those are kept, and passed over.
        let is_hint =
            |happening: &str| happening.trim_start_matches(|symbol: char| symbol.is_ascii_digit()).starts_with('h');
        text.split_terminator(' ')
            .all(|happening| is_hint(happening) || read_happening(happening).is_some())
            .then_some(Self(text))
    }

    pub(crate) fn text(&self) -> &str {
        &self.0
    }

    pub(crate) fn happenings(&self) -> impl Iterator<Item = Happening> {
        self.0.split_terminator(' ').filter_map(read_happening)
    }

    pub(super) fn add_change(&mut self, at: Time, cause: Cause, before: &Sheet, after: &Sheet) {
        self.begin(at, CAUSES[cause as usize].1);
        write_edits(&before.lying(false).edits_to(&after.lying(false)), &mut self.0);
        self.0.push(' ');
    }

    pub(super) fn add_help(&mut self, at: Time, aid: Aid) {
        self.begin(at, 'h');
        self.0.push_str(match aid {
            Aid::Hint(technique) => technique.id(),
            _ => AIDS.iter().find(|it| it.0 == aid).map_or("", |it| it.1),
        });
        self.0.push(' ');
    }

    fn begin(&mut self, at: Time, letter: char) {
        self.0.push_str(&(at.0 / 100).to_string());
        self.0.push(letter);
    }
}

fn read_happening(text: &str) -> Option<Happening> {
    let (tenths, rest) = text.split_at(text.find(|symbol: char| !symbol.is_ascii_digit())?);
    let deed = match rest.strip_prefix('h') {
        Some(id) => {
            let other = AIDS.iter().find(|it| it.1 == id).map(|it| it.0);
            Deed::Helped(other.or_else(|| Technique::from_id(id).map(Aid::Hint))?)
        }
        None => CAUSES.iter().find_map(|it| Some(Deed::Changed(it.0, read_edits(rest.strip_prefix(it.1)?)?)))?,
    };
    Some(Happening { at: Time(tenths.parse::<u64>().ok()?.checked_mul(100)?), deed })
}

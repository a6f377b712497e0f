//! What happened in a game, and when. Unlike the history it only grows: an undo is one more entry.

use super::notation::{read_edits, write_edits};
use super::{BoardState, Edit, Time};
use crate::engine::logic::Technique;

/// Kept in its written form, since play only adds to its end.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Timeline(String);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TimelineEntry {
    /// On the game's clock, to a tenth of a second.
    pub(crate) at: Time,
    pub(crate) event: TimelineEvent,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TimelineEvent {
    /// The edits are what changed on the board, lying as it was opened, so a replay needs no history.
    Changed(Cause, Vec<Edit>),
    Helped(HelpKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Move,
    Undo,
    Redo,
    /// All that was played on another device, which comes as one move.
    Elsewhere,
}

/// The help that the player was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HelpKind {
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

const CAUSES: [(Cause, char); 4] =
    [(Cause::Move, 'm'), (Cause::Undo, 'u'), (Cause::Redo, 'r'), (Cause::Elsewhere, 'e')];
const HELP_KINDS: [(HelpKind, &str); 6] = [
    (HelpKind::Mistakes, "mistakes"),
    (HelpKind::Choice, "choice"),
    (HelpKind::List, "list"),
    (HelpKind::ShowHow, "show-how"),
    (HelpKind::Finish, "finish"),
    (HelpKind::Review, "review"),
];

impl HelpKind {
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Hint(technique) => technique.id(),
            _ => HELP_KINDS.iter().find(|it| it.0 == self).map_or("", |it| it.1),
        }
    }
}

impl Timeline {
    pub(crate) fn read(text: String) -> Option<Self> {
        // A later release may know more techniques and kinds. Those are kept, and passed over.
        let is_hint = |entry: &str| entry.trim_start_matches(|symbol: char| symbol.is_ascii_digit()).starts_with('h');
        text.split_terminator(' ').all(|entry| is_hint(entry) || read_entry(entry).is_some()).then_some(Self(text))
    }

    pub(crate) fn text(&self) -> &str {
        &self.0
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = TimelineEntry> {
        self.0.split_terminator(' ').filter_map(read_entry)
    }

    pub(super) fn add_change(&mut self, at: Time, cause: Cause, before: &BoardState, after: &BoardState) {
        self.begin(at, CAUSES[cause as usize].1);
        write_edits(&before.oriented(false).edits_to(&after.oriented(false)), &mut self.0);
        self.0.push(' ');
    }

    pub(super) fn add_help(&mut self, at: Time, kind: HelpKind) {
        self.begin(at, 'h');
        self.0.push_str(kind.id());
        self.0.push(' ');
    }

    fn begin(&mut self, at: Time, letter: char) {
        self.0.push_str(&(at.0 / 100).to_string());
        self.0.push(letter);
    }
}

fn read_entry(text: &str) -> Option<TimelineEntry> {
    let (tenths, rest) = text.split_at(text.find(|symbol: char| !symbol.is_ascii_digit())?);
    let event = match rest.strip_prefix('h') {
        Some(id) => {
            let other = HELP_KINDS.iter().find(|it| it.1 == id).map(|it| it.0);
            TimelineEvent::Helped(other.or_else(|| Technique::from_id(id).map(HelpKind::Hint))?)
        }
        None => {
            CAUSES.iter().find_map(|it| Some(TimelineEvent::Changed(it.0, read_edits(rest.strip_prefix(it.1)?)?)))?
        }
    };
    Some(TimelineEntry { at: Time(tenths.parse::<u64>().ok()?.checked_mul(100)?), event })
}

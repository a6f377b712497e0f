//! The passing message to the player.

use super::message::Message;
use crate::app::wording;
use crate::language::Text;

/// What the page has to say, with what the player can do about it. It stays until the next move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Toast {
    pub(super) tone: Tone,
    pub(super) text: Text,
    pub(super) offers: Vec<(Text, Message)>,
    /// Whether the cells and rows that it names are the board's, and not those of a file.
    pub(super) is_about_board: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tone {
    Plain,
    Fault,
}

impl Toast {
    pub(crate) fn plain(text: Text) -> Self {
        Self { tone: Tone::Plain, text, offers: Vec::new(), is_about_board: false }
    }

    pub(crate) fn fault(text: Text) -> Self {
        Self { tone: Tone::Fault, ..Self::plain(text) }
    }

    pub(crate) fn about_board(text: Text) -> Self {
        Self { is_about_board: true, ..Self::plain(text) }
    }

    pub(crate) fn offer(mut self, label: Text, message: impl Into<Message>) -> Self {
        self.offers.push((label, message.into()));
        self
    }

    /// Both as one, unless this says the other already.
    fn followed_by(mut self, mut later: Self) -> Self {
        let said = self.text.clone().into_sentences();
        if !later.text.clone().into_sentences().iter().all(|sentence| said.contains(sentence)) {
            self.text = self.text.then(later.text);
            self.offers.append(&mut later.offers);
            self.is_about_board &= later.is_about_board;
            if later.tone == Tone::Fault {
                self.tone = Tone::Fault;
            }
        }
        self
    }
}

#[derive(Default)]
pub(super) struct Toasts {
    shown: Option<Toast>,
    /// Whether the event in hand has said it.
    is_fresh: bool,
    /// Waits for the end of all that is under way.
    last_word: Option<Toast>,
    /// For a screen reader: the last move, or what has just opened.
    announcement: Text,
    /// A live region stays silent unless its text changes, so every other announcement ends in a space.
    is_padded: bool,
}

impl Toasts {
    pub(super) fn shown(&self) -> Option<&Toast> {
        self.shown.as_ref()
    }

    pub(super) fn say(&mut self, toast: Toast) {
        self.clear_stale();
        self.say_too(toast);
    }

    pub(super) fn say_too(&mut self, toast: Toast) {
        self.shown = Some(match self.shown.take() {
            Some(earlier) => earlier.followed_by(toast),
            None => toast,
        });
        self.is_fresh = true;
    }

    pub(super) fn say_last(&mut self, toast: Toast) {
        self.last_word = Some(toast);
    }

    pub(super) fn clear(&mut self) {
        self.shown = None;
    }

    /// Clears what an earlier event said.
    pub(super) fn clear_stale(&mut self) {
        self.shown.take_if(|_| !self.is_fresh);
    }

    pub(super) fn end_event(&mut self, is_idle: bool) {
        self.last_word.take_if(|_| is_idle).into_iter().for_each(|toast| self.say_too(toast));
        self.is_fresh = false;
    }

    pub(super) fn announcement(&self) -> String {
        wording::word(&self.announcement) + if self.is_padded { " " } else { "" }
    }

    pub(super) fn announce(&mut self, text: Text) {
        self.announcement = text;
        self.is_padded = !self.is_padded;
    }
}

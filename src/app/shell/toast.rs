//! The passing message to the player.

use super::message::Message;

/// What the page has to say, with what the player can do about it. It stays until the next move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Toast {
    pub(super) tone: Tone,
    pub(super) text: String,
    pub(super) offers: Vec<(&'static str, Message)>,
    /// Whether the cells and rows that it names are the board's, and not those of a file.
    pub(super) is_about_board: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tone {
    Plain,
    Fault,
}

impl Toast {
    pub(crate) fn plain(text: &str) -> Self {
        Self { tone: Tone::Plain, text: text.to_owned(), offers: Vec::new(), is_about_board: false }
    }

    pub(crate) fn fault(text: &str) -> Self {
        Self { tone: Tone::Fault, ..Self::plain(text) }
    }

    pub(crate) fn about_board(text: &str) -> Self {
        Self { is_about_board: true, ..Self::plain(text) }
    }

    pub(crate) fn offer(mut self, label: &'static str, message: impl Into<Message>) -> Self {
        self.offers.push((label, message.into()));
        self
    }

    /// Both as one, unless this says the other already.
    fn followed_by(mut self, mut later: Self) -> Self {
        if !self.text.contains(&later.text) {
            self.text = format!("{} {}", self.text, later.text);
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
    announcement: String,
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

    pub(super) fn announcement(&self) -> &str {
        &self.announcement
    }

    pub(super) fn announce(&mut self, text: String) {
        // A live region stays silent unless its text changes.
        self.announcement = if self.announcement == text { text + " " } else { text };
    }
}

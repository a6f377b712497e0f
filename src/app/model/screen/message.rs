use crate::app::model::Action;

/// What the page has to say, with what the player can do about it. It stays until the next move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Message {
    pub(crate) tone: Tone,
    pub(crate) text: String,
    pub(crate) offers: Vec<Offer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Fault,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Offer {
    pub(crate) label: &'static str,
    pub(crate) action: Action,
}

impl Message {
    fn new(tone: Tone, text: &str) -> Self {
        Self { tone, text: text.to_owned(), offers: Vec::new() }
    }

    pub(in crate::app::model) fn plain(text: &str) -> Self {
        Self::new(Tone::Plain, text)
    }

    pub(in crate::app::model) fn fault(text: &str) -> Self {
        Self::new(Tone::Fault, text)
    }

    pub(in crate::app::model) fn offer(mut self, label: &'static str, action: Action) -> Self {
        self.offers.push(Offer { label, action });
        self
    }

    /// Both messages as one, unless the earlier says this already.
    pub(in crate::app::model) fn after(mut self, earlier: Option<Self>) -> Self {
        let Some(mut both) = earlier else { return self };
        if both.text.contains(&self.text) {
            return both;
        }
        both.text = format!("{} {}", both.text, self.text);
        both.offers.append(&mut self.offers);
        if self.tone == Tone::Fault {
            both.tone = Tone::Fault;
        }
        both
    }
}

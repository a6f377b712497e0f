//! The one offer to install Nonet as an app. `static/installed.js` has the browser's side.

use crate::app::session::Session;
use crate::app::shell::{Command, Effect, Toast};
use crate::language::text;

#[derive(Default)]
pub(crate) struct Install {
    is_possible: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InstallMessage {
    /// The browser would install it, if asked.
    Possible,
    Accept,
}

pub(crate) fn update(install: &mut Install, message: InstallMessage) -> Vec<Command> {
    install.is_possible = message == InstallMessage::Possible;
    match message {
        InstallMessage::Possible => vec![],
        InstallMessage::Accept => vec![Command::ClearToast, Command::Effect(Effect::Install)],
    }
}

impl Install {
    /// For a player who has just won, unless this browser has been asked before.
    pub(crate) fn offer(&self, session: &mut Session) -> Option<Toast> {
        (self.is_possible && session.profile.take_install_offer())
            .then(|| Toast::plain(text!(InstallOffer)).offer(text!(InstallAccept), InstallMessage::Accept))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::shell::tests::*;

    fn is_offered_at_a_win(tab: &mut Tab, empty: usize) -> bool {
        tab.paste(&puzzle_without(empty).to_string());
        assert!(!tab.shows("Install"));
        tab.win();
        tab.shows("Install")
    }

    #[test]
    fn it_is_offered_once_after_a_win_and_only_where_the_browser_can() {
        let mut tab = Tab::new();
        assert!(!is_offered_at_a_win(&mut tab, 2));
        tab.act(InstallMessage::Possible);
        assert!(is_offered_at_a_win(&mut tab, 3));
        tab.take_offer("Install");
        assert!(tab.effects.contains(&Effect::Install));

        let mut later = tab.reopened();
        later.act(InstallMessage::Possible);
        assert!(!is_offered_at_a_win(&mut later, 4));
    }
}

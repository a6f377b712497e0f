//! The bar on top, and the caption.

use yew::prelude::*;

use super::dialog::Dialog;
use crate::app::board::Input;
use crate::app::features::play::PlayMessage;
use crate::app::features::share::ShareMessage;
use crate::app::game::{Outcome, Time};
use crate::app::session::{Session, Verdict};
use crate::app::ui::{Badge, Button, ButtonKind, Icon};
use crate::language::{Text, text};

pub(crate) struct Heading {
    pub(crate) title: Text,
    pub(crate) badge: Badge,
    /// `None` where the board is not a game's.
    pub(crate) clock: Option<Clock>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Clock {
    /// In whole seconds, unless the player hides it.
    pub(crate) time: Option<Time>,
    paused: bool,
    can_pause: bool,
}

impl Heading {
    pub(crate) fn of_game(session: &Session) -> Self {
        let (saved, analysis) = (session.saved(), session.analysis());
        let (title, badge) = match (analysis.map(|it| (it.verdict, it.grade)), saved.name().text()) {
            (Some((Verdict::None, _)), name) => (text!(CaptionNoSolution { name }), Badge::Unrated),
            (Some((Verdict::Many(_), _)), name) => (text!(CaptionSeveralSolutions { name }), Badge::Unrated),
            (Some((_, Some(None))), name) => (name, Badge::Unrated),
            (_, name) => (name, saved.level().map_or(Badge::Pending, Badge::Level)),
        };
        let clock = Clock {
            time: session.settings().clock.then(|| Time(saved.game.time().0 / 1000 * 1000)),
            paused: saved.is_paused(),
            can_pause: saved.is_paused() || saved.game.outcome() == Outcome::Open,
        };
        Self { title, badge, clock: Some(clock) }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct HeaderProps {
    pub(super) badge: Badge,
    pub(super) clock: Option<Clock>,
}

#[component]
pub(super) fn Header(&HeaderProps { badge, clock }: &HeaderProps) -> Html {
    let opener = |label: Text, icon, dialog: Dialog| {
        html! { <Button class="tool" {label} {icon} kind={ButtonKind::OpensDialog} action={dialog} /> }
    };
    let Clock { time, paused, can_pause } = clock.unwrap_or(Clock { time: None, paused: false, can_pause: false });
    let (icon, name) = if paused { (Icon::PLAY, text!(HeaderResume)) } else { (Icon::PAUSE, text!(HeaderPause)) };
    html! {
        <header>
            <h1>{ "Nonet" }</h1>
            <nav>
                { opener(text!(HeaderNew), Icon::NEW, Dialog::New) }
                { opener(text!(HeaderOpen), Icon::OPEN, Dialog::Open) }
                <Button class="tool save" label={text!(HeaderSave)} icon={Icon::DOWNLOAD} action={ShareMessage::Save} />
                { opener(text!(HeaderGames), Icon::GAMES, Dialog::GAMES) }
                { opener(text!(HeaderLearn), Icon::LEARN, Dialog::Course) }
                { opener(text!(HeaderMenu), Icon::MENU, Dialog::Menu) }
            </nav>
            <div class="status">
                <div class="level-and-clock">
                    { badge.draw() }
                    <span class="clock" role="timer" aria-label={text!(HeaderClock)}>{ time.map(|time| time.to_string()) }</span>
                </div>
                <Button class="bare" {icon} {name} enabled={can_pause} action={Input::Pause} />
            </div>
        </header>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct CaptionProps {
    pub(super) title: Text,
    /// Whether the board is a game's, and all its moves are stored.
    pub(super) is_saved: bool,
    pub(super) can_finish: bool,
    /// Whether a short screen needs its room for the panel.
    pub(super) is_crowded: bool,
}

/// Finish gives everything away, so it is here, far from the keys under the thumb.
#[component]
pub(super) fn Caption(&CaptionProps { ref title, is_saved, can_finish, is_crowded }: &CaptionProps) -> Html {
    html! {
        <div class={if is_crowded { "caption-row crowded" } else { "caption-row" }}>
            <p class="caption">{ title }</p>
            if is_saved {
                <small>{ Icon::CHECK.draw() }<span>{ text!(CaptionSaved) }</span></small>
            }
            if can_finish {
                <Button class="bare" label={text!(Finish)} icon={Icon::FINISH} action={PlayMessage::Finish} />
            }
        </div>
    }
}

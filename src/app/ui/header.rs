//! The bar on top.

use yew::prelude::*;

use super::button::{Button, ButtonKind};
use super::icons::Icon;
use crate::app::model::page::{Badge, TopBar};
use crate::app::model::{Action, Dialog};
use crate::engine::generate::Level;

#[derive(PartialEq, Properties)]
pub(super) struct HeaderProps {
    pub(super) bar: TopBar,
}

#[component]
pub(super) fn Header(&HeaderProps { bar }: &HeaderProps) -> Html {
    let opener = |label: &'static str, icon, dialog| {
        html! { <Button class="tool" {label} {icon} kind={ButtonKind::OpensDialog} action={Action::Show(dialog)} /> }
    };
    let (icon, name) = if bar.paused { (Icon::PLAY, "Continue") } else { (Icon::PAUSE, "Pause") };
    html! {
        <header>
            <h1>{ "Nonet" }</h1>
            { opener("New", Icon::NEW, Dialog::New) }
            { opener("Open", Icon::OPEN, Dialog::Open) }
            { opener("Games", Icon::GAMES, Dialog::GAMES) }
            { opener("Learn", Icon::LEARN, Dialog::Learn) }
            <div class="standing">
                { badge(bar.badge) }
                <span class="clock" role="timer" aria-label="Clock">{ bar.time.map(|time| time.to_string()) }</span>
            </div>
            <Button class="bare" {icon} {name} enabled={bar.can_pause} action={Action::Pause} />
            { opener("Menu", Icon::MENU, Dialog::Menu) }
        </header>
    }
}

pub(super) fn badge(badge: Badge) -> Html {
    let (class, name) = match badge {
        Badge::Level(level) => (level_class(level), level.name()),
        Badge::Pending => ("level pending", "…"),
        Badge::Unrated => ("level", "Unrated"),
        Badge::Learning => ("level", "Learning"),
        Badge::Editing => ("level", "Editing"),
    };
    html! { <span {class}>{ name }</span> }
}

fn level_class(level: Level) -> &'static str {
    match level {
        Level::Easy => "level easy",
        Level::Medium => "level medium",
        Level::Hard => "level hard",
        Level::Expert => "level expert",
        Level::Master => "level master",
    }
}

//! The page's one native dialog, and what can be in it.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::message::Message;
use super::screen::Screen;
use crate::app::browser;
use crate::app::day::Day;
use crate::app::features::handover::OfferedLink;
use crate::app::features::photo::Photo;
use crate::app::features::print::Booklet;
use crate::app::features::review::WeakSpot;
use crate::app::features::share::ExportScope;
use crate::app::features::{
    daily, games, handover, lessons, menu, new, open, photo, play, print, settings, share, statistics,
};
use crate::app::saves::GameId;
use crate::app::session::Session;
use crate::app::steps::Post;
use crate::app::ui::{Button, Icon, use_send};
use crate::app::wording;
use crate::engine::board::CellSet;
use crate::language::{Text, text};

/// Where a dialog shows a long list, `first` is the first thing on its page.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Dialog {
    New,
    /// At this day, or else at today.
    Calendar(Option<Day>),
    /// Asks before Finish costs a daily puzzle its time.
    ConfirmFinish,
    Course,
    Practice,
    Open,
    /// The whole of a picture, for the player to show where its board is.
    Corners(Photo),
    /// The board in a picture, with the cells that are in doubt.
    Enlarged(Photo, CellSet),
    Collection {
        first: usize,
    },
    Games {
        first: usize,
        renaming: Option<GameId>,
    },
    Deleted {
        first: usize,
    },
    /// Asks before the deleted games go for good.
    EmptyDeleted,
    Damaged,
    Menu,
    MoreTools,
    Checkpoint,
    Notes,
    Share,
    Export(ExportScope),
    Handover(OfferedLink),
    Print(Booklet),
    /// Steps as a text for a forum, and which of the texts is chosen.
    Post(Rc<[Post]>, usize),
    Settings,
    /// With the weak spots, once they are found.
    Statistics(Option<Vec<WeakSpot>>),
    Keys,
}

impl Dialog {
    pub(crate) const GAMES: Self = Self::Games { first: 0, renaming: None };

    /// Whether it would say something false while the list of games is still being read.
    pub(super) fn needs_every_game(&self) -> bool {
        matches!(self, Self::Games { .. } | Self::Statistics(_) | Self::Calendar(_))
    }

    /// Whether it is a page of the menu, to which Back returns.
    pub(super) fn is_in_menu(&self) -> bool {
        matches!(self, Self::Settings | Self::Checkpoint | Self::Share | Self::Statistics(_) | Self::MoreTools)
    }

    pub(super) fn photo(&mut self) -> Option<&mut Photo> {
        if let Self::Corners(photo) = self { Some(photo) } else { None }
    }

    pub(super) fn offered_link(&mut self) -> Option<&mut OfferedLink> {
        if let Self::Handover(link) = self { Some(link) } else { None }
    }

    pub(super) fn booklet(&mut self) -> Option<&mut Booklet> {
        if let Self::Print(booklet) = self { Some(booklet) } else { None }
    }

    /// What is printed in place of the board while it is open.
    pub(super) fn paper(&self) -> Option<Html> {
        if let Self::Print(booklet) = self { print::pages(booklet) } else { None }
    }

    pub(super) fn weak_spots(&mut self) -> Option<&mut Option<Vec<WeakSpot>>> {
        if let Self::Statistics(spots) = self { Some(spots) } else { None }
    }

    /// Its title and its body.
    pub(super) fn content(&self, screen: &dyn Screen, session: &Session) -> (Text, Html) {
        match self {
            Self::New => (text!(DialogNew), new::dialog(session)),
            Self::Calendar(day) => (text!(DialogCalendar), daily::dialog(*day, session)),
            Self::ConfirmFinish => (text!(DialogConfirmFinish), daily::confirm_finish()),
            Self::Course => (text!(HeaderLearn), lessons::course_dialog(session)),
            Self::Practice => (text!(PractiseTechnique), lessons::practice_dialog(session)),
            Self::Open => (text!(DialogOpen), open::dialog(session)),
            Self::Corners(photo) => (text!(DialogCorners), photo::corners_dialog(photo)),
            Self::Enlarged(photo, doubts) => {
                (text!(DialogPicture), photo::enlarged_dialog(photo, *doubts, session.input.cursor()))
            }
            Self::Collection { first } => open::collection_dialog(*first, session),
            Self::Games { first, renaming } => (text!(DialogGames), games::dialog(*first, *renaming, session)),
            Self::Deleted { first } => (text!(RecentlyDeleted), games::deleted_dialog(*first, session)),
            Self::EmptyDeleted => (text!(DialogEmptyDeleted), games::confirm_emptying(session)),
            Self::Damaged => (text!(DialogDamaged), games::damaged_dialog(session)),
            Self::Menu => (text!(HeaderMenu), menu::dialog(&screen.controls(session), session)),
            Self::MoreTools => (text!(MoreTools), menu::more_tools_dialog(&screen.controls(session), session)),
            Self::Checkpoint => (text!(Checkpoint), play::checkpoint_dialog()),
            Self::Notes => {
                (text!(Notes), settings::notes_dialog(session.settings(), screen.controls(session).toolbar.can_play))
            }
            Self::Share => (text!(Share), share::dialog()),
            Self::Export(scope) => (text!(OtherFormats), share::export_dialog(*scope, screen.export(session))),
            Self::Handover(link) => (text!(DialogHandover), handover::dialog(link, session)),
            Self::Print(booklet) => (text!(Print), print::dialog(booklet, session)),
            Self::Post(posts, chosen) => (text!(CopyForForum), share::post_dialog(posts, *chosen)),
            Self::Settings => (text!(Settings), settings::dialog(session.settings())),
            Self::Statistics(spots) => (text!(Statistics), statistics::dialog(spots.as_deref(), session)),
            Self::Keys => (text!(RulesAndKeys), menu::keys_dialog(&screen.rules(session))),
        }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct DialogProps {
    pub(super) content: Option<(Text, Html)>,
    /// The page's own are out of sight behind it.
    pub(super) live_regions: Html,
}

#[component]
pub(super) fn DialogFrame(DialogProps { content, live_regions }: &DialogProps) -> Html {
    let send = use_send();
    let close_if = |closes: fn(&HtmlDialogElement) -> bool| {
        let send = send.clone();
        Callback::from(move |event: yew::Event| {
            if event.target().and_then(|target| target.dyn_into().ok()).is_some_and(|dialog| closes(&dialog)) {
                send.emit(Message::CloseDialog);
            }
        })
    };
    // Only the backdrop has the dialog itself as its target; a stray tap there must not cost what was typed.
    let onclick = close_if(|_| browser::find("dialog :is(textarea, input, canvas):not([type=radio])").is_none())
        .reform(MouseEvent::into);
    // A late `close` must not shut the next dialog.
    let onclose = close_if(|dialog| !dialog.open());
    html! {
        <dialog aria-labelledby="dialog-title" {onclick} {onclose}>
            if let Some((title, body)) = content {
                // The key gives each dialog fresh elements, so none inherits another's focus or scroll position.
                <div key={wording::word(title)} class="sheet">
                    <div class="top">
                        <h2 id="dialog-title" tabindex="-1">{ title }</h2>
                        <Button class="bare" icon={Icon::CLOSE} name={text!(Close)} action={Message::CloseDialog} />
                    </div>
                    { live_regions.clone() }
                    <div class="body" tabindex="0">{ body.clone() }</div>
                </div>
            }
        </dialog>
    }
}

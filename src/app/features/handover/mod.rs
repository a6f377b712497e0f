//! Continuing a game on another device, by a link or its QR code.

mod link;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use link::{MakeLink, find_in, is_address};
pub(crate) use view::dialog;

use link::GameLink;

use crate::app::features::open::OpenMessage;
use crate::app::saves::{Arrival, Handover};
use crate::app::session::{Opening, Session};
use crate::app::shell::{Command, Dialog, Effect, JobCall, Purpose, Task, Toast, postpone, say};
use crate::language::text;

/// What the dialog shows: nothing, until the link is made.
pub(crate) type OfferedLink = Option<GameLink>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum HandoverMessage {
    Offer,
    Made(GameLink),
    Copy(String),
    Send(String),
    Receive(Box<Handover>),
}

pub(crate) fn update(
    offered: Option<&mut OfferedLink>,
    message: HandoverMessage,
    session: &mut Session,
) -> Vec<Command> {
    match message {
        HandoverMessage::Offer => {
            let job = MakeLink { game: session.current.hand_over(), address: session.address.clone() };
            let task = Task::new(Purpose::Dialog, text!(HandoverMaking));
            vec![Command::Show(Dialog::Handover(None)), Command::Run(task, JobCall::new(job, HandoverMessage::Made))]
        }
        HandoverMessage::Made(link) => {
            if let Some(offered) = offered {
                *offered = Some(link);
            }
            vec![]
        }
        HandoverMessage::Copy(fragment) => vec![Command::Effect(Effect::CopyLink(fragment))],
        HandoverMessage::Send(fragment) => vec![Command::Effect(Effect::ShareLink(fragment))],
        HandoverMessage::Receive(handover) => receive(handover, session),
    }
}

fn receive(handover: Box<Handover>, session: &mut Session) -> Vec<Command> {
    let Some(board) = handover.board() else { return vec![Toast::fault(text!(HandoverDamaged)).into()] };
    if !session.fetch_games_of(&board.puzzle()) {
        return postpone(HandoverMessage::Receive(handover));
    }
    vec![match session.current.take_over(&handover, &board) {
        Arrival::Added => say(text!(HandoverAdded)),
        Arrival::CaughtUp => say(text!(HandoverCaughtUp)),
        Arrival::Outdated => {
            let opening = Opening { board, name: handover.name().clone(), daily: None };
            Toast::plain(text!(HandoverOutdated))
                .offer(text!(OpenAsSecondGame), OpenMessage::Afresh(opening.into()))
                .into()
        }
        Arrival::Beside => Toast::plain(text!(HandoverAdded).then(text!(HandoverBeside)))
            .offer(text!(TabsShowGames), Dialog::GAMES)
            .into(),
    }]
}

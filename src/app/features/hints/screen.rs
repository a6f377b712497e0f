use yew::html;

use super::{Hint, HintMessage, view};
use crate::app::board::{CandidateMark, Controls, Flag, Input, Keypad, Scene, SelectionStyle, Toolbar};
use crate::app::features::play;
use crate::app::session::Session;
use crate::app::shell::{JobCall, KeypadPlace, LayoutKind, Message, PageLayout, Panel, Screen};
use crate::app::steps::{StepLine, StepList, StepListView, draw_step, mark_candidate, thin_out_notes};
use crate::engine::board::CellSet;
use crate::engine::logic::Role;

impl Hint {
    /// The list whose step is drawn on the board.
    fn list(&self) -> Option<&StepList> {
        match self {
            Self::Steps(list) | Self::EveryStep(list) => Some(list),
            Self::Nudge(_) | Self::Mistakes(..) | Self::Choice(..) => None,
        }
    }
}

impl Screen for Hint {
    fn scene(&self, session: &Session) -> Scene {
        let mut scene = Scene::of_game(session, CellSet::ALL);
        match self {
            Self::Nudge(list) => {
                let region = list.shown.as_ref().map_or(CellSet::EMPTY, |shown| shown.explanation.region);
                scene.each(region, &|cell| cell.house_role = Some(Role::Main));
            }
            Self::Mistakes(mistakes, _) => {
                scene.flag(mistakes.struck_cells(), Flag::Marked);
                scene.flag(mistakes.entries, Flag::Wrong);
            }
            Self::Choice(cell, _) => scene.each(CellSet::of(*cell), &|cell| cell.role = Some(Role::Special)),
            Self::Steps(list) | Self::EveryStep(list) => {
                thin_out_notes(&mut scene, session.board(), session.settings().all_candidates);
                let earlier = if matches!(self, Self::Steps(_)) { list.passed() } else { &[] };
                for &removed in earlier.iter().flat_map(|step| &step.remove) {
                    mark_candidate(&mut scene, removed, CandidateMark::RemovedEarlier);
                }
                list.shown.iter().for_each(|shown| draw_step(&mut scene, shown));
                return scene;
            }
        }
        // The player's own colours and links stay until a step draws its own.
        scene.with_drawing(session.board())
    }

    fn controls(&self, session: &Session) -> Controls {
        Controls {
            selection: SelectionStyle::Plain,
            keypad: Keypad::of_game(session),
            toolbar: Toolbar::of_game(session),
        }
    }

    fn on_input(&self, input: Input, session: &Session) -> Option<Message> {
        match self.list().and_then(|list| list.browse_by(input)) {
            Some(browse) => Some(HintMessage::Browse(browse).into()),
            None if input == Input::Escape => Some(Message::CloseStage),
            None => play::on_game_input(input, session),
        }
    }

    fn layout(&self, _: &Session) -> PageLayout {
        match self {
            Self::Nudge(_) => PageLayout::with_small_panel(LayoutKind::Hint),
            Self::EveryStep(_) => PageLayout::with_large_panel(LayoutKind::Hint, KeypadPlace::IfRoom, true),
            _ => PageLayout::with_large_panel(LayoutKind::Hint, KeypadPlace::Shown, self.list().is_some()),
        }
    }

    fn panel(&self, session: &Session, scene: &Scene) -> Panel {
        let card = Panel::from(view::card(self, session, scene));
        let Self::EveryStep(list) = self else { return card };
        let below =
            html! { <StepListView lines={StepLine::of_offers(list)} in_view={list.in_view} listing={list.listing} /> };
        Panel { below, is_listing: list.listing, ..card }
    }

    fn background_job(&self, session: &Session) -> Option<JobCall> {
        play::analysis_job(session)
    }
}

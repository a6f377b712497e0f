use super::drill::DrillKind;
use super::marking::Feedback;
use super::state::{DrillAttempt, Lesson, LessonPage, LessonReading};
use super::{LessonMessage, view};
use crate::app::board::{CandidateMark, Controls, Flag, Input, Key, KeyStyle, Keypad, Scene, SelectionStyle, Toolbar};
use crate::app::game::{BoardState, SmallNotes};
use crate::app::session::Session;
use crate::app::shell::{
    Command, Export, Heading, KeypadPlace, LayoutKind, Message, PageLayout, Panel, Screen, announce,
};
use crate::app::steps::{Browse, draw_diagram, draw_step, mark_candidate};
use crate::app::ui::Badge;
use crate::engine::board::{CellSet, Puzzle, Rules};
use crate::engine::logic::Role;
use crate::language::{Text, text};

impl Screen for Lesson {
    fn scene(&self, _: &Session) -> Scene {
        let notes = if self.topic().has_notes() { SmallNotes::Automatic } else { SmallNotes::Written };
        let empty = || BoardState::new(&Puzzle::empty(Rules::default()));
        let mut scene = Scene::of_board(&self.position().map_or_else(empty, BoardState::showing), notes);
        match (self, self.shown()) {
            (_, Some(shown)) => draw_step(&mut scene, shown),
            (Self::Reading(LessonReading { content, page: LessonPage::NearMiss, .. }), _) => {
                if let Some(miss) = &content.miss {
                    draw_diagram(&mut scene, &miss.diagram, false, &mut Vec::new());
                    scene.each(CellSet::of(miss.spoiler.cell), &|cell| cell.role = Some(Role::Special));
                }
            }
            (Self::Reading(_), _) => {}
            (Self::Drilling(attempt), _) => {
                let region = attempt.aim().filter(|_| attempt.is_nudged).map_or(CellSet::EMPTY, |it| it.region);
                scene.each(region, &|cell| cell.house_role = Some(Role::Main));
                attempt.removed.iter().for_each(|&removed| mark_candidate(&mut scene, removed, CandidateMark::Removed));
                if let Some((pick, Feedback::Wrong(_))) = &attempt.last {
                    scene.flag(CellSet::of(pick.cell), Flag::Marked);
                }
            }
        }
        scene
    }

    fn rules(&self, _: &Session) -> Rules {
        self.position().map(|position| position.rules.clone()).unwrap_or_default()
    }

    fn controls(&self, _: &Session) -> Controls {
        let selection = match self {
            Self::Drilling(DrillAttempt { shown: None, is_nudged: false, .. }) => SelectionStyle::WithSameDigits,
            Self::Drilling(DrillAttempt { shown: None, .. }) => SelectionStyle::Plain,
            _ => SelectionStyle::Unseen,
        };
        Controls { selection, keypad: Keypad { style: KeyStyle::Digits, ..Keypad::OFF }, toolbar: Toolbar::default() }
    }

    fn on_input(&self, input: Input, _: &Session) -> Option<Message> {
        Some(Message::Lesson(match (self.shown().and_then(|shown| shown.browse_by(input)), input) {
            (Some(Browse::Link(link)), _) => LessonMessage::ShowLink(link),
            (_, Input::Key(Key::Digit(digit)) | Input::Held(Key::Digit(digit)) | Input::Note(digit)) => {
                LessonMessage::Answer(digit)
            }
            (_, Input::Hint) if matches!(self, Self::Drilling(DrillAttempt { is_nudged: true, .. })) => {
                LessonMessage::ShowMe
            }
            (_, Input::Hint) => LessonMessage::Nudge,
            (_, Input::Escape) => return Some(Message::CloseStage),
            _ => return None,
        }))
    }

    fn export(&self, session: &Session) -> Option<Export> {
        let own = self.position().map(|position| Export { name: self.title(), board: BoardState::showing(position) });
        own.or_else(|| Export::of_game(session))
    }

    fn heading(&self, _: &Session) -> Heading {
        Heading { title: self.title(), badge: Badge::Learning, clock: None }
    }

    fn layout(&self, _: &Session) -> PageLayout {
        match self {
            Self::Reading(reading) => {
                PageLayout::with_large_panel(LayoutKind::Lesson, KeypadPlace::Hidden, reading.shown.is_some())
            }
            Self::Drilling(DrillAttempt { shown: None, .. }) => PageLayout::with_small_panel(LayoutKind::Lesson),
            Self::Drilling(_) => PageLayout::with_large_panel(LayoutKind::Lesson, KeypadPlace::IfRoom, true),
        }
    }

    fn panel(&self, session: &Session, scene: &Scene) -> Panel {
        view::card(self, session, scene).into()
    }

    fn address(&self) -> Option<String> {
        Some(self.fragment())
    }

    fn is_hidden_by_pause(&self, _: &Session) -> bool {
        false
    }

    fn on_close(&self) -> Vec<Command> {
        vec![announce(text!(LessonClosed))]
    }
}

impl Lesson {
    fn title(&self) -> Text {
        match self {
            Self::Reading(reading) => reading.topic.title(),
            Self::Drilling(attempt) => match attempt.drill.kind {
                DrillKind::Named(topic) => text!(DrillTitle { title: topic.title() }),
                DrillKind::Mixed(_) => text!(DrillMixed),
                DrillKind::Rules(_) => text!(RulesTitle),
            },
        }
    }
}

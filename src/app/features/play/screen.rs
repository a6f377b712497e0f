use yew::{Html, html};

use super::ending::Ending;
use super::job::{CountSolutions, Rate};
use super::{Play, PlayMessage, cages, motion, strip, view};
use crate::app::board::{Controls, Input, InputMode, Key, Keypad, Scene, SelectionStyle, Toolbar};
use crate::app::features::daily;
use crate::app::features::hints::HintMessage;
use crate::app::features::tools::ToolsMessage;
use crate::app::game::{BoardState, SmallNotes};
use crate::app::session::{Analysis, Session, Verdict};
use crate::app::shell::{JobCall, LayoutKind, Message, PageLayout, Panel, Screen};
use crate::app::words;
use crate::engine::board::CellSet;

impl Screen for Play {
    fn scene(&self, session: &Session) -> Scene {
        if session.current.is_paused() {
            return Scene {
                paused: true,
                ..Scene::of_board(&BoardState::new(&session.board().puzzle().without_clues()), SmallNotes::Written)
            };
        }
        let mut scene = Scene::of_game(session, CellSet::ALL).with_drawing(session.board());
        self.entered.into_iter().for_each(|cell| motion::confirm(&mut scene, cell, session.board()));
        self.tools.draw(scene, session.board())
    }

    fn controls(&self, session: &Session) -> Controls {
        let (keypad, toolbar) = (Keypad::of_game(session), Toolbar::of_game(session));
        match self.tools.key_style() {
            _ if session.current.is_paused() => Controls { selection: SelectionStyle::Locked, keypad, toolbar },
            _ if session.board().is_solved() => Controls { selection: SelectionStyle::Unseen, keypad, toolbar },
            None => Controls { selection: SelectionStyle::WithPeers, keypad, toolbar },
            Some(style) => Controls {
                selection: SelectionStyle::WithPeers,
                keypad: Keypad { style, ..keypad },
                toolbar: Toolbar { is_noting: false, ..toolbar },
            },
        }
    }

    fn on_input(&self, input: Input, session: &Session) -> Option<Message> {
        match input {
            Input::Pause | Input::Confirm if session.current.is_paused() => Some(PlayMessage::TogglePause.into()),
            _ if session.current.is_paused() => None,
            _ => self.tools.on_input(input, session).or_else(|| on_game_input(input, session)),
        }
    }

    fn layout(&self, session: &Session) -> PageLayout {
        let is_over = !session.current.is_paused() && session.board().is_solved();
        PageLayout::with_small_panel(if is_over { LayoutKind::Over } else { LayoutKind::Play })
    }

    fn panel(&self, session: &Session, scene: &Scene) -> Panel {
        if session.current.is_paused() {
            return Panel::default();
        }
        let below = html! {
            if !session.board().is_solved() {
                { rule_line(session) }
                { cages::line(session) }
                // A tool in hand has its own switches in the strip's place.
                if self.tools.key_style().is_none() {
                    { strip::strip(session) }
                }
                { self.tools.view(session, scene) }
                if !session.settings().toolbox {
                    <div class="beside-keypad">{ daily::today_card(session) }</div>
                }
            }
        };
        Panel {
            card: Ending::of(self, session).map(|ending| view::ending_card(&ending, session)),
            below,
            ..Panel::default()
        }
    }

    fn background_job(&self, session: &Session) -> Option<JobCall> {
        analysis_job(session)
    }
}

fn rule_line(session: &Session) -> Option<Html> {
    let rules = words::extra_rules(session.board().rules());
    (!rules.is_empty()).then(|| html! { <p class="rule">{ rules }</p> })
}

/// What a key does to the game, also while a hint lies over it.
pub(crate) fn on_game_input(input: Input, session: &Session) -> Option<Message> {
    let (mode, done) = (session.input.mode, session.game().history().done().len());
    let toggle = |wanted| PlayMessage::SetMode(if mode == wanted { InputMode::Digit } else { wanted });
    let there = session.board().cell(session.input.cursor()).digit();
    Some(Message::Play(match input {
        Input::Held(Key::Digit(digit)) if mode == InputMode::Digit && there == Some(digit) => {
            PlayMessage::Write(Key::Erase, mode)
        }
        Input::Note(digit) => PlayMessage::Note(digit),
        Input::Undo => PlayMessage::GoTo(done.saturating_sub(1)),
        Input::Redo => PlayMessage::GoTo(done + 1),
        Input::Clear => PlayMessage::Clear,
        Input::Rotate => PlayMessage::Rotate,
        Input::Pause => PlayMessage::TogglePause,
        Input::Hint => return Some(HintMessage::Next.into()),
        Input::Letter(letter) => match letter.to_ascii_lowercase() {
            'n' => toggle(InputMode::Notes),
            'c' => toggle(InputMode::Centre),
            'v' => toggle(InputMode::Colour),
            _ => return ToolsMessage::of_letter(letter, session).map(Message::from),
        },
        _ => PlayMessage::Write(input.key()?, mode),
    }))
}

/// Finds how many solutions the current puzzle has, and then its rating.
pub(crate) fn analysis_job(session: &Session) -> Option<JobCall> {
    let puzzle = || session.game().puzzle().clone();
    match session.analysis() {
        None => {
            let asked = puzzle();
            Some(JobCall::new(CountSolutions(puzzle()), move |verdict| {
                PlayMessage::Analysed(Analysis { puzzle: asked, verdict, grade: None })
            }))
        }
        Some(known @ Analysis { verdict: Verdict::One(_), grade: None, .. }) => {
            let known = known.clone();
            Some(JobCall::new(Rate(puzzle()), move |grade| {
                PlayMessage::Analysed(Analysis { grade: Some(grade), ..known })
            }))
        }
        Some(_) => None,
    }
}

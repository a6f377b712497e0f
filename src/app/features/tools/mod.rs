//! The solver's tools. Lights are only a view; colours on candidates and links are moves.

mod lights;
#[cfg(test)]
mod tests;
mod view;

use lights::Lights;

use crate::app::board::{Input, InputMode, Key, KeyStyle, Scene, describe_cells, describe_links};
use crate::app::features::play::PlayMessage;
use crate::app::game::{Colour, Link, patterns};
use crate::app::saves::Settings;
use crate::app::session::Session;
use crate::app::shell::{Command, FOCUS_BOARD, Message, Toast, announce, say};
use crate::app::words;
use crate::engine::board::{Candidate, CellSet, Digit};
use crate::language::{Text, text};

/// With one in hand, a digit key names a candidate, and enters nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Light,
    Colour,
    Link(Link),
}

/// None of this is part of the game.
#[derive(Default)]
pub(crate) struct Tools {
    in_hand: Option<Tool>,
    lights: Lights,
    /// The colour that candidates are given.
    colour: Colour,
    /// The first end of a link that is half drawn.
    link_start: Option<Candidate>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ToolsMessage {
    /// Shows the tools, or puts them away.
    Toggle,
    ToggleTool(Tool),
    Take(Tool),
    Use(Key),
    ToggleCellsWithTwo,
    ToggleStrongLinks,
    LightsOff,
    TakeColour(Colour),
    /// Takes the colour that is so many places on.
    StepColour(i8),
    /// Abandons the link that is half drawn.
    DropLink,
    ClearColours,
    ClearLinks,
}

impl ToolsMessage {
    /// While the tools are away, a beginner's stray key must bring up nothing.
    pub(crate) fn of_letter(letter: char, session: &Session) -> Option<Self> {
        Some(match (letter.to_ascii_lowercase(), letter.is_ascii_uppercase()) {
            ('t', _) => Self::Toggle,
            _ if !are_out(session) => return None,
            ('f', _) => Self::ToggleTool(Tool::Light),
            ('b', _) => Self::ToggleCellsWithTwo,
            ('s', _) => Self::ToggleStrongLinks,
            ('k', false) => Self::ToggleTool(Tool::Colour),
            ('k', true) => Self::ClearColours,
            ('x', shift) => Self::StepColour(if shift { -1 } else { 1 }),
            ('l', false) => Self::ToggleTool(Tool::Link(Link::Strong)),
            ('l', true) => Self::ClearLinks,
            ('w', _) => Self::ToggleTool(Tool::Link(Link::Weak)),
            _ => return None,
        })
    }
}

fn are_out(session: &Session) -> bool {
    session.settings().toolbox && !session.board().is_solved()
}

impl Tools {
    /// What the keys do, if a tool is in hand.
    pub(crate) fn key_style(&self) -> Option<KeyStyle> {
        self.in_hand.map(|tool| match tool {
            Tool::Light => KeyStyle::Light(self.lights.digit),
            Tool::Colour => KeyStyle::CandidateColour(self.colour),
            Tool::Link(_) => KeyStyle::Links,
        })
    }

    /// `None` leaves the input to the game.
    pub(crate) fn on_input(&self, input: Input, session: &Session) -> Option<Message> {
        let marks = matches!(self.in_hand, Some(Tool::Colour | Tool::Link(_)));
        Some(Message::Tools(match input {
            Input::Escape if self.link_start.is_some() => ToolsMessage::DropLink,
            Input::Escape if session.input.cells().len() > 1 || session.input.held().is_some() => return None,
            Input::Escape if self.in_hand.is_none() && self.lights != Lights::OFF => ToolsMessage::LightsOff,
            _ if self.in_hand.is_none() => return None,
            Input::Escape => ToolsMessage::ToggleTool(self.in_hand?),
            // On a phone a toast lies over the tool's switches.
            Input::Selected { is_press: true, .. } => return Some(Message::DismissToast),
            Input::Letter('n' | 'N') => return Some(PlayMessage::SetMode(InputMode::Notes).into()),
            Input::Confirm if marks => ToolsMessage::Use(Key::Digit(self.lights.digit?)),
            // A click on a candidate's empty place only selects the cell.
            Input::Click(candidate) if marks && self.is_drawn(candidate, session) => {
                ToolsMessage::Use(Key::Digit(candidate.digit))
            }
            _ => ToolsMessage::Use(input.key()?),
        }))
    }

    /// No tool stays in hand where its button is not to be seen, or a digit would seem not to work.
    pub(crate) fn settle(&mut self, is_on_top: bool, session: &Session) {
        if !are_out(session) {
            *self = Self { colour: self.colour, ..Self::default() };
        }
        self.link_start.take_if(|_| !is_on_top);
        // A smaller board has no key to put such a light out.
        self.lights.digit.take_if(|digit| !session.board().rules().digits().contains(*digit));
    }

    pub(crate) fn put_down(&mut self) {
        (self.in_hand, self.link_start) = (None, None);
    }

    pub(crate) fn drop_link(&mut self) {
        self.link_start = None;
    }

    fn is_drawn(&self, Candidate { cell, digit }: Candidate, session: &Session) -> bool {
        let scene = self.draw(Scene::of_game(session, CellSet::ALL).with_drawing(session.board()), session.board());
        let shown = scene.cells[cell.index()];
        (shown.small | shown.centre | shown.tools.revealed).contains(digit)
    }

    fn take(&mut self, tool: Tool, session: &mut Session) -> Command {
        self.in_hand = Some(tool);
        self.link_start.take_if(|_| !matches!(tool, Tool::Link(_)));
        // The keys now choose the light, and a tap on a cell must not change it.
        if tool == Tool::Light {
            session.input.release_key();
        }
        announce(match tool {
            Tool::Light => text!(ToolsKeysHighlight),
            Tool::Colour => text!(ToolsKeysColour { colour: words::colour(self.colour) }),
            Tool::Link(Link::Strong) => text!(ToolsKeysStrongLink),
            Tool::Link(Link::Weak) => text!(ToolsKeysWeakLink),
        })
    }

    fn light(&mut self, lights: Lights, session: &Session) -> Command {
        self.lights = lights;
        announce(lights.describe(session.board()))
    }

    fn use_key(&mut self, tool: Tool, key: Key, session: &mut Session) -> Command {
        let (cells, lights) = (session.input.cells(), self.lights);
        match (tool, key) {
            (Tool::Light, Key::Digit(digit)) if lights.digit != Some(digit) => {
                self.light(Lights { digit: Some(digit), ..lights }, session)
            }
            (Tool::Light, _) => self.light(Lights { digit: None, ..lights }, session),
            (Tool::Colour, Key::Digit(digit)) => match places_among(cells, digit, session) {
                Ok(cells) => {
                    session.play(|builder| builder.toggle_tint(cells, digit, self.colour));
                    announce(describe_cells(session, cells))
                }
                Err(why) => why.into(),
            },
            (Tool::Colour, Key::Erase) => erase_colours(cells, session),
            (Tool::Link(kind), Key::Digit(digit)) => {
                self.link(Candidate::new(session.input.cursor(), digit), kind, session)
            }
            (Tool::Link(_), Key::Erase) if self.link_start.is_some() => self.abandon_link(),
            (Tool::Link(_), Key::Erase) => erase_links(cells, session),
        }
    }

    fn link(&mut self, end: Candidate, kind: Link, session: &mut Session) -> Command {
        match (places_among(CellSet::of(end.cell), end.digit, session), self.link_start) {
            (Err(why), _) => why.into(),
            (Ok(_), None) => {
                self.link_start = Some(end);
                announce(text!(ToolsLinkBegun { start: words::spoken_candidate(end) }))
            }
            (Ok(_), Some(start)) if start == end => self.abandon_link(),
            (Ok(_), Some(start)) => {
                let before = session.board().clone();
                session.play(|builder| builder.toggle_link(start, end, kind));
                announce(describe_links(&before, session.board()))
            }
        }
    }

    fn abandon_link(&mut self) -> Command {
        self.drop_link();
        announce(text!(ToolsLinkCancelled))
    }
}

pub(crate) fn update(tools: &mut Tools, message: ToolsMessage, session: &mut Session) -> Vec<Command> {
    let (settings, lights) = (session.settings(), tools.lights);
    let result = match message {
        ToolsMessage::Toggle => {
            session.profile.change_settings(Settings { toolbox: !settings.toolbox, ..settings });
            announce(if settings.toolbox { text!(ToolsOff) } else { text!(ToolsOn) })
        }
        ToolsMessage::ToggleTool(tool) if tools.in_hand == Some(tool) => {
            tools.put_down();
            let mode = session.input.mode;
            announce(if mode == InputMode::Digit { text!(ToolsKeysDigits) } else { mode.announcement() })
        }
        ToolsMessage::ToggleTool(tool) | ToolsMessage::Take(tool) => tools.take(tool, session),
        ToolsMessage::Use(key) => match tools.in_hand {
            Some(tool) => tools.use_key(tool, key, session),
            None => return Vec::new(),
        },
        ToolsMessage::ToggleCellsWithTwo => {
            tools.light(Lights { cells_with_two: !lights.cells_with_two, ..lights }, session)
        }
        ToolsMessage::ToggleStrongLinks => {
            if !lights.strong_links && lights.digit.is_none() {
                tools.take(Tool::Light, session);
            }
            tools.light(Lights { strong_links: !lights.strong_links, ..lights }, session)
        }
        ToolsMessage::LightsOff => tools.light(Lights::OFF, session),
        ToolsMessage::TakeColour(colour) => {
            tools.colour = colour;
            // The focus goes back, so that Space marks the lit digit and does not press the swatch again.
            return vec![Command::ClearToast, tools.take(Tool::Colour, session), FOCUS_BOARD];
        }
        ToolsMessage::StepColour(by) => {
            tools.colour = tools.colour.step(by);
            tools.take(Tool::Colour, session)
        }
        ToolsMessage::DropLink => tools.abandon_link(),
        ToolsMessage::ClearColours => erase_colours(CellSet::ALL, session),
        ToolsMessage::ClearLinks => erase_links(CellSet::ALL, session),
    };
    vec![Command::CloseDialog, Command::CloseExplanation, Command::ClearToast, result]
}

/// Those of the cells that can hold the digit, or what to say if there are none.
fn places_among(cells: CellSet, digit: Digit, session: &Session) -> Result<CellSet, Toast> {
    let places = cells & patterns::places(&session.board().candidates(), digit);
    match cells.only() {
        _ if !places.is_empty() => Ok(places),
        Some(cell) => Err(Toast::about_board(text!(ToolsNoCandidateInCell { digit, cell }))),
        None => Err(Toast::about_board(text!(ToolsNoCandidateInCells { digit }))),
    }
}

fn erase_colours(cells: CellSet, session: &mut Session) -> Command {
    let shown = session.board().drawing().tints.iter().filter(|(it, _)| cells.contains(it.cell)).count();
    let erased = shown > 0 && session.play(|builder| builder.erase_tints(cells));
    tell_of_erasing(erased, cells, text!(ToolsColoursRemoved { count: shown }))
}

fn erase_links(cells: CellSet, session: &mut Session) -> Command {
    let links = session.board().drawing().links;
    let shown = links.iter().filter(|link| link.ends.iter().any(|end| cells.contains(end.cell))).count();
    let erased = shown > 0 && session.play(|builder| builder.erase_links(cells));
    tell_of_erasing(erased, cells, text!(ToolsLinksRemoved { count: shown }))
}

/// Clearing the whole board may be an accident, so that is shown as well as heard.
fn tell_of_erasing(erased: bool, cells: CellSet, text: Text) -> Command {
    match (erased, cells) {
        (false, _) => announce(text!(ToolsNothingToRemove)),
        (true, CellSet::ALL) => say(text),
        (true, _) => announce(text),
    }
}

//! The solver's tools: what is lit, and what is in hand. None of this is part of the game.

use super::{Input, Pen};
use crate::app::game::{Colour, Link};
use crate::engine::board::{Candidate, Digit};

/// A pen of the solver's. With it a digit key names a candidate, and enters nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Light,
    Tint,
    Link(Link),
}

/// What is lit up. It stays so whatever the pen, for the player to work by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lights {
    pub(crate) digit: Option<Digit>,
    pub(crate) cells_with_two: bool,
    /// Those of the lit digit.
    pub(crate) strong_links: bool,
}

impl Lights {
    pub(crate) const OFF: Self = Self { digit: None, cells_with_two: false, strong_links: false };
}

impl Input {
    pub(in crate::app::model) fn lights(&self) -> Lights {
        self.lights
    }

    pub(in crate::app::model) fn light(&mut self, lights: Lights) {
        self.lights = lights;
    }

    pub(in crate::app::model) fn tint(&self) -> Colour {
        self.tint
    }

    pub(in crate::app::model) fn take_tint(&mut self, colour: Colour) {
        self.take_pen(Pen::Tool(Tool::Tint));
        self.tint = colour;
    }

    pub(in crate::app::model) fn link_start(&self) -> Option<Candidate> {
        self.link_start
    }

    pub(in crate::app::model) fn start_link(&mut self, from: Candidate) {
        self.link_start = Some(from).filter(|_| matches!(self.pen, Pen::Tool(Tool::Link(_))));
    }

    /// Says whether a link was half drawn.
    pub(in crate::app::model) fn drop_link(&mut self) -> bool {
        self.link_start.take().is_some()
    }

    pub(in crate::app::model) fn rest_tool(&mut self) {
        if let Some(tool) = self.pen.tool() {
            self.put_tool_down();
            self.resting_tool = Some(tool);
        }
    }

    pub(in crate::app::model) fn take_up_resting_tool(&mut self) {
        self.resting_tool.into_iter().for_each(|tool| self.take_pen(Pen::Tool(tool)));
    }

    /// Whoever was striking candidates before the tool must not find the keys entering digits after it.
    pub(in crate::app::model) fn put_tool_down(&mut self) {
        self.take_pen(self.writing_pen);
    }
}

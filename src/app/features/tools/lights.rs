//! What is lit up. It stays so whatever is in hand, for the player to work by.

use super::Tools;
use crate::app::board::Scene;
use crate::app::features::settings::SettingsMessage;
use crate::app::game::{BoardState, DrawnLink, Link, patterns};
use crate::app::session::Session;
use crate::app::shell::Toast;
use crate::app::words;
use crate::engine::board::{Candidate, Digit};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Lights {
    pub(super) digit: Option<Digit>,
    pub(super) cells_with_two: bool,
    /// Those of the lit digit.
    pub(super) strong_links: bool,
}

impl Lights {
    pub(super) const OFF: Self = Self { digit: None, cells_with_two: false, strong_links: false };

    /// "5 can go in 12 cells, with 3 strong links. Two left in 4 cells."
    pub(super) fn describe(self, board: &BoardState) -> String {
        let (candidates, mut parts) = (board.candidates(), Vec::new());
        if let Some(digit) = self.digit {
            let places = words::count(patterns::places(&candidates, digit).len(), "cell");
            let links = words::count(patterns::strong_links(&candidates, digit).len(), "strong link");
            let links = if self.strong_links { format!(", with {links}") } else { String::new() };
            parts.push(format!("{digit} can go in {places}{links}."));
        } else if self.strong_links {
            parts.push("Light up a digit to see its strong links.".to_owned());
        }
        if self.cells_with_two {
            parts.push(format!("Two left in {}.", words::count(patterns::cells_with_two(&candidates).len(), "cell")));
        }
        if parts.is_empty() { "Nothing is lit.".to_owned() } else { parts.join(" ") }
    }
}

impl Tools {
    /// Adds the lights, and the link that is half drawn.
    pub(crate) fn draw(&self, mut scene: Scene, board: &BoardState) -> Scene {
        if let Some(start) = self.link_start {
            scene.lines.start = Some(scene.anchor(start));
            scene.reveal(start).link_start = Some(start.digit);
        }
        if self.lights == Lights::OFF {
            return scene;
        }
        let (Lights { digit, cells_with_two, strong_links }, candidates) = (self.lights, board.candidates());
        scene.lit_digit = digit;
        for it in candidates.iter() {
            if digit == Some(it.digit) {
                scene.reveal(it).lit = digit;
            }
            if cells_with_two && candidates[it.cell].len() == 2 {
                scene.reveal(it).two = Some(candidates[it.cell]);
            }
        }
        for ends in
            digit.filter(|_| strong_links).into_iter().flat_map(|digit| patterns::strong_links(&candidates, digit))
        {
            let line = scene.line(DrawnLink { ends, kind: Link::Strong });
            scene.lines.lit.extend(line);
        }
        scene
    }

    /// A sparse note that has been taken out rules nothing out, so its light stays on, which would look like a fault.
    pub(crate) fn explain_if_still_lit(
        &self,
        Candidate { cell, digit }: Candidate,
        session: &Session,
    ) -> Option<Toast> {
        let board = session.board();
        let is_lit = self.lights.digit == Some(digit) && board.candidates()[cell].contains(digit);
        (is_lit && !session.settings().candidates && !board.small_notes()[cell].contains(digit)).then(|| {
            Toast::plain("It stays lit, as a few notes rule nothing out.")
                .offer("Show candidates", SettingsMessage::Candidates(true))
        })
    }
}

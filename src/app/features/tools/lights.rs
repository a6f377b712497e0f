//! What is lit up. It stays so whatever is in hand, for the player to work by.

use super::Tools;
use crate::app::board::Scene;
use crate::app::features::settings::SettingsMessage;
use crate::app::game::{BoardState, DrawnLink, Link, patterns};
use crate::app::session::Session;
use crate::app::shell::Toast;
use crate::engine::board::{Candidate, Digit};
use crate::language::{Text, text};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Lights {
    pub(super) digit: Option<Digit>,
    pub(super) cells_with_two: bool,
    /// Those of the lit digit.
    pub(super) strong_links: bool,
}

impl Lights {
    pub(super) const OFF: Self = Self { digit: None, cells_with_two: false, strong_links: false };

    /// "5 can go in 12 cells. It has 3 strong links. 4 cells have two candidates."
    pub(super) fn describe(self, board: &BoardState) -> Text {
        let (candidates, mut sentences) = (board.candidates(), Vec::new());
        if let Some(digit) = self.digit {
            sentences.push(text!(ToolsPlaces { count: patterns::places(&candidates, digit).len(), digit }));
            if self.strong_links {
                let count = patterns::strong_links(board.rules(), &candidates, digit).len();
                sentences.push(text!(ToolsStrongLinkCount { count }));
            }
        } else if self.strong_links {
            sentences.push(text!(ToolsNeedDigit));
        }
        if self.cells_with_two {
            sentences.push(text!(ToolsCellsWithTwo { count: patterns::cells_with_two(&candidates).len() }));
        }
        if sentences.is_empty() { text!(ToolsNothingHighlighted) } else { Text::sentences(sentences) }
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
        let links_of = |digit| patterns::strong_links(board.rules(), &candidates, digit);
        for ends in digit.filter(|_| strong_links).into_iter().flat_map(links_of) {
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
            Toast::plain(text!(ToolsStillHighlighted { digit }))
                .offer(text!(ToolsShowCandidates), SettingsMessage::Candidates(true))
        })
    }
}

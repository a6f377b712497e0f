//! The one board that every stage draws on, its keypad and toolbar, and what their keys say.

mod arrows;
mod cages;
mod cell;
mod description;
mod drawing;
mod frame;
mod input;
mod keyboard;
mod keypad;
mod overlay;
mod scene;
mod selection;
#[cfg(test)]
mod tests;
mod toolbar;
mod view;

pub(crate) use arrows::{Curve, NoteLayout};
pub(crate) use cages::{grounds, label as cage_label};
pub(crate) use cell::{mark_name, role_name};
pub(crate) use description::{describe_cells, describe_links};
pub(crate) use frame::{Frame, squares};
pub(crate) use input::{Input, InputMode, InputState, Key};
pub(crate) use keyboard::KeyPress;
pub(crate) use keypad::{KeyStyle, Keypad, KeypadView};
pub(crate) use overlay::arrow_name;
pub(crate) use scene::{CandidateMark, CellScene, Flag, Motion, NoteKind, Scene, TurnNumber};
pub(crate) use selection::{Select, SelectMode};
pub(crate) use toolbar::{Toolbar, ToolbarView};
pub(crate) use view::BoardView;

/// How a stage wants the board and its buttons to behave.
pub(crate) struct Controls {
    pub(crate) selection: SelectionStyle,
    pub(crate) keypad: Keypad,
    pub(crate) toolbar: Toolbar,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SelectionStyle {
    /// With the selected cell's peers picked out, and all that has its digit.
    WithPeers,
    /// The same without the peers, where a lit row or box would be a clue.
    WithSameDigits,
    /// The selected cells alone, where an explanation's colours would be lost among the others.
    Plain,
    /// Nothing is drawn, but a screen reader can move about.
    Unseen,
    Locked,
}

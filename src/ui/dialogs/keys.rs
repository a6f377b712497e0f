use yew::prelude::*;

use crate::ui::widgets::{element, text};

const RULES: &str = "Fill the grid so that every row, every column and every 3 by 3 box holds each of 1 to 9 once. \
    The bold digits are given, and cannot be changed. Cells go by row and column: r3c5 is row 3, column 5.";

const KEYS: [(&str, &str); 14] = [
    ("Arrows", "Move; with Shift, select several cells"),
    ("Home, End", "To the ends of the row"),
    ("1 to 9", "Enter a digit"),
    ("0, Backspace", "Erase the digit, then the notes, then the colour"),
    ("Shift + digit", "A small note (on AZERTY, use N)"),
    ("N", "Small notes on and off"),
    ("C", "Centre notes on and off"),
    ("V", "Cell colours on and off, on keys 1 to 6"),
    ("Ctrl + Z", "Undo (Cmd on a Mac)"),
    ("Ctrl + Y", "Redo, as does Ctrl + Shift + Z"),
    ("H", "Hint: where to look, then why, then apply"),
    ("P", "Pause"),
    ("Esc", "Close a hint, or drop the selection"),
    ("?", "This sheet"),
];

pub(super) fn sheet() -> Vec<Html> {
    let row = |&(key, meaning): &(&str, &str)| [element("dt", "", vec![text("kbd", "", key)]), text("dd", "", meaning)];
    vec![text("p", "", RULES), text("h3", "", "Keys"), element("dl", "keys", KEYS.iter().flat_map(row).collect())]
}

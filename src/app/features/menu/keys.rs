use yew::prelude::*;

const RULES: &str = "Fill the grid so that every row, every column and every 3 by 3 box holds each of 1 to 9 once. \
    The bold digits are given, and cannot be changed. Cells go by row and column: r3c5 is row 3, column 5.";

const KEYS: [(&str, &str); 17] = [
    ("Arrows", "Move; with Shift, select several cells"),
    ("Ctrl + click", "Add a cell to the selection, or take it out"),
    ("Home, End", "To the ends of the row"),
    ("1 to 9", "Enter a digit"),
    ("0, Backspace", "Erase the digit, then the notes, then the colour"),
    ("Shift + digit", "A small note (on AZERTY, use N)"),
    ("N", "Small notes on and off"),
    ("C", "Centre notes on and off"),
    ("V", "Cell colours on and off, on keys 1 to 6"),
    ("G, M, N", "In the editor: type givens, my digits or notes"),
    ("Ctrl + Z", "Undo (Cmd on a Mac)"),
    ("Ctrl + Y", "Redo, as does Ctrl + Shift + Z"),
    ("Ctrl + S", "Save to file"),
    ("H", "Hint: where to look, then why, then apply"),
    ("P", "Pause"),
    ("Esc", "Close a hint, or drop the selection"),
    ("?", "This list"),
];

const TOOL_KEYS: [(&str, &str); 11] = [
    ("T", "Show the tools, or put them away. The keys below need them"),
    ("F, then a digit", "Light up where it can go. F again to write, with the light left on"),
    ("B", "Light up the cells with two candidates"),
    ("S", "Show the lit digit's strong links"),
    ("K, then digits", "Colour a candidate of the selected cells, or take its colour off"),
    ("X, Shift + X", "The next colour, or the one before"),
    ("L, W", "Draw a strong or a weak link: a digit in one cell, then in another. Drawing it again removes it"),
    ("Space", "Colour or link the lit digit here"),
    ("Backspace", "With K, L or W: remove the cell's colours, or its links"),
    ("Shift + K, L", "Remove all colours of candidates, or all links"),
    ("Esc", "Abandon a link, then put the tool down, then switch the lights off"),
];

pub(crate) fn keys_dialog() -> Html {
    html! {
        <>
            <p>{ RULES }</p>
            for (title, keys) in [("Keys", &KEYS[..]), ("Solver's tools", &TOOL_KEYS)] {
                <h3>{ title }</h3>
                <dl class="keys">
                    for &(key, meaning) in keys {
                        <dt><kbd>{ key }</kbd></dt>
                        <dd>{ meaning }</dd>
                    }
                </dl>
            }
        </>
    }
}

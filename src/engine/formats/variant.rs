//! The names of variants. Their givens look like a classic puzzle's, so only the words around them give them away.

use std::fmt;

use crate::engine::board::{Candidates, Position};

/// A kind of Sudoku that Nonet does not play, named with its article.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Variant(&'static str);

/// Each with the stems by which keys, addresses and rules call it. The first that fits counts.
const NAMED: [(Variant, &[&str]); 24] = [
    (Variant("a Little Killer Sudoku"), &["littlekiller"]),
    (Variant::KILLER, &["killer", "cage"]),
    (Variant::JIGSAW, &["jigsaw", "jigmap", "irregular", "squiggly", "nonomino"]),
    (Variant("a Thermo Sudoku"), &["thermo"]),
    (Variant("an Arrow Sudoku"), &["arrow"]),
    (Variant("a Sandwich Sudoku"), &["sandwich"]),
    (Variant("an Anti-Knight Sudoku"), &["knight"]),
    (Variant("an Anti-King Sudoku"), &["antiking", "kingsmove"]),
    (Variant::DIAGONAL, &["diagonal", "sudokux", "xsudoku"]),
    (Variant::WINDOKU, &["windoku", "hypersudoku"]),
    (Variant("an Extra Regions Sudoku"), &["extraregion"]),
    (Variant("a Disjoint Groups Sudoku"), &["disjoint", "coloursudoku", "colorsudoku"]),
    (Variant::KROPKI, &["kropki"]),
    (Variant("a Renban Sudoku"), &["renban"]),
    (Variant("a German Whispers Sudoku"), &["whisper"]),
    (Variant("a Palindrome Sudoku"), &["palindrome"]),
    (Variant("a Non-Consecutive Sudoku"), &["nonconsecutive"]),
    (Variant("a Consecutive Sudoku"), &["consecutive"]),
    (Variant::ODD_EVEN, &["oddeven", "evenodd"]),
    (Variant("a Greater Than Sudoku"), &["greaterthan", "inequalit", "futoshiki"]),
    (Variant("a Skyscraper Sudoku"), &["skyscraper"]),
    (Variant("a Samurai Sudoku"), &["samurai"]),
    (Variant("a KenKen"), &["kenken", "kendoku", "calcudoku", "mathdoku"]),
    (Variant::SUKAKU, &["sukaku"]),
];

impl Variant {
    pub(super) const KILLER: Self = Self("a Killer Sudoku");
    pub(super) const JIGSAW: Self = Self("a Jigsaw Sudoku, with irregular regions");
    pub(super) const DIAGONAL: Self = Self("a Diagonal Sudoku (Sudoku X)");
    pub(super) const WINDOKU: Self = Self("a Windoku (Hyper Sudoku)");
    pub(super) const UNNAMED: Self = Self("a Sudoku variant with extra rules");
    const KROPKI: Self = Self("a Kropki Sudoku");
    const ODD_EVEN: Self = Self("an Odd/Even Sudoku");
    const SUKAKU: Self = Self("a pencil-mark puzzle (Sukaku)");

    /// The variant of a key such as `killercage` or `isdiagonal`, in lower-case letters and digits.
    pub(super) fn of_key(key: &str) -> Option<Self> {
        let singular = key.strip_suffix('s').unwrap_or(key);
        let fits = |stem: &&str| key.starts_with(stem) || singular.ends_with(stem);
        match key {
            "hyper" => Some(Self::WINDOKU),
            "xv" => Some(Self("an XV Sudoku")),
            "narrow" | "arrowkeys" => None,
            _ => NAMED.iter().find(|(_, stems)| stems.iter().any(fits)).map(|&(variant, _)| variant),
        }
    }

    /// The variant of a list of cells under this key, whose word alone would say too little.
    pub(super) fn of_marked_cells(key: &str) -> Self {
        match key {
            "odd" | "even" => Self::ODD_EVEN,
            "difference" | "ratio" => Self::KROPKI,
            _ => Self::UNNAMED,
        }
    }

    /// The first variant that the text names, in one word or two.
    pub(super) fn named_in(text: &str) -> Option<Self> {
        if text.trim().eq_ignore_ascii_case("x") {
            return Some(Self::DIAGONAL);
        }
        // A longer word is an id or packed data, and may spell anything.
        let words = text.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| (1..24).contains(&word.len()));
        let words: Vec<String> = words.take(200).map(str::to_ascii_lowercase).collect();
        let is_denied = |at: usize| at > 0 && matches!(words[at - 1].as_str(), "no" | "not" | "without");
        let pair = |at: usize| {
            let pair = words.get(at..at + 2)?.concat();
            NAMED.iter().find(|(_, stems)| stems.contains(&pair.as_str())).map(|&(variant, _)| variant)
        };
        (0..words.len()).filter(|&at| !is_denied(at)).find_map(|at| pair(at).or_else(|| Self::of_key(&words[at])))
    }

    /// Candidates that are missing with hardly a digit on the board are the puzzle's clues, not a player's work.
    pub(super) fn of_candidates(position: &Position) -> Option<Self> {
        (position.grid().filled().len() < 10 && position.struck != Candidates::NONE).then_some(Self::SUKAKU)
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

/// A key as it is compared: its letters and digits, in lower case.
pub(super) fn key(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphanumeric).map(|symbol| symbol.to_ascii_lowercase()).collect()
}

/// Whether the value under this key says what kind of puzzle it is.
pub(super) fn is_kind_key(key: &str) -> bool {
    let key = ["puzzle", "game", "sudoku", "specific"].iter().find_map(|it| key.strip_prefix(it)).unwrap_or(key);
    matches!(key, "type" | "kind" | "variant" | "variants" | "variation" | "rules" | "ruleset" | "constraints")
}

/// Whether the value under this key says which cells make up each box.
pub(super) fn is_regions_key(key: &str) -> bool {
    matches!(key, "regions" | "regionmap" | "areas")
}

/// Whether this value switches a rule off.
pub(super) fn is_off(value: &str) -> bool {
    ["", "0", "false", "null", "none", "no", "off", "~"].iter().any(|off| value.trim().eq_ignore_ascii_case(off))
}

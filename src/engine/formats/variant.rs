//! Variants. Their givens look like a classic puzzle's, so only the keys and words around them give them away.

use super::problem::shortened;
use crate::engine::board::{Candidates, HouseKind, Position, Rules};
use crate::language::{Text, text};

/// A kind of Sudoku other than the classic one, as a file or a refusal names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Variant {
    Diagonal,
    Windoku,
    Jigsaw,
    Killer,
    LittleKiller,
    Thermo,
    Arrow,
    Sandwich,
    AntiKnight,
    AntiKing,
    DisjointGroups,
    Kropki,
    Renban,
    GermanWhispers,
    Palindrome,
    NonConsecutive,
    Consecutive,
    OddEven,
    GreaterThan,
    Skyscraper,
    Samurai,
    Xv,
    KenKen,
    Sukaku,
    NoBoxes,
    ExtraRegions,
    /// It has extra rules, but none that has a name here.
    Unnamed,
    /// Columns and rows.
    Size(usize, usize),
}

/// Each with the stems by which keys, addresses and rules call it. The first that fits counts.
const NAMED: [(Variant, &[&str]); 25] = [
    (Variant::LittleKiller, &["littlekiller"]),
    (Variant::Killer, &["killer", "cage"]),
    (Variant::Jigsaw, &["jigsaw", "jigmap", "irregular", "squiggly", "nonomino"]),
    (Variant::Thermo, &["thermo"]),
    (Variant::Arrow, &["arrow"]),
    (Variant::Sandwich, &["sandwich"]),
    (Variant::AntiKnight, &["knight"]),
    (Variant::AntiKing, &["antiking", "kingsmove"]),
    (Variant::Diagonal, &["diagonal", "sudokux", "xsudoku"]),
    (Variant::Windoku, &["windoku", "hypersudoku"]),
    (Variant::ExtraRegions, &["extraregion"]),
    (Variant::DisjointGroups, &["disjoint", "coloursudoku", "colorsudoku"]),
    (Variant::Kropki, &["kropki"]),
    (Variant::Renban, &["renban"]),
    (Variant::GermanWhispers, &["whisper"]),
    (Variant::Palindrome, &["palindrome"]),
    (Variant::NonConsecutive, &["nonconsecutive"]),
    (Variant::Consecutive, &["consecutive"]),
    (Variant::OddEven, &["oddeven", "evenodd"]),
    (Variant::GreaterThan, &["greaterthan", "inequalit", "futoshiki"]),
    (Variant::Skyscraper, &["skyscraper"]),
    (Variant::Samurai, &["samurai"]),
    (Variant::KenKen, &["kenken", "kendoku", "calcudoku", "mathdoku"]),
    (Variant::NoBoxes, &["latinsquare"]),
    (Variant::Sukaku, &["sukaku"]),
];

/// The keys of f-puzzles' `diagonal+` and `diagonal-`.
pub(super) const RISING: &str = "diagonalrising";
pub(super) const FALLING: &str = "diagonalfalling";

/// With one of these, a key says how a rule would be drawn, and not that the puzzle has it: `cageborder`.
const DISPLAY_WORDS: [&str; 9] = ["border", "color", "colour", "style", "width", "font", "show", "highlight", "keys"];

impl Variant {
    /// The variant of a key such as `killercage` or `isdiagonal`, in lower-case letters and digits.
    pub(super) fn of_key(key: &str) -> Option<Self> {
        let singular = key.strip_suffix('s').unwrap_or(key);
        let fits = |stem: &&str| {
            let rest = key.strip_prefix(stem).or(singular.strip_suffix(stem));
            rest.is_some_and(|rest| !DISPLAY_WORDS.iter().any(|word| rest.contains(word)))
        };
        match singular {
            "hyper" => Some(Self::Windoku),
            "xv" => Some(Self::Xv),
            "narrow" => None,
            _ => NAMED.iter().find(|(_, stems)| stems.iter().any(fits)).map(|&(variant, _)| variant),
        }
    }

    /// The variants that the text names, each in one word or two. Those in a list after "no" do not count.
    pub(super) fn named_in(text: &str) -> Vec<Self> {
        if text.trim().eq_ignore_ascii_case("x") {
            return vec![Self::Diagonal];
        }
        // A longer word is an id or packed data, and may spell anything.
        let words = text.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| (1..24).contains(&word.len()));
        let (words, mut is_denied): (Vec<String>, _) = (words.take(200).map(key).collect(), false);
        let named = words.iter().enumerate().filter_map(|(at, word)| {
            let pair = words.get(at..at + 2).map(<[String]>::concat).unwrap_or_default();
            let paired = NAMED.iter().find(|(_, stems)| stems.contains(&pair.as_str()));
            let named = paired.map(|&(variant, _)| variant).or_else(|| Self::of_key(word));
            let goes_on = is_denied && (named.is_some() || matches!(word.as_str(), "or" | "nor"));
            is_denied = goes_on || matches!(word.as_str(), "no" | "not" | "without");
            named.filter(|_| !is_denied)
        });
        named.collect()
    }

    /// As [`Self::named_in`], for sentences. There a Skyscraper is a technique, unless the clues stand outside the grid.
    pub(super) fn in_rules(text: &str) -> Vec<Self> {
        let text = text.to_ascii_lowercase();
        let is_name = !text.trim().contains(' ') || text.contains("skyscraper sudoku") || text.contains("outside");
        let text = if is_name { text } else { text.replace("skyscraper", "") };
        text.replace('\'', "").split(['.', '\n']).take(200).flat_map(Self::named_in).collect()
    }

    /// The one to refuse a puzzle by.
    pub(super) fn most_telling(named: Vec<Self>) -> Option<Self> {
        named.into_iter().min_by_key(|variant| variant.is_playable())
    }

    /// Candidates that are missing with hardly a digit on the board are the puzzle's clues, not a player's work.
    pub(super) fn of_candidates(position: &Position) -> Option<Self> {
        let fewest = if position.rules.is_classic() { 10 } else { position.rules.size() - 1 };
        let is_bare = position.grid().filled().len() < fewest && !position.rules.has_cages();
        (is_bare && position.struck != Candidates::NONE).then_some(Self::Sukaku)
    }

    /// For rules that are not classic.
    pub(super) fn of_rules(rules: &Rules) -> Self {
        match rules.size() {
            _ if rules.has_cages() => Self::Killer,
            9 if !rules.has_boxes() => Self::Jigsaw,
            9 if Self::Diagonal.is_in(rules) => Self::Diagonal,
            9 if rules.has_windows() => Self::Windoku,
            9 => Self::ExtraRegions,
            size => Self::Size(size, size),
        }
    }

    pub(super) fn is_playable(self) -> bool {
        matches!(self, Self::Diagonal | Self::Windoku | Self::Jigsaw | Self::ExtraRegions | Self::Killer)
    }

    /// Whether these rules have houses or cages that its name could stand for.
    pub(super) fn is_in(self, rules: &Rules) -> bool {
        match self {
            Self::Diagonal => rules.has_house(HouseKind::Diagonal),
            Self::Windoku | Self::ExtraRegions => rules.has_house(HouseKind::Window),
            Self::Jigsaw => !rules.has_boxes(),
            Self::Killer => rules.has_cages(),
            _ => false,
        }
    }

    /// Why a puzzle of this kind was not opened. For a kind that Nonet plays, some of it could not be read.
    pub(super) fn refusal(self) -> Text {
        match self {
            Self::Jigsaw | Self::ExtraRegions => text!(ReadRegionsMissing { variant: self.name() }),
            Self::Killer => text!(ReadCagesMissing),
            Self::Diagonal | Self::Windoku => text!(ReadUnsureVariant { variant: self.name() }),
            Self::Size(size @ 4..=9, rows) if rows == size => {
                text!(ReadSizedBoardDamaged { size: Text::verbatim(format_args!("{size}x{size}")) })
            }
            _ => text!(ReadVariant { variant: self.name() }),
        }
    }

    /// Its name, as it stands after "This is".
    pub(super) fn name(self) -> Text {
        match self {
            Self::Diagonal => text!(VariantDiagonal),
            Self::Windoku => text!(VariantWindoku),
            Self::Jigsaw => text!(VariantJigsaw),
            Self::Killer => text!(VariantKiller),
            Self::LittleKiller => text!(VariantLittleKiller),
            Self::Thermo => text!(VariantThermo),
            Self::Arrow => text!(VariantArrow),
            Self::Sandwich => text!(VariantSandwich),
            Self::AntiKnight => text!(VariantAntiKnight),
            Self::AntiKing => text!(VariantAntiKing),
            Self::DisjointGroups => text!(VariantDisjointGroups),
            Self::Kropki => text!(VariantKropki),
            Self::Renban => text!(VariantRenban),
            Self::GermanWhispers => text!(VariantGermanWhispers),
            Self::Palindrome => text!(VariantPalindrome),
            Self::NonConsecutive => text!(VariantNonConsecutive),
            Self::Consecutive => text!(VariantConsecutive),
            Self::OddEven => text!(VariantOddEven),
            Self::GreaterThan => text!(VariantGreaterThan),
            Self::Skyscraper => text!(VariantSkyscraper),
            Self::Samurai => text!(VariantSamurai),
            Self::Xv => text!(VariantXv),
            Self::KenKen => text!(VariantKenKen),
            Self::Sukaku => text!(VariantSukaku),
            Self::NoBoxes => text!(VariantNoBoxes),
            Self::ExtraRegions => text!(VariantExtraRegions),
            Self::Unnamed => text!(VariantUnnamed),
            Self::Size(columns, rows) => text!(VariantSize { size: Text::verbatim(format_args!("{columns}x{rows}")) }),
        }
    }
}

/// A remark that quotes the first sentence of these rules that says more than the classic ones and names no variant. No
/// list of names can catch every rule, so the player is shown it.
pub(super) fn remark_on_rules(rules: &str) -> Option<Text> {
    let is_classic = |sentence: &str| {
        let (words, has) = (sentence.split_whitespace().count(), |word| key(sentence).contains(word));
        words < 3
            || (words < 7 && ["normal", "standard", "classic", "usual"].into_iter().any(has))
            || (words < 25 && has("row") && has("column") && (has("box") || has("region")))
            || !Variant::in_rules(sentence).is_empty()
    };
    let sentence = shortened(rules.split(['.', '!', '\n']).take(50).find(|sentence| !is_classic(sentence))?, 80);
    Some(text!(ReadOtherRules { quote: Text::verbatim(sentence) }))
}

/// A key as it is compared: its letters and digits, in lower case.
pub(super) fn key(name: &str) -> String {
    match name {
        "diagonal+" => RISING.to_owned(),
        "diagonal-" => FALLING.to_owned(),
        _ => name.chars().filter(char::is_ascii_alphanumeric).map(|symbol| symbol.to_ascii_lowercase()).collect(),
    }
}

/// Whether this key is all of a name for both diagonals or the windows, and no more.
pub(super) fn is_bare_name(key: &str) -> bool {
    let key = ["httpipuzorgsudoku", "is", "has", "use"].iter().find_map(|it| key.strip_prefix(it)).unwrap_or(key);
    let key = key.trim_start_matches("sudoku").trim_end_matches('1').trim_end_matches("sudoku");
    matches!(key, "diagonal" | "diagonals" | "x" | "windoku" | "hyper")
}

/// Whether this item of a list of rules is a name, and neither a variant's nor one for what every Sudoku has.
pub(super) fn is_unknown_name(item: &str) -> bool {
    let usual = ["normal", "standard", "classic", "sudoku", "mini", "row", "col", "box", "block", "region"];
    (1..=2).contains(&item.split_whitespace().count())
        && item.starts_with(char::is_alphabetic)
        && !is_off(item)
        && !usual.iter().any(|word| key(item).starts_with(word))
        && Variant::in_rules(item).is_empty()
}

/// Whether the value under this key says what kind of puzzle it is.
pub(super) fn is_kind_key(key: &str) -> bool {
    let key = ["puzzle", "game", "sudoku", "specific"].iter().find_map(|it| key.strip_prefix(it)).unwrap_or(key);
    matches!(key, "type" | "kind" | "variant" | "variants" | "variation" | "rules" | "ruleset" | "constraints")
}

/// Whether the value under this key says which cells make up each box.
pub(super) fn is_regions_key(key: &str) -> bool {
    matches!(key, "regions" | "regionmap" | "areas" | "zones")
}

/// Whether this value switches a rule off.
pub(super) fn is_off(value: &str) -> bool {
    ["", "0", "false", "null", "none", "no", "off", "~"].iter().any(|off| value.trim().eq_ignore_ascii_case(off))
}

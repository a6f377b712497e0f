//! What the text above a board says of it.

use crate::engine::board::FEWEST_GIVENS;
use crate::engine::formats::problem::shortened;
use crate::engine::formats::stated::{self, Rule};
use crate::engine::formats::{RawBoard, Variant, has_one_solution, lines};
use crate::language::text;

/// The text as a title, unless it is code, a link, a hash, or says no more than "puzzle".
pub(super) fn title(text: &str) -> Option<Box<str>> {
    let text = text.trim_matches(|it: char| !lines::is_letter(it) && !it.is_ascii_digit() && !matches!(it, '(' | ')'));
    let is_code = text.contains(['"', '=', '{', '[', '<', '\\']) || text.contains("://");
    let is_name = lines::words(text).any(|word| !text[word].bytes().all(|byte| byte.is_ascii_hexdigit()));
    let is_bare = ["puzzle", "board", "grid", "givens"].iter().any(|word| text.eq_ignore_ascii_case(word));
    (is_name && !is_code && !is_bare).then(|| shortened(text, 60).into())
}

/// The board with the rules that its title names. "Killer" is also the name of a level, so a title counts only where
/// the givens are not enough.
pub(super) fn with_named_rules(title: &str, mut board: RawBoard) -> Result<RawBoard, Variant> {
    let mut named = Variant::in_rules(title);
    named.retain(|variant| !variant.is_in(&board.position.rules));
    let Some(&first) = named.first() else { return Ok(board) };
    // A board that awaits its map is judged when that has come.
    if board.awaits_map.is_some() || has_one_solution(&board.position.puzzle()) {
        return Ok(board);
    }
    let rules: Vec<Rule> = named.iter().copied().map(Rule::Mention).collect();
    let unplayable = stated::unplayable(&rules);
    if unplayable.is_none() && named.contains(&Variant::Jigsaw) {
        board.awaits_map = Some(Variant::Jigsaw.into());
        return Ok(board);
    }
    if let Ok(board) = stated::apply(board.clone(), &rules) {
        return Ok(board.assuming(text!(ReadRulesFromTitle { variant: first.name() })));
    }
    let variant = unplayable.unwrap_or(first);
    let may_be_classic = board.position.rules.is_classic() && board.position.givens.filled().len() >= FEWEST_GIVENS;
    if may_be_classic {
        Ok(board.assuming(text!(ReadVariantInTitle { variant: variant.name() })))
    } else if unplayable.is_none() && named.contains(&Variant::Killer) {
        Ok(RawBoard { awaits_map: Some(Variant::Killer.into()), ..board })
    } else {
        Err(variant)
    }
}

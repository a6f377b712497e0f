//! The rules, and the list of keys.

use yew::prelude::*;

use crate::app::words;
use crate::engine::board::Rules;
use crate::language::{Text, text};

pub(crate) fn keys_dialog(rules: &Rules) -> Html {
    html! {
        <>
            <p>{ rules_in_full(rules) }</p>
            { list(text!(KeysHeading), &game_keys()) }
            { list(text!(SolversTools), &tool_keys()) }
        </>
    }
}

fn rules_in_full(rules: &Rules) -> Text {
    match (rules.size(), rules.has_boxes()) {
        (9, true) => text!(RulesOfSudoku),
        (number, true) => text!(RulesOfLines { number }).then(text!(RuleOfBoxes { number })),
        (number, false) => text!(RulesOfLines { number }),
    }
    .then(words::extra_rules(rules))
}

fn list(title: Text, keys: &[(Text, Text)]) -> Html {
    html! {
        <>
            <h3>{ title }</h3>
            <dl class="keys">
                for (key, meaning) in keys {
                    <dt><kbd>{ key }</kbd></dt>
                    <dd>{ meaning }</dd>
                }
            </dl>
        </>
    }
}

fn game_keys() -> Vec<(Text, Text)> {
    vec![
        (text!(KeyForMove), text!(KeyDoesMove)),
        (text!(KeyForAddCell), text!(KeyDoesAddCell)),
        (text!(KeyForRowEnds), text!(KeyDoesRowEnds)),
        (text!(KeyForDigit), text!(KeyDoesDigit)),
        (text!(KeyForErase), text!(KeyDoesErase)),
        (text!(KeyForNote), text!(KeyDoesNote)),
        (Text::verbatim("N"), text!(KeyDoesSmallNotes)),
        (Text::verbatim("C"), text!(KeyDoesCentreNotes)),
        (Text::verbatim("V"), text!(KeyDoesColours)),
        (Text::verbatim("G, M, N"), text!(KeyDoesEditor)),
        (Text::verbatim("C"), text!(KeyDoesCages)),
        (text!(KeyForUndo), text!(KeyDoesUndo)),
        (text!(KeyForRedo), text!(KeyDoesRedo)),
        (text!(KeyForSave), text!(SaveToFile)),
        (Text::verbatim("H"), text!(KeyDoesHint)),
        (Text::verbatim("P"), text!(KeyDoesPause)),
        (Text::verbatim("Esc"), text!(KeyDoesClose)),
        (Text::verbatim("?"), text!(KeyDoesList)),
    ]
}

fn tool_keys() -> Vec<(Text, Text)> {
    vec![
        (Text::verbatim("T"), text!(KeyDoesTools)),
        (text!(KeyForLight), text!(KeyDoesLight)),
        (Text::verbatim("B"), text!(KeyDoesTwo)),
        (Text::verbatim("S"), text!(KeyDoesStrong)),
        (text!(KeyForTint), text!(KeyDoesTint)),
        (text!(KeyForNextColour), text!(KeyDoesNextColour)),
        (Text::verbatim("L, W"), text!(KeyDoesLink)),
        (text!(KeyForHere), text!(KeyDoesHere)),
        (text!(KeyForClearCell), text!(KeyDoesClearCell)),
        (text!(KeyForClearAll), text!(KeyDoesClearAll)),
        (Text::verbatim("Esc"), text!(KeyDoesPutDown)),
    ]
}

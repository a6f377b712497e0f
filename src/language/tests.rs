use super::*;
use crate::engine::board::{Cell, CellSet, Digit, House, Rules};

fn row(number: usize) -> House {
    Rules::classic().rows()[number]
}

/// A catalogue in which one message has this pattern, and the others are English.
fn with_patterns(patterns: &[(Text, &str)]) -> Catalogue {
    let mut lines: Vec<&str> = include_str!(concat!(env!("OUT_DIR"), "/en.txt")).lines().collect();
    for (text, pattern) in patterns {
        let Text::Message(id, _) = text else { panic!("not a message") };
        lines[usize::from(*id)] = pattern;
    }
    Catalogue::new(Language::ENGLISH, lines.join("\n").leak())
}

#[test]
fn lists_and_numbers_read_as_english() {
    assert_eq!([Text::list([3]), Text::list([3, 5, 8])].map(|it| it.english()), ["3", "3, 5 and 8"]);
    assert!(Text::list(1..=30).english().ends_with("19, 20 and 10 more"));
    assert_eq!(Text::from(49_058).english(), "49,058");
    assert_eq!(Text::series([Text::from(1), Text::EMPTY, Text::from(2)]).english(), "1, 2");
    assert_eq!(Text::from(vec![row(6), row(0), row(3)]).english(), "rows 1, 4 and 7");
    assert_eq!(Text::from(vec![row(0), Rules::classic().regions()[4]]).english(), "row 1 and box 5");
}

#[test]
fn a_placeholder_chooses_a_form_a_capital_and_a_conjunction() {
    let say = |value: Text| text!(SetName { letter: value });
    let row_name = (text!(RowName { number: 0 }), "строка {0}|in=в строке {0}");
    let word = |pattern, value| with_patterns(&[row_name.clone(), (say(Text::EMPTY), pattern)]).word(&say(value)).words;
    assert_eq!(word("{^0:in}; {0}; {0:of}", row(2).into()), "В строке 3; строка 3; строка 3");
    assert_eq!(word("{0:or}", Text::list([Digit::at(0), Digit::at(1)])), "1 or 2");
    assert_eq!(word("{0:commas}", Text::list([1, 2])), "1, 2");
    assert_eq!(word("{^0}", CellSet::of(Cell::at(0)).into()), "r1c1");
    assert_eq!(word("{^0}", Text::verbatim("a {0}|b=c")), "a {0}|b=c");
}

#[test]
fn a_wording_knows_which_words_name_which_cells() {
    let houses = Text::from(vec![row(0), row(3)]);
    let text = Text::list([Cell::at(10).into(), houses, Text::verbatim("r9c9"), Text::set(1, CellSet::from_bits(3))]);
    let wording = ENGLISH.word(&text);
    let named = wording.places.iter().map(|(span, place)| (&wording.words[span.clone()], place.cells.len(), place.set));
    assert!(named.eq([("r2c2", 1, None), ("rows 1 and 4", 18, None), ("set B", 2, Some(1))]));
}

#[test]
fn a_count_takes_its_languages_plural() {
    let steps = |code, count| text!(StepCount { count }).in_language(Language::from_code(code).unwrap());
    assert_eq!([1, 2, 5, 11, 21].map(|count| steps("ru", count)), ["1 шаг", "2 шага", "5 шагов", "11 шагов", "21 шаг"]);
    assert_eq!([1, 1200].map(|count| steps("de", count)), ["1 Schritt", "1.200 Schritte"]);
}

#[test]
fn a_code_finds_its_language_or_a_near_one() {
    let codes = ["DE", "pt", "pt-PT", "zh_CN", "xx", ""].map(|code| Language::from_code(code).map(Language::code));
    assert_eq!(codes, [Some("de"), Some("pt-BR"), Some("pt-BR"), Some("zh-Hans"), None, None]);
}

//! What holds for any board and any bytes.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;

/// Any digits at all, from a handful to a full board, with some rows left empty.
fn board() -> impl Strategy<Value = String> {
    let cells =
        (1..20_u32).prop_flat_map(|empty| prop::collection::vec(prop_oneof![empty => Just(0), 4 => 1..=9_u32], 81));
    let shown = |(cells, empty_rows): (Vec<u32>, [usize; 2])| -> String {
        let digit = |(at, digit): (usize, u32)| if empty_rows.contains(&(at / 9)) { 0 } else { digit };
        cells.into_iter().enumerate().map(digit).filter_map(|digit| char::from_digit(digit, 10)).collect()
    };
    let has_a_telling_row = |board: &String| {
        (0..81).step_by(9).any(|at| board[at..at + 9].contains('0') && &board[at..at + 9] != "000000000")
    };
    (cells, [0..20_usize, 0..20]).prop_map(shown).prop_filter("needs digits and blanks", has_a_telling_row)
}

fn template() -> impl Strategy<Value = String> {
    let between = select(&["", " ", "  ", "\t", ",", ", ", ";"][..]);
    let border = select(&[("", ""), ("", "\n"), (" | ", "----+----\n"), ("|", "=====\n"), (" │ ", "───┼───\n")][..]);
    let title =
        select(&["", "Grid 01\n", "# 9x9, 30 givens\n", "9\n", "Sudoku 17 : level 3\n\n", "% 2024-03-17\n"][..]);
    (between, border, title, any::<bool>()).prop_map(|(between, (bar, rule), title, is_framed)| {
        let row = [["@"; 3].join(between).as_str(); 3].join(if bar.is_empty() { between } else { bar });
        let (side, edge) = if is_framed { (bar, rule) } else { ("", "") };
        format!("{title}{edge}{}{edge}", banded(&format!("{side}{row}{side}"), rule))
    })
}

/// Text that is nearly a board reaches more of the reader than noise does.
fn damaged() -> impl Strategy<Value = Vec<u8>> {
    let edit = (any::<prop::sample::Index>(), select(&b"0159.-+#x\n\t ,|[]\"<>:\\\xC3\xE2"[..]), 0..3_usize);
    (template(), board(), prop::collection::vec(edit, 0..12)).prop_map(|(template, board, edits)| {
        let mut bytes = fill(&template, &board, "0").into_bytes();
        for (at, byte, times) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..=at, std::iter::repeat_n(byte, times));
        }
        bytes
    })
}

fn seeded() -> ProptestConfig {
    ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_board_in_any_layout_reads_the_same(
        board in board(),
        template in template(),
        blank in select(&["0", ".", "_", "-", "*", "+", "?", "#", "·", "x", "e"][..]),
        line_end in select(&["\n", "\r\n", "\r"][..]),
    ) {
        let text = fill(&template, &board, blank).replace('\n', line_end);
        prop_assert_eq!(givens(&text), Ok(vec![board]), "{}", text);
    }

    #[test]
    fn any_bytes_give_a_board_or_a_reason(bytes in prop_oneof![prop::collection::vec(any::<u8>(), 0..400), damaged()]) {
        prop_assert!(nonet::read_any(&bytes).is_ok() || givens(&bytes).is_err());
        match givens(&bytes) {
            Ok(boards) => prop_assert!(!boards.is_empty()),
            Err(message) => prop_assert!(message.ends_with('.'), "{}", message),
        }
    }
}

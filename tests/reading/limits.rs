//! Files that are made to cost time or memory.

use super::*;

#[test]
fn hostile_shapes_get_a_short_refusal() {
    assert_all_refused([
        (vec![b'1'; (64 << 20) + 1], "larger than 64 MiB"),
        ("<table><tr>".repeat(50_000).into_bytes(), "No board"),
        ("0".repeat(81 * 3000).into_bytes(), "243,000 cells"),
        ("1,".repeat(100_000).into_bytes(), "line is too long"),
        (format!("{}\n", &PUZZLE[1..]).repeat(1000).into_bytes(), "999 more boards could not be read"),
        ("12\nab\n".repeat(25_000).into_bytes(), "Reading stopped here"),
        ("\n".repeat(5 << 20).into_bytes().into_iter().chain(*b"a").collect(), "4 MiB without a board"),
    ]);
}

#[test]
fn nesting_is_refused_only_past_64() {
    for (open, close) in [("[", "]"), ("{\"a\":\n", "}"), ("<a>", "</a>"), ("(", ")")] {
        let nested = |depth| format!("{}\"{PUZZLE}\"{}", open.repeat(depth), close.repeat(depth));
        assert_all_read([nested(64)], &[PUZZLE]);
        assert_all_refused([(nested(65), "more than 64 levels"), (open.repeat(200_000), "more than 64 levels")]);
    }
}

#[test]
fn a_link_may_unpack_to_1_mib() {
    let padded = |bytes: usize| {
        let json = format!(r#"{{"puzzle":"{PUZZLE}"}}"#);
        " ".repeat(bytes - json.len()) + &json
    };
    let links = |bytes| {
        [
            coach_code(&padded(bytes)),
            format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(&padded(bytes))),
        ]
    };
    let largest = links(1 << 20);
    assert_all_read(&largest, &[PUZZLE]);
    assert_all_refused(links((1 << 20) + 1).map(|link| (link, "more than 1 MiB")));
    assert!(remarks(&format!("{}\n", largest[0]).repeat(33))[0].contains("32 MiB"));
}

#[test]
fn reading_stops_when_nearly_all_boards_are_bad() {
    let remarks = remarks(&format!("{PUZZLE}\n{}", format!("{}\n", &PUZZLE[1..]).repeat(11_000)));
    assert!(remarks.iter().any(|it| it.contains("after 10,000 boards that could not be read")), "{remarks:?}");
}

#[test]
fn bad_lists_without_a_break_do_not_cost_the_boards_after_them() {
    let good = fill(&rows("[@,@,@,@,@,@,@,@,@]"), PUZZLE, "0");
    let text = good.replacen('7', "q", 1).repeat(4) + &good;
    assert_eq!(givens(&text), Ok(vec![PUZZLE.to_owned()]));
    assert_eq!(remarks(&text).len(), 4);
}

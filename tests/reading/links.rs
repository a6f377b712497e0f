//! The links that players pass on.

use super::*;

/// The board as its digits, each with the count of empty cells before it, and the count after the last.
fn runs(board: &str) -> (Vec<(usize, char)>, usize) {
    let gaps: Vec<usize> = board.split(|digit| digit != '0').map(str::len).collect();
    (gaps.iter().copied().zip(board.chars().filter(|&digit| digit != '0')).collect(), gaps[gaps.len() - 1])
}

/// Digits, with `first` and the letters after it for 1, 2, … empty cells.
fn lettered(board: &str, first: u8) -> String {
    let gap = |count: usize| count.checked_sub(1).map_or(String::new(), |it| char::from(first + it as u8).into());
    let (digits, last) = runs(board);
    digits.iter().map(|&(before, digit)| format!("{}{digit}", gap(before))).collect::<String>() + &gap(last)
}

fn short(mut board: &str) -> String {
    let symbols: Vec<char> = ('0'..='9').chain('A'..='Z').chain('a'..='x').collect();
    let mut code = String::new();
    while let Some((cell, rest)) = board.split_at_checked(1) {
        let empty = rest.bytes().take(5).take_while(|&digit| digit == b'0').count();
        code.push(symbols[10 * empty + cell.parse::<usize>().unwrap()]);
        board = &rest[empty..];
    }
    code
}

fn links(board: &str) -> Vec<String> {
    let packed = lz_str::compress_to_base64(&fill(r#"{"size":9,"grid":[~]}"#.replace('~', &[format!("[{}]", [r#"{"value":@}"#; 9].join(",")).as_str(); 9].join(",")).as_str(), board, "null"));
    let pair = |digit: char| match digit.to_digit(10).unwrap() {
        0 => "00".to_owned(),
        digit => {
            [(1 << digit) / 32, (1 << digit) % 32 + 1].map(|it| char::from_digit(it, 32).unwrap()).iter().collect()
        }
    };
    vec![
        format!("https://sudokuexchange.com/play/?s={}&d=2", short(board)),
        format!("https://sudokuexchange.com/play/?d=2&s={}", short(board)),
        format!("sudokupad.app/scf{}", short(board)),
        format!("https://puzz.link/p?sudoku/9/9/{}", lettered(board, b'g')),
        format!("http://pzv.jp/p.html?sudoku/9/9/{}", lettered(board, b'g').trim_end_matches(char::is_alphabetic)),
        format!("https://example.org/js/solo.html#3x3:{}", lettered(board, b'a')),
        format!("https://example.org/js/solo.html#3x3%3A{}", lettered(board, b'a')),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={}", board.chars().map(pair).collect::<String>()),
        format!("https://f-puzzles.com/?load={packed}"),
        format!("https://sudokupad.app/fpuzzles{packed}?setting-nogrid=1"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuz{packed}"),
        format!("https://sudokupad.app/scl{packed}"),
        format!("https://sudokupad.app/scf?puzzleid=scl{packed}"),
        format!("https://sudokupad.app/fpuzzles?puzzleid=scf{}", short(board)),
        format!("https://sudoku.coach/en/play/{}", coach_code(&format!(r#"{{"gridSize":9,"givenDigits":"{board}"}}"#))),
        format!("https://example.org/nonet/#p={board}"),
        // Nonet may be hosted at an address that happens to name a variant.
        format!("https://sparrow.example.org/killer-games/#p={board}"),
        format!("https://example.org/solve?puzzle={}", board.replace('0', ".")),
    ]
}

#[test]
fn a_link_reads_wherever_it_stands() {
    let around = [
        "~",
        "Try ~.",
        "Stuck (see ~), any ideas?",
        "Hello,\n\nthis one: <~>!\nBye",
        "[today's](~)",
        "[~](~)",
        "[url=~]here[/url]",
        "From https://example.org/daily: ~ and so on",
        r#"{"link": "~"}"#,
    ];
    for text in around {
        let texts: Vec<String> = links(PUZZLE).iter().map(|link| text.replace('~', link)).collect();
        assert_all_read(&texts, &[PUZZLE]);
        texts.iter().for_each(|text| assert_eq!(remarks(text), [""; 0], "{text}"));
    }
}

#[test]
fn a_link_survives_encoding_and_lost_pluses() {
    let encoded =
        |link: &String| percent_encoding::utf8_percent_encode(link, percent_encoding::NON_ALPHANUMERIC).to_string();
    assert_all_read(links(PUZZLE).iter().map(encoded), &[PUZZLE]);
    assert_all_read(
        links(PUZZLE).iter().map(|link| link.replace('&', "&amp;").trim_end_matches('=').to_owned()),
        &[PUZZLE],
    );
    let link = format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(&f_puzzles("")));
    assert!(link.contains('+'));
    assert_all_begun(&[link.replace('+', " ") + " is hard.", link.replace('+', "%2B"), link.replace('+', "%20")], "36");
}

#[test]
fn a_text_may_have_several_links() {
    for between in ["\n", " and ", ",", "\n\nTuesday: "] {
        let texts =
            links(PUZZLE).into_iter().zip(links(OTHER).into_iter().rev()).map(|(one, other)| one + between + &other);
        assert_all_read(texts, &[PUZZLE, OTHER]);
    }
    assert_all_read(links(PUZZLE).iter().map(|link| format!("{OTHER} {link} {OTHER}")), &[OTHER, PUZZLE, OTHER]);
}

#[test]
fn links_bring_entries_and_notes() {
    let masks = begun("-", |at, _| if at == 1 { "72" } else { "0" }.into());
    let coach = format!(
        r#"{{"userCellCandidates":"{masks}","userDigits":"{:0<81}","givenDigits":"{PUZZLE}","gridSize":9}}"#,
        1
    );
    let notes = "14".to_owned() + &"00".repeat(PUZZLE.matches('0').count() - 2);
    let nonet = format!("#p={PUZZLE}&e={:0<81}&n={notes}", 1);
    assert_all_begun(&[coach_code(&coach), coach, format!("See https://example.org/{nonet}."), nonet], "36");
}

#[test]
fn a_link_that_is_cut_short_is_refused() {
    // puzz.link's may end early by design.
    let links = links(PUZZLE).into_iter().filter(|link| !link.contains("?sudoku/"));
    assert_all_refused(links.map(|link| {
        (
            link[..link
                .split(['?', '&'])
                .max_by_key(|it| it.len())
                .map_or(0, |it| link.find(it).unwrap() + it.len() - 8)]
                .to_owned(),
            "",
        )
    }));
}

#[test]
fn a_puzz_link_that_lacks_a_row_opens_with_a_remark() {
    let link = format!("https://puzz.link/p?sudoku/9/9/{}", lettered(&PUZZLE[..63], b'g'));
    assert!(remarks(&link)[0].contains("may be cut short"));
}

#[test]
fn a_lone_link_is_refused_by_its_cause_alone() {
    let refusal = givens("https://puzz.link/p?sudoku/4/4/1j2j3k");
    assert_eq!(refusal, Err("This is a Sudoku of size 4x4. This program reads only classic 9x9 puzzles.".to_owned()));
}

#[test]
fn a_link_without_a_board_is_named() {
    let shortened = format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64("{ce:[[{v:1},{},{}]],re:[]}"));
    assert_all_refused([
        ("https://sudokupad.app/scl4711".to_owned(), "no board in it"),
        ("Try https://f-puzzles.com/?id=abcd1234.".to_owned(), "no board in it"),
        (shortened, "SudokuPad's shortened form"),
    ]);
    let list = format!("https://sudoku.coach/en/s/4711\n{}", links(PUZZLE)[0]);
    assert!(
        matches!(&remarks(&list)[..], [remark] if remark.starts_with("Line 1") && remark.contains("no board in it"))
    );
}

#[test]
fn nonets_own_link_survives_a_mails_encoding() {
    let fragment = format!("p%3D{PUZZLE}%26e%3d{:0<81}", 1);
    let wrapped =
        format!("https://mail.example.org/?url=https%3A%2F%2Fexample.org%2F%23{}&id=7", fragment.replace('%', "%25"));
    assert_all_begun(&[format!("https://example.org/#{fragment}"), format!("#{fragment}"), wrapped], "");
}

#[test]
fn sudoku_coachs_corner_marks_are_notes_that_strike_nothing() {
    let masks = |mask: &str| begun("-", |_, digit| if digit == '0' { mask } else { "0" }.into());
    let state = |marks: &str| {
        coach_code(&format!(r#"{{"gridSize":9,"givenDigits":"{PUZZLE}","userDigits":"{:0<81}",{marks}}}"#, 1))
    };
    let corners = state(&format!(r#""userBoxCandidates":"{}""#, masks("72")));
    let both = state(&format!(r#""userBoxCandidates":"{}","userCellCandidates":"{}""#, masks("8"), masks("64")));
    assert_eq!(pencilled(&corners, "struck").concat(), "");
    assert_eq!(pencilled(&both, "struck")[1], "9");
    assert_all_begun(&[corners, both], "36");
    assert!(remarks(&state(r#""userBoxCandidates":"8-8""#))[0].contains("notes are damaged"));
}

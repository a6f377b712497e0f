//! Other programs' text formats.

use super::*;

/// A grid in a frame with these corners, whose cells are padded to one width.
fn framed(corner: char, cells: &str) -> String {
    let width = cells.split(' ').map(str::len).max().unwrap();
    let mut cells = cells.split(' ').map(|cell| format!("{cell:width$}"));
    let rule = format!("{corner}{}", format!("{}{corner}", "-".repeat(3 * width + 4)).repeat(3));
    let template = format!("{rule}\n{}{rule}\n", banded("| @ @ @ | @ @ @ | @ @ @ |", &format!("{rule}\n")));
    template.chars().map(|it| if it == '@' { cells.next().unwrap() } else { it.into() }).collect()
}

/// Each empty cell of the begun puzzle lists its right digit and a 3. So r1c2 has 3 and 6, and some cells just one.
fn candidates() -> String {
    begun(" ", |at, digit| match digit {
        '0' => ('1'..='9').filter(|&it| it == '3' || SOLUTION[at..].starts_with(it)).collect(),
        _ => digit.into(),
    })
}

#[test]
fn three_framed_grids_are_one_position() {
    let (puzzle, state) =
        (fill(&["@"; 81].join(" "), PUZZLE, "."), begun(" ", |_, digit| digit.into()).replace('0', "."));
    let texts =
        ['.', '*', '+'].map(|corner| [&puzzle, &state, &candidates()].map(|it| framed(corner, it)).join("\n\n"));
    assert_all_begun(&texts, "36");
    assert_eq!(pencilled(&texts[0], "struck")[1], "9");
    assert_all_begun(&[[&puzzle, &state].map(|it| framed('.', it)).join("\n")], "");
}

#[test]
fn a_forums_marks_do_not_change_a_candidate_grid() {
    let read = |cells: &str| nonet::read(framed('+', cells).as_bytes()).unwrap().boards()[0].position();
    for marked in ["*36", "#36", "36*", "-36", "6-3", "a36", "^36+"] {
        assert_eq!(read(&candidates().replace("36", marked)), read(&candidates()), "{marked}");
    }
}

#[test]
fn a_few_lists_are_candidates_only_where_the_board_allows_them() {
    // Only row 1 has a 1 and a 3 to place, and no other row has either.
    let grid = |list: &str| {
        let cell = |(at, digit): (usize, char)| match digit {
            '1' if at < 9 => list.to_owned(),
            '3' if at < 9 => "13".to_owned(),
            '1' | '3' => "2".to_owned(),
            _ => digit.to_string(),
        };
        framed('.', &SOLUTION.char_indices().map(cell).collect::<Vec<_>>().join(" "))
    };
    assert_eq!(pencilled(&grid("13"), "notes")[0], "13");
    assert_all_refused([(grid("16"), "Row 1 has “16” in column 1")]);
}

#[test]
fn open_sudoku_reads_up_to_version_4() {
    let game = |version, noted: &str, bare: &str| {
        let cell = |at, digit| {
            format!("{digit}|{}|{}|", if at == 1 { noted } else { bare }, u8::from(at == 0 || digit == '0'))
        };
        format!("<opensudoku><folder><game data=\"version: {version}&#10;{}\"/></folder></opensudoku>", begun("", cell))
    };
    assert_all_begun(
        &[game(1, "3,6,", "-"), game(2, "3,6,|", "-|"), game(2, "36", "0"), game(3, "36", "0"), game(4, "4|32", "0|0")],
        "36",
    );
    assert_all_refused([(game(5, "0", "0"), "newer OpenSudoku"), (game(4, "0", "0"), "does not have a value")]);
}

#[test]
fn only_notes_in_every_empty_cell_strike() {
    let sdk = |last: &str| {
        let field = |at, digit| {
            if at == 79 {
                last.to_owned()
            } else if digit == '0' || at == 0 {
                SOLUTION[at..=at].into()
            } else {
                String::new()
            }
        };
        let fields = begun("", |at, digit| field(at, digit) + if at % 9 == 8 { "\n" } else { "," });
        format!("[Puzzle]\n{}[PencilMarks]\n{fields}", compact(PUZZLE))
    };
    assert_eq!(pencilled(&sdk("9"), "struck")[1], "39");
    assert_eq!(pencilled(&sdk(""), "struck").concat(), "");
}

#[test]
fn triples_read_spaced_packed_or_as_facts() {
    let forms = [
        ("R C D", "\n"),
        ("R,C,D", "\n"),
        ("RCD", " "),
        ("RCD", "\n"),
        ("clue(R,C,D).", "\n"),
        ("(R, C, D)", ", "),
        ("rRcC=D", " "),
    ];
    for ((form, between), base) in forms.into_iter().flat_map(|form| [(form, 0), (form, 1)]) {
        let triple = |(row, column, digit): (usize, usize, char)| {
            form.replace('R', &(row + base).to_string())
                .replace('C', &(column + base).to_string())
                .replace('D', &digit.to_string())
        };
        let list = clues().map(triple).collect::<Vec<_>>().join(between);
        assert_all_read([format!("Puzzle 123\n{list}\n"), format!("28\n{list}"), list], &[PUZZLE]);
    }
}

#[test]
fn a_title_is_not_played_as_a_move() {
    let reading = nonet::read(format!("I011\n{}I001\n{}", spaced(PUZZLE), spaced(OTHER)).as_bytes()).unwrap();
    let entries: Vec<String> = reading.boards().iter().map(|board| board.position().entries().to_string()).collect();
    assert_eq!(entries, ["0".repeat(81), "0".repeat(81)]);
    assert_all_begun(&[format!("{}\nI001\n", compact(PUZZLE))], "");
}

#[test]
fn deleted_candidates_are_struck() {
    let texts = [format!(":0000:x:+1{}:313 913:::", &PUZZLE[1..]), compact(PUZZLE) + "\nI001\nE020039\n"];
    assert_all_begun(&texts, "");
    for text in texts {
        assert_eq!(pencilled(&text, "struck")[2], "39");
        assert_eq!(pencilled(&text, "struck").concat(), "39");
    }
}

#[test]
fn a_candidate_grid_gives_notes_and_strikes_the_rest() {
    let places = |cell: &str| ('1'..='9').map(|it| if cell.contains(it) { it } else { '.' }).collect::<String>();
    for text in [framed('+', &candidates()), candidates().split(' ').map(places).collect()] {
        assert_eq!([&pencilled(&text, "notes")[1], &pencilled(&text, "struck")[1]], ["36", "9"]);
        assert!(givens(&text).unwrap()[0].starts_with("10"));
        assert!(remarks(&text)[0].contains("does not mark its givens"));
    }
}

#[test]
fn a_bare_grid_of_candidates_belongs_to_the_position_before_it() {
    let lists: Vec<String> = candidates().split(' ').map(str::to_owned).collect();
    let grid: String = lists.chunks(9).map(|row| row.join(" ") + "\n").collect();
    assert_all_begun(&[format!(":0000:x:+1{}:::\n\n{grid}", &PUZZLE[1..])], "36");
}

#[test]
fn other_programs_mark_entries_in_their_own_ways() {
    let pair = |at, digit| match at {
        0 => "0a".to_owned(),
        1 => "1i".to_owned(),
        _ => format!("0{digit}"),
    };
    assert_all_begun(&[format!("https://example.org/sudoku.htm?bd=S9B{}", begun("", pair))], "36");
    let sudocue = framed('+', &candidates().replacen('1', "u1", 1));
    assert_eq!(
        nonet::read(sudocue.as_bytes()).unwrap().boards()[0].position().entries().to_string(),
        format!("{:0<81}", 1)
    );
    let dotted = begun(" ", |at, digit| if at == 0 || digit == '0' { digit.into() } else { format!("{digit}.") });
    assert_all_begun(&[framed('+', &dotted)], "");
}

#[test]
fn colours_are_not_a_board() {
    let state = compact(&begun("", |_, digit| digit.into()));
    assert_all_begun(&[format!("[Puzzle]\n{}[State]\n{state}[Colours]\n{}", compact(PUZZLE), rows("012012012"))], "");
}

//! Small, diagonal, windoku and jigsaw puzzles, which `read_any` opens with their rules.

use nonet::Puzzle;

use super::*;

const FOUR: &str = "0020400000100043";
const SIX: &str = "000630310020005060600000452000000400";
const SIX_SOLUTION: &str = "524631316524245163631245452316163452";
const EIGHT: &str = "0402001510704280000800076705300008502060000100430046000000800400";
const DIAGONAL: &str = "000504010042030006009000000010009000003002000000450673071060000004000000095200000";
const WINDOKU: &str = "000020000020400976806000000000000200000000005900300000007250008219800040050004300";
const FIVE: &str = "0000000014000020010003000";
const FIVE_SOLUTION: &str = "2143535214143525214343521";
const IRREGULAR: &str = "004700000030000005608030410903500000000200100007001039000010927069000000700009503";
const IRREGULAR_SOLUTION: &str = "194752386832164795658937412913586274476293158527841639345618927269375841781429563";
const UPRIGHT: &str = "000005001002006243025000040000500400";
const FIVE_MAP: &str = "1112211322433324435544555";
const MAP: &str = "111122333111222333114222333444525666444555666445555666777888999777888999777888999";

fn puzzles(text: &str) -> Result<Vec<Puzzle>, String> {
    let reading = nonet::read_any(text.as_bytes()).map_err(|error| error.to_string())?;
    Ok(reading.boards().iter().map(nonet::Board::puzzle).collect())
}

/// Each text has just these puzzles, and `read` opens none of them.
fn assert_all_open(texts: impl IntoIterator<Item = String>, expected: &[&str]) {
    let expected: Vec<Puzzle> = expected.iter().map(|text| text.parse().unwrap()).collect();
    let wrong = texts.into_iter().filter_map(|text| {
        let read = puzzles(&text);
        (read.as_ref() != Ok(&expected) || givens(&text).is_ok()).then(|| format!("{text:.900}\n=> {read:?}\n"))
    });
    let wrong: Vec<String> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn assert_none_opens(cases: impl IntoIterator<Item = (String, &'static str)>) {
    let wrong = cases.into_iter().filter_map(|(text, wanted)| {
        let read = puzzles(&text);
        (!read.as_ref().is_err_and(|why| why.contains(wanted))).then(|| format!("{text:.900}\n=> {read:?}\n"))
    });
    let wrong: Vec<String> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// A line for each row, with this text between the cells.
fn grid(board: &str, between: &str, blank: &str) -> String {
    let size = board.len().isqrt();
    fill(&(vec!["@"; size].join(between) + "\n").repeat(size), board, blank)
}

fn lettered(map: &str) -> String {
    map.bytes().map(|region| char::from(region - b'1' + b'A')).collect()
}

/// f-puzzles' JSON, with a region for each cell if there is a map.
fn document(board: &str, map: &str, more: &str) -> String {
    let cell = |(at, digit): (usize, u8)| {
        let mut cell = serde_json::json!({});
        if digit != b'0' {
            cell = serde_json::json!({ "value": digit - b'0', "given": true });
        }
        map.as_bytes().get(at).into_iter().for_each(|region| cell["region"] = (region - b'1').into());
        cell
    };
    let (cells, size): (Vec<_>, _) = (board.bytes().enumerate().map(cell).collect(), board.len().isqrt());
    format!(r#"{{"size":{size},"grid":{}{more}}}"#, serde_json::json!(cells.chunks(size).collect::<Vec<_>>()))
}

#[test]
fn a_small_board_opens_however_it_is_typed() {
    for board in [FOUR, SIX, EIGHT] {
        let size = board.len().isqrt();
        let cuts =
            [("", "."), (" ", "0"), (" ", "_"), ("", "x"), (" ", "-"), (",", ""), (";", ""), ("\t", ""), (", ", "0")];
        let list = format!("[{}]", vec![format!("[{}]", vec!["@"; size].join(", ")); size].join(",\n"));
        let table = format!("|{}\n", " @ |".repeat(size)).repeat(size);
        let texts = [
            format!("Sudoku {size}x{size}\n\n{}\nHave fun", grid(board, " ", ".")),
            format!("{size}\n{}", grid(board, " ", "0")),
            format!("2026-03-17\n{}", grid(board, "", "0")),
            grid(board, ",", "") + &",".repeat(size - 1),
            grid(board, " ", ".").replace('\n', "\n\n"),
            fill(&list, board, "0"),
            fill(&format!("grid = {list}"), board, "0"),
            fill(&format!("|{}\n|{}\n{table}", " |".repeat(size), "---|".repeat(size)), board, " "),
            document(board, "", ""),
        ];
        assert_all_open(cuts.map(|(between, blank)| grid(board, between, blank)).into_iter().chain(texts), &[board]);
    }
    let band = "| @ @ @ | @ @ @ |\n".repeat(2);
    let bands = ["+-------+-------+\n", "\n", "---+---\n"].map(|rule| format!("{rule}{band}").repeat(3) + rule);
    assert_all_open(bands.map(|template| fill(&template, SIX, ".")), &[SIX]);
    assert_all_open([fill("@@|@@\n@@|@@\n--+--\n@@|@@\n@@|@@", FOUR, ".")], &[FOUR]);
    assert_all_open([grid(UPRIGHT, " ", ".")], &[&format!("{UPRIGHT}-j{}{}", "112233".repeat(3), "445566".repeat(3))]);
}

#[test]
fn a_small_board_opens_from_one_line() {
    for board in [FOUR, SIX] {
        let joined = |between: &str, blank| fill(&vec!["@"; board.len()].join(between), board, blank);
        let texts = [
            board.to_owned(),
            joined("", "."),
            joined(" ", "0"),
            joined(",", ""),
            format!("[{}]", joined(",", "0")),
            grid(board, "", ".").trim().replace('\n', "/"),
            format!("Monday: {board}"),
            format!(r#"{{"puzzle":"{board}"}}"#),
            format!("See https://example.org/#p={board}."),
        ];
        assert_all_open(texts, &[board]);
    }
    assert_all_open([format!("puzzle,solution\n{SIX},{SIX_SOLUTION}\n")], &[SIX]);
    let several = [format!("{FOUR}\n{SIX}\n{FOUR}\n"), [FOUR, SIX, FOUR].map(|it| grid(it, " ", ".")).join("\n")];
    assert_all_open(several, &[FOUR, SIX, FOUR]);
}

#[test]
fn a_damaged_classic_board_is_no_small_one() {
    let without_high_digits = |most: char| PUZZLE.replace(|digit| digit > most, "0");
    for board in [PUZZLE.to_owned(), OTHER.to_owned(), without_high_digits('4'), without_high_digits('8')] {
        for cut in [16, 25, 36, 49, 64].map(|length| &board[..length]) {
            let texts = [cut.to_owned(), format!("#p={cut}"), fill(&vec!["@"; cut.len()].join(" "), cut, "0")];
            assert_none_opens(texts.map(|text| (text, "")));
        }
        let lines =
            |rows, columns| compact(&board).lines().take(rows).map(|it| it[..columns].to_owned() + "\n").collect();
        assert_none_opens([(4, 9), (8, 9), (9, 8), (8, 8)].map(|(rows, columns)| (lines(rows, columns), "")));
    }
    assert_eq!(puzzles(&format!("{PUZZLE}\n{FOUR}")).unwrap().len(), 1);
    assert_none_opens([
        (with_line(&grid(SIX, " ", "."), 3, |_| String::new()), "size 6x6"),
        (with_line(&grid(SIX, " ", "."), 3, |line| line[2..].to_owned()), "size 6x6"),
        (grid(FIVE, " ", "."), "needs regions"),
    ]);
}

#[test]
fn a_puzzles_own_text_opens_alone_in_a_sentence_and_in_a_link() {
    let texts = [
        format!("{DIAGONAL}-x"),
        format!("{WINDOKU}-w"),
        format!("{IRREGULAR}-j{MAP}"),
        format!("{FIVE}-j{FIVE_MAP}"),
        format!("{FOUR}-x"),
        format!("{FOUR}-h11223344"),
    ];
    for text in &texts {
        let around = ["@", "Try @.", "7,@,easy", "https://example.org/#p=@", "(#p=@)", r#"{"puzzle":"@"}"#];
        assert_all_open(around.map(|around| around.replace('@', text)), &[text]);
    }
    assert_all_read([format!("{PUZZLE}-easy")], &[PUZZLE]);
    assert_none_opens(["", "#p="].map(|start| (format!("{start}{DIAGONAL}-x-k1211"), "newer version")));
}

#[test]
fn a_map_goes_to_the_puzzle_before_or_after_it() {
    for (board, solution, map) in [(IRREGULAR, IRREGULAR_SOLUTION, MAP), (FIVE, FIVE_SOLUTION, FIVE_MAP)] {
        let (jigsaw, givens, solved) = (format!("{board}-j{map}"), grid(board, "", "."), grid(solution, "", "."));
        for drawn in [grid(map, "", ""), grid(map, " ", ""), grid(&lettered(map), "", ""), format!("{map}\n")] {
            let texts = [
                format!("{givens}\n{drawn}"),
                format!("{drawn}\n{givens}"),
                format!("Jigsaw 7\n{givens}Regions\n{drawn}Solution\n{solved}"),
                format!("{givens}\n{solved}\n{drawn}"),
                format!("{board}\n\n{drawn}"),
            ];
            assert_all_open(texts.clone().map(|text| format!("{text}\n{text}")), &[&jigsaw, &jigsaw]);
            assert_all_open(texts, &[&jigsaw]);
        }
        let regions: Vec<Vec<usize>> =
            ('1'..='9').map(|it| map.match_indices(it).map(|it| it.0).collect()).take(board.len().isqrt()).collect();
        let texts = [
            document(board, map, ""),
            format!(r#"{{"puzzle":"{board}","regions":"{map}"}}"#),
            format!(r#"{{"regions":{regions:?},"puzzle":"{board}"}}"#),
            format!("regions: {map}\nclues: {board}\n"),
        ];
        assert_all_open(texts, &[&jigsaw]);
    }
    let mixed = puzzles(&format!("{OTHER}\n{MAP}\n{IRREGULAR}\n")).unwrap();
    assert_eq!(mixed.iter().map(Puzzle::to_string).collect::<Vec<_>>(), [OTHER, &format!("{IRREGULAR}-j{MAP}")]);
}

#[test]
fn regions_of_the_wrong_size_are_named() {
    let (map, givens) = (MAP.replacen('2', "1", 1), compact(IRREGULAR));
    let texts = [
        format!("{givens}\n{}", grid(&map, "", "")),
        format!("{}\n{givens}", grid(&lettered(&map), "", "")),
        format!("{IRREGULAR}-j{map}"),
        format!("https://example.org/jigsaw.aspx?bd={IRREGULAR}&jigmap={map}"),
        document(IRREGULAR, &map, ""),
    ];
    assert_none_opens(texts.map(|text| (text, "Region 1 has 10 cells; it needs 9.")));
    assert_none_opens([
        (format!("{givens}\n{}", &grid(&lettered(MAP), "", "")[1..]), "regions are missing"),
        (format!("https://example.org/jigsaw.aspx?shape=3&bd={IRREGULAR}"), "regions are missing"),
        (format!("Jigsaw\n{givens}"), "regions are missing"),
        (document(SIX, "", r#","extraregion":[{"cells":["R1C1","R2C2"]}]"#), "exactly 6 cells"),
    ]);
}

#[test]
fn other_sites_state_diagonals_windows_and_sizes() {
    let both = document(DIAGONAL, "", r#","diagonal+":true,"diagonal-":true"#);
    let diagonals = [
        format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(&both)),
        both,
        format!("https://example.org/SudokuX.aspx?bd={}", DIAGONAL.replace('0', ".")) + "&a=1",
        format!("https://sudokupad.app/scf{DIAGONAL}*x"),
        format!("3x3x:{}", DIAGONAL.replace('0', "a")),
        format!("diagonals: true\nclues: {DIAGONAL}"),
        format!("Sudoku X\n{}", compact(DIAGONAL)),
        format!(r#"<sudoku type="diagonal"><grid>{DIAGONAL}</grid></sudoku>"#),
        document(DIAGONAL, "", r#","ruleset":"Digits do not repeat on either diagonal.""#),
    ];
    assert_all_open(diagonals, &[&format!("{DIAGONAL}-x")]);
    assert_all_open([document(FOUR, "", r#","diagonal+":true"#)], &[&format!("{FOUR}-h14233241")]);
    let window = |(top, left)| (0..9).map(move |at| [top + at / 3, left + at % 3]).collect::<Vec<_>>();
    let zones = [(2, 2), (2, 6), (6, 2), (6, 6)].map(window);
    let names =
        zones.clone().map(|zone| zone.iter().map(|[row, column]| format!("R{row}C{column}")).collect::<Vec<_>>());
    let windokus = [
        format!("https://sudokupad.app/scf{WINDOKU}w"),
        format!(r#"{{"puzzle":"{WINDOKU}","zones":{zones:?}}}"#),
        format!(r#"{{"givens":"{WINDOKU}","rules":{{"size":9,"extra":{names:?},"cages":[]}}}}"#),
    ];
    assert_all_open(windokus, &[&format!("{WINDOKU}-w")]);
    let sixes = [
        format!("2x3:{}", SIX.replace('0', "a")),
        format!("https://puzz.link/p?sudoku/6/6/{}", SIX.replace('0', "g")),
        coach_code(&format!(r#"{{"gridSize":6,"givenDigits":"{SIX}"}}"#)),
    ];
    assert_all_open(sixes, &[SIX]);
    let walls = "4j:1o,b_a_abaaa_ac";
    assert_all_open(
        [walls.to_owned(), format!("https://example.org/solo.html#{walls}")],
        &["1000000000000000-j1112133243324442"],
    );
}

#[test]
fn one_unknown_rule_refuses_the_whole_puzzle() {
    let with = |rule: &str| document(DIAGONAL, "", &format!(r#","diagonal+":true,"diagonal-":true,{rule}"#));
    let lines = "thermo r1c1 r1c2\nthermo r2c1 r2c2\n";
    assert_none_opens([
        (with(r#""antiknight":true"#), "Anti-Knight"),
        (with(r#""antiqueen":true"#), "extra rules"),
        (with(r#""negative":["ratio"]"#), "extra rules"),
        (with(r#""constraints":["diagonal","fortress"]"#), "extra rules"),
        (with(r#""constraints":[{"diagonal":true},{"thermo":[[1,2]]}]"#), "Thermo"),
        (with(r#""ruleset":"Both diagonals count. Digits a knight's move apart differ.""#), "Anti-Knight"),
        (document(&format!("{:0<16}", 1), "", r#","ruleset":"Neighbours never add up to five.""#), "extra rules"),
        (format!(r#"{{"antidiagonal":true,"puzzle":"{PUZZLE}"}}"#), "could not be read as one"),
        (format!("diagonal: true\nanti_king: true\nclues: {DIAGONAL}"), "Anti-King"),
        (format!("https://example.org/diagonal/killer?bd={DIAGONAL}"), "Killer"),
        (format!("https://sudokupad.app/scf{DIAGONAL}*x*k"), "extra rules"),
        (format!("{}\n{}\n{lines}", grid(FIVE, "", "."), grid(FIVE_MAP, "", "")), "Thermo"),
        (format!("{lines}\n{}\n{}", grid(FIVE_MAP, "", ""), grid(FIVE, "", ".")), "Thermo"),
        (format!("{}{lines}", grid(&"0".repeat(16), " ", ".")), "Thermo"),
    ]);
}

#[test]
fn read_names_the_puzzles_that_it_leaves_out() {
    let text = format!("{PUZZLE}\n{DIAGONAL}-x\n{OTHER}\n");
    assert_all_read([&text], &[PUZZLE, OTHER]);
    assert!(matches!(&remarks(&text)[..], [remark] if remark.starts_with("Line 2") && remark.contains("Diagonal")));
    assert_all_refused([(FOUR, "This is a Sudoku of size 4x4. This program reads only classic 9x9 puzzles.")]);
}

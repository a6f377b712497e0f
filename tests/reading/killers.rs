//! Killers, in each form that has cages.

use nonet::{Kind, Level, Puzzle, Rules};

use super::*;

fn killer(level: Level) -> Puzzle {
    Puzzle::generate(Kind::Killer, level, 3).unwrap()
}

fn read(text: &str) -> Result<(Vec<Puzzle>, Vec<String>), String> {
    let reading = nonet::read_any(text.as_bytes()).map_err(|error| error.to_string())?;
    Ok((reading.boards().iter().map(nonet::Board::puzzle).collect(), reading.remarks()))
}

fn assert_each_is(puzzles: &[&Puzzle], texts: impl IntoIterator<Item = String>) {
    for text in texts {
        let (found, remarks) = read(&text).unwrap();
        assert_eq!(found.iter().collect::<Vec<_>>(), puzzles, "{text}");
        assert_eq!(remarks.len(), usize::from(text.contains(": A1, ")), "{text}");
    }
}

/// Each cage by the template, in which `S` is its sum and `C` its cells. In a cell, `%` is the row and `$` the column.
fn listed(puzzle: &Puzzle, template: &str, cell: &str, between: &str, base: usize) -> Vec<String> {
    let size = puzzle.rules().size();
    let name = |at: &usize| {
        let (row, column) = (at / size + base, at % size + base);
        let lettered = cell.replace('&', &char::from(b'A' + (at / size) as u8).to_string());
        lettered.replace('%', &row.to_string()).replace('$', &column.to_string()).replace('#', &(at + base).to_string())
    };
    let line = |(sum, cells): &(usize, Vec<usize>)| {
        template.replace('S', &sum.to_string()).replace('C', &cells.iter().map(name).collect::<Vec<_>>().join(between))
    };
    puzzle.rules().cage_list().iter().map(line).collect()
}

fn cage_lines(puzzle: &Puzzle) -> String {
    listed(puzzle, "S = C\n", "r%c$", " ", 1).concat()
}

fn digits(numbers: Vec<u8>) -> String {
    numbers.iter().map(u8::to_string).collect()
}

#[test]
fn a_list_of_cages_opens_before_its_grid_after_it_or_alone_however_it_is_typed() {
    let forms = [
        ("S = C\n", "r%c$", " "),
        ("C=S\r\n", "R%c$", "+"),
        ("S: C\n\n", "&$", ", "),
        ("cage 1: S C\n", "(%,$)", " "),
        ("S\tC\n", "r%c$", "\t"),
        ("sum S: C.\n", "r%c$", ""),
        ("S,C  # a cage\n", "r%c$", ","),
    ];
    for ((template, cell, between), level) in forms.into_iter().zip([Level::Easy, Level::Medium].into_iter().cycle()) {
        let puzzle = killer(level);
        let (cages, board) = (listed(&puzzle, template, cell, between, 1).concat(), digits(puzzle.cells()));
        let solution = puzzle.solve().any().unwrap();
        let texts = [
            format!("{}Cages:\n{cages}", compact(&board)),
            format!("Killer 7\n{board}\n\n{cages}\nSolution\n{solution}"),
            format!("My Killer\n{cages}{}", spaced(&board)),
        ];
        assert_each_is(&[&puzzle], texts.into_iter().chain((level > Level::Easy).then_some(cages)));
    }
}

#[test]
fn a_numbered_list_opens_and_one_with_letters_says_that_they_are_rows() {
    let puzzle = killer(Level::Medium);
    let numbered = |mark| {
        (1..).zip(cage_lines(&puzzle).lines()).map(|(number, line)| format!("{number}{mark} {line}\n")).collect()
    };
    assert_each_is(&[&puzzle], ['.', ')'].map(numbered));
    let (puzzles, remarks) = read("1 A1\n5 A2 A3\n6 A4 B4\n5 B1 C1\n5 B2 B3\n5 C2 C3\n4 C4 D4\n9 D1 D2 D3").unwrap();
    assert_eq!(puzzles[0].rules().cells_of(&puzzles[0].solve().any().unwrap())[..4], [1, 2, 3, 4]);
    assert!(remarks[0].contains("letters were read as rows"), "{remarks:?}");
}

#[test]
fn several_killers_in_one_file_keep_their_own_cages() {
    let [one, two] = [Level::Medium, Level::Hard].map(killer);
    let ([first, second], grid) = ([&one, &two].map(cage_lines), compact(&"0".repeat(81)));
    let texts = [
        format!("{grid}{first}\n{grid}{second}"),
        format!("{first}{grid}\n{second}{grid}"),
        format!("Monday\n{first}Tuesday\n{second}"),
        format!("{first}\n{second}"),
        format!("{one}\n{two}"),
    ];
    assert_each_is(&[&one, &two], texts);
    assert_each_is(
        &[&PUZZLE.parse().unwrap(), &one],
        [format!("{PUZZLE}\n\n{grid}{first}"), format!("{PUZZLE}\n\n{first}")],
    );
}

#[test]
fn cages_combine_with_a_map_and_a_small_board_in_any_order() {
    let (map, givens, cages) = (
        "11122\n11322\n43332\n44355\n44555\n",
        "1....\n..5..\n.....\n.3...\n....4\n",
        "9 = r2c1 r3c1\n7 = r1c4 r1c5\n",
    );
    let rules = Rules::with_regions(map.replace('\n', "").as_bytes()).unwrap().with_cage(9, &[5, 10]).unwrap();
    let rules = rules.with_cage(7, &[3, 4]).unwrap();
    for parts in [[givens, map, cages], [givens, cages, map], [cages, map, givens], [map, givens, cages]] {
        let (puzzles, _) = read(&parts.join("\n")).unwrap();
        assert!(matches!(&puzzles[..], [puzzle] if *puzzle.rules() == rules), "{parts:?} {puzzles:?}");
    }
    let small = read("3 = r1c1 r1c2\n7 = r1c3 r1c4\n7 = r2c1 r2c2\n3 = r2c3 r2c4\n10 = r34c12\n10 = r34c34").unwrap();
    assert_eq!((small.0[0].rules().size(), small.0[0].rules().cage_list().len()), (4, 6));
}

#[test]
fn a_mistake_in_a_list_is_named_and_never_opens_as_another_puzzle() {
    let (grid, cages) = (compact(&"0".repeat(81)), cage_lines(&killer(Level::Medium)));
    let with = |number, line: &'static str| format!("{grid}{}", with_line(&cages, number, |_| line.to_owned()));
    let cases = [
        (with(9, "7 = r3c1 r3cX\n"), "Line 18"),
        (with(9, "18 = r1c1 r9c9\n"), "cannot add up to 18"),
        (with(9, "9 = r1c1 r9c9\n"), "Line 18 (“9 = r1c1 r9c9”): Two cages overlap in r1c1"),
        (with(9, "45 = r1c123456789 r2c1\n"), "has 10 cells"),
        (with(9, "9 = r0c1 r1c1\n"), "not on the board"),
        (with(9, "cage r3c1 r3c2\n"), "has no sum"),
        (with(9, "thermo r3c1 r3c2\n"), "Thermo"),
        (format!("Killer 3\n{grid}"), "cages are missing"),
    ];
    for (text, cause) in cases {
        assert!(read(&text).as_ref().is_err_and(|why| why.contains(cause)), "{cause}: {:?}", read(&text));
    }
    let half: String = cages.split_inclusive('\n').skip(20).collect();
    assert!(read(&format!("{grid}{half}")).unwrap().1[0].contains("are in no cage"));
}

#[test]
fn a_document_lists_its_cages_by_names_pairs_or_numbers() {
    let puzzle = killer(Level::Medium);
    let list = |key: &str, template, cell, base| {
        format!(r#""{key}":[{}]"#, listed(&puzzle, template, cell, ",", base).join(","))
    };
    let empty = format!("[{}]", vec![format!("[{}]", ["{}"; 9].join(",")); 9].join(","));
    let f_puzzles = format!(
        r#"{{"size":9,"grid":{empty},{}}}"#,
        list("killercage", r#"{"cells":[C],"value":"S"}"#, r#""r%c$""#, 1)
    );
    let texts = [
        format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(&f_puzzles)),
        f_puzzles,
        format!(r#"{{"cells":{empty},{}}}"#, list("cages", r#"{"cells":[C],"value":S,"unique":true}"#, "[%,$]", 0))
            .replacen(r#""cages":["#, r#""cages":[{"value":"title: Dawn"},"#, 1),
        format!("{{{}}}", list("cages", r#"{"sum":S,"cells":[C]}"#, "#", 0)),
        format!("{{{}}}", list("cages", r#"{"total":S,"cells":[C]}"#, r#"{"row":%,"col":$}"#, 1)),
        format!(
            r#"{{"givens":"{:0<81}","rules":{{"size":9,{}}}}}"#,
            "",
            list("cages", r#"{"sum":S,"cells":[C]}"#, r#""r%c$""#, 1)
        ),
        format!(
            "<sudoku type=\"killer\"><cages>{}</cages></sudoku>",
            listed(&puzzle, "<cage sum=\"S\" cells=\"C\"/>", "r%c$", " ", 1).concat()
        ),
    ];
    assert_each_is(&[&puzzle], texts.clone());
    for (from, to, cause) in
        [(r#","value":""#, r#","note":""#, "has no sum"), (r#""size":9"#, r#""size":9,"antiknight":true"#, "Knight")]
    {
        assert!(read(&texts[1].replacen(from, to, 1)).is_err_and(|why| why.contains(cause)), "{cause}");
    }
}

#[test]
fn the_codes_of_other_killer_programs_open_even_across_lines() {
    let puzzle = killer(Level::Medium);
    let cages = puzzle.rules().cage_list();
    type Cage = (usize, Vec<usize>);
    let each = |write: &dyn Fn(usize, usize, &Cage) -> String| -> String {
        let cage_of = |at| cages.iter().enumerate().find(|(_, cage)| cage.1.contains(&at)).unwrap();
        (0..81).map(|at| write(at, cage_of(at).0, cage_of(at).1)).collect()
    };
    let j_sudoku = format!("3x3::k:{}", each(&|_, id, cage| format!("{}:", 256 * cage.0 + id)));
    let sumo_cue = format!(
        "SumoCueV1{}",
        each(&|at, _, (sum, cells)| if at == cells[0] { format!("={sum}") } else { format!("+{}", cells[0]) })
    );
    let mut colours = Vec::<usize>::new();
    for (_, cells) in &cages {
        let touch = |other: &Vec<usize>| other.iter().any(|a| cells.iter().any(|b| matches!(a.abs_diff(*b), 1 | 9)));
        let is_free = |colour: &usize| cages.iter().zip(&colours).all(|(other, own)| own != colour || !touch(&other.1));
        colours.push((1..).find(is_free).unwrap());
    }
    let sums = each(&|at, _, (sum, cells)| format!("{:02}", if at == cells[0] { *sum } else { 0 }));
    let wiki =
        format!("https://www.sudokuwiki.org/killersudoku.aspx?bd={},{sums}", each(&|_, id, _| colours[id].to_string()));
    let wrapped =
        |code: &str| code.as_bytes().chunks(70).map(|line| String::from_utf8_lossy(line) + "\n").collect::<String>();
    let texts = [
        wrapped(&j_sudoku),
        wrapped(&sumo_cue),
        format!("[code]{j_sudoku}[/code]"),
        format!("Try {wiki}."),
        wiki.replace(',', "%2C"),
    ];
    assert_each_is(&[&puzzle], texts);
    for diagonal in [j_sudoku.replace("::k", ":d:k"), sumo_cue.replace("V1", "V1D")] {
        assert_eq!(*read(&diagonal).unwrap().0[0].rules(), puzzle.rules().with_diagonals().unwrap());
    }
    let solo = "2x2k:p,b_b__a_a_a_a_a__,7a3a".to_owned() + &"_".repeat(30);
    for code in [j_sudoku, sumo_cue, wiki, solo] {
        assert!(read(&code[..code.len() - 30]).is_err_and(|why| why.contains("damaged")), "{code}");
    }
}

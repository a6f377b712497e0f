//! .xlsx and .ods workbooks, which these tests write for themselves.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use super::*;

fn zipped(parts: &[(impl AsRef<str>, String)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        let options = if name.as_ref() == "mimetype" { stored } else { SimpleFileOptions::default() };
        archive.start_file(name.as_ref(), options).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A workbook whose sheets have these `<row>` elements.
fn xlsx_of_rows(sheets: &[String]) -> Vec<u8> {
    let each = |text: &str| (0..sheets.len()).map(|at| text.replace('~', &at.to_string())).collect::<String>();
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let relations = |list: String| format!("<Relationships>{list}</Relationships>");
    let mut parts = vec![
        (
            "_rels/.rels".to_owned(),
            relations(format!(r#"<Relationship Id="b" Type="{kind}/officeDocument" Target="xl/workbook.xml"/>"#)),
        ),
        (
            "xl/workbook.xml".into(),
            format!(
                r#"<workbook xmlns:r="{kind}"><sheets>{}</sheets></workbook>"#,
                each(r#"<sheet name="Day ~" r:id="s~"/>"#)
            ),
        ),
        (
            "xl/_rels/workbook.xml.rels".into(),
            relations(each(&format!(r#"<Relationship Id="s~" Type="{kind}/worksheet" Target="worksheets/~.xml"/>"#))),
        ),
    ];
    for (at, rows) in sheets.iter().enumerate() {
        parts
            .push((format!("xl/worksheets/{at}.xml"), format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")));
    }
    zipped(&parts)
}

fn ods_of_rows(sheets: &[String]) -> Vec<u8> {
    let table = |(at, rows)| format!(r#"<table:table table:name="Day {at}">{rows}</table:table>"#);
    let tables: String = sheets.iter().enumerate().map(table).collect();
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet".to_owned()),
        ("META-INF/manifest.xml", "<manifest:manifest/>".to_owned()),
        ("content.xml", format!("<office:document-content>{tables}</office:document-content>")),
    ])
}

/// The same sheets in both formats, from lines of fields parted by commas. `~` is a line break within a cell.
fn workbooks(sheets: &[String]) -> [Vec<u8>; 2] {
    let written = |row: &str, [empty, number, text]: [&str; 3]| -> Vec<String> {
        let cell = |field: &str| {
            let form = if field.len() < 9 && field.parse::<f64>().is_ok() { number } else { text };
            if field.is_empty() { empty.to_owned() } else { form.replace('@', &field.replace('~', "\n")) }
        };
        let row = |line: &str| format!("<{row}>{}</{row}>", line.split(',').map(cell).collect::<String>());
        sheets.iter().map(|sheet| sheet.lines().map(row).collect()).collect()
    };
    let ods_cells = [
        "<table:table-cell/>",
        r#"<table:table-cell office:value-type="float" office:value="@"/>"#,
        r#"<table:table-cell office:value-type="string"><text:p>@</text:p></table:table-cell>"#,
    ];
    [
        xlsx_of_rows(&written("row", ["<c/>", "<c><v>@</v></c>", r#"<c t="inlineStr"><is><t>@</t></is></c>"#])),
        ods_of_rows(&written("table:table-row", ods_cells)),
    ]
}

fn assert_sheets_read(sheets: &[String], boards: &[&str]) {
    for workbook in workbooks(sheets) {
        assert_eq!(givens(workbook), Ok(boards.iter().map(|it| it.to_string()).collect()), "\n{}", sheets.join("\n"));
    }
}

const ROW: &str = "@,@,@,@,@,@,@,@,@";

#[test]
fn a_board_reads_wherever_it_stands_on_a_sheet() {
    let templates = [
        rows(ROW),
        format!("Monday\n\n{}\nFrom page 12", rows(&format!(",,{ROW}"))),
        format!(",1,2,3,4,5,6,7,8,9\n{}", rows(&format!("$,{ROW}"))),
        rows(&format!("A note,,{ROW},45")),
        banded("@,@,@,,@,@,@,,@,@,@", "\n"),
        format!("id,puzzle\n1,{}", "@".repeat(81)),
        format!("Monday,{},hard", ["@@@@@@@@@"; 9].join("~")),
    ];
    for template in &templates {
        assert_sheets_read(&[fill(template, PUZZLE, "0")], &[PUZZLE]);
        assert_sheets_read(&[fill(template, PUZZLE, ".")], &[PUZZLE]);
    }
    for template in &templates[..5] {
        assert_sheets_read(&[fill(template, PUZZLE, "")], &[PUZZLE]);
    }
    assert_sheets_read(&[fill(&["@"; 81].join(","), PUZZLE, "0")], &[PUZZLE]);
}

#[test]
fn a_board_keeps_its_empty_edges() {
    let edges: [fn(usize) -> bool; 4] = [|at| at < 9, |at| at >= 72, |at| at % 9 == 0, |at| at % 9 == 8];
    for is_empty in edges {
        let board: String =
            SOLUTION.char_indices().map(|(at, it)| if is_empty(at) || at % 7 == 3 { '0' } else { it }).collect();
        for template in [rows(ROW), format!("Monday\n\n\n{}", rows(&format!(",,{ROW}")))] {
            assert_sheets_read(&[fill(&template, &board, "")], &[&board]);
        }
    }
}

#[test]
fn boards_may_stand_side_by_side_or_on_sheets_of_their_own() {
    let sheet = |board| fill(&rows(ROW), board, "");
    let beside = |left, right| {
        sheet(left)
            .lines()
            .zip(sheet(right).lines())
            .map(|(left, right)| format!("{left},,{right}\n"))
            .collect::<String>()
    };
    assert_sheets_read(&[beside(PUZZLE, OTHER)], &[PUZZLE, OTHER]);
    assert_sheets_read(&[beside(PUZZLE, SOLUTION)], &[PUZZLE]);
    let sheets = [sheet(PUZZLE), String::new(), sheet(OTHER)];
    assert_sheets_read(&sheets, &[PUZZLE, OTHER]);
    assert_eq!(nonet::read(&workbooks(&sheets)[0]).unwrap().boards()[1].title(), Some("Day 2"));
}

#[test]
fn a_workbook_without_a_good_board_names_the_cause() {
    let stray = fill(&rows(ROW), PUZZLE, "").replacen('8', "80", 1);
    for (sheet, cause) in
        [(stray, "Row 3 has “80” in column 2"), ("1,,,4\n,4,1,\n2,,,3\n,3,2,".into(), "4x4"), (String::new(), "empty")]
    {
        assert_all_refused(workbooks(&[sheet]).map(|workbook| (workbook, cause)));
    }
    let [whole, _] = workbooks(&[spaced(PUZZLE)]);
    assert_all_refused([
        (whole[..whole.len() - 30].to_vec(), "workbook is damaged"),
        (xlsx_of_rows(&["<row><c><v>5.04000902087E+80</v></c></row>".into()]), "only 15 digits"),
    ]);
}

#[test]
fn a_workbook_that_expands_past_its_limit_is_refused() {
    let repeated = |rows: u32, columns: u32, text: &str| {
        let cell = format!(
            r#"<table:table-cell table:number-columns-repeated="{columns}" office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#
        );
        ods_of_rows(&[format!(r#"<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>"#)])
    };
    let files = [
        xlsx_of_rows(&[" ".repeat(32 << 20)]),
        xlsx_of_rows(&[r#"<row><c r="A1"><v>1</v></c><c r="XFD1048576"><v>1</v></c></row>"#.into()]),
        repeated(9000, 9000, "1"),
        repeated(100, 100, &"x".repeat(10_000)),
        repeated(100, 100, r#"<text:s text:c="30000"/>"#),
    ];
    assert_all_refused(files.map(|file| (file, "more than 32 MiB or 2,000,000 cells")));
}

#[test]
fn the_empty_rows_that_fill_up_a_sheet_do_not_count_towards_the_limit() {
    let line = format!(
        r#"<table:table-row><table:table-cell office:value-type="string"><text:p>{PUZZLE}</text:p></table:table-cell></table:table-row>"#
    );
    let rest = r#"<table:table-row table:number-rows-repeated="1048575"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>"#;
    assert_eq!(givens(ods_of_rows(&[line + rest])), Ok(vec![PUZZLE.to_owned()]));
}

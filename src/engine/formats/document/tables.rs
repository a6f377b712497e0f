//! The lists that make a board: all of its cells, its rows, or only the filled cells, each with its place.

use super::cell::{self, CellFields};
use super::element::Element;
use crate::engine::board::{Cell, FEWEST_GIVENS, Grid, Position, Rules};
use crate::engine::formats::{BoardResult, Problem, RawBoard, flat, small, values};
use crate::engine::formats::{apps::triples, problem::OTHER_SIDES};
use crate::language::text;

/// The cells of the largest board that is told by its size.
const MAX_CELLS: usize = 25 * 25;

/// The board that the element is, or what is wrong with it. None if it is something else, or holds several.
pub(in crate::engine::formats) fn read(element: &Element) -> Option<BoardResult> {
    let children = element.children();
    if !(4..=MAX_CELLS).contains(&children.len()) && children.len() != 3 {
        return None;
    }
    let Some(items) = element.items() else { return keyed(children) };
    let cells: Option<Vec<_>> = items.iter().map(CellFields::of).collect();
    (cells.and_then(|cells| of_cells(&cells)))
        .or_else(|| of_triples(items))
        .or_else(|| of_rows(&items.iter().collect::<Vec<_>>()))
}

/// The board of a square of rows whose cells have no digits, and at most a region, notes or a colour.
pub(super) fn blank(element: &Element) -> Option<BoardResult> {
    let rows = element.items().filter(|rows| (4..=9).contains(&rows.len()))?;
    let is_blank = |cell: &&Element| {
        let is_known = |name: &str| cell::is_notes(name) || matches!(name, "region" | "c" | "highlight");
        cell.text().is_none_or(str::is_empty) && cell.fields().iter().all(|field| is_known(&field.name))
    };
    let cells = rows.iter().filter_map(|row| row.items().filter(|cells| cells.len() == rows.len())).flatten();
    let cells: Vec<CellFields> = cells.filter(is_blank).filter_map(CellFields::of).collect();
    (cells.len() == rows.len().pow(2)).then(|| board(&cells))
}

/// An object with a key for each cell or for each row, in any order.
fn keyed(fields: &[Element]) -> Option<BoardResult> {
    if fields.iter().all(|field| cell::place_in(&field.name).is_some()) {
        return of_cells(&fields.iter().map(CellFields::of).collect::<Option<Vec<_>>>()?);
    }
    of_rows(&numbered(fields)?)
}

/// Nine fields whose keys differ only in their last character, as `row1` to `row9` do, in the order of those.
fn numbered(fields: &[Element]) -> Option<Vec<&Element>> {
    let stem =
        |field: &Element| field.name.len().checked_sub(1).and_then(|end| field.name.get(..end)).map(str::to_owned);
    let mut sorted: Vec<&Element> = (fields.len() == 9).then(|| fields.iter().collect())?;
    sorted.sort_by_key(|field| &field.name);
    sorted.iter().all(|field| stem(field) == stem(&fields[0])).then_some(sorted)
}

fn of_triples(items: &[Element]) -> Option<BoardResult> {
    let digit = |item: &Element| item.text().and_then(values::number);
    let triple = |item: &Element| match item.items()? {
        [row, column, value] => Some([digit(row)?, digit(column)?, digit(value)?]),
        _ => None,
    };
    triples::board(&items.iter().map(triple).collect::<Option<Vec<_>>>()?).map(Ok)
}

fn of_cells(cells: &[CellFields]) -> Option<BoardResult> {
    let digits = cells.iter().filter(|cell| cell.value.parse::<u8>().is_ok() || cell.entry.is_some()).count();
    if cells.iter().all(|cell| cell.place().is_some()) && digits > 0 {
        return Some(of_placed(cells));
    }
    if cells.iter().all(|cell| cell.index.is_some()) && 2 * digits > cells.len().min(32) {
        let base =
            usize::from(cells.iter().all(|cell| cell.index != Some(0)) && cells.iter().any(|it| it.index == Some(81)));
        let placed = |cell: &CellFields<'_>| cell.index.map(|index| [(index - base) / 9, (index - base) % 9]);
        let places: Vec<_> = cells.iter().filter_map(placed).map(|place| place.map(|it| it + 1)).collect();
        if cells.len() >= FEWEST_GIVENS
            && !is_small_board(cells)
            && let Some((places, _)) = triples::cells_at(&places)
        {
            return Some(board(&arranged(cells, &places, 9)));
        }
    }
    let is_near = match cells.len() {
        16 | 36 | 60..=100 => 4 * cells.iter().filter(|cell| values::is_cell(cell.value)).count() > 3 * cells.len(),
        count => matches!(count, 144 | 256 | 625) && looks_like_board(cells),
    };
    match cells.len() {
        81 if looks_like_board(cells) => Some(board(cells)),
        _ if is_small_board(cells) => {
            // A flat list may be a classic board's, cut short.
            let awaits_map = small::of_run(&values(cells))?.awaits_map;
            Some(board(cells).map(|board| match cells.iter().all(|cell| cell.region.is_none()) {
                true => RawBoard { awaits_map, ..board },
                false => board,
            }))
        }
        count => (is_near && digits >= 4).then(|| Err(Problem::of_length(count))),
    }
}

fn values<'a>(cells: &[CellFields<'a>]) -> Vec<&'a str> {
    cells.iter().map(|cell| cell.value).collect()
}

fn is_small_board(cells: &[CellFields]) -> bool {
    let is_in_order = cells.iter().enumerate().all(|(at, cell)| cell.index.is_none_or(|it| it == at || it == at + 1));
    cells.len() < 81 && is_in_order && looks_like_board(cells) && values::sized_board(&values(cells)).is_ok()
}

fn of_placed(cells: &[CellFields]) -> BoardResult {
    let places: Vec<[usize; 2]> = cells.iter().filter_map(CellFields::place).collect();
    let numbers = || places.as_flattened().iter().copied();
    let side = 1 + numbers().max().unwrap_or(0) - numbers().min().unwrap_or(0).min(1);
    let is_whole = cells.len() == side * side;
    if OTHER_SIDES.contains(&side) && side > 9 {
        return Err(Problem::of_side(side));
    }
    let size = if matches!(side, 4 | 6) || (side >= 4 && is_whole) { side.min(9) } else { 9 };
    let (places, remark) = triples::cells_at(&places).ok_or(Problem::Misplaced)?;
    let board = board(&arranged(cells, &places, size))?;
    Ok(match size {
        9 => board.assuming_all(remark),
        _ if is_whole => board,
        // They may be the first few of a classic board.
        _ => small::unless_unsettled(board),
    })
}

fn arranged<'a>(cells: &[CellFields<'a>], places: &[Cell], size: usize) -> Vec<CellFields<'a>> {
    let mut all = vec![CellFields::default(); size * size];
    cells.iter().zip(places).for_each(|(cell, place)| all[place.row() * size + place.column()] = *cell);
    all
}

/// Whether these are the cells of a board, typos aside, and not some other list.
fn looks_like_board(cells: &[CellFields]) -> bool {
    let is_cell = |cell: &&CellFields| values::is_cell(cell.value) || cell.value.bytes().all(|it| it.is_ascii_digit());
    // Objects that keep their digits under an unknown key must not pass for an empty board.
    let has_digits = cells.iter().any(|cell| !cell.value.is_empty() || cell.entry.is_some());
    has_digits && 4 * cells.iter().filter(is_cell).count() > 3 * cells.len()
}

/// The cells of a row: a list, three lists of three, an object with a key for each column, or the one list of an
/// object that may also give its number.
fn row_cells(row: &Element) -> Option<Vec<CellFields<'_>>> {
    let lists: Vec<&Element> = row.fields().iter().filter(|field| field.text().is_none()).take(2).collect();
    let items: Vec<&Element> =
        match (row.items().or(lists.first().and_then(|list| list.items())), numbered(row.fields())) {
            (_, Some(columns)) => columns,
            _ if lists.len() > 1 => return None,
            (Some(threes @ [_, _, _]), _)
                if threes.iter().all(|three| three.items().is_some_and(|it| it.len() == 3)) =>
            {
                threes.iter().flat_map(Element::children).collect()
            }
            (Some(items), _) => items.iter().take(26).collect(),
            // In XML, a row of only the filled cells may have just one, or none.
            (None, _) => cell::row_number(row).map(|_| lists)?,
        };
    let cells: Option<Vec<_>> =
        items.iter().map(|item| CellFields::of(item).or_else(|| CellFields::of_candidates(item))).collect();
    let number = cell::row_number(row);
    let place = |cell: CellFields<'_>| (cell.row.or(number), cell.column.or(cell.index.filter(|_| number.is_some())));
    let mut cells = cells.filter(|cells| cells.len() <= 25)?;
    cells.iter_mut().for_each(|cell| (cell.row, cell.column) = place(*cell));
    Some(cells)
}

fn of_rows(rows: &[&Element]) -> Option<BoardResult> {
    // Three bands, or three rows of boxes.
    if let [_, _, _] = rows {
        let inner: Vec<&Element> = rows.iter().filter_map(|band| band.items()).flatten().collect();
        return (inner.len() == 9).then(|| of_rows(&inner))?;
    }
    let table: Vec<Vec<CellFields>> = rows.iter().map(|row| row_cells(row)).collect::<Option<_>>()?;
    let cells = table.concat();
    if !looks_like_board(&cells) {
        return None;
    }
    if cells.iter().all(|cell| cell.place().is_some()) {
        return cells.iter().any(|cell| !cell.value.is_empty()).then(|| of_placed(&cells));
    }
    let as_wide = |width: usize| table.iter().filter(|row| row.len() == width).count();
    let odd = table.iter().position(|row| row.len() != 9);
    Some(match (table.len(), odd) {
        (9, None) => board(&cells).map(|board| in_order(board, rows[0])),
        (side @ (4 | 6 | 8), _) if as_wide(side) == side => board(&cells),
        (side @ (5 | 7), _) if as_wide(side) == side && is_small_board(&cells) => board(&cells),
        (side, _) if OTHER_SIDES.contains(&side) && as_wide(side) == side => Err(Problem::of_side(side)),
        (9, Some(row)) if cells.len() >= 7 * 9 => Err(Problem::Row { row, cells: table[row].len() }),
        (count @ ..18, _) if 2 * as_wide(9) > count => Err(Problem::Rows(count)),
        _ => return None,
    })
}

/// Nine cells may be a box as well as a row, where they come in threes or are called one.
fn in_order(board: RawBoard, first: &Element) -> RawBoard {
    let may_be_box = first.children().len() == 3 || matches!(&*first.name, "box" | "block" | "square" | "region");
    if may_be_box && (first.items().is_some() || !board.is_plausible()) { flat::by_rows_or_boxes(board) } else { board }
}

/// The board of these cells, in reading order.
fn board(cells: &[CellFields]) -> BoardResult {
    let mut found = values::sized_board(&values(cells))?;
    if cells.iter().any(|cell| cell.region.is_some()) {
        // f-puzzles names a region only for a cell that has left its box.
        let label = |(cell, usual): (&CellFields, u8)| cell.region.map_or(usual - 1, |region| region.min(255) as u8);
        let labels: Vec<u8> = cells.iter().zip(found.position.rules.region_map()).map(label).collect();
        found = found.with_regions(&Rules::with_regions(&labels)?)?;
    }
    let rules = found.position.rules.clone();
    let fields = |at: Cell| rules.cells().contains(at).then(|| &cells[at.row() * rules.size() + at.column()]);
    // A file flags either its givens or its entries, and the other kind may go without.
    let has_given_flags = cells.iter().any(|cell| cell.is_given == Some(true));
    let is_given = |at: Cell| fields(at).and_then(|cell| cell.is_given).unwrap_or(!has_given_flags);
    if found.position.givens != Grid::EMPTY && !found.position.givens.filled().iter().any(is_given) {
        let unflagged: Vec<_> = cells.iter().map(|&cell| CellFields { is_given: None, ..cell }).collect();
        return Ok(board(&unflagged)?.assuming(text!(ReadAllDigitsGiven)));
    }
    let givens = Grid::from_fn(|at| found.position.givens.get(at).filter(|_| is_given(at)));
    let mut position = Position { notes: found.position.notes, ..found.position.puzzle().with_givens(givens).into() };
    let entries = Grid::from_fn(|at| fields(at)?.entry.filter(|&digit| rules.digits().contains(digit)));
    values::play(&mut position, &entries.over(&found.position.grid()));
    rules.cells().iter().zip(cells).for_each(|(at, cell)| position.notes[at] |= cell.notes & rules.digits());
    Ok(RawBoard { position: RawBoard::new(position).position, ..found })
}

//! The lines of a puzzle's rules: the borders of its regions, its diagonals, its windows and its cages.

use yew::prelude::*;

use super::cages;
use crate::engine::board::{Cell, CellSet, Grid, HouseKind, Rules};

#[derive(PartialEq, Properties)]
pub(crate) struct FrameProps {
    pub(crate) rules: Rules,
    /// A small picture shows its cages by their hues alone.
    #[prop_or_default]
    pub(crate) has_outlines: bool,
    /// Houses to draw a line round.
    #[prop_or_default]
    pub(crate) ringed: CellSet,
    /// Numbered regions, in place of the rules' own.
    #[prop_or_default]
    pub(crate) painted: Option<Grid>,
    /// The cells that show their region's number.
    #[prop_or_default]
    pub(crate) numbered: Option<Grid>,
}

/// It lies over the cells, whose own lines would otherwise notch it. A cell is one unit.
#[component]
pub(crate) fn Frame(FrameProps { rules, has_outlines, ringed, painted, numbered }: &FrameProps) -> Html {
    let size = rules.size();
    let extras = |kind| rules.extras().iter().filter(move |house| house.kind() == kind);
    let diagonal = |number| if number == 0 { format!("M0 0L{size} {size}") } else { format!("M0 {size}L{size} 0") };
    let regions: Vec<CellSet> = match painted {
        Some(map) => {
            rules.digits().iter().map(|region| map.cells_with(region)).chain([rules.empty_cells(map)]).collect()
        }
        None => rules.regions().iter().map(|region| region.cells()).collect(),
    };
    let borders: String = regions.into_iter().map(|region| inner_border(region, size)).collect();
    html! {
        <svg class="lines" viewBox={format!("0 0 {size} {size}")} aria-hidden="true">
            for window in extras(HouseKind::Window) {
                <path class="window" d={squares(window.cells())} />
            }
            <path class="diagonals" d={extras(HouseKind::Diagonal).map(|it| diagonal(it.number())).collect::<String>()} />
            <path class="borders" d={borders} />
            if *has_outlines && rules.has_cages() {
                <path class="cages" transform="scale(0.01)" d={rules.cages().iter().copied().map(cages::outline).collect::<String>()} />
            }
            if !ringed.is_empty() {
                <path class="ring" d={sides(*ringed).map(Side::path).collect::<String>()} />
            }
            { numbered.as_ref().map(|map| region_numbers(map, rules.has_cages())) }
        </svg>
    }
}

/// In hundredths of a cell, since a browser may refuse a font of less than a pixel.
fn region_numbers(map: &Grid, has_cages: bool) -> Html {
    // A cage's sum has the left corner.
    let indent = if has_cages { 76 } else { 5 };
    html! {
        <g class="region-numbers" transform="scale(0.01)">
            for (cell, region) in map.digits() {
                <text x={(100 * cell.column() + indent).to_string()} y={(100 * cell.row() + 25).to_string()}>{ region.to_string() }</text>
            }
        </g>
    }
}

/// A path that covers these cells.
pub(crate) fn squares(cells: CellSet) -> String {
    cells.iter().map(|cell| format!("M{} {}h1v1h-1z", cell.column(), cell.row())).collect()
}

/// The right and lower edges of a region, but for the board's own. Its neighbours draw the others.
fn inner_border(region: CellSet, size: usize) -> String {
    sides(region).filter(|side| side.is_far && side.line < size).map(Side::path).collect()
}

/// A side of a cell, on one of the grid's lines.
struct Side {
    is_upright: bool,
    /// Whether it is the cell's right or lower side.
    is_far: bool,
    line: usize,
    start: usize,
}

impl Side {
    fn path(self) -> String {
        let Self { line, start, .. } = self;
        if self.is_upright { format!("M{line} {start}v1") } else { format!("M{start} {line}h1") }
    }
}

/// The sides of these cells that face none of the others.
fn sides(cells: CellSet) -> impl Iterator<Item = Side> {
    let has = move |row, column| row < 9 && column < 9 && cells.contains(Cell::meeting(row, column));
    cells.iter().flat_map(move |cell| {
        let (row, column) = (cell.row(), cell.column());
        let upright = |is_far, line| Side { is_upright: true, is_far, line, start: row };
        let level = |is_far, line| Side { is_upright: false, is_far, line, start: column };
        [
            (!has(row, column + 1)).then(|| upright(true, column + 1)),
            (!has(row + 1, column)).then(|| level(true, row + 1)),
            (column == 0 || !has(row, column - 1)).then(|| upright(false, column)),
            (row == 0 || !has(row - 1, column)).then(|| level(false, row)),
        ]
        .into_iter()
        .flatten()
    })
}

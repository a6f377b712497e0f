//! The lines of a puzzle's rules: the borders of its regions, its diagonals and its windows.

use std::fmt::Write;

use yew::prelude::*;

use crate::engine::board::{Cell, CellSet, Grid, HouseKind, Rules};

#[derive(PartialEq, Properties)]
pub(crate) struct FrameProps {
    pub(crate) rules: Rules,
    /// Numbered regions, in place of the rules' own.
    #[prop_or_default]
    pub(crate) painted: Option<Grid>,
    /// The cells that show their region's number.
    #[prop_or_default]
    pub(crate) numbered: Option<Grid>,
}

/// It lies over the cells, whose own lines would otherwise notch it. A cell is one unit.
#[component]
pub(crate) fn Frame(FrameProps { rules, painted, numbered }: &FrameProps) -> Html {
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
            { numbered.as_ref().map(region_numbers) }
        </svg>
    }
}

/// In hundredths of a cell, since a browser may refuse a font of less than a pixel.
fn region_numbers(map: &Grid) -> Html {
    html! {
        <g class="region-numbers" transform="scale(0.01)">
            for (cell, region) in map.digits() {
                <text x={(100 * cell.column() + 5).to_string()} y={(100 * cell.row() + 25).to_string()}>{ region.to_string() }</text>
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
    let mut path = String::new();
    for cell in region {
        let (row, column) = (cell.row(), cell.column());
        if column + 1 < size && !region.contains(Cell::meeting(row, column + 1)) {
            let _ = write!(path, "M{} {row}v1", column + 1);
        }
        if row + 1 < size && !region.contains(Cell::meeting(row + 1, column)) {
            let _ = write!(path, "M{column} {}h1", row + 1);
        }
    }
    path
}

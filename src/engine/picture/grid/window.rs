//! Which nine rows and columns of a lattice are the board. The lattice may have missed a faint row, or run on into a
//! table or a spreadsheet.

use super::edges::{CellRange, Direction, Trace, mean, mean_evidence};
use super::lattice::Lattice;
use super::shades::Pyramid;

const BOX_LINES: [i32; 2] = [3, 6];
const THIN_LINES: [i32; 6] = [1, 2, 4, 5, 7, 8];

pub(super) fn best(lattice: &Lattice, pyramid: &Pyramid) -> Option<CellRange> {
    let [lefts, tops] = lattice.extent.0.clone().map(|it| it.start.min(it.end - 9) - 1..it.start.max(it.end - 9) + 2);
    let traces = CellRange([lefts.start..lefts.end + 8, tops.start..tops.end + 8]).traces(pyramid, &lattice.mesh);
    let extents = lefts.flat_map(|left| tops.clone().map(move |top| CellRange([left..left + 9, top..top + 9])));
    let windows = extents.map(|extent| BoardWindow {
        traces: traces.iter().copied().filter(|it| extent.has(it.edge)).collect(),
        extent,
    });
    let (_, best) = windows.map(|window| (window.likeness(), window)).max_by(|a, b| a.0.total_cmp(&b.0))?;
    // Amid many more cells, only its box lines make a board. Without them it is part of a larger one.
    let stands_out =
        lattice.size().iter().any(|&cells| cells < 12) || Direction::BOTH.iter().all(|&way| best.emphasis(way) > 0.15);
    (stands_out && best.is_ruled_throughout(pyramid)).then_some(best.extent)
}

struct BoardWindow {
    extent: CellRange,
    traces: Vec<Trace>,
}

impl BoardWindow {
    fn likeness(&self) -> f32 {
        let weakest = self.strips().map(mean_evidence).fold(1.0, f32::min);
        mean_evidence(&self.traces)
            + 0.3 * weakest
            + 0.15 * (self.emphasis(Direction::Across) + self.emphasis(Direction::Down))
    }

    /// For each row and each column, the lines that cross it.
    fn strips(&self) -> impl Iterator<Item = Vec<&Trace>> {
        let strip =
            move |way, cell| self.traces.iter().filter(|it| (it.edge.way, it.edge.cell) == (way, cell)).collect();
        Direction::BOTH.into_iter().flat_map(move |way| self.extent.cells(way).map(move |cell| strip(way, cell)))
    }

    /// Counted from the window's first.
    fn line(&self, way: Direction, line: i32) -> Vec<&Trace> {
        let line = self.extent.lines(way).start + line;
        self.traces.iter().filter(|it| (it.edge.way, it.edge.line) == (way, line)).collect()
    }

    /// How much heavier the box lines are than the rest.
    fn emphasis(&self, way: Direction) -> f32 {
        let weight =
            |lines: &[i32]| mean(lines.iter().flat_map(|&line| self.line(way, line)).map(|it| it.contrast.ln_1p()));
        weight(&BOX_LINES) - weight(&THIN_LINES)
    }

    /// As far as the picture shows. Boxes may have gaps between them, in place of lines.
    fn is_ruled_throughout(&self, pyramid: &Pyramid) -> bool {
        let enough = (0.25 * mean_evidence(&self.traces)).max(0.1);
        let lines = Direction::BOTH.into_iter().flat_map(|way| THIN_LINES.map(|line| self.line(way, line)));
        self.strips().chain(lines).all(|mut traces| {
            traces.retain(|trace| pyramid.shows(trace.observation.seen));
            traces.len() < 3 || mean_evidence(traces) > enough
        })
    }
}

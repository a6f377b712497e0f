//! Two rows and two columns cross in four boxes. In each box, a line has two cells beside the crossing, and these
//! eight pairs form a loop: along a row, across a box, down a column, and so on. If the links of the loop have only as
//! many digits as it has empty cells, each link's digits can go from the rest of its house.
//!
//! ```text
//!  . c . | . . . | . c .
//!  r + r | . . . | r + r      + a crossing, usually a given
//!  . c . | . . . | . c .      r c the sixteen cells
//!  ------+-------+------
//!  . c . | . . . | . c .
//!  r + r | . . . | r + r
//!  . c . | . . . | . c .
//! ```

use super::classic::{self, box_of, boxes_touching};
use super::cover::Covering;
use super::tally::{Tally, TallyLayout};
use crate::engine::board::{Cell, CellSet, House, HouseKind};
use crate::engine::logic::Role;
use crate::engine::logic::geometry::cells_of;
use crate::engine::logic::survey::{Findings, Survey};
use crate::language::{Text, text};

/// With more of its cells filled, what is left of a loop is an ordinary chain.
const MOST_FILLED: usize = 4;

pub(in crate::engine::logic) fn find(survey: &Survey, found: &mut Findings) {
    let far_apart = || (0..6).flat_map(|one| (one / 3 * 3 + 3..9).map(move |other| [one, other]));
    for rows in far_apart() {
        far_apart().for_each(|columns| try_loop(survey, rows, columns, found));
    }
}

fn try_loop(survey: &Survey, [top, bottom]: [usize; 2], [left, right]: [usize; 2], found: &mut Findings) {
    let (rows, columns) = ([top, bottom].map(classic::row), [left, right].map(classic::column));
    let corner = |row, column| box_of(Cell::meeting(row, column));
    #[rustfmt::skip]
    let links = [
        rows[0], corner(top, right), columns[1], corner(bottom, right),
        rows[1], corner(bottom, left), columns[0], corner(top, left),
    ];
    let open = survey.open() - (cells_of(rows) & cells_of(columns));
    let pairs: [CellSet; 8] = std::array::from_fn(|at| links[at].cells() & links[(at + 1) % 8].cells() & open);
    let cells = pairs.iter().fold(CellSet::EMPTY, |cells, &pair| cells | pair);
    if cells.len() + MOST_FILLED < 16 {
        return;
    }
    let digits = pairs.map(|pair| survey.digits_in(pair));
    let is_closed = (0..8).all(|at| !(digits[at] & digits[(at + 1) % 8]).is_empty());
    // A digit of a link serves two pairs at best.
    if is_closed && digits.iter().map(|it| it.len()).sum::<usize>() <= 2 * cells.len() {
        let layout =
            || TallyLayout { houses: links.to_vec(), lines: [rows.to_vec(), columns.to_vec()], nudge, introduce, role };
        Tally::report(survey, cells, Covering::by(&links), layout, found);
    }
}

fn nudge([row_houses, column_houses]: [Vec<House>; 2], cells: CellSet) -> Text {
    text!(TallySkLoopNudge { box_houses: boxes_touching(cells), row_houses, column_houses })
}

fn introduce(set: Text, [row_houses, column_houses]: [Vec<House>; 2], cells: CellSet) -> Text {
    text!(TallySkLoopSet { count: cells.len(), set, box_houses: boxes_touching(cells), row_houses, column_houses })
}

/// The two colours take turns around the loop.
fn role(kind: HouseKind) -> Role {
    if kind == HouseKind::Box { Role::Other } else { Role::Main }
}

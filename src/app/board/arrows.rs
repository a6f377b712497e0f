//! The course of a link's arrow, on a board whose cells are 100 units square.

use crate::engine::board::{Candidate, CellSet};
use crate::engine::logic::{Arrow, ArrowKind};

const CELL: f32 = 100.0;
const NOTE: f32 = 31.0;
/// The height of a line of small notes above centre notes.
const CLOSED_UP_NOTE: f32 = 24.0;
/// An arrow keeps this far from a candidate's middle, to leave it readable.
const GAP: f32 = 15.0;
/// An arrow shorter than this would be all head.
const SHORTEST: f32 = 30.0;
const SAMPLES: u8 = 96;

type Coordinates = (f32, f32);

/// An arrow as a quadratic curve. Whole numbers keep float formatting out of the wasm.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Curve {
    /// Its start, its control point and its end.
    pub(crate) points: [(i16, i16); 3],
    pub(crate) kind: ArrowKind,
    /// Whether it belongs to an earlier link of the proof.
    pub(crate) earlier: bool,
    pub(crate) within_cell: bool,
}

impl Curve {
    /// The flattest bow that is long enough to read and passes the fewest of the drawn candidates. `size` is the
    /// board's.
    pub(crate) fn of(arrow: Arrow, earlier: bool, drawn: &[Candidate], size: usize) -> Option<Self> {
        Self::among(arrow, earlier, drawn, CellSet::EMPTY, size)
    }

    /// The same where some cells' small notes have closed up, to make room for centre notes.
    pub(crate) fn among(
        arrow: Arrow,
        earlier: bool,
        drawn: &[Candidate],
        closed_up: CellSet,
        size: usize,
    ) -> Option<Self> {
        let (from, to) = (centre(arrow.from, closed_up), centre(arrow.to, closed_up));
        let length = Some(distance(from, to)).filter(|&length| length > 0.0)?;
        let within_cell = arrow.from.cell == arrow.to.cell;
        let others = drawn.iter().filter(|&&it| it != arrow.from && it != arrow.to).map(|&it| centre(it, closed_up));
        let others: Vec<Coordinates> =
            others.filter(|&it| distance(from, it) + distance(it, to) < length + 2.0 * CELL).collect();
        let least = if length < CELL { 22.0 } else { 14.0 + length / 16.0 };
        let bow = |times: f32| {
            let side = times * least / length;
            Bow {
                from,
                to,
                bend: (from.0.midpoint(to.0) + side * (to.1 - from.1), from.1.midpoint(to.1) - side * (to.0 - from.0)),
            }
        };
        let bows = [1.0, -1.0, 1.8, -1.8, 2.6, -2.6, 3.4, -3.4, 4.4, -4.4].map(bow);
        let points = bows.iter().min_by_key(|bow| bow.faults(&others, size))?.trimmed();
        Some(Self { points: points.map(|(x, y)| (x as i16, y as i16)), kind: arrow.kind, earlier, within_cell })
    }

    /// The middle of a candidate's place.
    pub(crate) fn place_of(candidate: Candidate, closed_up: CellSet) -> (i16, i16) {
        let (x, y) = centre(candidate, closed_up);
        (x as i16, y as i16)
    }
}

struct Bow {
    from: Coordinates,
    bend: Coordinates,
    to: Coordinates,
}

impl Bow {
    /// The curve's polar form: a point on it for equal shares, and else the control point of the piece between them.
    fn at(&self, s: f32, t: f32) -> Coordinates {
        let mix = |a: Coordinates, b: Coordinates, share: f32| (a.0 + share * (b.0 - a.0), a.1 + share * (b.1 - a.1));
        mix(mix(self.from, self.bend, s), mix(self.bend, self.to, s), t)
    }

    /// The shares of the curve that lie clear of both its ends.
    fn shares(&self) -> impl DoubleEndedIterator<Item = f32> {
        let is_clear = |&t: &f32| distance(self.at(t, t), self.from).min(distance(self.at(t, t), self.to)) >= GAP;
        (0..=SAMPLES).map(|sample| f32::from(sample) / f32::from(SAMPLES)).filter(is_clear)
    }

    fn trimmed(&self) -> [Coordinates; 3] {
        let (first, last) = (self.shares().next().unwrap_or(0.4), self.shares().next_back().unwrap_or(0.6));
        [self.at(first, first), self.at(first, last), self.at(last, last)]
    }

    /// Whether it is too short, whether it leaves the board, and how many candidates it crosses.
    fn faults(&self, others: &[Coordinates], size: usize) -> (bool, bool, usize) {
        let points: Vec<Coordinates> = self.shares().map(|t| self.at(t, t)).collect();
        let length: f32 = points.windows(2).map(|pair| distance(pair[0], pair[1])).sum();
        let is_outside = |&(x, y): &Coordinates| x.min(y) < -10.0 || x.max(y) > size as f32 * CELL + 10.0;
        let is_crossed = |&&other: &&Coordinates| points.iter().any(|&point| distance(point, other) < GAP - 1.0);
        (length < SHORTEST, points.iter().any(is_outside), others.iter().filter(is_crossed).count())
    }
}

fn centre(Candidate { cell, digit }: Candidate, closed_up: CellSet) -> Coordinates {
    let along = |cell: usize, note: usize| CELL * (cell as f32 + 0.5) + NOTE * (note as f32 - 1.0);
    let line = digit.index() / 3;
    let rise = if closed_up.contains(cell) { (NOTE - CLOSED_UP_NOTE) * (line as f32 + 0.5) } else { 0.0 };
    (along(cell.column(), digit.index() % 3), along(cell.row(), line) - rise)
}

fn distance(a: Coordinates, b: Coordinates) -> f32 {
    ((a.0 - b.0) * (a.0 - b.0) + (a.1 - b.1) * (a.1 - b.1)).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::game::tests::at;

    fn points(from: Candidate, to: Candidate, drawn: &[Candidate]) -> Vec<Coordinates> {
        let curve = Curve::of(Arrow { from, to, kind: ArrowKind::Strong }, false, drawn, 9).unwrap();
        let [from, bend, to] = curve.points.map(|(x, y)| (f32::from(x), f32::from(y)));
        (0..=50_u8).map(|step| f32::from(step) / 50.0).map(|t| Bow { from, bend, to }.at(t, t)).collect()
    }

    #[test]
    fn a_link_inside_a_cell_is_long_enough_to_read_and_crosses_no_third_candidate() {
        for (from, to, third) in (0..729).map(|n| (n / 81 + 1, n / 9 % 9 + 1, n % 9 + 1)) {
            let [from, to, third] = [from, to, third].map(|digit: u16| at(40, digit as u8));
            if from != to && third != from && third != to {
                let points = points(from, to, &[from, to, third]);
                assert!(points.windows(2).map(|it| distance(it[0], it[1])).sum::<f32>() > 27.0, "{from:?} {to:?}");
                assert!(
                    points.iter().all(|&it| distance(it, centre(third, CellSet::EMPTY)) > 12.0),
                    "{from:?} {to:?} {third:?}"
                );
            }
        }
    }

    #[test]
    fn a_link_along_a_row_goes_round_the_candidates_between_its_ends() {
        let between: Vec<Candidate> = [1, 2, 3, 5].map(|digit| at(38, digit)).to_vec();
        let points = points(at(36, 5), at(40, 5), &between);
        assert!(
            points.iter().all(|&point| between.iter().all(|&it| distance(point, centre(it, CellSet::EMPTY)) > 12.0))
        );
        assert_eq!(Curve::place_of(at(0, 5), CellSet::EMPTY), (50, 50));
    }
}

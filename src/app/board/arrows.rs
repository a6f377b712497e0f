//! The course of a link's arrow, on a board whose cells are 100 units square.

use crate::engine::board::{Candidate, Cell, CellSet, Rules};
use crate::engine::logic::{Arrow, ArrowKind};

const CELL: f32 = 100.0;
const NOTE: f32 = 31.0;
/// The height of a line of small notes above centre notes.
const CLOSED_UP_NOTE: f32 = 24.0;
/// Under a cage's sum: where the notes begin, the width of one, the height of a line, and that above centre notes.
const CAGED_TOP: f32 = 24.0;
const CAGED_NOTE: (f32, f32) = (26.7, 23.5);
const CAGED_CLOSED_UP_NOTE: f32 = 17.5;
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
    /// The flattest bow that is long enough to read and passes the fewest of the drawn candidates.
    pub(crate) fn of(arrow: Arrow, earlier: bool, drawn: &[Candidate], layout: NoteLayout) -> Option<Self> {
        let (from, to) = (layout.centre(arrow.from), layout.centre(arrow.to));
        let length = Some(distance(from, to)).filter(|&length| length > 0.0)?;
        let within_cell = arrow.from.cell == arrow.to.cell;
        let others = drawn.iter().filter(|&&it| it != arrow.from && it != arrow.to).map(|&it| layout.centre(it));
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
        let points = bows.iter().min_by_key(|bow| bow.faults(&others, layout.size))?.trimmed();
        Some(Self { points: points.map(|(x, y)| (x as i16, y as i16)), kind: arrow.kind, earlier, within_cell })
    }
}

/// Where a board's small notes lie.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct NoteLayout {
    pub(super) size: usize,
    is_caged: bool,
    /// The cells whose small notes have closed up, to make room for centre notes.
    closed_up: CellSet,
}

impl NoteLayout {
    pub(crate) fn of(rules: &Rules) -> Self {
        Self { size: rules.size(), is_caged: rules.has_cages(), closed_up: CellSet::EMPTY }
    }

    pub(super) fn closing_up(self, closed_up: CellSet) -> Self {
        Self { closed_up, ..self }
    }

    /// The middle of a candidate's place.
    pub(super) fn place_of(self, candidate: Candidate) -> (i16, i16) {
        let (x, y) = self.centre(candidate);
        (x as i16, y as i16)
    }

    /// How far down its cell the middle of this line of notes lies.
    pub(super) fn line_height(self, cell: Cell, line: usize) -> f32 {
        let (top, height) = match (self.is_caged, self.closed_up.contains(cell)) {
            (false, is_closed_up) => ((CELL - 3.0 * NOTE) / 2.0, if is_closed_up { CLOSED_UP_NOTE } else { NOTE }),
            (true, is_closed_up) => (CAGED_TOP, if is_closed_up { CAGED_CLOSED_UP_NOTE } else { CAGED_NOTE.1 }),
        };
        top + height * (line as f32 + 0.5)
    }

    fn centre(self, Candidate { cell, digit }: Candidate) -> Coordinates {
        let across = if self.is_caged { CAGED_NOTE.0 } else { NOTE } * ((digit.index() % 3) as f32 - 1.0);
        (
            CELL * (cell.column() as f32 + 0.5) + across,
            CELL * cell.row() as f32 + self.line_height(cell, digit.index() / 3),
        )
    }

    /// The radius of a ring around a note.
    pub(super) fn ring(self) -> i16 {
        if self.is_caged { 12 } else { 15 }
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

fn distance(a: Coordinates, b: Coordinates) -> f32 {
    ((a.0 - b.0) * (a.0 - b.0) + (a.1 - b.1) * (a.1 - b.1)).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::game::tests::at;

    fn classic() -> NoteLayout {
        NoteLayout::of(Rules::classic())
    }

    fn points(from: Candidate, to: Candidate, drawn: &[Candidate]) -> Vec<Coordinates> {
        let curve = Curve::of(Arrow { from, to, kind: ArrowKind::Strong }, false, drawn, classic()).unwrap();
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
                    points.iter().all(|&it| distance(it, classic().centre(third)) > 12.0),
                    "{from:?} {to:?} {third:?}"
                );
            }
        }
    }

    #[test]
    fn a_link_along_a_row_goes_round_the_candidates_between_its_ends() {
        let between: Vec<Candidate> = [1, 2, 3, 5].map(|digit| at(38, digit)).to_vec();
        let points = points(at(36, 5), at(40, 5), &between);
        assert!(points.iter().all(|&point| between.iter().all(|&it| distance(point, classic().centre(it)) > 12.0)));
        assert_eq!(classic().place_of(at(0, 5)), (50, 50));
    }
}

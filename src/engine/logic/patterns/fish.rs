//! One digit, some lines, and as many lines across them.

use super::{Members, choose};
use crate::engine::board::{CellSet, Digit, DigitSet, House};
use crate::engine::logic::geometry::cells_of;
use crate::engine::logic::state::{CandidateSet, State};
use crate::engine::logic::step::{Context, Evidence, Nudge};
use crate::engine::logic::survey::Findings;
use crate::engine::logic::{Diagram, Role};
use crate::language::{Text, text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::engine::logic) enum Fins {
    None,
    Finned,
    /// Finned, and a base line has only one place beside its fins.
    Sashimi,
}

/// If `size` rows have a digit only in `size` columns, they use up that digit for those columns; or the other way
/// round. Where a few more places, the fins, lie in one box or other house, only what is in that house too is removed.
///
/// ```text
/// . x . | . x f     x  a place in a base row
/// . . . | . * .     f  a fin
/// . x . | . x .     *  removed
/// ```
pub(in crate::engine::logic) fn find(state: &State, size: usize, wanted: Fins, found: &mut Findings) {
    let most = if wanted == Fins::None { size } else { size + 2 };
    let (rules, mut items) = (state.rules(), Vec::new());
    let is_classic = rules.is_classic();
    for digit in Digit::all().filter(|&digit| state.places(digit).len() > 2 * size) {
        let (rows, columns) = crossings(state.places(digit));
        let (by_rows, by_columns) = ([rules.rows(), rules.columns()], [rules.columns(), rules.rows()]);
        for ([along, across], bases, covers) in [(by_rows, &rows, &columns), (by_columns, &columns, &rows)] {
            items.clear();
            items.extend((0..9).map(|line| (1 << line, bases[line])));
            items.retain(|&(_, crossed): &(u16, u16)| (2..=most).contains(&crossed.count()));
            choose(&items, size, most, &mut |base, crossed| {
                let mut try_cover =
                    |cover| report(state, digit, Lines(along, base), Lines(across, cover), wanted, found);
                if !is_classic {
                    return subsets(crossed).filter(|cover| cover.count() == size).for_each(try_cover);
                }
                for &spare in FIN_LINES.get(crossed.count().wrapping_sub(size)).copied().unwrap_or_default() {
                    if spare & !crossed == 0 && may_remove(covers, base, crossed & !spare, spare) {
                        try_cover(crossed & !spare);
                    }
                }
            });
        }
    }
}

fn subsets(bits: u16) -> impl Iterator<Item = u16> {
    std::iter::successors(Some(bits), move |subset| Some(subset.checked_sub(1)? & bits))
}

/// For each row a bit for each column that meets it in one of the cells, and the same for each column.
fn crossings(cells: CellSet) -> ([u16; 9], [u16; 9]) {
    let (mut rows, mut columns) = ([0; 9], [0; 9]);
    for cell in cells {
        rows[cell.row()] |= 1 << cell.column();
        columns[cell.column()] |= 1 << cell.row();
    }
    (rows, columns)
}

/// The ways for no, one or two cover lines to pass through one box of the classic board, a bit for each line.
const FIN_LINES: [&[u16]; 3] = [
    &[0],
    &[0o001, 0o002, 0o004, 0o010, 0o020, 0o040, 0o100, 0o200, 0o400],
    &[0o003, 0o005, 0o006, 0o030, 0o050, 0o060, 0o300, 0o500, 0o600],
];

/// A quick test on a classic board: the fins, in the `spare` lines, share a box, and the cover has a place there outside the base.
fn may_remove(covers: &[u16; 9], base: u16, cover: u16, spare: u16) -> bool {
    (0..3).filter(|third| spare & !(0o7 << (3 * third)) == 0).any(|third| {
        let met_by =
            |lines: u16| (3 * third..3 * third + 3).fold(0, |met, line| met | (covers[line] * ((lines >> line) & 1)));
        let (finned, outside) = (met_by(spare) & base, met_by(cover) & !base);
        [0o007_u16, 0o070, 0o700].iter().any(|band| finned & !band == 0 && outside & band != 0)
    })
}

/// The rows or the columns, and a bit for each that is chosen.
#[derive(Clone, Copy)]
struct Lines<'a>(&'a [House], u16);

impl Lines<'_> {
    fn iter(self) -> impl Iterator<Item = House> {
        self.0.iter().copied().filter(move |line| (self.1 >> line.number()) & 1 == 1)
    }
}

fn report(state: &State, digit: Digit, base: Lines, cover: Lines, wanted: Fins, found: &mut Findings) {
    let (places, in_base, in_cover) = (state.places(digit), cells_of(base.iter()), cells_of(cover.iter()));
    let (body, fins) = (places & in_base & in_cover, (places & in_base) - in_cover);
    let targets = ((places & in_cover) - in_base) & state.common_peers(fins);
    if targets.is_empty() {
        return;
    }
    let shape = match base.iter().map(|line| (line.cells() & body).len()).min() {
        Some(0) => return,
        _ if fins.is_empty() => Fins::None,
        Some(1) => Fins::Sashimi,
        _ => Fins::Finned,
    };
    let mut remove = |targets, fin_house| {
        let fish = Fish { digit, base: base.iter().collect(), cover: cover.iter().collect(), body, fins, fin_house };
        found.remove(state.within(targets, DigitSet::of(digit)), fish);
    };
    match shape {
        _ if shape != wanted => {}
        Fins::None => remove(targets, None),
        Fins::Finned | Fins::Sashimi => {
            let houses = state.houses_around(fins).filter(|house| !house.is_line());
            houses.for_each(|house| remove(targets & house.cells(), Some(house)));
        }
    }
}

#[derive(Debug)]
struct Fish {
    digit: Digit,
    base: Vec<House>,
    cover: Vec<House>,
    /// The base's places inside the cover.
    body: CellSet,
    /// Those outside it.
    fins: CellSet,
    /// The house that has the fins and the removals.
    fin_house: Option<House>,
}

impl Evidence for Fish {
    fn scope(&self) -> CandidateSet {
        CandidateSet::of(cells_of(&self.base), DigitSet::of(self.digit))
    }

    fn nudge(&self, _: &Context) -> Nudge {
        Nudge::places(self.digit, self.base.clone())
    }

    fn text(&self, context: &Context) -> Text {
        let (base_houses, cover_houses) = (self.base.clone(), self.cover.clone());
        let (digit, cells, count) = (self.digit, self.fins, self.fins.len());
        let reason = match self.fin_house {
            None => return text!(FishReason { base_houses, digit, cover_houses }).then(context.conclusion()),
            Some(_) if context.state.is_regular() => {
                text!(FishFinnedReason { count, base_houses, digit, cover_houses, cells })
            }
            Some(house) => text!(FishFinnedInHouse { count, base_houses, digit, cover_houses, cells, house }),
        };
        reason.then(context.either_way())
    }

    fn diagram(&self, _: &Context) -> Diagram {
        Diagram::default()
            .with_houses(self.cover.iter().copied(), Role::Other)
            .with_houses(self.base.iter().copied(), Role::Main)
            .with_digit(self.digit, self.body, Role::Main)
            .with_digit(self.digit, self.fins, Role::Special)
    }
}

//! One digit, some lines, and as many lines across them.

use super::{Members, choose};
use crate::engine::board::{CellSet, Digit, DigitSet, House};
use crate::engine::logic::state::{CandidateSet, State, cells_of, common_peers};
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
/// round. Where a few more places, the fins, lie in one box, only what also sees them is removed.
///
/// ```text
/// . x . | . x f     x  a place in a base row
/// . . . | . * .     f  a fin
/// . x . | . x .     *  removed
/// ```
pub(in crate::engine::logic) fn find(state: &State, size: usize, wanted: Fins, found: &mut Findings) {
    let most = if wanted == Fins::None { size } else { size + 2 };
    let mut items = Vec::new();
    for digit in Digit::all().filter(|&digit| state.places(digit).len() > 2 * size) {
        let (rows, columns) = crossings(state.places(digit));
        for (along, bases, covers) in [(Along::Rows, &rows, &columns), (Along::Columns, &columns, &rows)] {
            items.clear();
            items.extend((0..9).map(|line| (1 << line, bases[line])));
            items.retain(|&(_, crossed): &(u16, u16)| (2..=most).contains(&crossed.count()));
            choose(&items, size, most, &mut |base, crossed| {
                for &spare in FIN_LINES.get(crossed.count().wrapping_sub(size)).copied().unwrap_or_default() {
                    if spare & !crossed == 0 && may_remove(covers, base, crossed & !spare, spare) {
                        Fish { digit, along, base, cover: crossed & !spare }.report(state, wanted, found);
                    }
                }
            });
        }
    }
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

/// The ways for no, one or two cover lines to pass through one box, a bit for each line.
const FIN_LINES: [&[u16]; 3] = [
    &[0],
    &[0o001, 0o002, 0o004, 0o010, 0o020, 0o040, 0o100, 0o200, 0o400],
    &[0o003, 0o005, 0o006, 0o030, 0o050, 0o060, 0o300, 0o500, 0o600],
];

/// A quick test on bits: the fins, in the `spare` lines, share a box, and the cover has a place there outside the base.
fn may_remove(covers: &[u16; 9], base: u16, cover: u16, spare: u16) -> bool {
    (0..3).filter(|third| spare & !(0o7 << (3 * third)) == 0).any(|third| {
        let met_by =
            |lines: u16| (3 * third..3 * third + 3).fold(0, |met, line| met | (covers[line] * ((lines >> line) & 1)));
        let (finned, outside) = (met_by(spare) & base, met_by(cover) & !base);
        [0o007_u16, 0o070, 0o700].iter().any(|band| finned & !band == 0 && outside & band != 0)
    })
}

/// Which way the base runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Along {
    Rows,
    Columns,
}

impl Along {
    fn across(self) -> Self {
        if self == Self::Rows { Self::Columns } else { Self::Rows }
    }

    fn lines(self, bits: u16) -> impl Iterator<Item = House> {
        let numbers = (0..9).filter(move |number| (bits >> number) & 1 == 1);
        numbers.map(move |number| if self == Self::Rows { House::row(number) } else { House::column(number) })
    }
}

#[derive(Debug)]
struct Fish {
    digit: Digit,
    along: Along,
    base: u16,
    cover: u16,
}

impl Fish {
    fn base(&self) -> impl Iterator<Item = House> + use<> {
        self.along.lines(self.base)
    }

    fn cover(&self) -> impl Iterator<Item = House> + use<> {
        self.along.across().lines(self.cover)
    }

    /// The base's places inside the cover, and those outside it.
    fn body_and_fins(&self, state: &State) -> (CellSet, CellSet) {
        let (places, cover) = (state.places(self.digit) & cells_of(self.base()), cells_of(self.cover()));
        (places & cover, places - cover)
    }

    fn report(self, state: &State, wanted: Fins, found: &mut Findings) {
        let (body, fins) = self.body_and_fins(state);
        let targets = (cells_of(self.cover()) - cells_of(self.base())) & state.places(self.digit) & common_peers(fins);
        if targets.is_empty() {
            return;
        }
        let shape = match self.base().map(|line| (line.cells() & body).len()).min() {
            Some(0) => return,
            _ if fins.is_empty() => Fins::None,
            Some(1) => Fins::Sashimi,
            _ => Fins::Finned,
        };
        if shape == wanted {
            found.remove(state.within(targets, DigitSet::of(self.digit)), self);
        }
    }
}

impl Evidence for Fish {
    fn scope(&self) -> CandidateSet {
        CandidateSet::of(cells_of(self.base()), DigitSet::of(self.digit))
    }

    fn nudge(&self, _: &Context) -> Nudge {
        Nudge::places(self.digit, self.base().collect())
    }

    fn text(&self, context: &Context) -> Text {
        let (base_houses, cover_houses) = (self.base().collect(), self.cover().collect());
        let (digit, (_, fins)) = (self.digit, self.body_and_fins(context.state));
        match fins.len() {
            0 => text!(FishReason { base_houses, digit, cover_houses }).then(context.conclusion()),
            count => text!(FishFinnedReason { count, base_houses, digit, cover_houses, cells: fins })
                .then(context.either_way()),
        }
    }

    fn diagram(&self, context: &Context) -> Diagram {
        let (body, fins) = self.body_and_fins(context.state);
        Diagram::default()
            .with_houses(self.cover(), Role::Other)
            .with_houses(self.base(), Role::Main)
            .with_digit(self.digit, body, Role::Main)
            .with_digit(self.digit, fins, Role::Special)
    }
}

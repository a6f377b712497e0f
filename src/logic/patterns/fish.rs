//! One digit, some lines, and as many lines across them.

use super::choose;
use crate::board::{CellSet, Digit, DigitSet, House};
use crate::logic::state::{State, common_peers};
use crate::logic::step::{Evidence, Nudge, Scene};
use crate::logic::survey::Found;
use crate::logic::words::{a, capital, count, form, houses, kind, or};
use crate::logic::{Picture, Role};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::logic) enum Fins {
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
pub(in crate::logic) fn find(state: &State, size: usize, wanted: Fins, found: &mut Found) {
    let most = if wanted == Fins::None { size } else { size + 2 };
    let mut items = Vec::new();
    for digit in Digit::all() {
        for lines in [Lines::ROWS, Lines::COLUMNS] {
            items.clear();
            let crossed = (0..9).map(|line| (1 << line, lines.crossed(state.places_in((lines.base)(line), digit))));
            items
                .extend(crossed.filter(|&(_, crossed): &(u16, u16)| (2..=most as u32).contains(&crossed.count_ones())));
            choose(&items, size, most, &mut |base, crossed| {
                // Fins lie in one box, so in one or two of three neighbouring lines.
                let spare = (0..3).flat_map(|third| (1..7).map(move |lines: u16| lines << (3 * third)));
                let covers = spare.filter(|spare| spare & !crossed == 0).map(|spare| crossed & !spare);
                let mut consider = |cover: u16| {
                    if cover.count_ones() as usize == size {
                        Fish { digit, lines, base, cover }.report(state, wanted, found);
                    }
                };
                if wanted == Fins::None { consider(crossed) } else { covers.for_each(consider) }
            });
        }
    }
}

/// Which way the base and the cover run.
#[derive(Clone, Copy, Debug)]
struct Lines {
    base: fn(usize) -> House,
    cover: fn(usize) -> House,
}

impl Lines {
    const ROWS: Self = Self { base: House::row, cover: House::column };
    const COLUMNS: Self = Self { base: House::column, cover: House::row };

    /// A bit for each cover line that has one of the cells.
    fn crossed(self, cells: CellSet) -> u16 {
        let by_column = (self.cover)(0) == House::column(0);
        cells.iter().fold(0, |bits, cell| bits | 1 << if by_column { cell.column() } else { cell.row() })
    }
}

fn lines(line: fn(usize) -> House, bits: u16) -> impl Iterator<Item = House> {
    (0..9).filter(move |number| bits >> number & 1 == 1).map(line)
}

fn cells(houses: impl Iterator<Item = House>) -> CellSet {
    houses.fold(CellSet::EMPTY, |cells, house| cells | house.cells())
}

#[derive(Debug)]
struct Fish {
    digit: Digit,
    lines: Lines,
    base: u16,
    cover: u16,
}

impl Fish {
    fn base(&self) -> impl Iterator<Item = House> + use<> {
        lines(self.lines.base, self.base)
    }

    fn cover(&self) -> impl Iterator<Item = House> + use<> {
        lines(self.lines.cover, self.cover)
    }

    /// The base's places inside the cover, and those outside it.
    fn body_and_fins(&self, state: &State) -> (CellSet, CellSet) {
        let (places, cover) = (state.places(self.digit) & cells(self.base()), cells(self.cover()));
        (places & cover, places - cover)
    }

    fn report(self, state: &State, wanted: Fins, found: &mut Found) {
        let (body, fins) = self.body_and_fins(state);
        let targets = (cells(self.cover()) - cells(self.base())) & state.places(self.digit) & common_peers(fins);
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
    fn nudge(&self, _: &Scene) -> Nudge {
        let base = houses(&self.base().collect::<Vec<_>>());
        Nudge(format!("Look at the places for {} in {base}.", self.digit), cells(self.base()))
    }

    fn text(&self, scene: &Scene) -> String {
        let (base, cover): (Vec<_>, Vec<_>) = (self.base().collect(), self.cover().collect());
        let (digit, (_, fins), outcome) = (self.digit, self.body_and_fins(scene.state), scene.outcome());
        let need = format!("{} each need {}", capital(houses(&base)), a(digit));
        let used_up = format!("{} {digit}s are all that those {}s can hold", count(base.len()), kind(cover[0]));
        if fins.is_empty() {
            return format!(
                "{need}, and have places for it only in {}. These {used_up}. So {outcome}.",
                houses(&cover)
            );
        }
        let fin = form(fins.len(), "the fin", "a fin");
        format!(
            "{need}, and have places for it only in {} or in {fin}, {}. If {fin} is {digit}, the rest of its box is \
             not. If not, these {used_up}. Either way, {outcome}.",
            houses(&cover),
            or(fins),
        )
    }

    fn picture(&self, scene: &Scene) -> Picture {
        let (body, fins) = self.body_and_fins(scene.state);
        Picture::default()
            .with_houses(self.cover(), Role::Other)
            .with_houses(self.base(), Role::Main)
            .with_digit(self.digit, body, Role::Main)
            .with_digit(self.digit, fins, Role::Special)
    }
}

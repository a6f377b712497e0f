//! The count that an SK loop and a multi-sector locked set both rest on.
//!
//! Each candidate of some cells is charged to a house, which can give that digit only once. If the houses have just
//! as many digits to give as there are cells, they must give them all.

use super::cover::{Covering, apart};
use crate::engine::board::{CellSet, Digit, DigitSet, House, HouseKind};
use crate::engine::logic::state::{CandidateSet, State};
use crate::engine::logic::step::{ArgumentPart, Context, Evidence, Nudge};
use crate::engine::logic::survey::Findings;
use crate::engine::logic::{Diagram, Role, notation};
use crate::language::{Text, text};

/// What sets one counted pattern apart from another.
#[derive(Debug)]
pub(super) struct TallyLayout {
    /// The houses that may give digits, in the order in which they are counted.
    pub(super) houses: Vec<House>,
    /// The rows and columns that the cells lie on.
    pub(super) lines: [Vec<House>; 2],
    /// Says where to look, given those lines and the cells.
    pub(super) nudge: fn([Vec<House>; 2], CellSet) -> Text,
    /// Says which cells make up the set, given its name as well.
    pub(super) introduce: fn(Text, [Vec<House>; 2], CellSet) -> Text,
    /// The colour of the candidates that a house of this kind gives.
    pub(super) role: fn(HouseKind) -> Role,
}

/// The digits that one house gives to the cells.
#[derive(Clone, Copy, Debug)]
struct Share {
    house: House,
    digits: DigitSet,
}

#[derive(Debug)]
pub(super) struct Tally {
    cells: CellSet,
    shares: Vec<Share>,
    layout: TallyLayout,
}

impl Tally {
    /// Reports the empty cells if their count comes out even. Few do, so the layout is made only then.
    pub(super) fn report(
        state: &State,
        cells: CellSet,
        covering: Covering,
        layout: impl FnOnce() -> TallyLayout,
        found: &mut Findings,
    ) {
        let Some(sizes) = cover_sizes(state, cells, covering) else { return };
        let layout = layout();
        let mut shares: Vec<_> = layout.houses.iter().map(|&house| Share { house, digits: DigitSet::EMPTY }).collect();
        let mut removed = CandidateSet::EMPTY;
        for (digit, size) in Digit::all().zip(sizes) {
            let places = state.places(digit);
            let covers = covering.all(places & cells, size);
            let cover = covers.into_iter().min_by_key(|it| (places - wasteful(it, cells)).len()).unwrap_or_default();
            removed |= state.within(wasteful(&cover, cells), DigitSet::of(digit));
            shares.iter_mut().filter(|it| cover.contains(&it.house)).for_each(|share| share.digits.insert(digit));
        }
        shares.retain(|share| !share.digits.is_empty());
        found.remove(removed, Self { cells, shares, layout });
    }

    fn introduction(&self, context: &Context) -> Text {
        (self.layout.introduce)(context.name(self.cells), self.layout.lines.clone(), self.cells)
    }

    fn ending(&self, context: &Context) -> Text {
        let twice = if (context.targets() & self.cells).is_empty() { Text::EMPTY } else { text!(TallyCountedTwice) };
        Text::sentences([text!(TallyNoneSpare), twice, context.conclusion()])
    }

    fn draw(&self, diagram: Diagram, share: &Share, state: &State) -> Diagram {
        let given = state.within(self.cells & share.house.cells(), share.digits);
        diagram.with_candidates(given, (self.layout.role)(share.house.kind()))
    }
}

/// How many houses each digit takes, if that makes as many as there are cells and no naked subset is among them.
fn cover_sizes(state: &State, cells: CellSet, covering: Covering) -> Option<[usize; 9]> {
    let places: [CellSet; 9] = std::array::from_fn(|index| state.places(Digit::at(index)) & cells);
    let mut sizes = places.map(apart);
    let mut spare = cells.len().checked_sub(sizes.iter().sum())?;
    for (size, places) in sizes.iter_mut().zip(places) {
        let fewest = covering.fewest(places, *size + spare)?;
        spare -= fewest - *size;
        *size = fewest;
    }
    (spare == 0 && !has_naked_subset(state, cells)).then_some(sizes)
}

/// Cells that are locked within one house make the count come out for a reason that needs no such pattern.
fn has_naked_subset(state: &State, cells: CellSet) -> bool {
    let is_locked = |part: CellSet| !part.is_empty() && state.digits_in(part).len() <= part.len();
    state.houses().map(|house| house.cells() & cells).chain(cells.iter().map(CellSet::of)).any(is_locked)
}

/// Where a digit would use up a house of its cover and fill none of the cells, or use up two and fill one.
fn wasteful(cover: &[House], cells: CellSet) -> CellSet {
    let (once, twice) = cover.iter().fold(Default::default(), |(once, twice): (CellSet, CellSet), house| {
        (once | house.cells(), twice | (once & house.cells()))
    });
    (once - cells) | twice
}

impl Evidence for Tally {
    fn size(&self) -> usize {
        self.cells.len()
    }

    fn scope(&self) -> CandidateSet {
        CandidateSet::of(self.cells, DigitSet::ALL)
    }

    fn nudge(&self, _: &Context) -> Nudge {
        Nudge((self.layout.nudge)(self.layout.lines.clone(), self.cells), self.cells)
    }

    fn text(&self, context: &Context) -> Text {
        let shares = self.shares.iter().map(|&Share { house, digits }| text!(TallyGives { house, digits }));
        Text::sentences([
            self.introduction(context),
            text!(TallyAvailable { count: self.cells.len() }),
            Text::sentences(shares),
            self.ending(context),
        ])
    }

    fn diagram(&self, context: &Context) -> Diagram {
        self.shares.iter().fold(Diagram::default(), |diagram, share| self.draw(diagram, share, context.state))
    }

    fn sets(&self) -> Vec<CellSet> {
        vec![self.cells]
    }

    fn notation(&self, _: &Context) -> Option<String> {
        let link = |share: &Share| notation::digits(share.digits) + &notation::houses(&[share.house]);
        let (size, links) = (self.cells.len(), self.shares.iter().map(link).collect::<Vec<_>>().join(" "));
        Some(format!("{size} cells {}; {size} links {links}", notation::cells(self.cells)))
    }

    fn stages(&self, context: &Context) -> Vec<ArgumentPart> {
        let set = Diagram::default().with_sets(&context.sets);
        let opening = self.introduction(context).then(text!(TallyMethod));
        let candidates = context.state.within(self.cells, DigitSet::ALL);
        let mut stages = vec![ArgumentPart(opening, set.clone().with_plain(candidates))];
        let mut total = 0;
        for share @ &Share { house, digits } in &self.shares {
            total += digits.len();
            let given = text!(TallyShare { count: digits.len(), house, set: context.name(self.cells), digits });
            let text = given.then(text!(TallySoFar { count: total, size: Text::spelled(total) }));
            let diagram = set.clone().with_houses([house], (self.layout.role)(house.kind()));
            stages.push(ArgumentPart(text, self.draw(diagram, share, context.state)));
        }
        let counted = text!(TallyTotal { count: total, set: context.name(self.cells) });
        stages.push(ArgumentPart(counted.then(self.ending(context)), set));
        stages
    }
}

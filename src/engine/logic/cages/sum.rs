//! Empty cells with a known total, and the arithmetic that shows it.

use super::{Arranger, CellDigits};
use crate::engine::board::{Area, Cage, CellSet, DigitSet};
use crate::engine::logic::state::{CandidateSet, State};
use crate::engine::logic::step::Nudge;
use crate::engine::logic::words::combinations;
use crate::engine::logic::{Diagram, Role, notation};
use crate::language::{Text, text};

/// The digits of `cells` make the total. Those of them that are `subtracted` count against it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine::logic) struct Sum {
    pub(in crate::engine::logic) cells: CellSet,
    pub(in crate::engine::logic) subtracted: CellSet,
    pub(in crate::engine::logic) total: isize,
    pub(in crate::engine::logic) source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine::logic) enum Source {
    Cage(Cage),
    /// The rule of 45. The `counted` cells are whole cages, whose sums are set against the area's.
    Area {
        area: Area,
        counted: CellSet,
    },
}

impl Sum {
    /// Unless the cage is full.
    pub(super) fn of_cage(state: &State, cage: Cage) -> Option<Self> {
        let (cells, total) = (cage.cells & state.open(), cage.sum as isize - state.total(cage.cells));
        (!cells.is_empty()).then_some(Self { cells, subtracted: CellSet::EMPTY, total, source: Source::Cage(cage) })
    }

    /// The innies less the outies, or the outies if there are only those.
    pub(super) fn of_area(state: &State, area: Area, counted: CellSet) -> Self {
        let (innies, outies) = (area.cells - counted, counted - area.cells);
        let cages: usize = cages_in(state, counted).map(|cage| cage.sum).sum();
        let whole = area.house_count() * state.rules().house_total();
        let total = whole as isize - cages as isize - state.total(innies) + state.total(outies);
        let (cells, source) = ((innies | outies) & state.open(), Source::Area { area, counted });
        match cells.is_subset(outies) {
            true => Self { cells, subtracted: CellSet::EMPTY, total: -total, source },
            false => Self { cells, subtracted: cells & outies, total, source },
        }
    }

    /// How many houses are added up.
    pub(super) fn house_count(&self) -> usize {
        if let Source::Area { area, .. } = self.source { area.house_count() } else { 0 }
    }

    /// Whether it is a plain sum of cells that all see each other.
    pub(super) fn has_distinct_digits(&self, state: &State) -> bool {
        self.subtracted.is_empty() && self.cells.iter().all(|cell| self.cells - state.peers(cell) == CellSet::of(cell))
    }

    /// Its combinations, whatever the candidates say. Its digits must be distinct.
    pub(super) fn all_combinations(&self, state: &State) -> impl Iterator<Item = DigitSet> + Clone + use<> {
        let used = if let Source::Cage(cage) = self.source { cage.digits(state.grid()) } else { DigitSet::EMPTY };
        (state.rules().digits() - used).combinations(self.cells.len(), self.total.max(0) as usize)
    }

    pub(super) fn candidates(&self, state: &State) -> CellDigits {
        CellDigits::of(self.cells, |cell| state.digits(cell))
    }

    /// The candidates that fit some arrangement, and the combinations that have one if its digits are distinct.
    pub(super) fn arrange(&self, state: &State) -> (CellDigits, Vec<DigitSet>) {
        let candidates = self.candidates(state);
        if !self.has_distinct_digits(state) {
            return (Arranger::new(self, state).fitting(candidates), Vec::new());
        }
        let (mut fitting, mut combinations) = (CellDigits::NONE, Vec::new());
        let offered = state.digits_in(self.cells);
        for combination in self.all_combinations(state).filter(|combination| combination.is_subset(offered)) {
            if candidates.fit_combination(self.cells.len(), combination, &mut fitting) {
                combinations.push(combination);
            }
        }
        (fitting, combinations)
    }

    pub(in crate::engine::logic) fn scope(&self) -> CandidateSet {
        CandidateSet::of(self.cells, DigitSet::ALL)
    }

    pub(super) fn nudge(&self, state: &State) -> Nudge {
        match self.source {
            Source::Cage(cage) => {
                // The words must fit no other cage.
                let twins = state.rules().cages().iter().filter(|other| other.sum == cage.sum && **other != cage);
                let twins: CellSet = twins.flat_map(|twin| twin.cells).collect();
                let region = state.first_region(self.cells);
                let mut houses = [region].into_iter().chain(state.rules().houses_of(cage.corner()));
                let house = houses.find(|house| (house.cells() & twins).is_empty()).unwrap_or(region);
                Nudge(text!(CageNudge { number: cage.sum, house }), house.cells() | cage.cells)
            }
            Source::Area { area, .. } => Nudge(text!(AreaNudge { houses: area.houses(state.rules()) }), area.cells),
        }
    }

    /// How the total is known.
    pub(in crate::engine::logic) fn derivation(&self, state: &State) -> Text {
        match self.source {
            Source::Cage(cage) if cage.cells == self.cells => {
                let count = cage.cells.len();
                text!(CageCells { count, cage: cage.into(), size: Text::spelled(count) })
            }
            Source::Cage(cage) => {
                let digits = cage.digits(state.grid());
                let sum = Arithmetic::of(cage.sum as isize).less(digits.iter().map(|digit| digit.get().into()));
                text!(CageHolds { cage: cage.into(), digits }).then(self.leaves(&sum))
            }
            Source::Area { area, counted } => self.rule_of_45(state, area, counted),
        }
    }

    fn leaves(&self, sum: &Arithmetic) -> Text {
        text!(SumLeaves { sum: sum.text(), cells: self.cells })
    }

    fn rule_of_45(&self, state: &State, area: Area, counted: CellSet) -> Text {
        let (count, each) = (area.house_count(), state.rules().house_total());
        let whole = (count * each) as isize;
        let product = if count == 1 { whole.to_string() } else { format!("{count} × {each} = {whole}") };
        let filled = |cells: CellSet| cells.iter().filter_map(|cell| state.digit_at(cell)).map(|it| it.get().into());
        let cages = Arithmetic::default().plus(cages_in(state, counted).map(|cage| cage.sum as isize));
        let inside = Arithmetic::default().plus(filled(area.cells - counted));
        let outside = Arithmetic::default().plus(filled(counted - area.cells));
        let ending = if self.cells.is_subset(counted) {
            let excess = Arithmetic::of(cages.value).plus(inside.result()).less(outside.result()).less([whole]);
            text!(AreaOuties { count: self.cells.len(), sum: excess.text(), cells: self.cells })
        } else {
            let rest = Arithmetic::of(whole).less([cages.value]).less(inside.result()).plus(outside.result());
            match self.subtracted.is_empty() {
                true => self.leaves(&rest),
                false => text!(AreaDifference { sum: Text::verbatim(format!("{} = {rest}", self.terms())) }),
            }
        };
        let houses = area.houses(state.rules());
        Text::sentences(
            [
                Some(text!(AreaTotal { count, houses, sum: Text::verbatim(product) })),
                Some(text!(AreaCages { count: cages.terms, sum: cages.text() })),
                inside.result().map(|_| text!(AreaFilledInside { count: inside.terms, sum: inside.text() })),
                outside.result().map(|_| text!(AreaFilledOutside { count: outside.terms, sum: outside.text() })),
                Some(ending),
            ]
            .into_iter()
            .flatten(),
        )
    }

    /// "r1c1 + r1c2 − r4c5"
    fn terms(&self) -> String {
        let added: Vec<String> = (self.cells - self.subtracted).iter().map(|cell| cell.to_string()).collect();
        self.subtracted.iter().fold(added.join(" + "), |terms, cell| format!("{terms} − {cell}"))
    }

    /// "Only 1+9 and 3+7 still fit there."
    pub(super) fn allowed(allowed: &[DigitSet]) -> Text {
        text!(SumCombinations { count: allowed.len(), combinations: combinations(allowed) })
    }

    /// Its cells, with the houses and the cages that its total comes from.
    pub(super) fn diagram(&self, state: &State) -> Diagram {
        match self.source {
            Source::Cage(cage) => Diagram::default().with_cells(cage.cells, Role::Main),
            Source::Area { area, counted } => Diagram::default()
                .with_houses(area.houses(state.rules()), Role::Main)
                .with_cells(counted - self.cells, Role::Other)
                .with_cells(self.cells, Role::Special),
        }
    }

    /// The same for a link of a proof, whose colours stand for true and false.
    pub(in crate::engine::logic) fn backdrop(&self, state: &State) -> Diagram {
        match self.source {
            Source::Cage(cage) => Diagram::default().with_cells(cage.cells, Role::Plain),
            Source::Area { area, counted } => Diagram::default()
                .with_houses(area.houses(state.rules()), Role::Main)
                .with_cells(counted - self.cells, Role::Plain),
        }
    }

    /// "15(3)r1c123", or "45 on r12: r1c9 − r3c1 = 4".
    pub(in crate::engine::logic) fn notation(&self, state: &State) -> String {
        match self.source {
            Source::Cage(cage) => notation::cage(cage),
            Source::Area { area, .. } => {
                let houses = notation::houses(&area.houses(state.rules()));
                format!("45 on {houses}: {} = {}", self.terms().replace('−', "-"), self.total)
            }
        }
    }
}

fn cages_in(state: &State, cells: CellSet) -> impl Iterator<Item = Cage> {
    state.rules().cages().iter().copied().filter(move |cage| cage.cells.is_subset(cells))
}

/// A sum as a person writes it: "45 − 38 − 3 = 4", or just "4".
#[derive(Default)]
struct Arithmetic {
    written: String,
    terms: usize,
    value: isize,
}

impl Arithmetic {
    fn of(first: isize) -> Self {
        Self::default().plus([first])
    }

    fn plus(self, terms: impl IntoIterator<Item = isize>) -> Self {
        terms.into_iter().fold(self, |sum, term| sum.then(" + ", term, term))
    }

    fn less(self, terms: impl IntoIterator<Item = isize>) -> Self {
        terms.into_iter().fold(self, |sum, term| sum.then(" − ", term, -term))
    }

    fn then(self, sign: &str, term: isize, change: isize) -> Self {
        let written = format!("{}{}{term}", self.written, if self.terms == 0 { "" } else { sign });
        Self { written, terms: self.terms + 1, value: self.value + change }
    }

    /// Unless it has no terms.
    fn result(&self) -> Option<isize> {
        (self.terms > 0).then_some(self.value)
    }

    fn text(&self) -> Text {
        Text::verbatim(self)
    }
}

impl std::fmt::Display for Arithmetic {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.written)?;
        if self.terms > 1 { write!(f, " = {}", self.value.to_string().replace('-', "−")) } else { Ok(()) }
    }
}

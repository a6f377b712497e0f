//! Where a house has two places for a digit, exactly one is true. Such pairs join into clusters of two colours.

use crate::engine::board::{Cell, CellSet, Digit, DigitSet, House};
use crate::engine::logic::links::Strong;
use crate::engine::logic::state::{CandidateSet, State};
use crate::engine::logic::step::{Context, Evidence, Nudge};
use crate::engine::logic::survey::{Findings, Survey};
use crate::engine::logic::{ArrowKind, Diagram, Role};
use crate::language::{Text, text};

/// Either all of one colour are true, or all of the other.
#[derive(Clone, Debug)]
struct Cluster {
    digit: Digit,
    colours: [CellSet; 2],
    links: Vec<Strong>,
}

impl Cluster {
    fn all(survey: &Survey, digit: Digit) -> Vec<Self> {
        let pairs = survey.house_links().iter().filter(|link| link.from.digit == digit && !link.is_grouped());
        let mut pairs: Vec<Strong> = pairs.copied().collect();
        let mut clusters = Vec::new();
        while let Some(first) = pairs.pop() {
            let mut cluster = Self { digit, colours: [first.from.cells, first.to.cells], links: vec![first] };
            while let Some(index) = pairs.iter().position(|pair| !(pair.cells() & cluster.cells()).is_empty()) {
                cluster.add(pairs.swap_remove(index));
            }
            clusters.push(cluster);
        }
        clusters
    }

    fn add(&mut self, pair: Strong) {
        let link = if pair.from.cells.is_subset(self.cells()) { pair } else { pair.reversed() };
        if !link.to.cells.is_subset(self.cells()) {
            self.colours[usize::from(link.from.cells.is_subset(self.colours[0]))] |= link.to.cells;
            self.links.push(link);
        }
    }

    fn cells(&self) -> CellSet {
        self.colours[0] | self.colours[1]
    }

    fn both_ways(&self) -> [Self; 2] {
        [self.clone(), Self { colours: [self.colours[1], self.colours[0]], ..self.clone() }]
    }

    fn draw(&self, diagram: Diagram) -> Diagram {
        let diagram =
            self.links.iter().fold(diagram, |diagram, link| diagram.with_arrow(link.from, link.to, ArrowKind::Twins));
        diagram.with_digit(self.digit, self.colours[0], Role::Main).with_digit(self.digit, self.colours[1], Role::Other)
    }
}

/// The first of these cells that sees one of the others, and that one.
fn meeting(state: &State, cells: CellSet, others: CellSet) -> CellSet {
    let pair = |cell: Cell| Some(CellSet::of(cell) | CellSet::of((state.peers(cell) & others).first()?));
    cells.iter().find_map(pair).unwrap_or_default()
}

/// A colour that sees itself is false, and so is a candidate that sees both colours.
pub(in crate::engine::logic) fn simple(survey: &Survey, found: &mut Findings) {
    for digit in Digit::all() {
        let mut report = |cells, cluster, clash| {
            found.remove(survey.within(cells, DigitSet::of(digit)), Colouring { cluster, clash });
        };
        for cluster in Cluster::all(survey, digit).into_iter().filter(|cluster| cluster.links.len() > 1) {
            for cluster in cluster.both_ways() {
                if !(survey.any_peers(cluster.colours[0]) & cluster.colours[0]).is_empty() {
                    report(cluster.colours[0], cluster, Clash::Wrap);
                }
            }
            report(
                (survey.any_peers(cluster.colours[0]) & survey.any_peers(cluster.colours[1])) - cluster.cells(),
                cluster,
                Clash::Trap,
            );
        }
    }
}

/// Where colours of two clusters see each other, one of their opposites is true.
/// A colour that sees both colours of another cluster is false.
pub(in crate::engine::logic) fn multi(survey: &Survey, found: &mut Findings) {
    for digit in Digit::all() {
        let clusters: Vec<Cluster> = Cluster::all(survey, digit).iter().flat_map(Cluster::both_ways).collect();
        for one in &clusters {
            let seen = survey.any_peers(one.colours[0]);
            let touched = |other: &&Cluster| other.cells() != one.cells() && !(seen & other.colours[0]).is_empty();
            for other in clusters.iter().filter(touched) {
                let mut report = |cells, clash: fn(Cluster) -> Clash| {
                    let removed = survey.within(cells, DigitSet::of(digit));
                    found.remove(removed, Colouring { cluster: one.clone(), clash: clash(other.clone()) });
                };
                if (seen & other.colours[1]).is_empty() {
                    report(
                        (survey.any_peers(one.colours[1]) & survey.any_peers(other.colours[1]))
                            - one.cells()
                            - other.cells(),
                        Clash::Bridge,
                    );
                } else {
                    report(one.colours[0], Clash::SeesBoth);
                }
            }
        }
    }
}

/// What the cluster's first colour runs into.
#[derive(Debug)]
enum Clash {
    /// Nothing: outside candidates see both colours.
    Trap,
    /// Itself.
    Wrap,
    /// The first colour of another cluster.
    Bridge(Cluster),
    /// Both colours of another cluster.
    SeesBoth(Cluster),
}

#[derive(Debug)]
struct Colouring {
    cluster: Cluster,
    clash: Clash,
}

impl Colouring {
    fn clusters(&self) -> impl Iterator<Item = &Cluster> {
        [&self.cluster].into_iter().chain(self.second())
    }

    /// Those whose pairs of places make the clusters.
    fn houses(&self) -> Vec<House> {
        let mut houses: Vec<House> = self.clusters().flat_map(|it| &it.links).filter_map(|link| link.house()).collect();
        houses.sort_unstable();
        houses
    }

    fn second(&self) -> Option<&Cluster> {
        match &self.clash {
            Clash::Trap | Clash::Wrap => None,
            Clash::Bridge(second) | Clash::SeesBoth(second) => Some(second),
        }
    }

    /// What follows from the clash, once the sets have been introduced.
    fn ending(&self, context: &Context) -> Text {
        let Cluster { digit, colours: [first, second], .. } = self.cluster;
        let name = |cells| context.name(cells);
        let caught = |one, other| {
            let (cells, first_set, second_set) = (context.targets(), name(one), name(other));
            match context.state.is_regular() {
                true => text!(ColouringSeesBothSets { count: cells.len(), cells, first_set, second_set, digit }),
                false => text!(ColouringSeesCellsOfBoth { count: cells.len(), cells, first_set, second_set, digit }),
            }
        };
        match self.clash {
            Clash::Trap => caught(first, second),
            Clash::Wrap => {
                let clash = text!(ColouringClashesWithItself {
                    set: name(first),
                    cells: meeting(context.state, first, first),
                    digit
                });
                clash.then(context.conclusion())
            }
            Clash::Bridge(Cluster { colours: [third, fourth], .. }) => {
                let clash = text!(ColouringSetsClash {
                    first_set: name(first),
                    second_set: name(third),
                    digit,
                    cells: meeting(context.state, first, third),
                    first_other_set: name(second),
                    second_other_set: name(fourth)
                });
                clash.then(caught(second, fourth))
            }
            Clash::SeesBoth(Cluster { colours: [third, fourth], .. }) => {
                let clash = text!(ColouringClashesWithBoth {
                    set: name(first),
                    first_set: name(third),
                    first_cells: meeting(context.state, first, third),
                    second_set: name(fourth),
                    second_cells: meeting(context.state, first, fourth)
                });
                clash.then(context.conclusion())
            }
        }
    }
}

impl Evidence for Colouring {
    fn size(&self) -> usize {
        self.cluster.links.len() + self.second().map_or(0, |second| second.links.len())
    }

    fn scope(&self) -> CandidateSet {
        self.clusters().flat_map(|cluster| &cluster.links).map(|link| link.rule.scope()).collect()
    }

    fn nudge(&self, context: &Context) -> Nudge {
        Nudge::digit(context.state, self.cluster.digit)
    }

    fn text(&self, context: &Context) -> Text {
        let Cluster { digit, colours: [first_cells, second_cells], .. } = self.cluster;
        let name = |cells| context.name(cells);
        let (first_set, second_set) = (name(first_cells), name(second_cells));
        let sets = if context.state.is_regular() {
            text!(ColouringSets { digit, first_set, first_cells, second_set, second_cells })
        } else {
            let houses = self.houses();
            text!(ColouringSetsInHouses { houses, digit, first_set, first_cells, second_set, second_cells })
        };
        let more_sets =
            self.second().map_or(Text::EMPTY, |&Cluster { colours: [first_cells, second_cells], .. }| {
                let (first_set, second_set) = (name(first_cells), name(second_cells));
                text!(ColouringMoreSets { first_set, first_cells, second_set, second_cells })
            });
        Text::sentences([sets, more_sets, self.ending(context)])
    }

    fn diagram(&self, _: &Context) -> Diagram {
        self.clusters().fold(Diagram::default(), |diagram, cluster| cluster.draw(diagram))
    }

    fn sets(&self) -> Vec<CellSet> {
        self.clusters().flat_map(|cluster| cluster.colours).collect()
    }
}

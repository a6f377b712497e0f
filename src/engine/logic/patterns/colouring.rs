//! Where a house has two places for a digit, exactly one is true. Such pairs join into clusters of two colours.

use crate::engine::board::{Cell, CellSet, Digit, DigitSet};
use crate::engine::logic::links::Strong;
use crate::engine::logic::state::{CandidateSet, any_peers};
use crate::engine::logic::step::{Context, Evidence, Nudge};
use crate::engine::logic::survey::{Findings, Survey};
use crate::engine::logic::words::{a, and, form};
use crate::engine::logic::{ArrowKind, Diagram, Role};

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
fn meeting(cells: CellSet, others: CellSet) -> CellSet {
    let pair = |cell: Cell| Some(CellSet::of(cell) | CellSet::of((cell.peers() & others).first()?));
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
                if !(any_peers(cluster.colours[0]) & cluster.colours[0]).is_empty() {
                    report(cluster.colours[0], cluster, Clash::Wrap);
                }
            }
            report(
                (any_peers(cluster.colours[0]) & any_peers(cluster.colours[1])) - cluster.cells(),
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
            let seen = any_peers(one.colours[0]);
            let touched = |other: &&Cluster| other.cells() != one.cells() && !(seen & other.colours[0]).is_empty();
            for other in clusters.iter().filter(touched) {
                let mut report = |cells, clash: fn(Cluster) -> Clash| {
                    let removed = survey.within(cells, DigitSet::of(digit));
                    found.remove(removed, Colouring { cluster: one.clone(), clash: clash(other.clone()) });
                };
                if (seen & other.colours[1]).is_empty() {
                    report(
                        (any_peers(one.colours[1]) & any_peers(other.colours[1])) - one.cells() - other.cells(),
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

    fn second(&self) -> Option<&Cluster> {
        match &self.clash {
            Clash::Trap | Clash::Wrap => None,
            Clash::Bridge(second) | Clash::SeesBoth(second) => Some(second),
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

    fn text(&self, context: &Context) -> String {
        let (digit, first, outcome) = (self.cluster.digit, self.cluster.colours[0], context.outcome());
        let meet = |others| and(meeting(first, others));
        let set = |cells| format!("{} ({})", context.name(cells), and(cells));
        let choice = |cluster: &Cluster| format!("either {} or {}", set(cluster.colours[0]), set(cluster.colours[1]));
        let second = self.second().map_or_else(String::new, |it| format!(" So does {}.", choice(it)));
        let caught = |sets| {
            let shares = form(context.targets().len(), "shares", "each share");
            format!("As {} {shares} a row, column or box with a cell of {sets}, {outcome}.", and(context.targets()))
        };
        let ending = match &self.clash {
            Clash::Trap => caught("each set"),
            Clash::Wrap => format!("It is not set A, as {} cannot both be {digit}. So {outcome}.", meet(first)),
            Clash::Bridge(other) => format!(
                "Set A and set C cannot both have them, as {} would clash. So set B or set D does. {}",
                meet(other.colours[0]),
                caught("set B and with one of set D")
            ),
            Clash::SeesBoth(other) => format!(
                "Set A would clash with set C in {}, and with set D in {}. So {outcome}.",
                meet(other.colours[0]),
                meet(other.colours[1])
            ),
        };
        format!(
            "Where a row, column or box has two places for {digit}, exactly one is right. Following such pairs, {} has \
             {} in every cell.{second} {ending}",
            choice(&self.cluster),
            a(digit)
        )
    }

    fn diagram(&self, _: &Context) -> Diagram {
        self.clusters().fold(Diagram::default(), |diagram, cluster| cluster.draw(diagram))
    }

    fn sets(&self) -> Vec<CellSet> {
        self.clusters().flat_map(|cluster| cluster.colours).collect()
    }
}

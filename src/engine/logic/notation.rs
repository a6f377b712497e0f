//! A step as forums write it: chains in Eureka notation, and other steps by their digits and cells.

use super::links::{Node, Rule};
use super::proof::{Branch, Inference, Proof};
use super::state::{CandidateSet, State};
use super::{Diagram, Role, Step};
use crate::engine::board::{Cage, Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind};

impl Step {
    /// The pattern and what it comes to: "(5)r14c25 => r7c2<>5". A single is just "r1c2=4".
    pub(crate) fn notation(&self) -> String {
        let pattern = self.context().map(|(evidence, context)| match evidence.proof() {
            Some(proof) => argument(&proof, context.state),
            None if self.kind().is_single() => String::new(),
            None => evidence.notation(&context).unwrap_or_else(|| pattern(&evidence.diagram(&context), context.state)),
        });
        let placed = self.place.iter().map(|it| format!("{}={}", it.cell, it.digit));
        let removed = groups(self.removed()).into_iter().map(|(at, lost)| format!("{}<>{}", cells(at), digits(lost)));
        let effects = placed.chain(removed).collect::<Vec<_>>().join(", ");
        match pattern.filter(|pattern| !pattern.is_empty()) {
            Some(pattern) => format!("{pattern} => {effects}"),
            None => effects,
        }
    }

    /// Whether it is made of chains, so that its notation is Eureka's.
    pub(crate) fn is_chained(&self) -> bool {
        let proof = self.context().and_then(|(evidence, _)| evidence.proof());
        proof.is_some_and(|proof| !matches!(proof, Proof::Refutation(_)))
    }
}

fn argument(proof: &Proof, state: &State) -> String {
    match proof {
        Proof::Either(branch) => chain(branch, state),
        Proof::Loop(branch) => format!("{} - loop", chain(branch, state)),
        Proof::Cases(_, branches) => branches.iter().map(|it| chain(it, state)).collect::<Vec<_>>().join("\n|| "),
        Proof::Refutation(branch) => net(branch),
    }
}

/// "(1=2)r1c1 - (2)r1c5 = (2-3)r5c5 = (3)r5c9". It ends at the last node that is true.
fn chain(branch: &Branch, state: &State) -> String {
    // Each node, with the rule of the strong link that leads to it.
    let mut nodes: Vec<(Node, Option<Rule>)> = vec![(branch.supposed, None)];
    nodes.extend(branch.links.iter().filter_map(|link| match link {
        Inference::Weak { to, .. } => Some((*to, None)),
        Inference::Strong { rule, to, .. } => Some(((*to)?, Some(*rule))),
        Inference::Unfit(_) | Inference::Aside(_) => None,
    }));
    nodes.truncate(1 + nodes.iter().rposition(|(_, rule)| rule.is_some()).unwrap_or(0));

    // A link within a cell or a set goes inside the brackets. Where two such meet, the strong one does.
    let is_inside = |(_, rule): &(Node, Option<Rule>)| matches!(rule, Some(Rule::Cell(_) | Rule::Set(_)));
    let (mut text, mut rest) = (String::new(), &nodes[..]);
    while let [(node, joined_by), after @ ..] = rest {
        let (inside, place, taken) = match after {
            [next @ (to, Some(rule)), ..] if is_inside(next) => {
                let between = state.digits_in(rule.cells()) - DigitSet::of(node.digit) - DigitSet::of(to.digit);
                (format!("={}{}", digits(between), to.digit), rule.cells(), 2)
            }
            [(to, None), beyond @ ..]
                if to.digit != node.digit && to.cells == node.cells && !beyond.first().is_some_and(is_inside) =>
            {
                (format!("-{}", to.digit), node.cells, 2)
            }
            _ => (String::new(), node.cells, 1),
        };
        if !text.is_empty() {
            text += if joined_by.is_some() { " = " } else { " - " };
        }
        text += &format!("({}{inside}){}", node.digit, cells(place));
        rest = &rest[taken..];
    }
    text
}

/// "r1c2=4 -> r3c4=5, [r7c7=3 -> r5c5 empty] r7c7<>3, no 7 in row 3". Eureka has no form for a net.
fn net(branch: &Branch) -> String {
    let told = |node: Node, sign| format!("{}{sign}{}", cells(node.cells), node.digit);
    let link = |link: &Inference| match link {
        Inference::Strong { to: Some(to), .. } => told(*to, "="),
        Inference::Strong { rule: Rule::House(house, digit), .. } => format!("no {digit} in {}", long_house(*house)),
        Inference::Strong { rule, .. } => format!("{} empty", cells(rule.cells())),
        Inference::Weak { to, .. } => told(*to, "<>"),
        Inference::Unfit(unfit) => format!("{}<>{}", unfit.cell, digits(unfit.digits)),
        Inference::Aside(aside) => format!("[{}] {}", net(aside), told(aside.supposed, "<>")),
    };
    format!("{} -> {}", told(branch.supposed, "="), branch.links.iter().map(link).collect::<Vec<_>>().join(", "))
}

/// The coloured candidates, a colour at a time: "(5)r14c25 / (5)r1c3".
fn pattern(diagram: &Diagram, state: &State) -> String {
    let part = |role| {
        let coloured: CandidateSet = diagram.candidates.iter().filter(|it| it.1 == role).map(|it| it.0).collect();
        (!coloured.is_empty()).then(|| terms(coloured, state))
    };
    [Role::Main, Role::Other, Role::Special].into_iter().filter_map(part).collect::<Vec<_>>().join(" / ")
}

/// "(12)r1c15 (3)r2c1"
pub(super) fn terms(candidates: CandidateSet, state: &State) -> String {
    let all = (candidates.iter().map(|it| it.cell).collect(), candidates.iter().map(|it| it.digit).collect());
    let groups = if state.within(all.0, all.1) == candidates { vec![all] } else { groups(candidates) };
    groups.into_iter().map(|(at, held)| format!("({}){}", digits(held), cells(at))).collect::<Vec<_>>().join(" ")
}

/// "row 3". Like the rest of the notation, it is the same in every language.
fn long_house(house: House) -> String {
    let kind = match house.kind() {
        HouseKind::Row => "row",
        HouseKind::Column => "column",
        HouseKind::Box => "box",
        HouseKind::Region => "region",
        HouseKind::Diagonal => "diagonal",
        HouseKind::Window => "window",
    };
    format!("{kind} {}", house.number() + 1)
}

/// "15(3)r1c123": its sum, its count of cells, and those cells.
pub(super) fn cage(cage: Cage) -> String {
    format!("{}({}){}", cage.sum, cage.cells.len(), cells(cage.cells))
}

/// "r347", for houses of one kind.
pub(super) fn houses(houses: &[House]) -> String {
    let letter = |house: &House| match house.kind() {
        HouseKind::Row => 'r',
        HouseKind::Column => 'c',
        HouseKind::Box | HouseKind::Region => 'b',
        HouseKind::Diagonal => 'd',
        HouseKind::Window => 'w',
    };
    let mut sorted = houses.to_vec();
    sorted.sort_unstable();
    let numbers = sorted.iter().map(|house| (house.number() + 1).to_string());
    houses.first().map(letter).map(String::from).into_iter().chain(numbers).collect()
}

/// Each digit's cells. Digits that have the same cells go together.
pub(super) fn groups(candidates: CandidateSet) -> Vec<(CellSet, DigitSet)> {
    let mut groups: Vec<(CellSet, DigitSet)> = Vec::new();
    for digit in candidates.iter().map(|Candidate { digit, .. }| digit).collect::<DigitSet>() {
        match groups.iter_mut().find(|(cells, _)| *cells == candidates.cells(digit)) {
            Some((_, digits)) => digits.insert(digit),
            None => groups.push((candidates.cells(digit), DigitSet::of(digit))),
        }
    }
    groups
}

pub(super) fn digits(digits: DigitSet) -> String {
    digits.iter().map(Digit::to_char).collect()
}

/// "r1c23,r45c9": rows that have the same columns go together.
pub(super) fn cells(cells: CellSet) -> String {
    let columns_of = |row| -> DigitSet {
        Digit::all().filter(|column| cells.contains(Cell::meeting(row, column.index()))).collect()
    };
    let rectangle = |first: Digit| {
        let columns = columns_of(first.index());
        let rows: DigitSet = Digit::all().filter(|row| columns_of(row.index()) == columns).collect();
        (!columns.is_empty() && rows.first() == Some(first)).then(|| format!("r{}c{}", digits(rows), digits(columns)))
    };
    Digit::all().filter_map(rectangle).collect::<Vec<_>>().join(",")
}

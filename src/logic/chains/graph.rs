//! The link graph, and the one search that all chains come from.

use super::Chain;
use crate::board::{Candidate, CellSet};
use crate::logic::links::{Node, Rule, Strong};
use crate::logic::state::common_peers;
use crate::logic::survey::{Survey, Want};

/// Which links a kind of chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) enum Links {
    /// Cells that all have the same two candidates.
    Twins,
    /// One digit's pairs of places.
    Digit,
    /// As `Digit`, with groups.
    GroupedDigit,
    /// Cells with two candidates.
    Cells,
    /// Almost locked sets, of which such cells are the smallest.
    Sets,
    /// Pairs of places and cells with two candidates.
    Mixed,
    /// As `Mixed`, with groups.
    GroupedMixed,
    Everything,
}

impl Links {
    pub(in crate::logic) const COUNT: usize = Self::Everything as usize + 1;

    fn allows_house_link(self, link: Strong) -> bool {
        match self {
            Self::Twins | Self::Cells | Self::Sets => false,
            Self::Digit | Self::Mixed => !link.is_grouped(),
            Self::GroupedDigit | Self::GroupedMixed | Self::Everything => true,
        }
    }

    /// The most cells that an almost locked set may have.
    fn largest_set(self) -> usize {
        match self {
            Self::Digit | Self::GroupedDigit => 0,
            Self::Twins | Self::Cells | Self::Mixed | Self::GroupedMixed => 1,
            Self::Sets | Self::Everything => 8,
        }
    }

    /// Whether two candidates of one cell are weakly linked.
    fn turns_in_cells(self) -> bool {
        matches!(self, Self::Mixed | Self::GroupedMixed | Self::Everything)
    }
}

/// Sets of nodes, a row of bits each.
#[derive(Clone)]
struct Rows {
    width: usize,
    words: Vec<u64>,
}

impl Rows {
    fn new(rows: usize, nodes: usize) -> Self {
        let width = nodes.div_ceil(64).max(1);
        Self { width, words: vec![0; rows * width] }
    }

    fn len(&self) -> usize {
        self.words.len() / self.width
    }

    fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.width..][..self.width]
    }

    fn contains(&self, row: usize, node: usize) -> bool {
        self.row(row)[node / 64] >> (node % 64) & 1 == 1
    }

    fn insert(&mut self, row: usize, node: usize) {
        self.words[row * self.width + node / 64] |= 1 << (node % 64);
    }

    fn join(&mut self, one: usize, other: usize) {
        self.insert(one, other);
        self.insert(other, one);
    }
}

fn members(words: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    words.enumerate().flat_map(|(index, mut word)| {
        std::iter::from_fn(move || {
            let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
            word &= word - 1;
            Some(64 * index + bit)
        })
    })
}

fn shared<'a>(one: &'a [u64], other: &'a [u64]) -> impl Iterator<Item = usize> + 'a {
    members(one.iter().zip(other).map(|(one, other)| one & other))
}

/// Every candidate, and every group that a strong link needs, with the links between them.
pub(in crate::logic) struct Graph {
    /// Sorted, so each digit's nodes stand together.
    nodes: Vec<Node>,
    weak: Rows,
    strong: Rows,
    /// Why nodes are strongly linked, the simplest reason first: any two nodes of one entry are.
    rules: Vec<(Rule, Vec<Node>)>,
}

/// What follows from a candidate, breadth first. Layer 0 is the candidate itself; the nodes in even layers are true,
/// and those in odd layers are false.
#[derive(Clone)]
pub(super) struct Reach {
    layers: Rows,
    /// All the true nodes, and all the false ones.
    seen: Rows,
}

impl Reach {
    /// How many links it takes to make the node false, if they do.
    pub(super) fn distance_to_false(&self, node: usize) -> Option<usize> {
        (1..self.layers.len()).step_by(2).find(|&layer| self.layers.contains(layer, node))
    }

    /// The nodes that each of these makes false.
    pub(super) fn false_in_all(reaches: &[&Self]) -> impl Iterator<Item = usize> {
        let width = reaches.first().map_or(0, |reach| reach.seen.width);
        members((0..width).map(|word| reaches.iter().fold(u64::MAX, |all, reach| all & reach.seen.row(1)[word])))
    }
}

impl Graph {
    pub(in crate::logic) fn new(survey: &Survey, links: Links) -> Self {
        let rules = Self::rules(survey, links);
        let mut nodes: Vec<Node> = survey.candidates().iter().map(Node::from).collect();
        nodes.extend(rules.iter().flat_map(|(_, nodes)| nodes).filter(|node| node.is_group()));
        nodes.sort_unstable();
        nodes.dedup();
        let empty = Rows::new(nodes.len(), nodes.len());
        let mut graph = Self { nodes, weak: empty.clone(), strong: empty, rules: Vec::new() };
        let mut ends = Vec::new();
        for (_, nodes) in &rules {
            ends.clear();
            ends.extend(nodes.iter().filter_map(|&node| graph.index(node)));
            for (position, &one) in ends.iter().enumerate() {
                ends[..position].iter().for_each(|&other| graph.strong.join(one, other));
            }
        }
        graph.rules = rules;
        graph.add_weak_links(survey, links);
        graph
    }

    fn rules(survey: &Survey, links: Links) -> Vec<(Rule, Vec<Node>)> {
        let in_houses = survey.house_links().iter().filter(|&&link| links.allows_house_link(link));
        let mut rules: Vec<_> = in_houses.map(|link| (link.rule, vec![link.from, link.to])).collect();
        for set in survey.sets(links.largest_set()) {
            // A group that excludes nothing is a dead end.
            let leads_on =
                |node: &Node| !node.is_group() || !(common_peers(node.cells) & survey.places(node.digit)).is_empty();
            let nodes: Vec<Node> = set.digits.iter().map(|digit| set.node(survey, digit)).filter(leads_on).collect();
            if nodes.len() > 1 {
                rules.push((set.rule(), nodes));
            }
        }
        rules
    }

    fn add_weak_links(&mut self, survey: &Survey, links: Links) {
        let mut in_cell: [Vec<usize>; 81] = std::array::from_fn(|_| Vec::new());
        let mut first_of_digit = 0;
        for (index, node) in self.nodes.iter().enumerate() {
            if self.nodes[first_of_digit].digit != node.digit {
                first_of_digit = index;
            }
            let mut seen = common_peers(node.cells);
            if links == Links::Twins {
                // Any candidate may be the one to be removed, but a chain leads only from twin to twin.
                let is_stranger = |cell: &_| survey.digits(*cell) != survey.digits_in(node.cells);
                let pairs = survey.pairs();
                seen -= if node.cells.is_subset(pairs) {
                    (seen & pairs).iter().filter(is_stranger).collect()
                } else {
                    CellSet::EMPTY
                };
            }
            for other in (first_of_digit..index).filter(|&other| self.nodes[other].cells.is_subset(seen)) {
                self.weak.join(index, other);
            }
            if let Some(cell) = node.cells.only().filter(|_| links.turns_in_cells()) {
                in_cell[cell.index()].iter().for_each(|&other| self.weak.join(index, other));
                in_cell[cell.index()].push(index);
            }
        }
    }

    pub(super) fn index(&self, node: Node) -> Option<usize> {
        self.nodes.binary_search(&node).ok()
    }

    pub(super) fn node(&self, index: usize) -> Node {
        self.nodes[index]
    }

    fn candidates(&self) -> impl Iterator<Item = (usize, Candidate)> {
        self.nodes.iter().enumerate().filter_map(|(index, node)| Some((index, node.candidate()?)))
    }

    /// The links that lead into a layer.
    fn links_into(&self, layer: usize) -> &Rows {
        if layer % 2 == 1 { &self.weak } else { &self.strong }
    }

    fn start(&self, node: usize) -> Reach {
        let mut reach = Reach { layers: Rows::new(1, self.nodes.len()), seen: Rows::new(2, self.nodes.len()) };
        reach.layers.insert(0, node);
        reach.seen.insert(0, node);
        reach
    }

    /// Adds a layer, and says whether there is anything in it.
    fn grow(&self, Reach { layers, seen }: &mut Reach) -> bool {
        let (depth, width) = (layers.len(), layers.width);
        let links = self.links_into(depth);
        layers.words.resize((depth + 1) * width, 0);
        let (last, next) = layers.words[(depth - 1) * width..].split_at_mut(width);
        members(last.iter().copied()).for_each(|node| {
            next.iter_mut().zip(links.row(node)).for_each(|(next, linked)| *next |= linked);
        });
        for (next, seen) in next.iter_mut().zip(&mut seen.words[depth % 2 * width..]) {
            *next &= !*seen;
            *seen |= *next;
        }
        next.iter().any(|&word| word != 0)
    }

    /// All that follows from each node; nothing for groups.
    pub(super) fn reaches(&self) -> Vec<Reach> {
        let reach = |(index, node): (usize, &Node)| {
            let mut reach = self.start(index);
            while !node.is_group() && self.grow(&mut reach) {}
            reach
        };
        self.nodes.iter().enumerate().map(reach).collect()
    }

    /// The nodes from layer 1 up to this one in the given layer, through the smallest groups.
    pub(super) fn path(&self, reach: &Reach, mut node: usize, layer: usize) -> Vec<Node> {
        let mut path = Vec::new();
        for layer in (1..=layer).rev() {
            path.push(self.nodes[node]);
            node = self.smallest(reach.layers.row(layer - 1), self.links_into(layer).row(node)).unwrap_or(node);
        }
        path.reverse();
        path
    }

    fn smallest(&self, one: &[u64], other: &[u64]) -> Option<usize> {
        shared(one, other).min_by_key(|&node| self.nodes[node].cells.len())
    }

    /// The strong links of a path whose nodes are false and true in turn.
    pub(super) fn strong_links(&self, path: &[Node]) -> Option<Vec<Strong>> {
        let link = |pair: &[Node]| {
            let (rule, _) = self.rules.iter().find(|(_, nodes)| pair.iter().all(|node| nodes.contains(node)))?;
            Some(Strong { from: pair[0], to: pair[1], rule: *rule })
        };
        path.chunks_exact(2).map(link).collect()
    }

    /// For each candidate that a chain removes, the shortest such chain; or just the shortest of them all.
    ///
    /// A chain removes a candidate if that candidate, supposed true, makes some node both true and false: the two
    /// paths to the node are the chain's halves. So the search need go only half as deep as the chain is long.
    pub(in crate::logic) fn chains(&self, want: Want) -> Vec<Chain> {
        let mut searches: Vec<Reach> = self.candidates().map(|(index, _)| self.start(index)).collect();
        let mut chains = Vec::new();
        while !searches.is_empty() && (want == Want::All || chains.is_empty()) {
            searches.retain_mut(|reach| {
                if !self.grow(reach) {
                    return false;
                }
                let depth = reach.layers.len() - 1;
                let meeting = self.smallest(reach.layers.row(depth), reach.layers.row(depth - 1));
                chains.extend(meeting.and_then(|node| self.chain(reach, node, depth)));
                meeting.is_none()
            });
        }
        chains
    }

    fn chain(&self, reach: &Reach, meeting: usize, depth: usize) -> Option<Chain> {
        let mut path = self.path(reach, meeting, depth);
        path.extend(self.path(reach, meeting, depth - 1).into_iter().rev().skip(1));
        Chain::new(self.strong_links(&path)?)
    }
}

//! The link graph, and the one search that all chains come from.

use std::ops::Range;

use super::Chain;
use super::rows::{BitBlock, BitRows, shared};
use crate::engine::logic::links::{Node, Rule, Strong};
use crate::engine::logic::survey::{Survey, Want};

/// Which links a kind of chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine::logic) enum Links {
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
    /// As `GroupedMixed`, with the links of cages.
    Caged,
    Everything,
}

impl Links {
    pub(in crate::engine::logic) const COUNT: usize = Self::Everything as usize + 1;

    fn allows_house_link(self, link: Strong) -> bool {
        match self {
            Self::Twins | Self::Cells | Self::Sets => false,
            Self::Digit | Self::Mixed => !link.is_grouped(),
            Self::GroupedDigit | Self::GroupedMixed | Self::Caged | Self::Everything => true,
        }
    }

    /// The most cells that an almost locked set may have.
    fn largest_set(self) -> usize {
        match self {
            Self::Digit | Self::GroupedDigit => 0,
            Self::Twins | Self::Cells | Self::Mixed | Self::GroupedMixed | Self::Caged => 1,
            Self::Sets | Self::Everything => 8,
        }
    }

    /// Whether two candidates of one cell are weakly linked.
    fn turns_in_cells(self) -> bool {
        matches!(self, Self::Mixed | Self::GroupedMixed | Self::Caged | Self::Everything)
    }
}

/// Every candidate, and every group that a strong link needs, with the links between them.
pub(in crate::engine::logic) struct Graph {
    /// Sorted, so each digit's nodes stand together.
    nodes: Vec<Node>,
    weak: BitRows,
    /// Where sums add weak links, the others alone. A chain's ends must plainly exclude what it removes.
    plain_weak: Option<BitRows>,
    strong: BitRows,
    /// One row: the nodes that have a strong link.
    strongly_linked: BitRows,
    /// Why nodes are strongly linked, the simplest reason first: any two that share a rule are.
    rules: Vec<(Rule, Range<usize>)>,
    /// The nodes of the rules.
    ends: Vec<Node>,
}

/// What follows from a candidate, breadth first. Layer 0 is the candidate itself; the nodes in even layers are true,
/// and those in odd layers are false. The first two rows hold all the true nodes and all the false ones.
pub(super) struct Layers(BitRows);

impl Layers {
    fn depth(&self) -> usize {
        self.0.len() - 3
    }

    fn layer(&self, layer: usize) -> &[BitBlock] {
        self.0.row(2 + layer)
    }

    /// How many links it takes to make the node false, if they do.
    pub(super) fn distance_to_false(&self, node: usize) -> Option<usize> {
        (1..=self.depth()).step_by(2).find(|&layer| self.0.contains(2 + layer, node))
    }

    /// The nodes that this and all the others make false.
    pub(super) fn false_with<'a>(&'a self, others: &'a [&'a Self]) -> impl Iterator<Item = usize> {
        let second = others.first().map_or(self, |other| other);
        shared(self.0.row(1), second.0.row(1)).filter(|&node| others.iter().all(|other| other.0.contains(1, node)))
    }
}

impl Graph {
    pub(in crate::engine::logic) fn new(survey: &Survey, links: Links) -> Self {
        let (rules, ends) = Self::rules(survey, links);
        let mut nodes: Vec<Node> = survey.candidates().iter().map(Node::from).collect();
        nodes.extend(ends.iter().filter(|node| node.is_group()));
        nodes.sort_unstable();
        nodes.dedup();
        let rows = |count| BitRows::new(count, nodes.len());
        let (weak, strong, strongly_linked) = (rows(nodes.len()), rows(nodes.len()), rows(1));
        let mut graph = Self { nodes, weak, plain_weak: None, strong, strongly_linked, rules, ends };
        graph.add_strong_links();
        graph.add_weak_links(survey, links);
        if links == Links::Caged {
            graph.add_weak_links_of_sums(survey);
        }
        graph
    }

    fn rules(survey: &Survey, links: Links) -> (Vec<(Rule, Range<usize>)>, Vec<Node>) {
        let (mut rules, mut ends) = (Vec::new(), Vec::new());
        for link in survey.house_links().iter().filter(|&&link| links.allows_house_link(link)) {
            rules.push((link.rule, ends.len()..ends.len() + 2));
            ends.extend([link.from, link.to]);
        }
        // A group that excludes nothing is a dead end.
        let leads_on =
            |node: &Node| !node.is_group() || !(survey.common_peers(node.cells) & survey.places(node.digit)).is_empty();
        for set in survey.sets(links.largest_set()) {
            let start = ends.len();
            ends.extend(set.digits.iter().map(|digit| set.node(survey, digit)).filter(leads_on));
            match ends.len() - start {
                ..2 => ends.truncate(start),
                _ => rules.push((set.rule(), start..ends.len())),
            }
        }
        let cages = if links == Links::Caged { survey.open_cages() } else { &[] };
        for link in cages.iter().flat_map(|cage| cage.strong_links(survey)) {
            rules.push((link.rule, ends.len()..ends.len() + 2));
            ends.extend([link.from, link.to]);
        }
        (rules, ends)
    }

    fn add_strong_links(&mut self) {
        let mut indices = Vec::new();
        for (_, ends) in &self.rules {
            indices.clear();
            indices.extend(self.ends[ends.clone()].iter().filter_map(|&node| self.index(node)));
            for (position, &one) in indices.iter().enumerate() {
                self.strongly_linked.insert(0, one);
                indices[..position].iter().for_each(|&other| self.strong.join(one, other));
            }
        }
    }

    fn add_weak_links(&mut self, survey: &Survey, links: Links) {
        let mut first = 0;
        for alike in self.nodes.chunk_by(|one, other| one.digit == other.digit) {
            for (index, node) in (first..).zip(alike) {
                let mut seen = survey.common_peers(node.cells);
                if links == Links::Twins && node.cells.is_subset(survey.pairs()) {
                    seen -= survey.pairs() & survey.cells_with_any(!survey.digits_in(node.cells));
                }
                self.weak.insert_where(index, first, alike, |other| other.cells.is_subset(seen));
            }
            first += alike.len();
        }
        let mut in_cell = [[None; 9]; 81];
        for (index, node) in self.nodes.iter().enumerate().filter(|_| links.turns_in_cells()) {
            if let Some(cell) = node.cells.only() {
                in_cell[cell.index()].iter().flatten().for_each(|&other| self.weak.join(index, other));
                in_cell[cell.index()][node.digit.index()] = Some(index);
            }
        }
    }

    /// Between two digits of a cage that no combination has together.
    fn add_weak_links_of_sums(&mut self, survey: &Survey) {
        self.plain_weak = Some(self.weak.clone());
        for cage in survey.open_cages() {
            let is_inside = |(_, node): &(usize, &Node)| node.cells.is_subset(cage.cage.cells);
            let inside: Vec<(usize, &Node)> = self.nodes.iter().enumerate().filter(is_inside).collect();
            for &(index, &node) in &inside {
                let excluded = cage.excluded_by(node.digit, survey);
                inside.iter().filter(|it| excluded.contains(it.1.digit)).for_each(|it| self.weak.join(index, it.0));
            }
        }
    }

    pub(super) fn index(&self, node: Node) -> Option<usize> {
        self.nodes.binary_search(&node).ok()
    }

    pub(super) fn node(&self, index: usize) -> Node {
        self.nodes[index]
    }

    /// The links that lead into a layer.
    fn links_into(&self, layer: usize) -> &BitRows {
        if layer % 2 == 1 { &self.weak } else { &self.strong }
    }

    /// A candidate, and the nodes that it excludes.
    fn start(&self, node: usize) -> Layers {
        let mut rows = BitRows::new(4, self.nodes.len());
        let excluded = self.plain_weak.as_ref().unwrap_or(&self.weak).row(node);
        rows.set(1, excluded);
        rows.set(3, excluded);
        rows.insert(0, node);
        rows.insert(2, node);
        Layers(rows)
    }

    /// Adds a layer, and says whether there is anything in it.
    fn grow(&self, reach: &mut Layers) -> bool {
        let layer = reach.depth() + 1;
        reach.0.spread(self.links_into(layer), self.strongly_linked.row(0), layer % 2)
    }

    /// All that follows from each node; nothing for groups.
    pub(super) fn reaches(&self) -> Vec<Layers> {
        let reach = |(index, node): (usize, &Node)| {
            let mut reach = self.start(index);
            while !node.is_group() && self.grow(&mut reach) {}
            reach
        };
        self.nodes.iter().enumerate().map(reach).collect()
    }

    /// The nodes from layer 1 up to this one in the given layer, through the smallest groups.
    pub(super) fn path(&self, reach: &Layers, mut node: usize, layer: usize) -> Vec<Node> {
        let mut path = Vec::new();
        for layer in (1..=layer).rev() {
            path.push(self.nodes[node]);
            node = self.smallest(reach.layer(layer - 1), self.links_into(layer).row(node)).unwrap_or(node);
        }
        path.reverse();
        path
    }

    fn smallest(&self, one: &[BitBlock], other: &[BitBlock]) -> Option<usize> {
        shared(one, other).min_by_key(|&node| self.nodes[node].cells.len())
    }

    /// The strong links of a path whose nodes are false and true in turn.
    pub(super) fn strong_links(&self, path: &[Node]) -> Option<Vec<Strong>> {
        let link = |pair: &[Node]| {
            let links_them = |ends: &Range<usize>| pair.iter().all(|node| self.ends[ends.clone()].contains(node));
            let (rule, _) = self.rules.iter().find(|(_, ends)| links_them(ends))?;
            Some(Strong { from: pair[0], to: pair[1], rule: *rule })
        };
        path.chunks_exact(2).map(link).collect()
    }

    /// For each candidate that a chain removes, the shortest such chain; or just the shortest of them all.
    ///
    /// A chain removes a candidate if that candidate, supposed true, makes some node both true and false: the two
    /// paths to the node are the chain's halves. So the search need go only half as deep as the chain is long.
    pub(in crate::engine::logic) fn chains(&self, want: Want) -> Vec<Chain> {
        // Both ends of the chain exclude the candidate, so one that no strongly linked node excludes is passed over.
        let promising = |&index: &usize| {
            !self.nodes[index].is_group() && shared(self.weak.row(index), self.strongly_linked.row(0)).next().is_some()
        };
        let mut searches: Vec<Layers> =
            (0..self.nodes.len()).filter(promising).map(|index| self.start(index)).collect();
        let mut chains = Vec::new();
        while !searches.is_empty() && (want == Want::All || chains.is_empty()) {
            searches.retain_mut(|reach| {
                if !self.grow(reach) {
                    return false;
                }
                let depth = reach.depth();
                let meeting = self.smallest(reach.layer(depth), reach.layer(depth - 1));
                chains.extend(meeting.and_then(|node| self.chain(reach, node, depth)));
                meeting.is_none()
            });
        }
        chains
    }

    fn chain(&self, reach: &Layers, meeting: usize, depth: usize) -> Option<Chain> {
        let mut path = self.path(reach, meeting, depth);
        path.extend(self.path(reach, meeting, depth - 1).into_iter().rev().skip(1));
        Chain::new(self.strong_links(&path)?)
    }
}

//! A proof in words and diagrams, a link at a time.

use super::links::{Node, Rule};
use super::proof::{Branch, Inference, Loss, Proof, Unfit};
use super::state::State;
use super::step::Context;
use super::words::{candidate_name, must_be, only_cell};
use super::{Diagram, Frame, Role};
use crate::engine::board::{Cage, CellSet, DigitSet};
use crate::language::{Text, text};

/// With more arrows than this, the diagram of a whole proof is a tangle, and only its frames show them.
const MOST_ARROWS: usize = 28;

impl Branch {
    /// "Suppose that r1c2 is 4."
    pub(super) fn supposition(&self) -> Text {
        let Node { digit, cells } = self.supposed;
        match self.holds {
            true => text!(ChainSupposeTrue { cell: only_cell(cells), digit }),
            false => text!(ChainSupposeFalse { count: cells.len(), cells, digit }),
        }
    }

    /// What it makes true: all of it if that is little, and else where it begins and ends.
    pub(super) fn consequences(&self) -> Text {
        match self.truths().collect::<Vec<_>>()[..] {
            [first, ref between @ .., Node { digit, cells }] if between.len() > 3 => Text::sentences([
                first.follows(),
                text!(ChainSkipped { count: between.len(), size: Text::spelled(between.len()) }),
                text!(ChainLast { count: cells.len(), cells, digit }),
            ]),
            _ => Text::sentences(self.truths().map(Node::follows)),
        }
    }
}

impl Node {
    /// "Then r1c2 is 4."
    pub(super) fn follows(self) -> Text {
        text!(ChainThen { count: self.cells.len(), cells: self.cells, digit: self.digit })
    }
}

impl Rule {
    /// The contradiction when a cell or a house has no option left.
    pub(super) fn broken(self) -> Text {
        match self {
            Self::House(house, digit) => text!(NetNoPlace { digit, house }),
            _ => text!(NetNoDigit { cell: only_cell(self.cells()) }),
        }
    }

    /// What a cell or a house demands: "The cell r1c2 must be 1, 2 or 3."
    pub(super) fn demand(self, state: &State) -> Text {
        match self {
            Self::House(house, digit) => {
                text!(ReasonHouseOptions { house, digit, cells: state.places_in(house, digit) })
            }
            _ => text!(ReasonCellOptions { cell: only_cell(self.cells()), digits: state.digits_in(self.cells()) }),
        }
    }
}

impl Proof {
    /// The last frame is the conclusion, in the given words if there are any.
    pub(super) fn frames(&self, context: &Context, conclusion: Option<Text>) -> Vec<Frame> {
        let mut list = FrameList { context, frames: Vec::new(), is_net: matches!(self, Self::Refutation(_)) };
        let start = list.sets();
        let (text, diagram, after) = match self {
            Self::Either(branch) => {
                let ends =
                    Diagram::default().with_node(branch.supposed, Role::Special).with_node(branch.end(), Role::Main);
                (either(branch.supposed, branch.end(), context), ends, list.branch(branch, branch.supposition(), start))
            }
            Self::Loop(branch) => {
                let last = list.branch(branch, branch.supposition(), start);
                (around_loop(context), self.diagram(), last)
            }
            Self::Cases(rule, branches) => {
                let options = Diagram::default().with_candidates(rule.options(context.state), Role::Special);
                let opening = rule.demand(context.state).then(text!(ProofTakeCases));
                let first = list.add(opening, options.with_rule(*rule), start);
                for (branch, number) in branches.iter().zip(1..) {
                    let (cell, digit) = (only_cell(branch.supposed.cells), branch.supposed.digit);
                    let opening = text!(ProofCase { number, total_number: branches.len(), cell, digit });
                    list.case(branch, opening, first);
                }
                let cases = Diagram::default().with_plain(rule.options(context.state));
                let ends = branches.iter().fold(cases, |ends, it| ends.with_node(it.end(), Role::Main));
                (text!(ProofCasesAgree).then(context.conclusion()), ends, first)
            }
            Self::Refutation(branch) => {
                let text = text!(ProofRefuted).then(context.conclusion());
                (text, Diagram::default(), list.branch(branch, branch.supposition(), start))
            }
        };
        list.add(conclusion.unwrap_or(text), diagram, Some(after));
        list.frames
    }

    /// The whole proof at once, without the insides of its asides.
    pub(super) fn diagram(&self) -> Diagram {
        let branches = self.branches();
        let mut diagram = branches.iter().flat_map(|branch| &branch.links).fold(Diagram::default(), Diagram::with_link);
        if diagram.arrows.len() > MOST_ARROWS {
            diagram.arrows.clear();
        }
        diagram = match self {
            Self::Cases(rule, _) => diagram.with_rule(*rule),
            _ => diagram,
        };
        branches.iter().fold(diagram, |diagram, branch| diagram.with_node(branch.supposed, Role::Special))
    }
}

/// The end of a closed chain's argument, which says why it removes more than an open one.
pub(super) fn around_loop(context: &Context) -> Text {
    let sets = if context.sets.is_empty() { Text::EMPTY } else { text!(ChainLoopSets) };
    Text::sentences([text!(ChainLoop), sets, context.conclusion()])
}

/// The end of an open chain's argument.
pub(super) fn either(first: Node, last: Node, context: &Context) -> Text {
    let holders = (first.cells | last.cells).len();
    let choice = text!(ChainEitherEnd {
        first_cells: first.cells,
        first_digit: first.digit,
        last_cells: last.cells,
        last_digit: last.digit
    });
    if !context.place.is_empty() {
        text!(ChainContradicts).then(context.conclusion())
    } else if first == last {
        text!(ChainContradicts).then(context.one_of(first.cells, first.digit))
    } else if first.digit == last.digit {
        choice.then(context.caught(holders))
    } else {
        choice.then(context.either_way())
    }
}

struct FrameList<'a> {
    context: &'a Context<'a>,
    frames: Vec<Frame>,
    is_net: bool,
}

impl FrameList<'_> {
    fn add(&mut self, text: Text, diagram: Diagram, after: Option<u32>) -> u32 {
        self.frames.push(Frame { text, diagram, after });
        self.frames.len() as u32 - 1
    }

    /// In a net, gives the true node the number after those of the frames that this one builds on.
    fn numbered(&self, diagram: Diagram, truth: Option<Node>, after: Option<u32>) -> Diagram {
        let Some(node) = truth.filter(|_| self.is_net) else { return diagram };
        let frame = |index: Option<u32>| self.frames.get(index? as usize);
        let mut trail = std::iter::successors(frame(after), |earlier| frame(earlier.after));
        let last = trail.find_map(|earlier| earlier.diagram.numbers.first()).map_or(0, |&(_, number)| number);
        diagram.with_number(node, usize::from(last) + 1)
    }

    /// Adds a frame that introduces the sets, if there are any.
    fn sets(&mut self) -> Option<u32> {
        let Context { state, sets, .. } = self.context;
        let candidates = sets.iter().map(|&cells| state.within(cells, DigitSet::ALL)).collect();
        let diagram = Diagram::default().with_sets(sets).with_plain(candidates);
        (!sets.is_empty()).then(|| self.add(self.context.introduce_sets(), diagram, None))
    }

    /// The link, and the whole of a set that it passes through.
    fn diagram(&self, link: &Inference) -> Diagram {
        let (state, diagram) = (self.context.state, Diagram::default().with_link(link));
        let rule = match link {
            Inference::Strong { rule, .. } => *rule,
            Inference::Weak { from, to } => match cage_between(*from, *to, state) {
                Some(cage) => return diagram.with_cells(cage.cells, Role::Plain),
                None => return diagram,
            },
            Inference::Unfit(unfit) => {
                return unfit.sum.backdrop(state).with_link(link).with_plain(unfit.sum.scope() & state.candidates());
            }
            Inference::Aside(_) => return diagram,
        };
        let diagram = diagram.with_plain(rule.options(state));
        match (rule, self.context.set_index(rule.cells())) {
            (Rule::Cage(cage), _) => diagram.with_cells(cage.cells, Role::Plain),
            (Rule::House(house, _), _) if diagram.houses.is_empty() => diagram.with_houses([house], Role::Main),
            (Rule::Cell(_) | Rule::Set(_), Some(index)) => diagram.with_cells(rule.cells(), Role::Set(index as u8)),
            _ => diagram,
        }
    }

    /// Adds the branch's frames, the first with these words, and gives the index of the last.
    fn branch(&mut self, branch: &Branch, opening: Text, after: Option<u32>) -> u32 {
        let diagram = Diagram::default().with_node(branch.supposed, Role::Special);
        let diagram = self.numbered(diagram, Some(branch.supposed), after);
        let mut last = self.add(opening, diagram, after);
        for link in &branch.links {
            let text = match link {
                Inference::Weak { from, to } => weak(*from, *to, self.context.state),
                Inference::Strong { rule, lost, to } => self.strong(*rule, lost, *to),
                Inference::Unfit(link) => unfit(link, self.context.state),
                Inference::Aside(aside) => {
                    let (cell, digit) = (only_cell(aside.supposed.cells), aside.supposed.digit);
                    self.branch(aside, text!(ProofTrial { cell, digit }), Some(last));
                    text!(ProofTrialFails { cell, digit })
                }
            };
            let truth = if let Inference::Strong { to, .. } = link { *to } else { None };
            last = self.add(text, self.numbered(self.diagram(link), truth, Some(last)), Some(last));
        }
        last
    }

    /// As [`FrameList::branch`]. A case that turns against its own supposition says so, where that shows.
    fn case(&mut self, branch: &Branch, opening: Text, after: u32) {
        let last = self.branch(branch, opening, Some(after)) as usize;
        if branch.supposed.excludes(branch.end(), self.context.state) {
            let shown = match branch.links.last() {
                Some(Inference::Weak { to, .. }) if *to != branch.supposed => last - 1,
                _ => last,
            };
            let text = &mut self.frames[shown].text;
            *text = std::mem::take(text).then(text!(ForcingCaseImpossible));
        }
    }

    fn strong(&self, rule: Rule, lost: &[Loss], to: Option<Node>) -> Text {
        let Some(Node { digit, cells }) = to else { return losses(lost).then(rule.broken()) };
        // A chain's link has one loss, which the frame before has just shown.
        let is_plain = matches!(lost, [Loss { culprit: None, .. }]);
        match rule {
            Rule::Cell(cell) if self.context.set_index(cells).is_some() => {
                text!(ProofSetOfOneCell { set: self.context.name(cells), digit, cell })
            }
            Rule::Cell(cell) if is_plain => text!(ProofOtherCandidate { cell, digit }),
            Rule::Cell(_) => losses(lost).then(must_be(cells, digit)),
            Rule::House(house, _) if is_plain => text!(ProofOtherPlace { count: cells.len(), cells, digit, house }),
            Rule::House(house, _) => losses(lost).then(text!(ProofLastPlace { house, digit, cell: only_cell(cells) })),
            Rule::Cage(cage) => text!(ProofCageNeeds { count: cells.len(), cells, digit, cage: cage.into() }),
            Rule::Set(set) => {
                let digits =
                    self.context.state.digits_in(set) - lost.iter().map(|loss| loss.node.digit).collect::<DigitSet>();
                let (count, set) = (set.len(), self.context.name(set));
                text!(ProofSetLocked { count, set, digits, size: Text::spelled(count) }).then(must_be(cells, digit))
            }
        }
    }
}

/// Why these options of one cell, or of one digit in a house, are false.
fn losses(lost: &[Loss]) -> Text {
    let options = |has_culprit: bool| -> Option<(CellSet, DigitSet)> {
        let nodes = lost.iter().filter(|loss| loss.culprit.is_some() == has_culprit).map(|loss| loss.node);
        nodes.map(|node| (node.cells, DigitSet::of(node.digit))).reduce(|all, next| (all.0 | next.0, all.1 | next.1))
    };
    let mut culprits = Vec::new();
    for culprit in lost.iter().filter_map(|loss| loss.culprit?.candidate()) {
        if !culprits.contains(&culprit) {
            culprits.push(culprit);
        }
    }
    let candidates = Text::list(culprits.into_iter().map(candidate_name));
    let earlier = options(false).map(|(cells, digits)| text!(ReasonAlreadyKnown { count: cells.len(), cells, digits }));
    let now =
        options(true).map(|(cells, digits)| text!(ProofRuledOutBy { count: cells.len(), cells, digits, candidates }));
    Text::sentences(earlier.into_iter().chain(now))
}

/// What has become of the sum's other cells, and what that leaves this one.
fn unfit(Unfit { sum, lost, cell, digits }: &Unfit, state: &State) -> Text {
    let of_cell = |other| {
        let lost: Vec<Loss> = lost.iter().copied().filter(|loss| loss.node.cells.contains(other)).collect();
        match lost.iter().filter_map(|loss| loss.culprit?.candidate()).find(|culprit| culprit.cell == other) {
            Some(placed) => text!(ProofKnownDigit { cell: other, digit: placed.digit }),
            None => losses(&lost),
        }
    };
    let ending = text!(ProofUnfit { digits: *digits, cell: *cell });
    Text::sentences([sum.derivation(state)].into_iter().chain(sum.cells.iter().map(of_cell)).chain([ending]))
}

/// The cage whose sum makes a weak link, if one does.
fn cage_between(from: Node, to: Node, state: &State) -> Option<Cage> {
    state.rules().cage_of(from.cells.first()?).filter(|_| from.differs_wholly(to))
}

fn weak(from: Node, to @ Node { digit, cells }: Node, state: &State) -> Text {
    let (count, holder_cells) = (cells.len(), from.cells);
    if let Some(cage) = cage_between(from, to, state) {
        return text!(ProofCageExcludes { count, cells, digit, cage: cage.into(), other_digit: from.digit });
    }
    match state.houses_around(holder_cells | cells).next() {
        _ if from.digit != digit => text!(ProofCellTaken { cell: only_cell(cells), digit, other_digit: from.digit }),
        Some(house) => text!(ProofHouseTaken { count, cells, digit, house, holder_cells }),
        None if state.is_regular() => text!(ProofPeerTaken { count, cells, digit, holder_cells }),
        None => text!(ProofPeerSeen { count, cells, digit, holder_cells }),
    }
}

//! A proof in words and diagrams, a link at a time.

use super::links::{Node, Rule};
use super::proof::{Branch, Inference, Loss, Proof};
use super::state::{State, houses_around};
use super::step::Context;
use super::words::{a, and, capital, count, form, or};
use super::{Diagram, Frame, Role};
use crate::engine::board::DigitSet;

/// With more arrows than this, the diagram of a whole proof is a tangle, and only its frames show them.
const MOST_ARROWS: usize = 28;

impl Node {
    /// "r1c2 is 4", "r1c2 or r1c3 is 4"
    pub(super) fn affirmed(self) -> String {
        format!("{} is {}", or(self.cells), self.digit)
    }

    /// "r1c2 is not 4", "neither r1c2 nor r1c3 is 4"
    pub(super) fn denied(self) -> String {
        match self.cells.iter().collect::<Vec<_>>()[..] {
            [cell] => format!("{cell} is not {}", self.digit),
            [one, other] => format!("neither {one} nor {other} is {}", self.digit),
            _ => format!("none of {} is {}", and(self.cells), self.digit),
        }
    }
}

impl Rule {
    /// The contradiction when it has no option left.
    pub(super) fn broken(self) -> String {
        match self {
            Self::House(house, digit) => format!("{house} has no place for {}", a(digit)),
            _ => format!("no digit fits in {}", and(self.cells())),
        }
    }

    /// What it demands: "r1c2 must be 1, 2 or 3".
    pub(super) fn demand(self, state: &State) -> String {
        match self {
            Self::House(house, digit) => {
                format!("{} must have its {digit} in {}", capital(house), or(state.places_in(house, digit)))
            }
            _ => format!("The cell {} must be {}", and(self.cells()), or(state.digits_in(self.cells()))),
        }
    }
}

impl Proof {
    /// The last frame is the conclusion, in the given words if there are any.
    pub(super) fn frames(&self, context: &Context, conclusion: Option<String>) -> Vec<Frame> {
        let mut list = FrameList { context, frames: Vec::new(), is_net: matches!(self, Self::Refutation(_)) };
        let start = list.sets();
        let outcome = context.outcome();
        let (text, diagram, after) = match self {
            Self::Either(branch) => {
                let ends =
                    Diagram::default().with_node(branch.supposed, Role::Special).with_node(branch.end(), Role::Main);
                (either(branch.supposed, branch.end(), context), ends, list.branch(branch, "Suppose", start))
            }
            Self::Loop(branch) => {
                let last = list.branch(branch, "Suppose", start);
                (around_loop(context), self.diagram(), last)
            }
            Self::Cases(rule, branches) => {
                let options = Diagram::default().with_candidates(rule.options(context.state), Role::Special);
                let opening = format!("{}. Take each case in turn.", rule.demand(context.state));
                let first = list.add(opening, options.with_rule(*rule), start);
                for (index, branch) in branches.iter().enumerate() {
                    list.branch(branch, &format!("Case {} of {}: suppose", index + 1, branches.len()), Some(first));
                }
                let cases = Diagram::default().with_plain(rule.options(context.state));
                let ends = branches.iter().fold(cases, |ends, it| ends.with_node(it.end(), Role::Main));
                (format!("One of the cases is true, and they all end the same way. So {outcome}."), ends, first)
            }
            Self::Refutation(branch) => {
                let text = format!("What was supposed at the start must be wrong. So {outcome}.");
                (text, Diagram::default(), list.branch(branch, "Suppose", start))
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
pub(super) fn around_loop(context: &Context) -> String {
    let sets = match context.sets.len() {
        0 => "",
        1 => " So can whatever clashes with the other digits of set A, which needs them all.",
        _ => " So can whatever clashes with a set's other digits, as it needs them all.",
    };
    format!(
        "That agrees with the supposition and closes a loop, which holds either way round. So one end of every dashed \
         link is true, and whatever both ends rule out can go.{sets} That means {}.",
        context.outcome()
    )
}

/// The end of an open chain's argument.
pub(super) fn either(first: Node, last: Node, context: &Context) -> String {
    let cells = first.cells | last.cells;
    let choice = format!("So either {} after all, or else {}.", first.affirmed(), last.affirmed());
    if !context.place.is_empty() {
        format!("That goes against the supposition, so {}.", context.outcome())
    } else if first == last {
        format!("That goes against the supposition, so {} after all. {}", first.affirmed(), context.caught(cells.len()))
    } else if first.digit == last.digit {
        format!("{choice} {}", context.caught(cells.len()))
    } else {
        format!("{choice} Either way, {}.", context.outcome())
    }
}

struct FrameList<'a> {
    context: &'a Context<'a>,
    frames: Vec<Frame>,
    is_net: bool,
}

impl FrameList<'_> {
    fn add(&mut self, text: String, diagram: Diagram, after: Option<u32>) -> u32 {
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
        let diagram = Diagram::default().with_link(link);
        let Inference::Strong { rule, .. } = link else { return diagram };
        let diagram = diagram.with_plain(rule.options(self.context.state));
        match (rule, self.context.set_index(rule.cells())) {
            (Rule::House(house, _), _) if diagram.houses.is_empty() => diagram.with_houses([*house], Role::Main),
            (Rule::Cell(_) | Rule::Set(_), Some(index)) => diagram.with_cells(rule.cells(), Role::Set(index as u8)),
            _ => diagram,
        }
    }

    /// Adds the branch's frames, and gives the index of the last.
    fn branch(&mut self, branch: &Branch, suppose: &str, after: Option<u32>) -> u32 {
        let supposed = if branch.holds { branch.supposed.affirmed() } else { branch.supposed.denied() };
        let diagram = Diagram::default().with_node(branch.supposed, Role::Special);
        let diagram = self.numbered(diagram, Some(branch.supposed), after);
        let mut last = self.add(format!("{suppose} that {supposed}."), diagram, after);
        for link in &branch.links {
            let text = match link {
                Inference::Weak { from, to } => weak(*from, *to),
                Inference::Strong { rule, lost, to } => self.strong(*rule, lost, *to),
                Inference::Aside(aside) => {
                    self.branch(aside, "On top of that, suppose for a moment", Some(last));
                    format!("So that supposition fails, and {}. Carry on from there.", aside.supposed.denied())
                }
            };
            let truth = if let Inference::Strong { to, .. } = link { *to } else { None };
            last = self.add(text, self.numbered(self.diagram(link), truth, Some(last)), Some(last));
        }
        last
    }

    fn strong(&self, rule: Rule, lost: &[Loss], to: Option<Node>) -> String {
        // A chain's link has one loss, which the frame before has just shown.
        let is_plain = matches!(lost, [Loss { culprit: None, .. }]);
        match (rule, to) {
            (Rule::Cell(cell), Some(to)) if self.context.set_index(to.cells).is_some() => {
                format!("Then {} has only {} left, so {cell} is {}.", self.context.name(to.cells), to.digit, to.digit)
            }
            (Rule::Cell(cell), Some(to)) if is_plain => {
                format!("Then {cell} is {}, its only other candidate.", to.digit)
            }
            (Rule::House(house, digit), Some(to)) if is_plain => {
                format!("Then {}, as {house} has nowhere else for its {digit}.", to.affirmed())
            }
            (Rule::Set(cells), Some(to)) => {
                let left =
                    self.context.state.digits_in(cells) - lost.iter().map(|loss| loss.node.digit).collect::<DigitSet>();
                let size = count(cells.len());
                let (set, left, to) = (self.context.name(cells), and(left), to.affirmed());
                format!("Then {set} has only {left} left: {size} digits for {size} cells. It needs them all, so {to}.")
            }
            (Rule::House(house, digit), _) => {
                format!("Now the {digit} of {house} cannot be in {}{}", losses(rule, lost), ending(rule, to))
            }
            _ => format!("Now {} cannot be {}{}", and(rule.cells()), losses(rule, lost), ending(rule, to)),
        }
    }
}

/// "r1c2 or r1c3 (r2c1 is 4), nor r1c9 (it is 7)"
fn losses(rule: Rule, lost: &[Loss]) -> String {
    let mut clauses = Vec::new();
    for (index, &Loss { node, culprit }) in lost.iter().enumerate() {
        if lost[..index].iter().any(|earlier| earlier.culprit == culprit) {
            continue;
        }
        let alike = lost.iter().filter(|loss| loss.culprit == culprit).map(|loss| loss.node);
        let options = match rule {
            Rule::Cell(_) => or(alike.map(|node| node.digit)),
            _ => or(alike.flat_map(|node| node.cells)),
        };
        clauses.push(match culprit {
            Some(culprit) if culprit.cells == node.cells => format!("{options} (it is {})", culprit.digit),
            Some(culprit) => format!("{options} ({})", culprit.affirmed()),
            None => format!("{options} (ruled out earlier)"),
        });
    }
    clauses.join(", nor ")
}

fn ending(rule: Rule, to: Option<Node>) -> String {
    match to {
        Some(to) => format!(". So {}.", to.affirmed()),
        None => format!(". So {}, which is impossible.", rule.broken()),
    }
}

fn weak(from: Node, to: Node) -> String {
    let reason = match houses_around(from.cells | to.cells).next() {
        _ if from.digit != to.digit => format!("it is {}", from.digit),
        Some(house) => format!("{house} already has its {} in {}", from.digit, or(from.cells)),
        None => format!(
            "{} a row, column or box with {}",
            form(to.cells.len(), "it shares", "each shares"),
            and(from.cells)
        ),
    };
    format!("Then {}, as {reason}.", to.denied())
}

//! A proof in words and pictures, a link at a time.

use super::links::{Node, Rule};
use super::proof::{Branch, Inference, Loss, Proof};
use super::state::{State, houses_around};
use super::step::Context;
use super::words::{a, and, capital, count, form, or};
use super::{Arrow, Frame, Picture, Role};
use crate::board::{Candidate, DigitSet};

/// With more arrows than this, the picture of a whole proof is a tangle, and only its frames show them.
const MOST_ARROWS: usize = 28;

impl Node {
    /// "r1c2 is 4", "r1c2 or r1c3 is 4"
    pub(super) fn is_true(self) -> String {
        format!("{} is {}", or(self.cells), self.digit)
    }

    /// "r1c2 is not 4", "neither r1c2 nor r1c3 is 4"
    pub(super) fn is_false(self) -> String {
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
    pub(super) fn frames(&self, context: &Context) -> Vec<Frame> {
        let mut list = FrameList { state: context.state, frames: Vec::new() };
        let outcome = context.outcome();
        match self {
            Self::Either(branch) => {
                let last = list.branch(branch, "Suppose", None);
                let end = branch.truths().last().unwrap_or(branch.supposed);
                list.add(either(branch.supposed, end, context), Picture::default(), Some(last));
            }
            Self::Loop(branch) => {
                let last = list.branch(branch, "Suppose", None);
                list.add(format!("The loop is closed. {LOOP} So {outcome}."), Picture::default(), Some(last));
            }
            Self::Cases(rule, branches) => {
                let options = Picture::default().with_candidates(rule.options(context.state), Role::Special);
                let opening = format!("{}. Take each case in turn.", rule.demand(context.state));
                let first = list.add(opening, options.with_rule(*rule), None);
                for (index, branch) in branches.iter().enumerate() {
                    list.branch(branch, &format!("Case {} of {}: suppose", index + 1, branches.len()), Some(first));
                }
                list.add(format!("In every case, {outcome}."), Picture::default(), Some(first));
            }
            Self::Refutation(branch) => {
                let last = list.branch(branch, "Suppose", None);
                list.add(
                    format!("What was supposed at the start must be wrong, so {outcome}."),
                    Picture::default(),
                    Some(last),
                );
            }
        }
        list.frames
    }

    /// The whole proof at once, without the insides of its asides.
    pub(super) fn picture(&self) -> Picture {
        let branches = self.branches();
        let mut picture = branches.iter().flat_map(|branch| &branch.links).fold(Picture::default(), Picture::with_link);
        if picture.arrows.len() > MOST_ARROWS {
            picture.arrows.clear();
        }
        picture = match self {
            Self::Cases(rule, _) => picture.with_rule(*rule),
            _ => picture,
        };
        branches.iter().fold(picture, |picture, branch| picture.with_node(branch.supposed, Role::Special))
    }
}

/// Why a closed chain removes more than an open one.
pub(super) const LOOP: &str =
    "In a loop, one end of every dashed link is true, so whatever both of its ends rule out can go.";

/// The end of an open chain's argument.
pub(super) fn either(first: Node, last: Node, context: &Context) -> String {
    let cells = first.cells | last.cells;
    if !context.place.is_empty() {
        format!("That goes against the supposition, so {}.", context.outcome())
    } else if first == last {
        format!("That goes against the supposition, so {} after all. {}", first.is_true(), context.caught(cells.len()))
    } else if first.digit == last.digit {
        format!("So {} is {}. {}", or(cells), first.digit, context.caught(cells.len()))
    } else {
        format!("So {}, or else {}. Either way, {}.", first.is_true(), last.is_true(), context.outcome())
    }
}

struct FrameList<'a> {
    state: &'a State,
    frames: Vec<Frame>,
}

impl FrameList<'_> {
    fn add(&mut self, text: String, picture: Picture, after: Option<u32>) -> u32 {
        self.frames.push(Frame { text, picture, after });
        self.frames.len() as u32 - 1
    }

    /// Adds the branch's frames, and gives the index of the last.
    fn branch(&mut self, branch: &Branch, suppose: &str, after: Option<u32>) -> u32 {
        let supposed = if branch.holds { branch.supposed.is_true() } else { branch.supposed.is_false() };
        let picture = Picture::default().with_node(branch.supposed, Role::Special);
        let mut last = self.add(format!("{suppose} that {supposed}."), picture, after);
        for link in &branch.links {
            let text = match link {
                Inference::Weak { from, to } => weak(*from, *to),
                Inference::Strong { rule, lost, to } => self.strong(*rule, lost, *to),
                Inference::Aside(aside) => {
                    self.branch(aside, "On top of that, suppose for a moment", Some(last));
                    format!("So that supposition fails, and {}. Carry on from there.", aside.supposed.is_false())
                }
            };
            last = self.add(text, Picture::default().with_link(link), Some(last));
        }
        last
    }

    fn strong(&self, rule: Rule, lost: &[Loss], to: Option<Node>) -> String {
        // A chain's link has one loss, which the frame before has just shown.
        let is_plain = matches!(lost, [Loss { culprit: None, .. }]);
        match (rule, to) {
            (Rule::Cell(cell), Some(to)) if is_plain => {
                format!("Then {cell} is {}, its only other candidate.", to.digit)
            }
            (Rule::House(house, digit), Some(to)) if is_plain => {
                format!("Then {}, as {house} has nowhere else for its {digit}.", to.is_true())
            }
            (Rule::Set(cells), Some(to)) => {
                let left = self.state.digits_in(cells) - lost.iter().map(|loss| loss.node.digit).collect::<DigitSet>();
                let size = count(cells.len());
                let (cells, left, to) = (and(cells), and(left), to.is_true());
                format!("Then {cells} have only {left} left: {size} digits for {size} cells. All are needed, so {to}.")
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
            Some(culprit) => format!("{options} ({})", culprit.is_true()),
            None => format!("{options} (ruled out earlier)"),
        });
    }
    clauses.join(", nor ")
}

fn ending(rule: Rule, to: Option<Node>) -> String {
    match to {
        Some(to) => format!(". So {}.", to.is_true()),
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
    format!("Then {}, as {reason}.", to.is_false())
}

impl Picture {
    pub(super) fn with_node(self, node: Node, role: Role) -> Self {
        self.with_digit(node.digit, node.cells, role)
    }

    fn with_rule(self, rule: Rule) -> Self {
        match rule {
            Rule::House(house, _) => self.with_houses([house], Role::Special),
            _ => self.with_cells(rule.cells(), Role::Special),
        }
    }

    /// An arrow between the nearest candidates of two nodes.
    pub(super) fn with_arrow(mut self, from: Node, to: Node, strong: bool) -> Self {
        let distance = |&(from, to): &(Candidate, Candidate)| {
            from.cell.row().abs_diff(to.cell.row()) + from.cell.column().abs_diff(to.cell.column())
        };
        let pairs = from.candidates().flat_map(|from| to.candidates().map(move |to| (from, to)));
        self.arrows.extend(pairs.min_by_key(distance).map(|(from, to)| Arrow { from, to, strong }));
        self
    }

    fn with_link(mut self, link: &Inference) -> Self {
        let (rule, lost, to) = match link {
            Inference::Weak { from, to } => return self.with_node(*to, Role::Other).with_arrow(*from, *to, false),
            Inference::Aside(aside) => return self.with_node(aside.supposed, Role::Other),
            Inference::Strong { rule, lost, to } => (*rule, lost, *to),
        };
        for &Loss { node, culprit } in lost {
            if let Some(culprit) = culprit {
                self = self.with_node(node, Role::Other).with_arrow(culprit, node, false);
            }
            if let Some(to) = to {
                self = self.with_arrow(node, to, true);
            }
        }
        match (rule, to) {
            (_, None) => self.with_rule(rule),
            (Rule::Set(cells), Some(to)) => {
                // Neighbouring sets take turns, so that they can be told apart.
                let role = if self.cells.len().is_multiple_of(2) { Role::Main } else { Role::Other };
                self.with_cells(cells, role).with_node(to, Role::Main)
            }
            (_, Some(to)) => self.with_node(to, Role::Main),
        }
    }
}

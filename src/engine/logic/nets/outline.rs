//! A large net at a glance: a few stations on the longest line from its supposition to its contradiction.

use crate::engine::logic::links::Node;
use crate::engine::logic::proof::{Branch, Inference, Loss};
use crate::engine::logic::step::{ArgumentPart, Context};
use crate::engine::logic::words::only_cell;
use crate::engine::logic::{ArrowKind, Diagram, Role};
use crate::language::{Text, text};

/// A net with no more links than this is shown whole.
const SMALL: usize = 3;
const MOST_STATIONS: usize = 5;

pub(super) fn outline(branch: &Branch, context: &Context) -> Option<ArgumentPart> {
    let (Inference::Strong { rule, lost, .. }, between) = branch.links.split_last()? else { return None };
    let trials = between.iter().filter(|link| matches!(link, Inference::Aside(_))).count();
    if branch.links.len() <= SMALL && trials == 0 {
        return None;
    }
    let mut diagram = Diagram::default().with_rule(*rule);
    diagram = lost.iter().fold(diagram, |diagram, loss| diagram.with_node(loss.node, Role::Other));
    diagram = diagram.with_node(branch.supposed, Role::Special).with_number(branch.supposed, 1);

    let (mut last, mut told) = (branch.supposed, Vec::new());
    let line: Vec<usize> = main_line(&branch.links).into_iter().filter(|&at| between[at].result().is_some()).collect();
    for index in stations(&line) {
        let Some((node, is_true)) = between[index].result() else { continue };
        diagram = diagram.with_node(node, if is_true { Role::Main } else { Role::Other });
        diagram = diagram.with_arrow(last, node, ArrowKind::Leap);
        if is_true {
            diagram = diagram.with_number(node, 2 + branch.truths().take_while(|&it| it != node).count());
        }
        told.push(match is_true {
            true => node.follows(),
            false => text!(NetTrialResult { cell: only_cell(node.cells), digit: node.digit }),
        });
        last = node;
    }
    if let Some(loss) = lost.iter().find(|loss| loss.culprit == Some(last)) {
        diagram = diagram.with_arrow(last, loss.node, ArrowKind::Weak);
    }

    let size = size(branch.truths().count(), trials);
    let text =
        Text::sentences([size, branch.supposition(), Text::sentences(told), rule.broken(), context.conclusion()]);
    Some(ArgumentPart(text, diagram))
}

/// How large the whole net is. The digits that its trials force are not counted.
fn size(forced: usize, trials: usize) -> Text {
    let of_trials = text!(NetOutlineOfTrials { count: trials, size: Text::spelled(trials) });
    match (forced, trials) {
        (0, 0) => text!(NetOutlineOfSums),
        (count, 0) => text!(NetOutlineOfDigits { count, size: Text::spelled(count) }),
        (0, _) => of_trials,
        (count, _) => of_trials.then(text!(NetOutlineAlsoDigits { count, size: Text::spelled(count) })),
    }
}

/// The indices of the longest run of links that leads to the last, each drawing on the one before.
fn main_line(links: &[Inference]) -> Vec<usize> {
    let mut lines: Vec<Vec<usize>> = Vec::new();
    for link in links {
        let is_drawn_on = |&index: &usize| match &links[index] {
            Inference::Unfit(unfit) => unfit.nodes().any(|node| link.draws_on(node)),
            earlier => earlier.result().is_some_and(|(node, _)| link.draws_on(node)),
        };
        let deepest = (0..lines.len()).filter(is_drawn_on).max_by_key(|&index| lines[index].len());
        lines.push(deepest.map_or_else(Vec::new, |index| [&lines[index][..], &[index]].concat()));
    }
    lines.pop().unwrap_or_default()
}

/// Evenly spaced, with the first and the last.
fn stations(line: &[usize]) -> Vec<usize> {
    let stops = line.len().min(MOST_STATIONS);
    (0..stops).map(|stop| line[stop * (line.len() - 1) / (stops - 1).max(1)]).collect()
}

impl Inference {
    /// The one node that it settles, and whether that is true.
    fn result(&self) -> Option<(Node, bool)> {
        match self {
            Self::Weak { to, .. } => Some((*to, false)),
            Self::Strong { to, .. } => Some(((*to)?, true)),
            Self::Unfit(_) => None,
            Self::Aside(aside) => Some((aside.supposed, false)),
        }
    }

    fn draws_on(&self, node: Node) -> bool {
        let is_cause = |loss: &Loss| loss.culprit.unwrap_or(loss.node) == node;
        match self {
            Self::Weak { from, .. } => *from == node,
            Self::Strong { lost, .. } => lost.iter().any(is_cause),
            Self::Unfit(unfit) => unfit.lost.iter().any(is_cause),
            Self::Aside(aside) => aside.links.iter().any(|link| link.draws_on(node)),
        }
    }
}

//! Two strong links of one digit, joined by a weak one. One of the two far ends is true.

use crate::engine::board::House;
use crate::engine::logic::chains::{Chain, Style};
use crate::engine::logic::frames::either;
use crate::engine::logic::geometry::is_region;
use crate::engine::logic::links::Strong;
use crate::engine::logic::state::State;
use crate::engine::logic::step::{Context, Nudge};
use crate::engine::logic::survey::{Findings, Survey};
use crate::language::{Text, text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::engine::logic) enum Turbot {
    /// Two parallel lines, joined along a line across them.
    Skyscraper,
    /// A row and a column, joined in a box.
    Kite,
    /// Any other two pairs of places.
    Fish,
    /// A box whose places lie in one row and one column, joined along one of them to a line's pair of places.
    EmptyRectangle,
    /// Any other shape with a group in it.
    Grouped,
}

impl Turbot {
    fn fits(self, one: Strong, other: Strong, state: &State) -> bool {
        let is_parallel = one.house().map(House::kind) == other.house().map(House::kind);
        let grouped = one.is_grouped() || other.is_grouped();
        let two_lines = !grouped && is_of_line(one) && is_of_line(other);
        let box_and_pair = |block: Strong, pair: Strong| {
            let in_lines = || [block.from.cells, block.to.cells, block.cells()].map(|cells| state.is_in_line(cells));
            block.house().is_some_and(is_region)
                && is_of_line(pair)
                && !pair.is_grouped()
                && in_lines() == [true, true, false]
        };
        let is = |shape: Self| shape.fits(one, other, state);
        match self {
            Self::Skyscraper => two_lines && is_parallel && state.is_in_line(one.to.cells | other.from.cells),
            Self::Kite => two_lines && !is_parallel,
            Self::Fish => !grouped && !is(Self::Skyscraper) && !is(Self::Kite),
            Self::EmptyRectangle => box_and_pair(one, other) || box_and_pair(other, one),
            Self::Grouped => grouped && !is(Self::EmptyRectangle),
        }
    }
}

fn is_of_line(link: Strong) -> bool {
    link.house().is_some_and(House::is_line)
}

/// Whether two links whose ends see each other are an easier pattern. Among rows, columns and boxes they always are: an
/// X-Wing or an intersection.
fn is_easier_loop(one: Strong, other: Strong, state: &State) -> bool {
    let sides = [one.to.cells | other.from.cells, one.from.cells | other.to.cells];
    state.is_regular() || (is_of_line(one) && is_of_line(other) && sides.iter().all(|&side| state.is_in_line(side)))
}

pub(in crate::engine::logic) fn find(survey: &Survey, shape: Turbot, found: &mut Findings) {
    let style = Style { loops: false, nudge, text, ..Style::PLAIN };
    for chain in survey.turbots().iter().filter(|chain| shape.fits(chain.links()[0], chain.links()[1], survey)) {
        style.report(chain, survey, found);
    }
}

/// All that remove something, whatever their shape.
pub(in crate::engine::logic) fn all(survey: &Survey) -> Vec<Chain> {
    let mut chains = Vec::new();
    for links in survey.house_links().chunk_by(|one, other| one.from.digit == other.from.digit) {
        // Each link in both directions, with the candidates that its end excludes.
        let directed = links.iter().flat_map(|&link| [link, link.reversed()]);
        let directed: Vec<_> =
            directed.map(|link| (link, survey.common_peers(link.to.cells) & survey.places(link.to.digit))).collect();
        for (index, &(one, near)) in directed.iter().enumerate() {
            let (_, far) = directed[index ^ 1];
            for &(other, beyond) in &directed[index + 1..] {
                if other.from.cells.is_subset(near)
                    && !(far & beyond).is_empty()
                    && (one.cells() & other.cells()).is_empty()
                    && !(other.to.cells.is_subset(far) && is_easier_loop(one, other, survey))
                {
                    chains.extend(Chain::new(vec![one, other]));
                }
            }
        }
    }
    chains
}

fn nudge(chain: &Chain, _: &Context) -> Nudge {
    Nudge::places(chain.first().digit, chain.links().iter().filter_map(|link| link.house()).collect())
}

fn text(chain: &Chain, context: &Context) -> Text {
    let (one, other, digit) = (chain.links()[0], chain.links()[1], chain.first().digit);
    let (joint, ends) = (one.to.cells | other.from.cells, one.from.cells | other.to.cells);
    let Some(house) = context.state.houses_around(joint).next() else {
        let branch = chain.branch();
        return Text::sentences([branch.supposition(), branch.consequences(), either(one.from, other.to, context)]);
    };
    Text::sentences([
        one.rule.demand(context.state),
        other.rule.demand(context.state),
        text!(TurbotReason { cells: joint, digit, house }),
        context.one_of(ends, digit),
    ])
}

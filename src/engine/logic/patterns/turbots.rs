//! Two strong links of one digit, joined by a weak one. One of the two far ends is true.

use crate::engine::board::HouseKind;
use crate::engine::logic::chains::{Chain, Style};
use crate::engine::logic::links::Strong;
use crate::engine::logic::state::{common_peers, houses_around};
use crate::engine::logic::step::{Context, Nudge};
use crate::engine::logic::survey::{Findings, Survey};
use crate::engine::logic::words::shared_house;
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
    fn fits(self, one: Strong, other: Strong) -> bool {
        let kinds = [one, other].map(|link| link.house().map(|house| house.kind()));
        let in_box = kinds.map(|kind| kind == Some(HouseKind::Box));
        let grouped = one.is_grouped() || other.is_grouped();
        let in_line = |cells| houses_around(cells).any(|house| house.kind() != HouseKind::Box);
        let two_lines = !grouped && in_box == [false; 2];
        let box_and_pair = |block: Strong, pair: Strong| !in_line(block.cells()) && !pair.is_grouped();
        match self {
            Self::Skyscraper => two_lines && kinds[0] == kinds[1] && in_line(one.to.cells | other.from.cells),
            Self::Kite => two_lines && kinds[0] != kinds[1],
            Self::Fish => !grouped && !Self::Skyscraper.fits(one, other) && !Self::Kite.fits(one, other),
            Self::EmptyRectangle => match in_box {
                [true, false] => box_and_pair(one, other),
                [false, true] => box_and_pair(other, one),
                _ => false,
            },
            Self::Grouped => grouped && !Self::EmptyRectangle.fits(one, other),
        }
    }
}

pub(in crate::engine::logic) fn find(survey: &Survey, shape: Turbot, found: &mut Findings) {
    let style = Style { loops: false, nudge, text, ..Style::PLAIN };
    for chain in survey.turbots().iter().filter(|chain| shape.fits(chain.links()[0], chain.links()[1])) {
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
            directed.map(|link| (link, common_peers(link.to.cells) & survey.places(link.to.digit))).collect();
        for (index, &(one, near)) in directed.iter().enumerate() {
            let (_, far) = directed[index ^ 1];
            for &(other, beyond) in &directed[index + 1..] {
                if other.from.cells.is_subset(near)
                    && !(far & beyond).is_empty()
                    && (one.cells() & other.cells()).is_empty()
                    // Ends that see each other make an X-Wing or an intersection.
                    && !other.to.cells.is_subset(far)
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
    Text::sentences([
        one.rule.demand(context.state),
        other.rule.demand(context.state),
        text!(TurbotReason { cells: joint, digit, house: shared_house(joint) }),
        context.one_of(ends, digit),
    ])
}

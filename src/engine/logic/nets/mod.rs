//! Forcing nets: suppose a candidate, and follow all that it forces until something breaks.

mod needs;
mod outline;
mod refute;
mod scratchpad;
mod sums;

pub(super) use needs::NeedTable;

use super::proof::{Inference, Proof};
use super::rating::length_bonus;
use super::rung::Rung;
use super::state::CandidateSet;
use super::step::{ArgumentPart, Context, Evidence, Nudge};
use super::survey::{Findings, Survey, Want};
use super::{Diagram, Rating};
use crate::engine::board::{CellSet, Digit, DigitSet};
use crate::language::{Text, text};
use refute::{Refutation, Refuter};
use scratchpad::Scratchpad;
use sums::NetSum;

/// How many nested nets a short solution chooses from. More take longer, and make it no shorter.
const NESTED_CHOICES: usize = 3;

/// A net that follows the hidden singles of one digit alone.
pub(super) fn one_digit(survey: &Survey, found: &mut Findings) {
    for digit in Digit::all() {
        let pad =
            Scratchpad::new(survey.need_table(), survey.within(CellSet::ALL, DigitSet::of(digit))).without_cells();
        report(wanted(pad, survey.want()), |size| length_bonus(size).saturating_sub(1).min(5), found);
    }
}

/// A net that follows all singles, and all sums.
pub(super) fn plain(survey: &Survey, found: &mut Findings) {
    let sums = NetSum::all(survey);
    let refutations = wanted(Scratchpad::new(survey.need_table(), survey.candidates()).with_sums(&sums), survey.want());
    report(refutations, |size| length_bonus(size).saturating_sub(4).min(10), found);
}

/// A net that, where the singles run out, refutes further candidates with nets of their own, as deep as it takes.
///
/// They are too many and too costly to list. Where all steps are wanted, it gives the first few that are easy enough.
pub(super) fn nested(survey: &Survey, found: &mut Findings) {
    let mut refuter = Refuter::new(Scratchpad::new(survey.need_table(), survey.candidates()));
    for depth in 2..=survey.open().len() {
        let refutations: &mut dyn Iterator<Item = Refutation> = match survey.want() {
            Want::Easiest => &mut refuter.shortest(depth).into_iter(),
            Want::All => &mut refuter.each(depth),
        };
        let mut tried = 0;
        for refutation in refutations {
            let deep = refutation.depth() > 2;
            let extra = |size| if deep { 20 } else { (2 * length_bonus(size)).saturating_sub(11).min(19) };
            report([refutation], extra, found);
            tried += 1;
            if deep || (tried >= NESTED_CHOICES && !found.is_empty()) {
                break;
            }
        }
        if tried > 0 {
            return;
        }
    }
}

/// The refutations that need no supposition but their own.
fn wanted(pad: Scratchpad, want: Want) -> Vec<Refutation> {
    match want {
        Want::Easiest => Refuter::new(pad).shortest(1).into_iter().collect(),
        Want::All => Refuter::new(pad.clone()).refutations(&pad, 1),
    }
}

/// `extra` gives what the net's size adds to the technique's rating, in tenths.
fn report(refutations: impl IntoIterator<Item = Refutation>, extra: impl Fn(usize) -> u8, found: &mut Findings) {
    for refutation in refutations {
        let removed = [refutation.supposed.candidate()].into_iter().collect();
        found.remove(removed, Net { extra: extra(refutation.size), refutation });
    }
}

#[derive(Debug)]
struct Net {
    refutation: Refutation,
    extra: u8,
}

impl Evidence for Net {
    fn rating(&self, rung: &Rung) -> Rating {
        rung.rating.plus(self.extra)
    }

    fn size(&self) -> usize {
        self.refutation.size
    }

    fn scope(&self) -> CandidateSet {
        Proof::Refutation(self.refutation.branch()).scope()
    }

    fn nudge(&self, context: &Context) -> Nudge {
        let supposed = self.refutation.supposed.candidate();
        let house = context.state.rules().region_of(supposed.cell);
        Nudge(text!(NetNudge { digit: supposed.digit, house }), house.cells())
    }

    fn text(&self, context: &Context) -> Text {
        let branch = self.refutation.branch();
        let way = match self.refutation.asides().count() {
            0 => branch.consequences(),
            count => {
                let deeper = if self.refutation.depth() > 2 { text!(NetDeeperTrials) } else { Text::EMPTY };
                text!(NetTrials { count, size: Text::spelled(count) }).then(deeper)
            }
        };
        let broken = match branch.links.last() {
            Some(Inference::Strong { rule, .. }) => rule.broken(),
            _ => Text::EMPTY,
        };
        Text::sentences([branch.supposition(), way, broken, context.conclusion()])
    }

    fn diagram(&self, _: &Context) -> Diagram {
        let branch = self.refutation.branch();
        let truths = [branch.supposed].into_iter().chain(branch.truths()).zip(1..);
        let diagram = Proof::Refutation(branch.clone()).diagram();
        truths.fold(diagram, |diagram, (node, number)| diagram.with_number(node, number))
    }

    fn outline(&self, context: &Context) -> Option<ArgumentPart> {
        outline::outline(&self.refutation.branch(), context)
    }

    fn proof(&self) -> Option<Proof> {
        Some(Proof::Refutation(self.refutation.branch()))
    }
}

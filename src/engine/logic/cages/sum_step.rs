//! What follows from one sum alone, be it a cage's or one that the rule of 45 gives.

use super::arrangements::digit_worth;
use super::sum::Source;
use super::{Arranger, CellDigits, Sum, in_all, in_any};
use crate::engine::board::{Candidate, CellSet, Digit, DigitSet, House};
use crate::engine::logic::links::Rule;
use crate::engine::logic::rung::Rung;
use crate::engine::logic::state::{CandidateSet, State};
use crate::engine::logic::step::{Context, Evidence, Nudge};
use crate::engine::logic::survey::Findings;
use crate::engine::logic::words::{addition, combinations};
use crate::engine::logic::{Diagram, Rating, Role};
use crate::language::{Text, text};

/// With more combinations or arrangements than this, a text does not list them.
const MOST_LISTED: usize = 6;
/// Nor does it list the arrangements of more cells.
const MOST_CELLS_LISTED: usize = 4;

#[derive(Debug)]
enum Argument {
    /// It has one empty cell.
    LastCell,
    /// Only these digits make the total at all.
    OnlyCombination(DigitSet),
    /// The candidates allow only these.
    Combinations(Vec<DigitSet>),
    /// Some candidates are part of no arrangement.
    Arrangements,
    /// Each combination that the candidates allow has the digit.
    MustHold(Digit, Vec<DigitSet>),
    /// The house has all its places for the digit in the sum, which leaves these combinations.
    Claimed(House, Digit, Vec<DigitSet>),
}

/// A sum, and what it adds to its technique's rating, in tenths. Each method reports one way to use it.
#[derive(Clone, Copy)]
pub(super) struct RatedSum<'a> {
    pub(super) state: &'a State,
    pub(super) sum: Sum,
    pub(super) extra: usize,
}

impl RatedSum<'_> {
    pub(super) fn harder(self, tenths: usize) -> Self {
        Self { extra: self.extra + tenths, ..self }
    }

    fn step(self, argument: Argument) -> SumStep {
        SumStep { sum: self.sum, extra: self.extra as u8, argument }
    }

    /// Removes the digits that none of these combinations has.
    fn keep(self, allowed: &[DigitSet], argument: impl FnOnce() -> Argument, found: &mut Findings) {
        let lost = self.state.digits_in(self.sum.cells) - in_any(allowed);
        if !lost.is_empty() && !allowed.is_empty() {
            found.remove(self.state.within(self.sum.cells, lost), self.step(argument()));
        }
    }

    pub(super) fn last_cell(self, found: &mut Findings) {
        if let Some((cell, digit)) = self.sum.cells.only().zip(digit_worth(self.sum.total))
            && self.state.digits(cell).contains(digit)
        {
            found.place(Candidate::new(cell, digit), self.step(Argument::LastCell));
        }
    }

    pub(super) fn only_combination(self, found: &mut Findings) {
        let mut all = self.sum.all_combinations(self.state);
        if let (Some(only), None) = (all.next(), all.next()) {
            self.keep(&[only], || Argument::OnlyCombination(only), found);
        }
    }

    pub(super) fn combinations(self, allowed: &[DigitSet], found: &mut Findings) {
        self.keep(allowed, || Argument::Combinations(allowed.to_vec()), found);
    }

    pub(super) fn arrangements(self, fitting: CellDigits, found: &mut Findings) {
        if fitting != self.sum.candidates(self.state) && fitting != CellDigits::NONE {
            found.remove(fitting.others(self.sum.cells, self.state), self.step(Argument::Arrangements));
        }
    }

    pub(super) fn must_hold(self, allowed: &[DigitSet], found: &mut Findings) {
        for digit in in_all(allowed) {
            let places = self.state.places(digit) & self.sum.cells;
            let step = || self.step(Argument::MustHold(digit, allowed.to_vec()));
            match places.only() {
                Some(cell) => found.place(Candidate::new(cell, digit), step()),
                None if (self.state.common_peers(places) & self.state.places(digit)).is_empty() => {}
                None => found.remove(self.state.seeing(digit, places), step()),
            }
        }
    }

    pub(super) fn claimed(self, allowed: &[DigitSet], found: &mut Findings) {
        for house in self.state.houses().filter(|house| (house.cells() & self.sum.cells).len() > 1) {
            for digit in in_any(allowed) - in_all(allowed) {
                let places = self.state.places_in(house, digit);
                if places.len() > 1 && places.is_subset(self.sum.cells) {
                    let left: Vec<DigitSet> = allowed.iter().copied().filter(|it| it.contains(digit)).collect();
                    self.keep(&left, || Argument::Claimed(house, digit, left.clone()), found);
                }
            }
        }
    }
}

#[derive(Debug)]
struct SumStep {
    sum: Sum,
    extra: u8,
    argument: Argument,
}

impl SumStep {
    fn arrangements(&self, context: &Context) -> Text {
        let (sum, state) = (&self.sum, context.state);
        let mut listed = Vec::new();
        if sum.cells.len() <= MOST_CELLS_LISTED && sum.subtracted.is_empty() {
            let list = &mut |digits: &[Digit]| listed.push(addition(digits.iter().copied()));
            Arranger::new(sum, state).each(sum.candidates(state), list);
        }
        let may_repeat = sum.subtracted.is_empty() && !sum.has_distinct_digits(state);
        let reason = if (1..=MOST_LISTED).contains(&listed.len()) {
            text!(SumArrangements { count: listed.len(), cells: sum.cells, arrangements: Text::list(listed) })
        } else {
            Text::sentences(context.targets().iter().map(|cell| {
                let digits = context.remove.iter().filter(|gone| gone.cell == cell).map(|gone| gone.digit).collect();
                text!(SumUnfit { count: sum.cells.len() - 1, digits, cell })
            }))
        };
        Text::sentences([if may_repeat { text!(SumMayRepeat) } else { Text::EMPTY }, reason, context.conclusion()])
    }
}

/// "So r1c1 and r1c2 can only be 1, 3, 7 or 9."
pub(super) fn can_only_be(cells: CellSet, allowed: &[DigitSet]) -> Text {
    text!(SumCanOnlyBe { cells, digits: in_any(allowed) })
}

impl Evidence for SumStep {
    fn rating(&self, rung: &Rung) -> Rating {
        rung.rating.plus(self.extra)
    }

    /// A person sees a small cage first, and then a short sum.
    fn size(&self) -> usize {
        let terms = match (&self.argument, self.sum.source) {
            (_, Source::Area { counted, .. }) => counted.len(),
            (Argument::Combinations(all) | Argument::MustHold(_, all) | Argument::Claimed(.., all), _) => all.len(),
            _ => 0,
        };
        100 * self.sum.cells.len() + terms
    }

    fn scope(&self) -> CandidateSet {
        match self.argument {
            Argument::LastCell | Argument::OnlyCombination(_) => CandidateSet::EMPTY,
            Argument::Claimed(house, digit, _) => self.sum.scope() | CandidateSet::in_house(house, digit),
            _ => self.sum.scope(),
        }
    }

    fn nudge(&self, context: &Context) -> Nudge {
        match self.argument {
            Argument::Claimed(house, digit, _) => Nudge::places(digit, vec![house]),
            _ => self.sum.nudge(context.state),
        }
    }

    fn text(&self, context: &Context) -> Text {
        let (cells, state) = (self.sum.cells, context.state);
        let argument = match &self.argument {
            Argument::LastCell => context.conclusion(),
            Argument::OnlyCombination(only) => {
                let (number, combination) = (self.sum.total.unsigned_abs(), addition(*only));
                text!(SumOnlyCombination { number, combination }).then(can_only_be(cells, &[*only]))
            }
            Argument::Combinations(allowed) if allowed.len() <= MOST_LISTED => {
                Sum::allowed(allowed).then(can_only_be(cells, allowed))
            }
            Argument::Combinations(allowed) => {
                text!(SumNoCombinationHas { digits: state.digits_in(cells) - in_any(allowed) })
                    .then(context.conclusion())
            }
            Argument::Arrangements => self.arrangements(context),
            &Argument::MustHold(digit, ref allowed) => {
                let places = state.places(digit) & cells;
                let ending = match places.only() {
                    Some(cell) => text!(SumOnlyPlace { cell, digit }).then(context.conclusion()),
                    None => context.one_of(places, digit),
                };
                Text::sentences([Sum::allowed(allowed), text!(SumMustHold { count: allowed.len(), digit }), ending])
            }
            &Argument::Claimed(house, digit, ref left) => Text::sentences([
                Rule::House(house, digit).demand(state),
                text!(SumClaimed { digit, combinations: combinations(left) }),
                can_only_be(cells, left),
            ]),
        };
        self.sum.derivation(state).then(argument)
    }

    fn diagram(&self, context: &Context) -> Diagram {
        let (state, removed) = (context.state, context.remove.iter().copied().collect());
        let shown = state.within(self.sum.cells, DigitSet::ALL) - removed;
        let diagram = self.sum.diagram(state);
        match self.argument {
            Argument::LastCell => diagram,
            Argument::MustHold(digit, _) => {
                diagram.with_plain(shown).with_digit(digit, state.places(digit) & self.sum.cells, Role::Main)
            }
            Argument::Claimed(house, digit, _) => diagram
                .with_houses([house], Role::Other)
                .with_plain(shown)
                .with_digit(digit, state.places_in(house, digit), Role::Main),
            _ => diagram.with_plain(shown),
        }
    }

    fn notation(&self, context: &Context) -> Option<String> {
        Some(self.sum.notation(context.state))
    }
}

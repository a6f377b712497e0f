//! What else follows once an exocet's targets are known to hold the two digits of its base.

use super::exocet::{Exocet, Target};
use crate::engine::board::{Cell, CellSet, Digit, DigitSet};
use crate::engine::logic::state::{CandidateSet, State};
use crate::engine::logic::{Diagram, Role};
use crate::language::{Text, text};

#[derive(Clone, Copy, Debug)]
pub(super) enum Sequel {
    /// Fewer than two houses cover the digit, so as a digit of the base it would need both targets.
    Scarce(Digit),
    /// The target's mirror cells have none of these digits, so it cannot have them either.
    Unmirrored(Target, DigitSet),
    /// The target has only this digit left, which is therefore in the base and not in the other target.
    Certain(Cell, Digit),
    /// No target has these digits left, so the base cannot have them.
    Homeless(DigitSet),
    /// Only this mirror cell can repeat the target, which has these digits left.
    Mirrored(Target, Cell, DigitSet),
}

/// The sequels so far, and the candidates that they leave.
struct Course {
    sequels: Vec<Sequel>,
    left: CandidateSet,
}

impl Course {
    /// Keeps the sequel if it removes something new.
    fn add(&mut self, sequel: Sequel, removed: CandidateSet) {
        if !(removed & self.left).is_empty() {
            self.sequels.push(sequel);
            self.left = self.left - removed;
        }
    }

    fn digits(&self, cells: CellSet) -> DigitSet {
        Digit::all().filter(|&digit| !(self.left.cells(digit) & cells).is_empty()).collect()
    }
}

impl Sequel {
    /// Each may rest on those before it. With them comes all that the exocet removes.
    pub(super) fn all(exocet: &Exocet, state: &State) -> (Vec<Self>, CandidateSet) {
        let (base, targets) = (exocet.base, exocet.target_cells());
        let left = state.candidates() - CandidateSet::of(targets, !exocet.digits);
        let mut course = Course { sequels: Vec::new(), left };
        for &(digit, _) in exocet.covers.iter().filter(|(_, cover)| cover.len() < 2) {
            course.add(Self::Scarce(digit), CandidateSet::of(base | targets, DigitSet::of(digit)));
        }
        for target in exocet.targets {
            let cell = CellSet::of(target.cell);
            let absent = course.digits(cell).iter().filter(|&it| (state.room(it) & target.mirror).is_empty()).collect();
            course.add(Self::Unmirrored(target, absent), CandidateSet::of(cell, absent));
        }
        for cell in targets {
            if let Some(digit) = course.digits(CellSet::of(cell)).only() {
                let other = CandidateSet::of(targets - CellSet::of(cell), DigitSet::of(digit));
                course.add(Self::Certain(cell, digit), state.seeing(digit, base) | other);
            }
        }
        let homeless = course.digits(base) - course.digits(targets);
        course.add(Self::Homeless(homeless), CandidateSet::of(base, homeless));
        for target in exocet.targets {
            let digits = course.digits(CellSet::of(target.cell));
            let able: CellSet = digits.iter().flat_map(|digit| state.room(digit) & target.mirror).collect();
            if let Some(cell) = able.only() {
                course.add(Self::Mirrored(target, cell, digits), CandidateSet::of(able, !digits));
            }
        }
        (course.sequels, state.candidates() - course.left)
    }

    /// What it needs beyond the exocet itself.
    pub(super) fn scope(&self) -> CandidateSet {
        self.mirror()
            .map_or(CandidateSet::EMPTY, |(target, digits)| CandidateSet::of(target.mirror_box.cells(), digits))
    }

    /// The reason for each. A target's mirror is explained where it first comes up.
    pub(super) fn reasons(sequels: &[Self], exocet: &Exocet) -> impl Iterator<Item = Text> {
        sequels.iter().enumerate().map(|(index, sequel)| {
            let is_told = |cell| sequels[..index].iter().filter_map(Self::mirror).any(|(it, _)| it.cell == cell);
            match sequel.mirror() {
                Some((Target { cell, mirror, mirror_box, other_cross_line }, _)) if !is_told(cell) => {
                    let mirror =
                        text!(ExocetMirror { cell, house: mirror_box, line_house: other_cross_line, cells: mirror });
                    mirror.then(sequel.reason(exocet))
                }
                _ => sequel.reason(exocet),
            }
        })
    }

    fn reason(&self, exocet: &Exocet) -> Text {
        match *self {
            Self::Scarce(digit) => text!(ExocetScarce { digit }),
            Self::Unmirrored(Target { cell, mirror, .. }, digits) => {
                text!(ExocetUnmirrored { cells: mirror, digits, cell })
            }
            Self::Certain(cell, digit) => text!(ExocetCertain { digit, cell, houses: exocet.base_houses() }),
            Self::Homeless(digits) => text!(ExocetHomeless { digits }),
            Self::Mirrored(target, cell, digits) => {
                text!(ExocetMirrored { cells: target.mirror, cell, digits, target_cell: target.cell })
            }
        }
    }

    /// The target whose mirror it rests on, and the digits that it looks for there.
    fn mirror(&self) -> Option<(Target, DigitSet)> {
        match *self {
            Self::Unmirrored(target, digits) | Self::Mirrored(target, _, digits) => Some((target, digits)),
            _ => None,
        }
    }

    pub(super) fn draw(&self, diagram: Diagram, state: &State) -> Diagram {
        let Some((target, digits)) = self.mirror() else { return diagram };
        diagram.with_cells(target.mirror, Role::Other).with_plain(state.within(target.mirror, digits))
    }
}

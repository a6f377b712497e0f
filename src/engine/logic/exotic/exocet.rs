//! Two base cells in one box and one line take two of three or four digits. Three cross lines need each digit three
//! times, but outside the base's band two houses cover its places on them. So a digit of the base comes again inside
//! the band, where only the two targets can take it: the targets hold the same two digits as the base.
//!
//! ```text
//!  B B . | . . . | . . .      B the base
//!  . . . | T m m | / . .      T the targets
//!  . . . | / . . | T m m      / their companions, which have no base digit
//!  ------+-------+------      m the mirror cells of the target in the other box
//!  . . s | s . . | s . .
//!  . . s | s . . | s . .      s the cross lines outside the band
//! ```

use super::classic::{self, box_of, boxes_touching, first_box};
use super::cover::Covering;
use super::sequel::Sequel;
use crate::engine::board::{Cell, CellSet, Digit, DigitSet, House, Rules};
use crate::engine::logic::geometry::cells_of;
use crate::engine::logic::links::Rule;
use crate::engine::logic::state::{CandidateSet, State};
use crate::engine::logic::step::{ArgumentPart, Context, Evidence, Nudge};
use crate::engine::logic::survey::{Findings, Survey};
use crate::engine::logic::{Diagram, Role, notation};
use crate::language::{Text, text};

/// Sequels that take more messages than this are told only in the stages.
const MOST_TOLD: usize = 2;

/// Rows or columns, by their number.
type Lines = fn(usize) -> House;

#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    pub(super) cell: Cell,
    /// The two cells of the other target's box where this one's digit must come again.
    pub(super) mirror: CellSet,
    pub(super) mirror_box: House,
    pub(super) other_cross_line: House,
}

#[derive(Debug)]
pub(super) struct Exocet {
    pub(super) base: CellSet,
    pub(super) digits: DigitSet,
    pub(super) targets: [Target; 2],
    /// For each digit, the houses that cover it on the cross lines outside the band.
    pub(super) covers: Vec<(Digit, Vec<House>)>,
    band: CellSet,
    cross_lines: [House; 3],
}

pub(in crate::engine::logic) fn find(survey: &Survey, found: &mut Findings) {
    for (along, across) in [(classic::row as Lines, classic::column as Lines), (classic::column, classic::row)] {
        for (line, spare) in (0..9).flat_map(|line| (0..9).map(move |spare| (line, spare))) {
            let Some(base) = Base::new(survey, (along, across), line, spare) else { continue };
            let [near, far] = [3, 6].map(|offset| base.targets(survey, (spare / 3 * 3 + offset) % 9));
            let pairs = near.iter().flat_map(|&one| far.iter().map(move |&other| [one, other]));
            for exocet in pairs.filter_map(|targets| base.exocet(survey, targets)) {
                let (sequels, removed) = Sequel::all(&exocet, survey);
                let needs = exocet.needs(survey);
                found.remove(removed, ExocetArgument { exocet, needs, sequels });
            }
        }
    }
}

/// Two of the three cells that a box shares with a line.
struct Base {
    cells: CellSet,
    digits: DigitSet,
    line: House,
    band: CellSet,
    /// The cross line through the third cell.
    spare: House,
    along: Lines,
    across: Lines,
}

/// A target, with the line of the band and the cross line that it lies on.
#[derive(Clone, Copy)]
struct Seat {
    cell: Cell,
    line: House,
    cross_line: House,
}

/// The three lines of the band or stack that has this one.
fn trio(line: usize) -> [usize; 3] {
    [0, 1, 2].map(|offset| line / 3 * 3 + offset)
}

impl Base {
    fn new(state: &State, (along, across): (Lines, Lines), line: usize, spare: usize) -> Option<Self> {
        let cells = (along(line).cells() & cells_of(trio(spare).map(across))) - across(spare).cells();
        let (digits, band) = (state.digits_in(cells), cells_of(trio(line).map(along)));
        let is_base = (3..=4).contains(&digits.len()) && cells.iter().all(|cell| state.digits(cell).len() > 1);
        is_base.then(|| Self { cells, digits, line: along(line), band, spare: across(spare), along, across })
    }

    /// In the box that has this cross line, the empty cells that have a base digit while their companion has none.
    fn targets(&self, state: &State, cross_line: usize) -> Vec<Seat> {
        let holders = self.digits.iter().fold(CellSet::EMPTY, |cells, digit| cells | state.room(digit));
        let seat = |cross_line: House| {
            let cell = (holders & cross_line.cells() & (self.band - self.line.cells())).only()?;
            let line = trio(self.line.number()).map(self.along).into_iter().find(|it| it.cells().contains(cell))?;
            state.open().contains(cell).then_some(Seat { cell, line, cross_line })
        };
        trio(cross_line).map(self.across).into_iter().filter_map(seat).collect()
    }

    fn exocet(&self, state: &State, [one, other]: [Seat; 2]) -> Option<Exocet> {
        let cross_lines = [self.spare, one.cross_line, other.cross_line];
        let outside = |digit| state.room(digit) & (cells_of(cross_lines) - self.band);
        let size = |digit| Covering::ANY.fewest(outside(digit), 2);
        if self.digits.iter().any(|digit| size(digit).is_none()) {
            return None;
        }
        // Lines that run with the band are the usual cover, and the easiest to see.
        let oddness = |cover: &Vec<House>| cover.iter().filter(|it| it.kind() != self.line.kind()).count();
        let cover =
            |digit| Some((digit, Covering::ANY.all(outside(digit), size(digit)?).into_iter().min_by_key(oddness)?));
        let target = |own: Seat, other: Seat| {
            let (mirror_box, barred) = (box_of(other.cell), cells_of([self.line, own.line, other.cross_line]));
            Target {
                cell: own.cell,
                mirror: mirror_box.cells() - barred,
                mirror_box,
                other_cross_line: other.cross_line,
            }
        };
        Some(Exocet {
            base: self.cells,
            digits: self.digits,
            targets: [target(one, other), target(other, one)],
            covers: self.digits.iter().map(cover).collect::<Option<_>>()?,
            band: self.band,
            cross_lines,
        })
    }
}

impl Exocet {
    pub(super) fn target_cells(&self) -> CellSet {
        self.targets.iter().map(|target| target.cell).collect()
    }

    /// The base cells, and each base digit that a cross line still lacks.
    fn needs(&self, state: &State) -> CandidateSet {
        let lacking = |line: House| {
            let digits = self.digits.iter().filter(move |&digit| (state.placed(digit) & line.cells()).is_empty());
            digits.map(move |digit| Rule::House(line, digit))
        };
        self.base
            .iter()
            .map(Rule::Cell)
            .chain(self.cross_lines.into_iter().flat_map(lacking))
            .map(Rule::scope)
            .collect()
    }

    fn outside(&self) -> CellSet {
        cells_of(self.cross_lines) - self.band
    }

    /// The base and the targets, with their base digits.
    pub(super) fn outline(&self, state: &State) -> Diagram {
        self.base_picture(state)
            .with_cells(self.target_cells(), Role::Special)
            .with_candidates(state.within(self.target_cells(), self.digits), Role::Special)
    }

    fn base_picture(&self, state: &State) -> Diagram {
        let candidates = state.within(self.base, self.digits);
        Diagram::default().with_cells(self.base, Role::Main).with_candidates(candidates, Role::Main)
    }

    /// The box and the line that the base lies in.
    pub(super) fn base_houses(&self) -> Vec<House> {
        Rules::classic().houses().iter().copied().filter(|house| self.base.is_subset(house.cells())).collect()
    }

    fn introduction(&self) -> Text {
        text!(ExocetBase { cells: self.base, digits: self.digits })
    }

    fn cover_stage(&self, digit: Digit, cover: &[House], state: &State) -> ArgumentPart {
        let (line_houses, box_houses) = (self.cross_lines.into(), boxes_touching(self.band));
        let text = match *cover {
            [] => text!(ExocetNoRoom { box_houses, line_houses, digit }),
            [house] => text!(ExocetRoomForOne { box_houses, line_houses, digit, house }),
            _ => text!(ExocetRoomForTwo { box_houses, line_houses, digit, houses: cover.into() }),
        };
        let diagram = Diagram::default()
            .with_houses(cover.iter().copied(), Role::Other)
            .with_houses(self.cross_lines, Role::Main)
            .with_cells(state.placed(digit) & self.outside(), Role::Other)
            .with_candidates(state.within(self.outside(), DigitSet::of(digit)), Role::Other);
        ArgumentPart(text, diagram)
    }
}

/// An exocet, with what follows from it.
#[derive(Debug)]
struct ExocetArgument {
    exocet: Exocet,
    needs: CandidateSet,
    sequels: Vec<Sequel>,
}

impl Evidence for ExocetArgument {
    fn size(&self) -> usize {
        self.exocet.digits.len()
    }

    fn scope(&self) -> CandidateSet {
        self.sequels.iter().map(Sequel::scope).chain([self.needs]).collect()
    }

    fn nudge(&self, _: &Context) -> Nudge {
        let Exocet { base, digits, cross_lines, .. } = self.exocet;
        let text = text!(ExocetNudge { house: first_box(base), digits, line_houses: cross_lines.into() });
        Nudge(text, base | cells_of(cross_lines))
    }

    fn text(&self, context: &Context) -> Text {
        let exocet = &self.exocet;
        let (line_houses, box_houses) = (exocet.cross_lines.into(), boxes_touching(exocet.band));
        let reason = text!(ExocetReason { line_houses, box_houses, cells: exocet.target_cells() });
        let sequels = Text::sentences(Sequel::reasons(&self.sequels, exocet)).into_sentences();
        let sequels = if sequels.len() <= MOST_TOLD { Text::sentences(sequels) } else { text!(ExocetMore) };
        Text::sentences([exocet.introduction(), reason, sequels, context.conclusion()])
    }

    fn diagram(&self, context: &Context) -> Diagram {
        let (exocet, state) = (&self.exocet, context.state);
        let placed = exocet.digits.iter().flat_map(|digit| state.placed(digit) & exocet.outside()).collect();
        let diagram = exocet
            .outline(state)
            .with_houses(exocet.cross_lines, Role::Main)
            .with_cells(placed, Role::Other)
            .with_candidates(state.within(exocet.outside(), exocet.digits), Role::Other);
        self.sequels.iter().fold(diagram, |diagram, sequel| sequel.draw(diagram, state))
    }

    fn notation(&self, context: &Context) -> Option<String> {
        let exocet = &self.exocet;
        let base = notation::terms(context.state.within(exocet.base, exocet.digits), context.state);
        let (targets, lines) = (notation::cells(exocet.target_cells()), notation::houses(&exocet.cross_lines));
        Some(format!("base {base}; targets {targets}; cross lines {lines}"))
    }

    fn stages(&self, context: &Context) -> Vec<ArgumentPart> {
        let (exocet, state) = (&self.exocet, context.state);
        let opening = exocet.introduction().then(text!(ExocetNeed { line_houses: exocet.cross_lines.into() }));
        let mut stages =
            vec![ArgumentPart(opening, exocet.base_picture(state).with_houses(exocet.cross_lines, Role::Main))];
        stages.extend(exocet.covers.iter().map(|(digit, cover)| exocet.cover_stage(*digit, cover, state)));
        let inside = text!(ExocetTargets {
            base_houses: exocet.base_houses(),
            line_houses: exocet.cross_lines.into(),
            box_houses: boxes_touching(exocet.band),
            cells: exocet.target_cells()
        });
        stages.push(ArgumentPart(inside, exocet.outline(state).with_houses(exocet.cross_lines, Role::Main)));
        stages.push(ArgumentPart(text!(ExocetSameDigits), exocet.outline(state)));
        let diagrams = self.sequels.iter().map(|sequel| sequel.draw(exocet.outline(state), state));
        let reasons = Sequel::reasons(&self.sequels, exocet);
        stages.extend(reasons.zip(diagrams).map(|(text, diagram)| ArgumentPart(text, diagram)));
        stages.push(ArgumentPart(context.conclusion(), exocet.outline(state)));
        stages
    }
}

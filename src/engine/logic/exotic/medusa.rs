//! Colouring across digits: the two candidates of a cell, and the two places for a digit in a house, get opposite
//! colours, and one colour is true. A colour is false if it is twice in a cell, has a digit twice in a house, or leaves
//! a cell no candidate. Otherwise whatever both colours rule out is false, by its cell or by what it sees.

use crate::engine::board::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet};
use crate::engine::logic::links::Rule;
use crate::engine::logic::rating::length_bonus;
use crate::engine::logic::rung::Rung;
use crate::engine::logic::state::{CandidateSet, State, houses_around};
use crate::engine::logic::step::{ArgumentPart, Context, Evidence, Nudge};
use crate::engine::logic::survey::{Findings, Survey};
use crate::engine::logic::words::{and, capital};
use crate::engine::logic::{ArrowKind, Diagram, Rating, Role, notation};

const NAMES: [&str; 2] = ["first", "second"];
const ROLES: [Role; 2] = [Role::Main, Role::Other];
const ONE_IS_TRUE: &str = "Either all of the first colour is true, or all of the second.";

/// A candidate with its colour, 0 or 1.
#[derive(Clone, Copy, Debug)]
struct Member {
    candidate: Candidate,
    colour: usize,
    /// The earlier member that it has its colour from, and why just one of the two is true.
    source: Option<(Candidate, Rule)>,
}

/// A tree of members, each after its source.
#[derive(Debug)]
struct MedusaCluster(Vec<Member>);

impl MedusaCluster {
    /// All that can be coloured from one candidate. It adds them to `seen`.
    fn grow(state: &State, start: Candidate, seen: &mut Candidates) -> Self {
        let (mut members, mut next) = (vec![Member { candidate: start, colour: 0, source: None }], 0);
        seen[start.cell].insert(start.digit);
        while let Some(&Member { candidate: from, colour, .. }) = members.get(next) {
            for (candidate, rule) in partners(state, from) {
                if !seen[candidate.cell].contains(candidate.digit) {
                    seen[candidate.cell].insert(candidate.digit);
                    members.push(Member { candidate, colour: 1 - colour, source: Some((from, rule)) });
                }
            }
            next += 1;
        }
        Self(members)
    }

    fn coloured(&self, colour: usize) -> impl Iterator<Item = Candidate> {
        self.0.iter().filter(move |member| member.colour == colour).map(|member| member.candidate)
    }

    fn digits(&self) -> DigitSet {
        self.0.iter().map(|member| member.candidate.digit).collect()
    }

    /// The first member of this colour that rules the candidate out.
    fn witness(&self, colour: usize, victim: Candidate) -> Option<Candidate> {
        let rules_out = |it: &Candidate| match it.digit == victim.digit {
            true => it.cell.sees(victim.cell),
            false => it.cell == victim.cell,
        };
        self.coloured(colour).find(rules_out)
    }

    /// Only these members and the ways between them. The rest would crowd the diagram and widen the scope.
    fn joining(mut self, wanted: CandidateSet) -> Self {
        let mut needed = wanted;
        for Member { candidate, source, .. } in self.0.iter().rev() {
            if needed.contains(*candidate) {
                needed |= source.iter().map(|&(from, _)| from).collect();
            }
        }
        self.0.retain(|member| needed.contains(member.candidate));
        while let [root, rest @ ..] = &mut self.0[..]
            && !wanted.contains(root.candidate)
            && rest.iter().filter(|it| it.source.is_some_and(|(from, _)| from == root.candidate)).count() == 1
        {
            rest[0].source = None;
            self.0.remove(0);
        }
        self
    }
}

/// The candidates that are true just when this one is false.
fn partners(state: &State, Candidate { cell, digit }: Candidate) -> impl Iterator<Item = (Candidate, Rule)> {
    let in_cell = (state.digits(cell) - DigitSet::of(digit)).only();
    let elsewhere = state.places(digit) - CellSet::of(cell);
    let in_houses = cell.houses().into_iter().filter_map(move |house| {
        Some((Candidate::new((elsewhere & house.cells()).only()?, digit), Rule::House(house, digit)))
    });
    in_cell.map(|other| (Candidate::new(cell, other), Rule::Cell(cell))).into_iter().chain(in_houses)
}

pub(in crate::engine::logic) fn find(survey: &Survey, found: &mut Findings) {
    let mut seen = Candidates::NONE;
    // A cluster with no such cell keeps to one digit, and is simple colouring.
    for cell in survey.pairs() {
        if let Some(digit) = (survey.digits(cell) - seen[cell]).first() {
            let cluster = MedusaCluster::grow(survey, Candidate::new(cell, digit), &mut seen);
            if cluster.0.len() > 2 {
                judge(survey, cluster, found);
            }
        }
    }
}

fn judge(state: &State, cluster: MedusaCluster, found: &mut Findings) {
    let ruled_out: [CandidateSet; 2] = [0, 1]
        .map(|colour| cluster.coloured(colour).map(|it| state.conflicts(it.digit, CellSet::of(it.cell))).collect());
    let clash = |colour: usize| {
        let victim = cluster.coloured(colour).find(|&it| ruled_out[colour].contains(it))?;
        Some((colour, Flaw::Clash(victim, cluster.witness(colour, victim)?)))
    };
    let emptied = |colour: usize| {
        let left = state.candidates() - ruled_out[colour];
        let cell = Digit::all().fold(state.open(), |cells, digit| cells - left.cells(digit)).first()?;
        Some((colour, Flaw::Empties(cell)))
    };
    let trapped = ruled_out[0] & ruled_out[1];
    let flaw = (0..2).find_map(clash).or_else(|| (0..2).find_map(emptied));
    if let Some((colour, _)) = flaw {
        found.remove(cluster.coloured(colour).collect(), Medusa { cluster, flaw });
    } else if !trapped.is_empty() {
        let witnesses = trapped.iter().flat_map(|it| [0, 1].map(|colour| cluster.witness(colour, it))).flatten();
        let witnesses = witnesses.collect();
        let cluster = cluster.joining(witnesses);
        if cluster.digits().len() > 1 {
            found.remove(trapped, Medusa { cluster, flaw });
        }
    }
}

/// Why a colour cannot be the true one.
#[derive(Clone, Copy, Debug)]
enum Flaw {
    /// Two of its candidates rule each other out.
    Clash(Candidate, Candidate),
    /// It rules out every candidate of the cell.
    Empties(Cell),
}

#[derive(Debug)]
struct Medusa {
    cluster: MedusaCluster,
    /// The false colour, if there is one.
    flaw: Option<(usize, Flaw)>,
}

/// "the 4 in r1c2"
fn named(Candidate { cell, digit }: Candidate) -> String {
    format!("the {digit} in {cell}")
}

impl Member {
    fn draw(self, diagram: Diagram) -> Diagram {
        let diagram = diagram.with_node(self.candidate.into(), ROLES[self.colour]);
        let Some((from, _)) = self.source else { return diagram };
        diagram.with_node(from.into(), ROLES[1 - self.colour]).with_arrow(
            from.into(),
            self.candidate.into(),
            ArrowKind::Twins,
        )
    }

    fn stage(self) -> ArgumentPart {
        let (name, colour, diagram) = (named(self.candidate), NAMES[self.colour], self.draw(Diagram::default()));
        let Some((from, rule)) = self.source else {
            let text = format!(
                "Of a cell's only two candidates, or a digit's only two places in a row, column or box, exactly one is \
                 true. Such twins get opposite colours. Start by giving {name} the {colour} colour."
            );
            return ArgumentPart(text, diagram);
        };
        let (other, Candidate { cell, digit }) = (NAMES[1 - self.colour], self.candidate);
        let (twins, known, new, diagram) = match rule {
            Rule::House(house, _) => (
                format!("{} has only two places for {digit}", capital(house)),
                format!("the one in {}", from.cell),
                format!("the one in {cell}"),
                diagram.with_houses([house], Role::Main),
            ),
            _ => (
                format!("The cell {cell} has only two candidates"),
                format!("its {}", from.digit),
                format!("its {digit}"),
                diagram,
            ),
        };
        ArgumentPart(format!("{twins}. As {known} has the {other} colour, {new} gets the {colour}."), diagram)
    }
}

impl Medusa {
    /// Adds the victim, and the member of this colour that rules it out.
    fn accuse(&self, diagram: Diagram, colour: usize, victim: Candidate) -> Diagram {
        let Some(witness) = self.cluster.witness(colour, victim) else { return diagram };
        let diagram = diagram.with_node(witness.into(), ROLES[colour]).with_plain([victim].into_iter().collect());
        diagram.with_arrow(witness.into(), victim.into(), ArrowKind::Weak)
    }

    fn refutation(&self, colour: usize, flaw: Flaw, state: &State) -> ArgumentPart {
        let (fault, diagram) = match flaw {
            Flaw::Clash(one, other) => {
                let diagram = self.accuse(Diagram::default().with_node(one.into(), ROLES[colour]), colour, one);
                let cells = CellSet::of(one.cell) | CellSet::of(other.cell);
                let fault = match houses_around(cells).next().filter(|_| one.digit == other.digit) {
                    Some(house) => format!("put two {}s in {house}, in {}", one.digit, and(cells)),
                    None => {
                        format!("make {} both {}", one.cell, and(DigitSet::of(one.digit) | DigitSet::of(other.digit)))
                    }
                };
                (fault, diagram)
            }
            Flaw::Empties(cell) => {
                let victims = Rule::Cell(cell).options(state);
                let witnesses = victims.iter().filter_map(|victim| self.cluster.witness(colour, victim));
                let reasons = and(witnesses.map(|it| format!("{} would be {}", it.cell, it.digit)));
                let diagram = Diagram::default().with_rule(Rule::Cell(cell));
                let diagram = victims.iter().fold(diagram, |diagram, victim| self.accuse(diagram, colour, victim));
                (format!("leave no digit for {cell}, as {reasons}"), diagram)
            }
        };
        ArgumentPart(format!("The {} colour cannot be the true one: it would {fault}.", NAMES[colour]), diagram)
    }

    fn trap(&self, victim: Candidate) -> ArgumentPart {
        let witnesses = (0..2).filter_map(|colour| {
            Some(format!("by {} if the {} colour is true", named(self.cluster.witness(colour, victim)?), NAMES[colour]))
        });
        let diagram = (0..2).fold(Diagram::default(), |diagram, colour| self.accuse(diagram, colour, victim));
        ArgumentPart(format!("{} is ruled out {}.", capital(named(victim)), and(witnesses)), diagram)
    }

    /// What the colouring shows: one stage for a false colour, or else one for each candidate that goes.
    fn findings(&self, context: &Context) -> Vec<ArgumentPart> {
        match self.flaw {
            Some((colour, flaw)) => vec![self.refutation(colour, flaw, context.state)],
            None => context.remove.iter().map(|&victim| self.trap(victim)).collect(),
        }
    }

    fn ending(&self, context: &Context) -> String {
        if self.flaw.is_none() {
            return format!("Whatever both colours rule out can go, so {}.", context.outcome());
        }
        // A colour can have fifty candidates, and digit by digit is the shortest way to list them.
        let of_digit = |same: &[Candidate]| format!("{} from {}", same[0].digit, and(same.iter().map(|it| it.cell)));
        let losses: Vec<String> = context.remove.chunk_by(|one, next| one.digit == next.digit).map(of_digit).collect();
        format!("So all of it can go: {}.", losses.join("; "))
    }
}

impl Evidence for Medusa {
    fn rating(&self, rung: &Rung) -> Rating {
        rung.rating.plus(length_bonus(self.size()).min(5))
    }

    fn size(&self) -> usize {
        self.cluster.0.len()
    }

    fn scope(&self) -> CandidateSet {
        let emptied = if let Some((_, Flaw::Empties(cell))) = self.flaw { Some(Rule::Cell(cell)) } else { None };
        let links = self.cluster.0.iter().filter_map(|member| Some(member.source?.1));
        links.chain(emptied).map(Rule::scope).collect()
    }

    fn nudge(&self, _: &Context) -> Nudge {
        let digits = and(self.cluster.digits().iter().map(|digit| format!("{digit}s")));
        let text = format!("Colour the {digits}, through cells with two candidates and digits with two places.");
        Nudge(text, self.cluster.0.iter().map(|member| member.candidate.cell).collect())
    }

    fn text(&self, context: &Context) -> String {
        let start = |it: &Member| format!("{} has the {} colour.", capital(named(it.candidate)), NAMES[it.colour]);
        let example = self.findings(context).into_iter().next().map(|ArgumentPart(text, _)| text).unwrap_or_default();
        let others = if self.flaw.is_none() && context.remove.len() > 1 { " It is not the only one." } else { "" };
        format!(
            "Give opposite colours to a cell's only two candidates, and to a digit's only two places in a row, column \
             or box. {} {ONE_IS_TRUE} {example}{others} {}",
            self.cluster.0.first().map(start).unwrap_or_default(),
            self.ending(context)
        )
    }

    fn diagram(&self, context: &Context) -> Diagram {
        let first = self.flaw.map(|(colour, flaw)| self.refutation(colour, flaw, context.state).1);
        self.cluster.0.iter().fold(first.unwrap_or_default(), |diagram, member| member.draw(diagram))
    }

    fn notation(&self, context: &Context) -> Option<String> {
        let [first, second] =
            [0, 1].map(|colour| notation::terms(self.cluster.coloured(colour).collect(), context.state));
        let flaw = match self.flaw {
            Some((colour, Flaw::Clash(one, other))) => {
                format!(
                    "; {} clashes at {}",
                    NAMES[colour],
                    notation::terms([one, other].into_iter().collect(), context.state)
                )
            }
            Some((colour, Flaw::Empties(cell))) => format!("; {} empties {cell}", NAMES[colour]),
            None => String::new(),
        };
        Some(format!("first colour {first}; second colour {second}{flaw}"))
    }

    fn stages(&self, context: &Context) -> Vec<ArgumentPart> {
        let mut stages: Vec<ArgumentPart> = self.cluster.0.iter().map(|member| member.stage()).collect();
        stages
            .push(ArgumentPart(format!("That is all the colouring that is needed. {ONE_IS_TRUE}"), Diagram::default()));
        stages.extend(self.findings(context));
        stages.push(ArgumentPart(self.ending(context), Diagram::default()));
        stages
    }
}

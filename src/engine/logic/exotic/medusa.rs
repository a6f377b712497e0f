//! Colouring across digits: the two candidates of a cell, and the two places for a digit in a house, get opposite
//! colours, and one colour is true. A colour is false if it is twice in a cell, has a digit twice in a house, or leaves
//! a cell no candidate. Otherwise whatever both colours rule out is false, by its cell or by what it sees.

use crate::engine::board::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet};
use crate::engine::logic::links::Rule;
use crate::engine::logic::rating::length_bonus;
use crate::engine::logic::rung::Rung;
use crate::engine::logic::state::{CandidateSet, State};
use crate::engine::logic::step::{ArgumentPart, Context, Evidence, Nudge};
use crate::engine::logic::survey::{Findings, Survey};
use crate::engine::logic::words::candidate_name;
use crate::engine::logic::{ArrowKind, Diagram, Rating, Role, notation};
use crate::language::{Text, text};

const ROLES: [Role; 2] = [Role::Main, Role::Other];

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
    fn witness(&self, colour: usize, victim: Candidate, state: &State) -> Option<Candidate> {
        let rules_out = |it: &Candidate| match it.digit == victim.digit {
            true => state.rules().sees(it.cell, victim.cell),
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
    let in_houses = state.rules().houses_of(cell).filter_map(move |house| {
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
        Some((colour, Flaw::Clash(victim, cluster.witness(colour, victim, state)?)))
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
        let witnesses = trapped.iter().flat_map(|it| [0, 1].map(|colour| cluster.witness(colour, it, state))).flatten();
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

fn colour_name(colour: usize) -> Text {
    if colour == 0 { text!(MedusaFirstColour) } else { text!(MedusaSecondColour) }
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

    /// The sentence that gives the first member its colour.
    fn start(self) -> Text {
        let Candidate { cell, digit } = self.candidate;
        text!(MedusaStart { colour: colour_name(self.colour), digit, cell })
    }

    fn stage(self) -> ArgumentPart {
        let diagram = self.draw(Diagram::default());
        let Some((from, rule)) = self.source else {
            return ArgumentPart(Text::sentences([text!(MedusaColouring), text!(MedusaPairs), self.start()]), diagram);
        };
        let Candidate { cell, digit } = self.candidate;
        let (colour, known_colour) = (colour_name(self.colour), colour_name(1 - self.colour));
        match rule {
            Rule::House(house, _) => ArgumentPart(
                text!(MedusaInHouse { house, digit, known_cell: from.cell, known_colour, cell, colour }),
                diagram.with_houses([house], Role::Main),
            ),
            _ => ArgumentPart(
                text!(MedusaInCell { cell, known_digit: from.digit, known_colour, digit, colour }),
                diagram,
            ),
        }
    }
}

impl Medusa {
    /// Adds the victim, and the member of this colour that rules it out.
    fn accuse(&self, diagram: Diagram, colour: usize, victim: Candidate, state: &State) -> Diagram {
        let Some(witness) = self.cluster.witness(colour, victim, state) else { return diagram };
        let diagram = diagram.with_node(witness.into(), ROLES[colour]).with_plain([victim].into_iter().collect());
        diagram.with_arrow(witness.into(), victim.into(), ArrowKind::Weak)
    }

    fn refutation(&self, colour: usize, flaw: Flaw, state: &State) -> ArgumentPart {
        match flaw {
            Flaw::Clash(one, other) => {
                let diagram = self.accuse(Diagram::default().with_node(one.into(), ROLES[colour]), colour, one, state);
                let cells = CellSet::of(one.cell) | CellSet::of(other.cell);
                let (colour, digits) = (colour_name(colour), DigitSet::of(one.digit) | DigitSet::of(other.digit));
                let text = match state.houses_around(cells).next().zip(digits.only()) {
                    Some((house, digit)) => text!(MedusaTwiceInHouse { colour, digit, house, cells }),
                    None => text!(MedusaTwiceInCell { colour, cell: one.cell, digits }),
                };
                ArgumentPart(text, diagram)
            }
            Flaw::Empties(cell) => {
                let victims = Rule::Cell(cell).options(state);
                let witnesses = victims.iter().filter_map(|victim| self.cluster.witness(colour, victim, state));
                let candidates = Text::list(witnesses.map(candidate_name));
                let diagram = Diagram::default().with_rule(Rule::Cell(cell));
                let diagram =
                    victims.iter().fold(diagram, |diagram, victim| self.accuse(diagram, colour, victim, state));
                ArgumentPart(text!(MedusaEmptiesCell { colour: colour_name(colour), cell, candidates }), diagram)
            }
        }
    }

    fn trap(&self, victim @ Candidate { cell, digit }: Candidate, state: &State) -> ArgumentPart {
        let [first_candidate, second_candidate] =
            [0, 1].map(|colour| self.cluster.witness(colour, victim, state).map_or(Text::EMPTY, candidate_name));
        let diagram = (0..2).fold(Diagram::default(), |diagram, colour| self.accuse(diagram, colour, victim, state));
        ArgumentPart(text!(MedusaTrap { digit, cell, first_candidate, second_candidate }), diagram)
    }

    /// What the colouring shows: one stage for a false colour, or else one for each candidate that goes.
    fn findings(&self, context: &Context) -> Vec<ArgumentPart> {
        match self.flaw {
            Some((colour, flaw)) => vec![self.refutation(colour, flaw, context.state)],
            None => context.remove.iter().map(|&victim| self.trap(victim, context.state)).collect(),
        }
    }

    fn ending(&self, context: &Context) -> Text {
        let reason = if self.flaw.is_some() { text!(MedusaColourGoes) } else { text!(MedusaTrapped) };
        reason.then(context.conclusion())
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
        let cells = self.cluster.0.iter().map(|member| member.candidate.cell).collect();
        Nudge(text!(MedusaNudge { digits: self.cluster.digits() }), cells)
    }

    fn text(&self, context: &Context) -> Text {
        let start = self.cluster.0.first().map_or(Text::EMPTY, |first| first.start());
        let example = self.findings(context).into_iter().next().map_or(Text::EMPTY, |ArgumentPart(text, _)| text);
        let others = if self.flaw.is_none() && context.remove.len() > 1 { text!(MedusaMoreTraps) } else { Text::EMPTY };
        Text::sentences([text!(MedusaColouring), start, text!(MedusaOneIsTrue), example, others, self.ending(context)])
    }

    fn diagram(&self, context: &Context) -> Diagram {
        let first = self.flaw.map(|(colour, flaw)| self.refutation(colour, flaw, context.state).1);
        self.cluster.0.iter().fold(first.unwrap_or_default(), |diagram, member| member.draw(diagram))
    }

    fn notation(&self, context: &Context) -> Option<String> {
        const NAMES: [&str; 2] = ["first", "second"];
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
        stages.push(ArgumentPart(text!(MedusaColoured).then(text!(MedusaOneIsTrue)), Diagram::default()));
        stages.extend(self.findings(context));
        stages.push(ArgumentPart(self.ending(context), Diagram::default()));
        stages
    }
}

//! The rules that a document or a link states beside a board, and the board that they make of it.

use super::cages::{self, ListedCage};
use super::{BoardResult, Problem, RawBoard, Variant, has_one_solution, regions, variant};
use crate::engine::board::{Puzzle, Rules, RulesError};
use crate::language::Text;

/// One thing that a file says about how its puzzle is played.
pub(super) enum Rule {
    /// A variant's name and nothing else.
    Name(Variant),
    /// A variant's name among other words, which may change its meaning: "the marked diagonal", `antidiagonal`.
    Mention(Variant),
    /// One of the two.
    Diagonal {
        rises: bool,
    },
    /// The ways to take a map, the likeliest first.
    Regions(Vec<Rules>),
    /// Further houses, by the numbers of their cells. In names such as `r1c2`, those are known to count from 1.
    Houses {
        numbers: Vec<Vec<usize>>,
        are_names: bool,
    },
    /// The ways to take a list of cages, the likeliest first.
    Cages(Vec<Vec<ListedCage>>),
    Broken(Problem),
    /// An item of a list of rules that means nothing here.
    Unknown,
    /// Something that may be a rule, with a remark if it is in words.
    Unclear(Option<Text>),
}

impl Rule {
    /// For a key that is switched on, in lower-case letters and digits. `is_flag` says that it holds no data.
    pub(super) fn of_key(key: &str, is_flag: bool) -> Option<Self> {
        let variant = Variant::of_key(key)?;
        Some(match key {
            variant::RISING | variant::FALLING if is_flag => Self::Diagonal { rises: key == variant::RISING },
            _ if is_flag && variant::is_bare_name(key) => Self::Name(variant),
            _ => Self::Mention(variant),
        })
    }

    /// For a value that says what kind of puzzle this is.
    pub(super) fn all_in(value: &str) -> Vec<Self> {
        let rule = if variant::is_bare_name(&variant::key(value)) { Self::Name } else { Self::Mention };
        Variant::in_rules(value).into_iter().map(rule).collect()
    }

    /// For the value of a key such as `regions`. `None` if it is a word such as "standard", or the size of a box.
    pub(super) fn of_regions(groups: &[Vec<&str>]) -> Option<Self> {
        match regions::listed(groups).into_iter().collect::<Result<Vec<_>, _>>() {
            Err(why) => Some(Self::Broken(why.into())),
            Ok(maps) if !maps.is_empty() => Some(Self::Regions(maps)),
            Ok(_) => {
                let values = groups.concat();
                let is_data = regions::numbers(&values).len() >= 9 || values.concat().len() >= 60;
                is_data.then_some(Self::Name(Variant::Jigsaw))
            }
        }
    }

    fn variant(&self) -> Option<Variant> {
        if let Self::Name(variant) | Self::Mention(variant) = *self { Some(variant) } else { None }
    }
}

/// Of the variants that Nonet does not play, the one whose name tells the player most.
pub(super) fn unplayable(rules: &[Rule]) -> Option<Variant> {
    let variants = rules.iter().filter_map(Rule::variant).filter(|variant| !variant.is_playable());
    variants.min_by_key(|variant| matches!(variant, Variant::Unnamed | Variant::NoBoxes))
}

/// The board with all of these rules, or why it cannot have one of them.
pub(super) fn apply(mut board: RawBoard, stated: &[Rule]) -> BoardResult {
    unplayable(stated).map_or(Ok(()), Err)?;
    for rule in stated {
        match rule {
            Rule::Broken(why) => return Err(why.clone()),
            Rule::Regions(maps) => {
                let suiting = maps.iter().find(|map| board.suits(map));
                board = board.with_regions(suiting.or(maps.first()).ok_or(Variant::Jigsaw)?)?;
            }
            Rule::Unclear(remark) => board.assumptions.extend(remark.clone()),
            _ => {}
        }
    }
    let mut puzzle = board.position.puzzle();
    for rule in stated {
        puzzle.rules = match *rule {
            Rule::Diagonal { rises } => with_diagonal(&puzzle.rules, rises)?,
            Rule::Houses { ref numbers, are_names } => with_houses(&puzzle, numbers, are_names)?,
            _ => continue,
        };
    }
    for rule in stated {
        if let Rule::Cages(readings) = rule {
            puzzle.rules = with_cages(&puzzle, readings)?;
            board.awaits_map.take_if(|problem| puzzle.rules.has_boxes() && *problem != Variant::Jigsaw.into());
        }
    }
    // Names come last, since they may only describe the houses that are listed.
    for variant in stated.iter().filter_map(Rule::variant) {
        puzzle.rules = match variant {
            _ if variant.is_in(&puzzle.rules) && board.awaits_map.is_none() => continue,
            Variant::Diagonal => puzzle.rules.with_diagonals()?,
            Variant::Windoku => puzzle.rules.with_windows()?,
            _ => return Err(variant.into()),
        };
    }
    match doubt(stated).filter(|_| !puzzle.rules.is_classic()) {
        Some(Rule::Unknown) => Err(Variant::Unnamed.into()),
        // Givens that settle the puzzle show that no rule is missing.
        Some(rule) if !has_one_solution(&puzzle) => {
            let guessed = rule.variant().filter(|it| matches!(it, Variant::Diagonal | Variant::Windoku));
            Err(guessed.unwrap_or(Variant::Unnamed).into())
        }
        _ => Ok(board.with_rules(puzzle.rules)),
    }
}

/// The board of rules that stand beside none, if they have cages; or else why there is no board, if they say.
pub(super) fn without_board(stated: &[Rule]) -> Option<BoardResult> {
    let broken = || stated.iter().find_map(|rule| if let Rule::Broken(why) = rule { Some(why.clone()) } else { None });
    let names_killer = stated.iter().filter_map(Rule::variant).any(|variant| variant == Variant::Killer);
    let readings = stated.iter().find_map(|rule| if let Rule::Cages(readings) = rule { Some(readings) } else { None });
    if let Some(problem) = unplayable(stated).map(Problem::from).or_else(broken) {
        return Some(Err(problem));
    }
    let Some(readings) = readings else { return names_killer.then(|| Err(Variant::Killer.into())) };
    let size = readings.iter().map(|cages| cages::size_for(cages)).min()?;
    let Some(usual) = regions::usual(size) else { return Some(Err(Problem::of_side(size))) };
    // Givens may have stood beside the cages, in a form that was not understood.
    let board = apply(RawBoard::new(Puzzle::empty(usual.clone())), stated);
    Some(
        board.and_then(|it| if has_one_solution(&it.position.puzzle()) { Ok(it) } else { Err(Variant::Killer.into()) }),
    )
}

/// Of several readings that fit the board, one solution tells which is meant.
fn with_cages(puzzle: &Puzzle, readings: &[Vec<ListedCage>]) -> Result<Rules, Problem> {
    let read: Vec<_> = readings.iter().map(|listed| cages::add(&puzzle.rules, listed)).collect();
    let is_settled = |rules: &&Rules| has_one_solution(&Puzzle { rules: (*rules).clone(), givens: puzzle.givens });
    match &read.iter().flatten().collect::<Vec<_>>()[..] {
        [] => Err(read.into_iter().find_map(Result::err).unwrap_or(RulesError::CageCells).into()),
        [only] => Ok((*only).clone()),
        several => Ok(several.iter().copied().find(is_settled).ok_or(Variant::Killer)?.clone()),
    }
}

/// The strongest sign that not all rules were understood.
fn doubt(stated: &[Rule]) -> Option<&Rule> {
    let find = |test: fn(&&Rule) -> bool| stated.iter().find(test);
    (find(|rule| matches!(rule, Rule::Unknown)))
        .or_else(|| find(|rule| matches!(rule, Rule::Mention(Variant::Diagonal | Variant::Windoku))))
        .or_else(|| find(|rule| matches!(rule, Rule::Unclear(_))))
}

fn with_diagonal(rules: &Rules, rises: bool) -> Result<Rules, RulesError> {
    let size = rules.size();
    rules.with_house(&(0..size).map(|row| row * size + if rises { size - 1 - row } else { row }).collect::<Vec<_>>())
}

/// Bare numbers may count from 0 or from 1, and put the row or the column first. One solution tells which.
fn with_houses(puzzle: &Puzzle, houses: &[Vec<usize>], are_names: bool) -> Result<Rules, Problem> {
    let size = puzzle.rules.size();
    let read = |(base, is_column_first): (usize, bool)| {
        let from_zero = |number: usize, end: usize| number.checked_sub(base).filter(|&it| it < end);
        let index = |place: &[usize]| match *place {
            [column, row] if is_column_first => Some(from_zero(row, size)? * size + from_zero(column, size)?),
            [row, column] => Some(from_zero(row, size)? * size + from_zero(column, size)?),
            _ => from_zero(place[0], size * size),
        };
        houses.iter().try_fold(puzzle.rules.clone(), |rules, numbers| {
            let each = if are_names || numbers.len() == 2 * size { 2 } else { 1 };
            let cells: Option<Vec<usize>> = numbers.chunks(each).map(index).collect();
            rules.with_house(&cells.ok_or(RulesError::House(size))?)
        })
    };
    if are_names {
        return Ok(read((1, false))?);
    }
    let mut readings: Vec<Rules> = [(0, false), (0, true), (1, false), (1, true)].into_iter().flat_map(read).collect();
    readings.dedup();
    let is_only = readings.len() == 1;
    let is_right = |rules: &Rules| is_only || has_one_solution(&Puzzle { rules: rules.clone(), givens: puzzle.givens });
    Ok(readings.into_iter().find(is_right).ok_or(Variant::ExtraRegions)?)
}

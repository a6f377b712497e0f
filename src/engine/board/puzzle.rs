use std::fmt::{self, Write};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::layouts::size_with;
use super::{Cage, CellSet, Grid, Rules, RulesError};

/// Givens, and the rules that they are solved by.
///
/// It displays as, and parses from, a digit for each cell and then its rules, each after a hyphen: `j` and each cell's
/// region, unless they are the usual boxes; `x` for the diagonals; `w` for the windows; `h` with the row and the
/// column of each cell, for any other house; and `k` with all the cages, each as two digits for its sum, one for its
/// count of cells, and the row and the column of each cell. So a classic puzzle is just its 81 digits.
///
/// ```
/// use nonet::{Puzzle, Rules};
///
/// let puzzle = Puzzle::new(Rules::of_size(4)?.with_diagonals()?, &[1, 2, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0])?;
/// assert_eq!(puzzle.to_string(), "1230000000000000-x");
/// assert_eq!(puzzle, "123.............-x".parse()?);
/// # Ok::<(), nonet::RulesError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub(crate) rules: Rules,
    /// They fit the rules' board, but may clash.
    pub(crate) givens: Grid,
}

impl Puzzle {
    /// With these cells in reading order, 0 for an empty one.
    pub fn new(rules: Rules, cells: &[u8]) -> Result<Self, RulesError> {
        if cells.len() != rules.cells().len() {
            return Err(RulesError::CellCount(cells.len()));
        }
        let givens = rules.grid_of(cells).ok_or(RulesError::Digit(rules.size()))?;
        Ok(Self { rules, givens })
    }

    /// What it is solved by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The givens in reading order, 0 for an empty cell.
    pub fn cells(&self) -> Vec<u8> {
        self.rules.cells_of(&self.givens)
    }

    pub(crate) fn empty(rules: Rules) -> Self {
        Self { rules, givens: Grid::EMPTY }
    }

    /// Its houses alone, which give nothing away.
    pub(crate) fn without_clues(&self) -> Self {
        Self::empty(self.rules.with_only_cages(Vec::new()))
    }

    /// The same rules, with other givens.
    pub(crate) fn with_givens(&self, givens: Grid) -> Self {
        Self { rules: self.rules.clone(), givens }
    }

    /// Turned by 180 degrees.
    pub(crate) fn rotated(&self) -> Self {
        Self { rules: self.rules.rotated(), givens: self.rules.rotate(&self.givens) }
    }
}

/// A classic puzzle.
impl From<Grid> for Puzzle {
    fn from(givens: Grid) -> Self {
        Self { rules: Rules::default(), givens }
    }
}

impl FromStr for Puzzle {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let mut parts = text.split('-').peekable();
        let cells = numbers(&parts.next().unwrap_or_default().replace('.', "0"))?;
        let size = size_with(cells.len())?;
        let mut rules = match parts.next_if(|part| part.starts_with('j')) {
            Some(map) => Rules::with_regions(&map.as_bytes()[1..])?,
            None => Rules::of_size(size)?,
        };
        for part in parts {
            rules = match part.split_at_checked(1) {
                Some(("x", "")) => rules.with_diagonals()?,
                Some(("w", "")) => rules.with_windows()?,
                Some(("h", places)) => rules.with_house(&places_of(places, size)?)?,
                Some(("k", cages)) => rules.with_cages(cages_of(cages, &rules)?)?,
                _ => return Err(RulesError::Syntax),
            };
        }
        Self::new(rules, &cells)
    }
}

fn numbers(digits: &str) -> Result<Vec<u8>, RulesError> {
    digits.chars().map(|digit| digit.to_digit(10).map(|number| number as u8).ok_or(RulesError::Syntax)).collect()
}

/// "1123" is r1c1 and r2c3.
fn places_of(digits: &str, size: usize) -> Result<Vec<usize>, RulesError> {
    let index = |number: u8| usize::from(number).checked_sub(1).filter(|&index| index < size);
    let place = |pair: &[u8]| Some(index(pair[0])? * size + index(*pair.get(1)?)?);
    numbers(digits)?.chunks(2).map(|pair| place(pair).ok_or(RulesError::Syntax)).collect()
}

/// "0721112" is a sum of 7 in two cells, r1c1 and r1c2.
fn cages_of(mut digits: &str, rules: &Rules) -> Result<Vec<Cage>, RulesError> {
    let mut cages = Vec::new();
    while cages.is_empty() || !digits.is_empty() {
        let (head, rest) = digits.split_at_checked(3).ok_or(RulesError::Syntax)?;
        let &[tens, ones, count] = &numbers(head)?[..] else { return Err(RulesError::Syntax) };
        let (places, rest) = rest.split_at_checked(2 * usize::from(count)).ok_or(RulesError::Syntax)?;
        let cells = rules.cells_at(&places_of(places, rules.size())?).ok_or(RulesError::CageCells)?;
        cages.push(Cage { cells, sum: usize::from(10 * tens + ones) });
        digits = rest;
    }
    Ok(cages)
}

fn write_places(cells: CellSet, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    cells.iter().try_for_each(|cell| write!(f, "{}{}", cell.row() + 1, cell.column() + 1))
}

fn write_digits(numbers: Vec<u8>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    numbers.into_iter().try_for_each(|number| f.write_char(char::from(b'0' + number)))
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = &self.rules;
        // Collections write these by the ten thousand.
        if rules.is_classic() {
            return self.givens.fmt(f);
        }
        write_digits(self.cells(), f)?;
        if !rules.has_usual_boxes() {
            f.write_str("-j")?;
            write_digits(rules.region_map(), f)?;
        }
        f.write_str(if rules.has_diagonals() { "-x" } else { "" })?;
        f.write_str(if rules.has_windows() { "-w" } else { "" })?;
        for house in rules.other_houses() {
            f.write_str("-h")?;
            write_places(house.cells(), f)?;
        }
        f.write_str(if rules.has_cages() { "-k" } else { "" })?;
        for cage in rules.cages() {
            write!(f, "{:02}{}", cage.sum, cage.cells.len())?;
            write_places(cage.cells, f)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Puzzle({self})")
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({})", Puzzle::empty(self.clone()))
    }
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(|_| de::Error::custom("not a puzzle"))
    }
}

/// As the puzzle that has no givens.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Puzzle::empty(self.clone()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Puzzle::deserialize(deserializer)?.rules)
    }
}

//! Fresh layouts for jigsaws.

use super::random::Random;
use crate::engine::board::{Cell, CellSet, House, Rules};

/// How many trades are tried. Most are refused.
const TRADES: usize = 1500;
/// The pairs of cells that share a side: 12 in a box, and 8 in a snake.
const JOINS_OF_A_BOX: usize = 12;
const FEWEST_JOINS: usize = 9;
/// A few lean regions give a layout character, but nine of them make it hard to read.
const FEWEST_JOINS_IN_ALL: usize = 90;
/// The most rows or columns that a region may reach across.
const LONGEST_REACH: usize = 5;

/// Compact regions that look the same when turned by 180 degrees, unless one of them ends up as a box.
///
/// They start as the boxes, and trade cells. The layout may have no solution.
pub(super) fn layout(random: &mut Random) -> Option<Rules> {
    let classic = Rules::classic();
    let mut regions: [CellSet; 9] = std::array::from_fn(|number| classic.regions()[number].cells());
    for _ in 0..TRADES {
        let Some((given, taken)) = offer(&regions, random) else { continue };
        let turned = (classic.opposite(given), classic.opposite(taken));
        let traded = regions.map(|region| swapped(swapped(region, (given, taken)), turned));
        let is_middle = given == turned.0 || taken == turned.1;
        let are_shapely = traded.iter().zip(regions).all(|(&new, old)| new == old || is_shapely(new));
        if !is_middle && are_shapely && traded.map(joins).iter().sum::<usize>() >= FEWEST_JOINS_IN_ALL {
            regions = traded;
        }
    }
    if regions.iter().any(|&region| joins(region) == JOINS_OF_A_BOX) {
        return None;
    }
    let label = |cell| regions.iter().take_while(|region| !region.contains(cell)).count() as u8;
    Rules::with_regions(&Cell::all().map(label).collect::<Vec<_>>()).ok()
}

/// A cell from each of two regions, which touches the other region.
fn offer(regions: &[CellSet; 9], random: &mut Random) -> Option<(Cell, Cell)> {
    let giver = random.one_of(regions.iter().copied())?;
    let taken = random.one_of((giver.beside() - giver).iter())?;
    let taker = *regions.iter().find(|region| region.contains(taken))?;
    Some((random.one_of((taker.beside() & giver).iter())?, taken))
}

/// The region once these two cells have changed places.
fn swapped(region: CellSet, (one, other): (Cell, Cell)) -> CellSet {
    let both = CellSet::of(one) | CellSet::of(other);
    if region.contains(one) == region.contains(other) { region } else { (region | both) - (region & both) }
}

fn is_shapely(region: CellSet) -> bool {
    let reach = |lines: &[House]| lines.iter().filter(|line| !(line.cells() & region).is_empty()).count();
    let classic = Rules::classic();
    joins(region) >= FEWEST_JOINS
        && is_connected(region)
        && reach(classic.rows()).max(reach(classic.columns())) <= LONGEST_REACH
}

fn is_connected(region: CellSet) -> bool {
    region.first().is_some_and(|first| region.joined_to(first) == region)
}

fn joins(region: CellSet) -> usize {
    region.iter().map(|cell| (CellSet::of(cell).beside() & region).len()).sum::<usize>() / 2
}

//! Each technique on dozens of real puzzles where it fires, and on positions near those.

mod mining;
pub(super) mod near;
mod pool;
mod rare;

use std::collections::BTreeSet;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::soundness::{check, check_logic};
use crate::engine::board::{Grid, Position, shuffled};
use crate::engine::logic::state::CandidateSet;
use crate::engine::logic::{Family, Step, Technique};
use crate::engine::search::solve;
use pool::{POOL, PUZZLES};

/// Whether its finder searches a graph or a tree. That costs far more, and the steps that it picks depend
/// on the order of the cells.
fn is_searched(technique: Technique) -> bool {
    matches!(technique.family(), Family::Chains | Family::AlmostLockedSets | Family::Forcing)
}

fn checked_steps(technique: Technique, position: &Position, solution: &Grid) -> Vec<Step> {
    let steps = pool::steps(position, technique);
    for step in &steps {
        check_logic(step, solution).unwrap_or_else(|fault| panic!("{fault}\nin {}", pool::line(position)));
    }
    steps
}

/// A finder that overlooks a row, a digit or a direction finds more or less once the board is shuffled.
fn check_shuffled(technique: Technique, position: &Position, steps: &[Step], seed: u64) {
    let twin = shuffled(position, seed);
    let again = checked_steps(technique, &twin, &solve(&twin.givens).any().unwrap());
    let effects = |steps: &[Step]| {
        steps.iter().flat_map(|step| step.place.iter().chain(&step.remove).copied()).collect::<CandidateSet>().len()
    };
    assert!(is_searched(technique) || effects(steps) == effects(&again), "seed {seed} on {}", pool::line(position));
}

/// How many changed positions a quick finder sees for each one where it fires.
const CHANGES: usize = 24;
/// How many ways each position is played on for the uniqueness family, whose patterns come late in a game.
const LATER: usize = 8;

fn is_sound_where_it_fires_and_nearby(technique: Technique) {
    let (mut puzzles, mut random) = (BTreeSet::new(), SplitMix64::seed_from_u64(0));
    let changes = if is_searched(technique) { 1 } else { CHANGES };
    for (position, solution) in POOL.iter() {
        let steps = checked_steps(technique, position, solution);
        if steps.is_empty() || !puzzles.insert(position.givens.to_string()) {
            continue;
        }
        check(&steps[0], solution);
        check_shuffled(technique, position, &steps, random.next_u64());
        for step in steps.iter().cycle().take(changes) {
            checked_steps(technique, &near::changed(position, step, solution, &mut random), solution);
        }
        if puzzles.len() == PUZZLES {
            break;
        }
    }
    assert_eq!(puzzles.len(), PUZZLES, "it fires on too few puzzles");
}

/// A finder that lacks a condition fires where the right one finds nothing, so the quick ones see the whole pool.
fn is_sound_elsewhere(technique: Technique) {
    let mut random = SplitMix64::seed_from_u64(1);
    let later = if technique.family() == Family::Uniqueness { LATER } else { 0 };
    for (position, solution) in POOL.iter().filter(|_| !is_searched(technique)) {
        checked_steps(technique, position, solution);
        for _ in 0..later {
            checked_steps(technique, &near::played_on(position, solution, &mut random), solution);
        }
    }
}

macro_rules! tests {
    ($($name:ident: $technique:ident,)*) => {
        mod is_sound {
            $(#[test]
            fn $name() {
                super::is_sound_where_it_fires_and_nearby(super::Technique::$technique);
                super::is_sound_elsewhere(super::Technique::$technique);
            })*
        }

        #[test]
        fn every_technique_has_its_test() {
            // The pool is classic, so the law of leftovers has its test among the variants, and cages among the Killers.
            let tested = [$(Technique::$technique,)* Technique::LawOfLeftovers, Technique::Search];
            assert_eq!(BTreeSet::from(tested), Technique::ALL.iter().copied().filter(|it| !it.needs_cages()).collect());
        }
    };
}

tests! {
    full_house: FullHouse,
    hidden_single: HiddenSingle,
    naked_single: NakedSingle,
    pointing: Pointing,
    claiming: Claiming,
    naked_pair: NakedPair,
    x_wing: XWing,
    hidden_pair: HiddenPair,
    naked_triple: NakedTriple,
    swordfish: Swordfish,
    hidden_triple: HiddenTriple,
    remote_pair: RemotePair,
    skyscraper: Skyscraper,
    two_string_kite: TwoStringKite,
    turbot_fish: TurbotFish,
    xy_wing: XyWing,
    finned_x_wing: FinnedXWing,
    sashimi_x_wing: SashimiXWing,
    empty_rectangle: EmptyRectangle,
    grouped_turbot_fish: GroupedTurbotFish,
    xyz_wing: XyzWing,
    unique_rectangle_type_1: UniqueRectangleType1,
    unique_rectangle_type_2: UniqueRectangleType2,
    unique_rectangle_type_4: UniqueRectangleType4,
    unique_rectangle_type_3: UniqueRectangleType3,
    unique_rectangle_type_5: UniqueRectangleType5,
    unique_loop: UniqueLoop,
    unique_rectangle_type_6: UniqueRectangleType6,
    avoidable_rectangle_type_1: AvoidableRectangleType1,
    avoidable_rectangle_type_2: AvoidableRectangleType2,
    hidden_rectangle: HiddenRectangle,
    naked_quad: NakedQuad,
    jellyfish: Jellyfish,
    hidden_quad: HiddenQuad,
    finned_swordfish: FinnedSwordfish,
    simple_colouring: SimpleColouring,
    sashimi_swordfish: SashimiSwordfish,
    wxyz_wing: WxyzWing,
    w_wing: WWing,
    multi_colouring: MultiColouring,
    bug_plus_1: BugPlus1,
    x_chain: XChain,
    bug_plus_n: BugPlusN,
    grouped_x_chain: GroupedXChain,
    finned_jellyfish: FinnedJellyfish,
    sashimi_jellyfish: SashimiJellyfish,
    vwxyz_wing: VwxyzWing,
    xy_chain: XyChain,
    sue_de_coq: SueDeCoq,
    alternating_inference_loop: AlternatingInferenceLoop,
    alternating_inference_chain: AlternatingInferenceChain,
    grouped_alternating_inference_loop: GroupedAlternatingInferenceLoop,
    grouped_alternating_inference_chain: GroupedAlternatingInferenceChain,
    als_xz: AlsXz,
    nishio_forcing_net: NishioForcingNet,
    als_xy_wing: AlsXyWing,
    als_chain: AlsChain,
    alternating_inference_loop_with_als: AlternatingInferenceLoopWithAls,
    alternating_inference_chain_with_als: AlternatingInferenceChainWithAls,
    death_blossom: DeathBlossom,
    cell_forcing_chain: CellForcingChain,
    house_forcing_chain: HouseForcingChain,
    forcing_net: ForcingNet,
    nested_forcing_net: NestedForcingNet,
    medusa: Medusa,
    sk_loop: SkLoop,
    multi_sector_locked_set: MultiSectorLockedSet,
    junior_exocet: JuniorExocet,
    tridagon: Tridagon,
}

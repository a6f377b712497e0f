//! Each technique's rating and finder. This one table drives hints, ratings, generation and drills.

use super::Technique;
use super::chains::{self, Links, Shape, forcing, sets};
use super::exotic::{exocet, medusa, multi_sector, sk_loop, tridagon};
use super::nets;
use super::patterns::fish::{self, Fins};
use super::patterns::turbots::{self, Turbot};
use super::patterns::{colouring, intersections, leftovers, singles, subsets, sue_de_coq, wings};
use super::rung::{Boards, Rung, rung};
use super::uniqueness::{self, Type};

/// Easiest first. Of two steps with one rating, the technique that stands first here is shown.
///
/// A rung serves any size and any houses, unless it says `only`. That goes for the uniqueness family too, whose finders
/// take a pattern only where every house of the puzzle allows its digits to be swapped.
#[rustfmt::skip]
pub(super) static LADDER: &[Rung] = { use Technique::*; &[
    rung(10, FullHouse, |at, found| singles::full_house(at, found)),
    rung(12, HiddenSingle, |at, found| singles::hidden(at, found)),
    rung(23, NakedSingle, |at, found| singles::naked(at, found)),
    rung(26, Pointing, |at, found| intersections::pointing(at, found)).direct(17),
    rung(28, Claiming, |at, found| intersections::claiming(at, found)).direct(19),
    rung(29, LawOfLeftovers, |at, found| leftovers::find(at, found)).only(Boards::Jigsaws),
    rung(30, NakedPair, |at, found| subsets::naked(at, 2, found)),
    rung(32, XWing, |at, found| fish::find(at, 2, Fins::None, found)),
    rung(34, HiddenPair, |at, found| subsets::hidden(at, 2, found)).direct(20),
    rung(36, NakedTriple, |at, found| subsets::naked(at, 3, found)),
    rung(38, Swordfish, |at, found| fish::find(at, 3, Fins::None, found)),
    rung(40, HiddenTriple, |at, found| subsets::hidden(at, 3, found)).direct(25),
    rung(40, RemotePair, chains::remote_pair),
    rung(40, Skyscraper, |at, found| turbots::find(at, Turbot::Skyscraper, found)),
    rung(41, TwoStringKite, |at, found| turbots::find(at, Turbot::Kite, found)),
    rung(42, TurbotFish, |at, found| turbots::find(at, Turbot::Fish, found)),
    rung(42, XyWing, |at, found| wings::pivoted(at, 2, found)),
    rung(42, FinnedXWing, |at, found| fish::find(at, 2, Fins::Finned, found)),
    rung(43, SashimiXWing, |at, found| fish::find(at, 2, Fins::Sashimi, found)),
    rung(43, EmptyRectangle, |at, found| turbots::find(at, Turbot::EmptyRectangle, found)),
    rung(43, GroupedTurbotFish, |at, found| turbots::find(at, Turbot::Grouped, found)),
    rung(44, XyzWing, |at, found| wings::pivoted(at, 3, found)),
    rung(45, UniqueRectangleType1, |at, found| uniqueness::rectangle(at, Type::One, found)),
    rung(45, UniqueRectangleType2, |at, found| uniqueness::rectangle(at, Type::Two, found)),
    rung(45, UniqueRectangleType4, |at, found| uniqueness::rectangle(at, Type::Four, found)),
    rung(46, UniqueRectangleType3, |at, found| uniqueness::rectangle(at, Type::Three, found)),
    rung(46, UniqueRectangleType5, |at, found| uniqueness::rectangle(at, Type::Five, found)),
    rung(46, UniqueLoop, |at, found| uniqueness::unique_loop(at, found)),
    rung(47, UniqueRectangleType6, |at, found| uniqueness::rectangle(at, Type::Six, found)),
    rung(47, AvoidableRectangleType1, |at, found| uniqueness::avoidable(at, 3, found)),
    rung(47, AvoidableRectangleType2, |at, found| uniqueness::avoidable(at, 2, found)),
    rung(48, HiddenRectangle, |at, found| uniqueness::rectangle(at, Type::Hidden, found)),
    rung(50, NakedQuad, |at, found| subsets::naked(at, 4, found)),
    rung(52, Jellyfish, |at, found| fish::find(at, 4, Fins::None, found)),
    rung(54, HiddenQuad, |at, found| subsets::hidden(at, 4, found)),
    rung(54, FinnedSwordfish, |at, found| fish::find(at, 3, Fins::Finned, found)),
    rung(54, SimpleColouring, colouring::simple),
    rung(55, SashimiSwordfish, |at, found| fish::find(at, 3, Fins::Sashimi, found)),
    rung(55, WxyzWing, |at, found| wings::of_size(at, 4, found)),
    rung(55, WWing, wings::w_wing),
    rung(55, MultiColouring, colouring::multi),
    rung(56, BugPlus1, |at, found| uniqueness::bug_plus_one(at, found)),
    rung(56, XChain, |at, found| chains::one_digit(at, Links::Digit, found)),
    rung(57, BugPlusN, |at, found| uniqueness::bug_plus_more(at, found)),
    rung(57, GroupedXChain, |at, found| chains::one_digit(at, Links::GroupedDigit, found)),
    rung(58, FinnedJellyfish, |at, found| fish::find(at, 4, Fins::Finned, found)),
    rung(59, SashimiJellyfish, |at, found| fish::find(at, 4, Fins::Sashimi, found)),
    rung(62, VwxyzWing, |at, found| wings::of_size(at, 5, found)),
    rung(66, XyChain, chains::xy),
    rung(69, SueDeCoq, |at, found| sue_de_coq::find(at, found)),
    rung(70, AlternatingInferenceLoop,
        |at, found| chains::alternating(at, Links::Mixed, Shape::Loop, found)),
    rung(70, AlternatingInferenceChain,
        |at, found| chains::alternating(at, Links::Mixed, Shape::Open, found)),
    rung(70, Medusa, medusa::find).extra().only(Boards::Regular),
    rung(73, GroupedAlternatingInferenceLoop,
        |at, found| chains::alternating(at, Links::GroupedMixed, Shape::Loop, found)),
    rung(73, GroupedAlternatingInferenceChain,
        |at, found| chains::alternating(at, Links::GroupedMixed, Shape::Open, found)),
    rung(75, AlsXz, |at, found| sets::chain_of(at, 2..=2, found)),
    rung(76, NishioForcingNet, nets::one_digit),
    rung(78, AlsXyWing, |at, found| sets::chain_of(at, 3..=3, found)),
    rung(80, AlsChain, |at, found| sets::chain_of(at, 4..=usize::MAX, found)),
    rung(80, AlternatingInferenceLoopWithAls,
        |at, found| chains::alternating(at, Links::Everything, Shape::Loop, found)),
    rung(80, AlternatingInferenceChainWithAls,
        |at, found| chains::alternating(at, Links::Everything, Shape::Open, found)),
    rung(81, DeathBlossom, sets::death_blossom),
    rung(82, CellForcingChain, forcing::cell),
    rung(82, HouseForcingChain, forcing::house),
    rung(88, ForcingNet, nets::plain),
    rung(90, SkLoop, sk_loop::find).extra().only(Boards::Classic),
    rung(92, MultiSectorLockedSet, multi_sector::find).extra().only(Boards::Classic),
    rung(94, JuniorExocet, exocet::find).extra().only(Boards::Classic),
    rung(96, Tridagon, tridagon::find).extra().only(Boards::Classic),
    rung(99, NestedForcingNet, nets::nested),
]};

//! Each technique's rating, finder and rule. This one table drives hints, ratings, generation and drills.

use super::Technique;
use super::chains::{self, Links, Shape, forcing, sets};
use super::exotic::{exocet, medusa, multi_sector, sk_loop, tridagon};
use super::nets;
use super::patterns::fish::{self, Fins};
use super::patterns::turbots::{self, Turbot};
use super::patterns::{colouring, intersections, singles, subsets, sue_de_coq, wings};
use super::rung::{Rung, rung};
use super::uniqueness::{self, Type};

/// Easiest first. Of two steps with one rating, the technique that stands first here is shown.
#[rustfmt::skip]
pub(super) static LADDER: &[Rung] = { use Technique::*; &[
    rung(10, FullHouse, |at, found| singles::full_house(at, found),
        "When a row, column or box has one empty cell left, the one digit that it lacks goes there."),
    rung(12, HiddenSingle, |at, found| singles::hidden(at, found),
        "Every row, column and box needs each digit once. When only one of its cells can still take a digit, the \
         digit goes there."),
    rung(23, NakedSingle, |at, found| singles::naked(at, found),
        "When eight digits are ruled out of a cell, it takes the ninth."),
    rung(26, Pointing, |at, found| intersections::pointing(at, found),
        "When a box's places for a digit all lie in one row or column, that line gets the digit inside the box, and \
         so nowhere else.").direct(17),
    rung(28, Claiming, |at, found| intersections::claiming(at, found),
        "When a row's or column's places for a digit all lie in one box, that box gets the digit on that line, and \
         so nowhere else.").direct(19),
    rung(30, NakedPair, |at, found| subsets::naked(at, 2, found),
        "Two cells of a row, column or box that have the same two candidates, and no others, use up both digits. No \
         other cell there can take either."),
    rung(32, XWing, |at, found| fish::find(at, 2, Fins::None, found),
        "When two rows have their places for a digit in only two columns, they use up that digit for those columns, \
         and no other row can have it there. Rows and columns can swap roles."),
    rung(34, HiddenPair, |at, found| subsets::hidden(at, 2, found),
        "When two digits have only the same two places in a row, column or box, they fill both cells. All other \
         candidates of those cells can go.").direct(20),
    rung(36, NakedTriple, |at, found| subsets::naked(at, 3, found),
        "Three cells of a row, column or box with only three candidates between them use up those digits. No other \
         cell there can take any of them."),
    rung(38, Swordfish, |at, found| fish::find(at, 3, Fins::None, found),
        "When three rows have their places for a digit in only three columns, they use up that digit for those \
         columns, and no other row can have it there. Rows and columns can swap roles."),
    rung(40, HiddenTriple, |at, found| subsets::hidden(at, 3, found),
        "When three digits have only three places between them in a row, column or box, they fill those cells. All \
         other candidates of those cells can go.").direct(25),
    rung(40, RemotePair, chains::remote_pair,
        "Cells with the same two candidates, each seeing the next, take those digits in turn. With an even number \
         of them the ends differ, so a cell that sees both ends can be neither digit."),
    rung(40, Skyscraper, |at, found| turbots::find(at, Turbot::Skyscraper, found),
        "Two rows, or two columns, each have two places for a digit, and one place of each is in the same line \
         across them. One of the other two is true, so a cell that sees both of those cannot have the digit."),
    rung(41, TwoStringKite, |at, found| turbots::find(at, Turbot::Kite, found),
        "A row and a column each have two places for a digit, and one place of each is in the same box. One of the \
         other two is true, so the cell that sees both of those cannot have the digit."),
    rung(42, TurbotFish, |at, found| turbots::find(at, Turbot::Fish, found),
        "Two rows, columns or boxes each have two places for a digit, and one place of each rules out one of the \
         other. One of the far ends is true, so a cell that sees both cannot have the digit."),
    rung(42, XyWing, |at, found| wings::pivoted(at, 2, found),
        "A cell with candidates X and Y sees one that has X and Z, and one that has Y and Z. Whichever it takes, \
         one of those two is Z, so a cell that sees both cannot be Z."),
    rung(42, FinnedXWing, |at, found| fish::find(at, 2, Fins::Finned, found),
        "An X-Wing but for extra places in one box, the fins. Either a fin is true or the X-Wing holds, so what the \
         X-Wing would remove inside that box can go."),
    rung(43, SashimiXWing, |at, found| fish::find(at, 2, Fins::Sashimi, found),
        "A finned X-Wing in which a line has only one place beside its fins. Either a fin is true or the X-Wing \
         holds, so what it would remove inside the fins' box can go."),
    rung(43, EmptyRectangle, |at, found| turbots::find(at, Turbot::EmptyRectangle, found),
        "A box has its places for a digit in one row and one column. A line elsewhere has two places, one of them \
         in that row or column. Where the other meets the box's second line, the digit cannot be."),
    rung(43, GroupedTurbotFish, |at, found| turbots::find(at, Turbot::Grouped, found),
        "A Turbot fish in which two or three neighbouring places, in one box and one line, act as one."),
    rung(44, XyzWing, |at, found| wings::pivoted(at, 3, found),
        "A cell with candidates X, Y and Z sees one that has X and Z, and one that has Y and Z. One of the three is \
         Z, so a cell that sees all three cannot be Z."),
    rung(45, UniqueRectangleType1, |at, found| uniqueness::rectangle(at, Type::One, found),
        "Four cells of a rectangle in two boxes cannot hold just two digits, or the puzzle would have two \
         solutions. When only one corner has other candidates, it takes one of those."),
    rung(45, UniqueRectangleType2, |at, found| uniqueness::rectangle(at, Type::Two, found),
        "Four cells of a rectangle in two boxes cannot hold just two digits, or the puzzle would have two \
         solutions. When two neighbouring corners have the same one extra candidate, one of them takes it."),
    rung(45, UniqueRectangleType4, |at, found| uniqueness::rectangle(at, Type::Four, found),
        "Four cells of a rectangle in two boxes cannot hold just two digits, or the puzzle would have two \
         solutions. When the two corners with extra candidates must hold one of the digits, neither holds the \
         other."),
    rung(46, UniqueRectangleType3, |at, found| uniqueness::rectangle(at, Type::Three, found),
        "Four cells of a rectangle in two boxes cannot hold just two digits, or the puzzle would have two \
         solutions. The extra candidates of two neighbouring corners act as one cell, which can complete a naked \
         subset."),
    rung(46, UniqueRectangleType5, |at, found| uniqueness::rectangle(at, Type::Five, found),
        "Four cells of a rectangle in two boxes cannot hold just two digits, or the puzzle would have two \
         solutions. When two opposite corners, or three corners, have the same one extra candidate, one of them \
         takes it."),
    rung(46, UniqueLoop, |at, found| uniqueness::unique_loop(at, found),
        "Six or more cells, two in each row, column and box that they touch, cannot hold just two digits, or the \
         puzzle would have two solutions. It is used like a unique rectangle."),
    rung(47, UniqueRectangleType6, |at, found| uniqueness::rectangle(at, Type::Six, found),
        "Four cells of a rectangle in two boxes cannot hold just two digits, or the puzzle would have two \
         solutions. When one of the digits forms an X-Wing on it, the two opposite corners with extra candidates \
         cannot be that digit."),
    rung(47, AvoidableRectangleType1, |at, found| uniqueness::avoidable(at, 3, found),
        "Four cells of a rectangle in two boxes cannot hold just two digits, or the puzzle would have two \
         solutions. That also counts digits that you have filled in, though not givens: the last corner must not \
         complete the pattern."),
    rung(47, AvoidableRectangleType2, |at, found| uniqueness::avoidable(at, 2, found),
        "Four cells of a rectangle in two boxes cannot hold just two digits, or the puzzle would have two \
         solutions. When you have filled two corners, and the others have the same one extra candidate, one of them \
         takes it."),
    rung(48, HiddenRectangle, |at, found| uniqueness::rectangle(at, Type::Hidden, found),
        "Four cells of a rectangle in two boxes cannot hold just two digits, or the puzzle would have two \
         solutions. When one corner has only those two, and the opposite corner's row and column have one of them \
         only in the rectangle, that corner cannot be the other."),
    rung(50, NakedQuad, |at, found| subsets::naked(at, 4, found),
        "Four cells of a row, column or box with only four candidates between them use up those digits. No other \
         cell there can take any of them."),
    rung(52, Jellyfish, |at, found| fish::find(at, 4, Fins::None, found),
        "When four rows have their places for a digit in only four columns, they use up that digit for those \
         columns, and no other row can have it there. Rows and columns can swap roles."),
    rung(54, HiddenQuad, |at, found| subsets::hidden(at, 4, found),
        "When four digits have only four places between them in a row, column or box, they fill those cells. All \
         other candidates of those cells can go."),
    rung(54, FinnedSwordfish, |at, found| fish::find(at, 3, Fins::Finned, found),
        "A Swordfish but for extra places in one box, the fins. Either a fin is true or the Swordfish holds, so \
         what the Swordfish would remove inside that box can go."),
    rung(54, SimpleColouring, colouring::simple,
        "Where a row, column or box has two places for a digit, give them opposite colours, and spread from there. \
         One colour is true. A colour that clashes with itself is false, and so is a place that sees both colours."),
    rung(55, SashimiSwordfish, |at, found| fish::find(at, 3, Fins::Sashimi, found),
        "A finned Swordfish in which a line has only one place beside its fins. Either a fin is true or the \
         Swordfish holds, so what it would remove inside the fins' box can go."),
    rung(55, WxyzWing, |at, found| wings::of_size(at, 4, found),
        "Three cells of a row, column or box have four candidates, and a fourth cell has two of them. If the three \
         and the one cannot both hold the first of those two, one of them holds the second."),
    rung(55, WWing, wings::w_wing,
        "Two cells have the same two candidates. If both took the first, some row, column or box would have no \
         place for it. So one takes the second, and a cell that sees both cannot."),
    rung(55, MultiColouring, colouring::multi,
        "Colour two separate clusters of one digit, as in simple colouring. When a colour of one clashes with a \
         colour of the other, at least one of their opposites is true."),
    rung(56, BugPlus1, |at, found| uniqueness::bug_plus_one(at, found),
        "A board where every cell has two candidates, and every candidate two places in its row, column and box, \
         never has just one solution. When a single extra candidate prevents that, it is true."),
    rung(56, XChain, |at, found| chains::one_digit(at, Links::Digit, found),
        "Follow one digit: not here, so there, so not in the next place, and so on. One of the chain's two ends is \
         true, so a cell that sees both cannot have the digit."),
    rung(57, BugPlusN, |at, found| uniqueness::bug_plus_more(at, found),
        "As BUG+1, but with several extra candidates. At least one of them is true, which is used as in a unique \
         rectangle."),
    rung(57, GroupedXChain, |at, found| chains::one_digit(at, Links::GroupedDigit, found),
        "An X-Chain in which two or three neighbouring places, in one box and one line, act as one."),
    rung(58, FinnedJellyfish, |at, found| fish::find(at, 4, Fins::Finned, found),
        "A Jellyfish but for extra places in one box, the fins. Either a fin is true or the Jellyfish holds, so \
         what the Jellyfish would remove inside that box can go."),
    rung(59, SashimiJellyfish, |at, found| fish::find(at, 4, Fins::Sashimi, found),
        "A finned Jellyfish in which a line has only one place beside its fins. Either a fin is true or the \
         Jellyfish holds, so what it would remove inside the fins' box can go."),
    rung(62, VwxyzWing, |at, found| wings::of_size(at, 5, found),
        "Four cells of a row, column or box have five candidates, and a fifth cell has two of them. If the four and \
         the one cannot both hold the first of those two, one of them holds the second."),
    rung(66, XyChain, chains::xy,
        "Follow cells with two candidates, each forcing the next. If the first is not some digit and the last then \
         is, one of the two is that digit, so a cell that sees both cannot be."),
    rung(69, SueDeCoq, |at, found| sue_de_coq::find(at, found),
        "Cells where a box and a line cross draw on two separate groups of digits: one shared with cells of the \
         line, one with cells of the box. Together they use up the first group in the line and the second in the \
         box."),
    rung(70, AlternatingInferenceLoop,
        |at, found| chains::alternating(at, Links::Mixed, Shape::Loop, found),
        "An alternating inference chain that returns to its start. Its candidates are true and false in turn, one \
         way round or the other, so whatever both ways rule out can go."),
    rung(70, AlternatingInferenceChain,
        |at, found| chains::alternating(at, Links::Mixed, Shape::Open, found),
        "Suppose a candidate false. That makes another true, which makes a third false, and so on, through cells \
         and digits. The first or the last is true, so whatever both rule out can go."),
    rung(70, Medusa, medusa::find,
        "Give opposite colours to a cell's only two candidates, and to a digit's only two places in a row, column or \
         box, and spread from there. One colour is true. A colour that clashes with itself or empties a cell is \
         false, and so is a candidate that both colours rule out.").extra(),
    rung(73, GroupedAlternatingInferenceLoop,
        |at, found| chains::alternating(at, Links::GroupedMixed, Shape::Loop, found),
        "An alternating inference loop in which neighbouring places for a digit, in one box and one line, act as \
         one."),
    rung(73, GroupedAlternatingInferenceChain,
        |at, found| chains::alternating(at, Links::GroupedMixed, Shape::Open, found),
        "An alternating inference chain in which neighbouring places for a digit, in one box and one line, act as \
         one."),
    rung(75, AlsXz, |at, found| sets::chain_of(at, 2..=2, found),
        "An almost locked set (ALS) is some cells of a row, column or box with one candidate more than cells, so it \
         can lack only one. When two sets cannot both hold X, one of them holds Z, which both have."),
    rung(76, NishioForcingNet, nets::one_digit,
        "Suppose a digit in a cell, and follow that digit alone. If some row, column or box is left with no place \
         for it, the supposition was wrong."),
    rung(78, AlsXyWing, |at, found| sets::chain_of(at, 3..=3, found),
        "An almost locked set (ALS) is some cells of a row, column or box with one candidate more than cells, so it \
         can lack only one. When a middle set must take a digit from one of two others, one of those holds a digit \
         that both have."),
    rung(80, AlsChain, |at, found| sets::chain_of(at, 4..=usize::MAX, found),
        "An almost locked set (ALS) is some cells of a row, column or box with one candidate more than cells, so it \
         can lack only one. In a chain of them, each that loses a digit takes one from the next, so the first or \
         the last holds a digit that both have."),
    rung(80, AlternatingInferenceLoopWithAls,
        |at, found| chains::alternating(at, Links::Everything, Shape::Loop, found),
        "An alternating inference loop that passes through an almost locked set (ALS): cells with one candidate to \
         spare, which need all the rest once they lose one."),
    rung(80, AlternatingInferenceChainWithAls,
        |at, found| chains::alternating(at, Links::Everything, Shape::Open, found),
        "An alternating inference chain that passes through an almost locked set (ALS): cells with one candidate to \
         spare, which need all the rest once they lose one."),
    rung(81, DeathBlossom, sets::death_blossom,
        "An almost locked set (ALS) is some cells of a row, column or box with one candidate more than cells, so it \
         can lack only one. Each candidate of a stem cell takes a digit from such a set, and each set then holds \
         one same digit."),
    rung(82, CellForcingChain, forcing::cell,
        "Try each candidate of a cell, and follow a chain from it. What is false in every case is false."),
    rung(82, HouseForcingChain, forcing::house,
        "Try each place for a digit in a row, column or box, and follow a chain from it. What is false in every \
         case is false."),
    rung(88, ForcingNet, nets::plain,
        "Suppose a candidate true, and fill in the singles that follow. If a cell is left with no digit, or a row, \
         column or box with no place for one, the candidate is false."),
    rung(90, SkLoop, sk_loop::find,
        "Two rows and two columns cross in four boxes, and the sixteen cells beside the crossings form a loop. When \
         those lines and boxes have only as many digits to give the loop as it has empty cells, it needs them all, \
         and the rest of each line and box cannot have them.").extra(),
    rung(92, MultiSectorLockedSet, multi_sector::find,
        "The empty cells where several rows cross several columns draw some digits from the rows, and others from the \
         columns or boxes. When that makes only as many digits as cells, they need them all, and the rest of each \
         row, column and box cannot have those that it gives.").extra(),
    rung(94, JuniorExocet, exocet::find,
        "Two base cells in one box and one row have three or four candidates. Three columns need each of those three \
         times, but have room for only two outside the base's row of boxes, and inside it only in two target cells. \
         So the targets hold the same two digits as the base. Rows and columns can swap roles.").extra(),
    rung(96, Tridagon, tridagon::find,
        "Four boxes in a rectangle each have three cells on a diagonal, which may wrap around. When one diagonal \
         slopes against the other three, the same three digits cannot fill all twelve cells. So one of the other \
         candidates in those cells is true.").extra(),
    rung(99, NestedForcingNet, nets::nested,
        "A forcing net that, where the singles run out, rules out further candidates with forcing nets of their \
         own, until it reaches a contradiction."),
]};

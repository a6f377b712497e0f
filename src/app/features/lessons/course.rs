//! The course, in teaching order. A lesson's example and near miss come from its positions in the bank.

use crate::engine::logic::Technique;

pub(super) struct CourseEntry {
    /// Players' progress is stored under it, so it never changes.
    pub(super) id: &'static str,
    pub(super) title: &'static str,
    /// The heading of the part of the course that begins here.
    pub(super) part: Option<&'static str>,
    pub(super) technique: Technique,
    pub(super) setting: Setting,
    /// What its drills ask for, where the technique's name would not say.
    pub(super) task: Option<&'static str>,
    pub(super) idea: &'static str,
    pub(super) spot: &'static str,
    /// Why one more candidate spoils the pattern.
    pub(super) miss: &'static str,
}

/// What kind of board a lesson is taught on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Setting {
    /// No notes.
    Bare,
    /// No notes, and the step lies in a box.
    InBox,
    /// No notes, and the step lies in a row or a column.
    InLine,
    Notes,
}

const fn lesson(technique: Technique, [idea, spot, miss]: [&'static str; 3]) -> CourseEntry {
    let (id, title) = (technique.id(), technique.name());
    CourseEntry { id, title, part: None, technique, setting: Setting::Notes, task: None, idea, spot, miss }
}

impl CourseEntry {
    const fn called(self, title: &'static str, setting: Setting) -> Self {
        Self { title, setting, ..self }
    }

    const fn asks(self, task: &'static str) -> Self {
        Self { task: Some(task), ..self }
    }

    /// For a second lesson on one technique.
    const fn stored_as(self, id: &'static str) -> Self {
        Self { id, ..self }
    }

    const fn opens(self, part: &'static str) -> Self {
        Self { part: Some(part), ..self }
    }
}

#[rustfmt::skip]
pub(super) static LESSONS: &[CourseEntry] = { use Technique::*; &[
    lesson(FullHouse, [
        "Every row, every column and every 3x3 box holds the digits 1 to 9, once each. So when one of them has a \
         single empty cell, the missing digit goes there. This is called a full house.\n\
         Cells are named by row and column: r3c5 is in row 3, column 5. Boxes 1 to 3 are along the top, 4 to 6 in the \
         middle, and 7 to 9 at the bottom.",
        "Look for a row, column or box with one gap. Count from 1 to 9 until you reach the digit that it lacks.",
        "The green cells have two gaps, so two digits are missing, and counting does not say which goes where. The \
         small digits show the choice.",
    ]).called("The last empty cell", Setting::Bare)
        .asks("Find a row, column or box with one gap.").opens("Placing digits"),
    lesson(HiddenSingle, [
        "A box needs every digit. A 7 that is already on the board blocks its whole row and its whole column for \
         other 7s. If that leaves a box just one cell for its 7, the 7 goes there. This is called a hidden single.",
        "Pick a digit that is on the board many times, and a box that lacks it. Wherever that digit stands, follow \
         its row and its column. See which of the box's empty cells stay free.",
        "So the box has two places for that digit. Leave it for now, and come back when more is filled in.",
    ]).called("One place in a box", Setting::InBox)
        .asks("Find a digit that has just one place in a box."),
    lesson(HiddenSingle, [
        "What works for a box works for a row or a column. It needs every digit, too. If all its empty cells but one \
         are blocked for a digit, the digit goes in that one. This is a hidden single again.",
        "Pick a row with few gaps, and a digit that it lacks. For each gap, check its column and its box. If the \
         digit is there already, that gap is blocked. Then try the columns in the same way.",
        "So the green cells have two places for that digit, and either may be right.",
    ]).called("One place in a row or column", Setting::InLine)
        .asks("Find a digit that has just one place in a row or column.").stored_as("hidden-single-in-line"),
    lesson(NakedSingle, [
        "So far you asked where a digit can go. Now ask what a cell can hold. It cannot repeat any digit of its row, \
         its column or its box. If together they hold eight different digits, the missing one goes in the cell. This \
         is called a naked single.",
        "Pick an empty cell whose row, column and box are all well filled. Count from 1 to 9, and pass over each \
         digit that you find in any of the three.",
        "So two digits fit in that cell, and it has to wait.",
    ]).called("One digit for a cell", Setting::Bare)
        .asks("Find a cell in which only one digit fits."),
    lesson(NakedSingle, [
        "The digits that still fit in a cell are its candidates. Writing them small in the cell saves counting them \
         again: these are notes. From here on, the lessons show them.\n\
         In your own games, press Notes and then a digit to write one. The Candidates switch shows them all.",
        "Where all candidates are shown, a cell with just one takes that digit. Run your eye over the board for one.",
        "So the cell has two candidates, and either may be right.",
    ]).called("Notes", Setting::Notes)
        .asks("Find a cell with just one note.").stored_as("notes"),

    lesson(NakedPair, [
        "Not every step places a digit. Most only remove candidates, until a single appears.\n\
         Suppose that two cells of a row both have just the candidates 3 and 8. One will be the 3 and the other the \
         8. So 3 and 8 can be removed from the rest of the row. The same holds in a column or a box.",
        "Look for two cells with the same two notes and no others, in one row, column or box.",
        "With a third candidate there, the two cells need not use up both digits.",
    ]).opens("Removing candidates"),
    lesson(HiddenPair, [
        "Suppose that in one row, 3 and 8 can each go only in the same two cells. Those cells will be the 3 and the \
         8, so all their other candidates can be removed. The same holds in a column or a box.",
        "In a row, column or box, find the digits that are noted just twice. See whether two of them share their \
         cells.",
        "So that digit has a third place, and need not go in either of the two cells.",
    ]),
    lesson(Pointing, [
        "Suppose that a box's places for 5 all lie in one row. Wherever the box's 5 goes, it is that row's 5 as well. \
         So 5 can be removed from the row outside the box. The same holds for a column.",
        "Take one box and one digit. If its two or three notes line up, follow that line out of the box.",
        "So the box can have that digit off the line, and the rest of the line is not affected.",
    ]),
    lesson(Claiming, [
        "This is pointing the other way round. Suppose that a row's places for 5 all lie in one box. The row's 5 is \
         then that box's 5 as well, so 5 can be removed from the box's other two rows. The same holds for a column.",
        "Take one row or column and one digit. If its notes all fall in one box, look at the rest of that box.",
        "So the line can have that digit outside the box, and the box is not affected.",
    ]),
    lesson(NakedTriple, [
        "Three cells of a row, column or box that have only three candidates between them will use up all three. \
         Those digits can be removed from its other cells. No cell needs all three: 1 and 2, 2 and 7, and 1 and 7 \
         will do.",
        "Among cells with two or three notes, look for three whose notes add up to just three different digits.",
        "That makes four digits for three cells, so any one of them may go elsewhere.",
    ]),
    lesson(HiddenTriple, [
        "If three digits have only three cells between them in a row, column or box, they fill those cells. All other \
         candidates of the three cells can be removed.",
        "List the digits that are noted only two or three times there. Look for three that keep to the same three \
         cells.",
        "That makes four cells for three digits, so any one of the cells may hold something else.",
    ]),

    lesson(XWing, [
        "Suppose that two rows each have just two places for 4, in the same two columns. The rows' 4s then stand on \
         opposite corners of a rectangle, one in each column. So 4 can be removed from the rest of both columns. Rows \
         and columns can swap roles. Patterns of this kind are called fish.",
        "Take one digit. Find the rows in which it is noted just twice, and see whether two of them line up. Then try \
         the columns.",
        "So one line has a third place for the digit, and the rectangle may hold only one of the two.",
    ]).opens("One digit at a time"),
    lesson(Swordfish, [
        "A Swordfish is an X-Wing one size larger. If three rows have all their places for a digit in three columns, \
         they use it up for those columns. It can be removed from the columns' other rows.",
        "Take one digit, and the rows where it is noted two or three times. Look for three that keep to three \
         columns. A row need not have all three. Then swap rows and columns.",
        "So the three lines reach a fourth line across them, and use up none for certain.",
    ]),
    lesson(FinnedXWing, [
        "Sometimes an X-Wing has one or two extra places, in the same box as one of its corners. They are its fins. \
         Either a fin holds the digit, or the X-Wing works. Both ways, whatever the X-Wing would remove inside that \
         box can go.",
        "When an X-Wing fails by an extra note, check whether that note shares a box with a corner.",
        "So there is one more way to place the digit, and it does not rule out the same cells.",
    ]),
    lesson(Skyscraper, [
        "A cell sees the other cells of its row, column and box. When a row, column or box has just two places for a \
         digit, one of them must be right: they form a strong link.\n\
         Take strong links in two rows, with one end of each in the same column. Those two ends cannot both be right, \
         so one of the other two is. A cell that sees both of those cannot hold the digit.",
        "Look for an X-Wing with one corner out of line, in rows or in columns. Then look at what the two uneven ends \
         both see.",
        "With a third place in that line there is no strong link, and both far ends could be wrong.",
    ]),
    lesson(TwoStringKite, [
        "Take a strong link in a row and another in a column, on one digit, with one end of each in the same box. \
         Those two ends cannot both be right, so one of the far ends is. The cell that sees both far ends cannot hold \
         the digit.",
        "Take one digit. Find a row and a column with two notes each that run into the same box.",
        "With a third place in that line there is no strong link, and both far ends could be wrong.",
    ]),
    lesson(EmptyRectangle, [
        "Suppose that a box's places for a digit all lie in one row and one column, like a cross or an L. Take a \
         strong link outside the box, with one end in that row. If that end is right, the box's digit is pushed into \
         the column. If not, the link's other end is right. The cell of that column that sees the other end loses the \
         digit both ways. Rows and columns can swap roles.",
        "Take one digit, and find a box where its notes make a cross, a T or an L. Follow each arm out of the box, \
         and look for a strong link across it.",
        "So the digit has a way out: the box or the link is no longer forced.",
    ]),

    lesson(XyWing, [
        "Take a cell with just the candidates 1 and 2, called the pivot. Suppose that it sees (shares a row, column \
         or box with) one cell with just 1 and 9, and another with just 2 and 9. These are its pincers. Whichever \
         digit the pivot takes, one pincer becomes 9. So a cell that sees both pincers cannot be 9.",
        "Look only at cells with two notes. For each, look for two that it sees, which split its digits between them \
         and share a third.",
        "With a third candidate in one of the three cells, neither pincer is forced.",
    ]).opens("Wings"),
    lesson(XyzWing, [
        "This is an XY-Wing whose pivot has the pincers' shared digit too: 1, 2 and 9, with pincers of 1 and 9, and 2 \
         and 9. One of the three cells is 9. So a cell that sees all three cannot be 9.",
        "Look for a cell with three notes. One pincer is in its box, and the other in its row or column.",
        "With that extra candidate, all three cells could do without the shared digit.",
    ]),
    lesson(WWing, [
        "Take two cells that both have just 1 and 9, and do not see each other. Find a strong link on 1 with one end \
         seeing each. One end is 1, so one of the two cells is not, and is 9. A cell that sees both cannot be 9.",
        "Find two cells with the same two notes. Then look for a row, column or box where one of those digits has two \
         places, one in view of each.",
        "So the link, or one of the two cells, has a way out, and neither cell is forced.",
    ]),

    lesson(UniqueRectangleType1, [
        "A proper puzzle has one solution. Picture four empty cells on the corners of a rectangle, in just two boxes, \
         all with only 2 and 6. The digits could swap, and there would be two solutions, so this cannot happen. If \
         three corners have only 2 and 6, both can be removed from the fourth.",
        "Look for three cells with the same two notes, on three corners of a rectangle that lies in two boxes.",
        "So two corners have another candidate, and either could be the one that breaks the pattern.",
    ]).opens("Rectangles"),
    lesson(UniqueRectangleType2, [
        "Suppose that two corners of such a rectangle have only 2 and 6, and the other two, side by side, have 2, 6 \
         and 7. One of those must be the 7, or the puzzle would have two solutions. So a cell that sees both cannot \
         be 7.",
        "Find a naked pair, and look across from it for two cells with the same pair and one more digit.",
        "So there is another way to break the pattern, and the extra digit need not be in it.",
    ]),
    lesson(UniqueRectangleType4, [
        "Suppose that two corners have only 2 and 6, and the other two form a strong link on 2. One of those is 2, \
         then. If the other were 6, the rectangle would be all 2s and 6s. So 6 can be removed from both.",
        "Find a naked pair, and two cells across from it that have both its digits. See whether one of the digits has \
         no other place in their row, column or box.",
        "So the rectangle has a way out, and nothing can be removed from it yet.",
    ]),

    lesson(SimpleColouring, [
        "Take one digit, and follow its strong links from cell to cell, giving the cells two colours in turn. Either \
         all cells of one colour hold the digit, or all of the other do. A cell that sees both colours cannot hold \
         it. And if two cells of one colour see each other, that whole colour is wrong.",
        "Pick a digit with many strong links that share their ends. In your own games, the menu has Solver's \
         tools, which show those links and colour candidates.",
        "With a third place there, one strong link is gone, and the colours no longer carry across it.",
    ]).opens("Colouring and chains"),
    lesson(XChain, [
        "Two candidates that cannot both be right form a weak link. A chain takes strong and weak links in turn: if \
         this is wrong, that is right, so the next is wrong, and so on. If it begins and ends with a strong link, one \
         of its ends is right. An X-Chain keeps to one digit, which a cell that sees both ends cannot hold.",
        "Mark one digit's strong links. Join them where an end of one sees an end of the next. A Skyscraper is the \
         shortest such chain.",
        "With a third place there, one strong link is only a weak one, and the chain breaks.",
    ]),
    lesson(XyChain, [
        "The two candidates of a cell that has only two are a strong link as well. An XY-Chain runs through such \
         cells, each seeing the next and sharing a digit with it. If the first is not 9, the others follow one by \
         one, until the last is 9. So a cell that sees both ends cannot be 9.",
        "Begin at a cell with two notes, suppose that it is not one of them, and follow what that forces. Stop when \
         the same digit comes up again. An XY-Wing is the shortest such chain.",
        "With a third candidate in that cell, nothing is forced there, and the chain breaks.",
    ]),
    lesson(AlternatingInferenceChain, [
        "Now use both kinds of strong link in one chain: two places for a digit, and two candidates in a cell. One of \
         the chain's ends is still right. Any candidate that would make both ends wrong can be removed.",
        "Suppose that a candidate with a strong link is wrong, and follow what that forces. At each one that turns \
         out right, ask what it and your starting candidate both rule out.",
        "With that third choice, one strong link is only a weak one, and the chain breaks.",
    ]),
]};

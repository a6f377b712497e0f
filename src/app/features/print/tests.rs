use super::*;
use crate::app::shell::tests::*;

fn booklet(tab: &Tab) -> Booklet {
    let Some(Dialog::Print(booklet)) = tab.dialog() else { panic!("the dialog is not open") };
    booklet.clone()
}

fn choosing(mut tab: Tab, source: Source, level: Level, first: &str, count: &str) -> Tab {
    tab.act(PrintMessage::Open(source));
    tab.act(PrintMessage::Choose(Contents { source, level, count: count.to_owned(), first: first.to_owned() }));
    tab
}

fn print(tab: &mut Tab) -> Rc<[PrintedPuzzle]> {
    tab.effects.clear();
    tab.act(PrintMessage::Print);
    assert!(tab.effects.contains(&Effect::Print));
    booklet(tab).puzzles.unwrap()
}

#[test]
fn a_booklet_has_different_puzzles_of_its_kind_and_level_each_with_its_answer() {
    for (kind, asked, level, count) in
        [(Kind::Four, Level::Hard, Level::Easy, 100), (Kind::Killer, Level::Medium, Level::Medium, 3)]
    {
        let puzzles = print(&mut choosing(Tab::new(), Source::New(kind), asked, "", &count.to_string()));
        assert!(puzzles.iter().map(|printed| printed.number).eq(1..=count));
        for (index, PrintedPuzzle { puzzle, solution, code, .. }) in puzzles.iter().enumerate() {
            assert_eq!((puzzle.rules.kind(), puzzle.rate().map(Level::of)), (Some(kind), Some(level)));
            assert!(
                puzzle.rules.is_solved(solution) && puzzle.givens.digits().all(|it| solution.get(it.0) == Some(it.1))
            );
            assert!(code.is_some() && puzzles[..index].iter().all(|earlier| earlier.puzzle != *puzzle));
        }
    }
}

#[test]
fn a_second_copy_has_the_same_puzzles_in_any_layout_until_others_are_asked_for() {
    let mut tab = choosing(Tab::new(), Source::New(Kind::Six), Level::Easy, "", "7");
    let first = print(&mut tab);
    assert_eq!(tab.markup().matches("data-puzzles").count(), 2);
    tab.act(PrintMessage::Arrange(PageLayout { per_page: 1, has_answers: false, has_codes: false }));
    assert_eq!(print(&mut tab), first);
    let markup = tab.markup();
    assert_eq!(["data-puzzles", "data-answers", "qr-code"].map(|part| markup.matches(part).count()), [7, 0, 0]);
    tab.act(Message::CloseDialog);
    tab.act(PrintMessage::Open(Source::New(Kind::Classic)));
    assert_eq!(print(&mut tab), first);
    tab.act(PrintMessage::OtherPuzzles);
    assert_ne!(booklet(&tab).puzzles.unwrap(), first);
}

#[test]
fn a_collection_keeps_its_numbers_and_a_board_without_one_solution_is_left_out() {
    let mut tab = Tab::new();
    let sound = generate(Level::Hard, 1).unwrap();
    tab.paste(&format!("{}\n{sound}\n{}", generate(Level::Easy, 1).unwrap(), puzzle_without(60)));
    let mut tab = choosing(tab, Source::Collection, Level::Easy, "2", "50");
    let puzzles = print(&mut tab);
    let shown: Vec<_> = puzzles.iter().map(|it| (it.number, it.level)).collect();
    assert_eq!((shown, puzzles[0].puzzle.givens), (vec![(2, Level::Hard)], sound));
    assert!(tab.said().contains("No. 3 is left out"));
}

#[test]
fn a_count_past_the_limit_is_refused() {
    for count in ["", "0", "101", "-3", "2.5", "99999999999999999999999"] {
        let mut tab = choosing(Tab::new(), Source::New(Kind::Four), Level::Easy, "", count);
        tab.act(PrintMessage::Print);
        assert!(tab.said().contains("1 to 100") && booklet(&tab).puzzles.is_none(), "{count}");
    }
}

#[test]
fn nothing_is_printed_after_cancel_or_a_change_of_mind() {
    let other = Contents::of(Source::New(Kind::Six), Level::Easy, Tab::new().session());
    for message in [Message::CancelTask, Message::CloseDialog, PrintMessage::Choose(other).into()] {
        let mut tab = choosing(Tab::new(), Source::New(Kind::Four), Level::Easy, "", "2");
        tab.begin(PrintMessage::Print);
        assert!(tab.shows("Cancel"));
        tab.act(message);
        assert!(!tab.effects.contains(&Effect::Print) && !tab.markup().contains("data-puzzles"));
    }
}

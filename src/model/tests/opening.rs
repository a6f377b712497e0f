use super::*;
use crate::game::tests::puzzle_without;
use crate::text::Form;

#[test]
fn a_puzzle_that_was_only_looked_at_is_current_but_not_listed() {
    let mut tab = Tab::new();
    (20..25).for_each(|cells| tab.paste(&puzzle_without(cells).to_string()));
    tab.send_after(60_000, Event::Visible(false));
    assert_eq!((tab.reopened().grid(), tab.reopened().games()), (puzzle_without(24), 0));
}

#[test]
fn a_puzzle_in_progress_resumes_and_a_fresh_start_keeps_it() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    tab.act(Action::Open(Open::Starter(1)));
    tab.act(Action::Write(Write::Undo));
    tab.paste(&puzzle_without(9).to_string());
    assert_eq!(tab.digit(0), 1);
    tab.take_offer("Start afresh");
    tab.enter(1, 2);
    assert_eq!((tab.digit(0), tab.games()), (0, 2));
}

#[test]
fn a_files_progress_is_not_passed_over_for_a_saved_game() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(1, 2);
    tab.act(Action::Export(Export::Download(Form::Original, Extent::Position)));
    let Some(Effect::Download { text, .. }) = tab.effects.pop() else { panic!("no download") };
    tab.paste(&text);
    assert_eq!(tab.games(), 1);
    tab.enter(1, 3);
    tab.paste(&text);
    assert_eq!((tab.digit(1), tab.games()), (2, 2));
}

#[test]
fn a_bad_file_or_link_leaves_the_game_alone() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    tab.work();
    let before = tab.model.current.clone();
    tab.paste("1 2 3");
    assert_eq!(tab.model.message.take().unwrap().tone, Tone::Fault);
    tab.send(Event::File { name: "huge.txt".into(), size: (64 << 20) + 1 });
    assert!(tab.said().contains("64 MiB") && tab.jobs.is_empty());
    tab.send(Event::Link("p=123".into()));
    assert!(tab.said().contains("3 cells"));
    assert_eq!(tab.model.current, before);
}

#[test]
fn a_collection_is_remembered_and_leads_on_to_its_next_unsolved_board() {
    let mut tab = Tab::new();
    tab.paste(&[1, 2, 3].map(|cells| puzzle_without(cells).to_string()).join("\n"));
    let mut tab = tab.reopened();
    tab.act(Action::Open(Open::FromCollection(0)));
    tab.enter(0, 1);
    tab.act(Action::Open(Open::FromCollection(2)));
    (0..3).for_each(|cell| tab.enter(cell, cell as u8 + 1));
    tab.take_offer("Next puzzle");
    assert_eq!(tab.grid(), puzzle_without(2));
}

#[test]
fn deleting_the_current_game_can_be_undone() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    tab.act(Action::Games(Games::Delete(tab.model.current.id())));
    assert_eq!((tab.digit(0), tab.reopened().games()), (0, 0));
    tab.take_offer("Undo delete");
    assert_eq!((tab.digit(0), tab.reopened().digit(0), tab.games()), (1, 1, 1));
}

#[test]
fn the_editor_makes_a_new_puzzle_and_leaves_the_game_as_it_was() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    let id = tab.model.current.id();
    tab.act(Action::Edit(Edit::Current));
    tab.tap(80);
    tab.act(Action::Write(Write::Zero));
    tab.act(Action::Edit(Edit::Play));
    assert_eq!((tab.digit(0), tab.digit(80), tab.games()), (0, 0, 2));
    tab.act(Action::Games(Games::Resume(id)));
    assert_eq!((tab.digit(0), tab.model.game().puzzle()), (1, &puzzle_without(9)));
}

#[test]
fn the_daily_puzzle_goes_by_the_day_alone() {
    let daily = |seed, millis| {
        let mut tab = Tab::on(&Rc::default(), seed, "");
        tab.send_after(millis, Event::Tick);
        tab.act(Action::Open(Open::Daily));
        tab.grid()
    };
    assert_eq!(daily(1, 0), daily(2, 80_000_000));
    assert_ne!(daily(1, 0), daily(1, 90_000_000));
}

#[test]
fn typed_givens_outlast_the_menu_and_the_list_of_games() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    tab.act(Action::Edit(Edit::Blank));
    tab.enter(40, 7);
    tab.act(Action::Edit(Edit::Current));
    tab.act(Action::Games(Games::Delete(tab.model.current.id())));
    tab.act(Action::Edit(Edit::Play));
    assert_eq!((tab.digit(40), tab.grid().filled().len()), (7, 1));
}

#[test]
fn practice_shows_its_candidates_without_changing_the_settings_or_the_list() {
    let mut tab = Tab::new();
    tab.act(Action::Open(Open::Practice(crate::logic::Technique::HiddenSingle)));
    let position = tab.model.game().sheet().position();
    assert_eq!((position.notes, tab.model.settings, tab.games()), (position.candidates(), Settings::default(), 0));
    assert_eq!(tab.reopened().model.current.name(), "Practice: Hidden single");
}

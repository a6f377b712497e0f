//! Back, Forward and reload.

use super::*;

impl Tab {
    fn depth(&self) -> usize {
        self.model.location().depth
    }
}

#[test]
fn back_closes_one_thing_at_a_time_and_forward_brings_it_back() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.act(SHOW_HOW);
    tab.act(Input::Browse(Browse::Step(3)));
    let step = tab.address();
    tab.act(LessonMessage::Read(Topic::of(Technique::XWing), LessonPage::Example));
    tab.act(Dialog::Menu);
    let lesson = "lesson=x-wing&page=2".to_owned();
    let places = [(3, lesson.clone()), (2, lesson), (1, step), (0, String::new())];
    for place in &places {
        assert_eq!(&(tab.depth(), tab.address()), place);
        tab.send(Event::Back(1));
    }
    for place in places.iter().rev() {
        assert_eq!(&(tab.depth(), tab.address()), place);
        tab.send(Event::Forward(1, String::new()));
    }
}

#[test]
fn forward_brings_back_no_hint_of_a_position_that_has_gone() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.act(HINT);
    tab.send(Event::Back(1));
    tab.enter(0, 1);
    tab.send(Event::Forward(1, String::new()));
    assert_eq!(tab.depth(), 0);
}

#[test]
fn back_out_of_the_editor_keeps_what_was_typed() {
    let mut tab = Tab::new();
    tab.act(EditorMessage::Type);
    tab.enter(0, 7);
    tab.send(Event::Back(1));
    assert!(tab.stage().is_none());
    tab.take_offer("Continue typing");
    assert_eq!(tab.typed().givens.numbers()[0], 7);
}

#[test]
fn a_reload_keeps_a_lesson_and_a_drills_kind() {
    let topic = Topic::of(Technique::XWing);
    for (message, address) in [
        (LessonMessage::Read(topic, LessonPage::NearMiss), "lesson=x-wing&page=3"),
        (LessonMessage::Practise(topic), "drill=x-wing"),
        (LessonMessage::Rules(1), "drill=rules&page=2"),
        (LessonMessage::Mixed, "drill=mixed"),
    ] {
        let mut tab = Tab::new();
        tab.act(message);
        assert_eq!([tab.address(), tab.reloaded().address()], [address; 2]);
    }
}

#[test]
fn a_days_address_opens_its_puzzle_and_a_reload_resumes_it_without_a_word() {
    let mut tab = Tab::new().on_day(TODAY);
    tab.send(Event::Link("daily=2026-12-24&level=hard".to_owned()));
    tab.work();
    assert_eq!(Some(tab.grid()), generate(Level::Hard, TODAY.plus(-1).0.into()));
    tab.act(PlayMessage::FillInNotes);
    let later = tab.reloaded();
    assert_eq!((later.game().board(), later.said().as_str(), later.address()), (tab.game().board(), "", tab.address()));
}

#[test]
fn an_address_that_names_nothing_opens_the_list_to_choose_from() {
    for (address, dialog) in [("lesson=nonsense", Dialog::Course), ("daily=2026-13-45", Dialog::Calendar(None))] {
        assert_eq!(Tab::on(&Rc::default(), 1, address).dialog(), Some(&dialog));
    }
}

#[test]
fn an_editor_that_forward_brought_back_outlasts_a_reload() {
    let mut tab = Tab::new();
    tab.act(EditorMessage::Type);
    tab.enter(0, 7);
    [Event::Back(1), Event::Forward(1, String::new())].into_iter().for_each(|event| tab.send(event));
    assert_eq!(tab.reloaded().typed(), tab.typed());
}

#[test]
fn forward_opens_a_lesson_by_its_address_after_a_reload() {
    let mut tab = Tab::new();
    tab.send(Event::Forward(1, "lesson=x-wing".to_owned()));
    tab.work();
    assert_eq!(tab.address(), "lesson=x-wing");
}

#[test]
fn coming_back_to_an_old_entry_of_the_history_switches_no_game() {
    let (store, own): (Rc<MemoryStore>, Rc<MemoryStore>) = Default::default();
    let mut tab = Tab::with_own_store(&store, own.clone(), None, 1, "").on_day(TODAY);
    tab.open_daily(Day(0), Level::Easy);
    let old = tab.address();
    tab.open_daily(Day(0), Level::Hard);
    let mut later = Tab::with_own_store(&store, own, None, 2, &old);
    later.work();
    assert_eq!(later.grid(), tab.grid());
}

#[test]
fn back_from_a_page_of_the_menu_leads_to_the_menu() {
    let mut tab = Tab::new();
    tab.act(Dialog::Settings);
    for place in [(2, Some(&Dialog::Settings)), (1, Some(&Dialog::Menu)), (0, None)] {
        assert_eq!((tab.depth(), tab.dialog()), place);
        tab.send(Event::Back(1));
    }
    tab.send(Event::Forward(2, String::new()));
    assert_eq!(tab.dialog(), Some(&Dialog::Settings));
}

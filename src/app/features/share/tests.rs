use super::file_name;
use crate::app::shell::tests::*;
use crate::language::Text;

#[test]
fn what_goes_out_is_the_puzzle_or_the_position() {
    let mut tab = Tab::with(&puzzle_without(1));
    tab.win();
    tab.act(Dialog::Export(ExportScope::Puzzle));
    tab.act(ShareMessage::Copy(Form::Line, ExportScope::Puzzle));
    tab.act(ShareMessage::CopyLink(ExportScope::Puzzle));
    let line = puzzle_without(1).to_string();
    assert!(
        tab.effects.ends_with(&[Effect::Copy(line.replace('0', ".") + "\n"), Effect::CopyLink(format!("p={line}"))])
    );
    tab.act(ShareMessage::Copied(false));
    assert!(tab.said().contains("did not allow copying"));
}

#[test]
fn a_shared_position_opens_whole_and_never_over_a_game() {
    let mut tab = Tab::with(&puzzle_without(27));
    tab.enter(0, 1);
    tab.act(PlayMessage::FillInNotes);
    tab.note(1, 5);
    tab.act(ShareMessage::ShareLink(ExportScope::Position));
    let Some(Effect::ShareLink(link)) = tab.effects.pop() else { panic!("no link") };
    tab.act(ShareMessage::CopiedInstead);
    assert!(tab.said().starts_with("The link is copied"));

    let friend = Tab::on(&Rc::default(), 3, &link);
    assert_eq!((friend.game().board().position(), friend.games()), (tab.game().board().position(), 1));
    assert!(friend.game().board().cell(Cell::at(9)).lists_candidates());
    tab.enter(0, 4);
    tab.send(Event::Link(link));
    assert_eq!((tab.digit(0), tab.games()), (4, 1));
    tab.take_offer("Open that as a second game");
    assert_eq!((tab.digit(0), tab.games()), (1, 2));
}

#[test]
fn download_writes_a_file_that_opens_as_the_whole_position() {
    let mut tab = Tab::with(&puzzle_without(60));
    tab.enter(0, 1);
    tab.note(1, 2);
    for mode in [InputMode::Centre, InputMode::Colour] {
        tab.act(PlayMessage::SetMode(mode));
        tab.enter(2, 3);
    }
    let mut other = Tab::new();
    other.upload(tab.download(ShareMessage::Save).as_bytes());
    assert_eq!(other.game().board(), tab.game().board());
}

#[test]
fn a_download_has_a_usable_name_in_any_script() {
    let named = |name: &str| file_name(&Text::verbatim(name), Form::Sdk);
    assert_eq!(named("今日の数独.txt"), "今日の数独.sdk");
    assert_eq!(named("Судоку дня, 25 декабря 2026 г."), "Судоку дня, 25 декабря 2026 г.sdk");
    assert_eq!(named(&"数".repeat(200)), "数".repeat(66) + ".sdk");
    assert_eq!(named("..."), "nonet.sdk");
}

#[test]
fn a_variants_file_and_link_open_with_its_rules() {
    for puzzle in variants() {
        let mut tab = Tab::playing(&puzzle);
        tab.enter_right_digit();
        tab.act(PlayMessage::FillInNotes);
        let mut other = Tab::new();
        other.upload(tab.download(ShareMessage::Save).as_bytes());
        assert_eq!(other.game().board(), tab.game().board());
        tab.act(ShareMessage::CopyLink(ExportScope::Puzzle));
        let Some(Effect::CopyLink(link)) = tab.effects.pop() else { panic!("no link") };
        assert_eq!(Tab::on(&Rc::default(), 2, &link).game().puzzle(), &puzzle);
    }
}

#[test]
fn a_form_that_cannot_hold_the_rules_is_not_offered() {
    for (kind, is_offered) in [(Kind::Classic, true), (Kind::Diagonal, false)] {
        let mut tab = Tab::playing(&easy(kind));
        tab.act(Dialog::Export(ExportScope::Puzzle));
        assert!(tab.shows(&Form::Line.name().english()));
        assert_eq!(tab.shows(&Form::Sdk.name().english()), is_offered);
    }
}

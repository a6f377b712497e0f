//! Reading a solution in Show how, and passing it on.

use super::*;
use crate::app::jobs::Approach;
use crate::app::model::page::step_lines::{Line, LineKind};
use crate::engine::generate::{Level, generate};

const SHOW_HOW: Action = Action::Help(Help::ShowHow);

fn master() -> Grid {
    generate(Level::Master, 1).unwrap()
}

fn walking(givens: &Grid) -> Tab {
    let mut tab = Tab::with(givens);
    tab.act(SHOW_HOW);
    tab
}

impl Tab {
    fn walk(&self) -> &Walk {
        let Some(Guide::Walk(walk)) = self.model.screen.guide() else { panic!("no walk") };
        walk
    }

    fn lines(&self) -> Vec<Line> {
        Line::of_way(&self.walk().tour)
    }

    fn browse(&mut self, browse: Browse) {
        self.act(Action::Browse(browse));
    }

    fn copied(&mut self, export: Export) -> String {
        self.act(Action::Export(export));
        let Some(Effect::Copy(text) | Effect::CopyLink(text)) = self.effects.pop() else { panic!("nothing copied") };
        text
    }
}

#[test]
fn show_how_is_short_and_easiest_first_is_a_choice_that_is_remembered() {
    let mut tab = walking(&master());
    let short = tab.walk().tour.steps.len();
    tab.act(Action::Help(Help::ChangeApproach(Approach::EasiestFirst)));
    assert_eq!(tab.walk().tour.steps.len(), crate::explain(&master()).len());
    assert!(short < tab.walk().tour.steps.len());
    assert_eq!(tab.game().score().help.hints, 1);
    let mut later = tab.reopened();
    later.act(SHOW_HOW);
    assert_eq!(later.walk().approach, Approach::EasiestFirst);
}

#[test]
fn cancelling_the_other_way_leaves_the_one_on_show() {
    let mut tab = walking(&master());
    tab.send(Event::Player(Action::Help(Help::ChangeApproach(Approach::EasiestFirst))));
    tab.act(Action::Dismiss);
    assert_eq!(tab.walk().approach, Approach::Short);
    tab.act(SHOW_HOW);
    assert_eq!(tab.walk().approach, Approach::Short);
}

#[test]
fn runs_of_singles_fold_and_every_step_can_be_reached() {
    let mut tab = walking(&master());
    tab.act(Action::Help(Help::ChangeApproach(Approach::EasiestFirst)));
    let (steps, folded) = (tab.walk().tour.steps.len(), tab.lines());
    assert!(folded.len() < steps - 20 && folded.iter().all(|line| line.rating.is_some()));
    assert_eq!(folded.iter().filter(|line| line.is_current).count(), 1);
    tab.browse(Browse::ToggleList);
    folded.iter().filter(|line| line.kind != LineKind::Step).for_each(|line| tab.browse(line.browse()));
    let reached = tab.lines().into_iter().map(|line| line.browse()).filter(|it| matches!(it, Browse::Step(_)));
    assert!(reached.eq((0..steps).map(Browse::Step)) && tab.walk().tour.listing);
}

#[test]
fn a_solution_of_singles_alone_is_not_folded_away() {
    let tab = walking(&puzzle_without(9));
    assert_eq!((tab.lines().len(), tab.walk().tour.past_the_singles()), (9, None));
}

#[test]
fn the_hardest_step_has_the_highest_rating_and_singles_can_be_skipped() {
    let tab = walking(&master());
    let tour = &tab.walk().tour;
    assert_eq!(tour.steps[tour.hardest().unwrap()].rating, crate::rate(&master()));
    let next = tour.past_the_singles().unwrap();
    assert!(!tour.steps[next].technique.is_single() && tour.steps[..next].iter().all(|it| it.technique.is_single()));
}

#[test]
fn a_steps_post_has_the_candidates_just_before_it() {
    let mut tab = walking(&master());
    tab.browse(Browse::Step(tab.walk().tour.hardest().unwrap()));
    let (post, step) = (tab.copied(Export::PostText(Excerpt::Step)), tab.walk().tour.step().unwrap().clone());
    assert!(post.ends_with(&format!(
        "[/code]\n{} ({}): {}\n",
        step.technique.name(),
        step.rating.unwrap(),
        step.notation
    )));
    let read = crate::read(post.as_bytes()).unwrap().boards()[0].position();
    assert_eq!(read.candidates(), tab.walk().sheet().candidates());
}

#[test]
fn the_whole_ways_post_has_the_puzzle_and_every_step_but_the_last_singles() {
    let mut tab = walking(&master());
    let post = tab.copied(Export::PostText(Excerpt::Way));
    assert_eq!(crate::read(post.as_bytes()).unwrap().boards()[0].position().givens(), master());
    let steps = &tab.walk().tour.steps;
    let last = steps.iter().rposition(|step| !step.technique.is_single()).unwrap();
    assert!(steps[..=last].iter().all(|step| post.contains(&step.notation)));
    assert!(post.ends_with(&format!("\n{}-{}. Singles to the end\n", last + 2, steps.len())), "{post}");
}

#[test]
fn a_link_opens_the_same_way_at_the_same_step() {
    for approach in [Approach::Short, Approach::EasiestFirst] {
        let mut tab = Tab::with(&master());
        (0..9).for_each(|_| tab.act(HINT));
        tab.act(SHOW_HOW);
        tab.act(Action::Help(Help::ChangeApproach(approach)));
        for index in [tab.walk().tour.hardest().unwrap(), tab.walk().tour.steps.len() - 1] {
            tab.browse(Browse::Step(index));
            let mut other = Tab::on(&Rc::default(), 2, &(tab.copied(Export::PostLink(Excerpt::Step)) + ")."));
            other.work();
            assert_eq!((other.walk().approach, &other.walk().tour), (approach, &tab.walk().tour));
        }
    }
}

#[test]
fn a_link_to_a_solution_resumes_a_paused_game_of_that_puzzle_and_keeps_its_moves() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, full_grid().numbers()[0]);
    let played = tab.grid();
    tab.act(Action::Pause);
    tab.send(Event::Link(format!("p={}&how=short&step=nonsense", puzzle_without(9))));
    tab.work();
    assert_eq!((tab.walk().tour.steps.len(), tab.walk().tour.index, tab.said()), (9, 0, ""));
    assert_eq!((tab.grid(), tab.games(), tab.game().score().help.hints), (played, 1, 1));
    assert!(!tab.model.current.is_paused());
}

#[test]
fn a_link_to_a_solution_can_be_pasted() {
    let mut tab = Tab::new();
    tab.paste(&format!(" https://example.org/nonet/#p={}&how=easiest\n", puzzle_without(9)));
    assert_eq!((tab.walk().approach, tab.grid()), (Approach::EasiestFirst, puzzle_without(9)));
}

#[test]
fn a_message_is_dismissed_without_the_walk_under_it() {
    let mut tab = walking(&puzzle_without(9));
    tab.send(Event::LinkNotCopied("https://example.org/#p=1".to_owned()));
    assert!(tab.said().ends_with("https://example.org/#p=1"));
    tab.act(Action::DropMessage);
    assert_eq!((tab.said(), tab.walk().tour.steps.len()), ("", 9));
}

#[test]
fn what_is_said_of_copying_a_post_goes_with_its_dialog() {
    let mut tab = walking(&puzzle_without(9));
    tab.act(Action::Show(Dialog::Post(Excerpt::Way)));
    tab.send(Event::Copied(true));
    tab.act(Action::CloseDialog);
    assert_eq!(tab.said(), "");
}

#[test]
fn a_positions_list_has_all_steps_of_one_technique_and_a_line_for_each_other() {
    let mut tab = Tab::with(&master());
    tab.act(Action::Help(Help::ListSteps));
    tab.browse(Browse::Step(usize::MAX));
    let Some(Guide::Steps(tour)) = tab.model.screen.guide() else { panic!("no list") };
    let (open, others): (Vec<_>, Vec<_>) =
        tour.steps.iter().map(|step| step.technique).partition(|&it| it == tour.step().unwrap().technique);
    let others: std::collections::BTreeSet<_> = others.into_iter().collect();
    assert!(others.len() > 3);
    assert_eq!(Line::of_offers(tour).len(), open.len() + others.len());
}

#[test]
fn a_listed_step_can_be_copied_but_has_no_link() {
    let mut tab = Tab::with(&master());
    tab.act(Action::Help(Help::ListSteps));
    let page = tab.dialog(Dialog::Post(Excerpt::Way));
    assert!(matches!(&*page, DialogPage::Post(Some(Post { excerpt: Excerpt::Step, link: None, .. }))));
    tab.send(Event::Copied(false));
    assert!(tab.said().contains("select the text"));
}

#[test]
fn a_way_says_which_mistakes_it_leaves_out_until_the_player_reads_on() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 2);
    tab.act(SHOW_HOW);
    assert_eq!(tab.said(), "This way leaves out what is wrong in r1c1. Your game is unchanged.");
    tab.browse(Browse::Step(1));
    assert_eq!((tab.said(), tab.digit(0)), ("", 2));
}

#[test]
fn a_stray_digit_keeps_the_place_in_the_way() {
    let mut tab = walking(&puzzle_without(9));
    tab.browse(Browse::Step(3));
    tab.write(Write::Keyboard(key(5)));
    assert_eq!((tab.walk().tour.index, tab.grid()), (3, puzzle_without(9)));
    assert!(tab.said().contains("Close it to play on"));
}

#[test]
fn a_run_of_singles_comes_into_view_as_it_unfolds() {
    let mut tab = walking(&master());
    let last_run = tab.lines().last().unwrap().clone();
    tab.browse(last_run.browse());
    assert_eq!((tab.model.page().panel.steps.unwrap().in_view, tab.walk().tour.index), (last_run.index, 0));
}

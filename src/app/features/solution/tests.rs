//! Reading a solution in Show how, and passing it on.

use super::Solution;
use super::job::Approach;
use crate::app::shell::tests::*;
use crate::app::steps::{LineKind, Post, StepLine};

fn master() -> Grid {
    generate(Level::Master, 1).unwrap()
}

fn showing_how(givens: &Grid) -> Tab {
    let mut tab = Tab::with(givens);
    tab.act(SHOW_HOW);
    tab
}

impl Tab {
    pub(crate) fn solution(&self) -> &Solution {
        let Some(Stage::Solution(solution)) = self.stage() else { panic!("no solution") };
        solution
    }

    fn lines(&self) -> Vec<StepLine> {
        StepLine::of_solution(&self.solution().list)
    }

    fn browse(&mut self, browse: Browse) {
        self.act(Input::Browse(browse));
    }

    fn posts(&mut self) -> Rc<[Post]> {
        self.act(SolutionMessage::ShowPost);
        let Some(Dialog::Post(posts, _)) = self.dialog().cloned() else { panic!("no posts") };
        self.act(Message::CloseDialog);
        posts
    }
}

#[test]
fn show_how_is_short_and_easiest_first_is_a_choice_that_is_remembered() {
    let mut tab = showing_how(&master());
    let short = tab.solution().list.steps.len();
    tab.act(SolutionMessage::ChangeApproach(Approach::EasiestFirst));
    assert_eq!(tab.solution().list.steps.len(), crate::explain(&master()).len());
    assert!(short < tab.solution().list.steps.len());
    assert_eq!(tab.game().score().help.hints, 1);
    let mut later = tab.reopened();
    later.act(SHOW_HOW);
    assert_eq!(later.solution().approach, Approach::EasiestFirst);
}

#[test]
fn cancelling_the_other_way_leaves_the_one_on_show() {
    let mut tab = showing_how(&master());
    tab.begin(SolutionMessage::ChangeApproach(Approach::EasiestFirst));
    tab.act(ESCAPE);
    assert_eq!(tab.solution().approach, Approach::Short);
    tab.act(SHOW_HOW);
    assert_eq!(tab.solution().approach, Approach::Short);
}

#[test]
fn runs_of_singles_fold_and_every_step_can_be_reached() {
    let mut tab = showing_how(&master());
    tab.act(SolutionMessage::ChangeApproach(Approach::EasiestFirst));
    let (steps, folded) = (tab.solution().list.steps.len(), tab.lines());
    assert!(folded.len() < steps - 20 && folded.iter().all(|line| line.rating.is_some()));
    assert_eq!(folded.iter().filter(|line| line.is_current).count(), 1);
    tab.browse(Browse::ToggleList);
    folded.iter().filter(|line| line.kind != LineKind::Step).for_each(|line| tab.browse(line.browse()));
    let reached = tab.lines().into_iter().map(|line| line.browse()).filter(|it| matches!(it, Browse::Step(_)));
    assert!(reached.eq((0..steps).map(Browse::Step)) && tab.solution().list.listing);
}

#[test]
fn a_solution_of_singles_alone_is_not_folded_away() {
    let tab = showing_how(&puzzle_without(9));
    assert_eq!((tab.lines().len(), tab.solution().list.past_the_singles()), (9, None));
}

#[test]
fn the_hardest_step_has_the_highest_rating_and_singles_can_be_skipped() {
    let tab = showing_how(&master());
    let list = &tab.solution().list;
    assert_eq!(list.steps[list.hardest().unwrap()].rating, crate::rate(&master()));
    let next = list.past_the_singles().unwrap();
    assert!(!list.steps[next].technique.is_single() && list.steps[..next].iter().all(|it| it.technique.is_single()));
}

#[test]
fn a_steps_post_has_the_candidates_just_before_it() {
    let mut tab = showing_how(&master());
    tab.browse(Browse::Step(tab.solution().list.hardest().unwrap()));
    let (post, step) = (tab.posts()[0].text.clone(), tab.solution().list.step().unwrap().clone());
    assert!(post.ends_with(&format!(
        "[/code]\n{} ({}): {}\n",
        step.technique.name().english(),
        step.rating.unwrap(),
        step.notation
    )));
    let read = crate::read(post.as_bytes()).unwrap().boards()[0].position();
    assert_eq!(read.candidates(), tab.solution().list.board_from(&tab.solution().from).candidates());
}

#[test]
fn the_whole_ways_post_has_the_puzzle_and_every_step_but_the_last_singles() {
    let mut tab = showing_how(&master());
    let post = tab.posts()[1].text.clone();
    assert_eq!(crate::read(post.as_bytes()).unwrap().boards()[0].position().givens(), master());
    let steps = &tab.solution().list.steps;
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
        tab.act(SolutionMessage::ChangeApproach(approach));
        for index in [tab.solution().list.hardest().unwrap(), tab.solution().list.steps.len() - 1] {
            tab.browse(Browse::Step(index));
            let mut other = Tab::on(&Rc::default(), 2, &(tab.posts()[0].link.clone().unwrap() + ")."));
            other.work();
            assert_eq!((other.solution().approach, &other.solution().list), (approach, &tab.solution().list));
        }
    }
}

#[test]
fn a_link_to_a_solution_resumes_a_paused_game_of_that_puzzle_and_keeps_its_moves() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, full_grid().numbers()[0]);
    let played = tab.grid();
    tab.act(PAUSE);
    tab.send(Event::Link(format!("p={}&how=short&step=nonsense", puzzle_without(9))));
    tab.work();
    assert_eq!((tab.solution().list.steps.len(), tab.solution().list.index, tab.said().as_str()), (9, 0, ""));
    assert_eq!((tab.grid(), tab.games(), tab.game().score().help.hints), (played, 1, 1));
    assert!(!tab.session().current.is_paused());
}

#[test]
fn a_link_to_a_solution_can_be_pasted() {
    let mut tab = Tab::new();
    tab.paste(&format!(" https://example.org/nonet/#p={}&how=easiest\n", puzzle_without(9)));
    assert_eq!((tab.solution().approach, tab.grid()), (Approach::EasiestFirst, puzzle_without(9)));
}

#[test]
fn a_message_is_dismissed_without_the_solution_under_it() {
    let mut tab = showing_how(&puzzle_without(9));
    tab.act(ShareMessage::LinkNotCopied("https://example.org/#p=1".to_owned()));
    assert!(tab.said().ends_with("https://example.org/#p=1"));
    tab.act(Message::DismissToast);
    assert_eq!((tab.said().as_str(), tab.solution().list.steps.len()), ("", 9));
}

#[test]
fn what_is_said_of_copying_a_post_goes_with_its_dialog() {
    let mut tab = showing_how(&puzzle_without(9));
    tab.act(SolutionMessage::ShowPost);
    tab.act(ShareMessage::Copied(true));
    tab.act(Message::CloseDialog);
    assert_eq!(tab.said(), "");
}

#[test]
fn a_positions_list_has_all_steps_of_one_technique_and_a_line_for_each_other() {
    let mut tab = Tab::with(&master());
    tab.act(HintMessage::ListSteps);
    tab.browse(Browse::Step(usize::MAX));
    let Some(Hint::EveryStep(list)) = tab.shown_hint() else { panic!("no list") };
    let (open, others): (Vec<_>, Vec<_>) =
        list.steps.iter().map(|step| step.technique).partition(|&it| it == list.step().unwrap().technique);
    let others: std::collections::BTreeSet<_> = others.into_iter().collect();
    assert!(others.len() > 3);
    assert_eq!(StepLine::of_offers(list).len(), open.len() + others.len());
}

#[test]
fn a_listed_step_can_be_copied_but_has_no_link() {
    let mut tab = Tab::with(&master());
    tab.act(HintMessage::ListSteps);
    tab.act(HintMessage::ShowPost);
    assert!(matches!(tab.dialog(), Some(Dialog::Post(posts, _)) if matches!(**posts, [Post { link: None, .. }])));
    tab.act(ShareMessage::Copied(false));
    assert!(tab.said().contains("copy it yourself"));
}

#[test]
fn a_way_says_which_mistakes_it_leaves_out_until_the_player_reads_on() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 2);
    tab.act(SHOW_HOW);
    assert_eq!(tab.said(), "This solution ignores your mistake in r1c1. Your game is unchanged.");
    tab.browse(Browse::Step(1));
    assert_eq!((tab.said().as_str(), tab.digit(0)), ("", 2));
}

#[test]
fn a_stray_digit_keeps_the_place_in_the_way() {
    let mut tab = showing_how(&puzzle_without(9));
    tab.browse(Browse::Step(3));
    tab.act(Input::Key(key(5)));
    assert_eq!((tab.solution().list.index, tab.grid()), (3, puzzle_without(9)));
    assert!(tab.said().contains("Close it to play on"));
}

#[test]
fn a_run_of_singles_comes_into_view_as_it_unfolds() {
    let mut tab = showing_how(&master());
    let last_run = tab.lines().last().unwrap().clone();
    tab.browse(last_run.browse());
    assert_eq!((tab.solution().list.in_view, tab.solution().list.index), (last_run.index, 0));
}

#[test]
fn show_how_walks_from_the_players_position_and_its_keys_leave_the_game_alone() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    tab.act(FINISH);
    tab.act(SHOW_HOW);
    let empty = |tab: &Tab| tab.cells().iter().filter(|cell| cell.entry.is_none()).count();
    assert_eq!(empty(&tab), 8);
    let before = tab.ticking_state();
    tab.act(SolutionMessage::ToggleAutoplay);
    tab.wait(3);
    assert!(empty(&tab) == 5 && before != tab.ticking_state());
    tab.act(UNDO);
    assert_eq!(empty(&tab), 6);
    tab.act(Input::Arrow { rows: 0, columns: -1, extend: false });
    assert_eq!(empty(&tab), 7);
    (0..3).for_each(|_| tab.act(UNDO));
    assert_eq!((empty(&tab), tab.game().board().is_solved()), (8, true));
}

#[test]
fn a_held_digit_writes_nothing_during_show_how() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.act(SettingsMessage::DigitFirst(true));
    tab.act(Input::Keypad(key(5)));
    tab.act(SHOW_HOW);
    tab.tap(0);
    assert_eq!(tab.grid(), puzzle_without(9));
}

#[test]
fn a_reload_comes_back_to_the_step_and_its_link_and_costs_no_further_hint() {
    let mut tab = showing_how(&master());
    tab.browse(Browse::Step(tab.solution().list.hardest().unwrap()));
    tab.browse(Browse::Link(Some(1)));
    let later = tab.reloaded();
    assert_eq!((&later.solution().list, later.game().score().help.hints), (&tab.solution().list, 1));
}

#[test]
fn a_solution_says_if_it_is_one_of_several() {
    let tab = showing_how(&crate::app::worker::two_solutions());
    assert!(tab.said().contains("several solutions") && tab.shows("one solution of several"));
}

#[test]
fn a_variants_solution_is_posted_and_linked_with_its_rules() {
    for puzzle in variants() {
        let mut tab = Tab::playing(&puzzle);
        tab.act(SHOW_HOW);
        assert_eq!(tab.solution().list.steps.len(), tab.game().board().empty_cells().len());
        for Post { text, link, .. } in tab.posts().iter() {
            let read = crate::read_any(text.as_bytes()).unwrap().boards()[0].puzzle();
            assert_eq!(read.rules, puzzle.rules, "{text}");
            let mut other = Tab::on(&Rc::default(), 2, link.as_ref().unwrap());
            other.work();
            assert_eq!((other.game().puzzle(), &other.solution().list), (&puzzle, &tab.solution().list));
        }
    }
}

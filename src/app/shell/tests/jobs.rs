//! Jobs that are late, cancelled or failing.

use super::*;
use crate::app::saves::MistakeDisplay;
use crate::app::ui::Badge;

#[test]
fn a_reply_for_an_earlier_position_is_dropped() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.begin(FINISH);
    tab.enter(0, 5);
    tab.work();
    assert_eq!((tab.digit(0), tab.digit(1)), (5, 0));
    assert!(tab.effects.contains(&Effect::Stop(WorkerKind::Foreground)));
}

#[test]
fn a_job_shows_its_progress_and_can_be_cancelled() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.begin(FINISH);
    tab.send(Event::Progress(tab.jobs.last().unwrap().0, 40));
    assert_eq!(tab.task().unwrap().percent, Some(40));
    tab.act(ESCAPE);
    assert_eq!((tab.task(), tab.grid()), (None, puzzle_without(9)));
}

#[test]
fn a_long_background_job_gives_way_to_the_next_puzzles_and_never_to_itself() {
    let mut tab = Tab::with(&puzzle_without(9));
    let slow = tab.jobs.pop().unwrap().0;
    tab.send_after(2000, Event::Tick);
    assert!(tab.jobs.is_empty());
    tab.send(Event::Link(format!("p={}", puzzle_without(12))));
    assert!(matches!(tab.jobs[..], [(next, ..)] if next != slow && next.worker == slow.worker));
}

#[test]
fn a_failed_worker_gives_a_message_and_ends_the_wait() {
    let mut tab = Tab::new();
    tab.begin(FINISH);
    let (job, ..) = tab.jobs.pop().unwrap();
    tab.send(Event::WorkerFailed(job));
    assert!(tab.task().is_none() && tab.said().contains("could not be loaded"));
}

#[test]
fn a_rating_that_fails_once_is_tried_again_without_a_word() {
    let mut tab = Tab::with(&puzzle_without(9));
    let (job, ..) = tab.jobs.pop().unwrap();
    tab.send(Event::WorkerFailed(job));
    tab.act(SettingsMessage::Mistakes(MistakeDisplay::Solution));
    assert_eq!((tab.heading().badge, tab.said().as_str()), (Badge::Pending, ""));
    tab.wait(1);
    tab.work();
    assert_eq!(tab.session().analysis().unwrap().solution(tab.game()), Some(full_grid()));
}

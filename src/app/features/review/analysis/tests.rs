use super::chart::{ChartMark, ChartPoint};
use super::moments::MomentKind;
use super::replay::Replay;
use super::stalls::weak_spots;
use super::{Review, ReviewFindings, Spoilers, judge, stalls};
use crate::app::game::tests::entering;
use crate::app::game::{BoardState, Game, HelpKind, Move, Score};
use crate::engine::board::{Candidate, Digit, Grid, Position};
use crate::engine::generate::{Level, generate};
use crate::engine::logic::{Step, Technique};
use crate::language::Text;

fn new_game(level: Level) -> Game {
    Game::new(&BoardState::new(&generate(level, 3).unwrap().into()))
}

fn enter(game: &mut Game, seconds: u64, it: Candidate) {
    game.add_time(seconds * 1000);
    assert!(game.play(entering(game, it.cell.index(), it.digit())));
}

fn way(game: &Game) -> Vec<Step> {
    crate::hint(&game.board().position())
}

fn next_digit(game: &Game) -> Candidate {
    way(game).last().unwrap().placements()[0]
}

/// Follows the hints' digits, five seconds apart.
fn play_on(game: &mut Game, digits: usize) {
    for _ in 0..digits.min(game.board().empty_cells().len()) {
        enter(game, 5, next_digit(game));
    }
}

fn wrong(right: Candidate) -> Candidate {
    Candidate::new(right.cell, Digit::at((right.digit.index() + 1) % 9))
}

fn moments(game: &Game) -> Vec<(MomentKind, usize)> {
    let ReviewFindings::Judged { moments, .. } = Review::of(game, Spoilers::Wanted).findings else {
        panic!("not judged")
    };
    moments.iter().map(|moment| (moment.kind, moment.frame)).collect()
}

#[test]
fn a_steady_game_has_no_moments_and_ends_at_its_win() {
    let mut game = new_game(Level::Medium);
    play_on(&mut game, 81);
    let cells = game.board_after(0).empty_cells().len();
    game.play(Move::Clear);
    let review = Review::of(&game, Spoilers::Unwanted);
    assert_eq!((moments(&game), review.frames.len()), (vec![], cells + 1));
    assert_eq!(review.frames[cells].point, ChartPoint { x: 1000, y: 0 });
    let summary = review.summary.english();
    assert!(summary.ends_with(". No wrong digits. No hints."), "{summary}");
}

#[test]
fn only_the_three_longest_stalls_are_moments() {
    let mut game = new_game(Level::Easy);
    for seconds in [40, 20, 90, 30] {
        play_on(&mut game, 4);
        let next = next_digit(&game);
        enter(&mut game, seconds, next);
    }
    let stalls = [(40_000, 4), (90_000, 14), (30_000, 19)].map(|(length, frame)| (MomentKind::Stall(length), frame));
    assert_eq!(moments(&game), stalls);
}

#[test]
fn a_wrong_digit_that_was_undone_is_still_the_first_and_ends_no_stall() {
    let mut game = new_game(Level::Easy);
    play_on(&mut game, 6);
    let right = next_digit(&game);
    enter(&mut game, 30, wrong(right));
    game.go_to(6);
    game.count_help(HelpKind::Hint(Technique::HiddenSingle));
    enter(&mut game, 30, right);
    assert_eq!(moments(&game), [(MomentKind::Stall(60_000), 6), (MomentKind::Mistake, 6)]);
    let chart = Review::of(&game, Spoilers::Wanted).chart;
    assert!(chart.marks.iter().map(|it| it.1).eq([ChartMark::Mistake, ChartMark::Hint]));
    let description = chart.description.english();
    assert!(description.ends_with("Wrong digits at 1:00. Hints at 1:00."), "{description}");
}

#[test]
fn a_right_digit_out_of_reach_is_a_leap_unless_it_came_with_help() {
    let start = new_game(Level::Master);
    let (solution, easy) = (start.puzzle().solve().any().unwrap(), judge::easy_cells(&start.board().position()));
    let cell = (start.board().empty_cells() - easy).first().unwrap();
    let [mut alone, mut helped] = [start.clone(), start];
    helped.count_help(HelpKind::ShowHow);
    for game in [&mut alone, &mut helped] {
        enter(game, 1, Candidate::new(cell, solution.get(cell).unwrap()));
    }
    assert_eq!([moments(&alone), moments(&helped)], [vec![(MomentKind::Leap, 0)], vec![]]);
}

#[test]
fn every_digit_that_an_easy_step_of_scan_places_is_within_easy_reach() {
    let mut position: Position = generate(Level::Hard, 5).unwrap().into();
    for step in crate::explain(&position.givens) {
        let (easy, scanned) = (judge::easy_cells(&position), crate::scan(&position));
        let easy_steps = scanned.iter().filter(|step| Level::of(step.rating()) <= Level::Medium);
        assert!(easy_steps.flat_map(Step::placements).all(|it| easy.contains(it.cell)));
        step.apply(&mut position);
    }
}

#[test]
fn an_unfinished_game_gives_nothing_away_unasked() {
    let mut game = new_game(Level::Easy);
    let mistake = wrong(next_digit(&game));
    enter(&mut game, 70, mistake);
    let review = Review::of(&game, Spoilers::Unwanted);
    assert_eq!((&review.findings, review.chart.marks.len()), (&ReviewFindings::Withheld, 0));
    let events = review.frames.into_iter().map(|frame| frame.event);
    let texts = Text::sentences(events.chain([review.summary, review.chart.description]));
    assert!(!texts.english().to_lowercase().contains("wrong"));
}

#[test]
fn a_game_without_times_keeps_its_mistake_and_goes_by_moves() {
    let mut game = new_game(Level::Easy);
    play_on(&mut game, 2);
    let mistake = wrong(next_digit(&game));
    enter(&mut game, 500, mistake);
    let old = Game::resume(game.puzzle().clone(), game.start().clone(), game.history().clone(), Score::default(), None);
    assert_eq!(moments(&old), [(MomentKind::Mistake, 2)]);
    let Review { chart, frames, .. } = Review::of(&old, Spoilers::Wanted);
    assert_eq!(chart.end.english(), "3 moves");
    assert!(chart.description.english().ends_with("3 after move 3. Moves with a wrong digit: 3."));
    assert_eq!(frames[3].caption(3).english(), format!("Move 3 · {} in {}, wrong", mistake.digit, mistake.cell));
}

#[test]
fn a_rotated_game_is_replayed_as_it_lies_now() {
    let mut game = new_game(Level::Easy);
    play_on(&mut game, 3);
    game.play(Move::Rotate);
    play_on(&mut game, 3);
    let replay = Replay::of(&game);
    assert_eq!((replay.entries.len(), replay.board_at(6).grid()), (7, game.board().grid()));
    assert_eq!(moments(&game), []);
}

#[test]
fn a_board_without_one_solution_is_replayed_but_not_judged() {
    let review = Review::of(&Game::new(&BoardState::new(&Grid::EMPTY.into())), Spoilers::Wanted);
    assert_eq!((review.findings, review.frames.len()), (ReviewFindings::Unjudged, 1));
}

#[test]
fn the_technique_that_was_needed_at_the_stalls_is_the_weak_spot() {
    let mut game = new_game(Level::Hard);
    while way(&game).iter().all(|step| step.rating().tenths() < 29) {
        play_on(&mut game, 1);
    }
    let needed = stalls::crux(&way(&game)).unwrap();
    game.add_time(100_000);
    let spots = weak_spots([game.clone(), game].into_iter());
    let spots: Vec<_> = spots.iter().map(|spot| (spot.technique, spot.text.english())).collect();
    assert_eq!(spots, [(needed, "Stuck 2 times, for 3:20 in all".to_owned())]);
}

//! Hint, Check, Finish and Show how.

use super::tasks::Purpose;
use super::{Action, Activity, Effect, Guide, Help, Input, Message, Model, Selection, Task, Teaching, Tour, words};
use crate::board::{DigitSet, Position};
use crate::game::{Change, Layer, Origin, Outcome};
use crate::jobs::{Finish, Found, Hint, Request, Slips, StepCard};
use crate::saves::Settings;

impl Model {
    pub(super) fn help(&mut self, help: Help) {
        self.dialog = None;
        if matches!(self.activity, Activity::Paused | Activity::Editing(_)) {
            return;
        }
        let position = self.game().sheet().position();
        match help {
            Help::Hint => self.unfold_hint(),
            Help::Check => self.ask(Purpose::Help, "Checking…", Request::Check(position)),
            Help::ListSteps => self.ask(Purpose::Help, "Looking for steps…", Request::Scan(position)),
            Help::ShowHow => self.ask(Purpose::Help, "Working out the steps…", Request::Walk(self.own_position())),
            Help::Finish if self.game().outcome() != Outcome::Open => self.say_complete(),
            Help::Finish => self.ask(Purpose::Help, "Finishing…", Request::Finish(position)),
            Help::ShowStep(index) => match &mut self.activity {
                Activity::Guided(Guide::Steps(tour)) => tour.show(index),
                Activity::Guided(Guide::Walk { tour, playing, .. }) => {
                    tour.show(index);
                    *playing = None;
                }
                _ => {}
            },
            Help::ShowLink(link) => self.show_link(link),
            Help::ToggleAutoplay => {
                if let Activity::Guided(Guide::Walk { tour, playing, .. }) = &mut self.activity {
                    *playing = playing.xor(Some(0));
                    if tour.shown.is_none() {
                        tour.show(0);
                    }
                }
            }
            Help::Apply => self.apply_step(),
            Help::MendSlips => self.mend_slips(),
            Help::Choose(choice) => {
                let mut draft = self.game().draft();
                draft.enter(choice);
                self.play_and_say(draft.finish(), &format!("Placed {}.", words::candidates(&[choice])));
            }
        }
    }

    fn ask(&mut self, purpose: Purpose, label: &'static str, request: Request) {
        self.activity = Activity::Playing;
        self.start_task(purpose, label, request, Input::Nothing);
    }

    /// The position without the solver's digits: where the player stood before Finish.
    fn own_position(&self) -> Position {
        let done = self.game().history().done();
        let finish =
            done.last().filter(|made| made.edits().iter().any(|it| it.change.origin() == Some(Origin::Solver)));
        let before = match (finish, self.game().outcome()) {
            (Some(_), _) => done.len() - 1,
            (None, Outcome::Open) => done.len(),
            (None, _) => 0,
        };
        let sheet = self.game().sheet_after(before);
        // The walk is shown on the board as it lies now.
        if sheet.givens() == self.game().sheet().givens() {
            sheet.position()
        } else {
            self.game().sheet().givens().into()
        }
    }

    fn unfold_hint(&mut self) {
        if let Some(Task { purpose: Purpose::Hint { presses }, .. }) = &mut self.task {
            *presses = (*presses + 1).min(2);
            return;
        }
        match std::mem::replace(&mut self.activity, Activity::Playing) {
            Activity::Guided(Guide::Nudge(teaching)) => self.activity = Activity::Guided(Guide::Hint(teaching)),
            hint @ Activity::Guided(Guide::Hint(_)) => {
                self.activity = hint;
                self.apply_step();
            }
            // These wait for the player to decide.
            waiting @ Activity::Guided(Guide::Slips { .. } | Guide::Choice(..)) => self.activity = waiting,
            _ => {
                let request = Request::Hint(self.game().sheet().position());
                self.ask(Purpose::Hint { presses: 0 }, "Looking for the next step…", request);
            }
        }
    }

    fn show_link(&mut self, link: Option<usize>) {
        let Activity::Guided(guide) = &mut self.activity else { return };
        if let Some(teaching) = guide.teaching_mut() {
            teaching.link = link.filter(|&link| link < teaching.lesson.proof.len());
        }
        if let Guide::Walk { playing, .. } = guide {
            *playing = None;
        }
    }

    /// Each second. A single stays for one, and a step that takes reading for four.
    pub(super) fn autoplay(&mut self) {
        let Activity::Guided(Guide::Walk { tour, playing, .. }) = &mut self.activity else { return };
        let Some(seconds) = playing.as_mut().filter(|_| self.visible) else { return };
        *seconds += 1;
        if *seconds >= if tour.shown.as_ref().is_some_and(|it| it.lesson.place.is_empty()) { 4 } else { 1 } {
            tour.show(tour.index + 1);
            *playing = tour.shown.as_ref().map(|_| 0);
        }
    }

    fn apply_step(&mut self) {
        let Activity::Guided(guide @ (Guide::Hint(_) | Guide::Steps(_))) = &self.activity else { return };
        let Some(Teaching { lesson, .. }) = guide.teaching() else { return };
        let mut draft = self.game().draft();
        lesson.remove.iter().for_each(|&candidate| draft.strike(candidate));
        lesson.place.iter().for_each(|&candidate| draft.enter(candidate));
        let (text, reveal) = match lesson.place[..] {
            [] => (format!("Ruled out {}.", words::candidates(&lesson.remove)), !self.settings.candidates),
            _ => (format!("Placed {}.", words::candidates(&lesson.place)), false),
        };
        let placed = lesson.place.first().map(|placed| placed.cell);
        self.play_and_say(draft.finish(), &text);
        if let Some(cell) = placed {
            self.selection = Selection::of(cell);
        }
        if reveal {
            let settings = Settings { candidates: true, ..self.settings };
            self.message = self.message.take().map(|it| it.offer("Show all candidates", Action::Settings(settings)));
        }
    }

    fn mend_slips(&mut self) {
        let Activity::Guided(Guide::Slips { slips, .. }) = &self.activity else { return };
        let mut draft = self.game().draft();
        if !slips.entries.is_empty() {
            draft.erase(slips.entries, &[]);
        }
        for wrong in &slips.struck {
            draft.change(wrong.cell, Change::Remove(Layer::Struck, DigitSet::of(wrong.digit)));
        }
        self.play_and_say(draft.finish(), "The mistakes are gone.");
        self.effects.push(Effect::FocusBoard);
    }

    fn guide(&mut self, guide: Guide) {
        self.activity = Activity::Guided(guide);
        if self.game().outcome() == Outcome::Open {
            self.current.game.hints = self.game().hints.saturating_add(1);
            self.save_details();
        }
    }

    /// The help, if the position allows any. Otherwise it tells the player what is wrong.
    fn sound<T>(&mut self, found: Found<T>) -> Option<T> {
        match found {
            Found::Sound(help) => return Some(help),
            Found::NoSolution => self.say(self.no_solution()),
            Found::Slips(slips) => {
                let Slips { entries, struck } = &slips;
                let before = self.game().before_mistakes(*entries, struck);
                self.guide(Guide::Slips { slips, before });
            }
        }
        None
    }

    fn say_complete(&mut self) {
        let message = Message::plain("The board is complete.").offer("Show how", Action::Help(Help::ShowHow));
        self.activity = Activity::Playing;
        self.say(message);
    }

    pub(super) fn checked(&mut self, found: Found<()>) {
        if self.sound(found).is_some() {
            let left = (!self.game().sheet().grid().filled()).len();
            self.say(Message::plain(&format!("No mistakes so far, and {} to go.", words::count(left, "cell"))));
        }
    }

    pub(super) fn hint_found(&mut self, found: Found<Hint>, presses: u8) {
        match self.sound(found) {
            Some(Hint::Step(lesson)) => {
                self.guide(Guide::Nudge(Teaching::of(lesson)));
                (0..presses).for_each(|_| self.unfold_hint());
            }
            Some(Hint::Choice(cell, digits)) => self.guide(Guide::Choice(cell, digits)),
            Some(Hint::Full) => self.say_complete(),
            None => {}
        }
    }

    pub(super) fn steps_found(&mut self, found: Found<Vec<StepCard>>) {
        match self.sound(found) {
            Some(_) if self.game().outcome() != Outcome::Open => self.say_complete(),
            Some(steps) if steps.is_empty() => self.say(Message::plain(
                "No pattern or plain chain applies here. A hint goes further, with forcing chains and nets.",
            )),
            Some(steps) => self.guide(Guide::Steps(Tour::new(steps))),
            None => {}
        }
    }

    pub(super) fn way_found(&mut self, way: Option<(Position, Vec<StepCard>)>) {
        match way {
            Some((from, steps)) => {
                self.guide(Guide::Walk { from: Box::new(from), tour: Tour::new(steps), playing: None })
            }
            None => self.say(self.no_solution()),
        }
    }

    pub(super) fn finished(&mut self, finish: Option<Finish>) {
        let Some(finish) = finish else { return self.say(self.no_solution()) };
        let before = self.game().sheet().grid();
        let mut draft = self.game().draft();
        for (cell, digit) in finish.solution.digits().filter(|&(cell, digit)| before.get(cell) != Some(digit)) {
            draft.change(cell, Change::Enter(digit, Origin::Solver));
        }
        let made = draft.finish();
        // Whoever undoes it and goes on to win has still seen the solution.
        self.current.game.hints = self.game().hints.saturating_add(1);
        self.play(made);

        let Finish { by_logic, by_search, micros, .. } = finish;
        let cells = if by_logic == 1 { "cell" } else { "cells" };
        let mut text =
            format!("Finished in {}: {by_logic} {cells} by logic, {by_search} by search.", words::duration(micros));
        let wrong = before.differing(&finish.solution);
        if !wrong.is_empty() {
            text += &format!(" Replaced what was wrong in {}.", words::cells(wrong));
        }
        if finish.several {
            text += " This board has several solutions; this is one of them.";
        }
        self.say(Message::plain(&text).offer("Show how", Action::Help(Help::ShowHow)));
    }
}

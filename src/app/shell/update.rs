//! From an event to its effects: the shell's own events, the features' commands, and what follows every event.

use super::command::{Command, send};
use super::dialog::Dialog;
use super::event::{Effect, Event};
use super::message::Message;
use super::model::Model;
use super::tasks::{Purpose, WorkerKind};
use super::toast::Toast;
use crate::app::board::{Input, InputState};
use crate::app::day::Now;
use crate::app::features::editor::EditorMessage;
use crate::app::features::open::OpenMessage;
use crate::app::features::{daily, lessons, new, statistics};
use crate::app::saves::DatabaseReply;
use crate::app::session::GameEvent;
use crate::engine::board::CellSet;
use crate::engine::formats;
use crate::language::text;

impl Model {
    pub(crate) fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        self.session.now = now;
        self.session.current.pass_time(now.millis);
        let is_tick = matches!(event, Event::Tick);
        let commands = self.react(event);
        self.run(commands);
        std::mem::take(&mut self.postponed).into_iter().for_each(|message| self.handle(message));
        self.settle(is_tick);
        std::mem::take(&mut self.effects)
    }

    pub(super) fn handle(&mut self, message: Message) {
        let commands = self.dispatch(message);
        self.run(commands);
    }

    fn react(&mut self, event: Event) -> Vec<Command> {
        let session = &mut self.session;
        match event {
            Event::Message(message) => return self.dispatch(message),
            Event::Tick => {
                session.current.make_room();
                let tick = Input::Tick { is_watched: self.shows_game() };
                return self.stages.screen().on_input(tick, &self.session).map(send).into_iter().collect();
            }
            Event::Idle if session.library().has_chores() => session.current.do_chores(),
            Event::Idle => return self.backups.go_on(session),
            Event::Visible(visible) => {
                self.visible = visible;
                if visible {
                    session.current.follow_other_tab();
                }
            }
            Event::Stored(key) => {
                session.current.notice(key.as_deref());
                if key.is_some_and(|key| session.profile.notice(&key)) {
                    return vec![send(EditorMessage::FollowOtherTab)];
                }
            }
            Event::Database(reply) => return self.hear_database(reply),
            Event::Link(fragment) => {
                let fragment = formats::unescaped_link(&fragment);
                let message = lessons::follow_address(&fragment)
                    .or_else(|| daily::follow_address(&fragment, session))
                    .or_else(|| new::follow_address(&fragment));
                return vec![send(message.unwrap_or(OpenMessage::Link(fragment).into()))];
            }
            Event::Back(times) => self.go_back(times),
            // After a reload, only the address is left of a lesson that was closed.
            Event::Forward(_, fragment) if self.closed.is_empty() => {
                return lessons::follow_address(&fragment).map(send).into_iter().collect();
            }
            Event::Forward(times, _) => self.go_forward(times),
            Event::Progress(job, percent) => self.tasks.set_progress(job, percent),
            Event::Reply(job, bytes) => match self.tasks.replied(job).map(|on_reply| on_reply(&bytes)) {
                Some(Some(message)) => return self.dispatch(message),
                Some(None) => self.tell_of_failure(job.worker),
                None => {}
            },
            Event::WorkerFailed(job) if self.tasks.failed(job, session.now.millis) => self.tell_of_failure(job.worker),
            Event::WorkerFailed(_) => {}
            Event::LanguageLoaded(true) => self.effects.push(Effect::FocusLanguage),
            Event::LanguageLoaded(false) => self.toasts.say(Toast::fault(text!(FailureLanguage))),
            Event::NewRelease => self.has_new_release = true,
        }
        Vec::new()
    }

    fn hear_database(&mut self, reply: DatabaseReply) -> Vec<Command> {
        let on_new_draft = match reply {
            DatabaseReply::Boards(boards) => return vec![send(OpenMessage::CollectionFetched(boards))],
            DatabaseReply::BoardsRefused => return vec![send(OpenMessage::CollectionRefused)],
            DatabaseReply::WrittenElsewhere(_) => EditorMessage::FollowOtherTab,
            _ => EditorMessage::Reopen,
        };
        if reply == DatabaseReply::WriteFailed {
            self.backups.last_write_failed();
        }
        let keys = self.session.current.receive(reply);
        let has_new_draft = keys.iter().filter(|key| self.session.profile.notice(key)).count() > 0;
        has_new_draft.then(|| send(on_new_draft)).into_iter().collect()
    }

    fn tell_of_failure(&mut self, worker: WorkerKind) {
        let toast = Toast::fault(match worker {
            WorkerKind::Picture => text!(FailurePictureReader),
            WorkerKind::Workbook => text!(FailureWorkbookReader),
            WorkerKind::Foreground | WorkerKind::Background | WorkerKind::Reader => text!(FailureSolver),
        });
        // A reload would drop the games that wait to be stored.
        let is_safe = !self.has_unsaved_work();
        self.toasts.say_too(if is_safe { toast.offer(text!(FailureReload), Message::Reload) } else { toast });
    }

    pub(super) fn run(&mut self, commands: Vec<Command>) {
        for event in self.session.current.take_events() {
            self.follow_game(event);
        }
        for command in commands {
            match command {
                Command::Say(toast) => self.toasts.say(toast),
                Command::SayToo(toast) => self.toasts.say_too(toast),
                Command::SayLast(toast) => self.toasts.say_last(toast),
                Command::ClearToast => {
                    self.toasts.clear();
                    self.pointed = CellSet::EMPTY;
                }
                Command::Announce(text) => self.toasts.announce(text),
                Command::Point(cells) => self.pointed = cells,
                Command::Open(stage) => self.open_stage(stage),
                Command::CloseExplanation if !self.stages.is_at_game() => {}
                Command::CloseStage | Command::CloseExplanation => _ = self.close_stage(),
                Command::Show(dialog) => self.show(dialog),
                Command::CloseMenu if !matches!(self.dialog, Some(Dialog::Menu | Dialog::Share)) => {}
                Command::CloseDialog | Command::CloseMenu => _ = self.close_dialog(),
                Command::Run(task, call) => self.effects.extend(self.tasks.start(task, call)),
                Command::Cancel(purpose) => self.effects.extend(self.tasks.cancel_if(|it| it == purpose)),
                Command::Send(message) => self.handle(message),
                Command::Postpone(message) => self.postponed.push(message),
                Command::Effect(effect) => self.effects.push(effect),
            }
        }
    }

    /// What follows from a change to the current game, whoever made it.
    fn follow_game(&mut self, event: GameEvent) {
        self.stages.play.follow(event, &mut self.session);
        let show_games = |toast: Toast| toast.offer(text!(TabsShowGames), Dialog::GAMES);
        match event {
            GameEvent::Switched | GameEvent::Replaced => {
                self.forget_position();
                if event == GameEvent::Switched {
                    self.effects.extend(self.tasks.cancel_if(|_| true));
                    self.close_dialog();
                    self.close_stages_where(|_, _| true);
                }
                if self.stages.is_at_game() {
                    self.session.input = InputState::at(self.session.board().empty_cells().first().unwrap_or_default());
                }
                self.toasts.announce(text!(GameOpened { name: self.session.saved().name().text() }));
            }
            GameEvent::Moved => self.forget_position(),
            GameEvent::MovedElsewhere => {
                self.forget_position();
                self.toasts.announce(text!(TabsMovedOn));
            }
            GameEvent::Won => {
                self.session.input.release_key();
                self.effects.push(Effect::AskToPersist);
                if let Some(offer) = self.install.offer(&mut self.session) {
                    self.toasts.say_last(offer);
                }
            }
            GameEvent::Copied => self.toasts.say(show_games(Toast::fault(text!(TabsCopied)))),
            GameEvent::DeletedElsewhere => self.toasts.say(show_games(Toast::plain(text!(TabsDeleted)))),
        }
    }

    /// Drops all that was said or asked about the position that has gone.
    fn forget_position(&mut self) {
        self.cancel_help();
        self.close_stages_where(|stage, _| stage.is_explanation());
        self.closed.clear();
        self.toasts.clear_stale();
        self.pointed = CellSet::EMPTY;
    }

    fn cancel_help(&mut self) {
        self.effects.extend(self.tasks.cancel_if(|purpose| matches!(purpose, Purpose::Help | Purpose::Hint)));
    }

    /// What follows every event, so that no feature has to remember it.
    fn settle(&mut self, is_tick: bool) {
        if self.session.current.is_paused() {
            self.cancel_help();
        }
        self.close_stages_where(|stage, session| stage.screen().is_hidden_by_pause(session));
        if self.dialog.is_none() {
            self.effects.extend(self.tasks.cancel_if(|purpose| purpose == Purpose::Dialog));
        }
        if self.postponed.is_empty() {
            self.starting_until = 0;
        }
        if !self.session.settings().digit_first {
            self.session.input.release_key();
        }
        let rules = self.stages.screen().rules(&self.session);
        self.session.input.keep_within(&rules);
        self.stages.play.tools.settle(self.stages.open.is_empty(), &self.session);
        self.session.current.set_at_board(self.shows_game());
        self.start_background_job();
        self.follow_language();
        self.toasts.end_event(self.task().is_none());

        // A hidden page may get no more ticks.
        let requests = self.session.storage.take_requests(is_tick || !self.visible);
        self.effects.extend(requests.into_iter().map(Effect::Database));
        if self.session.library().has_chores() || self.backups.can_go_on(&self.session) {
            self.effects.push(Effect::Soon);
        }
    }

    /// The setting also changes with a backup, and from another tab.
    fn follow_language(&mut self) {
        let chosen = self.session.settings().language;
        if std::mem::replace(&mut self.chosen_language, chosen) != chosen {
            self.effects.push(Effect::LoadLanguage(chosen));
        }
    }

    /// Asks for whatever is not yet known, so a job that failed is simply asked for again.
    fn start_background_job(&mut self) {
        if self.tasks.is_background_free(self.session.now.millis) {
            let job = match &self.dialog {
                Some(Dialog::Statistics(None)) => statistics::background_job(&mut self.session),
                _ => self.stages.screen().background_job(&self.session),
            };
            self.effects.extend(job.and_then(|call| self.tasks.start_in_background(call, self.session.now.millis)));
        }
    }
}

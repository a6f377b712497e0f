//! A model with a stand-in for the browser, and what it shows.

use std::collections::VecDeque;

use yew::{Callback, Html, LocalServerRenderer, Properties, component};

use super::*;
use crate::app::board::{Controls, Scene};
use crate::app::features::open::Read;
use crate::app::game::Game;
use crate::app::saves::{DatabaseReply, DatabaseRequest, GameId, Summary};
use crate::app::session::Session;
use crate::app::shell::model::Model;
use crate::app::shell::toast::Tone;
use crate::app::shell::{Attachment, Export, Heading, Start, Task};
use crate::app::worker::{self, Request, TestHost};

/// Its jobs run, through their real encoding, when the test says so. Those for a picture or a workbook stay among the effects.
pub(crate) struct Tab {
    pub(in crate::app::shell) model: Model,
    pub(crate) store: Rc<MemoryStore>,
    pub(crate) database: Option<Rc<MemoryDatabase>>,
    /// Each with its request, and the bytes that came beside it.
    pub(crate) jobs: Vec<(JobId, Vec<u8>, Vec<u8>)>,
    pub(crate) effects: Vec<Effect>,
    /// While this is `Some`, requests to the database wait in it for the test to answer them.
    pub(crate) unanswered: Option<VecDeque<DatabaseRequest>>,
}

impl Tab {
    pub(crate) fn new() -> Self {
        Self::on(&Rc::default(), 1, "")
    }

    pub(crate) fn with(givens: &Grid) -> Self {
        Self::on(&Rc::default(), 1, &format!("p={givens}"))
    }

    pub(crate) fn playing(puzzle: &Puzzle) -> Self {
        Self::on(&Rc::default(), 1, &crate::engine::formats::write_link(&puzzle.clone().into()))
    }

    pub(crate) fn on(store: &Rc<MemoryStore>, seed: u64, link: &str) -> Self {
        Self::with_database(store, None, seed, link)
    }

    pub(crate) fn with_database(
        store: &Rc<MemoryStore>,
        database: Option<Rc<MemoryDatabase>>,
        seed: u64,
        link: &str,
    ) -> Self {
        Self::with_own_store(store, Rc::default(), database, seed, link)
    }

    pub(crate) fn with_own_store(
        store: &Rc<MemoryStore>,
        tab_store: Rc<MemoryStore>,
        database: Option<Rc<MemoryDatabase>>,
        seed: u64,
        link: &str,
    ) -> Self {
        let start = Start {
            store: store.clone(),
            tab_store: tab_store.clone(),
            seed,
            now: in_greenwich(1000),
            local_day: |millis| in_greenwich(millis).today,
            visible: true,
            link: link.to_owned(),
            address: "https://example.org/nonet/".to_owned(),
            is_own_address: !tab_store.keys("").is_empty(),
        };
        let (model, effects) = Model::start(start);
        let mut tab =
            Self { model, store: store.clone(), database, jobs: Vec::new(), effects: Vec::new(), unanswered: None };
        tab.perform(effects);
        // The worker's first rest is over, with no time on the clock.
        tab.send_after(10_000, Event::Tick);
        tab
    }

    /// A later visit.
    pub(crate) fn reopened(&self) -> Self {
        Self::with_database(&self.store, self.database.clone(), 2, "")
    }

    /// The same, at the address that this tab shows.
    pub(crate) fn reloaded(&self) -> Self {
        let mut tab = Self::with_database(&self.store, self.database.clone(), 2, &self.address());
        tab.work();
        tab
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        let mut effects = VecDeque::from(effects);
        while let Some(effect) = effects.pop_front() {
            let mut event = None;
            match effect {
                Effect::Run(job, request, attachment)
                    if !matches!(job.worker, WorkerKind::Picture | WorkerKind::Workbook) =>
                {
                    self.jobs.push((job, request, bytes_of(attachment)));
                }
                Effect::WarmUp(_) => {}
                Effect::Soon => event = Some(Event::Idle),
                Effect::Database(request) => match &mut self.unanswered {
                    Some(unanswered) => unanswered.push_back(request),
                    None => event = self.answer(request).map(Event::Database),
                },
                effect => self.effects.push(effect),
            }
            effects.extend(event.into_iter().flat_map(|event| self.model.update(event, self.model.session.now)));
        }
    }

    pub(super) fn answer(&self, request: DatabaseRequest) -> Option<DatabaseReply> {
        match (&self.database, request) {
            (Some(database), request) => database.answer(request),
            (None, DatabaseRequest::WriteBoards(_)) => Some(DatabaseReply::BoardsRefused),
            (None, _) => Some(DatabaseReply::Unreachable),
        }
    }

    pub(crate) fn send_at(&mut self, now: Now, event: Event) {
        let effects = self.model.update(event, now);
        self.perform(effects);
    }

    pub(crate) fn send_after(&mut self, millis: u64, event: Event) {
        self.send_at(in_greenwich(self.session().now.millis + millis), event);
    }

    pub(crate) fn send(&mut self, event: Event) {
        self.send_after(0, event);
    }

    /// Answers every job, cancelled ones too, as a late worker would.
    pub(crate) fn work(&mut self) {
        while !self.jobs.is_empty() {
            let (job, request, file) = self.jobs.remove(0);
            let host = TestHost::with_file(file);
            let reply = match job.worker {
                WorkerKind::Reader => worker::encode(&worker::decode::<Read>(&request).unwrap().run(&host)),
                _ => worker::decode::<Request>(&request).unwrap().answer(&host),
            };
            self.send(Event::Reply(job, reply));
        }
    }

    /// The last job for a picture or a workbook, with its request and its file.
    pub(crate) fn file_job(&mut self) -> Option<(JobId, Vec<u8>, Vec<u8>)> {
        self.effects.drain(..).rev().find_map(|effect| match effect {
            Effect::Run(job, request, file) => Some((job, request, bytes_of(file))),
            _ => None,
        })
    }

    pub(crate) fn session(&self) -> &Session {
        &self.model.session
    }

    pub(crate) fn session_mut(&mut self) -> &mut Session {
        &mut self.model.session
    }

    pub(crate) fn game(&self) -> &Game {
        self.session().game()
    }

    pub(crate) fn grid(&self) -> Grid {
        self.game().board().grid()
    }

    pub(crate) fn digit(&self, cell: usize) -> u8 {
        self.grid().numbers()[cell]
    }

    pub(crate) fn id(&self) -> GameId {
        self.session().saved().id()
    }

    pub(crate) fn name(&self) -> String {
        self.session().saved().name().text().english()
    }

    pub(crate) fn list(&self) -> Vec<Summary> {
        self.session().library().index().games().into_iter().cloned().collect()
    }

    pub(crate) fn games(&self) -> usize {
        self.session().library().index().games().len()
    }

    pub(crate) fn wins(&self) -> Vec<Win> {
        self.session().library().results().wins().map(|won| won.win).collect()
    }

    pub(crate) fn has_unsaved_work(&self) -> bool {
        self.model.has_unsaved_work()
    }

    /// The top one, or `None` for the game alone.
    pub(crate) fn stage(&self) -> Option<&Stage> {
        self.model.stages.open.last()
    }

    pub(crate) fn shown_hint(&self) -> Option<&Hint> {
        if let Stage::Hint(hint) = self.stage()? { Some(hint) } else { None }
    }

    pub(crate) fn play(&self) -> &crate::app::features::play::Play {
        &self.model.stages.play
    }

    pub(crate) fn dialog(&self) -> Option<&Dialog> {
        self.model.dialog.as_ref()
    }

    pub(crate) fn task(&self) -> Option<Task> {
        self.model.task()
    }

    pub(crate) fn address(&self) -> String {
        self.model.location().fragment.unwrap()
    }

    pub(crate) fn scene(&self) -> Scene {
        self.model.scene()
    }

    pub(crate) fn cells(&self) -> [CellScene; 81] {
        self.scene().cells
    }

    pub(crate) fn cursor(&self) -> usize {
        self.session().input.cursor().index()
    }

    pub(crate) fn controls(&self) -> Controls {
        self.model.stages.screen().controls(self.session())
    }

    pub(crate) fn heading(&self) -> Heading {
        self.model.stages.screen().heading(self.session())
    }

    pub(crate) fn export(&self) -> Option<Export> {
        self.model.stages.screen().export(self.session())
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        Ending::of(self.play(), self.session()).filter(|_| self.stage().is_none())
    }

    pub(crate) fn said(&self) -> String {
        self.model.toasts.shown().map(|toast| toast.text.english()).unwrap_or_default()
    }

    pub(crate) fn said_a_fault(&self) -> bool {
        self.model.toasts.shown().is_some_and(|toast| toast.tone == Tone::Fault)
    }

    /// By a screen reader.
    pub(crate) fn heard(&self) -> String {
        self.model.toasts.announcement().trim().to_owned()
    }

    pub(crate) fn ticking_state(&self) -> impl PartialEq + use<> {
        self.model.ticking_state()
    }

    pub(crate) fn markup(&self) -> String {
        let html = self.model.view(&Callback::noop(), &Callback::noop());
        futures::executor::block_on(
            LocalServerRenderer::<Page>::with_props(PageProps { html }).hydratable(false).render(),
        )
    }

    /// Whether the page has this text, whatever elements it runs across.
    pub(crate) fn shows(&self, text: &str) -> bool {
        let markup = self.markup();
        markup.split('<').filter_map(|it| Some(it.split_once('>')?.1)).collect::<String>().contains(text)
    }
}

#[derive(PartialEq, Properties)]
struct PageProps {
    html: Html,
}

#[component]
fn Page(PageProps { html }: &PageProps) -> Html {
    html.clone()
}

fn bytes_of(attachment: Attachment) -> Vec<u8> {
    match attachment {
        Attachment::Nothing => Vec::new(),
        Attachment::Text(text) => text.into(),
        Attachment::File(file) => file.0.downcast_ref().cloned().unwrap(),
    }
}

fn in_greenwich(millis: u64) -> Now {
    Now { millis, today: Day((millis / MILLIS_PER_DAY) as u32) }
}

//! IndexedDB, and the channel on which tabs tell each other what they have written to it.
//!
//! Each request opens the database anew, since browsers drop connections that have lain idle. Openings are served in
//! order, and so the requests are too.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use idb::{Database, DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Transaction, TransactionMode};
use js_sys::{Array, JSON};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{BroadcastChannel, MessageEvent};
use yew::Callback;

use crate::app::saves::{DatabaseReply, DatabaseRequest, KeyChange};

const NAME: &str = "nonet";
const RECORDS: &str = "records";
const COLLECTION: &str = "collection";
/// Written by format version 2 alone.
const JOURNAL: &str = "journal";

/// Some browsers never answer an opening. After this many milliseconds the page goes on without the database.
const PATIENCE: u32 = 8000;

pub(super) struct IndexedDb {
    send: Callback<DatabaseReply>,
    channel: Option<BroadcastChannel>,
    _listener: Option<EventListener>,
}

impl IndexedDb {
    pub(super) fn new(send: Callback<DatabaseReply>) -> Self {
        let (channel, tell) = (BroadcastChannel::new(NAME).ok(), send.clone());
        let listener = channel.as_ref().map(|channel| {
            EventListener::new(channel, "message", move |event| {
                let changes = event.dyn_ref().and_then(|event: &MessageEvent| from_message(event.data()));
                changes.into_iter().for_each(|changes| tell.emit(DatabaseReply::WrittenElsewhere(changes)));
            })
        });
        Self { send, channel, _listener: listener }
    }

    pub(super) fn perform(&self, request: DatabaseRequest) {
        let (send, channel) = (self.send.clone(), self.channel.clone());
        spawn_local(async move {
            let give_up = send.clone();
            let patience = Timeout::new(PATIENCE, move || give_up.emit(DatabaseReply::Unreachable));
            let database = open().await;
            drop(patience);
            answer(database, request, channel).await.into_iter().for_each(|reply| send.emit(reply));
        });
    }
}

async fn answer(
    database: Option<Database>,
    request: DatabaseRequest,
    channel: Option<BroadcastChannel>,
) -> Option<DatabaseReply> {
    let or_unreachable = |reply: Option<DatabaseReply>| reply.or(Some(DatabaseReply::Unreachable));
    match request {
        DatabaseRequest::Open => {
            or_unreachable(read_all(database, JOURNAL).await.map(|journal| DatabaseReply::Opened { journal }))
        }
        DatabaseRequest::DropJournal => write(database, JOURNAL, |table| table.clear().ok().map(drop)).await.and(None),
        DatabaseRequest::Read(prefixes) => {
            let ranges: Vec<_> = prefixes.iter().map(|prefix| range(prefix, prefix)).collect();
            or_unreachable(read(database, ranges, None).await.map(|values| DatabaseReply::Read { prefixes, values }))
        }
        DatabaseRequest::ReadPage { prefix, after, count } => {
            or_unreachable(read(database, vec![range(prefix, &after)], Some(count)).await.map(DatabaseReply::Page))
        }
        DatabaseRequest::Write(changes) => {
            let written =
                write(database, RECORDS, |table| changes.iter().try_for_each(|change| apply(table, change))).await;
            // A tab that misses this still finds the changes when it is next opened.
            let _ = written.and(channel).map(|channel| channel.post_message(&to_message(&changes)));
            Some(written.map_or(DatabaseReply::WriteFailed, |()| DatabaseReply::Written))
        }
        DatabaseRequest::ReadBoards => read_all(database, COLLECTION).await?.pop().map(DatabaseReply::Boards),
        DatabaseRequest::WriteBoards(boards) => {
            let written =
                write(database, COLLECTION, |table| table.put(&boards.into(), Some(&1.into())).ok().map(drop)).await;
            written.is_none().then_some(DatabaseReply::BoardsRefused)
        }
    }
}

async fn open() -> Option<Database> {
    let mut opening = Factory::new().ok()?.open(NAME, Some(2)).ok()?;
    opening.on_upgrade_needed(|event| {
        for table in [JOURNAL, COLLECTION, RECORDS] {
            // This fails for a table that is there already.
            let _ = event.database().map(|database| database.create_object_store(table, ObjectStoreParams::new()));
        }
    });
    opening.await.ok()
}

/// The keys under the prefix that come after this one.
fn range(prefix: &str, after: &str) -> Option<KeyRange> {
    KeyRange::bound(&after.into(), &format!("{prefix}\u{ffff}").into(), Some(true), None).ok()
}

fn reader(database: Database, table: &str) -> Option<ObjectStore> {
    let table = database.transaction(&[table], TransactionMode::ReadOnly).ok()?.object_store(table).ok();
    database.close();
    table
}

async fn read_all(database: Option<Database>, table: &str) -> Option<Vec<String>> {
    let values = reader(database?, table)?.get_all(None, None).ok()?.await.ok()?;
    Some(values.iter().filter_map(JsValue::as_string).collect())
}

async fn read(
    database: Option<Database>,
    ranges: Vec<Option<KeyRange>>,
    count: Option<u32>,
) -> Option<Vec<(String, String)>> {
    let (table, mut requests, mut found) = (reader(database?, RECORDS)?, Vec::new(), Vec::new());
    for range in ranges {
        let keys = table.get_all_keys(Some(range.clone()?.into()), count).ok()?.into_future();
        requests.push((keys, table.get_all(Some(range?.into()), count).ok()?.into_future()));
    }
    for (keys, values) in requests {
        let pairs = keys.await.ok()?.into_iter().zip(values.await.ok()?);
        found.extend(pairs.filter_map(|(key, value)| key.as_string().zip(value.as_string())));
    }
    Some(found)
}

/// The changes are on the disk when this returns `Some`.
async fn write(database: Option<Database>, table: &str, change: impl FnOnce(&ObjectStore) -> Option<()>) -> Option<()> {
    let database: StrictDatabase = JsValue::from(database?).unchecked_into();
    let strict = JSON::parse(r#"{"durability":"strict"}"#).ok()?;
    let transaction = Transaction::try_from(database.transaction(table, "readwrite", &strict).ok()?).ok()?;
    database.close();
    if change(&transaction.object_store(table).ok()?).is_none() {
        return transaction.abort().ok().and(None);
    }
    transaction.await.ok()?.is_committed().then_some(())
}

fn apply(table: &ObjectStore, (key, value): &KeyChange) -> Option<()> {
    match value {
        Some(value) => table.put(&value.into(), Some(&key.into())).ok().map(drop),
        None => table.delete(JsValue::from(key)).ok().map(drop),
    }
}

fn to_message(changes: &[KeyChange]) -> Array {
    changes.iter().map(|(key, value)| Array::of2(&key.into(), &value.as_deref().into())).collect()
}

fn from_message(message: JsValue) -> Option<Vec<KeyChange>> {
    let change = |pair: JsValue| {
        pair.dyn_ref().and_then(|pair: &Array| Some((pair.get(0).as_string()?, pair.get(1).as_string())))
    };
    message.dyn_ref::<Array>()?.iter().map(change).collect()
}

// The `idb` crate cannot ask for a transaction's durability. By default a write outlasts a kill, but not a power cut.
#[wasm_bindgen]
extern "C" {
    type StrictDatabase;

    #[wasm_bindgen(method, catch)]
    fn transaction(this: &StrictDatabase, table: &str, mode: &str, options: &JsValue) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    fn close(this: &StrictDatabase);
}

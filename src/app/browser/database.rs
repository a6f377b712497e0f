//! IndexedDB, which holds the journal's batches by stamp, and the boards of a long collection.
//!
//! Each piece of work opens the database anew, since browsers drop connections that have lain idle. Openings are served
//! in order, and so the work is too.

use idb::{Database, DatabaseEvent, Factory, KeyRange, ObjectStoreParams, Transaction, TransactionMode};
use js_sys::JSON;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use crate::app::model::{Archive, Event};
use crate::app::saves::{Batch, Record};

const NAME: &str = "nonet";
const JOURNAL: &str = "journal";
const COLLECTION: &str = "collection";

pub(super) fn perform(work: Archive, send: Callback<Event>) {
    spawn_local(async move {
        let event = match work {
            Archive::ReadJournal(stamp) => {
                let batches = read(JOURNAL, stamp).await;
                Some(Event::Journal(batches.map(|all| all.iter().flat_map(|raw| Batch::from_record(raw)).collect())))
            }
            // A batch that fails leaves its changes as safe as the store alone makes them.
            Archive::WriteJournal(batch) => {
                write(JOURNAL, batch.stamp, &batch.to_record(), batch.outdates()).await.and(None)
            }
            Archive::ReadBoards => read(COLLECTION, 0).await.and_then(|mut all| all.pop()).map(Event::Boards),
            Archive::WriteBoards(boards) => {
                write(COLLECTION, 1, &boards, 0).await.is_none().then_some(Event::BoardsRefused)
            }
        };
        event.into_iter().for_each(|event| send.emit(event));
    });
}

async fn open() -> Option<Database> {
    let mut opening = Factory::new().ok()?.open(NAME, Some(1)).ok()?;
    opening.on_upgrade_needed(|event| {
        for table in [JOURNAL, COLLECTION] {
            // A table that is missing fails each later piece of work.
            let _ = event.database().map(|database| database.create_object_store(table, ObjectStoreParams::new()));
        }
    });
    opening.await.ok()
}

/// The values whose keys come after this one, in order.
async fn read(table: &str, after: u64) -> Option<Vec<String>> {
    let database = open().await?;
    let store = database.transaction(&[table], TransactionMode::ReadOnly).ok()?.object_store(table).ok()?;
    database.close();
    let later = KeyRange::lower_bound(&(after as f64).into(), Some(true)).ok()?;
    Some(store.get_all(Some(later.into()), None).ok()?.await.ok()?.iter().filter_map(JsValue::as_string).collect())
}

/// Puts the value under its key, and drops those with keys up to `outdated`. It is on the disk when this returns.
async fn write(table: &str, key: u64, value: &str, outdated: u64) -> Option<()> {
    let database: StrictDatabase = JsValue::from(open().await?).unchecked_into();
    let strict = JSON::parse(r#"{"durability":"strict"}"#).ok()?;
    let transaction = Transaction::try_from(database.transaction(table, "readwrite", &strict).ok()?).ok()?;
    database.close();
    let store = transaction.object_store(table).ok()?;
    store.put(&value.into(), Some(&(key as f64).into())).ok()?;
    store.delete(KeyRange::upper_bound(&(outdated as f64).into(), None).ok()?).ok()?;
    transaction.await.ok()?.is_committed().then_some(())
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

//! Version 2 wrote each batch of changes to a journal in the database, and the last batch's stamp to `localStorage`.
//! The batches beyond that stamp are what a killed browser lost.

use serde::Deserialize;

use crate::app::saves::record::parse;
use crate::app::saves::{KeyChange, Store};

const STAMP_KEY: &str = "nonet:journal";

#[derive(Deserialize)]
struct Batch {
    stamp: u64,
    /// Absent from the stamp's own record.
    #[serde(default)]
    writes: Vec<KeyChange>,
}

/// Makes the lost changes again, and gives them. If there are none, the journal has served.
pub(in crate::app::saves) fn replay_journal(local: &dyn Store, journal: &[String]) -> Vec<KeyChange> {
    // A damaged stamp tells nothing of what is lost.
    let stored = local.get(STAMP_KEY).map_or(0, |raw| parse::<Batch>(&raw).map_or(u64::MAX, |last| last.stamp));
    if journal.is_empty() && stored > 0 {
        local.remove(STAMP_KEY);
    }
    let (mut lost, mut last) = (Vec::<KeyChange>::new(), None);
    for batch in journal.iter().flat_map(|raw| parse::<Batch>(raw)).filter(|batch| batch.stamp > stored) {
        lost.retain(|(key, _)| batch.writes.iter().all(|later| later.0 != *key));
        lost.extend(batch.writes);
        last = Some(batch.stamp);
    }
    // The values may fit only in the room that the removals make. Until all fit, the next visit tries again.
    lost.iter().filter(|(_, value)| value.is_none()).for_each(|(key, _)| local.remove(key));
    let all_fit = lost.iter().all(|(key, value)| value.as_ref().is_none_or(|value| local.set(key, value).is_ok()));
    if let Some(stamp) = last.filter(|_| all_fit) {
        let _ = local.set(STAMP_KEY, &format!(r#"{{"version":2,"stamp":{stamp}}}"#));
    }
    lost
}

//! Jobs that bring in a board, and may take long enough to need progress.

use super::{Host, Opened};
use crate::board::Position;
use crate::saves::{Collection, Damage, read_backup};
use crate::{generate, text};

/// How long to look for a rare technique, in milliseconds.
const PRACTICE_PATIENCE: f64 = 20_000.0;

pub(super) fn read(name: &str, file: &[u8], host: &dyn Host) -> Result<Opened, String> {
    match read_backup(file) {
        Some(Ok(records)) => return Ok(Opened::Backup(records)),
        Some(Err(Damage::Newer)) => return Err("This backup is from a newer Nonet. Reload the page to update.".into()),
        Some(Err(Damage::Unreadable)) => return Err("This backup is damaged or cut short.".into()),
        None => {}
    }
    let reading =
        text::read_with_progress(file, &mut |percent| host.progress(percent)).map_err(|why| why.to_string())?;
    let mut boards = Collection::new(name);
    for board in reading.boards() {
        let progress = board.has_progress().then(|| board.position());
        boards.push(&board.givens(), progress.as_ref(), board.title().unwrap_or_default());
    }
    Ok(Opened::Boards { boards, remarks: reading.remarks() })
}

pub(super) fn practice(technique: crate::logic::Technique, seed: u64, host: &dyn Host) -> Option<Position> {
    let (started, mut shown) = (host.now(), 0);
    for attempt in 0.. {
        if let Some(position) = generate::practice(technique, seed.wrapping_add(attempt)) {
            return Some(position);
        }
        match (100.0 * (host.now() - started) / PRACTICE_PATIENCE) as u8 {
            100.. => break,
            percent if percent != shown => {
                shown = percent;
                host.progress(percent);
            }
            _ => {}
        }
    }
    None
}

//! A backup that is being taken in, a slice at a time.

use crate::app::features::settings::SettingsMessage;
use crate::app::saves::{Backup, Library, Restored, Settings, StoreError};
use crate::app::shell::Toast;
use crate::language::{Text, text};

// Few enough that a slice never holds up a key press.
const PUZZLES_AT_ONCE: usize = 60;
const RESULTS_AT_ONCE: usize = 500;

pub(super) struct Restoring {
    backup: Backup,
    total: usize,
    /// The backup's settings, where the player has others here.
    settings: Option<Settings>,
    outcomes: Vec<Restored>,
    /// Where the last slice's outcomes begin. Only the next slice learns whether they were stored.
    last_slice: usize,
    rest_stored: bool,
}

impl Restoring {
    pub(super) fn new(backup: Backup, settings: Option<Settings>) -> Self {
        let total = backup.puzzles.len();
        Self { backup, total, settings, outcomes: Vec::new(), last_slice: 0, rest_stored: true }
    }

    pub(super) fn percent(&self) -> u8 {
        (100 * (self.total - self.backup.puzzles.len()) / self.total.max(1)) as u8
    }

    /// The database has refused the last slice.
    pub(super) fn last_slice_failed(&mut self) {
        let added = self.outcomes[self.last_slice..].iter_mut().filter(|outcome| **outcome == Restored::Added);
        added.for_each(|outcome| *outcome = Restored::Refused(StoreError::Full));
    }

    /// Gives the report once all is done. The wins go first and the newest games next, in case not all fit.
    pub(super) fn go_on(&mut self, library: &mut Library, trouble: Option<StoreError>) -> Option<Toast> {
        let Backup { results, puzzles, .. } = &mut self.backup;
        self.last_slice = self.outcomes.len();
        if !results.is_empty() {
            self.rest_stored &=
                library.restore_results(&results.split_off(results.len().saturating_sub(RESULTS_AT_ONCE)));
        } else if !puzzles.is_empty() {
            let count = puzzles.len().min(PUZZLES_AT_ONCE);
            if library.fetch(&puzzles[..count].iter().map(|it| it.0).collect::<Vec<_>>()) {
                self.outcomes.extend(puzzles.drain(..count).flat_map(|(_, games)| library.restore(&games)));
            }
        } else {
            self.rest_stored &= trouble.is_none();
            return Some(self.report());
        }
        None
    }

    fn report(&self) -> Toast {
        let restored = match self.count(Restored::Added) {
            0 => text!(BackupRestoredNone),
            count => text!(BackupRestored { count }),
        };
        let text = restored.then(if_any(self.count(Restored::AlreadyHere), |count| text!(BackupAlreadyHere { count })));
        let losses = self.losses();
        let toast = if losses.is_empty() { Toast::plain(text) } else { Toast::fault(text.then(losses)) };
        match self.settings {
            Some(settings) => toast.offer(text!(BackupUseSettings), SettingsMessage::All(settings)),
            None => toast,
        }
    }

    fn losses(&self) -> Text {
        let refused = |why| self.count(Restored::Refused(why));
        let unreadable = self.backup.unreadable + self.count(Restored::Unreadable);
        Text::sentences([
            if_any(refused(StoreError::Full), |count| text!(BackupDidNotFit { count })),
            if_any(refused(StoreError::Blocked), |count| text!(BackupBlocked { count })),
            if_any(unreadable, |count| text!(BackupUnreadable { count })),
            if self.rest_stored { Text::EMPTY } else { text!(BackupRestNotStored) },
            if self.backup.cut_short { text!(BackupCutShort) } else { Text::EMPTY },
        ])
    }

    fn count(&self, wanted: Restored) -> usize {
        self.outcomes.iter().filter(|&&outcome| outcome == wanted).count()
    }
}

fn if_any(count: usize, sentence: fn(usize) -> Text) -> Text {
    if count > 0 { sentence(count) } else { Text::EMPTY }
}

//! When one club is synced, and how that went.

use cairnfall_club::ClubId;
use cairnfall_club::relays::{Ending, Report};

/// In seconds. The first is between any two syncs, and the last while all is well.
const LEAST_GAP: u64 = 3;
const FIRST_RETRY: u64 = 15;
const ROUTINE_GAP: u64 = 5 * 60;

/// How a club stands with its relays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SyncStatus {
    Syncing,
    /// In seconds since 1970.
    Synced {
        at: u64,
    },
    /// The relays take only so much in a minute, and the rest will follow.
    Sending,
    Unreachable {
        has_unsent: bool,
    },
    Refused {
        has_unsent: bool,
    },
    /// Its members merge only in rooms.
    NoRelays,
}

pub struct Schedule {
    pub club: ClubId,
    pub status: SyncStatus,
    /// What this device had to post when the last sync began.
    own_news: u64,
    /// By the wall clock, which runs while a device sleeps.
    ended_at: u64,
    gap: u64,
    failures: u32,
}

impl Schedule {
    pub fn new(club: ClubId) -> Self {
        Self { club, status: SyncStatus::Syncing, own_news: 0, ended_at: 0, gap: 0, failures: 0 }
    }

    pub fn is_due(&self, now: u64) -> bool {
        now.abs_diff(self.ended_at) >= self.gap
    }

    pub fn hasten(&mut self) {
        (self.status, self.gap) = (SyncStatus::Syncing, self.gap.min(LEAST_GAP));
    }

    pub fn notice(&mut self, own_news: u64) {
        if own_news != self.own_news {
            self.hasten();
        }
    }

    pub fn begin(&mut self, own_news: u64) {
        (self.status, self.own_news) = (SyncStatus::Syncing, own_news);
    }

    /// For a sync that a game has cut short.
    pub fn put_off(&mut self, now: u64) {
        (self.ended_at, self.gap) = (now, LEAST_GAP);
    }

    pub fn end(&mut self, report: &Report, now: u64) {
        let (ending, has_unsent) = (report.ending(), !report.is_delivered());
        self.status = match ending {
            Ending::Synced | Ending::Unfinished if has_unsent => SyncStatus::Sending,
            Ending::Synced | Ending::Unfinished => SyncStatus::Synced { at: now },
            Ending::Refused => SyncStatus::Refused { has_unsent },
            _ => SyncStatus::Unreachable { has_unsent },
        };
        let retry = (FIRST_RETRY << self.failures.min(8)).min(ROUTINE_GAP);
        (self.gap, self.failures) = match report.pause() {
            Some(pause) => (pause.max(LEAST_GAP), 0),
            None if ending == Ending::Synced => (ROUTINE_GAP, 0),
            None => (retry, self.failures.saturating_add(1)),
        };
        self.ended_at = now;
    }
}

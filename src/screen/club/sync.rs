//! How a club stands with its relays, on a button that syncs it now.

use crate::context::{Context, SyncStatus};
use crate::draw::{Text, theme};
use crate::language::Told;
use crate::words;
use cairnfall_club::ClubId;

#[derive(Default)]
pub struct SyncButton {
    /// It has been pressed, and the player is yet to hear how that went.
    is_awaited: bool,
}

impl SyncButton {
    pub fn show(&mut self, club: ClubId, context: &mut Context) {
        let status = context.clubs.status(club);
        let told = in_words(status, context.clock.unix_seconds());
        if self.is_awaited && status != SyncStatus::Syncing {
            self.is_awaited = false;
            context.ui.announce(&told);
        }
        if status == SyncStatus::NoRelays {
            context.ui.note(&told);
        } else if context.ui.entry("sync", say!(club_sync_now), &told, "") {
            self.is_awaited = true;
            context.clubs.sync_now(club);
        }
        if let Some(fault) = context.clubs.model.storage_fault() {
            context.ui.prose(&fault.told(), Text::NOTE.color(theme::DANGER));
        }
    }
}

fn in_words(status: SyncStatus, now: u64) -> String {
    match status {
        SyncStatus::Synced { at } => return say!(club_synced, when = words::when(now, at.min(now))),
        SyncStatus::Syncing => say!(club_syncing),
        SyncStatus::Sending => say!(club_sending),
        SyncStatus::Unreachable { has_unsent: true } => say!(club_offline_unsent),
        SyncStatus::Unreachable { has_unsent: false } => say!(club_offline),
        SyncStatus::Refused { .. } => say!(club_refused),
        SyncStatus::NoRelays => say!(club_no_relays),
    }
    .to_owned()
}

//! What a visit does next.

use super::{Shared, Stage, Visit};
use crate::relays::letter::Letter;
use crate::relays::plan::{Draft, Plan};
use crate::relays::reading::{Reading, Scope};
use crate::relays::writing::width_for;
use crate::relays::{Ending, Held, Holdings};
use cairnfall_invite::nostr::{RATION, RelayClock};
use serde_json::json;

/// Everything is read again, in a sync that has news anyway, after a second for every so many bytes of parcels. So a
/// small club finds a lost event within hours.
const REVIEW_BYTES_A_SECOND: u64 = 2;
const LEAST_REVIEW_SECONDS: u64 = 60 * 60;
const MOST_REVIEW_SECONDS: u64 = 7 * 24 * 60 * 60;
/// Of posting and reading back. Writers who keep overtaking each other go on in later syncs.
const MOST_ROUNDS: usize = 8;

fn review_seconds(held: &[Held]) -> u64 {
    let bytes: u64 = held.iter().map(|parcel| parcel.bytes.len() as u64).sum();
    (bytes / REVIEW_BYTES_A_SECOND).clamp(LEAST_REVIEW_SECONDS, MOST_REVIEW_SECONDS)
}

impl Visit {
    /// On a line that has just opened.
    pub(super) fn begin(&mut self, shared: &mut Shared<impl Holdings>) {
        let now = shared.time.elapsed_ms;
        if self.writer.clock.is_asking() {
            self.line.ask(RelayClock::inquiry_filter(), now);
            self.stage = Stage::AskingClock;
        } else if self.has_read {
            self.read(Scope::News, shared);
        } else if let Some(anchor) = self.bookmark.anchor.filter(|_| !self.is_thorough) {
            self.line.ask(json!({ "ids": [hex::encode(anchor.id)] }), now);
            self.stage = Stage::CheckingAnchor { is_there: false };
        } else {
            // With no marker, only a full reading shows a loss. That is no use where nothing can be put back.
            let is_futile = self.bookmark.is_doubted || self.bookmark.unread.is_some();
            self.read(if is_futile && !self.is_thorough { Scope::News } else { Scope::Everything }, shared);
        }
    }

    pub(super) fn read_news(&mut self, is_anchor_there: bool, shared: &mut Shared<impl Holdings>) {
        self.read(Scope::News, shared);
        if let Stage::Reading(reading) = &mut self.stage {
            reading.missing_anchor = self.bookmark.anchor.filter(|_| !is_anchor_there);
        }
    }

    fn read(&mut self, scope: Scope, shared: &mut Shared<impl Holdings>) {
        let clock = shared.time.unix_seconds;
        let reading = Reading::new(scope, &self.bookmark, clock.max(self.writer.clock.date(clock)));
        self.stage = Stage::Reading(Box::new(reading));
        self.read_on(shared);
    }

    pub(super) fn read_on(&mut self, shared: &mut Shared<impl Holdings>) {
        let Stage::Reading(reading) = &mut self.stage else { return };
        match reading.next_filter(shared.post) {
            Some(filter) => self.line.ask(filter, shared.time.elapsed_ms),
            None => self.end_reading(shared),
        }
    }

    pub(super) fn end_reading(&mut self, shared: &mut Shared<impl Holdings>) {
        let Stage::Reading(reading) = std::mem::replace(&mut self.stage, Stage::Due) else { return };
        let (scope, is_anchor_missing) = (reading.scope, reading.missing_anchor.is_some());
        let has_lost = is_anchor_missing && scope == Scope::News;
        if is_anchor_missing || self.bookmark.anchor.is_none() && !self.has_marked {
            self.bookmark.sound_since = 0;
        }
        let is_kept = self.writer.accepted.take().map(|date| reading.has_own_event_from(date));
        if std::mem::take(&mut self.is_unanswered) && is_kept == Some(true) {
            (self.line.is_tacit, self.taken) = (true, self.taken + 1);
        }
        self.has_news |= reading.has_news();
        reading.commit(&mut self.bookmark, &shared.holdings.held().collect::<Vec<_>>());
        let bookmark = &mut self.bookmark;
        if scope == Scope::Everything {
            (bookmark.reviewed_at, self.has_reviewed) = (shared.time.unix_seconds, true);
        }
        if has_lost {
            (bookmark.anchor, bookmark.newest, bookmark.is_doubted) = (None, 0, false);
            (bookmark.whole, bookmark.posted) = Default::default();
        }
        match is_kept {
            Some(true) => self.writer.was_kept(bookmark),
            Some(false) => bookmark.is_doubted = !self.writer.was_lost(bookmark),
            None => {}
        }
        let now = shared.time.elapsed_ms;
        if self.has_spent(6, now) {
            self.end(Ending::Unfinished);
        } else if self.has_spent(4, now) && !self.has_read {
            // The line was closed on the flood.
            self.has_read = true;
        } else if has_lost {
            self.read(Scope::Everything, shared);
        } else if scope == Scope::News && self.bookmark.unread.is_some() && !self.has_read {
            self.read(Scope::Remainder, shared);
        } else if is_kept == Some(false) && self.bookmark.is_doubted {
            self.end(Ending::Refused);
        } else {
            self.has_read = true;
            self.proceed(shared);
        }
    }

    /// With the bookmark up to date.
    pub(super) fn proceed(&mut self, shared: &mut Shared<impl Holdings>) {
        let (clock, bookmark) = (shared.time.unix_seconds, &self.bookmark);
        let left = shared.rations.left(bookmark.relay, clock);
        let held: Vec<_> = shared.holdings.held().collect();
        let mut plan = Plan::new(bookmark, &held, width_for(bookmark), shared.post.first_spot(), left.max(1));
        plan.add_own();
        let knows_all = shared.have_all_read && bookmark.unread.is_none();
        if knows_all {
            plan.add_lost();
        }
        if knows_all && plan.drafts.is_empty() {
            plan.add_tidying(self.has_reviewed);
        }
        let drafts = plan.drafts;
        let is_review_due = knows_all
            && self.has_news
            && !self.has_reviewed
            && clock.abs_diff(bookmark.reviewed_at) > review_seconds(&held);
        // One after this device's events shows when the relay goes back to an older copy of itself.
        let wants_marker = bookmark.anchor.is_none() || self.posted > 0 && left > RATION / 2;
        if bookmark.is_doubted && (left == 0 || self.has_marked) {
            self.end(Ending::Refused);
        } else if bookmark.is_doubted {
            self.mark(shared);
        } else if !drafts.is_empty() && (left == 0 || self.rounds >= MOST_ROUNDS) {
            self.is_rationed = true;
            self.end(Ending::Unfinished);
        } else if !drafts.is_empty() {
            self.post(drafts, shared);
        } else if !shared.have_all_read {
            self.stage = Stage::WaitingForOthers;
        } else if is_review_due {
            // Its limits may have changed too.
            self.bookmark.strikes = self.bookmark.strikes.min(1);
            self.read(Scope::Everything, shared);
        } else if wants_marker && !self.has_marked && left > 0 {
            self.mark(shared);
        } else {
            self.end(if knows_all { Ending::Synced } else { Ending::Unfinished });
        }
    }

    fn mark(&mut self, shared: &mut Shared<impl Holdings>) {
        if self.bookmark.sound_since == 0 {
            self.bookmark.sound_since = self.writer.begin(0, &self.bookmark, shared.time.unix_seconds);
        }
        self.has_marked = true;
        let letter = Letter::Marker { sound_since: self.bookmark.sound_since };
        self.post(vec![Draft { spot: shared.post.first_spot(), letter }], shared);
    }

    fn post(&mut self, drafts: Vec<Draft>, shared: &mut Shared<impl Holdings>) {
        (self.stage, self.rounds) = (Stage::Posting(drafts.into()), self.rounds + 1);
        self.post_next(shared);
    }

    pub(super) fn post_next(&mut self, shared: &mut Shared<impl Holdings>) {
        let Stage::Posting(drafts) = &mut self.stage else { return };
        let (relay, clock) = (self.bookmark.relay, shared.time.unix_seconds);
        let Some(Draft { spot, letter }) =
            drafts.pop_front().filter(|_| shared.rations.left(relay, clock) > 0)
        else {
            return self.read(Scope::News, shared);
        };
        let letter = letter.to_bytes();
        let date = self.writer.begin(letter.len(), &self.bookmark, clock);
        shared.rations.spend(relay, clock);
        self.posted += 1;
        self.line.post(shared.post.message(spot, &letter, date), shared.time.elapsed_ms);
    }
}

//! One sync with one relay: read what is new, post what it lacks, and read that back.

mod course;

use super::bookmark::Bookmark;
use super::line::{Answer, Dialer, Line};
use super::plan::{self, Draft};
use super::post::Post;
use super::reading::Reading;
use super::writing::{Remedy, Writer};
use super::{Ending, Held, Holdings, Rations, RelayReport};
use cairnfall_invite::{Address, Time};
use std::collections::VecDeque;

/// What one relay may cost in one sync. Past any of these no further page is read.
const MOST_BYTES: usize = 16 << 20;
const MOST_ITEMS: usize = 8000;
const MOST_QUERIES: usize = 600;
const MOST_MS: u64 = 30_000;
const MOST_DIALS: usize = 5;

/// What the visits of a sync have in common.
pub(super) struct Shared<'a, H> {
    pub time: Time,
    pub dialer: &'a dyn Dialer,
    pub post: &'a mut Post,
    pub rations: &'a mut Rations,
    pub holdings: &'a mut H,
    /// Until then, a parcel that seems lost may turn out to have been replaced.
    pub have_all_read: bool,
}

enum Stage {
    Due,
    Connecting,
    CheckingAnchor { is_there: bool },
    Reading(Box<Reading>),
    Posting(VecDeque<Draft>),
    AskingClock,
    WaitingForOthers,
    Over(Ending),
}

pub(super) struct Visit {
    address: Address,
    pub bookmark: Bookmark,
    line: Line,
    stage: Stage,
    writer: Writer,
    is_thorough: bool,
    has_read: bool,
    has_reviewed: bool,
    has_news: bool,
    has_marked: bool,
    /// The event that is being read back had no answer.
    is_unanswered: bool,
    /// Only the ration or the relay's own wish for a pause kept it from finishing.
    is_rationed: bool,
    dials: usize,
    rounds: usize,
    /// Events read and parcels checked.
    items: usize,
    received: usize,
    posted: usize,
    taken: usize,
}

impl Visit {
    pub fn new(address: Address, bookmark: Bookmark, is_thorough: bool) -> Self {
        Self {
            address,
            writer: Writer::new(&bookmark),
            bookmark,
            line: Line::default(),
            stage: Stage::Due,
            is_thorough,
            has_read: false,
            has_reviewed: false,
            has_news: false,
            has_marked: false,
            is_unanswered: false,
            is_rationed: false,
            dials: 0,
            rounds: 0,
            items: 0,
            received: 0,
            posted: 0,
            taken: 0,
        }
    }

    /// Whether it has brought all that it will.
    pub fn has_read(&self) -> bool {
        self.has_read || self.is_over()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Over(_))
    }

    pub fn report(&self, unix_seconds: u64, rations: &Rations, held: &[Held]) -> RelayReport {
        RelayReport {
            relay: self.address.clone(),
            ending: if let Stage::Over(ending) = self.stage { ending } else { Ending::Unfinished },
            was_read: self.has_read && self.bookmark.unread.is_none(),
            received: self.received,
            posted: self.posted,
            taken: self.taken,
            has_ours: plan::has_ours(&self.bookmark, held),
            pause: self.is_rationed.then(|| rations.pause(self.bookmark.relay, unix_seconds)),
            bytes: self.line.bytes,
        }
    }

    /// False if there was nothing to do.
    pub fn step(&mut self, shared: &mut Shared<impl Holdings>) -> bool {
        let now = shared.time.elapsed_ms;
        let (is_spent, is_overspent) = (self.has_spent(4, now), self.has_spent(6, now));
        match &mut self.stage {
            Stage::Over(_) => return false,
            Stage::Due if self.dials == MOST_DIALS => self.end(Ending::Unreachable),
            Stage::Due => {
                self.line.open(shared.dialer, &self.address.websocket(), now);
                (self.stage, self.dials) = (Stage::Connecting, self.dials + 1);
            }
            Stage::WaitingForOthers if shared.have_all_read => self.proceed(shared),
            Stage::Reading(reading) => {
                if let Some(is_new) = reading.deliver(shared.holdings) {
                    (self.items, self.received) = (self.items + 1, self.received + usize::from(is_new));
                } else if is_overspent {
                    self.end_reading(shared);
                } else if is_spent && !self.has_read && reading.stop_paging() {
                    // The rest of that answer may be long, and the line is needed for this device's own events.
                    self.line.close();
                    self.end_reading(shared);
                } else {
                    return self.listen(shared);
                }
            }
            _ if is_overspent => self.end(Ending::Unfinished),
            _ => return self.listen(shared),
        }
        true
    }

    /// Whether so many quarters of any allowance are gone.
    fn has_spent(&self, quarters: usize, now: u64) -> bool {
        let spent =
            [(self.line.bytes, MOST_BYTES), (self.items, MOST_ITEMS), (self.line.queries, MOST_QUERIES)];
        now >= MOST_MS / 4 * quarters as u64 || spent.iter().any(|&(used, most)| used >= most / 4 * quarters)
    }

    fn listen(&mut self, shared: &mut Shared<impl Holdings>) -> bool {
        let Some(answer) = self.line.poll(shared.time.elapsed_ms) else { return false };
        self.items += usize::from(matches!(answer, Answer::Event(_)));
        match (&mut self.stage, answer) {
            (Stage::Connecting, Answer::Opened) => self.begin(shared),
            (Stage::CheckingAnchor { is_there }, Answer::Event(event)) => {
                let id = shared.post.open(&event).map(|event| event.id);
                *is_there |= id == self.bookmark.anchor.map(|anchor| anchor.id);
            }
            (&mut Stage::CheckingAnchor { is_there }, Answer::End) => self.read_news(is_there, shared),
            (Stage::Reading(reading), Answer::Event(event)) => {
                shared.post.open(&event).into_iter().for_each(|event| reading.hear(event));
            }
            (Stage::Reading(reading), Answer::End) => {
                reading.end_answer();
                self.read_on(shared);
            }
            (Stage::Posting(_), Answer::Accepted) => {
                self.taken += 1;
                self.writer.was_accepted(&mut self.bookmark);
                self.post_next(shared);
            }
            (Stage::Posting(_), Answer::Unanswered) if self.line.is_tacit => {
                self.taken += 1;
                self.writer.was_accepted(&mut self.bookmark);
                self.post_next(shared);
            }
            (Stage::Posting(_), Answer::Unanswered) => {
                self.is_unanswered = true;
                self.writer.was_accepted(&mut self.bookmark);
                self.read_news(true, shared);
            }
            (Stage::Posting(_), Answer::Refused(reason)) => self.remedy(reason, shared),
            (Stage::Posting(_), Answer::Lost) if self.writer.was_lost(&mut self.bookmark) => {
                self.stage = Stage::Due
            }
            (Stage::Reading(_), Answer::Lost)
                if self.is_unanswered && self.writer.was_lost(&mut self.bookmark) =>
            {
                self.stage = Stage::Due
            }
            (Stage::AskingClock, Answer::Event(event)) => self.writer.clock.saw(event["created_at"].as_u64()),
            (Stage::AskingClock, Answer::End | Answer::Refused(_)) => {
                match self.writer.correct_clock(&self.bookmark, shared.time.unix_seconds) {
                    true => self.read_news(true, shared),
                    false => self.end(Ending::Unfinished),
                }
            }
            (Stage::WaitingForOthers, Answer::Lost) => self.stage = Stage::Due,
            (_, Answer::Refused(reason)) if reason.starts_with("rate-limited") => {
                shared.rations.hush(self.bookmark.relay, shared.time.unix_seconds);
                self.is_rationed = true;
                self.end(Ending::Unfinished);
            }
            (_, Answer::Refused(_)) => self.end(Ending::Refused),
            (_, Answer::Lost) => self.end(Ending::Unreachable),
            _ => {}
        }
        true
    }

    fn remedy(&mut self, reason: String, shared: &mut Shared<impl Holdings>) {
        self.has_marked = false;
        match self.writer.was_refused(reason, &mut self.bookmark) {
            Remedy::SlowDown => {
                shared.rations.hush(self.bookmark.relay, shared.time.unix_seconds);
                self.post_next(shared);
            }
            // Relays close or slow a line on which they have refused an event.
            Remedy::AskClock | Remedy::SendLess => self.stage = Stage::Due,
            Remedy::Wait => self.end(Ending::Unfinished),
            Remedy::None => {
                self.bookmark.is_doubted = true;
                self.end(Ending::Refused);
            }
        }
    }

    fn end(&mut self, ending: Ending) {
        self.line.close();
        self.stage = Stage::Over(ending);
    }
}

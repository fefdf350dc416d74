//! Notes through a Nostr relay (NIP-01).
//!
//! A note is the content of an ephemeral event, tagged with the room's topic and signed with a key made for
//! this one meeting. Signatures are for the relay: the seal is what tells us that a note is genuine.

use serde_json::{Value, json};

use super::{Carrier, Heartbeat, News};
use crate::nostr::{Author, HUSH_MS, RelayClock, WINDOW_MS};
use crate::seal::topic;
use crate::{Address, Failure, RoomCode, Time};

/// Kinds 20000 to 29999 are ephemeral: passed on, and not stored. No NIP claims this one.
const KIND: u16 = 23536;
const SUBSCRIPTION: &str = "room";
const HEARTBEAT_SUBSCRIPTION: &str = "alive";
const CLOCK_SUBSCRIPTION: &str = "clock";

pub(crate) struct RelayCarrier {
    address: Address,
    topic: String,
    author: Author,
    is_open: bool,
    /// `None` until it has answered an event.
    takes_events: Option<bool>,
    subscription: Subscription,
    clock: RelayClock,
    posted_at: Vec<u64>,
    hushed_until: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Subscription {
    /// What comes before EOSE is old. Some relays store ephemeral events and ignore our limit of none.
    Asked,
    Live,
    Ended,
}

fn say(message: Value) -> News {
    News::Say(message.to_string())
}

impl RelayCarrier {
    pub fn new(address: Address, code: &RoomCode, seed: &[u8; 32]) -> Self {
        Self {
            address,
            topic: topic(code),
            author: Author::new(seed),
            is_open: false,
            takes_events: None,
            subscription: Subscription::Asked,
            clock: RelayClock::default(),
            posted_at: Vec::new(),
            hushed_until: 0,
        }
    }

    /// The filter has no `since`, which would deafen us to a friend whose clock is behind.
    fn subscribe(&mut self) -> Vec<News> {
        self.subscription = Subscription::Asked;
        let filter = json!({ "kinds": [KIND], "#t": [self.topic], "limit": 0 });
        vec![say(json!(["REQ", SUBSCRIPTION, filter])), News::Entered]
    }

    fn hear_verdict(&mut self, is_accepted: bool, reason: &str, now: u64) -> Vec<News> {
        if is_accepted || reason.starts_with("mute:") || reason.starts_with("duplicate:") {
            self.takes_events = Some(true);
            self.clock.was_accepted();
        } else if reason.starts_with("rate-limited:") {
            // It still brings notes, and will take ours again.
            self.takes_events.get_or_insert(true);
            self.hushed_until = now + HUSH_MS;
            return vec![News::Entered];
        } else if self.clock.is_asking() {
            // Sent before the first refusal came back.
        } else if self.clock.doubts(reason) {
            return vec![say(json!(["REQ", CLOCK_SUBSCRIPTION, RelayClock::inquiry_filter()]))];
        } else {
            self.takes_events = Some(false);
        }
        Vec::new()
    }
}

impl Carrier for RelayCarrier {
    fn url(&self) -> String {
        self.address.websocket()
    }

    /// A request for an event that does not exist. Browsers cannot ping, and NIP-01 has no ping of its own.
    fn heartbeat(&self) -> Heartbeat {
        let request = json!(["REQ", HEARTBEAT_SUBSCRIPTION, { "ids": [hex::encode([0; 32])] }]);
        Heartbeat { text: request.to_string(), is_answered: true }
    }

    fn opened(&mut self) -> Vec<News> {
        self.is_open = true;
        self.subscribe()
    }

    fn received(&mut self, text: &str, time: Time) -> Vec<News> {
        let message: Value = serde_json::from_str(text).unwrap_or_default();
        let word = |place: usize| message[place].as_str().unwrap_or_default();
        match (word(0), word(1)) {
            ("EVENT", SUBSCRIPTION) if self.subscription == Subscription::Live => {
                // Some relays send no OK for an ephemeral event, but pass our own back to us.
                self.takes_events.get_or_insert(true);
                let content = message[2]["content"].as_str();
                return content.map(|sealed| News::Note(sealed.to_owned(), None)).into_iter().collect();
            }
            ("OK", _) => return self.hear_verdict(message[2] == true, word(3), time.elapsed_ms),
            ("EOSE", SUBSCRIPTION) => self.subscription = Subscription::Live,
            ("CLOSED", SUBSCRIPTION) => self.subscription = Subscription::Ended,
            // Relays end idle subscriptions. Asking again at the heartbeat's pace cannot pester one.
            ("EOSE", HEARTBEAT_SUBSCRIPTION) if self.subscription == Subscription::Ended => {
                return self.subscribe();
            }
            ("EVENT", CLOCK_SUBSCRIPTION) => self.clock.saw(message[2]["created_at"].as_u64()),
            ("EOSE" | "CLOSED", CLOCK_SUBSCRIPTION) if self.clock.is_asking() => {
                self.clock.correct(time.unix_seconds);
                return vec![say(json!(["CLOSE", CLOCK_SUBSCRIPTION])), News::Entered];
            }
            _ => {}
        }
        Vec::new()
    }

    fn closed(&mut self) {
        self.is_open = false;
        self.clock.abandon_inquiry();
    }

    fn reaches(&self, _member: Option<&str>) -> bool {
        self.is_open
    }

    fn post(&mut self, sealed: &str, _member: Option<&str>, time: Time) -> Vec<String> {
        self.posted_at.retain(|posted_at| time.elapsed_ms < posted_at + WINDOW_MS);
        self.posted_at.push(time.elapsed_ms);
        vec![self.author.publish(KIND, &[["t", &self.topic]], sealed, self.clock.date(time.unix_seconds))]
    }

    fn load(&self, now: u64) -> Option<usize> {
        let recent = self.posted_at.iter().filter(|&posted_at| now < posted_at + WINDOW_MS).count();
        Some(if now < self.hushed_until { usize::MAX } else { recent })
    }

    fn health(&self) -> Result<(), Failure> {
        if self.is_open && self.takes_events == Some(true) && self.subscription == Subscription::Live {
            Ok(())
        } else if self.takes_events == Some(false) || self.subscription == Subscription::Ended {
            Err(Failure::RelaysRefused)
        } else {
            Err(Failure::RelaysUnreachable)
        }
    }
}

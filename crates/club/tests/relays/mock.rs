//! Nostr relays in memory, on virtual time. The client's journeys use them too.

#![allow(dead_code, reason = "each user has its own needs")]

use cairnfall_club::relays::{Dialer, Heard, Socket};
use serde_json::{Value, json};
use std::cell::{RefCell, RefMut};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

const DAY: u64 = 24 * 60 * 60;
const ROUND_TRIP_MS: u64 = 50;

/// What a relay program does with its default settings.
#[derive(Clone, Copy)]
pub struct Program {
    pub event_bytes: usize,
    pub content_characters: usize,
    /// The most events in one answer.
    pub cap: usize,
    pub subscriptions: usize,
    pub seconds_ahead: u64,
    pub seconds_behind: u64,
    pub is_until_exclusive: bool,
    /// Whether it keeps an event that is no newer than the one at its address, beside that one.
    pub keeps_both: bool,
    pub too_large: [&'static str; 2],
    pub too_late: &'static str,
    pub too_early: &'static str,
}

pub const STRFRY: Program = Program {
    event_bytes: 65_536,
    content_characters: usize::MAX,
    cap: 500,
    subscriptions: 200,
    seconds_ahead: 900,
    seconds_behind: 94_608_000,
    is_until_exclusive: false,
    keeps_both: false,
    too_large: ["OK", "invalid: event too large"],
    too_late: "invalid: created_at too late",
    too_early: "invalid: created_at too early",
};

pub const NOSTR_RS_RELAY: Program = Program {
    event_bytes: 131_072,
    cap: usize::MAX,
    subscriptions: 32,
    seconds_ahead: 1800,
    seconds_behind: u64::MAX,
    too_large: ["NOTICE", "event exceeded max size"],
    too_late: "invalid: The event created_at field is out of the acceptable range",
    ..STRFRY
};

pub const NOSTR_RELAY: Program = Program {
    content_characters: 4096,
    cap: 6000,
    subscriptions: 32,
    seconds_ahead: 3600,
    seconds_behind: 365 * DAY,
    is_until_exclusive: true,
    keeps_both: true,
    too_large: ["OK", "invalid: 280 characters should be enough for anybody"],
    too_late: "invalid: it is in the future",
    too_early: "invalid: it is too old",
    ..STRFRY
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mood {
    #[default]
    Willing,
    Down,
    /// It never finishes opening a websocket.
    Absent,
    /// It opens one and says nothing.
    Hanging,
    RefusingEvents,
    RefusingQueries,
    /// It says that it has taken events, and keeps none.
    Forgetting,
    /// It never says whether it has taken an event.
    Tacit,
    /// It closes the websocket on an event that is too large.
    Slamming,
    /// It answers every query with events of its own making, without end.
    Flooding,
    Babbling,
}

pub struct Relay {
    pub program: Program,
    pub mood: Mood,
    pub events: Vec<Value>,
    pub events_a_minute: usize,
    /// When each event came, in milliseconds.
    pub arrivals: Vec<u64>,
    pub dials: usize,
    pub open_sockets: usize,
    /// Of messages, both ways.
    pub bytes: usize,
}

/// Milliseconds since 1970.
type Clock = Rc<dyn Fn() -> u64>;

/// Any address has a relay, which is a willing strfry until a test says otherwise.
#[derive(Clone)]
pub struct Relays {
    clock: Clock,
    relays: Rc<RefCell<BTreeMap<String, Relay>>>,
}

impl Relays {
    pub fn new(clock: impl Fn() -> u64 + 'static) -> Self {
        Self { clock: Rc::new(clock), relays: Rc::default() }
    }

    pub fn at(&self, url: &str) -> RefMut<'_, Relay> {
        RefMut::map(self.relays.borrow_mut(), |relays| {
            relays.entry(url.to_owned()).or_insert_with(|| Relay {
                program: STRFRY,
                mood: Mood::Willing,
                events: Vec::new(),
                events_a_minute: usize::MAX,
                arrivals: Vec::new(),
                dials: 0,
                open_sockets: 0,
                bytes: 0,
            })
        })
    }

    pub fn total(&self, figure: impl Fn(&Relay) -> usize) -> usize {
        self.relays.borrow().values().map(figure).sum()
    }
}

impl Dialer for Relays {
    fn dial(&self, url: &str) -> Box<dyn Socket> {
        let (inbox, subscriptions) = Default::default();
        let mut end = End { relays: self.clone(), url: url.to_owned(), inbox, subscriptions };
        let mut relay = self.at(url);
        (relay.dials, relay.open_sockets) = (relay.dials + 1, relay.open_sockets + 1);
        match relay.mood {
            Mood::Down => end.tell(Heard::Closed),
            Mood::Absent => {}
            _ => end.tell(Heard::Opened),
        }
        Box::new(end)
    }
}

fn date(event: &Value) -> u64 {
    event["created_at"].as_u64().unwrap()
}

pub fn tag<'a>(event: &'a Value, name: &str) -> &'a Value {
    event["tags"].as_array().unwrap().iter().find(|tag| tag[0] == name).map_or(&Value::Null, |tag| &tag[1])
}

impl Relay {
    fn query(&self, filter: &Value) -> Vec<&Value> {
        let conditions = filter.as_object().unwrap();
        assert!(
            conditions.keys().filter(|name| name.starts_with('#')).count() <= 3,
            "strfry takes three tags"
        );
        let meets = |event: &Value, name: &str, wanted: &Value| {
            let is_listed = |value| wanted.as_array().unwrap().contains(value);
            match name {
                "limit" => true,
                "since" => date(event) >= wanted.as_u64().unwrap(),
                "until" => {
                    date(event) + u64::from(self.program.is_until_exclusive) <= wanted.as_u64().unwrap()
                }
                "ids" => is_listed(&event["id"]),
                "kinds" => is_listed(&event["kind"]),
                "authors" => is_listed(&event["pubkey"]),
                _ => is_listed(tag(event, name.strip_prefix('#').unwrap())),
            }
        };
        let matches = |event: &&Value| conditions.iter().all(|(name, wanted)| meets(event, name, wanted));
        let mut found: Vec<_> = self.events.iter().filter(matches).collect();
        found.sort_by_key(|event| (std::cmp::Reverse(date(event)), event["id"].as_str()));
        found.truncate(
            self.program.cap.min(filter["limit"].as_u64().map_or(usize::MAX, |limit| limit as usize)),
        );
        found
    }

    /// The answer, or `None` to close the websocket.
    fn take(&mut self, event: &Value, length: usize, now: u64) -> Option<Value> {
        let (program, seconds) = (self.program, now / 1000);
        let refusal = |reason: &str| Some(json!(["OK", event["id"], false, reason]));
        self.arrivals.push(now);
        if self.arrivals.iter().filter(|&&at| now < at + 60_000).count() > self.events_a_minute {
            return refusal("rate-limited: slow down");
        }
        if length > program.event_bytes || event["content"].as_str()?.len() > program.content_characters {
            return match program.too_large {
                _ if self.mood == Mood::Slamming => None,
                ["OK", reason] => refusal(reason),
                notice => Some(json!(notice)),
            };
        }
        match self.mood {
            Mood::RefusingEvents => return refusal("blocked: members only"),
            _ if date(event) > seconds.saturating_add(program.seconds_ahead) => {
                return refusal(program.too_late);
            }
            _ if date(event) < seconds.saturating_sub(program.seconds_behind) => {
                return refusal(program.too_early);
            }
            Mood::Forgetting => return Some(json!(["OK", event["id"], true, ""])),
            _ => {}
        }
        let is_beside =
            |other: &Value| other["pubkey"] == event["pubkey"] && tag(other, "d") == tag(event, "d");
        if !program.keeps_both
            && self.events.iter().any(|other| is_beside(other) && date(other) >= date(event))
        {
            return refusal("replaced: have newer event");
        }
        self.events.retain(|other| !is_beside(other) || date(other) >= date(event));
        self.events.push(event.clone());
        Some(json!(["OK", event["id"], true, ""]))
    }
}

struct End {
    relays: Relays,
    url: String,
    /// With when each arrives.
    inbox: VecDeque<(u64, Heard)>,
    subscriptions: Vec<Value>,
}

impl End {
    fn tell(&mut self, heard: Heard) {
        self.inbox.push_back(((self.relays.clock)() + ROUND_TRIP_MS, heard));
    }
}

impl Socket for End {
    fn send(&mut self, text: String) {
        let (relays, message) = (self.relays.clone(), serde_json::from_str::<Value>(&text).unwrap());
        let (mut relay, name) = (relays.at(&self.url), &message[1]);
        relay.bytes += text.len();
        let mut say = |answer: Value| {
            self.inbox.push_back(((relays.clock)() + ROUND_TRIP_MS, Heard::Text(answer.to_string())))
        };
        match (message[0].as_str().unwrap(), relay.mood) {
            (_, Mood::Hanging | Mood::Babbling) => {}
            (_, Mood::Down) => self.tell(Heard::Closed),
            ("CLOSE", _) => self.subscriptions.retain(|open| open != name),
            ("REQ", Mood::RefusingQueries) => say(json!(["CLOSED", name, "auth-required: log in"])),
            ("REQ", mood) => {
                if mood != Mood::Flooding {
                    relay.query(&message[2]).into_iter().for_each(|event| say(json!(["EVENT", name, event])));
                    say(json!(["EOSE", name]));
                }
                self.subscriptions.push(name.clone());
                assert!(self.subscriptions.len() <= relay.program.subscriptions);
            }
            _ => match relay.take(&message[1], text.len(), (relays.clock)()) {
                Some(_) if relay.mood == Mood::Tacit => {}
                Some(answer) => say(answer),
                None => self.tell(Heard::Closed),
            },
        }
    }

    fn poll(&mut self) -> Option<Heard> {
        let (now, mut relay) = ((self.relays.clock)(), self.relays.at(&self.url));
        let heard = match (self.inbox.front(), relay.mood) {
            (Some((at, _)), _) if *at > now => return None,
            (Some(_), _) => self.inbox.pop_front()?.1,
            (None, Mood::Babbling) => Heard::Text(r#"[["EVENT"], {"#.into()),
            (None, Mood::Flooding) => {
                Heard::Text(format!(r#"["EVENT",{},{{"id":7}}]"#, self.subscriptions.last()?))
            }
            (None, _) => return None,
        };
        if let Heard::Text(text) = &heard {
            relay.bytes += text.len();
        }
        Some(heard)
    }
}

impl Drop for End {
    fn drop(&mut self) {
        self.relays.at(&self.url).open_sockets -= 1;
    }
}

//! Notes through Nostr relays (NIP-01), all at once, so that any one of them is enough.
//!
//! A note is the content of an ephemeral event, tagged with the room's topic and signed with a key made for
//! this one meeting. Signatures are for the relays: the seal is what tells us that a note is genuine.

use k256::schnorr::SigningKey;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{Carrier, Heartbeat, News};
use crate::seal::{derive, topic};
use crate::{Address, Failure, RoomCode};

/// Kinds 20000 to 29999 are ephemeral: passed on, and not stored. No NIP claims this one.
const KIND: u16 = 23536;
const SUBSCRIPTION: &str = "room";
const HEARTBEAT_SUBSCRIPTION: &str = "alive";

pub(crate) struct RelayCarrier {
    relays: Vec<Relay>,
    topic: String,
    key: SigningKey,
}

struct Relay {
    address: Address,
    is_open: bool,
    /// `None` until it has answered an event.
    takes_events: Option<bool>,
    subscription: Subscription,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Subscription {
    /// What comes before EOSE is old. Some relays store ephemeral events and ignore our limit of none.
    Asked,
    Live,
    Ended,
}

impl Relay {
    fn works(&self) -> bool {
        self.is_open && self.takes_events == Some(true) && self.subscription == Subscription::Live
    }

    fn refuses(&self) -> bool {
        self.takes_events == Some(false) || self.subscription == Subscription::Ended
    }

    /// The filter has no `since`, which would deafen us to a friend whose clock is behind.
    fn subscribe(&mut self, topic: &str) -> News {
        self.subscription = Subscription::Asked;
        News::Subscribe(
            json!(["REQ", SUBSCRIPTION, { "kinds": [KIND], "#t": [topic], "limit": 0 }]).to_string(),
        )
    }
}

impl RelayCarrier {
    pub fn new(addresses: Vec<Address>, code: &RoomCode, seed: &[u8; 32]) -> Self {
        let relay = |address| Relay {
            address,
            is_open: false,
            takes_events: None,
            subscription: Subscription::Asked,
        };
        let key = SigningKey::from_slice(&derive::<32>(seed, "signing key"));
        Self {
            relays: addresses.into_iter().map(relay).collect(),
            topic: topic(code),
            key: key.expect("all but one in 2^127 random keys are valid"),
        }
    }

    fn event(&self, content: &str, created_at: u64) -> Value {
        let public_key = hex::encode(self.key.verifying_key().to_bytes());
        let tags = json!([["t", self.topic]]);
        let id = Sha256::digest(json!([0, public_key, created_at, KIND, tags, content]).to_string());
        // BIP 340 allows zeros for the auxiliary randomness, and the key guards nothing.
        let signature = self.key.sign_raw(&id, &[0; 32]).expect("signing fails once in 2^127 times");
        json!({
            "id": hex::encode(id),
            "pubkey": public_key,
            "created_at": created_at,
            "kind": KIND,
            "tags": tags,
            "content": content,
            "sig": hex::encode(signature.to_bytes()),
        })
    }
}

impl Carrier for RelayCarrier {
    fn urls(&self) -> Vec<String> {
        self.relays.iter().map(|relay| relay.address.websocket()).collect()
    }

    /// A request for an event that does not exist. Browsers cannot ping, and NIP-01 has no ping of its own.
    fn heartbeat(&self) -> Heartbeat {
        let request = json!(["REQ", HEARTBEAT_SUBSCRIPTION, { "ids": [hex::encode([0; 32])] }]);
        Heartbeat { text: request.to_string(), is_answered: true }
    }

    fn opened(&mut self, socket: usize) -> Option<News> {
        let relay = self.relays.get_mut(socket)?;
        relay.is_open = true;
        Some(relay.subscribe(&self.topic))
    }

    fn received(&mut self, socket: usize, text: &str) -> Option<News> {
        let relay = self.relays.get_mut(socket)?;
        let message: Value = serde_json::from_str(text).ok()?;
        match (message[0].as_str()?, message[1].as_str()?) {
            ("EVENT", SUBSCRIPTION) if relay.subscription == Subscription::Live => {
                // Some relays send no OK for an ephemeral event, but pass our own back to us.
                relay.takes_events.get_or_insert(true);
                return Some(News::Note(message[2]["content"].as_str()?.to_owned()));
            }
            ("OK", _) => {
                let reason = message[3].as_str().unwrap_or_default();
                let is_harmless = reason.starts_with("mute:") || reason.starts_with("duplicate:");
                relay.takes_events = Some(message[2] == true || is_harmless);
            }
            ("EOSE", SUBSCRIPTION) => relay.subscription = Subscription::Live,
            ("CLOSED", SUBSCRIPTION) => relay.subscription = Subscription::Ended,
            // Relays end idle subscriptions. Asking again at the heartbeat's pace cannot pester one.
            ("EOSE", HEARTBEAT_SUBSCRIPTION) if relay.subscription == Subscription::Ended => {
                return Some(relay.subscribe(&self.topic));
            }
            _ => {}
        }
        None
    }

    fn closed(&mut self, socket: usize) {
        if let Some(relay) = self.relays.get_mut(socket) {
            relay.is_open = false;
        }
    }

    fn post(&mut self, sealed: &str, unix_seconds: u64) -> Vec<(usize, String)> {
        let message = json!(["EVENT", self.event(sealed, unix_seconds)]).to_string();
        let open = self.relays.iter().enumerate().filter(|(_, relay)| relay.is_open);
        open.map(|(socket, _)| (socket, message.clone())).collect()
    }

    fn health(&self) -> Result<(), Failure> {
        if self.relays.iter().any(Relay::works) {
            Ok(())
        } else if self.relays.iter().any(Relay::refuses) {
            Err(Failure::RelaysRefused)
        } else {
            Err(Failure::RelaysUnreachable)
        }
    }
}

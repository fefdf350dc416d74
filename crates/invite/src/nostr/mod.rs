//! What every user of a Nostr relay (NIP-01) shares: signing, dating, sealing and manners.

mod relay_clock;

pub use crate::seal::{Cipher, Seal, derive};
pub use relay_clock::RelayClock;

use k256::schnorr::SigningKey;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

/// The events that a strict relay allows in a minute.
pub const RATION: usize = 8;
/// A minute, and a second for the events to travel.
pub const WINDOW_MS: u64 = 61_000;
/// How long a relay that has asked us to slow down is sent no event.
pub const HUSH_MS: u64 = 20_000;

/// Whoever signs events.
pub struct Author(SigningKey);

impl Author {
    pub fn new(seed: &[u8]) -> Self {
        let key = SigningKey::from_slice(&derive::<32>(seed, "signing key"));
        Self(key.expect("all but one in 2^127 random keys are valid"))
    }

    /// As events and filters give it.
    pub fn public_key(&self) -> String {
        hex::encode(self.0.verifying_key().to_bytes())
    }

    /// The message that publishes an event.
    pub fn publish(&self, kind: u16, tags: &[[&str; 2]], content: &str, created_at: u64) -> String {
        let public_key = self.public_key();
        let tags = Value::Array(tags.iter().map(|[name, value]| json!([name, value])).collect());
        let id = Sha256::digest(json!([0, public_key, created_at, kind, tags, content]).to_string());
        // BIP 340 allows zeros for the auxiliary randomness.
        let signature = self.0.sign_raw(&id, &[0; 32]).expect("signing fails once in 2^127 times");
        let event = json!({
            "id": hex::encode(id),
            "pubkey": public_key,
            "created_at": created_at,
            "kind": kind,
            "tags": tags,
            "content": content,
            "sig": hex::encode(signature.to_bytes()),
        });
        json!(["EVENT", event]).to_string()
    }
}

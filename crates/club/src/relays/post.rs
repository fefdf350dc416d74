//! Letters as NIP-78 events: sealed for the club, and signed by this device.

use super::Setting;
use super::letter::{self, Letter};
use cairnfall_invite::nostr::{Author, Seal, derive};
use serde_json::{Value, json};

const KIND: u16 = 30078;
const MOST_CHARACTERS: usize = 64 * 1024;
/// Each holds one hex digit of the event's address. They divide a second that has more events than one answer holds.
pub(super) const BUCKET_FILTERS: [&str; 2] = ["#x", "#y"];

pub(super) fn number_of(bytes: &[u8], purpose: &str) -> u64 {
    u64::from_le_bytes(derive(bytes, purpose))
}

pub(super) fn hex_of(number: u64) -> String {
    hex::encode(number.to_le_bytes())
}

fn bytes_in<const N: usize>(text: &Value) -> Option<[u8; N]> {
    let mut bytes = [0; N];
    hex::decode_to_slice(text.as_str()?, &mut bytes).ok().map(|()| bytes)
}

/// An event as a relay gave it. Its signature was for the relay: the seal and each parcel's own signature are what
/// tell us that it is genuine.
pub(super) struct Event {
    pub id: [u8; 32],
    pub author: [u8; 32],
    pub date: u64,
    pub spot: u64,
    pub is_own: bool,
    /// `None` unless a holder of the link sealed it.
    pub letter: Option<Letter>,
}

pub(super) struct Post {
    topic: String,
    seal: Seal,
    author: Author,
    public_key: String,
    /// Where this device's addresses for markers and bundles begin. No two clubs or devices have the same.
    first_spot: u64,
}

impl Post {
    pub fn new(Setting { club_secret, device_secret, entropy, .. }: &Setting) -> Self {
        let device = [&club_secret[..], device_secret].concat();
        let author = Author::new(&device);
        Self {
            topic: hex::encode(derive::<16>(club_secret, "club topic")),
            seal: Seal::with_key(derive(club_secret, "club events"), *entropy, MOST_CHARACTERS),
            public_key: author.public_key(),
            author,
            first_spot: number_of(&device, "first spot"),
        }
    }

    pub fn first_spot(&self) -> u64 {
        self.first_spot
    }

    /// Matches all of the club's events.
    pub fn filter(&self) -> Value {
        json!({ "kinds": [KIND], "#t": [self.topic] })
    }

    /// Matches these slices of a parcel, as one author posted them.
    pub fn slices_filter(author: [u8; 32], address: u64, indices: impl Iterator<Item = u8>) -> Value {
        let spots = Value::Array(indices.map(|index| hex_of(letter::spot(address, index)).into()).collect());
        json!({ "kinds": [KIND], "authors": [hex::encode(author)], "#d": spots })
    }

    pub fn message(&mut self, spot: u64, letter: &[u8], date: u64) -> String {
        let spot = hex_of(spot);
        let tags = [["d", &spot], ["t", &self.topic], ["x", &spot[1..2]], ["y", &spot[..1]]];
        self.author.publish(KIND, &tags, &self.seal.close(letter), date)
    }

    pub fn open(&self, event: &Value) -> Option<Event> {
        let spot =
            event["tags"].as_array()?.iter().find(|tag| tag[0] == "d").and_then(|tag| bytes_in(&tag[1]));
        Some(Event {
            id: bytes_in(&event["id"])?,
            author: bytes_in(&event["pubkey"])?,
            date: event["created_at"].as_u64()?,
            spot: u64::from_le_bytes(spot.unwrap_or_default()),
            is_own: event["pubkey"] == self.public_key,
            letter: self.seal.open(event["content"].as_str()?).and_then(|bytes| Letter::from_bytes(&bytes)),
        })
    }
}

//! What a host and its guests say to the room: a version byte, then JSON.
//!
//! Relays lose, repeat and reorder. So a call or a reply holds *every* signal of its handshake so far, and is
//! said again until the link stands: any one copy is enough, and an old one changes nothing.

use serde::{Deserialize, Serialize};

const VERSION: u8 = 1;

/// One step of a WebRTC handshake.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Signal {
    Offer(String),
    Answer(String),
    /// A `candidate:` line.
    Candidate(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Note {
    pub kind: Kind,
    /// The guest that the note is from or for; in `Here` and `Taken`, the newly come host.
    pub about: u64,
    pub signals: Vec<Signal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Kind {
    /// A host has come, so a waiting guest should call again.
    Here,
    /// An older host has this code.
    Taken,
    /// A guest's offer and candidates.
    Call,
    /// The host's answer and candidates.
    Reply,
    Full,
}

/// A note that opened with the room's code but cannot be read.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct OtherVersion;

impl Note {
    pub fn bare(kind: Kind, about: u64) -> Self {
        Self { kind, about, signals: Vec::new() }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = vec![VERSION];
        serde_json::to_writer(&mut bytes, self).expect("a note is plain data");
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, OtherVersion> {
        let json = bytes.strip_prefix(&[VERSION]).and_then(|json| str::from_utf8(json).ok());
        json.and_then(|json| serde_json::from_str(json).ok()).ok_or(OtherVersion)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_stays_readable() {
        let bytes = b"\x01{\"kind\":\"Call\",\"about\":7,\"signals\":[{\"Offer\":\"v=0\"}]}";
        let note = Note { kind: Kind::Call, about: 7, signals: vec![Signal::Offer("v=0".into())] };
        assert_eq!(note.to_bytes(), bytes);
        assert_eq!(Note::from_bytes(bytes), Ok(note));
        assert_eq!(Note::from_bytes(b"\x02{}"), Err(OtherVersion));
    }
}

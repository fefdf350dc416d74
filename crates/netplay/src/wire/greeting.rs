//! How a link is asked for, and opened.
//!
//! | bytes | meaning |
//! |---|---|
//! | 0–8 | `cairnfall` |
//! | 9–10 | the protocol version, little-endian |
//! | 11–12 | the rule set, little-endian |
//! | 13 | 1 from the host, 0 from anyone else |
//! | 14… | the request or the answer |
//!
//! The first fourteen bytes mean this in every version, so any two versions can tell their players why they
//! cannot play.

use cairnfall_rules::RULE_SET;
use serde::{Deserialize, Serialize};

use super::{PROTOCOL, codec};

const MAGIC: &[u8] = b"cairnfall";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Greeting {
    /// For a link on this connection, perhaps in place of one that the asker has given up.
    Ask {
        instead_of: Option<u8>,
    },
    Host(Answer),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// With the number of the link that the host has opened.
    Welcome { link: u8 },
    /// To another version, which reads no further than ours.
    Refused,
    /// To a packet of a link that the host has dropped.
    Dropped { link: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heard {
    Greeting(Greeting),
    OtherVersion { from_host: bool, ours_is_older: bool },
}

impl Greeting {
    pub fn encode(self) -> Vec<u8> {
        [MAGIC, &PROTOCOL.to_le_bytes(), &RULE_SET.to_le_bytes(), &codec::encode(&self)].concat()
    }

    /// `None` for anything but a greeting.
    pub fn decode(bytes: &[u8]) -> Option<Heard> {
        let (protocol, rest) = bytes.strip_prefix(MAGIC)?.split_first_chunk()?;
        let (rule_set, body) = rest.split_first_chunk()?;
        let (ours, theirs) =
            ((PROTOCOL, RULE_SET), (u16::from_le_bytes(*protocol), u16::from_le_bytes(*rule_set)));
        if theirs == ours {
            return codec::decode(body).ok().map(Heard::Greeting);
        }
        Some(Heard::OtherVersion { from_host: *body.first()? == 1, ours_is_older: ours < theirs })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn golden_bytes() {
        for (greeting, bytes) in [
            (Greeting::Ask { instead_of: Some(5) }, &b"cairnfall\x04\0\x01\0\0\x01\x05"[..]),
            (Greeting::Host(Answer::Welcome { link: 3 }), b"cairnfall\x04\0\x01\0\x01\0\x03"),
            (Greeting::Host(Answer::Refused), b"cairnfall\x04\0\x01\0\x01\x01"),
            (Greeting::Host(Answer::Dropped { link: 3 }), b"cairnfall\x04\0\x01\0\x01\x02\x03"),
        ] {
            assert_eq!(greeting.encode(), bytes);
            assert_eq!(Greeting::decode(bytes), Some(Heard::Greeting(greeting)));
        }
    }

    #[test]
    fn another_version_is_recognised_whatever_follows() {
        let heard = Greeting::decode(b"cairnfall\x05\0\x01\0\x01 anything at all");
        assert_eq!(heard, Some(Heard::OtherVersion { from_host: true, ours_is_older: true }));
    }
}

//! Rules in the fragment of a link, which a browser never sends to a server.
//!
//! | bytes | field |
//! |---|---|
//! | 1 | format version |
//! | 2 | length of the whole, little-endian |
//! | … | the wins needed, the rule set's bytes, 255, and the name in UTF-8 |
//! | 2 | the low half of the CRC-32 of all before it, little-endian |

use super::{Rulebook, RulebookError, json, spelling};
use crate::format::envelope::digest;
use crate::link::{ENDING, decode_start, digits_of};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use cairnfall_rules::{RuleSet, RulesError};

/// Some programs escape the `#` or the `=` of a link that they pass on.
const MARKS: [&str; 3] = ["#rules=", "#rules%3d", "%23rules%3d"];
const VERSION: u8 = 1;
const HEAD_BYTES: usize = 3;
const CHECKSUM_BYTES: usize = 2;
/// No UTF-8 has this byte.
const BEFORE_NAME: u8 = 255;

impl Rulebook {
    /// A link to these rules at `site`.
    pub fn link(&self, site: &str) -> String {
        let Self { name, rules, first_to } = Self::new(&self.name, self.rules, self.first_to);
        let body = [&[first_to], &rules.to_bytes()[..], &[BEFORE_NAME], name.as_bytes()].concat();
        let length = (HEAD_BYTES + body.len() + CHECKSUM_BYTES) as u16;
        let mut bytes = [&[VERSION], &length.to_le_bytes()[..], &body].concat();
        bytes.extend(checksum(&bytes));
        format!("{site}{}{}{ENDING}", MARKS[0], URL_SAFE_NO_PAD.encode(bytes))
    }

    /// Whether `text` holds something that is meant as a rules link.
    pub fn is_link(text: &str) -> bool {
        after_mark(text).is_some()
    }

    /// Reads the link in `text`, which may be wrapped over lines or have words around it.
    pub fn from_link(text: &str) -> Result<Self, RulebookError> {
        if text.len() > Self::MAX_BYTES {
            return Err(RulebookError::TooLong);
        }
        let digits = digits_of(after_mark(text).ok_or(RulebookError::Foreign)?);
        let decode = |bytes| {
            decode_start(&digits, bytes).map_err(|cause| {
                if cause == crate::Cause::Cut { RulebookError::Cut } else { RulebookError::Damaged }
            })
        };
        // The stated length tells where the link stops, and any words after it start.
        let head = decode(HEAD_BYTES)?;
        let bytes = decode(u16::from_le_bytes([head[1], head[2]]).into())?;
        match bytes.split_last_chunk().filter(|(covered, sum)| checksum(covered) == **sum) {
            Some(([VERSION, _, _, first_to, rest @ ..], _)) => read_body(*first_to, rest),
            Some(([version, ..], _)) if *version > VERSION => Err(RulebookError::Newer),
            _ => Err(RulebookError::Damaged),
        }
    }
}

fn read_body(first_to: u8, rest: &[u8]) -> Result<Rulebook, RulebookError> {
    let end = rest.iter().rposition(|&byte| byte == BEFORE_NAME).ok_or(RulebookError::Damaged)?;
    let rules = RuleSet::from_bytes(&rest[..end]).map_err(|error| match error {
        RulesError::OutOfRange { dial, .. } => spelling::refusal(dial),
        RulesError::Newer => RulebookError::Newer,
        _ => RulebookError::Damaged,
    })?;
    let name = str::from_utf8(&rest[end + 1..]).map_err(|_| RulebookError::Damaged)?;
    Ok(Rulebook::new(name, rules, json::first_to(&first_to.into())?))
}

fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    (digest(&[bytes]) as u16).to_le_bytes()
}

fn after_mark(text: &str) -> Option<&str> {
    let lower = text.to_ascii_lowercase();
    MARKS.into_iter().find_map(|mark| text.get(lower.find(mark)? + mark.len()..))
}

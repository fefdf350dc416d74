//! Rules as a link.
//!
//! | bytes | field |
//! |---|---|
//! | 1 | format version |
//! | 2 | length of the whole, little-endian |
//! | … | the wins needed, the rule set's bytes, 255, and the name in UTF-8 |
//! | 2 | the low half of the CRC-32 of all before it, little-endian |

use super::{Rulebook, RulebookError, json, spelling};
use crate::Fragment;
use crate::format::envelope::digest;
use cairnfall_rules::{RuleSet, RulesError};

const LINK: Fragment = Fragment("rules");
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
        LINK.write(site, &bytes)
    }

    /// Whether `text` holds something that is meant as a rules link.
    pub fn is_link(text: &str) -> bool {
        LINK.is_in(text)
    }

    /// Reads the link in `text`, which may be wrapped over lines or have words around it.
    pub fn from_link(text: &str) -> Result<Self, RulebookError> {
        if text.len() > Self::MAX_BYTES {
            return Err(RulebookError::TooLong);
        }
        let digits = LINK.digits(text).ok_or(RulebookError::Foreign)?;
        let decode = |count| digits.bytes(count, RulebookError::Cut, RulebookError::Damaged);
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

//! The only user of bincode. Golden bytes beside each type pin what it writes.

use bincode::config::{Config, standard};
use bincode::error::DecodeError;
use cairnfall_rules::RuleSet;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Violation;

/// The most memory that one decoded value may claim, whatever lengths its bytes announce.
const DECODE_LIMIT: usize = 32 * 1024;

/// The same for what this device has stored.
const STORED_LIMIT: usize = 8 * 1024 * 1024;

fn config() -> impl Config {
    standard().with_limit::<DECODE_LIMIT>()
}

pub fn append(value: &impl Serialize, bytes: &mut Vec<u8>) {
    bincode::serde::encode_into_std_write(value, bytes, config()).expect("a vector takes any wire type");
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    append(value, &mut bytes);
    bytes
}

/// What is sealed or signed of a value whose last field is `rule_set`. Standard rules are left off, as they were
/// before rules could be chosen, so the seals and signatures in a ticket of that time still hold.
pub fn encode_agreed(value: &impl Serialize, rule_set: &RuleSet) -> Vec<u8> {
    let mut bytes = encode(value);
    if *rule_set == RuleSet::STANDARD {
        bytes.truncate(bytes.len() - encode(rule_set).len());
    }
    bytes
}

/// Reads one value from the front of `bytes` and moves past it. `None` if its end has not come yet.
pub fn take<T: DeserializeOwned>(bytes: &mut &[u8]) -> Result<Option<T>, Violation> {
    match bincode::serde::decode_from_slice(bytes, config()) {
        Ok((value, length)) => {
            *bytes = &bytes[length..];
            Ok(Some(value))
        }
        Err(DecodeError::UnexpectedEnd { .. }) => Ok(None),
        Err(DecodeError::LimitExceeded) => Err(Violation::TooLarge),
        Err(DecodeError::OtherString(text)) => {
            let of_rules = [Violation::RulesOutOfRange, Violation::NewerRules];
            Err(of_rules.into_iter().find(|fault| fault.to_string() == text).unwrap_or(Violation::Unreadable))
        }
        Err(_) => Err(Violation::Unreadable),
    }
}

/// As [`take`], for something larger than a peer may send.
pub fn take_stored<T: DeserializeOwned>(bytes: &mut &[u8]) -> Option<T> {
    let (value, length) =
        bincode::serde::decode_from_slice(bytes, standard().with_limit::<STORED_LIMIT>()).ok()?;
    *bytes = &bytes[length..];
    Some(value)
}

/// Reads a value that must fill `bytes` exactly.
pub fn decode<T: DeserializeOwned>(mut bytes: &[u8]) -> Result<T, Violation> {
    take(&mut bytes)?.filter(|_| bytes.is_empty()).ok_or(Violation::Unreadable)
}

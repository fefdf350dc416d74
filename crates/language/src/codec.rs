//! Catalogues and letters as bytes.

use bincode::config::{Config, standard};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// In bytes, once read. Without a limit, a damaged download could ask for any amount of memory.
const LARGEST: usize = 16 << 20;

fn config() -> impl Config {
    standard().with_limit::<LARGEST>()
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, config()).expect("memory takes any catalogue")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let (value, length) = bincode::serde::decode_from_slice(bytes, config()).ok()?;
    (length == bytes.len()).then_some(value)
}

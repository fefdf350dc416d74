//! The text that settings are kept in: TOML natively, where people edit it, and JSON on the web, where a
//! TOML parser would only add to the download. Both hold named values in sections one level deep.

#[cfg(any(target_arch = "wasm32", test))]
pub mod json;
#[cfg(not(target_arch = "wasm32"))]
mod toml;

#[cfg(target_arch = "wasm32")]
pub use json::{located, parse, update};
#[cfg(not(target_arch = "wasm32"))]
pub use toml::{located, parse, update};

use serde_json::Value;

/// One named value. Values outside any section have an empty `section`.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub section: String,
    pub name: String,
    pub value: Value,
    /// Where it was read, counting from 1, in a text that has lines.
    pub line: Option<usize>,
    /// What to write beside it when it is first added to a text that has comments.
    pub comment: &'static str,
}

/// Something wrong with the text.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub line: Option<usize>,
    /// A sentence, to follow a colon.
    pub cause: String,
}

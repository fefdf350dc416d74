//! What can be wrong with `config.json`, or with the answer of its address for logins.

use super::{Published, VERSION};
use crate::{IceError, OptionsError};

/// None of these repeats a password, or the address of the logins, which may hold a key.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PublishedError {
    #[error("It is larger than {} KiB.", Published::MAX_BYTES / 1024)]
    TooLarge,
    #[error("It is not UTF-8 text.")]
    NotText,
    #[error("It is not JSON: {0}.")]
    NotJson(String),
    #[error("It should be an object, like {{\"site\": \"https://example.org\"}}.")]
    NotAnObject,
    #[error("It is not in version {VERSION} of its format.")]
    OtherVersion,
    #[error("It has \"{0}\", but the keys are site, server, relays and ice (for STUN and TURN).")]
    UnknownKey(String),
    #[error("In \"{0}\": {1}")]
    Value(&'static str, String),
    #[error("It names no TURN server with a login.")]
    NoTurn,
}

/// A [`PublishedError`] that keeps its cause where that has only English.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PublishedFault {
    Plain(PublishedError),
    /// A comment or a code fence, which JSON does not allow.
    Aside {
        line: usize,
    },
    /// Under this key.
    Value(&'static str, ValueFault),
}

/// What is wrong with one value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ValueFault {
    #[error(transparent)]
    Options(#[from] OptionsError),
    #[error(transparent)]
    Ice(#[from] IceError),
    #[error("Write one address in quotes.")]
    NotOneAddress,
    #[error("Write a list of addresses in quotes.")]
    NotAddresses,
    #[error("Write the address for logins as https://HOST/PATH, in 1,000 characters.")]
    BadLoginsAddress,
    #[error("Write only one address for logins.")]
    TwoLoginsAddresses,
    #[error("Write each server in quotes, or as an object with \"urls\".")]
    NotAServer,
    #[error(
        "Write \"urls\" as stun:HOST:PORT, or as turn:HOST:PORT with a \"username\" and a \"credential\"."
    )]
    BadUrls,
}

impl From<PublishedError> for PublishedFault {
    fn from(error: PublishedError) -> Self {
        Self::Plain(error)
    }
}

impl From<PublishedFault> for PublishedError {
    fn from(fault: PublishedFault) -> Self {
        match fault {
            PublishedFault::Plain(error) => error,
            PublishedFault::Aside { line } => {
                Self::NotJson(format!("line {line} is a comment or a code fence"))
            }
            PublishedFault::Value(key, fault) => Self::Value(key, fault.to_string()),
        }
    }
}

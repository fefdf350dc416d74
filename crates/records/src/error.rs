//! Why a file or link cannot be opened.

use cairnfall_rules::{BattleError, LogError, RulesError};
use std::fmt;

/// What is wrong with a file or link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    Empty,
    /// It is some other kind of file.
    Foreign,
    Cut,
    /// Its checksum does not match.
    Altered,
    NewerFormat {
        version: u8,
    },
    NewerRules {
        rule_set: u16,
    },
    Oversized {
        max_bytes: usize,
    },
    /// It would take too long to simulate.
    TooLong,
    /// Its checksum matches, but Cairnfall did not write it.
    Malformed,
    ImpossibleMove {
        tick: u32,
    },
    /// Its ledger and its logs tell of different attacks.
    FalseLedger,
    /// Its moves do not give the result that it states.
    FalseResult,
    /// It names a person's key, and that key did not sign it.
    FalseAuthor,
    /// Its own rules have something that this release does not know.
    UnknownRules,
    RulesOutOfRange,
}

impl From<RulesError> for Cause {
    fn from(error: RulesError) -> Self {
        match error {
            RulesError::OutOfRange { .. } => Self::RulesOutOfRange,
            RulesError::Newer => Self::UnknownRules,
            _ => Self::Malformed,
        }
    }
}

impl From<LogError> for Cause {
    fn from(error: LogError) -> Self {
        match error {
            LogError::ImpossibleAction { tick } | LogError::PastTheEnd { tick } => {
                Self::ImpossibleMove { tick }
            }
            _ => Self::Malformed,
        }
    }
}

impl From<BattleError> for Cause {
    fn from(error: BattleError) -> Self {
        match error {
            BattleError::ImpossibleMove { tick } => Self::ImpossibleMove { tick },
            _ => Self::FalseLedger,
        }
    }
}

/// Why a file or link cannot be opened. It displays as an English sentence that names the fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenError {
    pub(crate) cause: Cause,
    subject: &'static str,
}

impl OpenError {
    pub fn new(subject: &'static str, cause: Cause) -> Self {
        Self { cause, subject }
    }

    pub fn cause(&self) -> Cause {
        self.cause
    }

    /// What was being opened: `replay`, `replay link`, `records file`, `unfinished game`, `match result` or `person`.
    pub fn subject(&self) -> &'static str {
        self.subject
    }
}

impl fmt::Display for OpenError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let subject = self.subject;
        match self.cause {
            Cause::Empty => write!(out, "This {subject} is empty."),
            Cause::Foreign => write!(out, "This is not a Cairnfall {subject}."),
            Cause::Cut => write!(out, "This {subject} is cut short, so its end is missing."),
            Cause::Altered => {
                write!(out, "This {subject} has been altered or damaged: its checksum is wrong.")
            }
            Cause::NewerFormat { version } => {
                write!(out, "This {subject} is from a newer Cairnfall (format {version}); update to open it.")
            }
            Cause::NewerRules { rule_set } => {
                write!(
                    out,
                    "This {subject} is from a newer Cairnfall (rule set {rule_set}); update to open it."
                )
            }
            Cause::UnknownRules => {
                write!(out, "This {subject} has rules from a newer Cairnfall; update to open it.")
            }
            Cause::RulesOutOfRange => {
                write!(out, "This {subject} has been altered: its rules have a value that is out of range.")
            }
            Cause::Oversized { max_bytes } => {
                write!(out, "This {subject} is too large: the limit is {} MiB.", max_bytes >> 20)
            }
            Cause::TooLong => write!(out, "This {subject} holds more play than can be checked."),
            Cause::Malformed => write!(out, "This {subject} has been altered: its contents make no sense."),
            Cause::ImpossibleMove { tick } => {
                write!(out, "This {subject} has been altered: the move at tick {tick} cannot be made.")
            }
            Cause::FalseLedger => {
                write!(out, "This {subject} has been altered: it tells of an attack that was never made.")
            }
            Cause::FalseAuthor => {
                write!(out, "This {subject} has been altered: it was not signed by the player it names.")
            }
            Cause::FalseResult => {
                write!(out, "This {subject} has been altered: its moves do not give the result it states.")
            }
        }
    }
}

impl std::error::Error for OpenError {}

//! Why a file, a link or a JSON value gave no rules.

use super::Rulebook;

/// It displays as an English sentence that names the fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulebookError {
    #[error("These are not rules, which are a JSON object, a rules link or the name of a preset.")]
    Foreign,
    #[error("The rules are not UTF-8 text.")]
    NotText,
    #[error("That is too long to be rules: the limit is {} KiB.", Rulebook::MAX_BYTES >> 10)]
    TooLong,
    #[error("The rules are not valid JSON: look at line {line}, or the end of the one before.")]
    NotJson { line: usize },
    #[error("This rules link is cut short, so its end is missing.")]
    Cut,
    #[error("This rules link has been altered or damaged.")]
    Damaged,
    #[error("These rules are from a newer Cairnfall; update to open them.")]
    Newer,
    /// The key is cleaned and cut short, so that it is safe to show.
    #[error("There is no rule called \"{0}\".")]
    UnknownKey(String),
    #[error("The rules give \"{0}\" twice.")]
    RepeatedKey(String),
    /// It is out of range, or of the wrong type.
    #[error("In the rules, \"{key}\" must be {expected}.")]
    Value { key: &'static str, expected: Expected },
}

/// What a key takes. Numbers and choices are as JSON spells them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Expected {
    #[error("a whole number from {least} to {most}")]
    Whole { least: u16, most: u16 },
    #[error("a number from {least} to {most}, in steps of {step}")]
    Decimal { least: String, most: String, step: String },
    #[error("a list of up to {length} whole numbers from {least} to {most}")]
    List { length: usize, least: u16, most: u16 },
    /// With commas between.
    #[error("one of these: {0}")]
    Choice(String),
    #[error("text")]
    Text,
}

//! Compiled messages, and filling one in.

use crate::{Letter, isolated};
use serde::{Deserialize, Serialize};

/// For whole numbers, CLDR's plural rules repeat in every hundred after the first. The one exception is a form
/// for exact millions in some Romance languages, which may always be left out.
pub(crate) const COUNTS_TABULATED: u64 = 200;

#[derive(Clone, Copy, Debug)]
pub enum Value<'a> {
    Number(u64),
    Text(&'a str),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Part {
    Text(String),
    Argument(u8),
    /// The default is the last variant.
    Select {
        argument: u8,
        is_ordinal: bool,
        variants: Vec<(Key, Vec<Part>)>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Key {
    Number(u64),
    /// A plural category, by its place in CLDR's list.
    Category(u8),
    Word(String),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Catalogue {
    pub(crate) tag: String,
    pub(crate) group_separator: String,
    /// The least number that is written in groups.
    pub(crate) grouped_from: u64,
    /// The plural category of each count: cardinal, then ordinal.
    pub(crate) categories: [Vec<u8>; 2],
    pub(crate) messages: Vec<Vec<Part>>,
    /// Those that it brings to a page.
    pub letters: Vec<Letter>,
}

impl Catalogue {
    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// A message that has no arguments.
    pub fn text(&self, message: u16) -> &str {
        match self.parts(message) {
            [Part::Text(text)] => text,
            _ => "",
        }
    }

    pub fn fill(&self, message: u16, arguments: &[Value]) -> String {
        let mut text = String::new();
        self.write(self.parts(message), arguments, &mut text);
        text
    }

    /// `1,234,567`
    pub fn number(&self, number: u64) -> String {
        let mut digits = number.to_string();
        if number >= self.grouped_from {
            for place in (1..digits.len().saturating_sub(2)).rev().step_by(3) {
                digits.insert_str(place, &self.group_separator);
            }
        }
        digits
    }

    /// Turkish and Azerbaijani keep the dot on a capital i.
    pub fn capitals(&self, text: &str) -> String {
        let keeps_dot = matches!(self.tag.split('-').next(), Some("tr" | "az"));
        text.replace('i', if keeps_dot { "İ" } else { "i" }).to_uppercase()
    }

    fn parts(&self, message: u16) -> &[Part] {
        self.messages.get(usize::from(message)).map_or(&[], Vec::as_slice)
    }

    fn write(&self, parts: &[Part], arguments: &[Value], text: &mut String) {
        let value = |argument: &u8| arguments.get(usize::from(*argument)).copied().unwrap_or(Value::Text(""));
        for part in parts {
            match part {
                Part::Text(words) => text.push_str(words),
                Part::Argument(argument) => match value(argument) {
                    Value::Number(number) => text.push_str(&self.number(number)),
                    Value::Text(words) => text.push_str(&isolated(words)),
                },
                Part::Select { argument, is_ordinal, variants } => {
                    let chosen =
                        variants.iter().find(|(key, _)| self.suits(key, value(argument), *is_ordinal));
                    if let Some((_, parts)) = chosen.or(variants.last()) {
                        self.write(parts, arguments, text);
                    }
                }
            }
        }
    }

    fn suits(&self, key: &Key, value: Value, is_ordinal: bool) -> bool {
        match (key, value) {
            (Key::Number(key), Value::Number(number)) => *key == number,
            (Key::Category(key), Value::Number(number)) => {
                let like = if number < COUNTS_TABULATED { number } else { 100 + number % 100 };
                self.categories[usize::from(is_ordinal)].get(like as usize) == Some(key)
            }
            (Key::Word(key), Value::Text(word)) => key == word,
            _ => false,
        }
    }
}

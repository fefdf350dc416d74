//! The words that a player reads, from `languages/`.
//!
//! Each thread speaks one language, which is English until `Context` sets the player's at the start of a turn. So
//! the command line stays English, and another thread hands the game a cause, never a sentence.

use cairnfall_language::{Catalogue, Value};
use std::cell::{Cell, RefCell};

pub use cairnfall_language::isolated;

/// A message in the player's language: `say!(back)` is a `&'static str`, and `say!(count_rows, count = 2)` a
/// `String`. An id or argument that `en.ftl` lacks does not compile, nor does an argument left out.
macro_rules! say {
    (@value $name:ident) => { $crate::language::Argument::value(&$name) };
    (@value $name:ident $value:expr) => { $crate::language::Argument::value(&$value) };
    ($id:ident) => { $crate::language::text($crate::language::messages::$id) };
    ($id:ident, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::language::messages::$id { $($name: say!(@value $name $($value)?)),+ }.said()
    };
}

#[allow(non_camel_case_types, non_upper_case_globals, reason = "ids are spelt as in the files")]
#[allow(dead_code, reason = "some are for one platform; a test finds those that neither uses")]
pub mod messages {
    use super::{Value, fill};
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Language {
    pub tag: &'static str,
    /// In the language itself.
    pub name: &'static str,
    /// All that it answers to.
    tags: &'static str,
}

impl Language {
    pub const ENGLISH: Self = Self::ALL[0];
    pub const ALL: &[Self] = include!(concat!(env!("OUT_DIR"), "/offered.rs"));

    pub fn best_for<'a>(wanted: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let offered: Vec<_> = Self::ALL.iter().map(|&language| (language, language.tags)).collect();
        cairnfall_language::best_match(wanted, &offered)
    }

    /// None if it has yet to be fetched.
    pub fn catalogue(self) -> Option<&'static Catalogue> {
        let learnt =
            LEARNT.with_borrow(|learnt| learnt.iter().copied().find(|known| known.tag() == self.tag));
        learnt.or_else(|| learn(BUILT_IN.iter().find(|(tag, _)| *tag == self.tag)?.1))
    }
}

/// A page has none built in, and fetches the one that it needs.
#[cfg(target_arch = "wasm32")]
const BUILT_IN: &[(&str, &[u8])] = &[];
#[cfg(not(target_arch = "wasm32"))]
const BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

thread_local! {
    /// Kept for good, so that a message can be a `&'static str`.
    static LEARNT: RefCell<Vec<&'static Catalogue>> = const { RefCell::new(Vec::new()) };
    static SPOKEN: Cell<Option<&'static Catalogue>> = const { Cell::new(None) };
}

/// None if the bytes are not a catalogue.
pub fn learn(bytes: &[u8]) -> Option<&'static Catalogue> {
    let catalogue = &*Box::leak(Box::new(cairnfall_language::decode::<Catalogue>(bytes)?));
    LEARNT.with_borrow_mut(|learnt| learnt.push(catalogue));
    Some(catalogue)
}

/// English made longer, with an accent on every vowel.
#[cfg(test)]
pub fn stretched() -> &'static Catalogue {
    learn(include_bytes!(concat!(env!("OUT_DIR"), "/en-XA.bin"))).unwrap()
}

pub fn speak(catalogue: &'static Catalogue) {
    SPOKEN.set(Some(catalogue));
}

pub fn spoken() -> &'static Catalogue {
    let first =
        || Language::ENGLISH.catalogue().or_else(|| LEARNT.with_borrow(|learnt| learnt.first().copied()));
    SPOKEN.get().or_else(first).expect("a page learns a language before it opens the game")
}

pub fn text(message: u16) -> &'static str {
    spoken().text(message)
}

fn fill(message: u16, arguments: &[Value]) -> String {
    spoken().fill(message, arguments)
}

/// What a message can be given. A number is written in groups and chooses plurals; a `bool` is `yes` or `no`.
pub trait Argument {
    fn value(&self) -> Value<'_>;
}

macro_rules! numbers_are_arguments {
    ($($number:ty),+) => {$(
        impl Argument for $number {
            fn value(&self) -> Value<'_> {
                Value::Number(*self as u64)
            }
        }
    )+};
}

numbers_are_arguments!(u8, u16, u32, u64, usize);

impl Argument for bool {
    fn value(&self) -> Value<'_> {
        Value::Text(if *self { "yes" } else { "no" })
    }
}

impl Argument for str {
    fn value(&self) -> Value<'_> {
        Value::Text(self)
    }
}

impl Argument for String {
    fn value(&self) -> Value<'_> {
        Value::Text(self)
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> Value<'_> {
        T::value(self)
    }
}

/// A cause that can be put to the player. `Display` is for the command line, and stays English.
pub trait Told {
    fn told(&self) -> String;
}

/// A sentence that came from `say!`.
impl Told for String {
    fn told(&self) -> String {
        self.clone()
    }
}

impl Told for str {
    fn told(&self) -> String {
        self.to_owned()
    }
}

impl<T: Told + ?Sized> Told for &T {
    fn told(&self) -> String {
        T::told(self)
    }
}

//! What each person's training has left: a file for each topic, of a version byte and then the topic's own bytes.
//!
//! Every change reads the file first, so two tabs build on each other. What cannot be written is remembered,
//! and tried again with the next change.

use cairnfall_identity::PublicKey;
use cairnfall_records::{Library, LibraryError};

const VERSION: u8 = 1;
/// Of one topic's own bytes. A larger file is not read.
pub const MAX_TOPIC_BYTES: usize = 64 << 10;

/// Named numbers that only ever rise, such as stars and bests. Stored as lines of `name number`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks(Vec<(String, u32)>);

impl Marks {
    /// Beyond this many, the oldest is dropped.
    const MOST: usize = 1_000;

    pub fn get(&self, name: &str) -> Option<u32> {
        self.iter().find(|&(other, _)| other == name).map(|(_, mark)| mark)
    }

    /// Oldest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&str, u32)> {
        self.0.iter().map(|(name, mark)| (name.as_str(), *mark))
    }

    /// False if it was as high already.
    pub fn raise(&mut self, name: &str, mark: u32) -> bool {
        match self.0.iter_mut().find(|(other, _)| other == name) {
            Some((_, old)) if *old >= mark => return false,
            Some((_, old)) => *old = mark,
            None => self.0.push((name.to_owned(), mark)),
        }
        self.0.drain(..self.0.len().saturating_sub(Self::MOST));
        true
    }

    fn take_in(&mut self, bytes: &[u8]) {
        for (name, mark) in String::from_utf8_lossy(bytes).lines().filter_map(|line| line.rsplit_once(' ')) {
            _ = mark.parse().map(|mark| self.raise(name, mark));
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.iter().flat_map(|(name, mark)| format!("{name} {mark}\n").into_bytes()).collect()
    }
}

struct Unsaved {
    person: PublicKey,
    topic: &'static str,
    bytes: Vec<u8>,
    is_marks: bool,
}

#[derive(Default)]
pub struct Training {
    unsaved: Vec<Unsaved>,
}

impl Training {
    /// Empty if there are none that this version can read.
    pub fn bytes(&self, library: &Library, person: PublicKey, topic: &str) -> Vec<u8> {
        self.unsaved(person, topic).map_or_else(|| stored(library, person, topic), <[u8]>::to_vec)
    }

    pub fn marks(&self, library: &Library, person: PublicKey, topic: &str) -> Marks {
        merged(&stored(library, person, topic), self.unsaved(person, topic).unwrap_or_default())
    }

    pub fn keep_bytes(
        &mut self,
        library: &mut Library,
        person: PublicKey,
        topic: &'static str,
        bytes: Vec<u8>,
    ) -> Result<(), LibraryError> {
        self.keep(library, Unsaved { person, topic, bytes, is_marks: false })
    }

    pub fn keep_marks(
        &mut self,
        library: &mut Library,
        person: PublicKey,
        topic: &'static str,
        marks: &Marks,
    ) -> Result<(), LibraryError> {
        self.keep(library, Unsaved { person, topic, bytes: marks.to_bytes(), is_marks: true })
    }

    fn unsaved(&self, person: PublicKey, topic: &str) -> Option<&[u8]> {
        self.unsaved
            .iter()
            .find(|file| (file.person, file.topic) == (person, topic))
            .map(|file| &file.bytes[..])
    }

    fn keep(&mut self, library: &mut Library, new: Unsaved) -> Result<(), LibraryError> {
        debug_assert!(new.bytes.len() <= MAX_TOPIC_BYTES, "{} is too large", new.topic);
        self.unsaved.retain(|file| (file.person, file.topic) != (new.person, new.topic));
        self.unsaved.push(new);
        self.flush(library)
    }

    /// Writes what is waiting, unless its person has been removed meanwhile.
    pub fn flush(&mut self, library: &mut Library) -> Result<(), LibraryError> {
        if self.unsaved.is_empty() {
            return Ok(());
        }
        let (people, mut outcome) = (library.people(), Ok(()));
        self.unsaved.retain(|file| {
            let is_here = people.iter().any(|person| person.key() == file.person);
            is_here
                && !file.write(library).unwrap_or_else(|error| {
                    outcome = Err(error);
                    false
                })
        });
        outcome
    }
}

impl Unsaved {
    /// False if the file is a later version's, which is left as it is.
    fn write(&self, library: &mut Library) -> Result<bool, LibraryError> {
        let old = library.training(self.person, self.topic)?.unwrap_or_default();
        if old.first().is_some_and(|&version| version > VERSION) {
            return Ok(false);
        }
        let bytes = if self.is_marks { &merged(body(&old), &self.bytes).to_bytes() } else { &self.bytes };
        library.keep_training(self.person, self.topic, &[&[VERSION], &bytes[..]].concat()).map(|()| true)
    }
}

fn stored(library: &Library, person: PublicKey, topic: &str) -> Vec<u8> {
    body(&library.training(person, topic).ok().flatten().unwrap_or_default()).to_vec()
}

fn body(file: &[u8]) -> &[u8] {
    file.strip_prefix(&[VERSION]).filter(|body| body.len() <= MAX_TOPIC_BYTES).unwrap_or_default()
}

fn merged(first: &[u8], second: &[u8]) -> Marks {
    let mut marks = Marks::default();
    marks.take_in(first);
    marks.take_in(second);
    marks
}

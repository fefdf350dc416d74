//! A person's training in a records file: each topic wrapped with its owner and its name.

use super::backup::{Kind, Packer};
use super::space::Worth;
use super::training::FOLDER;
use super::{Imported, Library, LibraryError};
use crate::Cause;
use crate::format::envelope::{self, Envelope};
use cairnfall_identity::PublicKey;

const TOPIC: Envelope = Envelope { name: "records file", magic: *b"CFTN", version: 1, max_bytes: 1 << 20 };

impl Library {
    pub(super) fn pack_training(&self, packer: &mut Packer) -> Result<(), LibraryError> {
        let names = self.storage.list(FOLDER)?;
        for person in self.people().iter().map(|person| person.key()) {
            let theirs = format!("{person}-");
            for topic in names.iter().filter_map(|name| name.strip_prefix(&theirs)) {
                let Some(bytes) = self.training(person, topic)? else { continue };
                let mut body = Vec::new();
                envelope::put(&mut body, &person);
                envelope::put(&mut body, &topic.to_owned());
                packer.add(Kind::Training, &TOPIC.seal(&[body, bytes].concat()));
            }
        }
        Ok(())
    }

    /// A topic that its person has here already stays as it is, and the file's goes to `tally`.
    pub(super) fn import_training(&mut self, bytes: &[u8], tally: &mut Imported) -> Result<(), LibraryError> {
        let (mut body, malformed) = (TOPIC.open(bytes)?, TOPIC.error(Cause::Malformed));
        let person: PublicKey = envelope::take(&mut body).map_err(|_| malformed)?;
        let topic: String = envelope::take(&mut body).map_err(|_| malformed)?;
        // It becomes part of a file's name.
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
        if !(1..=32).contains(&topic.len()) || !topic.bytes().all(is_plain) {
            return Err(malformed.into());
        }
        if self.people.borrow().with_key(person).is_none() {
            return Ok(());
        }
        if let Some(here) = self.training(person, &topic)? {
            tally.other_training.extend((here != body).then(|| (person, topic, body.to_vec())));
            return Ok(());
        }
        self.write(&format!("{FOLDER}/{person}-{topic}"), body, Worth::OthersRecord)
    }
}

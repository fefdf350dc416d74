//! What a person's training has left: a small file for each topic, whose bytes are the client's business.

use super::space::Worth;
use super::{Library, LibraryError};
use cairnfall_identity::PublicKey;

pub(super) const FOLDER: &str = "training";

impl Library {
    pub fn training(&self, person: PublicKey, topic: &str) -> Result<Option<Vec<u8>>, LibraryError> {
        Ok(self.storage.read(&format!("{FOLDER}/{person}-{topic}"))?)
    }

    /// Old games make way for it on a full device.
    pub fn keep_training(
        &mut self,
        person: PublicKey,
        topic: &str,
        bytes: &[u8],
    ) -> Result<(), LibraryError> {
        self.write(&format!("{FOLDER}/{person}-{topic}"), bytes, Worth::Lasting)
    }

    /// Removes every topic of theirs.
    pub fn forget_training(&mut self, person: PublicKey) -> Result<(), LibraryError> {
        let theirs = format!("{person}-");
        for name in self.storage.list(FOLDER)?.iter().filter(|name| name.starts_with(&theirs)) {
            self.storage.remove(&format!("{FOLDER}/{name}"))?;
        }
        Ok(())
    }
}

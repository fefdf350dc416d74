//! The training of whoever is playing. A topic is a short lower-case word, and holds either marks or bytes.
//!
//! Each call reads the device, so ask when a screen opens or comes back, not in every frame.

use super::Context;
use crate::store::training::Marks;

impl Context {
    pub fn marks(&self, topic: &'static str) -> Marks {
        self.training.marks(&self.library, self.person.key(), topic)
    }

    /// Keeps `mark` if it is the highest yet under `name`, and says whether it was.
    pub fn raise_mark(&mut self, topic: &'static str, name: &str, mark: u32) -> bool {
        let mut marks = self.marks(topic);
        let is_higher = marks.raise(name, mark);
        if is_higher {
            let kept = self.training.keep_marks(&mut self.library, self.person.key(), topic, &marks);
            self.or_toast(kept);
            self.keep_storage();
        }
        is_higher
    }

    /// Empty if there are none.
    pub fn training_bytes(&self, topic: &'static str) -> Vec<u8> {
        self.training.bytes(&self.library, self.person.key(), topic)
    }

    /// `change` is given the bytes as they are now, which another tab may have written. None leaves them.
    pub fn change_training(&mut self, topic: &'static str, change: impl FnOnce(&[u8]) -> Option<Vec<u8>>) {
        if let Some(bytes) = change(&self.training_bytes(topic)) {
            let kept = self.training.keep_bytes(&mut self.library, self.person.key(), topic, bytes);
            self.or_toast(kept);
        }
    }
}

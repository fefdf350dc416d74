//! A fingerprint of state that is the same on every platform, which `std::hash` does not promise.

/// Catches accidents, not forgery: a peer's claims are checked by simulating them.
#[derive(Clone, Copy)]
pub(crate) struct Digest(u64);

impl Digest {
    pub const EMPTY: Self = Self(0xcbf2_9ce4_8422_2325);

    /// Each step can be undone, so one changed word always changes the result.
    pub fn with(self, word: u64) -> Self {
        let mixed = (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self(mixed ^ mixed >> 29)
    }

    pub fn with_all(self, words: impl IntoIterator<Item = u64>) -> Self {
        words.into_iter().fold(self, Self::with)
    }

    pub fn value(self) -> u64 {
        self.0
    }
}

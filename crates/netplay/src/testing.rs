//! Seeded randomness for this crate's own tests.

use cairnfall_random::Random;

pub struct Dice(Random);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Random::new(seed, 0))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.below(bound as u32) as usize
    }

    /// Fewer than `bound` bytes, half of them small, as tags and lengths are.
    pub fn bytes(&mut self, bound: usize) -> Vec<u8> {
        (0..self.below(bound)).map(|_| self.0.bits() as u8 >> (4 * self.0.below(2))).collect()
    }
}

//! The seeded generator that every Cairnfall game draws from.
//!
//! Only the raw 32-bit stream comes from a library. Ranges and shuffles are written out here, so that no
//! library update can change the pieces of a stored replay.

use rand_core::Rng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

/// One of the independent sequences that a seed gives.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Random(Pcg32);

impl Random {
    /// Sequence number `stream` of `seed`.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    /// The next 32 bits.
    pub fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number in `0..bound`, each equally likely.
    ///
    /// # Panics
    /// If `bound` is zero.
    pub fn below(&mut self, bound: u32) -> u32 {
        // The lowest 2^32 mod bound draws would favour small results.
        let unfair = bound.wrapping_neg() % bound;
        loop {
            let draw = self.bits();
            if draw >= unfair {
                return draw % bound;
            }
        }
    }

    /// Fisher–Yates, from the back.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_published_pcg32_sequence() {
        let mut random = Random::new(42, 54);
        assert_eq!([(); 3].map(|()| random.bits()), [0xa15c_02b7, 0x7b47_f409, 0xba1d_3330]);
    }

    #[test]
    fn a_huge_range_does_not_favour_its_start() {
        let mut random = Random::new(1, 0);
        let low = (0..9000).filter(|_| random.below(3 << 30) < 1 << 30).count();
        assert!((2800..3200).contains(&low), "{low} of 9000 fell in the first third");
    }

    #[test]
    fn every_order_is_about_as_likely() {
        let mut random = Random::new(2, 0);
        let mut counts = std::collections::BTreeMap::new();
        for _ in 0..6000 {
            let mut items = [0, 1, 2];
            random.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|count| (880..1120).contains(count)), "{counts:?}");
    }
}

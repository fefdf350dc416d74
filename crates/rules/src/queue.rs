//! The pieces to come: any that were typed in, then shuffled bags of all seven.

use crate::{Kind, stream};
use arrayvec::ArrayVec;
use cairnfall_random::Random;
use serde::{Deserialize, Serialize};

pub(crate) const MAX_PREVIEWS: usize = 5;
const BAG: usize = Kind::ALL.len();

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Queue {
    dealt: ArrayVec<Kind, { MAX_PREVIEWS + BAG }>,
    /// Last first, so that the next is popped.
    typed: Vec<Kind>,
    /// None if nothing follows the typed pieces.
    random: Option<Random>,
}

impl Queue {
    /// With no seed, it ends with the typed pieces.
    pub fn new(typed: &[Kind], seed: Option<u64>) -> Self {
        let typed = typed.iter().rev().copied().collect();
        let random = seed.map(|seed| Random::new(seed, stream::PIECES));
        let mut queue = Self { dealt: ArrayVec::new(), typed, random };
        queue.refill();
        queue
    }

    pub fn take(&mut self) -> Option<Kind> {
        let kind = self.dealt.pop_at(0);
        self.refill();
        kind
    }

    pub fn previews(&self, count: usize) -> &[Kind] {
        &self.dealt[..count.min(MAX_PREVIEWS).min(self.dealt.len())]
    }

    /// Everything already decided and `bags` bags more. It ends with a bag, so fresh bags can follow it.
    pub fn upcoming(&self, bags: usize) -> Vec<Kind> {
        let mut random = self.random.clone();
        let decided = self.dealt.iter().chain(self.typed.iter().rev()).copied();
        decided.chain((0..bags).filter_map(|_| random.as_mut().map(shuffled_bag)).flatten()).collect()
    }

    fn refill(&mut self) {
        while self.dealt.len() <= MAX_PREVIEWS {
            match (self.typed.pop(), &mut self.random) {
                (Some(kind), _) => self.dealt.push(kind),
                (None, Some(random)) => self.dealt.extend(shuffled_bag(random)),
                (None, None) => break,
            }
        }
    }
}

fn shuffled_bag(random: &mut Random) -> [Kind; BAG] {
    let mut bag = Kind::ALL;
    random.shuffle(&mut bag);
    bag
}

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
    random: Random,
}

impl Queue {
    pub fn new(typed: &[Kind], seed: u64) -> Self {
        let typed = typed.iter().rev().copied().collect();
        let mut queue = Self { dealt: ArrayVec::new(), typed, random: Random::new(seed, stream::PIECES) };
        queue.refill();
        queue
    }

    pub fn take(&mut self) -> Kind {
        let kind = self.dealt.remove(0);
        self.refill();
        kind
    }

    pub fn previews(&self, count: usize) -> &[Kind] {
        &self.dealt[..count.min(MAX_PREVIEWS)]
    }

    /// Everything already decided and `bags` bags more. It ends with a bag, so fresh bags can follow it.
    pub fn upcoming(&self, bags: usize) -> Vec<Kind> {
        let mut random = self.random.clone();
        let decided = self.dealt.iter().chain(self.typed.iter().rev()).copied();
        decided.chain((0..bags).flat_map(|_| shuffled_bag(&mut random))).collect()
    }

    fn refill(&mut self) {
        while self.dealt.len() <= MAX_PREVIEWS {
            match self.typed.pop() {
                Some(kind) => self.dealt.push(kind),
                None => self.dealt.extend(shuffled_bag(&mut self.random)),
            }
        }
    }
}

fn shuffled_bag(random: &mut Random) -> [Kind; BAG] {
    let mut bag = Kind::ALL;
    random.shuffle(&mut bag);
    bag
}

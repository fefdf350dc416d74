//! The pieces to come: any that were typed in, then what the randomizer deals.

use crate::{Kind, Randomizer, stream};
use arrayvec::ArrayVec;
use cairnfall_random::Random;
use serde::{Deserialize, Serialize};

pub(crate) const MAX_PREVIEWS: usize = 5;
const BAG: usize = Kind::ALL.len();

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Queue {
    dealt: ArrayVec<Kind, { MAX_PREVIEWS + 2 * BAG }>,
    /// Last first, so that the next is popped.
    typed: Vec<Kind>,
    /// None if nothing follows the typed pieces.
    dealer: Option<Dealer>,
}

impl Queue {
    /// With no randomizer and seed, it ends with the typed pieces.
    pub fn new(typed: &[Kind], after: Option<(Randomizer, u64)>) -> Self {
        let typed = typed.iter().rev().copied().collect();
        let dealer = after.map(|(randomizer, seed)| Dealer {
            randomizer,
            random: Random::new(seed, stream::PIECES),
            last: None,
        });
        let mut queue = Self { dealt: ArrayVec::new(), typed, dealer };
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

    /// Everything already decided, and at least `more`. It ends with a bag, so fresh bags can follow it.
    pub fn upcoming(&self, more: usize) -> Vec<Kind> {
        let mut upcoming: Vec<Kind> = self.dealt.iter().chain(self.typed.iter().rev()).copied().collect();
        let (wanted, mut dealer) = (upcoming.len() + more, self.dealer.clone());
        while let Some(dealer) = dealer.as_mut().filter(|_| upcoming.len() < wanted) {
            upcoming.extend(dealer.deal());
        }
        upcoming
    }

    fn refill(&mut self) {
        while self.dealt.len() <= MAX_PREVIEWS {
            match (self.typed.pop(), &mut self.dealer) {
                (Some(kind), _) => self.dealt.push(kind),
                (None, Some(dealer)) => self.dealt.extend(dealer.deal()),
                (None, None) => break,
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Dealer {
    randomizer: Randomizer,
    random: Random,
    last: Option<Kind>,
}

impl Dealer {
    /// A whole bag, or one piece where there are no bags.
    fn deal(&mut self) -> ArrayVec<Kind, { 2 * BAG }> {
        let bags = match self.randomizer {
            Randomizer::Bag => 1,
            Randomizer::DoubleBag => 2,
            Randomizer::Classic | Randomizer::Random => return [self.draw()].into_iter().collect(),
        };
        let mut pieces: ArrayVec<_, _> = std::iter::repeat_n(Kind::ALL, bags).flatten().collect();
        self.random.shuffle(&mut pieces);
        pieces
    }

    fn draw(&mut self) -> Kind {
        let mut any = || Kind::ALL[self.random.below(BAG as u32) as usize];
        let first = any();
        let is_drawn_again = self.randomizer == Randomizer::Classic && self.last == Some(first);
        *self.last.insert(if is_drawn_again { any() } else { first })
    }
}

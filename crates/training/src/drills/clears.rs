//! Perfect clears, which take more pieces as the streak grows. The dealer makes none that needs a left turn.

use crate::Challenge;
use crate::perfect::{Dealer, Difficulty};
use cairnfall_random::Random;

/// The next one is made a little at a time while this one is played.
#[derive(Default)]
pub struct Clears {
    dealer: Option<(Difficulty, Dealer)>,
    ready: Option<Challenge>,
}

impl Clears {
    pub fn work(&mut self, streak: u32, random: &mut Random) {
        let difficulty = match streak {
            0..3 => Difficulty::Easy,
            3..6 => Difficulty::Medium,
            6..10 => Difficulty::Hard,
            _ => Difficulty::Expert,
        };
        match &mut self.dealer {
            Some((dealing, dealer)) if *dealing == difficulty => {
                self.ready = self.ready.take().or_else(|| dealer.step())
            }
            _ => {
                let dealer = Dealer::new(difficulty, random.bits().into());
                *self = Self { dealer: Some((difficulty, dealer)), ready: None };
            }
        }
    }

    pub fn next(&mut self, streak: u32, random: &mut Random) -> Challenge {
        loop {
            self.work(streak, random);
            if let Some(challenge) = self.ready.take() {
                self.dealer = None;
                return challenge;
            }
        }
    }
}

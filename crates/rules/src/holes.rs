//! Where the holes in garbage go.

use crate::{Dial, RuleSet, WIDTH, Well, stream};
use cairnfall_random::Random;
use serde::{Deserialize, Serialize};

/// One seat's holes. Both seats draw the same sequence, so neither is dealt cleaner garbage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct AttackHoles {
    random: Random,
    /// The attack that rose last, named by the tick it ripened at, and its hole.
    latest: Option<(u32, u8)>,
}

impl AttackHoles {
    pub fn new(seed: u64) -> Self {
        Self { random: Random::new(seed, stream::ATTACK_HOLES), latest: None }
    }

    /// The hole of the next row. An attack is still one attack when it rises over several locks.
    pub fn of_attack(&mut self, rule_set: &RuleSet, ripe_at: u32) -> u8 {
        let kept = self.latest.filter(|&(attack, _)| {
            let messiness = if attack == ripe_at { Dial::MessinessWithin } else { Dial::MessinessBetween };
            // What is certain draws nothing, so rule set 1 has one draw an attack.
            match rule_set.count(messiness) {
                0 => true,
                100 => false,
                percent => self.random.below(100) >= percent,
            }
        });
        let hole = kept.map_or_else(|| self.random.below(WIDTH as u32) as u8, |(_, hole)| hole);
        self.latest = Some((ripe_at, hole));
        hole
    }
}

/// A well that starts with `rows` of garbage, no hole straight above another.
pub(crate) fn rubble(rows: u8, seed: u64) -> Well {
    let mut random = Random::new(seed, stream::STARTING_HOLES);
    let mut well = Well::default();
    let mut hole = random.below(WIDTH as u32);
    while well.height() < rows.into() && well.raise(hole as u8) {
        hole = (hole + 1 + random.below(WIDTH as u32 - 1)) % WIDTH as u32;
    }
    well
}

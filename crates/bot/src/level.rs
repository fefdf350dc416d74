//! The ten levels, and which to play next.

use crate::judge::{Judge, ROW, Style};
use crate::search::Effort;
use std::ops::RangeInclusive;

/// From a child's first opponent to the strongest.
pub const LEVELS: RangeInclusive<u8> = 1..=10;

/// How one level plays.
#[derive(Clone, Copy)]
pub struct Skill {
    /// Otherwise it knows four features.
    pub is_learned: bool,
    pub effort: Effort,
    /// How far it can overrate a move.
    pub error: u32,
    pub uses_hold: bool,
    pub ticks_per_piece: u32,
}

impl Skill {
    /// A level out of range is brought into it.
    pub fn of(level: u8) -> Self {
        let (is_learned, depth, width, error_percent, ticks_per_piece) = match level {
            ..=1 => (false, 1, 1, 300, 180),
            2 => (false, 1, 1, 180, 130),
            3 => (false, 1, 1, 110, 95),
            4 => (false, 1, 1, 5, 70),
            5 => (true, 1, 1, 220, 52),
            6 => (true, 1, 1, 5, 41),
            7 => (true, 2, 3, 150, 33),
            8 => (true, 2, 3, 5, 26),
            9 => (true, 3, 5, 5, 20),
            10.. => (true, 6, 56, 5, 15),
        };
        let error = error_percent * ROW as u32 / 100;
        Self { is_learned, effort: Effort { depth, width }, error, uses_hold: level > 3, ticks_per_piece }
    }

    pub fn judge(self, style: Style) -> Judge<'static> {
        if self.is_learned { style.judge() } else { Judge::FourFeatures }
    }
}

/// How a match against the CPU went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PastMatch {
    pub level: u8,
    /// By the player.
    pub won: bool,
}

/// The level to offer a player with these results, oldest first.
///
/// It stays at the level last played until the player has won two matches in a row there, which moves it up, or
/// lost two, which moves it down. One win is enough for a player who has never lost at that level or below.
pub fn suggested_level(results: &[PastMatch]) -> u8 {
    let Some(&last) = results.last() else { return *LEVELS.start() };
    let twice = results.ends_with(&[last, last]);
    let unbeaten = results.iter().all(|result| result.won || result.level > last.level);
    let level = match last.won {
        true if twice || unbeaten => last.level.saturating_add(1),
        false if twice => last.level.saturating_sub(1),
        _ => last.level,
    };
    level.clamp(*LEVELS.start(), *LEVELS.end())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(results: &[(u8, bool)]) -> u8 {
        suggested_level(&results.iter().map(|&(level, won)| PastMatch { level, won }).collect::<Vec<_>>())
    }

    #[test]
    fn a_newcomer_starts_at_the_bottom_and_climbs_with_every_win() {
        assert_eq!(after(&[]), 1);
        assert_eq!(after(&[(1, true), (2, true)]), 3);
        assert_eq!(after(&[(9, false), (3, true)]), 4);
    }

    #[test]
    fn after_a_loss_it_takes_two_in_a_row_to_move() {
        assert_eq!(after(&[(5, false)]), 5);
        assert_eq!(after(&[(5, false), (5, true)]), 5);
        assert_eq!(after(&[(5, false), (5, true), (5, true)]), 6);
        assert_eq!(after(&[(5, true), (5, false), (5, false)]), 4);
    }

    #[test]
    fn the_suggestion_is_always_a_level() {
        assert_eq!(after(&[(1, false), (1, false)]), 1);
        assert_eq!(after(&[(10, true)]), 10);
        assert_eq!(after(&[(255, true)]), 10);
    }
}

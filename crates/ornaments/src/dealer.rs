//! Where new tiles come from, and the rising pressure that ends a game.

use crate::{Size, Symbol, Tile};
use cairnfall_random::Random;

/// Chances are out of this many tiles.
const TILES: u32 = 1000;
const STREAM: u64 = 0;

/// What is dealt at one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Odds {
    bombs: u32,
    skulls: u32,
    hearts: u32,
    fuse: u8,
}

impl Odds {
    fn at(size: Size, level: u32) -> Self {
        // On a larger board bombs and skulls meet less often, and are easier to part, so it gets more of both.
        let percent = match size {
            Size::Small => 100,
            Size::Medium => 105,
            Size::Large => 120,
        };
        let rises = level.min(30) - 1;
        Self {
            bombs: (24 + 5 * rises) * percent / 100,
            skulls: (10 + 2 * rises) * percent / 100,
            hearts: 11_u32.saturating_sub(rises),
            fuse: 9_u32.saturating_sub(rises / 3).max(1) as u8,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Dealer(Random);

impl Dealer {
    pub fn new(seed: u64) -> Self {
        Self(Random::new(seed, STREAM))
    }

    pub fn ornament(&mut self) -> Tile {
        Tile::Ornament(Symbol::ALL[self.0.below(Symbol::ALL.len() as u32) as usize])
    }

    pub fn tile(&mut self, size: Size, level: u32) -> Tile {
        let Odds { bombs, skulls, hearts, fuse } = Odds::at(size, level);
        match self.0.below(TILES) {
            draw if draw < bombs => Tile::Bomb { fuse },
            draw if draw < bombs + skulls => Tile::Skull,
            draw if draw < bombs + skulls + hearts => Tile::Heart,
            _ => self.ornament(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pressure_only_rises_and_most_tiles_stay_ornaments() {
        for size in Size::ALL {
            for level in 1..100 {
                let (now, next) = (Odds::at(size, level), Odds::at(size, level + 1));
                assert!(next.bombs >= now.bombs && next.skulls >= now.skulls);
                assert!(next.fuse <= now.fuse && next.hearts <= now.hearts);
                assert!(next.fuse > 0 && next.bombs + next.skulls + next.hearts < TILES / 2);
            }
            let (first, tenth) = (Odds::at(size, 1), Odds::at(size, 10));
            assert!(tenth.bombs > first.bombs && tenth.fuse < first.fuse && tenth.hearts < first.hearts);
        }
    }
}

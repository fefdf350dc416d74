//! Everything a player can see.

use crate::{Board, Event};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    pub board: Board,
    pub score: u64,
    pub lives: u32,
    /// The swaps made so far.
    pub moves: u32,
    /// From 1. It multiplies points. Higher levels deal more bombs and skulls, shorter fuses and fewer hearts.
    pub level: u32,
}

impl Position {
    pub const FIRST_LIVES: u32 = 3;
    pub const MOVES_PER_LEVEL: u32 = 15;

    pub(crate) fn new(board: Board) -> Self {
        Self { board, score: 0, lives: Self::FIRST_LIVES, moves: 0, level: 1 }
    }

    /// Takes the next event of the game that this position belongs to.
    pub fn apply(&mut self, event: &Event) {
        self.score = self.score.saturating_add_signed(event.points());
        self.lives = self.lives.saturating_add_signed(event.lives());
        let board = &mut self.board;
        match event {
            Event::Swapped(swap) => {
                let [one, other] = swap.cells();
                board.exchange(one, other);
                self.moves += 1;
            }
            Event::FusesBurned => board.burn_fuses(),
            Event::Matched { lines, .. } => {
                lines.iter().flat_map(|line| line.cells()).for_each(|cell| board.set(cell, None));
            }
            Event::Fell { falls, dealt } => {
                falls.iter().for_each(|fall| board.exchange(fall.from, fall.to));
                dealt.iter().for_each(|&(cell, tile)| board.set(cell, Some(tile)));
            }
            Event::Exploded { bombs, destroyed, .. } => {
                bombs.iter().for_each(|&cell| board.set(cell, None));
                destroyed.iter().for_each(|&(cell, _)| board.set(cell, None));
            }
            Event::LevelRose(level) => self.level = *level,
            Event::Redealt(dealt) => dealt.iter().for_each(|&(cell, tile)| board.set(cell, Some(tile))),
            Event::Missed | Event::LifeGained(_) | Event::LifeLost(_) | Event::Ended => {}
        }
    }
}

//! A whole game.

use crate::dealer::Dealer;
use crate::{Board, Event, Position, Size, Swap, turn};

/// Why a swap cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("The swap is not on the board.")]
    OffBoard,
    #[error("The game is over.")]
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    seed: u64,
    swaps: Vec<Swap>,
    position: Position,
    dealer: Dealer,
}

impl Game {
    /// The first board is ornaments at random. It always offers a match, and any lines it already holds go
    /// off with the first swap.
    pub fn new(size: Size, seed: u64) -> Self {
        let mut dealer = Dealer::new(seed);
        let board = loop {
            let board = Board::new(size, |_| dealer.ornament());
            if board.matching_swaps().next().is_some() {
                break board;
            }
        };
        Self { seed, swaps: Vec::new(), position: Position::new(board), dealer }
    }

    /// The game that `swaps` make, finished or not.
    pub fn replay(size: Size, seed: u64, swaps: &[Swap]) -> Result<Self, Refusal> {
        let mut game = Self::new(size, seed);
        swaps.iter().try_for_each(|&swap| game.play(swap).map(drop))?;
        Ok(game)
    }

    /// Plays one turn. A refused swap changes nothing.
    pub fn play(&mut self, swap: Swap) -> Result<Vec<Event>, Refusal> {
        self.check(swap)?;
        self.swaps.push(swap);
        Ok(turn::play(&mut self.position, &mut self.dealer, swap))
    }

    /// Where `swap` might lead if new tiles came from `guess`: for a player who thinks ahead but cannot peek.
    pub fn imagine(&self, swap: Swap, guess: u64) -> Result<Position, Refusal> {
        self.check(swap)?;
        let mut position = self.position.clone();
        turn::play(&mut position, &mut Dealer::new(guess), swap);
        Ok(position)
    }

    pub fn size(&self) -> Size {
        self.position.board.size()
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn swaps(&self) -> &[Swap] {
        &self.swaps
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn is_over(&self) -> bool {
        self.position.lives == 0
    }

    fn check(&self, swap: Swap) -> Result<(), Refusal> {
        if self.is_over() {
            Err(Refusal::Over)
        } else if swap.cells().into_iter().all(|cell| self.size().contains(cell)) {
            Ok(())
        } else {
            Err(Refusal::OffBoard)
        }
    }
}

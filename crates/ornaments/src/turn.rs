//! One turn, from the swap until the board is at rest.

use crate::dealer::Dealer;
use crate::{Board, Cell, Event, Position, Swap, Tile};

/// Lost for each tile that a blast destroys, times the level.
const TILE_PENALTY: u32 = 10;
/// A board so crowded with other tiles that this many deals offer no match is left as it is.
const MOST_REDEALS: usize = 200;

struct Turn<'a> {
    position: &'a mut Position,
    dealer: &'a mut Dealer,
    events: Vec<Event>,
    cascade: u32,
}

/// Plays `swap`, which must be on the board. [`Event`] gives the order.
pub(crate) fn play(position: &mut Position, dealer: &mut Dealer, swap: Swap) -> Vec<Event> {
    let mut turn = Turn { position, dealer, events: Vec::new(), cascade: 0 };
    turn.swap(swap);
    turn.clear_lines();
    turn.explode();
    turn.finish();
    turn.events
}

impl Turn<'_> {
    fn emit(&mut self, event: Event) {
        self.position.apply(&event);
        self.events.push(event);
    }

    fn board(&self) -> &Board {
        &self.position.board
    }

    /// Fuses burn before anything falls, so a new bomb is always seen with its whole fuse.
    fn swap(&mut self, swap: Swap) {
        self.emit(Event::Swapped(swap));
        if self.board().lines().is_empty() {
            self.emit(Event::Missed);
        }
        if self.board().bombs().next().is_some() {
            self.emit(Event::FusesBurned);
        }
    }

    fn clear_lines(&mut self) {
        loop {
            let lines = self.board().lines();
            if lines.is_empty() {
                return;
            }
            self.cascade += 1;
            let points =
                self.position.level * self.cascade * lines.iter().map(|line| line.points()).sum::<u32>();
            self.emit(Event::Matched { cascade: self.cascade, lines, points });
            self.fall();
        }
    }

    fn fall(&mut self) {
        let (falls, emptied) = self.board().settling();
        let (size, level) = (self.board().size(), self.position.level);
        let dealt = emptied.into_iter().map(|cell| (cell, self.dealer.tile(size, level))).collect();
        self.emit(Event::Fell { falls, dealt });
    }

    fn explode(&mut self) {
        let bombs: Vec<Cell> =
            self.board().bombs().filter(|&(_, fuse)| fuse == 0).map(|(cell, _)| cell).collect();
        if bombs.is_empty() {
            return;
        }
        let is_hit = |cell: Cell| !bombs.contains(&cell) && bombs.iter().any(|bomb| bomb.reaches(cell));
        let destroyed: Vec<(Cell, Tile)> = self.board().tiles().filter(|&(cell, _)| is_hit(cell)).collect();
        let penalty = TILE_PENALTY * self.position.level * destroyed.len() as u32;
        let penalty = self.position.score.min(penalty.into()) as u32;
        self.emit(Event::Exploded { bombs, destroyed: destroyed.clone(), penalty });

        // Hearts first, so that one always makes up for a skull in the same blast.
        for &(cell, _) in destroyed.iter().filter(|(_, tile)| *tile == Tile::Heart) {
            self.emit(Event::LifeGained(cell));
        }
        let skulls = destroyed.iter().filter(|(_, tile)| *tile == Tile::Skull);
        for &(cell, _) in skulls.take(self.position.lives as usize) {
            self.emit(Event::LifeLost(cell));
        }
        self.fall();
        self.clear_lines();
    }

    fn finish(&mut self) {
        if self.position.lives == 0 {
            return self.emit(Event::Ended);
        }
        if self.position.moves.is_multiple_of(Position::MOVES_PER_LEVEL) {
            self.emit(Event::LevelRose(self.position.level + 1));
        }
        if self.board().matching_swaps().next().is_none() {
            self.redeal();
        }
    }

    fn redeal(&mut self) {
        let ornaments = self.board().tiles().filter(|(_, tile)| matches!(tile, Tile::Ornament(_)));
        let cells: Vec<Cell> = ornaments.map(|(cell, _)| cell).collect();
        for _ in 0..MOST_REDEALS {
            let event = Event::Redealt(cells.iter().map(|&cell| (cell, self.dealer.ornament())).collect());
            let mut trial = self.position.clone();
            trial.apply(&event);
            if trial.board.lines().is_empty() && trial.board.matching_swaps().next().is_some() {
                return self.emit(event);
            }
        }
    }
}

#[cfg(test)]
mod tests;

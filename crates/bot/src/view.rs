//! What a player sees.

use cairnfall_rules::{Board, Duel, Incoming, Seat};

/// A board, its garbage meter and the opponent. The CPU reads no further into the queue than the previews.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(crate) board: &'a Board,
    duel: Option<(&'a Duel, Seat)>,
}

impl<'a> View<'a> {
    pub fn alone(board: &'a Board) -> Self {
        Self { board, duel: None }
    }

    pub fn in_duel(duel: &'a Duel, seat: Seat) -> Self {
        Self { board: duel.board(seat), duel: Some((duel, seat)) }
    }

    pub fn board(&self) -> &'a Board {
        self.board
    }

    pub(crate) fn incoming(&self) -> impl Iterator<Item = Incoming> {
        self.duel.into_iter().flat_map(|(duel, seat)| duel.incoming(seat))
    }

    /// The opponent's stack and meter together.
    pub(crate) fn opponent_height(&self) -> u32 {
        self.duel.map_or(0, |(duel, seat)| {
            let waiting: u32 = duel.incoming(seat.other()).map(|attack| attack.rows).sum();
            duel.board(seat.other()).well().height() as u32 + waiting
        })
    }
}

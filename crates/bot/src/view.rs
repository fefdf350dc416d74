//! What a player sees.

use crate::objective::Objective;
use cairnfall_rules::{Battle, Board, Duel, Incoming, Seat};

/// A board, its garbage meter and the opponent. The CPU reads no further into the queue than the previews.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(crate) board: &'a Board,
    duel: Option<(&'a Duel, Seat)>,
    battle: Option<(&'a Battle, usize)>,
}

impl<'a> View<'a> {
    pub fn alone(board: &'a Board) -> Self {
        Self { board, duel: None, battle: None }
    }

    pub fn in_duel(duel: &'a Duel, seat: Seat) -> Self {
        Self { duel: Some((duel, seat)), ..Self::alone(duel.board(seat)) }
    }

    /// Its opponent is whoever it aims at.
    pub fn in_battle(battle: &'a Battle, seat: usize) -> Self {
        Self { battle: Some((battle, seat)), ..Self::alone(battle.board(seat)) }
    }

    pub fn board(&self) -> &'a Board {
        self.board
    }

    /// What wins the round that it is a seat of: the rows of a race, or else attack.
    pub fn objective(&self) -> Objective {
        let rows = self.battle.and_then(|(battle, seat)| battle.rules().goal(seat));
        rows.map_or(Objective::Attack, Objective::Rows)
    }

    pub(crate) fn incoming(&self) -> impl Iterator<Item = Incoming> {
        let in_duel = self.duel.into_iter().flat_map(|(duel, seat)| duel.incoming(seat));
        in_duel.chain(self.battle.into_iter().flat_map(|(battle, seat)| battle.incoming(seat)))
    }

    /// The opponent's stack and meter together.
    pub(crate) fn opponent_height(&self) -> u32 {
        if let Some((battle, seat)) = self.battle {
            return battle.target(seat).map_or(0, |target| battle.danger(target));
        }
        self.duel.map_or(0, |(duel, seat)| {
            let waiting: u32 = duel.incoming(seat.other()).map(|attack| attack.rows).sum();
            duel.board(seat.other()).well().height() as u32 + waiting
        })
    }
}

//! A match: rounds on the same terms until one player has won enough of them.

use cairnfall_rules::{Duel, Seat};

use crate::{Micros, Terms};

/// Two idle boards draw every round. After this many draws the match is dropped, with no winner.
const MOST_DRAWS: usize = 5;

pub struct Series {
    pub terms: Terms,
    /// Those that both sides have counted.
    pub rounds: Vec<Duel>,
    /// When the latest of them was counted.
    pub counted_at: Micros,
    pub wins: [u8; 2],
}

impl Series {
    pub fn new(terms: Terms) -> Self {
        Self { terms, rounds: Vec::new(), counted_at: 0, wins: [0; 2] }
    }

    pub fn count(&mut self, now: Micros, round: &Duel) {
        if let Some(winner) = round.outcome().and_then(|outcome| outcome.winner) {
            self.wins[winner.index()] += 1;
        }
        self.rounds.push(round.clone());
        self.counted_at = now;
    }

    pub fn is_over(&self) -> bool {
        let draws = self.rounds.len() - usize::from(self.wins[0] + self.wins[1]);
        self.winner().is_some() || draws >= MOST_DRAWS
    }

    pub fn winner(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| self.wins[seat.index()] >= self.terms.first_to)
    }
}

//! A round of any kind, by seat.

use crate::words::Counts;
use cairnfall_netplay::Arena;
use cairnfall_rules::{Battle, Board, Duel, Fate, Incoming, LockRecord, Odds, Seat};

/// A borrowed [`Arena`], so that whatever holds a round can show it without a copy.
#[derive(Clone, Copy)]
pub enum Boards<'a> {
    Duel(&'a Duel),
    Battle(&'a Battle),
}

impl<'a> Boards<'a> {
    pub fn battle(self) -> Option<&'a Battle> {
        if let Self::Battle(battle) = self { Some(battle) } else { None }
    }

    pub fn seats(self) -> usize {
        self.battle().map_or(Seat::BOTH.len(), Battle::seats)
    }

    pub fn seed(self) -> u64 {
        match self {
            Self::Duel(duel) => duel.seed(),
            Self::Battle(battle) => battle.seed(),
        }
    }

    pub fn board(self, seat: usize) -> &'a Board {
        match self {
            Self::Duel(duel) => duel.board(Seat::BOTH[seat]),
            Self::Battle(battle) => battle.board(seat),
        }
    }

    pub fn ticks(self, seat: usize) -> u32 {
        self.board(seat).ticks()
    }

    pub fn locks(self, seat: usize) -> &'a [LockRecord] {
        match self {
            Self::Duel(duel) => duel.locks(Seat::BOTH[seat]),
            Self::Battle(battle) => battle.locks(seat),
        }
    }

    /// Its attack is after any handicap, and what it did once the round had ended is left out.
    pub fn counts(self, seat: usize) -> Counts {
        let (mut counts, locks) = (Counts::of(self.board(seat), Default::default()), self.locks(seat));
        (counts.pieces, counts.attack) = (locks.len() as u32, locks.iter().map(|lock| lock.attack).sum());
        if let Self::Duel(duel) = self {
            counts.ticks = duel.outcome().map_or(counts.ticks, |outcome| outcome.ticks);
        }
        counts
    }

    pub fn incoming(self, seat: usize) -> Vec<Incoming> {
        match self {
            Self::Duel(duel) => duel.incoming(Seat::BOTH[seat]).collect(),
            Self::Battle(battle) => battle.incoming(seat).collect(),
        }
    }

    pub fn odds(self, seat: usize) -> Odds {
        match self {
            Self::Duel(duel) => duel.rules().handicaps[seat].into(),
            Self::Battle(battle) => battle.rules().entrants[seat].odds,
        }
    }

    pub fn team(self, seat: usize) -> Option<u8> {
        self.battle()?.rules().entrants[seat].team
    }

    /// Whether this board has stopped in a round that the others may play on.
    pub fn is_out(self, seat: usize) -> bool {
        self.battle().is_some_and(|battle| battle.fate(seat).is_some())
    }

    /// Whether it has reached a race's goal.
    pub fn has_finished(self, seat: usize) -> bool {
        self.battle().is_some_and(|battle| battle.fate(seat) == Some(Fate::Finished))
    }

    /// Once the round is over: the seat that came first, unless it is a draw.
    pub fn winner(self) -> Option<Option<usize>> {
        match self {
            Self::Duel(duel) => Some(duel.outcome()?.winner.map(Seat::index)),
            Self::Battle(battle) => Some(Some(battle.outcome()?.placings[0].into())),
        }
    }

    pub fn is_over(self) -> bool {
        self.winner().is_some()
    }
}

impl<'a> From<&'a Duel> for Boards<'a> {
    fn from(duel: &'a Duel) -> Self {
        Self::Duel(duel)
    }
}

impl<'a> From<&'a Battle> for Boards<'a> {
    fn from(battle: &'a Battle) -> Self {
        Self::Battle(battle)
    }
}

impl<'a> From<&'a Arena> for Boards<'a> {
    fn from(arena: &'a Arena) -> Self {
        match arena {
            Arena::Duel(duel) => Self::Duel(duel),
            Arena::Battle(battle) => Self::Battle(battle),
        }
    }
}

//! Leaderboards. A stored game's summary says where it would stand, and it is simulated before it does.

use super::catalogue::{Card, rank};
use super::{Entry, Library};
use crate::{Leaderboard, Mark, Past, Player, Summary};
use std::collections::BTreeSet;

/// How a game compares with those stored before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// From 1, if it is in the top ten.
    pub place: Option<usize>,
    /// It counts, and its player has no result as good.
    pub is_personal_best: bool,
    /// That player's best other result.
    pub previous_best: Option<Mark>,
    /// Of a game that has just been played here.
    pub past: Past,
    /// It is in the top ten of the games that are stored. What a club lends costs no game its place among the records.
    pub(super) is_placed_here: bool,
}

impl Standing {
    /// A first result is its player's best, but it has beaten nothing.
    pub fn beats_previous_best(&self) -> bool {
        self.is_personal_best && self.previous_best.is_some()
    }

    pub(super) fn is_record(self) -> bool {
        self.is_placed_here || self.is_personal_best
    }
}

impl Library {
    /// The ten best games, best first.
    pub fn top_ten(&mut self, board: Leaderboard) -> Vec<Entry> {
        self.refresh();
        self.best_games(board).map(|card| self.entry(card)).collect()
    }

    /// Each player's best game, best first.
    pub fn personal_bests(&mut self, board: Leaderboard) -> Vec<Entry> {
        self.refresh();
        let mut bests: Vec<Entry> = Vec::new();
        for card in self.catalogue.claims(board) {
            if !bests.iter().any(|best| self.is_by(card, &best.summary.players()[0])) && self.believes(card) {
                bests.push(self.entry(card));
            }
        }
        bests
    }

    pub fn best(&mut self, board: Leaderboard, player: &Player) -> Option<Entry> {
        self.refresh();
        let best = self.catalogue.claims(board).find(|card| self.is_by(card, player) && self.believes(card));
        best.map(|card| self.entry(card))
    }

    /// The leaderboards that hold any game.
    pub fn leaderboards(&mut self) -> BTreeSet<Leaderboard> {
        self.refresh();
        self.catalogue.boards().collect()
    }

    pub(super) fn best_games(&self, board: Leaderboard) -> impl Iterator<Item = &Card> {
        self.catalogue.claims(board).filter(|card| self.believes(card)).take(Leaderboard::PLACES)
    }

    /// The same without what clubs have lent.
    pub(super) fn best_stored_games(&self, board: Leaderboard) -> impl Iterator<Item = &Card> {
        let stored = self.catalogue.claims(board).filter(|card| card.lent.is_none());
        stored.filter(|card| self.believes(card)).take(Leaderboard::PLACES)
    }

    /// Where `summary` stands among the other games, whether or not it is stored itself.
    pub(super) fn standing(&self, summary: &Summary) -> Standing {
        let Some((board, _)) = summary.ranking() else { return Standing::default() };
        let (player, fingerprint, own_rank) = (&summary.players()[0], summary.fingerprint(), rank(summary));
        let is_itself = |card: &Card| card.summary.fingerprint() == fingerprint && self.is_by(card, player);
        let others = || self.catalogue.claims(board).filter(|card| !is_itself(card));
        let count_ahead = |with_lent: bool| {
            let ahead = others().take_while(|card| rank(&card.summary) <= own_rank);
            let ahead = ahead.filter(|card| (with_lent || card.lent.is_none()) && self.believes(card));
            ahead.take(Leaderboard::PLACES).count()
        };
        let ahead = count_ahead(true);
        let own_best = others().find(|card| self.is_by(card, player) && self.believes(card));
        Standing {
            place: (ahead < Leaderboard::PLACES).then_some(ahead + 1),
            is_personal_best: own_best.is_none_or(|best| own_rank < rank(&best.summary)),
            previous_best: own_best.and_then(|best| best.summary.ranking()).map(|(_, mark)| mark),
            past: Past::default(),
            is_placed_here: count_ahead(false) < Leaderboard::PLACES,
        }
    }

    fn is_by(&self, card: &Card, player: &Player) -> bool {
        let stored = &card.summary.players()[0];
        match self.people.borrow().behind(stored, card.shelf.origin) {
            Some(person) => player.key() == Some(person.key()),
            None => stored.is(player),
        }
    }

    /// Simulates a stored game, once in a run. So not even a file put in the folder by hand is taken on trust.
    fn believes(&self, card: &Card) -> bool {
        let is_true = card.is_true.get().unwrap_or_else(|| {
            self.read_replay(&card.file)
                .is_ok_and(|replay| *replay.summary() == card.summary && replay.verify().is_ok())
        });
        card.is_true.set(Some(is_true));
        is_true
    }
}

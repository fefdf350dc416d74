//! Leaderboards. A stored game's summary says where it would stand, and it is simulated before it does.

use super::{Entry, Library, sorted};
use crate::{Leaderboard, Mark, Player, Summary};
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
}

impl Standing {
    /// A first result is its player's best, but it has beaten nothing.
    pub fn beats_previous_best(&self) -> bool {
        self.is_personal_best && self.previous_best.is_some()
    }

    pub(super) fn is_record(self) -> bool {
        self.place.is_some() || self.is_personal_best
    }
}

impl Library {
    /// The ten best games, best first.
    pub fn top_ten(&mut self, board: Leaderboard) -> Vec<Entry> {
        self.refresh();
        self.claims(board)
            .into_iter()
            .filter(|entry| self.believes(entry))
            .take(Leaderboard::PLACES)
            .collect()
    }

    /// Each player's best game, best first.
    pub fn personal_bests(&mut self, board: Leaderboard) -> Vec<Entry> {
        self.refresh();
        let mut bests: Vec<Entry> = Vec::new();
        for entry in self.claims(board) {
            if !bests.iter().any(|best| is_by(best, &entry.summary.players()[0])) && self.believes(&entry) {
                bests.push(entry);
            }
        }
        bests
    }

    pub fn best(&mut self, board: Leaderboard, player: &Player) -> Option<Entry> {
        self.refresh();
        let claims = self.claims(board).into_iter();
        claims.filter(|entry| is_by(entry, player)).find(|entry| self.believes(entry))
    }

    /// The leaderboards that hold any game.
    pub fn leaderboards(&mut self) -> BTreeSet<Leaderboard> {
        self.refresh();
        let mut boards = BTreeSet::new();
        boards.extend(self.entries.values().filter_map(|entry| Some(entry.summary.ranking()?.0)));
        boards
    }

    /// Where `summary` stands among the other games, whether or not it is stored itself.
    pub(super) fn standing(&mut self, summary: &Summary) -> Standing {
        let Some((board, _)) = summary.ranking() else { return Standing::default() };
        let (id, mut others) = (summary.id(), self.claims(board));
        others.retain(|other| other.summary.id() != id);
        let ahead = others.iter().take_while(|other| order(&other.summary) <= order(summary));
        let ahead = ahead.filter(|other| self.believes(other)).take(Leaderboard::PLACES).count();
        let mut own = others.iter().filter(|other| is_by(other, &summary.players()[0]));
        let own_best = own.find(|other| self.believes(other)).map(|best| &best.summary);
        Standing {
            place: (ahead < Leaderboard::PLACES).then_some(ahead + 1),
            is_personal_best: own_best.is_none_or(|best| order(summary) < order(best)),
            previous_best: own_best.and_then(Summary::ranking).map(|(_, mark)| mark),
        }
    }

    /// The games that say they belong on `board`, best first.
    fn claims(&self, board: Leaderboard) -> Vec<Entry> {
        let is_on_board = |entry: &&Entry| entry.summary.ranking().is_some_and(|(its, _)| its == board);
        sorted(self.distinct().filter(is_on_board).cloned(), |entry| order(&entry.summary))
    }

    /// Simulates a stored game, once in a run. So not even a file put in the folder by hand is taken on trust.
    fn believes(&mut self, entry: &Entry) -> bool {
        let is_true = self.entries.get(&entry.file).and_then(|known| known.is_true).unwrap_or_else(|| {
            self.replay(entry)
                .is_ok_and(|replay| *replay.summary() == entry.summary && replay.verify().is_ok())
        });
        if let Some(known) = self.entries.get_mut(&entry.file) {
            known.is_true = Some(is_true);
        }
        is_true
    }
}

/// Of two equal results, the earlier stands higher.
fn order(summary: &Summary) -> [u64; 2] {
    [summary.ranking().map_or(u64::MAX, |(_, mark)| mark.sort_key()), summary.played_at]
}

fn is_by(entry: &Entry, player: &Player) -> bool {
    entry.summary.players()[0].is(player)
}

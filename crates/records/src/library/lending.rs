//! Games that a club keeps, and lends to the leaderboards. They are held in memory and never stored twice.

use super::catalogue::LENT;
use super::{Entry, Library};
use crate::{Player, Summary};
use cairnfall_identity::PublicKey;
use std::rc::Rc;

/// A game to lend.
pub struct Loan {
    pub(super) summary: Summary,
    pub(super) bytes: Rc<[u8]>,
}

impl Loan {
    /// A [`Checking`](crate::Checking) of the replay file `bytes` must have borne `summary` out.
    pub fn new(summary: Summary, bytes: Rc<[u8]>) -> Self {
        Self { summary, bytes }
    }
}

impl Summary {
    /// The same game for one, under its player's present name.
    pub fn under_name(mut self, name: &str) -> Self {
        self.change_players(|players| players[0] = Player::human(name).with_key(players[0].key()));
        self
    }
}

impl Entry {
    /// It is a club's, and on the leaderboards for as long as the club shows it. It cannot be deleted.
    pub fn is_lent(&self) -> bool {
        self.file.starts_with(LENT)
    }
}

impl Library {
    /// Puts these games on the leaderboards, in place of all that were lent under a name that begins with `lender`.
    pub fn lend(&mut self, lender: &str, loans: Vec<Loan>) {
        self.catalogue.lend(lender, loans);
    }

    /// A person's stored games that say they count on a leaderboard, as far as they have been
    /// [read](Self::read_ahead). None is simulated for this.
    pub fn claims_of(&self, person: PublicKey) -> Vec<Entry> {
        let people = self.people.borrow();
        let theirs = self.catalogue.distinct().filter(|card| {
            card.summary.ranking().is_some()
                && people
                    .behind(&card.summary.players()[0], card.shelf.origin)
                    .is_some_and(|it| it.key() == person)
        });
        theirs.map(|card| self.entry(card)).collect()
    }

    /// A number that rises whenever this library finds that games, people or a club's files have changed.
    pub fn changes(&self) -> u64 {
        self.catalogue.changes + self.people.borrow().changes + self.club_changes
    }
}

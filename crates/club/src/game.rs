//! One result in a parcel: a replay, what it claims, and whether that has been borne out.

use crate::bytes::{Digest, hash};
use cairnfall_identity::PublicKey;
use cairnfall_records::{Checking, Leaderboard, Mark, Summary};
use std::cell::Cell;
use std::rc::Rc;

/// Real play comes to between 10 and 200 ticks and actions a byte.
const MAX_WORK_A_BYTE: u64 = 1_024;

/// As it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Unknown = 0,
    True = 1,
    False = 2,
}

#[derive(Debug)]
pub struct Game {
    pub digest: Digest,
    pub bytes: Rc<[u8]>,
    pub summary: Summary,
    pub board: Leaderboard,
    pub mark: Mark,
    pub verdict: Cell<Verdict>,
}

impl Game {
    /// None unless it says that it is `member`'s and counts on a leaderboard.
    pub fn read(bytes: &[u8], member: PublicKey) -> Option<Rc<Self>> {
        let summary = Summary::claimed_by(bytes).ok()?;
        let (board, mark) = summary.ranking()?;
        let is_fit = summary.players()[0].key() == Some(member)
            && Checking::cost(&summary) <= MAX_WORK_A_BYTE * bytes.len() as u64;
        let verdict = Cell::new(Verdict::Unknown);
        is_fit.then(|| {
            Rc::new(Self { digest: hash(&[bytes]), bytes: bytes.into(), summary, board, mark, verdict })
        })
    }

    pub fn is(&self, verdict: Verdict) -> bool {
        self.verdict.get() == verdict
    }

    /// The better is less, and of two equal results the earlier.
    pub fn rank(&self) -> (Mark, u64, Digest) {
        (self.mark, self.summary.played_at, self.digest)
    }
}

/// A game that is being simulated.
pub struct Trial {
    game: Rc<Game>,
    checking: Option<Checking>,
}

impl Trial {
    pub fn of(game: Rc<Game>) -> Self {
        Self { game, checking: None }
    }

    pub fn is_of(&self, member: PublicKey) -> bool {
        self.game.summary.players()[0].key() == Some(member)
    }

    /// Spends some of `work`. True once the game has its verdict.
    pub fn advance(&mut self, work: &mut u64) -> bool {
        let outcome = match &mut self.checking {
            Some(checking) => checking.advance(work),
            None => Checking::begin(&self.game.bytes, work).map(|checking| {
                self.checking = Some(checking);
                false
            }),
        };
        if outcome != Ok(false) {
            self.game.verdict.set(if outcome.is_ok() { Verdict::True } else { Verdict::False });
        }
        outcome != Ok(false)
    }
}

//! The piece in play.

use crate::digest::Digest;
use crate::gravity::Fall;
use crate::lock_delay::LockDelay;
use crate::{Dial, Kind, Piece, RuleSet, Spin, Turn, Well};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Falling {
    pub piece: Piece,
    /// What the last movement earned: only a turn earns anything.
    pub spin: Spin,
    pub lock_delay: LockDelay,
    fall: Fall,
    /// A kick lifted the piece with no restarts left. Such kicks can outclimb gravity for ever, so the next
    /// tick of gravity takes it all the way down.
    stalling: bool,
}

impl Falling {
    pub fn new(rule_set: &RuleSet, piece: Piece) -> Self {
        let lock_delay = LockDelay::new(rule_set.get(Dial::LockRestarts) as u8, piece.lowest_row());
        Self { piece, spin: Spin::None, lock_delay, fall: Fall::default(), stalling: false }
    }

    /// None if the spawn place is blocked.
    pub fn spawn(rule_set: &RuleSet, kind: Kind, well: &Well) -> Option<Self> {
        let piece = Piece::spawn(kind);
        let lower = piece.moved(0, -1);
        well.fits(piece).then(|| Self::new(rule_set, if well.fits(lower) { lower } else { piece }))
    }

    /// Moves sideways to `target`, which fits. False if it is there already.
    #[inline]
    pub fn shift_to(&mut self, target: Piece) -> bool {
        let moved = target != self.piece;
        if moved {
            self.lock_delay.restart(false);
            self.arrive(target, Spin::None);
        }
        moved
    }

    /// Moves down to `target`, which fits, and returns how many rows that was.
    pub fn drop_to(&mut self, target: Piece) -> u64 {
        let rows = self.piece.y.abs_diff(target.y);
        if rows > 0 {
            self.arrive(target, Spin::None);
            self.fall = Fall::default();
        }
        rows.into()
    }

    pub fn turn(&mut self, rule_set: &RuleSet, turn: Turn, well: &Well) -> Option<Spin> {
        let turned = well.turn_under(rule_set, self.piece, turn)?;
        let lifted = turned.piece.y > self.piece.y;
        self.stalling |= lifted && self.lock_delay.is_spent();
        self.lock_delay.restart(lifted);
        self.arrive(turned.piece, turned.spin);
        Some(turned.spin)
    }

    /// One tick of gravity and lock delay. True when the piece must lock.
    #[inline]
    pub fn tick(&mut self, rule_set: &RuleSet, level: u32, tick: u32, well: &Well) -> bool {
        let mut rows_due = if std::mem::take(&mut self.stalling) {
            u32::MAX
        } else {
            self.fall.tick(level, rule_set.gravity_percent(tick))
        };
        while well.fits(self.piece.moved(0, -1)) {
            if rows_due == 0 {
                return false;
            }
            rows_due -= 1;
            self.arrive(self.piece.moved(0, -1), Spin::None);
        }
        self.fall = Fall::default();
        self.lock_delay.rest(rule_set)
    }

    #[inline]
    fn arrive(&mut self, piece: Piece, spin: Spin) {
        self.piece = piece;
        self.spin = spin;
        self.lock_delay.reach(piece.lowest_row());
    }

    pub fn digest(self, digest: Digest) -> Digest {
        let Piece { kind, facing, x, y } = self.piece;
        let place = u32::from_le_bytes([kind as u8, facing as u8, x as u8, y as u8]);
        digest.with_all([place.into(), self.spin as u64, self.lock_delay.word(), self.fall.0.into()])
    }
}

//! One player's game: a well, the piece in play, and what has been scored.

mod falling;
mod rubble;
mod step;

pub(crate) use rubble::{DIG_DEPTH, Supply};

use crate::digest::Digest;
use crate::queue::{MAX_PREVIEWS, Queue};
use crate::{Dial, Kind, Pace, Piece, Position, RuleSet, Streaks, Tally, Well};
use falling::Falling;
use rubble::Rubble;
use serde::{Deserialize, Serialize};

/// How many more of the original pieces a [`Board::position`] carries.
const PIECES_CARRIED: usize = 70;

/// What a mode lays down. It can take previews and half turns away from a [`RuleSet`], and never add them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardRules {
    /// At most five.
    pub previews: u8,
    pub half_turns: bool,
    pub pace: Pace,
}

impl BoardRules {
    pub(crate) const DEFAULT: Self =
        Self { previews: MAX_PREVIEWS as u8, half_turns: true, pace: Pace::ByRows };
}

impl Default for BoardRules {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// The one engine under every mode. [`Board::tick`] advances it; everything else only looks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    rule_set: RuleSet,
    rules: BoardRules,
    well: Well,
    queue: Queue,
    /// None once the game is over.
    falling: Option<Falling>,
    hold: Option<Kind>,
    hold_used: bool,
    forbids_hold: bool,
    is_out_of_pieces: bool,
    streaks: Streaks,
    tally: Tally,
    start_level: u32,
    level: u32,
    ticks: u32,
    timed_out_at: Option<u32>,
    rubble: Option<Rubble>,
}

impl Board {
    /// An empty well at level 1.
    pub fn new(rules: BoardRules, seed: u64) -> Self {
        Self::from_position(rules, &Position::default(), seed)
    }

    pub fn from_position(rules: BoardRules, position: &Position, seed: u64) -> Self {
        Self::under(RuleSet::CURRENT, rules, position, seed)
    }

    /// As [`Self::from_position`], under any rule set.
    pub fn under(rule_set: RuleSet, rules: BoardRules, position: &Position, seed: u64) -> Self {
        Self::dealing(
            rule_set,
            rules,
            position,
            Queue::new(&position.queue, Some((rule_set.randomizer(), seed))),
        )
    }

    /// With no pieces but those of `position`. After the last, the held piece comes out by itself, and after
    /// that the game is over.
    pub fn finite(rules: BoardRules, position: &Position) -> Self {
        Self::dealing(RuleSet::CURRENT, rules, position, Queue::new(&position.queue, None))
    }

    pub fn without_hold(self) -> Self {
        Self { forbids_hold: true, ..self }
    }

    /// As if this many locks in a row had just cleared.
    pub fn with_clear_streak(self, clears: u32) -> Self {
        Self { streaks: Streaks { clears, ..self.streaks }, ..self }
    }

    fn dealing(rule_set: RuleSet, rules: BoardRules, position: &Position, mut queue: Queue) -> Self {
        let well = position.well.clone();
        let falling = match position.piece {
            Some(piece) => well.fits(piece).then(|| Falling::new(&rule_set, piece)),
            None => queue.take().and_then(|kind| Falling::spawn(&rule_set, kind, &well)),
        };
        let level = position.level.max(1);
        let previews = rules.previews.min(rule_set.get(Dial::Previews) as u8);
        let rules =
            BoardRules { previews, half_turns: rules.half_turns && rule_set.has(Dial::HalfTurns), ..rules };
        Self {
            rule_set,
            rules,
            well,
            queue,
            falling,
            hold: position.hold,
            hold_used: false,
            forbids_hold: !rule_set.has(Dial::Hold),
            is_out_of_pieces: false,
            streaks: Streaks::default(),
            tally: Tally::default(),
            start_level: level,
            level,
            ticks: 0,
            timed_out_at: None,
            rubble: None,
        }
    }

    /// This moment as a place to practise from, with the next seventy or so pieces as they would have come.
    pub fn position(&self) -> Position {
        let queue = self.queue.upcoming(PIECES_CARRIED);
        Position { well: self.well.clone(), piece: self.piece(), hold: self.hold, queue, level: self.level }
    }

    pub fn rule_set(&self) -> &RuleSet {
        &self.rule_set
    }

    /// With no more previews or half turns than the rule set allows.
    pub fn rules(&self) -> BoardRules {
        self.rules
    }

    pub fn well(&self) -> &Well {
        &self.well
    }

    /// The piece in play; none once the game is over.
    pub fn piece(&self) -> Option<Piece> {
        self.falling.map(|falling| falling.piece)
    }

    /// Where a hard drop would land.
    pub fn ghost(&self) -> Option<Piece> {
        self.piece().map(|piece| self.well.landing(piece))
    }

    pub fn hold(&self) -> Option<Kind> {
        self.hold
    }

    /// False from a hold until the next lock.
    pub fn can_hold(&self) -> bool {
        !self.hold_used && !self.forbids_hold
    }

    /// Whether its rules have a hold at all.
    pub fn has_hold(&self) -> bool {
        !self.forbids_hold
    }

    /// Whether a [`Self::finite`] game is over because every piece was placed.
    pub fn is_out_of_pieces(&self) -> bool {
        self.is_out_of_pieces
    }

    /// The coming pieces that the rules let a player see.
    pub fn previews(&self) -> &[Kind] {
        self.queue.previews(self.rules.previews.into())
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn level(&self) -> u32 {
        self.level
    }

    /// Microseconds that a piece takes to fall one row now.
    pub fn row_micros(&self) -> u32 {
        (crate::row_micros(self.level) * 100 / self.rule_set.gravity_percent(self.ticks)).max(1)
    }

    /// How many ticks have been run, which is also the number of the latest: the first is tick 1.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub fn is_over(&self) -> bool {
        self.falling.is_none()
    }

    /// Locks in a row that have cleared, which is the combo that the next clear would score.
    pub fn clear_streak(&self) -> u32 {
        self.streaks.clears
    }

    /// Difficult clears since the last plain one. Above zero, the next is back-to-back.
    pub fn difficult_streak(&self) -> u32 {
        self.streaks.difficult
    }

    /// The rows that breaking the back-to-back chain would send now.
    pub fn charge(&self) -> u32 {
        self.rule_set.grown(self.rule_set.charge(self.streaks.difficult), self.ticks)
    }

    /// How much of the lock delay has run out, from 0 to 100.
    pub fn lock_delay_percent(&self) -> u32 {
        self.falling.map_or(0, |falling| falling.lock_delay.percent_used(&self.rule_set))
    }

    /// Ticks since the lock delay last locked a piece. A hard drop just after was meant for that piece.
    pub fn ticks_since_timed_lock(&self) -> Option<u32> {
        self.timed_out_at.map(|tick| self.ticks - tick)
    }

    /// A fingerprint of the state, the same on every platform.
    pub fn hash(&self) -> u64 {
        let digest = self.well.digest(Digest::EMPTY);
        let digest = self.falling.map_or(digest, |falling| falling.digest(digest));
        let Self { tally, streaks, .. } = self;
        let counts = [self.ticks, self.level, tally.rows, tally.pieces, streaks.clears, streaks.difficult];
        digest
            .with_all(self.queue.previews(MAX_PREVIEWS).iter().map(|&kind| kind as u64))
            .with_all([self.hold.map_or(0, |kind| kind as u64 + 1), self.hold_used.into(), tally.score])
            .with_all(counts.map(u64::from))
            .value()
    }
}

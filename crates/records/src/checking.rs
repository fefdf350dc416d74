//! Verifying a game from elsewhere a little at a time, so that a long one holds up no frame.

use crate::format::{self, REPLAY};
use crate::{Cause, Game, OpenError, Replay, SoloSummary, Summary};
use cairnfall_rules::Solo;

/// What checking a signature costs, in ticks.
const WORK_TO_BEGIN: u64 = 2_500;

/// A replay whose summary is being borne out. Work is counted in ticks and actions.
pub struct Checking {
    replay: Replay,
    /// As far as it has been played, if it is a solo game.
    game: Option<Solo>,
}

impl Summary {
    /// What a replay file claims, without reading its moves.
    pub fn claimed_by(file: &[u8]) -> Result<Self, OpenError> {
        format::read_summary(file)
    }
}

impl Checking {
    /// The most work that a replay with this summary can take.
    pub fn cost(summary: &Summary) -> u64 {
        WORK_TO_BEGIN + summary.work()
    }

    /// Decodes the moves and checks the signature, which it must have. That is taken off `work`.
    pub fn begin(file: &[u8], work: &mut u64) -> Result<Self, OpenError> {
        *work = work.saturating_sub(WORK_TO_BEGIN);
        *work = work.saturating_sub(format::read_summary(file)?.size().1);
        let replay = Replay::from_bytes(file)?;
        if replay.signature.is_none() {
            return Err(REPLAY.error(Cause::FalseAuthor));
        }
        replay.check_signature()?;
        let game = match &replay.summary.game {
            Game::Solo(stated) => Some(Solo::under(replay.rule_set(0)?, stated.mode.clone(), stated.seed)),
            _ => None,
        };
        Ok(Self { replay, game })
    }

    /// Plays on until `work` is spent. True once the whole game has come out as it says.
    pub fn advance(&mut self, work: &mut u64) -> Result<bool, OpenError> {
        let (Some(game), Game::Solo(stated)) = (&mut self.game, &self.replay.summary.game) else {
            // Ornaments ends within a few hundred swaps.
            *work = work.saturating_sub(self.replay.summary.work());
            return self.replay.to_ornaments().map(|_| true);
        };
        let log = &self.replay.logs[0];
        for tick in game.log().ticks() + 1..=log.ticks() {
            if *work == 0 {
                return Ok(false);
            }
            let actions = log.at(tick);
            *work = work.saturating_sub(1 + actions.len() as u64);
            if game.ending().is_some() || game.tick(actions, &mut |_| {}).confirm(actions, tick).is_err() {
                return Err(REPLAY.error(Cause::ImpossibleMove { tick }));
            }
        }
        let is_true = SoloSummary::of(game, stated.player.clone(), stated.is_simplified) == *stated;
        if is_true { Ok(true) } else { Err(REPLAY.error(Cause::FalseResult)) }
    }
}

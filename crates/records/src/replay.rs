//! A recorded game: making one, storing it, and checking it by playing it again.

use crate::format::{self, REPLAY};
use crate::party::{BattleRound, Play};
use crate::{Cause, Game, MatchSummary, OpenError, Player, Round, SoloSummary, Summary};
use cairnfall_identity::Signature;
use cairnfall_rules::{ActionLog, Battle, BattleRecord, Duel, RuleSet, Seat, Solo};

/// A [`Summary`] and the moves that led to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub(crate) summary: Summary,
    /// One for a solo game, and two for each duel of a match.
    pub(crate) logs: Vec<ActionLog>,
    /// One for each round of a battle or a race.
    pub(crate) battles: Vec<BattleRecord>,
    pub(crate) signature: Option<Signature>,
}

/// One round of a match: what is stated of it, and what was played.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Moves<'a> {
    Duel(&'a Round, &'a [ActionLog; 2]),
    Battle(&'a BattleRound, &'a BattleRecord),
}

impl Replay {
    /// What a saved replay's name ends in.
    pub const EXTENSION: &str = "cairn";
    /// A larger file is refused unread.
    pub const MAX_BYTES: usize = REPLAY.max_bytes;

    /// Records a game for one, finished or not. `played_at` is in seconds since 1970.
    pub fn solo(game: &Solo, player: Player, played_at: u64) -> Self {
        let summary = SoloSummary::of(game, player, false);
        let rules = vec![*game.board().rule_set()];
        Self::unsigned(Summary::under(rules, played_at, Game::Solo(summary)), vec![game.log().clone()])
    }

    /// Records a match from its rounds in order, decided or broken off. `winner` took the match, by rounds or
    /// by forfeit; without one it was drawn or abandoned.
    pub fn versus(rounds: &[Duel], players: [Player; 2], winner: Option<Seat>, played_at: u64) -> Self {
        let summary =
            MatchSummary { players, winner, rounds: rounds.iter().map(Round::of).collect(), party: None };
        let logs = rounds.iter().flat_map(Duel::settled_logs).collect();
        let rules = rounds.iter().map(|round| *round.board(Seat::First).rule_set()).collect();
        Self::unsigned(Summary::under(rules, played_at, Game::Match(summary)), logs)
    }

    pub(crate) fn unsigned(summary: Summary, logs: Vec<ActionLog>) -> Self {
        Self { summary, logs, battles: Vec::new(), signature: None }
    }

    /// The same match, noted as won because the loser left.
    pub fn forfeited(mut self) -> Self {
        self.summary.was_forfeited = true;
        self
    }

    /// The same party, with a note of whether its handicaps set themselves. A plain duel has no place for one.
    pub fn evened(mut self, is_even: bool) -> Self {
        if let Game::Match(MatchSummary { party: Some(party), .. }) = &mut self.summary.game {
            party.is_even = is_even;
        }
        self
    }

    /// A signature covers this, so one that no longer would is dropped, to be made anew.
    pub(crate) fn set_continued(&mut self, was_continued: bool) {
        self.signature.take_if(|_| self.summary.was_continued != was_continued);
        self.summary.was_continued = was_continued;
    }

    /// Whether it is so near the most that a replay holds that the game should go on in another.
    pub fn is_nearly_full(&self) -> bool {
        !format::is_within_limits(&self.summary, 99)
    }

    /// Reads a file. Its summary is not to be believed until [`Self::verify`] has passed.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, OpenError> {
        format::read_replay(bytes)
    }

    /// As [`Self::from_bytes`], but a text file that holds a replay link will do too.
    pub fn from_file(bytes: &[u8]) -> Result<Self, OpenError> {
        match str::from_utf8(bytes) {
            Ok(text) if !bytes.starts_with(&REPLAY.magic) && Self::is_link(text) => Self::from_link(text),
            _ => Self::from_bytes(bytes),
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        format::write_replay(self)
    }

    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// Simulates every move, and checks that the game comes out as the summary says and any signature holds.
    pub fn verify(&self) -> Result<(), OpenError> {
        self.verify_after(None)
    }

    /// The same, but without simulating again the rounds that it shares with one that is `verified`.
    pub(crate) fn verify_after(&self, verified: Option<&Self>) -> Result<(), OpenError> {
        self.check_signature()?;
        let known = verified.map(Self::rounds).unwrap_or_default();
        let is_new = |&(at, round): &(usize, Moves)| {
            known.get(at) != Some(&round)
                || verified.is_some_and(|other| other.rule_set(at) != self.rule_set(at))
        };
        let mut new = self.rounds().into_iter().enumerate().filter(is_new);
        match &self.summary.game {
            Game::Solo(_) => self.to_solo().map(drop),
            Game::Ornaments(_) => self.to_ornaments().map(drop),
            Game::Match(_) => new.try_for_each(|(at, round)| match round {
                Moves::Duel(stated, logs) => self.play_duel(at, stated, logs).map(drop),
                Moves::Battle(stated, record) => self.play_battle(at, stated, record).map(drop),
            }),
        }
    }

    /// A solo game at its last tick, verified, and ready to go on if it was unfinished.
    pub fn to_solo(&self) -> Result<Solo, OpenError> {
        let Game::Solo(stated) = &self.summary.game else { return Err(REPLAY.error(Cause::Malformed)) };
        let game = Solo::replay_under(self.rule_set(0)?, stated.mode.clone(), stated.seed, &self.logs[0]);
        let game = game.map_err(|error| REPLAY.error(error.into()))?;
        let found = SoloSummary::of(&game, stated.player.clone(), stated.is_simplified);
        if found == *stated { Ok(game) } else { Err(REPLAY.error(Cause::FalseResult)) }
    }

    /// The duels of a match at their last ticks, verified, and ready to go on if the last was broken off.
    pub fn to_duels(&self) -> Result<Vec<Duel>, OpenError> {
        let duel = |(at, round)| match round {
            Moves::Duel(stated, logs) => Some(self.play_duel(at, stated, logs)),
            Moves::Battle(..) => None,
        };
        self.rounds().into_iter().enumerate().filter_map(duel).collect()
    }

    /// As [`Self::to_duels`], for the rounds of a battle or a race.
    pub fn to_battles(&self) -> Result<Vec<Battle>, OpenError> {
        let battle = |(at, round)| match round {
            Moves::Duel(..) => None,
            Moves::Battle(stated, record) => Some(self.play_battle(at, stated, record)),
        };
        self.rounds().into_iter().enumerate().filter_map(battle).collect()
    }

    pub(crate) fn play_duel(
        &self,
        round: usize,
        stated: &Round,
        logs: &[ActionLog; 2],
    ) -> Result<Duel, OpenError> {
        let duel = Duel::replay_under(self.rule_set(round)?, stated.rules, stated.seed, logs.each_ref());
        let duel = duel.map_err(|error| REPLAY.error(error.into()))?;
        if Round::of(&duel) == *stated { Ok(duel) } else { Err(REPLAY.error(Cause::FalseResult)) }
    }

    pub(crate) fn play_battle(
        &self,
        round: usize,
        stated: &BattleRound,
        record: &BattleRecord,
    ) -> Result<Battle, OpenError> {
        let battle = Battle::replay(self.rule_set(round)?, stated.rules.clone(), stated.seed, record);
        let battle = battle.map_err(|error| REPLAY.error(error.into()))?;
        // Its own record leaves out any play after the end, which the sizes then show.
        let found = BattleRound::of(&battle, &battle.record());
        if found == *stated { Ok(battle) } else { Err(REPLAY.error(Cause::FalseResult)) }
    }

    /// Of a game of falling blocks.
    pub(crate) fn rule_set(&self, round: usize) -> Result<RuleSet, OpenError> {
        match self.summary.rule_set {
            RuleSet::UNNUMBERED => Ok(self.summary.rules_of_round(round)),
            rule_set => RuleSet::numbered(rule_set).ok_or(REPLAY.error(Cause::NewerRules { rule_set })),
        }
    }

    /// Rounds count from 0.
    pub(crate) fn round(&self, round: usize) -> Result<Moves<'_>, OpenError> {
        self.rounds().get(round).copied().ok_or(REPLAY.error(Cause::Malformed))
    }

    /// Empty for a game for one.
    fn rounds<'a>(&'a self) -> Vec<Moves<'a>> {
        let Game::Match(versus) = &self.summary.game else { return Vec::new() };
        let (mut duels, mut battles) = (self.logs.as_chunks().0.iter(), self.battles.iter());
        let Some(party) = &versus.party else {
            return versus.rounds.iter().zip(duels).map(|(stated, logs)| Moves::Duel(stated, logs)).collect();
        };
        let moves = |play: &'a Play| match play {
            Play::Duel(stated) => Some(Moves::Duel(stated, duels.next()?)),
            Play::Battle(stated) => Some(Moves::Battle(stated, battles.next()?)),
        };
        party.rounds.iter().map(|bout| &bout.play).filter_map(moves).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Reel;
    use cairnfall_rules::{DuelRules, Mode};

    /// Reading a file refuses these sooner, so only a test from inside can tell that simulation does too.
    #[test]
    fn a_game_is_never_simulated_under_rules_other_than_its_own() {
        let ada = || Player::human("Ada");
        for mut replay in [
            Replay::solo(&Solo::new(Mode::Sprint, 1), ada(), 0),
            Replay::versus(&[Duel::new(DuelRules::default(), 1)], [ada(), ada()], None, 0),
            Replay::ornaments(&cairnfall_ornaments::Game::new(cairnfall_ornaments::Size::Small, 1), ada(), 0),
        ] {
            assert_eq!(replay.verify(), Ok(()));
            replay.summary.rule_set = 99;
            assert_eq!(replay.verify(), Err(REPLAY.error(Cause::NewerRules { rule_set: 99 })));
            assert!(Reel::new(&replay, 0).is_err());
        }
    }
}

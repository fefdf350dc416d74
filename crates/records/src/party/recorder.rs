//! Putting the replay of a match together, round by round.

use super::{BattleRound, Bout, Party, Play};
use crate::{Game, MatchSummary, Player, Replay, Round, Summary};
use cairnfall_rules::{ActionLog, Battle, BattleRecord, Duel, RuleSet, Seat};

/// Records any match. Duels between one pair come out just as [`Replay::versus`] makes them.
///
/// ```
/// use cairnfall_records::{Player, Recorder};
/// use cairnfall_rules::{Action, Battle, BattleRules, Entrant, Finish};
///
/// let mut battle = Battle::new(BattleRules::new(Finish::LastStanding, vec![Entrant::default(); 3]), 7);
/// battle.tick(0, &[Action::HardDrop], &mut |_| {});
///
/// let mut recorder = Recorder::default();
/// let seats = [("Ada", 0), ("Ben", 1), ("Cat", 2)];
/// let seats = seats.map(|(name, color)| recorder.add_player(Player::human(name), color));
/// recorder.add_battle(&seats, &battle);
/// let replay = recorder.finish(&[], 1_800_000_000).unwrap();
/// assert_eq!(replay.to_battles().unwrap(), [battle]);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Recorder {
    party: Party,
    /// By round.
    rules: Vec<RuleSet>,
    logs: Vec<ActionLog>,
    battles: Vec<BattleRecord>,
}

impl Recorder {
    /// With the players and the rounds of `earlier`, if that is a match.
    pub fn continuing(earlier: &Replay) -> Self {
        let Game::Match(versus) = &earlier.summary.game else { return Self::default() };
        let Replay { summary, logs, battles, .. } = earlier.clone();
        let party = versus.as_party().into_owned();
        let rules = (0..party.rounds.len()).map(|round| summary.rules_of_round(round)).collect();
        Self { party, rules, logs, battles }
    }

    pub fn players(&self) -> &[Player] {
        &self.party.players
    }

    pub fn rounds(&self) -> &[Bout] {
        &self.party.rounds
    }

    /// Gives the number by which seats and winners name them.
    pub fn add_player(&mut self, player: Player, color: u8) -> usize {
        self.party.players.push(player);
        self.party.colors.push(color);
        self.party.players.len() - 1
    }

    /// Notes that they played at this device.
    pub fn mark_local(&mut self, player: usize) {
        if !self.party.local.contains(&player) {
            self.party.local.push(player);
        }
    }

    /// Decided or broken off. `seats` are the players in them.
    pub fn add_duel(&mut self, seats: [usize; 2], duel: &Duel) {
        self.rules.push(*duel.board(Seat::First).rule_set());
        self.party.rounds.push(Bout::duel(seats, Round::of(duel)));
        self.logs.extend(duel.settled_logs());
    }

    /// As [`Self::add_duel`], for a battle or a race. Its [ledger must be proven](Battle::is_ledger_proven).
    pub fn add_battle(&mut self, seats: &[usize], battle: &Battle) {
        self.rules.push(*battle.board(0).rule_set());
        let record = battle.record();
        let play = Play::Battle(BattleRound::of(battle, &record));
        self.party.rounds.push(Bout { seats: seats.into(), play });
        self.battles.push(record);
    }

    /// Notes that the match had begun before the first round that is added.
    pub fn mark_partial(&mut self) {
        self.party.is_partial = true;
    }

    /// `played_at` is in seconds since 1970. None with no round, too many players, or a seat or a player left over.
    pub fn finish(self, winners: &[usize], played_at: u64) -> Option<Replay> {
        let Self { party, rules, logs, battles } = self;
        let party = Some(Party { winners: winners.into(), ..party }).filter(Party::is_sound)?;
        let versus = plain_duel(&party).unwrap_or_else(|| MatchSummary::of_party(party));
        let summary = Summary::under(rules, played_at, Game::Match(versus));
        Some(Replay { battles, ..Replay::unsigned(summary, logs) })
    }
}

fn plain_duel(party: &Party) -> Option<MatchSummary> {
    let duel = |bout: &Bout| match bout.play {
        Play::Duel(round) if bout.seats == [0, 1] && !party.is_partial => Some(round),
        _ => None,
    };
    let rounds = party.rounds.iter().map(duel).collect::<Option<_>>()?;
    let winner = party.winners.first().map(|&player| Seat::BOTH[player]);
    Some(MatchSummary { players: party.players.clone().try_into().ok()?, winner, rounds, party: None })
}

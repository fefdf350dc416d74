//! What a replay says of itself: enough to list and rank it without reading its moves.

use crate::format::envelope::digest;
use crate::{Bout, OrnamentsSummary, Party, Player, PlayerKind};
use cairnfall_rules::{Duel, DuelRules, Ending, Mode, Outcome, RULE_SET, RuleSet, Seat, Solo};
use serde::{Deserialize, Serialize};

/// When a game was played, by whom, and how it went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    /// Falling blocks and Ornaments each count their own. [`RuleSet::UNNUMBERED`] for any but Standard rules.
    pub rule_set: u16,
    /// Seconds since 1970, by the clock of the device that recorded it.
    pub played_at: u64,
    pub game: Game,
    /// It was taken up again from storage, so its clock may have been turned back.
    #[serde(skip)]
    pub was_continued: bool,
    /// The loser of a match left before it was decided.
    #[serde(skip)]
    pub(crate) was_forfeited: bool,
    /// Empty if the rule set has a number. Otherwise by round, and the last holds for the rest.
    #[serde(skip)]
    pub(crate) own_rules: Vec<RuleSet>,
}

/// The kinds of game that are recorded.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Game {
    Solo(SoloSummary),
    Match(MatchSummary),
    Ornaments(OrnamentsSummary),
}

/// A game of falling blocks for one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SoloSummary {
    pub player: Player,
    pub mode: Mode,
    pub seed: u64,
    /// None if it was left unfinished.
    pub ending: Option<Ending>,
    pub ticks: u32,
    pub(crate) actions: u32,
    pub score: u64,
    pub rows: u32,
    pub pieces: u32,
    /// Of the board at the last tick.
    pub hash: u64,
    /// The moves between locks were simplified to fit a link.
    pub is_simplified: bool,
}

/// A match. [`Self::as_party`] gives any whole; the fields are those of duels between one pair. For a
/// [party](Self::is_party) they hold its two leaders and no rounds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MatchSummary {
    /// By seat.
    pub players: [Player; 2],
    /// None if the match was drawn or abandoned. A forfeit leaves no trace in the rounds, so this is stated.
    pub winner: Option<Seat>,
    pub rounds: Vec<Round>,
    #[serde(skip)]
    pub(crate) party: Option<Party>,
}

/// One duel of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Round {
    pub(crate) rules: DuelRules,
    pub(crate) seed: u64,
    pub ticks: u32,
    /// By seat.
    pub(crate) actions: [u32; 2],
    /// None if it was broken off.
    pub outcome: Option<Outcome>,
}

/// A decided duel, without its placings. The command line prints a [`RoundReport`](crate::RoundReport).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RoundResult {
    /// The seat's number, or none for a draw.
    pub winner: Option<usize>,
    pub ticks: u32,
    /// Sixteen hexadecimal digits, as JSON numbers cannot hold 64 bits.
    pub hash: String,
    pub attack: [u32; 2],
}

impl From<Outcome> for RoundResult {
    fn from(Outcome { winner, ticks, hash, attack, .. }: Outcome) -> Self {
        Self { winner: winner.map(Seat::index), ticks, hash: format!("{hash:016x}"), attack }
    }
}

impl Summary {
    pub(crate) fn new(rule_set: u16, played_at: u64, game: Game) -> Self {
        Self { rule_set, played_at, game, was_continued: false, was_forfeited: false, own_rules: Vec::new() }
    }

    /// Of falling blocks, with the rules of each round in turn.
    pub(crate) fn under(mut rules: Vec<RuleSet>, played_at: u64, game: Game) -> Self {
        while matches!(&rules[..], [.., before, last] if before == last) {
            rules.pop();
        }
        match &rules[..] {
            [] => Self::new(RULE_SET, played_at, game),
            [only] if only.number() != RuleSet::UNNUMBERED => Self::new(only.number(), played_at, game),
            _ => Self { own_rules: rules, ..Self::new(RuleSet::UNNUMBERED, played_at, game) },
        }
    }

    /// What it was played by. Ornaments gives Standard.
    pub fn rules(&self) -> RuleSet {
        self.rules_of_round(0)
    }

    /// Rounds count from 0. Their rules differ only in a file of several matches, as `--headless` saves.
    pub fn rules_of_round(&self, round: usize) -> RuleSet {
        let own = self.own_rules.get(round).or(self.own_rules.last()).copied();
        own.or_else(|| RuleSet::numbered(self.rule_set)).unwrap_or_default()
    }

    pub fn players(&self) -> &[Player] {
        match &self.game {
            Game::Solo(solo) => std::slice::from_ref(&solo.player),
            Game::Match(versus) => versus.party.as_ref().map_or(&versus.players, |party| &party.players),
            Game::Ornaments(ornaments) => std::slice::from_ref(&ornaments.player),
        }
    }

    pub(crate) fn change_players(&mut self, change: impl FnOnce(&mut [Player])) {
        match &mut self.game {
            Game::Solo(solo) => change(std::slice::from_mut(&mut solo.player)),
            Game::Ornaments(ornaments) => change(std::slice::from_mut(&mut ornaments.player)),
            Game::Match(versus) => match versus.party.take() {
                None => change(&mut versus.players),
                Some(mut party) => {
                    change(&mut party.players);
                    *versus = MatchSummary::of_party(party);
                }
            },
        }
    }

    /// None for any other game, and for a plain duel.
    pub(crate) fn party(&self) -> Option<&Party> {
        if let Game::Match(versus) = &self.game { versus.party.as_ref() } else { None }
    }

    /// Whether a match went to its winner because the other left. Version 1 does not say, but mostly shows it.
    pub fn is_forfeit(&self) -> bool {
        let Game::Match(versus @ MatchSummary { winner: Some(winner), .. }) = &self.game else {
            return false;
        };
        if let Some(party) = &versus.party {
            return self.was_forfeited || party.is_forfeit();
        }
        let is_broken_off = versus.rounds.last().is_none_or(|round| round.outcome.is_none());
        let wins = versus.wins();
        self.was_forfeited || is_broken_off || wins[winner.index()] <= wins[winner.other().index()]
    }

    /// Names the game, so that one which arrives twice is kept once. It is the same for a simplified copy,
    /// for both peers' copies of a match, for a match saved again with more rounds, and after a rename.
    pub fn id(&self) -> String {
        let [seed, marks @ ..] = self.fingerprint();
        let marks = marks.map(u64::to_le_bytes);
        // A party gains players as it goes on.
        let players = if self.party().is_some() { &[] } else { self.players() };
        let players = players.iter().map(|player| match &player.key {
            Some(key) => key.as_bytes(),
            None => player.name().as_bytes(),
        });
        let parts: Vec<&[u8]> = players.chain([marks.as_flattened()]).collect();
        format!("{seed:016x}-{:08x}", digest(&parts))
    }

    /// The seed, and two numbers that tell the games of one seed apart.
    pub(crate) fn fingerprint(&self) -> [u64; 3] {
        match &self.game {
            Game::Solo(solo) => [solo.seed, self.played_at, solo.ticks.into()],
            Game::Ornaments(ornaments) => [ornaments.seed, self.played_at, ornaments.score],
            Game::Match(MatchSummary { party: Some(party), .. }) => party.rounds[0].fingerprint(),
            Game::Match(versus) => versus.rounds.first().map_or([0, self.played_at, 0], Round::fingerprint),
        }
    }

    /// The ticks and the moves of all its logs. A line of a ledger counts as a move.
    pub(crate) fn size(&self) -> (u64, u64) {
        let (logs, lines) = match &self.game {
            Game::Solo(solo) => (vec![(solo.ticks, solo.actions)], 0),
            Game::Ornaments(_) => (Vec::new(), 0),
            Game::Match(versus) => {
                let party = versus.as_party();
                let lines = party.rounds.iter().filter_map(Bout::battle).map(|round| u64::from(round.lines));
                (party.rounds.iter().flat_map(Bout::log_sizes).collect(), lines.sum())
            }
        };
        logs.into_iter()
            .fold((0, lines), |(ticks, moves), log| (ticks + u64::from(log.0), moves + u64::from(log.1)))
    }

    /// What decoding and simulating it would cost, in ticks and actions together.
    pub(crate) fn work(&self) -> u64 {
        if let Game::Ornaments(ornaments) = &self.game {
            return ornaments.swaps.len() as u64 * OrnamentsSummary::WORK_PER_SWAP;
        }
        let (ticks, moves) = self.size();
        ticks + moves
    }

    pub(crate) fn is_by_humans(&self) -> bool {
        self.players().iter().all(|player| player.kind() == PlayerKind::Human)
    }
}

impl SoloSummary {
    pub(crate) fn of(game: &Solo, player: Player, is_simplified: bool) -> Self {
        let tally = game.board().tally();
        Self {
            player,
            mode: game.mode().clone(),
            seed: game.seed(),
            ending: game.ending(),
            ticks: game.log().ticks(),
            actions: game.log().entries().count() as u32,
            score: game.mode().score(game.board()),
            rows: tally.rows,
            pieces: tally.pieces,
            hash: game.board().hash(),
            is_simplified,
        }
    }
}

impl MatchSummary {
    /// Rounds won, by seat.
    pub fn wins(&self) -> [u32; 2] {
        let winners = || self.rounds.iter().filter_map(|round| round.outcome?.winner);
        Seat::BOTH.map(|seat| winners().filter(|&winner| winner == seat).count() as u32)
    }

    /// The rounds that were decided. [`Self::reports`] gives those of a party too.
    pub fn results(&self) -> Vec<RoundResult> {
        self.rounds.iter().filter_map(|round| round.outcome).map(RoundResult::from).collect()
    }
}

impl Round {
    /// Up to the tick that both boards have finished, which is all that both peers agree on.
    pub(crate) fn of(duel: &Duel) -> Self {
        let ticks = duel.ticks(Seat::First).min(duel.ticks(Seat::Second));
        let count = |seat| duel.log(seat).entries().take_while(|&(tick, _)| tick <= ticks).count() as u32;
        Self {
            rules: duel.rules(),
            seed: duel.seed(),
            ticks,
            actions: Seat::BOTH.map(count),
            outcome: duel.outcome(),
        }
    }

    pub(crate) fn fingerprint(&self) -> [u64; 3] {
        [self.seed, self.outcome.map_or(0, |outcome| outcome.hash), self.ticks.into()]
    }

    /// Each seat's ticks and actions.
    pub(crate) fn log_sizes(&self) -> [(u32, u32); 2] {
        self.actions.map(|count| (self.ticks, count))
    }
}

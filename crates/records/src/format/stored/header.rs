//! A replay's header, and the statement that its player signs.

use super::mode::Mode;
use super::party::Party;
use super::player::{Player, Seat};
use super::rules::{OWN_RULES, put_rules};
use crate::format::envelope::put;
use crate::{self as live, MatchSummary, OrnamentsSummary, SoloSummary, Summary};
use cairnfall_identity::{PublicKey, Signature};
use cairnfall_ornaments::{Cell, Swap};
use cairnfall_rules::{DuelRules, Handicap, RuleSet};
use serde::{Deserialize, Serialize};

choice!(Ending for cairnfall_rules::Ending: Finished, ToppedOut);
choice!(Size for cairnfall_ornaments::Size: Small, Medium, Large);

/// The number of [`Game::Ornaments`].
pub const ORNAMENTS: u32 = 2;
/// A swap numbers its cell as if every board were this wide.
const SWAP_COLUMNS: u8 = 10;

#[derive(Serialize, Deserialize)]
pub struct Header {
    rule_set: u16,
    played_at: u64,
    game: Game,
}

/// What version 2 puts after the header: whose game it is, and how it came about.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Attribution {
    /// By seat. A party has its keys with its players.
    keys: [Option<PublicKey>; 2],
    pub signature: Option<Signature>,
    was_continued: bool,
    was_forfeited: bool,
}

#[derive(Serialize, Deserialize)]
enum Game {
    Solo(Solo),
    Match { players: [Player; 2], winner: Option<Seat>, rounds: Vec<Round> },
    Ornaments { player: Player, size: Size, seed: u64, is_over: bool, score: u64, swaps: Vec<u8> },
    Party(Party),
}

#[derive(Serialize, Deserialize)]
struct Solo {
    player: Player,
    mode: Mode,
    seed: u64,
    ending: Option<Ending>,
    ticks: u32,
    actions: u32,
    score: u64,
    rows: u32,
    pieces: u32,
    hash: u64,
    is_simplified: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Round {
    garbage_delay: u16,
    previews: u8,
    half_turns: bool,
    /// Each seat's attack percentage and starting garbage.
    handicaps: [(u16, u8); 2],
    seed: u64,
    ticks: u32,
    actions: [u32; 2],
    outcome: Option<Outcome>,
}

#[derive(Serialize, Deserialize)]
struct Outcome {
    winner: Option<Seat>,
    ticks: u32,
    hash: u64,
    attack: [u32; 2],
}

impl Header {
    pub fn of(summary: &Summary) -> Self {
        let game = match &summary.game {
            live::Game::Solo(solo) => Game::Solo(Solo::of(solo)),
            live::Game::Match(MatchSummary { party: Some(party), .. }) => Game::Party(Party::of(party)),
            live::Game::Match(MatchSummary { players, winner, rounds, party: None }) => Game::Match {
                players: players.each_ref().map(Player::of),
                winner: winner.map(Seat::from),
                rounds: rounds.iter().map(Round::of).collect(),
            },
            &live::Game::Ornaments(OrnamentsSummary {
                ref player,
                size,
                seed,
                is_over,
                score,
                ref swaps,
            }) => {
                let swaps = swaps.iter().map(swap_byte).collect();
                Game::Ornaments { player: Player::of(player), size: size.into(), seed, is_over, score, swaps }
            }
        };
        Self { rule_set: summary.rule_set, played_at: summary.played_at, game }
    }

    /// None if the game could not have written it.
    pub fn open(self, attribution: &Attribution) -> Option<Summary> {
        let &Attribution { keys, was_continued, was_forfeited, .. } = attribution;
        let game = match self.game {
            Game::Solo(solo) => live::Game::Solo(solo.open(keys[0])?),
            Game::Match { players, winner, rounds } => live::Game::Match(MatchSummary {
                players: Player::open_both(&players, keys)?,
                winner: winner.map(Into::into),
                rounds: rounds.into_iter().map(Round::open).collect(),
                party: None,
            }),
            Game::Party(party) => live::Game::Match(MatchSummary::of_party(party.open()?)),
            Game::Ornaments { player, size, seed, is_over, score, swaps } => {
                let (player, size) = (player.open(keys[0])?, size.into());
                let swaps = swaps.into_iter().map(open_swap).collect();
                live::Game::Ornaments(OrnamentsSummary { player, size, seed, is_over, score, swaps })
            }
        };
        Some(Summary { was_continued, was_forfeited, ..Summary::new(self.rule_set, self.played_at, game) })
    }

    /// The first that can hold it, if its names are short.
    pub fn version(&self, attribution: &Attribution) -> u8 {
        let of_game = match &self.game {
            _ if self.rule_set == RuleSet::UNNUMBERED => OWN_RULES,
            Game::Solo(solo) => solo.mode.version(),
            Game::Match { .. } | Game::Ornaments { .. } => 1,
            Game::Party(_) => 3,
        };
        of_game.max(if *attribution == Attribution::default() { 1 } else { 2 })
    }
}

impl Attribution {
    pub fn of(summary: &Summary, signature: Option<Signature>) -> Self {
        let keys =
            [0, 1].map(|seat| summary.players().get(seat)?.key().filter(|_| summary.party().is_none()));
        Self { keys, signature, was_continued: summary.was_continued, was_forfeited: summary.was_forfeited }
    }
}

/// All that a leaderboard ranks by. The moves are left out, and with them the drop points of a game against the
/// clock, so that a link can simplify them.
pub fn statement(summary: &Summary) -> Vec<u8> {
    let Header { rule_set, played_at, game } = Header::of(summary);
    let (mut bytes, was_continued) = (Vec::new(), summary.was_continued);
    match game {
        Game::Solo(Solo { player, mode, seed, ending, ticks, score, .. }) => {
            let is_timed = matches!(&summary.game, live::Game::Solo(solo) if solo.mode.is_timed());
            put(&mut bytes, &(rule_set, player, seed, played_at, ticks, was_continued));
            put(&mut bytes, &(0u8, mode, ending, if is_timed { 0 } else { score }));
            put_rules(&mut bytes, summary);
        }
        Game::Ornaments { player, size, seed, is_over, score, .. } => {
            put(&mut bytes, &(rule_set, player, seed, played_at, score, was_continued));
            put(&mut bytes, &(1u8, size, is_over));
        }
        Game::Match { .. } | Game::Party(_) => {}
    }
    bytes
}

impl Solo {
    fn of(solo: &SoloSummary) -> Self {
        let &SoloSummary { seed, ticks, actions, score, rows, pieces, hash, is_simplified, .. } = solo;
        let (player, mode, ending) =
            (Player::of(&solo.player), Mode::of(&solo.mode), solo.ending.map(Into::into));
        Self { player, mode, seed, ending, ticks, actions, score, rows, pieces, hash, is_simplified }
    }

    fn open(self, key: Option<PublicKey>) -> Option<SoloSummary> {
        let Self { player, mode, seed, ending, ticks, actions, score, rows, pieces, hash, is_simplified } =
            self;
        let (player, mode, ending) = (player.open(key)?, mode.open()?, ending.map(Into::into));
        Some(SoloSummary {
            player,
            mode,
            seed,
            ending,
            ticks,
            actions,
            score,
            rows,
            pieces,
            hash,
            is_simplified,
        })
    }
}

impl Round {
    pub fn of(&live::Round { rules, seed, ticks, actions, outcome }: &live::Round) -> Self {
        let DuelRules { garbage_delay, previews, half_turns, handicaps } = rules;
        let handicaps =
            handicaps.map(|Handicap { attack_percent, starting_garbage }| (attack_percent, starting_garbage));
        let outcome = outcome.map(|cairnfall_rules::Outcome { winner, ticks, hash, attack, .. }| Outcome {
            winner: winner.map(Seat::from),
            ticks,
            hash,
            attack,
        });
        Self { garbage_delay, previews, half_turns, handicaps, seed, ticks, actions, outcome }
    }

    pub fn open(self) -> live::Round {
        let Self { garbage_delay, previews, half_turns, handicaps, seed, ticks, actions, outcome } = self;
        let handicaps =
            handicaps.map(|(attack_percent, starting_garbage)| Handicap { attack_percent, starting_garbage });
        let rules = DuelRules { garbage_delay, previews, half_turns, handicaps };
        let outcome = outcome.map(|Outcome { winner, ticks, hash, attack }| {
            cairnfall_rules::Outcome::new(winner.map(Into::into), ticks, hash, attack)
        });
        live::Round { rules, seed, ticks, actions, outcome }
    }
}

/// Twice the number of the upper or left cell, and one more if the other is below it.
fn swap_byte(swap: &Swap) -> u8 {
    let [first, second] = swap.cells();
    2 * (first.row * SWAP_COLUMNS + first.column) + (second.row - first.row)
}

/// One that is off every board stays so, for the simulation to refuse.
fn open_swap(byte: u8) -> Swap {
    let (first, down) = (Cell { row: byte / 2 / SWAP_COLUMNS, column: byte / 2 % SWAP_COLUMNS }, byte % 2);
    Swap::new(first, Cell { row: first.row + down, column: first.column + 1 - down }).unwrap_or(byte.into())
}

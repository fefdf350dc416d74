//! A ticket's bytes. These types are the format, so they change only with its version.
//!
//! | bytes | meaning |
//! |---|---|
//! | 0 | the format's version |
//! | 1–4 | the protocol and the rule set, each little-endian: a room is resumed only by a release that knows both |
//! | then | a [`Ticket`], in bincode |
//! | then, in version 2 | its [`TicketRules`]. Version 1 is written while all of them are Standard |
//! | the last 4 | a hash of all before them |

use cairnfall_identity::PublicKey;
use cairnfall_rules::{Action, ActionLog, DuelRules, Handicap, RULE_SET, RuleSet, RulesError};
use serde::{Deserialize, Serialize};

use super::party::StoredParty;
use crate::link::derive;
use crate::round::{append, moves_after};
use crate::wire::{PROTOCOL, codec};
use crate::{Fill, Game, Teams, Terms};

const VERSION: u8 = 2;
/// The first whose tickets are still good. Later ones only have longer names, and rules to choose.
const EARLIEST_PROTOCOL: u16 = 2;
/// In bytes. An action takes two, so a match would need half a million to outgrow it.
pub const MAX_TICKET_LENGTH: usize = 1024 * 1024;
/// By their codes.
const ACTIONS: [Action; 11] = Action::ALL;

/// Why a ticket is of no use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TicketError {
    #[error("The saved place in this room is damaged.")]
    Damaged,
    #[error("The place in this room was saved by another version of Cairnfall.")]
    OtherVersion,
    #[error("The saved place in this room is someone else's.")]
    OtherPerson,
}

#[derive(Serialize, Deserialize)]
pub struct Ticket {
    pub pass: [u8; 32],
    pub me: u32,
    pub watches_if_full: bool,
    pub arrivals: u32,
    pub members: Vec<StoredMember>,
    pub revision: u32,
    pub terms: StoredTerms,
    /// A player's, while it has an opponent.
    pub secret: Option<[u8; 32]>,
    /// The latest match: every round for a player, and the counted ones for a spectator.
    pub rounds: Vec<StoredRound>,
    pub party: StoredParty,
    #[serde(skip)]
    pub rules: TicketRules,
}

/// Each is stored as a list of its bytes, in this order.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct TicketRules {
    pub lobby: RuleSet,
    /// Of every one of [`Ticket::rounds`].
    pub rounds: RuleSet,
    pub party_round: RuleSet,
}

#[derive(Serialize, Deserialize)]
pub struct StoredMember {
    pub id: u32,
    pub name: String,
    pub key: Option<PublicKey>,
    pub is_seated: bool,
    /// If we have a link of our own to them.
    pub pass: Option<PublicKey>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct StoredTerms {
    first_to: u8,
    garbage_delay: u16,
    previews: u8,
    half_turns: bool,
    handicaps: [(u16, u8); 2],
    game: Game,
    teams: Teams,
    fill: Option<Fill>,
    is_even: bool,
}

#[derive(Serialize, Deserialize)]
pub struct StoredRound {
    pub number: u32,
    pub index: u8,
    /// Of the match's earlier rounds: whether the host won, or `None` for a draw.
    pub winners: Vec<Option<bool>>,
    pub terms: StoredTerms,
    pub seed: u64,
    pub logs: [StoredLog; 2],
    pub peer_seal: Option<[u8; 3]>,
    pub state: RoundState,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoundState {
    Open,
    Counted,
    Void,
}

#[derive(Serialize, Deserialize)]
pub struct StoredLog {
    ticks: u32,
    /// The ticks since the action before, and a code.
    moves: Vec<(u32, u8)>,
}

impl Ticket {
    /// `None` if it is too long.
    pub fn encode(&self) -> Option<Vec<u8>> {
        let version = if self.rules == TicketRules::default() { 1 } else { VERSION };
        let mut bytes = opening(version, PROTOCOL);
        codec::append(self, &mut bytes);
        if version > 1 {
            let TicketRules { lobby, rounds, party_round } = self.rules;
            codec::append(&[lobby, rounds, party_round].map(|rules| rules.to_bytes().to_vec()), &mut bytes);
        }
        Some(with_hash(bytes)).filter(|bytes| bytes.len() <= MAX_TICKET_LENGTH)
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, TicketError> {
        if bytes.first().is_some_and(|&version| version > VERSION) {
            return Err(TicketError::OtherVersion);
        }
        let is_sound =
            |(body, ends): &(&[u8], &[u8; 4])| bytes.len() <= MAX_TICKET_LENGTH && hash(body) == **ends;
        let (body, _) = bytes.split_last_chunk().filter(is_sound).ok_or(TicketError::Damaged)?;
        let version = bytes[0].max(1);
        let mut body = (EARLIEST_PROTOCOL..=PROTOCOL)
            .find_map(|protocol| body.strip_prefix(&opening(version, protocol)[..]))
            .ok_or(TicketError::OtherVersion)?;
        let mut ticket: Self = codec::take_stored(&mut body).ok_or(TicketError::Damaged)?;
        if version > 1 {
            let TicketRules { lobby, rounds, party_round } = &mut ticket.rules;
            for rules in [lobby, rounds, party_round] {
                let bytes: Vec<u8> = codec::take(&mut body).ok().flatten().ok_or(TicketError::Damaged)?;
                *rules = RuleSet::from_bytes(&bytes).map_err(|error| match error {
                    RulesError::Newer => TicketError::OtherVersion,
                    _ => TicketError::Damaged,
                })?;
            }
        }
        if body.is_empty() { Ok(ticket) } else { Err(TicketError::Damaged) }
    }
}

fn opening(version: u8, protocol: u16) -> Vec<u8> {
    [&[version][..], &protocol.to_le_bytes(), &RULE_SET.to_le_bytes()].concat()
}

fn hash(body: &[u8]) -> [u8; 4] {
    derive("cairnfall ticket", body, &[])
}

pub fn with_hash(mut body: Vec<u8>) -> Vec<u8> {
    body.extend(hash(&body));
    body
}

impl StoredTerms {
    pub fn new(Terms { first_to, rules, game, teams, fill, is_even, .. }: Terms) -> Self {
        let DuelRules { garbage_delay, previews, half_turns, handicaps } = rules;
        let handicaps = handicaps.map(|handicap| (handicap.attack_percent, handicap.starting_garbage));
        Self { first_to, garbage_delay, previews, half_turns, handicaps, game, teams, fill, is_even }
    }

    pub fn read(self, rule_set: RuleSet) -> Option<Terms> {
        let Self { first_to, garbage_delay, previews, half_turns, handicaps, game, teams, fill, is_even } =
            self;
        let handicaps =
            handicaps.map(|(attack_percent, starting_garbage)| Handicap { attack_percent, starting_garbage });
        Some(Terms {
            first_to,
            rules: DuelRules { garbage_delay, previews, half_turns, handicaps },
            game,
            teams,
            fill,
            is_even,
            rule_set,
        })
        .filter(Terms::is_valid)
    }
}

impl StoredLog {
    pub fn new(log: &ActionLog) -> Self {
        let code = |action| ACTIONS.iter().take_while(|&&known| known != action).count() as u8;
        Self {
            ticks: log.ticks(),
            moves: moves_after(log, 0).into_iter().map(|(gap, action)| (gap, code(action))).collect(),
        }
    }

    pub fn read(&self) -> Option<ActionLog> {
        let moves = self.moves.iter().map(|&(gap, code)| Some((gap, *ACTIONS.get(usize::from(code))?)));
        let mut log = ActionLog::default();
        append(&mut log, &moves.collect::<Option<Vec<_>>>()?, self.ticks).ok().map(|()| log)
    }
}

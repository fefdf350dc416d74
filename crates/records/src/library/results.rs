//! A match's replay is dropped in time, so each also leaves a small file that stays.
//!
//! Tallies are sums over those files, so merging two devices' files counts no match twice.

use super::catalogue::Origin;
use super::placings::Placings;
use super::space::Worth;
use super::{Library, LibraryError};
use crate::format::envelope::{self, Envelope};
use crate::format::stored::{self, KeyedPlayer, narrow, widen};
use crate::{Cause, MatchSummary, OpenError, Player, Summary};
use cairnfall_rules::Seat;
use std::collections::BTreeMap;

const RESULT: Envelope = Envelope { name: "match result", magic: *b"CFMR", version: 4, max_bytes: 1 << 20 };
/// The first version that has long names. Its body is the number of an earlier version, and a body of that layout.
const LONG_NAMES: u8 = 4;

#[derive(Clone)]
pub(super) struct MatchResult {
    id: String,
    pub played_at: u64,
    pub players: Vec<Player>,
    pub score: Score,
}

#[derive(Clone)]
pub(super) enum Score {
    /// Of two players.
    Duel {
        winner: Option<Seat>,
        rounds: [u32; 2],
    },
    Party(Placings),
}

impl Score {
    fn of(versus: &MatchSummary) -> Self {
        match &versus.party {
            Some(party) => Self::Party(Placings::of(party)),
            None => Self::Duel { winner: versus.winner, rounds: versus.wins() },
        }
    }

    fn has_winner(&self) -> bool {
        match self {
            Self::Duel { winner, .. } => winner.is_some(),
            Self::Party(placings) => !placings.winners.is_empty(),
        }
    }

    fn rounds(&self) -> usize {
        match self {
            Self::Duel { rounds: [first, second], .. } => first.saturating_add(*second) as usize,
            Self::Party(placings) => placings.rounds.len(),
        }
    }

    /// Whether it tells more than another of the same name. Only a party's members can see different ends.
    fn adds_to(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Party(own), Self::Party(other)) if !other.covers(own))
    }
}

impl MatchResult {
    pub(super) fn from_bytes(bytes: &[u8]) -> Result<Self, OpenError> {
        let (body, version) = (RESULT.open(bytes)?, envelope::version_of(bytes));
        let result = match (version, body) {
            (LONG_NAMES, [layout @ 1..LONG_NAMES, body @ ..]) => Self::read(body, *layout),
            (LONG_NAMES, _) => None,
            _ => Self::read(body, version).filter(|result| !stored::has_long_name(&result.players)),
        };
        // The id becomes a file's name.
        let is_id = |id: &str| {
            (1..=32).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-')
        };
        result.filter(|result| is_id(&result.id)).ok_or(RESULT.error(Cause::Malformed))
    }

    fn read(body: &[u8], layout: u8) -> Option<Self> {
        if layout > 2 { Self::read_party(body) } else { Self::read_duel(body, layout) }
    }

    fn read_duel(mut body: &[u8], version: u8) -> Option<Self> {
        let stored::MatchResult { id, played_at, players, winner, rounds } =
            envelope::take(&mut body).ok()?;
        let keys: stored::ResultKeys = if version > 1 { envelope::take(&mut body).ok()? } else { [None; 2] };
        let players = stored::Player::open_both(&players, keys)?.into();
        Some(Self { id, played_at, players, score: Score::Duel { winner: winner.map(Into::into), rounds } })
    }

    fn read_party(mut body: &[u8]) -> Option<Self> {
        let stored::PartyResult { id, played_at, players, winners, rounds } =
            envelope::take(&mut body).ok()?;
        let players: Vec<Player> = players.iter().map(KeyedPlayer::open).collect::<Option<_>>()?;
        let rounds = rounds.into_iter().map(|(round, sides)| (round, sides.into_iter().map(widen).collect()));
        let placings = Placings { winners: widen(winners), rounds: rounds.collect() };
        placings.is_sound(players.len()).then_some(Self {
            id,
            played_at,
            players,
            score: Score::Party(placings),
        })
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let (layout, body) = self.laid_out();
        if stored::has_long_name(&self.players) {
            RESULT.seal_as(LONG_NAMES, &[&[layout], &body[..]].concat())
        } else {
            RESULT.seal_as(layout, &body)
        }
    }

    /// The first version that has a place for all of it, and its body in that version.
    fn laid_out(&self) -> (u8, Vec<u8>) {
        let (Self { id, played_at, players, score }, mut body) = (self.clone(), Vec::new());
        match score {
            Score::Duel { winner, rounds } => {
                let keys: stored::ResultKeys = [0, 1].map(|seat| players[seat].key());
                let (players, winner) =
                    ([0, 1].map(|seat| stored::Player::of(&players[seat])), winner.map(Into::into));
                envelope::put(&mut body, &stored::MatchResult { id, played_at, players, winner, rounds });
                if keys == [None; 2] {
                    return (1, body);
                }
                envelope::put(&mut body, &keys);
                (2, body)
            }
            Score::Party(Placings { winners, rounds }) => {
                let (players, winners) = (players.iter().map(KeyedPlayer::of).collect(), narrow(&winners));
                let sides = |sides: Vec<Vec<usize>>| sides.iter().map(|side| narrow(side)).collect();
                let rounds = rounds.into_iter().map(|(round, its)| (round, sides(its))).collect();
                envelope::put(&mut body, &stored::PartyResult { id, played_at, players, winners, rounds });
                (3, body)
            }
        }
    }

    pub(super) fn file(&self, origin: Origin) -> String {
        format!("{}/{}", folder(origin), self.id)
    }
}

pub(super) fn folder(origin: Origin) -> &'static str {
    if origin == Origin::Here { "results" } else { "received-results" }
}

/// The results of decided matches, by file. These never change, so each is read once.
#[derive(Default)]
pub struct Results(BTreeMap<String, MatchResult>);

impl Library {
    /// Whether another window has taken this match further. Its file is read, since that window rewrites it.
    pub(super) fn has_more_rounds(&self, summary: &Summary, versus: &MatchSummary) -> bool {
        let file = self.storage.read(&format!("{}/{}", folder(Origin::Here), summary.id())).ok().flatten();
        let stored = file.and_then(|bytes| MatchResult::from_bytes(&bytes).ok());
        stored.is_some_and(|stored| stored.score.rounds() > Score::of(versus).rounds())
    }

    pub(super) fn count_match(
        &mut self,
        summary: &Summary,
        versus: &MatchSummary,
    ) -> Result<(), LibraryError> {
        let (id, players) = (summary.id(), summary.players().to_vec());
        let result = MatchResult { id, played_at: summary.played_at, players, score: Score::of(versus) };
        // A duel's result names no rounds, so a watcher's part of one could not be joined with the whole.
        let is_glimpse = versus.party.as_ref().is_some_and(|party| {
            party.is_partial
                && party.local.is_empty()
                && party.rounds.iter().all(|bout| bout.finish().is_none())
        });
        if (result.score.has_winner() || result.score.rounds() > 0) && !is_glimpse {
            self.results.get_mut().0.remove(&result.file(Origin::Here));
            self.write(&result.file(Origin::Here), &result.to_bytes(), Worth::Lasting)?;
        }
        Ok(())
    }

    /// Takes in a result from a records file. False if it tells nothing new.
    pub(super) fn import_result(&mut self, result: &MatchResult, is_own: bool) -> Result<bool, LibraryError> {
        let mut origin = if is_own { Origin::Here } else { Origin::Elsewhere };
        for known in [Origin::Here, Origin::Elsewhere] {
            let Some(bytes) = self.storage.read(&result.file(known))? else { continue };
            if !MatchResult::from_bytes(&bytes).is_ok_and(|known| result.score.adds_to(&known.score)) {
                return Ok(false);
            }
            origin = Origin::Elsewhere;
        }
        self.results.get_mut().0.remove(&result.file(origin));
        self.write(&result.file(origin), &result.to_bytes(), Worth::OthersRecord).map(|()| true)
    }

    /// With the people of this device recognised.
    pub(super) fn results_from(&self, origin: Origin) -> Vec<MatchResult> {
        let (people, Results(decided)) = (self.people.borrow(), &mut *self.results.borrow_mut());
        let read = |name| {
            let file = format!("{}/{name}", folder(origin));
            let known = decided.get(&file).cloned();
            let mut result =
                known.or_else(|| MatchResult::from_bytes(&self.storage.read(&file).ok()??).ok())?;
            if result.score.has_winner() {
                decided.entry(file).or_insert_with(|| result.clone());
            }
            people.recognise(&mut result.players, origin);
            Some(result)
        };
        self.storage.list(folder(origin)).into_iter().flatten().filter_map(read).collect()
    }
}

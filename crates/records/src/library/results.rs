//! Who has beaten whom. A match's replay is dropped in time, so each also leaves a small file that stays.
//!
//! Tallies are sums over those files, so merging two devices' files counts no match twice.

use super::{Library, LibraryError, sorted};
use crate::format::envelope::{self, Envelope};
use crate::{Cause, MatchSummary, OpenError, Player, PlayerKind, Summary};
use cairnfall_rules::Seat;
use serde::{Deserialize, Serialize};

pub(super) const FOLDER: &str = "results";
const RESULT: Envelope = Envelope { name: "match result", magic: *b"CFMR", version: 1, max_bytes: 1 << 20 };

#[derive(Serialize, Deserialize)]
pub(super) struct MatchResult {
    id: String,
    played_at: u64,
    players: [Player; 2],
    winner: Option<Seat>,
    rounds: [u32; 2],
}

impl MatchResult {
    pub(super) fn from_bytes(bytes: &[u8]) -> Result<Self, OpenError> {
        let result: Self = envelope::take(&mut RESULT.open(bytes)?).map_err(|cause| RESULT.error(cause))?;
        // The id becomes a file's name.
        let is_id = (1..=32).contains(&result.id.len())
            && result.id.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-');
        let is_sound = is_id && result.players.iter().all(Player::is_clean);
        if is_sound { Ok(result) } else { Err(RESULT.error(Cause::Malformed)) }
    }

    pub(super) fn file(&self) -> String {
        format!("{FOLDER}/{}", self.id)
    }
}

/// All the matches between two players. Each pair of numbers is in the order of `players`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HeadToHead {
    pub players: [Player; 2],
    pub matches: [u32; 2],
    pub rounds: [u32; 2],
    /// Seconds since 1970; zero if they have never played.
    pub last_played: u64,
}

impl HeadToHead {
    fn new(players: [Player; 2]) -> Self {
        Self { players, matches: [0; 2], rounds: [0; 2], last_played: 0 }
    }

    /// False if the match was between others.
    fn add(&mut self, result: &MatchResult) -> bool {
        let is_seating =
            |seats: &[Seat; 2]| (0..2).all(|at| self.players[at].is(&result.players[seats[at].index()]));
        let Some(seats) = [Seat::BOTH, [Seat::Second, Seat::First]].into_iter().find(is_seating) else {
            return false;
        };
        for (at, seat) in seats.into_iter().enumerate() {
            self.matches[at] += u32::from(result.winner == Some(seat));
            self.rounds[at] = self.rounds[at].saturating_add(result.rounds[seat.index()]);
        }
        self.last_played = self.last_played.max(result.played_at);
        true
    }
}

/// How one match against the CPU ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CpuResult {
    pub level: u8,
    /// By the player.
    pub won: bool,
}

impl Library {
    /// Every pair who have played, CPU levels too, the latest first.
    pub fn rivalries(&self) -> Vec<HeadToHead> {
        let mut rivalries: Vec<HeadToHead> = Vec::new();
        for result in sorted(self.match_results(), |result| [0, !result.played_at]) {
            if !rivalries.iter_mut().any(|rivalry| rivalry.add(&result)) {
                let mut rivalry = HeadToHead::new(result.players.clone());
                rivalry.add(&result);
                rivalries.push(rivalry);
            }
        }
        rivalries
    }

    /// The tally between two players, in the order given.
    pub fn head_to_head(&self, players: [Player; 2]) -> HeadToHead {
        let mut tally = HeadToHead::new(players);
        for result in self.match_results() {
            tally.add(&result);
        }
        tally
    }

    /// The matches that `player` has finished against the CPU, oldest first.
    pub fn cpu_results(&self, player: &Player) -> Vec<CpuResult> {
        let against_cpu = |result: MatchResult| {
            let own = Seat::BOTH.into_iter().find(|seat| result.players[seat.index()].is(player))?;
            let PlayerKind::Cpu(level) = result.players[own.other().index()].kind() else { return None };
            Some(CpuResult { level, won: result.winner? == own })
        };
        sorted(self.match_results(), |result| [0, result.played_at])
            .into_iter()
            .filter_map(against_cpu)
            .collect()
    }

    pub(super) fn count_match(&self, summary: &Summary, versus: &MatchSummary) -> Result<(), LibraryError> {
        let result = MatchResult {
            id: summary.id(),
            played_at: summary.played_at,
            players: versus.players.clone(),
            winner: versus.winner,
            rounds: versus.wins(),
        };
        if result.winner.is_some() || result.rounds != [0, 0] {
            let mut body = Vec::new();
            envelope::put(&mut body, &result);
            self.storage.write(&result.file(), &RESULT.seal(&body))?;
        }
        Ok(())
    }

    fn match_results(&self) -> Vec<MatchResult> {
        let read =
            |name| MatchResult::from_bytes(&self.storage.read(&format!("{FOLDER}/{name}")).ok()??).ok();
        self.storage.list(FOLDER).unwrap_or_default().into_iter().filter_map(read).collect()
    }
}

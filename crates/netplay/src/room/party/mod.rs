//! The evening, and every game but the Duel. The host holds the state, and each member a copy.
//!
//! | file | job |
//! |---|---|
//! | this one | the state, and the events that its changes make |
//! | `commands` | what a member can see and do |
//! | `hosting` | cards, and when rounds and matches start and end |
//! | `telling`, `hearing` | what the host sends down each link, and takes from it |
//! | `following` | the same for everyone else |
//! | `stored` | its part of the ticket |

mod commands;
mod following;
mod hearing;
mod hosting;
mod stored;
mod telling;

use cairnfall_identity::PublicKey;
use cairnfall_rules::Aim;
pub use commands::NotYet;
pub use following::Reported;
pub use hearing::Heard;
pub use stored::StoredParty;
pub use telling::Told;

use super::Room;
use crate::party::Attendance;
use crate::wire::Farewell;
use crate::wire::party::{Phase, Progress, Stance};
use crate::{CountedRound, Micros, PartyEvent, PartyRound, Scoreboard};

/// More than any match has, so that a host cannot make us keep rounds without end.
const MOST_ROUNDS: usize = 100;

#[derive(Default)]
pub struct Party {
    pub scoreboard: Scoreboard,
    pub progress: Progress,
    pub stance: Stance,
    pub round: Option<PartyRound>,
    /// Those of the latest match that we saw end.
    rounds: Vec<CountedRound>,
    aim: Aim,
    /// Counts what must reach the ticket before anyone hears of it, and has no event of its own.
    pub changes: u64,
    /// The rest is the host's. These are keys and passes that may not come in again, each with what it is told.
    pub barred: Vec<(PublicKey, Farewell)>,
    attendance: Attendance,
    /// When the latest round ended.
    idle_since: Micros,
    last_update: Micros,
}

impl Party {
    pub fn round_in_play(&self) -> Option<&PartyRound> {
        self.round.as_ref().filter(|round| !round.is_over)
    }

    pub fn is_under_way(&self) -> bool {
        self.progress.phase != Phase::Lobby
    }
}

impl Room {
    /// A Duel under way keeps its terms, whatever the host has offered since.
    pub(super) fn is_party(&self) -> bool {
        self.lobby.terms.game.is_party() && !self.pairing.is_mid_match()
    }

    /// Once the host has moved on to a party, it tells a spectator no more of a Duel whose end it missed.
    pub(super) fn stop_watching_duel(&mut self) {
        if self.lobby.terms.game.is_party() && self.seat().is_none() {
            self.finish_picture();
            self.break_off(None);
        }
    }

    /// As a Duel begins. Whoever has yet to see the end of a party's round never will.
    pub(super) fn forget_party_round(&mut self) {
        self.break_off_party();
        (self.party.round, self.party.progress.round) = (None, None);
    }

    /// Moves the evening on, and reports what that means.
    fn adopt_progress(&mut self, progress: Progress) {
        let before = std::mem::replace(&mut self.party.progress, progress.clone());
        self.party.changes += u64::from(before != progress);
        self.void_party_round_unless(progress.round);
        let is_same_match = before.match_id == progress.match_id && before.phase == progress.phase;
        if before.phase == Phase::Match && !is_same_match {
            self.events.push_back(PartyEvent::MatchEnded.into());
        }
        if before.phase != Phase::Lobby && progress.phase == Phase::Lobby {
            self.events.push_back(PartyEvent::Finished.into());
        }
        if progress.phase == Phase::Match && !is_same_match {
            self.party.rounds.retain(|_| before.match_id == progress.match_id);
            self.events.push_back(PartyEvent::MatchStarted.into());
        }
    }

    fn void_party_round_unless(&mut self, seed: Option<u64>) {
        if let Some(round) =
            self.party.round.as_mut().filter(|round| !round.is_over && Some(round.lineup.seed) != seed)
        {
            round.is_over = true;
            self.events.push_back(PartyEvent::RoundVoided.into());
        }
    }

    fn begin_party_round(&mut self, mut round: PartyRound) {
        self.void_party_round_unless(Some(round.lineup.seed));
        if let Some(seat) = self.me.and_then(|me| round.seat_of(me)) {
            round.set_aim(seat, self.party.aim);
        }
        (self.party.round, self.party.attendance) = (Some(round), Attendance::default());
        self.events.push_back(PartyEvent::RoundStarted.into());
    }

    fn count_party_round(&mut self) {
        let Some(round) = &mut self.party.round else { return };
        round.is_over = true;
        round.draw_to_the_end(&mut self.events);
        // A host with an old ticket has a round played to its end again.
        self.party.rounds.retain(|counted| counted.arena.seed() != round.lineup.seed);
        self.party.rounds.truncate(MOST_ROUNDS);
        self.party.rounds.push(CountedRound { players: round.players.clone(), arena: round.arena.clone() });
        self.events.push_back(PartyEvent::RoundCounted.into());
    }

    /// Back to the lobby. A match under way has no winner, and its round is void.
    pub(super) fn break_off_party(&mut self) {
        let round = self.party.progress.round.filter(|_| self.party.round_in_play().is_none());
        self.adopt_progress(Progress { phase: Phase::Lobby, round, ..self.party.progress.clone() });
    }

    /// Our own card shows at once what we have said, which the host has yet to hear.
    pub(super) fn show_stance(&mut self) {
        let is_ready = self.party.stance.ready_for == Some(self.lobby.revision);
        if let Some(me) = self.me {
            self.party.scoreboard.change(me, |card| card.is_ready = is_ready && card.plays);
        }
    }
}

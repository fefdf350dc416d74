//! Everything that happens in a room.

use std::collections::VecDeque;

use cairnfall_rules::{Duel, DuelRules, Line, Outcome, Seat};

use crate::{Emote, Ending, Member, MemberId, Terms, Violation};

pub(crate) type Events = VecDeque<Event>;

/// One thing that happened, whoever caused it. Players and spectators get the same, and a newcomer gets
/// what it takes to catch up: who is here, and the latest round from its start. A resumed room first
/// tells again what its ticket holds: see [`Room::is_retelling`](crate::Room::is_retelling).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// We are in, and know the terms. A host is in from the start.
    Admitted,
    /// We came back, and the host no longer knew us. A match under way has ended just before, and everyone
    /// whom we knew is forgotten. `Admitted` follows, as for a newcomer.
    PlaceLost,
    /// For the host: someone came and did not get in, for having another version or failing the handshake.
    JoinFailed(Ending),
    /// Also for ourselves, and for those who were here before us. Again for a spectator who takes the seat.
    MemberJoined(Member),
    MemberRenamed(Member),
    /// `ending` says why the guest went, as the host sees it; spectators get it too. It is `None` for a
    /// spectator, and when the same person has come for the seat without its ticket. The room stays open.
    /// If a player went, nobody is ready.
    MemberLeft {
        member: Member,
        ending: Option<Ending>,
    },
    /// Nobody is ready any more.
    TermsChanged(Terms),
    ReadyChanged {
        seat: Seat,
        is_ready: bool,
    },
    /// Nobody is ready any more. Its first round follows.
    MatchStarted {
        first_to: u8,
    },
    /// The picture now holds this round. It starts paused.
    RoundStarted {
        rules: DuelRules,
        seed: u64,
    },
    /// The boards move: after the round's first countdown, and after each pause.
    Resumed,
    /// Until [`Event::Resumed`], or the end of the round.
    Paused,
    /// Something to be seen and heard now. It has just happened in the picture.
    Board {
        seat: Seat,
        event: cairnfall_rules::Event,
    },
    /// The picture has reached the round's end. It runs a little behind, so this can come just after the round
    /// is counted or the match has ended, but never after the next round has started.
    RoundDecided(Outcome),
    /// Both players have stated the same verdict. The two figures are our own board's, so 0 for a spectator,
    /// and count from when this program began to run.
    RoundCounted {
        duel: Box<Duel>,
        pauses: u32,
        blocked_ticks: u32,
    },
    /// The round has lost a minute, and is given up. The match stands at its score, and goes on with a new
    /// round once both players are here. If ticks that were held up turn out to decide it, it counts after all.
    RoundVoided,
    /// With no winner it was dropped or broken off. `unfinished` is the round that this cut short. If someone's
    /// going ended it, the next event is the `MemberLeft`, `PlaceLost` or `Ended` that says how.
    MatchEnded {
        winner: Option<Seat>,
        by_forfeit: bool,
        unfinished: Option<Box<Duel>>,
    },
    Emoted {
        member: MemberId,
        emote: Emote,
    },
    /// This seat has agreed to swap blobs. Only the players are told.
    BlobOffered(Seat),
    BlobReceived(Vec<u8>),
    /// See [`Room::send_letter`](crate::Room::send_letter). Whom it is from is the host's word.
    Letter {
        from: MemberId,
        letter: Vec<u8>,
    },
    /// In any game but the Duel, these take the place of the events of matches and rounds above.
    Party(PartyEvent),
    /// The room is over for us. A match under way has ended just before.
    Ended(Ending),
}

/// What happens in the matches of a party. Seats are those of [`Room::party_round`](crate::Room::party_round).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PartyEvent {
    /// When taking turns, of each pair.
    MatchStarted,
    /// Also for a latecomer, and again for the same round if a restart has made its picture jump.
    RoundStarted,
    /// It has just happened in the picture.
    Board { seat: usize, event: cairnfall_rules::Event },
    /// An attack flies from one seat to another, or someone is away, back or out.
    Line(Line),
    /// The picture has reached its end, and it is the last of [`Room::party_rounds`](crate::Room::party_rounds).
    RoundCounted,
    /// It was broken off, or ended while we were away.
    RoundVoided,
    /// See [`Room::match_winners`](crate::Room::match_winners).
    MatchEnded,
    /// Everyone is back in the lobby: after a match, or after all the turns.
    Finished,
    /// For the host. `MemberLeft` follows, and the round goes on.
    PutOut { member: Member, violation: Violation },
}

impl From<PartyEvent> for Event {
    fn from(event: PartyEvent) -> Self {
        Self::Party(event)
    }
}

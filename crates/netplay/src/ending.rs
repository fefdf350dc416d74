//! Every way that play with someone can end, each with the sentence that a player reads.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Why there will be no more rounds with this opponent, or in this room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// We left. That forfeits a match under way.
    Left {
        forfeit: bool,
    },
    OpponentLeft {
        forfeit: bool,
    },
    /// Nobody is blamed, because a peer that withholds its packets looks just like one that lost them.
    ConnectionLost {
        mid_round: bool,
    },
    /// The two simulations differ.
    Desync,
    BadPeer(Violation),
    /// The peer closed the link because of something that we sent.
    Rejected,
    OtherVersion {
        ours_is_older: bool,
    },
    SeatTaken,
    TooManySpectators,
    NoAnswer,
    /// For a spectator.
    HostLeft,
    /// For a spectator: one player's game could not accept what the other's sent.
    CutOff,
    /// Another program has come with our ticket, and has our place.
    Replaced,
    Kicked,
    Locked,
    /// Of a party, for one who will not watch.
    RoomFull,
    /// The host of a party could not accept what we sent.
    PutOut(Violation),
    /// These two are why we could not play by the host's rules.
    RulesOutOfRange,
    NewerRules,
}

/// Something that no honest peer sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum Violation {
    #[error("sent something unreadable")]
    Unreadable,
    #[error("sent something too large")]
    TooLarge,
    #[error("sent far too much")]
    Flood,
    #[error("stopped listening")]
    NotListening,
    #[error("sent a message out of turn")]
    OutOfTurn,
    #[error("broke its promise about the seed")]
    WrongReveal,
    #[error("asked for rules that do not exist")]
    InvalidRules,
    #[error("sent a move that cannot be made")]
    ImpossibleAction,
    #[error("reported an attack wrongly")]
    FalseAttack,
    #[error("ran further ahead than the rules allow")]
    RanAhead,
    #[error("claimed to be someone that it is not")]
    FalseIdentity,
    #[error("told of moves that were never made here")]
    FalsePast,
    #[error("offered rules that are out of range")]
    RulesOutOfRange,
    #[error("offered rules from a newer version")]
    NewerRules,
}

impl From<Violation> for Ending {
    fn from(violation: Violation) -> Self {
        Self::BadPeer(violation)
    }
}

impl Ending {
    /// Rules that cannot be played by come from a host. From anyone else they are just a fault.
    pub(crate) fn caused_by(self, is_host: bool) -> Self {
        match self {
            Self::BadPeer(Violation::RulesOutOfRange) if is_host => Self::RulesOutOfRange,
            Self::BadPeer(Violation::NewerRules) if is_host => Self::NewerRules,
            Self::BadPeer(Violation::RulesOutOfRange | Violation::NewerRules) => {
                Violation::InvalidRules.into()
            }
            ending => ending,
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Left { .. } => "You left.",
            Self::OpponentLeft { forfeit: true } => "Your opponent left, so the match is yours.",
            Self::OpponentLeft { forfeit: false } => "Your opponent left.",
            Self::ConnectionLost { mid_round: true } => "Connection lost. Round not counted.",
            Self::ConnectionLost { mid_round: false } => "Connection lost.",
            Self::Desync => "The two games fell out of step. Round not counted.",
            Self::BadPeer(violation) => {
                return write!(formatter, "The other game {violation}, so it was cut off.");
            }
            Self::Rejected => "The other game could not accept what this one sent, and cut it off.",
            Self::OtherVersion { ours_is_older: true } => {
                "The host has a newer version of Cairnfall. Update this one and try again."
            }
            Self::OtherVersion { ours_is_older: false } => {
                "The host has an older version of Cairnfall, and needs to update it."
            }
            Self::SeatTaken => "That room already has two players.",
            Self::TooManySpectators => "That room has no place for another spectator.",
            Self::NoAnswer => "The host did not answer. Their game may be closed or in the background.",
            Self::HostLeft => "The host closed the room.",
            Self::CutOff => "One game could not accept what the other sent, and cut it off.",
            Self::Replaced => "Another tab or window has taken over your place in this room.",
            Self::Kicked => "The host has removed you from this room.",
            Self::Locked => "The host has locked that room. Ask them to unlock it, and try again.",
            Self::RoomFull => "That room already has sixteen players.",
            Self::RulesOutOfRange => {
                "The host's rules have a value that is out of range, so they cannot be played. Ask for other rules."
            }
            Self::NewerRules => {
                "The host's rules are from a newer version of Cairnfall. Update this one and try again."
            }
            Self::PutOut(violation) => {
                return write!(formatter, "The host found that this game {violation}, and put it out.");
            }
        })
    }
}

impl std::error::Error for Ending {}

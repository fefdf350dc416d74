//! All that a screen shows besides the boards. Players and spectators get the same.

use cairnfall_rules::Seat;
use serde::{Deserialize, Serialize};

use crate::{Micros, Name, Terms};

/// The state of a match at one moment. Pairs are by seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Scene {
    pub status: Status,
    pub names: [Name; 2],
    pub terms: Terms,
    pub ready: [bool; 2],
    /// Rounds won in the match under way, or else in the last one.
    pub wins: [u8; 2],
    /// Of the last match, until the next begins.
    pub winner: Option<Seat>,
    /// Counts every round begun, across matches.
    pub round: u32,
    pub emotes: [Option<Emote>; 2],
}

/// What is happening, or what is being waited for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    /// Before a match or after one: waiting for both to be ready.
    Lobby,
    /// Waiting for the opponent or the link to come back. Cover the boards.
    Paused {
        gives_up_in: Micros,
    },
    /// Play starts or resumes. Cover the boards.
    Countdown {
        remaining: Micros,
    },
    Playing,
    /// The gate is closed: waiting for the opponent's ticks.
    Stalled,
    /// A board is out: waiting for both sides to agree on the verdict.
    Judging,
    /// The round is counted, and another follows by itself.
    Intermission,
    Ended,
}

/// All that players can say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Emote {
    Hello,
    GoodLuck,
    Nice,
    Oops,
    GoodGame,
    OneMore,
}

impl Emote {
    pub const ALL: &[Self] =
        &[Self::Hello, Self::GoodLuck, Self::Nice, Self::Oops, Self::GoodGame, Self::OneMore];

    pub fn text(self) -> &'static str {
        match self {
            Self::Hello => "Hello!",
            Self::GoodLuck => "Good luck!",
            Self::Nice => "Nice!",
            Self::Oops => "Oops!",
            Self::GoodGame => "Good game!",
            Self::OneMore => "One more?",
        }
    }
}

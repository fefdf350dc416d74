//! The sound effects: each is a few notes, played on the same voices as the songs.

/// A sound effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sound {
    /// The focus moves in a menu.
    MenuMove,
    /// A menu entry is chosen.
    MenuAccept,
    /// A menu is left.
    MenuBack,
    /// Something asked for cannot be done.
    Refuse,
    /// One number of a countdown.
    Countdown,
    /// The countdown ends.
    Go,
    /// The piece moves sideways.
    Move,
    /// The piece turns.
    Turn,
    /// The piece turns into a place where it would score a spin.
    Twist,
    /// The piece is held.
    Hold,
    /// The piece locks.
    Lock,
    /// The piece is dropped to the floor.
    HardDrop,
    /// One to three rows clear.
    Clear(u8),
    /// Four rows clear.
    Fanfare,
    /// A spin scores.
    Spin,
    /// A difficult clear follows another.
    BackToBack,
    /// A combo of this length, from 1. The pitch rises with it.
    Combo(u8),
    /// The well is empty.
    AllClear,
    /// The level rises.
    LevelUp,
    /// Garbage is on its way.
    Incoming,
    /// Garbage enters the well.
    Garbage,
    /// The stack nears the top.
    Danger,
    /// A round or a game is won.
    Win,
    /// A round or a game is lost.
    Loss,
    /// An ornament is picked up.
    Pick,
    /// Two ornaments change places.
    Swap,
    /// A plucked chord for this step of a cascade, from 1. The pitch rises with it.
    Pluck(u8),
    /// Falling ornaments come to rest.
    Settle,
    /// A star reaches the score.
    Star,
    /// A bomb is about to go off.
    Fuse,
    /// A bomb goes off.
    Blast,
    /// A life is lost.
    LifeLost,
    /// A life is gained.
    LifeGained,
}

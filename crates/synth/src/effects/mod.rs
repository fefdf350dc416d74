//! The sound effects: each is a few notes, played on the same voices as the songs.

mod figures;
mod props;

use crate::instrument::Instrument;
use crate::notation::{self, OCTAVE};
use crate::voice::Note;

/// A, C, D, E and G, as semitones above C. The effects keep to these notes, which suit the key of every song.
const PENTATONIC: [i32; 5] = [9, 0, 2, 4, 7];
const HIGHEST_COMBO: u8 = 12;
const HIGHEST_PLUCK: u8 = 10;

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

impl Sound {
    /// Every distinct sound, those that a player hears first coming first.
    pub fn all() -> impl Iterator<Item = Sound> {
        use Sound::*;
        const PLAIN: &[Sound] = &[
            MenuMove, MenuAccept, MenuBack, Refuse, Countdown, Go, Move, Turn, Twist, Hold, Lock, HardDrop,
            Fanfare, Spin, BackToBack, AllClear, LevelUp, Incoming, Garbage, Danger, Win, Loss, Pick, Swap,
            Settle, Star, Fuse, Blast, LifeLost, LifeGained,
        ];
        let climbing = (1..=HIGHEST_COMBO).map(Combo).chain((1..=HIGHEST_PLUCK).map(Pluck));
        PLAIN.iter().copied().chain((1..=3).map(Clear)).chain(climbing)
    }

    /// The one of [`Sound::all`] that sounds the same: pitches do not rise for ever.
    pub fn capped(self) -> Sound {
        match self {
            Sound::Clear(rows) => Sound::Clear(rows.clamp(1, 3)),
            Sound::Combo(length) => Sound::Combo(length.clamp(1, HIGHEST_COMBO)),
            Sound::Pluck(step) => Sound::Pluck(step.clamp(1, HIGHEST_PLUCK)),
            other => other,
        }
    }

    pub(crate) fn notes(self) -> impl Iterator<Item = Note> {
        let climb = match self.capped() {
            Sound::Combo(step) | Sound::Pluck(step) => step - 1,
            _ => 0,
        };
        figures::of(self.capped()).iter().flat_map(move |figure| figure.notes(climb))
    }
}

/// Notes played evenly one after another. Times are in seconds.
struct Figure {
    instrument: &'static Instrument,
    names: &'static str,
    start: f32,
    /// From one note to the next: zero makes a chord.
    gap: f32,
    length: f32,
    loudness: f32,
}

impl Figure {
    const fn new(instrument: &'static Instrument, names: &'static str) -> Figure {
        Figure { instrument, names, start: 0.0, gap: 0.0, length: 0.06, loudness: 1.0 }
    }

    const fn after(self, start: f32) -> Figure {
        Figure { start, ..self }
    }

    const fn every(self, gap: f32) -> Figure {
        Figure { gap, ..self }
    }

    const fn held(self, length: f32) -> Figure {
        Figure { length, ..self }
    }

    const fn loudness(self, loudness: f32) -> Figure {
        Figure { loudness, ..self }
    }

    /// Its notes, each raised by `climb` steps of the scale.
    fn notes(&self, climb: u8) -> impl Iterator<Item = Note> {
        self.names.split(' ').enumerate().map(move |(index, name)| Note {
            instrument: self.instrument,
            pitch: (0..climb).fold(notation::pitch(name), |pitch, _| next_in_scale(pitch)) as f32,
            delay: self.start + self.gap * index as f32,
            length: self.length,
            loudness: self.loudness,
            pan: 0.0,
        })
    }
}

fn next_in_scale(pitch: i32) -> i32 {
    (pitch + 1..).find(|higher| PENTATONIC.contains(&(higher % OCTAVE))).unwrap_or(pitch)
}

//! How a song is written down: sections of chords, with parts played over them.

use crate::instrument::Instrument;
use crate::notation::Chord;

/// A step is a sixteenth note.
pub const STEPS_PER_BEAT: u32 = 4;
pub const BARS_PER_SECTION: u32 = 8;
/// Music climbs no further after this level.
const TOP_LEVEL: u32 = 20;

pub struct Score {
    pub beats_per_bar: u32,
    /// Beats a minute at level 1, and how many each level adds.
    pub first_tempo: u32,
    pub tempo_per_level: u32,
    pub sections: &'static [Section],
}

impl Score {
    pub fn tempo(&self, level: u32) -> u32 {
        self.first_tempo + self.tempo_per_level * (level.clamp(1, TOP_LEVEL) - 1)
    }

    pub fn steps_per_bar(&self) -> u32 {
        self.beats_per_bar * STEPS_PER_BEAT
    }

    pub fn steps(&self) -> u32 {
        self.sections.len() as u32 * BARS_PER_SECTION * self.steps_per_bar()
    }
}

pub struct Section {
    /// One a bar, repeated to fill the section.
    pub chords: &'static [Chord],
    /// In groups, so that sections can share a rhythm section.
    pub parts: &'static [&'static [Part]],
}

/// What one instrument plays in a section, written as in `notation`.
pub struct Part {
    pub instrument: &'static Instrument,
    pub music: &'static str,
    first_level: u32,
    last_level: u32,
    pub loudness: f32,
    pub pan: f32,
    pub octaves: i32,
    pub echoes: bool,
    pub harmonises: bool,
}

impl Part {
    pub const fn new(instrument: &'static Instrument, music: &'static str) -> Part {
        Part {
            instrument,
            music,
            first_level: 0,
            last_level: u32::MAX,
            loudness: 1.0,
            pan: 0.0,
            octaves: 0,
            echoes: false,
            harmonises: false,
        }
    }

    pub const fn joins_at(self, level: u32) -> Part {
        Part { first_level: level, ..self }
    }

    pub const fn leaves_at(self, level: u32) -> Part {
        Part { last_level: level - 1, ..self }
    }

    pub const fn loudness(self, loudness: f32) -> Part {
        Part { loudness, ..self }
    }

    pub const fn pan(self, pan: f32) -> Part {
        Part { pan, ..self }
    }

    pub const fn octaves(self, octaves: i32) -> Part {
        Part { octaves, ..self }
    }

    /// Each note comes back twice, more softly, in time with the beat.
    pub const fn echoed(self) -> Part {
        Part { echoes: true, ..self }
    }

    /// Plays the chord's nearest note below each written one.
    pub const fn in_harmony(self) -> Part {
        Part { harmonises: true, ..self }
    }

    pub fn plays_at(&self, level: u32) -> bool {
        (self.first_level..=self.last_level).contains(&level)
    }
}

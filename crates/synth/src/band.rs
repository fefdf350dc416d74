//! The instruments that play the songs.

use crate::instrument::{Envelope, Glide, Instrument, Partial, Tone, Wave};

const PLAIN: Instrument = Instrument::PLAIN;

/// The melody: a square that opens bright and mellows as it is held.
pub const SQUARE: Instrument = Instrument {
    wave: Wave::Pulse(0.5),
    envelope: Envelope { attack: 0.005, decay: 0.16, sustain: 0.55, release: 0.07 },
    tone: Some(Tone::Below(Glide::new(5200.0, 2100.0, 0.12))),
    vibrato: 0.16,
    gain: 0.095,
    room: 0.3,
    ..PLAIN
};

/// A thinner, reedier voice for harmonies.
pub const REED: Instrument = Instrument {
    wave: Wave::Pulse(0.25),
    envelope: Envelope { attack: 0.012, decay: 0.2, sustain: 0.6, release: 0.08 },
    tone: Some(Tone::Below(Glide::new(3200.0, 1700.0, 0.15))),
    gain: 0.05,
    ..SQUARE
};

pub const BASS: Instrument = Instrument {
    wave: Wave::Triangle,
    envelope: Envelope { attack: 0.005, decay: 0.25, sustain: 0.65, release: 0.04 },
    gain: 0.15,
    layer: Some(&BASS_EDGE),
    ..PLAIN
};

/// Overtones for the bass, without which a phone's speaker would not carry it.
const BASS_EDGE: Instrument = Instrument {
    wave: Wave::Saw,
    envelope: Envelope { attack: 0.005, decay: 0.12, sustain: 0.4, release: 0.04 },
    tone: Some(Tone::Around(Glide::new(900.0, 380.0, 0.08))),
    gain: 0.07,
    ..PLAIN
};

/// Short and round, for arpeggios and off-beat chords.
pub const BLIP: Instrument = Instrument {
    wave: Wave::Pulse(0.3),
    envelope: Envelope::struck(0.085),
    tone: Some(Tone::Below(Glide::new(3800.0, 800.0, 0.06))),
    gain: 0.042,
    room: 0.4,
    ..PLAIN
};

/// Slow, wide chords behind everything else.
pub const PAD: Instrument = Instrument {
    wave: Wave::Saw,
    envelope: Envelope { attack: 0.3, decay: 1.5, sustain: 0.7, release: 0.4 },
    tone: Some(Tone::Below(Glide::new(600.0, 1400.0, 0.7))),
    spread: 0.07,
    gain: 0.017,
    room: 0.6,
    ..PLAIN
};

/// A string plucked near its end: every harmonic, and the higher the sooner gone.
pub const STRING: Instrument = Instrument {
    wave: Wave::Partials(&[
        Partial { ratio: 1.0, gain: 1.0, decay: 2.0 },
        Partial { ratio: 2.0, gain: 0.55, decay: 0.5 },
        Partial { ratio: 3.001, gain: 0.33, decay: 0.25 },
        Partial { ratio: 4.003, gain: 0.2, decay: 0.15 },
        Partial { ratio: 5.006, gain: 0.1, decay: 0.1 },
        Partial { ratio: 6.01, gain: 0.04, decay: 0.07 },
        Partial { ratio: 7.016, gain: 0.06, decay: 0.05 },
        Partial { ratio: 8.024, gain: 0.05, decay: 0.035 },
    ]),
    envelope: Envelope::struck(0.36),
    gain: 0.06,
    room: 0.45,
    ..PLAIN
};

/// A music box's tine: a pure note, and a brief glint that is not one of its harmonics.
pub const BELL: Instrument = Instrument {
    wave: Wave::Partials(&[
        Partial { ratio: 1.0, gain: 1.0, decay: 4.0 },
        Partial { ratio: 2.0, gain: 0.14, decay: 0.5 },
        Partial { ratio: 4.0, gain: 0.2, decay: 0.14 },
        Partial { ratio: 6.27, gain: 0.07, decay: 0.04 },
    ]),
    envelope: Envelope::struck(0.42),
    gain: 0.08,
    room: 0.55,
    ..PLAIN
};

/// A sine that falls two octaves in a few hundredths of a second.
pub const KICK: Instrument = Instrument {
    envelope: Envelope::struck(0.06),
    tuning: -12.0,
    bend: Glide::new(26.0, 0.0, 0.02),
    gain: 0.21,
    ..PLAIN
};

pub const SNARE: Instrument = Instrument {
    wave: Wave::Noise,
    envelope: Envelope::struck(0.05),
    tone: Some(Tone::Around(Glide::new(3600.0, 2200.0, 0.05))),
    gain: 0.17,
    room: 0.3,
    layer: Some(&SNARE_SKIN),
    ..PLAIN
};

const SNARE_SKIN: Instrument = Instrument {
    envelope: Envelope::struck(0.032),
    tuning: 9.0,
    bend: Glide::new(7.0, 0.0, 0.012),
    gain: 0.08,
    ..PLAIN
};

pub const HAT: Instrument = Instrument {
    wave: Wave::Noise,
    envelope: Envelope::struck(0.016),
    tone: Some(Tone::Above(Glide::steady(7500.0))),
    gain: 0.05,
    room: 0.1,
    ..PLAIN
};

pub const OPEN_HAT: Instrument = Instrument { envelope: Envelope::struck(0.06), gain: 0.035, ..HAT };

pub const CYMBAL: Instrument = Instrument {
    envelope: Envelope::struck(0.4),
    tone: Some(Tone::Around(Glide::new(8000.0, 5500.0, 0.5))),
    spread: 1.0,
    gain: 0.035,
    ..HAT
};

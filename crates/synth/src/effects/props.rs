//! Instruments that only the effects use.

use crate::instrument::{Envelope, Glide, Instrument, Partial, Tone, Wave};

const PLAIN: Instrument = Instrument::PLAIN;

/// One pebble on another. It is heard many times a second, so it is brief, dry and soft.
pub const PEBBLE: Instrument = Instrument {
    wave: Wave::Partials(&[
        Partial { ratio: 1.0, gain: 1.0, decay: 1.0 },
        Partial { ratio: 2.76, gain: 0.4, decay: 0.012 },
        Partial { ratio: 5.4, gain: 0.2, decay: 0.005 },
    ]),
    envelope: Envelope { attack: 0.001, ..Envelope::struck(0.013) },
    gain: 0.1,
    ..PLAIN
};

/// Slides up to its note.
pub const CHIRP: Instrument = Instrument {
    wave: Wave::Triangle,
    envelope: Envelope::struck(0.028),
    bend: Glide::new(-7.0, 0.0, 0.012),
    gain: 0.14,
    ..PLAIN
};

/// Slides down from its note.
pub const DROOP: Instrument = Instrument {
    wave: Wave::Pulse(0.4),
    envelope: Envelope::struck(0.09),
    tone: Some(Tone::Below(Glide::new(1800.0, 500.0, 0.1))),
    bend: Glide::new(0.0, -3.0, 0.2),
    gain: 0.11,
    ..PLAIN
};

/// A stone set down.
pub const THUD: Instrument = Instrument {
    envelope: Envelope::struck(0.04),
    bend: Glide::new(16.0, 0.0, 0.014),
    gain: 0.15,
    layer: Some(&GRIT),
    ..PLAIN
};

const GRIT: Instrument = Instrument {
    wave: Wave::Noise,
    envelope: Envelope::struck(0.018),
    tone: Some(Tone::Around(Glide::new(1900.0, 600.0, 0.02))),
    gain: 0.2,
    ..PLAIN
};

/// Air, rising.
pub const SWISH: Instrument = Instrument {
    wave: Wave::Noise,
    envelope: Envelope { attack: 0.025, ..Envelope::struck(0.04) },
    tone: Some(Tone::Around(Glide::new(600.0, 4500.0, 0.09))),
    gain: 0.2,
    ..PLAIN
};

/// Stones sliding.
pub const RUMBLE: Instrument = Instrument {
    wave: Wave::Noise,
    envelope: Envelope { attack: 0.006, ..Envelope::struck(0.13) },
    tone: Some(Tone::Below(Glide::new(2400.0, 220.0, 0.07))),
    gain: 0.4,
    room: 0.2,
    ..PLAIN
};

/// A bright, short chime that stands clear of the music.
pub const GLASS: Instrument = Instrument {
    wave: Wave::Partials(&[
        Partial { ratio: 1.0, gain: 1.0, decay: 1.0 },
        Partial { ratio: 2.0, gain: 0.35, decay: 0.15 },
        Partial { ratio: 3.0, gain: 0.18, decay: 0.07 },
        Partial { ratio: 5.04, gain: 0.08, decay: 0.03 },
    ]),
    envelope: Envelope::struck(0.11),
    gain: 0.085,
    room: 0.3,
    ..PLAIN
};

pub const BRASS: Instrument = Instrument {
    wave: Wave::Saw,
    envelope: Envelope { attack: 0.008, decay: 0.2, sustain: 0.55, release: 0.14 },
    tone: Some(Tone::Below(Glide::new(5500.0, 2200.0, 0.2))),
    spread: 0.06,
    vibrato: 0.12,
    gain: 0.042,
    room: 0.35,
    ..PLAIN
};

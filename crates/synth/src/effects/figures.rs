//! The notes of each effect.

use super::props::{BRASS, CHIRP, DROOP, GLASS, PEBBLE, RUMBLE, SWISH, THUD};
use super::{Figure, Sound};
use crate::band::{BELL, CYMBAL, HAT, REED, SQUARE, STRING};

/// A list of figures, built at compile time.
macro_rules! figures {
    ($($figure:expr),+ $(,)?) => { const { &[$($figure),+] } };
}

/// Noise has no pitch, but every note needs one.
const NOISE: &str = "A4";

#[rustfmt::skip]
pub fn of(sound: Sound) -> &'static [Figure] {
    match sound {
        Sound::MenuMove => figures![Figure::new(&PEBBLE, "E5")],
        Sound::MenuAccept => figures![Figure::new(&GLASS, "E5 A5").every(0.055)],
        Sound::MenuBack => figures![Figure::new(&GLASS, "D5 A4").every(0.055).loudness(0.8)],
        Sound::Refuse => figures![Figure::new(&DROOP, "A2 A2").every(0.09).loudness(0.8)],
        Sound::Countdown => figures![Figure::new(&SQUARE, "A4").held(0.12).loudness(1.4)],
        Sound::Go => figures![Figure::new(&SQUARE, "A5").held(0.3), Figure::new(&BRASS, "A4 E5").held(0.3)],

        Sound::Move => figures![Figure::new(&PEBBLE, "D6").loudness(0.8)],
        Sound::Turn => figures![Figure::new(&CHIRP, "G5").loudness(0.85)],
        Sound::Twist => figures![Figure::new(&CHIRP, "G5 D6").every(0.035)],
        Sound::Hold => figures![Figure::new(&SWISH, NOISE), Figure::new(&CHIRP, "D5 A4").every(0.05).loudness(0.7)],
        Sound::Lock => figures![Figure::new(&THUD, "D3").loudness(0.65), Figure::new(&PEBBLE, "A4").loudness(0.7)],
        Sound::HardDrop => figures![Figure::new(&THUD, "E2")],
        Sound::Clear(1) => figures![Figure::new(&GLASS, "A5 E6").every(0.05)],
        Sound::Clear(2) => figures![Figure::new(&GLASS, "A5 D6 G6").every(0.045)],
        Sound::Clear(_) => figures![Figure::new(&GLASS, "A5 C6 E6 A6").every(0.04)],
        Sound::Fanfare => figures![
            Figure::new(&BRASS, "G4 C5 E5").every(0.07).loudness(1.3),
            Figure::new(&BRASS, "C5 E5 G5").after(0.21).held(0.3).loudness(0.9),
            Figure::new(&GLASS, "G6 C7").after(0.21).every(0.07).loudness(0.6),
            Figure::new(&CYMBAL, NOISE).after(0.21),
        ],
        Sound::Spin => figures![Figure::new(&SWISH, NOISE), Figure::new(&CHIRP, "D5 A5 D6 A6").every(0.04)],
        Sound::BackToBack => figures![Figure::new(&GLASS, "E7 D7 E7").after(0.12).every(0.05).loudness(0.45)],
        Sound::Combo(_) => figures![Figure::new(&SQUARE, "A4").held(0.08), Figure::new(&STRING, "A4")],
        Sound::AllClear => figures![
            Figure::new(&BELL, "C5 E5 G5 C6 D6 E6 G6 C7").after(0.3).every(0.055).loudness(0.6),
        ],
        Sound::LevelUp => figures![
            Figure::new(&SQUARE, "E5 G5 A5 C6 D6").after(0.15).every(0.06).held(0.045),
            Figure::new(&SQUARE, "E6").after(0.45).held(0.22),
            Figure::new(&REED, "A5").after(0.45).held(0.22),
        ],
        Sound::Incoming => figures![Figure::new(&DROOP, "E4 E4").every(0.1)],
        Sound::Garbage => figures![Figure::new(&RUMBLE, NOISE).loudness(0.7), Figure::new(&THUD, "A1").after(0.06)],
        Sound::Danger => figures![Figure::new(&REED, "E5 A4 E5 A4").every(0.11).held(0.08).loudness(2.0)],
        Sound::Win => figures![
            Figure::new(&BRASS, "C5 E5 G5").every(0.11).loudness(1.6),
            Figure::new(&BRASS, "F4 C5 A5").after(0.33).held(0.16),
            Figure::new(&BRASS, "G4 D5 B5").after(0.55).held(0.16),
            Figure::new(&BRASS, "C4 G4 E5 C6").after(0.77).held(0.7),
            Figure::new(&BELL, "C6 E6 G6 C7").after(0.77).every(0.08).loudness(0.6),
            Figure::new(&CYMBAL, NOISE).after(0.77),
        ],
        Sound::Loss => figures![
            Figure::new(&RUMBLE, NOISE),
            Figure::new(&SQUARE, "E5 C5 B4").after(0.1).every(0.2).held(0.16),
            Figure::new(&SQUARE, "A4").after(0.7).held(0.55),
            Figure::new(&STRING, "A2 E3 C4").after(0.7).every(0.03),
        ],

        Sound::Pick => figures![Figure::new(&GLASS, "G6").loudness(0.5), Figure::new(&PEBBLE, "G5").loudness(0.6)],
        Sound::Swap => figures![Figure::new(&SWISH, NOISE).loudness(0.8)],
        Sound::Pluck(_) => figures![Figure::new(&STRING, "C4 G4 C5").every(0.05).loudness(1.6)],
        Sound::Settle => figures![Figure::new(&PEBBLE, "C5 G4").every(0.04).loudness(0.7)],
        Sound::Star => figures![Figure::new(&GLASS, "G7").loudness(0.25)],
        Sound::Fuse => figures![Figure::new(&PEBBLE, "A5 E5").every(0.14).loudness(1.4), Figure::new(&HAT, NOISE)],
        Sound::Blast => figures![Figure::new(&RUMBLE, NOISE).loudness(1.2), Figure::new(&THUD, "A1")],
        Sound::LifeLost => figures![Figure::new(&STRING, "E4 C4 G#3").every(0.11).loudness(1.6)],
        Sound::LifeGained => figures![Figure::new(&BELL, "G5 C6 E6 G6").every(0.08)],
    }
}

//! Snowfall, in C major: a waltz for a music box and a harp. Sleigh bells join as the level climbs.

use crate::band::{BASS, BELL, HAT, OPEN_HAT, PAD, REED, STRING};
use crate::notation::Chord;
use crate::score::{Part, Score, Section};

const C: Chord = Chord::new("C2", ["G3", "C4", "E4", "G4"]);
const D_MINOR: Chord = Chord::new("D2", ["A3", "D4", "F4", "A4"]);
const E_MINOR: Chord = Chord::new("E2", ["G3", "B3", "E4", "G4"]);
const F: Chord = Chord::new("F2", ["A3", "C4", "F4", "A4"]);
const G: Chord = Chord::new("G2", ["G3", "B3", "D4", "G4"]);
const A_MINOR: Chord = Chord::new("A2", ["A3", "C4", "E4", "A4"]);

const QUESTION: &str = "
    E5 - - G5 E5 - | D5 - B4  | C5 - - E5 A5 - | G5 |
    A5 - - G5 F5 - | E5 G5 C5 | D5 - - E5 F5 - | D5";

const REPLY: &str = "
    E5 - - G5 E5 - | D5 - B4        | C5 - - E5 A5 - | B5 - G5 |
    A5 C6 A5       | G5 - - F5 D5 - | C5             | . . . G5 C6 D6";

const FLURRY: &str = "
    E6 C6 A5 | B5 - G5        | C6 A5 F5 | G5 - E5 |
    F5 A5 D6 | C6 - - B5 A5 - | A5 F5 A5 | G5 - - - F5 -";

const REPRISE: &str = "
    E5 - - G5 C6 - | B5 - G5        | A5 - - C6 E6 - | B5 - G5 |
    A5 C6 A5       | G5 - - F5 D5 - | C5             | .";

const HOMEWARD: &[Chord] = &[C, G, A_MINOR, E_MINOR, F, G, C, C];

const fn melody(music: &'static str) -> [Part; 3] {
    [
        Part::new(&BELL, music).loudness(1.4),
        Part::new(&BELL, music).in_harmony().loudness(0.55).pan(0.45).joins_at(5),
        Part::new(&REED, music).octaves(-1).loudness(0.6).pan(-0.2).joins_at(9),
    ]
}

const BENEATH: &[Part] = &[
    Part::new(&BASS, "r - .").loudness(0.55),
    Part::new(&STRING, "R").loudness(0.8),
    Part::new(&PAD, "*").loudness(0.7),
    Part::new(&HAT, ". . x o x o").loudness(0.6).pan(0.4).joins_at(3),
    Part::new(&OPEN_HAT, "x . .").loudness(0.6).pan(0.4).joins_at(7),
];

const RIPPLE: &[Part] = &[Part::new(&STRING, ". 1 2 3 4 3").loudness(0.75).pan(-0.4)];
const WALTZ: &[Part] = &[Part::new(&STRING, ". * *").loudness(0.3).pan(-0.4)];

pub const SCORE: Score = Score {
    beats_per_bar: 3,
    first_tempo: 100,
    tempo_per_level: 3,
    sections: &[
        Section {
            chords: &[C, G, A_MINOR, E_MINOR, F, C, D_MINOR, G],
            parts: &[&melody(QUESTION), RIPPLE, BENEATH],
        },
        Section { chords: HOMEWARD, parts: &[&melody(REPLY), RIPPLE, BENEATH] },
        Section {
            chords: &[A_MINOR, E_MINOR, F, C, D_MINOR, A_MINOR, F, G],
            parts: &[&melody(FLURRY), WALTZ, BENEATH],
        },
        Section { chords: HOMEWARD, parts: &[&melody(REPRISE), RIPPLE, BENEATH] },
    ],
};

//! Ascent, in D minor: four chords under a theme, an answer, a summit and a rest.
//!
//! It starts as a night walk for bells and strings. The square takes the melody at level 3, and the
//! other players join or double their pace up to level 15.

use crate::band::{BASS, BELL, BLIP, CYMBAL, HAT, KICK, OPEN_HAT, PAD, REED, SNARE, SQUARE, STRING};
use crate::notation::Chord;
use crate::score::{Part, Score, Section};

const CHORDS: &[Chord] = &[
    Chord::new("D2", ["A3", "D4", "F4", "A4"]),
    Chord::new("Bb1", ["Bb3", "D4", "F4", "A4"]),
    Chord::new("F2", ["A3", "C4", "F4", "A4"]),
    Chord::new("C2", ["G3", "C4", "E4", "G4"]),
];

const THEME: &str = "
    A4 - - D5 - - E5 - | F5 - - E5 - - D5 - | C5 - - A4 - - C5 D5 | C5 - - G4 -  - . . |
    A4 - - D5 - - E5 - | F5 - - G5 - - A5 - | C6 - - A5 - - G5 F5 | G5 - - -  E5 - . .";

const ANSWER: &str = "
    . D5 F5 A5 - G5 F5 - | D5  - -  F5 -  - .  . | .  C5 F5 A5 -  G5 F5 -  | E5 - - G5 - - .  . |
    . D5 F5 A5 - G5 F5 - | Bb5 - A5 -  F5 - D5 - | C5 -  F5 -  A5 -  G5 F5 | E5 - - F5 - - G5 -";

const SUMMIT: &str = "
    A5 - - - - G5 A5 C6 | D6 - - C6 - - A5 -  | A5 - - -  - G5 F5 G5 | G5 - - E5 - - C5 - |
    A5 - - - - G5 A5 C6 | D6 - - C6 - - F5 G5 | A5 - - G5 - -  F5 -  | E5 - - F5 - - E5 C5";

const REST: &str = "
    D5 | . F5 D5 A4 | C5 | . E5 C5 G4 | A4 | . D5 F5 A5 | G5 F5 | E5 - - .";

const fn melody(music: &'static str) -> [Part; 5] {
    [
        Part::new(&BELL, music).loudness(1.35).leaves_at(3),
        Part::new(&REED, music).loudness(0.6).leaves_at(3),
        Part::new(&SQUARE, music).loudness(1.1).echoed().joins_at(3),
        Part::new(&REED, music).in_harmony().pan(0.4).joins_at(9),
        Part::new(&BELL, music).octaves(1).loudness(0.35).pan(-0.3).joins_at(13),
    ]
}

const HARMONY: &[Part] = &[
    Part::new(&PAD, "*"),
    Part::new(&STRING, "1 3 4 2 4 6 4 3").loudness(0.7).pan(-0.35).leaves_at(5),
    Part::new(&BLIP, "1 2 4 6 4 2 3 4 7 4 3 2 4 6 4 3").loudness(0.85).pan(-0.35).joins_at(5),
    Part::new(&BLIP, "* . . * . . * . . . * . . * . .").loudness(0.35).pan(0.4).joins_at(15),
];

const RHYTHM: &[Part] = &[
    Part::new(&BASS, "r - - r - - R - | r - - r - - f -").leaves_at(4),
    Part::new(&BASS, "r - r R - r f R").joins_at(4).leaves_at(11),
    Part::new(&BASS, "r . r r R . r r r . r r R . f R").joins_at(11),
    Part::new(&KICK, "x . . o . . . . | x . . o . . o .").leaves_at(2),
    Part::new(&KICK, "x . . x . x . . | x . . x . x . o").joins_at(2).leaves_at(7),
    Part::new(&KICK, "x x x x").joins_at(7),
    Part::new(&SNARE, ". o").leaves_at(2),
    Part::new(
        &SNARE,
        ". x . x | . x . x | . x . x | . . . . x . . . . . . . x . . o |
                       . x . x | . x . x | . x . x | . . . . x . . o . . o . x . o x",
    )
    .joins_at(2),
    Part::new(&HAT, "o x o x o x o x").pan(0.3).leaves_at(6),
    Part::new(&HAT, "o o x o o o x o o o x o o o x o").pan(0.3).joins_at(6),
    Part::new(&OPEN_HAT, ". x . x . x . x").pan(-0.2).joins_at(8),
    Part::new(&CYMBAL, "x | . | . | . | . | . | . | .").joins_at(4),
];

/// The drums fall away and gather again.
const LULL: &[Part] = &[
    Part::new(&BELL, REST).loudness(1.3),
    Part::new(&BASS, "r - - - - - - R"),
    Part::new(&KICK, "x | x | x | x | x x | x x | x x x x | x x x x").loudness(0.8),
    Part::new(&SNARE, ". | . | . | . | . | . | . o . o | o . o . o . o . o o o o x o x x").joins_at(4),
    Part::new(&HAT, ". o . x . o . x").pan(0.3),
];

pub const SCORE: Score = Score {
    beats_per_bar: 4,
    first_tempo: 108,
    tempo_per_level: 4,
    sections: &[
        Section { chords: CHORDS, parts: &[&melody(THEME), HARMONY, RHYTHM] },
        Section { chords: CHORDS, parts: &[&melody(ANSWER), HARMONY, RHYTHM] },
        Section { chords: CHORDS, parts: &[&melody(SUMMIT), HARMONY, RHYTHM] },
        Section { chords: CHORDS, parts: &[LULL, HARMONY] },
    ],
};

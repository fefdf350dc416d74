//! Korobeiniki, the pedlars' song, in A minor: the tune twice, an interlude of our own, and the tune
//! once more in the dotted rhythm in which it is sung.

use crate::band::{BASS, BELL, BLIP, CYMBAL, HAT, KICK, OPEN_HAT, PAD, REED, SNARE, SQUARE, STRING};
use crate::notation::Chord;
use crate::score::{Part, Score, Section};

const A_MINOR: Chord = Chord::new("A2", ["A3", "C4", "E4", "A4"]);
const C_MAJOR: Chord = Chord::new("C2", ["G3", "C4", "E4", "G4"]);
const D_MINOR: Chord = Chord::new("D2", ["A3", "D4", "F4", "A4"]);
const E_SEVENTH: Chord = Chord::new("E2", ["G#3", "B3", "D4", "E4"]);
const F_MAJOR: Chord = Chord::new("F2", ["A3", "C4", "F4", "A4"]);
const G_MAJOR: Chord = Chord::new("G2", ["G3", "B3", "D4", "G4"]);

const VERSE_CHORDS: &[Chord] =
    &[E_SEVENTH, A_MINOR, E_SEVENTH, A_MINOR, D_MINOR, C_MAJOR, E_SEVENTH, A_MINOR];

const TUNE: &str = "
    E5 - B4 C5 D5 - C5 B4 | A4 - A4 C5 E5 - D5 C5 | B4 - -  C5 D5 - E5 - | C5 - A4 - A4 - - . |
    D5 - -  F5 A5 - G5 F5 | E5 - -  C5 E5 - D5 C5 | B4 - B4 C5 D5 - E5 - | C5 - A4 - A4 - - .";

const DESCANT: &str = "G#5 B5 | C6 A5 | G#5 B5 | A5 E6 | D6 A5 | C6 G5 | G#5 B5 | A5 .";

const INTERLUDE: &str = "
    F5 - - E5 D5 - F5 A5 | G5 - - F5 D5 - B4 D5 | E5 - -   D5 C5 - E5 G5 | F5 - - E5 C5 - A4 C5 |
    D5 - - E5 F5 - E5 D5 | C5 - - D5 E5 - D5 C5 | B4 - G#4 -  B4 - D5 -  | E5 - - -  -  - .  .";

const AS_SUNG: &str = "
    E4 - - G#4 B4 - G#4 E4 | A4 - - C5 E5 - D5 C5 | B4 - - C5 D5 - E5 - | C5 - A4 - A4 - - . |
    F5 - - G5  A5 - G5  F5 | E5 - - F5 E5 - D5 C5 | B4 - - C5 D5 - E5 - | C5 - A4 - A4 - - .";

/// A village band's oom-pah, which breaks into a run at the higher levels.
const DANCE: &[Part] = &[
    Part::new(
        &BASS,
        "r - . r f - . f | r - . r E2 - . E2 | r - . r f - G#2 - | r - E2 - r - . . |
                      r - . r f - . f | R - . R f - . f | r - . r f - G#2 - | r - E2 - r G2 F2 -",
    )
    .leaves_at(7),
    Part::new(
        &BASS,
        "r r f r R r f r | r r E2 r r C3 B2 r | r r f r R r F#2 G#2 | r r E2 r r G2 F2 E2 |
                      r r f r R r f r | R R f R R R f F2 | r r f r R r F#2 G#2 | r r E2 r r G2 F2 F2",
    )
    .joins_at(7),
    Part::new(&BLIP, ". * . * . * . *").loudness(0.55).pan(-0.35),
    Part::new(&KICK, "x . x .").leaves_at(10),
    Part::new(&KICK, "x x x x").joins_at(10),
    Part::new(
        &SNARE,
        ". x . x | . x . x | . x . x | . . x . . . x o |
                       . x . x | . x . x | . x . x | . . . . x . . . . . o . x . o o",
    ),
    Part::new(&HAT, "o x o x o x o x").pan(0.3).leaves_at(4),
    Part::new(&HAT, "o . x o o . x o o . x o o . x o").pan(0.3).joins_at(4),
    Part::new(&OPEN_HAT, ". x . x . x . x").pan(-0.2).joins_at(13),
    Part::new(&CYMBAL, "x | . | . | . | . | . | . | .").joins_at(4),
];

/// Half the pace, to breathe.
const STROLL: &[Part] = &[
    Part::new(&BASS, "r - - r f - R -"),
    Part::new(&PAD, "*"),
    Part::new(&STRING, "1 2 3 4 6 4 3 2").loudness(0.75).pan(-0.35),
    Part::new(&KICK, "x . . o . . . . | x . . o . . . o"),
    Part::new(&SNARE, ". x | . x | . x | . x | . x | . x | . x . x | o . o . o . o . o o o o x o x x"),
    Part::new(&HAT, "x o x o x o x o").pan(0.3),
];

pub const SCORE: Score = Score {
    beats_per_bar: 4,
    first_tempo: 132,
    tempo_per_level: 3,
    sections: &[
        Section {
            chords: VERSE_CHORDS,
            parts: &[
                &[
                    Part::new(&SQUARE, TUNE).echoed(),
                    Part::new(&REED, TUNE).in_harmony().pan(0.4).joins_at(7),
                ],
                DANCE,
            ],
        },
        Section {
            chords: VERSE_CHORDS,
            parts: &[
                &[
                    Part::new(&SQUARE, TUNE).echoed(),
                    Part::new(&BELL, DESCANT).loudness(0.55).pan(0.4),
                    Part::new(&PAD, "*").loudness(0.8),
                    Part::new(&BLIP, "1 2 3 4 5 4 3 2 1 2 3 4 5 4 3 2").octaves(1).loudness(0.5).joins_at(10),
                ],
                DANCE,
            ],
        },
        Section {
            chords: &[D_MINOR, G_MAJOR, C_MAJOR, F_MAJOR, D_MINOR, A_MINOR, E_SEVENTH, E_SEVENTH],
            parts: &[&[Part::new(&SQUARE, INTERLUDE).loudness(0.85).echoed()], STROLL],
        },
        Section {
            chords: VERSE_CHORDS,
            parts: &[
                &[
                    Part::new(&SQUARE, AS_SUNG).echoed(),
                    Part::new(&REED, AS_SUNG).in_harmony().pan(0.4),
                    Part::new(&STRING, AS_SUNG).octaves(1).loudness(0.5).pan(-0.4),
                ],
                DANCE,
            ],
        },
    ],
};

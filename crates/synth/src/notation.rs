//! Music as text.
//!
//! Bars are parted by `|`, and the marks in a bar share its time equally: eight marks are eighth notes.
//!
//! | mark | means |
//! |---|---|
//! | `E5`, `G#4`, `Bb5` | that note; `C4` is middle C |
//! | `-` | the note before goes on |
//! | `.` | a rest |
//! | `r`, `f`, `R` | the bass of the bar's chord, its fifth, its octave |
//! | `1` to `4` | a voice of the chord, from the lowest; `5` to `8` are the same an octave up |
//! | `*` | all four voices |
//! | `x`, `o` | a drum, struck hard or softly |

pub const OCTAVE: i32 = 12;
const FIFTH: i32 = 7;
const MINOR_THIRD: i32 = 3;
/// Drums are tuned from the A at 110 Hz.
const DRUM_PITCH: i32 = 45;
const SOFT: f32 = 0.45;

/// A bass note and four voices above it, spelt out so that each voice moves little between chords.
#[derive(Clone, Copy)]
pub struct Chord {
    bass: i32,
    voices: [i32; 4],
}

impl Chord {
    pub const fn new(bass: &str, [first, second, third, fourth]: [&str; 4]) -> Chord {
        Chord { bass: pitch(bass), voices: [pitch(first), pitch(second), pitch(third), pitch(fourth)] }
    }

    /// The nearest note of the chord that is at least a third below `melody`.
    pub fn below(&self, melody: i32) -> i32 {
        let highest = melody - MINOR_THIRD;
        highest - self.voices.iter().map(|voice| (highest - voice).rem_euclid(OCTAVE)).min().unwrap_or(0)
    }

    /// Calls `play` with the pitch and loudness of each note that `mark` starts.
    pub fn read(&self, mark: &str, mut play: impl FnMut(i32, f32)) {
        match mark.as_bytes() {
            b"-" | b"." => {}
            b"x" => play(DRUM_PITCH, 1.0),
            b"o" => play(DRUM_PITCH, SOFT),
            b"r" => play(self.bass, 1.0),
            b"f" => play(self.bass + FIFTH, 1.0),
            b"R" => play(self.bass + OCTAVE, 1.0),
            b"*" => self.voices.iter().for_each(|&voice| play(voice, 1.0)),
            [digit @ b'1'..=b'4'] => play(self.voices[usize::from(digit - b'1')], 1.0),
            [digit @ b'5'..=b'8'] => play(self.voices[usize::from(digit - b'5')] + OCTAVE, 1.0),
            _ => play(pitch(mark), 1.0),
        }
    }
}

/// A note's name as a MIDI number. Only the songs and effects of this crate come here, and the tests play them all.
pub const fn pitch(name: &str) -> i32 {
    let (letter, accidental, octave) = match *name.as_bytes() {
        [letter, octave @ b'0'..=b'8'] => (letter, 0, octave),
        [letter, b'#', octave @ b'0'..=b'8'] => (letter, 1, octave),
        [letter, b'b', octave @ b'0'..=b'8'] => (letter, -1, octave),
        _ => panic!("a note is a letter, perhaps # or b, and an octave"),
    };
    const FROM_A_TO_G: [i32; 7] = [9, 11, 0, 2, 4, 5, 7];
    FROM_A_TO_G[(letter - b'A') as usize] + accidental + OCTAVE * ((octave - b'0') as i32 + 1)
}

/// The mark that starts on `step` of `bar`, if one does, and the steps it lasts. Short music repeats.
pub fn mark_at(music: &str, bar: u32, step: u32, steps_per_bar: u32) -> Option<(&str, u32)> {
    let bars = music.split('|');
    let mut marks = bars.clone().skip(bar as usize % bars.count()).flat_map(|bar| {
        let marks = bar.split_ascii_whitespace();
        let length = steps_per_bar / marks.clone().count() as u32;
        marks.map(move |mark| (mark, length))
    });
    let (first, length) = marks.next()?;
    let (mark, _) = match (step % length, step / length) {
        (0, 0) => (first, length),
        (0, index) => marks.nth(index as usize - 1)?,
        _ => return None,
    };
    let held: u32 = marks.take_while(|&(mark, _)| mark == "-").map(|(_, length)| length).sum();
    Some((mark, length + held))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_have_their_midi_numbers() {
        assert_eq!(["C4", "A4", "G#4", "Bb1"].map(pitch), [60, 69, 68, 34]);
    }

    #[test]
    fn a_note_is_held_across_a_bar_line() {
        let music = "A4 . C5 - | - E5";
        assert_eq!(mark_at(music, 0, 0, 16), Some(("A4", 4)));
        assert_eq!(mark_at(music, 0, 1, 16), None);
        assert_eq!(mark_at(music, 0, 8, 16), Some(("C5", 16)));
        assert_eq!(mark_at(music, 3, 8, 16), Some(("E5", 8)));
    }

    #[test]
    fn a_harmony_keeps_to_the_chord_and_a_third_away() {
        let a_minor = Chord::new("A2", ["A3", "C4", "E4", "A4"]);
        let harmony = ["E5", "D5", "C5"].map(|name| a_minor.below(pitch(name)));
        assert_eq!(harmony, ["C5", "A4", "A4"].map(pitch));
    }
}

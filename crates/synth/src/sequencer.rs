//! Reads a score in time and starts its notes.
//!
//! A change of level alters only the time to the next step and the notes started from then on. Notes
//! that are sounding ring out, so neither that nor the turn of the loop can click.

use crate::ensemble::Ensemble;
use crate::notation::{self, Chord, OCTAVE};
use crate::score::{BARS_PER_SECTION, Part, STEPS_PER_BEAT};
use crate::songs::{Music, Song};
use crate::voice::Note;
use crate::{BLOCK, Block, Frame};

/// Steps late, loudness and pan of each echo. As notes, echoes follow the tempo, where a delay line would not.
const ECHOES: [(f32, f32, f32); 2] = [(3.0, 0.2, -0.7), (6.0, 0.08, 0.7)];
/// Steps of silence that part a note from the next.
const BREATH: f32 = 0.3;

pub struct Sequencer {
    rate: f32,
    music: Music,
    /// Steps started since the song began.
    steps: u32,
    /// Kept to a fraction of a frame, so that the beat never drifts.
    frames_to_next_step: f64,
    ensemble: Ensemble,
}

impl Sequencer {
    pub fn new(music: Music, rate: f32) -> Sequencer {
        Sequencer { rate, music, steps: 0, frames_to_next_step: 0.0, ensemble: Ensemble::new(rate) }
    }

    pub fn song(&self) -> Song {
        self.music.song
    }

    pub fn is_at_start(&self) -> bool {
        self.steps == 0
    }

    pub fn set_level(&mut self, level: u32) {
        self.music.level = level;
    }

    /// Cuts off whatever sounds: fade out first.
    pub fn restart(&mut self, song: Song) {
        self.music.song = song;
        self.steps = 0;
        self.frames_to_next_step = 0.0;
        self.ensemble.clear();
    }

    pub fn next_block(&mut self) -> Block {
        if self.frames_to_next_step <= 0.0 {
            self.start_step();
            self.steps += 1;
            self.frames_to_next_step += self.frames_per_step();
        }
        self.frames_to_next_step -= BLOCK as f64;
        self.ensemble.next_block()
    }

    fn frames_per_step(&self) -> f64 {
        f64::from(self.rate) * 60.0 / f64::from(self.music.tempo() * STEPS_PER_BEAT)
    }

    fn start_step(&mut self) {
        let score = self.music.song.score();
        let (place, steps_per_bar) = (self.steps % score.steps(), score.steps_per_bar());
        let (bar, step) = (place / steps_per_bar, place % steps_per_bar);
        let (section, bar) = (&score.sections[(bar / BARS_PER_SECTION) as usize], bar % BARS_PER_SECTION);
        let chord = &section.chords[bar as usize % section.chords.len()];
        let level = self.music.level;
        for part in section.parts.iter().copied().flatten().filter(|part| part.plays_at(level)) {
            if let Some((mark, steps)) = notation::mark_at(part.music, bar, step, steps_per_bar) {
                chord.read(mark, |pitch, loudness| self.start_note(part, chord, pitch, loudness, steps));
            }
        }
    }

    fn start_note(&mut self, part: &Part, chord: &Chord, pitch: i32, loudness: f32, steps: u32) {
        let step_seconds = self.frames_per_step() as f32 / self.rate;
        let pitch = if part.harmonises { chord.below(pitch) } else { pitch };
        let note = Note {
            instrument: part.instrument,
            pitch: (pitch + part.octaves * OCTAVE) as f32,
            delay: 0.0,
            length: (steps as f32 - BREATH) * step_seconds,
            loudness: loudness * part.loudness,
            pan: part.pan,
        };
        self.ensemble.start(note);
        if part.echoes {
            for (steps_late, share, pan) in ECHOES {
                let (delay, loudness) = (steps_late * step_seconds, share * note.loudness);
                // A long echo would beat against the note it repeats.
                let length = note.length.min(2.0 * step_seconds);
                self.ensemble.start(Note { delay, length, loudness, pan, ..note });
            }
        }
    }
}

/// One whole turn of a song. What still rings at its end is added to its start, so it loops with no seam.
pub fn render_loop(music: Music, sample_rate: u32) -> Vec<Frame> {
    let mut sequencer = Sequencer::new(music, sample_rate as f32);
    let steps = music.song.score().steps();
    let length = (f64::from(steps) * sequencer.frames_per_step()).round() as usize;
    let mut frames = Vec::with_capacity(length);
    while sequencer.steps < steps {
        frames.extend(sequencer.next_block());
    }
    while frames.len() < length || !sequencer.ensemble.is_silent() {
        frames.extend(sequencer.ensemble.next_block());
    }
    let tail = frames.split_off(length);
    for (frame, ringing) in frames.iter_mut().zip(tail) {
        *frame = [frame[0] + ringing[0], frame[1] + ringing[1]];
    }
    frames
}

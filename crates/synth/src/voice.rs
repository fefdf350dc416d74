//! One note while it sounds: an oscillator, through a filter, under an envelope.

use crate::filter::Filter;
use crate::instrument::Instrument;
use crate::oscillator::Oscillator;
use crate::{BLOCK, Block};
use std::f32::consts::TAU;

const VIBRATO_HERTZ: f32 = 5.5;
/// Like a singer's, the vibrato waits and then grows, so quick notes stay in tune.
const VIBRATO_WAIT: f32 = 0.2;
/// A note that has faded this far, 70 dB below full scale, gives up its voice.
const INAUDIBLE: f32 = 0.0003;

#[derive(Clone, Copy)]
pub struct Note {
    pub instrument: &'static Instrument,
    /// In semitones, as in MIDI: 69 is the A at 440 Hz.
    pub pitch: f32,
    /// Seconds before it starts.
    pub delay: f32,
    /// Seconds it is held.
    pub length: f32,
    pub loudness: f32,
    /// From -1, left, to 1, right.
    pub pan: f32,
}

pub struct Voice {
    note: Note,
    rate: f32,
    /// Blocks since the note began; negative while it waits.
    blocks: i32,
    /// The envelope where the last block ended.
    level: f32,
    oscillator: Oscillator,
    filter: Filter,
}

impl Voice {
    pub fn new(note: Note, rate: f32, seed: u32) -> Voice {
        let step = hertz(note.pitch + note.instrument.tuning) / rate;
        Voice {
            note,
            rate,
            blocks: -(note.delay * rate / BLOCK as f32).round() as i32,
            level: 0.0,
            oscillator: Oscillator::new(&note.instrument.wave, step, rate, seed),
            filter: Filter::default(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.age() > self.note.instrument.envelope.attack && self.level < INAUDIBLE
    }

    /// Adds the next block to `dry`, and the instrument's share of it to `room`.
    pub fn add_block(&mut self, dry: &mut Block, room: &mut [f32; BLOCK]) {
        self.blocks += 1;
        if self.blocks <= 0 {
            return;
        }
        let Note { instrument, length, loudness, pan, .. } = self.note;
        let mut samples = self.oscillator.next_block(hertz(self.pitch()) / self.rate);
        if let Some(tone) = instrument.tone {
            self.filter.apply(tone, self.age(), self.rate, &mut samples);
        }
        let level = instrument.envelope.at(self.age(), length) * instrument.gain * loudness;
        let slope = (level - self.level) / BLOCK as f32;
        let (left, right) = ((1.0 - pan).sqrt(), (1.0 + pan).sqrt());
        for (index, sample) in samples.iter_mut().enumerate() {
            *sample *= self.level + slope * f32::from(index as u8);
        }
        for ((sample, dry), room) in samples.iter().zip(dry).zip(room) {
            dry[0] += sample * left;
            dry[1] += sample * right;
            *room += sample * instrument.room;
        }
        self.level = level;
    }

    fn age(&self) -> f32 {
        self.blocks as f32 * BLOCK as f32 / self.rate
    }

    fn pitch(&self) -> f32 {
        let (instrument, age) = (self.note.instrument, self.age());
        let depth = instrument.vibrato * (age / VIBRATO_WAIT - 1.0).clamp(0.0, 1.0);
        let vibrato = if depth > 0.0 { depth * (TAU * VIBRATO_HERTZ * age).sin() } else { 0.0 };
        self.note.pitch + instrument.tuning + instrument.bend.at(age) + vibrato
    }
}

fn hertz(pitch: f32) -> f32 {
    440.0 * ((pitch - 69.0) / 12.0).exp2()
}

//! Measures taken from samples alone, as a listener would.

use cairnfall_synth::{Command, Frame, Mixer, Music, Song, Sound};
use std::f32::consts::TAU;

/// Low, to keep the tests quick.
pub const RATE: u32 = 22_050;

pub fn playing(song: Song, level: u32) -> Mixer {
    let mut mixer = Mixer::new(RATE);
    mixer.apply(Command::Music(Some(Music { song, level })));
    mixer
}

pub fn listen(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
    (0..frames(seconds)).map(|_| mono(mixer.next_frame())).collect()
}

pub fn effect(sound: Sound) -> Vec<f32> {
    let mut mixer = Mixer::new(RATE);
    mixer.apply(Command::Play(sound));
    std::iter::from_fn(|| (!mixer.is_silent()).then(|| mono(mixer.next_frame()))).collect()
}

pub fn frames(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

pub fn mono([left, right]: Frame) -> f32 {
    left.midpoint(right)
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The largest step from one sample to the next. A click is a step far larger than its neighbours.
pub fn largest_step(samples: &[f32]) -> f32 {
    samples.windows(2).fold(0.0, |step, pair| (pair[1] - pair[0]).abs().max(step))
}

/// How strongly `samples` hold a pitch, given as a MIDI number.
pub fn strength(samples: &[f32], pitch: f32) -> f32 {
    let step = TAU * 440.0 * ((pitch - 69.0) / 12.0).exp2() / RATE as f32;
    let (x, y) = samples.iter().enumerate().fold((0.0, 0.0), |(x, y), (index, sample)| {
        let window = 1.0 - (TAU * index as f32 / samples.len() as f32).cos();
        let (sine, cosine) = (step * index as f32).sin_cos();
        (x + cosine * window * sample, y + sine * window * sample)
    });
    f32::hypot(x, y)
}

/// The one of `pitches` that `samples` hold most strongly.
pub fn strongest(samples: &[f32], pitches: impl IntoIterator<Item = f32>) -> f32 {
    let strengths = pitches.into_iter().map(|pitch| (strength(samples, pitch), pitch));
    strengths.max_by(|one, other| one.0.total_cmp(&other.0)).expect("some pitches").1
}

/// The tempo between `slowest` and `fastest` whose eighth notes best fit the bursts of treble.
pub fn tempo(samples: &[f32], slowest: u32, fastest: u32) -> u32 {
    const HOP: usize = 64;
    let treble: Vec<f32> = samples.chunks_exact(HOP).map(largest_step).collect();
    let onsets: Vec<f32> = treble.windows(2).map(|pair| (pair[1] - pair[0]).max(0.0)).collect();
    let fit = |tempo: u32| {
        let step = TAU * (2 * tempo) as f32 / 60.0 * HOP as f32 / RATE as f32;
        let sum = |wave: fn(f32) -> f32| -> f32 {
            onsets.iter().enumerate().map(|(index, onset)| onset * wave(step * index as f32)).sum()
        };
        sum(f32::cos).hypot(sum(f32::sin))
    };
    (slowest..=fastest).max_by(|&one, &other| fit(one).total_cmp(&fit(other))).expect("some tempos")
}

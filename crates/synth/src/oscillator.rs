//! Waves without aliasing.
//!
//! A wave with jumps or corners has harmonics above half the sample rate, and they fold back as
//! whistles that are out of tune. Here each jump and corner is rounded off with a short polynomial
//! (PolyBLEP and PolyBLAMP), and partials that would be too high are left out.

use crate::BLOCK;
use crate::instrument::{Partial, Wave};
use std::f32::consts::TAU;

const MOST_PARTIALS: usize = 8;
/// Cycles a sample: a little under the half at which folding begins.
const HIGHEST_PARTIAL: f32 = 0.45;
/// A partial this far below its note is no longer worked out.
const INAUDIBLE: f32 = 0.002;
const LANES: usize = 4;

pub struct Oscillator {
    wave: &'static Wave,
    /// The place in the cycle, from 0 to 1.
    phase: f32,
    noise: u32,
    spirals: [Spiral; MOST_PARTIALS],
}

impl Oscillator {
    /// `step` is the note's frequency in cycles a sample.
    pub fn new(wave: &'static Wave, step: f32, rate: f32, seed: u32) -> Oscillator {
        let mut spirals = [Spiral::default(); MOST_PARTIALS];
        if let Wave::Partials(partials) = wave {
            let low_enough = partials.iter().filter(|partial| partial.ratio * step < HIGHEST_PARTIAL);
            for (spiral, partial) in spirals.iter_mut().zip(low_enough) {
                *spiral = Spiral::new(partial, step, rate);
            }
        }
        Oscillator { wave, phase: 0.0, noise: seed, spirals }
    }

    pub fn next_block(&mut self, step: f32) -> [f32; BLOCK] {
        let period = 1.0 / step;
        match *self.wave {
            Wave::Sine => self.cycle(step, |phase| (TAU * phase).sin()),
            Wave::Triangle => self.cycle(step, |phase| triangle(phase, period)),
            Wave::Saw => self.cycle(step, |phase| saw(phase, period)),
            Wave::Pulse(width) => {
                self.cycle(step, |phase| saw(wrap(phase + width), period) - saw(phase, period))
            }
            Wave::Noise => std::array::from_fn(|_| self.next_noise()),
            Wave::Partials(_) => self.ring(),
        }
    }

    fn cycle(&mut self, step: f32, shape: impl Fn(f32) -> f32) -> [f32; BLOCK] {
        let mut samples = [0.0; BLOCK];
        for sample in &mut samples {
            self.phase = wrap(self.phase + step);
            *sample = self.phase;
        }
        // A loop of its own, in which no sample waits for the one before.
        for sample in &mut samples {
            *sample = shape(*sample);
        }
        samples
    }

    /// The high bits of a linear congruential generator are white enough for drums.
    fn next_noise(&mut self) -> f32 {
        self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.noise.cast_signed() as f32 / i32::MAX as f32
    }

    fn ring(&mut self) -> [f32; BLOCK] {
        let mut samples = [0.0; BLOCK];
        for spiral in self.spirals.iter_mut().filter(|spiral| spiral.is_audible()) {
            spiral.add_block(&mut samples);
        }
        samples
    }
}

fn wrap(phase: f32) -> f32 {
    if phase >= 1.0 { phase - 1.0 } else { phase }
}

/// 1 at a distance of nothing, falling to 0 at a distance of one sample.
fn nearness(cycles: f32, period: f32) -> f32 {
    let nearness = 1.0 - cycles * period;
    if nearness > 0.0 { nearness } else { 0.0 }
}

fn saw(phase: f32, period: f32) -> f32 {
    let ramp = phase - 0.5;
    let jump = nearness(0.5 - ramp.abs(), period);
    2.0 * ramp - (jump * jump).copysign(ramp)
}

fn triangle(phase: f32, period: f32) -> f32 {
    let from_peak = (phase - 0.5).abs();
    let (peak, trough) = (nearness(from_peak, period), nearness(0.5 - from_peak, period));
    1.0 - 4.0 * from_peak + (trough * trough * trough - peak * peak * peak) * (4.0 / 3.0 / period)
}

/// A partial is a point spiralling in towards the origin, and its height is the sample. Following
/// the point at several samples at once lets the processor work on them side by side.
#[derive(Clone, Copy, Default)]
struct Spiral {
    x: [f32; LANES],
    y: [f32; LANES],
    /// The turn and shrink that take a point `LANES` samples on.
    turn: (f32, f32),
}

impl Spiral {
    fn new(partial: &Partial, step: f32, rate: f32) -> Spiral {
        let after = |samples: usize| {
            let radius = (-(samples as f32) / (partial.decay * rate)).exp();
            let (sine, cosine) = (TAU * partial.ratio * step * samples as f32).sin_cos();
            (radius * cosine, radius * sine)
        };
        let points: [_; LANES] = std::array::from_fn(after);
        let (x, y) = (points.map(|(x, _)| x * partial.gain), points.map(|(_, y)| y * partial.gain));
        Spiral { x, y, turn: after(LANES) }
    }

    fn is_audible(&self) -> bool {
        self.x[0].abs() + self.y[0].abs() > INAUDIBLE
    }

    fn add_block(&mut self, samples: &mut [f32; BLOCK]) {
        let Spiral { mut x, mut y, turn: (cosine, sine) } = *self;
        for lanes in samples.as_chunks_mut::<LANES>().0 {
            for lane in 0..LANES {
                lanes[lane] += y[lane];
                (x[lane], y[lane]) = (x[lane] * cosine - y[lane] * sine, x[lane] * sine + y[lane] * cosine);
            }
        }
        (self.x, self.y) = (x, y);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: usize = 48_000;

    /// The strongest alias under 5 kHz, where the ear is keenest, in decibels below the note itself.
    fn worst_alias(samples: &[f32], hertz: usize) -> f64 {
        let strength = |hertz: usize| {
            let angle = std::f64::consts::TAU * hertz as f64 / RATE as f64;
            let (x, y) = samples.iter().enumerate().fold((0.0, 0.0), |(x, y), (index, &sample)| {
                let (sine, cosine) = (angle * index as f64).sin_cos();
                (x + cosine * f64::from(sample), y + sine * f64::from(sample))
            });
            f64::hypot(x, y)
        };
        let harmonics = (1..).map(|number| number * hertz).take_while(|&harmonic| harmonic < RATE + 5000);
        let aliases = harmonics.map(|harmonic| harmonic.abs_diff(RATE)).filter(|&alias| alias < 5000);
        20.0 * (aliases.map(strength).fold(0.0, f64::max) / strength(hertz)).log10()
    }

    #[test]
    fn a_high_note_has_no_audible_aliases() {
        let hertz = 1319;
        let step = hertz as f32 / RATE as f32;
        for wave in [&Wave::Saw, &Wave::Pulse(0.5), &Wave::Pulse(0.25), &Wave::Triangle] {
            let mut oscillator = Oscillator::new(wave, step, RATE as f32, 0);
            let second: Vec<f32> = (0..RATE / BLOCK).flat_map(|_| oscillator.next_block(step)).collect();
            let alias = worst_alias(&second, hertz);
            assert!(alias < -60.0, "an alias at {alias:.0} dB");
        }
        let unrounded: Vec<f32> = (0..RATE).map(|index| (index * hertz % RATE) as f32 / 24e3 - 1.0).collect();
        assert!(worst_alias(&unrounded, hertz) > -35.0, "the measure must catch a plain saw");
    }
}

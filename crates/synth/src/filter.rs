//! A two-pole state-variable filter, which stays stable while its frequency moves.

use crate::BLOCK;
use crate::instrument::Tone;
use std::f32::consts::{PI, SQRT_2};

/// Flat up to the cut, with no resonant peak.
const DAMPING: f32 = SQRT_2;
/// A share of the sample rate. The filter has no meaning from a half upwards.
const HIGHEST_CUT: f32 = 0.45;

#[derive(Default)]
pub struct Filter {
    band: f32,
    low: f32,
}

impl Filter {
    pub fn apply(&mut self, tone: Tone, age: f32, rate: f32, samples: &mut [f32; BLOCK]) {
        let (Tone::Below(hertz) | Tone::Around(hertz) | Tone::Above(hertz)) = tone;
        let pace = (PI * (hertz.at(age) / rate).min(HIGHEST_CUT)).tan();
        let scale = 1.0 / (1.0 + pace * (pace + DAMPING));
        let (input_share, band_share, low_share) = match tone {
            Tone::Below(_) => (0.0, 0.0, 0.5),
            Tone::Around(_) => (0.0, 0.5 * DAMPING, 0.0),
            Tone::Above(_) => (1.0, -0.5 * DAMPING, -0.5),
        };
        let (keep, couple) = (2.0 * scale - 1.0, 2.0 * scale * pace);
        let Filter { mut band, mut low } = *self;
        for sample in samples {
            let gap = *sample - low;
            let next_band = keep * band + couple * gap;
            let next_low = (low + couple * band) + (couple * pace) * gap;
            *sample = input_share * *sample + band_share * (band + next_band) + low_share * (low + next_low);
            (band, low) = (next_band, next_low);
        }
        *self = Filter { band, low };
    }
}

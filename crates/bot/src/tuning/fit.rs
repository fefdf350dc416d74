//! Least squares over sparse features.

use crate::judge::{FEATURES, SCALES, Weights};

/// How much the mean of a group counts, against the differences within it. Moves are chosen by differences,
/// and the mean carries the noise of the group's luck.
const WEIGHT_OF_MEAN: f64 = 0.15;
/// Pulls each weight towards zero as hard as this many samples would, which keeps rare features tame.
const RIDGE: f64 = 20.0;
/// Pulls neighbours on a scale together in the same way, so that an entry never met follows the last one that was.
const SMOOTHING: f64 = 60.0;
/// The starting weights count as this many samples each, and fade like any others. Good play seldom meets the
/// positions that it has learnt to avoid, and a first fit without them would forget why.
const TRUST_IN_START: f64 = 2000.0;

/// A position, and what a search found it to be worth.
pub struct Sample {
    pub features: Vec<(usize, f64)>,
    pub worth: f64,
}

impl Sample {
    pub fn add(&mut self, feature: usize, amount: impl Into<f64>) {
        let amount = amount.into();
        match self.features.iter_mut().find(|(known, _)| *known == feature) {
            Some((_, total)) => *total += amount,
            None if amount != 0.0 => self.features.push((feature, amount)),
            None => {}
        }
    }
}

/// The normal equations of all samples so far: a row for each feature, with its right-hand side last.
pub struct Fit(Vec<[f64; FEATURES + 1]>);

impl Fit {
    pub fn starting_from(weights: &Weights) -> Self {
        let mut fit = Self(vec![[0.0; _]; FEATURES]);
        for (feature, &weight) in weights.iter().enumerate() {
            fit.add_weighted(
                &Sample { features: vec![(feature, 1.0)], worth: weight.into() },
                TRUST_IN_START,
            );
        }
        fit
    }

    /// Adds samples that had the same luck.
    pub fn add(&mut self, group: &[Sample]) {
        let mut total = Sample { features: Vec::new(), worth: 0.0 };
        for sample in group {
            self.add_weighted(sample, 1.0);
            total.worth += sample.worth;
            sample.features.iter().for_each(|&(feature, amount)| total.add(feature, amount));
        }
        self.add_weighted(&total, (WEIGHT_OF_MEAN - 1.0) / group.len() as f64);
    }

    fn add_weighted(&mut self, sample: &Sample, weight: f64) {
        for &(feature, amount) in &sample.features {
            let row = &mut self.0[feature];
            for &(other, other_amount) in &sample.features {
                row[other] += weight * amount * other_amount;
            }
            row[FEATURES] += weight * amount * sample.worth;
        }
    }

    pub fn fade(&mut self, factor: f64) {
        self.0.as_flattened_mut().iter_mut().for_each(|sum| *sum *= factor);
    }

    fn with_priors(&self) -> Self {
        let mut fit = Self(self.0.clone());
        for feature in 0..FEATURES {
            let scale = SCALES.iter().find(|table| (table.start..table.end()).contains(&feature));
            let follows_another =
                scale.is_some_and(|table| (feature - table.start) % table.columns as usize > 0);
            if follows_another {
                fit.add_weighted(
                    &Sample { features: vec![(feature - 1, -1.0), (feature, 1.0)], worth: 0.0 },
                    SMOOTHING,
                );
            } else {
                fit.0[feature][feature] += RIDGE;
            }
        }
        fit
    }

    /// Gaussian elimination. The ridge makes the matrix positive definite, so it needs no pivoting.
    pub fn solve(&self) -> Weights {
        let mut rows = self.with_priors().0;
        for feature in 0..FEATURES {
            let pivot = rows[feature];
            for row in &mut rows[feature + 1..] {
                let factor = row[feature] / pivot[feature];
                for (entry, above) in row[feature..].iter_mut().zip(&pivot[feature..]) {
                    *entry -= factor * above;
                }
            }
        }
        let mut weights = [0.0; FEATURES];
        for (feature, row) in rows.iter().enumerate().rev() {
            let known: f64 =
                row.iter().zip(&weights).skip(feature + 1).map(|(entry, weight)| entry * weight).sum();
            weights[feature] = (row[FEATURES] - known) / row[feature];
        }
        weights.map(|weight| weight.round() as i16)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use cairnfall_random::Random;

    #[test]
    fn recovers_the_weights_behind_its_samples_despite_their_shared_luck() {
        let truth: [i16; 3] = [300, -120, 45];
        let (mut fit, mut random) = (Fit::starting_from(&[0; _]), Random::new(1, 0));
        fit.fade(0.0);
        for _ in 0..2000 {
            let luck = f64::from(random.below(401)) - 200.0;
            fit.add(&[(); 4].map(|()| {
                let features: Vec<_> = (0..3).map(|feature| (feature, f64::from(random.below(9)))).collect();
                let merit: f64 =
                    features.iter().map(|&(feature, amount)| f64::from(truth[feature]) * amount).sum();
                Sample { features, worth: merit + luck }
            }));
        }
        let found = fit.solve();
        assert!(
            truth.iter().zip(found).all(|(truth, found)| (truth - found).abs() <= 2),
            "{:?}",
            &found[..3]
        );
    }
}

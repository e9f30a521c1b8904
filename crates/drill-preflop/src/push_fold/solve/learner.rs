//! One choice's strategy, learnt by optimistic gradient ascent.
//!
//! Each hand's step shrinks while its gain swings, and grows while that is steady. Regret matching is no use here:
//! with three or more players it can circle an equilibrium for ever.

use drill_eval::HandClass;

use crate::matchups::ByClass;

/// How far a frequency moves when its gain is as large as its recent swings.
const STEP: f64 = 0.05;
/// The share of the squared swings that is remembered from one iteration to the next.
const MEMORY: f64 = 0.8;
/// In big blinds. It keeps the step finite.
const LEAST_SWING: f64 = 0.001;
/// The latest strategy's share of the running average, which smooths what is left of the swings.
const SMOOTHING: f64 = 0.1;
/// Frequencies are given in these parts of 1.
const PARTS: f64 = 1000.0;

#[derive(Clone)]
pub(super) struct Learner {
    /// In the unit of the gains.
    least_swing: f64,
    frequencies: ByClass,
    last_gains: ByClass,
    squared_swings: ByClass,
    /// What to play next: one more step, in the hope that the gains stay as they are.
    pub(super) next: ByClass,
    average: ByClass,
}

impl Learner {
    /// It starts by folding every hand.
    pub(super) fn new(big_blind_worth: f64) -> Self {
        let zeros = [0.0; HandClass::COUNT];
        let least_swing = LEAST_SWING * big_blind_worth;
        Self {
            least_swing,
            frequencies: zeros,
            last_gains: zeros,
            squared_swings: zeros,
            next: zeros,
            average: zeros,
        }
    }

    pub(super) fn learn(&mut self, gains: &ByClass) {
        for (class, gain) in gains.iter().enumerate() {
            let swing = gain - self.last_gains[class];
            self.squared_swings[class] = MEMORY * self.squared_swings[class] + swing * swing;
            let step =
                STEP * gain / (self.squared_swings[class] + self.least_swing * self.least_swing).sqrt();
            self.frequencies[class] = (self.frequencies[class] + step).clamp(0.0, 1.0);
            self.next[class] = (self.frequencies[class] + step).clamp(0.0, 1.0);
            self.average[class] += SMOOTHING * (self.next[class] - self.average[class]);
        }
        self.last_gains = *gains;
    }

    pub(super) fn rounded(&self) -> ByClass {
        self.average.map(|frequency| (frequency * PARTS).round() / PARTS)
    }
}

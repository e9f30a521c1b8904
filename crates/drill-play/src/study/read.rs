//! A read that a study locks one player to.

use std::ops::RangeInclusive;
use std::str::FromStr;

use drill_analysis::Skew;
use drill_core::{Position, capitalised};

const FACTORS: RangeInclusive<f32> = 0.01..=100.0;

pub(super) struct LockedRead {
    pub(super) skew: Skew,
    name: String,
}

impl FromStr for LockedRead {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut parts = text.splitn(3, ',').map(str::trim);
        let mut factor = || parts.next()?.parse().ok().filter(|factor| FACTORS.contains(factor));
        let (folds, bluffs) = factor().zip(factor()).ok_or_else(|| {
            format!(
                "give two factors from {} to {} and a name, as in 1.6,0.5,Ann",
                FACTORS.start(),
                FACTORS.end()
            )
        })?;
        Ok(Self { skew: Skew::new(folds, bluffs), name: parts.next().unwrap_or("a read").to_owned() })
    }
}

impl LockedRead {
    pub(super) fn sentence(&self, seat: Position) -> String {
        let Self { skew: Skew { folds, bluffs, .. }, name } = self;
        capitalised(&format!(
            "{} plays as a model of {name}: beside the equilibrium, the odds of a fold are {folds:.1} times as high, and there are {bluffs:.1} times the bluffs.",
            seat.player()
        ))
    }
}

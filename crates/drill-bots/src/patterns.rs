//! Habits beyond the core statistics: bet sizes, timing and bluffs.

use serde::{Deserialize, Serialize};

use crate::{Observed, Ratio};

const LEAST_BETS: u32 = 5;
/// Of calls and of folds, each.
const LEAST_TIMES: u32 = 5;
const LEAST_SHOWDOWNS: u32 = 5;

/// How a player sizes first bets after the flop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Sizing {
    /// Seven in ten are 40% of the pot or less.
    Small,
    /// Neither of the others.
    Standard,
    /// Seven in ten are small or at least 90% of the pot, and three in ten are that large.
    Polarised,
}

/// What a player's pace gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TimingTell {
    /// Folds take at least twice as long as calls.
    FastCallsSlowFolds,
    /// Calls take at least twice as long as folds.
    SlowCallsFastFolds,
}

/// A player's secondary patterns. Each is absent until its sample is large enough.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Patterns {
    /// The habit of sizing.
    pub sizing: Option<Sizing>,
    /// The mean first bet, as a share of the pot.
    pub mean_bet: Option<f32>,
    /// The bets behind those two.
    pub bets: u32,
    /// The timing tell.
    pub timing: Option<TimingTell>,
    /// The mean time of a call, and of a fold, in milliseconds.
    pub mean_ms: [Option<f32>; 2],
    /// The calls and the folds behind those.
    pub timed: [u32; 2],
    /// River bets shown down with no pair, of those shown down.
    pub bluffs: Ratio,
    /// The patterns that stand out, in words.
    pub hints: Vec<String>,
}

impl Observed {
    /// The player's secondary patterns.
    pub fn patterns(&self) -> Patterns {
        let share = |ratio: Ratio| ratio.percent().unwrap_or(0.0);
        let (small, large, bets) = (share(self.small_bets), share(self.large_bets), self.bet_size.count);
        let sizing = (bets >= LEAST_BETS).then_some(match () {
            () if small >= 70.0 => Sizing::Small,
            () if small + large >= 70.0 && large >= 30.0 => Sizing::Polarised,
            () => Sizing::Standard,
        });
        let (timed, mean_ms) =
            ([self.call_ms.count, self.fold_ms.count], [self.call_ms.get(), self.fold_ms.get()]);
        let timing = match mean_ms {
            _ if timed.iter().any(|&count| count < LEAST_TIMES) => None,
            [Some(call), Some(fold)] if fold > 2.0 * call => Some(TimingTell::FastCallsSlowFolds),
            [Some(call), Some(fold)] if call > 2.0 * fold => Some(TimingTell::SlowCallsFastFolds),
            _ => None,
        };
        let Ratio { count, chances } = self.bluffs;
        let hints = [
            (sizing == Some(Sizing::Small)).then(|| "characteristically small bet sizes".to_owned()),
            (sizing == Some(Sizing::Polarised))
                .then(|| "polarised bet sizes, with little in between".to_owned()),
            (timing == Some(TimingTell::FastCallsSlowFolds))
                .then(|| "fast on comfort, slow on discomfort".to_owned()),
            (timing == Some(TimingTell::SlowCallsFastFolds))
                .then(|| "slow to call, quick to fold".to_owned()),
            (chances >= LEAST_SHOWDOWNS)
                .then(|| format!("bluffed in {count} of {chances} river bets shown down")),
        ];
        let hints = hints.into_iter().flatten().collect();
        Patterns {
            sizing,
            mean_bet: self.bet_size.get(),
            bets,
            timing,
            mean_ms,
            timed,
            bluffs: self.bluffs,
            hints,
        }
    }
}

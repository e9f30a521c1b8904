//! Habits beyond the core statistics: bet sizes, timing and bluffs.

use serde::Serialize;

use crate::{Observed, Ratio};

const LEAST_BETS: u32 = 5;
/// A timing tell needs this many calls, and this many folds.
const LEAST_TIMES: u32 = 5;
const LEAST_SHOWDOWNS: u32 = 5;
/// The percentage of bets that makes a size a habit.
const HABIT_PERCENT: f32 = 70.0;
/// The least percentage of large bets in a polarised habit.
const POLARISED_LARGE_PERCENT: f32 = 30.0;
/// One action must take this many times as long as the other to be a tell.
const TELLING_MULTIPLE: f32 = 2.0;

/// How a player sizes first bets after the flop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Sizing {
    /// Seven in ten are 40% of the pot or less.
    Small,
    Standard,
    /// Seven in ten are small or at least 90% of the pot, and three in ten are that large.
    Polarised,
}

/// What a player's pace gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Patterns {
    pub sizing: Option<Sizing>,
    /// The mean first bet, as a share of the pot.
    pub mean_bet: Option<f32>,
    /// How many first bets were seen.
    pub bets: u32,
    pub timing: Option<TimingTell>,
    /// The mean time of a call, and of a fold, in milliseconds.
    pub mean_ms: [Option<f32>; 2],
    /// How many calls, and how many folds, were timed.
    pub timed: [u32; 2],
    /// River bets shown down with no pair, of those shown down.
    pub bluffs: Ratio,
    /// The patterns that stand out, in words.
    pub hints: Vec<String>,
}

impl Observed {
    pub fn patterns(&self) -> Patterns {
        let sizing = self.sizing();
        let timing = self.timing();
        let Ratio { count, chances } = self.bluffs;
        let sizing_hint = sizing.and_then(|sizing| match sizing {
            Sizing::Small => Some("characteristically small bet sizes"),
            Sizing::Standard => None,
            Sizing::Polarised => Some("polarised bet sizes, with little in between"),
        });
        let timing_hint = timing.map(|timing| match timing {
            TimingTell::FastCallsSlowFolds => "fast on comfort, slow on discomfort",
            TimingTell::SlowCallsFastFolds => "slow to call, quick to fold",
        });
        let mut hints: Vec<_> = sizing_hint.into_iter().chain(timing_hint).map(str::to_owned).collect();
        if chances >= LEAST_SHOWDOWNS {
            hints.push(format!("bluffed in {count} of {chances} river bets shown down"));
        }
        Patterns {
            sizing,
            mean_bet: self.bet_size.get(),
            bets: self.bet_size.count,
            timing,
            mean_ms: [self.call_ms.get(), self.fold_ms.get()],
            timed: [self.call_ms.count, self.fold_ms.count],
            bluffs: self.bluffs,
            hints,
        }
    }

    fn sizing(&self) -> Option<Sizing> {
        let small = self.small_bets.percent()?;
        let large = self.large_bets.percent()?;
        let sizing = if small >= HABIT_PERCENT {
            Sizing::Small
        } else if small + large >= HABIT_PERCENT && large >= POLARISED_LARGE_PERCENT {
            Sizing::Polarised
        } else {
            Sizing::Standard
        };
        (self.bet_size.count >= LEAST_BETS).then_some(sizing)
    }

    fn timing(&self) -> Option<TimingTell> {
        let call_ms = self.call_ms.get().filter(|_| self.call_ms.count >= LEAST_TIMES)?;
        let fold_ms = self.fold_ms.get().filter(|_| self.fold_ms.count >= LEAST_TIMES)?;
        if fold_ms > TELLING_MULTIPLE * call_ms {
            Some(TimingTell::FastCallsSlowFolds)
        } else if call_ms > TELLING_MULTIPLE * fold_ms {
            Some(TimingTell::SlowCallsFastFolds)
        } else {
            None
        }
    }
}

//! A player's statistics beside the solver's in the same spots, and the leaks that the sample supports.

use drill_bots::Ratio;
use serde::Serialize;

use crate::leaks::HANDS_IN_A_HABIT;
use crate::{Chances, Comparison, Statistic};

/// In standard errors, half of a 95% interval.
const INTERVAL: f64 = 1.96;
/// Fifteen statistics are tested at once. With this many standard errors, chance names a leak in one report of twenty.
const LEAK_ERRORS: f64 = 2.94;
const LEAST_CHANCES: u32 = 30;

/// The chances of one statistic that a solve weighed.
#[derive(Clone, Copy, Default)]
struct Sample {
    player: Ratio,
    /// Sums of the solver's shares, and of the squares of how far the player was from each.
    solver: f64,
    squared_gaps: f64,
    /// The mistakes of not taking the chance, and of taking it: how many, and their cost in big blinds.
    mistakes: [(u32, f64); 2],
}

impl Sample {
    #[inline]
    fn add(&mut self, comparison: &Comparison) {
        let solver = f64::from(comparison.solver);
        self.player.add(comparison.is_taken);
        self.solver += solver;
        self.squared_gaps += (f64::from(comparison.is_taken) - solver).powi(2);
        if comparison.cost > 0.0 {
            let (count, cost) = &mut self.mistakes[usize::from(comparison.is_taken)];
            *count += 1;
            *cost += f64::from(comparison.cost);
        }
    }

    fn mean(&self, sum: f64) -> f64 {
        sum / f64::from(self.player.chances.max(1))
    }

    /// The player's share less the solver's.
    fn gap(&self) -> f64 {
        self.mean(f64::from(self.player.count) - self.solver)
    }

    /// Of the gap. Both have the same cards, so the luck of the deal is no part of it.
    fn variance(&self) -> f64 {
        self.mean(self.mean(self.squared_gaps))
    }

    /// Wilson's, for the player's share.
    fn interval(&self) -> [f32; 2] {
        let share = self.mean(self.player.count.into());
        let prior = self.mean(INTERVAL * INTERVAL);
        let spread = (prior * share * (1.0 - share) + prior * prior / 4.0).sqrt();
        [-spread, spread].map(|side| ((share + prior / 2.0 + side) / (1.0 + prior)).clamp(0.0, 1.0) as f32)
    }

    fn shares(&self) -> Option<Shares> {
        let shares = || Shares {
            player: self.player,
            interval: self.interval(),
            solver: self.mean(self.solver) as f32,
        };
        (self.player.chances > 0).then(shares)
    }

    fn leak(&self, statistic: Statistic, hands: u32) -> Option<StatisticLeak> {
        let is_too_often = self.gap() > 0.0;
        let (mistakes, cost) = self.mistakes[usize::from(is_too_often)];
        let is_sure =
            self.player.chances >= LEAST_CHANCES && self.gap().abs() > LEAK_ERRORS * self.variance().sqrt();
        let doing = statistic.doing().filter(|_| is_sure && mistakes >= HANDS_IN_A_HABIT)?;
        Some(StatisticLeak {
            name: format!("{doing} too {}", if is_too_often { "often" } else { "seldom" }),
            mistakes,
            per_100_hands: 100.0 * cost / f64::from(hands),
        })
    }
}

/// How often a player and the solver take the same chances, with the same cards.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Shares {
    pub player: Ratio,
    /// The 95% interval of the player's share. Shares are from 0 to 1.
    pub interval: [f32; 2],
    pub solver: f32,
}

/// A statistic that differs from the solver's by more than chance, in a way that has cost something in several hands.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct StatisticLeak {
    /// Such as `Folding to c-bets too often`.
    pub name: String,
    pub mistakes: u32,
    /// In big blinds, what those cost.
    pub per_100_hands: f64,
}

/// What has become of the gap to the solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum GapChange {
    TooFewChances,
    Shrank,
    Grew,
    /// By no more than chance.
    Unclear,
}

/// A statistic up to the day on which its mistakes were first drilled, and since.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Trend {
    pub before: Shares,
    pub after: Option<Shares>,
    pub change: GapChange,
}

impl Trend {
    fn of([before, after]: &[Sample; 2]) -> Option<Self> {
        let growth = after.gap().abs() - before.gap().abs();
        let change = match growth {
            _ if before.player.chances.min(after.player.chances) < LEAST_CHANCES => GapChange::TooFewChances,
            _ if growth.abs() <= INTERVAL * (before.variance() + after.variance()).sqrt() => {
                GapChange::Unclear
            }
            ..0.0 => GapChange::Shrank,
            _ => GapChange::Grew,
        };
        Some(Self { before: before.shares()?, after: after.shares(), change })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Tendency {
    pub statistic: Statistic,
    pub title: &'static str,
    pub definition: &'static str,
    /// Over all of the hands.
    pub overall: Ratio,
    /// Over the chances that a solve weighed.
    pub compared: Option<Shares>,
    pub leak: Option<StatisticLeak>,
    /// Where its mistakes have been drilled.
    pub trend: Option<Trend>,
}

/// Every statistic of one player.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Tendencies {
    pub hands: u32,
    /// How many of those are compared with the solver.
    pub compared_hands: u32,
    pub statistics: Vec<Tendency>,
    /// The statistics that are leaks, from the costliest.
    pub leaks: Vec<Statistic>,
}

/// Adds hands up into [`Tendencies`].
#[derive(Default)]
pub struct TendencyCount {
    hands: u32,
    compared_hands: u32,
    overall: [Ratio; Statistic::COUNT],
    samples: [Sample; Statistic::COUNT],
    /// By statistic, the day on which it was first drilled. Days are counted as the caller likes.
    drilled_on: [Option<i32>; Statistic::COUNT],
    around_the_drill: [[Sample; 2]; Statistic::COUNT],
}

impl TendencyCount {
    pub fn drilled(&mut self, statistic: Statistic, day: i32) {
        self.drilled_on[statistic as usize] = Some(day);
    }

    #[inline]
    pub fn count(&mut self, chances: Chances) {
        self.hands += 1;
        for (&statistic, ratio) in Statistic::ALL.iter().zip(&mut self.overall) {
            ratio.chances += u32::from(chances.of(statistic).is_some());
            ratio.count += u32::from(chances.of(statistic) == Some(true));
        }
    }

    /// Adds one hand's comparisons. Which hands are given must not depend on how they were played.
    #[inline]
    pub fn compare(&mut self, comparisons: &[Comparison], day: i32) {
        self.compared_hands += 1;
        for comparison in comparisons {
            let place = comparison.statistic as usize;
            self.samples[place].add(comparison);
            if let Some(drilled_on) = self.drilled_on[place] {
                self.around_the_drill[place][usize::from(day > drilled_on)].add(comparison);
            }
        }
    }

    pub fn finish(&self) -> Tendencies {
        let tendency = |(place, &statistic): (usize, &Statistic)| Tendency {
            statistic,
            title: statistic.title(),
            definition: statistic.definition(),
            overall: self.overall[place],
            compared: self.samples[place].shares(),
            leak: self.samples[place].leak(statistic, self.compared_hands),
            trend: statistic.doing().and(Trend::of(&self.around_the_drill[place])),
        };
        let statistics: Vec<_> = Statistic::ALL.iter().enumerate().map(tendency).collect();
        let mut costs: Vec<_> = statistics
            .iter()
            .filter_map(|it| Some((it.statistic, it.leak.as_ref()?.per_100_hands)))
            .collect();
        costs.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        let leaks = costs.into_iter().map(|(statistic, _)| statistic).collect();
        Tendencies { hands: self.hands, compared_hands: self.compared_hands, statistics, leaks }
    }
}

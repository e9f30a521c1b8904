//! A player's chance for a statistic, beside what the solver does there with the same cards.

use drill_core::Basis;
use serde::{Deserialize, Serialize};

use crate::statistic::Turn;
use crate::{Choice, Decision, Mark, Statistic, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub statistic: Statistic,
    /// How many of the hand's moves came before it.
    pub turn: u16,
    pub is_taken: bool,
    /// How often the solver takes the chance, from 0 to 1.
    pub solver: f32,
    /// In big blinds, what the play lost where it is a mistake, and the best play is on the statistic's other side.
    pub cost: f32,
}

impl Comparison {
    /// There are none unless a solve of the game that was played weighed the options. A play with no grade counts
    /// too, or the player would seem nearer to the solver than is so.
    pub fn all(decision: &Decision, verdict: &Verdict) -> Vec<Self> {
        let is_solved = matches!(verdict.basis, Some(Basis::Preflop | Basis::Solved | Basis::Quick));
        let compared = |statistic: Statistic| {
            let counts = |kind| statistic.actions().contains(&kind);
            let share = |option: &Choice| Some(option.frequency? * f32::from(counts(option.action)));
            let is_on_the_wrong_side = |mark: &Mark| counts(mark.played) != counts(mark.best);
            Some(Self {
                statistic,
                turn: u16::try_from(verdict.turn).ok()?,
                is_taken: counts(decision.played.kind),
                solver: verdict.options.iter().map(share).sum::<Option<f32>>()?.min(1.0),
                cost: Mark::of(verdict).filter(is_on_the_wrong_side).map_or(0.0, |mark| mark.cost()),
            })
        };
        let statistics = Turn { table: decision.table(), made: &decision.played }.statistics();
        statistics.filter(|_| is_solved && !verdict.is_estimate).filter_map(compared).collect()
    }
}

//! All that is reported of a field's stacks.

use drill_table::Payouts;
use serde::Serialize;

use crate::limits::MOST_AT_A_TABLE;
use crate::{BubbleFactor, Icm, TournamentError, bubble_factors, icm};

/// What each stack is worth, and what an all-in risks.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Valuation {
    pub stacks: Vec<f64>,
    /// The prizes that are left to win.
    pub payouts: Vec<f64>,
    /// Each stack's worth.
    #[serde(flatten)]
    pub icm: Icm,
    /// For each pair at the table.
    pub bubble_factors: Vec<BubbleFactor>,
    /// How many of the first stacks are the table, where that is known.
    #[serde(skip)]
    pub table: Option<usize>,
}

impl Valuation {
    /// With no `table`, a field of up to ten is one, and a larger field has no bubble factors.
    pub fn new(stacks: Vec<f64>, payouts: &Payouts, table: Option<usize>) -> Result<Self, TournamentError> {
        let table = table.or(Some(stacks.len()).filter(|&players| players <= MOST_AT_A_TABLE));
        let icm = icm(&stacks, payouts)?;
        let factors = table.map(|table| bubble_factors(&stacks, payouts, table)).transpose()?;
        Ok(Self {
            icm,
            bubble_factors: factors.unwrap_or_default(),
            payouts: payouts.left_for(stacks.len()).to_vec(),
            stacks,
            table,
        })
    }
}

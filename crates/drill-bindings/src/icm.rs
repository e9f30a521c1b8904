//! What tournament stacks are worth.

use drill_preflop::Valuation;
use drill_table::Payouts;
use serde::Deserialize;

use crate::Refusal;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Arguments {
    stacks: Vec<f64>,
    payouts: Vec<f64>,
    #[serde(default)]
    options: Options,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with a table")]
struct Options {
    table: Option<u32>,
}

pub(crate) fn icm(Arguments { stacks, payouts, options }: Arguments) -> Result<Valuation, Refusal> {
    Ok(Valuation::new(stacks, &Payouts::new(payouts)?, options.table.map(|table| table as usize))?)
}

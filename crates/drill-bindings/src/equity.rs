//! All-in equity.

use drill_core::seed_or_text;
use drill_eval::{Board, Equity, Range, Sampling, sampled_equity};
use serde::Deserialize;

use crate::Refusal;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Arguments {
    ranges: Vec<String>,
    #[serde(default)]
    options: Options,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an object with any of board, samples and seed")]
struct Options {
    board: Option<Board>,
    samples: Option<u32>,
    #[serde(deserialize_with = "seed_or_text")]
    seed: Option<u64>,
}

pub(crate) fn equity(Arguments { ranges, options }: Arguments) -> Result<Equity, Refusal> {
    let read =
        |(text, number): (&String, u32)| text.parse().map_err(|cause| format!("range {number}: {cause}"));
    let ranges: Vec<Range> = ranges.iter().zip(1..).map(read).collect::<Result<_, _>>()?;
    let board = options.board.unwrap_or_default();
    Ok(match (options.samples, options.seed) {
        (Some(samples), seed) => {
            sampled_equity(&ranges, &board, Sampling { samples, seed: seed.unwrap_or(0) })?
        }
        (None, Some(_)) => return Err("a seed needs a number of samples".into()),
        (None, None) => drill_eval::equity(&ranges, &board)?,
    })
}

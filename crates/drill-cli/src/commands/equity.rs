//! `drill equity`.

use anyhow::{Context, Result};
use drill_eval::{Board, BoardReading, Equity, Holding, Range, Sampling, equity, sampled_equity};

use crate::output::OutputArgs;
use crate::paint::{self, bold, dim};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Two to six hands or ranges, such as AhKh, "TT+, AQs+", JdTd:0.5 or random
    #[arg(required = true, value_name = "RANGE")]
    ranges: Vec<String>,
    /// Three to five cards, such as Td9d6h
    #[arg(long, short, value_name = "CARDS")]
    board: Option<Board>,
    /// Estimate from this many random deals, even where an exact answer is possible
    #[arg(long, value_name = "N")]
    samples: Option<u32>,
    /// The seed for --samples
    #[arg(long, value_name = "N", default_value_t = 0, requires = "samples")]
    seed: u64,
    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let mut ranges: Vec<Range> = Vec::new();
        for (text, number) in self.ranges.iter().zip(1..) {
            ranges.push(text.parse().with_context(|| format!("range {number}"))?);
        }
        let board = self.board.unwrap_or_default();
        let result = match self.samples {
            Some(samples) => sampled_equity(&ranges, &board, Sampling { samples, seed: self.seed }),
            None => equity(&ranges, &board),
        }?;
        self.output.one(&result, || text(&ranges, &board, &result))
    }
}

fn text(ranges: &[Range], board: &Board, result: &Equity) -> String {
    let mut lines = Vec::new();
    if let Some(reading) = BoardReading::of(board) {
        lines.push(format!("Board  {}  {}\n", paint::cards(board.cards()), dim(reading)));
    }
    lines.push(dim("  Equity  Combos  Range"));
    for (place, range) in ranges.iter().enumerate() {
        let only_hand = range.iter().next().filter(|_| range.len() == 1);
        let holding = only_hand.and_then(|(hand, _)| Holding::read(hand, board));
        let holding = holding.map_or(String::new(), |holding| format!("  {}", dim(holding)));
        let share = bold(format_args!("{:7.3}%", 100.0 * result.shares[place]));
        lines.push(format!("{share}  {:6}  {range}{holding}", result.combos[place]));
    }
    let error = 100.0 * result.standard_error.iter().copied().fold(0.0, f64::max);
    lines.push(if result.exact {
        "\nExact: every deal was counted.".to_owned()
    } else {
        format!("\nNot exact: sampled, with a standard error of at most {error:.3} points.")
    });
    lines.join("\n")
}

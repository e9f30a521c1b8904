//! The `--seed` and `--count` flags.

use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use drill_core::short_seed;

#[derive(clap::Args)]
pub(crate) struct SeedArgs {
    /// The first seed [default: a random one, which is reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many to deal, from the first seed up
    #[arg(long, short = 'n', value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    pub(crate) count: u64,
}

impl SeedArgs {
    pub(crate) fn seeds(&self) -> Result<RangeInclusive<u64>> {
        let first = given_or_random(self.seed);
        let count = self.count;
        let last = first.checked_add(count - 1).with_context(|| {
            format!("--seed {first} with --count {count} runs past the largest seed, {}", u64::MAX)
        })?;
        Ok(first..=last)
    }
}

/// A random seed is reported on standard error.
pub(crate) fn given_or_random(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| {
        let seed = short_seed();
        crate::output::report(format_args!("seed: {seed}"));
        seed
    })
}

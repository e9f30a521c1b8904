//! Solves the preflop presets, which ship with `drill-preflop`.

use std::fs;
use std::ops::ControlFlow;

use anyhow::{Context, Result};
use drill_preflop::{FlopValues, PreflopPreset, PreflopSolver};

use crate::in_workspace;

#[derive(clap::Args)]
pub(crate) struct Args {}

/// With these flop values, which must be the built-in ones by the next build.
pub(crate) fn write(flops: FlopValues) -> Result<()> {
    let solver = PreflopSolver::with_flop_values(flops).for_presets();
    for preset in PreflopPreset::all() {
        let game = preset.game();
        let reached = solver.follow(&game, &[], |_| ControlFlow::Continue(()))?;
        let path = in_workspace(&format!("crates/drill-preflop/data/presets/{}.bin", preset.name));
        fs::write(&path, solver.to_bytes(&game)?)
            .with_context(|| format!("cannot write {}", path.display()))?;
        println!("{}: exploitable by {}", preset.name, reached.unit.text(reached.exploitability.into()));
    }
    Ok(())
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        write(FlopValues::builtin().clone())
    }
}

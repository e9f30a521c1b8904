//! Solves the flop library, one flop at a time.

use std::fs;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use drill_analysis::Analysis;
use drill_core::Street;
use drill_solver::{SolveOptions, solve};
use drill_spots::{Library, PotType, SolvedFlop};

use crate::in_workspace;

/// The order matters to the audit: see `is_held_out`.
const SINGLE_RAISED: &str = "Ks7d2c Qh9c4d  Td9d6h Jh9h5c  KcKd9h QhQs9d  9c5d2h 8s5h2d  7s5s3d 8h6h4c \
                             AsQs7d KhJh4c  Ah8h3c Kd9d4s  KcTd8h Qd8s7c  Ad7c4h AsJd6c  Jh8h3h 6d6c2d \
                             8d7d2c Ks9s7d Kh8c3d AcAh9d 9d6c2h Qc7c2h Jd9c4h Ah9c5d Ts8s7d Tc6d3h \
    9s7s2d 7c6c2h 8h7h3s Td5c2h 9h6s3c 8d4c2s 9c8d3h Qs9s7h Kc8c6d QdTd4s \
    Ah7h5c JcTc5d Kd8c7h Qs6d3c Kh9d5s AdTc6h Ac8d4s KsKhTd Js7s3d JdTs8s \
    9h8h3c 7d5d2s 8c6c3d 9d4h2c Tc7d2h Ts6h2c Kh9h8c Qc8c6s AdJd5h KsQs6d \
    Jd9d3s Ks9d8h Qd7c6h AhTd9c Kc7h4d Qs8d3h Ad9s4c AsAdTh Kd7d3c Qh8h2s";
const THREE_BET: &str = "Ks7d2c Qh9c4d  Ad7c4h AsJd6c  Jc8d3h Th6c2d  9c5d2h KdTs5h  Td9d6h 9h8h5c  7s5s3d 8h6h4c \
                         AsQs7d KhJh4c  Ah8h3c Kd9d4s  KcTd8h Qd8s7c  QcJc9d JsTs7h  AhKd5c AcKcJd  Qs6s2h Jd5d2c \
                         6c5d4h Th8c7d  KcKd9h AhAs6d  8d8c3d 5h5sQc  TsTh7s 4c4d2h  Jh8h3h AdTd5d  KsQdTh As5s3h";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Solve nothing, and fail if a flop is missing or was solved with other charts or sizes
    #[arg(long)]
    check: bool,
}

impl Args {
    /// The file is replaced after each flop, so a run that is stopped loses only the flop in hand.
    pub(crate) fn run(self) -> Result<()> {
        let path = in_workspace("crates/drill-spots/data/flops.bin");
        let earlier =
            fs::read(&path).ok().and_then(|bytes| Library::from_bytes(&bytes).ok()).unwrap_or_default();
        let mut wanted = Vec::new();
        for (pot_type, flops) in [(PotType::SingleRaised, SINGLE_RAISED), (PotType::ThreeBet, THREE_BET)] {
            for flop in flops.split_whitespace() {
                let game = pot_type.flop_game(flop.parse()?);
                let solved = earlier.flops(pot_type).find(|solved| *solved.game() == game).cloned();
                wanted.push((pot_type, game, solved));
            }
        }
        let count = wanted.len();
        // From both ends in turn, so that a partial library has both kinds of pot.
        for place in (0..count).map(|step| if step % 2 == 0 { step / 2 } else { count - 1 - step / 2 }) {
            let (pot_type, game, solved @ None) = &mut wanted[place] else { continue };
            ensure!(
                !self.check,
                "{pot_type} {} is missing or out of date; run `cargo xtask library`",
                game.board
            );
            let start = Instant::now();
            let solution = solve(game, &SolveOptions::default().target(Analysis::target(Street::Flop)))?;
            let percent = 100.0 * solution.exploitability() / game.pot as f32;
            println!(
                "{pot_type} {}: {percent:.2}% after {} iterations, {:.0?}",
                game.board,
                solution.iterations(),
                start.elapsed()
            );
            *solved = Some(SolvedFlop::new(*pot_type, game, &solution)?);
            let library: Library = wanted.iter().filter_map(|(_, _, solved)| solved.clone()).collect();
            let partial = path.with_extension("tmp");
            fs::write(&partial, library.to_bytes())
                .and_then(|()| fs::rename(&partial, &path))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        println!("{count} flops up to date");
        Ok(())
    }
}

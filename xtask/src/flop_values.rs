//! Learns what flops are worth: solves some games before the flop, solves a sample of the flops that they come to, fits
//! the values to those, and goes round again with the new ranges.

mod fit;
mod hits;
mod sample;
mod togetherness;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use drill_core::Dice;
use drill_eval::HandClass;
use drill_preflop::{FlopErrors, FlopValues, HeadsUpFlop, PreflopForm, PreflopSolver};
use fit::Fit;
use rayon::prelude::*;
use sample::{Sample, flops};

use crate::{in_workspace, presets};

/// The flops that are solved in each round. The first round's ranges come from raw equity.
const ROUNDS: [usize; 3] = [170, 340, 850];
/// For the error: so many deep pots that the fit never saw, and as many shallow ones, each on so many flops.
const HELD_OUT_POTS: usize = 4;
const HELD_OUT_FLOPS: usize = 34;

/// Seats, big blinds, the big blind's ante, and the rake in percent.
type Table = (usize, u32, &'static str, &'static str);
const FITTED_TABLES: [Table; 7] = [
    (6, 100, "", "5"),
    (5, 100, "", ""),
    (6, 45, "1", ""),
    (5, 22, "1", ""),
    (2, 100, "", ""),
    (3, 14, "", ""),
    (3, 200, "", ""),
];
const HELD_OUT_TABLES: [Table; 2] = [(6, 70, "0.5", ""), (4, 30, "", "")];

#[derive(clap::Args)]
pub(crate) struct Args {}

/// The tables' heads-up flops, each with the weight at which it is drawn. A rare pot gets more than its share, since a
/// player who is in one needs its values too.
fn pots(tables: &[Table], values: &FlopValues) -> Result<Vec<(HeadsUpFlop, f32)>> {
    /// A rarer pot's ranges are mostly noise.
    const LEAST_CHANCE: f32 = 1e-4;
    let solver = PreflopSolver::with_flop_values(values.clone());
    let mut pots = Vec::new();
    for &(seats, depth, ante, rake) in tables {
        let mut form = PreflopForm::default();
        form.stacks = vec![depth.to_string(); seats].join(", ");
        form.ante = ante.to_owned();
        form.big_blind_ante = true;
        form.rake = rake.to_owned();
        form.rake_cap = if rake.is_empty() { "" } else { "3" }.to_owned();
        let flops = solver.heads_up_flops(&form.read()?.game)?.into_iter();
        pots.extend(
            flops.filter(|&(_, chance)| chance >= LEAST_CHANCE).map(|(flop, chance)| (flop, chance.sqrt())),
        );
    }
    Ok(pots)
}

fn draw<'a>(pots: &'a [(HeadsUpFlop, f32)], dice: &mut Dice) -> &'a HeadsUpFlop {
    let choices: Vec<_> = pots.iter().map(|(pot, weight)| (pot, *weight)).collect();
    dice.pick_weighted(&choices).expect("some flop is seen")
}

/// Solves each pot on a flop of its own. Solves are kept in the folder, so that a stopped run resumes.
fn solve(pots: Vec<&HeadsUpFlop>, folder: &Path, dice: &mut Dice) -> Result<Vec<Sample>> {
    let games: Vec<_> = pots.into_iter().zip(flops(dice)).collect();
    games.par_iter().with_max_len(1).map(|(pot, board)| Sample::kept_or_solved(pot, board, folder)).collect()
}

fn held_out_error(
    fit: &Fit,
    values: &FlopValues,
    is_deep: bool,
    folder: &Path,
    dice: &mut Dice,
) -> Result<f32> {
    let mut pots = pots(&HELD_OUT_TABLES, values)?;
    pots.retain(|(pot, _)| (pot.stack_to_pot >= FlopErrors::DEEP) == is_deep);
    let [mut of_the_fit, mut of_raw_equity] = [0.0; 2];
    for _ in 0..HELD_OUT_POTS {
        let pot = draw(&pots, dice);
        let samples = solve(vec![pot; HELD_OUT_FLOPS], folder, dice)?;
        let equities = pot.terms().map(|classes| classes.iter().map(|class| class.equity).collect());
        let [fitted, raw] = [values.of(pot), equities].map(|shares| fit.squared_error(&shares, &samples));
        println!("{:.1} pots behind: squared error {fitted:.5}, or {raw:.5} by raw equity", pot.stack_to_pot);
        of_the_fit += fitted;
        of_raw_equity += raw;
    }
    let [error, raw] = [of_the_fit, of_raw_equity].map(|sum| (sum / HELD_OUT_POTS as f64).sqrt());
    println!(
        "held out: out by {:.1}% of the pot, where raw equity is out by {:.1}%",
        100.0 * error,
        100.0 * raw
    );
    Ok(error as f32)
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let folder = &in_workspace("target/flop-values");
        fs::create_dir_all(folder)?;
        let dice = &mut Dice::new(0);
        let togetherness: Vec<_> =
            HandClass::all().collect::<Vec<_>>().into_par_iter().map(togetherness::of).collect();
        let with = |weights, errors| {
            FlopValues::new(weights, &togetherness, errors).context("the fit has the wrong shape")
        };

        let mut fit = Fit::default();
        for (round, flops) in (1..).zip(ROUNDS) {
            let pots = pots(&FITTED_TABLES, &with(fit.weights(), FlopErrors::default())?)?;
            let drawn = (0..flops).map(|_| draw(&pots, dice)).collect();
            // The later a round, the more like the final ranges its own are.
            fit.add(&solve(drawn, folder, dice)?, f64::from(round));
            println!("round {round}: {flops} flops of {} pots", pots.len());
        }
        let unmeasured = with(fit.weights(), FlopErrors::default())?;
        let shallow = held_out_error(&fit, &unmeasured, false, folder, dice)?;
        let deep = held_out_error(&fit, &unmeasured, true, folder, dice)?;
        let values = with(fit.weights(), FlopErrors { shallow, deep })?;
        fs::write(in_workspace("crates/drill-preflop/data/flop_values.bin"), values.to_bytes())?;
        presets::write(values)
    }
}

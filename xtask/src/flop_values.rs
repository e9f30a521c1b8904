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
use drill_preflop::{FlopErrors, FlopValues, PreflopForm, PreflopSolver, SeenFlop};
use fit::Fit;
use rayon::prelude::*;
use sample::{Sample, flops};

use crate::{in_workspace, presets};

/// How the values of pots with some number of players are learned.
struct Course {
    players: usize,
    terms: usize,
    /// How hard each weight is pulled towards zero, in classes on flops.
    ridge: f64,
    /// The flops that are solved in each round. The first round's ranges come from values with no weights.
    rounds: &'static [usize],
    /// For the error: so many deep pots that the fit never saw, and as many shallow ones, each on so many flops.
    held_out_pots: usize,
    held_out_flops: usize,
}

const HEADS_UP: Course = Course {
    players: 2,
    terms: FlopValues::TERMS,
    ridge: 600.0,
    rounds: &[170, 340, 850],
    held_out_pots: 4,
    held_out_flops: 34,
};
const THREE_WAY: Course = Course {
    players: 3,
    terms: FlopValues::THREE_WAY_TERMS,
    ridge: 100.0,
    rounds: &[68, 102],
    held_out_pots: 2,
    held_out_flops: 17,
};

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
pub(crate) struct Args {
    /// Keep the built-in values of heads-up pots, and learn only those of pots of three
    #[arg(long)]
    three_way_only: bool,
}

/// The tables' flops of so many players, each with the weight at which it is drawn. A rare pot gets more than its share, since a
/// player who is in one needs its values too.
fn pots(tables: &[Table], players: usize, values: &FlopValues) -> Result<Vec<(SeenFlop, f32)>> {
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
        let flops = solver.seen_flops(&form.read()?.game)?.into_iter();
        pots.extend(
            flops
                .filter(|(flop, chance)| flop.ranges.len() == players && *chance >= LEAST_CHANCE)
                .map(|(flop, chance)| (flop, chance.sqrt())),
        );
    }
    Ok(pots)
}

fn draw<'a>(pots: &'a [(SeenFlop, f32)], dice: &mut Dice) -> &'a SeenFlop {
    let choices: Vec<_> = pots.iter().map(|(pot, weight)| (pot, *weight)).collect();
    dice.pick_weighted(&choices).expect("some flop is seen")
}

/// Solves each pot on a flop of its own, with the rare classes that its number chooses. Solves are kept in the folder, so that a stopped run resumes.
fn solve(pots: Vec<(&SeenFlop, usize)>, folder: &Path, dice: &mut Dice) -> Result<Vec<Sample>> {
    let games: Vec<_> = pots.into_iter().zip(flops(dice)).collect();
    games
        .par_iter()
        .with_max_len(1)
        .map(|&((pot, shift), board)| Sample::kept_or_solved(pot, &board, shift, folder))
        .collect()
}

impl Course {
    /// `with` makes values from this course's weights.
    fn learn(
        &self,
        with: impl Fn(Vec<f32>) -> Result<FlopValues>,
        folder: &Path,
        dice: &mut Dice,
    ) -> Result<Fit> {
        let mut fit = Fit::new(self.terms, self.ridge);
        for (round, &flops) in (1..).zip(self.rounds) {
            let values = with(fit.weights())?;
            let pots = pots(&FITTED_TABLES, self.players, &values)?;
            let drawn = (0..flops).map(|number| (draw(&pots, dice), number)).collect();
            // The later a round, the more like the final ranges its own are.
            fit.add(&solve(drawn, folder, dice)?, &values, f64::from(round));
            println!("{} players, round {round}: {flops} flops of {} pots", self.players, pots.len());
        }
        Ok(fit)
    }

    /// Prints the error of the values, and that of others for comparison.
    fn held_out_error(
        &self,
        fit: &Fit,
        [values, unlearned]: [&FlopValues; 2],
        is_deep: bool,
        folder: &Path,
        dice: &mut Dice,
    ) -> Result<f32> {
        let mut pots = pots(&HELD_OUT_TABLES, self.players, values)?;
        pots.retain(|(pot, _)| (pot.stack_to_pot >= FlopErrors::DEEP) == is_deep);
        let mut sums = [0.0; 3];
        for number in 0..self.held_out_pots {
            let pot = draw(&pots, dice);
            let samples = solve(vec![(pot, number); self.held_out_flops], folder, dice)?;
            let equities = values
                .terms(pot)
                .into_iter()
                .map(|classes| classes.iter().map(|class| class.equity).collect());
            let errors = [values.of(pot), unlearned.of(pot), equities.collect()]
                .map(|it| fit.squared_error(&it, &samples, values));
            println!("{:.1} pots behind: squared errors {errors:.5?}", pot.stack_to_pot);
            sums.iter_mut().zip(errors).for_each(|(sum, error)| *sum += error);
        }
        let errors = sums.map(|sum| (sum.max(0.0) / self.held_out_pots as f64).sqrt());
        let [learned, before, raw] = errors.map(|error| 100.0 * error);
        println!(
            "held out: out by {learned:.1}% of the pot, by {before:.1}% with no weights, and by {raw:.1}% with raw equity"
        );
        Ok(errors[0] as f32)
    }
}

const WRONG_SHAPE: &str = "the fit has the wrong shape";

fn heads_up_values(folder: &Path) -> Result<FlopValues> {
    let dice = &mut Dice::new(0);
    let togetherness: Vec<_> =
        HandClass::all().collect::<Vec<_>>().into_par_iter().map(togetherness::of).collect();
    let with = |weights, errors| FlopValues::new(weights, &togetherness, errors).context(WRONG_SHAPE);
    let unmeasured = |weights| with(weights, FlopErrors::default());
    let fit = HEADS_UP.learn(unmeasured, folder, dice)?;
    let both = [&unmeasured(fit.weights())?, &unmeasured(vec![0.0; HEADS_UP.terms])?];
    let shallow = HEADS_UP.held_out_error(&fit, both, false, folder, dice)?;
    let deep = HEADS_UP.held_out_error(&fit, both, true, folder, dice)?;
    with(fit.weights(), FlopErrors { shallow, deep })
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let folder = &in_workspace("target/flop-values");
        fs::create_dir_all(folder)?;
        let heads_up =
            if self.three_way_only { FlopValues::builtin().clone() } else { heads_up_values(folder)? };

        let dice = &mut Dice::new(1);
        let with = |weights| heads_up.clone().with_three_way(weights).context(WRONG_SHAPE);
        let fit = THREE_WAY.learn(with, folder, dice)?;
        let values = with(fit.weights())?;
        fs::write(in_workspace("crates/drill-preflop/data/flop_values.bin"), values.to_bytes())?;
        presets::write(values.clone())?;
        for is_deep in [false, true] {
            THREE_WAY.held_out_error(
                &fit,
                [&values, &with(vec![0.0; THREE_WAY.terms])?],
                is_deep,
                folder,
                dice,
            )?;
        }
        Ok(())
    }
}

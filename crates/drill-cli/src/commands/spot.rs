//! `drill spot`.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use drill_core::{DifficultyLevel, Position, PotType, Street, read_number_in};
use drill_eval::Board;
use drill_play::Exercise;
use drill_preflop::SolvedRanges;
use drill_spots::{BIG_BLIND, Dealer, Error, Facing, Library, Role, Spot, SpotFilters, SpotRequest};
use serde_json::Value;

use crate::charts::ChartsArgs;
use crate::input::read_bytes;
use crate::output::OutputArgs;
use crate::seeds::SeedArgs;
use crate::views;

const MOST_LIBRARY_BYTES: u64 = 100_000_000;
const ASKED_FIELDS: &[&str] = &[
    "difficulty",
    "street",
    "pot_type",
    "matchup",
    "hero_position",
    "facing",
    "hero_hand",
    "board",
    "big_blind",
    "pot",
    "stack",
    "hero_bet",
    "villain_bet",
    "preflop",
    "history",
    "question",
    "options",
    "basis",
];
const ASKED_OPTION_FIELDS: &[&str] = &["action", "amount", "text"];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// flop, turn or river [default: the seed picks]
    #[arg(long, short)]
    street: Option<Street>,
    /// beginner, intermediate or advanced
    #[arg(long, short, default_value = "beginner")]
    difficulty: DifficultyLevel,
    #[command(flatten)]
    matchup: MatchupArgs,
    /// raiser-in-position, raiser-out-of-position, caller-in-position or caller-out-of-position
    #[arg(long)]
    role: Option<Role>,
    /// Let the seed pick among all seats, pots and flops, and several stacks
    #[arg(long)]
    any_matchup: bool,
    /// nothing, bet or raise
    #[arg(long)]
    facing: Option<Facing>,
    #[command(flatten)]
    seeds: SeedArgs,
    /// Deal from this flop library in place of the built-in one
    #[arg(long, value_name = "FILE")]
    library: Option<PathBuf>,
    #[command(flatten)]
    charts: ChartsArgs,
    /// Leave out the numbers, the reasons and all else that gives an answer away
    #[arg(long)]
    hide_answers: bool,
    #[command(flatten)]
    output: OutputArgs,
}

/// The flags that choose who plays whom, and on what.
#[derive(clap::Args)]
pub(crate) struct MatchupArgs {
    /// Your seat: utg, utg+1, utg+2, lj, hj, co, btn, sb or bb
    #[arg(long)]
    seat: Option<Position>,
    /// Your opponent's seat
    #[arg(long, visible_alias = "vs", value_name = "SEAT")]
    versus: Option<Position>,
    /// A second opponent's seat, for a pot of three
    #[arg(long, value_name = "SEAT")]
    third: Option<Position>,
    /// limped, single-raised, three-bet, squeezed or four-bet
    #[arg(long, value_name = "POT")]
    pot_type: Option<PotType>,
    /// The stacks at the start of the hand, from 10 to 300 big blinds [default: 100]
    #[arg(long, value_name = "BB", value_parser = chips, allow_negative_numbers = true)]
    stack: Option<u32>,
    /// The flop and any later cards, such as Js8s3d
    #[arg(long, value_name = "CARDS")]
    board: Option<Board>,
    /// The size of the table, from 2 to 10 [default: 6, or 9 where the seats need it]
    #[arg(long, value_name = "N")]
    players: Option<u8>,
}

impl MatchupArgs {
    pub(crate) fn filters(&self) -> SpotFilters {
        let Self { seat, versus, third, pot_type, stack, board, players } = *self;
        SpotFilters { seat, versus, third, pot_type, stack, board, players, ..SpotFilters::default() }
    }
}

/// Reads big blinds, such as `60` or `22.5bb`.
fn chips(text: &str) -> Result<u32, &'static str> {
    let blinds = read_number_in("bb", text).map_err(|_| "give a number of big blinds, such as 60")?;
    Ok((blinds * f64::from(BIG_BLIND)).round() as u32)
}

/// A spot's JSON with only the fields that give nothing away.
fn hidden(spot: &Spot) -> Result<Value> {
    fn keep(object: &mut Value, fields: &[&str]) {
        if let Some(object) = object.as_object_mut() {
            object.retain(|field, _| fields.contains(&field.as_str()));
        }
    }
    let mut json = serde_json::to_value(spot)?;
    keep(&mut json, ASKED_FIELDS);
    for option in json["options"].as_array_mut().into_iter().flatten() {
        keep(option, ASKED_OPTION_FIELDS);
    }
    Ok(json)
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        self.library.iter().try_for_each(|path| self.output.protect(path))?;
        let library = match &self.library {
            Some(path) => &Library::from_bytes(&read_bytes(path, MOST_LIBRARY_BYTES)?)
                .with_context(|| path.display().to_string())?,
            None => Library::builtin()?,
        };
        let filters = SpotFilters {
            facing: self.facing,
            role: self.role,
            any_matchup: self.any_matchup,
            ..self.matchup.filters()
        };
        let request = SpotRequest { street: self.street, filters, ..SpotRequest::new(self.difficulty) };
        self.charts.protect_from(&self.output)?;
        let charts =
            self.charts.read()?.map_or_else(SolvedRanges::default, |own| SolvedRanges::new(&own.charts));
        let dealer = Dealer::new(library, Arc::new(charts));
        let mut spots = self.seeds.seeds()?.map(|seed| match dealer.deal(&request.seed(seed)) {
            Err(error @ Error::Exhausted) => Err(anyhow!("seed {seed}: {error}")),
            other => Ok(other?),
        });
        // A refused request prints nothing.
        let first = spots.next().transpose()?.map(Ok);
        let mut output = self.output.list()?;
        let progress = output.progress(self.seeds.count);
        for spot in first.into_iter().chain(spots) {
            let spot = spot?;
            let text = || {
                let mut exercise = Exercise::of(spot.drill.clone(), "");
                exercise.question.title = format!("Solved {}", spot.street);
                views::exercise::whole(&exercise, self.hide_answers)
            };
            if self.hide_answers { output.item(&hidden(&spot)?, text) } else { output.item(&spot, text) }?;
            progress.inc(1);
        }
        output.finish()
    }
}

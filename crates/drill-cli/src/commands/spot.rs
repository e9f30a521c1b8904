//! `drill spot`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use drill_core::{DifficultyLevel, Position, Street, UnknownName, find_by_name};
use drill_spots::{Facing, Library, PotType, SpotRequest};

use crate::input::read_bytes;
use crate::output::OutputArgs;
use crate::seeds::SeedArgs;
use crate::views;

const MOST_LIBRARY_BYTES: u64 = 100_000_000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// flop, turn or river [default: the seed picks]
    #[arg(long, short)]
    street: Option<Street>,
    /// beginner, intermediate or advanced
    #[arg(long, short, default_value = "beginner")]
    difficulty: DifficultyLevel,
    /// single-raised or three-bet
    #[arg(long, value_name = "POT")]
    pot_type: Option<PotType>,
    /// btn or bb
    #[arg(long, value_parser = seat)]
    seat: Option<Position>,
    /// nothing, bet or raise
    #[arg(long)]
    facing: Option<Facing>,
    #[command(flatten)]
    seeds: SeedArgs,
    /// Deal from this flop library in place of the built-in one
    #[arg(long, value_name = "FILE")]
    library: Option<PathBuf>,
    /// In text, leave out the numbers and reasons, for a worksheet
    #[arg(long)]
    hide_answers: bool,
    #[command(flatten)]
    output: OutputArgs,
}

fn seat(text: &str) -> Result<Position, UnknownName> {
    let names = [
        (Position::BTN, "btn"),
        (Position::BTN, "button"),
        (Position::BB, "bb"),
        (Position::BB, "big-blind"),
    ];
    Ok(find_by_name("seat", text, &names, |(_, name)| name)?.0)
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        self.library.iter().try_for_each(|path| self.output.protect(path))?;
        let library = match &self.library {
            Some(path) => &Library::from_bytes(&read_bytes(path, MOST_LIBRARY_BYTES)?)
                .with_context(|| path.display().to_string())?,
            None => Library::builtin()?,
        };
        let mut request = SpotRequest::new(self.difficulty);
        (request.street, request.pot_type, request.seat, request.facing) =
            (self.street, self.pot_type, self.seat, self.facing);
        let mut spots = self.seeds.seeds()?.map(|seed| library.generate_spot(&request.seed(seed)));
        // A refused request prints nothing.
        let first = spots.next().transpose()?.map(Ok);
        let mut output = self.output.list()?;
        let progress = output.progress(self.seeds.count);
        for spot in first.into_iter().chain(spots) {
            let spot = spot?;
            output.item(&spot, || views::exercise::whole(&spot.clone().into(), self.hide_answers))?;
            progress.inc(1);
        }
        output.finish()
    }
}

//! `drill results`.

use anyhow::Result;
use drill_core::Position;
use drill_review::{GameKind, PotKind, Tendencies};
use drill_store::{Depth, HandFilter, PlayerResults};
use drill_trainer::ProfileName;
use jiff::civil::Date;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer};

use crate::data::DataArgs;
use crate::output::OutputArgs;
use crate::views;

/// A choice by the name that it has in JSON.
fn named<T: DeserializeOwned>(name: &str) -> Result<T, Error> {
    T::deserialize(StrDeserializer::new(name))
}

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Whose hands
    #[arg(long, value_name = "NAME", default_value_t)]
    profile: ProfileName,
    /// The first day, such as 2024-03-09
    #[arg(long, value_name = "DAY")]
    from: Option<Date>,
    /// The last day
    #[arg(long, value_name = "DAY")]
    to: Option<Date>,
    /// Keep to a site, such as PokerStars
    #[arg(long, value_name = "NAME")]
    site: Option<String>,
    /// Keep to cash, tournament, play-money or unstated
    #[arg(long, value_name = "KIND", value_parser = named::<GameKind>)]
    game: Option<GameKind>,
    /// Keep to a big blind, such as '$0.25'
    #[arg(long, value_name = "BIG_BLIND")]
    stakes: Option<String>,
    /// Keep to a seat, such as BTN
    #[arg(long)]
    seat: Option<Position>,
    /// Keep to a depth in big blinds: under-15, 15-30, 30-60, 60-150 or over-150
    #[arg(long, value_parser = named::<Depth>)]
    depth: Option<Depth>,
    /// Keep the winnings to unraised, single-raised, three-bet or four-bet pots
    #[arg(long, value_name = "KIND", value_parser = named::<PotKind>)]
    pot: Option<PotKind>,
    #[command(flatten)]
    data: DataArgs,
    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    results: PlayerResults,
    tendencies: Tendencies,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let Self { profile, from, to, site, game, stakes, seat, depth, pot, data, output } = self;
        let trainer = data.open()?;
        if profile.key() != ProfileName::default().key() {
            trainer.check_profile(&profile)?;
        }
        let filter = HandFilter {
            profile,
            from,
            to,
            source: site,
            format: game,
            stakes,
            seat,
            depth,
            pot_kind: pot,
            ..HandFilter::default()
        };
        let report = Report { results: trainer.results(&filter)?, tendencies: trainer.tendencies(&filter)? };
        output.one(&report, || views::results::text(&report.results, &report.tendencies))
    }
}

//! `drill results`.

use anyhow::{Result, bail, ensure};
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
fn named<T: DeserializeOwned>(name: &str) -> Result<T, String> {
    T::deserialize(StrDeserializer::<Error>::new(&name.to_lowercase()))
        .map_err(|error| error.to_string().replace("unknown variant", "there is no"))
}

/// The stored big blind that is meant by `$0.25`, `0.25` or `$0.10/$0.25`.
fn stored_stakes(typed: &str, stored: &[String]) -> Result<String> {
    let parts = |text: &str| {
        let (sign, number) = text.split_at(text.find(|letter: char| letter.is_ascii_digit())?);
        Some((sign.to_owned(), number.parse::<f64>().ok()?))
    };
    let wanted = typed.rsplit('/').next().map(str::trim).and_then(parts);
    let is_meant = |stakes: &&String| {
        wanted.as_ref().zip(parts(stakes)).is_some_and(|((sign, amount), (its_sign, its_amount))| {
            *amount == its_amount && (sign.is_empty() || *sign == its_sign)
        })
    };
    match stored.iter().filter(is_meant).collect::<Vec<_>>()[..] {
        [only] => Ok(only.clone()),
        _ if stored.is_empty() => {
            bail!("--stakes keeps to a cash game's big blind, and no cash hand is stored")
        }
        _ => bail!("--stakes needs one of the stored big blinds: {}", stored.join(", ")),
    }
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
        ensure!(from.zip(to).is_none_or(|(from, to)| from <= to), "--from is later than --to");
        let stakes = stakes.map(|typed| stored_stakes(&typed, &trainer.stakes(&profile)?)).transpose()?;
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

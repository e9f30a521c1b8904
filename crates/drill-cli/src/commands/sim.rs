//! `drill sim`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use drill_bots::{Observed, Profile, RankedCharts, Simulation, WinRate};
use drill_eval::Charts;
use drill_history::History;
use serde::Serialize;

use crate::output::{OutputArgs, progress_bar};
use crate::paint::dim;
use crate::seeds::given_or_random;
use crate::sink::Sink;

const MOST_HANDS: i64 = 1_000_000_000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Two to ten of ARCHETYPE:SKILL, such as nit:medium,calling-station:novice
    #[arg(long, value_delimiter = ',', default_value = "tag,nit,lag,maniac,calling-station,loose-fish")]
    seats: Vec<Profile>,
    /// How many hands to play, each at 100 BB
    #[arg(long, value_name = "K", default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..=MOST_HANDS))]
    hands: u32,
    /// The seed [default: a random one, which is reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Also write every hand to this .phhs file
    #[arg(long, value_name = "FILE")]
    phh: Option<PathBuf>,
    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Serialize)]
struct SeatResult<'a> {
    player: &'a str,
    hands: u32,
    bb_per_100: f64,
    /// Half the width of the 95% confidence interval.
    margin: Option<f64>,
    vpip: f32,
    pfr: f32,
}

impl SeatResult<'_> {
    fn text(&self) -> String {
        let Self { player, bb_per_100, vpip, pfr, .. } = self;
        let margin = self.margin.map_or("–".to_owned(), |margin| format!("± {margin:.1}"));
        format!("{player:<28}{bb_per_100:>+9.1}{margin:>12}{vpip:>7.1}{pfr:>7.1}")
    }
}

#[derive(Default)]
struct BotRecord {
    name: String,
    win_rate: WinRate,
    observed: Observed,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let charts = RankedCharts::new(Charts::builtin().clone());
        let mut simulation = Simulation::new(&self.seats, given_or_random(self.seed), &charts)?;
        let names = self.seats.iter().zip(1..).map(|(profile, number)| format!("{profile}#{number}"));
        let mut records: Vec<_> = names.map(|name| BotRecord { name, ..BotRecord::default() }).collect();
        if let Some(path) = &self.phh {
            self.output.keep_apart_from(path)?;
        }
        let mut file = self.phh.as_deref().map(Sink::create).transpose()?;
        let mut output = self.output.list()?;
        let progress = progress_bar(self.hands.into());
        for number in 1..=self.hands {
            let played = simulation.play_hand();
            for (player, record) in records.iter_mut().enumerate() {
                record.win_rate.add(played.won(player));
                record.observed.record(played.hand.table(), played.seat_of(player), &[]);
            }
            if let Some(file) = &mut file {
                let mut history = History::new(played.hand);
                history.number = Some(number.to_string());
                history.players = played.players.iter().map(|&player| records[player].name.clone()).collect();
                history.think_ms = played.think_ms;
                write!(file, "{history}")?;
            }
            progress.inc(1);
        }
        progress.finish_and_clear();
        if let Some(file) = file {
            file.finish()?;
        }

        let heading = format!("{:<28}{:>9}{:>12}{:>7}{:>7}", "Seat", "BB/100", "95% margin", "VPIP", "PFR");
        output.heading(&dim(heading))?;
        for record in &records {
            let result = SeatResult {
                player: &record.name,
                hands: self.hands,
                bb_per_100: record.win_rate.per_hundred(),
                margin: record.win_rate.margin(),
                vpip: record.observed.stats.vpip.percent().unwrap_or(0.0),
                pfr: record.observed.stats.pfr.percent().unwrap_or(0.0),
            };
            output.item(&result, || result.text())?;
        }
        output.finish()
    }
}

//! `drill sim`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use drill_bots::{Observed, Profile, Simulation, WinRate};
use drill_table::History;
use serde::Serialize;

use crate::output::{OutputArgs, progress_bar};
use crate::paint::dim;
use crate::seeds::given_or_random;
use crate::sink::Sink;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Two to ten of ARCHETYPE:SKILL, such as nit:medium,calling-station:novice
    #[arg(long, value_delimiter = ',', default_value = "tag,nit,lag,maniac,calling-station,loose-fish")]
    seats: Vec<Profile>,
    /// How many hands to play, each at 100 BB
    #[arg(long, value_name = "K", default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..=1_000_000_000))]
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

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let mut simulation = Simulation::new(&self.seats, given_or_random(self.seed))?;
        let names: Vec<_> =
            self.seats.iter().zip(1..).map(|(profile, number)| format!("{profile}#{number}")).collect();
        self.phh.iter().try_for_each(|path| self.output.keep_apart_from(path))?;
        let mut file = self.phh.as_deref().map(Sink::create).transpose()?;
        let mut output = self.output.list()?;
        let mut results = vec![(WinRate::default(), Observed::default()); names.len()];
        let progress = progress_bar(self.hands.into());
        for number in 1..=self.hands {
            let played = simulation.play_hand();
            for (player, (rate, observed)) in results.iter_mut().enumerate() {
                rate.add(played.won(player));
                observed.record(played.hand.table(), played.seat_of(player), &[]);
            }
            if let Some(file) = &mut file {
                let mut history = History::new(played.hand);
                history.players = played.players.iter().map(|&player| names[player].clone()).collect();
                (history.number, history.think_ms) = (Some(number.to_string()), played.think_ms);
                write!(file, "{history}")?;
            }
            progress.inc(1);
        }
        progress.finish_and_clear();
        file.map(Sink::finish).transpose()?;

        output.heading(&dim(format_args!(
            "{:<28}{:>9}{:>12}{:>7}{:>7}",
            "Seat", "BB/100", "95% margin", "VPIP", "PFR"
        )))?;
        for (player, (rate, observed)) in names.iter().zip(&results) {
            let [vpip, pfr] =
                [observed.stats.vpip, observed.stats.pfr].map(|ratio| ratio.percent().unwrap_or(0.0));
            let result = SeatResult {
                player,
                hands: self.hands,
                bb_per_100: rate.per_hundred(),
                margin: rate.margin(),
                vpip,
                pfr,
            };
            let margin = result.margin.map_or("–".to_owned(), |margin| format!("± {margin:.1}"));
            output.item(&result, || {
                format!("{player:<28}{:>+9.1}{margin:>12}{vpip:>7.1}{pfr:>7.1}", result.bb_per_100)
            })?;
        }
        output.finish()
    }
}

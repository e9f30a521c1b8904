//! `drill report`.

use std::io::Write;

use anyhow::{Result, ensure};
use drill_core::StudySpot;
use drill_play::{Report, ReportRequest, ReportRow, ReportScope, ReportView, Stop, StudySolver, StudySolves};
use drill_preflop::SolvedRanges;

use crate::charts::ChartsArgs;
use crate::commands::spot::MatchupArgs;
use crate::output::{Format, OutputArgs, progress_bar};
use crate::views;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Order {
    /// By texture, and then from the highest card
    Texture,
    /// From the most bets or raises
    Bets,
    /// From the most equity
    Equity,
    /// From the highest EV
    Ev,
}

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    matchup: MatchupArgs,
    /// The actions as far as the decision, such as "check" or "check, bet 18". A big blind is 10 chips
    #[arg(long, value_name = "ACTIONS")]
    line: Option<String>,
    /// How many flops, from 8 to 200 [default: 50]
    #[arg(long, value_name = "N", conflicts_with = "board")]
    flops: Option<usize>,
    /// With --board, cover each next card where --line ends a street, or else each card in place of the last that it deals
    #[arg(long, requires = "board")]
    cards: bool,
    /// The flop's bets in percent of the pot [default: 33,70]
    #[arg(long, value_name = "SIZES")]
    flop_bets: Option<String>,
    /// The rake after the flop, in percent of the pot
    #[arg(long, value_name = "PERCENT")]
    rake: Option<f32>,
    /// The most that is raked
    #[arg(long, value_name = "BB", requires = "rake")]
    rake_cap: Option<f32>,
    /// Draw a rule for each texture, and measure its cost
    #[arg(long)]
    rules: bool,
    /// The order of the boards
    #[arg(long, value_enum, ignore_case = true, default_value = "texture")]
    sort: Order,
    /// Print the boards as CSV
    #[arg(long, conflicts_with = "rules")]
    csv: bool,
    #[command(flatten)]
    charts: ChartsArgs,
    #[command(flatten)]
    output: OutputArgs,
}

fn sort(view: &mut ReportView, order: Order) {
    let ReportView { rows, textures, actions, .. } = view;
    let figure = |row: &ReportRow| match order {
        Order::Texture => -(textures.iter().take_while(|it| it.texture != row.texture).count() as f32),
        Order::Bets => actions
            .iter()
            .zip(&row.frequencies)
            .filter(|(it, _)| it.action.is_aggressive())
            .map(|it| it.1)
            .sum(),
        Order::Equity => row.equity,
        Order::Ev => row.ev,
    };
    let ranks = |row: &ReportRow| row.cards.iter().map(|card| card.rank).collect::<Vec<_>>();
    rows.sort_by(|one, other| figure(other).total_cmp(&figure(one)).then(ranks(other).cmp(&ranks(one))));
}

impl Args {
    fn request(&self) -> ReportRequest {
        let matchup = self.matchup.filters();
        let spot = StudySpot {
            seat: matchup.seat,
            versus: matchup.versus,
            third: matchup.third,
            players: matchup.players,
            pot_type: matchup.pot_type,
            stack: matchup.stack,
            board: matchup.board.map(|board| board.to_string()),
            line: self.line.clone(),
            flop_bets: self.flop_bets.clone(),
            rake: self.rake,
            rake_cap: self.rake_cap,
            ..StudySpot::default()
        };
        let over = match spot.board {
            None => ReportScope::Flops,
            Some(_) if self.cards => ReportScope::Cards,
            Some(_) => ReportScope::Spot,
        };
        ReportRequest { spot, over, flops: self.flops, rules: self.rules }
    }

    pub(crate) fn run(self) -> Result<()> {
        ensure!(!self.csv || self.output.format == Format::Text, "give --csv or --format, and not both");
        self.charts.protect_from(&self.output)?;
        let ranges =
            self.charts.read()?.map_or_else(SolvedRanges::default, |own| SolvedRanges::new(&own.charts));
        let solver =
            StudySolver { solves: &StudySolves::default(), ticket: "", stop: Stop::default(), cache: None };
        let report = Report::new(&self.request(), &ranges, &solver)?;
        // An output that cannot be written is refused before the solves.
        drop(self.output.sink()?);
        let mut view = report.view();
        let bar = progress_bar(view.needed as u64).with_message("(solves)");
        while view.done < view.needed {
            report.advance(&solver)?;
            view = report.view();
            bar.set_length(view.needed as u64);
            bar.set_position(view.done as u64);
        }
        bar.finish_and_clear();
        sort(&mut view, self.sort);
        if !self.csv {
            return self.output.one(&view, || views::report::text(&view));
        }
        let mut sink = self.output.sink()?;
        sink.write_all(view.to_csv().as_bytes())?;
        Ok(sink.finish()?)
    }
}

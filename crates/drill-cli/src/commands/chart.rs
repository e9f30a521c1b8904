//! `drill chart`.

mod storing;

use anyhow::{Context, Result, bail, ensure};
use drill_core::{DrillSource, Position, RangeSheet, same_name};
use drill_eval::{Charts, Combo, PreflopSpot, Range};
use drill_preflop::{ChartBook, Difference, Situation, compare_painting, painting_of};
use serde::Serialize;
use storing::StoringArgs;

use crate::charts::ChartsArgs;
use crate::data::DataArgs;
use crate::output::OutputArgs;
use crate::paint::dim;
use crate::views::sheet;

const USUAL_PLAYERS: usize = 6;
const FULL_TABLE: usize = 9;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A spot, such as open, facing-open or facing-3-bet, or a chart's key [default: list the charts]
    #[arg(value_name = "SPOT")]
    spot: Option<String>,
    /// Your seat: utg, utg+1, utg+2, lj, hj, co, btn, sb or bb. With no spot it is first in, or facing an open by --versus
    #[arg(long)]
    seat: Option<Position>,
    /// The seat of the last raiser, or of the limper
    #[arg(long, visible_alias = "vs", value_name = "SEAT")]
    versus: Option<Position>,
    /// The size of the table, from 2 to 9 [default: 6, or 9 where the seats need it]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=FULL_TABLE as i64))]
    players: Option<u8>,
    /// Everyone's stack in big blinds. Your own charts are for 100
    #[arg(long, value_name = "BB", default_value_t = Situation::DEPTH)]
    stack: u64,
    /// Show the built-in charts, which textbook drills and most bots go by, in place of solves. They are model-labelled
    #[arg(long, conflicts_with = "stack")]
    textbook: bool,
    /// Test yourself: the hands that you would raise. The difference from the chart is shown
    #[arg(long, value_name = "RANGE")]
    raise: Option<Range>,
    /// Test yourself: the hands that you would call or limp with
    #[arg(long, value_name = "RANGE")]
    call: Option<Range>,
    #[command(flatten)]
    charts: ChartsArgs,
    #[command(flatten)]
    storing: StoringArgs,
    /// Show the stored charts
    #[arg(long, conflicts_with_all = ["charts", "storing"])]
    saved: bool,
    #[command(flatten)]
    data: DataArgs,
    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Serialize)]
struct Listed<'a> {
    key: &'a str,
    title: String,
    own: bool,
}

#[derive(Serialize)]
struct Shown<'a> {
    key: Option<&'a str>,
    #[serde(flatten)]
    sheet: &'a RangeSheet,
    #[serde(skip_serializing_if = "Option::is_none")]
    difference: Option<&'a Difference>,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        self.charts.protect_from(&self.output)?;
        let own = self.charts.read()?;
        if self.storing.is_given() {
            return self.storing.run(own.as_ref().map(|own| own.text.as_str()), &self.data);
        }
        let charts = match own {
            Some(own) => own.charts,
            None if self.saved => {
                let text = self.data.open()?.own_charts()?;
                text.context("no charts are stored; store some with --charts FILE --save")?.parse()?
            }
            None => Charts::builtin().clone(),
        };
        let book = if self.textbook {
            ChartBook::without_solves(charts)
        } else {
            ChartBook::new(charts).at_depth(self.stack)?
        };
        let book = if self.call.is_some() { book.with_limps() } else { book };
        let is_a_test = self.raise.is_some() || self.call.is_some();
        if self.spot.is_none() && self.seat.is_none() && self.versus.is_none() && !is_a_test {
            return self.list(&book);
        }
        let situations = self.situations(&book)?;
        ensure!(
            !is_a_test || situations.len() == 1,
            "--raise and --call test one chart, so name it with a spot, --seat and --versus"
        );
        self.show(&book, &situations, is_a_test)
    }

    fn list(&self, book: &ChartBook) -> Result<()> {
        let mut output = self.output.list()?;
        let is_listed = |situation: &Situation| {
            self.players.is_none_or(|players| situation.players() == usize::from(players))
                && situation.can_come_up_at(self.stack)
        };
        for (key, situation) in book.contents().filter(|(_, situation)| is_listed(situation)) {
            let entry =
                Listed { key, title: book.title(key).unwrap_or_default(), own: book.is_own(situation) };
            output.item(&entry, || {
                format!("{key:<52}{}{}", entry.title, if entry.own { " (yours)" } else { "" })
            })?;
        }
        output.heading(&dim(
            "\nShow one with `drill chart KEY`, or as in `drill chart facing-open --seat bb --versus btn`.",
        ))?;
        output.finish()
    }

    fn situations(&self, book: &ChartBook) -> Result<Vec<&'static Situation>> {
        let by_key =
            self.spot.as_ref().and_then(|name| book.contents().find(|(key, _)| same_name(key, name)));
        if let Some((_, situation)) =
            by_key.filter(|_| self.seat.is_none() && self.versus.is_none() && self.players.is_none())
        {
            return Ok(vec![situation]);
        }
        let spot = match (&self.spot, by_key) {
            (Some(_), Some((_, situation))) => situation.spot(),
            (Some(name), None) if name.contains(':') => {
                bail!("no chart has the key {name:?}; `drill chart` lists them")
            }
            (Some(name), None) => name.parse()?,
            (None, _) if self.versus.is_some() => PreflopSpot::FacingOpen,
            (None, _) => PreflopSpot::Open,
        };
        let is_full_table =
            self.seat.iter().chain(&self.versus).any(|seat| !Position::SIX_MAX.contains(seat));
        let players =
            self.players.map_or(if is_full_table { FULL_TABLE } else { USUAL_PLAYERS }, usize::from);
        let named = |seat: Position| if players == 2 && seat == Position::SB { Position::BTN } else { seat };
        let in_the_spot = Situation::at_table(players).iter().filter(|situation| situation.spot() == spot);
        let has_the_seats = |situation: &&Situation| {
            self.seat.is_none_or(|seat| named(seat) == situation.hero())
                && self.versus.is_none_or(|seat| Some(named(seat)) == situation.opponent())
        };
        let found: Vec<_> = in_the_spot.clone().filter(has_the_seats).collect();
        ensure!(
            spot != PreflopSpot::Open || self.seat != Some(Position::BB),
            "the big blind is never first in; name a spot, or the opener with --versus"
        );
        if found.is_empty() {
            let mut possible: Vec<_> = in_the_spot.map(|situation| situation.hero().abbreviation()).collect();
            possible.dedup();
            let advice = match spot {
                _ if possible.is_empty() => "no seat can".to_owned(),
                PreflopSpot::Open => {
                    format!("it has no --versus, and --seat is one of: {}", possible.join(", "))
                }
                _ => format!("check who acts first; --seat is one of: {}", possible.join(", ")),
            };
            bail!("those seats cannot be in the spot {} at a table of {players}; {advice}", spot.name());
        }
        Ok(found)
    }

    fn show(&self, book: &ChartBook, situations: &[&Situation], is_a_test: bool) -> Result<()> {
        let mut shown = Vec::new();
        for situation in situations {
            let range = match book.seated(situation) {
                Err(_) if situations.iter().any(|other| other.can_come_up_at(self.stack)) => continue,
                seated => book.sheet(&seated?),
            };
            let difference = is_a_test.then(|| self.compare(&range)).transpose()?;
            shown.push((book.key(situation), range, difference));
        }
        let mut output = self.output.list()?;
        for (key, range, difference) in &shown {
            output.item(&Shown { key: *key, sheet: range, difference: difference.as_ref() }, || {
                let verdict =
                    difference.as_ref().map_or(String::new(), |it| format!("\n{}\n", sheet::difference(it)));
                format!("{}\n{verdict}", sheet::with_grid(range))
            })?;
        }
        output.finish()
    }

    fn compare(&self, range: &RangeSheet) -> Result<Difference> {
        let can_raise = range.actions.iter().any(|action| action.action.is_aggressive());
        ensure!(
            can_raise || self.raise.is_none(),
            "nobody can raise an all-in for the same stack; use --call alone"
        );
        // Where there are two raises, a hand makes the one that suits it.
        let raises = || (0..range.actions.len()).filter(|&place| range.actions[place].action.is_aggressive());
        let its_raise = |hand: Combo| {
            let cell = &range.cells[hand.class().index()];
            let merit = |place: usize| (cell.mix.get(place).copied(), cell.evs.get(place).copied());
            raises().reduce(|best, other| if merit(other) > merit(best) { other } else { best })
        };
        let typed = |place: usize| match range.actions[place].action.is_aggressive() {
            true => self
                .raise
                .clone()
                .unwrap_or_default()
                .scaled(|hand| f32::from(its_raise(hand) == Some(place))),
            false => self.call.clone().unwrap_or_default(),
        };
        let typed: Vec<_> = (1..range.actions.len()).map(typed).collect();
        Ok(compare_painting(range, &painting_of(&typed))?)
    }
}

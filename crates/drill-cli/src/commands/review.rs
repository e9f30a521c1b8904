//! `drill review`.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use drill_eval::Charts;
use drill_history::TournamentSummary;
use drill_review::{Arrival, DistinctHands, GivenPrizes, NoHero, OwnHand, Report, Reviewer, Verdict};

use crate::cache::CacheArgs;
use crate::charts::ChartsArgs;
use crate::data::{DataArgs, set_by_a_signal};
use crate::histories::{FileArgs, Tally, report_repeats, report_shared_number};
use crate::input::read_text;
use crate::output::{Format, OutputArgs, progress_bar, report};
use crate::paint::plain;
use crate::units::MEGABYTE;
use crate::views;

const SAVED_CHARTS: &str = "note: this uses your saved charts; --builtin-charts leaves them out";

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    file: FileArgs,
    /// Whose decisions to review: a name, or p3 and so on where the file has none [default: the file's owner]
    #[arg(long, value_name = "NAME")]
    hero: Option<String>,
    /// Judge tournament hands by ICM with these prizes, such as 50,30,20. Each table's players count as all who are left, unless you add the entries and starting stack: "50,30,20; 45 entries; 1500 chips"
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    payouts: Option<String>,
    /// A file with the prizes of several tournaments, a line each: "3688115389: 50,30,20; 45 entries; 1500 chips"
    #[arg(long, value_name = "FILE")]
    prizes: Option<PathBuf>,
    /// How many of the costliest decisions the text explains
    #[arg(long, value_name = "N", default_value_t = 10)]
    top: usize,
    /// Review only the hand with this number, and explain every decision in it
    #[arg(long, value_name = "NUMBER")]
    hand: Option<String>,
    /// Print only the leaks, results and statistics
    #[arg(long, conflicts_with = "top")]
    summary: bool,
    #[command(flatten)]
    cache: CacheArgs,
    #[command(flatten)]
    charts: ChartsArgs,
    /// Solve every range, and leave out the charts that are saved with your progress
    #[arg(long, conflicts_with = "charts")]
    builtin_charts: bool,
    #[command(flatten)]
    data: DataArgs,
    #[command(flatten)]
    output: OutputArgs,
}

/// The prizes that summaries give, by the tournaments' numbers.
fn prizes_in(summaries: &[TournamentSummary], hands: &[OwnHand]) -> HashMap<String, GivenPrizes> {
    let prizes = |summary: &TournamentSummary| {
        let mut own: Vec<_> =
            hands.iter().map(OwnHand::history).filter(|history| summary.is_of(history)).collect();
        own.sort_by_key(|history| &history.played_at);
        let text = own
            .into_iter()
            .take(GivenPrizes::FIRST_HANDS)
            .find_map(|history| GivenPrizes::text_of(summary, history))?;
        Some((summary.number.clone(), text.parse().ok()?))
    };
    summaries.iter().filter_map(prizes).collect()
}

impl Args {
    /// The prizes in the file, by the tournaments' numbers.
    fn tournaments(&self, hands: &[OwnHand]) -> Result<HashMap<String, GivenPrizes>> {
        let Some(path) = &self.prizes else { return Ok(HashMap::new()) };
        self.output.protect(path)?;
        let prizes = GivenPrizes::by_tournament(&read_text(path, MEGABYTE)?)
            .with_context(|| path.display().to_string())?;
        let has_prizes = |hand: &OwnHand| {
            hand.history().tournament_number.as_ref().is_some_and(|it| prizes.contains_key(it))
        };
        if !hands.iter().any(has_prizes) {
            report(format_args!(
                "note: none of these hands is of a tournament that {} names",
                path.display()
            ));
        }
        Ok(prizes)
    }

    fn reviewer(&self, hands: &[OwnHand], summaries: &[TournamentSummary]) -> Result<Reviewer> {
        let own_charts = match self.charts.read()? {
            Some(own) => Some(own.charts),
            None if self.builtin_charts => None,
            None => self.data.saved_charts()?.inspect(|_| report(SAVED_CHARTS)),
        };
        let mut reviewer = Reviewer::new(own_charts.unwrap_or_else(|| Charts::builtin().clone()));
        if let Some(payouts) = &self.payouts {
            reviewer = reviewer.with_payouts(payouts.parse::<GivenPrizes>()?);
        }
        // Prizes that the player gives come before those of a summary.
        let mut tournaments =
            if self.payouts.is_none() { prizes_in(summaries, hands) } else { HashMap::new() };
        tournaments.extend(self.tournaments(hands)?);
        reviewer = reviewer.with_tournaments(tournaments);
        if let Some(folder) = self.cache.folder()? {
            reviewer = reviewer.with_cache(folder, self.cache.most_bytes());
        }
        Ok(reviewer)
    }

    /// Hero's hands, each once.
    fn hands(&self) -> Result<(Vec<OwnHand>, Tally)> {
        let wanted = self.hand.as_deref().map(|number| number.trim().trim_start_matches('#'));
        let mut hands = DistinctHands::default();
        let mut repeats = 0;
        let mut without_hero = Vec::new();
        let tally = self.file.open(&self.output)?.for_each(|history| {
            if wanted.is_some_and(|number| number != history.number.as_deref().unwrap_or("1")) {
                return Ok(());
            }
            let number = history.number.clone().unwrap_or_default();
            match OwnHand::new(history, self.hero.as_deref()).map(|hand| hands.add(hand)) {
                Ok(Arrival::New) => {}
                Ok(Arrival::Renumbered) => report_shared_number(&number),
                Ok(Arrival::BetterCopy | Arrival::Repeat) => repeats += 1,
                Err(cause) => without_hero.push(cause),
            }
            Ok(())
        })?;
        let hands = hands.into_hands();
        match (without_hero.first(), wanted) {
            (Some(NoHero::NotDealtIn(name)), _) if hands.is_empty() => {
                bail!("{} is in none of these hands; `drill read` lists their players", plain(name))
            }
            (Some(cause), _) if hands.is_empty() => bail!("{cause}; name a player with --hero"),
            (Some(cause), _) => {
                let hands_are = if without_hero.len() == 1 { "hand is" } else { "hands are" };
                report(format_args!("note: {} {hands_are} left out: {cause}", without_hero.len()));
            }
            (None, Some(number)) if hands.is_empty() => bail!("there is no hand {}", plain(number)),
            (None, _) => {}
        }
        report_repeats(repeats);
        Ok((hands, tally))
    }

    fn print(&self, reviewed: &[(&OwnHand, &[Verdict])]) -> Result<()> {
        let totals = Report::new(reviewed.iter().copied());
        let verdicts = || reviewed.iter().flat_map(|(_, verdicts)| *verdicts);
        if self.summary {
            return self.output.one(&totals, || views::review::summary(&totals));
        }
        let mut output = self.output.list()?;
        if self.output.format == Format::Text && self.hand.is_none() {
            output.heading(&views::review::report(&totals, verdicts(), self.top))?;
        } else {
            verdicts().try_for_each(|verdict| output.item(verdict, || views::review::verdict(verdict)))?;
        }
        output.finish()
    }

    pub(crate) fn run(self) -> Result<()> {
        self.charts.protect_from(&self.output)?;
        let (hands, tally) = self.hands()?;
        let reviewer = self.reviewer(&hands, &tally.summaries)?;
        if hands.is_empty() {
            return tally.all_good();
        }
        // An output that cannot be written is refused before the long work.
        drop(self.output.sink()?);

        let stop = set_by_a_signal()?;
        let work = |hand: &OwnHand| hand.decisions().len() as u64;
        let bar = progress_bar(hands.iter().map(work).sum()).with_message("(decisions)");
        bar.tick();
        let mut done = vec![None; hands.len()];
        let outcome = reviewer.stopped_by(stop).review_all(&hands, |place, verdicts| {
            done[place] = Some(verdicts);
            bar.inc(work(&hands[place]));
        });
        bar.finish_and_clear();

        let reviewed =
            hands.iter().zip(&done).filter_map(|(hand, verdicts)| Some((hand, verdicts.as_deref()?)));
        let reviewed: Vec<_> = reviewed.collect();
        if !reviewed.is_empty() {
            self.print(&reviewed)?;
        }
        if outcome.is_err() {
            let resuming = if self.cache.no_cache { "" } else { "; the same command goes on from there" };
            bail!("stopped after {} of {} hands{resuming}", reviewed.len(), hands.len());
        }
        tally.all_good()
    }
}

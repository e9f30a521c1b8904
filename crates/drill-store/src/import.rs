//! Reads a file's hands into a profile.

use std::fs::File;
use std::ops::ControlFlow;

use drill_history::{History, Refusal, read_file_with_summaries};
use drill_review::{Arrival, OwnHand};
use drill_table::Next;
use serde::Serialize;

use crate::{Error, NewHand, NewSummary, Time};

/// Hands in a transaction. Other requests get the database between two.
const BATCH: usize = 500;
const MOST_REFUSALS_TOLD: usize = 20;
const NO_SITE: &str = "PHH";

/// What became of a file's hands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ImportedHands {
    /// How many were new to the profile.
    pub added: usize,
    /// How many it had already.
    pub already_there: usize,
    /// How many of those it had cut off or with fewer cards, and now has as the file gives them.
    pub improved: usize,
    /// How many of the new ones had the number of another hand, and have been given a suffix.
    pub renumbered: usize,
    /// How many tournament summaries were new.
    pub summaries: usize,
    /// How many were left out since the player was not dealt in, or is unknown.
    pub without_hero: usize,
    /// Why the first of those was left out.
    pub why_without_hero: Option<String>,
    /// How many hands or whole files could not be read.
    pub refused: usize,
    /// The first twenty of those, each with its file, place and cause.
    pub refusals: Vec<String>,
}

impl ImportedHands {
    pub(crate) fn count(&mut self, arrival: Arrival) {
        match arrival {
            Arrival::New | Arrival::Renumbered => self.added += 1,
            Arrival::BetterCopy | Arrival::Repeat => self.already_there += 1,
        }
        self.improved += usize::from(arrival == Arrival::BetterCopy);
        self.renumbered += usize::from(arrival == Arrival::Renumbered);
    }

    fn refuse(&mut self, refusal: &Refusal) {
        self.refused += 1;
        self.refusals.extend((self.refusals.len() < MOST_REFUSALS_TOLD).then(|| refusal.to_string()));
    }

    /// Counts another file too.
    pub fn add(&mut self, other: Self) {
        self.added += other.added;
        self.already_there += other.already_there;
        self.improved += other.improved;
        self.renumbered += other.renumbered;
        self.summaries += other.summaries;
        self.without_hero += other.without_hero;
        self.why_without_hero = self.why_without_hero.take().or(other.why_without_hero);
        self.refused += other.refused;
        self.refusals.extend(other.refusals);
        self.refusals.truncate(MOST_REFUSALS_TOLD);
    }

    /// The hand, unless it is counted as left out.
    fn sift(&mut self, read: Result<History, Refusal>, hero: Option<&str>, now: Time) -> Option<NewHand> {
        match read.map(|history| OwnHand::new(history, hero)) {
            Ok(Ok(hand)) => {
                let source = hand.history().source().unwrap_or(NO_SITE).to_owned();
                return Some(NewHand { hand, source, added: now });
            }
            Ok(Err(cause)) => {
                self.without_hero += 1;
                self.why_without_hero.get_or_insert(cause.to_string());
            }
            Err(refusal) => self.refuse(&refusal),
        }
        None
    }
}

/// Where a file's hands and summaries are stored.
pub trait Destination {
    /// Says what each hand was.
    fn add_hands(&mut self, hands: &[NewHand]) -> Result<Vec<Arrival>, Error>;

    /// Counts those that were new.
    fn add_summaries(&mut self, summaries: &[NewSummary]) -> Result<usize, Error>;
}

/// How to read a file of hands.
#[derive(Clone, Copy)]
pub struct Import<'a> {
    /// It stands for the file in refusals.
    pub name: &'a str,
    /// With none, each hand is that of the history's owner.
    pub hero: Option<&'a str>,
    /// Whether to pass over a hand that stops before its betting is over, as one in play does.
    pub only_finished: bool,
    pub now: Time,
}

impl Import<'_> {
    pub fn read(self, file: File, destination: &mut impl Destination) -> Result<ImportedHands, Error> {
        let mut imported = ImportedHands::default();
        let mut batch = Vec::new();
        let mut summaries = Vec::new();
        let mut flush = |batch: Vec<NewHand>, imported: &mut ImportedHands| {
            if !batch.is_empty() {
                destination.add_hands(&batch)?.into_iter().for_each(|arrival| imported.count(arrival));
            }
            Ok(())
        };
        let is_in_play =
            |history: &History| !matches!(history.hand.table().next(), Next::Showdown | Next::Over);
        let mut saved: Result<(), Error> = Ok(());
        let mut take = |read: Result<History, Refusal>| {
            if !(self.only_finished && read.as_ref().is_ok_and(is_in_play)) {
                batch.extend(imported.sift(read, self.hero, self.now));
            }
            if batch.len() == BATCH {
                saved = flush(std::mem::take(&mut batch), &mut imported);
            }
            if saved.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        _ = read_file_with_summaries(self.name, file, &mut take, &mut |summary| summaries.push(summary));
        saved?;
        flush(batch, &mut imported)?;
        let mut good = Vec::new();
        for summary in summaries {
            match summary {
                Ok(summary) => good.push(NewSummary { summary, added: self.now }),
                Err(refusal) => imported.refuse(&refusal),
            }
        }
        if !good.is_empty() {
            imported.summaries = destination.add_summaries(&good)?;
        }
        Ok(imported)
    }
}

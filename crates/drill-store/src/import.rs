//! Reads a file's hands into a profile.

use std::fs::File;
use std::ops::ControlFlow;

use drill_history::{History, Refusal, read_file};
use drill_review::{Arrival, OwnHand};
use serde::Serialize;

use crate::{Error, NewHand, Time};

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
            Err(refusal) => {
                self.refused += 1;
                self.refusals.extend((self.refused <= MOST_REFUSALS_TOLD).then(|| refusal.to_string()));
            }
        }
        None
    }
}

/// `save` stores a batch, and says what each hand was.
pub fn import_hands(
    name: &str,
    file: File,
    hero: Option<&str>,
    now: Time,
    mut save: impl FnMut(&[NewHand]) -> Result<Vec<Arrival>, Error>,
) -> Result<ImportedHands, Error> {
    let mut imported = ImportedHands::default();
    let mut batch = Vec::new();
    let mut flush = |batch: Vec<NewHand>, imported: &mut ImportedHands| {
        if !batch.is_empty() {
            save(&batch)?.into_iter().for_each(|arrival| imported.count(arrival));
        }
        Ok(())
    };
    let mut saved: Result<(), Error> = Ok(());
    _ = read_file(name, file, &mut |read| {
        batch.extend(imported.sift(read, hero, now));
        if batch.len() == BATCH {
            saved = flush(std::mem::take(&mut batch), &mut imported);
        }
        if saved.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    saved?;
    flush(batch, &mut imported)?;
    Ok(imported)
}

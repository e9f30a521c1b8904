//! Reads a file's hands into a profile.

use std::fs::File;
use std::ops::ControlFlow;

use drill_import::{Refusal, read_file};
use drill_review::OwnHand;
use drill_table::History;
use serde::Serialize;

use crate::Error;
use crate::store::NewHand;

/// Hands in a transaction. Other requests get the database between two.
const BATCH: usize = 500;
const MOST_REFUSALS_TOLD: usize = 20;
const NO_SITE: &str = "PHH";

/// What became of a file's hands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ImportedHands {
    /// How many were new to the profile.
    pub added: usize,
    /// How many it had already.
    pub already_there: usize,
    /// How many were left out since the player was not dealt in, or is unknown.
    pub without_hero: usize,
    /// Why the first of those was.
    pub why_without_hero: Option<String>,
    /// How many hands or whole files could not be read.
    pub refused: usize,
    /// The first twenty of those, each with its file, place and cause.
    pub refusals: Vec<String>,
}

impl ImportedHands {
    /// The hand, unless it is counted as left out.
    fn sift(&mut self, read: Result<History, Refusal>, hero: Option<&str>) -> Option<NewHand> {
        match read.map(|history| OwnHand::new(history, hero)) {
            Ok(Ok(hand)) => {
                let site = hand.history().site.clone();
                return Some(NewHand::new(hand, site.as_deref().unwrap_or(NO_SITE)));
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

/// `save` stores a batch, and counts the hands that were new.
pub(crate) fn import(
    name: &str,
    file: File,
    hero: Option<&str>,
    mut save: impl FnMut(&[NewHand]) -> Result<usize, Error>,
) -> Result<ImportedHands, Error> {
    let mut imported = ImportedHands::default();
    let mut batch = Vec::new();
    let mut flush = |batch: Vec<NewHand>, imported: &mut ImportedHands| {
        let added = save(&batch)?;
        imported.added += added;
        imported.already_there += batch.len() - added;
        Ok(())
    };
    let mut saved: Result<(), Error> = Ok(());
    _ = read_file(name, file, &mut |read| {
        batch.extend(imported.sift(read, hero));
        if batch.len() == BATCH {
            saved = flush(std::mem::take(&mut batch), &mut imported);
        }
        if saved.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    saved?;
    flush(batch, &mut imported)?;
    Ok(imported)
}

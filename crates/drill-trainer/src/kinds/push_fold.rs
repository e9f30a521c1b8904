//! Drills of solved push/fold, at dealt tables or at one that the player describes.

use std::sync::{Arc, Mutex};

use drill_core::Street;
use drill_play::{Setting, lock};
use drill_preflop::{OwnTable, PushFoldDrills, TournamentForm};

use crate::Error;
use crate::kind::{Heading, Kind, Offer, Offers, Supplies};

pub(super) const KIND: Kind = Kind { has_key_parts: true, ..Kind::new("push-fold", subjects, open) };
pub(super) const SUBJECT: &str = "push-fold";

fn subjects() -> Vec<Heading> {
    vec![Heading::new(SUBJECT, "Push/fold", Street::Preflop)]
}

fn open(_: &Supplies) -> Offers {
    let latest: Mutex<Option<(TournamentForm, Arc<OwnTable>)>> = Mutex::default();
    Box::new(move |_, wishes| {
        let Some(Setting::Tournament(form)) = wishes.setting else {
            return Ok(vec![Offer::new(Arc::new(PushFoldDrills))]);
        };
        let mut latest = lock(&latest);
        let table = match latest.take().filter(|(solved, _)| solved == form) {
            Some((_, table)) => table,
            None => Arc::new(form.solve().map(OwnTable::new).map_err(Error::invalid)?),
        };
        *latest = Some((form.clone(), Arc::clone(&table)));
        Ok(vec![Offer::new(table)])
    })
}

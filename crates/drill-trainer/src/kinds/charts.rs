//! Drills of the common situations before the flop, by a solve or by the player's own chart.

use std::sync::Arc;

use drill_core::Street;
use drill_play::Setting;
use drill_preflop::SituationDrills;

use crate::kind::{Heading, Kind, Offer, Offers, Supplies};

pub(super) const KIND: Kind =
    Kind { has_key_parts: true, takes_a_depth: |_| true, ..Kind::new("chart", subjects, open) };
pub(super) const SUBJECT: &str = "preflop-charts";

fn subjects() -> Vec<Heading> {
    vec![Heading::new(SUBJECT, "Preflop charts", Street::Preflop)]
}

fn open(supplies: &Supplies) -> Offers {
    let book = Arc::clone(&supplies.book);
    Box::new(move |_, wishes| {
        let Some(Setting::Chart(seats)) = wishes.setting else {
            return Ok(vec![Offer::new(Arc::new(wishes.at_its_depth(&book)?))]);
        };
        let drills = SituationDrills { book: seats.at_its_depth(&book)?, situation: seats.situation()? };
        Ok(vec![Offer::new(Arc::new(drills))])
    })
}

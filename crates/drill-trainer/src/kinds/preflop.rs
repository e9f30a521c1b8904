//! Hands from one decision of a solved preflop game. The player chooses it, so the schedule never deals one.

use std::sync::Arc;

use drill_core::Street;
use drill_play::{Setting, Stop};
use drill_preflop::Reached;

use crate::kind::{Audience, Heading, Kind, Offer, Offers, Supplies, Unchosen};

pub(super) const KIND: Kind = Kind { audience: Audience::Nobody, ..Kind::new("preflop", subjects, open) };
pub(super) const SUBJECT: &str = "solved-preflop";

fn subjects() -> Vec<Heading> {
    vec![Heading::new(SUBJECT, "Solved preflop", Street::Preflop)]
}

const UNCHOSEN: Unchosen = Unchosen {
    refusal: "choose a decision to drill on the Ranges screen",
    title: |key| Reached::all_skills().into_iter().find(|skill| skill.key == key).map(|skill| skill.title),
};

fn open(supplies: &Supplies) -> Offers {
    let solves = Arc::clone(&supplies.preflop);
    Box::new(move |_, wishes| {
        let Some(Setting::Preflop(place)) = wishes.setting else {
            return Ok(vec![Offer::new(Arc::new(UNCHOSEN))]);
        };
        let (_, reached) = solves.reach(place, "", &Stop::default())?;
        Ok(vec![Offer::new(Arc::new(reached))])
    })
}

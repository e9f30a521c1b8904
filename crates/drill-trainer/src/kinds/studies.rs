//! Hands from a study. Each study is their source, so the schedule never deals one.

use std::sync::Arc;

use drill_core::Street;
use drill_play::Study;

use crate::kind::{Audience, Heading, Kind, Offer, Unchosen};

pub(super) const KIND: Kind = Kind {
    audience: Audience::Nobody,
    ..Kind::new("study", subjects, |_| Box::new(|_, _| Ok(vec![Offer::new(Arc::new(UNCHOSEN))])))
};

fn subjects() -> Vec<Heading> {
    vec![Heading::new(KIND.name, "Study drills", Street::Flop)]
}

const UNCHOSEN: Unchosen = Unchosen {
    refusal: "a study deals its own drills, on the Study screen",
    title: |key| Some(Study::skill(key.parse().ok()?).title),
};

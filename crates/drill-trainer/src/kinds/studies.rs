//! Hands from a study. Each study is their source, so the schedule never deals one.

use std::sync::Arc;

use drill_core::{DealError, DifficultyLevel, Drill, DrillSource, Skill, Street};
use drill_play::Study;

use crate::kind::{Audience, Heading, Kind, Offer};

pub(super) const KIND: Kind = Kind {
    audience: Audience::Nobody,
    ..Kind::new("study", subjects, |_| Box::new(|_, _| Ok(vec![Offer::new(Arc::new(NoStudy))])))
};

fn subjects() -> Vec<Heading> {
    vec![Heading::new(KIND.name, "Study drills", Street::Flop)]
}

struct NoStudy;

impl DrillSource for NoStudy {
    fn skills(&self) -> Vec<Skill> {
        Vec::new()
    }

    fn deal(&self, _: DifficultyLevel, _: u64) -> Result<Drill, DealError> {
        Err(DealError::failed("a study deals its own drills, on the Study screen"))
    }

    fn title(&self, key: &str) -> Option<String> {
        Some(Study::skill(key.parse().ok()?).title)
    }
}

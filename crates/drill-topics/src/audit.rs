//! Sound deals on a chosen flop, for `cargo xtask audit`. This is not a stable API.

use drill_core::{Card, TrainingRequest};
use drill_eval::Range;

use crate::assembly::assemble;
pub use crate::finding::Finding;
pub use crate::line::{Line, Opening, Round};
use crate::sound::Ranges;
use crate::{Dealing, Drill, DrillOptions};

/// A drill, and the story that it tells.
pub struct Told {
    /// The drill.
    pub drill: Drill,
    /// The betting of the earlier streets.
    pub line: Line,
    /// Hero's and villain's ranges on the flop.
    pub ranges: [&'static Range; 2],
    /// What each option's explanation says of villain's hands.
    pub findings: Vec<Option<Finding>>,
}

/// A sound deal of this key on this flop, where a short search finds one.
pub fn deal_on(request: TrainingRequest, key: &str, flop: &[Card]) -> Option<Told> {
    let assembled = assemble(request, &DrillOptions::default().branch(key), flop).ok()?;
    let line = assembled.scene.line?;
    let Ranges { hero, villain } = Ranges::of(&assembled.scene)?;
    Some(Told {
        findings: assembled.reasons.iter().flatten().map(|reason| reason.finding).collect(),
        drill: assembled.into_drill(request.difficulty, Dealing::Sound),
        line,
        ranges: [hero, villain],
    })
}

//! Sound deals on a chosen flop, for `cargo xtask audit`. This is not a stable API.

use drill_core::{Card, TrainingRequest};
use drill_eval::Range;

use crate::assembly::assemble;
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
}

/// A sound deal of this key on this flop, where a short search finds one.
pub fn deal_on(request: TrainingRequest, key: &str, flop: &[Card]) -> Option<Told> {
    let assembled = assemble(request, &DrillOptions::default().branch(key), flop).ok()?;
    let (line, Ranges { hero, villain }) = (assembled.scene.line?, Ranges::of(&assembled.scene)?);
    Some(Told {
        drill: assembled.into_drill(request.difficulty, Dealing::Sound),
        line,
        ranges: [hero, villain],
    })
}

//! Sound deals on a chosen flop, with all that a solver needs to check their answers.

use drill_core::{Card, TrainingRequest};
use drill_eval::Range;

use crate::assembly::assemble;
pub use crate::betting::{Opening, Round};
use crate::drill::Drill;
pub use crate::finding::Finding;
use crate::flop_ranges::FlopRanges;
use crate::options::DrillOptions;

/// A drill, and how its hand reached the decision.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Story {
    /// The drill.
    pub drill: Drill,
    /// The betting before the flop.
    pub opening: Opening,
    /// The betting on the flop and then the turn, where they are over.
    pub rounds: &'static [Round],
    /// The hands with which hero reaches the flop.
    pub hero_range: Range,
    /// The hands with which villain reaches the flop.
    pub villain_range: Range,
    /// What each option's explanation says of villain's hands, in the order of the options.
    pub findings: Vec<Option<Finding>>,
}

/// A sound deal of this branch key on this flop.
///
/// `None` if a short search finds no such deal, if the key is not dealt, or if the topic is played before the flop.
///
/// ```
/// use drill_core::{DifficultyLevel, TrainingRequest, TrainingTopic, parse_cards};
/// use drill_topics::audit::{Opening, deal_on};
///
/// let topic = TrainingTopic::RiverValueBet;
/// let request = TrainingRequest { topic, difficulty: DifficultyLevel::Intermediate, rng_seed: Some(1) };
/// let flop = parse_cards("Js8s3d")?;
/// let story = deal_on(request, "Nuts:Overbet", &flop).expect("the flop allows the nuts");
/// assert_eq!(story.drill.scenario.table_setup.board[..3], flop);
/// assert_eq!(story.opening, Opening::Raised);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn deal_on(request: TrainingRequest, key: &str, flop: &[Card]) -> Option<Story> {
    let options = DrillOptions::default().branch(key);
    let assembled = assemble(request, &options, flop).ok()?;
    let betting = assembled.scene.betting?;
    let ranges = FlopRanges::of(&assembled.scene)?;
    Some(Story {
        findings: assembled.reasons.iter().flatten().map(|reason| reason.finding).collect(),
        drill: assembled.into_drill(request.difficulty, &options),
        opening: betting.opening,
        rounds: betting.rounds,
        hero_range: ranges.hero.clone(),
        villain_range: ranges.villain.clone(),
    })
}

//! What a topic must say for itself. The driver does the rest.

use drill_core::TrainingTopic;

use crate::lesson::BranchLesson;
use crate::roller::{DealtCards, Roller};
use crate::scene::Scene;
use crate::text::Text;

/// The names that every topic module uses.
pub(crate) mod prelude {
    pub(crate) use drill_core::Position::{self, BB, BTN, CO, HJ, SB, UTG};
    pub(crate) use drill_core::{ActionKind, DifficultyLevel, GameType, TrainingTopic};

    pub(crate) use super::Topic;
    pub(crate) use crate::betting::{Betting, Opening, Round};
    pub(crate) use crate::lesson::BranchLesson;
    pub(crate) use crate::offer::Offer;
    pub(crate) use crate::roller::{BLIND, Claim, DealtCards, Roller, Spans};
    pub(crate) use crate::scene::Scene;
    pub(crate) use crate::text::{Capital, Formatted, InBigBlinds, Text, say};
}

pub(crate) trait Topic {
    const TOPIC: TrainingTopic;
    /// Every row of the decision table, with its branch key.
    const KEYS: &[(Self::Branch, &str)];
    const LESSON: fn(Self::Branch) -> BranchLesson;

    /// Seats, sizes, and any claim that is made about the cards.
    type Premise: Copy;
    type Branch: Copy + PartialEq + 'static;

    /// Draws a premise. The order and width of the draws are part of what a seed means.
    fn roll(roller: &mut Roller) -> Self::Premise;

    fn branch(premise: &Self::Premise, deal: &DealtCards) -> Self::Branch;

    fn scene(premise: &Self::Premise) -> Scene;

    /// Tells the action so far.
    fn narrate(_premise: &Self::Premise, scene: &Scene, deal: &DealtCards, text: &mut Text) {
        crate::narration::narrate(scene, deal, text);
    }

    /// A topic overrides this where the premise changes a branch's lesson.
    fn lesson(_premise: &Self::Premise, branch: Self::Branch) -> BranchLesson {
        Self::LESSON(branch)
    }

    fn key(branch: Self::Branch) -> &'static str {
        let (_, key) =
            Self::KEYS.iter().find(|(listed, _)| *listed == branch).expect("every branch has a key");
        key
    }
}

//! The state of a search for cards, and what it finds.

use drill_core::{ActionKind, Card, Dice, DifficultyLevel, Street};

use crate::roller::DealtCards;
use crate::scene::Scene;
use crate::topic_charts::TopicCharts;

/// How far inside its condition a sound deal is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fit {
    Clear,
    Edge,
}

/// `None` for a deal that is not sound.
pub(crate) fn fit(sound: bool, clear: bool) -> Option<Fit> {
    sound.then_some(if clear { Fit::Clear } else { Fit::Edge })
}

pub(crate) struct Found {
    pub(super) deal: DealtCards,
    pub(super) fit: Fit,
}

/// The search for cards in one premise.
pub(crate) struct CardSearch<'a> {
    pub(super) dice: &'a mut Dice,
    pub(super) level: DifficultyLevel,
    pub(super) needs_a_wrong_choice: bool,
    pub(super) scene: Scene,
    pub(crate) charts: &'static TopicCharts,
    pub(super) street: Street,
    /// Board cards that are fixed in advance.
    pub(super) given: &'a [Card],
    pub(super) is_the_branch: &'a dyn Fn(&DealtCards) -> bool,
    pub(super) hand_decides_branch: bool,
    /// Premises, boards and hands tried so far.
    pub(super) steps: &'a mut u32,
}

impl CardSearch<'_> {
    /// Stored tickets keep the wider conditions that they were dealt with.
    pub(crate) fn is_for_a_stored_ticket(&self) -> bool {
        !self.needs_a_wrong_choice
    }

    /// What the option with this index does in the premise.
    pub(crate) fn action(&self, option: usize) -> ActionKind {
        self.scene.action(option)
    }

    /// Beginners get only clear cases.
    pub(super) fn accept(&self, deal: DealtCards, fit: Option<Fit>) -> Option<Found> {
        let fit = fit.filter(|&fit| fit == Fit::Clear || self.level != DifficultyLevel::Beginner)?;
        Some(Found { deal, fit })
    }
}

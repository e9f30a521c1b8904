//! The explanation of an option in a sound deal: the lesson's reason, and then the numbers that bear on it.

mod hand;
mod preflop;
mod prices;

use drill_core::{ActionKind, BigBlinds, Grade, Phrase, Rank, phrase};
use drill_eval::Holding;

use crate::evidence::CardFacts;
use crate::finding::Finding;
use crate::lesson::Rationale;
use crate::scene::{PlayedOffer, Scene};

pub(crate) struct Explainer<'a> {
    pub(crate) scene: &'a Scene,
    pub(crate) cards: &'a CardFacts,
    /// What the best option does.
    pub(crate) best: ActionKind,
}

impl Explainer<'_> {
    /// The lesson's reason, less what does not hold for this very hand.
    pub(crate) fn fit_to_the_hand(&self, action: ActionKind, reason: Rationale) -> Rationale {
        let Some(holding) = self.cards.holding else { return self.allowing_for_the_chart(action, reason) };
        let finding =
            reason.finding.filter(|&finding| finding != Finding::BetterHandsFold || is_a_bluff(&holding));
        Rationale { finding, ..reason }
    }

    /// `lesson` is the reason's own words.
    pub(crate) fn explain(&self, played: PlayedOffer, reason: Rationale, lesson: Phrase) -> Vec<Phrase> {
        let PlayedOffer { kind: action, amount } = played;
        let mut said = Vec::new();
        if reason.grade == Grade::Acceptable {
            said.push(phrase!("close", "Close, and no mistake."));
        }
        said.push(lesson);
        said.extend(reason.finding.map(Finding::phrase));
        match self.cards.holding {
            _ if reason.grade != Grade::Best => {}
            Some(holding) => self.describe(&holding, &mut said),
            None => said.extend(self.count_dominating_hands()),
        }
        said.extend(self.cite_chart(action));
        match action {
            ActionKind::Check => {}
            ActionKind::Fold | ActionKind::Call => said.extend(self.price_the_call(action, reason.grade)),
            ActionKind::Bet | ActionKind::Raise => said.extend(self.price_the_bet(amount, reason.grade)),
        }
        said
    }

    fn in_big_blinds(&self, chips: u32) -> BigBlinds {
        BigBlinds::new(chips, self.scene.game.big_blind())
    }
}

/// Ace-high is ahead of too many hands for what is said of a pure bluff to fit it.
fn is_a_bluff(holding: &Holding) -> bool {
    holding.is_unpaired() && holding.rank < Rank::ACE
}

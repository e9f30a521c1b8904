//! The explanation of an option in a sound deal: the lesson's reason, and then the numbers that bear on it.

mod domination;
mod hand;
mod preflop;
mod prices;

use drill_core::{ActionKind, Grade, Rank};
use drill_eval::{Chart, Holding};

use crate::evidence::CardFacts;
use crate::finding::Finding;
use crate::lesson::Rationale;
use crate::scene::{PlayedOffer, Scene};
use crate::text::{Text, say};

/// Bytes that hold the longest explanation.
const CAPACITY: usize = 700;

pub(crate) struct Explainer<'a> {
    pub(crate) scene: &'a Scene,
    pub(crate) cards: &'a CardFacts,
    /// The preflop chart that the decision rests on.
    pub(crate) chart: Option<&'static Chart>,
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

    pub(crate) fn explain(&self, played: PlayedOffer, reason: Rationale) -> String {
        let PlayedOffer { kind: action, amount } = played;
        let mut explanation = Text::new(self.scene.game.big_blind(), CAPACITY);
        let text = &mut explanation;
        if reason.grade == Grade::Acceptable {
            say!(text, "Close, and no mistake. ");
        }
        say!(text, reason.text);
        if let Some(finding) = reason.finding {
            say!(text, " In solved spots like this, ", finding.clause(), ".");
        }
        match self.cards.holding {
            _ if reason.grade != Grade::Best => {}
            Some(holding) => self.describe(&holding, text),
            None => self.count_dominating_hands(text),
        }
        self.cite_chart(action, text);
        match action {
            ActionKind::Check => {}
            ActionKind::Fold | ActionKind::Call => self.price_the_call(action, reason.grade, text),
            ActionKind::Bet | ActionKind::Raise => self.price_the_bet(amount, reason.grade, text),
        }
        explanation.finish()
    }
}

/// Ace-high is ahead of too many hands for what is said of a pure bluff to fit it.
fn is_a_bluff(holding: &Holding) -> bool {
    holding.is_unpaired() && holding.rank < Rank::ACE
}

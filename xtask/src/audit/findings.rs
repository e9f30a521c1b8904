//! Measures what the lessons say about the hands that fold, continue or are ahead.

use drill_analysis::Node;
use drill_core::ActionKind;
use drill_eval::{Board, Combo, Range, Standing};
use drill_topics::audit::Finding;

use super::games::index_of;

/// The share of a range that the findings' words stand for.
const MOST: f32 = 0.5;

/// Where hero's hand stands for one option. A part is `None` where the tree has no such hands.
#[derive(Clone, Copy, Default)]
pub(super) struct Standings {
    whole_range: Option<Standing>,
    folding: Option<Standing>,
    continuing: Option<Standing>,
}

impl Standings {
    /// `reply` is villain's decision after the option, where the option is a bet or a raise.
    pub(super) fn new(hand: Combo, board: &Board, node: &Node, reply: Option<&Node>) -> Self {
        let against = |range: &Range| Standing::of(hand, board, range);
        let mut standings = Self { whole_range: against(&node.decision.opponent), ..Self::default() };
        if let Some(reply) = reply
            && let Some(fold) = index_of(reply, ActionKind::Fold)
        {
            let hands = reply.decision.hands.iter();
            let continuing = hands.map(|play| (play.hand, play.reach * (1.0 - play.strategy[fold])));
            standings.folding = against(&reply.decision.range_after(fold));
            standings.continuing = against(&continuing.collect());
        }
        standings
    }

    /// A finding that cannot be measured does not hold.
    pub(super) fn bear_out(&self, finding: Finding) -> bool {
        // A standing's `ahead` is the share of villain's hands that are ahead of hero's.
        match finding {
            Finding::WorseHandsContinue => self.continuing.is_some_and(|hands| hands.behind > MOST),
            Finding::BetterHandsContinue => self.continuing.is_some_and(|hands| hands.ahead > MOST),
            Finding::WorseHandsFold => self.folding.is_some_and(|hands| hands.behind > MOST),
            Finding::BetterHandsFold => self.folding.is_some_and(|hands| hands.ahead > MOST),
            Finding::UsuallyAhead => self.whole_range.is_some_and(|hands| hands.behind > MOST),
        }
    }
}

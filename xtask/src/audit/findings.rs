//! Measures what the lessons say about the hands that fold, continue or are ahead.

use drill_eval::{Board, Combo, Range, Standing};
use drill_solver::Decision;
use drill_topics::audit::Finding;

/// Every finding, for the survey.
pub(super) const ALL: [Finding; 5] = [
    Finding::WorseHandsContinue,
    Finding::BetterHandsContinue,
    Finding::WorseHandsFold,
    Finding::BetterHandsFold,
    Finding::UsuallyAhead,
];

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
    pub(super) fn new(hand: Combo, board: &Board, node: &Decision, reply: Option<&Decision>) -> Self {
        let against = |range: &Range| Standing::of(hand, board, range);
        // Facing a bet, the first action is the fold.
        let continuing = |reply: &Decision| -> Range {
            reply.hands.iter().map(|play| (play.hand, play.reach * (1.0 - play.strategy[0]))).collect()
        };
        Self {
            whole_range: against(&node.opponent),
            folding: reply.and_then(|reply| against(&reply.range_after(0))),
            continuing: reply.and_then(|reply| against(&continuing(reply))),
        }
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

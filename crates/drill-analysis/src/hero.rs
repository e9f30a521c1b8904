//! The player from whose seat a played hand is seen.

use drill_eval::{Board, Combo, Range};
use drill_solver::{ByPlayer, Game, Player};

use crate::Node;
use crate::narrowing::RARE;
use crate::start::including;

/// A range with less than this many combos left has been ruled out by the cards.
const FEWEST_COMBOS: f32 = 0.5;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hero {
    pub player: Player,
    pub hand: Combo,
    /// Both ranges before any solve has narrowed them.
    pub first_ranges: ByPlayer<Range>,
}

impl Hero {
    pub fn new(player: Player, hand: Combo, first_ranges: ByPlayer<Range>) -> Self {
        Self { player, hand, first_ranges }
    }

    /// The ranges, such that hero can hold the hand and villain can hold something beside it.
    pub(crate) fn with_own_cards(&self, mut ranges: ByPlayer<Range>, board: &Board) -> ByPlayer<Range> {
        if ranges[self.player].weight(self.hand) == 0.0 {
            // The whole class, so that the suits stay interchangeable.
            let class = self.hand.class().combos().map(|hand| (hand, 1.0)).collect();
            ranges[self.player] = including(&ranges[self.player], &class);
        }
        let villain = self.player.other();
        let combos = |range: &Range| range.without(self.hand.set() | board.set()).total_weight() as f32;
        let lacking = FEWEST_COMBOS - combos(&ranges[villain]);
        if lacking > 0.0 {
            let first = &self.first_ranges[villain];
            let wider = if combos(first) < FEWEST_COMBOS { &Range::full() } else { first };
            let share = lacking / combos(wider);
            ranges[villain] =
                Range::from_fn(|hand| ranges[villain].weight(hand) + share * wider.weight(hand));
        }
        ranges
    }

    /// Whether the hand seldom comes to this decision of hero's, or blocks nearly all of villain's hands that do.
    pub(crate) fn is_rare_at(&self, game: &Game, node: &Node) -> bool {
        let reach = node.play(self.hand).map_or(0.0, |play| play.reach);
        let villain = &node.decision.opponent;
        let unblocked = villain.without(self.hand.set()).total_weight() as f32;
        reach < RARE * game.range(self.player).weight(self.hand)
            || unblocked <= RARE * villain.total_weight() as f32
    }
}

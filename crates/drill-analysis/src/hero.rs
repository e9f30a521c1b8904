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
    /// The ranges before any solve has narrowed them.
    pub first_ranges: ByPlayer<Range>,
}

impl Hero {
    pub fn new(player: Player, hand: Combo, first_ranges: ByPlayer<Range>) -> Self {
        Self { player, hand, first_ranges }
    }

    /// On a new street, with who each of its players was before. `None` where hero has folded.
    pub fn going_on(&self, players: ByPlayer<Player>) -> Option<Self> {
        let first_ranges = players.map(|player| self.first_ranges[player].clone());
        Some(Self { player: players.player_with(&self.player)?, hand: self.hand, first_ranges })
    }

    /// The ranges, such that hero can hold the hand and each opponent can hold something beside it.
    pub(crate) fn with_own_cards(&self, mut ranges: ByPlayer<Range>, board: &Board) -> ByPlayer<Range> {
        if ranges[self.player].weight(self.hand) == 0.0 {
            // The whole class, so that the suits stay interchangeable.
            let class = self.hand.class().combos().map(|hand| (hand, 1.0)).collect();
            ranges[self.player] = including(&ranges[self.player], &class);
        }
        let combos = |range: &Range| range.without(self.hand.set() | board.set()).total_weight() as f32;
        for villain in ranges.opponents(self.player) {
            let lacking = FEWEST_COMBOS - combos(&ranges[villain]);
            if lacking <= 0.0 {
                continue;
            }
            let first = &self.first_ranges[villain];
            let wider = if combos(first) < FEWEST_COMBOS { &Range::full() } else { first };
            let share = lacking / combos(wider);
            ranges[villain] =
                Range::from_fn(|hand| ranges[villain].weight(hand) + share * wider.weight(hand));
        }
        ranges
    }

    /// Whether the hand seldom comes to this decision of hero's, or blocks nearly all of an opponent's hands that do.
    pub(crate) fn is_rare_at(&self, game: &Game, node: &Node) -> bool {
        let reach = node.play(self.hand).map_or(0.0, |play| play.reach);
        let is_blocked = |(_, range): (_, &Range)| {
            range.without(self.hand.set()).total_weight() as f32 <= RARE * range.total_weight() as f32
        };
        reach < RARE * game.range(self.player).weight(self.hand)
            || node.decision.live_opponents().any(is_blocked)
    }
}

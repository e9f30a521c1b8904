//! The facts of a sound deal, computed from its cards.

use drill_core::{Evidence, GameType, Street};
use drill_eval::{Board, Chart, Combo, Holding, Range, evidence, required_equity};

use crate::roller::DealtCards;
use crate::scene::Scene;
use crate::topic_charts::TopicCharts;

/// Hero's hand and the board, read once for the facts and the explanations.
pub(crate) struct CardFacts {
    pub(crate) hand: Combo,
    pub(crate) board: Board,
    /// `None` before the flop.
    pub(crate) holding: Option<Holding>,
    pub(crate) evidence: Evidence,
    /// The chart of a decision before the flop. The charts are for cash games, so a tournament has none.
    pub(crate) chart: Option<&'static Chart>,
    /// The hands with which villain makes the raise that hero faces before the flop.
    pub(crate) raising_range: Option<&'static Range>,
}

impl CardFacts {
    pub(crate) fn new(scene: &Scene, deal: &DealtCards, charts: &'static TopicCharts) -> Self {
        let hand = Combo::new(deal.hand[0], deal.hand[1]).expect("a deal's cards are distinct");
        let board = Board::new(deal.board()).expect("a deal's cards are distinct");
        let villain = charts.flop_ranges(scene).map(|ranges| ranges.villain);
        let price = (scene.owed() > 0).then(|| required_equity(scene.owed(), scene.whole_pot()));
        let is_preflop = deal.street == Street::Preflop;
        Self {
            hand,
            board,
            holding: Holding::read(hand, &board),
            evidence: evidence(hand, &board, villain, price),
            chart: (is_preflop && scene.game == GameType::CashGame).then(|| charts.hero_chart(scene)),
            raising_range: is_preflop.then(|| charts.raising_range(scene)).flatten(),
        }
    }
}

//! What an opponent's actions suggest that they hold.

use std::ops::Range;

use drill_core::{ActionKind, Dice, Street};
use drill_eval::{Combo, PreflopDecision, Strength};
use drill_table::{Move, SeatView, Table};

use super::ranked_chart::RankedCharts;
use super::starting_hands::BY_MERIT;

/// In big blinds, the largest open and 3-bet that are made, or called, with the chart's whole range.
const LARGEST_USUAL_OPEN: f32 = 15.0;
const LARGEST_USUAL_THREE_BET: f32 = 35.0;
/// The best part of the raising range, which a call rules out, and which a check rules out.
const NEVER_CALLS: f32 = 0.25;
const NEVER_CHECKS: f32 = 0.5;
/// A chart that raises less than this share of all hands does so with parts of many, so it counts as this wide.
const LEAST_RAISE_WIDTH: f32 = 0.04;
/// The narrowest estimate, as a share of all hands.
const LEAST_WIDTH: f32 = 0.02;

/// After the flop a range is cut into tenths by present strength, numbered from the weakest.
pub(crate) const TENTHS: usize = 10;
/// The first tenth that takes each action for value.
const CALLS_FROM: usize = 4;
const BETS_FROM: usize = 7;
const RAISES_FROM: usize = 9;
/// The first tenth that would rather bet than check.
const SLOW_PLAYS_FROM: usize = 8;
/// How often a weak hand bets, by the book.
const FLOP_BLUFFS: f32 = 0.55;
const LATER_BLUFFS: f32 = 0.42;
/// A bet above this share of the pot is less often a weak hand.
const USUAL_BET: f32 = 0.6;
/// How often a weak hand raises, as a share of how often it bets.
const BLUFF_RAISES: f32 = 0.4;
/// How often a weak hand folds to a bet by the book, and the least that anyone calls with it.
const WEAK_FOLDS: f32 = 0.7;
const LEAST_WEAK_CALLS: f32 = 0.1;
/// How often a strong hand checks.
const SLOW_PLAYS: f32 = 0.6;
/// Checks beyond this many say no more: a player who has checked a good hand twice will do so again.
const TELLING_CHECKS: usize = 2;

/// The share of its usual range with which an action before the flop is taken, given how much it puts in.
pub(crate) fn narrowing_by_size(table: &Table, action: &Move, decision: &PreflopDecision) -> f32 {
    let size = action.total as f32 / table.setup().min_bet as f32;
    let largest_usual = match decision.raises + usize::from(action.kind.is_aggressive()) {
        0 | 1 => LARGEST_USUAL_OPEN,
        2 => LARGEST_USUAL_THREE_BET,
        _ => size,
    };
    (largest_usual / size).min(1.0).sqrt()
}

/// What is believed of an opponent, as multiples of play by the book.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tendencies {
    /// The width of the raising ranges before the flop.
    pub(crate) raises: f32,
    /// The width of the calling ranges before the flop.
    pub(crate) calls: f32,
    /// How often a bet is a weak hand.
    pub(crate) bluffs: f32,
    /// How often a weak hand folds to a bet.
    pub(crate) folds: f32,
}

impl Tendencies {
    pub(crate) const BY_THE_BOOK: Self = Self { raises: 1.0, calls: 1.0, bluffs: 1.0, folds: 1.0 };

    /// The part of [`BY_MERIT`] that the seat's last action before the flop leaves, as shares. Its width is the
    /// chart's.
    fn preflop_band(&self, table: &Table, seat: usize, charts: &RankedCharts) -> Range<f32> {
        let preflop = table.moves().take_while(|action| action.street == Street::Preflop);
        let mut is_raise_all_in = false;
        let mut last_own = None;
        for action in preflop {
            if action.seat == seat {
                last_own = Some((action, is_raise_all_in));
            }
            if action.kind.is_aggressive() {
                is_raise_all_in = action.all_in;
            }
        }
        let last_decision = table.preflop_line().decisions(seat).last();
        let (Some((action, faced_all_in)), Some((decision, _))) = (last_own, last_decision) else {
            return 0.0..1.0;
        };

        let chart = charts.ranked(&decision);
        let raise_width = chart.widths.raise.max(LEAST_RAISE_WIDTH);
        let narrowing = narrowing_by_size(table, action, &decision);
        let band = match action.kind {
            ActionKind::Bet | ActionKind::Raise => 0.0..raise_width * narrowing * self.raises,
            ActionKind::Call => {
                // The best hands would have raised, unless there was nothing left to raise.
                let best = if action.all_in || faced_all_in { 0.0 } else { raise_width * NEVER_CALLS };
                best..(raise_width + chart.seen_call_width) * narrowing * self.calls
            }
            ActionKind::Check | ActionKind::Fold => raise_width * NEVER_CHECKS..1.0,
        };
        band.start..band.end.clamp(band.start + LEAST_WIDTH, 1.0)
    }

    /// A weight for each tenth of a player's range, from that player's actions after the flop.
    pub(crate) fn postflop_weights<'a>(&self, actions: impl Iterator<Item = &'a Move>) -> [f32; TENTHS] {
        let mut weights = [1.0_f32; TENTHS];
        let mut checks = 0;
        for action in actions.filter(|action| action.street > Street::Preflop) {
            let size = action.paid as f32 / action.pot.max(1) as f32;
            let usual_bluffs = if action.street == Street::Flop { FLOP_BLUFFS } else { LATER_BLUFFS };
            let bluffs = (self.bluffs * usual_bluffs).min(1.0);
            for (tenth, weight) in weights.iter_mut().enumerate() {
                *weight *= match (action.kind, tenth) {
                    (ActionKind::Raise, _) if tenth + 1 == RAISES_FROM => bluffs,
                    (ActionKind::Raise, ..RAISES_FROM) => bluffs * BLUFF_RAISES,
                    (ActionKind::Bet, ..BETS_FROM) => bluffs / (1.0 + (size - USUAL_BET).max(0.0)),
                    (ActionKind::Call, ..CALLS_FROM) => (1.0 - WEAK_FOLDS * self.folds).max(LEAST_WEAK_CALLS),
                    (ActionKind::Check, SLOW_PLAYS_FROM..) if checks < TELLING_CHECKS => SLOW_PLAYS,
                    _ => 1.0,
                };
            }
            checks += usize::from(action.kind == ActionKind::Check);
        }
        weights
    }

    /// The seat's likely hands with their weights: all of them, or an even spread of at most `most`.
    pub(crate) fn range(
        &self,
        view: &SeatView,
        seat: usize,
        most: usize,
        charts: &RankedCharts,
        dice: &mut Dice,
    ) -> Vec<(Combo, f32)> {
        let board = view.table.board();
        let shares = self.preflop_band(view.table, seat, charts);
        let index = |share: f32| (share * Combo::COUNT as f32) as usize;
        let band = &BY_MERIT[index(shares.start)..index(shares.end)];
        let count = band.len().min(most);
        let offset = dice.between(0, band.len() as u32 - 1) as usize;
        let mut hands: Vec<(Strength, Combo)> = (0..count)
            .map(|step| band[(step * band.len() + offset) / count])
            .filter(|hand| !hand.set().overlaps(view.hand.set()))
            .filter_map(|hand| Some((board.strength(hand)?, hand)))
            .collect();
        hands.sort_unstable();
        let weights = self.postflop_weights(view.table.moves().filter(|action| action.seat == seat));
        let weighted = |(rank, &(_, hand))| (hand, weights[rank * TENTHS / hands.len()]);
        hands.iter().enumerate().map(weighted).collect()
    }
}

//! What an opponent's actions suggest that they hold.

use drill_core::{ActionKind, Dice, Street};
use drill_eval::{Combo, Strength};
use drill_table::{SeatView, Table};

use super::starting_hands::BY_MERIT;

/// In big blinds, the largest first and second raises that are made with the whole raising range.
const LARGEST_USUAL_RAISES: [f32; 2] = [15.0, 35.0];

/// Checks beyond this many say no more: a player who has checked a good hand twice will do so again.
const TELLING_CHECKS: usize = 2;

/// What is believed of an opponent, as multiples of play by the book.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Opponent {
    /// The width of the raising ranges, and of the calling ranges.
    pub(crate) widths: [f32; 2],
    /// How often a bet is a weak hand.
    pub(crate) bluffs: f32,
    /// How often a weak hand folds to a bet.
    pub(crate) folds: f32,
}

impl Opponent {
    pub(crate) const BY_THE_BOOK: Self = Self { widths: [1.0; 2], bluffs: 1.0, folds: 1.0 };

    /// The part of [`BY_MERIT`] that the seat's preflop play leaves, as shares.
    fn band(&self, table: &Table, seat: usize) -> (f32, f32) {
        let position = table.position(seat);
        let mut band = (0.0, 1.0);
        let mut raises = 0;
        let mut faces_all_in = false;
        let opens = if position.is_late() || position.is_blind() { 0.38 } else { 0.2 };
        for action in table.moves().filter(|action| action.street == Street::Preflop) {
            let width = [opens, 0.09, 0.04, 0.025][raises.min(3)];
            let calls = [0.45, if position.is_blind() { 0.42 } else { 0.2 }, 0.14, 0.05][raises.min(3)];
            let is_raise = action.kind.is_aggressive();
            let size = action.total as f32 / table.setup().min_bet as f32;
            let usual = LARGEST_USUAL_RAISES.get((raises + usize::from(is_raise)).saturating_sub(1));
            let narrowing = usual.map_or(1.0, |usual| (usual / size).min(1.0).sqrt());
            // The best hands would have raised, unless there was nothing left to raise.
            let best_call = if action.all_in || faces_all_in { 0.0 } else { width / 4.0 };
            band = match action.kind {
                _ if action.seat != seat => band,
                ActionKind::Bet | ActionKind::Raise => (0.0, width * narrowing * self.widths[0]),
                ActionKind::Call => (best_call, calls * narrowing * self.widths[1]),
                _ => (0.08, 1.0),
            };
            if is_raise {
                raises += 1;
                faces_all_in = action.all_in;
            }
        }
        (band.0, band.1.clamp(band.0 + 0.02, 1.0))
    }

    /// Weights for the ten tenths of the range by present strength, from the weakest.
    fn weights(&self, table: &Table, seat: usize) -> [f32; 10] {
        let mut weights = [1.0_f32; 10];
        let mut checks = 0;
        for action in table.moves().filter(|action| action.seat == seat && action.street > Street::Preflop) {
            let size = action.paid as f32 / action.pot.max(1) as f32;
            let weak = (self.bluffs * if action.street == Street::Flop { 0.55 } else { 0.42 }).min(1.0);
            for (tenth, weight) in weights.iter_mut().enumerate() {
                *weight *= match (action.kind, tenth) {
                    (ActionKind::Raise, ..9) => weak * if tenth == 8 { 1.0 } else { 0.4 },
                    (ActionKind::Bet, ..7) => weak / (0.4 + size).max(1.0),
                    (ActionKind::Call, ..4) => (1.0 - 0.7 * self.folds).max(0.1),
                    (ActionKind::Check, 8..) if checks < TELLING_CHECKS => 0.6,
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
        dice: &mut Dice,
    ) -> Vec<(Combo, f32)> {
        let board = view.table.board();
        let (from, to) = self.band(view.table, seat);
        let band = &BY_MERIT[(from * Combo::COUNT as f32) as usize..(to * Combo::COUNT as f32) as usize];
        let count = band.len().min(most);
        let offset = dice.between(0, band.len() as u32 - 1) as usize;
        let mut hands: Vec<(Strength, Combo)> = (0..count)
            .map(|step| band[(step * band.len() + offset) / count])
            .filter(|hand| !hand.set().overlaps(view.hand.set()))
            .filter_map(|hand| Some((board.strength(hand)?, hand)))
            .collect();
        hands.sort_unstable();
        let weights = self.weights(view.table, seat);
        hands
            .iter()
            .enumerate()
            .map(|(place, &(_, hand))| (hand, weights[place * 10 / hands.len()]))
            .collect()
    }
}

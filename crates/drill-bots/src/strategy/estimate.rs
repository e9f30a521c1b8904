//! Equity against what the opponents' actions suggest that they hold.

use drill_core::{ActionKind, Dice, Street};
use drill_eval::{Board, Combo, Strength};
use drill_table::{SeatView, Table};

use super::Care;
use super::starting_hands::BY_MERIT;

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
        let (mut band, mut raises, position) = ((0.0, 1.0), 0, table.position(seat));
        let opens = if position.is_late() || position.is_blind() { 0.38 } else { 0.2 };
        for action in table.moves().filter(|action| action.street == Street::Preflop) {
            let width = [opens, 0.09, 0.04, 0.025][raises.min(3)];
            let calls = [0.45, if position.is_blind() { 0.42 } else { 0.2 }, 0.14, 0.05][raises.min(3)];
            band = match action.kind {
                _ if action.seat != seat => band,
                ActionKind::Bet | ActionKind::Raise => (0.0, width * self.widths[0]),
                ActionKind::Call => (width / 4.0, calls * self.widths[1]),
                _ => (0.08, 1.0),
            };
            raises += usize::from(action.kind.is_aggressive());
        }
        (band.0, band.1.clamp(band.0 + 0.02, 1.0))
    }

    /// Weights for the ten tenths of the range by present strength, from the weakest.
    fn weights(&self, table: &Table, seat: usize) -> [f32; 10] {
        let mut weights = [1.0_f32; 10];
        for action in table.moves().filter(|action| action.seat == seat && action.street > Street::Preflop) {
            let size = action.paid as f32 / action.pot.max(1) as f32;
            let weak = (self.bluffs * if action.street == Street::Flop { 0.55 } else { 0.42 }).min(1.0);
            for (tenth, weight) in weights.iter_mut().enumerate() {
                *weight *= match (action.kind, tenth) {
                    (ActionKind::Raise, ..9) => weak * if tenth == 8 { 1.0 } else { 0.4 },
                    (ActionKind::Bet, ..7) => weak / (0.4 + size).max(1.0),
                    (ActionKind::Call, ..4) => (1.0 - 0.7 * self.folds).max(0.1),
                    (ActionKind::Check, 8..) => 0.6,
                    _ => 1.0,
                };
            }
        }
        weights
    }
}

/// One random run-out against each of a spread of hands from the seat's range.
fn against(view: &SeatView, seat: usize, opponent: &Opponent, samples: usize, dice: &mut Dice) -> f32 {
    let (board, (from, to)) = (view.table.board(), opponent.band(view.table, seat));
    let (seen, offset) = (board.set() | view.hand.set(), dice.unit());
    let spread = (0..samples).map(|step| from + (to - from) * (step as f32 + offset) / samples as f32);
    let hands = spread.map(|share| BY_MERIT[((share * Combo::COUNT as f32) as usize).min(Combo::COUNT - 1)]);
    let mut hands: Vec<(Strength, Combo)> = hands
        .filter(|hand| !hand.set().overlaps(seen))
        .filter_map(|hand| Some((board.strength(hand)?, hand)))
        .collect();
    hands.sort_unstable();

    let (weights, mut won, mut total) = (opponent.weights(view.table, seat), 0.0, 0.0);
    for (place, &(_, hand)) in hands.iter().enumerate() {
        let (mut used, mut cards) = (seen | hand.set(), [view.hand.cards()[0]; 5]);
        for (slot, card) in cards.iter_mut().enumerate() {
            *card = board.cards().get(slot).copied().unwrap_or_else(|| dice.card(&mut used));
        }
        let full = Board::new(&cards).expect("the cards are distinct");
        let weight = weights[place * 10 / hands.len()];
        won += weight * f32::from(full.strength(view.hand).cmp(&full.strength(hand)) as i8 + 1) / 2.0;
        total += weight;
    }
    if total > 0.0 { won / total } else { 0.5 }
}

/// The chance of beating all of these seats, were they independent.
pub(crate) fn equity(view: &SeatView, seats: &[usize], care: Care, dice: &mut Dice) -> f32 {
    let opponent = |seat: usize| care.opponents.get(seat).unwrap_or(&Opponent::BY_THE_BOOK);
    seats
        .iter()
        .map(|&seat| against(view, seat, opponent(seat), care.samples / seats.len().min(3), dice))
        .product()
}

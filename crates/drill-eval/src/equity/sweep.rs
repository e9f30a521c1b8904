//! Exact heads-up equity: on each run-out, one pass over both ranges in order of strength.

use drill_core::{Card, CardSet, Street};

use super::for_each_choice;
use crate::ranking::Tally;
use crate::{Board, Combo, Range, SuitMap};

/// About how many hands [`pots_won`] would rank with the most symmetry, counting sorting as three more.
pub(super) fn least_work(ranges: &[Range], board: &Board) -> f64 {
    let run_outs = match board.street() {
        Street::Preflop => 400_000.0,
        Street::Flop => 1176.0,
        Street::Turn => 48.0,
        Street::River => 1.0,
    };
    4.0 * run_outs * ranges.iter().map(|range| range.len() as f64).sum::<f64>()
}

struct WeightedHand {
    tally: Tally,
    cards: [usize; 2],
    hero: f64,
    villain: f64,
}

/// Villain's weight among some hands: in all, and for those that hold each card.
struct Weights {
    total: f64,
    with_card: [f64; Card::ALL.len()],
}

impl Weights {
    const NONE: Self = Self { total: 0.0, with_card: [0.0; Card::ALL.len()] };

    fn add(&mut self, entry: &WeightedHand) {
        self.total += entry.villain;
        entry.cards.iter().for_each(|&card| self.with_card[card] += entry.villain);
    }

    /// The weight that shares no card with this hand, less the hand's own where it has been added.
    fn beside(&self, entry: &WeightedHand) -> f64 {
        self.total - self.with_card[entry.cards[0]] - self.with_card[entry.cards[1]]
    }
}

/// Villain's weight that one of hero's hands has faced, over all run-outs so far.
#[derive(Clone, Copy, Default)]
struct WeightFaced {
    /// With ties counted as half.
    beaten: f64,
    met: f64,
}

/// A hand that has met less weight than this has met only rounding error.
const LEAST_WEIGHT_MET: f64 = 1e-12;

struct Sweep {
    /// Hero's hands come first.
    entries: Vec<WeightedHand>,
    /// A strength in the high half, and a place in `entries` in the low.
    order: Vec<u32>,
    /// For each of hero's hands.
    scores: Vec<WeightFaced>,
}

impl Sweep {
    fn new(hero: &Range, villain: &Range) -> Self {
        let hands = hero.iter().chain(villain.iter().filter(|&(hand, _)| hero.weight(hand) == 0.0));
        let entries = hands.map(|(hand, _)| WeightedHand {
            tally: Tally::pair(hand),
            cards: hand.cards().map(Card::index),
            hero: hero.weight(hand).into(),
            villain: villain.weight(hand).into(),
        });
        Self {
            entries: entries.collect(),
            order: Vec::new(),
            scores: vec![WeightFaced::default(); hero.len()],
        }
    }

    /// Scores a full board that stands for `times` run-outs.
    fn score(&mut self, board: Tally, times: f64) {
        let Self { entries, order, scores } = self;
        order.clear();
        let live = entries.iter().zip(0..).filter(|(entry, _)| !entry.tally.overlaps(board));
        order.extend(
            live.map(|(entry, place)| u32::from((board + entry.tally).strength().key()) << u16::BITS | place),
        );
        order.sort_unstable_by_key(|key| key >> u16::BITS);

        let place = |key: &u32| usize::from(*key as u16);
        let mut passed = Weights::NONE;
        // Beating some and tying others is worth the mean of the weight passed before and after a group.
        for equals in order.chunk_by(|one, other| one >> u16::BITS == other >> u16::BITS) {
            let heroes = equals.iter().map(place).filter(|&place| entries[place].hero > 0.0);
            heroes
                .clone()
                .for_each(|place| scores[place].beaten += times * 0.5 * passed.beside(&entries[place]));
            equals.iter().for_each(|key| passed.add(&entries[place(key)]));
            heroes.for_each(|place| {
                scores[place].beaten +=
                    times * 0.5 * (passed.beside(&entries[place]) + entries[place].villain);
            });
        }
        for (entry, score) in entries.iter().zip(scores).filter(|(entry, _)| !entry.tally.overlaps(board)) {
            score.met += times * (passed.beside(entry) + entry.villain);
        }
    }

    /// Scores one run-out of each set that the symmetries make alike.
    fn run(mut self, board: &Board, symmetries: &[SuitMap]) -> Vec<WeightFaced> {
        let deck: Vec<_> = (!board.set()).iter().collect();
        for_each_choice(&deck, board.cards_to_come(), board.tally(), CardSet::EMPTY, &mut |full, run_out| {
            let images = symmetries.iter().map(|map| map.key_of(run_out));
            let own = SuitMap::IDENTITY.key_of(run_out);
            if images.clone().all(|image| image >= own) {
                let times = symmetries.len() / images.filter(|&image| image == own).count();
                self.score(full, times as f64);
            }
        });
        self.scores
    }
}

pub(super) fn by_hand(hero: &Range, villain: &Range, board: &Board) -> Vec<(Combo, f32)> {
    let scores = Sweep::new(hero, villain).run(board, &[SuitMap::IDENTITY]);
    let equity = |WeightFaced { beaten, met }| {
        if met > LEAST_WEIGHT_MET { (beaten / met).clamp(0.0, 1.0) as f32 } else { 0.0 }
    };
    hero.iter().zip(scores).map(|((hand, _), score)| (hand, equity(score))).collect()
}

pub(super) fn pots_won(hero: &Range, villain: &Range, board: &Board) -> [f64; 2] {
    let symmetries = SuitMap::preserving(board, &[hero.clone(), villain.clone()]);
    let scores = Sweep::new(hero, villain).run(board, &symmetries);
    let mut won = 0.0;
    let mut met = 0.0;
    for ((_, weight), score) in hero.iter().zip(scores) {
        won += f64::from(weight) * score.beaten;
        met += f64::from(weight) * score.met;
    }
    [won.max(0.0), (met - won).max(0.0)]
}

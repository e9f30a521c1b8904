//! Exact heads-up equity: on each run-out, one pass over both ranges in order of strength.

use drill_core::{Card, CardSet};

use super::for_each_choice;
use crate::ranking::Tally;
use crate::{Board, Combo, Range, SuitMap};

/// About how many hands [`pots_won`] would rank with the most symmetry, counting sorting as three more.
pub(super) fn least_work(ranges: &[Range], board: &Board) -> f64 {
    let run_outs = [400_000.0, 1176.0, 48.0, 1.0][board.street() as usize];
    4.0 * run_outs * ranges.iter().map(|range| range.len() as f64).sum::<f64>()
}

/// A hand of either range.
struct Entry {
    tally: Tally,
    cards: [usize; 2],
    hero: f64,
    villain: f64,
}

/// Villain's weight among some hands: in all, and for those that hold each card.
struct Weights {
    total: f64,
    with_card: [f64; 52],
}

impl Weights {
    const NONE: Self = Self { total: 0.0, with_card: [0.0; 52] };

    fn add(&mut self, entry: &Entry) {
        self.total += entry.villain;
        entry.cards.iter().for_each(|&card| self.with_card[card] += entry.villain);
    }

    /// The weight that shares no card with this hand, less the hand's own where it has been added.
    fn beside(&self, entry: &Entry) -> f64 {
        self.total - self.with_card[entry.cards[0]] - self.with_card[entry.cards[1]]
    }
}

struct Sweep {
    /// Hero's hands come first.
    entries: Vec<Entry>,
    /// A strength in the high half, and a place in `entries` in the low.
    order: Vec<u32>,
    /// For each of hero's hands, villain's weight beaten and met, over all run-outs so far.
    scores: Vec<(f64, f64)>,
}

impl Sweep {
    fn new(hero: &Range, villain: &Range) -> Self {
        let hands = hero.iter().chain(villain.iter().filter(|&(hand, _)| hero.weight(hand) == 0.0));
        let entries = hands.map(|(hand, _)| Entry {
            tally: Tally::pair(hand),
            cards: hand.cards().map(Card::index),
            hero: hero.weight(hand).into(),
            villain: villain.weight(hand).into(),
        });
        Self { entries: entries.collect(), order: Vec::new(), scores: vec![(0.0, 0.0); hero.len()] }
    }

    /// Scores a full board that stands for `times` run-outs.
    fn score(&mut self, board: Tally, times: f64) {
        let Self { entries, order, scores } = self;
        order.clear();
        let live = entries.iter().zip(0..).filter(|(entry, _)| !entry.tally.overlaps(board));
        order.extend(
            live.map(|(entry, place)| u32::from((board + entry.tally).strength().key()) << 16 | place),
        );
        order.sort_unstable_by_key(|key| key >> 16);

        let place = |key: &u32| usize::from(*key as u16);
        let mut passed = Weights::NONE;
        // Beating some and tying others is worth the mean of the weight passed before and after a group.
        for equals in order.chunk_by(|one, other| one >> 16 == other >> 16) {
            let heroes = equals.iter().map(place).filter(|&place| entries[place].hero > 0.0);
            heroes.clone().for_each(|place| scores[place].0 += times * 0.5 * passed.beside(&entries[place]));
            equals.iter().for_each(|key| passed.add(&entries[place(key)]));
            heroes.for_each(|place| {
                scores[place].0 += times * 0.5 * (passed.beside(&entries[place]) + entries[place].villain);
            });
        }
        for (entry, score) in entries.iter().zip(scores).filter(|(entry, _)| !entry.tally.overlaps(board)) {
            score.1 += times * (passed.beside(entry) + entry.villain);
        }
    }

    /// Scores one run-out of each set that the symmetries make alike.
    fn run(mut self, board: &Board, symmetries: &[SuitMap]) -> Vec<(f64, f64)> {
        let deck: Vec<_> = (!board.set()).iter().collect();
        for_each_choice(
            &deck,
            5 - board.cards().len(),
            (board.tally(), CardSet::EMPTY),
            &mut |full, run_out| {
                let images = symmetries.iter().map(|map| map.order_of(run_out));
                let own = symmetries[0].order_of(run_out);
                if images.clone().all(|image| image >= own) {
                    self.score(
                        full,
                        (symmetries.len() / images.filter(|&image| image == own).count()) as f64,
                    );
                }
            },
        );
        self.scores
    }
}

pub(super) fn by_hand(hero: &Range, villain: &Range, board: &Board) -> Vec<(Combo, f32)> {
    let scores = Sweep::new(hero, villain).run(board, &SuitMap::all().take(1).collect::<Vec<_>>());
    let equity = |(won, met): (f64, f64)| if met > 1e-12 { (won / met).clamp(0.0, 1.0) as f32 } else { 0.0 };
    hero.iter().zip(scores).map(|((hand, _), score)| (hand, equity(score))).collect()
}

pub(super) fn pots_won(hero: &Range, villain: &Range, board: &Board) -> [f64; 2] {
    let symmetries = SuitMap::preserving(board, &[hero.clone(), villain.clone()]);
    let scores = Sweep::new(hero, villain).run(board, &symmetries);
    let (mut won, mut met) = (0.0, 0.0);
    for ((_, weight), score) in hero.iter().zip(scores) {
        won += f64::from(weight) * score.0;
        met += f64::from(weight) * score.1;
    }
    [won.max(0.0), (met - won).max(0.0)]
}

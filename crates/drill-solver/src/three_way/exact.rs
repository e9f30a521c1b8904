//! Settles with no card dealt twice, in time that is linear in the hands: each costs one pass over the deck.
//!
//! The pairs that a hand meets are all the pairs that it does not block, less those whose two hands share a card.
//! The latter are counted card by card. That counts a pair of the very same hand twice, so it is added back once.

use drill_core::Card;
use drill_eval::{Combo, Strength};

use super::Settling;
use super::endings::ExactBatch;
use crate::lanes::{Lanes, Vector, WIDTH, add_squares, read_squares};
use crate::showdown::{Measure, RankedHand};

const CARDS: usize = Card::ALL.len();
const MEASURES: usize = Measure::ALL.len();
/// The two opponents, and then the hands that both hold, weighted by the product of their weights.
const SIDES: usize = 3;
const TWINS: usize = 2;
/// A table has a row of pairs for each card, then the sum for each card, and then the total.
const BY_CARD: usize = CARDS * CARDS;
const TOTAL: usize = BY_CARD + CARDS;
const TABLE: usize = TOTAL + 1;

/// One side's hands, each counted by one measure against the strength that the sweep has come to.
struct Table<'a, V>(&'a mut [V; TABLE]);

impl<V: Vector> Table<'_, V> {
    #[inline(always)]
    fn add(&mut self, [one, other]: [usize; 2], weight: V) {
        for place in [one * CARDS + other, other * CARDS + one, BY_CARD + one, BY_CARD + other, TOTAL] {
            self.0[place] += weight;
        }
    }

    /// Sets to zero all that adding this hand has touched.
    #[inline(always)]
    fn clear(&mut self, [one, other]: [usize; 2]) {
        for place in [one * CARDS + other, other * CARDS + one, BY_CARD + one, BY_CARD + other, TOTAL] {
            self.0[place] = V::zero();
        }
    }

    /// The sum over the hands that hold neither card.
    #[inline(always)]
    fn unblocked(&self, [one, other]: [usize; 2]) -> V {
        self.0[TOTAL] - self.0[BY_CARD + one] - self.0[BY_CARD + other] + self.0[one * CARDS + other]
    }

    /// The same for those of them that hold each other card.
    #[inline(always)]
    fn unblocked_by_card(&self, [one, other]: [usize; 2], sums: &mut [V; CARDS]) {
        let row = |first: usize| &self.0[first..][..CARDS];
        let rows = row(BY_CARD).iter().zip(row(one * CARDS)).zip(row(other * CARDS));
        for (sum, ((&all, &with_one), &with_other)) in sums.iter_mut().zip(rows) {
            *sum = all - with_one - with_other;
        }
        sums[one] = V::zero();
        sums[other] = V::zero();
    }
}

/// An opposing hand.
#[derive(Clone, Copy)]
struct Entry {
    strength: Strength,
    side: usize,
    cards: [usize; 2],
    /// Its place among its side's weights.
    place: usize,
}

#[derive(Default)]
pub(super) struct Scratch {
    /// All zeros between batches.
    tables: Vec<Lanes>,
    /// For each side and hand, with an ending in each lane.
    weights: [Vec<Lanes>; SIDES],
    values: Vec<Lanes>,
}

fn cards(hand: Combo) -> [usize; 2] {
    hand.cards().map(Card::index)
}

/// The hands of all sides from the weakest, and for each twin its places among the two opponents' hands.
fn entries(Settling { hands, showdowns, player, .. }: &Settling) -> (Vec<Entry>, Vec<[usize; 2]>) {
    let others = player.others();
    let mut entries = Vec::new();
    let mut twins = Vec::new();
    for (side, other) in others.into_iter().enumerate() {
        for hand in &showdowns.weakest_first[other] {
            let combo = hands[other].combos[hand.place()];
            let entry = Entry { strength: hand.strength, side, cards: cards(combo), place: hand.place() };
            entries.push(entry);
            if side == 0
                && let Ok(twin) = hands[others[1]].combos.binary_search(&combo)
            {
                entries.push(Entry { side: TWINS, place: twins.len(), ..entry });
                twins.push([hand.place(), twin]);
            }
        }
    }
    entries.sort_by_key(|entry| entry.strength);
    (entries, twins)
}

/// One batch's pass over the hands, from the weakest.
struct Sweep<'a, V> {
    tables: &'a mut [[V; TABLE]],
    weights: [&'a [V]; SIDES],
    /// Whether the batch needs each side's table of each measure.
    is_needed: [[bool; MEASURES]; SIDES],
}

impl<V: Vector> Sweep<'_, V> {
    #[inline(always)]
    fn table(&mut self, side: usize, measure: Measure) -> Table<'_, V> {
        Table(&mut self.tables[side * MEASURES + measure as usize])
    }

    #[inline(always)]
    fn add(&mut self, entries: &[Entry], measure: Measure, sign: f32) {
        for entry in entries {
            if self.is_needed[entry.side][measure as usize] {
                let weight = self.weights[entry.side][entry.place] * V::all(sign);
                self.table(entry.side, measure).add(entry.cards, weight);
            }
        }
    }

    #[inline(always)]
    fn clear(&mut self, entries: &[Entry], measure: Measure) {
        for entry in entries {
            if self.is_needed[entry.side][measure as usize] {
                self.table(entry.side, measure).clear(entry.cards);
            }
        }
    }

    /// The weight of the pairs of one hand twice, counted by the product of two measures.
    #[inline(always)]
    fn twins(&mut self, measures: [Measure; 2], hand: [usize; 2]) -> V {
        match measures {
            [Measure::Met, measure] | [measure, Measure::Met] => self.table(TWINS, measure).unblocked(hand),
            [Measure::Tied, Measure::Tied] => self.table(TWINS, Measure::Tied).unblocked(hand),
            [Measure::Margin, Measure::Margin] => {
                self.table(TWINS, Measure::Met).unblocked(hand)
                    - self.table(TWINS, Measure::Tied).unblocked(hand)
            }
            _ => V::zero(),
        }
    }

    #[inline(always)]
    fn value(
        &mut self,
        batch: &ExactBatch,
        hand: [usize; 2],
        by_card: &mut [[[V; CARDS]; MEASURES]; 2],
    ) -> V {
        for (side, by_card) in by_card.iter_mut().enumerate() {
            for (measure, sums) in Measure::ALL.into_iter().zip(by_card) {
                if self.is_needed[side][measure as usize] {
                    self.table(side, measure).unblocked_by_card(hand, sums);
                }
            }
        }
        let mut value = V::zero();
        for &(measures @ [next, last], chips) in &batch.terms {
            let pairs = self.table(0, next).unblocked(hand) * self.table(1, last).unblocked(hand);
            let clashes = dot(&by_card[0][next as usize], &by_card[1][last as usize]);
            value += V::of(chips) * (pairs - clashes + self.twins(measures, hand));
        }
        value
    }

    #[inline(always)]
    fn run(
        &mut self,
        batch: &ExactBatch,
        entries: &[Entry],
        own: (&[RankedHand], &[Combo]),
        values: &mut [V],
    ) {
        let (weakest_first, combos) = own;
        let mut by_card = [[[V::zero(); CARDS]; MEASURES]; 2];
        self.add(entries, Measure::Met, 1.0);
        // A hand's part in the margin is -1 at first, 0 while it ties, and 1 once the sweep has passed it.
        self.add(entries, Measure::Margin, -1.0);
        let mut ahead = entries;
        for equals in weakest_first.chunk_by(|one, next| one.strength == next.strength) {
            let strength = equals[0].strength;
            let (weaker, rest) = ahead.split_at(ahead.partition_point(|entry| entry.strength < strength));
            let tied;
            (tied, ahead) = rest.split_at(rest.partition_point(|entry| entry.strength == strength));
            self.add(weaker, Measure::Margin, 2.0);
            self.add(tied, Measure::Margin, 1.0);
            self.add(tied, Measure::Tied, 1.0);
            for hand in equals {
                values[hand.place()] = self.value(batch, cards(combos[hand.place()]), &mut by_card);
            }
            self.add(tied, Measure::Margin, 1.0);
            self.clear(tied, Measure::Tied);
        }
        self.clear(entries, Measure::Met);
        self.clear(entries, Measure::Margin);
    }
}

#[inline(always)]
fn dot<V: Vector>(one: &[V; CARDS], other: &[V; CARDS]) -> V {
    /// With this many sums, no addition waits for the one before.
    const SUMS: usize = 4;
    let mut sums = [V::zero(); SUMS];
    for (one, other) in one.as_chunks::<SUMS>().0.iter().zip(other.as_chunks::<SUMS>().0) {
        for place in 0..SUMS {
            sums[place] += one[place] * other[place];
        }
    }
    (sums[0] + sums[1]) + (sums[2] + sums[3])
}

fn needed(batch: &ExactBatch) -> [[bool; MEASURES]; SIDES] {
    let uses = |side: usize, measure| batch.terms.iter().any(|(measures, _)| measures[side] == measure);
    let [next, last] = [0, 1].map(|side| Measure::ALL.map(|measure| uses(side, measure)));
    let is_a_showdown = batch.terms.iter().any(|&(measures, _)| measures != [Measure::Met; 2]);
    [next, last, Measure::ALL.map(|measure| measure == Measure::Met || is_a_showdown)]
}

#[inline(always)]
pub(super) fn settle<V: Vector>(settling: &Settling, values: &mut [V], scratch: &mut Scratch) {
    let Settling { hands, showdowns, player, endings, reach, .. } = *settling;
    let (entries, twins) = entries(settling);
    let blocks = hands[player].weights.len();
    let [next, last] = player.others().map(|other| hands[other].weights.len() * WIDTH);
    let [of_next, of_last, of_twins] = &mut scratch.weights;
    let (next, last, both) = (V::room(of_next, next), V::room(of_last, last), V::room(of_twins, twins.len()));
    let (tables, _) = V::room(&mut scratch.tables, SIDES * MEASURES * TABLE).as_chunks_mut();
    let by_hand = V::zeros(&mut scratch.values, blocks * WIDTH);
    for batch in &endings.exact {
        read_squares(V::slice(reach[0]), &batch.rows[0], next.as_chunks_mut().0);
        read_squares(V::slice(reach[1]), &batch.rows[1], last.as_chunks_mut().0);
        for (weight, &[one, other]) in both.iter_mut().zip(&twins) {
            *weight = next[one] * last[other];
        }
        let own = (&showdowns.weakest_first[player][..], &hands[player].combos[..]);
        Sweep { tables, weights: [next, last, both], is_needed: needed(batch) }
            .run(batch, &entries, own, by_hand);
        add_squares(by_hand.as_chunks().0, &batch.own_rows, values);
    }
}

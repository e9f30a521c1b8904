//! What each hand wins if the river is checked down, over all rivers and with card removal.
//!
//! A table gives the result of each kind of hand against each other. A hand's answer is that table's product with all
//! the opponent's hands, less its products with the hands that hold each of its two cards.

use drill_core::Card;

use super::kinds::{HandKinds, TurnKinds};
use super::lines::Payoffs;
use super::results::results;
use super::usual_gains::{GainSums, LEAST_REACH};
use crate::lanes::{Lanes, Vector, WIDTH};
use crate::layout::{Hands, Layout};
use crate::{ByPlayer, Player};

/// The hands that hold each card, and then all hands.
const GROUPS: usize = Card::ALL.len() + 1;
const ALL_HANDS: usize = GROUPS - 1;

/// The kinds that a player has in one group. Each has a *slot* for its sum, and slots are padded to whole blocks.
struct Group {
    first_slot: usize,
    kinds: Vec<usize>,
}

/// A hand that fits the turn.
struct LiveHand {
    place: u16,
    kind: u16,
    /// The groups of its two cards.
    cards: [u8; 2],
    slot: u16,
    card_slots: [u16; 2],
    twin: Option<Twin>,
}

/// The opponent's copy of a hand, which removing both cards takes away twice.
#[derive(Clone, Copy)]
struct Twin {
    place: u16,
    kind: u16,
}

struct Side {
    groups: Vec<Group>,
    slots: usize,
    hands: Vec<LiveHand>,
}

impl Side {
    fn new(hands: &Hands, kinds: &HandKinds, opposing: &Hands, opposing_kinds: &HandKinds) -> Self {
        let live = || (0..hands.combos.len()).filter_map(|place| Some((place, kinds.of(place)?)));
        let cards = |place: usize| hands.combos[place].cards().map(Card::index);
        let mut members = vec![Vec::new(); GROUPS];
        for (place, kind) in live() {
            cards(place).into_iter().chain([ALL_HANDS]).for_each(|group| members[group].push(kind));
        }
        let mut slots = 0;
        let mut groups = Vec::new();
        for mut kinds in members {
            kinds.sort_unstable();
            kinds.dedup();
            let first_slot = slots;
            slots += kinds.len().next_multiple_of(WIDTH);
            groups.push(Group { first_slot, kinds });
        }
        let live_hand = |(place, kind): (usize, usize)| {
            let slot = |group: usize| {
                let Group { first_slot, kinds } = &groups[group];
                (first_slot + kinds.partition_point(|&other| other < kind)) as u16
            };
            LiveHand {
                place: place as u16,
                kind: kind as u16,
                cards: cards(place).map(|card| card as u8),
                slot: slot(ALL_HANDS),
                card_slots: cards(place).map(slot),
                twin: opposing
                    .combos
                    .binary_search(&hands.combos[place])
                    .ok()
                    .map(|twin| Twin { place: twin as u16, kind: opposing_kinds.of_hand[twin] }),
            }
        };
        Self { hands: live().map(live_hand).collect(), groups, slots }
    }

    /// The results of its kinds against the opponent's, in the order in which [`Self::multiply`] reads them.
    fn table(&self, opposing: &Self, result: impl Fn(usize, usize) -> f32) -> Vec<Lanes> {
        let mut table = Vec::new();
        for (own, others) in self.groups.iter().zip(&opposing.groups) {
            for block in own.kinds.chunks(WIDTH) {
                for &other in &others.kinds {
                    let mut results = Lanes::ZERO;
                    results.0.iter_mut().zip(block).for_each(|(slot, &kind)| *slot = result(kind, other));
                    table.push(results);
                }
            }
        }
        table.shrink_to_fit();
        table
    }

    /// Its slots, filled with the reach of its hands.
    #[inline(always)]
    fn sums<'a, V: Vector>(&self, reach: &[V], room: &'a mut Vec<Lanes>) -> &'a [V] {
        let sums = V::zeros(room, self.slots);
        for hand in &self.hands {
            let weight = reach[usize::from(hand.place)];
            sums[usize::from(hand.slot)] += weight;
            sums[usize::from(hand.card_slots[0])] += weight;
            sums[usize::from(hand.card_slots[1])] += weight;
        }
        sums
    }

    /// Fills its own slots from the opponent's.
    #[inline(always)]
    fn multiply<V: Vector>(&self, opposing: &Self, mut table: &[Lanes], sums: &[V], products: &mut [V]) {
        let (blocks, _) = products.as_chunks_mut::<WIDTH>();
        for (own, others) in self.groups.iter().zip(&opposing.groups) {
            let sums = &sums[others.first_slot..][..others.kinds.len()];
            for block in &mut blocks[own.first_slot / WIDTH..][..own.kinds.len().div_ceil(WIDTH)] {
                let results;
                (results, table) = table.split_at(sums.len());
                let mut totals = [V::zero(); WIDTH];
                for (results, &sum) in results.iter().zip(sums) {
                    for (total, &result) in totals.iter_mut().zip(&results.0) {
                        *total += sum * V::all(result);
                    }
                }
                *block = totals;
            }
        }
    }
}

impl LiveHand {
    #[inline(always)]
    fn unblocked<V: Vector>(&self, products: &[V]) -> V {
        let [one, other] = self.card_slots;
        products[usize::from(self.slot)] - products[usize::from(one)] - products[usize::from(other)]
    }
}

pub(super) struct CheckDown {
    sides: ByPlayer<Side>,
    margins: ByPlayer<Vec<Lanes>>,
    /// Only prizes make a tie worth more than an even chance.
    ties: Option<ByPlayer<Vec<Lanes>>>,
}

/// What the river's betting adds to a check-down, for each kind of hand.
pub(super) struct Gains<'a, V> {
    /// Against all of the opponent's reach.
    pub(super) own: &'a [V],
    pub(super) opposing: &'a GainSums,
}

#[derive(Default)]
pub(super) struct Scratch {
    sums: Vec<Lanes>,
    products: Vec<Lanes>,
}

impl CheckDown {
    /// Between two players, who are its out-of-position one and its other.
    pub(super) fn new(layout: &Layout, turn: &TurnKinds, pair: ByPlayer<Player>) -> Self {
        let hands = pair.map(|player| &layout.hands[player]);
        let kinds = pair.map(|player| &turn.hands[player]);
        let sides =
            ByPlayer::of_two(|it| Side::new(hands[it], kinds[it], hands[it.other()], kinds[it.other()]));
        let results = results(turn, pair);
        let margins = ByPlayer::new(
            sides.oop.table(&sides.ip, |oop, ip| results[oop][ip].margin),
            sides.ip.table(&sides.oop, |ip, oop| -results[oop][ip].margin),
        );
        let ties = Self::counts_ties(layout).then(|| {
            ByPlayer::new(
                sides.oop.table(&sides.ip, |oop, ip| results[oop][ip].tied),
                sides.ip.table(&sides.oop, |ip, oop| results[oop][ip].tied),
            )
        });
        Self { sides, margins, ties }
    }

    fn counts_ties(layout: &Layout) -> bool {
        layout.worth.prizes.is_some() && !layout.is_three_way()
    }

    /// A rough bound, for every pair of players.
    pub(super) fn bytes(layout: &Layout) -> usize {
        /// What a hand takes in one table, with a wide range against it.
        const BYTES_A_HAND: usize = 400;
        let tables = if Self::counts_ties(layout) { 2 } else { layout.players().len() - 1 };
        layout.hands.as_ref().map(|hands| hands.combos.len()).sum() * tables * BYTES_A_HAND
    }

    /// For each hand that fits the turn, fills in the weight that it meets, and gives the sum of the opponent's `reach`.
    #[inline(always)]
    pub(super) fn met<V: Vector>(&self, player: Player, reach: &[V], met: &mut [V]) -> V {
        let mut totals = [V::zero(); GROUPS];
        for hand in &self.sides[player.other()].hands {
            for group in [ALL_HANDS, hand.cards[0].into(), hand.cards[1].into()] {
                totals[group] += reach[usize::from(hand.place)];
            }
        }
        for hand in &self.sides[player].hands {
            let twin = hand.twin.map_or(V::zero(), |twin| reach[usize::from(twin.place)]);
            let [one, other] = hand.cards.map(usize::from);
            met[usize::from(hand.place)] = totals[ALL_HANDS] - totals[one] - totals[other] + twin;
        }
        totals[ALL_HANDS]
    }

    /// The same for the weight that it beats less the weight that beats it, on average over the rivers.
    #[inline(always)]
    pub(super) fn margins<V: Vector>(
        &self,
        player: Player,
        reach: &[V],
        margins: &mut [V],
        scratch: &mut Scratch,
    ) {
        let own = &self.sides[player];
        let opposing = &self.sides[player.other()];
        let products = V::room(&mut scratch.products, own.slots);
        own.multiply(opposing, &self.margins[player], opposing.sums(reach, &mut scratch.sums), products);
        for hand in &own.hands {
            margins[usize::from(hand.place)] = hand.unblocked(products);
        }
    }

    /// Heads-up, fills in the value of each hand that fits the turn, and gives the sum of the opponent's `reach`.
    ///
    /// The betting knows nothing of card removal. So a hand has its kind's gain against only the weight that it meets,
    /// and is spared what the hands that it blocks would gain beyond the opponent's mean.
    #[inline(always)]
    pub(super) fn value<V: Vector>(
        &self,
        player: Player,
        payoffs: &Payoffs,
        reach: &[V],
        gains: Gains<V>,
        values: &mut [V],
        scratch: &mut Scratch,
    ) -> V {
        let own = &self.sides[player];
        let opposing = &self.sides[player.other()];
        let sums = opposing.sums(reach, &mut scratch.sums);
        let (usual, per_hand) = gains.opposing.read::<V>();
        let mut totals = [V::zero(); GROUPS];
        let mut spared = [V::zero(); GROUPS];
        for (place, group) in opposing.groups.iter().enumerate() {
            let [mut total, mut gained] = [V::zero(); 2];
            for (&sum, &kind) in sums[group.first_slot..].iter().zip(&group.kinds) {
                total += sum;
                gained += sum * usual[kind];
            }
            totals[place] = total;
            spared[place] = gained * per_hand;
        }
        let total = totals[ALL_HANDS];
        let per_weight = V::all(1.0) / total.max(V::all(LEAST_REACH));
        let mean = spared[ALL_HANDS] * per_weight;
        for (spared, &weight) in spared.iter_mut().zip(&totals) {
            *spared = *spared - mean * weight;
        }

        let products = V::room(&mut scratch.products, own.slots);
        own.multiply(opposing, &self.margins[player], sums, products);
        for hand in &own.hands {
            let [one, other] = hand.cards.map(usize::from);
            let mut met = total - totals[one] - totals[other];
            let mut value =
                V::of(payoffs.by_margin) * hand.unblocked(products) + (spared[one] + spared[other]);
            if let Some(twin) = hand.twin {
                let weight = reach[usize::from(twin.place)];
                met += weight;
                value = value - weight * (usual[usize::from(twin.kind)] * per_hand - mean);
            }
            let for_meeting = V::of(payoffs.by_meeting) + gains.own[usize::from(hand.kind)] * per_weight;
            values[usize::from(hand.place)] = value + for_meeting * met;
        }
        if let Some(ties) = &self.ties {
            own.multiply(opposing, &ties[player], sums, products);
            for hand in &own.hands {
                let twin = hand.twin.map_or(V::zero(), |twin| reach[usize::from(twin.place)]);
                values[usize::from(hand.place)] += V::of(payoffs.by_tie) * (hand.unblocked(products) + twin);
            }
        }
        total
    }
}

//! Showdowns and folds under card removal, in linear time and for eight betting lines at once.
//!
//! The opponent's hands are added up in order of strength, keeping every running sum: one over all hands,
//! and one for each card. What a hand beats is then a few of those sums, whose places are worked out once
//! for the board. The lanes are different rows of the opponent, so no step branches on the cards.

use drill_eval::{Board, Combo, Strength};

use crate::lanes::{Lanes, Square, Vector, WIDTH, flat_mut};
use crate::tree::{Batch, Payoff};

/// Room for three sums a hand, rounded up so that a masked index needs no bounds check.
const SUMS: usize = 4096;
const HANDS: usize = 2048;

/// An index, held four times over: the processor's addressing then scales it to [`Lanes`] with no shift.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Place(u16);

impl Place {
    /// These two always hold zero.
    const NO_SUM: Self = Self::new(0);
    const NO_HAND: Self = Self::new(HANDS - 1);

    const fn new(index: usize) -> Self {
        Self(index as u16 * 4)
    }

    #[inline(always)]
    fn within(self, len: usize) -> usize {
        usize::from(self.0) / 4 % len
    }
}

/// An opponent's hand, the sums of its two cards that it extends, and where the three new sums go.
#[derive(Clone, Copy)]
struct Step {
    hand: Place,
    from: [Place; 2],
    to: [Place; 3],
}

/// Where a hand's answer is. Each triple is the sum over all hands, and then over each of its cards.
#[derive(Clone, Copy)]
struct Lookup {
    weaker: [Place; 3],
    no_stronger: [Place; 3],
    /// For the two cards. The sum over all hands is the same for every lookup.
    all: [Place; 2],
    /// The opponent's copy of this hand, which removing both cards takes away twice.
    twin: Place,
}

/// Plans the running sums. One that no lookup reads is overwritten, which keeps them all in the cache.
struct Planner {
    steps: Vec<Step>,
    /// For each card, and last for all hands: the newest sum, and whether a lookup reads it.
    latest: [(Place, bool); 53],
    used: usize,
}

impl Planner {
    fn add(&mut self, hand: u16, [one, other]: [usize; 2]) {
        let from = [self.latest[one].0, self.latest[other].0];
        let to = [52, one, other].map(|sum| {
            let fresh = (Place::new(self.used + 1), false);
            if self.latest[sum].1 {
                (self.latest[sum], self.used) = (fresh, self.used + 1);
            }
            self.latest[sum].0
        });
        self.steps.push(Step { hand: Place::new(hand.into()), from, to });
    }

    fn read(&mut self, [one, other]: [usize; 2]) -> [Place; 3] {
        [52, one, other].map(|sum| {
            self.latest[sum].1 = true;
            self.latest[sum].0
        })
    }
}

/// One player's view of a board.
pub(crate) struct Showdown {
    steps: Vec<Step>,
    lookups: Vec<[Lookup; WIDTH]>,
    /// 1 for each hand that fits the board, and 0 for the rest.
    live: Vec<Lanes>,
}

/// The places of the hands that fit a board, weakest first.
pub(crate) fn in_order(hands: &[Combo], board: &Board) -> Vec<(Strength, u16)> {
    let mut order: Vec<_> =
        hands.iter().zip(0..).filter_map(|(&hand, place)| Some((board.strength(hand)?, place))).collect();
    order.sort_unstable();
    order
}

/// For each of the hands, its place among the others.
pub(crate) fn twins(hands: &[Combo], others: &[Combo]) -> Vec<Place> {
    hands.iter().map(|hand| others.binary_search(hand).map_or(Place::NO_HAND, Place::new)).collect()
}

impl Showdown {
    pub(crate) const BYTES_A_HAND: usize = size_of::<Step>() + size_of::<Lookup>() + size_of::<f32>();

    /// Each pair is for the player and then the opponent.
    pub(crate) fn new(hands: [&[Combo]; 2], order: [&[(Strength, u16)]; 2], twins: &[Place]) -> Self {
        let cards =
            |side: usize, place: u16| hands[side][usize::from(place)].cards().map(|card| card.index());
        let none = [Place::NO_SUM; 3];
        let blocked =
            Lookup { weaker: none, no_stronger: none, all: [Place::NO_SUM; 2], twin: Place::NO_HAND };
        let mut lookups = vec![[blocked; WIDTH]; hands[0].len().div_ceil(WIDTH)];
        let by_hand = lookups.as_flattened_mut();
        let mut plan = Planner {
            steps: Vec::with_capacity(order[1].len()),
            latest: [(Place::NO_SUM, true); 53],
            used: 0,
        };
        let mut others = order[1].iter().peekable();
        for group in order[0].chunk_by(|one, next| one.0 == next.0) {
            while let Some(&(_, hand)) = others.next_if(|other| other.0 < group[0].0) {
                plan.add(hand, cards(1, hand));
            }
            group.iter().for_each(|&(_, hand)| by_hand[usize::from(hand)].weaker = plan.read(cards(0, hand)));
            while let Some(&(_, hand)) = others.next_if(|other| other.0 == group[0].0) {
                plan.add(hand, cards(1, hand));
            }
            group
                .iter()
                .for_each(|&(_, hand)| by_hand[usize::from(hand)].no_stronger = plan.read(cards(0, hand)));
        }
        others.for_each(|&(_, hand)| plan.add(hand, cards(1, hand)));
        let mut live = vec![Lanes::ZERO; hands[0].len().div_ceil(WIDTH)];
        for &(_, hand) in order[0] {
            let ([_, all @ ..], hand) = (plan.read(cards(0, hand)), usize::from(hand));
            (by_hand[hand].all, by_hand[hand].twin) = (all, twins[hand]);
            flat_mut(&mut live)[hand] = 1.0;
        }
        Self { steps: plan.steps, lookups, live }
    }

    /// Adds the batch's payoffs to the player's rows of `values`. A row of `reach` has this many blocks.
    #[inline(always)]
    pub(crate) fn settle<V: Vector>(
        &self,
        batch: &Batch,
        reach: &[V],
        blocks: usize,
        values: &mut [V],
        sums: &mut Sums,
    ) {
        let rows: [&[V]; WIDTH] = std::array::from_fn(|lane| {
            &reach[batch.rows[lane.min(batch.rows.len() - 1)] * blocks..][..blocks]
        });
        for (block, hands) in
            V::slice_mut(&mut sums.by_hand[..]).as_chunks_mut().0[..blocks].iter_mut().enumerate()
        {
            let mut square = [V::zero(); WIDTH];
            for lane in 0..WIDTH {
                square[lane] = rows[lane][block];
            }
            *hands = V::transpose(square);
        }
        let total = self.add_up(sums);
        match (batch.by_meeting.is_empty(), batch.by_margin.is_empty()) {
            (false, false) => self.look_up::<V, true, true>(total, sums),
            (false, true) => self.look_up::<V, true, false>(total, sums),
            (true, _) => self.look_up::<V, false, true>(total, sums),
        }
        self.pay(&batch.by_meeting, &sums.met, values);
        self.pay(&batch.by_margin, &sums.margin, values);
    }

    /// Fills the running sums, and gives the weight of all the opponent's hands.
    #[inline(always)]
    fn add_up<V: Vector>(&self, Sums { by_hand, sums, .. }: &mut Sums) -> V {
        let by_hand = V::slice(&by_hand[..]);
        let sums = V::slice_mut(&mut sums[..]);
        let mut total = V::zero();
        for Step { hand, from, to } in &self.steps {
            let weight = by_hand[hand.within(HANDS)];
            let one = sums[from[0].within(SUMS)] + weight;
            let other = sums[from[1].within(SUMS)] + weight;
            total += weight;
            sums[to[0].within(SUMS)] = total;
            sums[to[1].within(SUMS)] = one;
            sums[to[2].within(SUMS)] = other;
        }
        total
    }

    /// Fills `met`, `margin` or both.
    #[inline(always)]
    fn look_up<V: Vector, const MET: bool, const MARGIN: bool>(
        &self,
        total: V,
        Sums { by_hand, sums, met, margin }: &mut Sums,
    ) {
        let by_hand = V::slice(&by_hand[..]);
        let sums = V::slice(&sums[..]);
        let met = V::slice_mut(met);
        let margin = V::slice_mut(margin);
        let sum = |place: Place| sums[place.within(SUMS)];
        let blocks = self.lookups.len();
        for (block, (lookups, &live)) in self.lookups.iter().zip(V::slice(&self.live)).enumerate() {
            let mut mets = [V::zero(); WIDTH];
            let mut margins = [V::zero(); WIDTH];
            for (lane, Lookup { weaker, no_stronger, all, twin }) in lookups.iter().enumerate() {
                let all = total - sum(all[0]) - sum(all[1]);
                if MET {
                    mets[lane] = all + by_hand[twin.within(HANDS)];
                }
                if MARGIN {
                    let weaker = sum(weaker[0]) - sum(weaker[1]) - sum(weaker[2]);
                    let no_stronger = sum(no_stronger[0]) - sum(no_stronger[1]) - sum(no_stronger[2]);
                    margins[lane] = weaker + no_stronger - all;
                }
            }
            if MET {
                put_masked(&mut met[block..], blocks, V::transpose(mets), live);
            }
            if MARGIN {
                put_masked(&mut margin[block..], blocks, V::transpose(margins), live);
            }
        }
    }

    #[inline(always)]
    fn pay<V: Vector>(&self, payoffs: &[Payoff], weights: &[Lanes], values: &mut [V]) {
        let blocks = self.lookups.len();
        for &Payoff { lane, own_row, chips } in payoffs {
            for (value, &weight) in
                values[own_row * blocks..][..blocks].iter_mut().zip(&V::slice(weights)[lane * blocks..])
            {
                *value += V::all(chips) * weight;
            }
        }
    }
}

#[inline(always)]
fn put_masked<V: Vector>(rows: &mut [V], blocks: usize, square: Square<V>, mask: V) {
    for lane in 0..WIDTH {
        rows[lane * blocks] = square[lane] * mask;
    }
}

/// Working space for [`Showdown::settle`].
pub(crate) struct Sums {
    /// The batch's rows of reach, turned so that each hand has its lanes together.
    by_hand: Box<[Lanes; HANDS]>,
    sums: Box<[Lanes; SUMS]>,
    /// The opponent's weight that each hand can meet, with a row for each lane.
    met: Vec<Lanes>,
    /// The weight that each hand beats, less the weight that beats it.
    margin: Vec<Lanes>,
}

impl Default for Sums {
    fn default() -> Self {
        let squares = || bytemuck::zeroed_vec(Combo::COUNT.next_multiple_of(WIDTH));
        Self {
            by_hand: bytemuck::zeroed_box(),
            sums: bytemuck::zeroed_box(),
            met: squares(),
            margin: squares(),
        }
    }
}

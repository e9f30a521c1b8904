//! Showdowns and folds under card removal, in linear time and for eight betting lines at once.
//!
//! The opponent's hands are added up in order of strength, keeping every running sum: one over all hands,
//! and one for each card. What a hand beats is then a few of those sums, whose places are worked out once
//! for the board. The lanes are different rows of the opponent, so no step branches on the cards.

use drill_core::Card;
use drill_eval::{Board, Combo, Strength};

use crate::lanes::{Lanes, Square, Vector, WIDTH, flat_mut, read_squares};
use crate::place::Place;
use crate::tree::{Batch, Payoff};

/// Room for three sums a hand, rounded up so that a masked index needs no bounds check.
const SUMS: usize = 4096;
/// Room for every hand, rounded up likewise.
const HANDS: usize = 2048;

/// These two always hold zero.
const NO_SUM: Place = Place::new(0);
const NO_HAND: Place = Place::new(HANDS - 1);

/// A sum over the opposing hands that share no card with a hand, from the cheapest to find.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Measure {
    /// All of their weight.
    #[default]
    Met,
    /// The weight that it beats, less the weight that beats it.
    Margin,
    /// The weight that it ties with.
    Tied,
}

impl Measure {
    pub(crate) const ALL: [Self; 3] = [Self::Met, Self::Margin, Self::Tied];
}

#[derive(Clone, Copy)]
struct SumPlaces {
    /// The sum over all hands.
    total: Place,
    /// The sums over the hands that hold each of its cards.
    cards: [Place; 2],
}

impl SumPlaces {
    /// The weight in the total of the hands that hold neither card.
    #[inline(always)]
    fn unblocked<V: Vector>(&self, sums: &[V]) -> V {
        let [one, other] = self.cards;
        sums[self.total.within(SUMS)] - sums[one.within(SUMS)] - sums[other.within(SUMS)]
    }
}

/// An opponent's hand, the sums of its two cards that it extends, and where the three new sums go.
#[derive(Clone, Copy)]
struct Addition {
    hand: Place,
    from: [Place; 2],
    to: SumPlaces,
}

/// Where a hand's answer is.
#[derive(Clone, Copy)]
struct Lookup {
    weaker: SumPlaces,
    no_stronger: SumPlaces,
    /// For the two cards. The sum over all hands is the same for every lookup.
    all: [Place; 2],
    /// The opponent's copy of this hand, which removing both cards takes away twice.
    twin: Place,
}

impl Lookup {
    /// For a hand that holds a board card.
    const BLOCKED: Self = {
        let none = SumPlaces { total: NO_SUM, cards: [NO_SUM; 2] };
        Self { weaker: none, no_stronger: none, all: none.cards, twin: NO_HAND }
    };
}

#[derive(Clone, Copy)]
struct LatestSum {
    place: Place,
    /// Whether a lookup reads it, so that it must not be overwritten.
    is_read: bool,
}

impl LatestSum {
    const ZERO: Self = Self { place: NO_SUM, is_read: true };

    /// Where the next value goes. `used` counts the places taken so far.
    fn write(&mut self, used: &mut usize) -> Place {
        if self.is_read {
            *used += 1;
            *self = Self { place: Place::new(*used), is_read: false };
        }
        self.place
    }

    fn read(&mut self) -> Place {
        self.is_read = true;
        self.place
    }
}

/// Plans the running sums. One that no lookup reads is overwritten, which keeps them all in the cache.
struct Planner {
    additions: Vec<Addition>,
    total: LatestSum,
    by_card: [LatestSum; Card::ALL.len()],
    used: usize,
}

impl Planner {
    #[inline]
    fn add(&mut self, hand: usize, opposing: &RankedHands) {
        let cards = opposing.card_indexes(hand);
        let from = cards.map(|card| self.by_card[card].place);
        let to = SumPlaces {
            total: self.total.write(&mut self.used),
            cards: cards.map(|card| self.by_card[card].write(&mut self.used)),
        };
        self.additions.push(Addition { hand: Place::new(hand), from, to });
    }

    #[inline]
    fn read(&mut self, hand: usize, own: &RankedHands) -> SumPlaces {
        SumPlaces {
            total: self.total.read(),
            cards: own.card_indexes(hand).map(|card| self.by_card[card].read()),
        }
    }
}

/// One player's view of a board.
pub(crate) struct Showdown {
    additions: Vec<Addition>,
    lookups: Vec<[Lookup; WIDTH]>,
    /// 1 for each hand that fits the board, and 0 for the rest.
    live: Vec<Lanes>,
}

/// A hand's strength on a board. Equal hands sort by their places.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RankedHand {
    pub(crate) strength: Strength,
    place: u16,
}

impl RankedHand {
    pub(crate) fn place(self) -> usize {
        self.place.into()
    }
}

pub(crate) struct RankedHands<'a> {
    combos: &'a [Combo],
    /// Those that fit the board.
    pub(crate) weakest_first: Vec<RankedHand>,
}

impl<'a> RankedHands<'a> {
    pub(crate) fn new(combos: &'a [Combo], board: &Board) -> Self {
        let ranked = |(&hand, place)| Some(RankedHand { strength: board.strength(hand)?, place });
        let mut weakest_first: Vec<_> = combos.iter().zip(0..).filter_map(ranked).collect();
        weakest_first.sort_unstable();
        Self { combos, weakest_first }
    }

    /// The groups of hands that tie, weakest first.
    pub(crate) fn ties(&self) -> impl Iterator<Item = &[RankedHand]> {
        self.weakest_first.chunk_by(|one, next| one.strength == next.strength)
    }

    fn card_indexes(&self, place: usize) -> [usize; 2] {
        self.combos[place].cards().map(Card::index)
    }
}

/// For each of the hands, its place among the others.
pub(crate) fn twins(hands: &[Combo], others: &[Combo]) -> Vec<Place> {
    hands.iter().map(|hand| others.binary_search(hand).map_or(NO_HAND, Place::new)).collect()
}

impl Showdown {
    pub(crate) const BYTES_A_HAND: usize = size_of::<Addition>() + size_of::<Lookup>() + size_of::<f32>();

    pub(crate) fn new(own: &RankedHands, opposing: &RankedHands, twins: &[Place]) -> Self {
        let blocks = own.combos.len().div_ceil(WIDTH);
        let mut lookups = vec![[Lookup::BLOCKED; WIDTH]; blocks];
        let by_hand = lookups.as_flattened_mut();
        let mut plan = Planner {
            additions: Vec::with_capacity(opposing.weakest_first.len()),
            total: LatestSum::ZERO,
            by_card: [LatestSum::ZERO; Card::ALL.len()],
            used: 0,
        };
        let mut others = opposing.weakest_first.iter().peekable();
        for tied in own.ties() {
            let strength = tied[0].strength;
            while let Some(other) = others.next_if(|other| other.strength < strength) {
                plan.add(other.place(), opposing);
            }
            for hand in tied {
                by_hand[hand.place()].weaker = plan.read(hand.place(), own);
            }
            while let Some(other) = others.next_if(|other| other.strength == strength) {
                plan.add(other.place(), opposing);
            }
            for hand in tied {
                by_hand[hand.place()].no_stronger = plan.read(hand.place(), own);
            }
        }
        others.for_each(|other| plan.add(other.place(), opposing));
        let mut live = vec![Lanes::ZERO; blocks];
        for hand in own.weakest_first.iter().map(|hand| hand.place()) {
            by_hand[hand].all = plan.read(hand, own).cards;
            by_hand[hand].twin = twins[hand];
            flat_mut(&mut live)[hand] = 1.0;
        }
        Self { additions: plan.additions, lookups, live }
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
        let (by_hand, _) = V::slice_mut(&mut sums.by_hand[..]).as_chunks_mut();
        read_squares(reach, &batch.rows, &mut by_hand[..blocks]);
        let total = self.add_up(sums);
        match (batch.by_meeting.is_empty(), batch.by_margin.is_empty()) {
            (false, false) => self.look_up::<V, true, true>(total, sums),
            (false, true) => self.look_up::<V, true, false>(total, sums),
            (true, _) => self.look_up::<V, false, true>(total, sums),
        }
        self.pay(&batch.by_meeting, &sums.met, values);
        self.pay(&batch.by_margin, &sums.margin, values);
        if !batch.by_tie.is_empty() {
            self.look_up_ties::<V>(sums);
            self.pay(&batch.by_tie, &sums.tied, values);
        }
    }

    /// Finds how each hand stands against up to [`WIDTH`] rows of `reach`, in every measure up to the `finest`.
    #[inline(always)]
    pub(crate) fn measure<V: Vector>(
        &self,
        rows: &[usize],
        finest: Measure,
        reach: &[V],
        blocks: usize,
        sums: &mut Sums,
    ) {
        let (by_hand, _) = V::slice_mut(&mut sums.by_hand[..]).as_chunks_mut();
        read_squares(reach, rows, &mut by_hand[..blocks]);
        let total = self.add_up(sums);
        match finest {
            Measure::Met => self.look_up::<V, true, false>(total, sums),
            Measure::Margin | Measure::Tied => self.look_up::<V, true, true>(total, sums),
        }
        if finest == Measure::Tied {
            self.look_up_ties::<V>(sums);
        }
    }

    /// Fills `tied`.
    #[inline(always)]
    fn look_up_ties<V: Vector>(&self, Sums { by_hand, sums, tied, .. }: &mut Sums) {
        let by_hand = V::slice(&by_hand[..]);
        let sums = V::slice(&sums[..]);
        let tied = V::slice_mut(tied);
        let blocks = self.lookups.len();
        for (block, (lookups, &live)) in self.lookups.iter().zip(V::slice(&self.live)).enumerate() {
            let mut ties = [V::zero(); WIDTH];
            for (lane, Lookup { weaker, no_stronger, twin, .. }) in lookups.iter().enumerate() {
                ties[lane] =
                    no_stronger.unblocked(sums) - weaker.unblocked(sums) + by_hand[twin.within(HANDS)];
            }
            put_masked(&mut tied[block..], blocks, V::transpose(ties), live);
        }
    }

    /// Fills the running sums, and gives the weight of all the opponent's hands.
    #[inline(always)]
    fn add_up<V: Vector>(&self, Sums { by_hand, sums, .. }: &mut Sums) -> V {
        let by_hand = V::slice(&by_hand[..]);
        let sums = V::slice_mut(&mut sums[..]);
        let mut total = V::zero();
        for Addition { hand, from, to } in &self.additions {
            let weight = by_hand[hand.within(HANDS)];
            let one = sums[from[0].within(SUMS)] + weight;
            let other = sums[from[1].within(SUMS)] + weight;
            total += weight;
            sums[to.total.within(SUMS)] = total;
            sums[to.cards[0].within(SUMS)] = one;
            sums[to.cards[1].within(SUMS)] = other;
        }
        total
    }

    /// Fills `met`, `margin` or both.
    #[inline(always)]
    fn look_up<V: Vector, const MET: bool, const MARGIN: bool>(
        &self,
        total: V,
        Sums { by_hand, sums, met, margin, .. }: &mut Sums,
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
                    margins[lane] = weaker.unblocked(sums) + no_stronger.unblocked(sums) - all;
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
    tied: Vec<Lanes>,
}

impl Sums {
    /// A row for each lane that was [measured](Showdown::measure).
    #[inline(always)]
    pub(crate) fn of(&self, measure: Measure) -> &[Lanes] {
        match measure {
            Measure::Met => &self.met,
            Measure::Margin => &self.margin,
            Measure::Tied => &self.tied,
        }
    }
}

impl Default for Sums {
    fn default() -> Self {
        let squares = || bytemuck::zeroed_vec(Combo::COUNT.next_multiple_of(WIDTH));
        Self {
            by_hand: bytemuck::zeroed_box(),
            sums: bytemuck::zeroed_box(),
            met: squares(),
            margin: squares(),
            tied: squares(),
        }
    }
}

//! Three-way showdowns, sampled from real deals.
//!
//! Each deal gives a board, a hand from each range, and a combo of every class for hero. A deal that needs a card
//! twice is dropped, which makes the card removal exact.

use drill_core::Dice;
use drill_eval::HandClass;

use super::sampled_deal::{Flags, LANES, Opponent, SampledDeal, Urn};
use crate::matchups::ByClass;

/// How two opponents can stand: the first behind, level or ahead.
const STANDINGS: usize = 3;
/// Where hero can stand: below the weaker, level with it, between, level with the stronger, or above.
const BANDS: usize = 5;
const LEVEL: usize = 1;
pub(super) const OUTCOMES: usize = STANDINGS * BANDS;
/// As many deals as a byte can count.
const BATCH: u32 = u8::MAX as u32;

/// The ranks of hero and of the two opponents in an outcome.
pub(super) fn ranks(outcome: usize) -> [u8; 3] {
    const OPPONENTS: [[u8; 2]; STANDINGS] = [[1, 3], [1, 1], [3, 1]];
    let [first, second] = OPPONENTS[outcome / BANDS];
    [(outcome % BANDS) as u8, first, second]
}

/// How hero's classes fared against two ranges.
pub(super) struct Tally {
    /// The opponents' places among the ranges.
    opponents: [usize; 2],
    /// For each standing, the deals in which each class was in each band or a higher one.
    at_least: [[[u32; HandClass::COUNT]; BANDS]; STANDINGS],
    /// The same for the batch in hand. Bytes can be added many at a time.
    in_batch: [[Flags; BANDS]; STANDINGS],
}

impl Tally {
    pub(super) fn against(opponents: [usize; 2]) -> Self {
        let at_least = [[[0; HandClass::COUNT]; BANDS]; STANDINGS];
        Self { opponents, at_least, in_batch: [[[0; LANES]; BANDS]; STANDINGS] }
    }

    fn count(&mut self, first: &Opponent, second: &Opponent) {
        let standing = (first.strength.cmp(&second.strength) as isize + 1) as usize;
        let [weaker, stronger] = if standing < LEVEL { [first, second] } else { [second, first] };
        let live: Flags = std::array::from_fn(|lane| first.can_meet[lane] & second.can_meet[lane]);
        let bands = [&live, &weaker.is_matched, &weaker.is_beaten, &stronger.is_matched, &stronger.is_beaten];
        for (counts, is_in_band) in self.in_batch[standing].iter_mut().zip(bands) {
            for lane in 0..LANES {
                counts[lane] = counts[lane].wrapping_add(live[lane] & is_in_band[lane]);
            }
        }
    }

    fn end_batch(&mut self) {
        for (totals, counts) in
            self.at_least.as_flattened_mut().iter_mut().zip(self.in_batch.as_flattened_mut())
        {
            totals.iter_mut().zip(&*counts).for_each(|(total, &count)| *total += u32::from(count));
            counts.fill(0);
        }
    }

    /// The deals in which a class met each outcome.
    pub(super) fn outcomes(&self, class: usize) -> [f64; OUTCOMES] {
        std::array::from_fn(|outcome| {
            let standing = outcome / BANDS;
            let at_least = |band: usize| {
                // Above two level opponents is above both.
                let band = if standing == LEVEL && band > LEVEL { band.max(BANDS - 1) } else { band };
                self.at_least[standing].get(band).map_or(0, |counts| counts[class])
            };
            f64::from(at_least(outcome % BANDS) - at_least(outcome % BANDS + 1))
        })
    }
}

/// Adds at least this many deals to each tally.
pub(super) fn sample(tallies: &mut [&mut Tally], ranges: &[&ByClass], deals: u32, dice: &mut Dice) {
    let is_needed = |place: &usize| tallies.iter().any(|tally| tally.opponents.contains(place));
    let urns: Vec<_> =
        (0..ranges.len()).filter(is_needed).map(|place| (place, Urn::of(ranges[place]))).collect();
    let mut opponents: Vec<Option<Opponent>> = ranges.iter().map(|_| None).collect();
    for _ in 0..deals.div_ceil(BATCH) {
        for _ in 0..BATCH {
            let deal = SampledDeal::new(dice);
            for (place, urn) in &urns {
                opponents[*place] = deal.opponent(urn.draw(dice));
            }
            for tally in tallies.iter_mut() {
                if let [Some(first), Some(second)] = tally.opponents.map(|place| &opponents[place])
                    && !first.cards.overlaps(second.cards)
                {
                    tally.count(first, second);
                }
            }
        }
        tallies.iter_mut().for_each(|tally| tally.end_batch());
    }
}

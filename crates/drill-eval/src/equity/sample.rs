//! Equity from seeded random deals.

use drill_core::{CardSet, Dice};

use super::{Equity, EquityError, POT, Sampling, split_pot};
use crate::ranking::Tally;
use crate::{Board, Combo, Range};

/// Tries for each deal, on average, before the ranges count as too entangled.
pub(super) const MOST_TRIES: u64 = 2000;

/// Hands with the running sum of their weights.
struct Urn(Vec<(Combo, f64)>);

impl Urn {
    fn new(range: &Range) -> Self {
        let mut sum = 0.0;
        let running = range.iter().map(|(hand, weight)| {
            sum += f64::from(weight);
            (hand, sum)
        });
        Self(running.collect())
    }

    fn draw(&self, dice: &mut Dice) -> Combo {
        let point = f64::from(dice.next_u32()) / 4_294_967_296.0 * self.0[self.0.len() - 1].1;
        self.0[self.0.partition_point(|&(_, sum)| sum <= point)].0
    }
}

/// Deals every hand afresh. Redrawing only the one that clashes would favour the earlier players.
fn deal(urns: &[Urn], dice: &mut Dice, hands: &mut [Tally], mut used: CardSet) -> Option<CardSet> {
    for (urn, tally) in urns.iter().zip(hands) {
        let hand = Some(urn.draw(dice)).filter(|hand| !hand.set().overlaps(used))?;
        (used, *tally) = (used | hand.set(), Tally::pair(hand));
    }
    Some(used)
}

pub(super) fn estimate(ranges: &[Range], board: &Board, sampling: Sampling) -> Result<Equity, EquityError> {
    let urns: Vec<_> = ranges.iter().map(Urn::new).collect();
    let mut dice = Dice::new(sampling.seed);
    let mut hands = vec![Tally::empty(); urns.len()];
    let (mut sums, mut squares) = (vec![0.0; urns.len()], vec![0.0; urns.len()]);
    let (mut dealt, mut tries) = (0, 0);
    while dealt < u64::from(sampling.samples) {
        tries += 1;
        if tries > MOST_TRIES * (dealt + 100) {
            return Err(EquityError::Entangled);
        }
        let Some(mut used) = deal(&urns, &mut dice, &mut hands, board.set()) else { continue };
        let full = (board.cards().len()..5).fold(board.tally(), |full, _| full + dice.card(&mut used));
        split_pot(hands.iter().map(|&hand| (full + hand).strength()), |winner, share| {
            let share = share as f64 / POT as f64;
            sums[winner] += share;
            squares[winner] += share * share;
        });
        dealt += 1;
    }
    let count = dealt as f64;
    let error =
        |(sum, squares): (&f64, f64)| ((squares - sum * sum / count).max(0.0) / (count - 1.0) / count).sqrt();
    Ok(Equity::new(ranges, &sums, Some(sums.iter().zip(squares).map(error).collect())))
}

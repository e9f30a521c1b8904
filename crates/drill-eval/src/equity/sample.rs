//! Equity from seeded random deals.

use drill_core::{CardSet, Dice};

use super::{Equity, EquityError, POT, Sampling, split_pot};
use crate::ranking::Tally;
use crate::{Board, Combo, Range};

/// Tries for each deal, on average, before the ranges count as too entangled.
pub(super) const MOST_TRIES: u64 = 2000;
/// Ranges clash where under one in `CLASHING` of this many trial deals is possible.
const TRIAL_DEALS: usize = 1000;
const CLASHING: usize = 20;
/// The most sets of hands that are listed for clashing ranges.
const MOST_SETS: usize = 500_000;

/// Tries are allowed for this many deals in advance, so that an unlucky start is no error.
const GRACE_DEALS: u64 = 100;
const U32_VALUES: f64 = (1_u64 << u32::BITS) as f64;

/// Hands for one or more players that share no card, with each set's weight.
struct HandSets {
    players: Vec<usize>,
    /// Set after set, with a hand for each of the players.
    hands: Vec<Combo>,
    weights: Vec<f64>,
}

impl HandSets {
    fn of(player: usize, range: &Range) -> Self {
        let (hands, weights) = range.iter().map(|(hand, weight)| (hand, f64::from(weight))).unzip();
        Self { players: vec![player], hands, weights }
    }

    fn iter(&self) -> impl Iterator<Item = (&[Combo], f64)> {
        self.hands.chunks_exact(self.players.len()).zip(self.weights.iter().copied())
    }

    fn join(&self, other: &Self) -> Self {
        let players = [&self.players[..], &other.players].concat();
        let mut joined = Self { players, hands: Vec::new(), weights: Vec::new() };
        for (own, own_weight) in self.iter() {
            for (others, weight) in other.iter().filter(|(others, _)| !cards(own).overlaps(cards(others))) {
                joined.hands.extend(own.iter().chain(others));
                joined.weights.push(own_weight * weight);
            }
        }
        joined
    }
}

fn cards(hands: &[Combo]) -> CardSet {
    hands.iter().fold(CardSet::EMPTY, |cards, hand| cards | hand.set())
}

/// Sets of hands, with the running sum of their weights.
struct Sampler {
    sets: HandSets,
    running: Vec<f64>,
}

impl Sampler {
    fn new(sets: HandSets) -> Self {
        let running = sets.weights.iter().scan(0.0, |sum, weight| {
            *sum += weight;
            Some(*sum)
        });
        Self { running: running.collect(), sets }
    }

    fn draw(&self, dice: &mut Dice) -> &[Combo] {
        let point = f64::from(dice.next_u32()) / U32_VALUES * self.running[self.running.len() - 1];
        let size = self.sets.players.len();
        &self.sets.hands[size * self.running.partition_point(|&sum| sum <= point)..][..size]
    }
}

/// A sampler for each range. Where the ranges clash, the narrowest share one, which holds no impossible set.
fn samplers(ranges: &[Range], board: &Board) -> Vec<Sampler> {
    let sets = || ranges.iter().enumerate().map(|(player, range)| HandSets::of(player, range));
    let apart: Vec<_> = sets().map(Sampler::new).collect();
    let mut dice = Dice::new(0);
    let mut hands = vec![Tally::empty(); ranges.len()];
    let possible = (0..TRIAL_DEALS).filter_map(|_| deal(&apart, &mut dice, &mut hands, board.set())).count();
    if possible * CLASHING >= TRIAL_DEALS {
        return apart;
    }
    let mut narrowest_first: Vec<_> = sets().collect();
    narrowest_first.sort_by_key(|sets| sets.weights.len());
    let mut groups: Vec<HandSets> = Vec::new();
    for next in narrowest_first {
        match groups.last_mut() {
            Some(group) if group.weights.len() * next.weights.len() <= MOST_SETS => {
                *group = group.join(&next)
            }
            _ => groups.push(next),
        }
    }
    groups.into_iter().map(Sampler::new).collect()
}

/// Deals every hand afresh. Redrawing only the one that clashes would favour the earlier players.
fn deal(samplers: &[Sampler], dice: &mut Dice, hands: &mut [Tally], mut used: CardSet) -> Option<CardSet> {
    for sampler in samplers {
        for (&hand, &player) in sampler.draw(dice).iter().zip(&sampler.sets.players) {
            if hand.set().overlaps(used) {
                return None;
            }
            used = used | hand.set();
            hands[player] = Tally::pair(hand);
        }
    }
    Some(used)
}

/// It stops after `most_tries` tries with the deals that it has, which shows in the standard error.
pub(super) fn estimate(
    ranges: &[Range],
    board: &Board,
    sampling: Sampling,
    most_tries: u64,
) -> Result<Equity, EquityError> {
    let samplers = samplers(ranges, board);
    let mut dice = Dice::new(sampling.seed);
    let mut hands = vec![Tally::empty(); ranges.len()];
    let mut sums = vec![0.0; ranges.len()];
    let mut squares = vec![0.0; ranges.len()];
    let mut dealt = 0;
    let mut tries = 0;
    while dealt < u64::from(sampling.samples) && tries < most_tries {
        tries += 1;
        if tries > MOST_TRIES * (dealt + GRACE_DEALS) {
            return Err(EquityError::Entangled);
        }
        let Some(mut used) = deal(&samplers, &mut dice, &mut hands, board.set()) else { continue };
        let full = (0..board.cards_to_come()).fold(board.tally(), |full, _| full + dice.card(&mut used));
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

//! All-in equity of two to six ranges.

mod dealable;
mod matchups;
mod sample;
mod sweep;

use drill_core::{Card, CardSet};
use serde::Serialize;

use crate::ranking::Tally;
use crate::{Board, Combo, Range, Strength};

/// Hand rankings that an exact answer for three or more players may take: a few seconds' work.
const MOST_MULTIWAY_WORK: f64 = 6e8;
/// Tries at a deal that an estimate may take where the caller did not ask for a number: a few seconds too.
const MOST_TRIES_UNASKED: u64 = 50_000_000;
const MOST_PLAYERS: usize = 6;
const MOST_SAMPLES: u32 = 100_000_000;

/// Each player's share of the pot at a showdown.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Equity {
    /// For each range, from 0 to 1, with ties shared.
    #[serde(rename = "equity")]
    pub shares: Vec<f64>,
    /// Each range's number of combos once the board is removed.
    pub combos: Vec<usize>,
    pub exact: bool,
    /// Each share's standard error, which is 0 when exact.
    pub standard_error: Vec<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sampling {
    /// The number of deals, from 2 to 100,000,000.
    pub samples: u32,
    pub seed: u64,
}

impl Default for Sampling {
    /// A million deals, for a standard error of at most 0.05%.
    fn default() -> Self {
        Self { samples: 1_000_000, seed: 0 }
    }
}

/// Why there is no equity. Ranges are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EquityError {
    #[error("equity needs 2 to {MOST_PLAYERS} hands or ranges, not {0}")]
    Players(usize),
    #[error("range {0} holds no hand")]
    Empty(usize),
    #[error("the board leaves nothing of range {0}: each of its hands holds a board card")]
    Blocked(usize),
    #[error("these ranges cannot be dealt together: some card would be needed twice")]
    Incompatible,
    #[error(
        "these ranges share so many cards that under 1 deal in {} is possible, too few to sample",
        sample::MOST_TRIES
    )]
    Entangled,
    #[error("the number of samples is from 2 to {MOST_SAMPLES}, not {0}")]
    Samples(u32),
}

/// The ranges without the board's cards, where they can be dealt together.
fn live(ranges: &[Range], board: &Board) -> Result<Vec<Range>, EquityError> {
    if !(2..=MOST_PLAYERS).contains(&ranges.len()) {
        return Err(EquityError::Players(ranges.len()));
    }
    let live: Vec<_> = ranges.iter().map(|range| range.without(board.set())).collect();
    match live.iter().position(Range::is_empty) {
        Some(place) if ranges[place].is_empty() => Err(EquityError::Empty(place + 1)),
        Some(place) => Err(EquityError::Blocked(place + 1)),
        None if dealable::together(&live) => Ok(live),
        None => Err(EquityError::Incompatible),
    }
}

impl Equity {
    fn new(ranges: &[Range], pots_won: &[f64], standard_error: Option<Vec<f64>>) -> Self {
        let total: f64 = pots_won.iter().sum();
        Self {
            shares: pots_won.iter().map(|won| won / total).collect(),
            combos: ranges.iter().map(Range::len).collect(),
            exact: standard_error.is_none(),
            standard_error: standard_error.unwrap_or_else(|| vec![0.0; ranges.len()]),
        }
    }
}

/// The equity of 2 to 6 ranges, with card removal, ties and weights.
///
/// Heads-up it is always exact. With more players it is exact where that takes a few seconds at most,
/// and otherwise sampled as [`Sampling::default`], or with fewer deals where the ranges seldom fit together.
///
/// ```
/// use drill_eval::{Range, equity};
///
/// // On the turn, two of the 44 rivers make the kings a set.
/// let ranges: [Range; 2] = ["AhAd".parse()?, "KsKc".parse()?];
/// let result = equity(&ranges, &"9c5d2s7h".parse()?)?;
/// assert!(result.exact);
/// assert!((result.shares[1] - 2.0 / 44.0).abs() < 1e-12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn equity(ranges: &[Range], board: &Board) -> Result<Equity, EquityError> {
    let ranges = live(ranges, board)?;
    let work = matchups::work(&ranges, board);
    let won = match &ranges[..] {
        [hero, villain] if work > sweep::least_work(&ranges, board) => {
            sweep::pots_won(hero, villain, board).to_vec()
        }
        _ if ranges.len() == 2 || work <= MOST_MULTIWAY_WORK => matchups::pots_won(&ranges, board),
        _ => return sample::estimate(&ranges, board, Sampling::default(), MOST_TRIES_UNASKED),
    };
    Ok(Equity::new(&ranges, &won, None))
}

/// The exact equity of each hand of `hero` that fits the board, against `villain`. A hand that meets
/// none of villain's has 0. Before the flop this takes up to a minute.
///
/// ```
/// use drill_eval::hand_equities;
///
/// let equities = hand_equities(&"AhAd".parse()?, &"KK,99".parse()?, &"9c5d2s7h3h".parse()?);
/// // The aces beat six combos of kings and lose to three sets.
/// assert_eq!(equities, [("AhAd".parse()?, 6.0 / 9.0)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hand_equities(hero: &Range, villain: &Range, board: &Board) -> Vec<(Combo, f32)> {
    sweep::by_hand(&hero.without(board.set()), &villain.without(board.set()), board)
}

/// An estimate of [`equity`] from random deals.
///
/// ```
/// use drill_eval::{Board, Range, Sampling, sampled_equity};
///
/// let ranges: [Range; 2] = ["AA".parse()?, "random".parse()?];
/// let estimate = sampled_equity(&ranges, &Board::default(), Sampling { samples: 10_000, seed: 1 })?;
/// assert!((estimate.shares[0] - 0.852).abs() < 4.0 * estimate.standard_error[0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn sampled_equity(ranges: &[Range], board: &Board, sampling: Sampling) -> Result<Equity, EquityError> {
    if !(2..=MOST_SAMPLES).contains(&sampling.samples) {
        return Err(EquityError::Samples(sampling.samples));
    }
    sample::estimate(&live(ranges, board)?, board, sampling, u64::MAX)
}

/// Divisible by any number of winners, so that shares of a pot are whole.
const POT: i64 = 60;

/// Calls `credit` with each winner's place and share of [`POT`].
#[inline]
fn split_pot(strengths: impl Iterator<Item = Strength>, mut credit: impl FnMut(usize, i64)) {
    let mut best = 0;
    let mut winners = 0_u8;
    for (place, strength) in strengths.enumerate() {
        // A bit for each player who has the best hand so far.
        winners = if strength.key() > best { 0 } else { winners } | u8::from(strength.key() >= best) << place;
        best = best.max(strength.key());
    }
    let share = if winners.is_power_of_two() { POT } else { POT / i64::from(winners.count_ones()) };
    while winners != 0 {
        credit(winners.trailing_zeros() as usize, share);
        winners &= winners - 1;
    }
}

/// Calls `visit` with `start` plus each choice of `count` of the cards, and with `chosen` plus that choice.
fn for_each_choice(
    cards: &[Card],
    count: usize,
    start: Tally,
    chosen: CardSet,
    visit: &mut impl FnMut(Tally, CardSet),
) {
    if count == 0 {
        return visit(start, chosen);
    }
    for (place, &card) in cards.iter().enumerate() {
        for_each_choice(&cards[place + 1..], count - 1, start + card, chosen.with(card), visit);
    }
}

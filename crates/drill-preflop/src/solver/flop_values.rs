//! What a hand is worth on seeing a flop, learned from flop solves.
//!
//! Its share of the pot is its equity plus a correction. The correction is a weighted sum of *terms*, each of which is
//! a trait of the hand times a trait of the pot. `cargo xtask flop-values` fits the weights.

use std::sync::LazyLock;

use drill_core::Rank;
use drill_eval::HandClass;

use super::held::Held;
use super::rank_traits::{self, RANK_TRAITS};
use super::row::{COMBOS, Row};
use super::seen_flop::ClassTerms;
use super::three_way_values;

/// The numbers of [`FlopValues::to_bytes`].
const BUILT_IN: &[u8] = include_bytes!("../../data/flop_values.bin");

/// A class's shape and those traits that its equity is part of. They, and those of its ranks, go with each trait of the pot.
const BROAD_TRAITS: usize = 10;
const HAND_TRAITS: usize = BROAD_TRAITS + RANK_TRAITS;
/// The finer traits of a class go with the depth alone. With more, the fit learns the luck of its flops.
const FINE_TRAITS: usize = 15;
/// The ratios of stack to pot at which the two measures of depth reach half of their effect.
const HALF_DEPTHS: [f32; 2] = [1.0, 8.0];
const TRAITS_AT_A_DEPTH: usize = 5;
const POT_TRAITS: usize = HALF_DEPTHS.len() * TRAITS_AT_A_DEPTH;
/// A range of this many combos is half trusted. One of far fewer is a line that nobody takes, and says nothing.
const HALF_TRUSTED_COMBOS: f32 = 3.0;

/// Centres a measure and scales it, so that it usually runs from about -1 to 1.
struct Scale {
    usual: f32,
    spread: f32,
}

impl Scale {
    const EQUITY: Self = Self { usual: 0.45, spread: 0.25 };
    const RANGE_EQUITY: Self = Self { usual: 0.5, spread: 0.1 };
    const STRENGTH: Self = Self { usual: 0.6, spread: 0.08 };
    const BIG_PAIRS: Self = Self { usual: 0.1, spread: 0.2 };
    const RANK: Self = Self { usual: 8.0, spread: 6.0 };
    /// The fit has seen little beyond this many spreads.
    const FURTHEST: f32 = 2.0;

    #[inline]
    fn of(&self, measure: f32) -> f32 {
        ((measure - self.usual) * self.spread.recip()).clamp(-Self::FURTHEST, Self::FURTHEST)
    }
}

/// Of the four that connected cards can make, the share of straights that use both.
pub(super) fn straights(class: HandClass) -> f32 {
    const MOST: f32 = 4.0;
    const SPAN: u8 = 4;
    let fits = |rank: Rank, lowest: u8| {
        (lowest..=lowest + SPAN).contains(&rank.value()) || rank == Rank::ACE && lowest == 1
    };
    let with_both =
        (1..=Rank::TEN.value()).filter(|&lowest| fits(class.high(), lowest) && fits(class.low(), lowest));
    if class.is_pair() { 0.0 } else { with_both.count() as f32 / MOST }
}

fn fine_traits(class: HandClass) -> [f32; FINE_TRAITS] {
    let [high, low] = [class.high(), class.low()].map(|rank| Scale::RANK.of(rank.value().into()));
    let pair = f32::from(class.is_pair());
    let suited = f32::from(class.is_suited());
    let ace = f32::from(class.high() == Rank::ACE && !class.is_pair());
    let broadway = f32::from(class.low() >= Rank::TEN && !class.is_pair());
    let straights = straights(class);
    let of_ranks = [high, high * high, low * low, high * low, ace, ace * low, broadway];
    let of_pairs = [pair * high, pair * high * high];
    let of_draws =
        [suited * high, suited * low, suited * ace, straights, straights * suited, straights * low];
    [&of_ranks[..], &of_pairs, &of_draws].concat().try_into().expect("each trait is counted")
}

pub(super) static PAIRS: LazyLock<Row> = LazyLock::new(|| Row::by_class(|class| class.is_pair().into()));
pub(super) static SUITED: LazyLock<Row> = LazyLock::new(|| Row::by_class(|class| class.is_suited().into()));
pub(super) static LOW_CARDS: LazyLock<Row> =
    LazyLock::new(|| Row::by_class(|class| Scale::RANK.of(class.low().value().into())));
/// For each class, its combos times its equity against any hand; and its combos if it is a pair of tens or better.
static STRENGTHS: LazyLock<Row> = LazyLock::new(|| *Held::new(Row::by_class(|_| 1.0)).equity() * &COMBOS);
static BIG_PAIRS: LazyLock<Row> =
    LazyLock::new(|| Row::by_class(|class| (class.is_pair() && class.low() >= Rank::TEN).into()) * &COMBOS);

/// Those of one class, from its equity and its shape.
#[inline(always)]
fn broad_traits(equity: f32, [pair, suited, low]: [f32; 3]) -> [f32; BROAD_TRAITS] {
    let edge = Scale::EQUITY.of(equity);
    [1.0, pair, suited, low, edge, edge * edge, edge * edge * edge, edge * pair, edge * suited, edge * low]
}

fn shapes() -> [&'static Row; 3] {
    [&PAIRS, &SUITED, &LOW_CARDS]
}

/// From 0 to 1, how much a range's make-up counts.
pub(super) fn trust(range: &Held) -> f32 {
    range.combos / (range.combos + HALF_TRUSTED_COMBOS)
}

/// One player's side of a heads-up flop.
pub(super) struct Side<'a> {
    pub(super) own: &'a Held,
    pub(super) opposing: &'a Held,
    pub(super) is_in_position: bool,
    pub(super) stack_to_pot: f32,
}

impl Side<'_> {
    /// For each class.
    pub(super) fn terms(&self) -> Vec<ClassTerms> {
        let of_the_pot = self.pot_traits();
        let of_ranks = rank_traits::each(self.opposing);
        let of_class = |class: HandClass| {
            let equity = self.opposing.equity()[class.index()];
            let broad = broad_traits(equity, shapes().map(|shape| shape[class.index()]));
            let traits = broad.into_iter().chain(of_ranks.iter().map(|row| row[class.index()]));
            let with_the_pot = |&pot: &f32| traits.clone().map(move |it| pot * it);
            let with_the_depth =
                |&[depth, ..]: &[f32; TRAITS_AT_A_DEPTH]| fine_traits(class).map(|it| it * depth);
            let broad = of_the_pot.as_flattened().iter().flat_map(with_the_pot);
            let terms = broad.chain(of_the_pot.iter().flat_map(with_the_depth));
            ClassTerms { equity, unlearned: equity, terms: terms.collect() }
        };
        HandClass::all().map(of_class).collect()
    }

    fn pot_traits(&self) -> [[f32; TRAITS_AT_A_DEPTH]; HALF_DEPTHS.len()] {
        let Self { own, opposing, .. } = self;
        let of_the_opponent = |row: &Row| opposing.weights.dot(row) / opposing.combos.max(f32::MIN_POSITIVE);
        let traits = [
            1.0,
            if self.is_in_position { 1.0 } else { -1.0 },
            Scale::RANGE_EQUITY.of(opposing.equity().mean(&own.beside([*opposing]))) * trust(own),
            Scale::STRENGTH.of(of_the_opponent(&STRENGTHS)),
            Scale::BIG_PAIRS.of(of_the_opponent(&BIG_PAIRS)),
        ];
        HALF_DEPTHS.map(|half| traits.map(|it| it * self.stack_to_pot / (self.stack_to_pot + half)))
    }
}

/// In pots, the root mean square error of a class's value, on games and flops that the fit never saw.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FlopErrors {
    pub shallow: f32,
    pub deep: f32,
}

impl FlopErrors {
    /// A pot is deep from this ratio of stack to pot.
    pub const DEEP: f32 = 6.0;

    pub(super) fn at(self, stack_to_pot: f32) -> f32 {
        if stack_to_pot >= Self::DEEP { self.deep } else { self.shallow }
    }
}

/// The learned worth of seeing a flop.
#[derive(Clone, Debug, PartialEq)]
pub struct FlopValues {
    weights: Vec<f32>,
    pub(super) three_way_weights: Vec<f32>,
    /// For each measure of depth, what each class's fine traits add up to.
    fine: Vec<Row>,
    /// For each class, how strongly beating one opponent goes with beating another, from 0 to 1.
    pub(super) togetherness: Row,
    errors: FlopErrors,
}

impl FlopValues {
    pub const TERMS: usize = POT_TRAITS * HAND_TRAITS + HALF_DEPTHS.len() * FINE_TRAITS;

    pub const THREE_WAY_TERMS: usize = three_way_values::TERMS;

    /// With nothing learned about pots of three. It takes the weight of each term, each class's correlation between beating one opponent and beating another, and
    /// the errors. `None` where a list has the wrong length.
    pub fn new(weights: Vec<f32>, togetherness: &[f32], errors: FlopErrors) -> Option<Self> {
        let fine = |weights: &[f32]| {
            Row::by_class(|class| {
                fine_traits(class).iter().zip(weights).map(|(it, weight)| it * weight).sum()
            })
        };
        (weights.len() == Self::TERMS && togetherness.len() == HandClass::COUNT).then(|| Self {
            fine: weights[POT_TRAITS * HAND_TRAITS..].chunks(FINE_TRAITS).map(fine).collect(),
            togetherness: togetherness.iter().copied().collect(),
            weights,
            three_way_weights: vec![0.0; Self::THREE_WAY_TERMS],
            errors,
        })
    }

    /// The same with this weight for each term of a pot of three. `None` where the list has the wrong length.
    pub fn with_three_way(self, three_way_weights: Vec<f32>) -> Option<Self> {
        (three_way_weights.len() == Self::THREE_WAY_TERMS).then_some(Self { three_way_weights, ..self })
    }

    pub fn builtin() -> &'static Self {
        static VALUES: LazyLock<FlopValues> = LazyLock::new(|| {
            let numbers: Vec<_> = BUILT_IN.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
            let (heads_up, three_way) = numbers.split_at(numbers.len() - FlopValues::THREE_WAY_TERMS);
            let (weights, &[ref togetherness @ .., shallow, deep]) = heads_up.split_at(FlopValues::TERMS)
            else {
                unreachable!("the file is whole")
            };
            FlopValues::new(weights.to_vec(), togetherness, FlopErrors { shallow, deep })
                .and_then(|values| values.with_three_way(three_way.to_vec()))
                .expect("the file is whole")
        });
        &VALUES
    }

    /// The arguments of [`Self::new`] and [`Self::with_three_way`] in order, as little-endian numbers.
    pub fn to_bytes(&self) -> Vec<u8> {
        let numbers = self
            .weights
            .iter()
            .chain(self.togetherness.classes())
            .chain([&self.errors.shallow, &self.errors.deep])
            .chain(&self.three_way_weights);
        numbers.flat_map(|number| number.to_le_bytes()).collect()
    }

    pub fn errors(&self) -> FlopErrors {
        self.errors
    }

    /// Each class's share of the pot, before the two players' shares are made to add up.
    pub(super) fn shares(&self, side: &Side) -> Row {
        let mut shares = *side.opposing.equity();
        let of_the_pot = side.pot_traits();
        let mut factors = [0.0; HAND_TRAITS];
        for (&pot, weights) in of_the_pot.as_flattened().iter().zip(self.weights.chunks(HAND_TRAITS)) {
            factors.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += weight * pot);
        }
        let [pairs, suited, low_cards] = shapes();
        for class in 0..Row::LEN {
            let traits = broad_traits(shares[class], [pairs[class], suited[class], low_cards[class]]);
            shares[class] =
                traits.iter().zip(&factors).fold(shares[class], |sum, (it, factor)| sum + it * factor);
        }
        shares +=
            rank_traits::weighted(side.opposing, factors.last_chunk().expect("the ranks' traits come last"));
        self.fine.iter().zip(of_the_pot).for_each(|(fine, [depth, ..])| shares.add_scaled(fine, depth));
        // A hand can always fold.
        shares.map(|share| if share > 0.0 { share } else { 0.0 })
    }
}

#[test]
fn a_share_is_the_equity_and_the_weighted_terms() {
    let mut dice = drill_core::Dice::new(2);
    let mut numbers = |count, most: f32| Vec::from_iter((0..count).map(|_| most * dice.unit()));
    let [opposing, own] = &[(); 2].map(|()| Held::new(numbers(HandClass::COUNT, 1.0).into_iter().collect()));
    let values =
        FlopValues::new(numbers(FlopValues::TERMS, 0.002), &[0.0; HandClass::COUNT], FlopErrors::default())
            .unwrap();
    let side = Side { own, opposing, is_in_position: true, stack_to_pot: 6.0 };
    for (share, ClassTerms { equity, terms, .. }) in values.shares(&side).classes().iter().zip(&side.terms())
    {
        let sum: f32 = terms.iter().zip(&values.weights).map(|(term, weight)| term * weight).sum();
        assert!((share - equity - sum).abs() < 1e-4);
    }
}

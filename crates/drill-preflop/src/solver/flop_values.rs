//! What a hand is worth on seeing a flop, learned from flop solves.
//!
//! Its share of the pot is its equity plus a correction. The correction is a weighted sum of *terms*, each of which is
//! a trait of the hand times a trait of the pot. `cargo xtask flop-values` fits the weights.

use std::sync::LazyLock;

use drill_core::Rank;
use drill_eval::HandClass;

use super::held::Held;
use super::row::{COMBOS, Row};

/// The numbers of [`FlopValues::to_bytes`].
const BUILT_IN: &[u8] = include_bytes!("../../data/flop_values.bin");

/// Traits of a class alone, and those that its equity is part of.
const FIXED_TRAITS: usize = 19;
const EQUITY_TRAITS: usize = 6;
const HAND_TRAITS: usize = FIXED_TRAITS + EQUITY_TRAITS;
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
fn straights(class: HandClass) -> f32 {
    const MOST: f32 = 4.0;
    const SPAN: u8 = 4;
    let fits = |rank: Rank, lowest: u8| {
        (lowest..=lowest + SPAN).contains(&rank.value()) || rank == Rank::ACE && lowest == 1
    };
    let with_both =
        (1..=Rank::TEN.value()).filter(|&lowest| fits(class.high(), lowest) && fits(class.low(), lowest));
    if class.is_pair() { 0.0 } else { with_both.count() as f32 / MOST }
}

fn fixed_traits(class: HandClass) -> [f32; FIXED_TRAITS] {
    let [high, low] = [class.high(), class.low()].map(|rank| Scale::RANK.of(rank.value().into()));
    let pair = f32::from(class.is_pair());
    let suited = f32::from(class.is_suited());
    let ace = f32::from(class.high() == Rank::ACE && !class.is_pair());
    let broadway = f32::from(class.low() >= Rank::TEN && !class.is_pair());
    let straights = straights(class);
    let of_ranks = [1.0, high, low, high * high, low * low, high * low, ace, ace * low, broadway];
    let of_pairs = [pair, pair * high, pair * high * high];
    let of_draws =
        [suited, suited * high, suited * low, suited * ace, straights, straights * suited, straights * low];
    [&of_ranks[..], &of_pairs, &of_draws].concat().try_into().expect("each trait is counted")
}

static PAIRS: LazyLock<Row> = LazyLock::new(|| Row::by_class(|class| class.is_pair().into()));
static SUITED: LazyLock<Row> = LazyLock::new(|| Row::by_class(|class| class.is_suited().into()));
static LOW_CARDS: LazyLock<Row> =
    LazyLock::new(|| Row::by_class(|class| Scale::RANK.of(class.low().value().into())));
/// For each class, its combos times its equity against any hand; and its combos if it is a pair of tens or better.
static STRENGTHS: LazyLock<Row> = LazyLock::new(|| *Held::new(Row::by_class(|_| 1.0)).equity() * &COMBOS);
static BIG_PAIRS: LazyLock<Row> =
    LazyLock::new(|| Row::by_class(|class| (class.is_pair() && class.low() >= Rank::TEN).into()) * &COMBOS);

fn equity_traits(opposing: &Held) -> [Row; EQUITY_TRAITS] {
    let edge = opposing.equity().map(|equity| Scale::EQUITY.of(equity));
    [edge, edge * &edge, edge * &edge * &edge, edge * &PAIRS, edge * &SUITED, edge * &LOW_CARDS]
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

/// A flop that two players see, before its cards are known.
#[derive(Clone, Debug, PartialEq)]
pub struct HeadsUpFlop {
    pub stack_to_pot: f32,
    /// Each class's weight, for the player who acts first and then the other.
    pub ranges: [Vec<f32>; 2],
}

/// What a class's share of a pot is made from.
#[derive(Clone, Debug, PartialEq)]
pub struct ClassTerms {
    pub equity: f32,
    /// There are [`FlopValues::TERMS`].
    pub terms: Vec<f32>,
}

impl HeadsUpFlop {
    pub(super) fn held(&self) -> [Held; 2] {
        self.ranges.each_ref().map(|weights| Held::new(weights.iter().copied().collect()))
    }

    /// For each class of the player who acts first, and then of the other.
    pub fn terms(&self) -> [Vec<ClassTerms>; 2] {
        let [first, last] = &self.held();
        [(first, last, false), (last, first, true)].map(|(own, opposing, is_in_position)| {
            let of_the_pot =
                Side { own, opposing, is_in_position, stack_to_pot: self.stack_to_pot }.pot_traits();
            let by_equity = equity_traits(opposing);
            let of_class = |class: HandClass| {
                let of_the_hand =
                    fixed_traits(class).into_iter().chain(by_equity.iter().map(|row| row[class.index()]));
                let terms = of_the_pot
                    .as_flattened()
                    .iter()
                    .flat_map(|pot| of_the_hand.clone().map(move |hand| pot * hand));
                ClassTerms { equity: opposing.equity()[class.index()], terms: terms.collect() }
            };
            HandClass::all().map(of_class).collect()
        })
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
    /// For each trait of the pot, what each class's fixed traits add up to.
    fixed: Vec<Row>,
    /// For each class, how strongly beating one opponent goes with beating another, from 0 to 1.
    pub(super) togetherness: Row,
    errors: FlopErrors,
}

impl FlopValues {
    pub const TERMS: usize = POT_TRAITS * HAND_TRAITS;

    /// From the weight of each term, each class's correlation between beating one opponent and beating another, and
    /// the errors. `None` where a list has the wrong length.
    pub fn new(weights: Vec<f32>, togetherness: &[f32], errors: FlopErrors) -> Option<Self> {
        let fixed = |weights: &[f32]| {
            Row::by_class(|class| {
                fixed_traits(class).iter().zip(weights).map(|(it, weight)| it * weight).sum()
            })
        };
        (weights.len() == Self::TERMS && togetherness.len() == HandClass::COUNT).then(|| Self {
            fixed: weights.chunks(HAND_TRAITS).map(fixed).collect(),
            togetherness: togetherness.iter().copied().collect(),
            weights,
            errors,
        })
    }

    pub fn builtin() -> &'static Self {
        static VALUES: LazyLock<FlopValues> = LazyLock::new(|| {
            let numbers: Vec<_> = BUILT_IN.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
            let (weights, &[ref togetherness @ .., shallow, deep]) = numbers.split_at(FlopValues::TERMS)
            else {
                unreachable!("the file is whole")
            };
            FlopValues::new(weights.to_vec(), togetherness, FlopErrors { shallow, deep })
                .expect("the file is whole")
        });
        &VALUES
    }

    /// The arguments of [`Self::new`] in order, as little-endian numbers.
    pub fn to_bytes(&self) -> Vec<u8> {
        let numbers = self
            .weights
            .iter()
            .chain(self.togetherness.classes())
            .chain([&self.errors.shallow, &self.errors.deep]);
        numbers.flat_map(|number| number.to_le_bytes()).collect()
    }

    pub fn errors(&self) -> FlopErrors {
        self.errors
    }

    /// Each class's share of the pot, before the two players' shares are made to add up.
    pub(super) fn shares(&self, side: &Side) -> Row {
        let mut shares = *side.opposing.equity();
        let mut by_equity = [0.0; EQUITY_TRAITS];
        for (place, &of_the_pot) in side.pot_traits().as_flattened().iter().enumerate() {
            shares.add_scaled(&self.fixed[place], of_the_pot);
            let weights = &self.weights[place * HAND_TRAITS + FIXED_TRAITS..];
            by_equity.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += weight * of_the_pot);
        }
        for (traits, weight) in equity_traits(side.opposing).iter().zip(by_equity) {
            shares.add_scaled(traits, weight);
        }
        // A hand can always fold.
        shares.map(|share| if share > 0.0 { share } else { 0.0 })
    }
}

#[test]
fn a_share_is_the_equity_and_the_weighted_terms() {
    let mut dice = drill_core::Dice::new(2);
    let mut numbers = |count, most: f32| Vec::from_iter((0..count).map(|_| most * dice.unit()));
    let flop = HeadsUpFlop { stack_to_pot: 6.0, ranges: [(); 2].map(|()| numbers(HandClass::COUNT, 1.0)) };
    let values =
        FlopValues::new(numbers(FlopValues::TERMS, 0.01), &[0.0; HandClass::COUNT], FlopErrors::default())
            .unwrap();
    let [opposing, own] = &flop.held();
    let shares =
        values.shares(&Side { own, opposing, is_in_position: true, stack_to_pot: flop.stack_to_pot });
    for (share, ClassTerms { equity, terms }) in shares.classes().iter().zip(&flop.terms()[1]) {
        let sum: f32 = terms.iter().zip(&values.weights).map(|(term, weight)| term * weight).sum();
        assert!((share - equity - sum).abs() < 1e-4);
    }
}

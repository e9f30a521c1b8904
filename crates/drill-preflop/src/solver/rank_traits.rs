//! How a hand's two ranks stand against a range's: who has the better kicker, and who the higher cards.
//!
//! Equity alone misses much of that, since a dominated hand loses more in the large pots.

use std::sync::LazyLock;

use drill_eval::HandClass;

use super::held::Held;
use super::row::{COMBOS, Row};

const RANKS: usize = 13;
/// The shares of the range that have the hand's top card with a better and with a worse kicker; that dominate its lower
/// card or have its top card as their kicker; that have its lower card, and are dominated; that are a pair of its top
/// card or better; that have a higher card; and that are a lower pair.
pub(super) const RANK_TRAITS: usize = 7;
/// They bring each to about 1 at its usual largest.
const SCALES: [f32; RANK_TRAITS] = [4.0, 4.0, 4.0, 4.0, 4.0, 2.0, 4.0];

/// Each class's higher and lower rank, from 0 for a deuce.
static RANKS_OF: LazyLock<Vec<[usize; 2]>> = LazyLock::new(|| {
    HandClass::all()
        .map(|class| [class.high(), class.low()].map(|rank| usize::from(rank.value()) - 2))
        .collect()
});

/// For each class, the sum of its traits times these weights.
pub(super) fn weighted(opposing: &Held, weights: &[f32; RANK_TRAITS]) -> Row {
    let mut held = [[0.0; RANKS]; RANKS];
    for (&[high, low], combos) in RANKS_OF.iter().zip((opposing.weights * &COMBOS).classes()) {
        held[high][low] += combos;
    }
    let with_top: [f32; RANKS] = std::array::from_fn(|high| held[high][..high].iter().sum());
    let mut with_kicker = [0.0; RANKS];
    for (high, row) in held.iter().enumerate() {
        with_kicker[..high].iter_mut().zip(row).for_each(|(sum, combos)| *sum += combos);
    }
    let scale = opposing.combos.max(f32::MIN_POSITIVE).recip();
    let [better, worse, dominating, dominated, over, higher, under] =
        std::array::from_fn(|place| weights[place] * SCALES[place] * scale);

    let mut sums = [[0.0; RANKS]; RANKS];
    let pairs: f32 = (0..RANKS).map(|rank| held[rank][rank]).sum();
    let mut lower_pairs = 0.0;
    let mut higher_cards: f32 = with_top.iter().sum();
    // For each kicker, the combos that have it beside a top card under the present one.
    let mut lower_tops = [0.0; RANKS];
    for high in 0..RANKS {
        higher_cards -= with_top[high];
        let of_the_top = over * (pairs - lower_pairs) + higher * higher_cards + under * lower_pairs;
        sums[high][high] = of_the_top;
        let mut worse_kickers = 0.0;
        for low in 0..high {
            let same = held[high][low];
            sums[high][low] = of_the_top
                + better * (with_top[high] - worse_kickers - same)
                + worse * worse_kickers
                + dominating * (with_kicker[low] - lower_tops[low] - same + with_kicker[high])
                + dominated * (lower_tops[low] + with_top[low]);
            worse_kickers += same;
            lower_tops[low] += same;
        }
        lower_pairs += held[high][high];
    }
    let mut row = Row::ZERO;
    row.classes_mut().iter_mut().zip(&*RANKS_OF).for_each(|(sum, &[high, low])| *sum = sums[high][low]);
    row
}

/// Each trait alone.
pub(super) fn each(opposing: &Held) -> [Row; RANK_TRAITS] {
    std::array::from_fn(|place| weighted(opposing, &std::array::from_fn(|other| f32::from(other == place))))
}

#[test]
fn the_traits_agree_with_a_count_class_by_class() {
    let mut dice = drill_core::Dice::new(5);
    let opposing = Held::new(Row::by_class(|_| dice.unit()));
    let traits = each(&opposing);
    for (class, &[high, low]) in RANKS_OF.iter().enumerate() {
        let mut counts = [0.0; RANK_TRAITS];
        for (other, &[top, kicker]) in RANKS_OF.iter().enumerate() {
            let are_unpaired = high != low && top != kicker;
            let has = [
                are_unpaired && top == high && kicker > low,
                are_unpaired && top == high && kicker < low,
                are_unpaired && (kicker == low && top > high || kicker == high),
                are_unpaired && (kicker == low && top < high || top == low),
                top == kicker && top >= high,
                top != kicker && top > high,
                top == kicker && top < high,
            ];
            let share = opposing.weights[other] * COMBOS[other] / opposing.combos;
            counts.iter_mut().zip(has).for_each(|(count, has)| *count += share * f32::from(has));
        }
        assert!(
            (0..RANK_TRAITS).all(|place| (traits[place][class] - SCALES[place] * counts[place]).abs() < 1e-4)
        );
    }
}

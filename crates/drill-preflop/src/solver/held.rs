//! The hands that one player holds, and how each of another's fares against them.

use std::sync::{LazyLock, OnceLock};

use drill_eval::{Combo, HandClass};

use super::row::{COMBOS, Row};
use crate::matchups::{AGAINST_ONE_CLASS, Meetings};

const SUITS: f32 = 4.0;
/// Two cards from 50.
const OPPOSING_COMBOS: f32 = 1225.0;
const RANKS: usize = 13;

/// For each opposing class, each class's deals of some kind against it.
fn table(deals: fn(&Meetings, usize) -> f64) -> Vec<Row> {
    let against = |meetings| (0..HandClass::COUNT).map(|class| deals(meetings, class) as f32).collect();
    AGAINST_ONE_CLASS.iter().map(against).collect()
}

static MARGINS: LazyLock<Vec<Row>> = LazyLock::new(|| table(|it, class| it.won[class] - it.lost[class]));
static TIES: LazyLock<Vec<Row>> =
    LazyLock::new(|| table(|it, class| it.met[class] - it.won[class] - it.lost[class]));

pub(super) struct Held {
    /// From 0 to 1.
    pub(super) weights: Row,
    pub(super) combos: f32,
    /// For each class that another player holds, the chance that a random hand is among these.
    pub(super) met: Row,
    equity: OnceLock<Row>,
    ties: OnceLock<Box<Row>>,
}

impl Held {
    pub(super) fn new(weights: Row) -> Self {
        // In the grid, a class has the ranks of its row and its column.
        let mut with_rank = [0.0; RANKS];
        let mut in_rows = [0.0; RANKS];
        for (sum, row) in in_rows.iter_mut().zip((weights * &COMBOS).classes().as_chunks::<RANKS>().0) {
            *sum = row.iter().sum();
            with_rank.iter_mut().zip(row).for_each(|(sum, combos)| *sum += combos);
        }
        let combos: f32 = in_rows.iter().sum();
        let with_a_card: [f32; RANKS] = std::array::from_fn(|rank| (with_rank[rank] + in_rows[rank]) / SUITS);
        // The very same hand is blocked by both cards, so its weight is added back once.
        let mut met = weights;
        for (row, with_one) in met.classes_mut().as_chunks_mut::<RANKS>().0.iter_mut().zip(with_a_card) {
            row.iter_mut()
                .zip(with_a_card)
                .for_each(|(met, with_the_other)| *met += (combos - with_one) - with_the_other);
        }
        let met = met.map(|met| met * OPPOSING_COMBOS.recip());
        Self { weights, combos, met, equity: OnceLock::new(), ties: OnceLock::new() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.combos <= 0.0
    }

    /// Of all hands.
    pub(super) fn share(&self) -> f32 {
        self.combos / Combo::COUNT as f32
    }

    fn against(&self, table: &[Row]) -> Row {
        let mut sum = Row::ZERO;
        let mut held = table.iter().zip(self.weights.classes()).filter(|&(_, &weight)| weight > 0.0);
        // Four at a time spare most of the writing.
        while let Some(first) = held.next() {
            let mut next = || held.next().unwrap_or((first.0, &0.0));
            let [(a, &of_a), (b, &of_b), (c, &of_c), (d, &of_d)] = [first, next(), next(), next()];
            for class in 0..Row::LEN {
                sum[class] += (a[class] * of_a + b[class] * of_b) + (c[class] * of_c + d[class] * of_d);
            }
        }
        sum.over(&self.met)
    }

    /// Each class's share of an all-in against these hands. Against none it is one half.
    pub(super) fn equity(&self) -> &Row {
        self.equity.get_or_init(|| self.against(&MARGINS).map(|margin| 0.5 + 0.5 * margin))
    }

    /// How often each class splits that all-in.
    pub(super) fn ties(&self) -> &Row {
        self.ties.get_or_init(|| Box::new(self.against(&TIES)))
    }

    /// How often each of these classes is dealt beside the others' hands, in proportion.
    pub(super) fn beside<'a>(&self, others: impl IntoIterator<Item = &'a Self>) -> Row {
        let relative = |held: &Self| held.met.map(|met| met / held.share().max(f32::MIN_POSITIVE));
        others.into_iter().fold(self.weights * &COMBOS, |weights, other| weights * &relative(other))
    }
}

#[test]
fn card_removal_and_equity_agree_with_a_count_class_by_class() {
    let mut dice = drill_core::Dice::new(1);
    let weights = Row::by_class(|_| if dice.coin() { dice.unit() } else { 0.0 });
    let mut counted = Meetings::NONE;
    (0..HandClass::COUNT).for_each(|class| counted.add(class, weights[class].into()));
    let held = Held::new(weights);
    for class in 0..HandClass::COUNT {
        assert!((f64::from(held.met[class]) - counted.met[class]).abs() < 1e-6);
        assert!((f64::from(held.equity()[class]) - counted.equity(class)).abs() < 1e-5);
    }
}

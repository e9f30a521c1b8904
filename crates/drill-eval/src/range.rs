//! Weighted ranges of hands.

mod parse;
mod print;

use drill_core::CardSet;
pub use parse::RangeError;

use crate::{Combo, HandClass};

/// Hands with weights above 0 and up to 1.
///
/// It parses from, and prints and serialises as, the usual notation:
///
/// | Text | Hands |
/// |---|---|
/// | `TT+`, `88-55` | Pairs from tens up; pairs from fives to eights, written either way round |
/// | `AQs+`, `KJ+`, `A9s-A6s` | The kicker varies. With no `s` or `o`, both |
/// | `98s-65s` | Both cards vary, with the same gap |
/// | `JdTd`, `random` | One combo; every combo |
/// | `AA:0.5`, `AA:50%`, `[50]AA,KK[/50]` | Weights |
///
/// Commas or spaces separate the tokens. Where two tokens name a hand, the later one's weight stands.
///
/// ```
/// use drill_eval::Range;
///
/// let range: Range = "QQ+, AKs:0.5".parse()?;
/// assert_eq!(range.len(), 22);
/// assert_eq!(range.total_weight(), 20.0);
/// assert_eq!(range.weight("AhKh".parse()?), 0.5);
/// assert_eq!(range.to_string(), "QQ+,AKs:0.5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Range {
    /// Sorted by combo.
    entries: Vec<(Combo, f32)>,
}

impl Range {
    /// Each combo at this weight, which is clamped to 0..=1.
    pub fn from_fn(mut weight: impl FnMut(Combo) -> f32) -> Self {
        Self::of_sorted(Combo::all().map(|hand| (hand, weight(hand))))
    }

    fn of_sorted(entries: impl Iterator<Item = (Combo, f32)>) -> Self {
        let kept = entries.filter(|&(_, weight)| weight > 0.0);
        Self { entries: kept.map(|(hand, weight)| (hand, weight.min(1.0))).collect() }
    }

    pub fn full() -> Self {
        Self::from_fn(|_| 1.0)
    }

    /// The hands and their weights, in the order of [`Combo::index`].
    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Combo, f32)> + Clone {
        self.entries.iter().copied()
    }

    /// A hand's weight, which is 0 outside the range.
    pub fn weight(&self, hand: Combo) -> f32 {
        let Ok(place) = self.entries.binary_search_by_key(&hand, |&(listed, _)| listed) else { return 0.0 };
        let (_, weight) = self.entries[place];
        weight
    }

    pub fn class_mean(&self, class: HandClass) -> f32 {
        let total: f64 = class.combos().map(|hand| f64::from(self.weight(hand))).sum();
        (total / class.combos().count() as f64) as f32
    }

    /// The number of combos, whatever their weights.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn total_weight(&self) -> f64 {
        self.iter().map(|(_, weight)| f64::from(weight)).sum()
    }

    #[must_use]
    pub fn scaled(&self, mut factor: impl FnMut(Combo) -> f32) -> Self {
        Self::of_sorted(self.iter().map(|(hand, weight)| (hand, weight * factor(hand))))
    }

    #[must_use]
    pub fn without(&self, dead: CardSet) -> Self {
        Self::of_sorted(self.iter().filter(|(hand, _)| !hand.set().overlaps(dead)))
    }
}

impl From<Combo> for Range {
    fn from(hand: Combo) -> Self {
        Self { entries: vec![(hand, 1.0)] }
    }
}

impl FromIterator<(Combo, f32)> for Range {
    /// A hand that comes twice keeps its later weight.
    fn from_iter<I: IntoIterator<Item = (Combo, f32)>>(entries: I) -> Self {
        let mut weights = [0.0; Combo::COUNT];
        entries.into_iter().for_each(|(hand, weight)| weights[hand.index()] = weight);
        Self::from_fn(|hand| weights[hand.index()])
    }
}

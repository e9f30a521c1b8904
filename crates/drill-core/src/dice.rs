//! The one source of randomness.

use rand::{Rng, RngCore, SeedableRng};
use rand_chacha::ChaCha12Rng;

use crate::{Card, CardSet};

/// The fewest bits that can number 52 cards.
const CARD_INDEX_BITS: u32 = 6;

/// A seeded random stream (ChaCha12) that gives the same draws on every platform.
///
/// Every method has a fixed width, because each width consumes the stream differently. Bounds are
/// inclusive, and a method panics if `low > high` or if there is nothing to choose from.
///
/// ```
/// use drill_core::Dice;
///
/// let roll = Dice::new(7).between(1, 6);
/// assert!((1..=6).contains(&roll));
/// assert_eq!(Dice::new(7).between(1, 6), roll);
/// ```
#[derive(Clone, Debug)]
pub struct Dice(ChaCha12Rng);

impl Dice {
    #[inline]
    pub fn new(seed: u64) -> Self {
        Self(ChaCha12Rng::seed_from_u64(seed))
    }

    #[inline]
    pub fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    #[inline]
    pub fn between_u8(&mut self, low: u8, high: u8) -> u8 {
        self.0.gen_range(low..=high)
    }

    #[inline]
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        self.0.gen_range(low..=high)
    }

    #[inline]
    pub fn between_u64(&mut self, low: u64, high: u64) -> u64 {
        self.0.gen_range(low..=high)
    }

    #[inline]
    pub fn coin(&mut self) -> bool {
        self.0.gen_bool(0.5)
    }

    /// A uniform number from 0 up to but not including 1.
    #[inline]
    pub fn unit(&mut self) -> f32 {
        self.0.r#gen()
    }

    /// One of the choices, each as likely as the next.
    #[inline]
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(1, choices.len() as u32) as usize - 1]
    }

    /// One of the choices, in proportion to its weight. `None` where no weight is above 0.
    pub fn pick_weighted<T: Copy>(&mut self, choices: &[(T, f32)]) -> Option<T> {
        let possible = choices.iter().filter(|(_, weight)| *weight > 0.0);
        let mut point = self.unit() * possible.clone().map(|(_, weight)| weight).sum::<f32>();
        let chosen = possible.clone().find(|(_, weight)| {
            point -= weight;
            point < 0.0
        });
        // Rounding can carry the point just past the last choice.
        chosen.or_else(|| possible.last()).map(|&(choice, _)| choice)
    }

    /// A card that is not in `used`, which then gains it.
    #[inline]
    pub fn card(&mut self, used: &mut CardSet) -> Card {
        assert!(!(!*used).is_empty(), "every card is used");
        loop {
            let index = self.next_u32() >> (u32::BITS - CARD_INDEX_BITS);
            if let Some(&card) = Card::ALL.get(index as usize)
                && used.insert(card)
            {
                return card;
            }
        }
    }
}

//! The one source of randomness.

use rand::rngs::{OsRng, StdRng};
use rand::{Rng, RngCore, SeedableRng};

use crate::{Card, CardSet};

/// A seeded random stream (ChaCha12) that gives the same draws on every platform.
///
/// Every method has a fixed width, because each width consumes the stream differently. Bounds are
/// inclusive, and a method panics if `low > high` or if there is nothing to choose from.
#[derive(Clone, Debug)]
pub struct Dice(StdRng);

impl Dice {
    /// The stream of this seed.
    #[inline]
    pub fn new(seed: u64) -> Self {
        Self(StdRng::seed_from_u64(seed))
    }

    /// Any `u32`.
    #[inline]
    pub fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// Any `u64`.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A uniform `u8`.
    #[inline]
    pub fn between_u8(&mut self, low: u8, high: u8) -> u8 {
        self.0.gen_range(low..=high)
    }

    /// A uniform `u32`.
    #[inline]
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        self.0.gen_range(low..=high)
    }

    /// A uniform `u64`.
    #[inline]
    pub fn between_u64(&mut self, low: u64, high: u64) -> u64 {
        self.0.gen_range(low..=high)
    }

    /// A fair coin.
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
            if let Some(&card) = Card::ALL.get((self.next_u32() >> 26) as usize)
                && used.insert(card)
            {
                return card;
            }
        }
    }
}

/// A fresh seed from the operating system.
pub fn entropy_seed() -> u64 {
    OsRng.next_u64()
}

/// A fresh seed of at most twelve digits, which is easy to type or put in a link.
pub fn short_seed() -> u64 {
    entropy_seed() % 1_000_000_000_000
}

/// For `#[serde(with = "seed_text")]`: a seed as a decimal string, since JavaScript rounds large numbers.
pub mod seed_text {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    /// Writes the seed as a string.
    pub fn serialize<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(seed)
    }

    /// Reads a seed from a string.
    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.trim().parse().map_err(|_| {
            D::Error::custom(format_args!("seed {text:?} is not a whole number from 0 to {}", u64::MAX))
        })
    }
}

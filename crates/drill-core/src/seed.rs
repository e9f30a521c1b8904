//! Fresh seeds, and seeds as text.

use rand::RngCore;
use rand::rngs::OsRng;

const SHORT_SEED_DIGITS: u32 = 12;

/// A fresh seed from the operating system.
///
/// ```
/// use drill_core::{Dice, entropy_seed};
///
/// let seed = entropy_seed();
/// assert_eq!(Dice::new(seed).next_u64(), Dice::new(seed).next_u64());
/// ```
pub fn entropy_seed() -> u64 {
    OsRng.next_u64()
}

/// A fresh seed of at most twelve digits, which is easy to type or put in a link.
///
/// ```
/// assert!(drill_core::short_seed().to_string().len() <= 12);
/// ```
pub fn short_seed() -> u64 {
    entropy_seed() % 10_u64.pow(SHORT_SEED_DIGITS)
}

/// For `#[serde(with = "seed_text")]`: a seed as a decimal string, since JavaScript rounds large numbers.
///
/// ```
/// #[derive(serde::Serialize, serde::Deserialize)]
/// struct Deal {
///     #[serde(with = "drill_core::seed_text")]
///     seed: u64,
/// }
///
/// assert_eq!(serde_json::to_string(&Deal { seed: 7 })?, r#"{"seed":"7"}"#);
/// assert_eq!(serde_json::from_str::<Deal>(r#"{"seed":" 7 "}"#)?.seed, 7);
/// # Ok::<(), serde_json::Error>(())
/// ```
pub mod seed_text {
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(seed)
    }

    /// Reads a seed from a string, ignoring spaces around it.
    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        super::parse_seed(&String::deserialize(deserializer)?)
    }
}

pub(crate) fn parse_seed<E: serde::de::Error>(text: &str) -> Result<u64, E> {
    let refusal = |_| E::custom(format_args!("seed {text:?} is not a whole number from 0 to {}", u64::MAX));
    text.trim().parse().map_err(refusal)
}

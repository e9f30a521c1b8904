//! Reads a request's names and seed as the command line takes them, in any format that serde reads.

use std::fmt;
use std::str::FromStr;

use serde::de::{DeserializeSeed, EnumAccess, Error, Unexpected, VariantAccess, Visitor};
use serde::{Deserialize, Deserializer};
use strum::VariantArray;

use crate::seed::parse_seed;
use crate::{DifficultyLevel, TrainingTopic, UnknownName};

/// Reads an enum as the derived code does, but for taking any name that the enum parses from.
struct Variant<T: 'static>(&'static [T]);

impl<'de, T: Copy + FromStr<Err = UnknownName>> Visitor<'de> for Variant<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a name")
    }

    fn visit_enum<A: EnumAccess<'de>>(self, data: A) -> Result<T, A::Error> {
        let (variant, content) = data.variant_seed(self)?;
        content.unit_variant().map(|()| variant)
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<T, E> {
        name.parse().map_err(E::custom)
    }

    fn visit_bytes<E: Error>(self, name: &[u8]) -> Result<T, E> {
        self.visit_str(&String::from_utf8_lossy(name))
    }

    fn visit_u64<E: Error>(self, index: u64) -> Result<T, E> {
        let variant = usize::try_from(index).ok().and_then(|index| self.0.get(index));
        variant.copied().ok_or_else(|| E::invalid_value(Unexpected::Unsigned(index), &self))
    }
}

impl<'de, T: Copy + FromStr<Err = UnknownName>> DeserializeSeed<'de> for Variant<T> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}

pub(crate) fn topic<'de, D: Deserializer<'de>>(deserializer: D) -> Result<TrainingTopic, D::Error> {
    deserializer.deserialize_enum("TrainingTopic", &[], Variant(TrainingTopic::VARIANTS))
}

pub(crate) fn difficulty<'de, D: Deserializer<'de>>(deserializer: D) -> Result<DifficultyLevel, D::Error> {
    deserializer.deserialize_enum("DifficultyLevel", &[], Variant(DifficultyLevel::VARIANTS))
}

struct Seed(u64);

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // A compact format does not say which type comes next.
        match deserializer.is_human_readable() {
            true => deserializer.deserialize_any(SeedVisitor),
            false => deserializer.deserialize_u64(SeedVisitor),
        }
    }
}

struct SeedVisitor;

impl Visitor<'_> for SeedVisitor {
    type Value = Seed;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a seed, which is a whole number from 0 to {}", u64::MAX)
    }

    fn visit_u64<E: Error>(self, seed: u64) -> Result<Seed, E> {
        Ok(Seed(seed))
    }

    fn visit_i64<E: Error>(self, seed: i64) -> Result<Seed, E> {
        seed.try_into().map(Seed).map_err(|_| E::invalid_value(Unexpected::Signed(seed), &self))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Seed, E> {
        parse_seed(text).map(Seed)
    }
}

/// For `#[serde(deserialize_with)]`: a seed as a number or a string, or none.
pub fn seed_or_text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u64>, D::Error> {
    Ok(Option::<Seed>::deserialize(deserializer)?.map(|Seed(seed)| seed))
}

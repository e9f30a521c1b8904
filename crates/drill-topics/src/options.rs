//! What a caller can ask of the generator beyond topic, difficulty and seed.

use std::str::FromStr;

use drill_core::{UnknownName, find_by_name};
use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

/// How the cards are dealt.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    VariantArray,
    VariantNames,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Dealing {
    /// Only deals whose story is true of the cards and whose answer is good poker.
    #[default]
    Sound,
    /// The first shuffle, whatever it brings. Labels such as "the nuts" are drawn at random and need not
    /// fit the cards, so this is for compatibility tests and not for teaching.
    Raw,
    /// Any hand that plays the topic's line, with an answer computed from the cards. It needs the `any-hand`
    /// feature. A turn, a river or a tournament table costs a solve of a few seconds.
    AnyHand,
}

impl Dealing {
    /// The name in kebab case.
    pub const fn name(self) -> &'static str {
        <Self as VariantNames>::VARIANTS[self as usize]
    }
}

impl FromStr for Dealing {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        find_by_name("dealing", text, <Self as VariantArray>::VARIANTS, Self::name)
    }
}

/// Options for `generate_drill` and `generate_scenario`. The default is a sound deal of any branch key.
///
/// ```
/// # use drill_topics::{Dealing, DrillOptions};
/// let one_key = DrillOptions::default().branch("Medium:Check");
/// let first_shuffle = DrillOptions::default().dealing(Dealing::Raw);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DrillOptions {
    pub(crate) dealing: Dealing,
    pub(crate) branch: Option<String>,
}

impl DrillOptions {
    /// Deals this way.
    #[must_use]
    pub fn dealing(self, dealing: Dealing) -> Self {
        Self { dealing, ..self }
    }

    /// Deals only this branch key, in any letter case. A raw deal cannot choose one. Any-hand dealing looks
    /// from the request's seed for one that deals the key, and the facts give the seed that it found.
    #[must_use]
    pub fn branch(self, key: impl Into<String>) -> Self {
        Self { branch: Some(key.into()), ..self }
    }
}

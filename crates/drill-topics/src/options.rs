//! What a caller can ask of the generator beyond topic, difficulty and seed.

use drill_core::known_by_name;
use serde::{Deserialize, Serialize};

/// How the cards are dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Dealing {
    /// Only deals whose story is true of the cards and whose answer is good poker.
    #[default]
    Sound,
    /// The first shuffle, whatever it brings. Labels such as "the nuts" are drawn at random and need not
    /// fit the cards, so this is for compatibility tests and not for teaching.
    Raw,
}

impl Dealing {
    const ALL: [Self; 2] = [Self::Sound, Self::Raw];

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Sound => "sound",
            Self::Raw => "raw",
        }
    }
}

known_by_name!(Dealing, "dealing");

/// Options for `generate_drill`.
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

    /// Deals only this branch key, in any letter case. It needs sound dealing.
    #[must_use]
    pub fn branch(self, key: impl Into<String>) -> Self {
        Self { branch: Some(key.into()), ..self }
    }
}

//! What a caller can ask of the generator beyond topic, difficulty and seed.

use drill_core::known_by_name;
use serde::{Deserialize, Serialize};

/// How the cards are dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Dealing {
    /// The first shuffle, whatever it brings. Labels such as "the nuts" are drawn at random and need not
    /// fit the cards, so this is for compatibility tests and not for teaching.
    #[default]
    Raw,
}

impl Dealing {
    const ALL: [Self; 1] = [Self::Raw];

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Raw => "raw",
        }
    }
}

known_by_name!(Dealing, "dealing");

/// Options for `generate_drill`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DrillOptions {
    pub(crate) dealing: Dealing,
}

impl DrillOptions {
    /// Deals this way.
    #[must_use]
    pub fn dealing(self, dealing: Dealing) -> Self {
        Self { dealing }
    }
}

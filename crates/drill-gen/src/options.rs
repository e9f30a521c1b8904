//! What a caller can ask of the generator beyond topic, difficulty and seed.

use drill_core::Dealing;

/// Options for `generate_drill` and `generate_scenario`. The default is a sound deal of any branch key.
///
/// ```
/// # use drill_gen::{Dealing, DrillOptions};
/// let one_key = DrillOptions::default().branch("Medium:Check");
/// let first_shuffle = DrillOptions::default().dealing(Dealing::Raw);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DrillOptions {
    pub(crate) dealing: Dealing,
    pub(crate) branch: Option<String>,
}

impl DrillOptions {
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

//! How much a player is shown of an opponent.

use serde::{Deserialize, Serialize};

use crate::{Observed, Patterns, Profile, Read, Stats};

/// Each level shows all that the one before it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Visibility {
    Nothing,
    Stats,
    /// The read and the tells.
    Reads,
    /// The true type and skill.
    Everything,
}

/// What is shown of an opponent. A hidden fact is absent, in JSON too.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Dossier {
    /// From [`Visibility::Stats`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stats: Option<Stats>,
    /// From [`Visibility::Reads`], once there are ten hands.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub read: Option<Read>,
    /// From [`Visibility::Reads`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub patterns: Option<Patterns>,
    /// At [`Visibility::Everything`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub profile: Option<Profile>,
}

impl Dossier {
    pub fn new(observed: &Observed, profile: Profile, visibility: Visibility) -> Self {
        Self {
            stats: (visibility >= Visibility::Stats).then_some(observed.stats),
            read: observed.read().filter(|_| visibility >= Visibility::Reads),
            patterns: (visibility >= Visibility::Reads).then(|| observed.patterns()),
            profile: (visibility == Visibility::Everything).then_some(profile),
        }
    }
}

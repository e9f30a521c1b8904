//! Who a bot is.

use std::fmt;
use std::str::FromStr;

use drill_core::{UnknownName, named_choices};
use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Archetype {
    /// Very tight, and gives up easily.
    Nit,
    /// Tight and aggressive.
    Tag,
    /// Loose and aggressive.
    Lag,
    /// Raises nearly anything.
    Maniac,
    /// Calls with nearly anything.
    CallingStation,
    /// Sees many flops and chases.
    LooseFish,
    /// Very tight and passive, with small bets.
    OldMan,
    /// A TAG with more pressure and larger bets.
    MonsterTag,
}

impl Archetype {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

    /// The archetypes of a family are exploited in the same way.
    pub const fn family(self) -> Family {
        match self {
            Self::Nit | Self::OldMan => Family::Nit,
            Self::Tag | Self::MonsterTag => Family::Tag,
            Self::Lag => Family::Lag,
            Self::Maniac => Family::Maniac,
            Self::CallingStation | Self::LooseFish => Family::Fish,
        }
    }
}

named_choices!(Archetype, "archetype");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[derive(strum::Display)]
#[non_exhaustive]
pub enum Family {
    /// The Nit and the Old Man.
    Nit,
    /// The TAG and the Monster TAG.
    #[serde(rename = "TAG")]
    #[strum(serialize = "TAG")]
    Tag,
    #[serde(rename = "LAG")]
    #[strum(serialize = "LAG")]
    Lag,
    Maniac,
    /// The Calling Station and the Loose Fish.
    Fish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Skill"))]
#[serde(rename_all = "lowercase")]
#[derive(strum::Display, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum SkillLevel {
    /// A caricature, with plain tells and many errors.
    Novice,
    /// Overdoes its style, and errs often.
    Beginner,
    /// The archetype as described.
    Medium,
    /// Minds position, mixes its play and shows little.
    Hard,
    /// Plays as Hard does, with no careless errors and no tells.
    Ultra,
}

impl SkillLevel {
    /// From the weakest.
    pub const ALL: [Self; 5] = *<Self as VariantArray>::VARIANTS.as_array().unwrap();
}

named_choices!(SkillLevel, "skill");

/// An archetype at a skill level. It displays and parses as `nit:medium`, and `nit` alone is Medium.
///
/// ```
/// use drill_bots::{Family, Profile};
///
/// let profile: Profile = "Calling Station".parse()?;
/// assert_eq!(profile.to_string(), "calling-station:medium");
/// assert_eq!(profile.archetype.family(), Family::Fish);
/// # Ok::<(), drill_core::UnknownName>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Profile {
    pub archetype: Archetype,
    pub skill: SkillLevel,
}

impl Profile {
    /// Whether it has neither a style nor errors to show: a TAG who is Hard or Ultra.
    pub fn is_solid(self) -> bool {
        self.archetype == Archetype::Tag && self.skill >= SkillLevel::Hard
    }
}

impl FromStr for Profile {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let (archetype, skill) = text.split_once(':').unwrap_or((text, SkillLevel::Medium.name()));
        Ok(Self { archetype: archetype.parse()?, skill: skill.parse()? })
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}:{}", self.archetype, self.skill))
    }
}

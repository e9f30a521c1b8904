//! Who a bot is.

use std::fmt;
use std::str::FromStr;

use drill_core::{UnknownName, known_by_name};
use serde::{Deserialize, Serialize};

/// A style of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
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
    /// Every archetype.
    pub const ALL: &[Self] = &[
        Self::Nit,
        Self::Tag,
        Self::Lag,
        Self::Maniac,
        Self::CallingStation,
        Self::LooseFish,
        Self::OldMan,
        Self::MonsterTag,
    ];

    /// The name in kebab case, such as `calling-station`.
    pub const fn name(self) -> &'static str {
        ["nit", "tag", "lag", "maniac", "calling-station", "loose-fish", "old-man", "monster-tag"]
            [self as usize]
    }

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

known_by_name!(Archetype, "archetype");

/// A group of like archetypes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Family {
    /// The Nit and the Old Man.
    Nit,
    /// The TAG and the Monster TAG.
    #[serde(rename = "TAG")]
    Tag,
    /// The LAG.
    #[serde(rename = "LAG")]
    Lag,
    /// The Maniac.
    Maniac,
    /// The Calling Station and the Loose Fish.
    Fish,
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["Nit", "TAG", "LAG", "Maniac", "Fish"][*self as usize])
    }
}

/// How well a bot plays its style.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    /// A caricature, with plain tells and many errors.
    Novice,
    /// Overdoes its style, and errs often.
    Beginner,
    /// The archetype as described.
    Medium,
    /// Minds position, mixes its play and shows little.
    Hard,
    /// The same with no careless errors and no tells.
    Ultra,
}

impl Skill {
    /// From the weakest.
    pub const ALL: [Self; 5] = [Self::Novice, Self::Beginner, Self::Medium, Self::Hard, Self::Ultra];

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        ["novice", "beginner", "medium", "hard", "ultra"][self as usize]
    }
}

known_by_name!(Skill, "skill");

/// An archetype at a skill level. It displays and parses as `nit:medium`, and `nit` alone is Medium.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Profile {
    /// The style.
    pub archetype: Archetype,
    /// How well it is played.
    pub skill: Skill,
}

impl FromStr for Profile {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let (archetype, skill) = text.split_once(':').unwrap_or((text, "medium"));
        Ok(Self { archetype: archetype.parse()?, skill: skill.parse()? })
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}:{}", self.archetype, self.skill))
    }
}

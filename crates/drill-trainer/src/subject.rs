//! What can be practised.

use std::fmt;
use std::str::FromStr;

use drill_core::{DifficultyLevel, Street, TrainingTopic, UnknownName, find_by_name};
use drill_gen::{catalogue, enabled_topics};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::spot_skill::SpotSkill;

/// A skill that is dealt.
pub(crate) struct DealtKey {
    pub(crate) key: String,
    /// Those at which it is dealt, from the easiest.
    pub(crate) difficulties: Vec<DifficultyLevel>,
}

/// A topic, or the solved spots of a street. As text it is the topic's feature, or `solved-flop` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String"))]
#[non_exhaustive]
pub enum Subject {
    /// A rule-based topic.
    Topic(TrainingTopic),
    /// Solved spots.
    Solved(Street),
}

impl Subject {
    /// The topics, and then the solved streets.
    pub fn all() -> Vec<Self> {
        enabled_topics()
            .into_iter()
            .map(Self::Topic)
            .chain([Street::Flop, Street::Turn, Street::River].map(Self::Solved))
            .collect()
    }

    /// The name in kebab case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Topic(topic) => topic.feature(),
            Self::Solved(Street::Preflop) => "solved-preflop",
            Self::Solved(Street::Flop) => "solved-flop",
            Self::Solved(Street::Turn) => "solved-turn",
            Self::Solved(Street::River) => "solved-river",
        }
    }

    /// For people, such as `River value bet`.
    pub fn title(self) -> String {
        match self {
            Self::Topic(topic) => topic.to_string(),
            Self::Solved(street) => format!("Solved {street}"),
        }
    }

    /// The street of its decisions.
    pub fn street(self) -> Street {
        match self {
            Self::Topic(topic) => topic.street(),
            Self::Solved(street) => street,
        }
    }

    /// Each skill that is dealt.
    pub(crate) fn keys(self) -> Vec<DealtKey> {
        match self {
            Self::Topic(topic) => (catalogue(topic).unwrap_or_default().into_iter())
                .filter(|branch| !branch.difficulties.is_empty())
                .map(|branch| DealtKey { key: branch.key.to_owned(), difficulties: branch.difficulties })
                .collect(),
            Self::Solved(street) => SpotSkill::dealt_on(street)
                .map(|skill| DealtKey { key: skill.key(), difficulties: DifficultyLevel::ALL.to_vec() })
                .collect(),
        }
    }
}

impl FromStr for Subject {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        text.parse().map(Self::Topic).or_else(|_| find_by_name("topic", text, &Self::all(), Self::name))
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

//! What can be practised.

use std::fmt;
use std::str::FromStr;

use drill_core::{DifficultyLevel, Street, TrainingTopic, UnknownName, find_by_name};
use drill_gen::any_hand::is_computed;
use drill_gen::{BranchInfo, Dealing, catalogue_of, enabled_topics};
use drill_preflop::{ChartBook, PushFoldSkill};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::rule_drills::has_a_wrong_answer;
use crate::spot_skill::SpotSkill;
use crate::store::Record;

/// A skill that is dealt.
pub(crate) struct DealtKey {
    pub(crate) key: String,
    /// Those at which it is dealt, from the easiest.
    pub(crate) difficulties: Vec<DifficultyLevel>,
}

/// The keys that a dealing has at any difficulty.
pub(crate) fn topic_keys(topic: TrainingTopic, dealing: Dealing) -> impl Iterator<Item = BranchInfo> {
    catalogue_of(topic, dealing).into_iter().flatten().filter(|branch| !branch.difficulties.is_empty())
}

/// What can be practised. As text it is a topic's feature, `solved-flop` and so on, `preflop-charts`,
/// `push-fold`, or `my-flop-mistakes` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String"))]
#[non_exhaustive]
pub enum Subject {
    /// One of the sixteen topics.
    Topic(TrainingTopic),
    /// Solved spots.
    Solved(Street),
    /// The preflop charts in use.
    Charts,
    /// Solved all-in or fold, in tournaments.
    PushFold,
    /// The mistakes in a profile's stored hands.
    Mistakes(Street),
    /// Hands dealt from a study. They are stored, and never scheduled.
    Study,
}

impl Subject {
    /// The topics, the solved streets, the charts and push/fold.
    pub fn all() -> Vec<Self> {
        enabled_topics()
            .into_iter()
            .map(Self::Topic)
            .chain([Street::Flop, Street::Turn, Street::River].map(Self::Solved))
            .chain([Self::Charts, Self::PushFold])
            .collect()
    }

    /// The subjects that only a profile with stored hands has.
    pub fn own() -> [Self; 4] {
        [Street::Preflop, Street::Flop, Street::Turn, Street::River].map(Self::Mistakes)
    }

    /// The name in kebab case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Topic(topic) => topic.feature(),
            Self::Solved(Street::Preflop) => "solved-preflop",
            Self::Solved(Street::Flop) => "solved-flop",
            Self::Solved(Street::Turn) => "solved-turn",
            Self::Solved(Street::River) => "solved-river",
            Self::Charts => "preflop-charts",
            Self::PushFold => "push-fold",
            Self::Mistakes(Street::Preflop) => "my-preflop-mistakes",
            Self::Mistakes(Street::Flop) => "my-flop-mistakes",
            Self::Mistakes(Street::Turn) => "my-turn-mistakes",
            Self::Mistakes(Street::River) => "my-river-mistakes",
            Self::Study => "study",
        }
    }

    /// For people, such as `River value bet`.
    pub fn title(self) -> String {
        match self {
            Self::Topic(topic) => topic.to_string(),
            Self::Solved(street) => format!("Solved {street}"),
            Self::Charts => "Preflop charts".to_owned(),
            Self::PushFold => "Push/fold".to_owned(),
            Self::Mistakes(street) => format!("My {street} mistakes"),
            Self::Study => "Study drills".to_owned(),
        }
    }

    /// The street of its decisions, or for a study the earliest.
    pub fn street(self) -> Street {
        match self {
            Self::Topic(topic) => topic.street(),
            Self::Solved(street) | Self::Mistakes(street) => street,
            Self::Charts | Self::PushFold => Street::Preflop,
            Self::Study => Street::Flop,
        }
    }

    /// Each skill that counts towards mastery.
    pub(crate) fn keys(self, book: &ChartBook, record: &Record) -> Vec<DealtKey> {
        let at_every_level = |key| DealtKey { key, difficulties: DifficultyLevel::ALL.to_vec() };
        match self {
            Self::Topic(topic) => topic_keys(topic, Dealing::AnyHand)
                .filter(|branch| is_computed(topic) || has_a_wrong_answer(topic, branch.key))
                .map(|branch| DealtKey { key: branch.key.to_owned(), difficulties: branch.difficulties })
                .collect(),
            Self::Solved(street) => {
                SpotSkill::dealt_on(street).map(SpotSkill::key).map(at_every_level).collect()
            }
            Self::Charts => book.contents().map(|(key, _)| key.to_owned()).map(at_every_level).collect(),
            Self::PushFold => PushFoldSkill::all().map(PushFoldSkill::key).map(at_every_level).collect(),
            Self::Mistakes(street) => {
                record.mistakes(street).map(str::to_owned).map(at_every_level).collect()
            }
            Self::Study => Vec::new(),
        }
    }
}

impl FromStr for Subject {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let named = |_| find_by_name("topic", text, &[&Self::all()[..], &Self::own()].concat(), Self::name);
        if text == Self::Study.name() {
            Ok(Self::Study)
        } else {
            text.parse().map(Self::Topic).or_else(named)
        }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

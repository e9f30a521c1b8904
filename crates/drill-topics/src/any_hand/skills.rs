//! The keys that each topic deals.
//!
//! A key is listed at a difficulty where enough of the topic's situations have such a hand.
//! `cargo xtask keys` counts them.

use drill_core::DifficultyLevel::{self, Advanced, Beginner, Intermediate};
use drill_core::TrainingTopic;

use super::key::{Key, Play};
use super::kind::Kind;

/// The difficulties at which a key is dealt.
#[derive(Clone, Copy)]
pub(super) enum Levels {
    All,
    Easier,
    Harder,
    Middle,
}

impl Levels {
    pub(super) fn all(self) -> &'static [DifficultyLevel] {
        match self {
            Self::All => &DifficultyLevel::ALL,
            Self::Easier => &[Beginner, Intermediate],
            Self::Harder => &[Intermediate, Advanced],
            Self::Middle => &[Intermediate],
        }
    }

    pub(super) fn why_not_all(self) -> Option<&'static str> {
        match self {
            Self::All => None,
            Self::Easier => Some("it is seldom a close case"),
            Self::Harder => Some("it is seldom a clear case"),
            Self::Middle => Some("it is seldom a clear case or a close one"),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Skill {
    pub(super) key: Key,
    pub(super) levels: Levels,
}

fn rows(topic: TrainingTopic) -> &'static [(Play, Levels, &'static [Kind])] {
    use Kind::*;
    use Levels::*;
    use Play::*;
    match topic {
        TrainingTopic::PreflopDecision => &[
            (Folds, All, &[Pair]),
            (Folds, Easier, &[Pair]),
            (Folds, Harder, &[Pair]),
            (Folds, Middle, &[Pair]),
        ],
        _ => &[],
    }
}

/// By play and then by kind. There are none for a topic whose answer nothing computes.
pub(super) fn of(topic: TrainingTopic) -> Vec<Skill> {
    let row = |&(play, levels, kinds): &(Play, Levels, &'static [Kind])| {
        kinds.iter().map(move |&kind| Skill { key: Key { play, kind }, levels })
    };
    let mut skills: Vec<_> = rows(topic).iter().flat_map(row).collect();
    skills.sort_by_key(|skill| skill.key);
    skills
}

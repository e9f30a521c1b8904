//! The ways in which a topic is dealt, and the keys that each deals.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::{DifficultyLevel, Skill, named_choices};

/// How the cards are dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display, VariantArray, VariantNames)]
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

named_choices!(Dealing, "dealing");

/// One row of a topic's decision table, or one skill of its any-hand dealing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct BranchInfo {
    /// The scenario's `branch_key`.
    pub key: &'static str,
    /// Where it is dealt. Empty for a key that is never dealt.
    pub difficulties: Vec<DifficultyLevel>,
    /// Why it is not dealt at the other difficulties.
    pub left_out: Option<&'static str>,
    /// The key in a player's words, such as `Weak top pair that calls`.
    pub title: String,
}

impl From<BranchInfo> for Skill {
    fn from(branch: BranchInfo) -> Self {
        Self { difficulties: branch.difficulties, ..Self::new(branch.key, branch.title) }
    }
}

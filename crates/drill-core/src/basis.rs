//! What a grade rests on.

use serde::{Deserialize, Serialize};

/// Where a verdict's numbers come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Basis {
    /// A solve with every card to come.
    Solved,
    /// A flop solved with a simplified river, which is approximate.
    Quick,
    /// An equilibrium of all-in or fold.
    PushFold,
    /// A solve of the betting before the flop, whose flop values are learned and so approximate.
    Preflop,
    /// A preflop chart, which is not solved.
    Chart,
    /// Exact equity against a range that the question states.
    Equity,
    /// A topic's rule of thumb, which is not solved.
    Rule,
    /// The coach's rules of thumb over estimated ranges, which are not solved.
    Estimate,
}

impl Basis {
    /// What grades, as in `graded by the solver`.
    pub const fn grader(self) -> &'static str {
        match self {
            Self::Solved => "the solver",
            Self::Quick => "a quick solve",
            Self::PushFold => "solved push/fold",
            Self::Preflop => "a preflop solve",
            Self::Chart => "the chart",
            Self::Equity => "equity and price",
            Self::Rule => "the topic's rule",
            Self::Estimate => "the coach's rules of thumb",
        }
    }
}

//! A key: what the hand is, and what it does.

use std::sync::LazyLock;

use drill_core::{ActionKind, capitalised};
use strum::VariantArray;

use super::kind::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Play {
    Folds,
    Checks,
    Limps,
    Calls,
    /// With either size.
    Bets,
    BetsSmall,
    BetsLarge,
    Raises,
    Jams,
}

impl Play {
    fn infinitive(self) -> &'static str {
        match self {
            Self::Folds => "fold",
            Self::Checks => "check",
            Self::Limps => "limp",
            Self::Calls => "call",
            Self::Bets => "bet",
            Self::BetsSmall => "bet small",
            Self::BetsLarge => "bet large",
            Self::Raises => "raise",
            Self::Jams => "jam",
        }
    }
}

impl From<ActionKind> for Play {
    fn from(action: ActionKind) -> Self {
        match action {
            ActionKind::Fold => Self::Folds,
            ActionKind::Check => Self::Checks,
            ActionKind::Call => Self::Calls,
            ActionKind::Bet => Self::Bets,
            ActionKind::Raise => Self::Raises,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key {
    pub(super) play: Play,
    pub(super) kind: Kind,
}

impl Key {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        Play::VARIANTS.iter().flat_map(|&play| Kind::VARIANTS.iter().map(move |&kind| Self { play, kind }))
    }

    /// Such as `weak-top-pair:calls`.
    pub(super) fn name(self) -> &'static str {
        static NAMES: LazyLock<Vec<String>> =
            LazyLock::new(|| Key::all().map(|key| format!("{}:{}", key.kind, key.play)).collect());
        &NAMES[self.play as usize * Kind::VARIANTS.len() + self.kind as usize]
    }

    /// Such as `Weak top pair: when to call`.
    pub(super) fn title(self) -> String {
        capitalised(&format!("{}: when to {}", self.kind.words(), self.play.infinitive()))
    }
}

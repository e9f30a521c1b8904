//! The kinds of pot.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::{UnknownName, find_by_name};

/// The betting before the flop.
// The flop library stores a variant by its place, so new ones go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum PotType {
    /// One player opens and the other calls.
    SingleRaised,
    /// One opens, the other 3-bets, and the opener calls.
    ThreeBet,
    /// One limps, and the big blind checks.
    Limped,
    /// There is an open, a call and a 3-bet. The opener or the caller calls it, and the other folds.
    Squeezed,
    /// One opens, the other 3-bets, and then calls the opener's 4-bet.
    FourBet,
}

impl PotType {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

    /// The name in kebab case, such as `single-raised`.
    pub const fn name(self) -> &'static str {
        <Self as VariantNames>::VARIANTS[self as usize]
    }
}

impl FromStr for PotType {
    type Err = UnknownName;

    /// Also reads `srp`, `3bet`, `4-bet` and `squeeze`.
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let aliases = [
            ("srp", Self::SingleRaised),
            ("3bet", Self::ThreeBet),
            ("4bet", Self::FourBet),
            ("squeeze", Self::Squeezed),
        ];
        let by_alias = find_by_name("pot type", text, &aliases, |(alias, _)| alias);
        by_alias
            .map(|(_, pot_type)| pot_type)
            .or_else(|_| find_by_name("pot type", text, Self::ALL, Self::name))
    }
}

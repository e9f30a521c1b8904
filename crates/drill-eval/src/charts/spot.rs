//! The kinds of decision before the flop.

use std::str::FromStr;

use drill_core::{UnknownName, find_by_name};
use serde::Deserialize;

/// A decision before the flop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::IntoStaticStr, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum PreflopSpot {
    /// Everyone has folded to hero. There is no villain.
    Open,
    /// One or more players have limped. There is no villain.
    Isolate,
    /// Villain has opened, and nobody has called.
    FacingOpen,
    /// Villain has opened, and someone has called.
    Squeeze,
    /// Hero opened, and villain has 3-bet.
    #[strum(serialize = "facing-3-bet")]
    FacingThreeBet,
    /// There has been an open and a 3-bet, and hero has neither made nor called the open.
    #[strum(serialize = "cold-3-bet")]
    ColdThreeBet,
    /// Hero 3-bet, and villain has 4-bet.
    #[strum(serialize = "facing-4-bet")]
    FacingFourBet,
    /// Only the small blind has limped, and hero is the big blind. There is no villain.
    FacingSmallBlindLimp,
    /// Hero limped, and villain has raised.
    FacingIsolation,
    /// Hero raised over villain's limp, and villain has raised again.
    FacingLimpRaise,
    /// Hero opened and was called, and villain has 3-bet.
    FacingSqueeze,
    /// Hero called an open, and villain has 3-bet.
    FacingSqueezeAsCaller,
    /// Villain has 4-bet, and the 3-bet was not hero's.
    #[strum(serialize = "cold-4-bet")]
    ColdFourBet,
    /// Villain has made the 5-bet, or a later raise.
    #[strum(serialize = "facing-5-bet")]
    FacingFiveBet,
}

impl PreflopSpot {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The name in kebab case, such as `facing-3-bet`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// For people, such as `Facing a 3-bet`.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Open => "First in",
            Self::Isolate => "Facing a limp",
            Self::FacingOpen => "Facing an open",
            Self::Squeeze => "Facing an open and a call",
            Self::FacingThreeBet => "Facing a 3-bet",
            Self::ColdThreeBet => "Facing an open and a 3-bet",
            Self::FacingFourBet => "Facing a 4-bet",
            Self::FacingSmallBlindLimp => "Facing the small blind's limp",
            Self::FacingIsolation => "Facing a raise after limping",
            Self::FacingLimpRaise => "Facing a limp-raise",
            Self::FacingSqueeze => "Facing a squeeze after opening",
            Self::FacingSqueezeAsCaller => "Facing a squeeze after calling",
            Self::ColdFourBet => "Facing a 3-bet and a 4-bet",
            Self::FacingFiveBet => "Facing a 5-bet",
        }
    }

    /// Whether someone has raised, and so is the villain.
    pub const fn is_raised(self) -> bool {
        !matches!(self, Self::Open | Self::Isolate | Self::FacingSmallBlindLimp)
    }
}

impl FromStr for PreflopSpot {
    type Err = UnknownName;

    /// Also reads `rfi` and `first in`.
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let is_open = find_by_name("spot", text, &["rfi", "first-in"], |alias| alias).is_ok();
        if is_open { Ok(Self::Open) } else { find_by_name("spot", text, Self::ALL, Self::name) }
    }
}

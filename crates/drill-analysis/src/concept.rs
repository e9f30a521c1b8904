//! The ideas behind a play.

use serde::Serialize;
use strum::VariantNames;

/// An idea that a decision teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Concept {
    /// Betting so that worse hands pay.
    Value,
    /// Betting so that worse hands give up their outs.
    Protection,
    /// Betting a draw.
    SemiBluff,
    /// Betting so that better hands fold.
    Bluff,
    /// Hero's cards change what villain can hold.
    Blockers,
    /// Calling with a hand that beats only bluffs.
    BluffCatching,
    /// Weighing equity against the cost of a call.
    Price,
    /// Playing a strong hand passively.
    #[strum(serialize = "slow play")]
    SlowPlay,
    /// Keeping the pot small with a middling hand.
    #[strum(serialize = "pot control")]
    PotControl,
    /// Seeing the next card without paying.
    #[strum(serialize = "free card")]
    FreeCard,
    /// Putting no more in with a hand that seldom wins.
    #[strum(serialize = "giving up")]
    GivingUp,
    /// Checking the river with a hand that wins often enough, but gains nothing from a bet.
    #[strum(serialize = "showdown value")]
    ShowdownValue,
}

impl Concept {
    /// The name in lower case, such as `pot control`.
    pub const fn name(self) -> &'static str {
        Self::VARIANTS[self as usize]
    }
}

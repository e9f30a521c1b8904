//! What a lesson may say about villain's hands. A lesson's own words never say who folds or calls.

// The audit exports this type.
#![cfg_attr(not(feature = "audit"), allow(unreachable_pub))]

/// A claim about villain's range, which `cargo xtask audit` measures for each option that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finding {
    /// Hero is ahead of over half of the hands that call or raise this bet.
    WorseHandsContinue,
    /// Over half of the hands that call or raise this bet are ahead of hero.
    BetterHandsContinue,
    /// Hero is ahead of over half of the hands that fold to this bet.
    WorseHandsFold,
    /// Over half of the hands that fold to this bet are ahead of hero.
    BetterHandsFold,
    /// Hero is ahead of over half of the hands that villain gets here with.
    UsuallyAhead,
}

impl Finding {
    /// The claim, as it follows "In solved spots like this, ".
    pub(crate) fn clause(self) -> &'static str {
        match self {
            Self::WorseHandsContinue => "most of the hands that continue are behind yours",
            Self::BetterHandsContinue => "most of the hands that continue are ahead of yours",
            Self::WorseHandsFold => "most of the hands that fold were behind yours already",
            Self::BetterHandsFold => "most of the hands that fold were ahead of yours",
            Self::UsuallyAhead => "your hand is ahead more often than not",
        }
    }
}

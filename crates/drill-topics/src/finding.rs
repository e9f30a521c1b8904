//! What a lesson may say about villain's hands. A lesson's own words never say who folds or calls.

// The audit exports this type.
#![cfg_attr(not(feature = "audit"), allow(unreachable_pub))]

use drill_core::{Phrase, phrase};

/// A claim about villain's range, which `cargo xtask audit` measures for each option that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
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
    pub(crate) fn phrase(self) -> Phrase {
        let claim = match self {
            Self::WorseHandsContinue => {
                phrase!("finding.worse-hands-continue", "most of the hands that continue are behind yours")
            }
            Self::BetterHandsContinue => {
                phrase!("finding.better-hands-continue", "most of the hands that continue are ahead of yours")
            }
            Self::WorseHandsFold => {
                phrase!("finding.worse-hands-fold", "most of the hands that fold were behind yours already")
            }
            Self::BetterHandsFold => {
                phrase!("finding.better-hands-fold", "most of the hands that fold were ahead of yours")
            }
            Self::UsuallyAhead => phrase!("finding.usually-ahead", "your hand is ahead more often than not"),
        };
        phrase!("finding", "In solved spots like this, {claim}.", claim)
    }
}

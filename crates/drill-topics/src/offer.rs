//! The options that a drill offers.

/// An option as a topic states it, before hero's stack limits it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Offer {
    Fold,
    Check,
    Call,
    /// A call of the big blind alone.
    Limp,
    /// `percent` is the share of the pot that the size stands for.
    Bet {
        chips: u32,
        percent: u32,
    },
    /// `verb` is what players call this raise: "3-bet", "squeeze".
    Raise {
        verb: &'static str,
        to: u32,
    },
    AllIn,
}

impl Offer {
    pub(crate) fn bet(pot: u32, percent: u32) -> Self {
        Self::Bet { chips: percent_of(pot, percent), percent }
    }
}

/// That percentage of the chips, rounded half up.
pub(crate) fn percent_of(chips: u32, percent: u32) -> u32 {
    (chips * percent + 50) / 100
}

#[test]
fn half_a_chip_rounds_up() {
    assert_eq!(percent_of(50, 33), 17);
    assert_eq!(percent_of(49, 33), 16);
}

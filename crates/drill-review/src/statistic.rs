//! The statistics that trackers keep, and the chances that a hand gives each player for them.

mod spots;

use drill_core::ActionKind::{self, Bet, Call, Fold, Raise};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

pub use spots::Chances;
pub(crate) use spots::Turn;

/// A share of the hands in which a player had the chance to do something. A hand gives each chance at most once.
// The database keeps them by their places, so add to the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Statistic {
    Vpip,
    Pfr,
    Open,
    Limp,
    ColdCall,
    ThreeBet,
    Squeeze,
    FoldToThreeBet,
    FourBet,
    BlindDefence,
    Cbet,
    FoldToCbet,
    CheckRaise,
    DonkBet,
    TurnBarrel,
    RiverBet,
    RiverCall,
    WentToShowdown,
    WonAtShowdown,
}

struct Words {
    title: &'static str,
    definition: &'static str,
    /// To come before "too often". A statistic with none is never called a leak.
    doing: Option<&'static str>,
}

impl Statistic {
    pub const ALL: &[Self] = Self::VARIANTS;
    pub const COUNT: usize = Self::ALL.len();

    fn words(self) -> Words {
        let only_counted = |title, definition| Words { title, definition, doing: None };
        let chosen = |title, doing, definition| Words { title, definition, doing: Some(doing) };
        match self {
            Self::Vpip => only_counted("VPIP", "Calls or raises before the flop, of hands with a turn"),
            Self::Pfr => only_counted("PFR", "Raises before the flop, of hands with a turn"),
            Self::Open => chosen("Open", "Opening", "Raises when all before have folded"),
            Self::Limp => chosen("Limp", "Limping", "Calls when all before have folded"),
            Self::ColdCall => {
                chosen("Cold call", "Cold-calling", "Calls one raise at a first turn, outside the blinds")
            }
            Self::ThreeBet => chosen("3-bet", "3-betting", "Raises when facing one raise"),
            Self::Squeeze => {
                chosen("Squeeze", "Squeezing", "Raises when facing one raise that has been called")
            }
            Self::FoldToThreeBet => {
                chosen("Fold to 3-bet", "Folding to 3-bets", "Folds as the first raiser, against a 3-bet")
            }
            Self::FourBet => chosen("4-bet", "4-betting", "Raises as the first raiser, against a 3-bet"),
            Self::BlindDefence => chosen(
                "Blind defence",
                "Defending the blinds",
                "Calls or raises in a blind, against a lone open from the cutoff, button or small blind",
            ),
            Self::Cbet => {
                chosen("C-bet", "C-betting", "Bets the flop as the last preflop raiser, when nobody has bet")
            }
            Self::FoldToCbet => {
                chosen("Fold to c-bet", "Folding to c-bets", "Folds to a c-bet that nobody has raised")
            }
            Self::CheckRaise => chosen("Check-raise", "Check-raising", "Raises the flop after checking it"),
            Self::DonkBet => chosen(
                "Donk bet",
                "Leading into the raiser",
                "Bets the flop before the last preflop raiser acts",
            ),
            Self::TurnBarrel => chosen(
                "Turn barrel",
                "Barrelling the turn",
                "Bets the turn after a c-bet was called, when nobody has bet",
            ),
            Self::RiverBet => chosen("River bet", "Betting the river", "Bets the river when nobody has"),
            Self::RiverCall => {
                chosen("River call", "Calling on the river", "Calls when facing one bet on the river")
            }
            Self::WentToShowdown => only_counted("WTSD", "Goes to a showdown, of flops seen"),
            Self::WonAtShowdown => only_counted("W$SD", "Wins something, of showdowns"),
        }
    }

    pub fn title(self) -> &'static str {
        self.words().title
    }

    pub fn definition(self) -> &'static str {
        self.words().definition
    }

    pub(crate) fn doing(self) -> Option<&'static str> {
        self.words().doing
    }

    /// The actions that count for it. There are none for a statistic that no one turn settles.
    pub(crate) fn actions(self) -> &'static [ActionKind] {
        match self {
            Self::Vpip | Self::BlindDefence => &[Call, Raise],
            Self::Open | Self::ThreeBet | Self::Squeeze | Self::FourBet | Self::CheckRaise => &[Raise],
            Self::Limp | Self::ColdCall | Self::RiverCall => &[Call],
            Self::FoldToThreeBet | Self::FoldToCbet => &[Fold],
            Self::Cbet | Self::DonkBet | Self::TurnBarrel | Self::RiverBet => &[Bet],
            Self::Pfr | Self::WentToShowdown | Self::WonAtShowdown => &[],
        }
    }

    fn bit(self) -> u32 {
        1 << self as u32
    }
}

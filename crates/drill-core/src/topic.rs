//! The sixteen topics and their names.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::{Street, UnknownName, find_by_name, same_name};

/// A kind of drill. Every variant exists in every build, whichever features are on.
///
/// It parses from the variant's name, its feature, its number (`T10`) or its prefix (`RV`), in any case.
///
/// ```
/// use drill_core::{Street, TrainingTopic};
///
/// let topic: TrainingTopic = "T10".parse()?;
/// assert_eq!(topic.feature(), "river-value-bet");
/// assert_eq!(topic.street(), Street::River);
/// # Ok::<(), drill_core::UnknownName>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
#[derive(VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum TrainingTopic {
    /// Opening, facing an open and facing a 3-bet.
    PreflopDecision,
    /// Whether and how much to bet the flop as the raiser.
    PostflopContinuationBet,
    /// A draw against an all-in.
    PotOddsAndEquity,
    /// Bluffing the river or checking.
    BluffSpot,
    /// Jam or fold by tournament stage.
    ICMAndTournamentDecision,
    /// The second barrel, by turn card.
    TurnBarrelDecision,
    /// The big blind against a continuation bet.
    CheckRaiseSpot,
    /// Raising, calling or folding a draw.
    SemiBluffDecision,
    /// Playing behind limpers.
    AntiLimperIsolation,
    /// Sizing a value bet on the river.
    RiverValueBet,
    /// The button against an open and callers.
    SqueezePlay,
    /// The big blind against one raise.
    BigBlindDefense,
    /// The flop as the 3-bettor.
    ThreeBetPotCbet,
    /// Folding, calling or raising on the river.
    RiverCallOrFold,
    /// Leading the turn after the flop checks through.
    TurnProbeBet,
    /// The flop against several opponents.
    MultiwayPot,
}

struct Details {
    prefix: &'static str,
    title: &'static str,
    street: Street,
}

impl TrainingTopic {
    /// Every topic, in the order of their numbers.
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

    const fn details(self) -> Details {
        use Street::{Flop, Preflop, River, Turn};
        match self {
            Self::PreflopDecision => Details { prefix: "PF", title: "Preflop decision", street: Preflop },
            Self::PostflopContinuationBet => {
                Details { prefix: "CB", title: "Continuation bet", street: Flop }
            }
            Self::PotOddsAndEquity => Details { prefix: "PO", title: "Pot odds and equity", street: Flop },
            Self::BluffSpot => Details { prefix: "BL", title: "River bluff", street: River },
            Self::ICMAndTournamentDecision => {
                Details { prefix: "IC", title: "Tournament jam or fold", street: Preflop }
            }
            Self::TurnBarrelDecision => Details { prefix: "TB", title: "Turn barrel", street: Turn },
            Self::CheckRaiseSpot => Details { prefix: "CR", title: "Check-raise", street: Flop },
            Self::SemiBluffDecision => Details { prefix: "SB", title: "Semi-bluff", street: Flop },
            Self::AntiLimperIsolation => {
                Details { prefix: "AL", title: "Isolating limpers", street: Preflop }
            }
            Self::RiverValueBet => Details { prefix: "RV", title: "River value bet", street: River },
            Self::SqueezePlay => Details { prefix: "SQ", title: "Squeeze play", street: Preflop },
            Self::BigBlindDefense => Details { prefix: "BD", title: "Big blind defense", street: Preflop },
            Self::ThreeBetPotCbet => Details { prefix: "3B", title: "C-bet in a 3-bet pot", street: Flop },
            Self::RiverCallOrFold => Details { prefix: "RF", title: "Facing a river bet", street: River },
            Self::TurnProbeBet => Details { prefix: "PB", title: "Turn probe bet", street: Turn },
            Self::MultiwayPot => Details { prefix: "MW", title: "Multiway pot", street: Flop },
        }
    }

    /// Its place among the topics, from 1.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The two characters that start the topic's scenario IDs.
    pub const fn prefix(self) -> &'static str {
        self.details().prefix
    }

    /// The cargo feature that builds the topic, which is the variant's name in kebab case.
    pub const fn feature(self) -> &'static str {
        <Self as VariantNames>::VARIANTS[self as usize]
    }

    /// The street on which the topic's question is asked.
    pub const fn street(self) -> Street {
        self.details().street
    }
}

impl fmt::Display for TrainingTopic {
    /// The topic's title, such as `River value bet`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.details().title)
    }
}

impl FromStr for TrainingTopic {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let by_code = Self::ALL.iter().find(|topic| {
            same_name(text, topic.prefix()) || same_name(text, &format!("T{}", topic.number()))
        });
        by_code.map_or_else(|| find_by_name("topic", text, Self::ALL, Self::feature), |&topic| Ok(topic))
    }
}

//! The sixteen topics and their names.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Dice, Street, UnknownName, find_by_name, same_name};

/// A kind of drill. Every variant exists in every build, whichever features are on.
///
/// It parses from the variant's name, its feature, its number (`T10`) or its prefix (`RV`), in any case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum TrainingTopic {
    /// T1: opening, facing an open and facing a 3-bet.
    PreflopDecision,
    /// T2: whether and how much to bet the flop as the raiser.
    PostflopContinuationBet,
    /// T3: a draw against an all-in.
    PotOddsAndEquity,
    /// T4: bluffing the river or checking.
    BluffSpot,
    /// T5: jam or fold by tournament stage.
    ICMAndTournamentDecision,
    /// T6: the second barrel, by turn card.
    TurnBarrelDecision,
    /// T7: the big blind against a continuation bet.
    CheckRaiseSpot,
    /// T8: raising, calling or folding a draw.
    SemiBluffDecision,
    /// T9: playing behind limpers.
    AntiLimperIsolation,
    /// T10: sizing a value bet on the river.
    RiverValueBet,
    /// T11: the button against an open and callers.
    SqueezePlay,
    /// T12: the big blind against one raise.
    BigBlindDefense,
    /// T13: the flop as the 3-bettor.
    ThreeBetPotCbet,
    /// T14: folding, calling or raising on the river.
    RiverCallOrFold,
    /// T15: leading the turn after the flop checks through.
    TurnProbeBet,
    /// T16: the flop against several opponents.
    MultiwayPot,
}

/// Prefix, feature, title and street, in the order of the variants.
const DETAILS: [(&str, &str, &str, Street); 16] = [
    ("PF", "preflop-decision", "Preflop decision", Street::Preflop),
    ("CB", "postflop-continuation-bet", "Continuation bet", Street::Flop),
    ("PO", "pot-odds-and-equity", "Pot odds and equity", Street::Flop),
    ("BL", "bluff-spot", "River bluff", Street::River),
    ("IC", "icm-and-tournament-decision", "Tournament jam or fold", Street::Preflop),
    ("TB", "turn-barrel-decision", "Turn barrel", Street::Turn),
    ("CR", "check-raise-spot", "Check-raise", Street::Flop),
    ("SB", "semi-bluff-decision", "Semi-bluff", Street::Flop),
    ("AL", "anti-limper-isolation", "Isolating limpers", Street::Preflop),
    ("RV", "river-value-bet", "River value bet", Street::River),
    ("SQ", "squeeze-play", "Squeeze play", Street::Preflop),
    ("BD", "big-blind-defense", "Big blind defense", Street::Preflop),
    ("3B", "three-bet-pot-cbet", "C-bet in a 3-bet pot", Street::Flop),
    ("RF", "river-call-or-fold", "Facing a river bet", Street::River),
    ("PB", "turn-probe-bet", "Turn probe bet", Street::Turn),
    ("MW", "multiway-pot", "Multiway pot", Street::Flop),
];

impl TrainingTopic {
    /// Every topic, from T1.
    pub const ALL: &[Self] = &[
        Self::PreflopDecision,
        Self::PostflopContinuationBet,
        Self::PotOddsAndEquity,
        Self::BluffSpot,
        Self::ICMAndTournamentDecision,
        Self::TurnBarrelDecision,
        Self::CheckRaiseSpot,
        Self::SemiBluffDecision,
        Self::AntiLimperIsolation,
        Self::RiverValueBet,
        Self::SqueezePlay,
        Self::BigBlindDefense,
        Self::ThreeBetPotCbet,
        Self::RiverCallOrFold,
        Self::TurnProbeBet,
        Self::MultiwayPot,
    ];

    /// 1 for T1, and so on.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The two characters that start the topic's scenario IDs.
    pub const fn prefix(self) -> &'static str {
        DETAILS[self as usize].0
    }

    /// The cargo feature that builds the topic, which is the variant's name in kebab case.
    pub const fn feature(self) -> &'static str {
        DETAILS[self as usize].1
    }

    /// The street on which the topic's question is asked.
    pub const fn street(self) -> Street {
        DETAILS[self as usize].3
    }

    /// An ID such as `PF-3A1C8F02`, from one 32-bit draw. Different scenarios can share one.
    #[doc(hidden)]
    pub fn scenario_id(self, dice: &mut Dice) -> String {
        let number = dice.next_u32();
        let mut id = String::with_capacity(11);
        id.push_str(self.prefix());
        id.push('-');
        for place in (0..8).rev() {
            id.push(char::from(b"0123456789ABCDEF"[(number >> (4 * place) & 15) as usize]));
        }
        id
    }
}

impl fmt::Display for TrainingTopic {
    /// The topic's title, such as `River value bet`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(DETAILS[*self as usize].2)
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

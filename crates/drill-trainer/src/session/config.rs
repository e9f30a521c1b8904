//! How a practice table is set up.

use drill_bots::{Archetype, Skill, Visibility};
use drill_table::Chips;
use serde::{Deserialize, Serialize};

use crate::Error;

pub(super) const BIG_BLIND: Chips = 10;

/// A table: the learner and one to eight bots.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TableConfig {
    /// Clockwise from the learner.
    pub bots: Vec<SeatConfig>,
    /// The learner's stack, in big blinds.
    pub stack: u32,
    /// How much is shown of the bots.
    pub visibility: Visibility,
}

/// One bot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SeatConfig {
    /// What to call it.
    pub name: String,
    /// With none, one is drawn in secret.
    pub archetype: Option<Archetype>,
    /// How well it plays.
    pub skill: Skill,
    /// In big blinds.
    pub stack: u32,
}

impl TableConfig {
    /// A table of these bots, with everyone at 100 BB and reads shown.
    pub fn new(bots: impl IntoIterator<Item = (Option<Archetype>, Skill)>) -> Self {
        let seat = |((archetype, skill), number)| SeatConfig {
            name: format!("Seat {number}"),
            archetype,
            skill,
            stack: 100,
        };
        Self {
            bots: bots.into_iter().zip(2..).map(seat).collect(),
            stack: 100,
            visibility: Visibility::Reads,
        }
    }

    /// Each player's name and buy-in in chips, from the learner.
    pub(super) fn players(&self) -> Result<Vec<(String, Chips)>, Error> {
        if !(1..=8).contains(&self.bots.len()) {
            return Err(Error::Invalid(format!("a table has 1 to 8 bots, not {}", self.bots.len())));
        }
        let player = |(name, stack): (&str, u32)| match stack {
            10..=1000 => Ok((crate::name::checked("seat", name)?, Chips::from(stack) * BIG_BLIND)),
            _ => Err(Error::Invalid(format!("a stack is 10 to 1000 BB, not {stack}"))),
        };
        [("You", self.stack)]
            .into_iter()
            .chain(self.bots.iter().map(|bot| (bot.name.as_str(), bot.stack)))
            .map(player)
            .collect()
    }
}

//! How a practice table is set up.

use drill_bots::{Archetype, SkillLevel, Visibility};
use drill_table::Chips;
use serde::Deserialize;

use super::names::{HERO_AT_TABLE, made_unique};
use crate::Error;

pub(super) const BIG_BLIND: Chips = 10;
/// Seats are numbered clockwise, and the learner's is the first.
const FIRST_BOT_SEAT: u32 = 2;
const MOST_BOTS: usize = 8;
/// In big blinds.
const LEAST_STACK: u32 = 10;
const MOST_STACK: u32 = 1000;

/// A table: the learner and one to eight bots.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct TableConfig {
    /// Clockwise from the learner.
    pub bots: Vec<SeatConfig>,
    /// The learner's stack, in big blinds.
    pub stack: u32,
    pub visibility: Visibility,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct SeatConfig {
    /// What to call it. The name of an earlier seat, `You` or `Hero` gets a number, as in `Ann (2)`.
    pub name: String,
    /// With none, one is drawn in secret.
    pub archetype: Option<Archetype>,
    pub skill: SkillLevel,
    /// In big blinds.
    pub stack: u32,
}

impl TableConfig {
    /// Each player's name and buy-in in chips, from the learner.
    pub(super) fn players(&self) -> Result<Vec<(String, Chips)>, Error> {
        if !(1..=MOST_BOTS).contains(&self.bots.len()) {
            return Err(Error::Invalid(format!(
                "a table has 1 to {MOST_BOTS} bots, not {}",
                self.bots.len()
            )));
        }
        let mut names = Vec::new();
        let mut buy_ins =
            vec![buy_in(self.stack).map_err(|error| Error::Invalid(format!("your seat: {error}")))?];
        for (bot, number) in self.bots.iter().zip(FIRST_BOT_SEAT..) {
            let at_seat = |error| Error::Invalid(format!("seat {number}: {error}"));
            names.push(crate::checked_name("seat", &bot.name).map_err(at_seat)?);
            buy_ins.push(buy_in(bot.stack).map_err(at_seat)?);
        }
        let names = [HERO_AT_TABLE.to_owned()].into_iter().chain(made_unique(&names));
        Ok(names.zip(buy_ins).collect())
    }
}

fn buy_in(big_blinds: u32) -> Result<Chips, Error> {
    match big_blinds {
        LEAST_STACK..=MOST_STACK => Ok(Chips::from(big_blinds) * BIG_BLIND),
        _ => Err(Error::Invalid(format!("a stack is {LEAST_STACK} to {MOST_STACK} BB, not {big_blinds}"))),
    }
}

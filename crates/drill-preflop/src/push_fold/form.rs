//! A tournament table as a person types it.

use drill_tournament::{Amount, Ante, Error, Payouts, Tournament};
use serde::{Deserialize, Serialize};

/// A table whose amounts are text, such as `1,500`, `12.5bb` or `50%`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct TournamentForm {
    /// Before posting, in the order of acting.
    pub stacks: Vec<String>,
    /// Left empty, it is half of the big blind.
    pub small_blind: String,
    /// Left empty, it is 1, so that the stacks are in big blinds.
    pub big_blind: String,
    /// Left empty, there is none. A percentage is of the big blind.
    pub ante: String,
    /// Whether the big blind alone pays the ante.
    pub big_blind_ante: bool,
    /// From first place down. With none, the game is for chips.
    pub payouts: Vec<String>,
    /// 1, or by default 2.
    pub max_callers: Option<usize>,
}

fn chips_or(default: f64, text: &str, what: &'static str, big_blind: Option<f64>) -> Result<f64, Error> {
    if text.trim().is_empty() { Ok(default) } else { Amount::read_chips(text, what, big_blind) }
}

impl TournamentForm {
    /// The game. Solving it checks the rest.
    ///
    /// # Errors
    /// When an amount is unreadable, or the payouts rise.
    pub fn read(&self) -> Result<Tournament, Error> {
        let big_blind = chips_or(1.0, &self.big_blind, "the big blind", None)?;
        let small_blind = chips_or(big_blind / 2.0, &self.small_blind, "the small blind", Some(big_blind))?;
        let stack = |text: &String| {
            // A percentage might be of all the chips, or of a big blind.
            let unit = Some(big_blind).filter(|_| !text.contains('%'));
            Amount::read_chips(text, "a stack", unit)
        };
        let mut game =
            Tournament::new(self.stacks.iter().map(stack).collect::<Result<_, _>>()?, small_blind, big_blind);

        let ante = chips_or(0.0, &self.ante, "the ante", Some(big_blind))?;
        game.ante = if self.big_blind_ante { Ante::BigBlind(ante) } else { Ante::Each(ante) };
        if !self.payouts.is_empty() {
            game.payouts = Some(Payouts::read(&self.payouts)?);
        }
        game.max_callers = self.max_callers.unwrap_or(game.max_callers);
        Ok(game)
    }
}

//! What a player may do.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Chips;

/// What a player chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Fold,
    /// Pay what is owed, which may be nothing or all that is left.
    CheckOrCall,
    /// Bet or raise, to this much on the street.
    RaiseTo(Chips),
}

/// Everything that the player to act may do. It displays as a phrase: `only fold or call 30`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Legal {
    pub seat: usize,
    /// What a call costs. With nothing to pay the player checks, and may not fold.
    pub to_call: Chips,
    /// The least and most that a bet or raise may come to, where one is allowed.
    pub raise: Option<(Chips, Chips)>,
}

impl Legal {
    pub fn allows(&self, action: Action) -> bool {
        match action {
            Action::Fold => self.to_call > 0,
            Action::CheckOrCall => true,
            Action::RaiseTo(total) => self.raise.is_some_and(|(least, most)| (least..=most).contains(&total)),
        }
    }

    /// The allowed action that is nearest to this one.
    ///
    /// ```
    /// use drill_core::{Deck, Dice};
    /// use drill_table::{Action, Hand, Setup};
    ///
    /// let mut hand = Hand::new(Setup::new(5, 10, vec![1000; 6]))?;
    /// hand.run_dealer(&mut Deck::shuffled(&mut Dice::new(1)));
    /// let legal = hand.table().legal().unwrap();
    /// assert_eq!(legal.to_string(), "fold or call 10, or make it 20 to 1000");
    /// assert_eq!(legal.nearest(Action::RaiseTo(15)), Action::RaiseTo(20));
    /// # Ok::<(), drill_table::SetupError>(())
    /// ```
    pub fn nearest(&self, action: Action) -> Action {
        match (action, self.raise) {
            (Action::RaiseTo(total), Some((least, most))) => Action::RaiseTo(total.clamp(least, most)),
            (Action::Fold, _) if self.to_call > 0 => Action::Fold,
            _ => Action::CheckOrCall,
        }
    }

    /// As it displays, with the caller's way of writing amounts.
    pub fn phrase<A: fmt::Display>(&self, amount: impl Fn(Chips) -> A) -> String {
        let passive = if self.to_call == 0 {
            "check".to_owned()
        } else {
            format!("fold or call {}", amount(self.to_call))
        };
        match self.raise {
            None => format!("only {passive}"),
            Some((least, most)) if least == most => format!("{passive}, or go all-in for {}", amount(most)),
            Some((least, most)) => format!("{passive}, or make it {} to {}", amount(least), amount(most)),
        }
    }
}

impl fmt::Display for Legal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.phrase(|chips| chips))
    }
}

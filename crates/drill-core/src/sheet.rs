//! One decision's ranges, ready to be shown.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use crate::{ActionKind, PhraseValue};

/// Pairs, suited hands and offsuit hands.
const HAND_CLASSES: usize = 169;

/// How every starting hand plays one decision.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RangeSheet {
    pub title: String,
    /// Where the ranges come from, and what they leave out.
    pub notes: Vec<String>,
    /// From the most passive.
    pub actions: Vec<SheetAction>,
    /// The usual 13×13 grid, row by row.
    pub cells: Vec<SheetCell>,
    /// What the gains are in, where there are any.
    pub gain_unit: Option<GainUnit>,
}

impl RangeSheet {
    /// Whether it has a cell for each class, whose mix fits the actions. One read from JSON may not.
    pub fn is_whole(&self) -> bool {
        let fits = |cell: &SheetCell| {
            [&cell.mix, &cell.evs].iter().all(|it| it.is_empty() || it.len() == self.actions.len())
        };
        self.cells.len() == HAND_CLASSES && self.cells.iter().all(fits)
    }
}

/// An action of a [`RangeSheet`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SheetAction {
    pub action: ActionKind,
    /// Such as `3-bet to 11 BB`.
    pub label: String,
    /// Of the hands that meet the decision, the share that take it.
    pub share: f32,
    /// Those hands in the usual notation. It is empty for a fold, and for an action that no hand takes.
    pub range: String,
    /// Where the cells have EVs, how far out this action's may be.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub error: Option<f32>,
}

/// A class of hand in a [`RangeSheet`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SheetCell {
    /// Such as `A5o`.
    pub hand: String,
    /// How many of its combos meet the decision.
    pub combos: f32,
    /// How often it takes each action. It is empty where no combo meets the decision.
    pub mix: Vec<f32>,
    /// In a solve, the worth of the best other action less that of the most passive.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gain: Option<f32>,
    /// In a preflop solve, what each action is worth. A fold is 0.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub evs: Vec<f32>,
}

/// What a gain over folding is measured in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum GainUnit {
    BigBlinds,
    /// Percent of the prizes that are left to win, by ICM.
    PercentOfPrizes,
}

impl GainUnit {
    /// An amount without its sign: `0.43 BB`, or `0.12% of the prizes`. A small one gets more decimals.
    pub fn text(self, amount: f64) -> impl Display {
        const USUAL_DECIMALS: usize = 2;
        const MOST_DECIMALS: usize = 4;
        let size = amount.abs();
        let shows = |&decimals: &usize| size * f64::from(10_u32.pow(decimals as u32)) >= 1.0;
        let decimals = (USUAL_DECIMALS..=MOST_DECIMALS).find(shows).unwrap_or(MOST_DECIMALS);
        match self {
            Self::BigBlinds => format!("{size:.decimals$} BB"),
            Self::PercentOfPrizes => format!("{size:.decimals$}% of the prizes"),
        }
    }

    /// The same for a phrase.
    pub fn value(self, amount: f64) -> PhraseValue {
        let text = self.text(amount).to_string();
        match self {
            Self::BigBlinds => PhraseValue::BigBlinds { value: amount.abs(), text },
            Self::PercentOfPrizes => PhraseValue::PercentOfPrizes { value: amount.abs(), text },
        }
    }
}

impl SheetCell {
    /// How far an action's EV is below the highest, where it has EVs.
    pub fn loss(&self, action: usize) -> Option<f32> {
        Some(self.evs.iter().copied().reduce(f32::max)? - self.evs.get(action)?)
    }

    /// The place of its most frequent action. A tie goes to the more aggressive.
    pub fn main_action(&self) -> Option<usize> {
        (0..self.mix.len()).max_by(|&one, &other| self.mix[one].total_cmp(&self.mix[other]))
    }
}

//! One decision's ranges, ready to be shown.

use std::fmt::Display;

use drill_core::{ActionKind, PhraseValue};
use drill_eval::{HandClass, Range};
use serde::{Deserialize, Serialize};

/// How every starting hand plays one decision.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RangeSheet {
    /// Whose decision it is.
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
        let fits = |cell: &SheetCell| cell.mix.is_empty() || cell.mix.len() == self.actions.len();
        self.cells.len() == HandClass::COUNT && self.cells.iter().all(fits)
    }
}

/// An action of a [`RangeSheet`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SheetAction {
    /// Its kind.
    pub action: ActionKind,
    /// Such as `3-bet to 11 BB`.
    pub label: String,
    /// Of the hands that meet the decision, the share that take it.
    pub share: f32,
    /// Those hands in the usual notation. It is empty for a fold, and for an action that no hand takes.
    pub range: String,
}

/// A class of hand in a [`RangeSheet`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SheetCell {
    /// Such as `A5o`.
    pub hand: String,
    /// How many of its combos meet the decision.
    pub combos: f32,
    /// How often it takes each action. It is empty where no combo meets the decision.
    pub mix: Vec<f32>,
    /// In push/fold, the worth of the all-in less that of folding.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gain: Option<f32>,
}

/// What a gain over folding is measured in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum GainUnit {
    /// Big blinds.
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
    pub(crate) fn value(self, amount: f64) -> PhraseValue {
        let text = self.text(amount).to_string();
        match self {
            Self::BigBlinds => PhraseValue::big_blinds(amount.abs(), text),
            Self::PercentOfPrizes => PhraseValue::percent_of_prizes(amount.abs(), text),
        }
    }
}

impl SheetCell {
    /// `reach` is how often the class meets the decision.
    pub(crate) fn new(class: HandClass, reach: f32, mix: Vec<f32>, gain: Option<f32>) -> Self {
        let combos = reach * class.combos().count() as f32;
        Self { hand: class.to_string(), combos, mix: if reach > 0.0 { mix } else { Vec::new() }, gain }
    }

    /// The place of its most frequent action. A tie goes to the more aggressive.
    #[doc(hidden)]
    pub fn main_action(&self) -> Option<usize> {
        (0..self.mix.len()).max_by(|&one, &other| self.mix[one].total_cmp(&self.mix[other]))
    }
}

impl SheetAction {
    /// The action at this place in the cells' mixes.
    pub(crate) fn new(action: ActionKind, label: String, place: usize, cells: &[SheetCell]) -> Self {
        let frequency = |cell: &SheetCell| cell.mix.get(place).copied().unwrap_or(0.0);
        let total: f32 = cells.iter().map(|cell| cell.combos).sum();
        let share = cells.iter().map(|cell| cell.combos * frequency(cell)).sum::<f32>() / total;
        let range = if action == ActionKind::Fold {
            String::new()
        } else {
            range_text(|class| frequency(&cells[class.index()]))
        };
        Self { action, label, share, range }
    }
}

/// The usual notation to two decimals, with spaces at which a line can wrap. It is empty for no hand.
pub(crate) fn range_text(weight: impl Fn(HandClass) -> f32) -> String {
    let range = Range::from_fn(|hand| (100.0 * weight(hand.class())).round() / 100.0);
    match range {
        _ if range.is_empty() => String::new(),
        // The notation's other word for it, `random`, would read as a way to play.
        _ if range == Range::full() => "any".to_owned(),
        _ => range.to_string().replace(',', ", "),
    }
}

//! How a range that a player has painted differs from the right one.

use drill_core::{Percent, RangeSheet};
use drill_eval::{HandClass, Range};
use serde::{Deserialize, Serialize};

use crate::sheet::{is_a_mistake, range_text};

/// A painting and its sheet do not fit together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a painting gives one of its sheet's actions to each of the 169 hands")]
pub struct PaintingError;

/// What a painting gets wrong. A hand that mixes accepts each action that it takes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Difference {
    /// For each cell, the place of its main action where the painted one is wrong.
    pub corrections: Vec<Option<usize>>,
    /// Of the combos that the painting plays or should have played, the share painted right.
    pub score: f32,
    /// The score, and for a solve what the wrong hands cost.
    pub summary: String,
    /// The wrong hands, by kind of error.
    pub misses: Vec<Miss>,
}

/// Hands that were painted one way, and play another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Miss {
    /// Such as `Painted as Fold, but the play is Call 1.5 BB`.
    pub label: String,
    /// In the usual notation.
    pub range: String,
}

/// A painting from a range for each action but the first. A class goes to the action that has most of it.
pub fn painting_of(ranges: &[Range]) -> Vec<usize> {
    let action = |class: HandClass| {
        let mut weights: Vec<_> = ranges.iter().map(|range| range.class_mean(class)).collect();
        weights.insert(0, 1.0 - weights.iter().sum::<f32>());
        (0..weights.len()).max_by(|&one, &other| weights[one].total_cmp(&weights[other])).unwrap_or(0)
    };
    HandClass::all().map(action).collect()
}

/// Compares a painting, which has the place of an action for each cell.
pub fn compare_painting(sheet: &RangeSheet, painted: &[usize]) -> Result<Difference, PaintingError> {
    let fits =
        painted.len() == HandClass::COUNT && painted.iter().all(|&action| action < sheet.actions.len());
    if !fits || !sheet.is_whole() {
        return Err(PaintingError);
    }

    let mut corrections = Vec::new();
    let mut in_play = 0.0;
    let mut wrong = 0.0;
    let mut cost = 0.0;
    for (cell, &action) in sheet.cells.iter().zip(painted) {
        let correction = cell.main_action().filter(|_| is_a_mistake(sheet, cell, action));
        // Hands that both fold would flatter any painting of a tight range.
        if action > 0 || correction.is_some() {
            in_play += cell.combos;
        }
        if correction.is_some() {
            wrong += cell.combos;
            cost += cell.combos * cell.loss(action).or(cell.gain.map(f32::abs)).unwrap_or(0.0);
        }
        corrections.push(correction);
    }
    let score = if wrong > 0.0 { 1.0 - wrong / in_play } else { 1.0 };
    let summary = summary(sheet, score, cost);
    Ok(Difference { misses: misses(sheet, painted, &corrections), corrections, score, summary })
}

fn summary(sheet: &RangeSheet, score: f32, cost: f32) -> String {
    if score == 1.0 {
        return "Every hand is right.".to_owned();
    }
    let has_errors = sheet.actions.iter().any(|action| action.error.is_some());
    let open = if has_errors { "mixes or is too close to call" } else { "mixes" };
    let scored = format!(
        "{} right, of the combos that you played or should have. A hand that {open} may go either way.",
        Percent(score)
    );
    let Some(unit) = sheet.gain_unit else { return scored };
    let combos: f32 = sheet.cells.iter().map(|cell| cell.combos).sum();
    format!(
        "{scored} On average, the wrong hands cost {} each time you are in this spot.",
        unit.text((cost / combos).into())
    )
}

fn misses(sheet: &RangeSheet, painted: &[usize], corrections: &[Option<usize>]) -> Vec<Miss> {
    let mut misses = Vec::new();
    for (wrong, as_painted) in sheet.actions.iter().enumerate() {
        for (right, as_played) in sheet.actions.iter().enumerate() {
            let is_missed = |class: HandClass| {
                painted[class.index()] == wrong && corrections[class.index()] == Some(right)
            };
            let range = range_text(|class| is_missed(class).into());
            if !range.is_empty() {
                let label = format!("Painted “{}”, but the play is “{}”", as_painted.label, as_played.label);
                misses.push(Miss { label, range });
            }
        }
    }
    misses
}

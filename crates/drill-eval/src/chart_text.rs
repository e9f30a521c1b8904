//! What a chart does with a hand, in words.

use drill_core::{ActionKind, Percent, Phrase, phrase};

use crate::HandClass;

/// To stand before a hand: `folds`, `calls with`.
pub fn chart_verb(action: ActionKind, is_unraised: bool) -> Phrase {
    match action {
        ActionKind::Fold => phrase!("chart.folds", "folds"),
        ActionKind::Check => phrase!("chart.checks", "checks"),
        ActionKind::Call if is_unraised => phrase!("chart.limps", "limps"),
        ActionKind::Call => phrase!("chart.calls", "calls with"),
        ActionKind::Bet | ActionKind::Raise => phrase!("chart.raises", "raises"),
    }
}

/// How often the chart does that with a hand.
pub fn chart_frequency(chart: Phrase, verb: Phrase, hand: HandClass, frequency: f32) -> Phrase {
    match frequency {
        0.0 => phrase!("chart.never", "{chart} never {verb} {hand} here.", chart, verb, hand),
        1.0 => phrase!("chart.always", "{chart} always {verb} {hand} here.", chart, verb, hand),
        _ => {
            let share = Percent(frequency);
            phrase!(
                "chart.sometimes",
                "{chart} {verb} {hand} here {share} of the time.",
                chart,
                verb,
                hand,
                share
            )
        }
    }
}

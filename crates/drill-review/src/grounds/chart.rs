//! A decision before the flop, by the player's own chart, which is held to the letter.

use std::ops::RangeInclusive;

use drill_core::{Basis, Solution};
use drill_eval::Combo;
use drill_preflop::{ChartBook, RangeSource, Situation};
use drill_table::{Action, Bounties};

use super::preflop::Weighed;
use crate::lesson::Finding;
use crate::{Choice, Decision, PotKind};

/// In big blinds, the stacks at which the charts hold. Re-raised pots depend on the depth more.
const DEPTHS: RangeInclusive<f32> = 75.0..=250.0;
const RERAISED_DEPTHS: RangeInclusive<f32> = 75.0..=150.0;
/// The multiples of the chart's raise that count as that raise.
const USUAL_SIZES: RangeInclusive<f32> = 0.5..=2.0;
const WHOSE_EVS: &str =
    "The grades are your chart's, and the EVs come from a preflop solve, which may disagree.";

/// Whether the game is the one that charts are for.
fn fits(decision: &Decision) -> bool {
    let setup = decision.table().setup();
    let depths = if PotKind::of(decision.table()) > PotKind::SingleRaised { RERAISED_DEPTHS } else { DEPTHS };
    let has_usual_posts =
        !setup.has_extra_posts() && !setup.lacks_small_blind() && setup.ante_of_each() == Some(0);
    has_usual_posts
        && depths.contains(&decision.depth())
        && decision.prizes().is_none()
        && setup.bounties == Bounties::None
}

/// The chart has no say in another game, on a raise of another size, or on a hand that it never brings here.
pub(crate) fn judge(
    decision: &Decision,
    cards: Combo,
    book: &ChartBook,
    solved: &Weighed,
) -> Option<Finding> {
    let situation =
        Situation::of(&decision.before).filter(|it| fits(decision) && book.is_own(it) && book.fits(it))?;
    let sheet = book.charts().decision(decision.table()).ok()?;
    if sheet.cells[cards.class().index()].mix.is_empty() {
        return None;
    }
    let drill = book.drill_of_hand(&situation, cards);
    let choices = &drill.question.choices;
    let played = choices.iter().position(|choice| choice.action == decision.played.kind)?;
    let multiple = decision.played.amount() as f32 / choices[played].amount.chips as f32;
    if decision.played.kind.is_aggressive() && !USUAL_SIZES.contains(&multiple) {
        return None;
    }
    let options = drill.options().enumerate().map(|(place, (choice, outcome))| {
        let usual = || decision.move_of(Action::of(choice.action, choice.amount.chips.into()));
        let made = if place == played { decision.played } else { usual() };
        Choice {
            ev: solved.ev_of(choice.action, cards),
            frequency: outcome.frequency,
            ..Choice::of_move(decision, &made, outcome.grade, outcome.explanation())
        }
    });
    let options = options.collect();
    let Solution { mut notes, ranges, .. } = drill.solution;
    notes.push(WHOSE_EVS.to_owned());
    Some(Finding { ranges, ..Finding::new(Basis::Chart, options, played, notes) })
}

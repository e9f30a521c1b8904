//! Any other decision, by the coach's rules of thumb.

use drill_bots::{RankedCharts, Review, advise};
use drill_core::{Basis, Grade};
use drill_eval::Combo;
use drill_table::Action;

use crate::lesson::Finding;
use crate::{Choice, Decision};

const METHOD: &str = "This is the coach's opinion, from rules of thumb and estimated ranges.";
const NO_SOLVE: &str = "no solve is for this decision";

pub(crate) fn judge(decision: &Decision, cards: Combo, charts: &RankedCharts) -> Option<Finding> {
    let view = decision.view(cards);
    let legal = view.table.legal()?;
    let played = decision.played.action();
    let advice = advise(&view, &[], charts)?;
    // A size near the coach's is the coach's play.
    let best =
        if Review::of(&view, &[], played, charts)?.grade == Grade::Best { played } else { advice.action };

    let mut actions = vec![played, best, Action::CheckOrCall];
    actions.extend(Some(Action::Fold).filter(|&fold| legal.allows(fold)));
    actions.sort_by_key(|&action| (action != Action::Fold, decision.move_of(action).paid));
    actions.dedup();
    let choice = |&action: &Action| {
        let made = decision.move_of(action);
        if action == best {
            return Some(Choice::of_move(decision, &made, Grade::Best, advice.reason.clone()));
        }
        let review = Review::of(&view, &[], action, charts)?;
        let (grade, opinion) = match review.grade {
            Grade::Mistake => (Grade::Mistake, "The coach would play it differently"),
            _ => (Grade::Acceptable, "This is reasonable too"),
        };
        Some(Choice::of_move(decision, &made, grade, format!("{opinion}. Its choice: {}.", advice.text)))
    };
    let options = actions.iter().map(choice).collect::<Option<_>>()?;
    let played = actions.iter().position(|&action| action == played)?;
    Some(Finding::new(Basis::Estimate, options, played, vec![METHOD.to_owned()]).into_estimate(NO_SOLVE))
}

//! A decision before the flop, by the charts.

use drill_bots::Review;
use drill_core::{Basis, DifficultyLevel, Grade};
use drill_eval::Combo;
use drill_preflop::{ChartBook, PreflopOption, Situation};
use drill_table::Action;

use crate::lesson::Finding;
use crate::{Choice, Decision};

const EXCUSED: &str =
    " The coach's estimate finds it reasonable with these stacks and sizes, so it is not called a mistake.";

/// The chart has no say on a hand that it never brings here, or on the size of hero's raise.
pub(crate) fn judge(decision: &Decision, cards: Combo, book: &ChartBook) -> Option<Finding> {
    let situation = Situation::of(&decision.before)?;
    if book.sheet(&situation).cells[cards.class().index()].mix.is_empty() {
        return None;
    }
    let drill = book.drill_of_hand(&situation, cards, DifficultyLevel::Intermediate, 0);
    let played = drill.options.iter().position(|option| option.action == decision.played.kind)?;
    let coach = |action| Review::of(&decision.view(cards), &[], action);
    if decision.played.kind.is_aggressive() && coach(decision.played.action())?.sizing.is_some() {
        return None;
    }
    let choice = |(place, option): (usize, PreflopOption)| {
        let usual = match option.action {
            kind if kind.is_aggressive() => Action::RaiseTo(option.amount),
            drill_core::ActionKind::Fold => Action::Fold,
            _ => Action::CheckOrCall,
        };
        let made = if place == played { decision.played } else { decision.move_of(usual) };
        let mut choice = Choice::of_move(decision, &made, option.grade, option.explanation);
        choice.frequency = Some(option.frequency);
        if choice.grade == Grade::Mistake && coach(made.action()).is_some_and(|it| it.grade != Grade::Mistake)
        {
            choice.grade = Grade::Acceptable;
            choice.reason += EXCUSED;
        }
        choice
    };
    let options = drill.options.into_iter().enumerate().map(choice).collect();
    Some(Finding { ranges: drill.sheets, ..Finding::new(Basis::Chart, options, played, drill.notes) })
}

//! A solved table of push/fold as a source of ranges.

use drill_core::{ActionKind, RangeSheet, Street};
use drill_eval::{ChartRange, Range};
use drill_table::Table;

use super::{Decision, PushFold};
use crate::{NoRange, RangeSource};

impl PushFold {
    /// The decision that a seat had, or has, after those before it went all-in or folded.
    fn decision_of(&self, table: &Table, seat: usize) -> Result<&Decision, NoRange> {
        let no_range = |cause: &str| NoRange(cause.to_owned());
        if table.setup().stacks != self.setup.stacks {
            return Err(no_range("the stacks are not those that were solved"));
        }
        let order = self.setup.acting_order();
        let place = |seat| {
            order.iter().position(|&other| other == seat).ok_or_else(|| no_range("there is no such seat"))
        };
        let earlier = table.moves().take_while(|made| made.seat != seat);
        let entered: Vec<_> = earlier.filter(|made| made.kind != ActionKind::Fold).collect();
        if entered.first().is_some_and(|first| !first.all_in) {
            return Err(no_range("push/fold has only all-in and fold"));
        }
        let all_in = entered.iter().map(|made| place(made.seat)).collect::<Result<Vec<_>, _>>()?;
        self.equilibrium
            .decision(place(seat)?, &all_in)
            .ok_or_else(|| no_range("the solve has no such decision"))
    }
}

impl RangeSource for PushFold {
    fn decision(&self, table: &Table) -> Result<RangeSheet, NoRange> {
        let legal = table.legal().filter(|_| table.board().street() == Street::Preflop);
        let legal = legal.ok_or_else(|| NoRange("nobody is to act before the flop".to_owned()))?;
        Ok(self.sheet(self.decision_of(table, legal.seat)?))
    }

    fn range(&self, table: &Table, seat: usize) -> Result<ChartRange, NoRange> {
        let Some(made) = table.moves().find(|made| made.seat == seat) else {
            return Ok(Range::full().into());
        };
        let is_first_in = table.moves().find(|made| made.kind != ActionKind::Fold) == Some(made);
        if is_first_in && !made.all_in {
            return Err(NoRange("push/fold has only all-in and fold".to_owned()));
        }
        let decision = self.decision_of(table, seat)?;
        let range = Range::from_fn(|hand| {
            let enters = decision.play(hand.class()).frequency as f32;
            if made.kind == ActionKind::Fold { 1.0 - enters } else { enters }
        });
        Ok(range.into())
    }
}

//! A pot that is heads-up after the flop, by the solver.

use drill_analysis::{Analysis, HeadsUp, Located, Unsupported};
use drill_bots::LikelyRange;
use drill_core::{Position, Street};
use drill_eval::{Combo, Range};
use drill_spots::real_hand::{Explained, RangeSource};

use crate::lesson::Finding;
use crate::{Choice, Decision, Stopped};

/// A decision in a solved street, which can judge any hand of hero's range.
pub(crate) struct Solved {
    pub(crate) located: Located,
    pub(crate) villain: Position,
    pot: HeadsUp,
    source: RangeSource,
}

fn street_before(street: Street) -> Street {
    if street == Street::River { Street::Turn } else { Street::Flop }
}

fn solve(analysis: &Analysis, decision: &Decision, cards: Combo) -> Result<Solved, Unsupported> {
    let table = decision.table();
    let charts = analysis.charts();
    let estimate = |seat, street| LikelyRange::of(table, seat, street_before(street), charts).range;
    let (pot, source) = match HeadsUp::of(table, charts) {
        Ok(pot) if pot.has_own_charts => (pot, RangeSource::OwnCharts),
        Ok(pot) => (pot, RangeSource::Charts),
        Err(Unsupported::Multiway(_)) => (HeadsUp::after_folds(table, estimate)?, RangeSource::Estimate),
        Err(other) => return Err(other),
    };
    let villain = if pot.seats.oop == decision.seat() { pot.seats.ip } else { pot.seats.oop };
    let located = analysis.locate(table, &pot, cards, Some(decision.played.action()))?;
    Ok(Solved { located, villain: table.position(villain), pot, source })
}

impl Solved {
    pub(crate) fn of(
        analysis: &Analysis,
        decision: &Decision,
        cards: Combo,
    ) -> Result<Option<Self>, Stopped> {
        match solve(analysis, decision, cards) {
            Err(Unsupported::Solver(drill_solver::Error::Cancelled)) => Err(Stopped),
            outcome => Ok(outcome.ok()),
        }
    }

    /// The hands with which hero gets here.
    pub(crate) fn range(&self) -> Range {
        self.located.node().decision.hands.iter().map(|play| (play.hand, play.reach)).collect()
    }

    pub(crate) fn judge(&self, decision: &Decision, cards: Combo) -> Option<Finding> {
        let located = self.located.with_hand(cards)?;
        let verdict = located.verdict();
        let explained = Explained {
            stage: &located.stage,
            node: located.node(),
            play: located.play(),
            villain: self.villain,
            big_blind: u32::try_from(decision.big_blind()).ok()?,
        };
        let (standing, options) = explained.options(verdict.best_index);
        let options = options.into_iter().map(|option| Choice {
            action: option.action,
            amount: decision.in_big_blinds(option.amount.into()),
            label: option.text,
            // To the hundredth, as the reasons give it, so that a loss is the difference that they show.
            ev: Some((decision.in_big_blinds(option.ev.into()) * 100.0).round() / 100.0 + 0.0),
            frequency: Some(option.frequency),
            grade: option.grade,
            reason: option.explanation,
        });
        let notes = [standing, explained.method(self.source)].into_iter().chain(verdict.stand_ins).collect();
        Some(Finding {
            is_estimate: self.source == RangeSource::Estimate,
            strategy: Some(explained.strategy()),
            pot: Some(self.pot.clone()),
            ..Finding::new(verdict.basis, options.collect(), verdict.played_index, notes)
        })
    }
}

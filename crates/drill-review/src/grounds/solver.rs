//! A pot that is heads-up after the flop, by the solver.

use drill_analysis::{
    Analysis, Doubt, Explainer, HeadsUp, Located, Opinion, RangeOrigin, Unsupported, table_action,
};
use drill_bots::LikelyRange;
use drill_core::{Grade, SeatName, Street, StudySpot};
use drill_eval::{Combo, Range};
use drill_solver::Line;
use drill_table::{Move, Payouts};

use crate::format::prizes_of;
use crate::lesson::Finding;
use crate::{Choice, Decision, Stopped};

const CHECKED: &str = "A mistake here also loses against a stronger and a weaker range for this line.";

/// A decision in a solved street, which can judge any hand of hero's range.
pub(crate) struct Solved {
    pub(crate) located: Located,
    pub(crate) villain: SeatName,
    pot: HeadsUp,
    source: RangeOrigin,
    /// There are none until they are [asked for](Solved::doubted).
    opinions: Vec<Opinion>,
}

fn solve(analysis: &Analysis, decision: &Decision, cards: Combo) -> Result<Solved, Unsupported> {
    let table = decision.table();
    let ranges = analysis.ranges();
    let street_before = |street| if street == Street::River { Street::Turn } else { Street::Flop };
    let estimate = |seat, street| Ok(LikelyRange::of(table, seat, street_before(street), ranges)?.range);
    let (pot, source) = match HeadsUp::of(table, ranges) {
        Ok(pot) if pot.has_own_charts => (pot, RangeOrigin::OwnCharts),
        Ok(pot) => (pot, RangeOrigin::BuiltInCharts),
        Err(Unsupported::Multiway(_)) => (HeadsUp::after_folds(table, estimate)?, RangeOrigin::Estimate),
        Err(other) => return Err(other),
    };
    let villain = if pot.seats.oop == decision.seat() { pot.seats.ip } else { pot.seats.oop };
    let located = analysis.locate_among(table, &pot, cards, &decision.moves_from_here())?;
    Ok(Solved { located, villain: table.seat_name(villain), pot, source, opinions: Vec::new() })
}

/// Any failure but a stop leaves the decision to another basis.
pub(crate) fn unless_stopped<T>(outcome: Result<T, Unsupported>) -> Result<Option<T>, Stopped> {
    match outcome {
        Err(Unsupported::Solver(drill_solver::Error::Cancelled)) => Err(Stopped),
        outcome => Ok(outcome.ok()),
    }
}

fn cause(doubt: &Doubt, decision: &Decision) -> &'static str {
    match doubt {
        Doubt::StrongerRange(_) => "it loses in this solve, but not if your opponent's range is stronger",
        Doubt::Leaning(skew) if skew.folds > 1.0 => {
            "it loses in this solve, but not if your opponent folds more and bluffs less"
        }
        Doubt::Leaning(_) => "it loses in this solve, but not if your opponent calls more and bluffs less",
        Doubt::MadeUpRange => {
            "it loses in this solve, but the solver seldom plays this line, so a range is made up"
        }
        Doubt::Prizes(_) if decision.prizes().is_some() => "it loses chips, but not with these prizes",
        Doubt::Prizes(_) => "it loses chips, but the prizes are unknown, and on a bubble it is no mistake",
        _ => "it loses in this solve, but not if your opponent's range is weaker",
    }
}

impl Solved {
    pub(crate) fn of(
        analysis: &Analysis,
        decision: &Decision,
        cards: Combo,
    ) -> Result<Option<Self>, Stopped> {
        unless_stopped(solve(analysis, decision, cards))
    }

    /// Why the solve is not of the game that was played.
    fn misfit(&self, decision: &Decision) -> Option<String> {
        match decision.bounties() {
            _ if self.source == RangeOrigin::Estimate => {
                Some("no solve covers the streets that three or more played".to_owned())
            }
            bounties => bounties.map(|cause| format!("the solve counts no bounty, and {cause}")),
        }
    }

    /// With the second opinions that a verdict on hero's action needs. Each costs a solve, so a play that is no
    /// mistake gets only that of any known prizes.
    pub(crate) fn doubted(
        mut self,
        analysis: &Analysis,
        decision: &Decision,
    ) -> Result<Option<Self>, Stopped> {
        let game = self.located.stage.game();
        let prizes =
            |payouts: &Payouts| Doubt::Prizes(prizes_of(decision.table(), self.pot.seats, game, payouts));
        let mut doubts: Vec<_> = decision.prizes().map(prizes).into_iter().collect();
        if self.located.verdict().grade == Grade::Mistake {
            doubts.extend(self.located.doubts(decision.rake()));
            doubts.extend(decision.bubble().as_ref().map(prizes));
        }
        if self.misfit(decision).is_none() {
            let Some(opinions) = unless_stopped(analysis.second_opinions(&self.located, &doubts))? else {
                return Ok(None);
            };
            self.opinions = opinions;
        }
        Ok(Some(self))
    }

    /// The hands with which hero gets here.
    pub(crate) fn range(&self) -> Range {
        self.located.node().decision.range()
    }

    /// Each of the solve's actions, as it is played at the table.
    fn moves(&self, decision: &Decision) -> Option<Vec<Move>> {
        let legal = decision.table().legal()?;
        let made = |(place, &action)| match Some(place) == self.located.weighed {
            true => decision.played,
            false => decision.move_of(table_action(action, &legal)),
        };
        Some(self.located.node().decision.actions.iter().enumerate().map(made).collect())
    }

    /// Takes the grade from each mistake that a second opinion excuses, and from what only the known prizes blame.
    fn apply_opinions(&self, located: &Located, decision: &Decision, finding: &mut Finding) {
        let for_chips = finding.mistakes();
        for &place in &for_chips {
            if let Some(doubt) = located.doubt(place, &self.opinions) {
                finding.ungrade(place, cause(doubt, decision));
            }
        }
        let is_known =
            |opinion: &&Opinion| matches!(opinion.doubt, Doubt::Prizes(_)) && decision.prizes().is_some();
        let with_prizes =
            self.opinions.iter().find(is_known).and_then(|it| it.located.with_hand(located.play().hand));
        for (place, option) in with_prizes.iter().flat_map(|it| it.verdict().options).enumerate() {
            match finding.options[place].grade {
                _ if option.grade != Grade::Mistake || for_chips.contains(&place) => {}
                Some(Grade::Best) => {
                    finding.ungrade_all("the best play for chips is not the best with these prizes")
                }
                _ => finding.ungrade(place, "it is right for chips, but loses with these prizes"),
            }
        }
        if !self.opinions.is_empty() && finding.options[finding.played].grade == Some(Grade::Mistake) {
            finding.notes.push(CHECKED.to_owned());
        }
    }

    /// A study from the first street that only these two saw.
    fn study(&self, decision: &Decision, located: &Located, cards: Combo) -> StudySpot {
        let table = decision.table();
        let HeadsUp { start, seats, .. } = &self.pot;
        let villain = if decision.seat() == seats.oop { seats.ip } else { seats.oop };
        let actions = self.pot.actions(table);
        StudySpot {
            board: Some(start.board.to_string()),
            oop: Some(start.ranges.oop.to_string()),
            ip: Some(start.ranges.ip.to_string()),
            pot: Some(start.pot),
            behind: Some(start.stack),
            big_blind: Some(self.pot.least_bet),
            line: Some(StudySpot::line_of(table.board().cards(), start.board.street(), &actions)),
            hand: Some(cards.to_string()),
            played: Some(Line::new(&located.next, &[]).to_string()),
            ..StudySpot::between(table.position(decision.seat()), table.position(villain))
        }
    }

    pub(crate) fn judge(&self, decision: &Decision, cards: Combo) -> Option<Finding> {
        let located = self.located.with_hand(cards)?;
        let verdict = located.verdict();
        let moves = self.moves(decision)?;
        let node = located.node_to_grade();
        let big_blind = u32::try_from(decision.big_blind()).ok()?;
        let explainer =
            Explainer::new(&located.stage, &node, located.play(), self.villain, big_blind).at_a_table(&moves);
        let drill = explainer
            .drill_of_every_action(decision.table().question(cards, String::new()), verdict.best_index);
        let options = drill.options().map(Choice::of_drill).zip(&moves).map(|(choice, made)| Choice {
            amount: decision.in_big_blinds(made.amount() as f64),
            // To the hundredth, as the reasons give it, so that a loss is the difference that they show.
            ev: choice.ev.map(|ev| (ev * 100.0).round() / 100.0 + 0.0),
            ..choice
        });
        let options = options.collect();
        let strayed = located.has_strayed.then(|| {
            "The solver seldom takes one of the earlier actions, so the range behind it is made up of plausible hands."
                .to_owned()
        });
        let method = explainer.method(self.source, self.source != RangeOrigin::Estimate);
        let notes = drill.solution.notes.into_iter().chain([method]).chain(strayed).chain(verdict.stand_ins);
        let mut finding = Finding {
            strategy: drill.solution.strategy,
            study: Some(Box::new(self.study(decision, &located, cards))),
            ..Finding::new(verdict.basis, options, verdict.played_index, notes.collect())
        };
        self.apply_opinions(&located, decision, &mut finding);
        Some(match self.misfit(decision) {
            Some(cause) => finding.into_estimate(&cause),
            None => finding,
        })
    }
}

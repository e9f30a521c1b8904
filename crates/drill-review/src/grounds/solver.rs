//! A pot of two or three after the flop, by the solver.

use drill_analysis::{
    Analysis, Doubt, Explainer, Located, Opinion, PotInPlay, PotStakes, RangeOrigin, Unsupported,
    table_action,
};
use drill_bots::LikelyRange;
use drill_core::{Grade, SeatName, Street, StudySpot};
use drill_eval::{Combo, Range};
use drill_solver::Line;
use drill_table::Move;

use crate::lesson::Finding;
use crate::{Choice, Decision, Stopped};

const CHECKED: &str = "A mistake here also loses against a stronger and a weaker range for this line.";

/// A decision in a solved street, which can judge any hand of hero's range.
pub(crate) struct Solved {
    pub(crate) located: Located,
    pub(crate) villain: SeatName,
    pot: PotInPlay,
    /// There are none until they are [asked for](Solved::doubted).
    opinions: Vec<Opinion>,
}

fn solve(analysis: &Analysis, decision: &Decision, cards: Combo) -> Result<Solved, Unsupported> {
    let table = decision.table();
    let ranges = analysis.ranges();
    let street_before =
        |street| Street::ALL.into_iter().rfind(|&earlier| earlier < street).unwrap_or(Street::Preflop);
    let estimate = |seat, street| Ok(LikelyRange::of(table, seat, street_before(street), ranges)?.range);
    let pot = match PotInPlay::of(table, ranges) {
        Err(Unsupported::Multiway(_)) => PotInPlay::after_folds(table, estimate),
        outcome => outcome,
    }?;
    let located = analysis.locate_among(table, &pot, cards, &decision.moves_from_here())?;
    let villain = table.seat_name(located.seats[located.node().decision.villain()]);
    Ok(Solved { located, villain, pot, opinions: Vec::new() })
}

/// Any failure but a stop leaves the decision to another basis.
pub(crate) fn unless_stopped<T>(outcome: Result<T, Unsupported>) -> Result<Option<T>, Stopped> {
    match outcome {
        Err(Unsupported::Solver(drill_solver::Error::Cancelled)) => Err(Stopped),
        outcome => Ok(outcome.ok()),
    }
}

fn cause(doubt: &Doubt) -> String {
    let case = match doubt {
        Doubt::StrongerRange => "not if your opponent's range is stronger",
        Doubt::Leaning(skew) if skew.folds > 1.0 => "not if your opponent folds more and bluffs less",
        Doubt::Leaning(_) => "not if your opponent calls more and bluffs less",
        Doubt::MadeUpRange => "the solver seldom plays this line, so a range is made up",
        Doubt::NearlyAsGood => {
            "only a small part of what the hand earns, which turns on your opponent's exact replies"
        }
        Doubt::Stakes { cause, .. } => &format!("not {cause}"),
        _ => "not if your opponent's range is weaker",
    };
    format!("it loses in this solve, but {case}")
}

impl Solved {
    pub(crate) fn of(
        analysis: &Analysis,
        decision: &Decision,
        cards: Combo,
    ) -> Result<Option<Self>, Stopped> {
        unless_stopped(solve(analysis, decision, cards))
    }

    fn is_an_estimate(&self) -> bool {
        self.pot.origin == RangeOrigin::Estimate
    }

    /// With the second opinions that a verdict on hero's action needs. Each costs a solve, so a play that is no
    /// mistake gets none.
    pub(crate) fn doubted(self, analysis: &Analysis, decision: &Decision) -> Result<Option<Self>, Stopped> {
        if self.located.verdict().grade != Grade::Mistake || self.is_an_estimate() {
            return Ok(Some(self));
        }
        let mut doubts = self.located.doubts();
        for other in &decision.other_stakes {
            let Ok(prizes) = self.located.prizes(decision.table(), &other.setup) else { return Ok(None) };
            doubts.push(Doubt::Stakes { prizes, cause: other.case });
        }
        let opinions = unless_stopped(analysis.second_opinions(&self.located, &doubts))?;
        Ok(opinions.map(|opinions| Self { opinions, ..self }))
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

    /// Takes the grade from each mistake that a second opinion excuses.
    fn apply_opinions(&self, located: &Located, finding: &mut Finding) {
        for place in finding.mistakes() {
            if let Some(doubt) = located.doubt(place, &self.opinions) {
                finding.ungrade(place, &cause(doubt));
            }
        }
        if !self.opinions.is_empty() && finding.options[finding.played].grade == Some(Grade::Mistake) {
            finding.notes.push(CHECKED.to_owned());
        }
    }

    /// A study from the first street that was solved.
    fn study(&self, decision: &Decision, located: &Located, cards: Combo) -> StudySpot {
        let table = decision.table();
        let PotInPlay { start, seats, .. } = &self.pot;
        let mut others =
            seats.iter().filter(|&&seat| seat != decision.seat()).map(|&seat| table.position(seat));
        let versus = others.next().expect("hero has an opponent");
        let actions = self.pot.actions(table);
        StudySpot {
            board: Some(start.board.to_string()),
            oop: Some(start.ranges.oop.to_string()),
            third: others.next(),
            middle: start.ranges.middle.as_ref().map(Range::to_string),
            short: start.short.map(|short| table.position(seats[short.player])),
            short_behind: start.short.map(|short| short.stack),
            side_pot: start.short.map(|short| short.side_pot),
            ip: Some(start.ranges.ip.to_string()),
            pot: Some(start.pot),
            behind: Some(start.stack),
            big_blind: Some(self.pot.least_bet),
            line: Some(StudySpot::line_of(table.board().cards(), start.board.street(), &actions)),
            hand: Some(cards.to_string()),
            rake: start.rake.map(|rake| rake.percent),
            rake_cap: start.rake.and_then(|rake| rake.cap).map(|cap| decision.in_big_blinds(cap.into())),
            stakes: PotStakes::new(table, start, *seats, table.setup()).map(|stakes| stakes.to_string()),
            played: Some(Line::new(&located.next, &[]).to_string()),
            ..StudySpot::between(table.position(decision.seat()), versus)
        }
    }

    pub(crate) fn judge(&self, decision: &Decision, cards: Combo) -> Option<Finding> {
        let located = self.located.with_hand(cards)?;
        let verdict = located.verdict();
        let moves = self.moves(decision)?;
        let node = located.node_to_grade();
        let big_blind = u32::try_from(decision.big_blind()).ok()?;
        let seats = located.seats.map(|seat| decision.table().seat_name(seat));
        let explainer =
            Explainer::new(&located.stage, &node, located.play(), seats, big_blind).at_a_table(&moves);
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
        let method = explainer.method(self.pot.origin, !self.is_an_estimate());
        let notes = drill.solution.notes.into_iter().chain([method]).chain(strayed).chain(verdict.stand_ins);
        let mut finding = Finding {
            strategy: drill.solution.strategy,
            study: Some(Box::new(self.study(decision, &located, cards))),
            ..Finding::new(verdict.basis, options, verdict.played_index, notes.collect())
        };
        self.apply_opinions(&located, &mut finding);
        Some(match self.is_an_estimate() {
            true => finding.into_estimate("no solve covers the betting among four or more that came before"),
            false => finding,
        })
    }
}

//! Where the mistakes are, and what they cost.

use drill_core::{ActionKind, Basis, Grade, Position, Street, capitalised, listed};
use serde::{Deserialize, Serialize};

use crate::{PotKind, Verdict};

/// The part of a counted [`Verdict`] that leaks are counted from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Mark {
    /// How many of the hand's moves came before this one.
    pub turn: usize,
    pub street: Street,
    pub position: Position,
    pub pot_kind: PotKind,
    pub played: ActionKind,
    pub best: ActionKind,
    pub grade: Grade,
    pub basis: Basis,
    /// In big blinds.
    pub ev_lost: Option<f32>,
}

impl Mark {
    /// `None` where the verdict has no grade, or is an estimate.
    pub fn of(verdict: &Verdict) -> Option<Self> {
        Some(Self {
            turn: verdict.turn,
            street: verdict.street,
            position: verdict.position,
            pot_kind: verdict.pot_kind,
            played: verdict.played()?.action,
            best: verdict.best()?.action,
            grade: verdict.grade.filter(|_| verdict.is_counted())?,
            basis: verdict.basis?,
            ev_lost: verdict.ev_lost,
        })
    }

    pub fn is_mistake(&self) -> bool {
        self.grade == Grade::Mistake
    }

    /// The loss that totals count: that of a mistake. A slighter one may be the solve's error.
    pub fn cost(&self) -> f32 {
        self.ev_lost.filter(|_| self.is_mistake()).unwrap_or(0.0)
    }

    /// Each error that this action could be, with whether it is that one.
    fn errors(&self) -> Vec<(&'static str, bool)> {
        const TOO_PASSIVE: &str = "Missed bets and raises";
        let should_raise = self.best.is_aggressive();
        match self.played {
            ActionKind::Fold => vec![("Folds that should play on", true)],
            ActionKind::Check => vec![(TOO_PASSIVE, true)],
            ActionKind::Call => vec![("Calls that should fold", !should_raise), (TOO_PASSIVE, should_raise)],
            ActionKind::Bet | ActionKind::Raise => {
                vec![("Bets and raises that should not be", !should_raise), ("Wrong sizes", should_raise)]
            }
        }
    }
}

/// The decisions of one kind.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "HandLeak"))]
pub struct Leak {
    /// Such as `River`.
    pub name: String,
    /// The sample: graded decisions of this kind. For an error, those whose action could have been it.
    pub decisions: u32,
    /// The mistakes among them.
    pub mistakes: u32,
    /// In big blinds, what the mistakes cost. Those against a chart add nothing.
    pub ev_lost: f64,
}

impl Leak {
    fn add(&mut self, mark: &Mark, is_this_error: bool) {
        self.decisions += 1;
        if mark.is_mistake() && is_this_error {
            self.mistakes += 1;
            self.ev_lost += f64::from(mark.cost());
        }
    }
}

/// Mistakes, counted in several ways. Each list has the costliest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Leaks {
    /// Every graded decision.
    pub total: Leak,
    pub streets: Vec<Leak>,
    pub seats: Vec<Leak>,
    /// By the raises before the flop.
    pub pots: Vec<Leak>,
    /// By the kind of error.
    pub errors: Vec<Leak>,
    /// By what the grade rests on.
    pub bases: Vec<Leak>,
    /// The decisions that have no grade or only an estimate, and so are in none of these.
    pub not_counted: u32,
    /// What EV lost adds up and leaves out, in words.
    pub caveat: String,
}

fn named<'a>(leaks: &'a mut Vec<Leak>, name: &str) -> &'a mut Leak {
    let place = leaks.iter().position(|leak| leak.name == name).unwrap_or(leaks.len());
    if place == leaks.len() {
        leaks.push(Leak { name: name.to_owned(), ..Leak::default() });
    }
    &mut leaks[place]
}

fn caveat(against_a_chart: u32, not_counted: u32) -> String {
    let counted = |count: u32, noun: &str, rest: &str| {
        (count > 0).then(|| format!("{count} {noun}{} {rest}", if count == 1 { "" } else { "s" }))
    };
    let left_out = [
        counted(against_a_chart, "mistake", "against a chart (charts have no EVs)"),
        counted(not_counted, "decision", "with no grade or only an estimate"),
        Some("any loss too small to be sure of".to_owned()),
    ];
    format!(
        "EV lost adds up only the mistakes that a solve or equity measured. It leaves out {}.",
        listed(&left_out.into_iter().flatten().collect::<Vec<_>>())
    )
}

impl Leaks {
    /// From the marks of the decisions that count, and the number of those that do not.
    pub fn new(marks: impl IntoIterator<Item = Mark>, not_counted: u32) -> Self {
        let mut leaks = Self { not_counted, ..Self::default() };
        let mut against_a_chart = 0;
        leaks.total.name = "All".to_owned();
        for mark in marks {
            against_a_chart += u32::from(mark.is_mistake() && mark.ev_lost.is_none());
            leaks.total.add(&mark, true);
            named(&mut leaks.streets, &capitalised(&mark.street.to_string())).add(&mark, true);
            named(&mut leaks.seats, mark.position.abbreviation()).add(&mark, true);
            named(&mut leaks.pots, &mark.pot_kind.to_string()).add(&mark, true);
            named(&mut leaks.bases, &capitalised(mark.basis.grader())).add(&mark, true);
            for (error, is_this_error) in mark.errors() {
                named(&mut leaks.errors, error).add(&mark, is_this_error);
            }
        }
        for list in
            [&mut leaks.streets, &mut leaks.seats, &mut leaks.pots, &mut leaks.errors, &mut leaks.bases]
        {
            list.sort_by(|one, other| {
                let by_count = other.mistakes.cmp(&one.mistakes);
                other.ev_lost.total_cmp(&one.ev_lost).then(by_count).then(one.name.cmp(&other.name))
            });
        }
        Self { caveat: caveat(against_a_chart, not_counted), ..leaks }
    }
}

/// A hand's mistakes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct HandScore {
    /// What its `mistakes` cost. One against a chart has no EV, and adds nothing.
    pub ev_lost: f64,
    pub mistakes: u32,
    /// Its decisions that have no grade or only an estimate.
    pub not_counted: u32,
}

impl HandScore {
    pub fn of(marks: &[Mark], not_counted: u32) -> Self {
        let ev_lost = marks.iter().fold(0.0, |sum, mark| sum + f64::from(mark.cost()));
        Self { ev_lost, mistakes: marks.iter().filter(|mark| mark.is_mistake()).count() as u32, not_counted }
    }
}

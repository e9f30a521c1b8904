//! Where the mistakes are, and what they cost.

use drill_core::{ActionKind, Basis, Grade, Position, Street, capitalised, listed};
use serde::{Deserialize, Serialize};

use crate::{PotKind, Verdict};

const HANDS_IN_A_HABIT: u32 = 3;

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
        const TOO_LOOSE: &str = "Playing too many hands preflop";
        let should_raise = self.best.is_aggressive();
        let should_fold = self.best == ActionKind::Fold;
        match self.played {
            ActionKind::Fold if self.street == Street::Preflop => vec![("Folding too much preflop", true)],
            ActionKind::Check | ActionKind::Call if self.street == Street::Preflop => {
                vec![(TOO_LOOSE, should_fold), ("Limps and calls that should raise", !should_fold)]
            }
            _ if self.street == Street::Preflop => {
                vec![(TOO_LOOSE, should_fold), ("Preflop raises that are too much", !should_fold)]
            }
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
    /// In big blinds, what the mistakes cost.
    pub ev_lost: f64,
    /// The same without the hand that cost most. Leaks are ranked by it.
    pub ev_lost_but_one: f64,
    /// How many hands have such a mistake.
    pub hands: u32,
    /// Whether those are enough to call it a habit.
    pub is_habit: bool,
}

impl Leak {
    fn add(&mut self, mark: &Mark, is_this_error: bool) {
        self.decisions += 1;
        if mark.is_mistake() && is_this_error {
            self.mistakes += 1;
            self.ev_lost += f64::from(mark.cost());
        }
    }

    /// Adds the decisions of this kind in one more hand.
    fn add_a_hand(&mut self, hand: &Self) {
        let worst_hand = self.ev_lost - self.ev_lost_but_one;
        self.decisions += hand.decisions;
        self.mistakes += hand.mistakes;
        self.ev_lost += hand.ev_lost;
        self.ev_lost_but_one += hand.ev_lost.min(worst_hand);
        self.hands += u32::from(hand.mistakes > 0);
        self.is_habit = self.hands >= HANDS_IN_A_HABIT;
    }
}

/// Mistakes, counted in several ways. Each list has its habits first, from the costliest.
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

fn caveat(unmeasured: u32, not_counted: u32) -> String {
    let counted = |count: u32, noun: &str, rest: &str| {
        (count > 0).then(|| format!("{count} {noun}{} {rest}", if count == 1 { "" } else { "s" }))
    };
    let left_out = [
        counted(unmeasured, "mistake", "with no EV"),
        counted(not_counted, "decision", "with no grade or only an estimate"),
        Some("any loss too small to be sure of".to_owned()),
    ];
    format!(
        "EV lost adds up only the mistakes that a solve or equity measured. It leaves out {}.",
        listed(&left_out.into_iter().flatten().collect::<Vec<_>>())
    )
}

impl Leaks {
    fn lists(&mut self) -> [&mut Vec<Leak>; 5] {
        [&mut self.streets, &mut self.seats, &mut self.pots, &mut self.errors, &mut self.bases]
    }

    fn of_a_hand(marks: &[Mark]) -> Self {
        let mut leaks = Self::default();
        for mark in marks {
            leaks.total.add(mark, true);
            named(&mut leaks.streets, &capitalised(&mark.street.to_string())).add(mark, true);
            named(&mut leaks.seats, mark.position.abbreviation()).add(mark, true);
            named(&mut leaks.pots, &mark.pot_kind.to_string()).add(mark, true);
            named(&mut leaks.bases, &capitalised(mark.basis.grader())).add(mark, true);
            for (error, is_this_error) in mark.errors() {
                named(&mut leaks.errors, error).add(mark, is_this_error);
            }
        }
        leaks
    }

    /// From each hand's marks of the decisions that count, and the number of decisions that do not.
    pub fn new(hands: impl IntoIterator<Item = Vec<Mark>>, not_counted: u32) -> Self {
        let mut leaks = Self { not_counted, ..Self::default() };
        let mut unmeasured = 0;
        leaks.total.name = "All".to_owned();
        for marks in hands {
            unmeasured +=
                marks.iter().filter(|mark| mark.is_mistake() && mark.ev_lost.is_none()).count() as u32;
            let mut hand = Self::of_a_hand(&marks);
            leaks.total.add_a_hand(&hand.total);
            for (list, of_the_hand) in leaks.lists().into_iter().zip(hand.lists()) {
                of_the_hand.iter().for_each(|leak| named(list, &leak.name).add_a_hand(leak));
            }
        }
        for list in leaks.lists() {
            list.sort_by(|one, other| {
                (other.is_habit.cmp(&one.is_habit))
                    .then(other.ev_lost_but_one.total_cmp(&one.ev_lost_but_one))
                    .then(other.ev_lost.total_cmp(&one.ev_lost))
                    .then(other.mistakes.cmp(&one.mistakes))
                    .then(one.name.cmp(&other.name))
            });
        }
        Self { caveat: caveat(unmeasured, not_counted), ..leaks }
    }
}

/// A hand's mistakes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct HandScore {
    /// What its `mistakes` cost.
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

//! Where the mistakes are, and what they cost.

use drill_core::{ActionKind, Basis, Grade, Position, Street, capitalised, listed};
use serde::{Deserialize, Serialize};

use crate::{PotKind, Verdict};

pub(crate) const HANDS_IN_A_HABIT: u32 = 3;

#[derive(Clone, Copy, strum::Display)]
enum Fault {
    #[strum(to_string = "Folding too much preflop")]
    TooTight,
    #[strum(to_string = "Playing too many hands preflop")]
    TooLoose,
    #[strum(to_string = "Limps and calls that should raise")]
    PassivePreflop,
    #[strum(to_string = "Preflop raises that are too bold or too big")]
    BoldPreflop,
    #[strum(to_string = "Folding too much after the flop")]
    BadFold,
    #[strum(to_string = "Missed bets and raises")]
    TooPassive,
    #[strum(to_string = "Calls that should fold")]
    BadCall,
    #[strum(to_string = "Bets and raises that should not be")]
    BadWager,
    #[strum(to_string = "Wrong sizes")]
    WrongSize,
}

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

    /// The one or two errors that this action could be, with whether it is that one.
    #[inline]
    fn errors(&self) -> impl Iterator<Item = (Fault, bool)> {
        let should_raise = self.best.is_aggressive();
        let should_fold = self.best == ActionKind::Fold;
        let either = |one, other, is_one: bool| [Some((one, is_one)), Some((other, !is_one))];
        let only = |fault| [Some((fault, true)), None];
        let errors = match (self.street, self.played) {
            (Street::Preflop, ActionKind::Fold) => only(Fault::TooTight),
            (Street::Preflop, ActionKind::Check | ActionKind::Call) => {
                either(Fault::TooLoose, Fault::PassivePreflop, should_fold)
            }
            (Street::Preflop, _) => either(Fault::TooLoose, Fault::BoldPreflop, should_fold),
            (_, ActionKind::Fold) => only(Fault::BadFold),
            (_, ActionKind::Check) => only(Fault::TooPassive),
            (_, ActionKind::Call) => either(Fault::BadCall, Fault::TooPassive, !should_raise),
            (_, ActionKind::Bet | ActionKind::Raise) => {
                either(Fault::BadWager, Fault::WrongSize, !should_raise)
            }
        };
        errors.into_iter().flatten()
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

/// One list of leaks, by the place of each among its kind.
#[derive(Default)]
struct Tally {
    leaks: Vec<Leak>,
    /// The place and cost of each mistake in the hand that is being counted.
    of_the_hand: Vec<(usize, f64)>,
}

impl Tally {
    /// `cost` is that of a mistake of this kind.
    #[inline]
    fn add(&mut self, place: usize, name: impl FnOnce() -> String, cost: Option<f32>) {
        if self.leaks.get(place).is_none_or(|leak| leak.decisions == 0) {
            self.leaks.resize(self.leaks.len().max(place + 1), Leak::default());
            self.leaks[place].name = name();
        }
        self.leaks[place].decisions += 1;
        if let Some(cost) = cost {
            self.of_the_hand.push((place, cost.into()));
        }
    }

    fn end_the_hand(&mut self) {
        self.of_the_hand.sort_by_key(|&(place, _)| place);
        for mistakes in self.of_the_hand.chunk_by(|one, next| one.0 == next.0) {
            let leak = &mut self.leaks[mistakes[0].0];
            let cost: f64 = mistakes.iter().map(|(_, cost)| cost).sum();
            let worst_hand = leak.ev_lost - leak.ev_lost_but_one;
            leak.mistakes += mistakes.len() as u32;
            leak.ev_lost += cost;
            leak.ev_lost_but_one += cost.min(worst_hand);
            leak.hands += 1;
            leak.is_habit = leak.hands >= HANDS_IN_A_HABIT;
        }
        self.of_the_hand.clear();
    }

    fn ranked(mut self) -> Vec<Leak> {
        self.leaks.retain(|leak| leak.decisions > 0);
        self.leaks.sort_by(|one, other| {
            (other.is_habit.cmp(&one.is_habit))
                .then(other.ev_lost_but_one.total_cmp(&one.ev_lost_but_one))
                .then(other.ev_lost.total_cmp(&one.ev_lost))
                .then(other.mistakes.cmp(&one.mistakes))
                .then(one.name.cmp(&other.name))
        });
        self.leaks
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
    /// From each hand's marks of the decisions that count, and the number of decisions that do not.
    pub fn new(hands: impl IntoIterator<Item = impl AsRef<[Mark]>>, not_counted: u32) -> Self {
        let mut tallies: [Tally; 6] = Default::default();
        let mut unmeasured = 0;
        for marks in hands {
            let [total, streets, seats, pots, errors, bases] = &mut tallies;
            for mark in marks.as_ref() {
                let cost = mark.is_mistake().then(|| mark.cost());
                unmeasured += u32::from(mark.is_mistake() && mark.ev_lost.is_none());
                total.add(0, String::new, cost);
                streets.add(mark.street as usize, || capitalised(&mark.street.to_string()), cost);
                seats.add(mark.position as usize, || mark.position.abbreviation().to_owned(), cost);
                pots.add(mark.pot_kind as usize, || mark.pot_kind.to_string(), cost);
                bases.add(mark.basis as usize, || capitalised(mark.basis.grader()), cost);
                for (fault, is_this_fault) in mark.errors() {
                    errors.add(fault as usize, || fault.to_string(), cost.filter(|_| is_this_fault));
                }
            }
            if !total.of_the_hand.is_empty() {
                tallies.iter_mut().for_each(Tally::end_the_hand);
            }
        }
        let [mut total, streets, seats, pots, errors, bases] = tallies.map(Tally::ranked);
        let total = Leak { name: "All".to_owned(), ..total.pop().unwrap_or_default() };
        Self {
            total,
            streets,
            seats,
            pots,
            errors,
            bases,
            not_counted,
            caveat: caveat(unmeasured, not_counted),
        }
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

//! A verdict with the ranges behind it.

use drill_analysis::HeadsUp;
use drill_core::{Basis, Grade};
use drill_eval::Combo;
use drill_preflop::RangeSheet;
use drill_spots::{Strategy, real_hand};

use crate::{Choice, Decision, Verdict};

/// A verdict, with the ranges behind it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lesson {
    /// The verdict.
    pub verdict: Verdict,
    /// Where the solver answers, how hero's whole range plays. Its amounts are the table's chips.
    pub strategy: Option<Strategy>,
    /// For a chart or push/fold, hero's range and then an opponent's.
    pub ranges: Vec<RangeSheet>,
    /// Where the solver answers, the pot that it started from.
    pub pot: Option<HeadsUp>,
}

/// What one basis makes of a hand at a decision.
pub(crate) struct Finding {
    pub(crate) basis: Basis,
    pub(crate) is_estimate: bool,
    /// Exactly one is the best.
    pub(crate) options: Vec<Choice>,
    pub(crate) played: usize,
    pub(crate) notes: Vec<String>,
    pub(crate) strategy: Option<Strategy>,
    pub(crate) ranges: Vec<RangeSheet>,
    pub(crate) pot: Option<HeadsUp>,
}

impl Finding {
    pub(crate) fn new(basis: Basis, options: Vec<Choice>, played: usize, notes: Vec<String>) -> Self {
        let is_estimate = basis == Basis::Estimate;
        Self { basis, is_estimate, options, played, notes, strategy: None, ranges: Vec::new(), pot: None }
    }
}

impl Lesson {
    pub(crate) fn ungraded(decision: &Decision, cause: &str) -> Self {
        let verdict = Verdict::ungraded(decision, decision.cards, Some(cause.to_owned()));
        Self { verdict, strategy: None, ranges: Vec::new(), pot: None }
    }

    pub(crate) fn new(decision: &Decision, cards: Combo, finding: Finding) -> Self {
        let mut verdict = Verdict {
            story: real_hand::story(decision.table(), decision.position(), cards),
            basis: Some(finding.basis),
            is_estimate: finding.is_estimate,
            grade: Some(finding.options[finding.played].grade),
            played_index: Some(finding.played),
            best_index: finding.options.iter().position(|option| option.grade == Grade::Best),
            options: finding.options,
            notes: finding.notes,
            ..Verdict::ungraded(decision, Some(cards), None)
        };
        verdict.ev_lost = verdict.played().and_then(|played| verdict.loss(played));
        Self { verdict, strategy: finding.strategy, ranges: finding.ranges, pot: finding.pot }
    }

    /// The same, had hero taken the best option.
    #[must_use]
    pub fn of_the_best(mut self) -> Self {
        let verdict = &mut self.verdict;
        verdict.played_index = verdict.best_index;
        verdict.grade = verdict.best().map(|best| best.grade);
        verdict.ev_lost = verdict.ev_lost.map(|_| 0.0);
        self
    }

    pub(crate) fn has_a_mistake(&self) -> bool {
        self.verdict.options.iter().any(|option| option.grade == Grade::Mistake)
    }
}

//! A verdict with the ranges behind it.

use drill_analysis::story;
use drill_core::{Basis, Drill, Grade, Outcome, Phrase, RangeSheet, Strategy, StudySpot, capitalised};
use drill_eval::Combo;

use crate::{Choice, Decision, Verdict};

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub verdict: Verdict,
    /// Where the solver answers, how hero's whole range plays. Its amounts are the table's chips.
    pub strategy: Option<Strategy>,
    /// Before the flop, hero's range.
    pub ranges: Vec<RangeSheet>,
    /// Where the solver answers, the study that solves the decision again.
    pub study: Option<Box<StudySpot>>,
}

/// What one basis makes of a hand at a decision.
pub(crate) struct Finding {
    pub(crate) basis: Basis,
    pub(crate) is_estimate: bool,
    /// At most one is the best.
    pub(crate) options: Vec<Choice>,
    pub(crate) played: usize,
    /// Why what hero did has no grade.
    pub(crate) not_graded: Option<String>,
    pub(crate) notes: Vec<String>,
    pub(crate) strategy: Option<Strategy>,
    pub(crate) ranges: Vec<RangeSheet>,
    pub(crate) study: Option<Box<StudySpot>>,
}

impl Finding {
    pub(crate) fn new(basis: Basis, options: Vec<Choice>, played: usize, notes: Vec<String>) -> Self {
        Self {
            basis,
            is_estimate: false,
            options,
            played,
            not_graded: None,
            notes,
            strategy: None,
            ranges: Vec::new(),
            study: None,
        }
    }

    /// Takes an option's grade away. The cause follows "Not graded:".
    pub(crate) fn ungrade(&mut self, place: usize, cause: &str) {
        let option = &mut self.options[place];
        if option.grade.take().is_some() {
            option.reason += &format!(" It has no grade: {cause}.");
            self.not_graded = self.not_graded.take().or((place == self.played).then(|| cause.to_owned()));
        }
    }

    pub(crate) fn mistakes(&self) -> Vec<usize> {
        (0..self.options.len()).filter(|&place| self.options[place].grade == Some(Grade::Mistake)).collect()
    }

    /// For a basis that is not the game that was played: it may agree with a play, and never blames one.
    pub(crate) fn into_estimate(mut self, cause: &str) -> Self {
        self.mistakes().into_iter().for_each(|place| self.ungrade(place, cause));
        self.notes.push(format!("{}, so this is only an estimate.", capitalised(cause)));
        Self { is_estimate: true, ..self }
    }
}

impl Lesson {
    /// The decision that it is about as a drill, with no key or seed. `None` where no basis fits it.
    pub fn into_drill(self, decision: &Decision) -> Option<Drill> {
        let Self { verdict, strategy, ranges, study } = self;
        let table = decision.table();
        let [first, second] = verdict.cards?;
        let question = table.question(Combo::new(first, second)?, verdict.story.clone());
        let big_blind = f64::from(question.table.big_blind);
        let mut drill = Drill::new(question, verdict.basis?);
        for option in &verdict.options {
            let outcome = Outcome {
                // A drill must score every answer, and one that may be right is not held against the player.
                grade: option.grade.unwrap_or(Grade::Acceptable),
                reasons: vec![Phrase::plain("review.reason", option.reason.clone())],
                ev: option.ev.map(f64::from),
                loss: verdict
                    .loss(option)
                    .filter(|_| !verdict.is_estimate && option.grade.is_some())
                    .map(f64::from),
                frequency: option.frequency,
            };
            let chips = (f64::from(option.amount) * big_blind).round() as u32;
            drill.offer(option.action, chips, option.label.clone(), outcome);
        }
        drill.solution.notes = verdict.notes;
        drill.solution.strategy = strategy;
        drill.solution.ranges = ranges;
        drill.solution.study = study;
        Some(drill)
    }

    pub(crate) fn ungraded(decision: &Decision, cause: &str) -> Self {
        let mut verdict = Verdict::ungraded(decision, decision.cards, Some(cause.to_owned()));
        if let Some(cards) = decision.cards.filter(|_| decision.knows_stacks) {
            verdict.story = story(decision.table(), decision.table().seat_name(decision.seat()), cards);
        }
        Self { verdict, strategy: None, ranges: Vec::new(), study: None }
    }

    pub(crate) fn new(decision: &Decision, cards: Combo, finding: Finding) -> Self {
        let mut verdict = Verdict {
            story: story(decision.table(), decision.table().seat_name(decision.seat()), cards),
            basis: Some(finding.basis),
            graded_by: Some(finding.basis.grader()),
            is_estimate: finding.is_estimate,
            grade: finding.options[finding.played].grade,
            played_index: Some(finding.played),
            best_index: finding.options.iter().position(|option| option.grade == Some(Grade::Best)),
            options: finding.options,
            notes: finding.notes,
            ..Verdict::ungraded(decision, Some(cards), finding.not_graded)
        };
        verdict.ev_lost = verdict.grade.and(verdict.played()).and_then(|played| verdict.loss(played));
        Self { verdict, strategy: finding.strategy, ranges: finding.ranges, study: finding.study }
    }

    /// The same, had hero taken the best option.
    pub(crate) fn of_the_best(mut self) -> Self {
        let verdict = &mut self.verdict;
        if let Some(best) = verdict.best().cloned() {
            verdict.played_label = best.label;
            verdict.ev_lost = best.ev.map(|_| 0.0);
            verdict.played_index = verdict.best_index;
            verdict.grade = Some(Grade::Best);
            verdict.not_graded = None;
        }
        self
    }

    pub(crate) fn has_a_mistake(&self) -> bool {
        self.verdict.options.iter().any(|option| option.grade == Some(Grade::Mistake))
    }
}

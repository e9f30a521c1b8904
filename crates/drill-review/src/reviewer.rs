//! Chooses the basis of each verdict.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use drill_analysis::Analysis;
use drill_bots::{Leanings, LikelyRange};
use drill_core::{Basis, Dice, Street};
use drill_eval::{Charts, Combo};
use drill_preflop::ChartBook;
use drill_solver::Cache;
use drill_table::Action;
use drill_tournament::Payouts;

use crate::grounds::solver::Solved;
use crate::grounds::{chart, closing_call, estimate, push_fold};
use crate::lesson::Finding;
use crate::{Decision, Exploit, Lesson, OwnHand, Verdict};

/// How many hands are tried in the search for one that has a wrong answer.
const MOST_OTHER_HANDS: usize = 30;
const FOR_CHIPS: &str =
    "This counts chips. Only all-in or fold with short stacks takes the prizes into account.";
const NO_RAKE: &str = "The rake is left out.";

/// A review was stopped before it was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the review was stopped")]
pub struct Stopped;

/// Judges decisions. Solves run on rayon's current pool. Threads may share it, and a clone shares its solves.
#[derive(Clone, Debug)]
pub struct Reviewer {
    book: Arc<ChartBook>,
    analysis: Analysis,
    push_fold: Arc<push_fold::Solver>,
    payouts: Option<Payouts>,
    stop: Arc<AtomicBool>,
}

impl Default for Reviewer {
    /// With the built-in charts, which are model-labelled.
    fn default() -> Self {
        Self::new(Charts::builtin().clone())
    }
}

impl Reviewer {
    /// A reviewer whose ranges come from these charts.
    pub fn new(charts: Charts) -> Self {
        Self {
            analysis: Analysis::new(charts.clone()).at_best_play(),
            book: Arc::new(ChartBook::new(charts)),
            push_fold: Arc::default(),
            payouts: None,
            stop: Arc::default(),
        }
    }

    /// Keeps solves in this folder, up to this many bytes, so that a review can be taken up again.
    #[must_use]
    pub fn with_cache(self, folder: impl Into<PathBuf>, most_bytes: u64) -> Self {
        Self { analysis: self.analysis.with_cache(Cache::new(folder, most_bytes)), ..self }
    }

    /// Judges push/fold by ICM, taking each table's players to be all who are left in the tournament.
    #[must_use]
    pub fn with_payouts(self, payouts: Payouts) -> Self {
        Self { payouts: Some(payouts), ..self }
    }

    /// A reviewer that shares this one's solves, and gives up once `stop` is set.
    #[must_use]
    pub fn stopped_by(&self, stop: Arc<AtomicBool>) -> Self {
        Self { analysis: self.analysis.stopped_by(Arc::clone(&stop)), stop, ..self.clone() }
    }

    /// A verdict on each of hero's decisions.
    ///
    /// # Errors
    /// When it is [stopped](Reviewer::stopped_by).
    pub fn review(&self, hand: &OwnHand) -> Result<Vec<Verdict>, Stopped> {
        hand.decisions().iter().map(|decision| Ok(self.lesson(decision)?.verdict)).collect()
    }

    /// The verdict on one decision, with its ranges.
    ///
    /// # Errors
    /// When it is [stopped](Reviewer::stopped_by).
    pub fn lesson(&self, decision: &Decision) -> Result<Lesson, Stopped> {
        if self.stop.load(Ordering::Relaxed) {
            return Err(Stopped);
        }
        let Some(cards) = decision.cards else {
            return Ok(Lesson::ungraded(decision, "the history does not show your cards"));
        };
        if !decision.knows_stacks {
            return Ok(Lesson::ungraded(decision, "the history does not give the stacks"));
        }
        let solved = Solved::of(&self.analysis, decision, cards)?;
        let lesson = self.judge(decision, cards, solved.as_ref());
        Ok(lesson.unwrap_or_else(|| Lesson::ungraded(decision, "no basis fits this decision")))
    }

    /// The same decision with another hand that hero could hold there, and with which some option is a mistake.
    /// `None` where no such hand is found.
    ///
    /// # Errors
    /// When it is [stopped](Reviewer::stopped_by).
    pub fn with_another_hand(&self, decision: &Decision, dice: &mut Dice) -> Result<Option<Lesson>, Stopped> {
        let Some(own) = decision.cards.filter(|_| decision.knows_stacks) else { return Ok(None) };
        let table = decision.table();
        let solved = Solved::of(&self.analysis, decision, own)?;
        let likely =
            || LikelyRange::of(table, decision.seat(), table.board().street(), self.book.charts()).range;
        let range = solved.as_ref().map_or_else(likely, Solved::range).without(table.board().set());
        let others: Vec<_> = range.iter().filter(|(cards, _)| cards.class() != own.class()).collect();

        // First the action is drawn and then the hand, so that a range of mostly folds does not make folding right.
        let mut found: Vec<Lesson> = Vec::new();
        for cards in (0..MOST_OTHER_HANDS).map_while(|_| dice.pick_weighted(&others)) {
            let best = |lesson: &Lesson| lesson.verdict.best().map(|best| best.action);
            let is_new =
                |lesson: &Lesson| lesson.has_a_mistake() && found.iter().all(|it| best(it) != best(lesson));
            let lesson = self.judge(decision, cards, solved.as_ref()).filter(is_new);
            found.extend(lesson);
        }
        let lessons: Vec<_> = found.iter().collect();
        Ok((!lessons.is_empty()).then(|| dice.pick(&lessons).clone()))
    }

    /// Plays the hand of a decision as the solver does, whatever was played. `None` where it cannot.
    ///
    /// # Errors
    /// When it is [stopped](Reviewer::stopped_by).
    pub fn sample(&self, decision: &Decision, dice: &mut Dice) -> Result<Option<Action>, Stopped> {
        let Some((cards, legal)) = decision.cards.zip(decision.table().legal()) else { return Ok(None) };
        Ok(Solved::of(&self.analysis, decision, cards)?.map(|solved| solved.located.sample(&legal, dice)))
    }

    /// What a read on the opponent changes at a decision. `None` where the solver cannot judge it.
    ///
    /// # Errors
    /// When it is [stopped](Reviewer::stopped_by).
    pub fn exploit(&self, decision: &Decision, leanings: &Leanings) -> Result<Option<Exploit>, Stopped> {
        Exploit::of(&self.analysis, decision, leanings)
    }

    fn judge(&self, decision: &Decision, cards: Combo, solved: Option<&Solved>) -> Option<Lesson> {
        let payouts = self.payouts.as_ref().filter(|_| decision.may_have_prizes);
        let is_preflop = decision.table().board().street() == Street::Preflop;
        let mut finding: Finding = solved
            .and_then(|solved| solved.judge(decision, cards))
            .or_else(|| self.push_fold.judge(decision, cards, payouts))
            .or_else(|| closing_call::judge(decision, cards, self.book.charts()))
            .or_else(|| is_preflop.then(|| chart::judge(decision, cards, &self.book)).flatten())
            .or_else(|| estimate::judge(decision, cards))?;
        if payouts.is_some() && finding.basis != Basis::PushFold {
            finding.notes.push(FOR_CHIPS.to_owned());
        }
        if !decision.may_have_prizes && finding.options.iter().any(|option| option.ev.is_some()) {
            finding.notes.push(NO_RAKE.to_owned());
        }
        Some(Lesson::new(decision, cards, finding))
    }
}

//! Chooses the basis of each verdict.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use drill_analysis::Analysis;
use drill_bots::{ClosingCall, Leanings, LikelyRange, RankedCharts};
use drill_core::{Basis, Dice, Street};
use drill_eval::{Charts, Combo};
use drill_preflop::ChartBook;
use drill_solver::Cache;
use drill_table::{Action, Payouts, PrizePool};

use crate::grounds::solver::Solved;
use crate::grounds::{chart, closing_call, estimate, push_fold};
use crate::{Decision, Exploit, Lesson, OwnHand, Stopped, Verdict};

/// How many hands are tried in the search for one that has a wrong answer.
const MOST_OTHER_HANDS: usize = 30;
/// In big blinds, the least depth at which the coach's rules of thumb have a say before the flop.
const LEAST_ESTIMATED_DEPTH: f32 = 40.0;
const FOR_CHIPS: &str = "The EVs count chips.";
const FOR_PRIZES: &str = "The EVs count prizes, with a big blind at its average worth.";
const UNKNOWN_PRIZES: &str =
    "The prizes are unknown, so the EVs count chips, and a mistake must lose on a bubble too.";
const NO_RAKE: &str = "The EVs leave the rake out.";

/// Judges decisions. Solves run on rayon's current pool. Threads may share it, and a clone shares its solves.
#[derive(Clone, Debug)]
pub struct Reviewer {
    book: Arc<ChartBook>,
    analysis: Analysis,
    /// The coach keeps to the built-in charts, whatever the book has.
    coach: RankedCharts,
    push_fold: Arc<push_fold::Solver>,
    payouts: Option<Payouts>,
    stop: Arc<AtomicBool>,
}

impl Reviewer {
    /// It changes whenever the same hand could get another verdict, so that stored verdicts can be made again.
    pub const REVISION: u32 = 2;

    pub fn new(charts: Charts) -> Self {
        let book = Arc::new(ChartBook::new(charts));
        Self {
            analysis: Analysis::new(book.charts().clone()),
            coach: RankedCharts::new(book.charts().base().clone()),
            book,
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

    /// Judges tournament hands by ICM, taking each table's players to be all who are left in the tournament.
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
    pub fn review(&self, hand: &OwnHand) -> Result<Vec<Verdict>, Stopped> {
        hand.decisions().iter().map(|decision| Ok(self.lesson(decision)?.verdict)).collect()
    }

    /// The verdict on one decision, with its ranges.
    pub fn lesson(&self, decision: &Decision) -> Result<Lesson, Stopped> {
        let decision = &self.with_prizes(decision);
        self.lesson_from(decision, |cards| self.solved_and_doubted(decision, cards))
    }

    /// The options of a turn that is still to be played. The verdict takes the best of them as played.
    pub fn advice(&self, turn: &Decision) -> Result<Lesson, Stopped> {
        let turn = &self.with_prizes(turn);
        Ok(self.lesson_from(turn, |cards| Solved::of(&self.analysis, turn, cards))?.of_the_best())
    }

    fn lesson_from(
        &self,
        decision: &Decision,
        solve: impl FnOnce(Combo) -> Result<Option<Solved>, Stopped>,
    ) -> Result<Lesson, Stopped> {
        if self.stop.load(Ordering::Relaxed) {
            return Err(Stopped);
        }
        let Some(cards) = decision.cards else {
            return Ok(Lesson::ungraded(decision, "the history does not show your cards"));
        };
        if !decision.knows_stacks {
            return Ok(Lesson::ungraded(decision, "the history does not give the stacks"));
        }
        if decision.table().setup().has_no_blinds() {
            return Ok(Lesson::ungraded(
                decision,
                "no chart or solve is for a bomb pot, or any hand with no blinds",
            ));
        }
        let players = decision.table().seats().len();
        if decision.prizes().is_some_and(|prizes| prizes.are_alike_for(players)) {
            return Ok(Lesson::ungraded(decision, "every player who is left wins the same prize"));
        }
        let lesson = self.judge(decision, cards, solve(cards)?.as_ref());
        Ok(lesson.unwrap_or_else(|| Lesson::ungraded(decision, &self.why_nothing_fits(decision))))
    }

    /// The decision, with any prizes that the player has given in its setup.
    fn with_prizes(&self, decision: &Decision) -> Decision {
        let mut decision = decision.clone();
        if let Some(payouts) = self.payouts.clone().filter(|_| decision.takes_prizes) {
            decision.before.set_prizes(PrizePool::Known(payouts));
        }
        decision
    }

    /// `None` also for a call that ends the betting with known prizes or a bounty, which equity and price count.
    fn solved_and_doubted(&self, decision: &Decision, cards: Combo) -> Result<Option<Solved>, Stopped> {
        let counts_more_than_chips = decision.prizes().is_some() || decision.bounties().is_some();
        if counts_more_than_chips && ClosingCall::is_faced(&decision.view(cards)) {
            return Ok(None);
        }
        let Some(solved) = Solved::of(&self.analysis, decision, cards)? else { return Ok(None) };
        solved.doubted(&self.analysis, decision)
    }

    /// The same decision with another hand that hero could hold there, and with which some option is a mistake.
    /// `None` where no such hand is found.
    pub fn with_another_hand(&self, decision: &Decision, dice: &mut Dice) -> Result<Option<Lesson>, Stopped> {
        let decision = &self.with_prizes(decision);
        let Some(own) = decision.cards.filter(|_| decision.knows_stacks) else { return Ok(None) };
        let table = decision.table();
        let solved = self.solved_and_doubted(decision, own)?;
        let likely =
            || LikelyRange::of(table, decision.seat(), table.board().street(), self.analysis.ranges());
        let range =
            solved.as_ref().map_or_else(|| likely().map(|it| it.range).unwrap_or_default(), Solved::range);
        let range = range.without(table.board().set());
        let others: Vec<_> = range.iter().filter(|(cards, _)| cards.class() != own.class()).collect();

        // First the action is drawn and then the hand, so that a range of mostly folds does not make folding right.
        let mut found: Vec<Lesson> = Vec::new();
        for cards in (0..MOST_OTHER_HANDS).map_while(|_| dice.pick_weighted(&others)) {
            let best = |lesson: &Lesson| lesson.verdict.best().map(|best| best.action);
            let is_new = |lesson: &Lesson| found.iter().all(|it| best(it) != best(lesson));
            let lesson =
                self.judge(decision, cards, solved.as_ref()).filter(Lesson::has_a_mistake).filter(is_new);
            found.extend(lesson);
        }
        let lessons: Vec<_> = found.iter().collect();
        Ok((!lessons.is_empty()).then(|| dice.pick(&lessons).clone()))
    }

    /// Plays the hand of a decision as the solver does, whatever was played. `None` where it cannot.
    pub fn sample(&self, decision: &Decision, dice: &mut Dice) -> Result<Option<Action>, Stopped> {
        let Some((cards, legal)) = decision.cards.zip(decision.table().legal()) else { return Ok(None) };
        Ok(Solved::of(&self.analysis, decision, cards)?.map(|solved| solved.located.sample(&legal, dice)))
    }

    /// What a read on the opponent changes at a decision. `None` where the solver cannot judge it.
    pub fn exploit(&self, decision: &Decision, leanings: &Leanings) -> Result<Option<Exploit>, Stopped> {
        Exploit::of(&self.analysis, decision, leanings)
    }

    /// The coach's rules of thumb are for deep cash games.
    fn is_the_coachs_game(decision: &Decision) -> bool {
        let is_usual_start =
            decision.depth() >= LEAST_ESTIMATED_DEPTH && !decision.table().setup().has_extra_posts();
        let is_for_chips = decision.is_for_chips() && decision.bounties().is_none();
        is_for_chips && (is_usual_start || decision.table().board().street() > Street::Preflop)
    }

    fn why_nothing_fits(&self, decision: &Decision) -> String {
        match chart::misfit(decision) {
            _ if decision.table().board().street() > Street::Preflop && !decision.is_heads_up() => {
                "no solve covers a street that three or more play".to_owned()
            }
            Some(cause) => format!("no chart or solve is for this game, since {cause}"),
            None => "no chart or solve is for this decision".to_owned(),
        }
    }

    fn judge(&self, decision: &Decision, cards: Combo, solved: Option<&Solved>) -> Option<Lesson> {
        let estimated = || estimate::judge(decision, cards, &self.coach);
        let mut finding = solved
            .and_then(|solved| solved.judge(decision, cards))
            .or_else(|| self.push_fold.judge(decision, cards))
            .or_else(|| closing_call::judge(decision, cards, self.analysis.ranges()))
            .or_else(|| chart::judge(decision, cards, &self.book))
            .or_else(|| Self::is_the_coachs_game(decision).then(estimated)?)?;
        let counting = match decision.prizes() {
            Some(_) if matches!(finding.basis, Basis::PushFold | Basis::Equity) => Some(FOR_PRIZES),
            Some(_) => Some(FOR_CHIPS),
            None if decision.bubble().is_some() => Some(UNKNOWN_PRIZES),
            None => decision.rake().map(|_| NO_RAKE),
        };
        let has_evs = finding.options.iter().any(|option| option.ev.is_some());
        finding.notes.extend(counting.filter(|_| has_evs).map(str::to_owned));
        Some(Lesson::new(decision, cards, finding))
    }
}

//! Chooses the basis of each verdict.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use drill_analysis::Analysis;
use drill_bots::{Leanings, LikelyRange, RankedCharts};
use drill_core::{Dice, Street};
use drill_eval::{Charts, Combo, Range};
use drill_preflop::{ChartBook, SolvedRanges};
use drill_solver::Cache;
use drill_table::Action;

use crate::grounds::preflop::Weighed;
use crate::grounds::solver::Solved;
use crate::grounds::{chart, closing_call, estimate};
use crate::{Decision, Exploit, GivenPrizes, Lesson, OwnHand, Stopped, Verdict};

/// How many hands are tried in the search for one that has a wrong answer.
const MOST_OTHER_HANDS: usize = 30;

/// The solve of a decision.
enum Solve {
    Preflop(Box<Weighed>),
    Postflop(Box<Solved>),
    None,
}

/// Whether a decision is to be judged, or only its options to be shown.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Verdict,
    Advice,
}

/// Judges decisions. Solves run on rayon's current pool. Threads may share it, and a clone shares its solves.
#[derive(Clone, Debug)]
pub struct Reviewer {
    book: Arc<ChartBook>,
    ranges: SolvedRanges,
    analysis: Analysis,
    /// The coach's rules of thumb keep to the built-in charts, whatever the book has.
    coach: RankedCharts,
    /// By the tournaments' numbers, and for any other.
    prizes: Arc<HashMap<String, GivenPrizes>>,
    other_prizes: Option<GivenPrizes>,
    stop: Arc<AtomicBool>,
}

impl Reviewer {
    /// It changes whenever the same hand could get another verdict, so that stored verdicts can be made again.
    pub const REVISION: u32 = 4;

    /// With the ranges of the solved game, except where the charts have one that is not built in.
    pub fn new(charts: Charts) -> Self {
        let ranges = SolvedRanges::new(&charts).quick();
        Self {
            analysis: Analysis::new(Arc::new(ranges.clone())),
            coach: RankedCharts::new(charts.base().clone()),
            book: Arc::new(ChartBook::new(charts)),
            ranges,
            prizes: Arc::default(),
            other_prizes: None,
            stop: Arc::default(),
        }
    }

    /// Keeps solves in this folder, up to this many bytes, so that a review can be taken up again.
    #[must_use]
    pub fn with_cache(self, folder: impl Into<PathBuf>, most_bytes: u64) -> Self {
        let folder = folder.into();
        let ranges = self.ranges.with_cache(&folder, most_bytes);
        let analysis =
            self.analysis.with_ranges(Arc::new(ranges.clone())).with_cache(Cache::new(folder, most_bytes));
        Self { ranges, analysis, ..self }
    }

    /// Judges tournament hands by ICM with these prizes.
    #[must_use]
    pub fn with_payouts(self, prizes: impl Into<GivenPrizes>) -> Self {
        Self { other_prizes: Some(prizes.into()), ..self }
    }

    /// The same for the tournaments with these numbers, whatever the others' prizes are.
    #[must_use]
    pub fn with_tournaments(self, prizes: HashMap<String, GivenPrizes>) -> Self {
        Self { prizes: Arc::new(prizes), ..self }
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
        self.lesson_for(&self.with_stakes(decision), Purpose::Verdict)
    }

    /// The options of a turn that is still to be played. The verdict takes the best of them as played.
    pub fn advice(&self, turn: &Decision) -> Result<Lesson, Stopped> {
        Ok(self.lesson_for(&self.with_stakes(turn), Purpose::Advice)?.of_the_best())
    }

    fn lesson_for(&self, decision: &Decision, purpose: Purpose) -> Result<Lesson, Stopped> {
        if self.stop.load(Ordering::Relaxed) {
            return Err(Stopped);
        }
        let Some(cards) = decision.cards else {
            return Ok(Lesson::ungraded(decision, "the history does not show your cards"));
        };
        if !decision.knows_stacks {
            return Ok(Lesson::ungraded(decision, "the history does not give the stacks"));
        }
        let setup = decision.table().setup();
        if setup.has_no_blinds() {
            return Ok(Lesson::ungraded(decision, "no solve is for a bomb pot, or any hand with no blinds"));
        }
        let players = setup.stacks.len() + setup.field.map_or(0, |field| field.players);
        if decision.prizes().is_some_and(|prizes| prizes.are_alike_for(players)) {
            return Ok(Lesson::ungraded(decision, "every player who is left wins the same prize"));
        }
        let cause =
            match decision.table().board().street() > Street::Preflop && !decision.has_a_postflop_solve() {
                true => "no solve covers a pot of four or more",
                false => "this game is too large to solve",
            };
        let lesson = self.judge(decision, cards, &self.solve(decision, cards, purpose)?);
        Ok(lesson.unwrap_or_else(|| Lesson::ungraded(decision, cause)))
    }

    fn with_stakes(&self, decision: &Decision) -> Decision {
        let number = decision.tournament.as_ref().and_then(|tournament| tournament.number.as_ref());
        decision.with_stakes(number.and_then(|number| self.prizes.get(number)).or(self.other_prizes.as_ref()))
    }

    fn solve(&self, decision: &Decision, cards: Combo, purpose: Purpose) -> Result<Solve, Stopped> {
        let is_judged = purpose == Purpose::Verdict;
        if decision.table().board().street() == Street::Preflop {
            let weighed = Weighed::of(&self.ranges, decision, is_judged.then(|| decision.played.action()));
            let weighed = weighed
                .and_then(|it| if is_judged { it.doubted(&self.ranges, decision, cards) } else { Some(it) });
            return Ok(weighed.map(Box::new).map_or(Solve::None, Solve::Preflop));
        }
        let solved = match Solved::of(&self.analysis, decision, cards)? {
            Some(solved) if is_judged => solved.doubted(&self.analysis, decision)?,
            solved => solved,
        };
        Ok(solved.map(Box::new).map_or(Solve::None, Solve::Postflop))
    }

    /// The hands with which hero gets to a decision.
    fn heros_range(&self, decision: &Decision, solve: &Solve) -> Range {
        let table = decision.table();
        let likely = || LikelyRange::of(table, decision.seat(), table.board().street(), &self.ranges);
        let range = match solve {
            Solve::Preflop(weighed) => weighed.range(),
            Solve::Postflop(solved) => solved.range(),
            Solve::None => likely().map(|it| it.range).unwrap_or_default(),
        };
        range.without(table.board().set())
    }

    /// The same decision with another hand that hero could hold there, and with which some option is a mistake.
    /// `None` where no such hand is found.
    pub fn with_another_hand(&self, decision: &Decision, dice: &mut Dice) -> Result<Option<Lesson>, Stopped> {
        let decision = &self.with_stakes(decision);
        let Some(own) = decision.cards.filter(|_| decision.knows_stacks) else { return Ok(None) };
        let solve = self.solve(decision, own, Purpose::Verdict)?;
        let range = self.heros_range(decision, &solve);
        let others: Vec<_> = range.iter().filter(|(cards, _)| cards.class() != own.class()).collect();

        // First the action is drawn and then the hand, so that a range of mostly folds does not make folding right.
        let mut found: Vec<Lesson> = Vec::new();
        for cards in (0..MOST_OTHER_HANDS).map_while(|_| dice.pick_weighted(&others)) {
            let best = |lesson: &Lesson| lesson.verdict.best().map(|best| best.action);
            let is_new = |lesson: &Lesson| found.iter().all(|it| best(it) != best(lesson));
            let lesson = self.judge(decision, cards, &solve).filter(Lesson::has_a_mistake).filter(is_new);
            found.extend(lesson);
        }
        let lessons: Vec<_> = found.iter().collect();
        Ok((!lessons.is_empty()).then(|| dice.pick(&lessons).clone()))
    }

    /// Plays the hand of a decision as the solver does, whatever was played. `None` where it cannot.
    pub fn sample(&self, decision: &Decision, dice: &mut Dice) -> Result<Option<Action>, Stopped> {
        let table = decision.table();
        let Some((cards, legal)) = decision.cards.zip(table.legal()) else { return Ok(None) };
        if table.board().street() == Street::Preflop {
            return Ok(self.ranges.sample(table, cards, dice).ok());
        }
        Ok(Solved::of(&self.analysis, decision, cards)?.map(|solved| solved.located.sample(&legal, dice)))
    }

    /// What a read on the opponent changes at a decision. `None` where the solver cannot judge it.
    pub fn exploit(&self, decision: &Decision, leanings: &Leanings) -> Result<Option<Exploit>, Stopped> {
        Exploit::of(&self.analysis, decision, leanings)
    }

    fn judge(&self, decision: &Decision, cards: Combo, solve: &Solve) -> Option<Lesson> {
        let solved = match solve {
            Solve::Preflop(weighed) => {
                chart::judge(decision, cards, &self.book, weighed).or_else(|| weighed.judge(decision, cards))
            }
            Solve::Postflop(solved) => solved.judge(decision, cards),
            Solve::None => None,
        };
        // The coach's rules of thumb are for chips.
        let estimated = || decision.is_for_chips().then(|| estimate::judge(decision, cards, &self.coach))?;
        let mut finding =
            solved.or_else(|| closing_call::judge(decision, cards, &self.ranges)).or_else(estimated)?;
        if finding.options.iter().any(|option| option.ev.is_some()) {
            finding.notes.extend(decision.notes.iter().cloned());
        }
        Some(Lesson::new(decision, cards, finding))
    }
}

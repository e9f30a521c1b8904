//! Whole hands against an opponent who samples the solver's strategy.

mod deal;
mod state;

use std::sync::Arc;

use deal::DuelHand;
use drill_bots::RankedCharts;
use drill_core::Dice;
use drill_preflop::RangeSource;
use drill_review::{Decision, HandScore, Mark, Reviewer};
use drill_spots::{Arrival, SpotFilters};
use drill_table::{Action, Next};

use crate::{Error, FinishedHand, ReviewedDecision};

pub use state::{DuelScore, DuelState};

fn next_hand(
    filters: &SpotFilters,
    ranges: &dyn RangeSource,
    bots_charts: &RankedCharts,
    dice: &mut Dice,
) -> Result<DuelHand, Error> {
    if filters.third.is_some() {
        return Err(Error::invalid("a hand against the solver is heads-up, so it takes no third player"));
    }
    DuelHand::new(&Arrival::of(filters, dice).map_err(Error::invalid)?, ranges, bots_charts, dice)
}

/// A run of hands against the solver. [`Duel::advanced`] takes the steps that need a solve.
#[derive(Clone)]
pub struct Duel {
    filters: SpotFilters,
    ranges: Arc<dyn RangeSource>,
    dice: Dice,
    deal: DuelHand,
    turn: u32,
    /// The learner's last decision, until it is judged.
    unjudged: Option<Decision>,
    /// The learner's judged decisions in this hand.
    decisions: Vec<ReviewedDecision>,
    /// Of the hands before this one.
    earlier: DuelScore,
}

impl Duel {
    /// Deals the first hand. Each is of a matchup that suits the `filters`. A bot with `bots_charts` makes the
    /// decisions that the solver cannot.
    pub fn new(
        filters: SpotFilters,
        ranges: Arc<dyn RangeSource>,
        bots_charts: &RankedCharts,
        seed: u64,
    ) -> Result<Self, Error> {
        if filters.board.is_some() || filters.facing.is_some() {
            return Err(Error::invalid(
                "a hand against the solver starts before the flop, so it takes no board or facing",
            ));
        }
        let mut dice = Dice::new(seed);
        let deal = next_hand(&filters, &*ranges, bots_charts, &mut dice)?;
        let earlier = DuelScore::default();
        Ok(Self { filters, ranges, dice, deal, turn: 1, unjudged: None, decisions: Vec::new(), earlier })
    }

    fn is_heros_turn(&self) -> bool {
        self.unjudged.is_none() && self.deal.hand.table().next() == Next::Action(self.deal.hero)
    }

    fn is_over(&self) -> bool {
        self.unjudged.is_none() && self.deal.hand.table().next() == Next::Over
    }

    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// Plays the learner's action, or with none deals the next hand. `turn` is that of the state being answered.
    /// A stale turn or an action that is not allowed leaves the duel as it was.
    pub fn play(&mut self, turn: u32, action: Option<Action>) -> Result<(), Error> {
        match (action, self.deal.hand.table().legal()) {
            _ if turn != self.turn => return Err(Error::Stale),
            (Some(action), Some(legal)) if self.is_heros_turn() => {
                if !legal.allows(action) {
                    return Err(Error::Invalid(format!("you may {legal}, in chips")));
                }
                let next = self.deal.clone().after(action, &*self.ranges, &mut self.dice)?;
                self.unjudged = Decision::at(&self.deal.hand, action);
                self.deal = next;
            }
            (Some(_), _) => return Err(Error::invalid("it is not your turn")),
            (None, _) if self.is_over() => {
                let next = next_hand(&self.filters, &*self.ranges, &self.deal.bots_charts, &mut self.dice)?;
                self.earlier = self.score();
                self.deal = next;
                self.decisions.clear();
            }
            (None, _) => return Err(Error::invalid("the hand is not over")),
        }
        self.turn += 1;
        Ok(())
    }

    /// Does what a duel that `is_waiting` waits for: it judges the learner's last decision, or has an opponent act.
    /// On the learner's turn it only solves the street, so that the verdict is ready sooner.
    pub fn advanced(mut self, reviewer: &Reviewer) -> Result<Self, Error> {
        let turn = Decision::at(&self.deal.hand, Action::CheckOrCall);
        if let Some(played) = self.unjudged.take() {
            self.decisions.push(ReviewedDecision::new(&played, reviewer.lesson(&played)?));
        } else if let Some(turn) = turn {
            let sampled = reviewer.sample(&turn, &mut self.dice)?;
            if self.is_heros_turn() {
                return Ok(self);
            }
            let action = sampled.unwrap_or_else(|| self.deal.bots_action(&mut self.dice));
            self.deal = self.deal.after(action, &*self.ranges, &mut self.dice)?;
        } else {
            return Ok(self);
        }
        self.turn += 1;
        Ok(self)
    }

    /// The finished hands' score.
    fn score(&self) -> DuelScore {
        let marks: Vec<_> = self.decisions.iter().filter_map(|it| Mark::of(&it.verdict)).collect();
        let hand = HandScore::of(&marks, (self.decisions.len() - marks.len()) as u32);
        if self.is_over() { self.earlier.with(hand, self.deal.net()) } else { self.earlier }
    }

    /// The present hand, once it is over and judged.
    pub fn finished_hand(&self) -> Option<FinishedHand> {
        self.is_over().then(|| FinishedHand {
            phh: self.deal.phh(self.earlier.hands + 1),
            source: FinishedHand::IN_A_DUEL,
        })
    }
}

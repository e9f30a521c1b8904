//! Whole hands against an opponent who samples the solver's strategy.

mod deal;
mod state;

use std::sync::Arc;

use deal::Deal;
use drill_core::{Dice, DifficultyLevel, Position};
use drill_preflop::ChartBook;
use drill_review::{Decision, Mark, Reviewer};
use drill_spots::arrival::Arrival;
use drill_spots::{PotType, SpotRequest};
use drill_table::{Action, Next};
use serde::Deserialize;
pub use state::{DuelScore, DuelState};

use crate::{Error, FinishedHand, HandScore, ReviewedDecision};

pub(crate) const SOURCE: &str = "Solver";

/// Which hands to play. Whatever is left out is drawn for each hand.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct DuelConfig {
    /// The learner's seat.
    pub seat: Option<Position>,
    /// The opponent's.
    pub versus: Option<Position>,
    /// The pot that the learner's hands are dealt for.
    pub pot_type: Option<PotType>,
    /// The size of the table. With none, six, or nine where the seats need it.
    pub players: Option<u8>,
    /// Everyone's chips at the start of each hand, at 10 to a big blind. With none, 100 BB.
    pub stack: Option<u32>,
}

impl DuelConfig {
    fn arrival(&self, dice: &mut Dice) -> Result<Arrival, Error> {
        let mut request = SpotRequest::new(DifficultyLevel::Intermediate);
        request.seat = self.seat;
        request.versus = self.versus;
        request.pot_type = self.pot_type;
        request.players = self.players;
        request.stack = self.stack;
        Arrival::of(&request, dice).map_err(Error::invalid)
    }
}

/// A run of hands against the solver. [`Trainer::duel`](crate::Trainer::duel) starts one, and
/// [`Trainer::advance`](crate::Trainer::advance) takes the steps that need a solve.
#[derive(Clone)]
pub struct Duel {
    config: DuelConfig,
    book: Arc<ChartBook>,
    dice: Dice,
    deal: Deal,
    turn: u32,
    /// The learner's last decision, until it is judged.
    unjudged: Option<Decision>,
    /// Those of this hand.
    decisions: Vec<ReviewedDecision>,
    /// Of the hands before this one.
    earlier: DuelScore,
}

impl Duel {
    pub(crate) fn new(config: DuelConfig, book: Arc<ChartBook>, seed: u64) -> Result<Self, Error> {
        let mut dice = Dice::new(seed);
        let deal = Deal::new(&config.arrival(&mut dice)?, book.charts(), &mut dice);
        let earlier = DuelScore::default();
        Ok(Self { config, book, dice, deal, turn: 1, unjudged: None, decisions: Vec::new(), earlier })
    }

    fn is_heros_turn(&self) -> bool {
        self.unjudged.is_none() && self.deal.hand.table().next() == Next::Action(self.deal.hero)
    }

    fn is_over(&self) -> bool {
        self.unjudged.is_none() && self.deal.hand.table().next() == Next::Over
    }

    /// The `turn` of its state.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// Plays the learner's action, or with none deals the next hand. `turn` is that of the state being answered.
    ///
    /// # Errors
    /// When the turn is stale or the action is not allowed. The duel is then as it was.
    pub fn play(&mut self, turn: u32, action: Option<Action>) -> Result<(), Error> {
        match (action, self.deal.hand.table().legal()) {
            _ if turn != self.turn => return Err(Error::Stale),
            (Some(action), Some(legal)) if self.is_heros_turn() => {
                if !legal.allows(action) {
                    return Err(Error::Invalid(format!("you may {legal}, in chips")));
                }
                self.unjudged = Decision::at(&self.deal.hand, action);
                self.deal.act(action, self.book.charts(), &mut self.dice);
            }
            (Some(_), _) => return Err(Error::invalid("it is not your turn")),
            (None, _) if self.is_over() => {
                let arrival = self.config.arrival(&mut self.dice)?;
                self.earlier = self.score();
                self.deal = Deal::new(&arrival, self.book.charts(), &mut self.dice);
                self.decisions.clear();
            }
            (None, _) => return Err(Error::invalid("the hand is not over")),
        }
        self.turn += 1;
        Ok(())
    }

    pub(crate) fn advanced(mut self, reviewer: &Reviewer) -> Result<Self, Error> {
        let turn = Decision::at(&self.deal.hand, Action::CheckOrCall);
        if let Some(played) = self.unjudged.take() {
            self.decisions.push(ReviewedDecision::new(&played, reviewer.lesson(&played)?));
        } else if let Some(turn) = turn {
            let sampled = reviewer.sample(&turn, &mut self.dice)?;
            if self.is_heros_turn() {
                return Ok(self);
            }
            let action = sampled.unwrap_or_else(|| self.deal.bots_action(&mut self.dice));
            self.deal.act(action, self.book.charts(), &mut self.dice);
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
        self.is_over().then(|| FinishedHand { phh: self.deal.phh(self.earlier.hands + 1), source: SOURCE })
    }
}

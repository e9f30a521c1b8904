//! The decisions of a practice table that a review can judge. They are copies, so that no table waits on a solve.

use drill_bots::{Leanings, Visibility};
use drill_review::{Decision, Exploit, Reviewer};
use drill_table::{Action, Next};

use super::reviewed::is_for_a_review;
use super::{LEARNER, Session};
use crate::{Error, FinishedHand, ReviewedDecision};

const NO_TURN: &str =
    "the solver advises only on your turn, before the flop or with at most three players left";

/// What the solver is asked about a practice table.
#[derive(Clone, Debug)]
pub struct Consultation {
    /// The learner's turn, where it is one that a review judges.
    pub(super) turn: Option<Decision>,
    /// The leanings of the opponent at that turn, where the learner is shown a confident read.
    pub(super) leanings: Option<Leanings>,
    /// Once the hand is over, the learner's decisions that a review judges.
    played: Vec<Decision>,
    finished: Option<FinishedHand>,
}

impl Consultation {
    fn turn(&self) -> Result<&Decision, Error> {
        self.turn.as_ref().ok_or_else(|| Error::invalid(NO_TURN))
    }

    /// The options of the learner's turn, where the state `has_solver_advice`. The verdict takes the best as played.
    pub fn advice(&self, reviewer: &Reviewer) -> Result<ReviewedDecision, Error> {
        Ok(ReviewedDecision::new(self.turn()?, reviewer.advice(self.turn()?)?))
    }

    /// What the read on the opponent changes at the learner's turn, where the state `has_exploit`. `None` where the
    /// game is too large to solve.
    pub fn exploit(&self, reviewer: &Reviewer) -> Result<Option<Exploit>, Error> {
        let turn = self.turn()?;
        let leanings =
            self.leanings.ok_or_else(|| Error::invalid("there is no confident read on this opponent"))?;
        Ok(reviewer.exploit(turn, &leanings)?)
    }

    /// A verdict for each of the state's `solver_reviews`.
    pub fn reviews(&self, reviewer: &Reviewer) -> Result<Vec<ReviewedDecision>, Error> {
        let judge = |played| Ok(ReviewedDecision::new(played, reviewer.lesson(played)?));
        let judged = self.played.iter().map(judge).collect::<Result<_, Error>>()?;
        Ok(ReviewedDecision::with_drills(judged, self.finished.as_ref()))
    }
}

impl Session {
    /// All that the solver's coaching needs of the table as it stands.
    pub fn consultation(&self) -> Consultation {
        let table = self.hand.table();
        let hero = self.seat_of(LEARNER);
        let is_heros_turn = table.next() == Next::Action(hero);
        let turn = is_heros_turn.then(|| Decision::at(&self.hand, Action::CheckOrCall)).flatten();
        let turn = turn.filter(is_for_a_review);
        let villain = (0..self.players.len()).find(|&seat| seat != hero && table.seats()[seat].is_live());
        let read = villain.filter(|_| {
            turn.as_ref().is_some_and(Decision::is_heads_up) && self.visibility >= Visibility::Reads
        });
        let played = self.reviews.iter().filter_map(|review| review.decision.clone());
        Consultation {
            turn,
            leanings: read.and_then(|seat| self.players[self.player_in(seat)].observed.leanings()),
            played: if table.next() == Next::Over { played.collect() } else { Vec::new() },
            finished: self.finished_hand(),
        }
    }
}

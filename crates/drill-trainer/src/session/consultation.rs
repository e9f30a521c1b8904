//! The decisions of a practice table that a review can judge. They are copies, so that no table waits on a solve.

use drill_bots::{Leanings, Visibility};
use drill_review::Decision;
use drill_table::{Action, Next};

use super::{FinishedHand, LEARNER, Session};

/// What the solver is asked about a practice table, for [`Trainer`](crate::Trainer).
#[derive(Clone, Debug)]
pub struct Consultation {
    /// The learner's turn, where it is one that a review judges.
    pub(crate) turn: Option<Decision>,
    /// Of that opponent, where the learner is shown a confident read.
    pub(crate) leanings: Option<Leanings>,
    /// Once the hand is over, those of the learner's decisions.
    pub(crate) played: Vec<Decision>,
    pub(crate) finished: Option<FinishedHand>,
}

/// On a later street with three or more, a review has only the coach's estimate, and that without the reads.
pub(super) fn is_for_a_review(decision: &Decision) -> bool {
    decision.table().board().cards().is_empty() || decision.is_heads_up()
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

//! The decisions of a practice table that the solver can judge. They are copies, so that no table waits on a solve.

use drill_bots::{Leanings, Visibility};
use drill_review::Decision;
use drill_table::{Action, Next};

use super::{LEARNER, Session};

/// What the solver is asked about a practice table, for [`Trainer`](crate::Trainer).
#[derive(Clone, Debug)]
pub struct Consultation {
    /// The learner's turn, where it is one in a heads-up pot.
    pub(crate) turn: Option<Decision>,
    /// Of that opponent, where the learner is shown a confident read.
    pub(crate) leanings: Option<Leanings>,
    /// Once the hand is over, the learner's decisions in a heads-up pot.
    pub(crate) played: Vec<Decision>,
}

impl Session {
    /// All that the solver's coaching needs of the table as it stands.
    pub fn consultation(&self) -> Consultation {
        let table = self.hand.table();
        let hero = self.seat_of(LEARNER);
        let is_heros_turn = table.next() == Next::Action(hero);
        let turn = is_heros_turn.then(|| Decision::at(&self.hand, Action::CheckOrCall)).flatten();
        let turn = turn.filter(Decision::is_heads_up);
        let villain = (0..self.players.len()).find(|&seat| seat != hero && table.seats()[seat].is_live());
        let read = villain.filter(|_| turn.is_some() && self.visibility >= Visibility::Reads);
        let played = self.reviews.iter().filter_map(|review| review.heads_up.clone());
        Consultation {
            turn,
            leanings: read.and_then(|seat| self.players[self.player_in(seat)].observed.leanings()),
            played: if table.next() == Next::Over { played.collect() } else { Vec::new() },
        }
    }
}

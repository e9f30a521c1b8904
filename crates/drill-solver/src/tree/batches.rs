//! The ends of a street's hands, grouped for [`Showdown::settle`](crate::showdown::Showdown::settle).

use super::Point;
use crate::lanes::WIDTH;
use crate::{Game, Player};

/// Where a hand ends.
pub(super) struct End {
    pub(super) at: Point,
    /// `None` at a showdown.
    pub(super) folder: Option<Player>,
}

/// Chips that a row of the player gains for each unit of some weight in a row of the opponent.
pub(crate) struct Payoff {
    /// The place in its batch of the opponent's row.
    pub(crate) lane: usize,
    pub(crate) own_row: usize,
    pub(crate) chips: f32,
}

/// Payoffs that are settled together, because they draw on at most [`WIDTH`] of the opponent's rows.
#[derive(Default)]
pub(crate) struct Batch {
    pub(crate) rows: Vec<usize>,
    /// For the weight that a hand beats, less the weight that beats it.
    pub(crate) by_margin: Vec<Payoff>,
    /// For all the weight that a hand meets: folds, and each player's half of a showdown's rake.
    pub(crate) by_meeting: Vec<Payoff>,
}

impl End {
    /// Half the starting pot counts as each player's own.
    fn add_to(&self, batch: &mut Batch, game: &Game, player: Player) {
        let pot = game.pot + 2 * self.at.spent[0].min(self.at.spent[1]);
        let stake = pot as f32 / 2.0;
        let rake = game.rake.map_or(0.0, |rake| rake.of(pot));
        let lane = batch.rows.len() - 1;
        let payoff = |chips| Payoff { lane, own_row: self.at.rows[player as usize], chips };
        match self.folder {
            Some(folder) if folder == player => batch.by_meeting.push(payoff(-stake)),
            Some(_) => batch.by_meeting.push(payoff(stake - rake)),
            None => {
                batch.by_margin.push(payoff(stake - rake / 2.0));
                batch.by_meeting.extend((rake > 0.0).then(|| payoff(-rake / 2.0)));
            }
        }
    }
}

pub(super) fn batches(ends: &mut [End], game: &Game, player: Player) -> Vec<Batch> {
    let opposing_row = |end: &End| end.at.rows[player.other() as usize];
    ends.sort_by_key(opposing_row);
    let mut by_row: Vec<_> = ends.chunk_by(|one, next| opposing_row(one) == opposing_row(next)).collect();
    // A batch of showdowns alone is quicker than a mixed one, and one of folds alone quicker still.
    let fold_count = |ends: &[End]| ends.iter().filter(|end| end.folder.is_some()).count();
    by_row.sort_by_key(|ends| (fold_count(ends) > 0, fold_count(ends) == ends.len()));
    let batch = |lanes: &[&[End]]| {
        let mut batch = Batch::default();
        for ends in lanes {
            batch.rows.push(opposing_row(&ends[0]));
            ends.iter().for_each(|end| end.add_to(&mut batch, game, player));
        }
        batch
    };
    by_row.chunks(WIDTH).map(batch).collect()
}

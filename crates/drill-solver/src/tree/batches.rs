//! The ends of a heads-up street's hands, grouped for [`Showdown::settle`](crate::showdown::Showdown::settle).

use super::stakes::Stakes;
use super::street_tree::{Batch, End, Payoff};
use crate::Player;
use crate::lanes::WIDTH;
use crate::worth::Worth;

impl End {
    fn add_to(&self, batch: &mut Batch, worth: &Worth, player: Player) {
        let stakes = Stakes::after(&self.at.round, worth, player);
        let lane = batch.rows.len() - 1;
        let payoff = |chips: f64| Payoff { lane, own_row: self.at.rows[player], chips: chips as f32 };
        match self.folder {
            Some(folder) if folder == player => batch.by_meeting.push(payoff(stakes.lost)),
            Some(_) => batch.by_meeting.push(payoff(stakes.won)),
            None => {
                batch.by_margin.push(payoff(stakes.by_margin()));
                batch.by_meeting.extend((stakes.by_meeting() != 0.0).then(|| payoff(stakes.by_meeting())));
                batch.by_tie.extend(worth.prizes.is_some().then(|| payoff(stakes.by_tie())));
            }
        }
    }
}

pub(super) fn batches(ends: &mut [End], worth: &Worth, player: Player) -> Vec<Batch> {
    let opposing_row = |end: &End| end.at.rows[player.other()];
    ends.sort_by_key(opposing_row);
    let mut by_row: Vec<_> = ends.chunk_by(|one, next| opposing_row(one) == opposing_row(next)).collect();
    // A batch of showdowns alone is quicker than a mixed one, and one of folds alone quicker still.
    let fold_count = |ends: &[End]| ends.iter().filter(|end| end.folder.is_some()).count();
    by_row.sort_by_key(|ends| (fold_count(ends) > 0, fold_count(ends) == ends.len()));
    let batch = |lanes: &[&[End]]| {
        let mut batch = Batch::default();
        for ends in lanes {
            batch.rows.push(opposing_row(&ends[0]));
            ends.iter().for_each(|end| end.add_to(&mut batch, worth, player));
        }
        batch
    };
    by_row.chunks(WIDTH).map(batch).collect()
}

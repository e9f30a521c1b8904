//! The ends of a street's hands, grouped for [`Showdown::settle`](crate::showdown::Showdown::settle).

use super::street_tree::{Batch, Payoff, Point};
use crate::lanes::WIDTH;
use crate::prizes::Worth;
use crate::{Game, Player};

pub(super) struct End {
    pub(super) at: Point,
    /// `None` at a showdown.
    pub(super) folder: Option<Player>,
}

impl End {
    /// Half the starting pot counts as each player's own.
    fn add_to(&self, batch: &mut Batch, game: &Game, worth: &Worth, player: Player) {
        let pot = game.pot + 2 * self.at.spent.oop.min(self.at.spent.ip);
        let stake = f64::from(pot) / 2.0;
        let rake = f64::from(game.rake.map_or(0.0, |rake| rake.of(pot.into())));
        let won = worth.of_gain(player, stake - rake);
        let lost = worth.of_gain(player, -stake);
        let tied = worth.of_gain(player, -rake / 2.0);
        let lane = batch.rows.len() - 1;
        let payoff = |chips: f64| Payoff { lane, own_row: self.at.rows[player], chips: chips as f32 };
        match self.folder {
            Some(folder) if folder == player => batch.by_meeting.push(payoff(lost)),
            Some(_) => batch.by_meeting.push(payoff(won)),
            None => {
                let mean = (won + lost) / 2.0;
                batch.by_margin.push(payoff((won - lost) / 2.0));
                batch.by_meeting.extend((mean != 0.0).then(|| payoff(mean)));
                batch.by_tie.extend(game.prizes.is_some().then(|| payoff(tied - mean)));
            }
        }
    }
}

pub(super) fn batches(ends: &mut [End], game: &Game, player: Player) -> Vec<Batch> {
    let worth = game.worth();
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
            ends.iter().for_each(|end| end.add_to(&mut batch, game, &worth, player));
        }
        batch
    };
    by_row.chunks(WIDTH).map(batch).collect()
}

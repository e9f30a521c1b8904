//! Follows a played hand, street by street, to the decision that is to be judged.

use drill_solver::{Action, Game};
use drill_table::{Move, Table};

use crate::line::{street_line, tree_action};
use crate::{Analysis, Followed, Follower, HeadsUp, Hero, Stage, Unsupported};

/// The present street of a played hand.
pub(crate) struct Arrival {
    pub(crate) street: Followed<Stage>,
    /// The move that is weighed, as the tree has it.
    pub(crate) weighed: Option<Action>,
    /// Whether any street so far has an action whose range is made up.
    pub(crate) has_strayed: bool,
}

impl Analysis {
    pub(crate) fn arrive(
        &self,
        table: &Table,
        pot: &HeadsUp,
        hero: &Hero,
        weighed: Option<&Move>,
    ) -> Result<Arrival, Unsupported> {
        let solve = |game: Game| Ok::<_, Unsupported>(self.solve(game)?);
        let follower = Follower { hero: Some(hero), held: &[], solve: &solve };
        let board = table.board();
        let mut start = pot.start.clone();
        let mut has_strayed = false;
        for &card in &board.cards()[start.board.cards().len()..] {
            let line = street_line(table, start.board.street(), start.stack);
            let street = follower.follow(follower.seated(start).game(pot.least_bet), &line, None)?;
            has_strayed |= street.has_strayed;
            start = street.next_start(card).expect("a later street has a decision");
        }
        let line = street_line(table, board.street(), start.stack);
        let weighed = weighed.map(|made| tree_action(made, start.stack));
        let street = follower.follow(follower.seated(start).game(pot.least_bet), &line, weighed)?;
        Ok(Arrival { has_strayed: has_strayed || street.has_strayed, street, weighed })
    }
}

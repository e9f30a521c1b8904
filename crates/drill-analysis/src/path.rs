//! Follows a played hand, street by street, to the decision that is to be judged.

use drill_solver::Game;
use drill_table::{Move, Table};

use crate::line::{street_line, tree_action};
use crate::{Analysis, Follower, HeadsUp, Hero, Located, Unsupported};

impl Analysis {
    /// The last street's tree will hold the `next` moves. The first is legal, and is the one to be weighed.
    pub(crate) fn arrive(
        &self,
        table: &Table,
        pot: &HeadsUp,
        hero: Hero,
        next: &[Move],
    ) -> Result<Located, Unsupported> {
        let solve = |game: Game| Ok::<_, Unsupported>(self.solve(game)?);
        let follower = Follower { hero: Some(&hero), held: &[], solve: &solve };
        let board = table.board();
        let mut start = pot.start.clone();
        let mut has_strayed = false;
        for &card in &board.cards()[start.board.cards().len()..] {
            let line = street_line(table, start.board.street(), start.stack);
            let street = follower.follow(follower.seated(start).game(pot.least_bet), &line, &[])?;
            has_strayed |= street.has_strayed;
            start = street.next_start(card).expect("a later street has a decision");
        }
        let line = street_line(table, board.street(), start.stack);
        let next: Vec<_> = next.iter().map(|made| tree_action(made, start.stack)).collect();
        let street = follower.follow(follower.seated(start).game(pot.least_bet), &line, &next)?;
        let place_of = |played| {
            let step = street.stage().last_step(&[&line[..], &[played]].concat());
            let (_, place) = step.expect("the tree holds the action");
            place
        };
        Ok(Located {
            weighed: next.first().copied().map(place_of),
            stage: street.last.solved,
            has_strayed: has_strayed || street.has_strayed,
            next,
            line,
            hero,
            stand_ins: pot.stand_ins.clone(),
        })
    }
}

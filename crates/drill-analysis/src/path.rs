//! Follows a played hand, street by street, to the decision that is to be judged.

use drill_solver::Game;
use drill_table::{Move, Table};

use crate::line::{street_line, tree_line};
use crate::prizes::prizes;
use crate::{Analysis, Follower, Hero, Located, PotInPlay, Start, Unsupported};

impl Analysis {
    /// The last street's tree will hold the `next` moves. The first is legal, and is the one to be weighed.
    pub(crate) fn arrive(
        &self,
        table: &Table,
        pot: &PotInPlay,
        mut hero: Hero,
        next: &[Move],
    ) -> Result<Located, Unsupported> {
        let solve = |game: Game| Ok::<_, Unsupported>(self.solve(game)?);
        let follow = |hero: &Hero, start: &Start, seats, next: &[Move]| {
            let follower = Follower { hero: Some(hero), held: &[], skewed: None, solve: &solve };
            let game = follower.seated(start.clone()).game(pot.least_bet);
            let line = tree_line(&game.round(), street_line(table, start.board.street(), seats));
            let next = tree_line(&game.round().after_all(&line), next.iter());
            Ok::<_, Unsupported>((follower.follow(game, &line, &next)?, next))
        };
        let mut start = pot.start.clone();
        let mut seats = pot.seats;
        let mut has_strayed = false;
        for &card in &table.board().cards()[start.board.cards().len()..] {
            let (street, _) = follow(&hero, &start, seats, &[])?;
            has_strayed |= street.has_strayed;
            start = street.next_start(card).expect("a later street has a decision");
            hero = hero.going_on(start.players).expect("hero has not folded");
            let earlier = seats;
            seats = start.players.map(|player| earlier[player]);
            if seats != earlier {
                start.prizes = prizes(table, &start, seats, table.setup())?;
            }
        }
        let (street, next) = follow(&hero, &start, seats, next)?;
        let line = street.line.clone();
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
            seats,
            start,
            stand_ins: pot.stand_ins.clone(),
        })
    }
}

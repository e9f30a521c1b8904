//! The sound deals of T10.

use super::{Branch, Rules};
use crate::sound::prelude::*;

impl Sound for Rules {
    fn follows(story: &Claim<Branch>, branch: Branch) -> bool {
        story.branch == branch
    }

    fn find(_: &Claim<Branch>, branch: Branch, search: &mut Search) -> Option<Found> {
        let board_fits = |board: &Felt| {
            if branch == Branch::Medium {
                !board.paired && board.needs_both_cards()
            } else {
                board.is_plain()
            }
        };
        search.postflop(board_fits, |hand| match branch {
            // The flop's top set blocks the top pairs that would pay an overbet.
            Branch::Nuts
                if hand.made >= Made::Set
                    && (hand.made > Made::Set || hand.on(Street::Flop).ranks_above > 0) =>
            {
                let ahead = hand.ahead();
                fit(ahead <= 0.01 && hand.ahead_of_all() <= 0.02, ahead <= 0.004)
            }
            // A better kicker makes the top of a range that checked the turn, which does better by overbetting.
            Branch::Strong if hand.made == Made::TopPair && hand.better_kickers >= 4 => {
                let ahead = hand.ahead();
                fit((0.05..=0.2).contains(&ahead) && hand.ahead_of_all() <= 0.15, ahead <= 0.14)
            }
            Branch::Medium if !hand.is_unpaired() && hand.made < Made::TopPair => {
                let ahead = hand.ahead();
                fit((0.44..=0.60).contains(&ahead) && hand.ahead_of_all() >= 0.15, ahead >= 0.48)
            }
            _ => None,
        })
    }
}

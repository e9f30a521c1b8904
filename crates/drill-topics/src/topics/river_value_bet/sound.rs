//! The sound deals of the topic "River value bet".

use super::{Branch, Rules};
use crate::sound::prelude::*;

impl Sound for Rules {
    fn follows(premise: &Claim<Branch>, branch: Branch) -> bool {
        premise.branch == branch
    }

    fn find(_: &Claim<Branch>, branch: Branch, search: &mut CardSearch) -> Option<Found> {
        let board_fits = |board: &DealtBoard| {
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
                let beaten = hand.beaten_by_range();
                fit(beaten <= 0.01 && hand.beaten_by_any_two() <= 0.02, beaten <= 0.004)
            }
            // A better kicker makes the top of a range that checked the turn, which does better by overbetting.
            Branch::Strong if hand.made == Made::TopPair && hand.better_kickers >= 4 => {
                let beaten = hand.beaten_by_range();
                fit((0.05..=0.2).contains(&beaten) && hand.beaten_by_any_two() <= 0.15, beaten <= 0.14)
            }
            Branch::Medium if !hand.is_unpaired() && hand.made < Made::TopPair => {
                let beaten = hand.beaten_by_range();
                fit((0.44..=0.60).contains(&beaten) && hand.beaten_by_any_two() >= 0.15, beaten >= 0.48)
            }
            _ => None,
        })
    }
}

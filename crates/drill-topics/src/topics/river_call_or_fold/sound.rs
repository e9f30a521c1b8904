//! The sound deals of the topic "Facing a river bet".

use super::{Branch, Rules};
use crate::sound::prelude::*;

impl Sound for Rules {
    fn follows(premise: &Claim<Branch>, branch: Branch) -> bool {
        premise.branch == branch
    }

    fn find(_: &Claim<Branch>, branch: Branch, search: &mut CardSearch) -> Option<Found> {
        let board_fits = |board: &DealtBoard| match branch {
            Branch::Marginal => board.is_plain() && !board.change.straight,
            Branch::Strong | Branch::Weak => !board.paired && board.needs_both_cards(),
        };
        search.postflop(board_fits, |hand| match branch {
            Branch::Strong if hand.is_big() => {
                let beaten = hand.beaten_by_range();
                fit(beaten <= 0.03 && hand.beaten_by_any_two() <= 0.05, beaten <= 0.015)
            }
            // A better top pair does better by raising.
            Branch::Marginal
                if hand.made == Made::TopPair && hand.better_kickers >= 5
                    || hand.made == Made::SecondPair && hand.better_kickers < 3 =>
            {
                let beaten = hand.beaten_by_range();
                fit(
                    (0.10..=0.28).contains(&beaten) && hand.beaten_by_any_two() >= 0.03,
                    hand.made == Made::TopPair,
                )
            }
            Branch::Weak if hand.made <= Made::BottomPair => fit(
                hand.beaten_by_range() >= 0.55 && hand.beaten_by_any_two() >= 0.3,
                hand.is_unpaired() && !hand.is_ace_high(),
            ),
            _ => None,
        })
    }
}

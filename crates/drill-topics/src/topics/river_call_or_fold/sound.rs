//! The sound deals of T14.

use super::{Branch, Rules};
use crate::sound::prelude::*;

impl Sound for Rules {
    fn follows(story: &Claim<Branch>, branch: Branch) -> bool {
        story.branch == branch
    }

    fn find(_: &Claim<Branch>, branch: Branch, search: &mut Search) -> Option<Found> {
        let board_fits = |board: &Felt| match branch {
            Branch::Marginal => board.is_plain() && !board.change.straight,
            Branch::Strong | Branch::Weak => !board.paired && board.needs_both_cards(),
        };
        search.postflop(board_fits, |hand| match branch {
            Branch::Strong if hand.is_big() => {
                let ahead = hand.ahead();
                fit(ahead <= 0.03 && hand.ahead_of_all() <= 0.05, ahead <= 0.015)
            }
            // A better top pair does better by raising.
            Branch::Marginal
                if hand.made == Made::TopPair && hand.better_kickers >= 5
                    || hand.made == Made::SecondPair && hand.better_kickers < 3 =>
            {
                let ahead = hand.ahead();
                fit((0.10..=0.28).contains(&ahead) && hand.ahead_of_all() >= 0.03, hand.made == Made::TopPair)
            }
            Branch::Weak if hand.made <= Made::BottomPair => fit(
                hand.ahead() >= 0.55 && hand.ahead_of_all() >= 0.3,
                hand.is_unpaired() && !hand.is_ace_high(),
            ),
            _ => None,
        })
    }
}

//! The sound deals of T15.

use super::{Branch, Rules};
use crate::sound::prelude::*;

impl Sound for Rules {
    fn follows(story: &Claim<Branch>, branch: Branch) -> bool {
        story.branch == branch
    }

    fn find(story: &Claim<Branch>, branch: Branch, search: &mut Search) -> Option<Found> {
        if story.stack < 5 * story.pot {
            return None;
        }
        let board_fits = |board: &Felt| {
            board.is_plain()
                && if branch == Branch::Weak {
                    board.last() >= Rank::QUEEN
                } else {
                    board.last() < Rank::TEN && !board.change.overcard
                }
        };
        search.postflop(board_fits, |hand| match branch {
            Branch::Strong => fit(hand.is_strong(), hand.is_big()),
            Branch::Medium => {
                fit(hand.made == Made::SecondPair && hand.better_kickers < 4, hand.better_kickers < 2)
            }
            Branch::Weak => {
                fit(hand.made <= Made::BottomPair && hand.draws.kind().is_none(), hand.is_unpaired())
            }
        })
    }

    fn close(_: &Claim<Branch>, branch: Branch) -> &'static [Choice] {
        match branch {
            Branch::Strong => &[B],
            Branch::Medium => &[A],
            Branch::Weak => &[],
        }
    }
}

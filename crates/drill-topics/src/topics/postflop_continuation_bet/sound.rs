//! The sound deals of T2.

use super::{Branch, Rules, Story};
use crate::sound::prelude::*;

impl Sound for Rules {
    fn find(story: &Story, branch: Branch, search: &mut Search) -> Option<Found> {
        if story.stack < 6 * story.pot {
            return None;
        }
        match branch {
            Branch::DryWithAdvantage => search.postflop(
                |flop| flop.high >= Rank::QUEEN && !flop.paired,
                |hand| {
                    let has_backdoor = hand.draws.backdoor_flush || hand.draws.backdoor_straight;
                    fit(
                        hand.made == Made::TopPair || hand.is_unpaired() && has_backdoor,
                        hand.made == Made::TopPair,
                    )
                },
            ),
            Branch::DryWithout => search.postflop(
                |flop| flop.board.set().ranks().count_ones() == 2,
                |hand| {
                    fit(
                        hand.made == Made::Underpair || hand.is_ace_high() && hand.is_air(),
                        hand.is_ace_high(),
                    )
                },
            ),
            Branch::SemiWet | Branch::Wet => search.postflop(Felt::is_plain, |hand| {
                let is_big_draw =
                    hand.draws.kind() == Some(DrawType::Combo) || hand.draws.is_nut_flush_draw();
                fit(hand.is_strong() || is_big_draw, hand.made >= Made::Overpair)
            }),
        }
    }

    fn close(_: &Story, branch: Branch) -> &'static [Choice] {
        match branch {
            Branch::DryWithAdvantage => &[],
            Branch::DryWithout | Branch::SemiWet | Branch::Wet => &[B],
        }
    }
}

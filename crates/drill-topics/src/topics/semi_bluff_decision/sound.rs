//! The sound deals of T8.

use super::{Branch, Rules, Story};
use crate::sound::prelude::*;

impl Sound for Rules {
    fn left_out(branch: Branch, level: DifficultyLevel) -> Option<&'static str> {
        match (branch, level) {
            (Branch::Gutshot, _) => {
                Some("on the dry flops of this key a gutshot is well hidden, and the solver does not fold it")
            }
            (Branch::OpenEndedShort, Beginner) => Some("the stack is always 60 BB there"),
            _ => None,
        }
    }

    fn find(story: &Story, branch: Branch, search: &mut Search) -> Option<Found> {
        let story_fits = match branch {
            Branch::OpenEndedShort => {
                !story.is_deep() && story.stack >= 4 * story.pot && story.bet * 10 <= story.pot * 6
            }
            Branch::OpenEndedDeep => story.is_deep() && story.stack >= 6 * story.pot,
            Branch::Gutshot => false,
            Branch::Combo | Branch::Flush => story.stack >= 6 * story.pot,
        };
        if !story_fits {
            return None;
        }
        search.postflop(Felt::is_plain, |hand| {
            let (draw, draws) = (hand.pure_draw()?, &hand.draws);
            match branch {
                // A lead, or a bet on a high flop, comes from a strong range that a small draw should not raise.
                Branch::Combo => {
                    let is_open_ended = draws.outs.len() > 12;
                    let can_raise = (story.hero == BB || is_open_ended)
                        && (hand.felt.high < Rank::KING || hand.rank >= Rank::TEN);
                    fit(draw == DrawType::Combo && can_raise && !hand.felt.straight_possible(), is_open_ended)
                }
                Branch::Flush => {
                    fit(draw == DrawType::Flush && !draws.is_nut_flush_draw(), hand.rank >= Rank::JACK)
                }
                Branch::OpenEndedDeep | Branch::OpenEndedShort => fit(
                    draw == DrawType::OpenEnded
                        && (branch == Branch::OpenEndedDeep
                            || !draws.backdoor_flush && hand.rank.value() >= 9)
                        && !hand.felt.straight_possible()
                        && hand.draws_to_the_top(),
                    hand.overcards > 0,
                ),
                Branch::Gutshot => None,
            }
        })
    }
}

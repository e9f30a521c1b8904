//! The sound deals of T8.

use super::{Branch, Rules, Story};
use crate::sound::prelude::*;

impl Sound for Rules {
    fn left_out(branch: Branch, level: DifficultyLevel) -> Option<&'static str> {
        (branch == Branch::OpenEndedShort && level == Beginner).then_some("the stack is always 60 BB there")
    }

    fn find(story: &Story, branch: Branch, search: &mut Search) -> Option<Found> {
        let story_fits = match branch {
            Branch::OpenEndedShort => {
                !story.is_deep() && story.stack >= 4 * story.pot && story.bet * 10 <= story.pot * 6
            }
            Branch::OpenEndedDeep => story.is_deep() && story.stack >= 6 * story.pot,
            Branch::Gutshot => story.stack >= 4 * story.pot && story.bet * 100 >= story.pot * 66,
            Branch::Combo | Branch::Flush => story.stack >= 6 * story.pot,
        };
        if !story_fits {
            return None;
        }
        search.postflop(Felt::is_plain, |hand| {
            let (draw, draws) = (hand.pure_draw()?, &hand.draws);
            match branch {
                Branch::Combo => fit(draw == DrawType::Combo, draws.outs.len() > 12),
                Branch::Flush => {
                    fit(draw == DrawType::Flush && !draws.is_nut_flush_draw(), hand.rank >= Rank::JACK)
                }
                Branch::OpenEndedDeep | Branch::OpenEndedShort => fit(
                    draw == DrawType::OpenEnded && !hand.felt.straight_possible() && hand.draws_to_the_top(),
                    hand.overcards > 0,
                ),
                Branch::Gutshot => fit(
                    draw == DrawType::Gutshot && hand.overcards == 0 && !draws.backdoor_flush,
                    hand.rank <= Rank::TEN,
                ),
            }
        })
    }

    fn close(_: &Story, branch: Branch) -> &'static [Choice] {
        match branch {
            Branch::Combo | Branch::OpenEndedDeep => &[B],
            Branch::Flush | Branch::OpenEndedShort => &[C],
            Branch::Gutshot => &[],
        }
    }
}

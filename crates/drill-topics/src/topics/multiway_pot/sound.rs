//! The sound deals of T16.

use super::{Branch, Rules, Story};
use crate::sound::prelude::*;

impl Sound for Rules {
    fn follows(story: &Story, branch: Branch) -> bool {
        story.claim == branch
    }

    fn find(story: &Story, branch: Branch, search: &mut Search) -> Option<Found> {
        match branch {
            Branch::Strong => search.postflop(
                |flop| flop.is_plain() && flop.suited == 2 && !flop.straight_possible(),
                |hand| {
                    let is_top_two = || {
                        hand.felt.cards().iter().filter(|card| card.rank > hand.hand.class().low()).count()
                            == 1
                    };
                    fit(
                        hand.made == Made::Set || hand.made == Made::TwoPair && is_top_two(),
                        hand.made == Made::Set,
                    )
                },
            ),
            Branch::TopPair if story.opponents > 3 => None,
            Branch::TopPair => search.postflop(
                |flop| flop.is_plain() && !flop.straight_possible(),
                |hand| fit(hand.is_top_pair_good_kicker(), hand.better_kickers == 0),
            ),
            Branch::Weak => search.postflop(Felt::is_plain, |hand| {
                fit(
                    hand.made <= Made::Underpair && hand.draws.kind().is_none(),
                    hand.is_unpaired() && hand.overcards == 0,
                )
            }),
        }
    }

    fn lesson_without_a_pair(branch: Branch) -> Option<Lesson> {
        super::lessons::without_a_pair(branch)
    }
}

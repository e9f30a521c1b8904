//! The sound deals of the topic "Multiway pot".

use super::{Branch, Premise, Rules};
use crate::sound::prelude::*;

impl Sound for Rules {
    const LESSON_WITHOUT_A_PAIR: fn(Branch) -> Option<BranchLesson> = super::lessons::without_a_pair;

    fn follows(premise: &Premise, branch: Branch) -> bool {
        premise.claim == branch
    }

    fn find(premise: &Premise, branch: Branch, search: &mut CardSearch) -> Option<Found> {
        match branch {
            Branch::Strong => search.postflop(
                |flop| flop.is_plain() && flop.suited == 2 && !flop.straight_possible(),
                |hand| {
                    let is_top_two =
                        || hand.board.cards().iter().filter(|card| card.rank > hand.low_card()).count() == 1;
                    fit(
                        hand.made == Made::Set || hand.made == Made::TwoPair && is_top_two(),
                        hand.made == Made::Set,
                    )
                },
            ),
            Branch::TopPair if premise.opponents > 3 => None,
            Branch::TopPair => search.postflop(
                |flop| flop.is_plain() && !flop.straight_possible(),
                |hand| fit(hand.is_top_pair_good_kicker(), hand.better_kickers == 0),
            ),
            Branch::Weak => search.postflop(DealtBoard::is_plain, |hand| {
                fit(
                    hand.made <= Made::Underpair && hand.draws.kind().is_none(),
                    hand.is_unpaired() && hand.overcards == 0,
                )
            }),
        }
    }
}

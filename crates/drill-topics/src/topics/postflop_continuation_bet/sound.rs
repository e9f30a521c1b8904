//! The sound deals of the topic "Continuation bet".

use super::{Branch, Premise, Rules};
use crate::sound::prelude::*;

/// A place among the options.
const OVERBET: usize = 3;

impl Sound for Rules {
    const LESSON_WITHOUT_A_PAIR: fn(Branch) -> Option<BranchLesson> = super::lessons::without_a_pair;

    fn wrong_choice(_: Branch) -> Option<WrongChoice> {
        Some(WrongChoice::AllInFor(OVERBET))
    }

    fn find(premise: &Premise, branch: Branch, search: &mut CardSearch) -> Option<Found> {
        if premise.stack < 6 * premise.pot {
            return None;
        }
        match branch {
            Branch::DryWithAdvantage => search.postflop(
                |flop| flop.high >= Rank::QUEEN && !flop.paired,
                |hand| {
                    let has_backdoor = hand.draws.backdoor_flush || hand.draws.backdoor_straight;
                    fit(
                        hand.made >= Made::SecondPair || hand.is_unpaired() && has_backdoor,
                        hand.made >= Made::TopPair,
                    )
                },
            ),
            Branch::DryWithout => search.postflop(
                |flop| flop.rank_count() == 2,
                |hand| {
                    let is_middling = hand.made == Made::Underpair || hand.is_ace_high() && hand.is_air();
                    fit(is_middling && hand.low_card().value() >= 6, hand.is_ace_high())
                },
            ),
            Branch::SemiWet | Branch::Wet => search.postflop(DealtBoard::is_plain, |hand| {
                let is_draw = hand.is_unpaired() && hand.draws.is_strong();
                // Aces and kings fear few overcards, so one such pair has little need of a large bet.
                fit(hand.wants_a_big_pot() && (hand.is_big() || hand.rank < Rank::KING) || is_draw, !is_draw)
            }),
        }
    }
}

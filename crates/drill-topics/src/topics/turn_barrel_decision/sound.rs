//! The sound deals of the topic "Turn barrel".

use super::{Branch, Premise, Rules};
use crate::sound::prelude::*;

impl Sound for Rules {
    const LESSON_WITHOUT_A_PAIR: fn(Branch) -> Option<BranchLesson> = super::lessons::without_a_pair;

    fn left_out(branch: Branch, _: DifficultyLevel) -> Option<&'static str> {
        (branch == Branch::BlankOnWet)
            .then_some("the solver bets larger or checks, and no kind of hand suits half the pot")
    }

    fn find(premise: &Premise, branch: Branch, search: &mut CardSearch) -> Option<Found> {
        if premise.stack < 3 * premise.pot {
            return None;
        }
        match branch {
            Branch::DrawComplete => search.postflop(
                |board| !board.paired && (board.suited == 3 || board.connected == 4 && board.suited < 3),
                |hand| {
                    let is_middling = (Made::BottomPair..=Made::SecondPair).contains(&hand.made);
                    // A lower pair gains about as much from protection as a bet costs it.
                    fit(
                        is_middling && hand.rank.value() >= 9 && hand.draws.kind().is_none(),
                        !hand.board.straight_possible(),
                    )
                },
            ),
            Branch::Broadway => search.postflop(
                |board| board.is_plain() && board.change.overcard && !board.change.straight,
                |hand| {
                    fit(hand.is_strong() || hand.is_unpaired() && hand.draws.is_strong(), hand.is_strong())
                },
            ),
            Branch::BlankOnWet => None,
            Branch::BlankOnDry => search.postflop(
                |board| board.is_plain() && board.change.is_blank() && !board.change.flush_draw,
                |hand| {
                    let is_good_ace = hand.is_ace_high() && hand.low_card() >= Rank::TEN;
                    let is_middling =
                        !hand.is_unpaired() && hand.made < Made::TopPair && hand.beaten_by_range() <= 0.48;
                    fit((is_good_ace || is_middling) && hand.draws.kind().is_none(), hand.is_low_pair())
                },
            ),
        }
    }
}

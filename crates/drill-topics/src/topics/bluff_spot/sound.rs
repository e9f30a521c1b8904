//! The sound deals of T4.

use super::Branch::{self, Capped, MissedFlushDraw, Overcards};
use super::Depth::{Deep, Shallow};
use super::{Rules, Story};
use crate::sound::prelude::*;

impl Sound for Rules {
    fn left_out(branch: Branch, level: DifficultyLevel) -> Option<&'static str> {
        let is_shallow = matches!(branch, MissedFlushDraw(Shallow) | Overcards(Shallow));
        (is_shallow && level == Beginner).then_some("the stack is always over twice the pot there")
    }

    fn follows(story: &Story, branch: Branch) -> bool {
        std::mem::discriminant(&story.claim) == std::mem::discriminant(&branch)
    }

    fn find(story: &Story, branch: Branch, search: &mut Search) -> Option<Found> {
        // With less than the pot behind, the large bet and the all-in are the same play.
        if story.claim != branch || story.stack < story.pot {
            return None;
        }
        let missed = |hand: &Read| hand.is_unpaired() && hand.on(Street::Turn).draws.flush.is_some();
        let overcards = |hand: &Read| hand.is_unpaired() && hand.on(Street::Flop).overcards == 2;
        // A hand that beats no more than a third of the range does as well by bluffing.
        let can_win = |hand: &Read| hand.ahead() <= 0.65;
        let kicker = |hand: &Read| hand.hand.class().low();
        match branch {
            MissedFlushDraw(Deep) => search.postflop(
                |board| board.is_plain() && board.change.overcard && board.last() >= Rank::QUEEN,
                |hand| fit(hand.rank <= Rank::TEN && missed(hand), hand.rank < Rank::TEN),
            ),
            Overcards(Deep) => search.postflop(
                |board| board.is_plain() && board.last() >= Rank::KING,
                |hand| fit(hand.rank < Rank::KING && overcards(hand), hand.rank < Rank::QUEEN),
            ),
            MissedFlushDraw(Shallow) => search.postflop(Felt::is_plain, |hand| {
                fit(
                    hand.is_ace_high() && kicker(hand).value() >= 8 && missed(hand) && can_win(hand),
                    kicker(hand) >= Rank::QUEEN,
                )
            }),
            // After an overcard, or two of the lowest cards, even ace-high does better by betting.
            Overcards(Shallow) => search.postflop(
                |board| {
                    board.is_plain()
                        && board.cards()[..3].iter().any(|card| card.rank == board.high)
                        && board.cards()[3..].iter().any(|card| card.rank.value() > 5)
                },
                |hand| {
                    fit(
                        hand.is_ace_high() && kicker(hand) >= Rank::JACK && overcards(hand) && can_win(hand),
                        kicker(hand) == Rank::KING,
                    )
                },
            ),
            Capped => search.postflop(Felt::is_plain, |hand| {
                let is_middling = hand.is_ace_high() || hand.is_low_pair();
                fit(is_middling && (0.4..=0.67).contains(&hand.ahead()), hand.is_low_pair())
            }),
        }
    }
}

//! The sound deals of the topic "River bluff".

use super::Branch::{self, Capped, MissedFlushDraw, Overcards};
use super::Depth::{Deep, Shallow};
use super::{Premise, Rules};
use crate::sound::prelude::*;

fn middle_of_the_flop(board: &DealtBoard) -> Rank {
    let mut ranks = [0, 1, 2].map(|place| board.cards()[place].rank);
    ranks.sort();
    ranks[1]
}

impl Sound for Rules {
    fn left_out(branch: Branch, level: DifficultyLevel) -> Option<&'static str> {
        let is_shallow = matches!(branch, MissedFlushDraw(Shallow) | Overcards(Shallow));
        (is_shallow && level == Beginner).then_some("the stack is always over twice the pot there")
    }

    fn follows(premise: &Premise, branch: Branch) -> bool {
        std::mem::discriminant(&premise.branch) == std::mem::discriminant(&branch)
    }

    /// With two overcards and a deep stack, no kind of board makes any option lose reliably.
    fn wrong_choice(branch: Branch) -> Option<WrongChoice> {
        (branch == MissedFlushDraw(Deep)).then_some(WrongChoice::Check(
            "A check gives up with a hand that seldom wins a showdown, on a river that is good for a bluff.",
        ))
    }

    fn find(premise: &Premise, branch: Branch, search: &mut CardSearch) -> Option<Found> {
        // With less than the pot behind, the large bet and the all-in are the same play.
        if premise.branch != branch || premise.stack < premise.pot {
            return None;
        }
        let missed = |hand: &HeroHand| hand.is_unpaired() && hand.on(Street::Turn).draws.flush.is_some();
        let overcards = |hand: &HeroHand| hand.is_unpaired() && hand.on(Street::Flop).overcards == 2;
        // A hand that beats no more than a third of the range does as well by bluffing.
        let can_win = |hand: &HeroHand| hand.beaten_by_range() <= 0.65;
        let may_check = search.is_for_a_stored_ticket();

        match branch {
            MissedFlushDraw(Deep) => search.postflop(
                |board| {
                    let is_a_scare_card = board.change.overcard && board.last() >= Rank::QUEEN;
                    board.is_plain()
                        && is_a_scare_card
                        && (may_check || middle_of_the_flop(board).value() >= 9)
                },
                |hand| fit(hand.rank <= Rank::TEN && missed(hand), hand.rank < Rank::TEN),
            ),
            Overcards(Deep) => search.postflop(
                |board| board.is_plain() && board.last() >= Rank::KING,
                |hand| fit(hand.rank < Rank::KING && overcards(hand), hand.rank < Rank::QUEEN),
            ),
            MissedFlushDraw(Shallow) => search.postflop(DealtBoard::is_plain, |hand| {
                fit(
                    hand.is_ace_high() && hand.low_card().value() >= 8 && missed(hand) && can_win(hand),
                    hand.low_card() >= Rank::QUEEN,
                )
            }),
            // After an overcard, or two of the lowest cards, even ace-high does better by betting.
            Overcards(Shallow) => search.postflop(
                |board| {
                    let (flop, later) = board.flop_and_later();
                    board.is_plain()
                        && flop.iter().any(|card| card.rank == board.high)
                        && later.iter().any(|card| card.rank.value() > 5)
                },
                |hand| {
                    fit(
                        hand.is_ace_high()
                            && hand.low_card() >= Rank::JACK
                            && overcards(hand)
                            && can_win(hand),
                        hand.low_card() == Rank::KING,
                    )
                },
            ),
            Capped => search.postflop(DealtBoard::is_plain, |hand| {
                let is_middling = hand.is_ace_high() || hand.is_low_pair();
                fit(is_middling && (0.4..=0.67).contains(&hand.beaten_by_range()), hand.is_low_pair())
            }),
        }
    }
}

//! The sound deals of the topic "Semi-bluff".

use super::{Branch, Premise, Rules};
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

    fn find(premise: &Premise, branch: Branch, search: &mut CardSearch) -> Option<Found> {
        let premise_fits = match branch {
            Branch::OpenEndedShort => {
                !premise.is_deep()
                    && premise.stack >= 4 * premise.pot
                    && premise.bet * 100 <= premise.pot * 60
            }
            Branch::OpenEndedDeep => premise.is_deep() && premise.stack >= 6 * premise.pot,
            Branch::Gutshot => false,
            Branch::Combo | Branch::Flush => premise.stack >= 6 * premise.pot,
        };
        if !premise_fits {
            return None;
        }
        search.postflop(DealtBoard::is_plain, |hand| {
            let draw = hand.pure_draw()?;
            let draws = &hand.draws;
            match branch {
                // A lead, or a bet on a high flop, comes from a strong range that a small draw should not raise.
                Branch::Combo => {
                    let is_open_ended = hand.is_open_ended_combo_draw();
                    let can_raise = (premise.hero == BB || is_open_ended)
                        && (hand.board.high < Rank::KING || hand.rank >= Rank::TEN);
                    fit(
                        draw == DrawType::Combo && can_raise && !hand.board.straight_possible(),
                        is_open_ended,
                    )
                }
                Branch::Flush => {
                    fit(draw == DrawType::Flush && !draws.is_nut_flush_draw(), hand.rank >= Rank::JACK)
                }
                Branch::OpenEndedDeep | Branch::OpenEndedShort => {
                    let is_good_draw = draw == DrawType::OpenEnded
                        && !hand.board.straight_possible()
                        && hand.draws_to_the_top();
                    let suits_a_call = !draws.backdoor_flush && hand.rank.value() >= 9;
                    fit(is_good_draw && (branch == Branch::OpenEndedDeep || suits_a_call), hand.overcards > 0)
                }
                Branch::Gutshot => None,
            }
        })
    }
}

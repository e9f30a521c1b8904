//! The sound deals of the topic "Pot odds and equity".

use drill_eval::required_equity;

use super::CallOrFold::{Call, Fold};
use super::{Branch, CARDS_TO_COME, Premise, Rules};
use crate::sound::prelude::*;

/// How far a draw's chance must be from the real price.
const ROOM: f32 = 0.015;

impl Sound for Rules {
    fn left_out(branch: Branch, level: DifficultyLevel) -> Option<&'static str> {
        match (branch, level) {
            ((DrawType::Combo, Fold), _) => {
                Some("a combo draw beats the real price of every bet in this topic")
            }
            ((DrawType::Gutshot, Call), _) => {
                Some("no bet in this topic is small enough for the table to call")
            }
            ((DrawType::OpenEnded, Call), Beginner) => {
                Some("the table folds this draw to a half-pot bet, which is a call")
            }
            ((DrawType::Flush | DrawType::OpenEnded, Fold), level) if level != Advanced => {
                Some("at the real price, only a bet of about the pot or more makes this draw fold")
            }
            _ => None,
        }
    }

    fn find(premise: &Premise, (draw, answer): Branch, search: &mut CardSearch) -> Option<Found> {
        let price = required_equity(premise.bet, premise.pot + premise.bet);
        let agrees =
            |chance: f32| if answer == Call { chance >= price + ROOM } else { chance <= price - ROOM };
        if premise.table_answer(draw) != answer || !agrees(draw.nominal_equity(CARDS_TO_COME)) {
            return None;
        }
        search.postflop(DealtBoard::is_plain, |hand| {
            let (_, by_the_river) = hand.draws.chances(Street::Flop);
            let sound = hand.pure_draw() == Some(draw) && agrees(by_the_river);
            match answer {
                Call => fit(sound, hand.overcards > 0),
                Fold => {
                    let is_bare =
                        hand.overcards == 0 && !hand.draws.backdoor_flush && !hand.draws.is_nut_flush_draw();
                    // Against an all-in, high cards and the top end of a straight add enough to make it a call.
                    let is_low = match draw {
                        DrawType::Flush => hand.rank <= Rank::TEN,
                        DrawType::OpenEnded => hand.ranks_above >= 2,
                        _ => true,
                    };
                    fit(sound && is_bare && is_low, !hand.draws_to_the_top() || draw != DrawType::Gutshot)
                }
            }
        })
    }
}

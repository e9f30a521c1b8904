//! The sound deals of T3.

use drill_eval::required_equity;

use super::Verdict::{Call, Fold};
use super::{Branch, Rules, Story};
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

    fn find(story: &Story, (draw, verdict): Branch, search: &mut Search) -> Option<Found> {
        let price = required_equity(story.bet, story.pot + story.bet);
        let agrees =
            |chance: f32| if verdict == Call { chance >= price + ROOM } else { chance <= price - ROOM };
        if story.verdict(draw) != verdict || !agrees(draw.nominal_equity(2)) {
            return None;
        }
        search.postflop(Felt::is_plain, |hand| {
            let sound = hand.pure_draw() == Some(draw) && agrees(hand.draws.chances(Street::Flop).1);
            match verdict {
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

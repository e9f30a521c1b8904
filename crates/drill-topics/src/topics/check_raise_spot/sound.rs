//! The sound deals of the topic "Check-raise".

use drill_eval::{has_flush_draw, has_straight_draw};

use super::Favours::{self, Button, Caller};
use super::HandKind::{ComboDraw, Draw, Strong, Weak};
use super::{Branch, Premise, Rules};
use crate::sound::prelude::*;

impl Sound for Rules {
    const HAND_DECIDES_BRANCH: bool = true;

    fn find(premise: &Premise, branch @ (favours, kind): Branch, search: &mut CardSearch) -> Option<Found> {
        let largest_bet_percent = match branch {
            (Caller, Weak) => 55,
            (_, Draw) => 60,
            _ => 100,
        };
        if premise.stack < 6 * premise.pot || premise.bet * 100 > premise.pot * largest_bet_percent {
            return None;
        }
        let board_fits = |flop: &DealtBoard| {
            let height_fits =
                if favours == Caller { flop.high <= Rank::TEN } else { flop.high >= Rank::QUEEN };
            // The table never calls a pair strong on a connected flop, and a combo draw needs both kinds.
            let allows_the_key = match kind {
                Strong => !has_straight_draw(flop.cards()),
                ComboDraw => has_straight_draw(flop.cards()) && has_flush_draw(flop.cards()),
                Draw | Weak => true,
            };
            Favours::of(flop.cards()) == favours
                && height_fits
                && allows_the_key
                && flop.is_plain()
                && !flop.straight_possible()
        };
        search.postflop(board_fits, |hand| match branch {
            (Caller, Strong) => fit(hand.is_big(), hand.made == Made::Set || hand.ranks_above == 0),
            (Button, Strong) => {
                let is_weaker_top_pair = hand.made == Made::TopPair && !hand.is_strong();
                fit(is_weaker_top_pair || hand.made == Made::SecondPair, is_weaker_top_pair)
            }
            // On a high flop, a low flush draw with only a gutshot does better by calling.
            (_, ComboDraw) => {
                let is_open_ended = hand.is_open_ended_combo_draw();
                let can_raise = favours == Caller || is_open_ended || hand.rank >= Rank::JACK;
                fit(hand.pure_draw() == Some(DrawType::Combo) && can_raise, is_open_ended)
            }
            // A draw whose cards are too low to win with a pair does not gain by calling.
            (_, Draw) => {
                let is_draw = matches!(hand.pure_draw(), Some(DrawType::Flush | DrawType::OpenEnded));
                let can_call = match favours {
                    Caller => hand.overcards > 0,
                    Button => hand.draws.flush.is_some() || hand.rank >= Rank::TEN,
                };
                fit(is_draw && can_call, hand.draws.flush.is_some())
            }
            (Caller, Weak) => {
                let can_improve =
                    hand.draws.backdoor_flush || hand.board.suited == 1 && hand.low_card() >= Rank::TEN;
                fit(
                    hand.is_air() && hand.overcards == 2 && can_improve && hand.beaten_by_range() <= 0.8,
                    hand.rank >= Rank::KING,
                )
            }
            (Button, Weak) => fit(
                hand.is_air()
                    && hand.overcards == 0
                    && !hand.draws.backdoor_flush
                    && hand.low_card() < Rank::TEN,
                !hand.draws.backdoor_straight,
            ),
        })
    }
}

//! The sound deals of the topic "C-bet in a 3-bet pot".

use drill_eval::Texture;

use super::FlopKind::{Dry, Wet};
use super::HandStrength::{Strong, Weak};
use super::{Branch, Rules};
use crate::sound::prelude::*;

/// Places among the options.
const SMALL_BET: usize = 1;
const LARGE_BET: usize = 2;

impl Sound for Rules {
    fn follows(premise: &Claim<Branch>, branch: Branch) -> bool {
        premise.branch == branch
    }

    fn has_a_wrong_choice(premise: &Claim<Branch>, _: Branch) -> bool {
        premise.stack >= 6 * premise.pot
    }

    fn wrong_choice((flop_kind, _): Branch) -> Option<WrongChoice> {
        Some(WrongChoice::AllInFor(if flop_kind == Dry { LARGE_BET } else { SMALL_BET }))
    }

    fn find(premise: &Claim<Branch>, branch: Branch, search: &mut CardSearch) -> Option<Found> {
        if premise.stack < 3 * premise.pot {
            return None;
        }
        let (flop_kind, _) = branch;
        let board_fits = |flop: &DealtBoard| {
            let texture = if flop_kind == Dry { Texture::Dry } else { Texture::Wet };
            let is_low = flop.high <= Rank::TEN && flop.straight_possible();
            Texture::of(flop.cards()) == texture && flop.is_plain() && (branch != (Wet, Weak) || is_low)
        };
        search.postflop(board_fits, |hand| match branch {
            (Dry, Strong) => fit(hand.is_strong(), hand.better_kickers == 0),
            (Wet, Strong) => {
                fit(hand.wants_a_big_pot() && hand.better_kickers == 0, hand.made > Made::TopPair)
            }
            (Dry, Weak) => fit(hand.made == Made::MiddlePocketPair, hand.board.high == Rank::ACE),
            (Wet, Weak) => fit(hand.is_air() && hand.overcards == 2, !hand.draws.backdoor_flush),
        })
    }
}

//! The sound deals of T13.

use drill_eval::Texture;

use super::Flop::{Dry, Wet};
use super::Hand::{Strong, Weak};
use super::{Branch, Rules};
use crate::sound::prelude::*;

impl Sound for Rules {
    fn follows(story: &Claim<Branch>, branch: Branch) -> bool {
        story.branch == branch
    }

    fn find(story: &Claim<Branch>, branch: Branch, search: &mut Search) -> Option<Found> {
        if story.stack < 3 * story.pot {
            return None;
        }
        let board_fits = |flop: &Felt| {
            let texture = if branch.0 == Dry { Texture::Dry } else { Texture::Wet };
            let is_low = flop.high <= Rank::TEN && flop.straight_possible();
            Texture::of(flop.cards()) == texture && flop.is_plain() && (branch != (Wet, Weak) || is_low)
        };
        search.postflop(board_fits, |hand| match branch {
            (Dry, Strong) => fit(hand.is_strong(), hand.better_kickers == 0),
            (Wet, Strong) => {
                fit(hand.wants_a_big_pot() && hand.better_kickers == 0, hand.made > Made::TopPair)
            }
            (Dry, Weak) => fit(hand.made == Made::MiddlePocketPair, hand.felt.high == Rank::ACE),
            (Wet, Weak) => fit(hand.is_air() && hand.overcards == 2, !hand.draws.backdoor_flush),
        })
    }
}

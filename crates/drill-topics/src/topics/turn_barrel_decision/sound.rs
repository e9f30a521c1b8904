//! The sound deals of T6.

use super::{Branch, Rules, Story};
use crate::sound::prelude::*;

impl Sound for Rules {
    fn find(story: &Story, branch: Branch, search: &mut Search) -> Option<Found> {
        if story.stack < 3 * story.pot {
            return None;
        }
        let is_blank = |board: &Felt| board.is_plain() && board.change.is_blank();
        match branch {
            Branch::DrawComplete => search.postflop(
                |board| !board.paired && (board.suited == 3 || board.connected == 4 && board.suited < 3),
                |hand| {
                    let is_middling = (Made::LowPair..=Made::SecondPair).contains(&hand.made);
                    fit(is_middling && hand.draws.kind().is_none(), hand.ranks_above >= 2)
                },
            ),
            Branch::Broadway => search.postflop(
                |board| board.is_plain() && board.change.overcard && !board.change.straight,
                |hand| {
                    fit(hand.is_strong() || hand.is_unpaired() && hand.draws.is_strong(), hand.is_strong())
                },
            ),
            Branch::BlankOnWet => search.postflop(
                |board| is_blank(board) && !board.straight_possible(),
                |hand| fit(hand.is_strong() && !hand.is_big(), hand.better_kickers == 0),
            ),
            Branch::BlankOnDry => search.postflop(
                |board| is_blank(board) && !board.change.flush_draw,
                |hand| {
                    fit(
                        (hand.is_low_pair() || hand.is_ace_high()) && hand.draws.kind().is_none(),
                        hand.is_low_pair(),
                    )
                },
            ),
        }
    }

    fn close(_: &Story, branch: Branch) -> &'static [Choice] {
        match branch {
            Branch::Broadway => &[B],
            Branch::BlankOnWet => &[C],
            Branch::DrawComplete | Branch::BlankOnDry => &[],
        }
    }
}

//! The sound deals of the topic "Turn probe bet".

use super::{Branch, Rules};
use crate::sound::prelude::*;

/// A place among the options.
const SMALL_BET: usize = 1;

impl Sound for Rules {
    const LESSON_WITHOUT_A_PAIR: fn(Branch) -> Option<BranchLesson> = super::lessons::without_a_pair;

    fn left_out(branch: Branch, _: DifficultyLevel) -> Option<&'static str> {
        (branch == Branch::Medium)
            .then_some("the solver does better by checking a medium pair, even with a gutshot")
    }

    fn follows(premise: &Claim<Branch>, branch: Branch) -> bool {
        premise.branch == branch
    }

    /// The small bet is never the answer. It goes in both keys, so that the options do not give the key away.
    fn wrong_choice(_: Branch) -> Option<WrongChoice> {
        Some(WrongChoice::AllInFor(SMALL_BET))
    }

    fn find(premise: &Claim<Branch>, branch: Branch, search: &mut CardSearch) -> Option<Found> {
        if premise.stack < 5 * premise.pot {
            return None;
        }
        let board_fits = |board: &DealtBoard| {
            board.is_plain()
                && if branch == Branch::Weak {
                    board.last() >= Rank::QUEEN
                } else {
                    board.last() < Rank::TEN && !board.change.overcard
                }
        };
        search.postflop(board_fits, |hand| match branch {
            // A set or a low two pair leaves the button its top pairs to bet, and does better by check-raising.
            Branch::Strong => fit(
                hand.is_strong() && hand.ranks_above == 0 && !hand.board.change.straight,
                hand.better_kickers < 2,
            ),
            Branch::Medium => None,
            Branch::Weak => {
                let will_not_bluff =
                    || hand.is_unpaired() && hand.board.high >= Rank::KING || hand.beaten_by_range() <= 0.57;
                fit(
                    hand.made <= Made::LowPair && hand.draws.kind().is_none() && will_not_bluff(),
                    hand.is_unpaired(),
                )
            }
        })
    }
}

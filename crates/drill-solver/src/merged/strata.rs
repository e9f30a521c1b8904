//! The rivers on which the betting is played, each of which stands for some others.

use drill_core::{Card, CardSet};
use drill_eval::Board;

use super::kinds::{self, river_suit};
use crate::boards::Rivers;

/// How many strata a flush suit's rivers make, where the turn has one such suit and where it has two. With the
/// thirteen ranks, these fill two vectors and three.
const OF_ONE_SUIT: usize = 3;
const OF_EACH_OF_TWO: usize = 5;

/// Kinds of river, by their places. The first stands for all, except for a hand that holds it.
pub(super) type Stratum = Vec<usize>;

/// On a flush card the rank changes the betting least, so those are the rivers that a sample thins out.
pub(super) fn strata(turn: &Board, rivers: Rivers) -> Vec<Stratum> {
    let card = |cards: &CardSet| cards.iter().next().expect("a kind of river has a card");
    let cards: Vec<Card> = kinds::rivers(turn).iter().map(card).collect();
    let sampled_suit = |&kind: &usize| river_suit(cards[kind], turn).filter(|_| rivers == Rivers::Sampled);
    let pairs_the_board = |&kind: &usize| turn.cards().iter().any(|card| card.rank == cards[kind].rank);
    let mut kinds: Vec<_> = (0..cards.len()).collect();
    kinds.sort_by_key(|kind| (sampled_suit(kind), pairs_the_board(kind)));
    let suits = kinds.chunk_by(|one, next| sampled_suit(one) == sampled_suit(next));
    let (flushes, others): (Vec<_>, Vec<_>) = suits.partition(|kinds| sampled_suit(&kinds[0]).is_some());

    let mut strata: Vec<_> = others.concat().into_iter().map(|kind| vec![kind]).collect();
    let for_a_suit = if flushes.len() == 1 { OF_ONE_SUIT } else { OF_EACH_OF_TWO };
    for kinds in flushes {
        let (plain, pairing) = kinds.split_at(kinds.partition_point(|kind| !pairs_the_board(kind)));
        let parts = for_a_suit - usize::from(!pairing.is_empty());
        let part = |part: usize| &plain[part * plain.len() / parts..(part + 1) * plain.len() / parts];
        for stratum in (0..parts).map(part).chain([pairing]).filter(|stratum| !stratum.is_empty()) {
            // Each turn card takes another, so that the errors cancel on the flop.
            let mut stratum = stratum.to_vec();
            let first = turn.new_cards()[0].rank.index() % stratum.len();
            stratum.rotate_left(first);
            strata.push(stratum);
        }
    }
    strata
}

//! Exact equity, one set of hands at a time.
//!
//! Suits matter only where they make a flush. So every run-out is first scored by its ranks alone, many
//! at once, and the few on which someone can have a flush are then corrected.

use drill_core::{Card, CardSet, Rank, Street, Suit};

use super::{MOST_PLAYERS, for_each_choice, split_pot};
use crate::combo::RANKS;
use crate::ranking::Tally;
use crate::{Board, Combo, Range};

const FLUSH_CARDS: usize = 5;

/// About how many hands [`pots_won`] would rank.
pub(super) fn work(ranges: &[Range], board: &Board) -> f64 {
    let run_outs = match board.street() {
        Street::Preflop => 60_000.0,
        Street::Flop => 300.0,
        Street::Turn => 60.0,
        Street::River => 30.0,
    };
    ranges.iter().map(|range| range.len() as f64).product::<f64>() * run_outs * ranges.len() as f64
}

pub(super) fn pots_won(ranges: &[Range], board: &Board) -> Vec<f64> {
    let mut won = vec![0.0; ranges.len()];
    for_each_matchup(ranges, &mut Vec::new(), board.set(), 1.0, &mut |hands, used, weight| {
        for (total, pots) in won.iter_mut().zip(of_hands(hands, board, !used)) {
            *total += weight * pots as f64;
        }
    });
    won
}

fn for_each_matchup(
    ranges: &[Range],
    hands: &mut Vec<Combo>,
    used: CardSet,
    weight: f64,
    visit: &mut impl FnMut(&[Combo], CardSet, f64),
) {
    let Some((range, rest)) = ranges.split_first() else { return visit(hands, used, weight) };
    for (hand, own_weight) in range.iter().filter(|(hand, _)| !hand.set().overlaps(used)) {
        hands.push(hand);
        for_each_matchup(rest, hands, used | hand.set(), weight * f64::from(own_weight), visit);
        hands.pop();
    }
}

/// The deck's cards of one rank, which are alike where no flush is possible.
#[derive(Clone, Copy)]
struct RankLeft {
    /// Stands for them all.
    card: Card,
    left: i64,
}

/// What the deck holds of each rank in these suits.
fn by_rank(deck: CardSet, suits: &[Suit]) -> [RankLeft; RANKS] {
    let mut ranks = Rank::all().map(|rank| {
        let left = suits.iter().filter(|&&suit| deck.contains(Card::new(rank, suit))).count();
        RankLeft { card: Card::new(rank, suits[0]), left: left as i64 }
    });
    std::array::from_fn(|_| ranks.next().expect("thirteen ranks"))
}

/// Calls `visit` with the board plus each multiset of `count` ranks, and the ways in which it can come.
fn for_each_multiset(
    ranks: &[RankLeft],
    count: i64,
    board: Tally,
    ways: i64,
    visit: &mut impl FnMut(Tally, i64),
) {
    if count == 0 {
        return visit(board, ways);
    }
    for (place, &RankLeft { card, left }) in ranks.iter().enumerate() {
        let mut board = board;
        let mut ways = ways;
        for taken in 1..=left.min(count) {
            board = board + card;
            ways = if taken == 1 { ways * left } else { ways * (left - taken + 1) / taken };
            for_each_multiset(&ranks[place + 1..], count - taken, board, ways, visit);
        }
    }
}

fn of_hands(hands: &[Combo], board: &Board, deck: CardSet) -> [i64; MOST_PLAYERS] {
    let tallies: Vec<_> = hands.iter().map(|&hand| Tally::pair(hand)).collect();
    let to_come = board.cards_to_come();
    let mut won = [0; MOST_PLAYERS];
    let by_ranks = |board: Tally| tallies.iter().map(move |&hand| (board + hand).strength_by_ranks());
    for_each_multiset(&by_rank(deck, &Suit::ALL), to_come as i64, board.tally(), 1, &mut |board, ways| {
        split_pot(by_ranks(board), |winner, share| won[winner] += ways * share);
    });

    // A flush needs three of its suit on the board, so no run-out is corrected twice.
    for suit in Suit::ALL {
        let held = |cards: CardSet| cards.suit_ranks(suit).count_ones() as usize;
        let most_held = held(board.set()) + hands.iter().map(|hand| held(hand.set())).max().unwrap_or(0);
        if most_held + to_come < FLUSH_CARDS {
            continue;
        }
        let suited: Vec<_> = deck.iter().filter(|card| card.suit == suit).collect();
        let others = by_rank(deck, &[1, 2, 3].map(|step| Suit::ALL[(suit.index() + step) % 4]));
        for count in FLUSH_CARDS.saturating_sub(most_held)..=to_come {
            for_each_choice(&suited, count, board.tally(), CardSet::EMPTY, &mut |board, _| {
                for_each_multiset(&others, (to_come - count) as i64, board, 1, &mut |board, ways| {
                    split_pot(by_ranks(board), |winner, share| won[winner] -= ways * share);
                    let strengths = tallies.iter().map(|&hand| (board + hand).strength());
                    split_pot(strengths, |winner, share| won[winner] += ways * share);
                });
            });
        }
    }
    won
}

//! What two hole cards add to a board, in a player's terms.

use drill_core::{CardSet, Made, Rank, Street, Suit};

use crate::straights::{ALL_RANKS, top_of_straight};
use crate::{Board, Combo, Draws, HandCategory, Strength};

/// A hand as read on a flop, turn or river. It displays as a phrase: `top pair (kings) with a jack kicker`.
///
/// ```
/// use drill_eval::{Holding, Made};
///
/// let holding = Holding::read("KhJc".parse()?, &"Kd7s2c".parse()?).expect("the hand is not on the board");
/// assert_eq!(holding.made, Made::TopPair);
/// assert!(holding.is_top_pair_good_kicker());
/// assert_eq!(holding.to_string(), "top pair (kings) with a jack kicker");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Holding {
    pub hand: Combo,
    /// The strength at a showdown now.
    pub strength: Strength,
    pub made: Made,
    /// The hole rank that makes the pair, trips or set; the top of a straight; the best hole card of a
    /// flush; otherwise the higher hole rank.
    pub rank: Rank,
    /// How many distinct board ranks are above [`Holding::rank`].
    pub ranks_above: u8,
    /// The other hole rank, where just one of the two makes the pair or trips.
    pub kicker: Option<Rank>,
    /// How many ranks that are not on the board would be a better kicker, or a better flush card.
    pub better_kickers: u8,
    /// How many hole cards are above the whole board.
    pub overcards: u8,
    pub draws: Draws,
    /// Whether the kicker is one of the best five cards.
    pub(crate) kicker_plays: bool,
}

/// The ranks held twice or more.
pub(crate) fn paired_ranks(cards: CardSet) -> u16 {
    let [clubs, diamonds, hearts, spades] = Suit::ALL.map(|suit| cards.suit_ranks(suit));
    clubs & diamonds | hearts & spades | (clubs | diamonds) & (hearts | spades)
}

impl Holding {
    /// Reads a hand. `None` before the flop, or where the hand shares a card with the board.
    pub fn read(hand: Combo, board: &Board) -> Option<Self> {
        let strength = board.strength(hand).filter(|_| board.street() > Street::Preflop)?;
        let board_ranks = board.set().ranks();
        let class = hand.class();
        let above = |ranks: u16, rank: Rank| (ranks >> rank.index() >> 1).count_ones() as u8;

        // Only the two highest pairs play, though trips outrank them.
        let pairs = paired_ranks(hand.set() | board.set());
        let plays = |rank: Rank| pairs >> rank.index() & 1 == 1 && above(pairs, rank) < 2;
        let high = class.high();
        let low = class.low();
        let rank = if plays(low) && !plays(high) { low } else { high };
        let other = if rank == high { low } else { high };
        let ranks_above = above(board_ranks, rank);
        let is_lowest = board_ranks & ((1 << rank.index()) - 1) == 0;

        let of_board = board.tally().strength();
        let is_the_boards = strength.category() == of_board.category();
        let made = match strength.category() {
            _ if strength == of_board && board.street() == Street::River => Made::PlaysTheBoard,
            HandCategory::StraightFlush => Made::StraightFlush,
            HandCategory::Quads | HandCategory::Trips if is_the_boards => Made::HighCard,
            HandCategory::Quads => Made::Quads,
            HandCategory::FullHouse => Made::FullHouse,
            HandCategory::Flush => Made::Flush,
            HandCategory::Straight => Made::Straight,
            HandCategory::Trips if class.is_pair() => Made::Set,
            HandCategory::Trips => Made::Trips,
            _ if !plays(rank) => Made::HighCard,
            _ if class.is_pair() && ranks_above == 0 => Made::Overpair,
            _ if class.is_pair() && is_lowest => Made::Underpair,
            _ if class.is_pair() => Made::MiddlePocketPair,
            _ if plays(other) => Made::TwoPair,
            _ if ranks_above == 0 => Made::TopPair,
            _ if ranks_above == 1 => Made::SecondPair,
            _ if is_lowest => Made::BottomPair,
            _ => Made::LowPair,
        };
        let has_kicker =
            matches!(made, Made::BottomPair | Made::LowPair | Made::SecondPair | Made::TopPair | Made::Trips);
        let seen = hand.set() | board.set();
        let flush_card = hand.cards().into_iter().find(|card| seen.suit_ranks(card.suit).count_ones() >= 5);
        let rank = match (made, flush_card) {
            (Made::Straight, _) => top_of_straight(seen.ranks()).unwrap_or(rank),
            (Made::Flush, Some(card)) => card.rank,
            _ => rank,
        };
        let better_kickers = match (made, flush_card) {
            (Made::Flush, Some(card)) => above((!seen).suit_ranks(card.suit), card.rank),
            _ if has_kicker => above(!board_ranks & ALL_RANKS, other),
            _ => 0,
        };
        let pairing_card = hand.cards().into_iter().find(|card| card.rank == rank).filter(|_| has_kicker);
        Some(Self {
            hand,
            strength,
            made,
            rank,
            ranks_above: above(board_ranks, rank),
            kicker: has_kicker.then_some(other),
            better_kickers,
            overcards: u8::from(board_ranks >> high.index() == 0) + u8::from(board_ranks >> low.index() == 0),
            draws: Draws::of(hand, board, strength.category()),
            kicker_plays: pairing_card.is_some_and(|card| (board.tally() + card).strength() < strength),
        })
    }

    /// Whether the hole cards make nothing, not even a pair.
    pub fn is_unpaired(&self) -> bool {
        self.made <= Made::HighCard
    }

    /// Whether the hole cards make two pair or better.
    pub fn is_big(&self) -> bool {
        self.made >= Made::TwoPair
    }

    /// Whether this is top pair with one of the three best kickers.
    pub fn is_top_pair_good_kicker(&self) -> bool {
        self.made == Made::TopPair && self.better_kickers < 3
    }
}

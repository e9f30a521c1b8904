//! The straights and flushes that a hand can still make with its own cards.

use drill_core::{Card, CardSet, Rank, Street, Suit};

use crate::straights::{WINDOWS, height, with_low_ace};
use crate::{Board, Combo, DrawType, HandCategory};

const HOLE_CARDS: usize = 2;

/// Four to a flush, with a hole card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FlushDraw {
    pub suit: Suit,
    /// Unseen cards of the suit above hero's best. With none it is the nut flush draw.
    pub higher_cards: u8,
}

/// One card short of a straight that the board would not make alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StraightDraw {
    /// One rank completes it.
    Gutshot,
    /// Two ranks or more complete it, but not as the ends of four in a row.
    DoubleGutshot,
    /// Four in a row, with a rank at each end to complete it.
    OpenEnded,
}

/// A hand's draws. There are none on the river, or to a hand no better than the one already made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Draws {
    pub flush: Option<FlushDraw>,
    pub straight: Option<StraightDraw>,
    /// On the flop, three to a flush with a hole card.
    pub backdoor_flush: bool,
    /// On the flop, no straight draw but two cards short of one.
    pub backdoor_straight: bool,
    /// The unseen cards that complete the flush or the straight.
    pub outs: CardSet,
}

impl Draws {
    pub(crate) fn of(hand: Combo, board: &Board, made: HandCategory) -> Self {
        let mut draws = Self::default();
        if board.street() < Street::River && made < HandCategory::Flush {
            draws.find_flush(hand, board);
            if made < HandCategory::Straight {
                draws.find_straight(hand.set() | board.set(), board);
            }
        }
        draws
    }

    fn add_outs(&mut self, cards: impl Iterator<Item = Card>, seen: CardSet) {
        self.outs = cards.filter(|&card| !seen.contains(card)).fold(self.outs, CardSet::with);
    }

    fn find_flush(&mut self, hand: Combo, board: &Board) {
        let seen = hand.set() | board.set();
        for Card { rank, suit } in hand.cards() {
            match seen.suit_ranks(suit).count_ones() {
                4 if self.flush.is_none() => {
                    let higher_cards = ((!seen).suit_ranks(suit) >> rank.index()).count_ones() as u8;
                    self.flush = Some(FlushDraw { suit, higher_cards });
                    self.add_outs(Rank::all().map(|rank| Card::new(rank, suit)), seen);
                }
                3 => self.backdoor_flush = board.street() == Street::Flop,
                _ => {}
            }
        }
    }

    fn find_straight(&mut self, seen: CardSet, board: &Board) {
        let ranks = seen.ranks();
        let board_ranks = board.set().ranks();
        let mut completing = 0;
        let mut backdoor = false;
        for missing in WINDOWS.map(|window| window & !ranks) {
            let is_ours = || height(ranks | missing) > height(board_ranks | missing);
            match missing.count_ones() {
                1 if is_ours() => completing |= missing,
                2 if board.street() == Street::Flop => backdoor = backdoor || is_ours(),
                _ => {}
            }
        }
        if completing == 0 {
            self.backdoor_straight = backdoor;
            return;
        }
        let ends = with_low_ace(completing);
        let held = with_low_ace(ranks);
        let four_in_a_row = held >> 1 & held >> 2 & held >> 3 & held >> 4;
        let is_open_ended = ends & four_in_a_row & ends >> 5 != 0;
        self.straight = Some(if is_open_ended {
            StraightDraw::OpenEnded
        } else if completing.is_power_of_two() {
            StraightDraw::Gutshot
        } else {
            StraightDraw::DoubleGutshot
        });
        let ranks = Rank::all().filter(|rank| completing >> rank.index() & 1 == 1);
        self.add_outs(ranks.flat_map(|rank| Suit::ALL.map(|suit| Card::new(rank, suit))), seen);
    }

    /// The coarse name of the draw. A double gutshot counts as open-ended.
    pub fn kind(&self) -> Option<DrawType> {
        match (self.flush, self.straight) {
            (Some(_), Some(_)) => Some(DrawType::Combo),
            (Some(_), None) => Some(DrawType::Flush),
            (None, Some(StraightDraw::Gutshot)) => Some(DrawType::Gutshot),
            (None, Some(_)) => Some(DrawType::OpenEnded),
            (None, None) => None,
        }
    }

    /// Whether there are eight outs or more.
    pub fn is_strong(&self) -> bool {
        self.kind().is_some_and(|kind| kind != DrawType::Gutshot)
    }

    pub fn is_nut_flush_draw(&self) -> bool {
        self.flush.is_some_and(|draw| draw.higher_cards == 0)
    }

    /// The chance that an out comes on the next card, and by the river. Backdoors are not counted.
    pub fn chances(&self, street: Street) -> (f32, f32) {
        let outs = self.outs.len() as f32;
        let unseen = (Card::ALL.len() - HOLE_CARDS - street.board_len()) as f32;
        let next = outs / unseen;
        let by_the_river =
            if street == Street::Flop { next + (1.0 - next) * outs / (unseen - 1.0) } else { next };
        (next, by_the_river)
    }
}

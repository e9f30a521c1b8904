//! A board and hero's hand on it, with the tests that the topics' conditions share.

use std::ops::Deref;
use std::sync::LazyLock;

use drill_core::{Card, Rank, Street};
use drill_eval::{Board, BoardReading, Combo, DrawType, Holding, Made, Range, Standing};

/// A board, which reads as its [`BoardReading`].
pub(crate) struct DealtBoard {
    board: Board,
    reading: BoardReading,
}

impl Deref for DealtBoard {
    type Target = BoardReading;

    fn deref(&self) -> &BoardReading {
        &self.reading
    }
}

impl DealtBoard {
    pub(super) fn new(board: Board) -> Option<Self> {
        Some(Self { board, reading: BoardReading::of(&board)? })
    }

    pub(crate) fn rank_count(&self) -> u32 {
        self.board.set().ranks().count_ones()
    }

    /// The cards of the flop, and those that came after it.
    pub(crate) fn flop_and_later(&self) -> (&[Card], &[Card]) {
        self.cards().split_at(Street::Flop.board_len())
    }

    pub(crate) fn cards(&self) -> &[Card] {
        self.board.cards()
    }

    /// The rank of the card that came last.
    pub(crate) fn last(&self) -> Rank {
        self.cards()[self.cards().len() - 1].rank
    }

    /// Unpaired, with no flush possible and at most three to a straight.
    pub(crate) fn is_plain(&self) -> bool {
        !self.paired && !self.flush_possible() && self.connected <= 3
    }

    /// No one card makes a straight or a flush.
    pub(crate) fn needs_both_cards(&self) -> bool {
        self.suited <= 3 && self.connected <= 3
    }
}

/// Hero's hand on a board, which reads as its [`Holding`].
pub(crate) struct HeroHand<'a> {
    pub(crate) board: &'a DealtBoard,
    holding: Holding,
    villain: &'a Range,
}

impl Deref for HeroHand<'_> {
    type Target = Holding;

    fn deref(&self) -> &Holding {
        &self.holding
    }
}

impl<'a> HeroHand<'a> {
    /// `None` where the hand shares a card with the board.
    pub(super) fn new(hand: Combo, board: &'a DealtBoard, villain: &'a Range) -> Option<Self> {
        Some(Self { board, holding: Holding::read(hand, &board.board)?, villain })
    }

    pub(crate) fn low_card(&self) -> Rank {
        self.hand.class().low()
    }

    /// Whether a combo draw has more outs than a flush draw with a gutshot.
    pub(crate) fn is_open_ended_combo_draw(&self) -> bool {
        const FLUSH_AND_GUTSHOT_OUTS: usize = 12;
        self.draws.outs.len() > FLUSH_AND_GUTSHOT_OUTS
    }

    fn standing(&self, range: &Range) -> Standing {
        Standing::of(self.hand, &self.board.board, range).expect("seven cards cannot empty a chart range")
    }

    /// The share of villain's preflop range that beats hero, with ties counted as half.
    pub(crate) fn beaten_by_range(&self) -> f32 {
        let standing = self.standing(self.villain);
        standing.ahead + standing.tied / 2.0
    }

    /// The share of all hands that beats hero.
    pub(crate) fn beaten_by_any_two(&self) -> f32 {
        static ALL: LazyLock<Range> = LazyLock::new(Range::full);
        self.standing(&ALL).ahead
    }

    /// The hand as it stood on an earlier street.
    pub(crate) fn on(&self, street: Street) -> Holding {
        Holding::read(self.hand, &self.board.board.on(street)).expect("the hand fits the whole board")
    }

    /// The draw, where the hand has no pair.
    pub(crate) fn pure_draw(&self) -> Option<DrawType> {
        self.draws.kind().filter(|_| self.is_unpaired())
    }

    pub(crate) fn is_air(&self) -> bool {
        self.is_unpaired() && self.draws.kind().is_none()
    }

    pub(crate) fn is_ace_high(&self) -> bool {
        self.is_unpaired() && self.rank == Rank::ACE
    }

    /// A pair below second pair.
    pub(crate) fn is_low_pair(&self) -> bool {
        !self.is_unpaired() && self.made < Made::TopPair && self.ranks_above >= 2
    }

    /// Top pair with a good kicker, or better.
    pub(crate) fn is_strong(&self) -> bool {
        self.made >= Made::Overpair || self.is_top_pair_good_kicker()
    }

    /// On the flop: big, but not the top set, which blocks the hands that pay; or one strong pair where no
    /// straight is possible.
    pub(crate) fn wants_a_big_pot(&self) -> bool {
        match self.made {
            Made::Set => self.ranks_above > 0,
            _ => {
                self.is_big()
                    || self.is_strong() && self.better_kickers < 2 && !self.board.straight_possible()
            }
        }
    }

    /// Whether neither hole card is below the lowest board card that its straight draw uses.
    pub(crate) fn draws_to_the_top(&self) -> bool {
        let low = self.low_card();
        let is_above_in_a_straight = |card: &&Card| card.rank > low && card.rank.value() - low.value() <= 4;
        self.board.cards().iter().filter(is_above_in_a_straight).count() < 2
    }
}

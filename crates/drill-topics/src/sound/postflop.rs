//! The search for a board and a hand.

use std::ops::Deref;
use std::sync::LazyLock;

use drill_core::{Card, CardSet, Position, Rank, Street};
use drill_eval::{Board, BoardReading, DrawType, Holding, Made, Range, Standing};

use super::{Fit, Found, Ranges, Search};
use crate::line::{Opening, Round};
use crate::roller::{BLIND, Deal};

/// Enough that a story with any sound deal is seldom dropped, which keeps the seats uniform.
const BOARDS_FOR_A_STORY: u32 = 20_000;
/// The same where the flop is given.
const RUN_OUTS_FOR_A_STORY: u32 = 100;
/// Few enough that boards with many sound hands are dealt more often than boards with one.
const HANDS_FOR_A_BOARD: u32 = 40;

/// A board, which reads as its [`BoardReading`].
pub(crate) struct Felt {
    pub(crate) board: Board,
    reading: BoardReading,
}

impl Deref for Felt {
    type Target = BoardReading;

    fn deref(&self) -> &BoardReading {
        &self.reading
    }
}

impl Felt {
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
pub(crate) struct Read<'a> {
    pub(crate) felt: &'a Felt,
    holding: Holding,
    villain: &'a Range,
}

impl Deref for Read<'_> {
    type Target = Holding;

    fn deref(&self) -> &Holding {
        &self.holding
    }
}

impl Read<'_> {
    fn standing(&self, range: &Range) -> Standing {
        Standing::of(self.hand, &self.felt.board, range).expect("seven cards cannot empty a chart range")
    }

    /// The share of villain's preflop range that is ahead, with ties counted as half.
    pub(crate) fn ahead(&self) -> f32 {
        let standing = self.standing(self.villain);
        standing.ahead + standing.tied / 2.0
    }

    /// The share of all hands that is ahead.
    pub(crate) fn ahead_of_all(&self) -> f32 {
        static ALL: LazyLock<Range> = LazyLock::new(Range::full);
        self.standing(&ALL).ahead
    }

    /// The hand as it stood on an earlier street.
    pub(crate) fn on(&self, street: Street) -> Holding {
        Holding::read(self.hand, &self.felt.board.on(street)).expect("the hand fits the whole board")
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
                self.is_big() || self.is_strong() && self.better_kickers < 2 && !self.felt.straight_possible()
            }
        }
    }

    /// Whether neither hole card is below the lowest board card that its straight draw uses.
    pub(crate) fn draws_to_the_top(&self) -> bool {
        let low = self.hand.class().low();
        self.felt
            .cards()
            .iter()
            .filter(|card| card.rank > low && card.rank.value() - low.value() <= 4)
            .count()
            < 2
    }
}

impl Search<'_> {
    /// Whether the pot is one that the story's betting could have built.
    fn pot_fits_the_line(&self) -> bool {
        let Some(line) = self.scene.line else { return false };
        let players = self.scene.seats().count() as u32;
        let (least, most) = match line.opening {
            Opening::ThreeBet => (10, 22),
            _ => (2 * players + 1, 7 * players),
        };
        let bets = line.rounds.iter().filter(|&&round| round == Round::BetCalled).count() as u32;
        ((least + 3 * bets) * BLIND..=(most * BLIND) << bets).contains(&self.scene.pot)
    }

    /// Hero would not have checked behind with two pair or better.
    fn plays_the_line(&self, read: &Read) -> bool {
        let mut rounds =
            self.scene.line.iter().flat_map(|line| line.rounds).zip([Street::Flop, Street::Turn]);
        self.scene.hero == Position::BB
            || rounds.all(|(&round, street)| round != Round::CheckedThrough || !read.on(street).is_big())
    }

    fn next_board(&mut self) -> Deal {
        let mut used = CardSet::of(self.given);
        let mut cards = [Card::ALL[0]; 5];
        for (place, card) in cards.iter_mut().enumerate().take(self.street.board_len()) {
            *card = self.given.get(place).copied().unwrap_or_else(|| self.dice.card(&mut used));
        }
        Deal { hand: [cards[0]; 2], cards, street: self.street }
    }

    /// Hero's hand is one that the chart plays this way before the flop at least half the time.
    pub(crate) fn postflop(
        &mut self,
        board_fits: impl Fn(&Felt) -> bool,
        judge: impl Fn(&Read) -> Option<Fit>,
    ) -> Option<Found> {
        let ranges = Ranges::of(&self.scene).filter(|_| self.pot_fits_the_line())?;
        let boards = if self.given.is_empty() { BOARDS_FOR_A_STORY } else { RUN_OUTS_FOR_A_STORY };
        (0..boards).find_map(|_| {
            *self.steps += 1;
            let mut deal = self.next_board();
            if !self.hand_decides_branch && !(self.is_the_branch)(&deal) {
                return None;
            }
            let board = Board::new(deal.board()).ok()?;
            let felt = Some(Felt { board, reading: BoardReading::of(&board)? }).filter(&board_fits)?;
            (0..HANDS_FOR_A_BOARD).find_map(|_| {
                *self.steps += 1;
                let place = self.dice.between(1, ranges.hero.len() as u32) as usize - 1;
                let (hand, _) = ranges.hero.iter().nth(place).filter(|&(_, weight)| weight >= 0.5)?;
                deal.hand = hand.cards();
                if self.hand_decides_branch && !(self.is_the_branch)(&deal) {
                    return None;
                }
                let read =
                    Read { felt: &felt, holding: Holding::read(hand, &board)?, villain: ranges.villain };
                self.accept(deal, judge(&read).filter(|_| self.plays_the_line(&read)))
            })
        })
    }
}

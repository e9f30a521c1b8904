//! The search for a board and a hand.

use drill_core::{Card, CardSet, Position, Street};
use drill_eval::Board;

use super::card_search::{CardSearch, Fit, Found};
use super::reading::{DealtBoard, HeroHand};
use crate::betting::{Opening, Round};
use crate::roller::{BLIND, DealtCards};

/// Enough that a premise with any sound deal is seldom dropped, which keeps the seats uniform.
const BOARDS_FOR_A_PREMISE: u32 = 20_000;
/// The same where the flop is given.
const RUN_OUTS_FOR_A_PREMISE: u32 = 100;
/// Few enough that boards with many sound hands are dealt more often than boards with one.
const HANDS_FOR_A_BOARD: u32 = 40;
/// How often the chart must play hero's hand this way.
const LEAST_CHART_WEIGHT: f32 = 0.5;

impl CardSearch<'_> {
    /// Whether the pot is one that the premise's betting could have built.
    fn pot_fits_the_betting(&self) -> bool {
        let Some(betting) = self.scene.betting else { return false };
        let players = self.scene.seats().count() as u32;
        let big_blinds_on_the_flop = match betting.opening {
            Opening::ThreeBet => 10..=22,
            Opening::Raised | Opening::Defended => 2 * players + 1..=7 * players,
        };
        let bets = betting.rounds.iter().filter(|&&round| round == Round::BetCalled).count() as u32;
        // A called bet adds at least three big blinds, and at most doubles the pot.
        let least = big_blinds_on_the_flop.start() + 3 * bets;
        let most = big_blinds_on_the_flop.end() << bets;
        (least * BLIND..=most * BLIND).contains(&self.scene.pot)
    }

    /// Hero would not have checked behind with two pair or better.
    fn plays_this_way(&self, hand: &HeroHand) -> bool {
        let mut rounds =
            self.scene.betting.iter().flat_map(|betting| betting.rounds).zip([Street::Flop, Street::Turn]);
        self.scene.hero == Position::BB
            || rounds.all(|(&round, street)| round != Round::CheckedThrough || !hand.on(street).is_big())
    }

    fn next_board(&mut self) -> DealtCards {
        let mut used = CardSet::of(self.given);
        let mut cards = [Card::ALL[0]; 5];
        for (place, card) in cards.iter_mut().enumerate().take(self.street.board_len()) {
            *card = self.given.get(place).copied().unwrap_or_else(|| self.dice.card(&mut used));
        }
        DealtCards { hand: [cards[0]; 2], cards, street: self.street }
    }

    /// Hero's hand is one that the chart plays this way before the flop at least half the time.
    pub(crate) fn postflop(
        &mut self,
        board_fits: impl Fn(&DealtBoard) -> bool,
        judge: impl Fn(&HeroHand) -> Option<Fit>,
    ) -> Option<Found> {
        let ranges = self.charts.flop_ranges(&self.scene).filter(|_| self.pot_fits_the_betting())?;
        let boards = if self.given.is_empty() { BOARDS_FOR_A_PREMISE } else { RUN_OUTS_FOR_A_PREMISE };
        (0..boards).find_map(|_| {
            *self.steps += 1;
            let mut deal = self.next_board();
            if !self.hand_decides_branch && !(self.is_the_branch)(&deal) {
                return None;
            }
            let board = DealtBoard::new(Board::new(deal.board()).ok()?).filter(&board_fits)?;
            (0..HANDS_FOR_A_BOARD).find_map(|_| {
                *self.steps += 1;
                let place = self.dice.between(1, ranges.hero.len() as u32) as usize - 1;
                let (hand, _) =
                    ranges.hero.iter().nth(place).filter(|&(_, weight)| weight >= LEAST_CHART_WEIGHT)?;
                deal.hand = hand.cards();
                if self.hand_decides_branch && !(self.is_the_branch)(&deal) {
                    return None;
                }
                let hand = HeroHand::new(hand, &board, ranges.villain)?;
                self.accept(deal, judge(&hand).filter(|_| self.plays_this_way(&hand)))
            })
        })
    }
}

//! A hand as it stood earlier, and what its all-in was worth before the last cards came.

use drill_eval::{Range, equity};

use crate::{Event, Hand, Next};

impl Hand {
    /// The hand once its hole cards are dealt, and again after each move and each street's cards.
    /// None of them has reached a showdown's awards.
    ///
    /// ```
    /// use drill_core::{Deck, Dice};
    /// use drill_table::{Action, Hand, Setup};
    ///
    /// let mut hand = Hand::new(Setup::new(5, 10, vec![1000, 1000]))?;
    /// hand.run_dealer(&mut Deck::shuffled(&mut Dice::new(1)));
    /// hand.act(Action::RaiseTo(25))?;
    /// let pots: Vec<_> = hand.stages().iter().map(|hand| hand.table().pot()).collect();
    /// assert_eq!(pots, [15, 35]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn stages(&self) -> Vec<Self> {
        const PLAYED: &str = "the hand has been played this way";
        let mut hand = Self::new(self.table.setup.clone()).expect(PLAYED);
        for seat in 0..self.table.seats.len() {
            if let Some(cards) = self.hole_cards(seat) {
                hand.deal_hole(seat, cards).expect(PLAYED);
            }
        }
        let mut stages = vec![hand.clone()];
        for event in &self.table.events {
            match event {
                Event::Move(made) => hand.act(made.action()).expect(PLAYED),
                Event::Board { board } => hand.deal_board(board.new_cards()).expect(PLAYED),
                _ => continue,
            }
            stages.push(hand.clone());
        }
        stages
    }

    /// In chips, what a seat would net on average from the point at which the betting ended with cards to come.
    /// The rake is the same share of each pot, and a cash-out is left out. `None` where the seat had no part in
    /// such an all-in, or a hand in it is unknown.
    pub fn all_in_net(&self, seat: usize) -> Option<f64> {
        if self.table.next != Next::Over || self.table.seats.get(seat)?.folded {
            return None;
        }
        let is_all_in =
            |hand: &Self| matches!(hand.table.next, Next::Board(_)) && hand.table.betting_is_over();
        let all_in = self.stages().into_iter().find(is_all_in)?.table;
        let mut winnings = 0.0;
        for pot in all_in.pots() {
            let Some(place) = pot.contenders.iter().position(|&contender| contender == seat) else {
                continue;
            };
            let known = |&seat: &usize| Some([(self.view(seat)?.hand, 1.0)].into_iter().collect::<Range>());
            let hands = pot.contenders.iter().map(known).collect::<Option<Vec<_>>>()?;
            let share =
                if hands.len() == 1 { 1.0 } else { equity(&hands, &all_in.board).ok()?.shares[place] };
            winnings += share * pot.chips as f64;
        }
        let after_rake = 1.0 - self.table.rake() as f64 / self.table.total_pot() as f64;
        Some(winnings * after_rake - (all_in.setup.stacks[seat] - all_in.seats[seat].stack) as f64)
    }
}

//! The hand's preflop line, in the form that the charts read.

use drill_core::Street;
use drill_eval::{PreflopLine, PreflopStep};

use crate::{Event, Move, Table};

/// Any post after the small and big blinds is a straddle.
const BLINDS: usize = 2;

impl Table {
    /// The actions before the flop so far, under the table's own seat numbers.
    ///
    /// ```
    /// use drill_core::{Deck, Dice};
    /// use drill_eval::Charts;
    /// use drill_table::{Action, Hand, Setup};
    ///
    /// let mut hand = Hand::new(Setup::new(5, 10, vec![1000; 3]))?;
    /// hand.run_dealer(&mut Deck::shuffled(&mut Dice::new(1)));
    /// hand.act(Action::RaiseTo(25))?;
    /// let line = hand.table().preflop_line();
    /// assert_eq!(line.steps()[0].size, Some(2.5));
    /// let button = line.range(2, Charts::builtin());
    /// assert_eq!(button.range.weight("7h2d".parse()?), 0.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn preflop_line(&self) -> PreflopLine {
        let is_in_turn = |event: &&Event| matches!(event, Event::Blind { seat, .. } if !self.setup().newcomers.contains(seat));
        let posts = self.events().iter().filter(is_in_turn).count();
        let mut line = PreflopLine::new(self.seats().len()).straddled(posts > BLINDS);
        for &Move { seat, kind, total, .. } in
            self.moves().take_while(|action| action.street == Street::Preflop)
        {
            let size = Some(total as f32 / self.setup.min_bet as f32);
            line.push_step(PreflopStep { seat, position: self.position(seat), kind, size });
        }
        line
    }
}

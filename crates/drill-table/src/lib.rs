//! No-limit hold'em for two to ten seats in whole chips.
//!
//! Seats are numbered from 0, from the left of the button round to it. So the small blind is seat 0,
//! except heads-up, where the button posts it.
//!
//! ```
//! use drill_core::{Deck, Dice};
//! use drill_table::{Action, Hand, Setup};
//!
//! let mut deck = Deck::shuffled(&mut Dice::new(1));
//! let mut hand = Hand::new(Setup::new(5, 10, vec![1000; 3]))?;
//! hand.run_dealer(&mut deck);
//! for action in [Action::RaiseTo(25), Action::Fold, Action::Fold] {
//!     hand.act(action)?;
//! }
//! assert_eq!(hand.table().stacks(), [995, 990, 1015]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod betting;
mod event;
mod hand;
mod house;
mod legal;
mod narration;
mod payouts;
mod pots;
mod preflop;
mod question;
mod rewind;
mod setup;
mod stakes;
mod story;
mod table;

pub use drill_core::{Chips, Rake};
pub use event::{Event, Move};
pub use hand::{Hand, RuleError};
pub use house::Settlement;
pub use legal::{Action, Legal};
pub use narration::{phrases, preflop_verb};
pub use payouts::{Payouts, PayoutsError};
pub use pots::{AllIn, Pot};
pub use setup::{HEADS_UP, MOST_CHIPS, Setup, SetupError};
pub use stakes::{Bounties, Field, PrizePool};
pub use story::tell;
pub use table::{Next, Seat, SeatView, Table};

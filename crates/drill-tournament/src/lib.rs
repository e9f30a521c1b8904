//! What tournament chips are worth, and how to play them when the choice is all-in or fold.
//!
//! It starts no threads and does no I/O.
//!
//! ```
//! use drill_tournament::{Payouts, Tournament, icm};
//!
//! let payouts = Payouts::new(vec![65.0, 35.0])?;
//! assert!((icm(&[7000.0, 3000.0], &payouts)?.equities[0] - 56.0).abs() < 1e-9);
//!
//! let equilibrium = Tournament::new(vec![10.0, 10.0], 0.5, 1.0).solve()?;
//! let jam = equilibrium.decision(0, &[]).expect("the small blind is first in");
//! assert_eq!(jam.percent.round(), 58.0);
//! # Ok::<(), drill_tournament::Error>(())
//! ```

mod amount;
mod bubble;
mod equilibrium;
mod error;
mod icm;
mod matchups;
mod payouts;
mod pots;
mod solve;
mod three_way;
mod tournament;
mod tree;
mod valuation;
mod values;

pub use amount::{Amount, split_amounts};
pub use bubble::{BubbleFactor, bubble_factors};
pub use equilibrium::{Decision, Equilibrium, HandPlay};
pub use error::Error;
pub use icm::{Icm, icm, worth_in_chips};
pub use matchups::class_equity;
pub use payouts::Payouts;
pub use tournament::{Ante, Tournament};
#[doc(hidden)]
pub use valuation::Valuation;

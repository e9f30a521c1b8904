//! From a played hand to the solver.
//!
//! [`Analysis`] judges any decision of a pot whose flop two or three players saw. It reads the ranges from the
//! preflop line, solves each street with the sizes that were played, and narrows the ranges on the way.
//!
//! ```
//! use drill_analysis::Analysis;
//! use drill_core::{Basis, Grade, parse_cards};
//! use drill_table::{Action, Hand, Setup};
//!
//! // Heads-up at 40 BB. The button 4-bets, and moves all-in when the big blind checks the flop.
//! let mut hand = Hand::new(Setup::new(5, 10, vec![400, 400]))?;
//! hand.deal_hole(0, [None, None])?;
//! hand.deal_hole(1, [None, None])?;
//! for action in [Action::RaiseTo(25), Action::RaiseTo(80), Action::RaiseTo(170), Action::CheckOrCall] {
//!     hand.act(action)?;
//! }
//! hand.deal_board(&parse_cards("Js8s3s")?)?;
//! hand.act(Action::CheckOrCall)?;
//! hand.act(Action::RaiseTo(230))?;
//!
//! let verdict = Analysis::default().judge(hand.table(), "JhJd".parse()?, Action::Fold)?;
//! assert_eq!((verdict.grade, verdict.basis), (Grade::Mistake, Basis::Quick));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! An [`Explainer`] gives the reasons for each action of a solved decision.
//!
//! A program that chooses its own lines takes the same steps one by one: [`PotInPlay`] gives the flop's
//! [`Start`], which gives a game, which [`Analysis::solve`] turns into a [`Stage`], which gives the next start.

mod analysis;
mod balance;
mod concept;
mod doubt;
mod explain;
mod exploit;
mod follow;
mod hero;
mod judge;
mod line;
mod located;
mod locking;
mod narration;
mod narrowing;
mod path;
mod pot_in_play;
mod prizes;
mod rule;
mod stage;
mod start;
mod strategy;
mod tree;
mod unsupported;
mod verdict;

pub use analysis::Analysis;
pub use balance::{Balance, equities_at};
pub use concept::Concept;
pub use doubt::{Doubt, NEARLY_ALL_OF_THE_EV, Opinion};
pub use explain::{Detail, Explainer, RangeOrigin, Shortlist, THREE_WAY_CAVEAT, hand_distance};
pub use exploit::{Exploit, Skew};
pub use follow::{Followed, Follower, Place, Solves};
pub use hero::Hero;
pub use line::table_action;
pub use located::Located;
pub use locking::Held;
pub use narration::{action_text, story};
pub use pot_in_play::PotInPlay;
pub use prizes::{BadStakes, PotStakes};
pub use rule::Rule;
pub use stage::{Node, Stage};
pub use start::Start;
pub use strategy::strategy_grid;
pub use tree::{RAISE_MULTIPLE, usual_bets};
pub use unsupported::Unsupported;
pub use verdict::{Graded, Verdict};

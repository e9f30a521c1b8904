//! Where ranges before the flop come from.

use std::fmt::Debug;

use drill_core::RangeSheet;
use drill_eval::ChartRange;
use drill_table::Table;

/// A source has no range for a game or a line, for this reason.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct NoRange(pub String);

/// How players play before the flop: a set of charts, or a solved game.
///
/// Whatever needs a range is given a source, and never fetches one. A lookup may take time, and may fail.
///
/// ```
/// use drill_core::{ActionKind, Position};
/// use drill_eval::Charts;
/// use drill_preflop::{Betting, RangeSource};
///
/// let opened = Betting::cash(6, 200, 2).and_then(|betting| betting.act(Position::BTN, ActionKind::Raise));
/// let hand = opened.expect("the button can open").into_hand();
/// let source: &dyn RangeSource = Charts::builtin();
/// assert_eq!(source.decision(hand.table())?.title, "Facing an open: SB vs BTN, 6 players");
/// assert_eq!(source.range(hand.table(), 5)?.range.weight("7h2d".parse().expect("two cards")), 0.0);
/// # Ok::<(), drill_preflop::NoRange>(())
/// ```
pub trait RangeSource: Debug + Send + Sync {
    /// How the player to act plays each hand.
    fn decision(&self, table: &Table) -> Result<RangeSheet, NoRange>;

    /// The hands with which a seat has taken all of its actions before the flop.
    fn range(&self, table: &Table, seat: usize) -> Result<ChartRange, NoRange>;

    /// A sentence for each way in which a pot between these seats is not the game that the source is for.
    fn misfits(&self, _table: &Table, _seats: &[usize]) -> Vec<String> {
        Vec::new()
    }
}

//! What the cards and ranges say at a decision. No action, frequency or EV is in here.

use drill_analysis::Balance;
use drill_core::Street;

/// One hand at a decision.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HandFacts {
    pub(crate) street: Street,
    pub(crate) in_position: bool,
    pub(crate) has_pair: bool,
    pub(crate) outs: usize,
    /// Against villain's range here.
    pub(crate) equity: f32,
    pub(crate) balance: Balance,
    pub(crate) stack_to_pot: f32,
}

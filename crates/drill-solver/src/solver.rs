//! A game and its options, checked and laid out.

use crate::layout::Layout;
use crate::pass::Pass;
use crate::regret::Mode;
use crate::three_way::Removal;
use crate::{Error, Game, Player, Round, SolveOptions};

pub(crate) struct Solver {
    pub(crate) layout: Layout,
    pub(crate) options: SolveOptions,
    pub(crate) pot: u32,
    /// The betting at the start.
    pub(crate) round: Round,
    /// Whether one player's gain is the others' loss, as it is with no rake or prizes.
    pub(crate) is_zero_sum: bool,
}

impl Solver {
    pub(crate) fn new(game: &Game, options: &SolveOptions) -> Result<Self, Error> {
        game.check()?;
        options.check()?;
        let layout = Layout::new(game, options.isomorphism)?;
        let mut options = options.for_board(&game.board);
        options.quick &= layout.can_merge_rivers();
        let is_zero_sum = game.rake.is_none() && game.prizes.is_none();
        Ok(Self { layout, options, pot: game.pot, round: game.round(), is_zero_sum })
    }

    pub(crate) fn pass(&self, player: Player, mode: Mode, removal: Removal) -> Pass<'_> {
        Pass {
            layout: &self.layout,
            player,
            mode,
            removal,
            instructions: self.options.instructions,
            parallel: self.options.threads.is_parallel(),
        }
    }
}

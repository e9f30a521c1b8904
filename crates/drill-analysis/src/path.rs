//! Follows a played hand, street by street, to the decision that is to be judged.

use std::sync::Arc;

use drill_eval::{Combo, Range};
use drill_solver::{Action, Game, Player};
use drill_table::{Move, Table};

use crate::line::{street_line, tree_action};
use crate::narrowing::RARE;
use crate::{HeadsUp, Node, Stage, Start, Unsupported, restart, tree};

/// The way from the first heads-up street to a decision of hero's.
pub(crate) struct Path<'a> {
    pub(crate) table: &'a Table,
    pub(crate) pot: &'a HeadsUp,
    pub(crate) hero: Player,
    pub(crate) hand: Combo,
    pub(crate) solve: &'a dyn Fn(Game) -> Result<Arc<Stage>, Unsupported>,
}

impl Path<'_> {
    /// The stage of the present street, and the line to the decision. The tree holds the move that is weighed.
    pub(crate) fn follow(&self, weighed: Option<&Move>) -> Result<(Arc<Stage>, Vec<Action>), Unsupported> {
        let board = self.table.board();
        let mut start = self.pot.start.clone();
        for &card in &board.cards()[start.board.cards().len()..] {
            let line = street_line(self.table, start.board.street(), start.stack);
            let stage = self.solve_along(start, &line, line.len() - 1)?;
            let (node, action) = stage.last_step(&line).expect("the tree holds the line");
            start = stage.next_start(node, action, card).expect("a later street has a decision");
        }

        let so_far = street_line(self.table, board.street(), start.stack);
        let line: Vec<_> =
            so_far.iter().copied().chain(weighed.map(|it| tree_action(it, start.stack))).collect();
        let mut stage = self.solve_along(start, &line, so_far.len())?;
        let node = stage.node(&so_far).expect("the tree holds the line");
        if !so_far.is_empty() && self.is_rare_for_the_hand(stage.game(), node) {
            stage = self.solve_again(&stage, &line, so_far.len())?;
        }
        Ok((stage, so_far))
    }

    /// Solves a street so that the decision after the first `taken` actions of the line can be trusted.
    fn solve_along(&self, start: Start, line: &[Action], taken: usize) -> Result<Arc<Stage>, Unsupported> {
        let mut game = self.with_heros_cards(start).game(self.pot.least_bet);
        tree::offer_a_reraise(&mut game, &line[..taken]);
        tree::offer_played_sizes(&mut game, line);
        let mut stage = (self.solve)(game)?;
        for step in 1..=taken {
            if stage.node(&line[..step]).expect("the tree holds the line").is_rare() {
                stage = self.solve_again(&stage, line, step)?;
            }
        }
        Ok(stage)
    }

    fn solve_again(&self, stage: &Stage, line: &[Action], forced: usize) -> Result<Arc<Stage>, Unsupported> {
        let start = self.with_heros_cards(restart::start_after(stage, &line[..forced]));
        (self.solve)(restart::forced_game(stage, start, line, forced))
    }

    /// Makes sure that hero can hold the hand, and that villain can hold something beside it.
    fn with_heros_cards(&self, mut start: Start) -> Start {
        if start.ranges[self.hero].weight(self.hand) == 0.0 {
            // The whole class, so that the suits stay interchangeable.
            start.include(self.hero, &self.hand.class().combos().map(|hand| (hand, 1.0)).collect());
        }
        let villain = self.hero.other();
        start.keep_possible(villain, self.hand.set(), &self.pot.start.ranges[villain]);
        start
    }

    /// Whether hero's hand seldom comes to this decision, or blocks nearly all of villain's hands that do.
    fn is_rare_for_the_hand(&self, game: &Game, node: &Node) -> bool {
        let reach = node.play(self.hand).map_or(0.0, |play| play.reach);
        let unblocked = |range: &Range| range.without(self.hand.set()).total_weight() as f32;
        let villain = &node.decision.opponent;
        reach < RARE * game.range(self.hero).weight(self.hand)
            || unblocked(villain) <= RARE * villain.total_weight() as f32
    }
}

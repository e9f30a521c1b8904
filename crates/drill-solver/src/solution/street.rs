//! The results on one board, in the caller's suits.

use drill_core::{ActionKind, Card, CardSet};
use drill_eval::{Combo, SuitMap};

use super::BestResponse;
use crate::boards::BoardNode;
use crate::lanes::{Lanes, WIDTH, flat};
use crate::pass::{Rows, walk};
use crate::regret::Mode;
use crate::train::Solver;
use crate::tree::Node;
use crate::{Decision, Error, HandPlay, Line, Player};

pub(super) struct StreetView<'a> {
    solver: &'a Solver,
    stack: u32,
    board: &'a BoardNode,
    entries: [Vec<Lanes>; 2],
    dealt: CardSet,
    /// For each player's hands, the place of the hand that stands for it on the solved board.
    images: [Vec<usize>; 2],
}

impl<'a> StreetView<'a> {
    /// `maps` are the renamings that turn the dealt cards into those of the solved board.
    pub(super) fn new(
        solver: &'a Solver,
        stack: u32,
        board: &'a BoardNode,
        entries: [Vec<Lanes>; 2],
        dealt: &[Card],
        maps: &[SuitMap],
    ) -> Self {
        let images = solver.layout.hands.each_ref().map(|hands| {
            let image = |&hand| hands.place(maps.iter().fold(hand, |hand, map| map.combo(hand)));
            hands.combos.iter().map(image).collect()
        });
        Self { solver, stack, board, entries, dealt: CardSet::of(dealt), images }
    }

    /// A player's values and the opponent's reach.
    fn rows(&self, player: Player, mode: Mode) -> Rows {
        let mut rows = Rows::default();
        self.solver.pass(player, mode).visit(self.board, &self.entries[player.other() as usize], &mut rows);
        rows
    }

    /// One row, with a number for each of the side's hands.
    fn row(&self, rows: &[Lanes], side: usize, row: usize) -> Vec<f32> {
        let row = &flat(rows)[row * self.solver.layout.blocks(side) * WIDTH..];
        self.images[side].iter().map(|&image| row[image]).collect()
    }

    /// The side's hands that fit the board, with their places.
    fn live(&self, side: usize) -> impl Iterator<Item = (usize, Combo)> {
        let hands = self.solver.layout.hands[side].combos.iter().copied();
        hands.enumerate().filter(|(_, hand)| !hand.set().overlaps(self.dealt))
    }

    /// For each live hand, each action's EV.
    fn evs(&self, own: usize, node: &Node, rows: &Rows) -> Vec<Vec<f32>> {
        let hands = &self.solver.layout.hands;
        let other = 1 - own;
        let opposing = self.row(&rows.reach, other, node.at.rows[other]);
        let met = hands[own].weight_met(&hands[other], &opposing, self.dealt);
        let values: Vec<_> = (0..node.actions.len())
            .map(|action| self.row(&rows.values, own, node.first_row + action))
            .collect();
        let stake = f64::from(self.solver.pot) / 2.0 + f64::from(node.at.spent[own]);
        let ev = |hand: usize, action: usize| match node.actions[action].kind {
            ActionKind::Fold => 0.0,
            _ if met[hand] <= 0.0 => 0.0,
            _ => (f64::from(values[action][hand]) / met[hand] + stake) as f32,
        };
        self.live(own)
            .map(|(hand, _)| (0..node.actions.len()).map(|action| ev(hand, action)).collect())
            .collect()
    }

    pub(super) fn decisions(&self) -> Vec<Decision> {
        let layout = &self.solver.layout;
        let rows = Player::ALL.map(|player| self.rows(player, Mode::Evaluate));
        let decision = |(own, place, node): (usize, usize, &Node)| {
            let other = 1 - own;
            let walk = walk(layout, self.board, own);
            let mut store = self.board.store(own);
            let reach = self.row(&rows[other].reach, own, node.parent_row);
            let plays =
                self.live(own).zip(self.evs(own, node, &rows[own])).map(|((index, hand), evs)| HandPlay {
                    hand,
                    reach: reach[index] * layout.hands[own].scale,
                    strategy: store.strategy(&walk, place, self.images[own][index]),
                    evs,
                });
            let opposing = self.row(&rows[own].reach, other, node.at.rows[other]);
            let opponent =
                self.live(other).map(|(index, hand)| (hand, opposing[index] * layout.hands[other].scale));
            Decision {
                line: node.at.line.clone(),
                player: Player::ALL[own],
                pot: self.solver.pot + node.at.spent[0] + node.at.spent[1],
                stack: self.stack - node.at.spent[own],
                actions: node.actions.clone(),
                hands: plays.collect(),
                opponent: opponent.collect(),
            }
        };
        let mut decisions: Vec<_> = layout.trees[self.board.at.depth].nodes().map(decision).collect();
        decisions.sort_by_key(|decision| decision.line.len());
        decisions
    }

    pub(super) fn best_response(&self, line: &Line) -> Result<Vec<BestResponse>, Error> {
        let nodes = || self.solver.layout.trees[self.board.at.depth].nodes();
        let found = nodes().find(|(_, _, node)| line.is(&node.at.line));
        let (own, _, node) =
            found.ok_or_else(|| line.not_among(nodes().map(|(_, _, node)| &node.at.line[..])))?;
        let rows = self.rows(Player::ALL[own], Mode::Exploit);
        let opposing = self.row(&rows.reach, 1 - own, node.at.rows[1 - own]);
        if self.live(1 - own).all(|(hand, _)| opposing[hand] == 0.0) {
            return Err(Error::NeverReached(line.to_string()));
        }
        let evs = self.evs(own, node, &rows);
        let response = |((_, hand), evs): ((usize, Combo), Vec<f32>)| {
            let action =
                (1..evs.len()).fold(0, |best, action| if evs[action] > evs[best] { action } else { best });
            BestResponse { hand, action, evs }
        };
        Ok(self.live(own).zip(evs).map(response).collect())
    }
}

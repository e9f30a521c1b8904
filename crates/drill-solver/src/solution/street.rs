//! The results on one board, in the caller's suits.

use drill_core::{ActionKind, Card, CardSet};
use drill_eval::{Combo, Range, SuitMap};

use crate::boards::BoardNode;
use crate::lanes::{Lanes, WIDTH, flat};
use crate::pass::{Pass, Rows};
use crate::regret::Mode;
use crate::solver::Solver;
use crate::three_way::Removal;
use crate::tree::{Node, NodeRef, find_node};
use crate::{BestResponse, ByPlayer, Decision, Error, HandPlay, Line, Player};

pub(super) struct StreetView<'a> {
    solver: &'a Solver,
    board: &'a BoardNode,
    entries: ByPlayer<Vec<Lanes>>,
    dealt: CardSet,
    /// For each player's hands, the place of the hand that stands for it on the solved board.
    images: ByPlayer<Vec<usize>>,
}

impl<'a> StreetView<'a> {
    /// `maps` are the renamings that turn the dealt cards into those of the solved board.
    pub(super) fn new(
        solver: &'a Solver,
        board: &'a BoardNode,
        entries: ByPlayer<Vec<Lanes>>,
        dealt: &[Card],
        maps: &[SuitMap],
    ) -> Self {
        let images = solver.layout.hands.as_ref().map(|hands| {
            let image = |&hand| hands.place(maps.iter().fold(hand, |hand, map| map.combo(hand)));
            hands.combos.iter().map(image).collect()
        });
        Self { solver, board, entries, dealt: CardSet::of(dealt), images }
    }

    fn pass(&self, player: Player) -> Pass<'_> {
        let is_quick = self.solver.options.quick && self.board.runout.depth == 0;
        self.solver.pass(player, Mode::PlayBest, if is_quick { Removal::Apart } else { Removal::Exact })
    }

    /// The opponents' reach, and the player's values at best play. A hand's own later play is barely trained after
    /// an action that it never takes, and would make that action look worse than it is.
    fn rows(&self, player: Player) -> Rows {
        let mut rows = Rows::default();
        self.pass(player).visit(self.board, &self.entries, &mut rows);
        rows
    }

    /// One row, with a number for each of the player's hands.
    fn row(&self, rows: &[Lanes], player: Player, row: usize) -> Vec<f32> {
        let row = &flat(rows)[row * self.solver.layout.blocks(player) * WIDTH..];
        self.images[player].iter().map(|&image| row[image]).collect()
    }

    /// A player's reach at a node, from the rows of an opponent who has not folded there.
    fn reach(&self, player: Player, node: &Node, (seen_by, rows): (Player, &Rows)) -> Vec<f32> {
        let side =
            self.entries.opponents(seen_by).position(|other| other == player).expect("they are opponents");
        self.row(&rows.reach[side], player, node.at.rows[player])
    }

    /// The player's hands that fit the board, with their places.
    fn live(&self, player: Player) -> impl Iterator<Item = (usize, Combo)> {
        let hands = self.solver.layout.hands[player].combos.iter().copied();
        hands.enumerate().filter(|(_, hand)| !hand.set().overlaps(self.dealt))
    }

    /// For each live hand, each action's EV.
    fn evs(&self, player: Player, node: &Node, rows: &Rows) -> Vec<Vec<f32>> {
        let layout = &self.solver.layout;
        let mut reach = [&[][..]; 2];
        for (side, other) in self.entries.opponents(player).enumerate() {
            let blocks = layout.blocks(other);
            reach[side] = &rows.reach[side][node.at.rows[other] * blocks..][..blocks];
        }
        let met = self.pass(player).weight_met(self.board, reach);
        let met: Vec<_> = self.images[player].iter().map(|&image| met[image]).collect();
        let values: Vec<_> = (0..node.actions.len())
            .map(|action| self.row(&rows.values, player, node.first_row + action))
            .collect();
        let stake = layout.worth.at_stake(player, &node.at.round);
        let ev = |hand: usize, action: usize| match node.actions[action].kind {
            ActionKind::Fold => 0.0,
            _ if met[hand] <= 0.0 => 0.0,
            _ => (f64::from(values[action][hand]) / met[hand] + stake) as f32,
        };
        self.live(player)
            .map(|(hand, _)| (0..node.actions.len()).map(|action| ev(hand, action)).collect())
            .collect()
    }

    pub(super) fn decisions(&self) -> Vec<Decision> {
        let rows = self.entries.each(|player| self.rows(player));
        let nodes = self.solver.layout.trees[self.board.runout.depth].nodes();
        let mut decisions: Vec<_> = nodes.map(|node| self.decision(node, rows.as_ref())).collect();
        decisions.sort_by_key(|decision| decision.line.len());
        decisions
    }

    fn decision(&self, NodeRef { node, player, place, .. }: NodeRef, rows: ByPlayer<&Rows>) -> Decision {
        let layout = &self.solver.layout;
        let round = &node.at.round;
        let villain = round.villain(player).expect("nobody acts alone");
        let walk = self.board.walk(layout, player);
        let mut store = self.board.store(player);
        let reach = self.reach(player, node, (villain, rows[villain]));
        let play = |((index, hand), evs): ((usize, Combo), _)| HandPlay {
            hand,
            reach: reach[index] * layout.hands[player].scale,
            strategy: store.strategy(&walk, place, self.images[player][index]),
            evs,
        };
        let ranges = self.entries.each(|other| {
            if other == player {
                return Range::default();
            }
            let reach = self.reach(other, node, (player, rows[player]));
            self.live(other).map(|(index, hand)| (hand, reach[index] * layout.hands[other].scale)).collect()
        });
        let mut decision = Decision::new(player, round.pot(), round.seats[player].stack);
        decision.line.clone_from(&node.at.line);
        decision.actions.clone_from(&node.actions);
        decision.hands = self.live(player).zip(self.evs(player, node, rows[player])).map(play).collect();
        decision.set_opponents(&ranges, round);
        decision
    }

    pub(super) fn best_response(&self, line: &Line) -> Result<Vec<BestResponse>, Error> {
        let depth = self.board.runout.depth;
        let NodeRef { node, player, .. } = find_node(line, &self.solver.layout.trees[depth..=depth])?.first;
        let rows = self.rows(player);
        let is_absent = |other: Player| {
            let reach = self.reach(other, node, (player, &rows));
            self.live(other).all(|(hand, _)| reach[hand] == 0.0)
        };
        if self.entries.opponents(player).any(is_absent) {
            return Err(Error::NeverReached(line.to_string()));
        }
        let evs = self.evs(player, node, &rows);
        let response = |((_, hand), evs): ((usize, Combo), Vec<f32>)| {
            let action =
                (1..evs.len()).fold(0, |best, action| if evs[action] > evs[best] { action } else { best });
            BestResponse { hand, action, evs }
        };
        Ok(self.live(player).zip(evs).map(response).collect())
    }
}

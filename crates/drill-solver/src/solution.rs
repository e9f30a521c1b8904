//! A solved game, and the results at its nodes.

use std::fmt;

use drill_core::{Card, CardSet};
use drill_eval::{Combo, SuitMap};

use crate::boards::{BoardNode, Layout};
use crate::lanes::{Instructions, WIDTH, flat};
use crate::pass::{Pass, Rows, lock};
use crate::store::Mode;
use crate::{Decision, Error, Game, HandPlay, Player, Progress};

/// The strategies of both players on every board.
pub struct Solution {
    pub(crate) pot: u32,
    stack: u32,
    layout: Layout,
    root: BoardNode,
    instructions: Instructions,
    parallel: bool,
    /// The weight of all pairs of hands that can meet.
    meetings: f64,
    iterations: u32,
    exploitability: f32,
    evs: [f32; 2],
}

/// For each of a player's hands, the weight of the opponent's hands that share no card with it.
fn weight_met(hands: &[Combo], others: &[Combo], weights: &[f32], dealt: CardSet) -> Vec<f64> {
    let (mut total, mut with_card, mut by_hand) = (0.0, [0.0; 52], [0.0; Combo::COUNT]);
    for (other, &weight) in others.iter().zip(weights).filter(|(other, _)| !other.set().overlaps(dealt)) {
        total += f64::from(weight);
        by_hand[other.index()] = f64::from(weight);
        other.cards().iter().for_each(|card| with_card[card.index()] += f64::from(weight));
    }
    let met = |hand: &Combo| {
        total + by_hand[hand.index()] - hand.cards().map(|card| with_card[card.index()]).iter().sum::<f64>()
    };
    hands.iter().map(met).collect()
}

impl Solution {
    pub(crate) fn unsolved(game: &Game, layout: Layout, instructions: Instructions, parallel: bool) -> Self {
        let [oop, ip] = &layout.hands;
        let met = weight_met(&oop.combos, &ip.combos, flat(&ip.weights), CardSet::EMPTY);
        let meetings = met.iter().zip(flat(&oop.weights)).map(|(met, &weight)| met * f64::from(weight)).sum();
        let (root, pot, stack) = (layout.allocate(parallel), game.pot, game.stack);
        Self {
            pot,
            stack,
            layout,
            root,
            instructions,
            parallel,
            meetings,
            iterations: 0,
            exploitability: 0.0,
            evs: [0.0; 2],
        }
    }

    pub(crate) fn finished(self, progress: Progress) -> Self {
        let evs = Player::ALL.map(|player| self.pot as f32 / 2.0 + self.value(player, Mode::Evaluate));
        Self {
            iterations: progress.iterations,
            exploitability: progress.exploitability.unwrap_or(f32::NAN),
            evs,
            ..self
        }
    }

    fn pass(&self, player: Player, mode: Mode) -> Pass<'_> {
        Pass {
            layout: &self.layout,
            side: player as usize,
            mode,
            instructions: self.instructions,
            parallel: self.parallel,
        }
    }

    /// Walks the whole game, and gives what the player wins beyond half of the starting pot.
    pub(crate) fn value(&self, player: Player, mode: Mode) -> f32 {
        let (mut rows, hands) = (Rows::default(), &self.layout.hands);
        self.pass(player, mode).visit(&self.root, &hands[player.other() as usize].weights, &mut rows);
        let weighted = flat(&hands[player as usize].weights).iter().zip(flat(&rows.values));
        (weighted.map(|(&weight, &value)| f64::from(weight * value)).sum::<f64>() / self.meetings) as f32
    }

    /// Chips taken from the pot less chips put in, from the start. The two add up to the pot.
    pub fn ev(&self, player: Player) -> f32 {
        self.evs[player as usize]
    }

    /// The mean of what each player would gain, in chips, by best responding to the other.
    pub fn exploitability(&self) -> f32 {
        self.exploitability
    }

    /// The iterations that it took.
    pub fn iterations(&self) -> u32 {
        self.iterations
    }

    /// The boards through which these cards lead, and the renamings that turn them into the solved ones.
    fn path(&self, dealt: &[Card]) -> Result<(Vec<&BoardNode>, Vec<SuitMap>), Error> {
        let (mut nodes, mut maps) = (vec![&self.root], Vec::<SuitMap>::new());
        for &card in dealt {
            let (node, renamed) =
                (nodes[nodes.len() - 1], maps.iter().fold(card, |card, map| map.card(card)));
            let solved = node.symmetries.iter().map(|&map| self.layout.symmetries[map]).find_map(|map| {
                Some((map, node.children.iter().find(|child| child.card == map.card(renamed))?))
            });
            let (map, child) = solved.ok_or(Error::Undealable(card))?;
            maps.push(map);
            nodes.push(&child.node);
        }
        Ok((nodes, maps))
    }

    /// A player's values and the opponent's reach on the last of these boards.
    fn rows(&self, player: Player, path: &[&BoardNode]) -> Rows {
        let (pass, mut rows) = (self.pass(player, Mode::Evaluate), Rows::default());
        let mut entries = self.layout.hands[player.other() as usize].weights.clone();
        for node in &path[..path.len() - 1] {
            pass.descend(node, &entries, &mut rows);
            entries = pass.exits(node, &rows);
        }
        pass.visit(path[path.len() - 1], &entries, &mut rows);
        rows
    }

    /// Every decision on the street that these further cards bring, shortest line first. With no cards,
    /// those of the first street. This costs about one iteration of the game from that board on.
    ///
    /// # Errors
    /// When a card is already on the board, or there are too many.
    pub fn decisions(&self, dealt: &[Card]) -> Result<Vec<Decision>, Error> {
        let ((path, maps), dead) = (self.path(dealt)?, CardSet::of(dealt));
        let (board, rows) = (path[dealt.len()], Player::ALL.map(|player| self.rows(player, &path)));
        // The rows are those of the solved board, in which each hand has its image's place.
        let places = self.layout.hands.each_ref().map(|hands| {
            let image =
                |&hand| hands.combos.binary_search(&maps.iter().fold(hand, |hand, map| map.combo(hand)));
            hands
                .combos
                .iter()
                .map(|hand| image(hand).expect("symmetries keep the range"))
                .collect::<Vec<_>>()
        });
        let row = |rows: &[_], side: usize, row: usize| -> Vec<f32> {
            let row = &flat(rows)[row * self.layout.blocks(side) * WIDTH..];
            places[side].iter().map(|&place| row[place]).collect()
        };

        let mut decisions = Vec::new();
        for player in Player::ALL {
            let (own, other) = (player as usize, player.other() as usize);
            let (hands, others) = (&self.layout.hands[own], &self.layout.hands[other]);
            let (side, store) = (&self.layout.trees[board.depth].sides[own], lock(&board.stores[own]));
            for node in &side.nodes {
                let reach = row(&rows[other].reach, own, node.parent_row);
                let opposing = row(&rows[own].reach, other, node.at.rows[other]);
                let met = weight_met(&hands.combos, &others.combos, &opposing, dead);
                let values: Vec<_> = (0..node.actions.len())
                    .map(|action| row(&rows[own].values, own, node.first_row + action))
                    .collect();
                let stake = f64::from(self.pot) / 2.0 + f64::from(node.at.spent[own]);
                let ev = |hand: usize, action: usize| match node.actions[action].kind {
                    drill_core::ActionKind::Fold => 0.0,
                    _ if met[hand] <= 0.0 => 0.0,
                    _ => (f64::from(values[action][hand]) / met[hand] + stake) as f32,
                };
                let live = hands.combos.iter().enumerate().filter(|(_, hand)| !hand.set().overlaps(dead));
                let plays = live.map(|(place, &hand)| HandPlay {
                    hand,
                    reach: reach[place] * hands.scale,
                    strategy: store.strategy(side, node, self.layout.blocks(own), places[own][place]),
                    evs: (0..node.actions.len()).map(|action| ev(place, action)).collect(),
                });
                let opponent =
                    others.combos.iter().zip(opposing).filter(|(hand, _)| !hand.set().overlaps(dead));
                decisions.push(Decision {
                    line: node.at.line.clone(),
                    player,
                    pot: self.pot + node.at.spent[0] + node.at.spent[1],
                    stack: self.stack - node.at.spent[own],
                    actions: node.actions.clone(),
                    hands: plays.collect(),
                    opponent: opponent.map(|(&hand, weight)| (hand, weight * others.scale)).collect(),
                });
            }
        }
        decisions.sort_by_key(|decision| decision.line.len());
        Ok(decisions)
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Solution");
        fields.field("evs", &self.evs).field("exploitability", &self.exploitability).finish_non_exhaustive()
    }
}

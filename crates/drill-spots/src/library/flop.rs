//! One solved flop, packed.

use drill_analysis::Stage;
use drill_core::{ActionKind, Basis, PotType, Street};
use drill_eval::{Board, Range, SuitMap};
use drill_solver::{Action, ByPlayer, Decision, Game, HandPlay, Round, Solution};
use serde::{Deserialize, Serialize};

use crate::LibraryError;

/// EVs are kept in tenths of a chip, and shares in 255ths.
const EV_STEPS: f32 = 10.0;
const SHARE_STEPS: f32 = 255.0;
/// The most that a pot or stack can be for its EVs to fit.
const MOST_CHIPS: u32 = 1500;
const MOST_ACTIONS: usize = 10;
const MOST_NODES: usize = 200;

/// A flop as it lies in the file. A change here needs a new format version.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Stored {
    pot_type: PotType,
    /// The board, ranges and tree, as JSON.
    game: String,
    exploitability: f32,
    /// Shortest line first.
    nodes: Vec<StoredNode>,
}

/// The numbers are for each of the player's hands that fits the board, and within that for each action.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct StoredNode {
    /// The earlier node and its action, except at the root.
    parent: Option<(usize, usize)>,
    pot: u32,
    stack: u32,
    actions: Vec<(ActionKind, u32)>,
    strategies: Vec<u8>,
    evs: Vec<i16>,
    /// Against the opponents' ranges here.
    equities: Vec<u8>,
}

/// The flop betting of a solved game.
#[derive(Clone, Debug, PartialEq)]
pub struct SolvedFlop {
    game: Game,
    stored: Stored,
}

fn share(value: f32) -> u8 {
    (value * SHARE_STEPS).round() as u8
}

impl SolvedFlop {
    /// Packs the solution of a flop. One of three players is a quick one, and keeps only the decisions before any raise.
    ///
    /// # Errors
    /// When the game is not a flop, or the solution is not that game's.
    pub fn new(pot_type: PotType, game: &Game, solution: &Solution) -> Result<Self, LibraryError> {
        let mut decisions = solution.decisions(&[]).expect("no card is dealt");
        decisions.retain(|it| {
            game.middle.is_none() || it.line.iter().all(|action| action.kind != ActionKind::Raise)
        });
        let node = |decision: &Decision| StoredNode {
            parent: decision.line.split_last().and_then(|(last, earlier)| {
                let parent = decisions.iter().position(|other| other.line == earlier)?;
                Some((parent, decisions[parent].actions.iter().position(|action| action == last)?))
            }),
            pot: decision.pot,
            stack: decision.stack,
            actions: decision.actions.iter().map(|action| (action.kind, action.amount)).collect(),
            strategies: decision.hands.iter().flat_map(|play| &play.strategy).copied().map(share).collect(),
            evs: decision
                .hands
                .iter()
                .flat_map(|play| &play.evs)
                .map(|ev| (ev * EV_STEPS).round() as i16)
                .collect(),
            equities: drill_analysis::equities_at(decision, &game.board).into_iter().map(share).collect(),
        };
        let game = serde_json::to_string(game).expect("plain data always encodes");
        let nodes = decisions.iter().map(node).collect();
        Self::checked(Stored { pot_type, game, exploitability: solution.exploitability(), nodes })
    }

    pub(super) fn checked(stored: Stored) -> Result<Self, LibraryError> {
        let damaged = || LibraryError::Damaged("a flop does not fit its game");
        let game: Game = serde_json::from_str(&stored.game).map_err(|_| damaged())?;
        let hands = game.ranges().map(|range| range.without(game.board.set()).len());
        let has_sane_chips = [game.pot, game.stack].iter().all(|chips| (1..=MOST_CHIPS).contains(chips))
            && game.short.is_none();
        let mut rounds: Vec<Round> = Vec::new();
        for node in &stored.nodes {
            let round = match node.parent {
                None if rounds.is_empty() && has_sane_chips => game.round(),
                Some((parent, action))
                    if parent < rounds.len() && action < stored.nodes[parent].actions.len() =>
                {
                    let (kind, amount) = stored.nodes[parent].actions[action];
                    rounds[parent].after(Action { kind, amount })
                }
                _ => return Err(damaged()),
            };
            let player = round.to_act().ok_or_else(damaged)?;
            let cells = hands[player] * node.actions.len();
            let fits = [node.strategies.len(), node.evs.len()] == [cells; 2]
                && node.equities.len() == hands[player]
                && (1..=MOST_ACTIONS).contains(&node.actions.len())
                && node.actions.iter().all(|&(kind, amount)| {
                    amount <= game.stack
                        && (!kind.is_aggressive() || amount > game.stack.saturating_sub(node.stack))
                })
                && node.stack <= game.stack
                && (game.pot..=3 * MOST_CHIPS).contains(&node.pot);
            rounds.push(fits.then_some(round).ok_or_else(damaged)?);
        }
        let sane = game.board.street() == Street::Flop && (1..=MOST_NODES).contains(&rounds.len());
        sane.then_some(Self { game, stored }).ok_or_else(damaged)
    }

    pub(super) fn stored(&self) -> &Stored {
        &self.stored
    }

    pub fn pot_type(&self) -> PotType {
        self.stored.pot_type
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn basis(&self) -> Basis {
        if self.game.middle.is_some() { Basis::Quick } else { Basis::Solved }
    }

    /// In chips.
    pub fn exploitability(&self) -> f32 {
        self.stored.exploitability
    }

    /// Every decision that is kept, shortest line first.
    pub fn decisions(&self) -> Vec<Decision> {
        let ranges = self.game.ranges().map(|range| range.without(self.game.board.set()));
        let mut decisions: Vec<Decision> = Vec::new();
        for node in &self.stored.nodes {
            let parent = node.parent.map(|(parent, action)| (&decisions[parent], action));
            let line = parent.map_or(Vec::new(), |(parent, action)| {
                [&parent.line[..], &[parent.actions[action]]].concat()
            });
            let round = self.game.round().after_all(&line);
            let player = round.to_act().expect("the flop was checked");
            let after = |(parent, action): (&Decision, usize)| -> ByPlayer<Range> {
                let mut ranges = parent.ranges();
                ranges[parent.player] = parent.range_after(action);
                ranges
            };
            let here = parent.map_or_else(|| ranges.clone(), after);
            let mut reaching = here[player].iter().peekable();
            let cells = node.strategies.chunks(node.actions.len()).zip(node.evs.chunks(node.actions.len()));
            let plays = ranges[player].iter().zip(cells).map(|((hand, _), (strategy, evs))| {
                let total = strategy.iter().map(|&steps| f32::from(steps)).sum::<f32>().max(1.0);
                HandPlay::new(
                    hand,
                    reaching.next_if(|&(other, _)| other == hand).map_or(0.0, |(_, reach)| reach),
                    strategy.iter().map(|&steps| f32::from(steps) / total).collect(),
                    evs.iter().map(|&steps| f32::from(steps) / EV_STEPS).collect(),
                )
            });
            let mut decision = Decision::new(player, node.pot, node.stack);
            decision.actions = node.actions.iter().map(|&(kind, amount)| Action { kind, amount }).collect();
            decision.hands = plays.collect();
            decision.line = line;
            decision.set_opponents(&here, &round);
            decisions.push(decision);
        }
        decisions
    }

    /// The flop as it is in other suits, on a board of the renamed cards. Nodes and hands keep their order.
    pub(crate) fn renamed(&self, suits: SuitMap, board: Board) -> Stage {
        let mut game = self.game.clone().with_ranges(self.game.ranges().map(|range| suits.range(range)));
        game.board = board;
        let mut decisions = self.decisions();
        for decision in &mut decisions {
            decision.opponent = suits.range(&decision.opponent);
            decision.third.iter_mut().for_each(|third| third.range = suits.range(&third.range));
            decision.hands.iter_mut().for_each(|play| play.hand = suits.combo(play.hand));
        }
        Stage::new(game, decisions, self.exploitability(), self.basis())
    }

    /// The equity of each hand of the decision with this index.
    pub(crate) fn equities(&self, decision: usize) -> Vec<f32> {
        self.stored.nodes[decision].equities.iter().map(|&steps| f32::from(steps) / SHARE_STEPS).collect()
    }
}

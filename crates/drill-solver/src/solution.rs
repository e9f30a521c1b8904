//! A solved game, and the ways to walk it.

mod street;

use std::fmt;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, PoisonError};

use drill_core::Card;
use drill_eval::{Combo, SuitMap};
use serde::{Deserialize, Serialize};
use street::StreetView;

use crate::boards::BoardNode;
use crate::lanes::Lanes;
use crate::regret::Mode;
use crate::solve::check_available;
use crate::train::{Solver, Subgame};
use crate::{Decision, Error, Line, Player, Progress};

/// The strategies of both players on every board.
pub struct Solution {
    solver: Solver,
    stack: u32,
    root: BoardNode,
    iterations: u32,
    exploitability: f32,
    evs: [f32; 2],
    /// In a quick solution, the turn that was last solved in full.
    latest_turn: Mutex<Option<Arc<BoardNode>>>,
}

/// One street of a solution, as plain data.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SolvedStreet {
    /// As [`Solution::ev`], for the out-of-position player and then the other.
    pub evs: [f32; 2],
    /// As [`Solution::exploitability`].
    pub exploitability: f32,
    /// As [`Solution::iterations`].
    pub iterations: u32,
    /// As [`Solution::is_quick`].
    pub is_quick: bool,
    /// As [`Solution::decisions`].
    pub decisions: Vec<Decision>,
}

/// How one hand does best against the opponent's strategy as it stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BestResponse {
    /// The hole cards.
    pub hand: Combo,
    /// The index of the action that earns most, even where the decision is locked.
    pub action: usize,
    /// What each action earns, if the hand responds best at each later decision that is not locked.
    pub evs: Vec<f32>,
}

fn start_weights(solver: &Solver) -> [Vec<Lanes>; 2] {
    solver.layout.hands.each_ref().map(|hands| hands.weights.clone())
}

/// The next board that stands for this card, and the renaming that turns the card into that board's.
fn next_board(node: &BoardNode, card: Card) -> Option<(&BoardNode, SuitMap)> {
    node.at.symmetries.iter().find_map(|&map| {
        let child = node.children.iter().find(|child| child.node.at.last_card() == map.card(card))?;
        Some((&child.node, map))
    })
}

impl Solution {
    pub(crate) fn train(
        solver: Solver,
        root: BoardNode,
        stack: u32,
        watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Self, Error> {
        let game = Subgame::new(&solver, &root, start_weights(&solver));
        let Progress { iterations, exploitability } = game.train(watch)?;
        let evs = game.values().map(|value| solver.pot as f32 / 2.0 + value);
        let exploitability = exploitability.expect("the last iteration is measured");
        Ok(Self { solver, stack, root, iterations, exploitability, evs, latest_turn: Mutex::default() })
    }

    /// Chips taken from the pot less chips put in, from the start. The two add up to the pot, less any rake.
    pub fn ev(&self, player: Player) -> f32 {
        self.evs[player as usize]
    }

    /// The mean of what each player would gain, in chips, by best responding to the other. Locks stay locked.
    pub fn exploitability(&self) -> f32 {
        self.exploitability
    }

    /// The iterations that it took.
    pub fn iterations(&self) -> u32 {
        self.iterations
    }

    /// Whether this is a [quick](crate::SolveOptions::quick) flop, whose later streets are approximated.
    /// Its exploitability is then that of the game with few rivers, and is no bound on its error.
    pub fn is_quick(&self) -> bool {
        self.solver.options.quick
    }

    /// The reach with which each player's lines leave a board.
    fn exits(&self, node: &BoardNode, entries: &[Vec<Lanes>; 2]) -> [Vec<Lanes>; 2] {
        let pass = |player: Player| self.solver.pass(player.other(), Mode::Evaluate);
        Player::ALL.map(|player| pass(player).cross(node, &entries[player as usize]))
    }

    /// A quick solution's turn, solved again with every river from the ranges that the flop leaves.
    fn whole_turn(&self, sampled: &BoardNode, entries: &[Vec<Lanes>; 2]) -> Result<Arc<BoardNode>, Error> {
        let latest = || self.latest_turn.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(turn) = latest().take_if(|turn| turn.at.board == sampled.at.board) {
            return Ok(turn);
        }
        let layout = &self.solver.layout;
        check_available(BoardNode::bytes(layout, &sampled.at, usize::MAX))?;
        let turn = BoardNode::whole(layout, &sampled.at, self.solver.options.threads.is_parallel());
        Subgame::new(&self.solver, &turn, entries.clone()).train(|_| ControlFlow::Continue(()))?;
        Ok(Arc::new(turn))
    }

    /// Looks at the street that these cards bring.
    fn view<T: Send>(&self, dealt: &[Card], look: impl FnOnce(&StreetView) -> T + Send) -> Result<T, Error> {
        self.solver.options.threads.run(|| {
            let whole_turn;
            let mut node = &self.root;
            let mut entries = start_weights(&self.solver);
            let mut maps = Vec::<SuitMap>::new();
            let mut step = |node, entries: &mut _, card| {
                let renamed = maps.iter().fold(card, |card, map| map.card(card));
                let (next, map) = next_board(node, renamed).ok_or(Error::Undealable(card))?;
                maps.push(map);
                *entries = self.exits(node, entries);
                Ok(next)
            };
            let mut cards = dealt.iter();
            if self.is_quick()
                && let Some(&turn) = cards.next()
            {
                whole_turn = self.whole_turn(step(node, &mut entries, turn)?, &entries)?;
                *self.latest_turn.lock().unwrap_or_else(PoisonError::into_inner) =
                    Some(Arc::clone(&whole_turn));
                node = &whole_turn;
            }
            for &card in cards {
                node = step(node, &mut entries, card)?;
            }
            Ok(look(&StreetView::new(&self.solver, self.stack, node, entries, dealt, &maps)))
        })
    }

    /// Every decision on the street that these further cards bring, shortest line first. With no cards,
    /// those of the first street. This costs about one iteration of the game from that board on, but a quick
    /// solution first solves the turn with every river.
    ///
    /// # Errors
    /// When a card is already on the board, or there are too many.
    pub fn decisions(&self, dealt: &[Card]) -> Result<Vec<Decision>, Error> {
        self.view(dealt, |street| street.decisions())
    }

    /// The decision that a line leads to.
    ///
    /// # Errors
    /// When there is none.
    pub fn decision(&self, line: &Line) -> Result<Decision, Error> {
        line.find(&self.decisions(line.cards())?).cloned()
    }

    /// Those [decisions](Self::decisions), with the figures of the solve.
    ///
    /// # Errors
    /// As [`Solution::decisions`].
    pub fn street(&self, dealt: &[Card]) -> Result<SolvedStreet, Error> {
        Ok(SolvedStreet {
            evs: self.evs,
            exploitability: self.exploitability,
            iterations: self.iterations,
            is_quick: self.is_quick(),
            decisions: self.decisions(dealt)?,
        })
    }

    /// Each hand's best response at the decision that a line leads to, in the order of [`Decision::hands`].
    ///
    /// # Errors
    /// When the line leads to no decision, or a lock keeps the opponent from ever taking it.
    pub fn best_response(&self, line: &Line) -> Result<Vec<BestResponse>, Error> {
        self.view(line.cards(), |street| street.best_response(line))?
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Solution");
        fields.field("evs", &self.evs).field("exploitability", &self.exploitability).finish_non_exhaustive()
    }
}

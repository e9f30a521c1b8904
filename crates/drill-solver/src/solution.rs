//! A solved game, and the ways to walk it.

mod street;

use std::fmt;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use drill_core::Card;
use drill_eval::SuitMap;
use serde::{Deserialize, Serialize};
use street::StreetView;

use crate::boards::{BoardNode, Rivers};
use crate::lanes::Lanes;
use crate::memory::check_available;
use crate::regret::Mode;
use crate::solver::Solver;
use crate::three_way::Removal;
use crate::train::Trained;
use crate::{BestResponse, ByPlayer, Decision, Error, Line, Player, Progress};

/// The strategies of all players on every board.
///
/// ```
/// use drill_core::ActionKind;
/// use drill_solver::{Game, SolveOptions, solve};
///
/// // Against a pot-sized bet from the nuts or nothing, a bluff-catcher calls half of the time.
/// let game = Game::new("Kd9s6h3c2d".parse()?, "AA,87s,87o".parse()?, "QQ".parse()?, 100, 100)
///     .with_sizes("100".parse()?, "none".parse()?);
/// let solution = solve(&game, &SolveOptions::default().target(0.01))?;
/// let facing_a_bet = solution.decision(&"bet 100".parse()?)?;
/// let call = facing_a_bet.actions.iter().position(|action| action.kind == ActionKind::Call).unwrap();
/// let mix = facing_a_bet.mix(|_| true).unwrap();
/// assert!((mix[call] - 0.5).abs() < 0.01);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solution {
    solver: Solver,
    root: BoardNode,
    iterations: u32,
    exploitability: f32,
    evs: ByPlayer<f32>,
    gains: Option<ByPlayer<f32>>,
    /// In a quick solution, the turn that was last solved in full.
    latest_turn: Mutex<Option<Arc<BoardNode>>>,
}

/// One street of a solution, as plain data.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SolvedStreet {
    /// As [`Solution::ev`].
    pub evs: ByPlayer<f32>,
    /// As [`Solution::gains`].
    pub gains: Option<ByPlayer<f32>>,
    /// As [`Solution::exploitability`].
    pub exploitability: f32,
    pub iterations: u32,
    pub is_quick: bool,
    pub decisions: Vec<Decision>,
}

fn start_weights(solver: &Solver) -> ByPlayer<Vec<Lanes>> {
    solver.layout.hands.as_ref().map(|hands| hands.weights.clone())
}

/// The next board that stands for this card, and the renaming that turns the card into that board's.
fn next_board(node: &BoardNode, card: Card) -> Option<(&BoardNode, SuitMap)> {
    node.runout.symmetries.iter().find_map(|&map| {
        let child = node.children.iter().find(|child| child.node.runout.last_card() == map.card(card))?;
        Some((&child.node, map))
    })
}

impl Solution {
    pub(crate) fn train(
        solver: Solver,
        watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Self, Error> {
        let Trained { node: root, iterations, exploitability, values, gains } =
            solver.train(&solver.layout.start, &start_weights(&solver), watch)?;
        // Merged rivers leave a little over or short, which the players share.
        let excess = if solver.is_zero_sum { values.sum() / values.players().len() as f32 } else { 0.0 };
        let evs = values.each(|player| {
            solver.layout.worth.at_stake(player, &solver.round) as f32 + (values[player] - excess)
        });
        Ok(Self { solver, root, iterations, exploitability, evs, gains, latest_turn: Mutex::default() })
    }

    /// Chips taken from the pot less chips put in, from the start. They add up to the pot, less any rake,
    /// unless the game has [prizes](crate::Prizes).
    pub fn ev(&self, player: Player) -> f32 {
        self.evs[player]
    }

    /// In chips, what a best response would gain: heads-up the mean of the two players' gains, and with three the most
    /// that one gains. Locks stay locked.
    pub fn exploitability(&self) -> f32 {
        self.exploitability
    }

    /// In a game of three, the chips that each player would gain by a best response to the other two.
    pub fn gains(&self) -> Option<ByPlayer<f32>> {
        self.gains
    }

    pub fn iterations(&self) -> u32 {
        self.iterations
    }

    /// Whether this is a [quick](crate::SolveOptions::quick) flop, whose later streets are approximated.
    /// Its exploitability is then that of the game with merged rivers, and is no bound on its error.
    pub fn is_quick(&self) -> bool {
        self.solver.options.quick
    }

    /// The reach with which each player's lines leave a board.
    fn exits(&self, node: &BoardNode, entries: &ByPlayer<Vec<Lanes>>) -> ByPlayer<Vec<Lanes>> {
        let pass = |player: Player| self.solver.pass(player, Mode::Evaluate, Removal::Exact);
        entries.each(|player| pass(player).reach_at_exits(node, &entries[player]))
    }

    fn latest_turn(&self) -> MutexGuard<'_, Option<Arc<BoardNode>>> {
        self.latest_turn.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A quick solution's turn, solved again with every river from the ranges that the flop leaves.
    fn whole_turn(&self, quick: &BoardNode, entries: &ByPlayer<Vec<Lanes>>) -> Result<Arc<BoardNode>, Error> {
        if let Some(turn) = self.latest_turn().take_if(|turn| turn.runout.board == quick.runout.board) {
            return Ok(turn);
        }
        check_available(BoardNode::bytes(&self.solver.layout, &quick.runout, Rivers::Real))?;
        Ok(Arc::new(self.solver.train(&quick.runout, entries, |_| ControlFlow::Continue(()))?.node))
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
                *self.latest_turn() = Some(Arc::clone(&whole_turn));
                node = &whole_turn;
            }
            for &card in cards {
                node = step(node, &mut entries, card)?;
            }
            Ok(look(&StreetView::new(&self.solver, node, entries, dealt, &maps)))
        })
    }

    /// Every decision on the street that these further cards bring, shortest line first. With no cards,
    /// those of the first street. This costs about one iteration of the game from that board on, but a quick
    /// solution first solves the turn with every river.
    pub fn decisions(&self, dealt: &[Card]) -> Result<Vec<Decision>, Error> {
        self.view(dealt, |street| street.decisions())
    }

    pub fn decision(&self, line: &Line) -> Result<Decision, Error> {
        line.find(&self.decisions(line.cards())?).cloned()
    }

    /// A street's [decisions](Self::decisions), with the figures of the solve.
    pub fn street(&self, dealt: &[Card]) -> Result<SolvedStreet, Error> {
        Ok(SolvedStreet {
            evs: self.evs,
            gains: self.gains,
            exploitability: self.exploitability,
            iterations: self.iterations,
            is_quick: self.is_quick(),
            decisions: self.decisions(dealt)?,
        })
    }

    /// Each hand's best response at the decision that a line leads to, in the order of [`Decision::hands`].
    /// It fails where a lock keeps the opponent from ever taking the line.
    pub fn best_response(&self, line: &Line) -> Result<Vec<BestResponse>, Error> {
        self.view(line.cards(), |street| street.best_response(line))?
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution")
            .field("evs", &self.evs)
            .field("exploitability", &self.exploitability)
            .finish_non_exhaustive()
    }
}

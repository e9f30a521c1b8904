//! Solves a decision well enough to show it.
//!
//! A solve stops once the whole game is near its equilibrium, and a line that is seldom played hardly counts towards
//! that. The frequencies there can contradict the EVs, so such a decision is solved again as the start of a game.

use drill_eval::{Combo, Range};

use crate::{Action, Decision, Error, Game, Line, SolveOptions, SolvedStreet};

/// In multiples of the solve's target, what the mix of a settled range may lose, and that of each of its hands.
const RANGE_REGRET: f32 = 2.0;
const HAND_REGRET: f32 = 8.0;
/// In percent of the pot. A loss under this shows in no printed figure, whatever the target.
const UNSEEN_REGRET: f32 = 0.25;
/// A hand counts as getting to a decision with this share of the commonest hand's reach.
const LEAST_REACH: f32 = 0.01;
/// A hand that never gets there stays in the range, with this share of the commonest hand's weight.
const LEAST_WEIGHT: f32 = 1e-6;

/// A decision whose frequencies agree with its EVs.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Settled {
    /// The decision's street in the solve of the whole game.
    pub street: SolvedStreet,
    pub decision: Decision,
    /// Whether it took a second solve, from the ranges that get there.
    pub is_solved_again: bool,
}

impl Settled {
    /// The decision that a line leads to, with no second solve.
    pub fn as_it_is(street: SolvedStreet, line: &Line) -> Result<Self, Error> {
        Ok(Self { decision: line.find(&street.decisions)?.clone(), street, is_solved_again: false })
    }
}

impl Decision {
    /// Whether the hands that get here lose about as little by their mixes as a solve to this target promises.
    /// The target is in percent of the pot.
    pub fn is_settled(&self, target: f32) -> bool {
        let allowed = |multiple: f32| (multiple * target).max(UNSEEN_REGRET) / 100.0 * self.pot as f32;
        let combos: f32 = self.hands.iter().map(|play| play.reach).sum();
        let regret: f32 = self.hands.iter().map(|play| play.reach * play.regret()).sum();
        let commonest = self.hands.iter().map(|play| play.reach).fold(0.0, f32::max);
        let mut present = self.hands.iter().filter(|play| play.reach >= LEAST_REACH * commonest);
        regret <= allowed(RANGE_REGRET) * combos && present.all(|play| play.regret() <= allowed(HAND_REGRET))
    }

    /// Whether each player has a hand that gets here. A lock can keep one away.
    pub fn is_reached(&self) -> bool {
        self.ranges().iter().all(|range| !range.is_empty())
    }
}

fn with_every_hand(reach: impl Fn(Combo) -> f32, at_the_start: &Range) -> Range {
    let commonest = at_the_start.iter().map(|(hand, _)| reach(hand)).fold(0.0, f32::max);
    at_the_start.iter().map(|(hand, _)| (hand, (reach(hand) / commonest).max(LEAST_WEIGHT))).collect()
}

impl Game {
    /// Whether a lock holds the decision after these actions, on any cards.
    pub fn is_locked_at(&self, line: &[Action]) -> bool {
        self.locks.iter().any(|lock| lock.line.is(line))
    }
}

/// The decision that a line leads to, solved again from there where the first solve leaves it
/// [unsettled](Decision::is_settled). `solve` gives the street of a game that a line leads to.
///
/// ```
/// use drill_solver::{Game, SolveOptions, settle, solve};
///
/// let game = Game::new("Kd9s6h3c2d".parse()?, "AA,87s".parse()?, "QQ,KQs".parse()?, 100, 400)
///     .with_sizes("50".parse()?, "3x".parse()?);
/// let options = SolveOptions::default();
/// let line = "check, bet 50".parse()?;
/// let settled = settle(&game, &line, &options, |game, line| solve(game, &options)?.street(line.cards()))?;
/// assert!(settled.decision.is_settled(0.5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn settle(
    game: &Game,
    line: &Line,
    options: &SolveOptions,
    mut solve: impl FnMut(&Game, &Line) -> Result<SolvedStreet, Error>,
) -> Result<Settled, Error> {
    let once = Settled::as_it_is(solve(game, line)?, line)?;
    let first = &once.decision;
    let is_the_start = first.line.len() <= game.forced.len();
    let is_settled = first.is_settled(options.target_on(&game.board));
    if is_the_start || is_settled || !first.is_reached() || game.is_locked_at(&first.line) {
        return Ok(once);
    }

    let own = first.range();
    let reach = first.ranges();
    let ranges = reach.each(|player| with_every_hand(|hand| reach[player].weight(hand), game.range(player)));
    let resumed = game.resumed(&first.line, line.cards(), ranges)?;
    let again = solve(&resumed, &resumed.forced)?;
    let mut hands = resumed.forced.find(&again.decisions)?.hands.clone();
    hands.iter_mut().for_each(|play| play.reach = own.weight(play.hand));
    Ok(Settled { street: once.street, decision: Decision { hands, ..once.decision }, is_solved_again: true })
}

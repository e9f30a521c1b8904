//! Finds the equilibrium by letting each choice in turn learn from its hands' gains.
//!
//! Three-way showdowns depend on the ranges, so they are sampled again between rounds, each time more closely.

mod endings;
mod learner;
mod ranges;
mod sampled_deal;
mod three_way;
mod three_way_ending;
mod tree;
mod values;

use drill_core::Dice;
use drill_eval::{Combo, HandClass};
use learner::Learner;
use ranges::Ranges;
use tree::{Choice, Tree};
use values::Values;

use super::equilibrium::{Decision, Equilibrium, HandPlay};
use super::game::Game;
use crate::TournamentError;
use crate::limits::MOST_CALLERS;
use crate::matchups::{ByClass, COMBOS};

/// In big blinds: a round ends when no hand of any decision loses more than this.
const SETTLED: f64 = 0.0001;
const ITERATIONS_A_CHECK: u32 = 20;
/// For the last round, and for each one before it.
const MOST_ITERATIONS: u32 = 600;
const MOST_EARLY_ITERATIONS: u32 = 80;
/// The deals of each round before the last, as parts of the last round's.
const EARLY_DIVISORS: [u32; 4] = [64, 32, 16, 8];
/// The three-way showdowns of a full table. With fewer, each gets more deals, up to this many times as many.
const FULL_TABLE_SHOWDOWNS: u32 = 84;
const MOST_EXTRA_DEALS: u32 = 4;
const FEWEST_DEALS: u32 = 1000;
const MOST_DEALS: u32 = 10_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PushFoldOptions {
    /// How many may call a jam before the rest fold: 1, or by default 2.
    pub max_callers: usize,
    /// Deals in the largest sample of three-way showdowns at a full table, from 1,000 to 10,000,000. A shorter table
    /// has fewer showdowns, and takes more deals.
    pub deals: u32,
}

impl Default for PushFoldOptions {
    fn default() -> Self {
        Self { max_callers: MOST_CALLERS, deals: 60_000 }
    }
}

/// What a hand gives up against its better action.
fn loss(frequency: f64, gain: f64) -> f64 {
    gain.max(0.0) - frequency * gain
}

struct Solver<'a> {
    tree: &'a Tree,
    values: Values<'a>,
    learners: Vec<Learner>,
    current: Ranges,
    /// As the result gives them.
    rounded: Ranges,
}

impl Solver<'_> {
    fn round(&mut self, most_iterations: u32, settled: f64) {
        for iteration in 1..=most_iterations {
            for (place, choice) in self.tree.choices.iter().enumerate() {
                self.learners[place].learn(&self.values.gains(choice, &self.current));
                self.current.set(place, &self.learners[place].next);
            }
            if iteration % ITERATIONS_A_CHECK == 0 && self.largest_loss() <= settled {
                return;
            }
        }
    }

    /// It also brings the rounded ranges up to date.
    fn largest_loss(&mut self) -> f64 {
        let frequencies: Vec<_> = self.learners.iter().map(Learner::rounded).collect();
        frequencies.iter().enumerate().for_each(|(place, range)| self.rounded.set(place, range));
        let losses = self.tree.choices.iter().zip(frequencies).flat_map(|(choice, range)| {
            range
                .into_iter()
                .zip(self.values.gains(choice, &self.rounded))
                .map(|(frequency, gain)| loss(frequency, gain))
        });
        losses.fold(0.0, f64::max)
    }

    /// The chance of each class being dealt and then meeting this choice.
    fn reach(&self, choice: &Choice) -> ByClass {
        std::array::from_fn(|class| {
            let steps = choice.path.iter().map(|step| {
                let entering = self.rounded.chance_of_entering(step.choice)[class];
                if step.entered { entering } else { 1.0 - entering }
            });
            COMBOS[class] / Combo::COUNT as f64 * steps.product::<f64>()
        })
    }

    fn result(&self, seats: usize) -> Equilibrium {
        let mut left_to_gain = vec![0.0; seats];
        let mut decisions = Vec::new();
        for (choice, learner) in self.tree.choices.iter().zip(&self.learners) {
            let frequencies = learner.rounded();
            let gains = self.values.gains(choice, &self.rounded);
            let errors = self.values.errors(choice, &self.rounded);
            let reach = self.reach(choice);
            let classes = 0..HandClass::COUNT;
            let losses = classes.clone().map(|class| reach[class] * loss(frequencies[class], gains[class]));
            left_to_gain[choice.seat] += losses.sum::<f64>();
            let play = |class: usize| HandPlay {
                frequency: frequencies[class],
                gain: gains[class],
                error: errors[class],
            };
            let all_in: Vec<_> =
                self.tree.entrants(&choice.path).iter().map(|entrant| entrant.seat).collect();
            decisions.push(Decision::new(choice.seat, &all_in, classes.map(play).collect()));
        }
        decisions.sort_by_key(|decision| {
            (decision.caller.is_some(), decision.against, decision.caller, decision.seat)
        });
        Equilibrium {
            decisions,
            exploitability: left_to_gain.into_iter().fold(0.0, f64::max),
            is_sampled: self.values.three_way_showdowns() > 0,
        }
    }
}

pub(super) fn solve(game: &Game, options: PushFoldOptions) -> Result<Equilibrium, TournamentError> {
    if !(1..=MOST_CALLERS).contains(&options.max_callers) {
        return Err(TournamentError::Callers(options.max_callers));
    }
    let tree = Tree::new(game, options.max_callers)?;
    let nobody = Ranges::new(tree.choices.len());
    let mut solver = Solver {
        tree: &tree,
        values: Values::new(&tree, game),
        learners: vec![Learner::new(game.big_blind_worth()); tree.choices.len()],
        current: nobody.clone(),
        rounded: nobody,
    };
    let settled = SETTLED * game.big_blind_worth();
    let showdowns = solver.values.three_way_showdowns() as u32;
    if showdowns == 0 {
        solver.round(MOST_ITERATIONS, settled);
        return Ok(solver.result(game.stacks.len()));
    }

    let deals = options.deals.clamp(FEWEST_DEALS, MOST_DEALS)
        * (FULL_TABLE_SHOWDOWNS / showdowns).clamp(1, MOST_EXTRA_DEALS);
    let dice = &mut Dice::new(0);
    for divisor in EARLY_DIVISORS {
        solver.values.sample(&solver.rounded, deals / divisor, dice);
        solver.round(MOST_EARLY_ITERATIONS, settled);
    }
    solver.values.sample(&solver.rounded, deals, dice);
    solver.round(MOST_ITERATIONS, settled);
    // The gains and the exploitability are measured on deals that the strategy has not been fitted to.
    solver.values.sample(&solver.rounded, deals, dice);
    Ok(solver.result(game.stacks.len()))
}

//! Follows a line through a game, and solves again from wherever the last solve cannot be trusted.

use std::ops::ControlFlow;
use std::sync::Arc;

use drill_core::GainUnit;
use drill_eval::HandClass;
use drill_table::{Action, Hand, Table};

use super::ending::Ending;
use super::room::Scope;
use super::row::{COMBOS, Row};
use super::solved::{Solved, Watch};
use super::tree::{Fixed, Node, Root};
use super::walk::{Policy, with_locks};
use super::{
    FlopErrors, LockedHands, PreflopError, PreflopGame, PreflopProgress, PreflopSolver, PreflopTurn, SeenFlop,
};
use crate::endings::Endings;

/// A decision that a solve comes to less often than this hardly counts towards its target, so it is solved again.
const RARE_LINE: f32 = 0.001;
/// An action that a smaller share of the range takes has no range of its own, so one of this share is made up.
const RARE_ACTION: f32 = 0.002;
const MADE_UP_SHARE: f32 = 0.05;
const MADE_UP: &str = "The solver hardly takes one of the earlier actions, so its range is made up of the hands that lose least by it.";

/// What the pot is worth, less any bet that the player to act cannot match.
pub(super) fn pot_worth(table: &Table, endings: &Endings) -> f32 {
    (table.pot_to_win() as f64 / table.setup().min_bet as f64 * endings.big_blind_worth()) as f32
}

/// Where a line of a solved game leads.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reached {
    /// With no known cards.
    pub hand: Hand,
    /// `None` once the betting before the flop is over.
    pub decision: Option<PreflopTurn>,
    /// That of every EV.
    pub unit: GainUnit,
    /// What a big blind is worth in that unit, on average.
    pub big_blind_worth: f32,
    /// By the table's seats, what each wins in an average hand of the whole game.
    pub seat_evs: Vec<f32>,
    /// The most that one seat gains in a hand of the whole game by a best response.
    pub exploitability: f32,
    /// Whether the game was solved again from this decision or an earlier one, with the ranges that get there.
    pub is_solved_again: bool,
    /// Whether the line has an action that the solver hardly takes, whose range is made up.
    pub is_made_up: bool,
    pub(super) ranges: Vec<Row>,
    pub(super) flop_errors: FlopErrors,
    /// A sentence for each range that is not a solve's own, with its seat.
    pub(super) stand_ins: Vec<(usize, String)>,
}

impl Reached {
    /// How often a seat has played a class this way.
    pub fn reach(&self, seat: usize, class: HandClass) -> f32 {
        self.ranges[seat][class.index()]
    }

    /// The same with every EV in big blinds, at their average worth.
    #[must_use]
    pub fn in_big_blinds(self) -> Self {
        let worth = self.big_blind_worth;
        Self {
            decision: self.decision.map(|turn| turn.in_units_of(worth)),
            unit: GainUnit::BigBlinds,
            big_blind_worth: 1.0,
            seat_evs: self.seat_evs.iter().map(|ev| ev / worth).collect(),
            exploitability: self.exploitability / worth,
            ..self
        }
    }

    /// The same where the others attack a limp half as often. `None` where the player to act cannot limp.
    pub fn at_a_passive_table(&self) -> Option<Self> {
        Some(Self { decision: Some(self.decision.clone()?.at_a_passive_table()?), ..self.clone() })
    }
}

struct Follower<'a> {
    solver: &'a PreflopSolver,
    game: &'a PreflopGame,
    locks: &'a [Fixed],
    endings: &'a Endings,
    reached: Reached,
    solved: Arc<Solved>,
    /// How often that solve comes this way.
    chance: f32,
}

impl<'a> Follower<'a> {
    fn new(
        solver: &'a PreflopSolver,
        game: &'a PreflopGame,
        locks: &'a [Fixed],
        endings: &'a Endings,
        watch: Watch,
    ) -> Result<Self, PreflopError> {
        let hand = game.start()?;
        let ranges = vec![Row::by_class(|_| 1.0); game.setup.stacks.len()];
        let root = Root { hand: &hand, sizes: &game.sizes, locks, played: None, scope: Scope::Game };
        let solved = solver.solve(&game.setup, endings, &root, &ranges, watch)?;
        let reached = Reached {
            hand,
            decision: None,
            unit: endings.unit(),
            seat_evs: solved.evs.clone(),
            exploitability: solved.exploitability,
            is_solved_again: false,
            is_made_up: false,
            ranges,
            big_blind_worth: endings.big_blind_worth() as f32,
            flop_errors: solver.flops().errors(),
            stand_ins: Vec::new(),
        };
        Ok(Self { solver, game, locks, endings, reached, solved, chance: 1.0 })
    }

    fn root(&self, played: Option<Action>) -> Root<'_> {
        Root {
            hand: &self.reached.hand,
            sizes: &self.game.sizes,
            locks: self.locks,
            played,
            scope: Scope::Game,
        }
    }

    /// As the last solve has it, and whether that solve starts here.
    fn as_solved(&self) -> Option<(PreflopTurn, bool)> {
        let turn = self.solved.game.tree.find(&self.root(None).line())?;
        let Reached { hand, ranges, big_blind_worth, .. } = &self.reached;
        let chip_worth = big_blind_worth / self.game.setup.min_bet as f32;
        Some((
            PreflopTurn::new(&self.solved, turn, hand.table(), ranges, self.solver.flops(), chip_worth),
            turn.place == 0,
        ))
    }

    fn solve_again(&mut self, played: Option<Action>, watch: Watch) -> Result<PreflopTurn, PreflopError> {
        self.solved = self.solver.solve(
            &self.game.setup,
            self.endings,
            &self.root(played),
            &self.reached.ranges,
            watch,
        )?;
        self.chance = 1.0;
        self.reached.is_solved_again = true;
        Ok(self.as_solved().expect("a solve has its root").0)
    }

    /// The decision of the player to act, with the action that is played there.
    fn decide(&mut self, played: Option<Action>, watch: Watch) -> Result<PreflopTurn, PreflopError> {
        let pot = pot_worth(self.reached.hand.table(), self.endings);
        let known = (self.chance >= RARE_LINE).then(|| self.as_solved()).flatten();
        let decision = match known.filter(|(decision, is_the_root)| *is_the_root || decision.is_settled(pot))
        {
            Some((decision, _)) => decision,
            None => self.solve_again(None, watch)?,
        };
        match played.filter(|&played| decision.place_of(played).is_none()) {
            Some(missing) => self.solve_again(Some(missing), watch),
            None => Ok(decision),
        }
    }

    fn take(&mut self, action: Action, watch: Watch) -> Result<(), PreflopError> {
        let decision = self.decide(Some(action), watch)?;
        let place = decision.place_of(action).expect("the tree holds the action");
        let mut shares = decision.shares[place];
        self.chance *= decision.share(place);
        if decision.share(place) < RARE_ACTION {
            shares = decision.keenest(place, MADE_UP_SHARE);
            self.chance = 0.0;
            self.reached.is_made_up = true;
            self.reached.stand_ins.push((decision.seat, MADE_UP.to_owned()));
        }
        self.reached.ranges[decision.seat] = decision.reach * &shares;
        self.reached.hand.act(action).expect("the line was checked");
        Ok(())
    }
}

fn check_line(start: &Hand, line: &[Action]) -> Result<(), PreflopError> {
    let mut hand = start.clone();
    line.iter().zip(1..).try_for_each(|(&action, step)| {
        let refusal = |cause: String| PreflopError::Line { step, text: format!("{action:?}"), cause };
        let legal =
            hand.table().legal().ok_or_else(|| refusal("the betting before the flop is over".to_owned()))?;
        legal.allows(action).then_some(()).ok_or_else(|| refusal(format!("the player may {legal}")))?;
        hand.act(action).map_err(|error| refusal(error.to_string()))
    })
}

impl PreflopSolver {
    fn along<'a>(
        &'a self,
        game: &'a PreflopGame,
        locks: &'a [Fixed],
        endings: &'a Endings,
        line: &[Action],
        watch: Watch,
    ) -> Result<Follower<'a>, PreflopError> {
        let mut follower = Follower::new(self, game, locks, endings, watch)?;
        line.iter().try_for_each(|&action| follower.take(action, watch))?;
        Ok(follower)
    }

    /// A lock by share takes its hands from the game with only the locks before it.
    fn fix_the_locks(
        &self,
        game: &PreflopGame,
        endings: &Endings,
        watch: Watch,
    ) -> Result<Vec<Fixed>, PreflopError> {
        let mut fixed = Vec::new();
        for lock in &game.locks {
            let shares = match &lock.hands {
                LockedHands::Range(range) => Row::by_class(|class| range.class_mean(class)),
                LockedHands::Share(share) => {
                    let decision = self
                        .along(game, &fixed, endings, &lock.line, watch)?
                        .decide(Some(lock.action), watch)?;
                    decision
                        .keenest(decision.place_of(lock.action).expect("the tree holds the action"), *share)
                }
            };
            fixed.push(Fixed { line: lock.line.clone(), action: lock.action, shares });
        }
        Ok(fixed)
    }

    /// Solves a game as far as a line needs. The line may have any legal actions: a raise that the tree lacks takes the
    /// place of the usual one there. `watch` is called after each iteration of each solve, and may cancel it.
    pub fn follow(
        &self,
        game: &PreflopGame,
        line: &[Action],
        mut watch: impl FnMut(PreflopProgress) -> ControlFlow<()> + Send,
    ) -> Result<Reached, PreflopError> {
        let start = game.start()?;
        check_line(&start, line)?;
        for lock in &game.locks {
            check_line(&start, &[&lock.line[..], &[lock.action]].concat())?;
            if matches!(lock.hands, LockedHands::Share(share) if !(0.0..=1.0).contains(&share)) {
                return Err(PreflopError::Conflict("a lock's share must be from 0% to 100%"));
            }
        }
        let endings = Endings::new(&game.setup);
        let locks = self.fix_the_locks(game, &endings, &mut watch)?;
        let mut follower = self.along(game, &locks, &endings, line, &mut watch)?;
        let is_open = follower.reached.hand.table().legal().is_some();
        let decision = is_open.then(|| follower.decide(None, &mut watch)).transpose()?;
        Ok(Reached { decision, ..follower.reached })
    }

    fn whole(&self, game: &PreflopGame) -> Result<Arc<Solved>, PreflopError> {
        game.start()?;
        Ok(Follower::new(self, game, &[], &Endings::new(&game.setup), &mut |_| ControlFlow::Continue(()))?
            .solved)
    }

    /// A game's solve as a preset stores it, with no locks.
    pub fn to_bytes(&self, game: &PreflopGame) -> Result<Vec<u8>, PreflopError> {
        Ok(self.whole(game)?.to_bytes())
    }

    /// Each flop of two or more players that a game comes to with no locks, and how often.
    pub fn seen_flops(&self, game: &PreflopGame) -> Result<Vec<(SeenFlop, f32)>, PreflopError> {
        let solved = self.whole(game)?;
        let Solved { game, strategy, .. } = &*solved;
        let share = |range: &Row| range.mean(&COMBOS);
        let mut flops = Vec::new();
        let mut ahead = vec![(Node::Turn(0), game.ranges.clone())];
        while let Some((node, ranges)) = ahead.pop() {
            match node {
                Node::Turn(place) => {
                    let turn = &game.tree.turns[place];
                    for (branch, shares) in
                        turn.branches.iter().zip(with_locks(turn, &strategy.shares(turn, &ranges[turn.seat])))
                    {
                        let mut after = ranges.clone();
                        after[turn.seat] = ranges[turn.seat] * &shares;
                        ahead.extend((share(&after[turn.seat]) > 0.0).then_some((branch.next, after)));
                    }
                }
                Node::Ending(place) => {
                    if let Ending::Shared { seats, stack_to_pot, .. } = &game.tree.endings[place]
                        && *stack_to_pot > 0.0
                    {
                        let flop = SeenFlop {
                            stack_to_pot: *stack_to_pot,
                            ranges: seats.iter().map(|&seat| ranges[seat].classes().to_vec()).collect(),
                        };
                        flops.push((flop, ranges.iter().map(share).product()));
                    }
                }
            }
        }
        Ok(flops)
    }
}

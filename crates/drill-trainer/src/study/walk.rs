//! Follows a study's line, solving each street from the ranges that the one before leaves.

use std::sync::Arc;

use drill_analysis::{Node, Stage, Start, locking, tree};
use drill_core::{Cards, Street, capitalised};
use drill_eval::{Charts, Range};
use drill_solver::{Action, ByPlayer, Game, Line};
use drill_spots::real_hand::action_text;

use super::solves::{Solved, Solver};
use super::spot::field;
use super::start::Opening;
use super::steps::{Held, Locks, Step, Steps};
use super::{PathStep, StudySpot};
use crate::Error;

/// A street of the line.
pub(super) struct SolvedStreet {
    pub(super) solved: Arc<Solved>,
    /// The same with no locks, where it has any.
    pub(super) unlocked: Option<Arc<Solved>>,
    /// Those of the line.
    pub(super) actions: Vec<Action>,
}

/// Where a street's actions lead.
#[derive(Clone, Copy)]
pub(super) enum Place<'a> {
    Decision(&'a Node),
    /// The street has ended with this action of that decision.
    After(&'a Node, usize),
}

pub(crate) struct Walk {
    pub(super) opening: Opening,
    pub(super) big_blind: u32,
    pub(super) line: Steps,
    pub(super) locks: Locks,
    /// The line's last.
    pub(super) street: SolvedStreet,
    pub(super) path: Vec<PathStep>,
    /// The combos of the first street that a weight of 1 stands for on this one.
    pub(super) scales: ByPlayer<f32>,
    /// Whether an earlier street took a line that the solver seldom plays.
    pub(super) has_strayed: bool,
    pub(super) has_quick_flop: bool,
}

fn not_in_the_tree(actions: &[Action]) -> Error {
    Error::Invalid(format!("the line cannot go \"{}\" on one street", Line::new(actions, &[])))
}

impl SolvedStreet {
    pub(super) fn stage(&self) -> &Stage {
        &self.solved.stage
    }

    pub(super) fn place(&self) -> Place<'_> {
        let after = || self.stage().last_step(&self.actions).map(|(node, action)| Place::After(node, action));
        self.stage().node(&self.actions).map(Place::Decision).or_else(after).expect("the line was checked")
    }

    /// The hands that take the line.
    pub(super) fn ranges(&self) -> ByPlayer<Range> {
        let (decision, own) = match self.place() {
            Place::Decision(node) => (&node.decision, node.decision.range()),
            Place::After(node, action) => (&node.decision, node.decision.range_after(action)),
        };
        ByPlayer::from_fn(|player| if player == decision.player { &own } else { &decision.opponent }.clone())
    }

    fn solve(
        mut game: Game,
        actions: Vec<Action>,
        held: &[&Held],
        solve: impl Fn(Game) -> Result<Arc<Solved>, Error>,
    ) -> Result<Self, Error> {
        let own_actions = |held: &Held| held.line.actions_from(held.line.street_start());
        for held in held {
            tree::offer_played_sizes(&mut game, &[&own_actions(held)[..], &[held.action]].concat());
        }
        tree::offer_played_sizes(&mut game, &actions);
        let free = solve(game.clone())?;
        if !actions.is_empty() && free.stage.last_step(&actions).is_none() {
            return Err(not_in_the_tree(&actions));
        }
        for held in held {
            let taken = [&own_actions(held)[..], &[held.action]].concat();
            let (node, action) = free.stage.last_step(&taken).ok_or_else(|| not_in_the_tree(&taken))?;
            let mut decision = node.decision.clone();
            locking::set_share(&mut decision, action, held.percent / 100.0);
            game.locks.extend(locking::locks(&decision));
        }
        match held {
            [] => Ok(Self { solved: free, unlocked: None, actions }),
            _ => Ok(Self { solved: solve(game)?, unlocked: Some(free), actions }),
        }
    }
}

impl Walk {
    pub(crate) fn new(spot: &StudySpot, charts: &Charts, solver: &Solver) -> Result<Self, Error> {
        let opening = spot.opening(charts)?;
        if opening.start.board.street() == Street::Preflop {
            return Err(Error::invalid("choose a board of three to five cards"));
        }
        let line: Steps = field("the line", &spot.line)?.unwrap_or_default();
        let locks: Locks = field("the locks", &spot.locks)?.unwrap_or_default();
        let big_blind = spot.chips_per_big_blind();
        let solve = |start: Start, from: usize| {
            let mut game = start.game(big_blind);
            spot.set_rules(&mut game)?;
            let is_here = |held: &&Held| held.line.0[..held.line.street_start()] == line.0[..from];
            let held: Vec<_> = locks.0.iter().filter(is_here).collect();
            SolvedStreet::solve(game, line.actions_from(from), &held, |game| {
                solver.solve(game, spot.full == Some(true))
            })
        };

        let mut street = solve(opening.start.clone(), 0)?;
        let has_quick_flop = street.stage().basis() == drill_core::Basis::Quick;
        let mut has_strayed = false;
        let mut scales = ByPlayer::from_fn(|_| 1.0);
        let mut path =
            vec![PathStep::new(Cards(opening.start.board.cards()).to_string(), &Steps::default(), true)];
        for (index, &step) in line.0.iter().enumerate() {
            let so_far = Steps(line.0[..=index].to_vec());
            match step {
                Step::Act(action) => {
                    let taken = so_far.actions_from(so_far.street_start());
                    let (node, _) = street.stage().last_step(&taken).expect("the line was checked");
                    let text = action_text(street.stage(), node, action, big_blind);
                    let label = format!(
                        "{} {}",
                        opening.seats[node.decision.player].abbreviation(),
                        text.third_person()
                    );
                    path.push(PathStep::new(capitalised(&label), &so_far, false));
                }
                Step::Deal(card) => {
                    let refusal = || Error::Invalid(format!("the line cannot deal {card} there"));
                    let Place::After(node, action) = street.place() else { return Err(refusal()) };
                    has_strayed |= !node.is_usual_line(action);
                    let start = street.stage().next_start(node, action, card).ok_or_else(refusal)?;
                    let left = street.ranges();
                    let combos = |range: &Range| range.without(start.board.set()).total_weight() as f32;
                    scales = ByPlayer::from_fn(|it| {
                        scales[it] * combos(&left[it]) / combos(&start.ranges[it]).max(f32::MIN_POSITIVE)
                    });
                    street = solve(start, index + 1)?;
                    path.push(PathStep::new(Cards(&[card]).to_string(), &so_far, true));
                }
            }
        }
        Ok(Self { opening, big_blind, line, locks, street, path, scales, has_strayed, has_quick_flop })
    }
}

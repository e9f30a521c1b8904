//! Bends a solved decision, so that it can be locked: the hands that lose least by a change make it first.

use std::collections::BTreeMap;

use drill_eval::{Combo, Range};
use drill_solver::{Action, Decision, Game, HandPlay, Line, Lock, Player};

use crate::{Skew, Stage, Unsupported};

/// Shares are rounded to this many steps, so that hands share locks.
const SHARE_STEPS: f32 = 25.0;
/// Hands whose shares are the same to this many steps share a lock.
const LOCK_STEPS: f32 = 10_000.0;
/// How far a frequency may be from the one that was given, which is half of a printed point.
const SLACK: f32 = 0.005;
/// Losses are compared in this many steps to the pot, so that hands which differ only in suit move together.
const LOSS_STEPS: f32 = 2000.0;

/// At the decision after a line of one street, the whole range takes an action with a share.
#[derive(Clone, Debug, PartialEq)]
pub struct Held {
    /// The street's actions so far.
    pub line: Vec<Action>,
    /// One of the decision's actions.
    pub action: Action,
    /// From 0 to 1.
    pub share: f32,
}

/// Part of a hand that could go from one action to another.
struct Transfer {
    hand: usize,
    from: usize,
    to: usize,
    loss: i64,
}

/// A change to how often some hands take one action.
pub(crate) struct Shift<'a> {
    pub(crate) action: usize,
    /// The combos that it gains, or below 0 loses.
    pub(crate) combos: f32,
    /// The actions that give or take those.
    pub(crate) others: &'a [usize],
    pub(crate) may_move: &'a dyn Fn(Combo) -> bool,
}

impl Shift<'_> {
    fn transfers(&self, hand: usize, play: &HandPlay, pot: u32) -> Vec<Transfer> {
        let transfer = |from: usize, to: usize| {
            let loss = ((play.evs[from] - play.evs[to]) / pot as f32 * LOSS_STEPS).round() as i64;
            Transfer { hand, from, to, loss }
        };
        let others = self.others.iter().copied();
        if self.combos > 0.0 {
            return others.map(|from| transfer(from, self.action)).collect();
        }
        let next_best = others.max_by(|&one, &other| play.evs[one].total_cmp(&play.evs[other]));
        next_best.map(|to| transfer(self.action, to)).into_iter().collect()
    }

    pub(crate) fn apply(&self, decision: &mut Decision) {
        let movable = decision.hands.iter().enumerate().filter(|(_, play)| (self.may_move)(play.hand));
        let mut transfers: Vec<_> =
            movable.flat_map(|(hand, play)| self.transfers(hand, play, decision.pot)).collect();
        transfers.sort_by_key(|transfer| transfer.loss);
        let mut left = self.combos.abs();
        for equals in transfers.chunk_by(|one, next| one.loss == next.loss) {
            if left <= 0.0 {
                break;
            }
            let combos =
                |it: &Transfer| decision.hands[it.hand].reach * decision.hands[it.hand].strategy[it.from];
            let available: f32 = equals.iter().map(combos).sum();
            let part = if available > left { left / available } else { 1.0 };
            left -= available;
            for &Transfer { hand, from, to, .. } in equals {
                let strategy = &mut decision.hands[hand].strategy;
                let moved = part * strategy[from];
                strategy[from] -= moved;
                strategy[to] += moved;
            }
        }
    }
}

/// The combos of these hands that take an action.
pub(crate) fn combos_taking(decision: &Decision, action: usize, counts: impl Fn(Combo) -> bool) -> f32 {
    let counted = decision.hands.iter().filter(|play| counts(play.hand));
    counted.map(|play| play.reach * play.strategy[action]).sum()
}

/// Makes the whole range take an action with this share. The `fixed` actions neither give nor take.
pub(crate) fn set_share(decision: &mut Decision, action: usize, share: f32, fixed: &[usize]) {
    let all: f32 = decision.hands.iter().map(|play| play.reach).sum();
    let others: Vec<_> =
        (0..decision.actions.len()).filter(|it| *it != action && !fixed.contains(it)).collect();
    let combos = share * all - combos_taking(decision, action, |_| true);
    Shift { action, combos, others: &others, may_move: &|_| true }.apply(decision);
}

/// Rounds the running total, so that the shares add up.
fn round_to_steps(strategy: &mut [f32]) {
    let mut total = 0.0;
    let mut given = 0.0;
    for share in strategy {
        total += *share;
        let steps = (total * SHARE_STEPS).round().clamp(given, SHARE_STEPS);
        *share = (steps - given) / SHARE_STEPS;
        given = steps;
    }
}

/// The locks that hold each hand of a decision of a game's first street to its strategy.
fn locks(decision: &Decision) -> Vec<Lock> {
    let mut groups: BTreeMap<Vec<_>, Vec<_>> = BTreeMap::new();
    for play in &decision.hands {
        let steps = play.strategy.iter().map(|share| (share * LOCK_STEPS).round() as u16).collect();
        groups.entry(steps).or_default().push((play.hand, 1.0));
    }
    let lock = |(steps, hands): (Vec<u16>, Vec<_>)| {
        let shares = steps.into_iter().map(|steps| f32::from(steps) / LOCK_STEPS).collect();
        let lock = Lock::new(Line::new(&decision.line, &[]), shares).expect("a strategy adds up to 1");
        lock.for_hands(&Range::from_iter(hands))
    };
    groups.into_iter().map(lock).collect()
}

/// Some decisions of a solved street, on their way to being locked in a game.
///
/// A frequency is of the hands that get to a decision. So the same player's earlier decisions are locked with it,
/// or the player would bring other hands there and escape it.
pub(crate) struct Bending<'a> {
    pub(crate) stage: &'a Stage,
    game: &'a Game,
    bent: Vec<Decision>,
}

impl<'a> Bending<'a> {
    /// The game has the stage's tree, from its forced line on.
    pub(crate) fn new(stage: &'a Stage, game: &'a Game) -> Self {
        Self { stage, game, bent: Vec::new() }
    }

    /// The decision after a line, with the hands that the player now brings there. Bend shorter lines first.
    pub(crate) fn at(&mut self, line: &[Action]) -> Option<&mut Decision> {
        if let Some(place) = self.bent.iter().position(|decision| decision.line == line) {
            return Some(&mut self.bent[place]);
        }
        let mut decision = self.stage.node(line)?.decision.clone();
        let at_the_start = self.game.range(decision.player);
        let is_own = |&place: &usize| {
            self.stage.node(&line[..place]).is_some_and(|it| it.decision.player == decision.player)
        };
        let range = match (self.game.forced.len()..line.len()).rfind(is_own) {
            Some(own) => {
                let earlier = self.at(&line[..own])?;
                earlier.range_after(earlier.actions.iter().position(|&action| action == line[own])?)
            }
            None => at_the_start.clone(),
        };
        decision.hands.retain(|play| at_the_start.weight(play.hand) > 0.0);
        for play in &mut decision.hands {
            play.reach = range.weight(play.hand);
            round_to_steps(&mut play.strategy);
        }
        self.bent.push(decision);
        self.bent.last_mut()
    }

    pub(crate) fn locks(&self) -> Vec<Lock> {
        self.bent.iter().flat_map(locks).collect()
    }
}

/// Locks those of the frequencies that lie ahead in the game, and any player who is skewed. The stage is its solution with
/// no locks.
pub(crate) fn hold(
    stage: &Stage,
    held: &[Held],
    skewed: Option<(Player, Skew)>,
    game: &mut Game,
) -> Result<(), Unsupported> {
    let forced = &game.forced;
    let is_ahead = |line: &[Action]| line.get(..forced.len()).is_some_and(|start| forced.starts_with(start));
    let mut ahead: Vec<_> = held.iter().filter(|held| is_ahead(&held.line)).collect();
    ahead.sort_by_key(|held| held.line.len());

    let mut bending = Bending::new(stage, game);
    if let Some((player, skew)) = skewed {
        skew.bend_all(&mut bending, |node| node.decision.player == player && is_ahead(&node.decision.line));
    }
    for (place, held) in ahead.iter().enumerate() {
        let missing = || Unsupported::NoSuchLine(Line::new(&[&held.line[..], &[held.action]].concat(), &[]));
        let decision = bending.at(&held.line).ok_or_else(missing)?;
        let index = |held: &&Held| decision.actions.iter().position(|&action| action == held.action);
        let action = index(held).ok_or_else(missing)?;
        let fixed: Vec<_> =
            ahead[..place].iter().filter(|it| it.line == held.line).filter_map(index).collect();
        set_share(decision, action, held.share, &fixed);
        if decision.mix(|_| true).is_some_and(|mix| (mix[action] - held.share).abs() > SLACK) {
            return Err(Unsupported::Overheld(Line::new(&held.line, &[])));
        }
    }
    game.locks = bending.locks();
    Ok(())
}

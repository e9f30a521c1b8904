//! Solves a decision well enough to show it.
//!
//! A solve stops once the whole game is near its equilibrium, and a line that is seldom played hardly counts towards
//! that. The frequencies there can contradict the EVs, so such a decision is solved again as the start of a game.

use drill_core::{ActionKind, Card};
use drill_eval::{Combo, Range};

use crate::{Action, ByPlayer, Decision, Error, Game, Line, Lock, Player, SolveOptions, SolvedStreet};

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
        !self.opponent.is_empty() && self.hands.iter().any(|play| play.reach > 0.0)
    }
}

/// The streets of a line that are over.
#[derive(Default)]
struct Past {
    actions: usize,
    /// What each player has put in.
    spent: u32,
    /// Who bet or raised last on the last of them.
    aggressor: Option<Player>,
}

impl Past {
    fn of(line: &[Action]) -> Self {
        let mut past = Self::default();
        for (place, action) in line.iter().enumerate() {
            let street = &line[past.actions..=place];
            let is_checked_through = action.kind == ActionKind::Check && street.len() == Player::ALL.len();
            if action.kind == ActionKind::Call || is_checked_through {
                let turns = street.iter().zip(Player::ALL.into_iter().cycle());
                let last_wager = turns.filter(|(action, _)| action.kind.is_aggressive()).last();
                past = Self {
                    actions: place + 1,
                    spent: past.spent + last_wager.map_or(0, |(wager, _)| wager.amount),
                    aggressor: last_wager.map(|(_, player)| player),
                };
            }
        }
        past
    }
}

fn with_every_hand(reach: impl Fn(Combo) -> f32, at_the_start: &Range) -> Range {
    let commonest = at_the_start.iter().map(|(hand, _)| reach(hand)).fold(0.0, f32::max);
    at_the_start.iter().map(|(hand, _)| (hand, (reach(hand) / commonest).max(LEAST_WEIGHT))).collect()
}

impl Game {
    /// The game that begins at one of this one's decisions, with these ranges. `dealt` are the cards since the
    /// start. It keeps the played lines and the locks that lie ahead.
    pub fn resumed(&self, line: &[Action], dealt: &[Card], ranges: ByPlayer<Range>) -> Result<Self, Error> {
        let past = Past::of(line);
        let board = self.board_after(dealt)?;
        let ahead = |other: &Line| {
            let has_these_cards = other.cards.iter().zip(dealt).all(|(named, dealt)| named == dealt);
            (other.starts_with(line) && has_these_cards).then(|| Line {
                steps: other.steps[past.actions..].to_vec(),
                cards: other.cards.iter().skip(dealt.len()).copied().collect(),
            })
        };
        let live = ranges.as_ref().map(|range| range.without(board.set()));
        let lock_ahead = |lock: &Lock| {
            let is_held = |hands: &Range| {
                hands.iter().any(|(hand, _)| Player::ALL.iter().any(|&it| live[it].weight(hand) > 0.0))
            };
            Some(Lock { line: ahead(&lock.line)?, ..lock.clone() }).filter(|_| lock.hands.iter().all(is_held))
        };
        Ok(Self {
            board,
            pot: self.pot + 2 * past.spent,
            stack: self.stack - past.spent,
            played: self.played.iter().filter_map(|played| ahead(&played.without_cards())).collect(),
            aggressor: if past.actions == 0 { self.aggressor } else { past.aggressor },
            forced: Line::new(&line[past.actions..], &[]),
            locks: self.locks.iter().filter_map(lock_ahead).collect(),
            oop: ranges.oop,
            ip: ranges.ip,
            ..self.clone()
        })
    }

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
    let ranges = ByPlayer::from_fn(|player| {
        let reach = if player == first.player { &own } else { &first.opponent };
        with_every_hand(|hand| reach.weight(hand), game.range(player))
    });
    let resumed = game.resumed(&first.line, line.cards(), ranges)?;
    let again = solve(&resumed, &resumed.forced)?;
    let mut hands = resumed.forced.find(&again.decisions)?.hands.clone();
    hands.iter_mut().for_each(|play| play.reach = own.weight(play.hand));
    Ok(Settled { street: once.street, decision: Decision { hands, ..once.decision }, is_solved_again: true })
}

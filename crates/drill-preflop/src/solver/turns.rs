//! Solves one turn of a hand, with the ranges that get there, and keeps the latest turns.

use std::ops::{ControlFlow, RangeInclusive};
use std::sync::{Arc, Mutex, PoisonError};

use drill_core::ActionKind;
use drill_table::{Action, Chips, Hand, Move, Seat, Setup, Table};
use uluru::LRUCache;

use super::options::ToAct;
use super::plausible;
use super::room::{Effort, Room, Scope};
use super::rounding::rounded;
use super::row::Row;
use super::tree::{Fixed, Root};
use super::{PreflopError, PreflopSizes, PreflopSolver, PreflopTurn};
use crate::endings::Endings;

/// Each takes about 20 kB. The drills of the charts' situations come back to a few hundred.
const TURNS_KEPT: usize = 1024;
/// A raise of these multiples of the usual one takes its place. Any other is weighed against it.
const USUAL_SIZES: RangeInclusive<f32> = 0.6..=1.7;
/// The reply to a move that a smaller share of the range makes is too little trained to value it.
const RARE: f32 = 0.01;

#[derive(Clone)]
pub(super) struct SolvedTurn {
    pub(super) turn: PreflopTurn,
    /// What each seat gains over the hand, and the most that one gains by a best response.
    pub(super) evs: Vec<f32>,
    pub(super) exploitability: f32,
}

type Keyed = (String, Arc<SolvedTurn>);

/// Each of its solves takes a hand whose player is to act before the flop, and each seat's range.
#[derive(Default)]
pub(super) struct Turns {
    solver: PreflopSolver,
    kept: Mutex<Box<LRUCache<Keyed, TURNS_KEPT>>>,
}

/// With no known cards.
pub(super) fn dealt(setup: &Setup) -> Hand {
    let mut hand = Hand::new(setup.clone()).expect("a table has this setup");
    (0..setup.stacks.len())
        .for_each(|seat| hand.deal_hole(seat, [None, None]).expect("each seat is dealt to once"));
    hand
}

fn options(table: &Table, played: Option<Action>) -> Vec<Action> {
    let legal = table.legal().expect("somebody is to act");
    let room = Room::new(table, legal.seat, Scope::Turn(Effort::Quick));
    ToAct { table, legal }.options(&PreflopSizes::default(), room, played.as_slice())
}

/// Whether the action is a limp by a player who has no blind in.
pub(super) fn is_a_limp(table: &Table, action: Action) -> bool {
    let has_no_blind = table.legal().is_some_and(|legal| table.seats()[legal.seat].bet == 0);
    action == Action::CheckOrCall && has_no_blind && table.moves().all(|made| !made.kind.is_aggressive())
}

fn place_of_the_call(turn: &PreflopTurn) -> Option<usize> {
    turn.moves.iter().position(|made| made.kind == ActionKind::Call)
}

impl Turns {
    #[cfg(feature = "cache")]
    pub(super) fn new(solver: PreflopSolver) -> Self {
        Self { solver, ..Self::default() }
    }

    pub(super) fn solver(&self) -> &PreflopSolver {
        &self.solver
    }

    /// With the usual options, and whatever is `played`. A raise that is played is the only one, all-in aside.
    pub(super) fn taking(
        &self,
        hand: &Hand,
        ranges: &[Row],
        played: Option<Action>,
        effort: Effort,
    ) -> Result<SolvedTurn, PreflopError> {
        let table = hand.table();
        let moves: Vec<_> =
            options(table, played).into_iter().filter_map(|action| table.move_of(action)).collect();
        let alike =
            rounded(table, played).filter(|_| effort != Effort::Careful).and_then(|(setup, played)| {
                let mut alike = dealt(&setup);
                table.moves().try_for_each(|made| alike.act(made.action())).ok()?;
                let has_the_options = played
                    .is_none_or(|action| alike.table().legal().is_some_and(|it| it.allows(action)))
                    && options(alike.table(), played).len() == moves.len();
                has_the_options.then_some((alike, played))
            });
        let (hand, played) = alike.as_ref().map_or((hand, played), |(alike, played)| (alike, *played));
        let mut solved = Arc::unwrap_or_clone(self.kept_or_solved(hand, ranges, played, &[], effort)?);
        solved.turn.moves = moves;
        Ok(solved)
    }

    fn kept_or_solved(
        &self,
        hand: &Hand,
        ranges: &[Row],
        played: Option<Action>,
        locks: &[Fixed],
        effort: Effort,
    ) -> Result<Arc<SolvedTurn>, PreflopError> {
        let table = hand.table();
        let sizes = &PreflopSizes::default();
        let played = played.filter(|_| options(table, played) != options(table, None));
        let root = Root { hand, sizes, locks, played, scope: Scope::Turn(effort) };
        let in_play = |(range, player): (&Row, &Seat)| if player.folded { Row::all(1.0) } else { *range };
        let ranges: Vec<_> = ranges.iter().zip(table.seats()).map(in_play).collect();

        let key = format!("{:?}", (table.setup(), root.line(), played, locks, effort, &ranges));
        let kept = || self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, solved)) = kept().find(|(other, _)| *other == key) {
            return Ok(Arc::clone(solved));
        }
        let endings = Endings::new(table.setup());
        let solved =
            self.solver.solve(table.setup(), &endings, &root, &ranges, &mut |_| ControlFlow::Continue(()))?;
        let chip_worth = endings.big_blind_worth() as f32 / table.setup().min_bet as f32;
        let turn = PreflopTurn::new(
            &solved,
            &solved.game.tree.turns[0],
            table,
            &ranges,
            self.solver.flops(),
            chip_worth,
        );
        let solved =
            Arc::new(SolvedTurn { turn, evs: solved.evs.clone(), exploitability: solved.exploitability });
        kept().insert((key, Arc::clone(&solved)));
        Ok(solved)
    }

    /// With an action that is to be judged beside the usual options.
    ///
    /// The replies to a call that the solver hardly makes are little trained, and attack a range that nobody has. So such a
    /// call is valued in a solve in which it has the range that a person would. A quick solve does that only if it is played.
    /// So is a call that is played, wherever the solver's own range for it is far narrower than a person's.
    pub(super) fn weighing(
        &self,
        hand: &Hand,
        ranges: &[Row],
        played: Option<Action>,
        effort: Effort,
    ) -> Result<SolvedTurn, PreflopError> {
        let table = hand.table();
        let is_played = played == Some(Action::CheckOrCall);
        if is_played
            && !options(table, None).contains(&Action::CheckOrCall)
            && is_a_limp(table, Action::CheckOrCall)
        {
            let sketch = self.taking(hand, ranges, played, Effort::Sketch)?.turn;
            if let Some(call) = place_of_the_call(&sketch).filter(|&call| sketch.share(call) < RARE) {
                let (shares, _) = plausible::shares(table, &sketch, call);
                let usual = self.taking(hand, ranges, None, effort)?;
                return self.with_a_call_by(shares, usual, hand, ranges, effort);
            }
        }
        let solved = self.weighing_a_raise(hand, ranges, played, effort)?;
        let Some(call) = place_of_the_call(&solved.turn).filter(|_| is_played || effort == Effort::Careful)
        else {
            return Ok(solved);
        };
        let (shares, is_made_up) = plausible::shares(table, &solved.turn, call);
        match solved.turn.share(call) < RARE || is_played && is_made_up {
            true => self.with_a_call_by(shares, solved, hand, ranges, effort),
            false => Ok(solved),
        }
    }

    /// The turn with a call that is valued as if the classes made it this often.
    fn with_a_call_by(
        &self,
        shares: Row,
        solved: SolvedTurn,
        hand: &Hand,
        ranges: &[Row],
        effort: Effort,
    ) -> Result<SolvedTurn, PreflopError> {
        let line = hand.table().moves().map(Move::action).collect();
        let lock = Fixed { line, action: Action::CheckOrCall, shares };
        let locked = &self.kept_or_solved(hand, ranges, None, &[lock], effort)?.turn;
        let place = locked.place_of(Action::CheckOrCall).expect("the tree holds the lock");
        Ok(SolvedTurn { turn: solved.turn.with_move_from(locked, place, Chips::MAX), ..solved })
    }

    fn weighing_a_raise(
        &self,
        hand: &Hand,
        ranges: &[Row],
        played: Option<Action>,
        effort: Effort,
    ) -> Result<SolvedTurn, PreflopError> {
        let solved = |played| self.taking(hand, ranges, played, effort);
        let Some(raise @ Action::RaiseTo(total)) = played else { return solved(played) };
        let table = hand.table();
        let to_act = ToAct { table, legal: table.legal().expect("somebody is to act") };
        let all_in = to_act.all_in();
        let is_near = |&usual: &Chips| {
            usual.max(total) < all_in && USUAL_SIZES.contains(&(total as f32 / usual as f32))
        };
        if to_act.raise_totals(&PreflopSizes::default()).iter().any(is_near) {
            return solved(played);
        }
        let usual = solved(None)?;
        let jam = usual
            .turn
            .moves
            .iter()
            .position(|made| made.kind.is_aggressive() && made.total.min(total) >= all_in);
        let valued = match jam.filter(|&jam| usual.turn.share(jam) >= RARE) {
            Some(jam) => {
                let mut same = usual.turn.clone();
                same.moves[jam] = table.move_of(raise).expect("somebody is to act");
                same
            }
            None => solved(played)?.turn,
        };
        let place = valued.place_of(raise).expect("the tree holds the action");
        Ok(SolvedTurn { turn: usual.turn.with_move_from(&valued, place, all_in), ..usual })
    }
}

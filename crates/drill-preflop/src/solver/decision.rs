//! One turn of a solve: how each hand plays it, and what each action is worth.

use drill_eval::HandClass;
use drill_table::{Move, Table};

use super::flop_values::FlopValues;
use super::row::{COMBOS, Row};
use super::solved::{Solved, with_ranges};
use super::strategy::BestResponses;
use super::tree::Turn;
use super::walk::{Policy, Walk, mixed, with_locks};

/// A player's turn. Its EVs are in the [unit](super::Reached::unit) of the game.
#[derive(Clone, Debug, PartialEq)]
pub struct PreflopTurn {
    /// The table's own number for it.
    pub seat: usize,
    /// From the most passive.
    pub moves: Vec<Move>,
    /// Whether a lock fixes any of them.
    pub is_locked: bool,
    pub(super) reach: Row,
    pub(super) shares: Vec<Row>,
    evs: Vec<Row>,
}

impl PreflopTurn {
    /// `chip_worth` is that of a chip on average.
    pub(super) fn new(
        solved: &Solved,
        turn: &Turn,
        table: &Table,
        ranges: &[Row],
        flops: &FlopValues,
        chip_worth: f32,
    ) -> Self {
        let seat = turn.seat;
        let reach = ranges[seat];
        let shares = with_locks(turn, &solved.strategy.shares(turn, &reach));
        let walk = Walk { tree: &solved.game.tree, flops, policy: &BestResponses(&solved.strategy) };
        let taken = with_ranges(ranges, |ranges| walk.branches(turn, &shares, ranges));
        let gains: Vec<_> =
            taken.iter().map(|it| it.values.as_ref().expect("the others have hands").of(seat)).collect();

        let moves: Vec<_> = turn.branches.iter().filter_map(|branch| table.move_of(branch.action)).collect();
        let put_in = table.setup().stacks[seat] - table.seats()[seat].stack;
        let can_fold = table.legal().is_some_and(|legal| legal.to_call > 0);
        let by_folding = if can_fold { gains[0] } else { Row::all(-chip_worth * put_in as f32) };
        let evs = gains.into_iter().map(|gains| gains - &by_folding).collect();
        Self { seat, moves, is_locked: turn.free < turn.branches.len(), reach, shares, evs }
    }

    /// How often the class gets here, from 0 to 1.
    pub fn reach(&self, class: HandClass) -> f32 {
        self.reach[class.index()]
    }

    /// What each move gains over folding, if the hand plays its best afterwards.
    pub fn evs(&self, class: HandClass) -> Vec<f32> {
        self.evs.iter().map(|evs| evs[class.index()]).collect()
    }

    /// How often the class makes each move. One that never gets here makes its best.
    pub fn strategy(&self, class: HandClass) -> Vec<f32> {
        if self.reach(class) > 0.0 {
            return self.shares.iter().map(|shares| shares[class.index()]).collect();
        }
        let evs = self.evs(class);
        let best = (0..evs.len()).max_by(|&one, &other| evs[one].total_cmp(&evs[other]));
        (0..evs.len()).map(|place| f32::from(Some(place) == best)).collect()
    }

    fn combos(&self) -> Row {
        self.reach * &COMBOS
    }

    /// The share of the range that makes the move with this place.
    pub fn share(&self, place: usize) -> f32 {
        self.shares[place].mean(&self.combos())
    }

    /// For each class, what its mix loses against its best move.
    fn losses(&self) -> Row {
        self.evs[1..].iter().fold(self.evs[0], |best, evs| best.zip(evs, f32::max))
            - &mixed(&self.shares, &self.evs)
    }

    /// Whether its frequencies agree with its EVs, in a pot that is worth this much.
    pub(super) fn is_settled(&self, pot: f32) -> bool {
        /// In pots, what the range may lose, and what any hand that often gets here may.
        const RANGE_LOSS: f32 = 0.005;
        const HAND_LOSS: f32 = 0.04;
        const OFTEN: f32 = 0.05;
        let losses = self.losses();
        let mut present =
            losses.classes().iter().zip(self.reach.classes()).filter(|&(_, &reach)| reach >= OFTEN);
        self.is_locked
            || losses.mean(&self.combos()) <= RANGE_LOSS * pot
                && present.all(|(&loss, _)| loss <= HAND_LOSS * pot)
    }

    /// How often each class must make a move for this share of the range to, if those that gain most by it go first.
    pub(super) fn keenest(&self, place: usize, share: f32) -> Row {
        let others = self.evs.iter().enumerate().filter(|&(other, _)| other != place);
        let gains =
            self.evs[place] - &others.fold(Row::all(f32::MIN), |best, (_, evs)| best.zip(evs, f32::max));
        let mut classes: Vec<_> = (0..HandClass::COUNT).collect();
        classes.sort_by(|&one, &other| gains[other].total_cmp(&gains[one]));
        let combos = self.combos();
        let mut wanted = share * combos.classes().iter().sum::<f32>();
        let mut shares = Row::ZERO;
        for class in classes {
            shares[class] = (wanted / combos[class].max(f32::MIN_POSITIVE)).clamp(0.0, 1.0);
            wanted -= combos[class];
        }
        shares
    }
}

//! One turn of a solve: how each hand plays it, and what each action is worth.

use drill_core::ActionKind;
use drill_eval::HandClass;
use drill_table::{Action, Chips, Move, Table};

use super::answers::Answers;
use super::flop_values::FlopValues;
use super::margin::Margins;
use super::row::{COMBOS, Row};
use super::solved::{Solved, with_ranges};
use super::strategy::BestResponses;
use super::tree::{Branch, Node, Turn};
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
    /// How far out each move's EVs may be.
    pub(super) errors: Vec<f32>,
    /// For each move that is a raise.
    pub(super) answers: Vec<Option<Answers>>,
    /// Where a limp is one of them, its EVs if everyone else then folds or checks.
    unraised: Option<Row>,
}

/// What a seat gains from a node on, if each player there takes the most passive action.
fn left_alone(solved: &Solved, mut node: Node, seat: usize, ranges: &[Row], flops: &FlopValues) -> Row {
    let tree = &solved.game.tree;
    loop {
        match node {
            Node::Turn(place) => node = tree.turns[place].branches[0].next,
            Node::Ending(place) => {
                return with_ranges(ranges, |it| tree.endings[place].values(it, flops).of(seat));
            }
        }
    }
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
        let margins = Margins { solved, table, ranges, errors: flops.errors() };
        let error = |(made, branch): (&Move, &Branch)| match made.kind {
            ActionKind::Fold => 0.0,
            _ => chip_worth * margins.of(made, branch.next),
        };
        let errors = moves.iter().zip(&turn.branches).map(error).collect();
        let answers_to = |(made, branch): (&Move, &Branch)| {
            made.kind.is_aggressive().then(|| Answers::new(solved, ranges, branch.next))?
        };
        let answers = moves.iter().zip(&turn.branches).map(answers_to).collect();
        let is_unraised = table.moves().all(|made| !made.kind.is_aggressive());
        let limp = moves.iter().position(|made| made.kind == ActionKind::Call).filter(|_| is_unraised);
        let unraised = limp.map(|limp| {
            let mut after = ranges.to_vec();
            after[seat] = reach * &shares[limp];
            left_alone(solved, turn.branches[limp].next, seat, &after, flops) - &by_folding
        });
        let is_locked = turn.free < turn.branches.len();
        Self { seat, moves, is_locked, reach, shares, evs, errors, answers, unraised }
    }

    /// With a limp valued as if the others left it alone half of the times that they do not. `None` where it has no limp.
    pub(super) fn at_a_passive_table(mut self) -> Option<Self> {
        let limp = self.moves.iter().position(|made| made.kind == ActionKind::Call)?;
        self.evs[limp] = self.evs[limp].zip(&self.unraised?, f32::midpoint);
        Some(self)
    }

    /// With its EVs in a unit that is worth this many of the present one.
    pub(super) fn in_units_of(mut self, worth: f32) -> Self {
        self.evs.iter_mut().chain(&mut self.unraised).for_each(|evs| *evs = evs.map(|ev| ev / worth));
        self.errors.iter_mut().for_each(|error| *error /= worth);
        self
    }

    pub(super) fn place_of(&self, action: Action) -> Option<usize> {
        self.moves.iter().position(|made| made.action() == action)
    }

    /// With a move that few hands make here, valued as in another solve of the same turn. Raises to `all_in` or more are alike.
    pub(super) fn with_move_from(mut self, other: &Self, its_place: usize, all_in: Chips) -> Self {
        let made = other.moves[its_place];
        let size = |made: &Move| made.total.min(all_in);
        let mut shares = Row::ZERO;
        if let Some(same) = self.moves.iter().position(|it| it.kind == made.kind && size(it) == size(&made)) {
            self.moves.remove(same);
            self.evs.remove(same);
            self.errors.remove(same);
            self.answers.remove(same);
            shares = self.shares.remove(same);
        }
        let place = self.moves.partition_point(|it| it.paid < made.paid);
        if made.kind == ActionKind::Call {
            self.unraised = other.unraised;
        }
        self.moves.insert(place, made);
        self.shares.insert(place, shares);
        self.evs.insert(place, other.evs[its_place]);
        self.errors.insert(place, other.errors[its_place]);
        self.answers.insert(place, other.answers[its_place].clone());
        self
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
        self.reach.top(share, &gains)
    }
}

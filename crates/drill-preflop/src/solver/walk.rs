//! One walk over a tree, which finds the value of every player's hands at once.

use rayon::prelude::*;

use super::flop_values::FlopValues;
use super::held::Held;
use super::row::Row;
use super::tree::{Branch, Node, Tree, Turn};
use crate::limits::MOST_AT_A_TABLE;

/// A turn with this many below it shares its branches among threads.
const TURNS_WORTH_A_THREAD: usize = 60;

/// By seat. Those past the table's last have every hand.
pub(super) type Ranges<'a> = [&'a Held; MOST_AT_A_TABLE];

/// What each seat gains over the whole hand, given that play has come to some point.
pub(super) struct Values {
    /// By class, for the seats whose cards still matter.
    pub(super) rows: Vec<(usize, Row)>,
    /// For the other seats.
    pub(super) onlookers: [f32; MOST_AT_A_TABLE],
}

impl Values {
    pub(super) fn for_onlookers(onlookers: [f32; MOST_AT_A_TABLE]) -> Self {
        Self { rows: Vec::new(), onlookers }
    }

    pub(super) fn of(&self, seat: usize) -> Row {
        self.rows
            .iter()
            .find(|(own, _)| *own == seat)
            .map_or_else(|| Row::all(self.onlookers[seat]), |&(_, row)| row)
    }

    /// Adds a seat's values, by their chances.
    fn add_to(&self, sum: &mut Row, seat: usize, chances: &Row) {
        match self.rows.iter().find(|(own, _)| *own == seat) {
            Some((_, row)) => sum.add_product(row, chances),
            None => sum.add_scaled(chances, self.onlookers[seat]),
        }
    }
}

/// How players choose among the branches that are not locked.
pub(super) trait Policy: Sync {
    /// How often each class takes each. `reach` is how often it gets here.
    fn shares(&self, turn: &Turn, reach: &Row) -> Vec<Row>;

    /// What the turn is worth to its player. `weight` is how often the others bring play here.
    fn value(&self, _turn: &Turn, shares: &[Row], values: &[Row], _weight: f32) -> Row {
        mixed(shares, values)
    }
}

pub(super) fn mixed(shares: &[Row], values: &[Row]) -> Row {
    let mut sum = Row::ZERO;
    shares.iter().zip(values).for_each(|(shares, values)| sum.add_product(shares, values));
    sum
}

pub(super) struct Walk<'a, P> {
    pub(super) tree: &'a Tree,
    pub(super) flops: &'a FlopValues,
    pub(super) policy: &'a P,
}

/// One branch of a turn, walked.
pub(super) struct Taken {
    /// The [`Held::met`] and [`Held::combos`] of the hands that take it.
    met: Row,
    combos: f32,
    /// `None` where two players have no hands, so that nobody's choice depends on it.
    pub(super) values: Option<Values>,
}

/// How often each class takes no locked branch.
fn unlocked(turn: &Turn) -> Row {
    turn.branches
        .iter()
        .filter_map(|branch| branch.locked.as_deref())
        .fold(Row::all(1.0), |left, shares| left - shares)
}

/// How often each class takes each branch, from its shares of those that are not locked.
pub(super) fn with_locks(turn: &Turn, free: &[Row]) -> Vec<Row> {
    let left = unlocked(turn);
    let mut free = free.iter().map(|&shares| shares * &left);
    let of_branch = |branch: &Branch| branch.locked.as_deref().copied().or_else(|| free.next());
    turn.branches.iter().filter_map(of_branch).collect()
}

impl<P: Policy> Walk<'_, P> {
    pub(super) fn visit(&self, node: Node, ranges: &Ranges) -> Values {
        match node {
            Node::Ending(place) => self.tree.endings[place].values(ranges, self.flops),
            Node::Turn(place) => self.visit_turn(&self.tree.turns[place], ranges),
        }
    }

    /// Walks each branch, which the classes take this often.
    pub(super) fn branches(&self, turn: &Turn, shares: &[Row], ranges: &Ranges) -> Vec<Taken> {
        let take = |(branch, shares): (&Branch, &Row)| {
            let range = Held::new(ranges[turn.seat].weights * shares);
            let mut after = *ranges;
            after[turn.seat] = &range;
            let matters = after.iter().filter(|range| range.is_empty()).count() <= 1;
            let values = matters.then(|| self.visit(branch.next, &after));
            Taken { met: range.met, combos: range.combos, values }
        };
        match turn.below >= TURNS_WORTH_A_THREAD {
            true => turn.branches.par_iter().zip(shares).map(take).collect(),
            false => turn.branches.iter().zip(shares).map(take).collect(),
        }
    }

    fn own_value(&self, turn: &Turn, free: &[Row], taken: &[Taken], ranges: &Ranges) -> Row {
        let others = ranges.iter().enumerate().filter(|&(seat, _)| seat != turn.seat);
        let weight = others.map(|(_, range)| range.share()).product();
        let mut of_the_free = Vec::with_capacity(turn.free);
        let mut of_the_locked = Row::ZERO;
        for (branch, taken) in turn.branches.iter().zip(taken) {
            let values = taken.values.as_ref().expect("the others have hands").of(turn.seat);
            match &branch.locked {
                Some(shares) => of_the_locked += values * shares,
                None => of_the_free.push(values),
            }
        }
        let value = self.policy.value(turn, free, &of_the_free, weight);
        if turn.free == turn.branches.len() { value } else { value * &unlocked(turn) + &of_the_locked }
    }

    /// Where one player has no hands, only that player's values count.
    fn visit_turn(&self, turn: &Turn, ranges: &Ranges) -> Values {
        let own = ranges[turn.seat];
        let free = self.policy.shares(turn, &own.weights);
        let taken = match turn.free == turn.branches.len() {
            true => self.branches(turn, &free, ranges),
            false => self.branches(turn, &with_locks(turn, &free), ranges),
        };
        let absent = ranges.iter().position(|range| range.is_empty());
        let counts = |&seat: &usize| absent.is_none_or(|absent| absent == seat);

        let mut values = Values::for_onlookers([0.0; MOST_AT_A_TABLE]);
        values.rows.reserve(turn.live.len());
        values.rows.extend(
            turn.live
                .iter()
                .copied()
                .filter(|seat| *seat != turn.seat && counts(seat))
                .map(|seat| (seat, Row::ZERO)),
        );
        for Taken { met, combos, values: after } in taken.iter().filter(|taken| taken.combos > 0.0) {
            let after = after.as_ref().expect("a branch that is taken is walked");
            let chances = met.over(&own.met);
            values.rows.iter_mut().for_each(|(seat, sum)| after.add_to(sum, *seat, &chances));
            let chance = combos / own.combos;
            values.onlookers.iter_mut().zip(after.onlookers).for_each(|(sum, gain)| *sum += chance * gain);
        }
        if counts(&turn.seat) {
            values.rows.push((turn.seat, self.own_value(turn, &free, &taken, ranges)));
        }
        values
    }
}

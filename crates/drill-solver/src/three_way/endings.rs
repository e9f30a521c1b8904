//! The ends of a street's hands for one of three players, grouped for each way of settling them.

use super::Payout;
use crate::Player;
use crate::lanes::{Lanes, WIDTH, row_of};
use crate::showdown::Measure;
use crate::tree::End;
use crate::worth::Worth;

#[derive(Clone, Copy)]
pub(crate) struct Ending {
    pub(crate) own_row: usize,
    /// The row of each of [the others](Player::others).
    pub(crate) rows: [usize; 2],
    pub(crate) payout: Payout,
}

/// One product of an ending in an [`ApartBatch`].
pub(super) struct Term {
    pub(super) own_row: usize,
    pub(super) lanes: [usize; 2],
    pub(super) measures: [Measure; 2],
    pub(super) chips: f32,
}

/// Endings that draw on at most [`WIDTH`] rows of each opponent, with a row in each lane.
#[derive(Default)]
pub(super) struct ApartBatch {
    pub(super) rows: [Vec<usize>; 2],
    pub(super) finest: [Measure; 2],
    pub(super) terms: Vec<Term>,
}

/// Up to [`WIDTH`] endings, with one in each lane.
pub(super) struct ExactBatch {
    pub(super) own_rows: Vec<usize>,
    pub(super) rows: [Vec<usize>; 2],
    /// The products that any of them pays for.
    pub(super) terms: Vec<([Measure; 2], Lanes)>,
}

#[derive(Default)]
pub(crate) struct Endings {
    pub(crate) all: Vec<Ending>,
    pub(super) apart: Vec<ApartBatch>,
    pub(super) exact: Vec<ExactBatch>,
}

impl ApartBatch {
    fn has_room_for(&self, ending: &Ending) -> bool {
        self.rows.iter().zip(ending.rows).all(|(rows, row)| rows.len() < WIDTH || rows.contains(&row))
    }

    fn add(&mut self, ending: &Ending) {
        let lanes = std::array::from_fn(|side| {
            let rows = &mut self.rows[side];
            rows.iter().position(|&row| row == ending.rows[side]).unwrap_or_else(|| {
                rows.push(ending.rows[side]);
                rows.len() - 1
            })
        });
        for measures in ending.payout.terms() {
            self.finest = std::array::from_fn(|side| self.finest[side].max(measures[side]));
            self.terms.push(Term {
                own_row: ending.own_row,
                lanes,
                measures,
                chips: ending.payout.of(measures),
            });
        }
    }
}

impl ExactBatch {
    fn new(endings: &[Ending]) -> Self {
        let mut products: Vec<_> = endings.iter().flat_map(|ending| ending.payout.terms()).collect();
        products.sort_unstable();
        products.dedup();
        let term = |measures| (measures, row_of(endings, |ending| ending.payout.of(measures))[0]);
        Self {
            own_rows: endings.iter().map(|ending| ending.own_row).collect(),
            rows: std::array::from_fn(|side| endings.iter().map(|ending| ending.rows[side]).collect()),
            terms: products.into_iter().map(term).collect(),
        }
    }
}

impl Endings {
    /// A player's hand ends at its own fold, and wherever the whole hand ends before that.
    pub(crate) fn new(ends: &[End], worth: &Worth, player: Player) -> Self {
        let is_its_end = |End { at, folder }: &&End| match folder {
            Some(folder) if *folder == player => true,
            _ => !at.round.seats[player].has_folded && (folder.is_none() || at.round.is_won()),
        };
        let ending = |End { at, .. }: &End| Ending {
            own_row: at.rows[player],
            rows: player.others().map(|other| at.rows[other]),
            payout: Payout::at(&at.round, worth, player),
        };
        Self::of(ends.iter().filter(is_its_end).map(ending).collect())
    }

    /// One ending in the first rows, which pays each hand the weight of the pairs that it meets.
    pub(crate) fn for_meeting() -> Self {
        Self::of(vec![Ending { own_row: 0, rows: [0; 2], payout: Payout::FOR_MEETING }])
    }

    pub(super) fn of(all: Vec<Ending>) -> Self {
        // Neighbours in the tree share most of their rows.
        let mut apart: Vec<ApartBatch> = Vec::new();
        for ending in &all {
            match apart.last_mut().filter(|batch| batch.has_room_for(ending)) {
                Some(batch) => batch.add(ending),
                None => apart.push_mut(ApartBatch::default()).add(ending),
            }
        }
        let mut by_kind = all.clone();
        by_kind.sort_by_cached_key(|ending| ending.payout.terms().collect::<Vec<_>>());
        Self { exact: by_kind.chunks(WIDTH).map(ExactBatch::new).collect(), apart, all }
    }
}

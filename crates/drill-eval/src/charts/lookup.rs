//! The chart for a decision, or the nearest one where none fits.

use drill_core::Position;

use super::coverage::{Seats, TableSize, players_behind};
use super::{Chart, Charts};
use crate::PreflopDecision;
use crate::preflop::acts_later;

/// The chart that serves a decision.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ChartMatch<'a> {
    pub chart: &'a Chart,
    pub(super) decision: PreflopDecision,
    /// The seats that the chart is written for, where they are not the decision's.
    pub(super) other_seats: Option<ChartSeats>,
    /// Whether it is a built-in chart in place of one that another set lacks.
    pub(super) is_borrowed: bool,
    is_builtin: bool,
}

impl ChartMatch<'_> {
    pub fn is_builtin(&self) -> bool {
        self.is_builtin
    }

    /// Whether it is written for the decision's seats, and is not just the nearest.
    pub fn fits_the_seats(&self) -> bool {
        self.other_seats.is_none()
    }
}

/// A hero and a villain of a chart, by their names at its table.
#[derive(Clone, Copy, Debug)]
pub(super) struct ChartSeats {
    pub(super) hero: Position,
    pub(super) villain: Option<Position>,
}

/// How far a chart's seats are from a decision's. The earlier fields matter more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    /// Whether just one of the two is heads-up.
    is_other_game: bool,
    /// Whether hero is in position in just one of the two.
    is_other_side: bool,
    /// How many seats apart the heroes are, plus how many the villains are.
    seats_apart: usize,
}

impl Charts {
    /// The chart of a decision. Where the set has none, a built-in one that fits stands in, or else the nearest.
    pub fn chart(&self, decision: &PreflopDecision) -> ChartMatch<'_> {
        let builtin = self.base();
        let found = |chart, other_seats| {
            let is_own = self.charts.as_ptr_range().contains(&std::ptr::from_ref(chart));
            ChartMatch {
                chart,
                decision: *decision,
                other_seats,
                is_borrowed: !is_own,
                is_builtin: self.is_builtin() || !is_own,
            }
        };
        if let Some(chart) = self.fitting(decision).or_else(|| builtin.fitting(decision)) {
            return found(chart, None);
        }
        let in_the_spot =
            self.iter().chain(builtin.iter()).filter(|chart| chart.coverage.spot == decision.spot);
        let candidates = in_the_spot.flat_map(|chart| chart.seats().map(move |seats| (chart, seats)));
        let (chart, seats) = candidates
            .min_by_key(|&(chart, seats)| chart.distance(seats, decision))
            .expect("every spot has a built-in chart");
        found(chart, Some(seats))
    }

    fn fitting(&self, decision: &PreflopDecision) -> Option<&Chart> {
        let seat = |position| Seats::new(&[position], decision.players);
        let hero = seat(decision.hero);
        let villain = decision.villain.map(seat);
        let at_table = |table| {
            self.iter().find(|Chart { coverage, .. }| {
                coverage.spot == decision.spot
                    && coverage.table == table
                    && coverage.heroes.overlaps(hero)
                    && coverage.villains.is_none_or(|seats| villain.is_some_and(|seat| seats.overlaps(seat)))
                    && coverage.is_in_position.is_none_or(|side| side == decision.is_in_position)
            })
        };
        match TableSize::suiting(decision.players) {
            TableSize::HeadsUp => at_table(TableSize::HeadsUp),
            TableSize::SixHanded => {
                at_table(TableSize::SixHanded).or_else(|| at_table(TableSize::NineHanded))
            }
            TableSize::NineHanded => {
                at_table(TableSize::NineHanded).or_else(|| at_table(TableSize::SixHanded))
            }
        }
    }
}

impl Chart {
    /// Each pair of seats that the chart is written for.
    fn seats(&self) -> impl Iterator<Item = ChartSeats> {
        let coverage = self.coverage;
        coverage.heroes.positions(coverage.table).flat_map(move |hero| {
            let named = coverage.villains.into_iter().flat_map(move |seats| seats.positions(coverage.table));
            let anyone = coverage.villains.is_none().then_some(None);
            let villains = named.filter(move |&villain| villain != hero).map(Some).chain(anyone);
            villains.map(move |villain| ChartSeats { hero, villain })
        })
    }

    fn distance(&self, seats: ChartSeats, decision: &PreflopDecision) -> Distance {
        let table = self.coverage.table;
        let apart = |charted, real| {
            players_behind(charted, table.players()).abs_diff(players_behind(real, decision.players))
        };
        let side_of_the_seats = seats.villain.map(|villain| acts_later(seats.hero, villain));
        let is_other_side = |side: Option<bool>| side.is_some_and(|side| side != decision.is_in_position);
        let villains_apart =
            seats.villain.zip(decision.villain).map_or(0, |(charted, real)| apart(charted, real));
        Distance {
            is_other_game: (table == TableSize::HeadsUp)
                != (decision.players == TableSize::HeadsUp.players()),
            is_other_side: is_other_side(self.coverage.is_in_position) || is_other_side(side_of_the_seats),
            seats_apart: apart(seats.hero, decision.hero) + villains_apart,
        }
    }
}

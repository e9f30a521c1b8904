//! What a three-way showdown is worth to each seat, from its latest sample.

use drill_eval::HandClass;

use super::ranges::Ranges;
use super::three_way::{OUTCOMES, Tally, ranks};
use super::tree::Entrant;
use crate::endings::BySeat;
use crate::matchups::{ByClass, COMBOS};
use crate::push_fold::game::Game;

#[derive(Clone, Copy)]
struct Estimate {
    mean: f64,
    error: f64,
}

impl Estimate {
    /// A class that was never dealt, as when both opponents hold its cards, takes each outcome once.
    fn of(deals: [f64; OUTCOMES], worth: impl Fn(usize) -> f64) -> Self {
        let deals = if deals == [0.0; OUTCOMES] { [1.0; OUTCOMES] } else { deals };
        let total: f64 = deals.iter().sum();
        let average = |number: &dyn Fn(f64) -> f64| {
            (0..OUTCOMES).map(|outcome| deals[outcome] * number(worth(outcome))).sum::<f64>() / total
        };
        let mean = average(&|worth| worth);
        let variance = average(&|worth| (worth - mean) * (worth - mean));
        Self { mean, error: (variance / total.max(1.0)).sqrt() }
    }
}

/// A three-way showdown as one of its players sees it.
struct Side {
    /// That player first.
    players: [Entrant; 3],
    by_outcome: [BySeat; OUTCOMES],
    /// For each opponent, about what beating that one adds to the player's worth.
    stakes: [f64; 2],
    /// For each class, its sampled worth less its [`Side::drift`] at the time.
    steady: ByClass,
    errors: ByClass,
}

impl Side {
    fn new(players: [Entrant; 3], game: &Game) -> Self {
        let seats = players.map(|player| player.seat);
        let by_outcome: [_; OUTCOMES] = std::array::from_fn(|outcome| game.worth(&seats, &ranks(outcome)));
        let stake = |opponent: usize| {
            let outcomes =
                (0..OUTCOMES).map(|outcome| (ranks(outcome), by_outcome[outcome][players[0].seat]));
            let mean_where = |is_beaten: bool, is_other_beaten: bool| {
                let fits = |ranks: &[u8; 3]| {
                    let has_a_tie = ranks[0] == ranks[1] || ranks[0] == ranks[2] || ranks[1] == ranks[2];
                    !has_a_tie
                        && (ranks[0] > ranks[1 + opponent]) == is_beaten
                        && (ranks[0] > ranks[2 - opponent]) == is_other_beaten
                };
                let worths: Vec<_> =
                    outcomes.clone().filter(|(ranks, _)| fits(ranks)).map(|(_, worth)| worth).collect();
                worths.iter().sum::<f64>() / worths.len() as f64
            };
            [true, false].map(|other| mean_where(true, other) - mean_where(false, other)).iter().sum::<f64>()
                / 2.0
        };
        let zeros = [0.0; HandClass::COUNT];
        Self { players, stakes: [0, 1].map(stake), by_outcome, steady: zeros, errors: zeros }
    }

    fn hero(&self) -> Entrant {
        self.players[0]
    }

    /// How the worth moves with the opponents' ranges, from the exact equity against each alone. Without it, a
    /// player could not answer a change of range until the next sample, and the rounds could circle.
    fn drift(&self, ranges: &Ranges) -> ByClass {
        let [_, opponents @ ..] = self.players;
        let [first, second] = opponents.map(|opponent| &ranges.of(opponent).equities);
        std::array::from_fn(|class| self.stakes[0] * first[class] + self.stakes[1] * second[class])
    }
}

pub(super) struct ThreeWay {
    /// The last player to choose comes first.
    sides: Vec<Side>,
    /// For each seat, were it not in the pot.
    onlookers: Vec<Estimate>,
}

impl ThreeWay {
    pub(super) fn new([a, b, c]: [Entrant; 3], game: &Game) -> Self {
        let mut sides = Vec::from([[c, a, b], [b, a, c], [a, b, c]].map(|players| Side::new(players, game)));
        sides.sort_by_key(|side| side.hero().choice.is_none());
        Self { sides, onlookers: Vec::new() }
    }

    fn side(&self, seat: usize) -> Option<&Side> {
        self.sides.iter().find(|side| side.hero().seat == seat)
    }

    pub(super) fn worth(&self, seat: usize, ranges: &Ranges) -> ByClass {
        let Some(side) = self.side(seat) else { return [self.onlookers[seat].mean; HandClass::COUNT] };
        let drift = side.drift(ranges);
        std::array::from_fn(|class| side.steady[class] + drift[class])
    }

    pub(super) fn error(&self, seat: usize) -> ByClass {
        self.side(seat).map_or_else(|| [self.onlookers[seat].error; HandClass::COUNT], |side| side.errors)
    }

    pub(super) fn tallies(&self, ranges: &Ranges) -> Vec<Tally> {
        let tally = |side: &Side| {
            let [_, opponents @ ..] = side.players;
            Tally::against(opponents.map(|opponent| ranges.place_of(opponent)))
        };
        self.sides.iter().map(tally).collect()
    }

    pub(super) fn revalue(&mut self, tallies: &[Tally], ranges: &Ranges) {
        for (side, tally) in self.sides.iter_mut().zip(tallies) {
            let seat = side.hero().seat;
            for (class, drift) in side.drift(ranges).into_iter().enumerate() {
                let estimate = Estimate::of(tally.outcomes(class), |outcome| side.by_outcome[outcome][seat]);
                side.steady[class] = estimate.mean - drift;
                side.errors[class] = estimate.error;
            }
        }
        // An onlooker sees one side's whole range. Its classes share their deals, so each deal counts once.
        let side = &self.sides[0];
        let weights = &ranges.of(side.hero()).weights;
        let combos: ByClass = std::array::from_fn(|class| weights[class] * COMBOS[class]);
        let total: f64 = combos.iter().sum();
        let mut deals = [0.0; OUTCOMES];
        for (class, combos) in combos.iter().enumerate().filter(|&(_, &combos)| combos > 0.0) {
            let outcomes = tallies[0].outcomes(class);
            deals.iter_mut().zip(outcomes).for_each(|(sum, count)| *sum += count * combos / total);
        }
        let seats = 0..side.by_outcome[0].len();
        self.onlookers =
            seats.map(|seat| Estimate::of(deals, |outcome| side.by_outcome[outcome][seat])).collect();
    }
}

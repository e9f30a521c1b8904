//! What each way of ending a hand is worth to each seat.

use drill_eval::HandClass;

use super::Ranges;
use crate::matchups::{ByClass, COMBOS, Meetings};
use crate::pots::{Finisher, Pots};
use crate::three_way::{OUTCOMES, Tally, ranks};
use crate::tree::Entrant;

/// A number for each seat.
type BySeat = Vec<f64>;

pub(super) enum Ending {
    Uncontested(BySeat),
    HeadsUp(HeadsUp),
    ThreeWay(ThreeWay),
}

fn worth(pots: &Pots, entrants: &[Entrant], ranks: &[u8]) -> BySeat {
    let finisher = |(entrant, &rank): (&Entrant, &u8)| Finisher { seat: entrant.seat, rank };
    pots.worth(&entrants.iter().zip(ranks).map(finisher).collect::<Vec<_>>())
}

impl Ending {
    pub(super) fn new(entrants: &[Entrant], pots: &Pots) -> Self {
        match *entrants {
            [first, second] => Self::HeadsUp(HeadsUp {
                first,
                second,
                first_wins: worth(pots, entrants, &[1, 0]),
                tie: worth(pots, entrants, &[0, 0]),
                second_wins: worth(pots, entrants, &[0, 1]),
            }),
            [a, b, c] => {
                let sides = [[a, b, c], [b, a, c], [c, a, b]].map(|players| Side::new(players, pots));
                Self::ThreeWay(ThreeWay { sides: sides.into(), onlookers: Vec::new() })
            }
            _ => Self::Uncontested(worth(pots, entrants, &[0])),
        }
    }

    /// For each class that the seat may hold.
    pub(super) fn worth(&self, seat: usize, ranges: &Ranges) -> ByClass {
        match self {
            Self::Uncontested(worth) => [worth[seat]; HandClass::COUNT],
            Self::HeadsUp(showdown) => showdown.worth(seat, ranges),
            Self::ThreeWay(showdown) => showdown.estimate(seat).map(|estimate| estimate.mean),
        }
    }

    /// The standard error of [`Ending::worth`].
    pub(super) fn error(&self, seat: usize) -> ByClass {
        match self {
            Self::ThreeWay(showdown) => showdown.estimate(seat).map(|estimate| estimate.error),
            _ => [0.0; HandClass::COUNT],
        }
    }
}

pub(super) struct HeadsUp {
    first: Entrant,
    second: Entrant,
    first_wins: BySeat,
    tie: BySeat,
    second_wins: BySeat,
}

impl HeadsUp {
    fn worth(&self, seat: usize, ranges: &Ranges) -> ByClass {
        let tie = self.tie[seat];
        let (villain, on_a_win, on_a_loss) = if seat == self.second.seat {
            (self.first, self.second_wins[seat] - tie, self.first_wins[seat] - tie)
        } else {
            (self.second, self.first_wins[seat] - tie, self.second_wins[seat] - tie)
        };
        let Meetings { met, won, lost } = &ranges.of(villain).meetings;
        let beside_a_tie = |class: usize| won[class] * on_a_win + lost[class] * on_a_loss;
        if seat == self.first.seat || seat == self.second.seat {
            return std::array::from_fn(|class| tie + beside_a_tie(class) / met[class]);
        }
        // An onlooker sees the first player's whole range meet the second's.
        let mut total = 0.0;
        let mut meetings = 0.0;
        if on_a_win != 0.0 || on_a_loss != 0.0 {
            for (class, (weight, combos)) in ranges.of(self.first).weights.iter().zip(&*COMBOS).enumerate() {
                total += weight * combos * beside_a_tie(class);
                meetings += weight * combos * met[class];
            }
        }
        [if meetings > 0.0 { tie + total / meetings } else { tie }; HandClass::COUNT]
    }
}

#[derive(Clone, Copy, Default)]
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
    /// For each class that the player may hold.
    estimates: [Estimate; HandClass::COUNT],
}

impl Side {
    fn new(players: [Entrant; 3], pots: &Pots) -> Self {
        let by_outcome = std::array::from_fn(|outcome| worth(pots, &players, &ranks(outcome)));
        Self { players, by_outcome, estimates: [Estimate::default(); HandClass::COUNT] }
    }

    fn hero(&self) -> Entrant {
        self.players[0]
    }
}

pub(super) struct ThreeWay {
    sides: Vec<Side>,
    /// For each seat, were it not in the pot.
    onlookers: Vec<Estimate>,
}

impl ThreeWay {
    fn estimate(&self, seat: usize) -> [Estimate; HandClass::COUNT] {
        let own_side = self.sides.iter().find(|side| side.hero().seat == seat);
        own_side.map_or_else(|| [self.onlookers[seat]; HandClass::COUNT], |side| side.estimates)
    }

    /// An empty tally for each side.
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
            let estimate =
                |class| Estimate::of(tally.outcomes(class), |outcome| side.by_outcome[outcome][seat]);
            side.estimates = std::array::from_fn(estimate);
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

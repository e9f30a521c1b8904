//! What each way of ending a hand is worth to each seat.

use drill_eval::HandClass;

use super::ranges::Ranges;
use super::three_way_ending::ThreeWay;
use super::tree::Entrant;
use crate::endings::BySeat;
use crate::matchups::{ByClass, COMBOS, Meetings};
use crate::push_fold::game::Game;

pub(super) enum Ending {
    Uncontested(BySeat),
    HeadsUp(HeadsUp),
    ThreeWay(ThreeWay),
}

impl Ending {
    pub(super) fn new(entrants: &[Entrant], game: &Game) -> Self {
        let seats: Vec<_> = entrants.iter().map(|entrant| entrant.seat).collect();
        match *entrants {
            [first, second] => Self::HeadsUp(HeadsUp {
                first,
                second,
                first_wins: game.worth(&seats, &[1, 0]),
                tie: game.worth(&seats, &[0, 0]),
                second_wins: game.worth(&seats, &[0, 1]),
            }),
            [a, b, c] => Self::ThreeWay(ThreeWay::new([a, b, c], game)),
            _ => Self::Uncontested(game.worth(&seats, &[0])),
        }
    }

    /// For each class that the seat may hold.
    pub(super) fn worth(&self, seat: usize, ranges: &Ranges) -> ByClass {
        match self {
            Self::Uncontested(worth) => [worth[seat]; HandClass::COUNT],
            Self::HeadsUp(showdown) => showdown.worth(seat, ranges),
            Self::ThreeWay(showdown) => showdown.worth(seat, ranges),
        }
    }

    /// The standard error of [`Ending::worth`].
    pub(super) fn error(&self, seat: usize) -> ByClass {
        match self {
            Self::ThreeWay(showdown) => showdown.error(seat),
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

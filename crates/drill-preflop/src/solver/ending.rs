//! The ways in which the betting before the flop ends, and what each hand is then worth.

use std::collections::HashMap;

use drill_core::GainUnit;
use drill_table::{AllIn, Chips, Table};

use super::flop_values::FlopValues;
use super::row::Row;
use super::shares::Contest;
use super::walk::{Ranges, Values};
use crate::endings::{BySeat, Endings};
use crate::limits::MOST_AT_A_TABLE;

/// What each seat has gained since the hand began.
type Gains = [f32; MOST_AT_A_TABLE];

/// The orders in which three players can finish, as their ranks.
const ORDERS: [[u8; 3]; 6] = [[2, 1, 0], [2, 0, 1], [1, 2, 0], [0, 2, 1], [1, 0, 2], [0, 1, 2]];

pub(super) enum Ending {
    Uncontested(Gains),
    AllIn {
        seats: [usize; 2],
        first_wins: Gains,
        tie: Gains,
        second_wins: Gains,
    },
    ThreeWayAllIn {
        seats: [usize; 3],
        by_order: Box<[Gains; ORDERS.len()]>,
    },
    /// A flop, or an all-in of four or more. A hand gains by its share of the pot, and an onlooker has only the base.
    Shared {
        seats: Vec<usize>,
        stack_to_pot: f32,
        base: Gains,
        for_the_pot: Gains,
    },
}

/// Values endings, and remembers the worth of each set of stacks, which ICM is slow to find.
pub(super) struct Valuer<'a> {
    endings: &'a Endings,
    first_worth: BySeat,
    known: HashMap<Vec<u64>, Gains>,
}

/// A guess at the betting after the flop: how much more each player puts in, and how often. It only sets what rake,
/// prizes and bounties add to a pot's worth in chips.
fn later_betting(pot: Chips, stack_to_pot: f32, players: usize) -> [(Chips, f32); 3] {
    let root_of_the_all_ins = 2.0 / players as f32 / (1.0 + stack_to_pot / 2.0);
    let all_ins = root_of_the_all_ins * root_of_the_all_ins;
    let others = (1.0 - all_ins) / 2.0;
    [(0, others), (2 * pot / players as Chips, others), (Chips::MAX, all_ins)]
}

impl<'a> Valuer<'a> {
    pub(super) fn new(endings: &'a Endings) -> Self {
        Self { endings, first_worth: endings.first_worth(), known: HashMap::new() }
    }

    fn gains(&mut self, chips: &AllIn, players: &[usize], ranks: &[u8]) -> Gains {
        let paid = self.endings.pay(chips, players, ranks);
        let value = || {
            let mut gains = Gains::default();
            for (seat, worth) in self.endings.worth(&paid).into_iter().enumerate() {
                gains[seat] = (worth - self.first_worth[seat]) as f32;
            }
            gains
        };
        if self.endings.unit() == GainUnit::BigBlinds {
            return value();
        }
        let key = paid.stacks.iter().chain(&paid.bounties).map(|amount| amount.to_bits()).collect();
        *self.known.entry(key).or_insert_with(value)
    }

    fn by_winner(&mut self, table: &Table, seats: &[usize], more: Chips) -> Vec<Gains> {
        let chips = table.showdown_between(seats, more);
        let ranks = |winner| seats.iter().map(|&seat| u8::from(seat == winner)).collect::<Vec<_>>();
        seats.iter().map(|&winner| self.gains(&chips, seats, &ranks(winner))).collect()
    }

    fn shared(&mut self, table: &Table, seats: Vec<usize>, stack_to_pot: f32) -> Ending {
        let players = seats.len() as f32;
        let as_it_stands = self.by_winner(table, &seats, 0);
        let is_linear = stack_to_pot == 0.0 || self.endings.count_only_chips();
        let betting =
            if is_linear { &[(0, 1.0)][..] } else { &later_betting(table.pot(), stack_to_pot, seats.len()) };
        // With an even share of the pot, each player is worth this.
        let mut base = Gains::default();
        for &(more, chance) in betting {
            for gains in if more == 0 { as_it_stands.clone() } else { self.by_winner(table, &seats, more) } {
                base.iter_mut().zip(gains).for_each(|(mean, gain)| *mean += gain * chance / players);
            }
        }
        let mut for_the_pot = Gains::default();
        for (place, &seat) in seats.iter().enumerate() {
            let losses =
                as_it_stands.iter().map(|gains| gains[seat]).sum::<f32>() - as_it_stands[place][seat];
            let with_no_share = losses / (players - 1.0);
            for_the_pot[seat] = players * (base[seat] - with_no_share);
            base[seat] = with_no_share;
        }
        Ending::Shared { seats, stack_to_pot, base, for_the_pot }
    }

    /// Whether two players could go on betting after the flop, beside one who is all-in.
    pub(super) fn is_checked_down(table: &Table) -> bool {
        let stacks = || table.seats().iter().filter(|seat| !seat.folded).map(|seat| seat.stack);
        stacks().any(|stack| stack == 0) && stacks().filter(|&stack| stack > 0).count() > 1
    }

    /// The table's betting before the flop is over. Once one player is all-in, the others check it down.
    pub(super) fn ending(&mut self, table: &Table) -> Ending {
        let seats: Vec<_> = (0..table.seats().len()).filter(|&seat| !table.seats()[seat].folded).collect();
        let mut behind: Vec<_> = seats.iter().map(|&seat| table.seats()[seat].stack).collect();
        behind.sort_unstable();
        let chips = || table.showdown_between(&seats, 0);
        match (&seats[..], &behind[..]) {
            ([_], _) => {
                Ending::Uncontested(self.gains(&AllIn { behind: table.stacks(), pots: Vec::new() }, &[], &[]))
            }
            (&[first, second], [0, _]) => {
                let chips = chips();
                let [first_wins, tie, second_wins] =
                    [[1, 0], [0, 0], [0, 1]].map(|ranks| self.gains(&chips, &seats, &ranks));
                Ending::AllIn { seats: [first, second], first_wins, tie, second_wins }
            }
            (&[a, b, c], [0, ..]) => {
                let chips = chips();
                Ending::ThreeWayAllIn {
                    seats: [a, b, c],
                    by_order: Box::new(ORDERS.map(|ranks| self.gains(&chips, &seats, &ranks))),
                }
            }
            (_, [0, ..]) => self.shared(table, seats, 0.0),
            _ => {
                let second_deepest = behind[behind.len() - 2];
                self.shared(table, seats, second_deepest as f32 / table.pot() as f32)
            }
        }
    }
}

fn all_in(seats: [usize; 2], [first_wins, tie, second_wins]: [&Gains; 3], ranges: &Ranges) -> Values {
    /// As a share of the pot, a tie that is this near an even chance is worth one.
    const EVEN: f32 = 1e-5;
    let [first, second] = seats;
    let mut values = Values::for_onlookers(*tie);
    for (seat, other, won, lost) in
        [(first, second, first_wins, second_wins), (second, first, second_wins, first_wins)]
    {
        let opposing = ranges[other];
        if opposing.is_empty() {
            continue;
        }
        let pot = won[seat] - lost[seat];
        let mut row = opposing.equity().map(|equity| lost[seat] + pot * equity);
        let for_a_tie = tie[seat] - (won[seat] + lost[seat]) / 2.0;
        if for_a_tie.abs() > EVEN * pot {
            row.add_scaled(opposing.ties(), for_a_tie);
        }
        values.rows.push((seat, row));
    }
    if !ranges[first].is_empty() && !ranges[second].is_empty() {
        let wins = ranges[second].equity().mean(&ranges[first].beside([ranges[second]]));
        values.onlookers =
            std::array::from_fn(|seat| wins * first_wins[seat] + (1.0 - wins) * second_wins[seat]);
    }
    values
}

/// As one player's classes see it, the chance of losing to both opponents, of beating only the next or only the
/// last, and of beating both.
fn finishes(contest: &Contest, [next, last]: [usize; 2], beats_both: &Row) -> [Row; 4] {
    let [beats_next, beats_last] = [next, last].map(|place| contest.ranges[place].equity());
    let mut finishes = [Row::ZERO; 4];
    for class in 0..Row::LEN {
        let both = beats_both[class].min(beats_next[class]).min(beats_last[class]);
        finishes[0][class] = 1.0 - beats_next[class] - beats_last[class] + both;
        finishes[1][class] = beats_next[class] - both;
        finishes[2][class] = beats_last[class] - both;
        finishes[3][class] = both;
    }
    finishes
}

fn three_way_all_in(contest: &Contest, seats: &[usize], by_order: &[Gains]) -> Values {
    let mut values = Values::for_onlookers(Gains::default());
    values.rows.reserve(seats.len());
    for (player, beats_both) in contest.shares().iter().enumerate() {
        let [next, last] = [1, 2].map(|step| (player + step) % seats.len());
        let ranges = &contest.ranges;
        let next_is_ahead = ranges[last].equity().mean(&ranges[next].beside([ranges[last]]));
        // What each finish pays each seat, over the orders that it may be.
        let mut paid = [Gains::default(); 4];
        for (ranks, gains) in ORDERS.iter().zip(by_order) {
            let [beats_next, beats_last] = [next, last].map(|other| ranks[player] > ranks[other]);
            let chance = match ranks[next] > ranks[last] {
                _ if beats_next != beats_last => 1.0,
                true => next_is_ahead,
                false => 1.0 - next_is_ahead,
            };
            let paid = &mut paid[usize::from(beats_next) + 2 * usize::from(beats_last)];
            paid.iter_mut().zip(gains).for_each(|(sum, gain)| *sum += chance * gain);
        }
        let mut row = Row::ZERO;
        let weights = (player == 0).then(|| contest.weights(player));
        for (chances, paid) in finishes(contest, [next, last], beats_both).iter().zip(&paid) {
            row.add_scaled(chances, paid[seats[player]]);
            if let Some(weights) = &weights {
                let chance = chances.mean(weights);
                values.onlookers.iter_mut().zip(paid).for_each(|(sum, gain)| *sum += chance * gain);
            }
        }
        values.rows.push((seats[player], row));
    }
    values
}

impl Ending {
    /// Each seat loses what it has put in.
    pub(super) fn with_nothing_won(table: &Table) -> Self {
        let mut gains = Gains::default();
        for ((gain, player), &stack) in gains.iter_mut().zip(table.seats()).zip(&table.setup().stacks) {
            *gain = -((stack - player.stack) as f32) / table.setup().min_bet as f32;
        }
        Self::Uncontested(gains)
    }

    pub(super) fn values(&self, ranges: &Ranges, flops: &FlopValues) -> Values {
        let contest = |seats: &[usize], stack_to_pot| Contest {
            values: flops,
            ranges: seats.iter().map(|&seat| ranges[seat]).collect(),
            stack_to_pot,
        };
        match self {
            Self::Uncontested(gains) => Values::for_onlookers(*gains),
            Self::AllIn { seats, first_wins, tie, second_wins } => {
                all_in(*seats, [first_wins, tie, second_wins], ranges)
            }
            Self::ThreeWayAllIn { seats, by_order } => {
                three_way_all_in(&contest(seats, 0.0), seats, &by_order[..])
            }
            Self::Shared { seats, stack_to_pot, base, for_the_pot } => {
                let worth = |(&seat, shares): (&usize, Row)| {
                    (seat, shares.map(|share| base[seat] + share * for_the_pot[seat]))
                };
                Values {
                    rows: seats.iter().zip(contest(seats, *stack_to_pot).shares()).map(worth).collect(),
                    onlookers: *base,
                }
            }
        }
    }
}

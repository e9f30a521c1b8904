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
///
/// Under prizes players put in less. Flop solves with prizes fit a chance that falls as the largest bubble factor rises.
fn later_betting(pot: Chips, stack_to_pot: f32, players: usize, bubble_factor: f32) -> [(Chips, f32); 3] {
    let root_of_the_all_ins = 2.0 / players as f32 / (1.0 + stack_to_pot / 2.0);
    let all_ins = root_of_the_all_ins * root_of_the_all_ins;
    let [bets, all_ins] = [(1.0 - all_ins) / 2.0, all_ins].map(|chance| chance / bubble_factor);
    [(0, 1.0 - bets - all_ins), (2 * pot / players as Chips, bets), (Chips::MAX, all_ins)]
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

    /// The most that a chip lost costs one of the players, as a multiple of what a chip won gains. It is at least 1.
    fn bubble_factor(&mut self, table: &Table, seats: &[usize], as_it_stands: &[Gains]) -> f32 {
        if self.endings.unit() == GainUnit::BigBlinds {
            return 1.0;
        }
        let all_in = self.by_winner(table, seats, Chips::MAX);
        let of_the_player = |(place, &seat): (usize, &usize)| {
            let now = as_it_stands.iter().map(|gains| gains[seat]).sum::<f32>() / seats.len() as f32;
            let won = all_in[place][seat] - now;
            let lost = won - all_in.iter().map(|gains| gains[seat] - now).sum::<f32>();
            lost / won.max(f32::MIN_POSITIVE)
        };
        seats.iter().enumerate().map(of_the_player).fold(1.0, f32::max)
    }

    fn shared(&mut self, table: &Table, seats: Vec<usize>, stack_to_pot: f32) -> Ending {
        let players = seats.len() as f32;
        let as_it_stands = self.by_winner(table, &seats, 0);
        let is_linear = stack_to_pot == 0.0 || self.endings.count_only_chips();
        let betting = match is_linear {
            true => &[(0, 1.0)][..],
            false => {
                let bubble_factor = self.bubble_factor(table, &seats, &as_it_stands);
                &later_betting(table.pot(), stack_to_pot, seats.len(), bubble_factor)
            }
        };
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

fn three_way_all_in(contest: &Contest, seats: &[usize], by_order: &[Gains]) -> Values {
    let mut values = Values::for_onlookers(Gains::default());
    values.rows.reserve(seats.len());
    for (player, shares) in contest.shares().iter().enumerate() {
        let [next, last] = [1, 2].map(|step| (player + step) % seats.len());
        let ranges = &contest.ranges;
        let [beats_next, beats_last] = [next, last].map(|place| ranges[place].equity());
        let next_is_ahead = beats_last.mean(&ranges[next].beside([ranges[last]]));
        let beats_both = shares.zip(beats_next, f32::min).zip(beats_last, f32::min);
        let beats_neither = Row::all(1.0) - beats_next - beats_last + &beats_both;
        // One player's view is enough for the onlookers.
        let weights = (player == 0).then(|| contest.weights(player));
        let mut row = Row::ZERO;
        for (ranks, gains) in ORDERS.iter().zip(by_order) {
            let in_that_order = if ranks[next] > ranks[last] { next_is_ahead } else { 1.0 - next_is_ahead };
            let mut chances = Row::ZERO;
            match (ranks[player] > ranks[next], ranks[player] > ranks[last]) {
                (true, true) => chances.add_scaled(&beats_both, in_that_order),
                (true, false) => chances = *beats_next - &beats_both,
                (false, true) => chances = *beats_last - &beats_both,
                (false, false) => chances.add_scaled(&beats_neither, in_that_order),
            }
            row.add_scaled(&chances, gains[seats[player]]);
            if let Some(weights) = &weights {
                let chance = chances.mean(weights);
                values.onlookers.iter_mut().zip(gains).for_each(|(sum, gain)| *sum += chance * gain);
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

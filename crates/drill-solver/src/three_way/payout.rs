//! What one ending pays a player.

use std::array::from_fn;
use std::cmp::Ordering;

use crate::showdown::Measure;
use crate::worth::Worth;
use crate::{Player, Round};

/// A term under this share of the largest is left over from rounding.
const NEGLIGIBLE: f64 = 1e-9;

/// The chips for each product of a measure against the next opponent and a measure against the last.
#[derive(Clone, Copy, Default)]
pub(crate) struct Payout([[f32; Measure::ALL.len()]; Measure::ALL.len()]);

/// For each measure, its part in a gain that depends on how a hand compares with one opponent's.
fn by_measure(gain: impl Fn(Ordering) -> f64) -> [f64; Measure::ALL.len()] {
    let [won, tied, lost] = [Ordering::Greater, Ordering::Equal, Ordering::Less].map(gain);
    let met = (won + lost) / 2.0;
    [met, (won - lost) / 2.0, tied - met]
}

impl Payout {
    /// One chip for every pair of hands that is met.
    pub(super) const FOR_MEETING: Self = Self([[1.0, 0.0, 0.0], [0.0; 3], [0.0; 3]]);

    /// Where nobody bets again. The hand of a player who has folded plays no part.
    pub(crate) fn at(round: &Round, worth: &Worth, player: Player) -> Self {
        let is_live = |it: Player| !round.seats[it].has_folded;
        let [is_next_met, is_last_met] = player.others().map(|other| is_live(player) && is_live(other));
        let standing = |is_met: bool, standing| if is_met { standing } else { Ordering::Less };
        let place = |standing: Ordering| (standing as i8 + 1) as usize;
        let mut gains = [[None; 3]; 3];
        let mut gain = |next, last| {
            let standings = [standing(is_next_met, next), standing(is_last_met, last)];
            let known = &mut gains[place(standings[0])][place(standings[1])];
            *known.get_or_insert_with(|| worth.of_standing(player, round, standings))
        };
        let orders = [Ordering::Less, Ordering::Equal, Ordering::Greater];
        let gains = orders.map(|next| orders.map(|last| gain(next, last)));

        let by_last = gains.map(|gains| by_measure(|last| gains[place(last)]));
        let chips: [_; 3] = from_fn(|last| by_measure(|next| by_last[place(next)][last]));
        let largest = chips.as_flattened().iter().fold(0.0, |most, chips| chips.abs().max(most));
        let kept = |chips: f64| if chips.abs() > NEGLIGIBLE * largest { chips as f32 } else { 0.0 };
        Self(from_fn(|next| from_fn(|last| kept(chips[last][next]))))
    }

    #[inline(always)]
    pub(crate) fn of(&self, [next, last]: [Measure; 2]) -> f32 {
        self.0[next as usize][last as usize]
    }

    /// The products that it pays for.
    pub(super) fn terms(&self) -> impl Iterator<Item = [Measure; 2]> {
        let products = Measure::ALL.into_iter().flat_map(|next| Measure::ALL.map(|last| [next, last]));
        products.filter(|&measures| self.of(measures) != 0.0)
    }
}

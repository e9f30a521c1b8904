//! Folds and showdowns among three players, where a hand's value is a sum over pairs of opposing hands.
//!
//! What an ending pays depends on whether a hand beats, ties or loses to each opponent. So it is a sum of a few
//! products, each of one [measure](crate::showdown::Measure) against the one opponent and one against the other.

mod apart;
mod endings;
mod equity;
mod exact;
mod payout;

use std::cell::RefCell;

pub(crate) use endings::Endings;
pub use equity::{equities_against_two, three_way_equities};
pub(crate) use payout::Payout;

use crate::lanes::{Instructions, Kernel, Lanes, Vector};
use crate::layout::Hands;
use crate::showdown::{RankedHand, RankedHands, Showdown, Sums};
use crate::{ByPlayer, Player};

/// Which cards are known not to be in an opponent's hand.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Removal {
    /// The board's, the player's and the other opponent's.
    Exact,
    /// Only the board's and the player's, as if the opponents were dealt from two decks. It is many times as fast.
    Apart,
}

/// How each player's hands compare with the others' on one board.
pub(crate) struct ThreeWayShowdowns {
    /// Against each of [the others](Player::others).
    pairs: ByPlayer<[Showdown; 2]>,
    weakest_first: ByPlayer<Vec<RankedHand>>,
}

#[derive(Default)]
struct Scratch {
    apart: [Sums; 2],
    exact: exact::Scratch,
}

thread_local! {
    static SCRATCH: RefCell<Scratch> = RefCell::default();
}

/// Adds what some endings pay to a player's rows of values.
pub(crate) struct Settling<'a> {
    pub(crate) hands: &'a ByPlayer<Hands>,
    pub(crate) showdowns: &'a ThreeWayShowdowns,
    pub(crate) player: Player,
    pub(crate) removal: Removal,
    pub(crate) endings: &'a Endings,
    /// The rows of each of [the others](Player::others).
    pub(crate) reach: [&'a [Lanes]; 2],
}

struct Work<'a> {
    settling: &'a Settling<'a>,
    values: &'a mut [Lanes],
    scratch: &'a mut Scratch,
}

impl Kernel for Work<'_> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        let values = V::slice_mut(self.values);
        match self.settling.removal {
            Removal::Apart => apart::settle(self.settling, values, &mut self.scratch.apart),
            Removal::Exact => exact::settle(self.settling, values, &mut self.scratch.exact),
        }
    }
}

impl Settling<'_> {
    pub(crate) fn add_to(&self, values: &mut [Lanes], instructions: Instructions) {
        SCRATCH.with_borrow_mut(|scratch| instructions.run(Work { settling: self, values, scratch }));
    }
}

impl ThreeWayShowdowns {
    pub(crate) fn new(hands: &ByPlayer<Hands>, ranked: ByPlayer<RankedHands>) -> Self {
        let pairs = ByPlayer::of_three(|player| {
            let twins = &hands[player].twins;
            std::array::from_fn(|side| {
                Showdown::new(&ranked[player], &ranked[player.others()[side]], &twins[side])
            })
        });
        Self { pairs, weakest_first: ranked.map(|hands| hands.weakest_first) }
    }
}

//! Each hand once: the better of two copies, and both of two hands that share a number.

use std::collections::HashMap;
use std::convert::Infallible;

use crate::OwnHand;

/// What a hand is, beside those that are held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// No hand that is held has its number.
    New,
    /// Another hand has its number, so it has been given a suffix.
    Renumbered,
    /// It tells more than the copy that is held, and takes that one's place.
    BetterCopy,
    /// The copy that is held tells as much.
    Repeat,
}

impl OwnHand {
    /// Sets a hand beside those that are held. `held` finds the one with a hand's identity.
    pub fn arrive<E>(
        self,
        mut held: impl FnMut(&Self) -> Result<Option<Self>, E>,
    ) -> Result<(Self, Arrival), E> {
        let Some(other) = held(&self)? else { return Ok((self, Arrival::New)) };
        if self.history().is_same_deal(other.history()) {
            let is_better = self.history().tells_more_than(other.history());
            return Ok((self, if is_better { Arrival::BetterCopy } else { Arrival::Repeat }));
        }
        let renumbered = self.renumbered();
        let arrival = if held(&renumbered)?.is_some() { Arrival::Repeat } else { Arrival::Renumbered };
        Ok((renumbered, arrival))
    }
}

/// Hands in the order that they came, each once.
#[derive(Debug, Default)]
pub struct DistinctHands {
    hands: Vec<OwnHand>,
    places: HashMap<String, usize>,
}

impl DistinctHands {
    /// Adds a hand, unless as good a copy is held.
    pub fn add(&mut self, hand: OwnHand) -> Arrival {
        let held = |hand: &OwnHand| self.places.get(&hand.identity()).map(|&place| self.hands[place].clone());
        let Ok((hand, arrival)) = hand.arrive(|hand| Ok::<_, Infallible>(held(hand)));
        match arrival {
            Arrival::New | Arrival::Renumbered => {
                self.places.insert(hand.identity(), self.hands.len());
                self.hands.push(hand);
            }
            Arrival::BetterCopy => {
                let place = self.places[&hand.identity()];
                self.hands[place] = hand;
            }
            Arrival::Repeat => {}
        }
        arrival
    }

    pub fn into_hands(self) -> Vec<OwnHand> {
        self.hands
    }
}

//! A lock as the walks of the tree use it.

use drill_core::Card;
use drill_eval::Combo;

use crate::lanes::{Lanes, row_of};
use crate::tree::{NodeRef, StreetTree, find_node};
use crate::{ByPlayer, Error, Line, Lock, Player};

/// A lock, found in the tree and laid out by hand.
pub(crate) struct PlacedLock {
    pub(crate) depth: usize,
    pub(crate) player: Player,
    /// The place among the player's nodes.
    pub(crate) node: usize,
    /// The cards that must have come for it to hold.
    pub(crate) cards: Vec<Card>,
    /// 1 for each hand that is locked.
    pub(crate) hands: Vec<Lanes>,
    pub(crate) shares: Vec<f32>,
}

impl PlacedLock {
    pub(crate) fn new(lock: &Lock, trees: &[StreetTree], hands: ByPlayer<&[Combo]>) -> Result<Self, Error> {
        let found = find_node(&lock.line, trees).map_err(|cause| lock.error(cause))?;
        if found.is_ambiguous {
            return Err(lock.error("it fits several lines, so give the amount of each bet and raise"));
        }
        let NodeRef { node, depth, player, place } = found.first;
        if lock.line.cards.len() > depth {
            return Err(lock.error("it names a card that comes after that decision"));
        }
        if lock.shares.len() != node.actions.len() {
            let actions = Line::new(&node.actions, &[]);
            return Err(lock.error(format_args!("give one share for each of its actions: {actions}")));
        }
        let is_locked = |&hand: &Combo| lock.hands.as_ref().is_none_or(|locked| locked.weight(hand) > 0.0);
        if !hands[player].iter().any(is_locked) {
            return Err(lock.error(format_args!("{player} acts there, and holds none of those hands")));
        }
        let total: f32 = lock.shares.iter().sum();
        Ok(Self {
            depth,
            player,
            node: place,
            cards: lock.line.cards.clone(),
            hands: row_of(hands[player], |hand| f32::from(is_locked(hand))),
            shares: lock.shares.iter().map(|share| share / total).collect(),
        })
    }
}

//! The boards of a solve, each with its strategies.

use std::sync::{Mutex, MutexGuard, PoisonError};

use drill_eval::SuitMap;

use crate::lanes::{Lanes, WIDTH, flat_mut};
use crate::layout::{Hands, Layout, Reached};
use crate::showdown::{self, Showdown};
use crate::store::Store;
use crate::threads::map_in_order;

pub(crate) struct BoardNode {
    pub(crate) at: Reached,
    pub(crate) showdowns: [Showdown; 2],
    stores: [Mutex<Store>; 2],
    pub(crate) alike: [AlikeHands; 2],
    pub(crate) children: Vec<Child>,
    /// Where only some next cards are solved, what makes each hand's chances add up to 1 again.
    pub(crate) shortfalls: Option<[Vec<Lanes>; 2]>,
}

/// A next card, which stands for all that are like it.
pub(crate) struct Child {
    /// The chance of it or any of its likes.
    pub(crate) chance: f32,
    pub(crate) node: BoardNode,
}

/// The groups of a player's hands that differ only by interchangeable suits.
pub(crate) struct AlikeHands(Vec<Vec<u16>>);

impl AlikeHands {
    pub(crate) fn new(hands: &Hands, symmetries: &[SuitMap]) -> Self {
        let group = |(place, &hand)| {
            let mut group: Vec<_> =
                symmetries.iter().map(|map| hands.place(map.combo(hand)) as u16).collect();
            group.sort_unstable();
            group.dedup();
            (group.len() > 1 && usize::from(group[0]) == place).then_some(group)
        };
        Self(if symmetries.len() > 1 {
            hands.combos.iter().enumerate().filter_map(group).collect()
        } else {
            Vec::new()
        })
    }

    /// Gives each hand its group's mean. That turns one card's values into those of all its likes, and leaves
    /// like hands with the very same bits, so that their strategies cannot drift apart.
    pub(crate) fn average(&self, row: &mut [Lanes]) {
        let row = flat_mut(row);
        for group in &self.0 {
            if let [one, other] = group[..] {
                let mean = (row[usize::from(one)] + row[usize::from(other)]) * 0.5;
                row[usize::from(one)] = mean;
                row[usize::from(other)] = mean;
            } else {
                let mean = group.iter().map(|&hand| row[usize::from(hand)]).sum::<f32>() / group.len() as f32;
                group.iter().for_each(|&hand| row[usize::from(hand)] = mean);
            }
        }
    }
}

/// The rivers of a flop hold nearly all of its memory, so they keep their numbers in 16 bits.
fn is_compact(at: &Reached) -> bool {
    at.depth == 2
}

fn cell_count(layout: &Layout, at: &Reached, side: usize) -> usize {
    let tree = &layout.trees[at.depth];
    (tree.sides[side].rows - tree.entries) * layout.blocks(side)
}

impl BoardNode {
    /// A board with no next cards yet.
    pub(crate) fn alone(layout: &Layout, at: &Reached) -> Self {
        let order = layout.hands.each_ref().map(|hands| showdown::in_order(&hands.combos, &at.board));
        let showdown = |side: usize| {
            let own = &layout.hands[side];
            let other = &layout.hands[1 - side];
            Showdown::new([&own.combos, &other.combos], [&order[side], &order[1 - side]], &own.twins)
        };
        let is_river = at.depth + 1 == layout.trees.len();
        let symmetries = if is_river { &[] } else { &at.symmetries[..] };
        Self {
            at: at.clone(),
            showdowns: [0, 1].map(showdown),
            stores: [0, 1].map(|side| Mutex::new(Store::new(cell_count(layout, at, side), is_compact(at)))),
            alike: layout.hands.each_ref().map(|hands| AlikeHands::new(hands, symmetries)),
            children: Vec::new(),
            shortfalls: None,
        }
    }

    /// A board with every run-out.
    pub(crate) fn whole(layout: &Layout, at: &Reached, parallel: bool) -> Self {
        let child = |next: &Reached| Child {
            chance: next.likes as f32 * at.chance_of_a_card(),
            node: Self::whole(layout, next, false),
        };
        Self {
            children: map_in_order(&at.next().collect::<Vec<_>>(), parallel, child),
            ..Self::alone(layout, at)
        }
    }

    /// What a board takes, with at most this many rivers for each turn.
    pub(crate) fn bytes(layout: &Layout, at: &Reached, most_rivers: usize) -> u64 {
        let own = |side| {
            Store::bytes(cell_count(layout, at, side), is_compact(at))
                + layout.blocks(side) * WIDTH * Showdown::BYTES_A_HAND
        };
        let later = at.next().take(if at.depth == 0 { usize::MAX } else { most_rivers });
        (own(0) + own(1)) as u64 + later.map(|next| Self::bytes(layout, &next, most_rivers)).sum::<u64>()
    }

    pub(crate) fn store(&self, side: usize) -> MutexGuard<'_, Store> {
        self.stores[side].lock().unwrap_or_else(PoisonError::into_inner)
    }
}

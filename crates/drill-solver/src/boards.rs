//! The boards of a solve, each with its strategies.

use std::sync::{Mutex, MutexGuard, PoisonError};

use drill_core::Street;
use drill_eval::SuitMap;

use crate::lanes::{Lanes, WIDTH, flat_mut};
use crate::layout::{Hands, Layout, Runout};
use crate::merged::MergedRivers;
use crate::showdown::Showdown;
use crate::store::{Store, Walk};
use crate::threads::map_in_order;
use crate::three_way::ThreeWayShowdowns;
use crate::{ByPlayer, Player};

const RIVER_OF_A_FLOP: usize = 2;

/// How the rivers that are to come are solved.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Rivers {
    /// Each on its own, with every hand.
    Real,
    /// As a small game that has every kind of river.
    Merged,
    /// The same, with the betting played on only a sample of the flush cards.
    Sampled,
}

impl Rivers {
    fn are_merged_after(self, runout: &Runout) -> bool {
        self != Self::Real && runout.board.street() == Street::Turn
    }
}

/// How each player's hands compare with the others' on a board.
#[expect(
    clippy::large_enum_variant,
    reason = "the large one is the usual one, and is read in the hottest loop"
)]
pub(crate) enum Showdowns {
    HeadsUp(ByPlayer<Showdown>),
    ThreeWay(Box<ThreeWayShowdowns>),
}

pub(crate) struct BoardNode {
    pub(crate) runout: Runout,
    pub(crate) showdowns: Showdowns,
    stores: ByPlayer<Mutex<Store>>,
    pub(crate) alike: ByPlayer<AlikeHands>,
    pub(crate) children: Vec<Child>,
    /// On a turn, these may stand in for its children.
    pub(crate) merged: Option<MergedRivers>,
}

/// A next card, which stands for all that are like it.
pub(crate) struct Child {
    /// The chance of it or any card like it.
    pub(crate) chance: f32,
    pub(crate) node: BoardNode,
}

impl Child {
    fn all(
        layout: &Layout,
        runout: &Runout,
        parallel: bool,
        node: impl Fn(&Runout) -> BoardNode + Sync,
    ) -> Vec<Self> {
        let child = |next: &Runout| Self {
            chance: next.alike_cards as f32 * runout.chance_of_a_card(layout.players().len()),
            node: node(next),
        };
        map_in_order(&runout.next().collect::<Vec<_>>(), parallel, child)
    }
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
        let combos = if symmetries.len() > 1 { &hands.combos[..] } else { &[] };
        Self(combos.iter().enumerate().filter_map(group).collect())
    }

    /// Gives each hand its group's mean. That turns one card's values into those of all cards like it, and leaves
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
fn is_compact(runout: &Runout) -> bool {
    runout.depth == RIVER_OF_A_FLOP
}

fn cell_count(layout: &Layout, runout: &Runout, player: Player) -> usize {
    layout.trees[runout.depth].action_rows(player) * layout.blocks(player)
}

impl BoardNode {
    /// A board with no next cards yet.
    fn alone(layout: &Layout, runout: &Runout) -> Self {
        let ranked = layout.ranked(&runout.board);
        let showdown = |player: Player| {
            Showdown::new(&ranked[player], &ranked[player.other()], &layout.hands[player].twins[0])
        };
        let showdowns = match layout.is_three_way() {
            false => Showdowns::HeadsUp(ByPlayer::of_two(showdown)),
            true => Showdowns::ThreeWay(Box::new(ThreeWayShowdowns::new(&layout.hands, ranked))),
        };
        let store = |player| Mutex::new(Store::new(cell_count(layout, runout, player), is_compact(runout)));
        let is_river = runout.depth + 1 == layout.trees.len();
        let symmetries = if is_river { &[] } else { &runout.symmetries[..] };
        Self {
            runout: runout.clone(),
            showdowns,
            stores: layout.hands.each(store),
            alike: layout.hands.as_ref().map(|hands| AlikeHands::new(hands, symmetries)),
            children: Vec::new(),
            merged: None,
        }
    }

    /// A board with every run-out.
    pub(crate) fn new(layout: &Layout, runout: &Runout, rivers: Rivers, parallel: bool) -> Self {
        let alone = Self::alone(layout, runout);
        if rivers.are_merged_after(runout) {
            return Self { merged: Some(MergedRivers::new(layout, runout, rivers)), ..alone };
        }
        Self {
            children: Child::all(layout, runout, parallel, |next| Self::new(layout, next, rivers, false)),
            ..alone
        }
    }

    /// Puts real rivers in the place of merged ones. They start from what those have learned.
    pub(crate) fn unmerge(&mut self, layout: &Layout, parallel: bool) {
        let Some(merged) = self.merged.take() else {
            return self.children.iter_mut().for_each(|child| child.node.unmerge(layout, parallel));
        };
        self.children = Child::all(layout, &self.runout, parallel, |river| {
            let river = Self::alone(layout, river);
            merged.teach(layout, &river);
            river
        });
    }

    /// What a board takes, with every run-out.
    pub(crate) fn bytes(layout: &Layout, runout: &Runout, rivers: Rivers) -> u64 {
        let own = |player| {
            Store::bytes(cell_count(layout, runout, player), is_compact(runout))
                + layout.blocks(player) * WIDTH * Showdown::BYTES_A_HAND * (layout.players().len() - 1)
        };
        let later = match rivers.are_merged_after(runout) {
            true => MergedRivers::bytes(layout, runout, rivers) as u64,
            false => runout.next().map(|next| Self::bytes(layout, &next, rivers)).sum(),
        };
        layout.hands.each(own).sum() as u64 + later
    }

    pub(crate) fn store(&self, player: Player) -> MutexGuard<'_, Store> {
        self.stores[player].lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A player's tree on this board, with the locks that hold here.
    pub(crate) fn walk<'a>(&self, layout: &'a Layout, player: Player) -> Walk<'a> {
        let depth = self.runout.depth;
        let locks = layout.locks.iter().filter(|lock| {
            lock.depth == depth && lock.player == player && self.runout.dealt().starts_with(&lock.cards)
        });
        Walk {
            tree: &layout.trees[depth].players[player],
            blocks: layout.blocks(player),
            locks: locks.collect(),
            seen_by: None,
        }
    }
}

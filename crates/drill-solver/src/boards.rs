//! The hands of a game, and the boards that it can reach.

use std::sync::Mutex;

use drill_core::{Card, Street};
use drill_eval::{Board, Combo, Range, SuitMap};

use crate::lanes::{Lanes, WIDTH, flat_mut};
use crate::showdown::{self, Place, Showdown};
use crate::store::Store;
use crate::tree::StreetTree;

/// One player's hands. Their order is the same on every board; a later card only masks some of them.
pub(crate) struct Hands {
    pub(crate) combos: Vec<Combo>,
    /// Scaled so that the greatest is 1.
    pub(crate) weights: Vec<Lanes>,
    /// The greatest weight before scaling.
    pub(crate) scale: f32,
    /// For each symmetry of the game, each hand's image.
    pub(crate) images: Vec<Vec<u16>>,
    twins: Vec<Place>,
}

/// What is fixed for a whole solve.
pub(crate) struct Layout {
    pub(crate) board: Board,
    pub(crate) trees: Vec<StreetTree>,
    pub(crate) hands: [Hands; 2],
    /// The renamings of suits that change neither board nor ranges, from the identity.
    pub(crate) symmetries: Vec<SuitMap>,
}

pub(crate) struct BoardNode {
    /// Streets since the start.
    pub(crate) depth: usize,
    pub(crate) showdowns: [Showdown; 2],
    pub(crate) stores: [Mutex<Store>; 2],
    /// The symmetries that leave each card dealt so far in place.
    pub(crate) symmetries: Vec<usize>,
    pub(crate) children: Vec<Child>,
}

/// A next card, which stands for all that are like it.
pub(crate) struct Child {
    pub(crate) card: Card,
    /// For each other such card, a symmetry that turns it into this one.
    pub(crate) alike: Vec<usize>,
    pub(crate) node: BoardNode,
}

impl Layout {
    pub(crate) fn new(board: Board, ranges: &[Range; 2], trees: Vec<StreetTree>, isomorphism: bool) -> Self {
        let symmetries = match isomorphism && board.street() < Street::River {
            true => SuitMap::preserving(&board, ranges),
            false => SuitMap::all().take(1).collect(),
        };
        let combos = ranges.each_ref().map(|range| range.iter().map(|(hand, _)| hand).collect::<Vec<_>>());
        let hands = [0, 1].map(|side| {
            let own = &combos[side];
            let scale = ranges[side].iter().map(|(_, weight)| weight).fold(0.0, f32::max);
            let mut weights = vec![Lanes::ZERO; own.len().div_ceil(WIDTH)];
            flat_mut(&mut weights)
                .iter_mut()
                .zip(ranges[side].iter())
                .for_each(|(slot, (_, weight))| *slot = weight / scale);
            let place = |hand| own.binary_search(&hand).expect("symmetries keep the range") as u16;
            let image = |map: &SuitMap| own.iter().map(|&hand| place(map.combo(hand))).collect();
            let images = symmetries.iter().map(image).collect();
            Hands {
                combos: own.clone(),
                weights,
                scale,
                images,
                twins: showdown::twins(own, &combos[1 - side]),
            }
        });
        Self { board, trees, hands, symmetries }
    }

    pub(crate) fn blocks(&self, side: usize) -> usize {
        self.hands[side].weights.len()
    }

    /// The rivers of a flop hold nearly all of its memory, so they keep their averages in 16 bits.
    fn is_compact(depth: usize) -> bool {
        depth == 2
    }

    fn cells(&self, depth: usize, side: usize) -> usize {
        (self.trees[depth].sides[side].rows - self.trees[depth].entries) * self.blocks(side)
    }

    /// Each distinct next card, with the symmetries from its likes and those that keep it in place.
    fn next_cards(&self, board: &Board, symmetries: &[usize]) -> Vec<(Card, Board, Vec<usize>, Vec<usize>)> {
        let distinct = Card::ALL.into_iter().filter_map(|card| {
            let (next, image) = (board.with(card)?, |&map: &usize| self.symmetries[map].card(card));
            symmetries.iter().all(|map| image(map) >= card).then_some(())?;
            let back = |other: Card| {
                symmetries.iter().copied().find(|&map| self.symmetries[map].card(other) == card)
            };
            let alike =
                Card::ALL[card.index() + 1..].iter().take(3).filter_map(|&other| back(other)).collect();
            Some((card, next, alike, symmetries.iter().copied().filter(|map| image(map) == card).collect()))
        });
        distinct.collect()
    }

    fn all_symmetries(&self) -> Vec<usize> {
        (0..self.symmetries.len()).collect()
    }

    /// The bytes that [`Layout::allocate`] and this many threads' working rows will take.
    pub(crate) fn bytes(&self, threads: usize) -> u64 {
        let rows = self.trees.iter().flat_map(|tree| &tree.sides).map(|side| side.rows).sum::<usize>();
        let working = rows * self.blocks(0).max(self.blocks(1)) * size_of::<Lanes>() + (1 << 20);
        self.bytes_from(&self.board, &self.all_symmetries(), 0) + (working * (threads + 1)) as u64
    }

    fn bytes_from(&self, board: &Board, symmetries: &[usize], depth: usize) -> u64 {
        let cell = size_of::<Lanes>() * if Self::is_compact(depth) { 3 } else { 4 } / 2;
        let own = |side| self.cells(depth, side) * cell + self.blocks(side) * WIDTH * Showdown::BYTES_A_HAND;
        let later = self.next_cards(board, symmetries);
        (own(0) + own(1)) as u64
            + later.iter().map(|(_, next, _, kept)| self.bytes_from(next, kept, depth + 1)).sum::<u64>()
    }

    pub(crate) fn allocate(&self, parallel: bool) -> BoardNode {
        self.node(&self.board, self.all_symmetries(), 0, parallel)
    }

    fn node(&self, board: &Board, symmetries: Vec<usize>, depth: usize, parallel: bool) -> BoardNode {
        let order = self.hands.each_ref().map(|hands| showdown::in_order(&hands.combos, board));
        let showdown = |side: usize| {
            let (own, other) = (&self.hands[side], &self.hands[1 - side]);
            Showdown::new([&own.combos, &other.combos], [&order[side], &order[1 - side]], &own.twins)
        };
        let child = |(card, next, alike, kept): &(Card, Board, Vec<usize>, Vec<usize>)| Child {
            card: *card,
            alike: alike.clone(),
            node: self.node(next, kept.clone(), depth + 1, false),
        };
        BoardNode {
            depth,
            showdowns: [0, 1].map(showdown),
            stores: [0, 1]
                .map(|side| Mutex::new(Store::new(self.cells(depth, side), Self::is_compact(depth)))),
            children: crate::pass::map_in_order(&self.next_cards(board, &symmetries), parallel, child),
            symmetries,
        }
    }
}

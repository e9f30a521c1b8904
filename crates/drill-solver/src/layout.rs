//! What is fixed for a whole solve: the trees, the hands, and the suits that are alike.

use drill_core::{Card, CardSet, Street};
use drill_eval::{Board, Combo, Range, SuitMap};

use crate::lanes::{Lanes, row_of};
use crate::place::Place;
use crate::placed_lock::PlacedLock;
use crate::showdown::{self, RankedHands};
use crate::tree::{self, StreetTree};
use crate::worth::Worth;
use crate::{ByPlayer, Error, Game, Player};

/// One player's hands. Their order is the same on every board; a later card only masks some of them.
pub(crate) struct Hands {
    pub(crate) combos: Vec<Combo>,
    /// Scaled so that the greatest is 1.
    pub(crate) weights: Vec<Lanes>,
    /// The greatest weight before scaling.
    pub(crate) scale: f32,
    /// For each [opponent](ByPlayer::opponents) and each hand, the place of the same hand among that opponent's.
    pub(crate) twins: Vec<Vec<Place>>,
}

impl Hands {
    pub(crate) fn new(ranges: &ByPlayer<Range>, player: Player) -> Self {
        let range = &ranges[player];
        let hands_of = |range: &Range| range.iter().map(|(hand, _)| hand).collect::<Vec<_>>();
        let combos = hands_of(range);
        let scale = range.iter().map(|(_, weight)| weight).fold(0.0, f32::max);
        let weights = row_of(&combos, |&hand| range.weight(hand) / scale);
        let twins = ranges
            .opponents(player)
            .map(|other| showdown::twins(&combos, &hands_of(&ranges[other])))
            .collect();
        Self { combos, weights, scale, twins }
    }

    /// The place of a hand that is the image of one of these under a symmetry.
    pub(crate) fn place(&self, hand: Combo) -> usize {
        self.combos.binary_search(&hand).expect("symmetries keep the range")
    }

    /// For each of these hands, the weight of the opponent's hands that share no card with it or with `dealt`.
    pub(crate) fn weight_met(&self, others: &Self, weights: &[f32], dealt: CardSet) -> Vec<f64> {
        let mut total = 0.0;
        let mut with_card = [0.0; Card::ALL.len()];
        let mut by_hand = [0.0; Combo::COUNT];
        for (other, &weight) in
            others.combos.iter().zip(weights).filter(|(other, _)| !other.set().overlaps(dealt))
        {
            total += f64::from(weight);
            by_hand[other.index()] = f64::from(weight);
            other.cards().iter().for_each(|card| with_card[card.index()] += f64::from(weight));
        }
        let met = |hand: &Combo| {
            if hand.set().overlaps(dealt) {
                return 0.0;
            }
            let blocked: f64 = hand.cards().map(|card| with_card[card.index()]).iter().sum();
            // The opponent's copy of this hand is blocked by both cards, so it is added back once.
            total + by_hand[hand.index()] - blocked
        };
        self.combos.iter().map(met).collect()
    }
}

#[derive(Clone)]
pub(crate) struct Runout {
    pub(crate) board: Board,
    /// Streets since the start.
    pub(crate) depth: usize,
    /// How many cards, its own last one included, are alike and so solved as this one.
    pub(crate) alike_cards: usize,
    /// The renamings of suits that change nothing here, from the identity.
    pub(crate) symmetries: Vec<SuitMap>,
}

impl Runout {
    /// The cards since the start.
    pub(crate) fn dealt(&self) -> &[Card] {
        let cards = self.board.cards();
        &cards[cards.len() - self.depth..]
    }

    pub(crate) fn last_card(&self) -> Card {
        self.board.cards()[self.board.cards().len() - 1]
    }

    /// The cards that are solved as this one.
    pub(crate) fn cards_like(&self, card: Card) -> CardSet {
        self.symmetries.iter().fold(CardSet::EMPTY, |alike, map| alike.with(map.card(card)))
    }

    /// The board after each next card that stands for those like it.
    pub(crate) fn next(&self) -> impl Iterator<Item = Self> {
        Card::ALL.into_iter().filter_map(|card| {
            let is_lowest_of_its_kind = self.symmetries.iter().all(|map| map.card(card) >= card);
            let board = self.board.with(card).filter(|_| is_lowest_of_its_kind)?;
            let symmetries = self.symmetries.iter().copied().filter(|map| map.card(card) == card).collect();
            Some(Self { board, depth: self.depth + 1, alike_cards: self.cards_like(card).len(), symmetries })
        })
    }

    /// The chance of each next card, for this many hands that do not hold it.
    pub(crate) fn chance_of_a_card(&self, players: usize) -> f32 {
        const HOLE_CARDS: usize = 2;
        1.0 / (Card::ALL.len() - players * HOLE_CARDS - self.board.cards().len()) as f32
    }
}

pub(crate) struct Layout {
    pub(crate) start: Runout,
    pub(crate) trees: Vec<StreetTree>,
    pub(crate) hands: ByPlayer<Hands>,
    pub(crate) locks: Vec<PlacedLock>,
    pub(crate) worth: Worth,
}

/// Whether each range can have a hand at once, with none of these cards.
fn can_be_dealt(ranges: &[&Range], taken: CardSet) -> bool {
    let Some((first, rest)) = ranges.split_first() else { return true };
    first.iter().any(|(hand, _)| !hand.set().overlaps(taken) && can_be_dealt(rest, taken | hand.set()))
}

impl Layout {
    pub(crate) fn new(game: &Game, isomorphism: bool) -> Result<Self, Error> {
        let ranges = game.ranges().map(|range| range.without(game.board.set()));
        if let Some(player) = game.players().iter().copied().find(|&player| ranges[player].is_empty()) {
            return Err(Error::EmptyRange(player));
        }
        if !can_be_dealt(&Vec::from(ranges.as_ref()), CardSet::EMPTY) {
            return Err(Error::BlockedRanges);
        }
        let trees = tree::build(game)?;
        let hands = ranges.each(|player| Hands::new(&ranges, player));
        let combos = hands.as_ref().map(|hands| &hands.combos[..]);
        let locks =
            game.locks.iter().map(|lock| PlacedLock::new(lock, &trees, combos)).collect::<Result<_, _>>()?;

        let mut symmetries = SuitMap::preserving(&game.board, &Vec::from(ranges));
        symmetries.retain(|&map| game.locks.iter().all(|lock| lock.renamed(map) == *lock));
        if !isomorphism || game.board.street() == Street::River {
            symmetries.truncate(1);
        }
        let start = Runout { board: game.board, depth: 0, alike_cards: 1, symmetries };
        Ok(Self { start, trees, hands, locks, worth: game.worth() })
    }

    pub(crate) fn players(&self) -> &'static [Player] {
        self.hands.players()
    }

    pub(crate) fn is_three_way(&self) -> bool {
        self.hands.is_three_way()
    }

    pub(crate) fn river(&self) -> &StreetTree {
        &self.trees[self.trees.len() - 1]
    }

    /// Whether the game has rivers to come that can be [merged](crate::merged). A bucket of hands cannot be locked.
    pub(crate) fn can_merge_rivers(&self) -> bool {
        self.trees.len() > 1 && self.locks.iter().all(|lock| lock.depth < self.river().depth)
    }

    /// Each player's hands in order of their strength on this board.
    pub(crate) fn ranked(&self, board: &Board) -> ByPlayer<RankedHands<'_>> {
        self.hands.as_ref().map(|hands| RankedHands::new(&hands.combos, board))
    }

    /// How many [`Lanes`] all of a player's rows on one street have.
    pub(crate) fn rows_len(&self, depth: usize, player: Player) -> usize {
        self.trees[depth].players[player].rows * self.blocks(player)
    }

    /// How many [`Lanes`] a row of this player has.
    pub(crate) fn blocks(&self, player: Player) -> usize {
        self.hands[player].weights.len()
    }
}

//! What is fixed for a whole solve: the trees, the hands, and the suits that are alike.

use drill_core::{Card, CardSet, Street};
use drill_eval::{Board, Combo, Range, SuitMap};

use crate::lanes::{Lanes, WIDTH, flat_mut};
use crate::lock::PlacedLock;
use crate::showdown::{self, Place};
use crate::tree::{self, StreetTree};
use crate::{Error, Game, Player};

/// One player's hands. Their order is the same on every board; a later card only masks some of them.
pub(crate) struct Hands {
    pub(crate) combos: Vec<Combo>,
    /// Scaled so that the greatest is 1.
    pub(crate) weights: Vec<Lanes>,
    /// The greatest weight before scaling.
    pub(crate) scale: f32,
    pub(crate) twins: Vec<Place>,
}

impl Hands {
    fn new(range: &Range, opposing: &Range) -> Self {
        let combos = |range: &Range| range.iter().map(|(hand, _)| hand).collect::<Vec<_>>();
        let scale = range.iter().map(|(_, weight)| weight).fold(0.0, f32::max);
        let mut weights = vec![Lanes::ZERO; range.len().div_ceil(WIDTH)];
        for (slot, (_, weight)) in flat_mut(&mut weights).iter_mut().zip(range.iter()) {
            *slot = weight / scale;
        }
        let twins = showdown::twins(&combos(range), &combos(opposing));
        Self { combos: combos(range), weights, scale, twins }
    }

    /// The place of a hand that is the image of one of these under a symmetry.
    pub(crate) fn place(&self, hand: Combo) -> usize {
        self.combos.binary_search(&hand).expect("symmetries keep the range")
    }

    /// For each of these hands, the weight of the opponent's hands that share no card with it or with `dealt`.
    pub(crate) fn weight_met(&self, others: &Self, weights: &[f32], dealt: CardSet) -> Vec<f64> {
        let mut total = 0.0;
        let mut with_card = [0.0; 52];
        let mut by_hand = [0.0; Combo::COUNT];
        for (other, &weight) in
            others.combos.iter().zip(weights).filter(|(other, _)| !other.set().overlaps(dealt))
        {
            total += f64::from(weight);
            by_hand[other.index()] = f64::from(weight);
            other.cards().iter().for_each(|card| with_card[card.index()] += f64::from(weight));
        }
        let met = |hand: &Combo| match hand.set().overlaps(dealt) {
            true => 0.0,
            false => {
                total + by_hand[hand.index()]
                    - hand.cards().map(|card| with_card[card.index()]).iter().sum::<f64>()
            }
        };
        self.combos.iter().map(met).collect()
    }
}

/// A board that the game can reach.
#[derive(Clone)]
pub(crate) struct Reached {
    pub(crate) board: Board,
    /// Streets since the start.
    pub(crate) depth: usize,
    /// How many cards, its own last one included, are alike and so solved as this one.
    pub(crate) likes: usize,
    /// The renamings of suits that change nothing here, from the identity.
    pub(crate) symmetries: Vec<SuitMap>,
}

impl Reached {
    /// The cards since the start.
    pub(crate) fn dealt(&self) -> &[Card] {
        let cards = self.board.cards();
        &cards[cards.len() - self.depth..]
    }

    pub(crate) fn last_card(&self) -> Card {
        self.board.cards()[self.board.cards().len() - 1]
    }

    /// The cards that are solved as this one.
    pub(crate) fn likes_of(&self, card: Card) -> CardSet {
        self.symmetries.iter().fold(CardSet::EMPTY, |likes, map| likes.with(map.card(card)))
    }

    /// The board after each next card that stands for its likes.
    pub(crate) fn next(&self) -> impl Iterator<Item = Self> {
        Card::ALL.into_iter().filter_map(|card| {
            let board =
                self.board.with(card).filter(|_| self.symmetries.iter().all(|map| map.card(card) >= card))?;
            let symmetries = self.symmetries.iter().copied().filter(|map| map.card(card) == card).collect();
            Some(Self { board, depth: self.depth + 1, likes: self.likes_of(card).len(), symmetries })
        })
    }

    /// The chance of each next card, for two hands that do not hold it.
    pub(crate) fn chance_of_a_card(&self) -> f32 {
        const HOLE_CARDS: usize = 4;
        1.0 / (Card::ALL.len() - HOLE_CARDS - self.board.cards().len()) as f32
    }
}

pub(crate) struct Layout {
    pub(crate) start: Reached,
    pub(crate) trees: Vec<StreetTree>,
    pub(crate) hands: [Hands; 2],
    pub(crate) locks: Vec<PlacedLock>,
}

fn can_meet([oop, ip]: &[Range; 2]) -> bool {
    oop.iter().any(|(hand, _)| ip.iter().any(|(other, _)| !hand.set().overlaps(other.set())))
}

impl Layout {
    pub(crate) fn new(game: &Game, isomorphism: bool) -> Result<Self, Error> {
        let ranges = Player::ALL.map(|player| game.range(player).without(game.board.set()));
        if let Some(player) = Player::ALL.into_iter().find(|&player| ranges[player as usize].is_empty()) {
            return Err(Error::EmptyRange(player));
        }
        if !can_meet(&ranges) {
            return Err(Error::BlockedRanges);
        }
        let trees = tree::build(game)?;
        let [oop, ip] = &ranges;
        let hands = [Hands::new(oop, ip), Hands::new(ip, oop)];
        let combos = hands.each_ref().map(|hands| &hands.combos[..]);
        let locks = game.locks.iter().map(|lock| lock.place(&trees, combos)).collect::<Result<_, _>>()?;

        let mut symmetries = SuitMap::preserving(&game.board, &ranges);
        symmetries.retain(|&map| game.locks.iter().all(|lock| lock.renamed(map) == *lock));
        if !isomorphism || game.board.street() == Street::River {
            symmetries.truncate(1);
        }
        Ok(Self { start: Reached { board: game.board, depth: 0, likes: 1, symmetries }, trees, hands, locks })
    }

    /// How many [`Lanes`] a row of this side has.
    pub(crate) fn blocks(&self, side: usize) -> usize {
        self.hands[side].weights.len()
    }
}

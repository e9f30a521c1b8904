//! The hands and the rivers of a turn, with each suit left out where it cannot make a flush.

use drill_core::{Card, CardSet, Rank, Suit};
use drill_eval::{Board, Combo, Strength};

use crate::ByPlayer;
use crate::lanes::{Vector, flat};
use crate::layout::{Hands, Layout};

const FLUSH: usize = 5;
const HOLE_CARDS: usize = 2;

/// A card's rank, and its suit if that matters.
type Face = (Rank, Option<Suit>);

/// `more` is the most cards of its suit that can join the board's.
fn face(card: Card, turn: &Board, more: usize) -> Face {
    let on_the_board = turn.set().suit_ranks(card.suit).count_ones() as usize;
    (card.rank, (on_the_board + more >= FLUSH).then_some(card.suit))
}

fn faces(hand: Combo, turn: &Board) -> [Face; HOLE_CARDS] {
    let held = if hand.class().is_suited() { HOLE_CARDS } else { 1 };
    let mut faces = hand.cards().map(|card| face(card, turn, held + 1));
    faces.sort_unstable();
    faces
}

/// A river's suit, if it can make a flush.
pub(super) fn river_suit(card: Card, turn: &Board) -> Option<Suit> {
    face(card, turn, HOLE_CARDS + 1).1
}

/// The kinds of river. The cards of one kind give every hand the same strength.
pub(super) fn rivers(turn: &Board) -> Vec<CardSet> {
    let face = |&card: &Card| (card.rank, river_suit(card, turn));
    let mut cards: Vec<_> = Card::ALL.into_iter().filter(|&card| !turn.set().contains(card)).collect();
    cards.sort_by_key(face);
    cards.chunk_by(|one, next| face(one) == face(next)).map(CardSet::of).collect()
}

/// A kind of hand on a kind of river.
#[derive(Clone, Copy)]
pub(super) struct Outcome {
    /// `None` where its hands hold every such river.
    pub(super) strength: Option<Strength>,
    /// How many of those rivers its hands hold, on average.
    pub(super) held: f32,
}

/// Hands that tie with each other on every river.
pub(super) struct Kind {
    /// At the start of the game.
    pub(super) weight: f32,
    /// For each kind of river.
    pub(super) outcomes: Vec<Outcome>,
}

impl Kind {
    /// On any of several kinds of river, of which the first that it fits gives its strength.
    pub(super) fn outcome(&self, rivers: &[usize]) -> Outcome {
        let outcomes = || rivers.iter().map(|&river| self.outcomes[river]);
        Outcome { strength: outcomes().find_map(|it| it.strength), held: outcomes().map(|it| it.held).sum() }
    }
}

pub(super) struct HandKinds {
    pub(super) kinds: Vec<Kind>,
    /// Each hand's kind. A hand that holds the turn card is dead, and has the number after the last.
    pub(super) of_hand: Vec<u16>,
}

impl HandKinds {
    fn new(hands: &Hands, turn: &Board, rivers: &[CardSet]) -> Self {
        let live = hands.combos.iter().enumerate().filter(|(_, hand)| !hand.set().overlaps(turn.set()));
        let mut live: Vec<_> = live.map(|(place, &hand)| (faces(hand, turn), place)).collect();
        live.sort_unstable();
        let groups: Vec<_> = live.chunk_by(|one, next| one.0 == next.0).collect();
        let boards = |cards: &CardSet| cards.iter().filter_map(|card| turn.with(card)).collect();
        let boards: Vec<Vec<_>> = rivers.iter().map(boards).collect();

        let mut of_hand = vec![groups.len() as u16; hands.combos.len()];
        let mut kinds = Vec::new();
        for group in groups {
            group.iter().for_each(|&(_, place)| of_hand[place] = kinds.len() as u16);
            let combos = || group.iter().map(|&(_, place)| hands.combos[place]);
            let mut holders = [0_u16; Card::ALL.len()];
            combos().flat_map(Combo::cards).for_each(|card| holders[card.index()] += 1);
            let outcome = |boards: &Vec<Board>| Outcome {
                strength: combos().find_map(|hand| boards.iter().find_map(|board| board.strength(hand))),
                held: f32::from(
                    boards.iter().map(|board| holders[board.new_cards()[0].index()]).sum::<u16>(),
                ) / group.len() as f32,
            };
            kinds.push(Kind {
                weight: group.iter().map(|&(_, place)| flat(&hands.weights)[place]).sum(),
                outcomes: boards.iter().map(outcome).collect(),
            });
        }
        Self { kinds, of_hand }
    }

    pub(super) fn count_with_dead(&self) -> usize {
        self.kinds.len() + 1
    }

    /// Adds each hand's number to its kind's.
    #[inline(always)]
    pub(super) fn add_up<V: Vector>(&self, by_hand: &[V], by_kind: &mut [V]) {
        for (&kind, &number) in self.of_hand.iter().zip(by_hand) {
            by_kind[usize::from(kind)] += number;
        }
    }

    /// `None` for a dead hand, or a place past the last hand.
    pub(super) fn of(&self, hand: usize) -> Option<usize> {
        self.of_hand.get(hand).map(|&kind| usize::from(kind)).filter(|&kind| kind < self.kinds.len())
    }
}

pub(super) struct TurnKinds {
    pub(super) rivers: Vec<CardSet>,
    pub(super) hands: ByPlayer<HandKinds>,
}

impl TurnKinds {
    pub(super) fn new(layout: &Layout, turn: &Board) -> Self {
        let rivers = rivers(turn);
        Self { hands: layout.hands.as_ref().map(|hands| HandKinds::new(hands, turn, &rivers)), rivers }
    }
}

//! One sampled deal, laid out so that the compiler can compare many of hero's classes at once.

use std::sync::LazyLock;

use drill_core::{Card, CardSet, Dice};
use drill_eval::{Board, Combo, HandClass, Strength};

use crate::matchups::{ByClass, COMBOS};

/// The classes, rounded up to whole vectors of bytes.
pub(super) const LANES: usize = HandClass::COUNT.next_multiple_of(16);
/// 1 or 0 for each class.
pub(super) type Flags = [u8; LANES];

/// A multiple of every class's number of combos.
const TURNS: usize = 12;

/// Each class's combos, repeated to one length.
static COMBOS_IN_TURN: LazyLock<Vec<[Combo; TURNS]>> = LazyLock::new(|| {
    let in_turn = |class: HandClass| {
        let combos: Vec<_> = class.combos().collect();
        std::array::from_fn(|turn| combos[turn % combos.len()])
    };
    HandClass::all().map(in_turn).collect()
});

/// For each turn and card, the classes whose combo of that turn leaves the card free.
static LEAVES_FREE: LazyLock<[[Flags; Card::ALL.len()]; TURNS]> = LazyLock::new(|| {
    let flags = |turn: usize, card: Card| {
        let is_free = |lane| {
            COMBOS_IN_TURN.get(lane).is_some_and(|combos: &[Combo; TURNS]| !combos[turn].set().contains(card))
        };
        std::array::from_fn(|lane| is_free(lane).into())
    };
    std::array::from_fn(|turn| Card::ALL.map(|card| flags(turn, card)))
});

fn random_turn(dice: &mut Dice) -> usize {
    dice.between(1, TURNS as u32) as usize - 1
}

/// A board, and a combo of each class for hero.
pub(super) struct SampledDeal {
    board: Board,
    leaves_free: &'static [Flags; Card::ALL.len()],
    is_off_the_board: Flags,
    strengths: [Strength; LANES],
}

/// An opponent's hand, and how each of hero's classes stands against it.
pub(super) struct Opponent {
    pub(super) cards: CardSet,
    pub(super) strength: Strength,
    /// Whether hero's combo shares no card with this one or the board.
    pub(super) can_meet: Flags,
    /// Whether hero's is as strong or stronger.
    pub(super) is_matched: Flags,
    pub(super) is_beaten: Flags,
}

impl SampledDeal {
    pub(super) fn new(dice: &mut Dice) -> Self {
        let mut used = CardSet::EMPTY;
        let cards: [Card; 5] = std::array::from_fn(|_| dice.card(&mut used));
        let board = Board::new(&cards).expect("five different cards");
        let filler = Strength::of(&cards).expect("five different cards");
        let turn = random_turn(dice);
        let mut is_off_the_board = [0; LANES];
        let mut strengths = [filler; LANES];
        for (lane, combos) in COMBOS_IN_TURN.iter().enumerate() {
            let strength = board.strength(combos[turn]);
            is_off_the_board[lane] = strength.is_some().into();
            strengths[lane] = strength.unwrap_or(filler);
        }
        Self { board, leaves_free: &LEAVES_FREE[turn], is_off_the_board, strengths }
    }

    /// `None` where the board holds one of its cards.
    pub(super) fn opponent(&self, hand: Combo) -> Option<Opponent> {
        let strength = self.board.strength(hand)?;
        let [high, low] = hand.cards().map(|card| &self.leaves_free[card.index()]);
        let mut opponent = Opponent {
            cards: hand.set(),
            strength,
            can_meet: [0; LANES],
            is_matched: [0; LANES],
            is_beaten: [0; LANES],
        };
        for lane in 0..LANES {
            opponent.can_meet[lane] = self.is_off_the_board[lane] & high[lane] & low[lane];
            opponent.is_matched[lane] = (self.strengths[lane] >= strength).into();
            opponent.is_beaten[lane] = (self.strengths[lane] > strength).into();
        }
        Some(opponent)
    }
}

/// Draws combos of a range in proportion to their weights.
pub(super) struct Urn {
    classes: Vec<&'static [Combo; TURNS]>,
    /// The weight of the combos up to the end of each class.
    running_totals: Vec<f64>,
}

impl Urn {
    /// The range may not be empty.
    pub(super) fn of(range: &ByClass) -> Self {
        let mut urn = Self { classes: Vec::new(), running_totals: Vec::new() };
        let mut total = 0.0;
        for class in (0..HandClass::COUNT).filter(|&class| range[class] > 0.0) {
            total += range[class] * COMBOS[class];
            urn.classes.push(&COMBOS_IN_TURN[class]);
            urn.running_totals.push(total);
        }
        urn
    }

    pub(super) fn draw(&self, dice: &mut Dice) -> Combo {
        let point = f64::from(dice.unit()) * self.running_totals[self.classes.len() - 1];
        self.classes[self.running_totals.partition_point(|&total| total <= point)][random_turn(dice)]
    }
}

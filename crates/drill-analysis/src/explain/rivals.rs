//! Hero's hand against each hand of villain's range.

use std::cmp::Ordering;

use drill_core::{Card, Percent, Phrase, Street, phrase};
use drill_eval::{Board, Combo, Range, Standing};

use super::names::names;

/// A smaller share of the range is not worth naming.
const LEAST_NAMED: f32 = 0.015;
/// Equal hands are left out where they are under this share of those that are no worse.
const FEW_TIES: f32 = 0.15;

/// One of villain's hands that hero's cards leave possible.
pub(super) struct Rival {
    pub(super) hand: Combo,
    pub(super) weight: f32,
    /// Hero's equity against it.
    pub(super) equity: f32,
    /// How hero's made hand compares with it now.
    pub(super) now: Ordering,
}

/// Villain's hands by how they compare with hero's, with no more cards.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Worse,
    Better,
    BetterOrEqual,
    Any,
}

impl Side {
    pub(super) fn has(self, rival: &Rival) -> bool {
        match self {
            Self::Worse => rival.now.is_gt(),
            Self::Better => rival.now.is_lt(),
            Self::BetterOrEqual => rival.now.is_le(),
            Self::Any => true,
        }
    }
}

/// A part of villain's range, in words.
pub(super) struct Named {
    /// Such as `mostly top pair and overpairs`.
    pub(super) names: Phrase,
    pub(super) part: Part,
}

impl Named {
    pub(super) fn share(&self) -> Percent {
        Percent(self.part.share)
    }

    /// What to call a part that is [no worse](Side::BetterOrEqual) than hero's hand.
    pub(super) fn better_hands(&self) -> Phrase {
        match (self.part.better > 0.0, self.part.tied > 0.0) {
            (true, false) => phrase!("hands.better", "better hands"),
            (true, true) => phrase!("hands.better-or-equal", "better or equal hands"),
            (false, _) => phrase!("hands.equal", "equal hands"),
        }
    }
}

/// A part of villain's range. The other shares are of that part, and 0 where it is empty.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Part {
    /// Its share of the whole range.
    pub(super) share: f32,
    /// Hero's equity against it.
    pub(super) equity: f32,
    /// What hero beats now.
    pub(super) worse: f32,
    pub(super) tied: f32,
    /// What beats hero now.
    pub(super) better: f32,
}

pub(super) struct Rivals {
    pub(super) hands: Vec<Rival>,
    board: Board,
}

/// The board with each card that could come next.
fn next_boards(hand: Combo, board: Board) -> impl Iterator<Item = (Card, Board)> {
    let unseen = Card::ALL.into_iter().filter(move |&card| !hand.set().contains(card));
    unseen.filter_map(move |card| Some((card, board.with(card)?)))
}

/// Every way to finish the board, once each.
fn run_outs(hand: Combo, board: Board) -> Vec<Board> {
    match board.street() {
        Street::River => vec![board],
        Street::Turn => next_boards(hand, board).map(|(_, river)| river).collect(),
        _ => next_boards(hand, board)
            .flat_map(|(turn, board)| {
                next_boards(hand, board).filter(move |(river, _)| river.index() < turn.index())
            })
            .map(|(_, river)| river)
            .collect(),
    }
}

/// How many next cards leave the hand beating more than half of the range, and how many there are.
pub(super) fn cards_to_lead(hand: Combo, board: Board, range: &Range) -> (usize, usize) {
    let leads = |board: &Board| Standing::of(hand, board, range).is_some_and(|it| it.behind > 0.5);
    let boards: Vec<_> = next_boards(hand, board).map(|(_, board)| board).collect();
    (boards.iter().filter(|board| leads(board)).count(), boards.len())
}

impl Rivals {
    pub(super) fn new(hero: Combo, board: Board, range: &Range) -> Self {
        // One hand against a range needs no sorting, so this is quicker than `hand_equities`.
        let showdowns: Vec<_> = run_outs(hero, board)
            .into_iter()
            .filter_map(|board| Some((board, board.strength(hero)?)))
            .collect();
        let rival = |(hand, weight): (Combo, f32)| {
            let mut half_pots = 0_u32;
            let mut dealt = 0_u32;
            for (board, own) in &showdowns {
                if let Some(other) = board.strength(hand) {
                    half_pots += u32::from(*own > other) + u32::from(*own >= other);
                    dealt += 1;
                }
            }
            let now = board.strength(hero).cmp(&board.strength(hand));
            Rival { hand, weight, equity: half_pots as f32 / (2 * dealt) as f32, now }
        };
        Self { hands: range.without(hero.set() | board.set()).iter().map(rival).collect(), board }
    }

    pub(super) fn whole(&self) -> Part {
        self.part(|_| 1.0)
    }

    /// The part that holds this much of each hand.
    pub(super) fn part(&self, how_much: impl Fn(Combo) -> f32) -> Part {
        self.weighted(&self.weights(Side::Any, how_much))
    }

    /// The same of one side, with its names. `None` where there is too little of it.
    pub(super) fn named(&self, side: Side, how_much: impl Fn(Combo) -> f32) -> Option<Named> {
        let has_few_ties = || self.weighted(&self.weights(side, &how_much)).tied < FEW_TIES;
        let side = if side == Side::BetterOrEqual && has_few_ties() { Side::Better } else { side };
        let weights = self.weights(side, &how_much);
        let part = Some(self.weighted(&weights)).filter(|part| part.share >= LEAST_NAMED)?;
        Some(Named {
            names: names(self.hands.iter().map(|rival| rival.hand).zip(weights), &self.board)?,
            part,
        })
    }

    fn weights(&self, side: Side, how_much: impl Fn(Combo) -> f32) -> Vec<f32> {
        let weight = |rival: &Rival| if side.has(rival) { rival.weight * how_much(rival.hand) } else { 0.0 };
        self.hands.iter().map(weight).collect()
    }

    fn weighted(&self, weights: &[f32]) -> Part {
        let total: f32 = weights.iter().sum();
        if total <= 0.0 {
            return Part::default();
        }
        let mean = |value: &dyn Fn(&Rival) -> f32| {
            self.hands.iter().zip(weights).map(|(rival, weight)| weight * value(rival)).sum::<f32>() / total
        };
        Part {
            share: total / self.hands.iter().map(|rival| rival.weight).sum::<f32>(),
            equity: mean(&|rival| rival.equity),
            worse: mean(&|rival| f32::from(rival.now.is_gt())),
            tied: mean(&|rival| f32::from(rival.now.is_eq())),
            better: mean(&|rival| f32::from(rival.now.is_lt())),
        }
    }
}

//! The hands that a situation can deal, and the choice among them.

use std::ops::Range;

use drill_core::{Dice, DifficultyLevel, Grade};
use drill_eval::Combo;

use super::key::Key;

/// A hand with a key.
pub(super) struct KeyedHand {
    pub(super) hand: Combo,
    pub(super) key: Key,
    /// How often it gets here.
    pub(super) weight: f32,
    /// For each option, from the most passive.
    pub(super) grades: Vec<Grade>,
    /// How far it is from playing another way, in a unit of the situation's own.
    pub(super) margin: f32,
    pub(super) is_clear: bool,
    pub(super) is_close: bool,
    /// Where the hand should put no chips in, whether it is enough that the cheapest way to do so is a mistake. A preflop
    /// solve is seldom sure of a bluff.
    pub(super) may_bluff: bool,
}

impl KeyedHand {
    /// Whether it is a mistake to get the main question wrong: to put chips in, or not to.
    fn has_a_sure_side(&self) -> bool {
        match self.grades[0] {
            Grade::Best if self.may_bluff => self.grades[1] == Grade::Mistake,
            Grade::Best => self.grades[1..].iter().all(|&grade| grade == Grade::Mistake),
            passive => passive == Grade::Mistake,
        }
    }

    pub(super) fn suits(&self, difficulty: DifficultyLevel) -> bool {
        self.has_a_sure_side()
            && match difficulty {
                DifficultyLevel::Beginner => self.is_clear,
                DifficultyLevel::Intermediate => true,
                DifficultyLevel::Advanced => self.is_close,
            }
    }
}

/// Candidates by play, then by kind, then from the closest.
pub(super) struct Pool(Vec<KeyedHand>);

/// The part of a key's hands that a difficulty deals, by weight and from the closest.
fn window(difficulty: DifficultyLevel) -> Range<f32> {
    match difficulty {
        DifficultyLevel::Beginner => 0.1..1.0,
        DifficultyLevel::Intermediate => 0.0..0.9,
        DifficultyLevel::Advanced => 0.0..0.6,
    }
}

impl Pool {
    /// `None` unless the hands have two plays or more, and every option is a mistake with some hand.
    pub(super) fn new(mut candidates: Vec<KeyedHand>) -> Option<Self> {
        let can_be_wrong =
            |option| candidates.iter().any(|it| it.grades.get(option) == Some(&Grade::Mistake));
        let first = candidates.first()?;
        let has_two_plays = candidates.iter().any(|other| other.key.play != first.key.play);
        if !has_two_plays || !(0..first.grades.len()).all(can_be_wrong) {
            return None;
        }
        candidates.sort_by(|one, other| one.key.cmp(&other.key).then(one.margin.total_cmp(&other.margin)));
        Some(Self(candidates))
    }

    pub(super) fn has(&self, key: Key) -> bool {
        self.0.iter().any(|candidate| candidate.key == key)
    }

    /// Picks the play first, so that each is the answer as often as the next.
    pub(super) fn pick(&self, difficulty: DifficultyLevel, dice: &mut Dice) -> &KeyedHand {
        let plays: Vec<_> = self.0.chunk_by(|one, next| one.key.play == next.key.play).collect();
        let keys: Vec<_> = dice.pick(&plays).chunk_by(|one, next| one.key == next.key).collect();
        let hands = dice.pick(&keys);

        let Range { start, end } = window(difficulty);
        let total: f32 = hands.iter().map(|hand| hand.weight).sum();
        let mut left = total * (start + dice.unit() * (end - start));
        let chosen = hands.iter().find(|hand| {
            left -= hand.weight;
            left < 0.0
        });
        chosen.unwrap_or(&hands[hands.len() - 1])
    }
}

//! The drills that a player's own mistakes become: that decision, and then its spot with other hands.

use std::fmt;

use drill_core::{Cards, Dice, DifficultyLevel, Grade, entropy_seed, parse_cards};
use drill_review::{Decision, OwnHand, Reviewer, Verdict};

use crate::exercise::MOST_OPTIONS;
use crate::hands::identity;
use crate::schedule::Skill;
use crate::{Error, Exercise};

const HEX: u32 = 16;
/// How much of a hand's identity a key has.
const IDENTITY_DIGITS: usize = 10;
/// A seed is a key, and then this many bits that choose the cards. With all of them 0, those are the real ones.
const VARIANT_BITS: u32 = u16::BITS;

/// A decision of a stored hand: the start of the hand's identity, and then a byte for the turn. It is the same in
/// any database. A skill's key adds the cards and board, as in `03fa91c2be04:AsKd:Qh7c2d`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MistakeKey(u64);

impl fmt::Display for MistakeKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:012x}", self.0)
    }
}

impl MistakeKey {
    fn named(self, decision: &Decision, hand: &OwnHand) -> Option<String> {
        let cards = hand.history().hand.view(hand.hero())?.hand;
        Some(format!("{self}:{cards}:{:#}", Cards(decision.table().board().cards())))
    }

    fn decision(self, hand: &OwnHand) -> Option<Decision> {
        hand.decisions().into_iter().find(|decision| decision.turn() == usize::from(self.0 as u8))
    }

    /// The skill's key, where the verdict is a mistake that a question can hold.
    pub(crate) fn for_verdict(hand: &OwnHand, verdict: &Verdict) -> Option<String> {
        let chips: u64 = hand.history().hand.table().setup().stacks.iter().sum();
        let fits = u32::try_from(chips).is_ok() && verdict.options.len() <= MOST_OPTIONS;
        verdict.grade.filter(|&grade| grade == Grade::Mistake && fits)?;
        let start = u64::from_str_radix(&identity(hand)[..IDENTITY_DIGITS], HEX).ok()?;
        let key = Self(start << u8::BITS | u64::from(u8::try_from(verdict.turn).ok()?));
        key.named(&key.decision(hand)?, hand)
    }

    /// How the identity of its hand starts.
    pub(crate) fn hand(self) -> String {
        self.to_string()[..IDENTITY_DIGITS].to_owned()
    }

    pub(crate) fn of_seed(seed: u64) -> Self {
        Self(seed >> VARIANT_BITS)
    }

    /// A seed for a skill. It deals the real cards until they have been played right.
    pub(crate) fn next_seed(key: &str, skill: Option<Skill>) -> Option<u64> {
        let start = u64::from_str_radix(key.split(':').next()?, HEX).ok()?;
        let is_mended = skill.is_some_and(|skill| skill.score.answers > skill.score.mistakes);
        let variant = if is_mended { (entropy_seed() as u16).max(1) } else { 0 };
        Some(start << VARIANT_BITS | u64::from(variant))
    }

    /// Such as `The spot of As Kd on Qh 7c 2d`. An unknown key is its own title.
    pub(crate) fn title(key: &str) -> String {
        let cards: Result<Vec<_>, _> = key.split(':').skip(1).map(parse_cards).collect();
        match cards.as_deref() {
            Ok([hand, board]) if board.is_empty() => format!("The spot of {} before the flop", Cards(hand)),
            Ok([hand, board]) => format!("The spot of {} on {}", Cards(hand), Cards(board)),
            _ => key.to_owned(),
        }
    }
}

/// The drill of a seed. Where no other hand has a wrong answer, the real one comes again.
pub(crate) fn deal(
    reviewer: &Reviewer,
    hand: &OwnHand,
    difficulty: DifficultyLevel,
    seed: u64,
) -> Result<Exercise, Error> {
    let ungraded = || Error::invalid("that decision has no grade with the charts in use");
    let key = MistakeKey::of_seed(seed);
    let decision = key.decision(hand).ok_or_else(ungraded)?;
    let other = match seed as u16 {
        0 => None,
        _ => reviewer.with_another_hand(&decision, &mut Dice::new(seed))?,
    };
    let number = hand.number();
    let (lesson, origin) = match other {
        Some(lesson) => (lesson, format!("This is the spot of your hand {number}, with other cards.")),
        None => {
            let lesson = reviewer.lesson(&decision)?;
            lesson.verdict.grade.ok_or_else(ungraded)?;
            let played = &lesson.verdict.played().ok_or_else(ungraded)?.label;
            let origin = format!("This is your hand {number}. At the table you chose: {played}.");
            (lesson, origin)
        }
    };
    let mut exercise = Exercise::of_lesson(&decision, lesson).ok_or_else(ungraded)?;
    exercise.question.difficulty = difficulty;
    exercise.question.seed = seed;
    exercise.solution.key = key.named(&decision, hand).ok_or_else(ungraded)?;
    match exercise.solution.notes.first_mut() {
        Some(summary) => *summary = format!("{origin} {summary}"),
        None => exercise.solution.notes.push(origin),
    }
    Ok(exercise)
}

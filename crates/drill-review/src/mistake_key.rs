//! The drills that a player's own mistakes become: that decision, and then its spot with other hands.

use std::fmt;

use drill_core::{Cards, Dice, DifficultyLevel, Drill, Grade, Street, entropy_seed, parse_cards};
use sha2::{Digest, Sha256};

use crate::{Decision, OwnHand, Reviewer, Stopped, Verdict};

/// A decision of a real hand has an option for each size of its tree, and a screen has room for this many.
const MOST_OPTIONS: usize = 8;
/// Enough of a hash that no two of a billion hands share it by chance.
const DIGEST_BYTES: usize = 12;

const HEX: u32 = 16;
/// How much of a hand's digest a key has.
const DIGEST_DIGITS: usize = 10;
/// A seed is a key, and then this many bits that choose the cards. With all of them 0, those are the real ones.
const VARIANT_BITS: u32 = u16::BITS;

/// A decision of a stored hand: the start of the hand's digest, and then a byte for the turn. It is the same in
/// any database. A skill's key adds the cards and board, as in `03fa91c2be04:AsKd:Qh7c2d`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MistakeKey(u64);

impl fmt::Display for MistakeKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:012x}", self.0)
    }
}

impl OwnHand {
    /// A hash of its [identity](OwnHand::identity), in hexadecimal.
    pub fn digest(&self) -> String {
        Sha256::digest(self.identity())[..DIGEST_BYTES].iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

impl MistakeKey {
    /// The name of the subject under which a street's mistakes are drilled.
    pub fn subject(street: Street) -> String {
        format!("my-{street}-mistakes")
    }

    fn named(self, decision: &Decision, hand: &OwnHand) -> Option<String> {
        let cards = hand.history().hand.view(hand.hero())?.hand;
        Some(format!("{self}:{cards}:{:#}", Cards(decision.table().board().cards())))
    }

    fn decision(self, hand: &OwnHand) -> Option<Decision> {
        hand.decisions().into_iter().find(|decision| decision.turn() == usize::from(self.0 as u8))
    }

    /// The skill's key, where the verdict is a mistake that a question can hold.
    pub fn for_verdict(hand: &OwnHand, verdict: &Verdict) -> Option<String> {
        let chips: u64 = hand.history().hand.table().setup().stacks.iter().sum();
        let fits = u32::try_from(chips).is_ok() && verdict.options.len() <= MOST_OPTIONS;
        verdict.grade.filter(|&grade| grade == Grade::Mistake && fits)?;
        let start = u64::from_str_radix(&hand.digest()[..DIGEST_DIGITS], HEX).ok()?;
        let key = Self(start << u8::BITS | u64::from(u8::try_from(verdict.turn).ok()?));
        key.named(&key.decision(hand)?, hand)
    }

    /// How the digest of its hand starts.
    pub fn hand(self) -> String {
        self.to_string()[..DIGEST_DIGITS].to_owned()
    }

    pub fn of_seed(seed: u64) -> Self {
        Self(seed >> VARIANT_BITS)
    }

    /// A seed for a skill. It deals the real cards until the mistake `is_mended` by playing them right.
    pub fn next_seed(key: &str, is_mended: bool) -> Option<u64> {
        let start = u64::from_str_radix(key.split(':').next()?, HEX).ok()?;
        let variant = if is_mended { (entropy_seed() as u16).max(1) } else { 0 };
        Some(start << VARIANT_BITS | u64::from(variant))
    }

    /// Such as `The spot of As Kd on Qh 7c 2d`. An unknown key is its own title.
    pub fn title(key: &str) -> String {
        let cards: Result<Vec<_>, _> = key.split(':').skip(1).map(parse_cards).collect();
        match cards.as_deref() {
            Ok([hand, board]) if board.is_empty() => format!("The spot of {} before the flop", Cards(hand)),
            Ok([hand, board]) => format!("The spot of {} on {}", Cards(hand), Cards(board)),
            _ => key.to_owned(),
        }
    }
}

impl Reviewer {
    /// The drill of a mistake's seed. Where no other hand has a wrong answer, the real one comes again.
    /// `None` where the decision has no grade.
    pub fn mistake_drill(
        &self,
        hand: &OwnHand,
        difficulty: DifficultyLevel,
        seed: u64,
    ) -> Result<Option<Drill>, Stopped> {
        let key = MistakeKey::of_seed(seed);
        let Some(decision) = key.decision(hand) else { return Ok(None) };
        let other = match seed as u16 {
            0 => None,
            _ => self.with_another_hand(&decision, &mut Dice::new(seed))?,
        };
        let number = hand.number();
        let (lesson, origin) = match other {
            Some(lesson) => (lesson, format!("This is the spot of your hand {number}, with other cards.")),
            None => {
                let lesson = self.lesson(&decision)?;
                let Some(played) = lesson.verdict.grade.and(lesson.verdict.played()) else { return Ok(None) };
                let origin = format!("This is your hand {number}. At the table you chose: {}.", played.label);
                (lesson, origin)
            }
        };
        Ok(lesson.into_drill(&decision).zip(key.named(&decision, hand)).map(|(mut drill, key)| {
            match drill.solution.notes.first_mut() {
                Some(summary) => *summary = format!("{origin} {summary}"),
                None => drill.solution.notes.push(origin),
            }
            drill.dealt(key, difficulty, seed)
        }))
    }
}

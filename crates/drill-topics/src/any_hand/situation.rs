//! What any topic's situation must offer, and which kind each topic has.

use drill_core::{ActionKind, Basis, Dice, DifficultyLevel, Grade, Phrase, Street, TrainingTopic, phrase};
use drill_preflop::{ChartBook, RangeSheet};
use drill_spots::{Source, Strategy};
use drill_table::{Chips, Table};

use super::all_in::AllIn;
use super::pool::Candidate;
use super::preflop::{Charted, Tournament};
use super::solved::Solved;
use crate::{Error, EvUnit};

/// This many situations in a row, or attempts at one, share the solve of a turn that leads to their rivers.
const RIVERS_PER_TURN: u64 = 4;
const RIVER_ATTEMPTS_PER_TURN: u64 = 8;

/// An option. Its amount, and an EV in chips, are in the chips of the lesson's table.
pub(super) struct Answer {
    pub(super) action: ActionKind,
    pub(super) amount: Chips,
    pub(super) label: String,
    pub(super) grade: Grade,
    pub(super) reasons: Vec<Phrase>,
    pub(super) ev: Option<f32>,
    pub(super) frequency: Option<f32>,
}

/// All that is said of one hand in a situation.
pub(super) struct Lesson {
    /// At hero's turn.
    pub(super) table: Table,
    pub(super) question: String,
    /// What a beginner is told to notice, in whole sentences.
    pub(super) hint: Vec<Phrase>,
    /// Hero's hand in words.
    pub(super) holding: String,
    /// The share of villain's range that beats hero now.
    pub(super) range_ahead: Option<f32>,
    /// From the most passive.
    pub(super) answers: Vec<Answer>,
    pub(super) basis: Basis,
    pub(super) ev_unit: Option<EvUnit>,
    pub(super) notes: Vec<String>,
    pub(super) strategy: Option<Strategy>,
    pub(super) sheets: Vec<RangeSheet>,
    pub(super) source: Option<Source>,
}

/// How a hint begins after the flop.
pub(super) fn holding_hint(holding: Phrase) -> Phrase {
    phrase!("hint.holding", "Hint: you have {holding}.", holding)
}

/// A table at hero's turn, before hero has a hand.
pub(super) trait Situation {
    fn candidates(&self) -> Vec<Candidate>;

    fn lesson(&self, candidate: &Candidate, difficulty: DifficultyLevel) -> Result<Lesson, Error>;
}

/// A stream of its own for each list of numbers.
fn stream(numbers: [u64; 3]) -> Dice {
    Dice::new(numbers.into_iter().fold(0, |seed, number| Dice::new(seed ^ number).next_u64()))
}

fn boxed<'a>(situation: impl Situation + 'a) -> Box<dyn Situation + 'a> {
    Box::new(situation)
}

/// One attempt at a topic's situation with this number. `None` where the cards lead nowhere.
pub(super) fn deal<'a>(
    topic: TrainingTopic,
    number: u64,
    attempt: u64,
    book: &'a ChartBook,
) -> Result<Option<Box<dyn Situation + 'a>>, Error> {
    let dice = &mut stream([topic.number().into(), number, attempt]);
    Ok(match (topic, topic.street()) {
        (TrainingTopic::ICMAndTournamentDecision, _) => Some(boxed(Tournament::deal(dice.next_u64()))),
        (TrainingTopic::PotOddsAndEquity, _) => AllIn::deal(dice).map(boxed),
        (_, Street::Preflop) => Charted::deal(topic, book, dice).map(boxed),
        (_, Street::River) => {
            // The river topics have their turns in common. No topic has the number 0.
            let early = &mut stream([0, number / RIVERS_PER_TURN, attempt / RIVER_ATTEMPTS_PER_TURN]);
            Solved::deal(topic, early, dice)?.map(boxed)
        }
        (_, Street::Flop | Street::Turn) => {
            Solved::deal(topic, &mut Dice::new(dice.next_u64()), dice)?.map(boxed)
        }
    })
}

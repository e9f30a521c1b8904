//! Any drill in one form, with the question apart from its solution.
//!
//! Both halves are stored as JSON with each answer, so a new field needs a default.

mod derived;
mod own;
mod preflop;
mod topic;

use drill_core::{Basis, Card, DifficultyLevel, Grade, Position, seed_text};
use drill_gen::Dealing;
use drill_preflop::RangeSheet;
use drill_spots::{Spot, SpotOption, Strategy};
use drill_table::{Chips, Table};
use serde::{Deserialize, Serialize};

use crate::spot_skill::SpotSkill;
use crate::{Setting, SpotFilters, StudySpot, Subject, Time};

/// A decision of a real hand has an option for each size of its tree.
pub(crate) const MOST_OPTIONS: usize = 8;

/// All that is shown before an answer. It holds no key, grade or explanation. Amounts are chips.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Question {
    /// With the difficulty, the seed and any `spot`, `setting` or `dealing`, this deals the drill again.
    pub subject: Subject,
    /// The difficulty.
    pub difficulty: DifficultyLevel,
    /// In JSON it is a string.
    #[serde(with = "seed_text")]
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    pub seed: u64,
    /// The filters that dealt a solved spot, where there were any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spot: Option<SpotFilters>,
    /// The seats or the table that the drill was kept to, where it was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub setting: Option<Setting>,
    /// How a topic was dealt. A stored question that has none was a sound one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    pub dealing: Option<Dealing>,
    /// What the grades rest on. A stored question may not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub basis: Option<Basis>,
    /// The subject, for people.
    pub title: String,
    /// The situation and the action so far.
    pub text: String,
    /// The chips in a big blind.
    pub big_blind: u32,
    /// Every chip put in so far, this street's bets included.
    pub pot: u32,
    /// Hero's cards.
    pub hand: [Card; 2],
    /// The board.
    pub board: Vec<Card>,
    /// In preflop order.
    pub seats: Vec<SeatAtTable>,
    /// How many players were dealt in, where the story settles it. Those who are not in `seats` have folded.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub table_size: Option<u32>,
    /// The label of each option.
    pub options: Vec<String>,
    /// The whole table, clockwise from hero.
    #[serde(default)]
    pub chairs: Vec<Chair>,
}

/// A place at a [`Question`]'s table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Chair {
    /// Where.
    pub position: Position,
    /// One of the question's `seats`. With none, the player has folded and has no part in the story.
    pub player: Option<SeatAtTable>,
}

/// A player in a [`Question`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SeatAtTable {
    /// Where.
    pub position: Position,
    /// Chips behind.
    pub stack: u32,
    /// Chips in front.
    pub bet: u32,
    /// Whether this is the learner.
    pub is_hero: bool,
    /// False once the player has folded.
    pub is_active: bool,
}

impl SeatAtTable {
    /// Everyone at a table, in preflop order. Hero is the player whose turn it is.
    fn all_at(table: &Table) -> Vec<Self> {
        let hero = table.legal().map(|legal| legal.seat);
        let seats = table.seats().iter().enumerate().map(|(place, seat)| Self {
            position: table.position(place),
            stack: narrowed(seat.stack),
            bet: narrowed(seat.bet),
            is_hero: Some(place) == hero,
            is_active: !seat.folded,
        });
        let mut seats: Vec<_> = seats.collect();
        seats.sort_by_key(|seat| seat.position);
        seats
    }
}

/// No drill is dealt from a table whose amounts this would cut.
fn narrowed(chips: Chips) -> u32 {
    u32::try_from(chips).unwrap_or(u32::MAX)
}

/// All that is shown after an answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Solution {
    /// The skill: a topic's branch key, or a spot's role and what hero faces. A stored spot may have `solved`.
    pub key: String,
    /// One for each of the question's options.
    pub options: Vec<OptionResult>,
    /// A summary and then notes. A drill whose answer is a rule may have none.
    pub notes: Vec<String>,
    /// Where the solver answers, how hero's whole range plays.
    pub strategy: Option<Strategy>,
    /// The label of each of the strategy's actions.
    #[serde(default)]
    pub action_labels: Vec<String>,
    /// Hero's cell of the strategy's grid or of the first range, such as `AKs`.
    #[serde(default)]
    pub hand_class: Option<String>,
    /// For a chart or push/fold, hero's range and then an opponent's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ranges: Vec<RangeSheet>,
    /// The study of this spot. Before the flop it has only the seats.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub study: Option<Box<StudySpot>>,
}

/// How good an option is. EVs are in big blinds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct OptionResult {
    /// The grade.
    pub grade: Grade,
    /// Why.
    pub explanation: String,
    /// How often the solver or the chart takes it.
    pub frequency: Option<f32>,
    /// What it is worth.
    pub ev: Option<f32>,
    /// How far that is below the best.
    pub ev_lost: Option<f32>,
}

impl OptionResult {
    pub(crate) fn of_spot(option: SpotOption, big_blind: u32) -> Self {
        Self {
            grade: option.grade,
            explanation: option.explanation,
            frequency: Some(option.frequency),
            ev: Some(option.ev / big_blind as f32),
            ev_lost: Some(option.ev_lost / big_blind as f32),
        }
    }
}

/// A question that is waiting for its answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Prompt {
    /// What to answer with.
    pub id: String,
    /// The question.
    pub question: Question,
}

/// An answer, with the drill as it was shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Answer {
    /// It rises with each answer stored.
    pub number: i64,
    /// When it was given.
    pub time: Time,
    /// The index of the option chosen.
    pub choice: usize,
    /// That option's grade.
    pub grade: Grade,
    /// What was asked.
    pub question: Question,
    /// Every option's grade and reason.
    pub solution: Solution,
}

/// Both halves. It is made from a topic's drill, a spot, a preflop drill or a decision of a real hand.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Exercise {
    /// What is shown before an answer.
    pub question: Question,
    /// What is shown after it.
    pub solution: Solution,
}

impl Exercise {
    pub(crate) fn new(mut question: Question, mut solution: Solution) -> Self {
        question.fill_derived();
        solution.fill_derived(&question);
        Self { question, solution }
    }
}

impl From<Spot> for Exercise {
    fn from(spot: Spot) -> Self {
        let subject = Subject::Solved(spot.street);
        let skill = SpotSkill { role: spot.role(), facing: spot.facing };
        let study = StudySpot::of_spot(&spot);
        let mut positions = [spot.hero_position, spot.villain_position()];
        positions.sort_unstable();
        let seats = positions.map(|position| {
            let is_hero = position == spot.hero_position;
            let bet = if is_hero { spot.hero_bet } else { spot.villain_bet };
            SeatAtTable { position, stack: spot.stack - bet, bet, is_hero, is_active: true }
        });
        let question = Question {
            subject,
            difficulty: spot.difficulty,
            seed: spot.seed,
            spot: None,
            setting: None,
            dealing: None,
            basis: Some(spot.basis),
            title: subject.title(),
            text: spot.question,
            big_blind: spot.big_blind,
            pot: spot.pot,
            hand: spot.hero_hand.cards(),
            board: spot.board.cards().to_vec(),
            seats: seats.to_vec(),
            table_size: Some(spot.matchup.players.into()),
            options: spot.options.iter().map(|option| option.text.clone()).collect(),
            chairs: Vec::new(),
        };
        let options = spot.options.map(|option| OptionResult::of_spot(option, spot.big_blind));
        let concepts = format!(
            "Concepts: {}.",
            spot.concepts.iter().map(|concept| concept.name()).collect::<Vec<_>>().join(", ")
        );
        let notes = [spot.summary].into_iter().chain(spot.notes).chain([concepts]).collect();
        let solution = Solution {
            key: skill.key(),
            options: options.to_vec(),
            notes,
            strategy: Some(spot.strategy),
            action_labels: Vec::new(),
            hand_class: None,
            ranges: Vec::new(),
            study: Some(study.into()),
        };
        Self::new(question, solution)
    }
}

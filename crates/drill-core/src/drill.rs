//! The one form in which every source deals a drill.

use crate::{
    ActionKind, Amount, Basis, Choice, DifficultyLevel, Evidence, GainUnit, Grade, Phrase, Question,
    RangeSheet, Strategy, StudySpot,
};

/// A question with its answer. Every [`DrillSource`](crate::DrillSource) deals this, and each published JSON shape
/// is a view of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Drill {
    /// With the difficulty, this makes the same source deal the drill again.
    pub seed: u64,
    pub difficulty: DifficultyLevel,
    pub question: Question,
    pub solution: Solution,
}

/// The half of a drill that is kept back until the learner has answered.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    /// The key of the [`Skill`](crate::Skill) that the drill tests.
    pub key: String,
    pub basis: Basis,
    /// One for each of the question's choices.
    pub outcomes: Vec<Outcome>,
    /// What the outcomes' EVs and losses are in.
    pub unit: GainUnit,
    /// A summary, and then how far to trust the answer. A drill whose answer is a rule may have none.
    pub notes: Vec<String>,
    pub evidence: Option<Evidence>,
    /// Where the solver answers, how the learner's whole range plays.
    pub strategy: Option<Strategy>,
    /// Before the flop, the learner's range and then an opponent's.
    pub ranges: Vec<RangeSheet>,
    /// Where the solver answers, what it solved.
    pub study: Option<Box<StudySpot>>,
}

/// How good a choice is.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub grade: Grade,
    /// The sentences that explain the grade.
    pub reasons: Vec<Phrase>,
    /// What it is worth from here on. A fold is 0.
    pub ev: Option<f64>,
    /// How far the EV is below the best choice's, where that counts against the learner.
    pub loss: Option<f64>,
    /// How often the solver or the chart takes it with this hand.
    pub frequency: Option<f32>,
}

impl Outcome {
    pub fn new(grade: Grade, reasons: Vec<Phrase>) -> Self {
        Self { grade, reasons, ev: None, loss: None, frequency: None }
    }

    pub fn explanation(&self) -> String {
        Phrase::paragraph(&self.reasons)
    }
}

impl Drill {
    /// A drill with no choices yet, whose EVs are in big blinds.
    pub fn new(question: Question, basis: Basis) -> Self {
        let solution = Solution {
            key: String::new(),
            basis,
            outcomes: Vec::new(),
            unit: GainUnit::BigBlinds,
            notes: Vec::new(),
            evidence: None,
            strategy: None,
            ranges: Vec::new(),
            study: None,
        };
        Self { seed: 0, difficulty: DifficultyLevel::Intermediate, question, solution }
    }

    /// Adds a choice. `chips` is what a call costs, or what a bet or raise comes to.
    pub fn offer(&mut self, action: ActionKind, chips: u32, label: String, outcome: Outcome) {
        let Question { table, choices, .. } = &mut self.question;
        choices.push(Choice::new(table, choices.len(), action, chips, label));
        self.solution.outcomes.push(outcome);
    }

    /// Records which skill it tests, and how to deal it again.
    #[must_use]
    pub fn dealt(mut self, key: impl Into<String>, difficulty: DifficultyLevel, seed: u64) -> Self {
        self.solution.key = key.into();
        Self { seed, difficulty, ..self }
    }

    pub fn options(&self) -> impl Iterator<Item = (&Choice, &Outcome)> {
        self.question.choices.iter().zip(&self.solution.outcomes)
    }

    pub fn has_a_mistake(&self) -> bool {
        self.solution.outcomes.iter().any(|outcome| outcome.grade == Grade::Mistake)
    }

    /// The same drill in larger chips, each of which is `factor` of the present ones.
    #[must_use]
    pub fn coloured_up(mut self, factor: u32) -> Self {
        let Question { table, story, choices, .. } = &mut self.question;
        let actions = self.solution.strategy.iter_mut().flat_map(|strategy| &mut strategy.actions);
        let totals = [&mut table.big_blind, &mut table.pot, &mut table.to_call];
        for chips in actions.map(|action| &mut action.amount).chain(totals) {
            *chips /= factor;
        }
        let of_seats = table.seats.iter_mut().flat_map(|seat| [&mut seat.stack, &mut seat.bet]);
        let of_the_story = story.iter_mut().filter_map(|past| past.amount.as_mut());
        for amount in of_seats.chain(of_the_story).chain(choices.iter_mut().map(|choice| &mut choice.amount))
        {
            *amount = Amount::new(amount.chips / factor, table.big_blind);
        }
        self
    }
}

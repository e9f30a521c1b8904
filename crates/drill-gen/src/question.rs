//! The half of a drill that a learner may see before answering.

use drill_core::{
    Amount, Basis, Card, Choice, Dealing, DifficultyLevel, GameType, PastAction, Phrase, Position, Seat,
    Street, TrainingTopic,
};
use serde::{Deserialize, Serialize};

use crate::Drill;

/// A drill as it is asked. It is safe to send to a client: it has no key, grade, reason or seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Question {
    pub topic: TrainingTopic,
    pub difficulty: DifficultyLevel,
    pub dealing: Dealing,
    /// What will grade the reply.
    pub basis: Basis,
    pub game_type: GameType,
    pub street: Street,
    /// The whole question in English, with any hint.
    pub text: String,
    /// The sentences of the hint, as `text` has them. Beginners get one, and a raw deal's is what it assumes.
    pub hint: Vec<Phrase>,
    /// Where the learner sits.
    pub position: Position,
    pub hand: [Card; 2],
    /// No cards, or three to five.
    pub board: Vec<Card>,
    pub big_blind: Amount,
    /// Every chip put in so far, with this street's bets and any dead blinds and antes.
    pub pot: Amount,
    /// The same less the part of any bet that the learner's stack cannot match. Pot odds are against this.
    pub pot_to_win: Amount,
    /// What the learner owes.
    pub to_call: Amount,
    /// The players in preflop order. Anyone who is not listed has folded.
    pub seats: Vec<Seat>,
    /// How many players were dealt in, where the story settles it.
    pub table_size: Option<u32>,
    /// The action so far. It may leave out the folds of players who put in no more than a blind.
    pub actions: Vec<PastAction>,
    /// Two to four replies to choose from.
    pub choices: Vec<Choice>,
}

impl Drill {
    /// What to show or send before the learner has answered.
    ///
    /// ```
    /// # use drill_gen::{Request, enabled_topics};
    /// # if enabled_topics().is_empty() { return Ok(()) }
    /// let question = Request::new().deal()?.question();
    /// println!("{} BB to call, to win {} BB", question.to_call.big_blinds, question.pot_to_win.big_blinds);
    /// # Ok::<(), drill_gen::Error>(())
    /// ```
    pub fn question(&self) -> Question {
        let Self { scenario, facts } = self;
        let drill_core::Question { table, story, text, hint, choices } = self.to_source_drill().question;
        let amount = |chips| Amount::new(chips, table.big_blind);
        let most_matched = table.seats.iter().find(|seat| seat.is_hero).map_or(0, Seat::chips);
        let less_the_excess =
            |pot: u32, seat: &Seat| pot.saturating_sub(seat.bet.chips.saturating_sub(most_matched));
        Question {
            topic: scenario.topic,
            difficulty: facts.difficulty,
            dealing: facts.dealing,
            basis: facts.basis,
            game_type: table.game_type,
            street: scenario.topic.street(),
            text,
            hint,
            position: scenario.table_setup.hero_position,
            hand: table.hand,
            big_blind: amount(table.big_blind),
            pot: amount(table.pot),
            pot_to_win: amount(table.seats.iter().fold(table.pot, less_the_excess)),
            to_call: amount(table.to_call),
            choices,
            table_size: table.size,
            actions: story,
            board: table.board,
            seats: table.seats,
        }
    }
}

//! The half of a drill that a learner may see before answering.

use drill_core::{
    ActionKind, Basis, Card, DifficultyLevel, GameType, Phrase, Position, Street, TrainingTopic,
};
use serde::{Deserialize, Serialize};

use super::Amount;
use crate::{Dealing, Drill, PastAction};

/// A drill as it is asked. It is safe to send to a client: it has no key, grade, reason or seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Question {
    /// The topic.
    pub topic: TrainingTopic,
    /// The difficulty.
    pub difficulty: DifficultyLevel,
    /// How it was dealt.
    pub dealing: Dealing,
    /// What will grade the reply.
    pub basis: Basis,
    /// Cash game or tournament.
    pub game_type: GameType,
    /// The street of the decision.
    pub street: Street,
    /// The whole question in English, with any hint.
    pub text: String,
    /// The sentences of the hint, as `text` has them. Beginners get one, and a raw deal's is what it assumes.
    pub hint: Vec<Phrase>,
    /// Where the learner sits.
    pub position: Position,
    /// The learner's cards.
    pub hand: [Card; 2],
    /// No cards, or three to five.
    pub board: Vec<Card>,
    /// The big blind.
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

/// One player at the moment of the decision.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Seat {
    /// Where the player sits.
    pub position: Position,
    /// What the player has behind.
    pub stack: Amount,
    /// What the player has put in on this street.
    pub bet: Amount,
    /// Whether this is the learner.
    pub is_hero: bool,
    /// False once the player has folded.
    pub is_active: bool,
}

/// A reply that the learner can give.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Choice {
    /// `A`, `B`, `C` or `D`, which is what gets graded.
    pub id: String,
    /// A short label, such as `Raise to 3 BB`.
    pub text: String,
    /// What the learner would do.
    pub action: ActionKind,
    /// What a call costs, or what a bet or raise comes to. It is zero for a fold or a check.
    pub amount: Amount,
    /// Whether it takes the learner's last chip.
    pub is_all_in: bool,
}

impl Drill {
    /// What to show or send before the learner has answered.
    ///
    /// ```
    /// # use drill_topics::{Request, enabled_topics};
    /// # if enabled_topics().is_empty() { return Ok(()) }
    /// let question = Request::new().deal()?.question();
    /// println!("{} BB to call, to win {} BB", question.to_call.big_blinds, question.pot_to_win.big_blinds);
    /// # Ok::<(), drill_topics::Error>(())
    /// ```
    pub fn question(&self) -> Question {
        let Self { scenario, facts } = self;
        let table = &scenario.table_setup;
        let amount = |chips| Amount::new(chips, table.game_type);
        let seats: Vec<_> = table
            .players
            .iter()
            .map(|player| {
                let bet = facts.bets.iter().find(|bet| bet.position == player.position);
                let bet = bet.map_or(0, |bet| bet.chips);
                Seat {
                    position: player.position,
                    stack: amount(player.stack.saturating_sub(bet)),
                    bet: amount(bet),
                    is_hero: player.is_hero,
                    is_active: player.is_active,
                }
            })
            .collect();
        let hero = seats.iter().find(|seat| seat.is_hero);
        let most_matched = hero.map_or(0, |hero| hero.stack.chips.saturating_add(hero.bet.chips));
        let less_the_excess =
            |pot: u32, seat: &Seat| pot.saturating_sub(seat.bet.chips.saturating_sub(most_matched));
        let choices = scenario.answers.iter().zip(&facts.options).map(|(answer, option)| Choice {
            id: answer.id.clone(),
            text: answer.text.clone(),
            action: option.action,
            amount: amount(option.amount),
            is_all_in: hero.is_some_and(|hero| hero.is_emptied_by(option.action, option.amount)),
        });
        Question {
            topic: scenario.topic,
            difficulty: facts.difficulty,
            dealing: facts.dealing,
            basis: facts.basis,
            game_type: table.game_type,
            street: scenario.topic.street(),
            text: scenario.question.clone(),
            hint: facts.hint.clone(),
            position: table.hero_position,
            hand: table.hero_hand,
            board: table.board.clone(),
            big_blind: amount(table.game_type.big_blind()),
            pot: amount(facts.pot),
            pot_to_win: amount(seats.iter().fold(facts.pot, less_the_excess)),
            to_call: amount(facts.to_call),
            choices: choices.collect(),
            seats,
            table_size: facts.table_size,
            actions: facts.actions.clone(),
        }
    }
}

impl Seat {
    fn is_emptied_by(&self, action: ActionKind, amount: u32) -> bool {
        let added = if action.is_aggressive() { amount.saturating_sub(self.bet.chips) } else { amount };
        added > 0 && added >= self.stack.chips
    }
}

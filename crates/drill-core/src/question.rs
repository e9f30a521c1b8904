//! The half of a drill that a learner may see before answering.

use serde::{Deserialize, Serialize};

use crate::{ActionKind, Amount, Card, GameType, Phrase, Position, Street};

/// A decision as it is asked. It is safe to send to a client: it has no key, grade, reason or seed.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub table: TableView,
    /// The action so far. It may leave out the folds of players who put in no more than a blind.
    pub story: Vec<PastAction>,
    /// The whole question in English, with any hint.
    pub text: String,
    /// The sentences of the hint, as `text` has them.
    pub hint: Vec<Phrase>,
    /// From the most passive.
    pub choices: Vec<Choice>,
}

impl Question {
    /// A question that has no hint, and no choices yet.
    pub fn new(table: TableView, story: Vec<PastAction>, text: String) -> Self {
        Self { table, story, text, hint: Vec::new(), choices: Vec::new() }
    }
}

/// The table as the learner sees it. Plain numbers are chips.
#[derive(Clone, Debug, PartialEq)]
pub struct TableView {
    pub game_type: GameType,
    pub big_blind: u32,
    pub hand: [Card; 2],
    /// No cards, or three to five.
    pub board: Vec<Card>,
    /// Every chip put in so far, with this street's bets and any dead blinds and antes.
    pub pot: u32,
    pub to_call: u32,
    /// In preflop order. Anyone who is not listed has folded.
    pub seats: Vec<Seat>,
    /// How many players were dealt in, where the story settles it.
    pub size: Option<u32>,
}

impl TableView {
    /// # Panics
    /// When the learner has no seat, which is so of no dealt drill.
    pub fn hero(&self) -> &Seat {
        self.seats.iter().find(|seat| seat.is_hero).expect("the learner has a seat")
    }

    /// Those who are still in the hand against the learner.
    pub fn opponents(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(|seat| seat.is_active && !seat.is_hero)
    }

    /// # Panics
    /// When the board has one or two cards, or over five.
    pub fn street(&self) -> Street {
        Street::of_board(self.board.len()).expect("the board is of a street")
    }
}

/// One player at the moment of the decision.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Seat {
    pub position: Position,
    /// What the player has behind.
    pub stack: Amount,
    /// What the player has put in on this street.
    pub bet: Amount,
    pub is_hero: bool,
    /// False once the player has folded.
    pub is_active: bool,
}

impl Seat {
    /// What the player had when this street began.
    pub fn chips(&self) -> u32 {
        self.stack.chips.saturating_add(self.bet.chips)
    }

    /// `chips` is what a call costs, or what a bet or raise comes to.
    fn is_emptied_by(&self, action: ActionKind, chips: u32) -> bool {
        let added = if action.is_aggressive() { chips.saturating_sub(self.bet.chips) } else { chips };
        added > 0 && added >= self.stack.chips
    }
}

/// Something that a player did before the decision. Blinds and antes are not listed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PastAction {
    pub street: Street,
    pub position: Position,
    pub action: ActionKind,
    /// What a call cost, or what a bet or raise came to. A fold or a check has none. Nor has an action on an
    /// earlier street of a sound or raw deal, whose story gives only the pot that it led to.
    pub amount: Option<Amount>,
    /// Whether it took the player's last chip.
    pub is_all_in: bool,
}

/// A reply that the learner can give.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Choice {
    /// `A`, `B` and so on, which is what gets graded.
    pub id: String,
    /// A short label, such as `Raise to 3 BB`.
    pub text: String,
    pub action: ActionKind,
    /// What a call costs, or what a bet or raise comes to. It is zero for a fold or a check.
    pub amount: Amount,
    /// Whether it takes the learner's last chip.
    pub is_all_in: bool,
}

impl Choice {
    /// The choice at this place among those of a question at `table`.
    pub fn new(table: &TableView, place: usize, action: ActionKind, chips: u32, text: String) -> Self {
        Self {
            id: Self::id_at(place),
            text,
            action,
            amount: Amount::new(chips, table.big_blind),
            is_all_in: table.seats.iter().any(|seat| seat.is_hero && seat.is_emptied_by(action, chips)),
        }
    }

    /// `A` for the first place.
    pub fn id_at(place: usize) -> String {
        char::from(b'A' + place as u8).to_string()
    }
}

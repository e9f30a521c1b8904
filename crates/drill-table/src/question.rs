//! A table at a player's turn, as a drill's question.

use drill_core::{ActionKind, Amount, Drill, GameType, Outcome, PastAction, Question, Seat, TableView};
use drill_eval::Combo;

use crate::{Action, Chips, Move, Table};

/// No drill is dealt from a table whose amounts this would cut.
fn narrowed(chips: Chips) -> u32 {
    u32::try_from(chips).unwrap_or(u32::MAX)
}

impl Action {
    /// The action of this kind. `total` is what a bet or raise comes to.
    pub fn of(kind: ActionKind, total: Chips) -> Self {
        match kind {
            ActionKind::Fold => Self::Fold,
            ActionKind::Check | ActionKind::Call => Self::CheckOrCall,
            ActionKind::Bet | ActionKind::Raise => Self::RaiseTo(total),
        }
    }
}

impl Table {
    /// A question with no choices yet, for the player to act, who holds `hand`.
    ///
    /// # Panics
    /// When nobody is to act.
    pub fn question(&self, hand: Combo, text: String) -> Question {
        let legal = self.legal().expect("somebody is to act");
        let big_blind = narrowed(self.setup().min_bet);
        let amount = |chips| Amount::new(narrowed(chips), big_blind);
        let seats = self.seats().iter().enumerate().map(|(place, seat)| Seat {
            position: self.position(place),
            stack: amount(seat.stack),
            bet: amount(seat.bet),
            is_hero: place == legal.seat,
            is_active: !seat.folded,
        });
        let mut seats: Vec<_> = seats.collect();
        seats.sort_by_key(|seat| seat.position);
        let table = TableView {
            game_type: GameType::CashGame,
            big_blind,
            hand: hand.cards(),
            board: self.board().cards().to_vec(),
            pot: narrowed(self.pot()),
            to_call: narrowed(legal.to_call),
            size: Some(seats.len() as u32),
            seats,
        };
        let story = self.moves().map(|made| PastAction {
            street: made.street,
            position: self.position(made.seat),
            action: made.kind,
            amount: (made.paid > 0).then(|| amount(made.amount())),
            is_all_in: made.all_in,
        });
        Question::new(table, story.collect(), text)
    }

    /// Adds a move at this table to a drill's choices, under its usual label.
    pub fn offer(&self, drill: &mut Drill, made: &Move, outcome: Outcome) {
        let label = made.text(|chips| self.in_big_blinds(chips)).label().to_string();
        drill.offer(made.kind, narrowed(made.amount()), label, outcome);
    }

    /// The equity at which a call by the player to act breaks even, were there no more betting and no other caller.
    pub fn price(&self) -> Option<f32> {
        let legal = self.legal().filter(|legal| legal.to_call > 0)?;
        Some(legal.to_call as f32 / (self.pot_to_win() + legal.to_call) as f32)
    }

    /// The pot, less any part of a bet that the player to act cannot match.
    pub fn pot_to_win(&self) -> Chips {
        let most = self.legal().map_or(Chips::MAX, |legal| self.seats()[legal.seat].bet + legal.to_call);
        self.pot() - self.seats().iter().map(|seat| seat.bet.saturating_sub(most)).sum::<Chips>()
    }
}

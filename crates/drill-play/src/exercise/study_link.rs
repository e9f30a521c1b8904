//! The study of a drill that no solve lies behind.

use drill_core::{Action, ActionKind, PotType, Street, StudySpot, TrainingTopic};
use drill_eval::Board;

use super::Question;

impl Question {
    /// It has the drill's seats, and after the flop its board and chips.
    pub(super) fn study(&self) -> Option<StudySpot> {
        let hero = self.hero()?;
        let others: Vec<_> = self.seats.iter().filter(|seat| seat.is_active && !seat.is_hero).collect();
        let [villain] = others[..] else {
            return Some(StudySpot { seat: Some(hero.position), ..StudySpot::default() });
        };
        let seats = StudySpot::between(hero.position, villain.position);
        if self.board.is_empty() {
            return Some(seats);
        }
        let street = Street::of_board(self.board.len())?;
        let is_first = hero.position.postflop_order() < villain.position.postflop_order();
        let behind = hero.stack.saturating_add(hero.bet).min(villain.stack.saturating_add(villain.bet));
        let check = (street, Action { kind: ActionKind::Check, amount: 0 });
        let bet = (street, Action { kind: ActionKind::Bet, amount: villain.bet.min(behind) });
        let actions = match (is_first, villain.bet > 0) {
            _ if hero.bet > 0 => Vec::new(),
            (true, true) => vec![check, bet],
            (true, false) => Vec::new(),
            (false, true) => vec![bet],
            (false, false) => vec![check],
        };
        let is_three_bet = self.subject == TrainingTopic::ThreeBetPotCbet.feature();
        Some(StudySpot {
            pot_type: is_three_bet.then_some(PotType::ThreeBet),
            board: Some(Board::new(&self.board).ok()?.to_string()),
            pot: Some(self.pot.saturating_sub(hero.bet.saturating_add(villain.bet))),
            behind: Some(behind),
            big_blind: Some(self.big_blind),
            line: Some(StudySpot::line_of(&self.board, street, &actions)),
            ..seats
        })
    }
}

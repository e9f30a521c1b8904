//! The fields that follow from the rest of an exercise, so that no front end needs to know poker.
//!
//! They are worked out again whenever an answer is read, since a stored one may lack them.

use drill_core::{ActionText, Basis, BigBlinds, Position, TrainingTopic};
use drill_eval::Combo;

use super::{Chair, Question, SeatAtTable, Solution};

impl Question {
    pub fn hero(&self) -> Option<&SeatAtTable> {
        self.seats.iter().find(|seat| seat.is_hero)
    }

    /// Every position at the table, in preflop order.
    fn positions(&self) -> Vec<Position> {
        let seats_everyone =
            |table: &&[Position]| self.seats.iter().all(|seat| table.contains(&seat.position));
        let table = match self.table_size {
            Some(size) => Position::at_table(size as usize).filter(seats_everyone),
            // An added seat could contradict the number of players in the story.
            None if self.subject == TrainingTopic::ICMAndTournamentDecision.feature() => None,
            None => [&Position::SIX_MAX[..], &Position::NINE_MAX].into_iter().find(seats_everyone),
        };
        table.map_or_else(|| self.seats.iter().map(|seat| seat.position).collect(), <[_]>::to_vec)
    }

    pub(crate) fn fill_derived(&mut self) {
        let mut unseated = self.seats.clone();
        let chair = |position| {
            let place = unseated.iter().position(|seat| seat.position == position);
            Chair { position, player: place.map(|place| unseated.remove(place)) }
        };
        let mut chairs: Vec<_> = self.positions().into_iter().map(chair).collect();
        let hero = chairs.iter().position(|chair| chair.player.is_some_and(|player| player.is_hero));
        chairs.rotate_left(hero.unwrap_or(0));
        self.chairs = chairs;
        self.graded_by = self.basis.unwrap_or(Basis::Rule).grader().to_owned();
    }
}

impl Solution {
    pub(crate) fn fill_derived(&mut self, question: &Question) {
        self.study = self.study.take().or_else(|| question.study().map(Box::new));
        if self.strategy.is_some() || !self.ranges.is_empty() {
            let [first, second] = question.hand;
            self.hand_class = Combo::new(first, second).map(|hand| hand.class().to_string());
        }
        let Some(strategy) = &self.strategy else { return };
        // Where every action is offered, the labels have each as the table allows it.
        if question.options.len() == strategy.actions.len() {
            let without_its_share = |label: &String| label.split(" (").next().unwrap_or_default().to_owned();
            self.action_labels = question.options.iter().map(without_its_share).collect();
            return;
        }
        let labels = strategy.actions.iter().map(|action| {
            let is_all_in = question.hero().is_some_and(|hero| {
                let already_in = if action.kind.is_aggressive() { hero.bet } else { 0 };
                action.amount > 0 && action.amount.saturating_sub(already_in) >= hero.stack
            });
            let amount = BigBlinds::new(action.amount, question.big_blind);
            ActionText::new(action.kind, amount).all_in(is_all_in).label().to_string()
        });
        self.action_labels = labels.collect();
    }
}

//! Hands dealt from a study's decision.

use drill_analysis::{Explainer, Node, Place};
use drill_core::{
    Amount, DealError, Dice, DifficultyLevel, Drill, DrillSource, GameType, Question, Seat, Skill, Street,
    TableView,
};
use drill_eval::{Combo, Shortfall};

use super::walk::Study;

impl DrillSource for Study {
    fn skills(&self) -> Vec<Skill> {
        vec![Self::skill(self.street.stage().street())]
    }

    /// The action is drawn first and then the hand, so that a range of mostly checks does not make checking right.
    fn deal(&self, difficulty: DifficultyLevel, seed: u64) -> Result<Drill, DealError> {
        let dice = &mut Dice::new(seed);
        let node = match self.street.place() {
            Place::After(..) => return Err(DealError::failed("nobody is to act here")),
            _ if self.is_locked() => {
                return Err(DealError::failed(
                    "a locked decision has no best play; drill the other player's",
                ));
            }
            _ if self.street.has_strayed => {
                return Err(DealError::failed(
                    "the solver comes here too seldom for its grades to be trusted",
                ));
            }
            Place::Decision(node) => node,
        };
        let decision = &node.decision;
        let played: Vec<_> =
            (0..node.overall.len()).filter(|&it| node.overall[it] >= Shortfall::MIXED).collect();
        let action = dice.pick(&played);
        let is_possible = |play: &&drill_solver::HandPlay| {
            decision.live_opponents().all(|(_, range)| !range.without(play.hand.set()).is_empty())
        };
        let hands =
            decision.hands.iter().filter(is_possible).map(|play| (play, play.reach * play.strategy[action]));
        let play = dice
            .pick_weighted(&hands.collect::<Vec<_>>())
            .ok_or_else(|| DealError::failed("no hand gets here"))?;

        let explainer =
            Explainer::new(self.street.stage(), node, play, self.seats.map(Into::into), self.big_blind);
        let mut drill =
            explainer.drill_of_every_action(self.question(node, play.hand), node.best_action(play));
        for (choice, &action) in drill.question.choices.iter_mut().zip(&decision.actions) {
            choice.text = self.label(node, action);
        }
        drill.solution.notes.extend(self.notes());
        drill.solution.study = Some(Box::new(self.spot.clone()));
        Ok(drill.dealt(Self::skill(self.street.stage().street()).key, difficulty, seed))
    }
}

impl Study {
    /// What the drills of any study on this street test.
    pub fn skill(street: Street) -> Skill {
        Skill::new(street.name(), format!("On the {street}"))
    }

    fn question(&self, node: &Node, hand: Combo) -> Question {
        let view = self.view();
        let hero = view.decision.map(|decision| decision.player);
        let seats = view.players.iter().enumerate().map(|(place, player)| Seat {
            position: player.position,
            stack: Amount::new(player.stack, view.big_blind),
            bet: Amount::new(player.bet, view.big_blind),
            is_hero: hero == Some(place),
            is_active: !player.has_folded,
        });
        let mut seats: Vec<_> = seats.collect();
        seats.sort_by_key(|seat| seat.position);
        let table = TableView {
            game_type: GameType::CashGame,
            big_blind: view.big_blind,
            hand: hand.cards(),
            board: view.board,
            pot: view.pot,
            to_call: node.round.owed(),
            seats,
            size: None,
        };
        let line: Vec<_> = view.path.iter().map(|step| step.label.as_str()).collect();
        let locks = view.lock_effect.map(|effect| format!(" Locked: {}", effect.locks.join(" ")));
        Question::new(table, Vec::new(), format!("{}.{}", line.join(" · "), locks.unwrap_or_default()))
    }
}

//! Hands dealt from a study's decision.

use drill_analysis::{Explainer, Node, Place, Stage, action_text};
use drill_core::{
    Amount, DealError, Dice, DifficultyLevel, Drill, DrillSource, GameType, Grade, Position, Question, Seat,
    Skill, Street, TableView,
};
use drill_eval::{Range, Shortfall};
use drill_solver::{ByPlayer, HandPlay};

use super::walk::Study;

/// A solved decision, and who plays it.
pub(super) struct Seated<'a> {
    pub(super) stage: &'a Stage,
    pub(super) node: &'a Node,
    pub(super) seats: ByPlayer<Position>,
    pub(super) big_blind: u32,
}

impl<'a> Seated<'a> {
    /// Those that get here, and can be dealt beside the opponents' hands.
    pub(super) fn hands(&self) -> impl Iterator<Item = &'a HandPlay> {
        let decision = &self.node.decision;
        decision.hands.iter().filter(|play| {
            let has_a_hand =
                |(_, range): (_, &Range)| range.iter().any(|(hand, _)| !hand.set().overlaps(play.hand.set()));
            play.reach > 0.0 && decision.live_opponents().all(has_a_hand)
        })
    }

    fn has_a_wrong_answer(&self, play: &HandPlay) -> bool {
        let best = self.node.best_action(play);
        (0..play.evs.len()).any(|action| self.node.grade(play, action, best) == Grade::Mistake)
    }

    fn table(&self, play: &HandPlay) -> TableView {
        let Node { decision, round, .. } = self.node;
        let seats = self.seats.each(|player| Seat {
            position: self.seats[player],
            stack: Amount::new(round.seats[player].stack, self.big_blind),
            bet: Amount::new(round.seats[player].bet, self.big_blind),
            is_hero: player == decision.player,
            is_active: !round.seats[player].has_folded,
        });
        let mut seats: Vec<_> = seats.into();
        seats.sort_by_key(|seat| seat.position);
        TableView {
            game_type: GameType::CashGame,
            big_blind: self.big_blind,
            hand: play.hand.cards(),
            board: self.stage.game().board.cards().to_vec(),
            pot: round.pot(),
            to_call: round.owed(),
            seats,
            size: None,
        }
    }

    /// `text` tells the line.
    pub(super) fn drill(&self, play: &HandPlay, text: String) -> Drill {
        let explainer =
            Explainer::new(self.stage, self.node, play, self.seats.map(Into::into), self.big_blind);
        let question = Question::new(self.table(play), Vec::new(), text);
        let mut drill = explainer.drill_of_every_action(question, self.node.best_action(play));
        for (choice, &action) in drill.question.choices.iter_mut().zip(&self.node.decision.actions) {
            choice.text = action_text(action, self.node, self.big_blind).label().to_string();
        }
        drill
    }
}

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
        let seated =
            Seated { stage: self.street.stage(), node, seats: self.seats, big_blind: self.big_blind };
        let mut hands: Vec<_> = seated.hands().collect();
        // Where the solver mixes everything, no hand has a wrong answer, and any is dealt.
        if hands.iter().any(|play| seated.has_a_wrong_answer(play)) {
            hands.retain(|play| seated.has_a_wrong_answer(play));
        }
        let taking =
            |action: usize| hands.iter().map(move |&play| (play, play.reach * play.strategy[action]));
        let all: f32 = hands.iter().map(|play| play.reach).sum();
        let is_played =
            |&action: &usize| taking(action).map(|(_, combos)| combos).sum::<f32>() >= Shortfall::MIXED * all;
        let action = dice.pick(&Vec::from_iter((0..node.overall.len()).filter(is_played)));
        let play = dice
            .pick_weighted(&Vec::from_iter(taking(action)))
            .ok_or_else(|| DealError::failed("no hand gets here"))?;
        let mut drill = seated.drill(play, self.line_in_words());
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

    fn line_in_words(&self) -> String {
        let line: Vec<_> = self.path.iter().map(|step| step.label.as_str()).collect();
        let locks = self.lock_effect().map(|effect| format!(" Locked: {}", effect.locks.join(" ")));
        format!("{}.{}", line.join(" · "), locks.unwrap_or_default())
    }
}

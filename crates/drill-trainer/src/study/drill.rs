//! Hands dealt from a study's decision.

use drill_analysis::Place;
use drill_core::{Card, Dice, DifficultyLevel, seed_text};
use drill_eval::{Combo, Shortfall};
use drill_spots::real_hand::Explained;
use serde::Serialize;

use super::walk::Walk;
use crate::{
    Error, Exercise, OptionResult, Question, SeatAtTable, Solution, StudyPlayer, StudySpot, Subject,
};

/// A hand at a study's decision, with its solution.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct StudyDrill {
    /// What to answer with, as for any drill.
    pub id: String,
    /// With the spot, it deals the hand again. In JSON it is a string.
    #[serde(with = "seed_text")]
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    pub seed: u64,
    /// The cards of the player to act.
    pub hand: [Card; 2],
    /// The label of each option.
    pub options: Vec<String>,
    /// Their grades and reasons.
    pub solution: Solution,
}

impl Walk {
    /// The action is drawn first and then the hand, so that a range of mostly checks does not make checking right.
    pub(crate) fn drill(&self, spot: &StudySpot, seed: u64) -> Result<Exercise, Error> {
        let dice = &mut Dice::new(seed);
        let node = match self.street.place() {
            Place::After(..) => return Err(Error::invalid("nobody is to act here")),
            _ if self.is_locked() => {
                return Err(Error::invalid("a locked decision has no best play; drill the other player's"));
            }
            _ if self.street.has_strayed => {
                return Err(Error::invalid("the solver comes here too seldom for its grades to be trusted"));
            }
            Place::Decision(node) => node,
        };
        let decision = &node.decision;
        let played: Vec<_> =
            (0..node.overall.len()).filter(|&it| node.overall[it] >= Shortfall::MIXED).collect();
        let action = dice.pick(&played);
        let is_possible =
            |play: &&drill_solver::HandPlay| !decision.opponent.without(play.hand.set()).is_empty();
        let hands =
            decision.hands.iter().filter(is_possible).map(|play| (play, play.reach * play.strategy[action]));
        let play = dice
            .pick_weighted(&hands.collect::<Vec<_>>())
            .ok_or_else(|| Error::invalid("no hand gets here"))?;

        let villain = self.opening.seats[decision.player.other()].into();
        let explained = Explained {
            stage: self.street.stage(),
            node,
            play,
            villain,
            big_blind: self.big_blind,
            moves: None,
        };
        let (standing, options) = explained.options(node.best_action(play));
        let labels: Vec<_> = decision.actions.iter().map(|&action| self.label(node, action)).collect();
        let solution = Solution {
            key: self.street.stage().street().to_string(),
            options: options
                .into_iter()
                .map(|option| OptionResult::of_spot(option, self.big_blind))
                .collect(),
            notes: [standing].into_iter().chain(self.notes()).collect(),
            strategy: Some(explained.strategy()),
            action_labels: labels.clone(),
            hand_class: Some(play.hand.class().to_string()),
            ranges: Vec::new(),
            study: Some(spot.clone().into()),
        };
        Ok(Exercise::new(self.question(play.hand, labels, seed), solution))
    }

    fn question(&self, hand: Combo, options: Vec<String>, seed: u64) -> Question {
        let view = self.view();
        let hero = view.decision.map(|decision| decision.player);
        let seat = |place: usize| {
            let StudyPlayer { position, stack, bet, .. } = view.players[place];
            SeatAtTable { position, stack, bet, is_hero: hero == Some(place), is_active: true }
        };
        let mut seats = vec![seat(0), seat(1)];
        seats.sort_by_key(|seat| seat.position);
        let line: Vec<_> = view.path.iter().map(|step| step.label.as_str()).collect();
        let locks = view.lock_effect.map(|effect| format!(" Locked: {}", effect.locks.join(" ")));
        Question {
            subject: Subject::Study,
            difficulty: DifficultyLevel::Intermediate,
            seed,
            spot: None,
            setting: None,
            dealing: None,
            basis: Some(self.street.stage().basis()),
            title: Subject::Study.title(),
            text: format!("{}.{}", line.join(" · "), locks.unwrap_or_default()),
            big_blind: view.big_blind,
            pot: view.pot,
            hand: hand.cards(),
            board: view.board,
            seats,
            table_size: None,
            options,
            chairs: Vec::new(),
        }
    }
}

//! Hands dealt from a study's decision.

use drill_core::{Card, Dice};
use drill_eval::Shortfall;
use drill_spots::real_hand::Explained;
use serde::Serialize;

use super::walk::{Place, Walk};
use crate::{Error, OptionResult, Solution};

/// A hand at a study's decision, with its solution. Answers to it are not stored.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct StudyDrill {
    /// The cards of the player to act.
    pub hand: [Card; 2],
    /// The label of each option.
    pub options: Vec<String>,
    /// Their grades and reasons.
    pub solution: Solution,
}

impl Walk {
    /// The action is drawn first and then the hand, so that a range of mostly checks does not make checking right.
    pub(crate) fn drill(&self, dice: &mut Dice) -> Result<StudyDrill, Error> {
        let node = match self.street.place() {
            Place::After(..) => return Err(Error::invalid("nobody is to act here")),
            _ if self.is_locked() => {
                return Err(Error::invalid("a locked decision has no best play; drill the other player's"));
            }
            Place::Decision(node) if node.is_rare() => {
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

        let villain = self.opening.seats[decision.player.other()];
        let explained =
            Explained { stage: self.street.stage(), node, play, villain, big_blind: self.big_blind };
        let (standing, options) = explained.options(node.best_action(play));
        let labels: Vec<_> = decision.actions.iter().map(|&action| self.label(node, action)).collect();
        let solution = Solution {
            key: String::new(),
            options: options
                .into_iter()
                .map(|option| OptionResult::of_spot(option, self.big_blind))
                .collect(),
            notes: [standing].into_iter().chain(self.notes()).collect(),
            strategy: Some(explained.strategy()),
            action_labels: labels.clone(),
            hand_class: Some(play.hand.class().to_string()),
            ranges: Vec::new(),
            study: None,
        };
        Ok(StudyDrill { hand: play.hand.cards(), options: labels, solution })
    }
}

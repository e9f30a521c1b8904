//! What an action was worth.

use drill_core::{ActionKind, Basis, Grade};
use serde::{Deserialize, Serialize};

use crate::Located;

/// The judgment of one action. Amounts and EVs are the table's chips.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Verdict {
    pub grade: Grade,
    pub basis: Basis,
    /// How far its EV is below the best option's, and at least 0. `None` where the basis gives no EVs.
    pub ev_lost: Option<f32>,
    /// The pot that the player could win, the bet faced included.
    pub pot: u32,
    /// Each action that was weighed, from the most passive.
    pub options: Vec<Graded>,
    pub played_index: usize,
    /// Of the options that the solver plays with this hand, the one that earns most, or on a tie is played most.
    pub best_index: usize,
    /// A sentence for each range before the flop that is made up, or whose chart does not fit this pot.
    pub stand_ins: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Graded {
    pub action: ActionKind,
    /// What a call costs, or what a bet or raise comes to. Chips that the opponent cannot match are left out.
    pub amount: u32,
    /// Chips taken from the pot less chips put in, from here on. A fold is 0.
    pub ev: Option<f32>,
    /// How often the basis takes this action with this hand.
    pub frequency: Option<f32>,
    pub grade: Grade,
}

impl Located {
    /// This one solve's verdict on the weighed action, or with none on the best.
    pub fn verdict(&self) -> Verdict {
        let node = self.node_to_grade();
        let play = self.play();
        let best_index = node.best_action(play);
        let played_index = self.weighed.unwrap_or(best_index);
        let options = node.decision.actions.iter().enumerate().map(|(index, action)| Graded {
            action: action.kind,
            amount: action.amount,
            ev: Some(play.evs[index]),
            frequency: Some(play.strategy[index]),
            grade: node.grade(play, index, best_index),
        });
        Verdict {
            grade: node.grade(play, played_index, best_index),
            basis: self.stage.basis(),
            ev_lost: Some((play.evs[best_index] - play.evs[played_index]).max(0.0)),
            pot: node.decision.pot,
            options: options.collect(),
            played_index,
            best_index,
            stand_ins: self.stand_ins.clone(),
        }
    }
}

impl Verdict {
    /// Makes the mistakes with these places acceptable.
    pub(crate) fn excuse(&mut self, is_excused: impl Fn(usize) -> bool) {
        for (place, option) in self.options.iter_mut().enumerate() {
            if option.grade == Grade::Mistake && is_excused(place) {
                option.grade = Grade::Acceptable;
            }
        }
        self.grade = self.options[self.played_index].grade;
    }
}

//! A solved decision as a drill.

use drill_core::{Drill, Grade, Outcome, Question};

use super::reasons::{Argument, Reasons};
use super::three_way::ThreeWayReasons;
use super::{Detail, Explainer, Shortlist};
use crate::Concept;
use crate::strategy::strategy;

impl Explainer<'_> {
    /// Answers a question with the offered actions, and gives the ideas behind the best. The drill has no notes.
    pub fn drill(
        &self,
        question: Question,
        offer: Shortlist,
        equity: f32,
        detail: Detail,
    ) -> (Drill, Vec<Concept>) {
        let reasons: Box<dyn Fn(usize, bool) -> Argument> = if self.decision().third.is_some() {
            let reasons = ThreeWayReasons::new(self, equity);
            Box::new(move |action, is_mistake| reasons.of(action, is_mistake))
        } else {
            let reasons = Reasons::new(self, equity, offer, detail);
            Box::new(move |action, is_mistake| reasons.of(action, is_mistake))
        };
        let in_big_blinds = |chips: f32| f64::from(chips) / f64::from(self.big_blind);
        let mut drill = Drill::new(question, self.stage.basis());
        let mut concepts = Vec::new();
        for &index in offer.shown {
            let grade = self.grade(index, offer);
            let mut reason = reasons(index, grade == Grade::Mistake);
            if grade == Grade::Best {
                concepts = reason.concepts;
            }
            reason.sentences.extend(self.verdict(index, offer));
            let outcome = Outcome {
                grade,
                reasons: reason.sentences,
                ev: Some(in_big_blinds(self.ev(index))),
                loss: Some(in_big_blinds(self.loss(index, offer))),
                frequency: Some(self.play.strategy[index]),
            };
            let action = self.decision().actions[index];
            drill.offer(action.kind, action.amount, self.text(index).label().to_string(), outcome);
        }
        drill.solution.strategy = Some(strategy(self.node, self.play));
        (drill, concepts)
    }

    /// The same with every action, of which `best` is a place. The one note says how the hand stands.
    pub fn drill_of_every_action(&self, question: Question, best: usize) -> Drill {
        let shown: Vec<_> = (0..self.decision().actions.len()).collect();
        let equity = self.exact_equity();
        let (mut drill, _) = self.drill(question, Shortlist { shown: &shown, best }, equity, Detail::Full);
        drill.solution.notes.push(self.standing(equity));
        drill
    }
}

//! A solved decision as a drill.

use drill_core::{Drill, Grade, Outcome, Question};

use super::reasons::{Argument, Reasons};
use super::three_way::ThreeWayReasons;
use super::{Detail, Explainer, Shortlist};
use crate::strategy::strategy;
use crate::{Balance, Concept, equities_at};

impl Explainer<'_> {
    /// Answers a question with the offered actions, and gives the ideas behind the best. `equities` has one for each of the
    /// decision's hands. The notes say how the hand stands, and then how the ranges do.
    pub fn drill(
        &self,
        question: Question,
        offer: Shortlist,
        equities: &[f32],
        detail: Detail,
    ) -> (Drill, Vec<Concept>) {
        let equity = self.exact_equity();
        let balance = Balance::of(self.decision(), equities, &self.game().board);
        let reasons: Box<dyn Fn(usize, bool) -> Argument> = if self.decision().third.is_some() {
            let reasons = ThreeWayReasons::new(self, equity);
            Box::new(move |action, is_mistake| reasons.of(action, is_mistake))
        } else {
            let reasons = Reasons::new(self, balance, offer.best, detail);
            Box::new(move |action, is_mistake| reasons.of(action, is_mistake))
        };
        let in_big_blinds = |chips: f32| f64::from(chips) / f64::from(self.big_blind);
        let mut drill = Drill::new(question, self.stage.basis());
        let mut concepts = Vec::new();
        for &index in offer.shown {
            let grade = self.grade(index, offer);
            let mut reason = reasons(index, grade == Grade::Mistake);
            reason.sentences.extend(self.verdict(index, offer));
            if grade == Grade::Best {
                concepts = reason.concepts;
                reason.sentences.extend(self.contrast(index, equities).into_iter().flatten());
            }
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
        drill.solution.notes = vec![
            self.standing(equity),
            balance.in_words(self.decision(), &self.game().board, self.villain()),
        ];
        (drill, concepts)
    }

    /// The same with every action, of which `best` is a place.
    pub fn drill_of_every_action(&self, question: Question, best: usize) -> Drill {
        let shown: Vec<_> = (0..self.decision().actions.len()).collect();
        let equities = equities_at(self.decision(), &self.game().board);
        let (drill, _) = self.drill(question, Shortlist { shown: &shown, best }, &equities, Detail::Full);
        drill
    }
}

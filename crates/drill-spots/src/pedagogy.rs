//! Phase 3: grades and words for options that are already chosen. It has no way to change or reject them.

use std::rc::Rc;

use drill_analysis::{Concept, Detail, Explainer, Shortlist, story};
use drill_core::{Basis, Drill, Percent, Street};
use drill_eval::{BoardReading, Shortfall};
use drill_table::Table;

use crate::live_hand::LiveHand;
use crate::options::{OPTIONS, Options};

/// One hand at one decision of a deal.
pub(crate) struct Teacher<'a> {
    pub(crate) deal: &'a LiveHand<'a>,
    pub(crate) explainer: Explainer<'a>,
    /// One for each of the decision's hands.
    pub(crate) equities: Rc<[f32]>,
}

impl Teacher<'_> {
    /// The drill at a table that has come to the decision, and the ideas behind its best option.
    pub(crate) fn teach(&self, table: &Table, chosen: Options, detail: Detail) -> (Drill, Vec<Concept>) {
        let Explainer { node, play, .. } = self.explainer;
        let shown = chosen.shown();
        let hero = self.deal.seats[node.decision.player];
        let is_sizing = shown.iter().all(|&action| node.decision.actions[action].kind.is_aggressive());
        let scope = if is_sizing { " Only the size of your bet is in question." } else { "" };
        let text = format!("{}{scope} What do you do?", story(table, hero.into(), play.hand));
        let mut question = table.question(play.hand, text);
        question.table.seats.retain(|seat| seat.is_active);
        let offer = Shortlist { shown: &shown, best: chosen.best() };
        let (mut drill, concepts) = self.explainer.drill(question, offer, &self.equities, detail);
        let notes = &mut drill.solution.notes;
        notes[0] = format!("{} {}", notes[0], self.main_play(chosen.best()));
        notes.insert(1, self.board());
        notes.extend(self.notes(shown));
        (drill, concepts)
    }

    fn main_play(&self, best: usize) -> String {
        let strategy = &self.explainer.play.strategy;
        let lead = if strategy.iter().all(|&frequency| frequency <= strategy[best]) {
            "The solver's main play is"
        } else {
            "The solver mixes, and of its plays a rule of thumb for bet sizes prefers"
        };
        format!("{lead} to {}.", self.explainer.text(best).infinitive())
    }

    fn board(&self) -> String {
        let reading = BoardReading::of(&self.deal.stage.game().board).expect("a solved street has a flop");
        match reading.street {
            Street::Flop => format!("The flop is {reading}."),
            street => format!("The {street} {}. The board is {reading}.", reading.change),
        }
    }

    fn notes(&self, shown: [usize; OPTIONS]) -> Vec<String> {
        let deal = self.deal;
        let mut notes = Vec::new();
        for (action, &frequency) in self.explainer.play.strategy.iter().enumerate() {
            if !shown.contains(&action) && frequency >= Shortfall::MIXED {
                notes.push(format!(
                    "Not offered: {}, which the solver picks {} of the time.",
                    self.explainer.text(action).label(),
                    Percent(frequency)
                ));
            }
        }
        notes.push(self.explainer.method(deal.origin, deal.flop_basis == Basis::Quick));
        notes.extend(deal.stand_ins.iter().cloned());
        notes
    }
}

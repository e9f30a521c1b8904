//! Phase 3: grades and words for options that are already chosen. It has no way to change or reject them.

use drill_analysis::{Concept, Detail, Explainer, Shortlist, story};
use drill_core::{Basis, Drill, Percent, Street};
use drill_eval::{BoardReading, Shortfall};
use drill_table::Table;

use crate::hand_facts::Balance;
use crate::live_hand::LiveHand;
use crate::options::{OPTIONS, Options};

/// One hand at one decision of a deal.
pub(crate) struct Teacher<'a> {
    pub(crate) deal: &'a LiveHand<'a>,
    pub(crate) explainer: Explainer<'a>,
    pub(crate) balance: Balance,
}

impl Teacher<'_> {
    /// The drill at a table that has come to the decision, and the ideas behind its best option.
    pub(crate) fn teach(
        &self,
        table: &Table,
        chosen: Options,
        equity: f32,
        detail: Detail,
    ) -> (Drill, Vec<Concept>) {
        let Explainer { node, play, .. } = self.explainer;
        let shown = chosen.shown();
        let hero = self.deal.seats[node.decision.player];
        let is_sizing = shown.iter().all(|&action| node.decision.actions[action].kind.is_aggressive());
        let scope = if is_sizing { " Only the size of your bet is in question." } else { "" };
        let text = format!("{}{scope} What do you do?", story(table, hero.into(), play.hand));
        let mut question = table.question(play.hand, text);
        question.table.seats.retain(|seat| seat.is_active);
        let offer = Shortlist { shown: &shown, best: chosen.best() };
        let (mut drill, concepts) = self.explainer.drill(question, offer, equity, detail);
        drill.solution.notes =
            [self.summary(chosen.best(), equity)].into_iter().chain(self.notes(shown)).collect();
        (drill, concepts)
    }

    fn summary(&self, best: usize, equity: f32) -> String {
        let strategy = &self.explainer.play.strategy;
        let lead = if strategy.iter().all(|&frequency| frequency <= strategy[best]) {
            "The solver's main play is"
        } else {
            "The solver mixes, and of its plays a rule of thumb for bet sizes prefers"
        };
        format!("{} {lead} to {}.", self.explainer.standing(equity), self.explainer.text(best).infinitive())
    }

    fn notes(&self, shown: [usize; OPTIONS]) -> Vec<String> {
        let Self { deal, balance, .. } = self;
        let mut notes = Vec::new();
        notes.extend(BoardReading::of(&self.deal.stage.game().board).map(|reading| match reading.street {
            Street::Flop => format!("The flop is {reading}."),
            street => format!("The {street} {}. The board is {reading}.", reading.change),
        }));
        let is_heads_up = deal.seats.middle.is_none();
        notes.extend(
            (!is_heads_up).then(|| format!("Your whole range has about {} equity.", Percent(balance.equity))),
        );
        notes.extend(is_heads_up.then(|| format!(
            "Your whole range has {} equity. The strongest hands (the best tenth of those in play, with ties) are {} of your range and {} of your opponent's.",
            Percent(balance.equity),
            Percent(balance.own_top),
            Percent(balance.opposing_top),
        )));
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

//! Phase 3: grades and words for options that are already chosen. It has no way to change or reject them.

mod matchup;
mod reasons;
mod reply;
mod verdict;

use drill_core::{ActionKind, Grade, Percent};
use drill_eval::{BoardReading, Holding};
use drill_solver::{Decision, HandPlay};

use self::reasons::Reasons;
use crate::gate::Survivor;
use crate::narration::{bb, label, villain};
use crate::options::MIXED;
use crate::situation::Balance;
use crate::stage::Stage;
use crate::{Concept, SpotOption};

/// One hand at one decision of a stage.
pub(crate) struct Subject<'a> {
    pub(crate) stage: &'a Stage<'a>,
    pub(crate) place: usize,
    pub(crate) play: &'a HandPlay,
    pub(crate) holding: Holding,
    pub(crate) balance: Balance,
}

pub(crate) struct Teaching {
    pub(crate) options: [SpotOption; 3],
    pub(crate) summary: String,
    pub(crate) notes: Vec<String>,
    pub(crate) concepts: Vec<Concept>,
}

impl Subject<'_> {
    pub(crate) fn decision(&self) -> &Decision {
        &self.stage.decisions[self.place]
    }

    pub(crate) fn teach(&self, survivor: &Survivor) -> Teaching {
        let chosen = survivor.options();
        let equity = survivor.context().equity;
        let reasons = Reasons::new(self, equity, chosen);
        let mut concepts = Vec::new();
        let options = chosen.shown().map(|index| {
            let action = self.decision().actions[index];
            let grade = self.grade(index, chosen);
            let reason = reasons.of(index, grade == Grade::Mistake);
            if grade == Grade::Best {
                concepts = reason.concepts;
            }
            SpotOption {
                action: action.kind,
                amount: action.amount,
                text: label(action, self.decision(), self.stage.game.stack),
                frequency: self.play.strategy[index],
                ev: self.ev(index),
                ev_lost: self.loss(index, chosen),
                grade,
                explanation: format!("{} {}", reason.sentences.join(" "), self.verdict(index, chosen)),
            }
        });
        let summary = self.summary(&options[chosen.best_index()], equity);
        Teaching { notes: self.notes(chosen.shown()), options, summary, concepts }
    }

    fn summary(&self, best: &SpotOption, equity: f32) -> String {
        let plan = match best.action {
            ActionKind::Bet | ActionKind::Raise if best.amount == self.stage.game.stack => {
                "move all-in".to_owned()
            }
            ActionKind::Bet => format!("bet {}", bb(best.amount)),
            ActionKind::Raise => format!("raise to {}", bb(best.amount)),
            passive => passive.to_string(),
        };
        let lead = if self.play.strategy.iter().all(|&frequency| frequency <= best.frequency) {
            "The solver's main play is"
        } else {
            "The solver mixes, and of its plays a rule of thumb for bet sizes prefers"
        };
        format!(
            "You hold {}, with {} equity against the hands that {} has here. {lead} to {plan}.",
            self.holding,
            Percent(equity),
            villain(self.decision()),
        )
    }

    fn notes(&self, shown: [usize; 3]) -> Vec<String> {
        let (game, decision, Balance { equity, top }) = (&self.stage.game, self.decision(), self.balance);
        let mut notes = Vec::new();
        notes.extend(BoardReading::of(&game.board).map(|reading| match reading.street {
            drill_core::Street::Flop => format!("The flop is {reading}."),
            street => format!("The {street} {}. The board is {reading}.", reading.change),
        }));
        notes.push(format!(
            "Your whole range has {} equity. The strongest hands (the best tenth of those in play, with ties) are {} of your range and {} of your opponent's.",
            Percent(equity),
            Percent(top[0]),
            Percent(top[1]),
        ));
        for (index, (&action, &frequency)) in decision.actions.iter().zip(&self.play.strategy).enumerate() {
            if !shown.contains(&index) && frequency >= MIXED {
                let action = label(action, decision, game.stack);
                notes.push(format!(
                    "Not offered: {action}, which the solver picks {} of the time.",
                    Percent(frequency)
                ));
            }
        }
        let error = 100.0 * self.stage.exploitability / game.pot as f32;
        notes.push(format!(
            "Solved to {error:.2}% of this street's starting pot with a few bet sizes, from model-labelled preflop charts."
        ));
        notes
    }
}

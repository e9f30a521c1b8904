//! Phase 3: grades and words for options that are already chosen. It has no way to change or reject them.

mod reasons;

use drill_core::{ActionKind, Grade, Percent};
use drill_eval::{BoardReading, Holding};
use drill_solver::{Decision, HandPlay};

use crate::gate::Survivor;
use crate::narration::{bb, label, villain};
use crate::options::MISTAKE;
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
        let (chosen, equity) = (survivor.options(), survivor.context().equity);
        let mut concepts = Vec::new();
        let options = chosen.shown().map(|index| {
            let (action, frequency, ev) =
                (self.decision().actions[index], self.play.strategy[index], self.play.evs[index]);
            let ev_lost = (self.play.evs[chosen.best()] - ev).max(0.0);
            let share_lost = ev_lost / self.decision().pot as f32;
            let grade = match share_lost {
                _ if index == chosen.best() => Grade::Best,
                ..MISTAKE => Grade::Acceptable,
                _ => Grade::Mistake,
            };
            let (reason, ideas) = self.reason(index, chosen.best(), grade, equity);
            if grade == Grade::Best {
                concepts = ideas;
            }
            let how_often = match frequency {
                0.0 => "never does this".to_owned(),
                ..0.005 => "almost never does this".to_owned(),
                1.0 => "always does this".to_owned(),
                0.995.. => "almost always does this".to_owned(),
                _ => format!("does this {} of the time", Percent(frequency)),
            };
            let cost = match grade {
                Grade::Best => String::new(),
                Grade::Acceptable if ev_lost < 0.05 => {
                    ", and it is worth as much as the best option".to_owned()
                }
                Grade::Acceptable => {
                    format!(", and it gives up only {:.2} BB", ev_lost / crate::BIG_BLIND as f32)
                }
                Grade::Mistake => {
                    format!(
                        ", and it loses {:.2} BB, or {} of the pot",
                        ev_lost / crate::BIG_BLIND as f32,
                        Percent(share_lost)
                    )
                }
            };
            let explanation = format!("{reason} The solver {how_often}{cost}.");
            let text = label(action, self.decision(), self.stage.game.stack);
            SpotOption {
                action: action.kind,
                amount: action.amount,
                text,
                frequency,
                ev,
                ev_lost,
                grade,
                explanation,
            }
        });
        let best = &options[chosen.best_index()];
        let plan = match best.action {
            ActionKind::Bet => format!("bet {}", bb(best.amount)),
            ActionKind::Raise => format!("raise to {}", bb(best.amount)),
            passive => passive.to_string(),
        };
        let summary = format!(
            "You hold {}, with {} equity against the hands that {} has here. The solver's main play is to {plan}.",
            self.holding,
            Percent(equity),
            villain(self.decision()),
        );
        Teaching { notes: self.notes(chosen.shown()), options, summary, concepts }
    }

    fn notes(&self, shown: [usize; 3]) -> Vec<String> {
        let (game, decision, Balance { equity, top }) = (&self.stage.game, self.decision(), self.balance);
        let mut notes = Vec::new();
        notes.extend(BoardReading::of(&game.board).map(|reading| match reading.street {
            drill_core::Street::Flop => format!("The flop is {reading}."),
            street => format!("The {street} {}. The board is {reading}.", reading.change),
        }));
        notes.push(format!(
            "Your whole range has {} equity. The best made hands are {} of your range and {} of your opponent's.",
            Percent(equity),
            Percent(top[0]),
            Percent(top[1]),
        ));
        for (index, (&action, &frequency)) in decision.actions.iter().zip(&self.play.strategy).enumerate() {
            if !shown.contains(&index) && frequency >= 0.05 {
                let action = label(action, decision, game.stack);
                notes.push(format!(
                    "Not offered: {action}, which the solver picks {} of the time.",
                    Percent(frequency)
                ));
            }
        }
        let error = 100.0 * self.stage.exploitability / game.pot as f32;
        notes.push(format!(
            "Solved to {error:.2}% of the pot with a few bet sizes, from model-labelled preflop charts."
        ));
        notes
    }
}

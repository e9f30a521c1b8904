//! Phase 3: grades and words for options that are already chosen. It has no way to change or reject them.

#[cfg(feature = "topics")]
mod contrast;
mod reasons;
mod reply;
mod rivals;
mod verdict;

use drill_analysis::Node;
use drill_core::{ActionText, Basis, BigBlinds, Grade, Percent, Street};
use drill_eval::{BoardReading, Holding, Shortfall};
use drill_solver::{Decision, Game, HandPlay};

use self::reasons::Reasons;
use crate::deal::Deal;
use crate::options::{OPTIONS, Options};
use crate::situation::Balance;
use crate::{Concept, SpotOption, narration};

/// One hand at one decision of a deal.
pub(crate) struct Subject<'a> {
    pub(crate) deal: &'a Deal<'a>,
    pub(crate) node: &'a Node,
    pub(crate) play: &'a HandPlay,
    pub(crate) holding: Holding,
    pub(crate) balance: Balance,
}

/// How much an explanation says.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Detail {
    Full,
    /// Leaves out the finer points that do not decide the answer.
    #[cfg(feature = "topics")]
    Plain,
}

pub(crate) struct Teaching {
    pub(crate) options: [SpotOption; OPTIONS],
    pub(crate) summary: String,
    pub(crate) notes: Vec<String>,
    pub(crate) concepts: Vec<Concept>,
}

impl Subject<'_> {
    fn decision(&self) -> &Decision {
        &self.node.decision
    }

    fn game(&self) -> &Game {
        self.deal.stage.game()
    }

    /// Villain's decision after an action, unless the action ends the street.
    fn reply(&self, action: usize) -> Option<&Decision> {
        self.deal.stage.reply(self.node, action).map(|node| &node.decision)
    }

    fn text(&self, action: usize) -> ActionText<BigBlinds> {
        narration::text(self.decision().actions[action], self.decision(), self.game().stack)
    }

    /// Such as `the button`.
    fn villain(&self) -> &'static str {
        self.deal.choice.matchup.position(self.decision().player.other()).player()
    }

    /// With no card to come, two overcards are only a high card.
    pub(crate) fn described(&self, mut holding: Holding) -> String {
        if self.deal.stage.street() == Street::River {
            holding.overcards = 0;
        }
        holding.to_string()
    }

    pub(crate) fn teach(&self, chosen: Options, equity: f32, detail: Detail) -> Teaching {
        let reasons = Reasons::new(self, equity, chosen, detail);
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
                text: self.text(index).label().to_string(),
                frequency: self.play.strategy[index],
                ev: self.ev(index),
                ev_lost: self.loss(index, chosen),
                grade,
                explanation: format!("{} {}", reason.sentences.join(" "), self.verdict(index, chosen)),
            }
        });
        let summary = self.summary(chosen.best(), equity);
        Teaching { notes: self.notes(chosen.shown()), options, summary, concepts }
    }

    fn summary(&self, best: usize, equity: f32) -> String {
        let lead = if self.play.strategy.iter().all(|&frequency| frequency <= self.play.strategy[best]) {
            "The solver's main play is"
        } else {
            "The solver mixes, and of its plays a rule of thumb for bet sizes prefers"
        };
        format!(
            "You hold {}, with {} equity against the hands that {} has here. {lead} to {}.",
            self.described(self.holding),
            Percent(equity),
            self.villain(),
            self.text(best).infinitive(),
        )
    }

    fn notes(&self, shown: [usize; OPTIONS]) -> Vec<String> {
        let mut notes = Vec::new();
        notes.extend(BoardReading::of(&self.game().board).map(|reading| match reading.street {
            Street::Flop => format!("The flop is {reading}."),
            street => format!("The {street} {}. The board is {reading}.", reading.change),
        }));
        notes.push(format!(
            "Your whole range has {} equity. The strongest hands (the best tenth of those in play, with ties) are {} of your range and {} of your opponent's.",
            Percent(self.balance.equity),
            Percent(self.balance.own_top),
            Percent(self.balance.opposing_top),
        ));
        for (action, &frequency) in self.play.strategy.iter().enumerate() {
            if !shown.contains(&action) && frequency >= Shortfall::MIXED {
                notes.push(format!(
                    "Not offered: {}, which the solver picks {} of the time.",
                    self.text(action).label(),
                    Percent(frequency)
                ));
            }
        }
        notes.push(self.how_it_was_solved());
        notes.extend(self.deal.stand_ins.iter().cloned());
        notes
    }

    fn how_it_was_solved(&self) -> String {
        let stage = &self.deal.stage;
        let charts = if self.deal.has_own_charts { "your own" } else { "model-labelled" };
        if stage.basis() == Basis::Quick {
            return format!(
                "This is a quick solve, with a few bet sizes and only a few rivers for each turn, from {charts} \
                 preflop charts. Its figures are approximate, so a loss under {} of the pot is not called a mistake.",
                Percent(self.node.error / self.decision().pot as f32)
            );
        }
        let error = 100.0 * stage.exploitability() / self.game().pot as f32;
        let flop =
            if self.deal.flop_basis == Basis::Quick { " and an approximate solve of the flop" } else { "" };
        format!(
            "Solved to {error:.2}% of this street's starting pot with a few bet sizes, from {charts} preflop charts{flop}."
        )
    }
}

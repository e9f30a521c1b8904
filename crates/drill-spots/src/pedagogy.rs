//! Phase 3: grades and words for options that are already chosen. It has no way to change or reject them.

#[cfg(feature = "topics")]
mod contrast;
mod reasons;
mod reply;
mod rivals;
mod verdict;

use drill_analysis::{Node, Stage};
use drill_core::{ActionText, Basis, BigBlinds, Grade, Percent, Phrase, SeatName, Street};
use drill_eval::{BoardReading, Holding, Shortfall};
use drill_solver::{Decision, Game, HandPlay};
use drill_table::Move;

use self::reasons::Reasons;
use self::rivals::Rivals;
use crate::deal::Deal;
use crate::narration::Worth;
use crate::options::{OPTIONS, Options};
use crate::situation::Balance;
use crate::{BIG_BLIND, Concept, SpotOption, narration};

/// One hand at one decision of a solved street.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'a> {
    pub(crate) stage: &'a Stage,
    pub(crate) node: &'a Node,
    pub(crate) play: &'a HandPlay,
    pub(crate) holding: Holding,
    pub(crate) villain: SeatName,
    /// In chips.
    pub(crate) big_blind: u32,
    /// Each action as it is played at a table, whose stacks may differ. With none, they are equal.
    pub(crate) moves: Option<&'a [Move]>,
}

/// The actions that a player is shown, and the best of them, as places in the decision.
#[derive(Clone, Copy)]
pub(crate) struct Offer<'a> {
    pub(crate) shown: &'a [usize],
    pub(crate) best: usize,
}

/// How much an explanation says.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Detail {
    Full,
    /// Leaves out the finer points that do not decide the answer.
    #[cfg(feature = "topics")]
    Plain,
}

/// The options that are shown.
pub(crate) struct Explanations {
    pub(crate) options: Vec<SpotOption>,
    /// Each option's explanation, as data.
    pub(crate) reasons: Vec<Vec<Phrase>>,
    /// The ideas behind the best option.
    pub(crate) concepts: Vec<Concept>,
}

pub(crate) struct Teaching {
    pub(crate) options: [SpotOption; OPTIONS],
    #[cfg_attr(not(feature = "topics"), expect(dead_code))]
    pub(crate) reasons: Vec<Vec<Phrase>>,
    pub(crate) summary: String,
    pub(crate) notes: Vec<String>,
    pub(crate) concepts: Vec<Concept>,
}

impl<'a> Subject<'a> {
    pub(crate) fn of(deal: &'a Deal, node: &'a Node, play: &'a HandPlay, holding: Holding) -> Self {
        let villain = deal.choice.matchup.position(node.decision.player.other()).into();
        Self { stage: &deal.stage, node, play, holding, villain, big_blind: BIG_BLIND, moves: None }
    }

    fn decision(&self) -> &Decision {
        &self.node.decision
    }

    fn game(&self) -> &Game {
        self.stage.game()
    }

    /// Villain's decision after an action, unless the action ends the street.
    fn reply(&self, action: usize) -> Option<&Decision> {
        self.stage.reply(self.node, action).map(|node| &node.decision)
    }

    fn text(&self, action: usize) -> ActionText<BigBlinds> {
        match self.moves {
            Some(moves) => narration::text_of_move(&moves[action], self.decision(), self.big_blind),
            None => narration::text(
                self.decision().actions[action],
                self.decision(),
                self.game().stack,
                self.big_blind,
            ),
        }
    }

    fn bb(&self, chips: u32) -> BigBlinds {
        BigBlinds::new(chips, self.big_blind)
    }

    fn worth(&self, chips: f32) -> Worth {
        Worth::of(chips, self.big_blind)
    }

    /// Against villain's range here.
    pub(crate) fn exact_equity(&self) -> f32 {
        Rivals::new(self.play.hand, self.game().board, &self.decision().opponent).whole().equity
    }

    /// With no card to come, two overcards are only a high card.
    pub(crate) fn described(&self, mut holding: Holding) -> Phrase {
        if self.stage.street() == Street::River {
            holding.overcards = 0;
        }
        holding.phrase()
    }

    pub(crate) fn explain(&self, offer: Offer, equity: f32, detail: Detail) -> Explanations {
        let reasons = Reasons::new(self, equity, offer, detail);
        let mut concepts = Vec::new();
        let mut said = Vec::new();
        let options = offer.shown.iter().map(|&index| {
            let action = self.decision().actions[index];
            let grade = self.grade(index, offer);
            let mut reason = reasons.of(index, grade == Grade::Mistake);
            if grade == Grade::Best {
                concepts = reason.concepts;
            }
            reason.sentences.extend(self.verdict(index, offer));
            let explanation = Phrase::paragraph(&reason.sentences);
            said.push(reason.sentences);
            SpotOption {
                action: action.kind,
                amount: action.amount,
                text: self.text(index).label().to_string(),
                frequency: self.play.strategy[index],
                ev: self.ev(index),
                ev_lost: self.loss(index, offer),
                grade,
                explanation,
            }
        });
        Explanations { options: options.collect(), reasons: said, concepts }
    }

    pub(crate) fn teach(
        &self,
        deal: &Deal,
        balance: Balance,
        chosen: Options,
        equity: f32,
        detail: Detail,
    ) -> Teaching {
        let Explanations { options, reasons, concepts } =
            self.explain(Offer { shown: &chosen.shown(), best: chosen.best() }, equity, detail);
        Teaching {
            options: options.try_into().expect("each of the chosen is explained"),
            reasons,
            summary: self.summary(chosen.best(), equity),
            notes: self.notes(deal, balance, chosen.shown()),
            concepts,
        }
    }

    pub(crate) fn standing(&self, equity: f32) -> String {
        let holding = self.described(self.holding);
        format!(
            "You hold {holding}, with {} equity against the hands that {} has here.",
            Percent(equity),
            self.villain.player()
        )
    }

    fn summary(&self, best: usize, equity: f32) -> String {
        let lead = if self.play.strategy.iter().all(|&frequency| frequency <= self.play.strategy[best]) {
            "The solver's main play is"
        } else {
            "The solver mixes, and of its plays a rule of thumb for bet sizes prefers"
        };
        format!("{} {lead} to {}.", self.standing(equity), self.text(best).infinitive())
    }

    fn notes(&self, deal: &Deal, balance: Balance, shown: [usize; OPTIONS]) -> Vec<String> {
        let mut notes = Vec::new();
        notes.extend(BoardReading::of(&self.game().board).map(|reading| match reading.street {
            Street::Flop => format!("The flop is {reading}."),
            street => format!("The {street} {}. The board is {reading}.", reading.change),
        }));
        notes.push(format!(
            "Your whole range has {} equity. The strongest hands (the best tenth of those in play, with ties) are {} of your range and {} of your opponent's.",
            Percent(balance.equity),
            Percent(balance.own_top),
            Percent(balance.opposing_top),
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
        let charts = charts_name(deal.has_own_charts);
        notes.push(how_it_was_solved(self.stage, self.node, charts, deal.flop_basis == Basis::Quick));
        notes.extend(deal.stand_ins.iter().cloned());
        notes
    }
}

/// `has_quick_flop` is whether the ranges have come through a quick flop.
pub(crate) fn how_it_was_solved(stage: &Stage, node: &Node, source: &str, has_quick_flop: bool) -> String {
    if stage.basis() == Basis::Quick {
        return format!(
            "This is a quick solve, with a few bet sizes and only a few rivers for each turn, from {source}. \
             Its figures are approximate, so a loss under {} of the pot is not called a mistake.",
            Percent(node.error / node.decision.pot as f32)
        );
    }
    let error = 100.0 * stage.exploitability() / stage.game().pot as f32;
    let flop = if has_quick_flop { " and an approximate solve of the flop" } else { "" };
    format!("Solved to {error:.2}% of this street's starting pot with a few bet sizes, from {source}{flop}.")
}

/// What the starting ranges are called.
pub fn charts_name(is_own: bool) -> &'static str {
    if is_own { "your own preflop charts" } else { "model-labelled preflop charts" }
}

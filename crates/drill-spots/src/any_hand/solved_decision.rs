//! One solved decision, with every hand that can be taught there.

use drill_analysis::{Detail, Node};
use drill_core::{ActionKind, Basis, Drill, Evidence, Grade, Percent, Street, phrase};
use drill_eval::{Board, Holding, Standing, evidence};
use drill_solver::HandPlay;

use super::pot::SCENARIO_CHIP;
use super::situation::holding_hint;
use crate::live_hand::LiveHand;
use crate::options::{OPTIONS, Options};
use crate::pedagogy::Teacher;
use crate::trust::{main_action, trusted_hands};
use crate::{Error, Source};

/// In pots, the most that another action may earn above the main one.
const TIE: f32 = 0.006;

/// A hand whose grades can be trusted. Its arrays follow the decision's actions.
#[derive(Clone, Debug)]
pub(super) struct SolvedHand {
    pub(super) holding: Holding,
    /// How much of it gets here.
    pub(super) reach: f32,
    /// Against villain's range here.
    pub(super) equity: f32,
    /// The action that it takes most.
    pub(super) best: usize,
    /// How often it takes each.
    pub(super) frequencies: [f32; OPTIONS],
    /// In pots, what each loses against the best.
    pub(super) losses: [f32; OPTIONS],
    pub(super) grades: [Grade; OPTIONS],
}

/// A decision with three actions.
pub(super) struct SolvedDecision<'a> {
    deal: LiveHand<'a>,
    /// The stage's node, with the error that the topics allow for.
    node: Node,
    /// One for each of its hands.
    equities: Vec<f32>,
    /// Those that can be dealt.
    pub(super) hands: Vec<SolvedHand>,
}

fn solved_hand(node: &Node, play: &HandPlay, equity: f32, board: &Board) -> Option<SolvedHand> {
    let best = main_action(play);
    let losses: [f32; OPTIONS] =
        std::array::from_fn(|action| (play.evs[best] - play.evs[action]) / node.decision.pot as f32);
    let grades = std::array::from_fn(|action| node.grade(play, action, best));
    let holding = Holding::read(play.hand, board).filter(|_| losses.iter().all(|&loss| loss >= -TIE))?;
    let frequencies = std::array::from_fn(|action| play.strategy[action]);
    Some(SolvedHand { holding, reach: play.reach, equity, best, frequencies, losses, grades })
}

impl<'a> SolvedDecision<'a> {
    /// `error` is how far out a loss may be, in pots.
    pub(super) fn new(deal: LiveHand<'a>, index: usize, error: f32) -> Self {
        let mut node = deal.stage.nodes()[index].clone();
        node.error = error * node.decision.pot as f32;
        let board = &deal.stage.game().board;
        let equities = deal.equities(index);
        let hands = trusted_hands(&node, &equities);
        let hands = hands.filter_map(|(play, equity)| solved_hand(&node, play, equity, board)).collect();
        Self { deal, node, equities, hands }
    }

    fn play(&self, hand: &SolvedHand) -> &HandPlay {
        self.node.play(hand.holding.hand).expect("the hand is of this decision")
    }

    pub(super) fn board(&self) -> &Board {
        &self.deal.stage.game().board
    }

    /// The kinds of hero's actions, from the most passive.
    pub(super) fn actions(&self) -> [ActionKind; OPTIONS] {
        std::array::from_fn(|action| self.node.decision.actions[action].kind)
    }

    fn caveats(&self) -> impl Iterator<Item = String> {
        let error = 100.0 * self.node.error / self.node.decision.pot as f32;
        let no_leads =
            "The flop was solved with nobody betting into the player who bet or raised last.".to_owned();
        // A quick solve's own note gives its margin.
        let margin = (self.deal.stage.basis() != Basis::Quick).then(|| {
            format!("The solve is not exact, so a loss under {error:.1}% of the pot is not called a mistake.")
        });
        [no_leads].into_iter().chain(margin)
    }

    pub(super) fn source(&self) -> Source {
        Source::of(&self.deal.stage, &self.node)
    }

    /// The drill of one of the decision's hands, with a hint, in a scenario's chips.
    pub(super) fn drill(&self, hand: &SolvedHand, detail: Detail) -> Result<Drill, Error> {
        let Self { deal, node, equities, .. } = self;
        let decision = &node.decision;
        let play = self.play(hand);
        let explainer = deal.explainer(node, play);
        let played = deal.after(&decision.line)?;
        let teacher = Teacher { deal, explainer, equities: equities[..].into() };
        let (mut drill, _) = teacher.teach(played.table(), Options::all(hand.best), detail);

        let villain = deal.seats[decision.villain()];
        let holding = explainer.described(hand.holding);
        let only_opponent = Some(&decision.opponent).filter(|_| decision.third.is_none());
        let beats =
            only_opponent.and_then(|range| Standing::of(play.hand, self.board(), range)).map(|standing| {
                let (key, template) = match self.board().street() {
                    Street::River => ("hint.beats", "It beats {share} of the hands that {villain} has here."),
                    _ => {
                        ("hint.beats-now", "Right now it beats {share} of the hands that {villain} has here.")
                    }
                };
                phrase!(key, template, share = Percent(standing.behind), villain)
            });
        let read = evidence(play.hand, self.board(), only_opponent, played.table().price());
        drill.solution.evidence = Some(Evidence { holding: holding.text.clone(), ..read });
        drill.solution.notes.extend(self.caveats());
        drill.solution.study = Some(Box::new(self.source().study(deal.seats, decision.player)));
        drill.question.hint = [holding_hint(holding)].into_iter().chain(beats).collect();
        Ok(drill.coloured_up(SCENARIO_CHIP))
    }
}

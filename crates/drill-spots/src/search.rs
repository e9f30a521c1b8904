//! Finds a decision and a hand on a solved street, and takes them through the four phases.

use std::rc::Rc;

use drill_analysis::{Analysis, Balance, Detail, Explainer, Node};
use drill_core::{ActionKind, Dice, DifficultyLevel, Street};
use drill_eval::{Board, Holding};
use drill_solver::{HandPlay, Player};

use crate::gate::Survivor;
use crate::hand_facts::HandFacts;
use crate::live_hand::LiveHand;
use crate::options::{Intent, Menu, OPTIONS, Options};
use crate::pedagogy::Teacher;
use crate::spot::Findings;
use crate::trust::{main_action, trusted_hands};
use crate::{BettingContext, Error, Facing, Rejections, Source, Spot, SpotRequest};

/// Decisions to try on one solve, and hands at each.
const MOST_DECISIONS: u32 = 8;
const MOST_HANDS: u32 = 60;
/// Difficulty chooses among up to this many hands that pass the gate.
const SURVIVORS: usize = 4;
/// Where this share of a range has the same main action, the cards do not matter.
const EVERY_HAND: f32 = 0.9;

fn hands_differ(node: &Node) -> bool {
    let mut combos = vec![0.0; node.overall.len()];
    for play in &node.decision.hands {
        combos[main_action(play)] += play.reach;
    }
    let total: f32 = combos.iter().sum();
    combos.iter().all(|&combos| combos < EVERY_HAND * total)
}

fn menu(node: &Node, play: &HandPlay, context: &BettingContext) -> Option<Menu> {
    let pot = node.decision.pot as f32;
    let intents = node.decision.actions.iter().enumerate().map(|(index, action)| Intent {
        is_check: action.kind == ActionKind::Check,
        is_allowed: action.kind != ActionKind::Bet || context.allows_bet(action.amount as f32 / pot),
        frequency: play.strategy[index],
        ev: play.evs[index] / pot,
    });
    Menu::new(intents.collect(), node.error / pot)
}

/// A hand that has passed the gate.
struct Finalist<'a> {
    teacher: Teacher<'a>,
    survivor: Survivor,
}

impl Finalist<'_> {
    /// What the nearest wrong option loses.
    fn gap(&self) -> f32 {
        let best = self.survivor.options().best_index();
        let others = self.survivor.losses().into_iter().enumerate().filter(|&(index, _)| index != best);
        others.map(|(_, loss)| loss).fold(f32::MAX, f32::min)
    }
}

/// The search for one spot, which may look at several streets.
pub(crate) struct Search<'a> {
    pub(crate) request: &'a SpotRequest,
    pub(crate) seed: u64,
    /// Whether a decision may be dealt where nearly every hand does the same.
    pub(crate) allows_uniform: bool,
    analysis: &'a Analysis,
    rejections: Rejections,
}

impl<'a> Search<'a> {
    pub(crate) fn new(request: &'a SpotRequest, seed: u64, analysis: &'a Analysis) -> Self {
        Self { request, seed, allows_uniform: false, analysis, rejections: Rejections::default() }
    }

    /// Plays one line from the flop to this street, and looks for a spot there.
    pub(crate) fn along_a_line(
        &mut self,
        flop: &LiveHand,
        street: Street,
        board: Board,
        dice: &mut Dice,
    ) -> Result<Option<Spot>, Error> {
        let deal = flop.played_to(street, board, self.analysis, dice)?;
        deal.map_or(Ok(None), |deal| self.spot(&deal, dice))
    }

    /// Tries many hands at several decisions, so that a rejected hand never costs a solve.
    fn spot(&mut self, deal: &LiveHand, dice: &mut Dice) -> Result<Option<Spot>, Error> {
        let nodes = self.nodes(deal);
        for _ in 0..MOST_DECISIONS {
            let Some(index) = dice.pick_weighted(&nodes) else { break };
            let mut candidates = self.candidates(deal, index, dice);
            candidates.sort_by(|one, other| one.gap().total_cmp(&other.gap()));
            let chosen = match self.request.difficulty {
                DifficultyLevel::Beginner => candidates.last(),
                DifficultyLevel::Intermediate => candidates.get(candidates.len() / 2),
                DifficultyLevel::Advanced => candidates.first(),
            };
            if let Some(chosen) = chosen {
                return self.finish(chosen).map(Some);
            }
        }
        Ok(None)
    }

    /// The indices of the nodes that can be dealt. Rare ones are favoured beyond their share, so that
    /// raises come up.
    fn nodes(&self, deal: &LiveHand) -> Vec<(usize, f32)> {
        let can_be_dealt = |node: &Node| {
            !node.is_rare()
                && node.decision.actions.len() >= OPTIONS
                && deal.pairing.fits(&self.request.filters, node.decision.player)
                && self.request.filters.facing.is_none_or(|facing| facing == Facing::of(&node.decision))
                && (self.allows_uniform || hands_differ(node))
        };
        let nodes = deal.stage.nodes().iter().enumerate().filter(|(_, node)| can_be_dealt(node));
        nodes.map(|(index, node)| (index, node.chance.sqrt().sqrt())).collect()
    }

    fn candidates<'b>(&mut self, deal: &'b LiveHand, index: usize, dice: &mut Dice) -> Vec<Finalist<'b>> {
        let node = &deal.stage.nodes()[index];
        let decision = &node.decision;
        let board = &deal.stage.game().board;
        let equities: Rc<[f32]> = deal.equities(index).into();
        let balance = Balance::of(decision, &equities, board);
        let trusted = trusted_hands(node, &equities);
        let hands: Vec<_> = trusted.map(|(play, equity)| ((play, equity), play.reach)).collect();
        let through_the_phases = |_| {
            let (play, equity) = dice.pick_weighted(&hands)?;
            let holding = Holding::read(play.hand, board)?;
            let context = BettingContext::of(&HandFacts {
                street: board.street(),
                in_position: decision.player == Player::Ip,
                has_pair: !holding.is_unpaired(),
                outs: holding.draws.outs.len(),
                equity,
                balance,
                stack_to_pot: decision.stack as f32 / decision.pot as f32,
            });
            let menu = menu(node, play, &context)?;
            let options = Options::build(&menu, self.request.difficulty);
            let survivor = self.rejections.judge(board.street(), decision.pot, context, menu, options)?;
            let teacher =
                Teacher { deal, explainer: deal.explainer(node, play), equities: Rc::clone(&equities) };
            Some(Finalist { teacher, survivor })
        };
        (0..MOST_HANDS).filter_map(through_the_phases).take(SURVIVORS).collect()
    }

    fn finish(&self, Finalist { teacher, survivor }: &Finalist) -> Result<Spot, Error> {
        let Explainer { stage, node, .. } = teacher.explainer;
        let hand = teacher.deal.after(&node.decision.line)?;
        let context = survivor.context().clone();
        let (mut drill, concepts) = teacher.teach(hand.table(), survivor.options(), Detail::Full);
        drill.seed = self.seed;
        drill.difficulty = self.request.difficulty;
        let findings = Findings {
            facing: Facing::of(&node.decision),
            concepts,
            context,
            exploitability: stage.exploitability(),
            source: Source::of(stage, node),
            rejections: self.rejections,
        };
        Ok(Spot::of(drill, teacher.deal.pairing, findings))
    }
}

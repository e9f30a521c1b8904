//! A rule for each texture of a report, and what it costs against an opponent who knows it.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use drill_analysis::{Rule, Stage, action_text};
use drill_core::{ActionKind, Percent};
use serde::Serialize;

use super::boards::Texture;
use super::{Report, ReportScope, do_some};
use crate::study::solves::Solved;
use crate::{Error, StudySolver, lock};

/// A texture's rules are tried on this many of its boards, evenly spaced.
const BOARDS_TRIED: usize = 3;
/// In pots. A rule with more parts must cost this much less than a simpler one.
const WORTH_A_HARDER_RULE: f32 = 0.005;

/// A rule, and what it costs on each board that it is tried on.
pub(super) struct Trial {
    texture: Texture,
    pub(super) rule: Rule,
    /// The places of all the texture's boards.
    pub(super) boards: Vec<usize>,
    /// In chips, with the board's place.
    costs: Vec<(usize, OnceLock<f32>)>,
}

impl Trial {
    /// `None` until each board has been tried.
    fn cost(&self) -> Option<f32> {
        let costs: Option<Vec<_>> = self.costs.iter().map(|(_, cost)| cost.get().copied()).collect();
        costs.map(|costs| costs.iter().sum::<f32>() / costs.len() as f32)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ReportRule {
    /// Where it holds: a texture, or the one board.
    pub boards: String,
    /// Such as `Bet 33% of the pot with everything.`
    pub text: String,
    /// In big blinds, what the whole range loses from the start of the street, against an opponent who knows the rule and
    /// answers it as well as possible.
    pub cost: f32,
    /// The same as a share of the street's starting pot.
    pub share_of_pot: f32,
    /// How many boards that is the mean of.
    pub boards_tried: usize,
    /// The share of the range for which the rule's action is a mistake against the solver's own play.
    pub mistakes: f32,
    /// Those figures in words.
    pub cost_in_words: String,
}

impl Report {
    pub(super) fn solve_of(&self, board: usize) -> &Solved {
        self.progress.solves[board].get().expect("rules wait for every board")
    }

    fn stages_of(&self, boards: &[usize]) -> Vec<(&Stage, f32)> {
        boards
            .iter()
            .map(|&board| (&self.solve_of(board).stage, self.weight_of(board, self.solve_of(board))))
            .collect()
    }

    fn trials_of(&self, texture: Texture, boards: &[usize]) -> Vec<Trial> {
        let count = boards.len().min(BOARDS_TRIED);
        let tried =
            || (0..count).map(|step| (boards[(2 * step + 1) * boards.len() / (2 * count)], OnceLock::new()));
        let trial = |rule| Trial { texture, rule, boards: boards.to_vec(), costs: tried().collect() };
        Rule::candidates(&self.stages_of(boards), &self.plan.line).into_iter().map(trial).collect()
    }

    /// There are none until each board is solved. A board on which the solver seldom comes to the decision has no rule.
    fn trials(&self) -> Arc<[Trial]> {
        if !self.wants_rules || !self.has_every_board() {
            return Arc::default();
        }
        let mut known = lock(&self.progress.trials);
        if let Some(trials) = known.get(&self.plan.line) {
            return Arc::clone(trials);
        }
        let mut by_texture = BTreeMap::<Texture, Vec<usize>>::new();
        for (board, _) in self.solved().filter(|(_, solved)| !self.node_of(solved).is_rare()) {
            by_texture.entry(self.plan.boards[board].texture).or_default().push(board);
        }
        let trials: Arc<[_]> =
            by_texture.iter().flat_map(|(&texture, boards)| self.trials_of(texture, boards)).collect();
        known.insert(self.plan.line.clone(), Arc::clone(&trials));
        trials
    }

    /// How many solves of rules are done, and how many there are.
    pub(super) fn trials_done(&self) -> [usize; 2] {
        let trials = self.trials();
        let costs = || trials.iter().flat_map(|trial| &trial.costs);
        [costs().filter(|(_, cost)| cost.get().is_some()).count(), costs().count()]
    }

    pub(super) fn try_some_rules(&self, solver: &StudySolver) -> Result<(), Error> {
        let trials = self.trials();
        let all = trials.iter().flat_map(|trial| trial.costs.iter().map(move |cost| (&trial.rule, cost)));
        let left: Vec<_> = all.filter(|(_, (_, cost))| cost.get().is_none()).collect();
        if left.is_empty() {
            return Ok(());
        }
        do_some(solver, left.into_iter(), |(rule, (board, cost))| {
            let free = self.solve_of(*board);
            let player = self.node_of(free).decision.player;
            let locked = solver.solve_for_a_report(rule.locked(&free.stage))?;
            _ = cost.set(free.evs[player] - locked.evs[player]);
            Ok(())
        })
    }

    /// Calls `each` with the chosen rule of each texture whose trials are over, and its cost.
    pub(super) fn chosen_rules<T>(&self, mut each: impl FnMut(&Trial, f32) -> T) -> Vec<T> {
        let margin = WORTH_A_HARDER_RULE * self.plan.games[0].pot as f32;
        let choose = |trials: &[Trial]| {
            let costs: Vec<_> = trials.iter().map(Trial::cost).collect::<Option<_>>()?;
            let least = costs.iter().copied().fold(f32::MAX, f32::min);
            let simplest = costs.iter().position(|&cost| cost <= least + margin)?;
            Some(each(&trials[simplest], costs[simplest].max(0.0)))
        };
        self.trials().chunk_by(|one, next| one.texture == next.texture).filter_map(choose).collect()
    }

    fn verb(&self, board: usize, action: usize) -> String {
        let node = self.node_of(self.solve_of(board));
        let action = node.decision.actions[action];
        let is_all_in = node.round.after(action).seats[node.decision.player].stack == 0;
        match action.kind {
            ActionKind::Bet if !is_all_in => {
                format!("bet {} of the pot", Percent(action.amount as f32 / node.decision.pot as f32))
            }
            ActionKind::Bet | ActionKind::Raise => {
                action_text(action, node, self.plan.big_blind).infinitive().to_string()
            }
            kind => kind.to_string(),
        }
    }

    pub(super) fn rule_in_view(&self, trial: &Trial, chips: f32) -> ReportRule {
        let first = trial.boards[0];
        let game = &self.plan.games[first];
        let stages = self.stages_of(&trial.boards);
        let all: f32 = stages.iter().map(|(_, weight)| weight).sum();
        let mistakes =
            stages.iter().map(|(stage, weight)| weight * trial.rule.share_of_mistakes(stage)).sum::<f32>()
                / all;
        let cost = chips / self.plan.big_blind as f32;
        let share_of_pot = chips / game.pot as f32;
        let tried = match trial.costs.len() {
            _ if self.plan.over == ReportScope::Spot => String::new(),
            1 => ", on the one board that it was tried on".to_owned(),
            count => format!(", over the {count} boards that it was tried on"),
        };
        ReportRule {
            boards: match self.plan.over {
                ReportScope::Spot => drill_core::Cards(game.board.cards()).to_string(),
                _ => trial.texture.name().to_owned(),
            },
            text: trial.rule.in_words(game.board.street(), |action| self.verb(first, action)),
            cost,
            share_of_pot,
            boards_tried: trial.costs.len(),
            mistakes,
            cost_in_words: format!(
                "Against a best response it costs {cost:.2} BB, or {:.1}% of the pot{tried}. Against the solver's own play \
                 it is a mistake with {} of your hands.",
                100.0 * share_of_pot,
                Percent(mistakes)
            ),
        }
    }
}

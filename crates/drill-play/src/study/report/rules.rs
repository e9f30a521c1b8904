//! A rule for each texture of a report, and what it costs against an opponent who knows it.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use drill_analysis::{Rule, Stage, action_text};
use drill_core::{ActionKind, Cards, Percent};
use serde::Serialize;

use super::boards::Texture;
use super::{Report, ReportScope, do_some};
use crate::study::solves::Solved;
use crate::{Error, StudySolver, lock};

/// A texture's rules are tried on this many of its boards, evenly spaced.
const BOARDS_TRIED: usize = 3;
/// In pots. A rule with more parts must cost this much less than a simpler one.
const WORTH_A_HARDER_RULE: f32 = 0.005;

/// A rule is not worth learning where it costs more of the pot than this, or is a mistake with more of the range than that.
const MOST_COST: f32 = 0.05;
const MOST_MISTAKES: f32 = 0.2;
/// In big blinds.
const LEAST_COST_SHOWN: f32 = 0.01;

/// A rule, and what it costs on each board that it is tried on.
#[derive(Clone)]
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
    /// Where it holds: some textures, or the one board.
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
    /// False where even this, the best that was found, costs too much to learn. It cannot then be drilled.
    pub is_sound: bool,
}

/// The textures that have one rule.
pub(super) struct Drawn {
    pub(super) trials: Vec<Trial>,
    pub(super) view: ReportRule,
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

    /// The chosen rule of each texture whose trials are over.
    fn chosen(&self) -> Vec<Trial> {
        let margin = WORTH_A_HARDER_RULE * self.plan.games[0].pot as f32;
        let choose = |trials: &[Trial]| {
            let costs: Vec<_> = trials.iter().map(Trial::cost).collect::<Option<_>>()?;
            let least = costs.iter().copied().fold(f32::MAX, f32::min);
            Some(trials[costs.iter().position(|&cost| cost <= least + margin)?].clone())
        };
        self.trials().chunk_by(|one, next| one.texture == next.texture).filter_map(choose).collect()
    }

    /// Sound rules with the same words are one.
    pub(super) fn drawn_rules(&self) -> Vec<Drawn> {
        let mut drawn: Vec<Drawn> = Vec::new();
        for trial in self.chosen() {
            let view = self.in_view(std::slice::from_ref(&trial));
            match drawn
                .iter_mut()
                .find(|other| view.is_sound && other.view.is_sound && other.view.text == view.text)
            {
                Some(same) => {
                    same.trials.push(trial);
                    same.view = self.in_view(&same.trials);
                }
                None => drawn.push(Drawn { trials: vec![trial], view }),
            }
        }
        drawn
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

    fn where_it_holds(&self, trials: &[Trial]) -> String {
        let is_everywhere =
            self.plan.boards.iter().all(|board| trials.iter().any(|trial| trial.texture == board.texture));
        match self.plan.over {
            ReportScope::Spot => Cards(self.plan.games[0].board.cards()).to_string(),
            _ if is_everywhere => "Every texture".to_owned(),
            _ => trials.iter().map(|trial| trial.texture.name()).collect::<Vec<_>>().join(" · "),
        }
    }

    /// The trials are over, and have one rule.
    fn in_view(&self, trials: &[Trial]) -> ReportRule {
        let first = trials[0].boards[0];
        let game = &self.plan.games[first];
        let [mut all, mut chips, mut mistakes] = [0.0; 3];
        for trial in trials {
            for (stage, weight) in self.stages_of(&trial.boards) {
                all += weight;
                chips += weight * trial.cost().unwrap_or(0.0).max(0.0);
                mistakes += weight * trial.rule.share_of_mistakes(stage);
            }
        }
        let cost = chips / all / self.plan.big_blind as f32;
        let share_of_pot = chips / all / game.pot as f32;
        let mistakes = mistakes / all;
        let boards_tried = trials.iter().map(|trial| trial.costs.len()).sum();
        let tried = match boards_tried {
            _ if self.plan.over == ReportScope::Spot => String::new(),
            1 => ", on the one board that it was tried on".to_owned(),
            count => format!(", over the {count} boards that it was tried on"),
        };
        let amount =
            if cost < LEAST_COST_SHOWN { format!("under {LEAST_COST_SHOWN}") } else { format!("{cost:.2}") };
        ReportRule {
            boards: self.where_it_holds(trials),
            text: trials[0].rule.in_words(game.board.street(), |action| self.verb(first, action)),
            cost,
            share_of_pot,
            boards_tried,
            mistakes,
            cost_in_words: format!(
                "Against a best response the rule costs {amount} BB, or {:.1}% of the pot{tried}. Against the solver's own \
                 play it is a mistake with {} of your hands.",
                100.0 * share_of_pot,
                Percent(mistakes)
            ),
            is_sound: share_of_pot <= MOST_COST && mistakes <= MOST_MISTAKES,
        }
    }
}

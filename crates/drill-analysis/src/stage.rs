//! One solved street, and the steps from it to the next.

use drill_core::{ActionKind, Basis, Card, Grade, Street};
use drill_eval::{Board, Combo, Shortfall};
use drill_solver::{Action, ByPlayer, Carried, Decision, Game, HandPlay, Round, SolveOptions, SolvedStreet};

use crate::{Start, narrowing};

/// In pots. Of the actions that a quick flop says lose more, over nine in ten are mistakes in a full solve.
const QUICK_ERROR: f32 = 0.03;
/// The same with three players.
const THREE_WAY_QUICK_ERROR: f32 = 0.04;
/// In pots. Actions whose EVs are this close tie.
const TIE: f32 = 0.002;

/// A decision of a [`Stage`], and how often play comes to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub decision: Decision,
    /// The betting so far.
    pub round: Round,
    /// How often the solution plays the line that leads here.
    pub chance: f32,
    /// How often the whole range takes each action.
    pub overall: Vec<f32>,
    /// In chips, how far out a loss may be here.
    pub error: f32,
}

impl Node {
    /// Whether the solution comes here too seldom for its numbers to be trusted.
    pub fn is_rare(&self) -> bool {
        self.chance < narrowing::RARE
    }

    /// Whether the range takes this action too seldom for the reply to be trusted.
    pub fn is_rare_action(&self, action: usize) -> bool {
        self.overall[action] < narrowing::RARE
    }

    /// Whether the solution comes here and takes this action often enough to be trusted.
    pub fn is_usual_line(&self, action: usize) -> bool {
        self.chance * self.overall[action] >= narrowing::RARE
    }

    /// Whether this action ends the street with chips behind, and so leaves a decision on the next.
    pub fn leads_to_a_card(&self, action: usize) -> bool {
        let next = self.round.after(self.decision.actions[action]);
        next.to_act().is_none() && next.has_chips_behind()
    }

    /// How a hand plays here, where it is in the range.
    pub fn play(&self, hand: Combo) -> Option<&HandPlay> {
        self.decision.hands.iter().find(|play| play.hand == hand)
    }

    /// The action that earns a hand most, or of those that tie the one that it takes most often.
    /// An action that the solver hardly plays is little trained, so it is not the best whatever its EV.
    pub fn best_action(&self, play: &HandPlay) -> usize {
        let played = (0..play.evs.len()).filter(|&action| play.strategy[action] >= Shortfall::MIXED);
        let most = played.clone().map(|action| play.evs[action]).fold(f32::MIN, f32::max);
        let tied = played.filter(|&action| most - play.evs[action] <= TIE * self.decision.pot as f32);
        tied.max_by(|&one, &other| play.strategy[one].total_cmp(&play.strategy[other])).unwrap_or(0)
    }

    /// The grade of one of a hand's actions, beside the one that counts as its best.
    pub fn grade(&self, play: &HandPlay, action: usize, best: usize) -> Grade {
        if action == best {
            return Grade::Best;
        }
        let pot = self.decision.pot as f32;
        let loss = play.evs[best] - play.evs[action];
        Shortfall::losing(loss / pot).error(self.error / pot).frequency(play.strategy[action]).grade()
    }

    /// The weights of the ranges once an action has been taken, with at least this share of its own range.
    pub(crate) fn weights_after(
        &self,
        action: usize,
        least: f32,
        board: &Board,
    ) -> ByPlayer<Vec<(Combo, f32)>> {
        let mut weights = self.decision.ranges().map(|range| range.iter().collect());
        weights[self.decision.player] = narrowing::taking(&self.decision, action, least, board);
        weights
    }
}

/// A quick solve plays a river by buckets, which can leave a hopeless hand a little under what giving up is worth.
fn floor_the_checks(decision: &mut Decision) {
    let Some(check) = decision.actions.iter().position(|action| action.kind == ActionKind::Check) else {
        return;
    };
    decision.hands.iter_mut().for_each(|play| play.evs[check] = play.evs[check].max(0.0));
}

/// One street of a solved game.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    game: Game,
    nodes: Vec<Node>,
    exploitability: f32,
    basis: Basis,
}

impl Stage {
    /// A street that has been solved elsewhere. The decisions come shortest line first, and the
    /// exploitability is in chips.
    pub fn new(game: Game, decisions: Vec<Decision>, exploitability: f32, basis: Basis) -> Self {
        let mut stage = Self { game, nodes: Vec::new(), exploitability, basis };
        for mut decision in decisions {
            if basis == Basis::Quick {
                floor_the_checks(&mut decision);
            }
            let step = stage.last_step(&decision.line);
            let chance = step.map_or(1.0, |(parent, action)| parent.chance * parent.overall[action]);
            let overall = decision.mix(|_| true).unwrap_or_else(|| vec![0.0; decision.actions.len()]);
            let sampling =
                if basis == Basis::Quick { stage.quick_error() * decision.pot as f32 } else { 0.0 };
            let round = stage.game.round().after_all(&decision.line);
            stage.nodes.push(Node { decision, round, chance, overall, error: exploitability.max(sampling) });
        }
        stage
    }

    /// Solves a game, and keeps its first street.
    pub fn solve(game: Game, options: &SolveOptions) -> Result<Self, drill_solver::Error> {
        let street = drill_solver::solve(&game, options)?.street(&[])?;
        Ok(Self::of(game, street))
    }

    pub(crate) fn of(game: Game, street: SolvedStreet) -> Self {
        let basis = if street.is_quick { Basis::Quick } else { Basis::Solved };
        Self::new(game, street.decisions, street.exploitability, basis)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn street(&self) -> Street {
        self.game.board.street()
    }

    /// The exploitability that the solve reached, in chips.
    pub fn exploitability(&self) -> f32 {
        self.exploitability
    }

    /// In pots, how far out a loss may be where this game's flop is a quick one.
    pub fn quick_error(&self) -> f32 {
        if self.game.middle.is_some() { THREE_WAY_QUICK_ERROR } else { QUICK_ERROR }
    }

    pub fn basis(&self) -> Basis {
        self.basis
    }

    /// Every decision of the street, shortest line first.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The decision that these actions lead to.
    pub fn node(&self, line: &[Action]) -> Option<&Node> {
        self.nodes.iter().find(|node| node.decision.line == line)
    }

    /// The next player's decision after an action, unless the action ends the street.
    pub fn reply(&self, node: &Node, action: usize) -> Option<&Node> {
        self.node(&[&node.decision.line[..], &[*node.decision.actions.get(action)?]].concat())
    }

    /// The decision at which a line's last action is taken, and that action's index.
    pub fn last_step(&self, line: &[Action]) -> Option<(&Node, usize)> {
        let (last, earlier) = line.split_last()?;
        let node = self.node(earlier)?;
        Some((node, node.decision.actions.iter().position(|action| action == last)?))
    }

    /// The start of the next street, with the ranges narrowed by this one. `None` where the action does not
    /// [lead to a card](Node::leads_to_a_card), or this card cannot come.
    pub fn next_start(&self, node: &Node, action: usize, card: Card) -> Option<Start> {
        self.start_with(node, action, card, &node.weights_after(action, narrowing::RARE, &self.game.board))
    }

    pub(crate) fn start_with(
        &self,
        node: &Node,
        action: usize,
        card: Card,
        weights: &ByPlayer<Vec<(Combo, f32)>>,
    ) -> Option<Start> {
        let board = self.game.board.with(card).filter(|_| node.leads_to_a_card(action))?;
        let Carried { players, pot, stack, short, prizes, .. } =
            self.game.carried(&node.round.after(node.decision.actions[action]))?;
        let ranges = players.map(|player| narrowing::rescaled(&weights[player], &board));
        Some(Start { board, ranges, pot, stack, short, players, rake: self.game.rake, prizes })
    }
}

impl AsRef<Self> for Stage {
    fn as_ref(&self) -> &Self {
        self
    }
}

#[test]
fn a_tie_goes_to_the_action_that_is_taken_most() {
    use drill_solver::Player;

    let mut decision = Decision::new(Player::Oop, 1000, 5000);
    decision.actions = [300, 700, 1500].map(|amount| Action { kind: ActionKind::Bet, amount }).to_vec();
    let node = Node {
        decision,
        round: Round::new(1000, ByPlayer::both(5000)),
        chance: 1.0,
        overall: Vec::new(),
        error: 0.0,
    };
    let best = |evs: [f32; 3]| {
        node.best_action(&HandPlay::new("AhAd".parse().unwrap(), 1.0, vec![0.88, 0.11, 0.01], evs.to_vec()))
    };
    assert_eq!(best([500.0, 501.0, 600.0]), 0);
    assert_eq!(best([500.0, 510.0, 600.0]), 1);
}

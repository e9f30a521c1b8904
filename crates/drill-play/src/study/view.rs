//! What a study shows at one place in its tree. Amounts are chips, and EVs are big blinds.

use drill_analysis::{Node, Place, THREE_WAY_CAVEAT, action_text, strategy_grid};
use drill_core::{ActionKind, Basis, Card, GridCell, Percent, Position, capitalised};
use drill_eval::{Combo, Holding};
use drill_solver::{Action, HandPlay, Line, Player};
use serde::Serialize;

use super::ranges::{HandGroup, NextCard, equities, groups, next_cards};
use super::steps::LineStep;
use super::walk::{PathStep, Study};

/// A hand with less of its combo left than this is not listed.
const LEAST_REACH: f32 = 0.001;
const STRAYED: &str = "The solver seldom takes one of the actions of this line, so the range behind it is made up of \
                       plausible hands. These numbers are less certain.";

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct StudyPlayer {
    pub position: Position,
    /// Chips behind.
    pub stack: u32,
    /// Chips in front.
    pub bet: u32,
    pub has_folded: bool,
    /// The combos that get here, or that have folded.
    pub combos: f32,
    /// Their equity, where all the players get here and this one is still in.
    pub equity: Option<f32>,
    /// The range's EV at the start of this street.
    pub street_ev: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct StudyAction {
    pub action: ActionKind,
    /// Such as `Bet 1.8 BB (33% of the pot)`.
    pub label: String,
    /// As a line or a lock has it.
    pub step: String,
    /// The line that takes it.
    pub line: String,
    /// How often the whole range does.
    pub frequency: f32,
    /// The same with this street's locks lifted, where it has any.
    pub unlocked_frequency: Option<f32>,
}

/// A hand at a [`StudyDecision`]. Its arrays follow the actions.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct StudyCombo {
    /// Such as `AhKd`.
    pub hand: String,
    /// Its cell of the grid.
    pub class: String,
    /// What it makes, in words.
    pub holding: String,
    /// How much of it gets here.
    pub reach: f32,
    /// Against the ranges of the opponents who are still in.
    pub equity: Option<f32>,
    /// How often it takes each action.
    pub strategy: Vec<f32>,
    /// What each wins from here on, at the hand's best play afterwards. A fold wins 0.
    pub evs: Vec<f32>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct StudyDecision {
    /// Whose, among the view's players.
    pub player: usize,
    /// From the most passive.
    pub actions: Vec<StudyAction>,
    /// Each class of hand, row by row.
    pub grid: Vec<GridCell>,
    /// The same with this street's locks lifted, where it has any.
    pub unlocked_grid: Option<Vec<GridCell>>,
    /// Each hand that gets here.
    pub combos: Vec<StudyCombo>,
    /// Among those, the hand that was really held, where the spot names one for this player.
    pub own_hand: Option<String>,
    /// Whether it is locked, or is held as it was for the sake of a later lock.
    pub is_locked: bool,
    /// Whether one of the spot's `locks` is of this decision.
    pub has_own_lock: bool,
    /// The spot's `locks`, without any of this decision.
    pub other_locks: String,
}

/// What a street's locks change.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LockEffect {
    /// Each lock in words.
    pub locks: Vec<String>,
    /// For each player, what they add to the EV at the start of the street.
    pub changes: Vec<f32>,
    /// A smaller change may be the solves' error.
    pub error: f32,
}

/// A place in a study's tree.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct StudyView {
    /// The chips in a big blind.
    pub big_blind: u32,
    pub board: Vec<Card>,
    /// Every chip in the middle, this street's bets included.
    pub pot: u32,
    /// This street's two or three players, in the order in which they act.
    pub players: Vec<StudyPlayer>,
    /// The line that leads here, in its usual spelling.
    pub line: String,
    /// The same, step by step from the first board.
    pub path: Vec<PathStep>,
    /// The turn that the line leads to. With none, the street is over.
    pub decision: Option<StudyDecision>,
    /// How the hand has ended, where it has.
    pub outcome: Option<String>,
    pub groups: Vec<HandGroup>,
    pub next_cards: Vec<NextCard>,
    /// Where this street has locks, what they change.
    pub lock_effect: Option<LockEffect>,
    pub has_quick_flop: bool,
    /// Why these numbers are less certain than the rest.
    pub warning: Option<String>,
    /// How the numbers were found.
    pub notes: Vec<String>,
    /// This street's game, as `drill solve --game` takes it.
    pub game: String,
    /// The other flags with which `drill solve` gives these numbers.
    pub flags: String,
}

impl Study {
    fn in_big_blinds(&self, chips: f32) -> f32 {
        chips / self.big_blind as f32
    }

    fn label(&self, node: &Node, action: Action) -> String {
        action_text(action, node, self.big_blind).label().to_string()
    }

    fn combos(&self, node: &Node) -> Vec<StudyCombo> {
        let board = &self.street.stage().game().board;
        let decision = &node.decision;
        let equities = decision.equities(self.street.stage().game().range(decision.player), board);
        let combo = |play: &HandPlay| StudyCombo {
            hand: play.hand.to_string(),
            class: play.hand.class().to_string(),
            holding: Holding::read(play.hand, board).map_or_else(String::new, |holding| holding.to_string()),
            reach: play.reach,
            equity: equities
                .iter()
                .find(|it| it.0 == play.hand && !decision.opponent.is_empty())
                .map(|it| it.1),
            strategy: play.strategy.clone(),
            evs: play.evs.iter().map(|&ev| self.in_big_blinds(ev)).collect(),
        };
        let is_listed =
            |play: &&HandPlay| play.reach >= LEAST_REACH || self.own_hand(node) == Some(play.hand);
        decision.hands.iter().filter(is_listed).map(combo).collect()
    }

    fn own_hand(&self, node: &Node) -> Option<Combo> {
        self.hero.as_ref().filter(|hero| hero.player == node.decision.player).map(|hero| hero.hand)
    }

    pub(super) fn is_locked(&self) -> bool {
        self.street.stage().game().is_locked_at(&self.street.line)
    }

    fn decision(&self, node: &Node) -> StudyDecision {
        let unlocked = self.street.last.unlocked.as_ref().and_then(|it| it.stage.node(&self.street.line));
        let action = |(index, &action): (usize, &Action)| StudyAction {
            action: action.kind,
            label: self.label(node, action),
            step: action.to_string(),
            line: self.line.with(LineStep::Act(action)).to_string(),
            frequency: node.overall[index],
            unlocked_frequency: unlocked.map(|node| node.overall[index]),
        };
        StudyDecision {
            player: self.seats.players().iter().take_while(|&&it| it != node.decision.player).count(),
            actions: node.decision.actions.iter().enumerate().map(action).collect(),
            grid: strategy_grid(&node.decision),
            unlocked_grid: unlocked.map(|node| strategy_grid(&node.decision)),
            combos: self.combos(node),
            own_hand: self.own_hand(node).map(|hand| hand.to_string()),
            is_locked: self.is_locked(),
            has_own_lock: self.locks.0.iter().any(|held| held.line == self.line),
            other_locks: self.locks.without(&self.line).to_string(),
        }
    }

    pub(super) fn lock_effect(&self) -> Option<LockEffect> {
        let unlocked = self.street.whole.unlocked.as_ref()?;
        let locked = &self.street.whole.solved;
        let earlier = &self.line.0[..self.line.street_start()];
        let locks = self.locks.0.iter().filter(|held| held.line.0[..held.line.street_start()] == *earlier);
        let text = |held: &super::steps::Held| {
            let node = locked.stage.node(&held.line.actions_from(earlier.len()))?;
            let said = |node: &Node, action| action_text(action, node, self.big_blind);
            let when = match locked.stage.last_step(&node.decision.line) {
                Some((before, last)) => {
                    let action = said(before, before.decision.actions[last]);
                    format!("After {} {}", self.seats[before.decision.player].player(), action.third_person())
                }
                None => "First to act".to_owned(),
            };
            let who = self.seats[node.decision.player].player();
            let share = Percent(held.percent / 100.0);
            Some(format!("{when}, {who} {} {share} of the time.", said(node, held.action).third_person()))
        };
        Some(LockEffect {
            locks: self
                .read
                .iter()
                .map(|(seat, read)| read.sentence(*seat))
                .chain(locks.filter_map(text))
                .collect(),
            changes: self
                .seats
                .each(|player| self.in_big_blinds(locked.evs[player] - unlocked.evs[player]))
                .into(),
            error: self.in_big_blinds(locked.stage.exploitability().max(unlocked.stage.exploitability())),
        })
    }

    fn outcome(&self, node: &Node, action: usize) -> Option<String> {
        let is_river = self.street.stage().street().next().is_none();
        let player = self.seats[node.decision.player].player();
        let taken = node.decision.actions[action];
        match taken.kind {
            _ if node.round.after(taken).is_won() => {
                Some(capitalised(&format!("{player} folds, and the hand is over.")))
            }
            _ if is_river => Some("The hand goes to a showdown.".to_owned()),
            _ if node.leads_to_a_card(action) => None,
            ActionKind::Call if !self.seats.is_three_way() => {
                Some("The call is all-in, so no decision is left.".to_owned())
            }
            _ => Some("No two players have chips left to bet, so no decision is left.".to_owned()),
        }
    }

    pub(super) fn notes(&self) -> Vec<String> {
        let stage = self.street.stage();
        let percent = 100.0 * stage.exploitability() / stage.game().pot as f32;
        let mut notes = vec![match stage.basis() {
            Basis::Quick => format!(
                "This is a quick solve, with the river's betting simplified. Its strategy is close, but one \
                 action's EV can be out by {} of the pot.",
                Percent(stage.quick_error())
            ),
            _ => format!(
                "The {} is solved to within {percent:.2}% of the pot, for these sizes.",
                stage.street()
            ),
        }];
        notes.extend(self.seats.is_three_way().then(|| THREE_WAY_CAVEAT.to_owned()));
        if self.locks.0.iter().any(|held| self.line.0.starts_with(&held.line.0[..held.line.street_start()])) {
            notes.push(
                "This is the play against your locks, and no equilibrium. A locked player's earlier decisions on \
                 that street are held as they were, so that the same hands meet the lock."
                    .to_owned(),
            );
        }
        if self.read.is_some() {
            notes.push(
                "This is the play against a model of a read, and no equilibrium. On each street that player is \
                 locked, and is expected to play well on the later ones."
                    .to_owned(),
            );
        }
        if !stage.game().forced.is_empty() {
            notes.push(
                "It is solved again from part of the way along the line, with the ranges that get there."
                    .to_owned(),
            );
        }
        notes.extend(self.opening.notes.iter().cloned());
        if self.line.street_start() > 0 {
            let quick = if self.has_quick_flop { " The flop's solve is a quick one." } else { "" };
            notes.push(format!("Each street is solved from the ranges that the one before leaves.{quick}"));
            notes.push(
                "On each street, weights are scaled so that the commonest hand starts at 1.".to_owned(),
            );
        }
        notes
    }

    pub fn view(&self) -> StudyView {
        let game = self.street.stage().game();
        let (node, outcome) = match self.street.place() {
            Place::Decision(node) => (Some(node), None),
            Place::After(node, action) => (None, self.outcome(node, action)),
        };
        let round = game.round().after_all(&self.street.line);
        let ranges = self.street.ranges();
        // Once a heads-up hand is folded, the two ranges still have their equities.
        let contest = if round.is_won() && !ranges.is_three_way() { game.round() } else { round.clone() };
        let equities = equities(&ranges, &contest, &game.board);
        let player = |player: Player| StudyPlayer {
            position: self.seats[player],
            stack: round.seats[player].stack,
            bet: round.seats[player].bet,
            has_folded: round.seats[player].has_folded,
            combos: ranges[player].without(game.board.set()).total_weight() as f32 * self.scales[player],
            equity: equities.map(|shares| shares[player]).filter(|_| !contest.seats[player].has_folded),
            street_ev: self.in_big_blinds(self.street.whole.solved.evs[player]),
        };
        let ended = Some(&self.line).filter(|_| node.is_none());
        let line_flag =
            node.map_or_else(String::new, |it| format!(" --line \"{}\"", Line::new(&it.decision.line, &[])));
        StudyView {
            big_blind: self.big_blind,
            board: game.board.cards().to_vec(),
            pot: round.pot(),
            players: self.seats.each(player).into(),
            line: self.line.to_string(),
            path: self.path.clone(),
            decision: node.map(|node| self.decision(node)),
            groups: groups(&ranges, &game.board, node.map(|node| &node.decision)),
            next_cards: if outcome.is_none() {
                next_cards(&ranges, &round, &game.board, ended)
            } else {
                Vec::new()
            },
            outcome,
            lock_effect: self.lock_effect(),
            has_quick_flop: self.has_quick_flop,
            warning: self.has_strayed.then(|| STRAYED.to_owned()),
            notes: self.notes(),
            game: serde_json::to_string(game).expect("a game is plain data"),
            flags: self.street.last.solved.flags() + &line_flag,
        }
    }
}

//! A solved street, the lines that its solution plays, and the step to the next street.

use std::borrow::Cow;

use drill_core::{ActionKind, Dice, Position, Street};
use drill_eval::{Board, Range, SuitMap, hand_equities};
use drill_solver::{Action, Decision, Game, Player, SolveOptions, solve};

use crate::pot_type::sizes;
use crate::{Error, Event, SolvedFlop};

/// Lines less likely than this are too little trained for their numbers to be trusted.
pub(crate) const RAREST_LINE: f32 = 0.02;
/// Targets in percent of the pot, from the flop.
pub(crate) const TARGETS: [f32; 3] = [1.0, 0.5, 0.1];

pub(crate) fn seat(player: Player) -> Position {
    [Position::BB, Position::BTN][player as usize]
}

/// The range with which a player starts a later street: scaled so that its commonest hand has weight 1,
/// rounded to two decimals, and without the hands that hold a board card.
pub fn range_for_next_street(range: &Range, board: &Board) -> Range {
    let live = range.without(board.set());
    let most = live.iter().map(|(_, weight)| weight).fold(0.0, f32::max);
    live.iter().map(|(hand, weight)| (hand, (weight / most * 100.0).round() / 100.0)).collect()
}

/// One of the choices, in proportion to its weight.
pub(crate) fn pick_weighted<T: Copy>(dice: &mut Dice, choices: &[(T, f32)]) -> Option<T> {
    let mut point = dice.unit() * choices.iter().map(|(_, weight)| weight).sum::<f32>();
    let chosen = choices.iter().find(|(_, weight)| {
        point -= weight;
        point < 0.0
    });
    chosen.or(choices.last()).map(|&(choice, _)| choice)
}

pub(crate) struct Stage<'a> {
    pub(crate) game: Cow<'a, Game>,
    pub(crate) decisions: Vec<Decision>,
    pub(crate) exploitability: f32,
    /// The action of earlier streets.
    history: Vec<Event>,
    /// For each decision, how likely its line is, and how often the range takes each action there.
    odds: Vec<(f32, Vec<f32>)>,
    flop: Option<&'a SolvedFlop>,
}

impl<'a> Stage<'a> {
    fn new(game: Cow<'a, Game>, decisions: Vec<Decision>, exploitability: f32, history: Vec<Event>) -> Self {
        let mut odds: Vec<(f32, Vec<f32>)> = Vec::new();
        for decision in &decisions {
            let step = |(earlier, (chance, mix)): (&Decision, &(f32, Vec<f32>))| {
                let (last, _) = decision.line.split_last().filter(|(_, line)| *line == earlier.line)?;
                Some(chance * mix[earlier.actions.iter().position(|action| action == last)?])
            };
            let chance = decisions.iter().zip(&odds).find_map(step).unwrap_or(1.0);
            odds.push((chance, decision.mix(|_| true).unwrap_or_else(|| vec![0.0; decision.actions.len()])));
        }
        Self { game, decisions, exploitability, history, odds, flop: None }
    }

    pub(crate) fn flop(flop: &'a SolvedFlop) -> Self {
        Self {
            flop: Some(flop),
            ..Self::new(Cow::Borrowed(flop.game()), flop.decisions(), flop.exploitability(), Vec::new())
        }
    }

    pub(crate) fn street(&self) -> Street {
        self.game.board.street()
    }

    /// How often the range takes each action at a decision.
    pub(crate) fn overall(&self, decision: usize) -> &[f32] {
        &self.odds[decision].1
    }

    /// The decisions that are played often enough and have three actions or more. Rare ones are favoured
    /// beyond their share, so that raises come up.
    pub(crate) fn candidates(&self, wanted: impl Fn(&Decision) -> bool) -> Vec<(usize, f32)> {
        let is_candidate = |&(place, chance): &(usize, f32)| {
            chance >= RAREST_LINE
                && self.decisions[place].actions.len() >= 3
                && wanted(&self.decisions[place])
        };
        let chances = self.odds.iter().map(|(chance, _)| *chance).enumerate();
        chances.filter(is_candidate).map(|(place, chance)| (place, chance.sqrt().sqrt())).collect()
    }

    /// The opponent's decision after an action, unless the action ends the street.
    pub(crate) fn reply(&self, decision: usize, action: usize) -> Option<&Decision> {
        self.decisions[decision].next(action, &self.decisions)
    }

    /// The equity of each hand at a decision.
    pub(crate) fn equities(&self, decision: usize) -> Vec<f32> {
        let here = &self.decisions[decision];
        let computed = || hand_equities(self.game.range(here.player), &here.opponent, &self.game.board);
        self.flop.map_or_else(
            || computed().into_iter().map(|(_, equity)| equity).collect(),
            |flop| flop.equities(decision),
        )
    }

    /// Every action from the flop through this line of this street.
    pub(crate) fn history(&self, line: &[Action]) -> Vec<Event> {
        let event = |(action, player): (&Action, Player)| Event {
            street: self.street(),
            position: seat(player),
            action: action.kind,
            amount: action.amount,
        };
        self.history
            .iter()
            .copied()
            .chain(line.iter().zip(Player::ALL.into_iter().cycle()).map(event))
            .collect()
    }

    /// Plays a line to the end of the street, deals a card, and solves from there with the suits renamed.
    /// `None` where no line that is played often enough leaves chips behind.
    pub(crate) fn next(&self, dice: &mut Dice, suits: SuitMap) -> Result<Option<Stage<'static>>, Error> {
        let mut exits = Vec::new();
        for (decision, (chance, mix)) in self.decisions.iter().zip(&self.odds) {
            for (index, (action, share)) in decision.actions.iter().zip(mix).enumerate() {
                let closes = action.kind == ActionKind::Call
                    || action.kind == ActionKind::Check && decision.player == Player::Ip;
                if closes && action.amount < decision.stack && chance * share >= RAREST_LINE {
                    exits.push(((decision, index), chance * share));
                }
            }
        }
        let Some((decision, index)) = pick_weighted(dice, &exits) else { return Ok(None) };
        let (action, mut dealt) = (decision.actions[index], self.game.board.set());
        let Some(board) = self.game.board.with(dice.card(&mut dealt)) else { return Ok(None) };
        let mut ranges = [&decision.range_after(index), &decision.opponent]
            .map(|range| range_for_next_street(range, &board));
        ranges.rotate_left(decision.player as usize);

        let [oop, ip] = ranges.map(|range| suits.range(&range));
        let mut game = Game::new(
            suits.board(&board),
            oop,
            ip,
            decision.pot + action.amount,
            decision.stack - action.amount,
        );
        game.max_raises = 2;
        if board.street() == Street::Turn {
            (game.turn, game.river) = (sizes("50,125", "3x"), sizes("75", "allin"));
        } else {
            game.river = sizes("33,75,150", "3x");
        }
        let solution = solve(&game, &SolveOptions::default().target(TARGETS[board.street() as usize - 1]))?;
        let history = self.history(&[&decision.line[..], &[action]].concat());
        Ok(Some(Stage::new(Cow::Owned(game), solution.decisions(&[])?, solution.exploitability(), history)))
    }
}

//! The solved street on which a drill is judged.

use drill_solver::ByPlayer;
use std::sync::OnceLock;

use drill_analysis::{Analysis, Node, Stage, Start};
use drill_core::{ActionKind, Basis, Card, Position, Street, TableSetup};
use drill_solver::{Game, Player, SolveOptions, StreetSizes};
use drill_spots::{BIG_BLIND, SolvedFlop};
use drill_topics::audit::{Round, Story};

/// A drill's chips are multiplied by this, so that the solver's rounding is slight.
const SCALE: u32 = 10;
/// The 3-bet topic's typical pot, in the library's chips, and the exploitability that it is solved to.
const COLD_CALLED_POT: u32 = 145;
const COLD_CALLED_STACK: u32 = 900;
const COLD_CALLED_TARGET: f32 = 0.5;
/// In pots, the shortest stack with which a flop drill offers an all-in. It is where that loses least.
const SHORTEST_ALL_IN: u32 = 6;

/// One flop of the library, and the solves that its drills share.
pub(super) struct Games {
    pub(super) flop: Stage,
    /// By turn card, the turn on the way to a river: after a flop that checked through, and after a bet.
    turns_after_checks: Vec<OnceLock<Stage>>,
    turns_after_a_bet: Vec<OnceLock<Stage>>,
    /// The library's 3-bettor is the big blind and that topic's is the button, so its flop is solved afresh.
    cold_called: OnceLock<Stage>,
    /// No other flop has an all-in.
    with_an_all_in: OnceLock<Stage>,
}

pub(super) fn hero(table: &TableSetup) -> Player {
    if table.hero_position == Position::BB { Player::Oop } else { Player::Ip }
}

pub(super) fn index_of(node: &Node, kind: ActionKind) -> Option<usize> {
    node.decision.actions.iter().position(|action| action.kind == kind)
}

pub(super) fn bets(node: &Node) -> impl Iterator<Item = usize> {
    (0..node.overall.len()).filter(|&action| node.decision.actions[action].kind == ActionKind::Bet)
}

/// A player's first decision of the street, where nobody has bet.
pub(super) fn unopened(stage: &Stage, player: Player) -> &Node {
    let is_unopened =
        |node: &&Node| node.decision.player == player && index_of(node, ActionKind::Check).is_some();
    stage.nodes().iter().find(is_unopened).expect("each player may check")
}

fn sizes(oop_bets: &str, ip_bets: &str, raises: &str) -> StreetSizes {
    let bets = |text: &str| text.parse().expect("valid bets");
    let mut sizes = StreetSizes::new(bets(oop_bets), raises.parse().expect("valid raises"));
    sizes.bets = ByPlayer::new(oop_bets, ip_bets).map(bets);
    sizes
}

/// Each solve keeps to one thread, since the drills are shared among threads.
fn solved(game: Game, target: f32) -> Stage {
    Stage::solve(game, &SolveOptions::default().target(target).threads(1))
        .expect("the audit builds valid games")
}

/// The start of the street after a round. A bet is of the size that the button uses most.
fn start_after(stage: &Stage, round: Round, card: Card) -> Start {
    let button = unopened(stage, Player::Ip);
    let (last, kind) = if round == Round::CheckedThrough {
        (button, ActionKind::Check)
    } else {
        let bet = bets(button).max_by(|&one, &other| button.overall[one].total_cmp(&button.overall[other]));
        (bet.and_then(|bet| stage.reply(button, bet)).expect("the button may bet"), ActionKind::Call)
    };
    let start = index_of(last, kind).and_then(|action| stage.next_start(last, action, card));
    start.expect("the round leaves chips behind")
}

impl Games {
    pub(super) fn new(flop: &SolvedFlop) -> Self {
        Self {
            flop: Stage::new(flop.game().clone(), flop.decisions(), flop.exploitability(), Basis::Solved),
            turns_after_checks: vec![OnceLock::new(); Card::ALL.len()],
            turns_after_a_bet: vec![OnceLock::new(); Card::ALL.len()],
            cold_called: OnceLock::new(),
            with_an_all_in: OnceLock::new(),
        }
    }

    /// A game from this start, in which hero can hold any hand of the chart.
    fn game(&self, mut start: Start, hero: Player) -> Game {
        start.include(hero, self.flop.game().range(hero));
        let mut game = start.game(BIG_BLIND);
        game.turn = sizes("none", "67", "3x");
        game.river = sizes("75", "75", "none");
        game.max_raises = 1;
        game
    }

    /// The start of the drill's street, with the ranges that its story leaves.
    fn start(&self, story: &Story) -> Start {
        let table = &story.scenario.table_setup;
        let later_cards = &table.board[Street::Flop.board_len()..];
        let (&[flop_round, turn_round], &[turn_card, river_card]) = (story.rounds, later_cards) else {
            return start_after(&self.flop, story.rounds[0], later_cards[0]);
        };
        let was_checked = flop_round == Round::CheckedThrough;
        let turns = if was_checked { &self.turns_after_checks } else { &self.turns_after_a_bet };
        let turn = turns[turn_card.index()].get_or_init(|| {
            let mut game = self.game(start_after(&self.flop, flop_round, turn_card), hero(table));
            if was_checked {
                game.turn = sizes("50", "67", "3x");
            }
            solved(game, Analysis::target(Street::Turn))
        });
        start_after(turn, turn_round, river_card)
    }

    /// The drill's own turn or river, with its pot, stack and sizes.
    pub(super) fn later_street(&self, story: &Story) -> Stage {
        let table = &story.scenario.table_setup;
        let stack = table.players.iter().map(|player| player.stack).min().unwrap_or(0);
        let mut start = self.start(story);
        start.pot = SCALE * table.pot_size;
        start.stack = SCALE * stack;
        let street = start.board.street();
        let mut game = self.game(start, hero(table));

        let size = |chips: u32| format!("{}c", SCALE * chips);
        let bets = story.drill.question.choices.iter().filter(|option| option.action == ActionKind::Bet);
        let bets = bets.map(|option| size(option.amount.chips)).collect::<Vec<_>>().join(",");
        match (street, hero(table)) {
            (Street::Turn, Player::Oop) => game.turn = sizes(&bets, "67", "3x"),
            (Street::Turn, Player::Ip) => game.turn = sizes("none", &bets, "3x"),
            _ if table.current_bet > 0 => game.river = sizes(&size(table.current_bet), "67", "2.5x"),
            _ => game.river = sizes("50", &bets, "3x"),
        }
        game.max_raises = if street == Street::Turn { 1 } else { 2 };
        solved(game, Analysis::target(street))
    }

    /// A quick solve. Each flop is used in one kind of pot.
    pub(super) fn with_an_all_in(&self, usual: &Stage) -> &Stage {
        self.with_an_all_in.get_or_init(|| {
            let mut game = usual.game().clone();
            game.stack = SHORTEST_ALL_IN * game.pot;
            game.flop = sizes("none", "33,70,allin", "3x");
            Stage::solve(game, &SolveOptions::default().quick(true).threads(1))
                .expect("the audit builds valid games")
        })
    }

    pub(super) fn cold_called(&self, story: &Story) -> &Stage {
        self.cold_called.get_or_init(|| {
            let mut game = self.flop.game().clone();
            game.ip = story.hero_range.clone();
            game.oop = story.villain_range.clone();
            game.pot = COLD_CALLED_POT;
            game.stack = COLD_CALLED_STACK;
            game.flop = sizes("none", "33,67", "3x");
            game.max_raises = 1;
            solved(game, COLD_CALLED_TARGET)
        })
    }
}

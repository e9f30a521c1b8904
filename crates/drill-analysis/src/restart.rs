//! Solving a street again from a decision that its solution hardly ever reaches.

use drill_core::ActionKind;
use drill_solver::{Action, BetSizes, Game, Line, Lock};

use crate::{Stage, Start, tree};

/// The stage's start, but with the ranges that this line leaves.
pub(crate) fn start_after(stage: &Stage, line: &[Action]) -> Start {
    let game = stage.game();
    let (node, action) = stage.last_step(line).expect("the tree holds the line");
    Start {
        board: game.board,
        ranges: node.ranges_after(action, &game.board),
        pot: game.pot,
        stack: game.stack,
    }
}

/// The stage's game from this start, in which every hand takes the first `forced` actions of the line.
pub(crate) fn forced_game(stage: &Stage, start: Start, line: &[Action], forced: usize) -> Game {
    let mut game = stage.game().clone();
    game.oop = start.ranges.oop;
    game.ip = start.ranges.ip;
    game.played = vec![Line::new(tree::through_last_wager(line), &[])];

    // The first bets that can no longer be made would only cost time.
    let [oop_bets, ip_bets] = &mut tree::first_street(&mut game).bets;
    *oop_bets = BetSizes::default();
    if line[..forced].iter().any(|action| action.kind == ActionKind::Bet) {
        *ip_bets = BetSizes::default();
    }

    let lock = |step: usize| {
        let node = stage.node(&line[..step]).expect("the tree holds the line");
        let offered =
            node.decision.actions.iter().filter(|&&it| it.kind != ActionKind::Bet || it == line[step]);
        let shares = offered.map(|&action| f32::from(action == line[step])).collect();
        Lock::new(Line::new(&line[..step], &[]), shares).expect("one share is 1 and the rest are 0")
    };
    game.locks = (0..forced).map(lock).collect();
    game
}

//! One pot on one flop, solved.

use std::fs;
use std::path::Path;

use anyhow::Result;
use drill_core::{Card, CardSet, Dice, Street};
use drill_eval::{Board, Combo, HandClass, Range, hand_equities};
use drill_preflop::HeadsUpFlop;
use drill_solver::{Decision, Game, SolveOptions, StreetSizes, solve};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

const POT: u32 = 1000;
/// Every hand is in each range with at least this share of the greatest weight. Otherwise none could ever enter it.
const LEAST_WEIGHT: f32 = 0.0005;
/// The values at the root settle long before the later streets do.
const ITERATIONS: u32 = 40;
/// In pots behind. A deeper game has no raise on the river.
const DEEP: f32 = 6.0;

/// A class on one flop. Values are in pots.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct ClassResult {
    /// How much likelier the flop is for this class than for a pair of hands that block nothing.
    pub(super) likelihood: f64,
    pub(super) value: f64,
    pub(super) equity: f64,
}

pub(super) struct Sample {
    pub(super) pot: HeadsUpFlop,
    pub(super) board: Board,
    /// For each class of the player who acts first, and then of the other.
    pub(super) results: [Vec<ClassResult>; 2],
}

/// Random flops. Each deck is dealt to its end, so that every card comes about as often as any other.
pub(super) fn flops(dice: &mut Dice) -> impl Iterator<Item = Board> {
    let mut used = CardSet::EMPTY;
    std::iter::repeat_with(move || {
        if used.len() + Street::Flop.board_len() > Card::ALL.len() {
            used = CardSet::EMPTY;
        }
        let cards: [Card; 3] = std::array::from_fn(|_| dice.card(&mut used));
        Board::new(&cards).expect("three different cards")
    })
}

fn game(pot: &HeadsUpFlop, board: &Board) -> Result<Game> {
    let [oop, ip] = pot.ranges.each_ref().map(|weights| {
        let most = weights.iter().copied().fold(0.0, f32::max);
        Range::from_fn(|hand| (weights[hand.class().index()] / most).max(LEAST_WEIGHT))
    });
    let stack = (pot.stack_to_pot * POT as f32).round().max(1.0) as u32;
    let mut game = Game::new(*board, oop, ip, POT, stack).with_sizes("75".parse()?, "allin".parse()?);
    game.flop = StreetSizes::new("45".parse()?, "3.5x".parse()?);
    game.max_raises = 1;
    if pot.stack_to_pot > DEEP {
        game.river = StreetSizes::new("90".parse()?, "none".parse()?);
    }
    Ok(game)
}

fn met(range: &Range, hand: Combo) -> f64 {
    range
        .iter()
        .filter(|(other, _)| !other.set().overlaps(hand.set()))
        .map(|(_, weight)| f64::from(weight))
        .sum()
}

/// `firsts` are the player's first decisions of the flop, which between them have all of the opponent's hands.
fn results(own: &Range, opposing: &Range, board: &Board, firsts: &[&Decision]) -> Vec<ClassResult> {
    let mut sums = vec![ClassResult::default(); HandClass::COUNT];
    let mut equities = vec![0.0; Combo::COUNT];
    hand_equities(own, opposing, board)
        .into_iter()
        .for_each(|(hand, equity)| equities[hand.index()] = f64::from(equity));
    for decision in firsts {
        for play in &decision.hands {
            let weight = met(&decision.opponent, play.hand);
            let sum = &mut sums[play.hand.class().index()];
            sum.likelihood += weight;
            sum.value +=
                weight * f64::from(play.evs.iter().copied().fold(f32::MIN, f32::max)) / f64::from(POT);
            sum.equity += weight * equities[play.hand.index()];
        }
    }
    let mean = |(class, sum): (HandClass, ClassResult)| {
        let before_the_flop: f64 = class.combos().map(|hand| met(opposing, hand)).sum();
        let weight = sum.likelihood.max(f64::MIN_POSITIVE);
        ClassResult {
            likelihood: sum.likelihood / before_the_flop,
            value: sum.value / weight,
            equity: sum.equity / weight,
        }
    };
    HandClass::all().zip(sums).map(mean).collect()
}

fn solved(game: &Game) -> Result<[Vec<ClassResult>; 2]> {
    let options = SolveOptions::default().quick(true).max_iterations(ITERATIONS).threads(1);
    let solution = solve(game, &options)?;
    let decisions = solution.decisions(&[])?;
    let after =
        |actions: usize| Vec::from_iter(decisions.iter().filter(|decision| decision.line.len() == actions));
    let mut both = [
        results(&game.oop, &game.ip, &game.board, &after(0)),
        results(&game.ip, &game.oop, &game.board, &after(1)),
    ];
    // Each hand is valued at its best play, which gains about the exploitability over the equilibrium.
    let excess = f64::from(solution.exploitability()) / f64::from(POT);
    both.iter_mut().flatten().for_each(|result| result.value -= excess);
    Ok(both)
}

impl Sample {
    pub(super) fn kept_or_solved(pot: &HeadsUpFlop, board: &Board, folder: &Path) -> Result<Self> {
        let game = game(pot, board)?;
        let name: String =
            Sha256::digest(serde_json::to_string(&game)?).iter().map(|byte| format!("{byte:02x}")).collect();
        let path = folder.join(name);
        let results = match fs::read(&path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()) {
            Some(results) => results,
            None => solved(&game)?,
        };
        fs::write(&path, serde_json::to_string(&results)?)?;
        Ok(Self { pot: pot.clone(), board: *board, results })
    }
}

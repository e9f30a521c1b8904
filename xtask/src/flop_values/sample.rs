//! One pot on one flop, solved.

use std::fs;
use std::path::Path;

use anyhow::Result;
use drill_core::{Card, CardSet, Dice, Street};
use drill_eval::{Board, Combo, HandClass, Range};
use drill_preflop::SeenFlop;
use drill_solver::{ByPlayer, Decision, Game, Player, SolveOptions, StreetSizes, solve};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

const POT: u32 = 1000;
/// Every hand is in each range with at least this share of the greatest weight. Otherwise none could ever enter it.
const LEAST_WEIGHT: f32 = 0.0005;
/// The values at the root settle long before the later streets do.
const ITERATIONS: u32 = 40;
/// In pots behind. A deeper game has no raise on the river.
const DEEP: f32 = 6.0;
/// Three ranges of every hand are too slow to solve. So a class under this share of the greatest weight is left out,
/// but for one in so many.
const THREE_WAY_WEIGHT: f32 = 0.03;
const ONE_RARE_CLASS_IN: usize = 5;
const THREE_WAY_ITERATIONS: u32 = 30;

/// A class on one flop. Values are in pots.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct ClassResult {
    /// How much likelier the flop is for this class than for hands that block nothing.
    pub(super) likelihood: f64,
    pub(super) value: f64,
    pub(super) equity: f64,
}

pub(super) struct Sample {
    pub(super) pot: SeenFlop,
    pub(super) board: Board,
    /// For each player and class.
    pub(super) results: Vec<Vec<ClassResult>>,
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

/// `shift` chooses the rare classes that three players keep.
fn game(pot: &SeenFlop, board: &Board, shift: usize) -> Result<Game> {
    let weights = ByPlayer::try_from(pot.ranges.clone())?;
    let is_three_way = weights.is_three_way();
    let ranges = weights.map(|weights| {
        let most = weights.iter().copied().fold(0.0, f32::max);
        Range::from_fn(|hand| {
            let class = hand.class().index();
            let weight = weights[class] / most;
            let is_kept = !is_three_way
                || weight >= THREE_WAY_WEIGHT
                || (class + shift).is_multiple_of(ONE_RARE_CLASS_IN);
            if is_kept { weight.max(LEAST_WEIGHT) } else { 0.0 }
        })
    });
    let stack = (pot.stack_to_pot * POT as f32).round().max(1.0) as u32;
    let later_raises = if is_three_way { "none" } else { "allin" };
    let game = Game::new(*board, Range::default(), Range::default(), POT, stack).with_ranges(ranges);
    let mut game = game.with_sizes("75".parse()?, later_raises.parse()?);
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

/// From the player's first decisions of the flop, which between them have all of the opponents' hands.
fn results(game: &Game, player: Player, decisions: &[Decision]) -> Vec<ClassResult> {
    let place = game.players().iter().take_while(|&&it| it != player).count();
    let firsts = decisions.iter().filter(|decision| decision.line.len() == place);
    let meeting = |ranges: ByPlayer<&Range>, hand| {
        ranges.opponents(player).map(|other| met(ranges[other], hand)).product::<f64>()
    };
    let mut at_the_start = Decision::new(player, game.pot, game.stack);
    at_the_start.set_opponents(&game.ranges().map(Range::clone), &game.round());
    let mut equities = vec![0.0; Combo::COUNT];
    for (hand, equity) in at_the_start.equities(game.range(player), &game.board) {
        equities[hand.index()] = f64::from(equity);
    }
    let mut sums = vec![ClassResult::default(); HandClass::COUNT];
    for decision in firsts {
        let ranges = decision.ranges();
        for play in &decision.hands {
            let weight = meeting(ranges.as_ref(), play.hand);
            let sum = &mut sums[play.hand.class().index()];
            sum.likelihood += weight;
            sum.value +=
                weight * f64::from(play.evs.iter().copied().fold(f32::MIN, f32::max)) / f64::from(POT);
            sum.equity += weight * equities[play.hand.index()];
        }
    }
    let mean = |(class, sum): (HandClass, ClassResult)| {
        let before_the_flop: f64 = class.combos().map(|hand| meeting(game.ranges(), hand)).sum();
        let weight = sum.likelihood.max(f64::MIN_POSITIVE);
        ClassResult {
            likelihood: sum.likelihood / before_the_flop,
            value: sum.value / weight,
            equity: sum.equity / weight,
        }
    };
    HandClass::all().zip(sums).map(mean).collect()
}

fn solved(game: &Game) -> Result<Vec<Vec<ClassResult>>> {
    let iterations = if game.middle.is_some() { THREE_WAY_ITERATIONS } else { ITERATIONS };
    let solution = solve(game, &SolveOptions::default().quick(true).max_iterations(iterations).threads(1))?;
    let decisions = solution.decisions(&[])?;
    let of_player = |&player: &Player| {
        let mut results = results(game, player, &decisions);
        // Each hand is valued at its best play, which gains about this much over the equilibrium.
        let excess = solution.gains().map_or(solution.exploitability(), |gains| gains[player]);
        results.iter_mut().for_each(|result| result.value -= f64::from(excess) / f64::from(POT));
        results
    };
    Ok(game.players().iter().map(of_player).collect())
}

impl Sample {
    pub(super) fn kept_or_solved(pot: &SeenFlop, board: &Board, shift: usize, folder: &Path) -> Result<Self> {
        let game = game(pot, board, shift)?;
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

//! Charts and push/fold as sheets and drills. ICM and equilibria, against closed forms, naive versions and real deals.

mod amounts;
mod charts;
mod claims;
mod equilibria;
mod icm;
mod painting;
mod push_fold;
mod simulation;
mod solver;
mod typed_games;

use drill_core::{Choice, DifficultyLevel, Drill, DrillSource, Grade, Outcome, Position};
use drill_eval::{Charts, Combo, HandClass, PreflopSpot, Range};
use drill_preflop::*;
use drill_table::{Chips, Payouts, PayoutsError, PrizePool, Setup};

fn class(name: &str) -> HandClass {
    HandClass::all().find(|class| class.to_string() == name).unwrap()
}

fn best(drill: &Drill) -> (&Choice, &Outcome) {
    let [best] = drill.options().filter(|(_, outcome)| outcome.grade == Grade::Best).collect::<Vec<_>>()[..]
    else {
        panic!("one option is best: {drill:?}")
    };
    assert!(drill.has_a_mistake(), "{}", drill.question.text);
    best
}

fn hand(drill: &Drill) -> Combo {
    let [one, other] = drill.question.table.hand;
    Combo::new(one, other).unwrap()
}

fn built_in() -> ChartBook {
    ChartBook::without_solves(Charts::builtin().clone())
}

fn level(seed: u64) -> DifficultyLevel {
    DifficultyLevel::ALL[seed as usize % 3]
}

/// A table whose stacks are given in the order of acting.
fn seated(stacks: &[Chips], small_blind: Chips, big_blind: Chips) -> Setup {
    let mut stacks = stacks.to_vec();
    let blinds = if stacks.len() == 2 { 1 } else { 2 };
    stacks.rotate_right(blinds);
    Setup::new(small_blind, big_blind, stacks)
}

fn solve(setup: Setup, max_callers: usize, deals: u32) -> PushFold {
    PushFold::solve(setup, PushFoldOptions { max_callers, deals }).unwrap()
}

fn solve_as_usual(setup: Setup) -> PushFold {
    PushFold::solve(setup, PushFoldOptions::default()).unwrap()
}

fn payouts(prizes: &[f64]) -> Payouts {
    Payouts::new(prizes.to_vec()).unwrap()
}

/// Malmuth-Harville as it is defined: one place at a time.
fn naive_icm(stacks: &[f64], prizes: &[f64]) -> Vec<f64> {
    let mut equities = vec![0.0; stacks.len()];
    let chips: f64 = stacks.iter().sum();
    let Some((prize, lower)) = prizes.split_first() else { return equities };
    for (winner, &stack) in stacks.iter().enumerate().filter(|&(_, &stack)| stack > 0.0) {
        let mut rest = stacks.to_vec();
        rest[winner] = 0.0;
        equities[winner] += stack / chips * prize;
        equities
            .iter_mut()
            .zip(naive_icm(&rest, lower))
            .for_each(|(sum, later)| *sum += stack / chips * later);
    }
    equities
}

#[test]
fn the_table_of_matchups_agrees_with_counting_every_deal() {
    for (hero, villain) in [("AKs", "QQ"), ("AKo", "AKs"), ("AA", "AA"), ("72o", "A2s"), ("T9s", "65s")] {
        let ranges: [Range; 2] = [hero, villain].map(|name| name.parse().unwrap());
        let counted = drill_eval::equity(&ranges, &Default::default()).unwrap().shares[0];
        let looked_up = class_equity(class(hero), |other| (other == class(villain)).into()).unwrap();
        assert!((counted - looked_up).abs() < 1e-12, "{hero} against {villain}: {counted} and {looked_up}");
    }
    assert_eq!(class_equity(class("AA"), |_| 0.0), None);
}

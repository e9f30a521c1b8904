//! The figures of a spot, held against the cards and a separate reading of its solution.
//!
//! The sentences of the options come from `drill-analysis`, whose tests check each claim.

use drill_core::{DifficultyLevel, Percent, PotType, Street};
use drill_eval::{Combo, Range, SuitMap, hand_equities};
use drill_solver::{Decision, SolveOptions, solve};
use drill_spots::{Library, Spot, SpotRequest};
use rayon::prelude::*;

use crate::spots::assert_consistent;

const DEALS: [(Street, u64); 3] = [(Street::River, 40), (Street::Turn, 10), (Street::Flop, 1450)];

fn deal(street: Street, seed: u64) -> Spot {
    let mut request = SpotRequest::new(DifficultyLevel::ALL[seed as usize % 3]).street(street).seed(seed);
    // A 3-bet pot solves five times as fast.
    request.filters.pot_type =
        (street > Street::Flop && !seed.is_multiple_of(10)).then_some(PotType::ThreeBet);
    crate::generate_spot(&request).unwrap()
}

fn renamed(mut decisions: Vec<Decision>, suits: SuitMap) -> Vec<Decision> {
    for decision in &mut decisions {
        decision.opponent = suits.range(&decision.opponent);
        decision.hands.iter_mut().for_each(|play| play.hand = suits.combo(play.hand));
    }
    decisions
}

/// The library's solution of one of its flops, and a fresh one of any other street.
fn solution(spot: &Spot) -> Vec<Decision> {
    if spot.street > Street::Flop || spot.source.quick {
        let options = SolveOptions::default().target(spot.source.target).quick(spot.source.quick);
        return solve(&spot.source.game, &options).unwrap().decisions(&[]).unwrap();
    }
    let flops = Library::builtin().unwrap().flops(spot.pot_type);
    let mut renamings = flops.flat_map(|flop| SuitMap::all().map(move |suits| (flop, suits)));
    let (flop, suits) =
        renamings.find(|(flop, suits)| suits.board(&flop.game().board) == spot.board).unwrap();
    renamed(flop.decisions(), suits)
}

/// Hero's equity, from that of each opposing hand.
fn equity(spot: &Spot, decision: &Decision) -> f32 {
    let hero = Range::from_iter([(spot.hero_hand, 1.0)]);
    let villain = decision.opponent.without(spot.hero_hand.set());
    let won = |(combo, equity): (Combo, f32)| villain.weight(combo) * (1.0 - equity);
    hand_equities(&villain, &hero, &spot.board).into_iter().map(won).sum::<f32>()
        / villain.total_weight() as f32
}

pub(crate) fn assert_the_figures_are_true(spot: &Spot) {
    assert_consistent(spot);
    let decision = solution(spot).into_iter().find(|it| it.line == spot.source.line).unwrap();
    let play = decision.hands.iter().find(|play| play.hand == spot.hero_hand).unwrap();
    for shown in &spot.options {
        let mut actions = decision.actions.iter();
        let place = actions.position(|it| (it.kind, it.amount) == (shown.action, shown.amount)).unwrap();
        assert_eq!((shown.ev, shown.frequency), (play.evs[place], play.strategy[place]));
    }
    let equity = equity(spot, &decision);
    assert!((spot.context.equity - equity).abs() < 0.005);
    let says = |slack: f32| spot.summary.contains(&format!("with {} equity", Percent(equity + slack)));
    assert!([0.0, -1e-4, 1e-4].into_iter().any(says), "{equity}: {}", spot.summary);
    let best = &spot.options[spot.best_index];
    let is_most_played = play.strategy.iter().all(|&frequency| frequency <= best.frequency);
    assert_eq!(spot.summary.contains("main play"), is_most_played);
    let with_bets = if spot.villain_bet > 0 { ", bets included," } else { "" };
    assert!(spot.question.contains(&format!("The pot is {} BB{with_bets} and", spot.pot as f32 / 10.0)));

    let mates = &spot.strategy.suit_mates;
    assert_eq!(mates[0].hand, spot.hero_hand.to_string());
    for play in decision.hands.iter().filter(|play| play.hand.class() == spot.hero_hand.class()) {
        let mix = mates.iter().find(|mate| mate.hand == play.hand.to_string()).map(|mate| &mate.mix);
        assert_eq!(mix, (play.reach >= 0.005 || play.hand == spot.hero_hand).then_some(&play.strategy));
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_figures_of_fifteen_hundred_spots_are_true() {
    for (street, count) in DEALS {
        (0..count).into_par_iter().for_each(|seed| assert_the_figures_are_true(&deal(street, seed)));
    }
}

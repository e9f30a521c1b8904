use std::collections::HashSet;

use drill_core::DifficultyLevel::{self, *};
use drill_core::Street::{self, *};
use drill_core::{Basis, Grade, Position, PotType};
use drill_solver::{SolveOptions, solve};
use drill_spots::*;

fn spot(street: Street, level: DifficultyLevel, seed: u64) -> Spot {
    crate::generate_spot(&SpotRequest::new(level).street(street).seed(seed)).unwrap()
}

/// What the other seats put in, by the spot's own account of the betting.
fn dead_money(spot: &Spot) -> u32 {
    let seats = Position::at_table(spot.matchup.players.into()).unwrap().iter();
    let put_in = |&seat: &Position| {
        let blind = if seat == Position::BB { 10 } else { 5 * u32::from(seat == Position::SB) };
        let events = spot.preflop.iter().filter(|event| event.position == seat);
        events.fold(blind, |total, event| event.amount + if event.action.is_aggressive() { 0 } else { total })
    };
    seats.filter(|seat| ![spot.matchup.oop, spot.matchup.ip].contains(seat)).map(put_in).sum()
}

pub(crate) fn assert_consistent(spot: &Spot) {
    let best = &spot.options[spot.best_index];
    let pot = spot.pot as f32;
    let error = if spot.basis == Basis::Quick { 0.03 * pot } else { spot.exploitability };
    assert!(best.grade == Grade::Best && best.frequency >= 0.2 && !spot.concepts.is_empty());
    assert_eq!(
        spot.options.iter().map(|option| (option.action, option.amount)).collect::<HashSet<_>>().len(),
        3
    );
    assert!(spot.options.iter().any(|option| option.ev_lost >= 0.02 * pot && option.grade == Grade::Mistake));
    assert!(spot.options.iter().map(|option| option.frequency).sum::<f32>() <= 1.001);
    for option in &spot.options {
        assert!(option.amount <= spot.stack);
        let cost = option.amount - if option.action.is_aggressive() { spot.hero_bet } else { 0 };
        assert!(option.ev > -(cost as f32) - 0.05, "{}", option.explanation);
        let is_costly = option.ev_lost / pot >= 0.01 && option.ev_lost > error;
        assert_eq!(option.grade == Grade::Mistake, is_costly && option.frequency < 0.045);
        assert!(option.ev - best.ev <= (0.002 * pot).max(0.5), "seed {}", spot.seed);
        assert!([option.ev, option.ev_lost].iter().all(|value| value.to_bits() != (-0.0_f32).to_bits()));
        assert!(!option.explanation.contains("-0.00"), "{}", option.explanation);
        assert!(!option.explanation.contains("NaN"), "{}", option.explanation);
    }
    assert!(!spot.hero_hand.set().overlaps(spot.board.set()) && spot.board.street() == spot.street);
    let dead = spot.pot - spot.hero_bet - spot.villain_bet + 2 * spot.stack - 2 * spot.matchup.stack;
    assert_eq!(dead, dead_money(spot), "{}", spot.question);
    let cell = &spot.strategy.grid[spot.hero_hand.class().index()];
    assert!(cell.hand == spot.hero_hand.class().to_string() && cell.combos > 0.0);
}

#[test]
fn an_option_that_out_earns_the_best_is_turned_away() {
    assert!((0..2000).any(|seed| spot(Flop, Advanced, seed).rejections.best_out_earned > 0));
}

#[test]
fn a_decision_where_every_hand_does_the_same_is_not_dealt() {
    for seed in 0..300 {
        let spot = spot(Flop, Intermediate, seed);
        assert!(spot.strategy.overall.iter().all(|&share| share < 0.95), "{}", spot.question);
    }
}

#[test]
fn a_river_solved_again_from_its_printed_inputs_has_the_same_numbers() {
    for seed in 0..4 {
        let spot = spot(River, Advanced, seed);
        assert_consistent(&spot);
        let source: Source = serde_json::from_str(&serde_json::to_string(&spot.source).unwrap()).unwrap();
        let decisions = solve(&source.game, &SolveOptions::default().target(source.target))
            .unwrap()
            .decisions(&[])
            .unwrap();
        let decision = decisions.iter().find(|decision| decision.line == source.line).unwrap();
        let play = decision.hands.iter().find(|play| play.hand == spot.hero_hand).unwrap();
        // The pedagogy neither invents numbers nor rescales them to the three options.
        for option in &spot.options {
            let index = decision
                .actions
                .iter()
                .position(|it| (it.kind, it.amount) == (option.action, option.amount))
                .unwrap();
            assert_eq!((play.evs[index], play.strategy[index]), (option.ev, option.frequency));
        }
    }
}

#[test]
fn a_seed_repeats_and_suits_vary() {
    assert_eq!(spot(Turn, Beginner, 9), spot(Turn, Beginner, 9));
    assert!((0..300).map(|seed| spot(Flop, Beginner, seed).board.set()).collect::<HashSet<_>>().len() > 150);
}

#[test]
fn harder_spots_have_narrower_gaps() {
    let gap = |spot: Spot| {
        let wrong = spot.options.iter().filter(|option| option.grade != Grade::Best);
        wrong.map(|option| option.ev_lost / spot.pot as f32).fold(f32::MAX, f32::min)
    };
    let [easy, middle, hard] =
        DifficultyLevel::ALL.map(|level| (0..200).map(|seed| gap(spot(Flop, level, seed))).sum::<f32>());
    assert!(easy > middle && middle > hard && easy > 3.0 * hard, "{easy} {middle} {hard}");
}

#[test]
fn the_library_keeps_to_its_filters() {
    let dealer = crate::dealer(Library::builtin().unwrap());
    for seat in [Position::BTN, Position::BB] {
        for &facing in Facing::ALL {
            for pot_type in [PotType::SingleRaised, PotType::ThreeBet] {
                let mut request = SpotRequest::new(Intermediate).street(Flop).seed(1);
                request.filters.seat = Some(seat);
                request.filters.facing = Some(facing);
                request.filters.pot_type = Some(pot_type);
                // Its single-raised flops have no second raise.
                let is_lacking = (facing, pot_type) == (Facing::Raise, PotType::SingleRaised);
                assert_eq!(dealer.is_in_library(&request), !is_lacking);
                if !is_lacking {
                    let spot = dealer.deal(&request).unwrap();
                    assert_eq!((spot.hero_position, spot.facing, spot.pot_type), (seat, facing, pot_type));
                }
            }
        }
    }
    for &role in Role::ALL {
        let mut request = SpotRequest::new(Beginner).street(Flop).seed(2);
        request.filters.role = Some(role);
        assert!(dealer.is_in_library(&request));
        assert_eq!(
            SpotSkill::from_key(&dealer.deal(&request).unwrap().drill.solution.key).unwrap().role,
            role
        );
    }
}

//! Random legal lines with wild sizes, at any table.

use std::collections::BTreeMap;
use std::ops::Range;

use drill_analysis::{Analysis, Unsupported, Verdict};
use drill_core::{Deck, Dice, Grade, Street};
use drill_table::{Action, Hand, Legal, Next, Setup};

const BIG_BLIND: u64 = 10;
/// In chips, how far sums of floats may take an EV.
const ROUNDING: f32 = 0.01;

fn any_table(dice: &mut Dice) -> Setup {
    let stacks = (0..dice.between(2, 10)).map(|_| dice.between_u64(10 * BIG_BLIND, 300 * BIG_BLIND));
    let stacks: Vec<_> = stacks.collect();
    let mut setup = Setup::new(BIG_BLIND / 2, BIG_BLIND, stacks);
    setup.antes.fill(dice.pick(&[0, 0, 1, 3]));
    setup
}

fn wild_action(legal: &Legal, pot: u64, dice: &mut Dice) -> Action {
    let Some((least, most)) = legal.raise else { return Action::CheckOrCall };
    legal.nearest(match dice.between(0, 19) {
        0 => Action::RaiseTo(most),
        1 => Action::RaiseTo(dice.between_u64(least, most)),
        2..4 => Action::RaiseTo(least),
        4..8 => Action::RaiseTo(dice.between_u64(least, least + 2 * pot)),
        8 => Action::Fold,
        _ => Action::CheckOrCall,
    })
}

/// Two chosen seats play on. Any other seat may put in dead money once, and then folds if it is raised.
fn preflop_action(
    hand: &Hand,
    legal: &Legal,
    players: [usize; 2],
    least_raises: usize,
    dice: &mut Dice,
) -> Action {
    let table = hand.table();
    let has_acted = table.moves().any(|made| made.seat == legal.seat);
    let raises = table.moves().filter(|made| made.kind.is_aggressive()).count();
    if players.contains(&legal.seat) {
        let size = dice.between_u64(2, 4) * table.highest_bet();
        legal.nearest(if raises < least_raises || dice.between(0, 3) == 0 {
            Action::RaiseTo(size)
        } else {
            Action::CheckOrCall
        })
    } else if !has_acted && dice.between(0, 9) == 0 {
        Action::CheckOrCall
    } else {
        legal.nearest(Action::Fold)
    }
}

fn assert_sound(verdict: &Verdict, hand: &Hand, action: Action) {
    let table = hand.table();
    let made = table.move_of(action).unwrap();
    let played = &verdict.options[verdict.played_index];
    assert_eq!(played.action, made.kind);
    assert_eq!(u64::from(played.amount), made.amount().min(table.most_to_match(made.seat)));
    assert_eq!(verdict.options[verdict.best_index].grade, Grade::Best);
    assert!(u64::from(verdict.pot) <= table.pot());

    let total: f32 = verdict.options.iter().map(|option| option.frequency.unwrap()).sum();
    assert!((total - 1.0).abs() < 0.01, "{verdict:?}");
    // A hand can lose no more than its stack, and win no more than the pot and as much again.
    let stack = table.seats()[made.seat].stack as f32;
    let possible = -stack - 1.0..=verdict.pot as f32 + stack + 1.0;
    assert!(verdict.options.iter().all(|option| possible.contains(&option.ev.unwrap())), "{verdict:?}");
    // Against an empty range every EV would be 0. Only a hand that cannot win has none above it.
    let call = verdict.options.iter().find(|option| option.action == drill_core::ActionKind::Call);
    assert!(call.is_none_or(|call| call.ev != Some(0.0)), "{verdict:?}");
    assert!(played.ev.unwrap() >= -(made.paid as f32) - ROUNDING, "{verdict:?}");
    let loss = verdict.ev_lost.unwrap();
    assert!(loss >= 0.0 && (verdict.grade != Grade::Mistake || loss >= 0.01 * verdict.pot as f32));
}

/// Plays one hand, and counts how each of its decisions from the flop on was met.
fn play(seed: u64, least_raises: usize, outcomes: &mut BTreeMap<String, u32>) {
    let dice = &mut Dice::new(seed);
    let setup = any_table(dice);
    let seats = setup.stacks.len();
    let first = dice.between(0, seats as u32 - 1) as usize;
    let players = [first, (first + dice.between(1, seats as u32 - 1) as usize) % seats];
    let mut deck = Deck::shuffled(dice);
    let mut hand = Hand::new(setup).unwrap();
    let analysis = Analysis::default();
    hand.run_dealer(&mut deck);
    while let Next::Action(seat) = hand.table().next() {
        let table = hand.table();
        let legal = table.legal().unwrap();
        let street = table.board().street();
        let action = match street {
            Street::Preflop => preflop_action(&hand, &legal, players, least_raises, dice),
            _ => wild_action(&legal, table.pot(), dice),
        };
        let outcome = match analysis.judge(table, hand.view(seat).unwrap().hand, action) {
            Ok(verdict) => {
                assert_sound(&verdict, &hand, action);
                street.to_string()
            }
            Err(Unsupported::Preflop | Unsupported::Multiway(_)) => "refused".to_owned(),
            Err(other) => panic!("seed {seed}: {other}"),
        };
        *outcomes.entry(outcome).or_default() += 1;
        hand.act(action).unwrap();
        hand.run_dealer(&mut deck);
    }
}

fn assert_all_are_met(seeds: Range<u64>, least_raises: usize) {
    let mut outcomes = BTreeMap::new();
    seeds.for_each(|seed| play(seed, least_raises, &mut outcomes));
    println!("{outcomes:?}");
    assert_eq!(Vec::from_iter(outcomes.keys()), ["flop", "refused", "river", "turn"]);
}

/// Pots with a 4-bet have narrow ranges, which solve fast.
#[test]
#[ignore = "slow; .ci/run runs it"]
fn every_decision_gets_a_verdict_or_a_named_refusal() {
    assert_all_are_met(0..20, 3);
}

#[test]
#[ignore = "takes several minutes"]
fn so_does_every_decision_of_wider_pots() {
    assert_all_are_met(100..130, 0);
    assert_all_are_met(200..230, 2);
}

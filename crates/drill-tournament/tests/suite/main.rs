//! ICM and push/fold, against closed forms, naive versions and real deals.

mod amounts;
mod icm;
mod push_fold;
mod simulation;

use drill_eval::{HandClass, Range};
use drill_tournament::*;

fn class(name: &str) -> HandClass {
    HandClass::all().find(|class| class.to_string() == name).unwrap()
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

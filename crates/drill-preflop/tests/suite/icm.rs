use drill_core::Dice;

use crate::*;

#[test]
fn a_table_agrees_with_the_definition() {
    let mut dice = Dice::new(3);
    for players in 2..=7 {
        let stacks: Vec<f64> = (0..players).map(|_| dice.between(1, 9000).into()).collect();
        let prizes = [50.0, 30.0, 15.0, 5.0];
        let found = icm(&stacks, &payouts(&prizes)).unwrap();
        assert!(found.exact);
        for (found, naive) in found.equities.iter().zip(naive_icm(&stacks, &prizes)) {
            assert!((found - naive).abs() < 1e-9, "{stacks:?}");
        }
    }
}

#[test]
fn a_large_field_is_within_a_millionth_of_the_prizes() {
    let mut dice = Dice::new(4);
    let stacks: Vec<f64> = (0..40).map(|_| dice.between(1, 300).pow(2).into()).collect();
    let found = icm(&stacks, &payouts(&[0.5, 0.3, 0.2])).unwrap();
    assert!(!found.exact);
    for (found, naive) in found.equities.iter().zip(naive_icm(&stacks, &[0.5, 0.3, 0.2])) {
        assert!((found - naive).abs() < 1e-6);
    }
    // The sharpest bubble that there can be: a full field, of which half win the same prize.
    let equal = icm(&[7.0; 1000], &payouts(&[0.002; 500])).unwrap().equities;
    assert!(equal.iter().map(|equity| (equity - 0.001).abs()).sum::<f64>() < 1e-6);
}

#[test]
fn only_a_ladder_of_prizes_makes_a_risk_premium() {
    let stacks = [5000.0, 3000.0, 1500.0, 500.0];
    for pair in bubble_factors(&stacks, &payouts(&[100.0]), 4).unwrap() {
        assert!((pair.factor - 1.0).abs() < 1e-9 && pair.risk_premium.abs() < 1e-9);
    }
    let prizes = [50.0, 30.0, 20.0];
    let now = naive_icm(&stacks, &prizes)[1];
    let win = naive_icm(&[2000.0, 6000.0, 1500.0, 500.0], &prizes)[1] - now;
    let factors = bubble_factors(&stacks, &payouts(&prizes), 4).unwrap();
    let pair = factors.iter().find(|pair| pair.seat == 1 && pair.against == 0).unwrap();
    assert!((pair.factor - now / win).abs() < 1e-9);
    assert!((pair.risk_premium + 0.5 - now / (now + win)).abs() < 1e-9);
    assert_eq!(bubble_factors(&stacks, &payouts(&[25.0; 4]), 4).unwrap(), []);
}

#[test]
fn bad_stacks_and_payouts_name_their_place() {
    assert_eq!(icm(&[5.0, 0.0], &payouts(&[1.0])), Err(TournamentError::ZeroStack(2)));
    assert_eq!(icm(&[5.0; 1001], &payouts(&[1.0])), Err(TournamentError::Players(1001)));
    assert!(matches!(icm(&[5.0, f64::NAN], &payouts(&[1.0])), Err(TournamentError::OutOfRange(_))));
    assert_eq!(Payouts::new(vec![50.0, 20.0, 30.0]), Err(PayoutsError::Rising(3)));
    assert_eq!(Payouts::new(vec![0.0]), Err(PayoutsError::NoPrize));
}

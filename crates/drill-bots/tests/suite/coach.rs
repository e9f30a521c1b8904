use drill_core::{Grade, TrainingTopic};
use drill_table::Action;

use crate::*;

const RIVER_BET: &str = "p3 cbr 25, p1 cc, p2 f, d db Kc7d2h, p1 cc, p3 cbr 30, p1 cc, d db 3s, p1 cc, p3 cbr 80, p1 cc, d db Jd, p1 cc, p3 cbr 280";

#[test]
fn advice_has_the_price_an_estimate_and_the_read() {
    let hand = history("8s7s", RIVER_BET).hand;
    let against = |profile| {
        advise(&hand.view(0).unwrap(), &[None, None, watch(profile, 300, 0).read()], &CHARTS).unwrap()
    };
    let nit = against("nit");
    let maniac = against("maniac");
    assert_eq!((nit.action, maniac.action, nit.price), (Action::Fold, Action::CheckOrCall, Some(1.0 / 3.0)));
    assert!(nit.reason.contains("estimated") && maniac.exploit.unwrap().contains("Maniac"));
}

#[test]
fn a_review_points_a_mistake_to_its_drill() {
    let review = |cards, actions, action| {
        Review::of(&history(cards, actions).hand.view(0).unwrap(), &[], action, &CHARTS).unwrap()
    };
    let folded_a_set = review("7s7h", RIVER_BET, Action::Fold);
    // No topic deals the small blind a third bet.
    assert_eq!((folded_a_set.grade, folded_a_set.topic), (Grade::Mistake, None));
    let raised_aces = review("AsAh", "p3 cc", Action::RaiseTo(60));
    assert_eq!(
        (raised_aces.grade, raised_aces.topic, raised_aces.played.as_str()),
        (Grade::Best, None, "Raise to 6 BB")
    );
    assert_eq!(review("AsAh", "p3 cc", Action::Fold).topic, Some(TrainingTopic::AntiLimperIsolation));
}

#[test]
fn a_side_pot_is_counted_against_only_those_who_can_win_it() {
    // The button's 2 BB can take little of the pot, so hero's equity is nearly that against the big blind.
    let equity = |stacks: Vec<u64>, buttons_answer| {
        let mut hand = drill_table::Hand::new(drill_table::Setup::new(5, 10, stacks)).unwrap();
        hand.run_dealer(&mut drill_core::Deck::shuffled(&mut drill_core::Dice::new(3)));
        for action in [Action::CheckOrCall, Action::CheckOrCall, Action::RaiseTo(300), buttons_answer] {
            hand.act(action).unwrap();
        }
        advise(&hand.view(0).unwrap(), &[], &CHARTS).unwrap().equity.unwrap()
    };
    let alone = equity(vec![300, 300, 300], Action::Fold);
    let with_a_short_stack = equity(vec![300, 300, 20], Action::CheckOrCall);
    let three_ways = equity(vec![300, 300, 300], Action::CheckOrCall);
    assert!((alone - with_a_short_stack).abs() < 0.025 && alone - three_ways > 0.04);
}

#[test]
fn a_review_before_the_flop_goes_by_the_charts_frequency() {
    // Against the button's open, the small blind's chart 3-bets KJo 70% of the time, AJo always and 72o never.
    let grade = |cards, action| {
        Review::of(&history(cards, "p3 cbr 25").hand.view(0).unwrap(), &[], action, &CHARTS).unwrap().grade
    };
    assert_ne!(grade("KsJh", Action::Fold), Grade::Mistake);
    assert_ne!(grade("KsJh", Action::RaiseTo(100)), Grade::Mistake);
    assert_eq!(grade("AsJh", Action::Fold), Grade::Mistake);
    assert_eq!(grade("7s2h", Action::RaiseTo(100)), Grade::Mistake);
}

#[test]
fn an_opponents_estimated_range_is_as_wide_as_the_chart_of_the_seat() {
    let equity_against = |folds: usize| {
        let mut hand = drill_table::Hand::new(drill_table::Setup::new(5, 10, vec![1000; 9])).unwrap();
        hand.run_dealer(&mut drill_core::Deck::shuffled(&mut drill_core::Dice::new(3)));
        for turn in 0..8 {
            hand.act(if turn == folds { Action::RaiseTo(25) } else { Action::Fold }).unwrap();
        }
        advise(&hand.view(1).unwrap(), &[], &CHARTS).unwrap().equity.unwrap()
    };
    let [under_the_gun, hijack, button] = [0, 4, 6].map(equity_against);
    assert!(under_the_gun < hijack && hijack < button, "{under_the_gun} {hijack} {button}");
}

use drill_analysis::{Analysis, PotInPlay, Verdict};
use drill_core::{Basis, Dice, Grade};
use drill_table::{Action, Setup};

use crate::{FOUR_BET, combo, played, six_handed};

fn judge(analysis: &Analysis, steps: &str, hand: &str, action: Action) -> Verdict {
    let table = played(six_handed(1000), &format!("{FOUR_BET} {steps}"));
    analysis.judge(table.table(), combo(hand), action).unwrap()
}

#[test]
fn a_played_size_takes_the_place_of_the_nearest_usual_one() {
    let verdict = judge(&Analysis::default(), "Js8s3s", "AsKs", Action::RaiseTo(171));
    let amounts: Vec<_> = verdict.options.iter().map(|option| option.amount).collect();
    assert_eq!((amounts, verdict.played_index, verdict.basis), (vec![0, 171, 263], 1, Basis::Quick));
}

#[test]
fn a_closing_call_is_worth_what_arithmetic_says() {
    let analysis = Analysis::default();
    // The nuts win the pot and the bet, and a hand that beats nothing loses its call.
    let steps = "Js8s3s c c 2h c c 9d 820";
    let nuts = judge(&analysis, steps, "AsKs", Action::Fold);
    assert_eq!((nuts.grade, nuts.basis, nuts.pot), (Grade::Mistake, Basis::Solved, 375 + 820));
    assert!((nuts.ev_lost.unwrap() - 1195.0).abs() < 0.5, "{nuts:?}");
    let nothing = judge(&analysis, steps, "5c4d", Action::CheckOrCall);
    assert_eq!(nothing.grade, Grade::Mistake);
    assert!(nothing.ev_lost.unwrap() > 0.95 * 820.0, "{nothing:?}");
}

#[test]
fn a_lead_that_the_solver_never_makes_is_answered_sensibly() {
    let analysis = Analysis::default();
    // The big blind leads for twice the pot into UTG, on a flop that is UTG's.
    let hand = played(six_handed(300), "25 f f f f c AsKs2s 110");
    let grade = |cards, action| analysis.judge(hand.table(), combo(cards), action).unwrap().grade;
    assert_eq!(grade("7h6h", Action::Fold), Grade::Best);
    assert_eq!(grade("7h6h", Action::CheckOrCall), Grade::Mistake);
    for strong in ["QsJs", "AhAd"] {
        assert_eq!(grade(strong, Action::Fold), Grade::Mistake, "{strong}");
    }
}

#[test]
fn a_verdict_does_not_depend_on_what_was_asked_before() {
    let used = Analysis::default();
    judge(&used, "Js8s3s 171 400 c 2h", "AhAd", Action::CheckOrCall);
    let ask = |analysis| judge(analysis, "Js8s3s", "AhAd", Action::RaiseTo(171));
    assert_eq!(ask(&used), ask(&Analysis::default()));
}

#[test]
fn chips_that_the_opponent_cannot_match_do_not_count() {
    let hand =
        played(Setup::new(5, 10, vec![1000, 1000, 3000, 1000, 1000, 300]), &format!("{FOUR_BET} Js8s3s"));
    let analysis = Analysis::default();
    let shove = |total| analysis.judge(hand.table(), combo("AhAd"), Action::RaiseTo(total)).unwrap();
    assert_eq!(shove(2820), shove(120));
}

#[test]
fn samples_follow_the_solvers_frequencies() {
    let analysis = Analysis::default();
    let hand = played(six_handed(1000), &format!("{FOUR_BET} Js8s3s"));
    let checks = |cards| {
        let verdict = analysis.judge(hand.table(), cards, Action::CheckOrCall).unwrap();
        verdict.options[verdict.played_index].frequency.unwrap()
    };
    let range = PotInPlay::of(hand.table(), analysis.ranges()).unwrap().start.ranges.oop;
    let live = range.without(hand.table().board().set());
    let (cards, _) = live.iter().find(|&(cards, _)| (0.2..0.8).contains(&checks(cards))).unwrap();

    let dice = &mut Dice::new(1);
    let samples = (0..400).map(|_| analysis.sample(hand.table(), cards, dice).unwrap());
    let share = samples.filter(|&action| action == Action::CheckOrCall).count() as f32 / 400.0;
    assert!((share - checks(cards)).abs() < 0.08, "{cards}: {share} and {}", checks(cards));
}

use drill_core::Grade;
use drill_review::Decision;
use drill_table::Action;

use crate::verdicts::{hand, last_verdict};

/// A 3-bet pot that is checked on the flop, with a bet of an odd size on each later street.
const TO_THE_RIVER: &str = "p3 f, p4 cbr 25, p5 cbr 95, p6 f, p1 f, p2 f, p4 cc, d db 7c4h2s, p4 cc, p5 cc, \
                            d db 7h, p4 cbr 155, p5 cc, d db As, p4 cbr 280";

#[test]
fn after_an_early_deviation_a_sound_call_is_not_blamed_but_a_blunder_is() {
    let reviewer = crate::reviewer();
    let verdict = |cards, action| {
        last_verdict(&reviewer, &hand(&[1040; 6], 5, cards, &format!("{TO_THE_RIVER}, p5 {action}")))
    };
    assert_ne!(verdict("KdKs", "cc").grade, Some(Grade::Mistake));
    assert_eq!(verdict("AdAh", "f").grade, Some(Grade::Mistake));
}

#[test]
fn a_loss_that_a_plausible_opponent_undoes_has_no_grade() {
    let reviewer = crate::reviewer();
    let river = "p3 cbr 25, p1 f, p2 cbr 110, p3 cbr 250, p2 cc, d db Js8s3d, p2 cc, p3 cc, d db 2h, p2 cc, p3 cc, d db 5c, p2 cbr 300, p3 f";
    let folds = ["6h6d", "4h4d", "Ah2d", "Ah3h", "Kh5h", "Kd2d", "Ah5h", "JhJd"];
    let verdicts = folds.map(|cards| last_verdict(&reviewer, &hand(&[1000; 3], 3, cards, river)));
    let doubted: Vec<_> = verdicts.iter().filter(|it| it.grade.is_none()).collect();
    assert!(!doubted.is_empty() && verdicts[folds.len() - 1].grade == Some(Grade::Mistake));
    for verdict in doubted {
        assert!(verdict.loss(verdict.played().unwrap()).unwrap() > 1.0 && verdict.ev_lost.is_none());
        assert!(verdict.not_graded.as_ref().unwrap().starts_with("it loses in this solve, but "));
    }
}

#[test]
fn every_option_is_an_action_that_the_table_offers() {
    let reviewer = crate::reviewer();
    let actions = "p3 cbr 25, p1 f, p2 cbr 110, p3 cbr 250, p2 cc, d db Js8s3d, p2 cc, p3 cc, d db 2h, p2 cc, p3 cc, d db 5c, p2 cc";
    // The big blind has less than a least bet left, and then more.
    for (short, label) in [(254, "Bet 1 BB"), (380, "Bet 13 BB")] {
        let own = hand(&[1380, short, 1380], 3, "AhAd", actions);
        let hand = &own.history().hand;
        let advice = reviewer.advice(&Decision::at(hand, Action::CheckOrCall).unwrap()).unwrap().verdict;
        let bet = advice.options.last().unwrap();
        assert!(hand.table().legal().unwrap().allows(Action::RaiseTo((10.0 * bet.amount).round() as u64)));
        assert!(bet.label.starts_with(label), "{bet:?}");
        assert!(advice.options.iter().all(|option| !option.reason.contains("all-in")), "{advice:?}");
    }
}

#[test]
fn a_limp_is_blamed_only_if_it_also_loses_at_a_passive_table() {
    let verdict = |cards| last_verdict(&crate::reviewer(), &hand(&[1000; 6], 4, cards, "p3 f, p4 cc"));
    assert_eq!(verdict("7d2c").grade, Some(Grade::Mistake));
    assert_eq!(verdict("Kc6c").grade, Some(Grade::Acceptable));
}

#[test]
fn a_huge_open_may_be_any_usual_open() {
    let verdict = |cards| last_verdict(&crate::reviewer(), &hand(&[700; 4], 4, cards, "p3 cbr 700, p4 cc"));
    assert_ne!(verdict("AcQh").grade, Some(Grade::Mistake));
    assert_eq!(verdict("Kc9h").grade, Some(Grade::Mistake));
}

use drill_core::Grade;
use drill_review::Reviewer;

use crate::verdicts::{hand, last_verdict};

fn grade(reviewer: &Reviewer, hero: usize, cards: &str, actions: &str) -> Option<Grade> {
    let verdict = last_verdict(reviewer, &hand(&[1000; 6], hero, cards, actions));
    assert!(verdict.ev_lost.is_some(), "{}", verdict.story);
    verdict.grade
}

#[test]
fn a_solve_blames_only_what_clearly_loses() {
    let blames =
        |hero, cards, actions| grade(&crate::reviewer(), hero, cards, actions) == Some(Grade::Mistake);
    let blunders = [
        (3, "AsKd", "p3 f"),
        (3, "Js4d", "p3 cbr 25"),
        (3, "Ks5d", "p3 cc"),
        (4, "Kd6c", "p3 cbr 25, p4 cc"),
        (2, "AsKs", "p3 f, p4 f, p5 f, p6 cbr 25, p1 f, p2 f"),
    ];
    for (hero, cards, actions) in blunders {
        assert!(blames(hero, cards, actions), "{cards}: {actions}");
    }
    let good_plays = [
        (3, "Ks8s", "p3 cbr 22"),
        (1, "Qd5c", "p3 f, p4 f, p5 f, p6 f, p1 cc"),
        (1, "4s4c", "p3 cbr 22, p4 f, p5 f, p6 f, p1 cc"),
        (1, "6h5h", "p3 f, p4 cbr 22, p5 f, p6 f, p1 cbr 110"),
        (2, "Jd9c", "p3 cbr 20, p4 f, p5 f, p6 f, p1 f, p2 cc"),
        (6, "QsQd", "p3 cbr 25, p4 f, p5 f, p6 cc"),
    ];
    for (hero, cards, actions) in good_plays {
        assert!(!blames(hero, cards, actions), "{cards}: {actions}");
    }
}

#[test]
fn a_deep_open_shove_is_a_mistake_and_a_large_open_is_not() {
    let open = |size| grade(&crate::reviewer(), 3, "AsAd", &format!("p3 cbr {size}"));
    assert_eq!([30, 50, 1000].map(open), [Grade::Best, Grade::Acceptable, Grade::Mistake].map(Some));
}

#[test]
fn a_players_own_chart_is_held_to_the_letter() {
    let reviewer = Reviewer::new("[open] UTG\nraise: QQ+, 72o".parse().unwrap());
    assert_eq!(grade(&reviewer, 3, "JsJd", "p3 cbr 25"), Some(Grade::Mistake));
    assert_eq!(grade(&reviewer, 3, "7s2d", "p3 f"), Some(Grade::Mistake));
    assert_eq!(grade(&reviewer, 3, "AsKs", "p3 f"), Some(Grade::Best));
}

use drill_core::{Grade, TrainingTopic};
use drill_table::Action;

use crate::*;

const RIVER_BET: &str = "p3 cbr 25, p1 cc, p2 f, d db Kc7d2h, p1 cc, p3 cbr 30, p1 cc, d db 3s, p1 cc, p3 cbr 80, p1 cc, d db Jd, p1 cc, p3 cbr 280";

#[test]
fn advice_has_the_price_an_estimate_and_the_read() {
    let hand = history("8s7s", RIVER_BET).hand;
    let against =
        |profile| advise(&hand.view(0).unwrap(), &[None, None, watch(profile, 300, 0).read()]).unwrap();
    let (nit, maniac) = (against("nit"), against("maniac"));
    assert_eq!((nit.action, maniac.action, nit.price), (Action::Fold, Action::CheckOrCall, Some(1.0 / 3.0)));
    assert!(nit.reason.contains("estimated") && maniac.exploit.unwrap().contains("Maniac"));
}

#[test]
fn a_review_points_a_mistake_to_its_drill() {
    let review = |cards, actions, action| {
        Review::of(&history(cards, actions).hand.view(0).unwrap(), &[], action).unwrap()
    };
    let folded_a_set = review("7s7h", RIVER_BET, Action::Fold);
    assert_eq!(
        (folded_a_set.grade, folded_a_set.topic),
        (Grade::Mistake, Some(TrainingTopic::RiverCallOrFold))
    );
    let raised_aces = review("AsAh", "p3 cc", Action::RaiseTo(60));
    assert_eq!(
        (raised_aces.grade, raised_aces.topic, raised_aces.played.as_str()),
        (Grade::Best, None, "Raise to 6 BB")
    );
    assert_eq!(review("AsAh", "p3 cc", Action::Fold).topic, Some(TrainingTopic::AntiLimperIsolation));
}

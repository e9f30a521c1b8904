use drill_review::{GameKind, Report};

use crate::verdicts::{hand, site_hands};

const WALK: &str = "PokerStars Hand #1: STAKES - 2024/03/09 21:05:00 ET
Table 'Vega' 2-max Seat #1 is the button
Seat 1: Ann (1000 in chips)
Seat 2: Hero (1000 in chips)
Ann: posts small blind 5
Hero: posts big blind 10
*** HOLE CARDS ***
Dealt to Hero [7c 2d]
Ann: folds
Uncalled bet (5) returned to Hero
Hero collected 10 from pot
*** SUMMARY ***
Total pot 10 | Rake 0";

#[test]
fn each_kind_of_game_has_its_own_results_and_a_walk_is_no_turn() {
    let stakes = [
        "Hold'em No Limit ($5/$10 USD)",
        "Tournament #7, $1+$1 Hold'em No Limit - Level I (5/10)",
        "Hold'em No Limit (5/10)",
    ];
    let mut hands: Vec<_> =
        stakes.iter().flat_map(|stakes| site_hands(&WALK.replace("STAKES", stakes))).collect();
    hands.push(hand(&[1000; 3], 3, "7s2d", "p3 cbr 25, p1 f, p2 f"));
    hands.push(hand(&[300; 3], 3, "7s2d", "p3 f"));
    let verdicts: Vec<_> = hands.iter().map(|hand| crate::reviewer().review(hand).unwrap()).collect();
    let report = Report::new(hands.iter().zip(verdicts.iter().map(Vec::as_slice)));

    let results: Vec<_> = report.results.iter().map(|it| (it.game, it.hands, it.net)).collect();
    let walks = [GameKind::Cash, GameKind::Tournament, GameKind::PlayMoney].map(|game| (game, 1, 0.5));
    assert_eq!(results, [&walks[..], &[(GameKind::Unstated, 2, 1.5)]].concat());
    assert_eq!(report.stats.vpip.percent(), Some(50.0));
    assert_eq!((report.leaks.total.mistakes, report.leaks.not_counted), (1, 0));
}

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use drill_core::{ActionKind, Basis, Dice, Grade};
use drill_history::{read_histories, read_site_hands};
use drill_preflop::read_payouts;
use drill_review::*;

const STARS: &str = include_str!("../../../../xtask/samples/pokerstars.txt");

pub(crate) fn site_hands(text: &str) -> Vec<OwnHand> {
    read_site_hands(text.lines()).map(|history| OwnHand::new(history.unwrap(), None).unwrap()).collect()
}

/// Blinds of 5 and 10. The actions are parted by commas, and nobody's cards are known but hero's.
pub(crate) fn hand(stacks: &[u32], hero: usize, cards: &str, actions: &str) -> OwnHand {
    let blinds: Vec<_> = (0..stacks.len()).map(|seat| [5, 10, 0][seat.min(2)]).collect();
    let deal = |player| format!("d dh p{player} {}", if player == hero { cards } else { "????" });
    let actions: Vec<_> =
        (1..=stacks.len()).map(deal).chain(actions.split(", ").map(str::to_owned)).collect();
    let text = format!(
        "variant = 'NT'\nantes = {:?}\nblinds_or_straddles = {blinds:?}\nmin_bet = 10\nstarting_stacks = {stacks:?}\nactions = {actions:?}",
        vec![0; stacks.len()]
    );
    OwnHand::new(read_histories(&text).next().unwrap().unwrap(), None).unwrap()
}

pub(crate) fn last_verdict(reviewer: &Reviewer, hand: &OwnHand) -> Verdict {
    reviewer.lesson(hand.decisions().last().unwrap()).unwrap().verdict
}

#[test]
fn each_kind_of_decision_has_its_basis() {
    let cases = [
        (hand(&[1000; 3], 3, "KsKd", "p3 f"), Basis::Preflop),
        (hand(&[100; 3], 3, "KsKd", "p3 f"), Basis::Preflop),
        (hand(&[1000; 3], 2, "AsAd", "p3 cbr 1000, p1 f, p2 f"), Basis::Preflop),
        (
            hand(
                &[100; 4],
                2,
                "9s9d",
                "p3 cbr 25, p4 cc, p1 cc, p2 cc, d db 9c5d2h, p1 cc, p2 cc, p3 cbr 75, p4 cc, p1 cc, p2 f",
            ),
            Basis::Equity,
        ),
        (site_hands(STARS).remove(1), Basis::Quick),
    ];
    for (hand, basis) in cases {
        let verdict = last_verdict(&crate::reviewer(), &hand);
        assert_eq!((verdict.basis, verdict.grade), (Some(basis), Some(Grade::Mistake)), "{}", verdict.story);
        assert!(Mark::of(&verdict).unwrap().cost() > 0.0, "{basis:?}");
    }
}

#[test]
fn an_estimate_blames_nothing_and_is_not_counted() {
    let flop = "p3 cbr 25, p4 cc, p1 cc, p2 cc, d db 9c5d2h";
    let heads_up = "p1 cc, p2 cc, p3 cc, p4 cc, d db Kh, p1 cbr 50, p2 f, p3 cc, p4 f, d db 3c, p1 cbr 100";
    for (later, basis) in [("p1 cbr 30, p2 cc", Basis::Estimate), (heads_up, Basis::Solved)] {
        let verdict = |last| {
            last_verdict(
                &crate::reviewer(),
                &hand(&[1000; 4], 3, "9s9d", &format!("{flop}, {later}, {last}")),
            )
        };
        let folded = verdict("p3 f");
        assert_eq!(
            (folded.basis, folded.is_estimate, folded.grade, folded.ev_lost),
            (Some(basis), true, None, None)
        );
        assert!(
            folded.not_graded.is_some() && folded.options.iter().all(|it| it.grade != Some(Grade::Mistake))
        );
        let raised = verdict(&format!("p3 cbr {}", 10.0 * folded.best().unwrap().amount));
        assert_eq!((raised.grade, Mark::of(&raised)), (Some(Grade::Best), None));
    }
}

#[test]
fn prizes_turn_a_call_into_a_fold_on_a_satellite_bubble() {
    let hand = hand(&[100, 100, 10], 2, "AsQd", "p3 f, p1 cbr 100, p2 cc");
    let satellite = crate::reviewer().with_payouts(read_payouts(&["1", "1"]).unwrap());
    let best = [crate::reviewer(), satellite].map(|it| last_verdict(&it, &hand).best().unwrap().action);
    assert_eq!(best, [ActionKind::Call, ActionKind::Fold]);
}

#[test]
fn cards_that_hero_could_not_see_change_no_verdict() {
    let text = include_str!("../../../../xtask/samples/ggpoker.txt");
    let [one, other] =
        [text.to_owned(), text.replace("Qs Qh", "6d 6h")].map(|text| site_hands(&text).remove(0));
    assert_eq!(crate::reviewer().review(&one), crate::reviewer().review(&other));
    // Aces have about 81% against queens, of a pot of 196 BB after the rake.
    assert!((one.all_in_net().unwrap() - (0.81 * 196.0 - 100.0)).abs() < 1.5);
}

#[test]
fn a_batch_reviews_every_hand_unless_it_is_stopped() {
    let hands = site_hands(STARS);
    let mut done = Vec::new();
    crate::reviewer().review_all(&hands, |place, verdicts| done.push((place, verdicts.len()))).unwrap();
    done.sort_unstable();
    assert_eq!(done, [(0, 1), (1, 4), (2, 1)]);
    let stopped = crate::reviewer().stopped_by(Arc::new(AtomicBool::new(true)));
    assert_eq!(stopped.review_all(&hands, |_, _| unreachable!()), Err(Stopped));
}

#[test]
fn other_hands_in_a_spot_have_different_answers() {
    let decision = site_hands(STARS)[0].decisions().remove(0);
    let reviewer = crate::reviewer();
    let deal = |seed| reviewer.with_another_hand(&decision, &mut Dice::new(seed)).unwrap().unwrap().verdict;
    let folds =
        (0..20).map(deal).filter(|verdict| verdict.best().unwrap().action == ActionKind::Fold).count();
    assert!((4..=16).contains(&folds), "{folds}");
}

#[test]
fn any_entry_of_a_short_stack_has_an_ev_beside_the_jam() {
    for entry in ["p3 cbr 30", "p3 cc", "p3 cbr 230"] {
        let entered = last_verdict(&crate::reviewer(), &hand(&[80, 80, 230], 3, "As4d", entry));
        assert!(entered.ev_lost.is_some() && entered.options.last().unwrap().ev > Some(0.2), "{entered:?}");
    }
}

#[test]
fn one_odd_hand_does_not_make_a_leak() {
    let folds_aces = hand(&[1000; 3], 2, "AsAd", "p3 cbr 1000, p1 f, p2 f");
    let loose = hand(&[1000; 3], 1, "7s2d", "p3 cbr 30, p1 cc");
    let marks = |hand: &OwnHand| Vec::from_iter(Mark::of(&last_verdict(&crate::reviewer(), hand)));
    let leaks = Leaks::new([&folds_aces, &loose, &loose, &loose].map(marks), 0);
    let [habit, odd, ..] = &leaks.errors[..] else { panic!("{leaks:?}") };
    assert_eq!(
        (habit.name.as_str(), habit.is_habit, odd.is_habit),
        ("Playing too many hands preflop", true, false)
    );
    assert!(odd.ev_lost > habit.ev_lost && odd.ev_lost_but_one == 0.0);
    assert!((habit.ev_lost_but_one / habit.ev_lost - 2.0 / 3.0).abs() < 1e-6);
}

//! A basis blames a play only where it models the game that was played.

use drill_core::{ActionKind, Basis, Grade, Position};
use drill_history::read_histories;
use drill_review::*;
use drill_table::Payouts;

use crate::verdicts::{hand, last_verdict};

const TOURNAMENT: &str = "_tournament = true";
const BOUNTIES: &str = "_tournament = true\n_has_bounties = true";

/// The same hand with more keys.
fn with(hand: &OwnHand, keys: &str) -> OwnHand {
    let text = format!("{}{keys}", hand.history());
    OwnHand::new(read_histories(&text).next().unwrap().unwrap(), None).unwrap()
}

fn verdict(hand: &OwnHand, keys: &str) -> Verdict {
    last_verdict(&crate::reviewer(), &with(hand, keys))
}

fn with_prizes(hand: &OwnHand, prizes: &[f64]) -> Verdict {
    let reviewer = crate::reviewer().with_payouts(Payouts::new(prizes.to_vec()).unwrap());
    last_verdict(&reviewer, &with(hand, TOURNAMENT))
}

#[test]
fn the_charts_do_not_judge_short_stacks() {
    let cases = [
        hand(&[200; 3], 1, "4h4s", "p3 cbr 20, p1 cbr 200"),
        hand(&[152; 3], 3, "As3s", "p3 cbr 152"),
        hand(&[180; 3], 1, "As2d", "p3 f, p1 cbr 180"),
        hand(&[400; 3], 3, "Kd4c", "p3 cbr 20"),
    ];
    for hand in cases {
        for keys in ["", TOURNAMENT] {
            let verdict = verdict(&hand, keys);
            assert!(!verdict.is_counted() && verdict.grade != Some(Grade::Mistake), "{}", verdict.story);
        }
    }
    let jam = verdict(&hand(&[180; 3], 1, "As2d", "p3 f, p1 cbr 180"), "");
    assert!(jam.is_estimate && jam.played().unwrap().ev > Some(0.0), "{jam:?}");
}

#[test]
fn a_call_for_a_bounty_is_not_blamed_but_a_fold_still_is() {
    let facing_a_jam =
        |cards, action| hand(&[100, 1000, 450], 2, cards, &format!("p3 f, p1 cbr 100, p2 {action}"));
    let loose = facing_a_jam("7h2d", "cc");
    assert_eq!(verdict(&loose, TOURNAMENT).grade, Some(Grade::Mistake));
    assert!(verdict(&loose, BOUNTIES).not_graded.unwrap().contains("bounties"));
    assert_eq!(verdict(&facing_a_jam("AhAd", "f"), BOUNTIES).grade, Some(Grade::Mistake));
    // A site's hand that an earlier release stored does not say.
    assert_eq!(verdict(&loose, "_tournament = true\n_site = 'PokerStars'").grade, None);
}

#[test]
fn a_straddle_leaves_the_charts_and_push_fold_out() {
    for stack in [100, 1000] {
        let folded = hand(&[stack; 4], 4, "AsKs", "p3 f, p4 f");
        assert_eq!(verdict(&folded, "").grade, Some(Grade::Mistake));
        let text =
            folded.history().to_string().replace("[5, 10, 0, 0]", "[5, 10, 20, 0]").replace("'p3 f', ", "");
        let straddled = OwnHand::new(read_histories(&text).next().unwrap().unwrap(), None).unwrap();
        assert!(verdict(&straddled, "").not_graded.unwrap().contains("straddle"));
    }
}

#[test]
fn with_no_small_blind_push_fold_is_solved_for_the_seats_as_they_are() {
    let text = "variant = 'NT'\nantes = [0, 0, 0]\nblinds_or_straddles = [10, 0, 0]\nmin_bet = 10
        starting_stacks = [80, 80, 80]\nactions = ['d dh p1 AsKs', 'd dh p2 ????', 'd dh p3 ????', 'p2 f', 'p3 cbr 80', 'p1 f']";
    let hand = OwnHand::new(read_histories(text).next().unwrap().unwrap(), None).unwrap();
    let verdict = last_verdict(&crate::reviewer(), &hand);
    assert_eq!(
        (verdict.basis, verdict.grade, verdict.position),
        (Some(Basis::PushFold), Some(Grade::Mistake), Position::BB)
    );
    assert!(verdict.notes[0].starts_with("The button jams"), "{:?}", verdict.notes);
    // The call of 7 BB is for a pot of 16.
    assert!(verdict.notes[0].contains("needs 44%"), "{:?}", verdict.notes);
}

#[test]
fn with_unknown_prizes_only_what_also_loses_on_a_bubble_is_blamed() {
    let facing_a_jam =
        |cards, action| hand(&[128, 100, 10, 100], 2, cards, &format!("p3 f, p4 f, p1 cbr 128, p2 {action}"));
    let tight = facing_a_jam("AhQd", "f");
    assert_eq!(verdict(&tight, "").grade, Some(Grade::Mistake));
    assert!(verdict(&tight, TOURNAMENT).not_graded.unwrap().contains("bubble"));
    assert_eq!(with_prizes(&tight, &[1.0]).grade, Some(Grade::Mistake));
    assert_eq!(verdict(&facing_a_jam("7h2d", "cc"), TOURNAMENT).grade, Some(Grade::Mistake));
    let aces = facing_a_jam("AhAd", "f");
    assert_eq!(verdict(&aces, TOURNAMENT).grade, Some(Grade::Mistake));
    assert_eq!(verdict(&aces, "_tournament = true\n_satellite = true").grade, None);
}

#[test]
fn a_call_that_ends_the_betting_counts_the_prizes_on_any_street() {
    let preflop = "p3 f, p4 f, p1 cbr 25, p2 cbr 600, p1 cc";
    let river = "p3 f, p4 f, p1 cbr 25, p2 cc, d db Ad8c3h, p1 cc, p2 cc, d db 7s, p1 cc, p2 cc, d db 2d, p1 cc, p2 cbr 575, p1 cc";
    for actions in [preflop, river] {
        let verdict = with_prizes(&hand(&[300, 600, 10, 300], 1, "AhKs", actions), &[1.0; 3]);
        assert_eq!(
            (verdict.grade, verdict.basis),
            (Some(Grade::Mistake), Some(Basis::Equity)),
            "{verdict:?}"
        );
        assert!(verdict.is_counted() && verdict.best().unwrap().action == ActionKind::Fold);
    }
}

#[test]
fn a_call_for_a_split_pot_risks_nothing_on_a_bubble() {
    let actions = "p3 f, p4 f, p1 cbr 25, p2 cc, d db AdKdQd, p1 cc, p2 cc, d db Jd, p1 cc, p2 cc, d db Td, p1 cc, p2 cbr 575, p1 cc";
    let verdict = with_prizes(&hand(&[300, 600, 100, 300], 1, "7h7s", actions), &[1.0; 3]);
    assert_eq!(verdict.grade, Some(Grade::Best), "{verdict:?}");
}

#[test]
fn an_overcall_is_explained_against_both_players() {
    let verdict = verdict(&hand(&[80; 3], 2, "AsJd", "p3 cbr 80, p1 cc, p2 cc"), "");
    let opposition = &verdict.notes[0];
    assert!(
        opposition.contains("the small blind calls with") && opposition.contains("Against both"),
        "{opposition}"
    );
    assert!(opposition.contains("a call needs 29%"), "{opposition}");
}

#[test]
fn a_stack_too_short_to_fold_does_not_shield_a_jam_from_the_rest() {
    // With one caller at most, the hijack's call would leave 62o only the blinds' dead money to play for.
    let verdict = verdict(&hand(&[30, 90, 92, 12, 25], 3, "6d2c", "p3 f"), "");
    assert_ne!(verdict.grade, Some(Grade::Mistake), "{verdict:?}");
    assert!(verdict.notes.iter().any(|note| note.contains("the cutoff 1.2 BB")), "{:?}", verdict.notes);
}

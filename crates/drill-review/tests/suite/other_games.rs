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
fn usual_plays_with_short_stacks_have_an_ev_and_no_blame() {
    let cases = [
        hand(&[200; 3], 1, "4h4s", "p3 cbr 20, p1 cbr 200"),
        hand(&[152; 3], 3, "As3s", "p3 cbr 152"),
        hand(&[180; 3], 1, "As2d", "p3 f, p1 cbr 180"),
        hand(&[400; 3], 3, "Kd7c", "p3 cbr 20"),
    ];
    for hand in cases {
        for keys in ["", TOURNAMENT] {
            let verdict = verdict(&hand, keys);
            assert!(verdict.ev_lost.is_some() && verdict.grade != Some(Grade::Mistake), "{verdict:?}");
        }
    }
}

#[test]
fn the_rake_of_a_hand_is_taken_from_its_evs() {
    let call = |keys| {
        verdict(&hand(&[100; 3], 2, "AsAd", "p3 cbr 100, p1 f, p2 cc"), keys).played().unwrap().ev.unwrap()
    };
    // Aces win about 85% of a pot of 20.5 BB, of which 5% is raked, up to 0.3 BB at these stakes.
    assert!((call("") - call("_site = 'PokerStars'") - 0.87).abs() < 0.1);
    let river = "p3 f, p1 cbr 25, p2 cc, d db AdKdQd, p1 cc, p2 cc, d db 2s, p1 cc, p2 cc, d db 3c, p1 cbr 975, p2 cc";
    let nuts = |keys| verdict(&hand(&[1000; 3], 2, "JdTd", river), keys).played().unwrap().ev.unwrap();
    assert_eq!([nuts(""), nuts("_currency = '$'")], [102.5, 102.2]);
}

#[test]
fn a_bounty_is_part_of_a_calls_worth_on_any_street() {
    // At the first level a buy-in is the mean stack of 60 BB, and a knockout pays a quarter of a buy-in.
    let keys = format!("{BOUNTIES}\n_buy_in = [5, 5]\n_bounties = [5, 5, 5]\n_level = 1");
    let river = "p3 f, p1 cbr 25, p2 cc, d db AdKdQd, p1 cc, p2 cc, d db 2s, p1 cc, p2 cc, d db 3c, p1 cbr 275, p2 cc";
    let nuts = |keys| verdict(&hand(&[300, 900, 600], 2, "JdTd", river), keys).played().unwrap().ev.unwrap();
    assert_eq!([nuts(TOURNAMENT), nuts(&keys)], [32.5, 47.5]);
    let aces = |keys| {
        verdict(&hand(&[300, 900, 600], 2, "AsAd", "p3 f, p1 cbr 300, p2 cc"), keys)
            .played()
            .unwrap()
            .ev
            .unwrap()
    };
    // The bounty also changes the range that jams.
    assert!(
        (10.0..18.0).contains(&(aces(&keys) - aces(TOURNAMENT))),
        "{} and {}",
        aces(&keys),
        aces(TOURNAMENT)
    );
}

#[test]
fn prizes_press_less_while_many_are_left() {
    let call = |prizes: &str| {
        let reviewer = crate::reviewer().with_payouts(prizes.parse::<GivenPrizes>().unwrap());
        let hand = with(&hand(&[100, 100, 100], 2, "KsTd", "p3 f, p1 cbr 100, p2 cc"), TOURNAMENT);
        last_verdict(&reviewer, &hand).best().unwrap().action
    };
    assert_eq!(["1, 1", "1, 1; 200 entries; 100 chips"].map(call), [ActionKind::Fold, ActionKind::Call]);
}

#[test]
fn a_file_of_prizes_is_read_as_people_type_it_or_refused_with_its_line() {
    let clean = GivenPrizes::by_tournament("77: 50,30,20; 45 entries; 1500 chips");
    let typed = "\u{feff}# Sunday\r\n\r\n #77 : $50, $30, $20 ; Starting stack 1,500; Entries: 45;\r\n";
    assert_eq!(GivenPrizes::by_tournament(typed), clean);
    assert_eq!(clean.unwrap().len(), 1);
    for bad in ["50, 30", "7: 20, 30", "7: 1; 45 entries", "7: 1; 1.5k chips", "7: 1; -45 chips", "1: 2"] {
        let error = GivenPrizes::by_tournament(&format!("1: 1\n{bad}")).unwrap_err();
        assert!(error.to_string().starts_with("line 2: "), "{bad}: {error}");
    }
}

#[test]
fn a_call_for_a_bounty_is_not_blamed_but_a_fold_still_is() {
    let facing_a_jam =
        |cards, action| hand(&[100, 1000, 450], 2, cards, &format!("p3 f, p1 cbr 100, p2 {action}"));
    let loose = facing_a_jam("7h2d", "cc");
    assert_eq!(verdict(&loose, TOURNAMENT).grade, Some(Grade::Mistake));
    assert_ne!(verdict(&loose, BOUNTIES).grade, Some(Grade::Mistake));
    assert_eq!(verdict(&facing_a_jam("AhAd", "f"), BOUNTIES).grade, Some(Grade::Mistake));
    // A site's hand that an earlier release stored does not say.
    assert_eq!(verdict(&loose, "_tournament = true\n_site = 'PokerStars'").grade, Some(Grade::Acceptable));
}

#[test]
fn a_straddled_pot_is_solved_with_its_straddle() {
    for stack in [100, 1000] {
        let folded = hand(&[stack; 4], 4, "AsKs", "p3 f, p4 f");
        assert_eq!(verdict(&folded, "").grade, Some(Grade::Mistake));
        let text =
            folded.history().to_string().replace("[5, 10, 0, 0]", "[5, 10, 20, 0]").replace("'p3 f', ", "");
        let straddled = OwnHand::new(read_histories(&text).next().unwrap().unwrap(), None).unwrap();
        assert!(verdict(&straddled, "").ev_lost > verdict(&folded, "").ev_lost);
    }
}

#[test]
fn with_no_small_blind_the_game_is_solved_for_the_seats_as_they_are() {
    let text = "variant = 'NT'\nantes = [0, 0, 0]\nblinds_or_straddles = [10, 0, 0]\nmin_bet = 10
        starting_stacks = [80, 80, 80]\nactions = ['d dh p1 AsKs', 'd dh p2 ????', 'd dh p3 ????', 'p2 f', 'p3 cbr 80', 'p1 f']";
    let hand = OwnHand::new(read_histories(text).next().unwrap().unwrap(), None).unwrap();
    let verdict = last_verdict(&crate::reviewer(), &hand);
    assert_eq!(
        (verdict.basis, verdict.grade, verdict.position),
        (Some(Basis::Preflop), Some(Grade::Mistake), Position::BB)
    );
    // The call of 7 BB is for a pot of 16.
    assert!(verdict.notes[0].contains("need 44%"), "{:?}", verdict.notes);
}

#[test]
fn with_unknown_prizes_only_what_also_loses_on_a_bubble_is_blamed() {
    let facing_a_jam =
        |cards, action| hand(&[128, 100, 10, 100], 2, cards, &format!("p3 f, p4 f, p1 cbr 128, p2 {action}"));
    let tight = facing_a_jam("AhQd", "f");
    assert_eq!(verdict(&tight, "").grade, Some(Grade::Mistake));
    assert!(verdict(&tight, TOURNAMENT).played().unwrap().reason.contains("bubble"));
    assert_eq!(with_prizes(&tight, &[1.0]).grade, Some(Grade::Mistake));
    assert_eq!(verdict(&facing_a_jam("7h2d", "cc"), TOURNAMENT).grade, Some(Grade::Mistake));
    let aces = facing_a_jam("AhAd", "f");
    assert_eq!(verdict(&aces, TOURNAMENT).grade, Some(Grade::Mistake));
    assert_eq!(verdict(&aces, "_tournament = true\n_satellite = true").grade, Some(Grade::Acceptable));
}

#[test]
fn a_call_that_ends_the_betting_counts_the_prizes_on_any_street() {
    let preflop = "p3 f, p4 f, p1 cbr 25, p2 cbr 600, p1 cc";
    let river = "p3 f, p4 f, p1 cbr 25, p2 cc, d db Ad8c3h, p1 cc, p2 cc, d db 7s, p1 cc, p2 cc, d db 2d, p1 cc, p2 cbr 575, p1 cc";
    let verdict = |actions| with_prizes(&hand(&[300, 600, 10, 300], 1, "AhKs", actions), &[1.0; 3]);
    assert_eq!(verdict(preflop).grade, Some(Grade::Mistake));
    // For chips the call needs 46%. Here it risks a nearly certain seat to gain almost nothing.
    let reason = verdict(river).played().unwrap().reason.clone();
    assert!(reason.contains("needs 9") && reason.contains("worth in this tournament"), "{reason}");
}

#[test]
fn a_call_for_a_split_pot_risks_nothing_on_a_bubble() {
    let actions = "p3 f, p4 f, p1 cbr 25, p2 cc, d db AdKdQd, p1 cc, p2 cc, d db Jd, p1 cc, p2 cc, d db Td, p1 cc, p2 cbr 575, p1 cc";
    let verdict = with_prizes(&hand(&[300, 600, 100, 300], 1, "7h7s", actions), &[1.0; 3]);
    assert_eq!(verdict.grade, Some(Grade::Best), "{verdict:?}");
}

#[test]
fn a_stack_too_short_to_fold_does_not_shield_a_jam_from_the_rest() {
    // With one caller at most, the hijack's call would leave 62o only the blinds' dead money to play for.
    let verdict = verdict(&hand(&[30, 90, 92, 12, 25], 3, "6d2c", "p3 f"), "");
    assert_ne!(verdict.grade, Some(Grade::Mistake), "{verdict:?}");
    assert!(verdict.notes.iter().any(|note| note.contains("CO 1.2 BB")), "{:?}", verdict.notes);
}

#[test]
fn limpers_stay_for_a_tiny_all_in_so_they_leave_no_dead_chips() {
    let verdict = verdict(&hand(&[500, 18, 500, 500, 500], 5, "7d2c", "p3 cc, p4 cc, p5 f"), "");
    assert!(verdict.options.iter().all(|option| option.ev.unwrap() < 0.2), "{:?}", verdict.options);
    assert!(verdict.story.contains("The big blind has 1.8 BB"), "{}", verdict.story);
}

#[test]
fn with_prizes_a_reason_gives_the_loss_in_the_unit_of_the_evs() {
    let verdict = with_prizes(&hand(&[200; 3], 3, "AsAd", "p3 f"), &[65.0, 35.0]);
    let loss = format!("It is worth {:.2} BB less", verdict.ev_lost.unwrap());
    assert!(verdict.played().unwrap().reason.contains(&loss), "{loss}: {verdict:?}");
}

use drill_core::{Deck, Dice};
use drill_table::Action::{CheckOrCall as Call, Fold, RaiseTo};

use crate::*;

fn played(setup: Setup, actions: &[Action]) -> Hand {
    let mut hand = Hand::new(setup).unwrap();
    let mut deck = Deck::shuffled(&mut Dice::new(3));
    hand.run_dealer(&mut deck);
    for &action in actions {
        hand.act(action).unwrap();
        hand.run_dealer(&mut deck);
    }
    hand
}

fn blinds(stacks: &[Chips]) -> Setup {
    Setup::new(5, 10, stacks.to_vec())
}

fn options(setup: Setup, actions: &[Action]) -> (usize, Chips, Option<(Chips, Chips)>) {
    let legal = played(setup, actions).table().legal().unwrap();
    (legal.seat, legal.to_call, legal.raise)
}

fn settled(text: &str) -> Vec<Chips> {
    read(text).unwrap().hand.table().stacks()
}

#[test]
fn a_short_all_in_does_not_reopen_the_betting() {
    assert_eq!(
        options(blinds(&[130, 1000, 100, 1000]), &[RaiseTo(100), Call, RaiseTo(130), Call]),
        (3, 30, None)
    );
}

#[test]
fn short_all_ins_that_add_up_to_a_full_raise_reopen_it() {
    let actions = [RaiseTo(100), RaiseTo(150), RaiseTo(190), Call];
    assert_eq!(options(blinds(&[190, 1000, 1000, 150]), &actions), (2, 90, Some((280, 1000))));
}

#[test]
fn a_short_raise_must_be_all_in_and_a_refusal_changes_nothing() {
    let mut hand = played(blinds(&[75, 500, 500]), &[RaiseTo(60)]);
    let before = hand.clone();
    assert_eq!(hand.act(RaiseTo(70)).unwrap_err().to_string(), "p1 may fold or call 55, or go all-in for 75");
    assert_eq!(hand, before);
    hand.act(RaiseTo(75)).unwrap();
}

#[test]
fn the_minimum_raise_ignores_how_little_the_opponent_has_left() {
    assert_eq!(options(blinds(&[100, 500]), &[RaiseTo(40), RaiseTo(90)]), (1, 50, Some((140, 500))));
}

#[test]
fn heads_up_the_button_posts_small_and_acts_first_and_then_last() {
    assert_eq!(options(blinds(&[500, 500]), &[]), (1, 5, Some((20, 500))));
    assert_eq!(options(blinds(&[500, 500]), &[Call]), (0, 0, Some((20, 500))));
    assert_eq!(options(blinds(&[500, 500]), &[Call, Call]), (0, 0, Some((10, 490))));
    assert_eq!(options(blinds(&[500, 500]), &[Call, Call, Call]).0, 1);
}

#[test]
fn a_straddle_acts_last_and_doubles_the_minimum_raise() {
    let mut setup = blinds(&[500; 4]);
    setup.blinds[2] = 20;
    assert_eq!(options(setup.clone(), &[]), (3, 20, Some((40, 500))));
    assert_eq!(options(setup, &[Call, Fold, Call]), (2, 0, Some((40, 500))));
}

#[test]
fn an_uncalled_bet_comes_back_and_a_short_blind_plays_for_what_it_posted() {
    assert_eq!(played(blinds(&[500; 3]), &[RaiseTo(300), Fold, Fold]).table().stacks(), [495, 490, 515]);
    let hand = "d dh p1 KsKh, d dh p2 AsAh, d dh p3 7c2d, p3 cbr 30, p1 cc, d db 3c8dJh, p1 cbr 10, p3 f, d db 4s, d db 9c";
    assert_eq!(settled(&phh(&[500, 4, 500], hand)), [522, 12, 470]);
}

const TIE: &str = "d dh p1 2c2d, d dh p2 3c3d, d dh p3 4c4d, d dh p4 5c5d, d dh p5 6c6d, p3 cbr 100, p4 cc, p5 cc, p1 f, p2 f, \
                   d db AhKhQh, d db Jh, d db Th";

#[test]
fn folded_blinds_do_not_make_pots_of_their_own() {
    assert_eq!(settled(&phh(&[100; 5], TIE)), [95, 90, 105, 105, 105]);
}

#[test]
fn odd_chips_go_one_each_from_the_left_of_the_button() {
    let with_ante = phh(&[100; 5], TIE).replace("antes = [0, 0,", "antes = [0, 2,");
    assert_eq!(settled(&with_ante), [95, 88, 106, 106, 105]);
}

#[test]
fn a_player_short_of_the_ante_wins_all_of_the_antes_unless_they_are_trimmed() {
    let hand =
        phh(&[100, 100, 1], "d dh p1 2c2d, d dh p2 3c3d, d dh p3 AcAd, p1 f, d db 8h9hKs, d db Js, d db 5d")
            .replace("[0, 0, 0]", "[3, 3, 3]");
    assert_eq!(settled(&hand), [92, 102, 7]);
    assert_eq!(settled(&(hand + "ante_trimming_status = true")), [92, 106, 3]);
}

#[test]
fn a_mucked_hand_cannot_win() {
    let hand = "d dh p1 AsAh, d dh p2 7c2d, p2 cc, p1 cc, d db 3c8dJh, p1 cc, p2 cc, d db 4s, p1 cc, p2 cc, d db 9c, p1 cc, p2 cc, p1 sm";
    assert_eq!(settled(&phh(&[100, 100], hand)), [90, 110]);
}

#[test]
fn a_view_is_the_same_whatever_the_others_hold() {
    let seen = |other: &str| {
        let history = read(&phh(&[100, 100], &format!("d dh p1 AsAh, d dh p2 {other}, p2 cc"))).unwrap();
        format!("{:?} {}", history.hand.view(0).unwrap(), history.as_seen_by(0))
    };
    assert_eq!(seen("7c2d"), seen("KdQd"));
}

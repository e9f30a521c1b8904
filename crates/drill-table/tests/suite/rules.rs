use drill_core::{Deck, Dice, Position};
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
fn an_uncalled_bet_comes_back() {
    assert_eq!(played(blinds(&[500; 3]), &[RaiseTo(300), Fold, Fold]).table().stacks(), [495, 490, 515]);
}

#[test]
fn seats_are_named_without_a_gap() {
    let early = |seats: usize| {
        let hand = Hand::new(Setup::new(5, 10, vec![100; seats])).unwrap();
        (2..seats - 4).map(|seat| hand.table().position(seat)).collect::<Vec<_>>()
    };
    use Position::{UTG, UTG1, UTG2};
    assert_eq!(early(7), [UTG]);
    assert_eq!(early(8), [UTG, UTG1]);
    assert_eq!(early(9), [UTG, UTG1, UTG2]);
    assert_eq!(early(10), [UTG, UTG1, UTG2, UTG2]);
    assert_eq!(Hand::new(Setup::new(5, 10, vec![100; 11])), Err(SetupError::Seats(11)));
}

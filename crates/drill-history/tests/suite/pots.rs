//! The table's pots, in hands with known cards.

use crate::*;

fn settled(text: &str) -> Vec<Chips> {
    read_phh(text).unwrap().hand.table().stacks()
}

#[test]
fn a_short_blind_plays_for_what_it_posted() {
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
        let history = read_phh(&phh(&[100, 100], &format!("d dh p1 AsAh, d dh p2 {other}, p2 cc"))).unwrap();
        format!("{:?} {}", history.hand.view(0).unwrap(), history.as_seen_by(0))
    };
    assert_eq!(seen("7c2d"), seen("KdQd"));
}

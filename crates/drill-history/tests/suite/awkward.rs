//! What real histories hold that tidy ones do not.

use crate::*;

const HIDDEN: &str = "d dh p1 ????, d dh p2 ????, d dh p3 ????";
const BOARD: &str = "d db 2c7d9h, d db 3s, d db 4d";

fn told(history: &History) -> String {
    tell(history.hand.table(), |seat| history.player(seat), |chips| history.amount(chips)).join("\n")
}

fn nets(history: &History) -> Vec<String> {
    (0..history.hand.table().seats().len()).map(|seat| history.net(seat).to_string()).collect()
}

#[test]
fn a_hand_that_is_not_shown_yet_is_not_mucked() {
    let all_in = format!("{HIDDEN}, p3 cbr 100, p1 f, p2 cc, p3 sm KhJh, p2 sm ????, {BOARD}");
    let ending = |more: &str| read_phh(&phh(&[100; 3], &format!("{all_in}{more}"))).unwrap();
    assert_eq!(ending(", p2 sm 8s8h").hand.table().stacks(), [95, 205, 0]);
    assert_eq!(ending(", p2 sm").hand.table().stacks(), [95, 0, 205]);
    for never_shown in ["", ", p2 sm 8s??"] {
        assert_eq!(ending(never_shown).hand.table().next(), Next::Showdown);
    }
}

#[test]
fn a_newcomers_post_is_live_and_does_not_move_the_first_turn() {
    let text = phh(&[100; 4], &format!("{HIDDEN}, d dh p4 ????, p3 f, p4 cc, p1 f, p2 f"));
    let history = read_phh(&text.replace("[5, 10, 0, 0]", "[5, 10, 0, -10]")).unwrap();
    assert_eq!(nets(&history), ["-5", "-10", "0", "15"]);
    assert!(told(&history).contains("p4 posts a newcomer's blind, 10\np3 folds\np4 checks"));
    assert_eq!(read_phh(&history.to_string()), Ok(history));
}

#[test]
fn an_unknown_stack_covers_any_bet_and_stays_unknown() {
    let text = phh(&[77, 100, 77], &format!("{HIDDEN}, p3 cbr 5000.5, p1 f, p2 f")).replace("77", "inf");
    let history = read_phh(&text).unwrap();
    assert_eq!([0, 1, 2].map(|seat| history.knows_stack(seat)), [false, true, false]);
    assert_eq!(nets(&history), ["-5", "-10", "15"]);
    assert!(history.to_string().contains("finishing_stacks = [inf, 90, inf]"));
    assert_eq!(read_phh(&history.to_string()), Ok(history));
    assert!(read_phh(&text.replace("5000.5", "11")).unwrap_err().cause.ends_with("make it 20 to all-in"));
    assert!(read_phh(&text.replace("inf", "nan")).unwrap_err().cause.contains("not an amount"));
}

#[test]
fn the_big_blind_keeps_its_name_when_the_small_blind_cannot_post() {
    let text = phh(&[2, 100, 100], HIDDEN).replace("antes = [0, 0, 0]", "antes = [2, 2, 2]");
    assert!(told(&read_phh(&text).unwrap()).ends_with("p2 posts the big blind, 10"));
}

#[test]
fn the_pot_played_for_leaves_out_an_uncalled_bet() {
    let history = read_phh(&phh(&[100; 3], &format!("{HIDDEN}, p3 cbr 30, p1 f, p2 f"))).unwrap();
    assert_eq!((history.hand.table().pot(), history.hand.table().total_pot()), (0, 25));
}

#[test]
fn only_a_real_heading_starts_a_hand() {
    let hand = phh(&[100; 3], &format!("{HIDDEN}, p3 f, p1 f"));
    for text in [
        format!("# my actions at NL2\n[1]\n{hand}[b]\n{hand}"),
        format!("# each variant\n[1]\n{hand}_note = '''\n[7]\n'''\n[b] # the last\n{hand}"),
        format!("title = 'actions'\n['1']\n{hand}_rows = [\n  [7]\n]\n\n  [ \"b\" ]\r\n{hand}"),
    ] {
        let numbers: Vec<_> = read_histories(&text).map(|history| history.unwrap().number.unwrap()).collect();
        assert_eq!(numbers, ["1", "b"], "{text}");
    }
}

#[test]
fn a_hand_that_is_cut_short_spoils_no_other() {
    let hand = phh(&[100; 3], &format!("{HIDDEN}, p3 f, p1 f"));
    for cut in 1..hand.len() - 1 {
        let text = format!("[1]\n{}\n[2]\n{hand}", &hand[..cut]);
        assert_eq!(read_histories(&text).map(|history| history.is_ok()).collect::<Vec<_>>(), [false, true]);
    }
}

//! A folder that a site is writing to.

use std::fs;
use std::time::SystemTime;

use crate::hands::all_of;
use crate::results::{EUROS, button_hand};
use crate::*;

#[test]
fn a_watched_folder_gives_each_hand_once_it_is_over() {
    let (trainer, data) = trainer();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("tonight.txt");
    let now = drill_trainer::unix_time(SystemTime::now());
    let later = now + 3600;
    let stored = |trainer: &Trainer| {
        trainer.results(&all_of("Ann")).unwrap().winnings.iter().map(|it| it.total.hands).sum::<u32>()
    };
    let refused = |trainer: &Trainer| trainer.watched_folders(&name("Ann"))[0].imported.refused;
    assert!(trainer.watch(&name("Ann"), &file, None).is_err());
    let mut watch = trainer.watch(&name("Ann"), folder.path(), None).unwrap();
    trainer.look(&mut watch, now).unwrap();

    let text = [1, 2].map(|number| button_hand(number, EUROS, 1, true)).concat();
    fs::write(&file, &text[..text.len() - 150]).unwrap();
    let in_play = "variant = 'NT'\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\nmin_bet = 2\nstarting_stacks = [44, 44]
        actions = ['d dh p1 KsKh', 'd dh p2 ????', 'p2 cbr 6']";
    fs::write(folder.path().join("live.phh"), in_play).unwrap();
    trainer.look(&mut watch, now).unwrap();
    assert_eq!((trainer.hands(&all_of("Ann")).unwrap().stored, refused(&trainer)), (1, 0));
    trainer.look(&mut watch, later).unwrap();
    assert_eq!(refused(&trainer), 1);
    fs::write(&file, &text).unwrap();
    trainer.look(&mut watch, later).unwrap();
    assert_eq!(stored(&trainer), 2);

    // A restart does not bring back what has been deleted.
    trainer.delete_hands(&all_of("Ann"), 2).unwrap();
    let again = Trainer::open(data.path()).unwrap();
    again.look(&mut again.watch(&name("Ann"), folder.path(), None).unwrap(), later).unwrap();
    assert_eq!(stored(&again), 0);
}

#[test]
fn a_fuller_copy_takes_the_place_of_one_that_was_cut_off() {
    let (trainer, _data) = trainer();
    let hand = "#Game No : 7\n***** 888poker Hand History for Game 7 *****\n$0.05/$0.10 Blinds No Limit Holdem - *** 09 03 2024 21:00:00
Table Lyra 6 Max (Real Money)\nSeat 1 is the button\nTotal number of players : 3
Seat 1: Hero ( $2 )\nSeat 2: kit ( $1.80 )\nSeat 4: max9 ( $2 )\nkit posts small blind [$0.05]\nmax9 posts big blind [$0.10]
** Dealing down cards **\nDealt to Hero [ Qc, Qd ]\nHero raises [$2]\nkit calls [$1.75]\nmax9 calls [$1.90]
** Dealing flop ** [ 5d, 8c, 2h ]\n** Dealing turn ** [ 3s ]\n** Dealing river ** [ 9d ]\n** Summary **
kit shows [ As, Ah ]\nHero mucks [ Qc, Qd ]\nmax9 mucks [ Jc, Jd ]\nkit collected [ $5.25 ]\n";
    let summary = "Tournament #10, Vega Daily $3, Hold'em No Limit\nBuy-in: $2.76+$0.24\n210 Players
Tournament started 2024/03/11 19:00:00\n";
    let first_entry =
        format!("{summary}You finished the tournament in 150th place.\nYou received a total of $0.");
    let both_entries = format!(
        "{summary}You finished the tournament in 5th place.\nYou made 1 re-entries and received a total of $31."
    );
    let whole_hand = format!("{hand}Hero collected [ $0.38 ]");
    for text in [hand, &whole_hand, hand, &first_entry, &both_entries, &first_entry] {
        crate::results::store(&trainer, "Ann", text);
    }
    let results = trainer.results(&all_of("Ann")).unwrap();
    assert!((results.winnings[0].total.money.net + 1.62).abs() < 1e-9);
    let totals = &results.tournaments.totals[0];
    assert_eq!((totals.played, totals.cost, totals.won), (1, 6.0, 31.0));
}

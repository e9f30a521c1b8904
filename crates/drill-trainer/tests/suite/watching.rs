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

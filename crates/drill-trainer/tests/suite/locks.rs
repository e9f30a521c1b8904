//! Sharing the database.

use std::sync::Barrier;
use std::thread;

use crate::*;

#[test]
fn a_locked_database_is_called_locked() {
    let folder = released();
    let holder = database(&folder);
    holder.execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE").unwrap();
    let error = Trainer::open(folder.path()).err().unwrap().to_string();
    assert!(error.contains("locked") && !error.contains("damaged"), "{error}");
}

#[test]
fn progress_is_read_while_another_program_writes() {
    let folder = released();
    drop(Trainer::open(folder.path()).unwrap());
    let writer = database(&folder);
    writer.execute_batch("BEGIN IMMEDIATE").unwrap();
    let trainer = Trainer::open(folder.path()).unwrap();
    assert_eq!(trainer.progress(&name("default"), 0).unwrap().total.answers, 5);
    trainer.export(&name("default"), std::io::sink()).unwrap();
}

#[test]
fn simultaneous_first_opens_all_succeed() {
    for _ in 0..40 {
        let folder = tempfile::tempdir().unwrap();
        let start = Barrier::new(8);
        thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| {
                    start.wait();
                    Trainer::open(folder.path()).unwrap();
                });
            }
        });
    }
}

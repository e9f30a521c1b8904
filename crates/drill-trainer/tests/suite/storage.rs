use std::fs;

use crate::*;

#[test]
fn a_database_that_is_not_safe_to_write_is_refused_and_left_alone() {
    type Spoiler = fn(&mut Vec<u8>);
    let spoilers: [(&str, Spoiler); 5] = [
        ("not a database", |bytes| *bytes = b"my notes, and not a database at all".repeat(9)),
        ("damaged", |bytes| bytes[8192..20_000].fill(0x55)),
        ("newer release", |bytes| bytes[63] = 9),
        ("another program", |bytes| bytes[68] = 1),
        ("read-only", |_| ()),
    ];
    for (cause, spoil) in spoilers {
        let folder = tempfile::tempdir().unwrap();
        answer(&Trainer::open(folder.path()).unwrap(), &practice("T11"), Grade::Best, 0);
        let path = folder.path().join("progress.sqlite3");
        let mut bytes = fs::read(&path).unwrap();
        spoil(&mut bytes);
        fs::write(&path, &bytes).unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(cause == "read-only");
        fs::set_permissions(&path, permissions).unwrap();
        let error = Trainer::open(folder.path()).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
        assert!(fs::read(&path).unwrap() == bytes, "{cause}");
    }
}

#[test]
fn a_profile_name_is_only_text() {
    let folder = tempfile::tempdir().unwrap();
    let (trainer, name) = (Trainer::open(folder.path()).unwrap(), "'); DROP TABLE answers; --");
    trainer.answer(&trainer.next(&name.parse().unwrap(), &practice("T1"), 0).unwrap().id, 0, 0).unwrap();
    assert_eq!(trainer.profiles().unwrap(), [name]);
    assert!([" ", "a\nb", &"x".repeat(41)].iter().all(|name| name.parse::<ProfileName>().is_err()));
}

#[test]
fn a_new_database_closes_cleanly() {
    let (trainer, _folder) = trainer();
    trainer.close().unwrap();
}

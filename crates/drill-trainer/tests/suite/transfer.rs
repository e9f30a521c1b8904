use crate::profiles::{export, play};
use crate::*;

#[test]
fn exports_that_overlap_merge_in_time_order_without_doubling() {
    let (home, _home) = trainer();
    let (laptop, _laptop) = trainer();
    // Each drill is repeated within its second, which makes two answers that look alike.
    let practise = |trainer: &Trainer, days: std::ops::Range<u64>| {
        for day in days.flat_map(|day| [day; 2]) {
            play(trainer, "Ann", day, day as Time * DAY);
            play(&home, "both", day, day as Time * DAY);
        }
    };
    practise(&home, 0..4);
    laptop.import(&export(&home, "Ann"), None).unwrap();
    practise(&laptop, 4..9);
    practise(&home, 9..12);
    let imported = home.import(&export(&laptop, "Ann"), None).unwrap();
    assert_eq!((imported.added, imported.already_there), (10, 8));
    assert_eq!(
        home.progress(&name("Ann"), 12 * DAY).unwrap(),
        home.progress(&name("both"), 12 * DAY).unwrap()
    );
}

#[test]
fn a_bad_export_says_why_and_adds_nothing() {
    let (source, _source) = trainer();
    play(&source, "Ann", 1, 5);
    play(&source, "Ann", 2, 7);
    let good = export(&source, "Ann");
    let (trainer, _folder) = trainer();
    for (bad, cause) in [
        (String::new(), "empty"),
        ("my notes".to_owned(), "not valid JSON at line 1"),
        ("{}".to_owned(), "not an export"),
        (good[..good.len() - 9].to_owned(), "cut short at line 7"),
        (r#"{"format_version": 3, "answers": 0}"#.to_owned(), "newer release"),
        (good.replace("\"time\":7,", ""), "missing or wrong at line 3"),
        (good.replace("\"time\":7,", "\"time\":9223372036854775807,"), "answer 2 is damaged: its time"),
        (good.replace("7,\"choice\":0", "7,\"choice\":256"), "answer 2 is damaged: its choice"),
    ] {
        let error = trainer.import(&bad, None).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        assert!(trainer.profiles().unwrap().is_empty());
    }
}

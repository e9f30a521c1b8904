//! Nothing that a player has stored is lost, and what is deleted is gone.

use std::fs;
use std::io::{Seek, Write};

use drill_preflop::Situation;
use serde_json::{Value, json};

use crate::hands::{STARS, all_of, import, reviewed};
use crate::*;

const CHARTS: &str = "[open] BTN\nraise: 22+, Ax";

/// A fold of aces heads-up, as hand 5 of a site.
fn folded(cards: &str, stack: u32, actions: &str) -> String {
    format!(
        "[5]\nvariant = 'NT'\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\nmin_bet = 2\nstarting_stacks = [{stack}, 20]
        actions = ['d dh p1 ????', 'd dh p2 {cards}', {actions}]\n_hero = 'p2'\n_site = 'PokerStars'
        _tournament = true\n_has_bounties = false\n"
    )
}

fn exported(trainer: &Trainer, profile: &str) -> String {
    let mut json = Vec::new();
    trainer.export(&name(profile), &mut json).unwrap();
    String::from_utf8(json).unwrap()
}

/// What each screen is drawn from.
fn screens(trainer: &Trainer) -> Value {
    let ann = name("Ann");
    let hands = trainer.hands(&all_of("Ann")).unwrap();
    let replays: Vec<_> = hands.hands.iter().map(|hand| trainer.replay(hand.id).unwrap()).collect();
    json!({
        "progress": trainer.progress(&ann, DAY).unwrap(),
        "mistakes": trainer.mistakes(&ann, None).unwrap(),
        "activity": trainer.activity(&ann, 0).unwrap(),
        "paintings": trainer.paintings(&ann).unwrap(),
        "charts": trainer.own_charts().unwrap(),
        "earlier": trainer.earlier_charts().unwrap(),
        "leaks": trainer.hand_leaks(&all_of("Ann")).unwrap(),
        "hands": hands,
        "replays": replays,
    })
}

#[test]
fn an_export_of_everything_gives_the_same_screens_in_an_empty_database() {
    let ((first, _folder), (second, _other)) = (trainer(), trainer());
    let ann = name("Ann");
    ["[open] CO\nraise: AA", CHARTS].iter().for_each(|text| first.save_charts(Some(text)).unwrap());
    import(&first, "Ann", STARS);
    import(&first, "Ann", &folded("AsAh", 20, "'p2 f'"));
    let aces = reviewed(&first, &all_of("Ann")).hands.into_iter().find(|hand| hand.number == "5").unwrap();
    first.set_prizes(&ann, aces.id, Some("70, 30")).unwrap();
    reviewed(&first, &all_of("Ann"));
    for subject in ["my-preflop-mistakes", "preflop-charts"] {
        first.answer(&first.next(&ann, &practice(subject), HOUR).unwrap().id, 0, HOUR).unwrap();
    }
    let spot = serde_json::from_value(json!({"board": "Ks9h4h2cTd"})).unwrap();
    first.answer(&first.study_drill(&ann, &spot, 1, Stop::default()).unwrap().id, 0, HOUR).unwrap();
    let sheet = first.chart_book().unwrap().sheet(&Situation::at_table(6)[0]);
    first.check_painting(Some(&ann), &sheet, &[0; 169], HOUR).unwrap();

    let json = exported(&first, "Ann");
    let imported = second.import(&json, None).unwrap();
    assert_eq!((imported.added, imported.hands.added, imported.paintings), (3, 4, 1));
    assert_eq!(screens(&second), screens(&first));
    assert_eq!(exported(&second, "Ann"), json);
    second.next(&ann, &practice("my-preflop-mistakes"), DAY).unwrap();

    second.save_charts(Some("[open] SB\nraise: KK")).unwrap();
    let again = second.import(&json, None).unwrap();
    assert_eq!(
        (again.added, again.hands.added, again.paintings, again.charts),
        (0, 0, 0, RestoredCharts::SetAside)
    );
    assert_eq!(second.earlier_charts().unwrap()[0].text, CHARTS);
}

#[test]
fn the_better_copy_of_a_hand_is_kept_and_so_are_two_hands_of_one_number() {
    let whole = folded("AsAh", 20, "'p2 cbr 20', 'p1 f'");
    for worse in [folded("????", 20, "'p2 cbr 20', 'p1 f'"), folded("AsAh", 20, "'p2 cbr 20'")] {
        let (trainer, _folder) = trainer();
        let counts = |text: &str| {
            let ImportedHands { added, already_there, improved, renumbered, .. } =
                import(&trainer, "Ann", text);
            [added, already_there, improved, renumbered]
        };
        assert_eq!(
            [&worse, &whole, &worse].map(|text| counts(text)),
            [[1, 0, 0, 0], [0, 1, 1, 0], [0, 1, 0, 0]]
        );
        let kept = &reviewed(&trainer, &all_of("Ann")).hands[0];
        assert!(kept.cards.is_some() && kept.net == Some(1.0));
        let other = folded("7s2h", 30, "'p2 f'");
        assert_eq!([counts(&other), counts(&other)], [[1, 0, 0, 1], [0, 1, 0, 0]]);
    }
}

#[test]
fn deleted_hands_are_in_no_file_and_only_the_owner_can_read_the_rest() {
    let (trainer, folder) = trainer();
    import(&trainer, "Ann", &STARS.replace("Hero", "Zebedee"));
    reviewed(&trainer, &all_of("Ann"));
    let files =
        || fs::read_dir(folder.path()).unwrap().map(|it| it.unwrap().path()).filter(|it| it.is_file());
    let is_readable =
        || files().any(|file| String::from_utf8_lossy(&fs::read(file).unwrap()).contains("Zebedee"));
    assert!(is_readable());
    trainer.delete_hands(&all_of("Ann"), 3).unwrap();
    assert!(!is_readable());
    #[cfg(unix)]
    for file in files() {
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap()) & 0o077, 0, "{file:?}");
    }
}

#[test]
fn a_deleted_profile_stays_deleted_and_a_renamed_one_stays_whole() {
    let (trainer, _folder) = trainer();
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(STARS.as_bytes()).and_then(|()| file.rewind()).unwrap();
    let outcome = trainer.import_hands(&name("Gone"), true, "night.txt", file, None, 0);
    assert!(matches!(outcome, Err(Error::Store(drill_store::Error::UnknownProfile { .. }))));

    trainer.create_profile(&name("Ann")).unwrap();
    trainer.rename_profile(&name("Ann"), &name("Bea")).unwrap();
    trainer.rename_profile(&name("Bea"), &name("Cat")).unwrap();
    trainer.answer(&trainer.next(&name("Ann"), &practice("preflop-charts"), 0).unwrap().id, 0, 0).unwrap();
    import(&trainer, "Ann", &folded("AsAh", 20, "'p2 f'"));
    assert_eq!(trainer.profiles().unwrap(), ["Cat"]);
    trainer.create_profile(&name("Ann")).unwrap();
    assert_eq!(trainer.current_name(&name("Ann")).unwrap(), name("Ann"));
}

#[test]
fn saved_charts_that_no_longer_read_are_mended_and_mean_what_they_did() {
    let folder = tempfile::tempdir().unwrap();
    let released = concat!(env!("CARGO_MANIFEST_DIR"), "/../../xtask/released/0.1.1/progress.sqlite3");
    fs::write(folder.path().join("progress.sqlite3"), fs::read(released).unwrap()).unwrap();
    let stored = "[open] BB\nraise: AA\n[facing open] BB vs BTN\nraise: AKs, TT+\ncall: QJs+";
    database(&folder).execute("UPDATE charts SET text = ?", [stored]).unwrap();
    let trainer = Trainer::open(folder.path()).unwrap();
    let mended = "# [open] BB\n# raise: AA\n[facing open] BB vs BTN\nraise: AKs, TT+\ncall: QJs\n";
    assert_eq!(trainer.own_charts().unwrap().unwrap(), mended);
    assert_eq!(trainer.earlier_charts().unwrap()[0].text, stored);
}

#[test]
fn a_setting_keeps_drills_to_its_seats_or_its_table() {
    let (trainer, _folder) = trainer();
    let chart = json!({"chart": {"players": 9, "spot": "facing-open", "seat": "BTN", "versus": "UTG1"}});
    let table = json!({"tournament": {"stacks": ["7", "11", "13"], "payouts": ["70", "30"]}});
    for (setting, words) in [(chart, ["on the button", "UTG+1"]), (table, ["11 BB", "pay 70, 30"])] {
        let mut practice: Practice = serde_json::from_value(json!({"setting": setting})).unwrap();
        for seed in 0..10 {
            practice.seed = Some(seed);
            let text = trainer.next(&name("Ann"), &practice, 0).unwrap().question.text;
            assert!(words.iter().all(|words| text.contains(words)), "{text}");
        }
    }
}

#[test]
fn the_fourth_of_ten_seats_has_a_name_of_its_own() {
    let (trainer, _folder) = trainer();
    let deals: String = (1..=10)
        .map(|seat| format!("'d dh p{seat} {}', ", if seat == 6 { "AsAh" } else { "????" }))
        .collect();
    let text = format!(
        "variant = 'NT'\nantes = {:?}\nblinds_or_straddles = [1, 2, 0, 0, 0, 0, 0, 0, 0, 0]\nmin_bet = 2
        starting_stacks = {:?}\nactions = [{deals}'p3 f', 'p4 f', 'p5 cbr 6', 'p6 f']",
        [0; 10], [200; 10]
    );
    import(&trainer, "Ann", &text);
    let hand = reviewed(&trainer, &all_of("Ann")).hands[0].id;
    let story = &trainer.review_hand(hand, Stop::default()).unwrap()[0].verdict.story;
    assert!(story.contains("at UTG+3") && story.contains("UTG+2 opens"), "{story}");
}

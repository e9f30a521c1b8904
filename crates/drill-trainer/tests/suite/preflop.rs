use crate::*;

const ONLY_ACES: &str = "[open] CO BTN\nraise: AA, 72o";

#[test]
fn each_chart_and_tournament_spot_is_a_skill_that_a_seed_deals_again() {
    let (trainer, _folder) = trainer();
    for (subject, key, title) in [
        ("preflop-charts", "facing-open:BB-vs-BTN", "Facing an open: BB vs BTN"),
        ("push-fold", "bubble:call", "Sit-and-go bubble: facing a jam"),
    ] {
        let mut practice = practice(subject);
        practice.key = Some(key.into());
        let missed = answer(&trainer, &practice, Grade::Mistake, 0);
        assert_eq!(missed.solution.key, key);
        assert!(missed.solution.hand_class.is_some() && missed.solution.ranges[0].cells.len() == 169);
        let progress = trainer.progress(&ProfileName::default(), 1).unwrap();
        assert!(progress.leaks.iter().any(|leak| leak.skill == title));
        assert_eq!(trainer.mistakes(&ProfileName::default(), None).unwrap()[0], missed);
    }
    let mut json = Vec::new();
    trainer.export(&ProfileName::default(), &mut json).unwrap();
    assert_eq!(trainer.import(&String::from_utf8(json).unwrap(), Some(&name("copy"))).unwrap().added, 2);
}

#[test]
fn a_part_of_a_key_stands_for_every_key_that_has_it() {
    let (trainer, _folder) = trainer();
    let mut practice = practice("preflop-charts");
    practice.key = Some("open".into());
    let keys: std::collections::HashSet<_> =
        (0..4).map(|now| answer(&trainer, &practice, Grade::Best, now).solution.key).collect();
    assert!(keys.len() == 4 && keys.iter().all(|key| key.starts_with("open:")));
}

#[test]
fn saved_charts_reach_another_trainer_and_a_bad_set_changes_nothing() {
    let (trainer, folder) = trainer();
    let other = Trainer::open(folder.path()).unwrap();
    let has_own =
        |trainer: &Trainer| trainer.chart_book().unwrap().contents().any(|(key, _)| key == "open:CO/BTN");
    assert!(!has_own(&other));
    trainer.save_charts(Some(ONLY_ACES)).unwrap();
    assert!(has_own(&other));

    let refusal = trainer.save_charts(Some("[open] CO\nraise: AA\ncall: banana")).unwrap_err();
    assert!(refusal.to_string().starts_with("line 3:"), "{refusal}");
    assert_eq!(other.own_charts().unwrap().as_deref(), Some(ONLY_ACES));

    other.use_charts("[open] SB\nraise: KK").unwrap();
    assert!(!has_own(&other) && has_own(&trainer));
    trainer.save_charts(None).unwrap();
    assert!(!has_own(&trainer));
}

#[test]
fn a_spot_is_solved_from_the_players_own_charts_and_says_so() {
    let (trainer, _folder) = trainer();
    trainer
        .save_charts(Some(
            "[open] BTN\nraise: TT+, AQ+, 76s-54s\n[facing open] BB vs BTN\ncall: 99-66, KQ, JTs-87s",
        ))
        .unwrap();
    let mut practice = practice("solved-flop");
    practice.difficulty = Some(drill_core::DifficultyLevel::Beginner);
    practice.seed = Some(1);
    practice.spot =
        serde_json::from_str(r#"{"seat": "BTN", "versus": "BB", "pot_type": "single-raised", "stack": 200}"#)
            .unwrap();
    let prompt = trainer.next(&ProfileName::default(), &practice, 0).unwrap();
    let solution = trainer.answer(&prompt.id, 0, 0).unwrap().solution;
    assert!(solution.notes.join(" ").contains("from your own preflop charts"));
    let grid = solution.strategy.unwrap().grid;
    assert!(grid.iter().any(|cell| cell.hand == "AJs" && cell.mix.is_empty()));
}

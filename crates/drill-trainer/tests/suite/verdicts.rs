//! Stored verdicts, and what they rest on.

use drill_core::Street;

use crate::hands::{STARS, all_of, import, reviewed};
use crate::*;

/// A hand of a satellite's last table, in which hero calls off with ace-king.
fn satellite_hand(number: u32, short_stack: u32) -> String {
    format!(
        "PokerStars Hand #{number}: Tournament #77, $10+$1 USD Hold'em No Limit - Level X (50/100) - 2024/01/01 12:00:00 ET
        Table '77 1' 9-max Seat #1 is the button
        Seat 1: Ann ({short_stack} in chips)\nSeat 2: Bo (2000 in chips)\nSeat 3: Hero (1000 in chips)
        Bo: posts small blind 50\nHero: posts big blind 100\n*** HOLE CARDS ***\nDealt to Hero [Ah Ks]
        Ann: folds\nBo: raises 1900 to 2000 and is all-in\nHero: calls 900 and is all-in
        Uncalled bet (1000) returned to Bo
        *** FLOP *** [2c 3d 8h]\n*** TURN *** [2c 3d 8h] [4s]\n*** RIVER *** [2c 3d 8h 4s] [9d]
        *** SHOW DOWN ***\nHero: shows [Ah Ks]\nBo: shows [Ac Ad]\nBo collected 2000 from pot
        *** SUMMARY ***\nTotal pot 2000 | Rake 0\n"
    )
}

fn mistakes(trainer: &Trainer) -> u32 {
    reviewed(trainer, &all_of("Ann"));
    trainer.hand_leaks(&all_of("Ann")).unwrap().total.mistakes
}

#[test]
fn reviews_totals_and_drills_follow_a_change_of_charts() {
    let (trainer, _folder) = trainer();
    let (ann, drills) = (name("Ann"), practice("my-preflop-mistakes"));
    // Hero folds kings on the button.
    import(&trainer, "Ann", STARS.split("\n\n").next().unwrap());
    assert_eq!(mistakes(&trainer), 1);
    trainer.next(&ann, &drills, 0).unwrap();

    trainer.save_charts(Some("[open] BTN\nraise: AA")).unwrap();
    assert!(trainer.next(&ann, &drills, 0).unwrap_err().to_string().contains("no such mistake"));
    assert_eq!(mistakes(&trainer), 0);
    let mut with_mistakes = all_of("Ann");
    with_mistakes.mistake_on = Some(Street::Preflop);
    assert_eq!(trainer.hands(&with_mistakes).unwrap().fitting, 0);

    trainer.save_charts(None).unwrap();
    assert_eq!(mistakes(&trainer), 1);
    trainer.next(&ann, &drills, 0).unwrap();
}

#[test]
fn the_verdicts_of_an_earlier_release_count_for_nothing_until_they_are_made_again() {
    let (trainer, folder) = trainer();
    import(&trainer, "Ann", STARS.split("\n\n").next().unwrap());
    assert_eq!(mistakes(&trainer), 1);
    let stale = "UPDATE hands SET reviewed_on = reviewed_on + 1, ev_lost = 99; UPDATE marks SET played = 'of another shape'";
    database(&folder).execute_batch(stale).unwrap();
    assert_eq!(trainer.hand_leaks(&all_of("Ann")).unwrap().total.decisions, 0);
    assert!((1.0..10.0).contains(&reviewed(&trainer, &all_of("Ann")).hands[0].score.unwrap().ev_lost));
}

#[test]
fn prizes_hold_for_the_hands_of_one_last_table_and_change_their_verdicts() {
    let (trainer, _folder) = trainer();
    let ann = name("Ann");
    import(
        &trainer,
        "Ann",
        &[satellite_hand(1, 110), satellite_hand(2, 110), satellite_hand(3, 9000)].concat(),
    );
    assert_eq!(mistakes(&trainer), 0);
    let id = reviewed(&trainer, &all_of("Ann")).hands.iter().find(|hand| hand.number == "1").unwrap().id;
    assert!(trainer.set_prizes(&ann, id, Some("30, 70")).is_err());
    assert!(trainer.set_prizes(&name("Bo"), id, Some("1, 1")).is_err());

    assert_eq!(trainer.set_prizes(&ann, id, Some("1, 1")).unwrap(), 2);
    assert_eq!(mistakes(&trainer), 2);
    import(&trainer, "Ann", &satellite_hand(4, 110));
    assert_eq!(mistakes(&trainer), 3);
    let drill = trainer.next(&ann, &practice("my-preflop-mistakes"), 0).unwrap();
    assert_eq!(trainer.answer(&drill.id, 0, 0).unwrap().grade, Grade::Best);

    assert_eq!(trainer.set_prizes(&ann, id, None).unwrap(), 3);
    assert_eq!(mistakes(&trainer), 0);

    let for_every_table = "1, 1; 90 entries; 1000 chips";
    assert_eq!(trainer.set_prizes(&ann, id, Some(for_every_table)).unwrap(), 4);
    import(&trainer, "Ann", &satellite_hand(5, 700));
    let latest = trainer.hands(&all_of("Ann")).unwrap().hands.iter().map(|hand| hand.id).max().unwrap();
    assert_eq!(trainer.replay(latest).unwrap().prizes.as_deref(), Some(for_every_table));
    assert_eq!(trainer.set_prizes(&ann, id, None).unwrap(), 5);
}

#[test]
fn a_verdict_and_its_study_link_show_the_same_numbers_for_heros_hand() {
    compare_verdicts_with_their_links(None);
}

#[test]
fn so_they_do_with_prizes() {
    compare_verdicts_with_their_links(Some("60, 40"));
}

fn compare_verdicts_with_their_links(prizes: Option<&str>) {
    let (trainer, _folder) = trainer();
    // Hero's hand is in no chart's range, and the line has leads and sizes that the solver lacks.
    let text = "variant = 'NT'\nantes = [0, 0, 0]\nblinds_or_straddles = [5, 10, 0]\nmin_bet = 10\n_hero = 'p3'
        starting_stacks = [1000, 1000, 1200]
        actions = ['d dh p1 ????', 'd dh p2 ????', 'd dh p3 9h4h', 'p3 cbr 25', 'p1 f', 'p2 cbr 110', 'p3 cbr 250',
            'p2 cc', 'd db Ah9s3d', 'p2 cbr 30', 'p3 cc', 'd db 2h', 'p2 cc', 'p3 cbr 190', 'p2 cc', 'd db Kc',
            'p2 cbr 77', 'p3 cbr 730']";
    import(&trainer, "Ann", &format!("{text}\n_tournament = {}", prizes.is_some()));
    let id = trainer.hands(&all_of("Ann")).unwrap().hands[0].id;
    if prizes.is_some() {
        trainer.set_prizes(&name("Ann"), id, prizes).unwrap();
    }
    let decisions = trainer.review_hand(id, Stop::default()).unwrap();
    let postflop: Vec<_> = decisions.iter().filter(|it| it.verdict.street > Street::Preflop).collect();
    assert_eq!(postflop.len(), 3);
    for ReviewedDecision { verdict, solution, .. } in postflop {
        let link = solution.as_ref().unwrap().study.as_ref().unwrap();
        assert_eq!(link.stakes.is_some(), prizes.is_some());
        let view = trainer.study(link, "", Stop::default()).unwrap();
        let of_the_range = drill_core::Percent(view.players[1].equity.unwrap());
        assert!(
            verdict.notes[1].contains(&format!("your whole range has {of_the_range}")),
            "{of_the_range}: {}",
            verdict.notes[1]
        );
        let shown = view.decision.unwrap();
        assert_eq!(shown.own_hand.as_deref(), Some("9h4h"));
        let combo = shown.combos.iter().find(|combo| combo.hand == "9h4h").unwrap();
        assert_eq!(
            combo.strategy,
            verdict.options.iter().map(|it| it.frequency.unwrap()).collect::<Vec<_>>()
        );
        assert!(combo.evs.iter().zip(&verdict.options).all(|(ev, it)| (ev - it.ev.unwrap()).abs() < 0.006));
        let equity = format!("with {} equity", drill_core::Percent(combo.equity.unwrap()));
        assert!(verdict.notes[0].contains(&equity), "{equity}: {}", verdict.notes[0]);
    }
}

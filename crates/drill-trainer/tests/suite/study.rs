use std::sync::atomic::Ordering;

use serde_json::{Value, json};

use crate::*;

fn spot(fields: Value) -> StudySpot {
    serde_json::from_value(fields).unwrap()
}

/// Narrow ranges on a turn, which solve at once.
fn turn(line: &str) -> StudySpot {
    spot(json!({"pot_type": "four-bet", "board": "Ks9d6h3c", "line": line}))
}

fn view(trainer: &Trainer, spot: &StudySpot) -> StudyView {
    trainer.study(spot, "", Stop::default()).unwrap()
}

#[test]
fn a_walk_by_any_action_or_card_stays_consistent() {
    let (trainer, _folder) = trainer();
    let mut dice = drill_core::Dice::new(1);
    let start = trainer.study_start(&turn("")).unwrap();
    for _ in 0..6 {
        let mut here = view(&trainer, &turn(""));
        while here.outcome.is_none() {
            assert_eq!(
                here.pot + here.players.iter().map(|it| it.stack).sum::<u32>(),
                start.pot + 2 * start.behind
            );
            let lines: Vec<_> = match &here.decision {
                Some(decision) => decision.actions.iter().map(|action| &action.line).collect(),
                None => here.next_cards.iter().map(|card| card.line.as_ref().unwrap()).collect(),
            };
            let next = view(&trainer, &turn(dice.pick(&lines).as_str()));
            assert_eq!(next.path[..here.path.len()], here.path);
            for (before, after) in here.players.iter().zip(&next.players) {
                assert!(after.combos <= before.combos + 0.01, "{}", next.line);
            }
            here = next;
            assert!(!serde_json::to_string(&here.groups).unwrap().contains("null,"));
        }
    }
}

#[test]
fn the_next_cards_and_the_kinds_of_hand_add_up() {
    let (trainer, _folder) = trainer();
    let aces_and_a_draw =
        spot(json!({"board": "Ks9s6h3c", "oop": "AhAd", "ip": "QsJs", "line": "check, check"}));
    let here = view(&trainer, &aces_and_a_draw);
    // Nine spades and three other tens.
    assert_eq!(here.next_cards.iter().filter(|card| card.equities[1] == 1.0).count(), 12);
    assert_eq!(here.next_cards.len(), 44);
    let groups: Vec<_> = here.groups.iter().map(|group| (&group.name[..], group.shares.clone())).collect();
    assert_eq!(groups, [("Overpairs", vec![1.0, 0.0]), ("Flush draws", vec![0.0, 1.0])]);
}

#[test]
fn against_a_lock_that_folds_too_much_every_bluff_bets() {
    let (trainer, _folder) = trainer();
    let mut river = spot(json!({
        "board": "Kd9s6h3c2d", "oop": "AA,87s,87o", "ip": "QQ", "pot": 100, "behind": 100,
        "river_bets": "100", "raises": "none",
    }));
    let bets = |view: &StudyView| view.decision.as_ref().unwrap().actions[1].clone();
    assert!((bets(&view(&trainer, &river)).frequency - 9.0 / 22.0).abs() < 0.02);

    river.locks = Some("bet 100=fold=80".to_owned());
    let locked = view(&trainer, &river);
    assert!(bets(&locked).frequency > 0.7 && bets(&locked).unlocked_frequency.unwrap() < 0.45);
    let effect = locked.lock_effect.unwrap();
    assert_eq!(
        effect.locks,
        ["After the big blind bets 10 BB and is all-in, the button folds 80% of the time."]
    );
    // Sixteen bluffs win 6 BB each where they won nothing, and six aces win 12 BB where they won 15.
    assert!((effect.changes[0] - (16.0 * 6.0 - 6.0 * 3.0) / 22.0).abs() < 0.1, "{effect:?}");

    river.line = Some("bet 100".to_owned());
    let refusal = trainer.study_drill(&ProfileName::default(), &river, 1, Stop::default()).unwrap_err();
    assert!(refusal.to_string().contains("locked"));
}

#[test]
fn a_spots_drills_agree_with_its_view() {
    let (trainer, _folder) = trainer();
    let decision = view(&trainer, &turn("")).decision.unwrap();
    for seed in 0..5 {
        let drill = trainer.study_drill(&ProfileName::default(), &turn(""), seed, Stop::default()).unwrap();
        let hand = drill_eval::Combo::new(drill.hand[0], drill.hand[1]).unwrap().to_string();
        let combo = decision.combos.iter().find(|combo| combo.hand == hand).unwrap();
        let frequencies: Vec<_> = drill.solution.options.iter().map(|it| it.frequency.unwrap()).collect();
        assert_eq!(frequencies, combo.strategy);
    }
}

#[test]
fn a_bad_study_names_its_cause() {
    let (trainer, _folder) = trainer();
    let stakes = |seats: &[usize], payouts: [u32; 2]| {
        let others =
            json!({"stacks": [900, 900, 900], "kept": [0, 0, 900], "bounties": [], "are_progressive": false});
        let mut stakes = json!({"seats": seats, "payouts": payouts});
        stakes.as_object_mut().unwrap().extend(others.as_object().unwrap().clone());
        json!({"stakes": stakes.to_string()})
    };
    let cases = [
        (json!({"stakes": "50,30"}), "the link's tournament:"),
        (stakes(&[0, 7], [2, 1]), "do not fit together"),
        (stakes(&[0, 1, 2], [2, 1]), "another number of players"),
        (stakes(&[0, 1], [1, 2]), "the link's tournament:"),
        (json!({"board": null}), "choose a board"),
        (json!({"board": "KsKs2d"}), "the board:"),
        (json!({"seat": "BB", "versus": "BB"}), "same seat"),
        (json!({"oop": "AXs"}), "the first player's range:"),
        (json!({"ip": "KsQd"}), "holds no hand"),
        (json!({"river_bets": "big"}), "the river's bets:"),
        (json!({"rake": 50}), "the rake is"),
        (json!({"pot": 0}), "the pot is"),
        (json!({"big_blind": 0}), "big blind"),
        (json!({"line": "dance"}), "is not a card"),
        (json!({"line": "call"}), "cannot go"),
        (json!({"line": "bet 99999"}), "cannot be played"),
        (json!({"line": "check, 2d"}), "cannot deal"),
        (json!({"locks": "check=fold=170"}), "the locks:"),
        (json!({"locks": "check=fold=70"}), "cannot go"),
    ];
    for (changes, cause) in cases {
        let mut fields = json!({"pot_type": "four-bet", "board": "Ks9d6h3c2s"});
        fields.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        let refusal = trainer.study(&spot(fields), "", Stop::default()).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{changes}: {refusal}");
    }
}

#[test]
fn a_full_solve_tells_its_progress_gives_way_to_a_newer_one_and_stops_when_told() {
    let (trainer, _folder) = trainer();
    let full = spot(json!({"pot_type": "three-bet", "board": "Ks9s6s", "full": true}));
    let stop = Stop::default();
    std::thread::scope(|scope| {
        let solve = scope.spawn(|| trainer.study(&full, "mine", Stop::default()));
        while trainer.study_progress("mine").is_none() {
            assert!(!solve.is_finished());
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        assert!(trainer.next(&ProfileName::default(), &sound("squeeze-play"), 0).is_ok());
        let newer = scope.spawn(|| trainer.study(&full, "newer", stop.clone()));
        assert!(matches!(solve.join().unwrap(), Err(Error::Play(drill_play::Error::Busy))));
        while trainer.study_progress("newer").is_none() {
            assert!(!newer.is_finished());
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        stop.store(true, Ordering::Relaxed);
        assert!(matches!(newer.join().unwrap(), Err(Error::Play(drill_play::Error::Stopped))));
    });
    assert_eq!(trainer.study_progress("mine"), None);
}

#[test]
fn a_drill_links_to_its_own_decision() {
    let (trainer, _folder) = trainer();
    for practice in [sound("river-call-or-fold"), sound("river-value-bet"), sound("turn-probe-bet")] {
        let Answer { question, solution, .. } = answer(&trainer, &practice, Grade::Best, 0);
        let here = view(&trainer, &solution.study.unwrap());
        let hero = question.seats.iter().find(|seat| seat.is_hero).unwrap();
        assert_eq!((&here.board, here.pot), (&question.board, question.pot));
        assert_eq!(here.players[here.decision.unwrap().player].position, hero.position);
    }
}

#[test]
fn a_lock_shows_its_typed_frequency_after_that_player_has_acted() {
    let (trainer, _folder) = trainer();
    let cases = [
        ("check, bet 41", "check, bet 41=fold=10", 0, 0.1),
        ("check, bet 41", "check, bet 41=fold=70", 0, 0.7),
        ("check, bet 41", "check, bet 41=fold=0", 0, 0.0),
        ("check, bet 41", "=check=60;check, bet 41=fold=33.3;check, bet 41=call=50", 0, 0.333),
        ("bet 18, raise 54", "bet 18, raise 54=call=90", 1, 0.9),
        ("check, bet 300", "check, bet 300=fold=25", 0, 0.25),
    ];
    for (line, locks, action, typed) in cases {
        let locked = spot(json!({"board": "Ks9h4h2cTd", "line": line, "locks": locks}));
        let shown = view(&trainer, &locked).decision.unwrap().actions[action].frequency;
        assert!((shown - typed).abs() < 0.002, "{locks}: {shown}");
    }
    let overheld =
        spot(json!({"board": "Ks9h4h2cTd", "locks": "check, bet 41=fold=70;check, bet 41=call=50"}));
    assert!(trainer.study(&overheld, "", Stop::default()).unwrap_err().to_string().contains("over 100%"));
}

#[test]
fn no_hand_that_is_shown_often_takes_an_action_that_loses_much() {
    let (trainer, _folder) = trainer();
    let mut lines = vec![String::new()];
    let mut decisions = 0;
    while let Some(line) = lines.pop() {
        let here =
            view(&trainer, &spot(json!({"board": "Ks9h4h2cTd", "pot_type": "three-bet", "line": line})));
        let Some(decision) = here.decision else { continue };
        let pot = here.pot as f32 / here.big_blind as f32;
        for combo in decision.combos.iter().filter(|combo| combo.reach >= 0.01) {
            let best = combo.evs.iter().copied().fold(f32::MIN, f32::max);
            let is_fine = |(share, ev): (&f32, &f32)| *share < 0.25 || best - ev < 0.04 * pot;
            assert!(combo.strategy.iter().zip(&combo.evs).all(is_fine), "{line}: {combo:?}");
        }
        decisions += 1;
        lines.extend(decision.actions.into_iter().map(|action| action.line));
    }
    assert!(decisions > 10);
}

#[test]
fn three_players_walk_a_street_and_two_go_on_from_its_ranges() {
    let (trainer, _folder) = trainer();
    let three = |line: &str| {
        let ranges = json!({"seat": "BB", "versus": "BTN", "third": "CO", "oop": "99,87s,KTs", "middle": "AA,AKs,QJs", "ip": "66,KQs,JTs"});
        let chips = StudySpot { pot: Some(100), behind: Some(300), ..spot(ranges) };
        let short = StudySpot { short: Some(drill_core::Position::CO), short_behind: Some(150), ..chips };
        view(&trainer, &StudySpot { board: Some("Ks9d6h3c".into()), line: Some(line.into()), ..short })
    };
    let seats = |view: &StudyView| {
        Vec::from_iter(view.players.iter().map(|it| (it.position.abbreviation(), it.stack)))
    };
    let start = three("");
    assert_eq!(seats(&start), [("BB", 300), ("CO", 150), ("BTN", 300)]);
    assert!((start.players.iter().filter_map(|it| it.equity).sum::<f32>() - 1.0).abs() < 1e-4);
    assert!((start.players.iter().map(|it| it.street_ev).sum::<f32>() - 10.0).abs() < 1e-3);

    let folded = three("check, bet 66, call, fold");
    assert_eq!(folded.line, "check, bet 66, call 66, fold");
    assert!(folded.outcome.is_none() && folded.players[0].has_folded && folded.players[0].equity.is_none());
    let river = three("check, bet 66, call, fold, 2d");
    assert_eq!((seats(&river), river.pot), (vec![("CO", 84), ("BTN", 84)], 232));
    assert!((river.players[1].combos - folded.players[2].combos).abs() < 0.05);
}

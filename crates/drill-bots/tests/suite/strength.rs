use drill_table::Action;

use crate::*;

/// What the first seat wins beyond what the second would, on the same deals against five Medium TAGs.
fn edge(better: &str, worse: &str, hands: u32) -> WinRate {
    let mut tables = [better, worse].map(|seat| table(&format!("{seat},tag,tag,tag,tag,tag"), 1));
    let mut edge = WinRate::default();
    (0..hands).for_each(|_| edge.add(tables[0].play_hand().won(0) - tables[1].play_hand().won(0)));
    edge
}

#[track_caller]
fn assert_above_zero(name: &str, rate: WinRate) {
    println!("{name}: {:+.1} ± {:.1} BB/100", rate.per_hundred(), rate.margin().unwrap());
    assert!(rate.per_hundred() > rate.margin().unwrap(), "{name}");
}

/// What a seat of the first kind wins from the second, where three of each alternate. Each deal is played twice
/// with the seats swapped. That measures six seats a deal, which an edge as small as skill's needs.
fn team_edge(better: &str, worse: &str, deals: u32) -> WinRate {
    let alternating = |first, second| table(&[first, second].repeat(3).join(","), 1);
    let mut better_first = alternating(better, worse);
    let mut worse_first = alternating(worse, better);
    let even_seats_win = |played: Played| played.won(0) + played.won(2) + played.won(4);
    let mut edge = WinRate::default();
    for _ in 0..deals {
        edge.add((even_seats_win(better_first.play_hand()) - even_seats_win(worse_first.play_hand())) / 6.0);
    }
    edge
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn an_ultra_bot_beats_a_medium_one() {
    assert_above_zero("ultra over medium", team_edge("tag:ultra", "tag", 90_000));
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_medium_bot_beats_a_novice() {
    assert_above_zero("medium over novice", team_edge("tag", "tag:novice", 60_000));
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_tag_beats_the_loose_styles() {
    for loose in ["calling-station", "loose-fish", "maniac"] {
        assert_above_zero(loose, edge("tag", loose, 60_000));
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn following_the_coach_beats_a_mixed_table() {
    let mut simulation = table("tag,nit,tag,lag,calling-station,loose-fish", 1);
    let (mut observed, mut rate) = (vec![Observed::default(); 6], WinRate::default());
    for _ in 0..12_000 {
        let played = simulation.play_hand_with(|player, view| {
            let reads = || (0..6).map(|seat| observed[(seat + 6 - view.seat) % 6].read()).collect::<Vec<_>>();
            (player == 0).then(|| advise(view, &reads(), &CHARTS).unwrap().action)
        });
        observed
            .iter_mut()
            .enumerate()
            .for_each(|(player, it)| it.record(played.hand.table(), played.seat_of(player), &[]));
        rate.add(played.won(0));
    }
    assert_above_zero("coach", rate);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn always_shoving_and_always_calling_lose_to_hard_bots() {
    for (name, action) in
        [("shover's loss", Action::RaiseTo(u64::MAX)), ("caller's loss", Action::CheckOrCall)]
    {
        let mut simulation = table("tag,tag:hard,lag:hard,nit:hard,monster-tag:hard,loose-fish:hard", 1);
        let mut loss = WinRate::default();
        (0..10_000).for_each(|_| {
            loss.add(-simulation.play_hand_with(|player, _| (player == 0).then_some(action)).won(0))
        });
        assert_above_zero(name, loss);
    }
}

#[test]
fn every_bot_is_legal_seeded_and_on_time_at_any_table() {
    let profiles = Archetype::ALL
        .iter()
        .flat_map(|&archetype| SkillLevel::ALL.map(|skill| Profile { archetype, skill }));
    let profiles = profiles.collect::<Vec<_>>();
    let mut dice = drill_core::Dice::new(0);
    let mut timeouts = 0;
    for seed in 0..20_000 {
        let mut setup = drill_table::Setup::new(
            5,
            10,
            (0..dice.between(2, 9)).map(|_| dice.between_u64(1, 1500)).collect(),
        );
        if setup.blinds.len() > 3 && dice.coin() {
            setup.blinds[2] = 20;
        }
        let mut hand = drill_table::Hand::new(setup).unwrap();
        let mut deck = drill_core::Deck::shuffled(&mut dice);
        hand.run_dealer(&mut deck);
        while let Some(legal) = hand.table().legal() {
            let profile = dice.pick(&profiles);
            let view = hand.view(legal.seat).unwrap();
            let decision = Bot::new(profile, seed, &CHARTS).decide(&view).unwrap();
            assert_eq!(Bot::new(profile, seed, &CHARTS).decide(&view), Some(decision));
            assert!(decision.think_ms <= profile.archetype.time_limit_ms());
            timeouts += u32::from(decision.timed_out);
            hand.act(decision.action).unwrap();
            hand.run_dealer(&mut deck);
        }
    }
    assert!((1..500).contains(&timeouts), "{timeouts}");
}

#[test]
fn bots_play_by_the_charts_that_they_are_given_and_by_stand_ins_for_the_rest() {
    let own = RankedCharts::new("[open] SB\nraise: 72o".parse().unwrap());
    let action = |cards, actions, charts| {
        advise(&history(cards, actions).hand.view(0).unwrap(), &[], charts).unwrap().action
    };
    assert!(matches!(action("7h2d", "p3 f", &own), Action::RaiseTo(_)));
    assert_eq!(action("7h2d", "p3 f", &CHARTS), Action::Fold);
    assert_eq!(action("AhQd", "p3 cbr 25", &own), action("AhQd", "p3 cbr 25", &CHARTS));
}

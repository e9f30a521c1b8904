use drill_bots::{Archetype, SkillLevel, Visibility};
use drill_history::read_histories;
use drill_play::SeatState;
use drill_table::Action;

use crate::*;

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_long_session_hides_cards_reviews_decisions_and_records_every_hand() {
    let mut config = table_of([(None, SkillLevel::Medium); 5]);
    config.stack = 10;
    config.visibility = Visibility::Stats;
    let mut session = Session::new(&config, 1, &BOT_CHARTS).unwrap();
    let mut decisions = 0;
    let net = loop {
        let state = session.state();
        let shown = state.seats.iter().filter(|seat| !seat.is_hero && seat.cards.is_some()).count();
        assert!(shown <= state.log.iter().filter(|line| line.contains(" shows ")).count());
        assert!(!serde_json::to_string(&state).unwrap().contains("archetype"));
        assert_eq!(state.reviews.len(), if state.is_over { std::mem::take(&mut decisions) } else { 0 });
        if state.is_over && state.hand_number == 150 {
            break state.net;
        }
        decisions += usize::from(state.legal.is_some());
        session.play(state.turn, session.advice().map(|advice| advice.action)).unwrap();
        assert!(matches!(session.play(state.turn, None), Err(drill_play::Error::Stale)));
    };
    let won = read_histories(session.histories()).map(|history| {
        let history = history.unwrap();
        let table = history.hand.table();
        let seat = history.players.iter().position(|name| name == "You").unwrap();
        table.stacks()[seat] as i64 - table.setup().stacks[seat] as i64
    });
    assert_eq!(won.fold((0, 0), |(hands, sum), won| (hands + 1, sum + won)), (150, net));
}

#[test]
fn a_bad_table_or_action_is_refused() {
    assert!([0, 9].iter().all(|&bots| {
        Session::new(&table_of(vec![(None, SkillLevel::Hard); bots]), 0, &BOT_CHARTS).is_err()
    }));
    let mut session = Session::new(&table_of([(None, SkillLevel::Hard)]), 0, &BOT_CHARTS).unwrap();
    let before = session.state();
    assert!(
        session.play(before.turn, Some(Action::RaiseTo(11))).unwrap_err().to_string().contains("20 to 1000")
    );
    assert_eq!(session.state(), before);
}

fn names_at_a_table_of(wanted: &[&str]) -> Vec<String> {
    let mut config = table_of(vec![(None, SkillLevel::Medium); wanted.len()]);
    for (bot, name) in config.bots.iter_mut().zip(wanted) {
        bot.name = (*name).to_owned();
    }
    Session::new(&config, 0, &BOT_CHARTS).unwrap().state().seats.into_iter().map(|seat| seat.name).collect()
}

#[test]
fn seats_that_ask_for_one_name_are_told_apart() {
    assert_eq!(
        names_at_a_table_of(&["Ann", " ann", "Ann (2)", "you", "Hero", "Bo B", "Bo  B", "Ann"]),
        ["You", "Ann", "ann (3)", "Ann (2)", "you (2)", "Hero (2)", "Bo B", "Bo  B (2)", "Ann (4)"]
    );
    assert_eq!(names_at_a_table_of(&["Zoë", "Zoe\u{308}"])[2], "Zoe\u{308} (2)");
}

#[test]
fn a_refusal_names_the_seat() {
    let refusal = |spoil: fn(&mut TableConfig)| {
        let mut config = table_of([(None, SkillLevel::Medium); 3]);
        spoil(&mut config);
        Session::new(&config, 0, &BOT_CHARTS).err().unwrap().to_string()
    };
    assert_eq!(refusal(|config| config.bots[1].stack = 5), "seat 3: a stack is 10 to 1000 BB, not 5");
    assert!(refusal(|config| config.bots[2].name.clear()).starts_with("seat 4: "));
    assert!(refusal(|config| config.stack = 0).starts_with("your seat: "));
}

#[test]
fn pots_and_rebuys_account_for_every_chip() {
    let mut config = table_of([(Some(Archetype::Maniac), SkillLevel::Novice); 4]);
    for (bot, stack) in config.bots.iter_mut().zip([10, 15, 60, 200]) {
        bot.stack = stack;
    }
    let bought_in = (100 + 10 + 15 + 60 + 200) * 10;
    let mut session = Session::new(&config, 2, &BOT_CHARTS).unwrap();
    let mut open_side_pots = 0;
    let mut awarded_side_pots = 0;
    let mut rebuys = 0;
    while session.state().hand_number <= 30 {
        let state = session.state();
        let total = |chips: fn(&SeatState) -> u64| state.seats.iter().map(chips).sum::<u64>();
        let in_pots: u64 = state.pots.iter().sum();
        assert_eq!(total(|seat| seat.stack) + state.pot, bought_in + total(|seat| seat.rebought));
        if state.is_over {
            let lines = |words| state.log.iter().filter(|line| line.contains(words)).count();
            assert_eq!(in_pots, total(|seat| seat.won));
            assert_eq!(state.pots.len() > 1, lines("from side pot") > 0);
            assert_eq!(lines(" rebuys for "), state.seats.iter().filter(|seat| seat.rebuy > 0).count());
            awarded_side_pots += state.pots.len() - 1;
            rebuys += total(|seat| seat.rebuy);
            assert_eq!(rebuys, total(|seat| seat.rebought));
        } else {
            let all_in = state.seats.iter().filter(|seat| seat.is_active && seat.stack == 0).count();
            assert_eq!(in_pots + total(|seat| seat.bet), state.pot);
            assert!(state.pots.len() <= all_in + 1);
            open_side_pots += state.pots.len().saturating_sub(1);
        }
        session.play(state.turn, state.legal.map(|_| Action::CheckOrCall)).unwrap();
    }
    assert!(open_side_pots > 0 && awarded_side_pots > 0 && rebuys > 0);
}

#[test]
fn hiding_the_reads_gives_the_review_of_a_table_that_never_showed_them() {
    let mut config = table_of([(Some(Archetype::Maniac), SkillLevel::Novice)]);
    let mut shown = Session::new(&config, 3, &BOT_CHARTS).unwrap();
    config.visibility = Visibility::Nothing;
    let mut hidden = Session::new(&config, 3, &BOT_CHARTS).unwrap();
    let mut reviews_with_a_read = 0;
    while shown.state().hand_number <= 30 {
        let state = shown.state();
        reviews_with_a_read += state.reviews.iter().filter(|review| review.advice.exploit.is_some()).count();
        for level in [Visibility::Nothing, Visibility::Stats] {
            shown.set_visibility(level);
            assert_eq!(shown.state().reviews, hidden.state().reviews);
        }
        assert_eq!(shown.advice(), hidden.advice());
        shown.set_visibility(Visibility::Reads);
        assert_eq!(shown.state().reviews, state.reviews);
        let action = state.legal.map(|_| Action::CheckOrCall);
        shown.play(state.turn, action).unwrap();
        hidden.play(state.turn, action).unwrap();
    }
    assert!(reviews_with_a_read > 0);
}

use drill_bots::{Skill, Visibility};
use drill_table::{Action, read_histories};

use crate::*;

#[test]
fn a_long_session_hides_cards_reviews_decisions_and_records_every_hand() {
    let mut config = TableConfig::new([(None, Skill::Medium); 5]);
    (config.stack, config.visibility) = (10, Visibility::Stats);
    let (mut session, mut decisions) = (Session::new(&config, 1).unwrap(), 0);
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
        assert!(matches!(session.play(state.turn, None), Err(Error::Stale)));
    };
    let won = read_histories(session.histories()).map(|history| {
        let history = history.unwrap();
        let (table, seat) =
            (history.hand.table(), history.players.iter().position(|name| name == "You").unwrap());
        table.stacks()[seat] as i64 - table.setup().stacks[seat] as i64
    });
    assert_eq!(won.fold((0, 0), |(hands, sum), won| (hands + 1, sum + won)), (150, net));
}

#[test]
fn a_bad_table_or_action_is_refused() {
    assert!(
        [0, 9]
            .iter()
            .all(|&bots| Session::new(&TableConfig::new(vec![(None, Skill::Hard); bots]), 0).is_err())
    );
    let mut session = Session::new(&TableConfig::new([(None, Skill::Hard)]), 0).unwrap();
    let before = session.state();
    assert!(
        session.play(before.turn, Some(Action::RaiseTo(11))).unwrap_err().to_string().contains("20 to 1000")
    );
    assert_eq!(session.state(), before);
}

use drill_bots::{Archetype, SkillLevel, Visibility};
use drill_core::{ActionKind, Basis, Dice, Street};
use drill_table::Action;
use serde_json::json;

use crate::*;

fn play_a_hand(
    trainer: &Trainer,
    duel: &mut Duel,
    mut choose: impl FnMut(&DuelState) -> Action,
) -> DuelState {
    loop {
        let state = duel.state();
        let shown = state.table.seats.iter().filter(|seat| seat.cards.is_some()).count();
        assert!(shown == 1 || state.table.is_over);
        match (state.is_over, state.is_waiting) {
            (true, _) => return state,
            (_, true) => {
                *duel = trainer.consult(Stop::default(), |reviewer| duel.clone().advanced(reviewer)).unwrap()
            }
            _ => duel.play(state.turn, Some(choose(&state))).unwrap(),
        }
    }
}

fn short_four_bets(trainer: &Trainer, seed: u64) -> Duel {
    let config = json!({"seat": "BTN", "versus": "UTG", "pot_type": "four-bet", "stack": 450});
    trainer.duel(serde_json::from_value(config).unwrap(), seed).unwrap()
}

#[test]
fn hands_are_judged_scored_and_stored_as_their_review_has_them() {
    let (trainer, _folder) = trainer();
    let mut duel = short_four_bets(&trainer, 1);
    let mut lost = 0.0;
    for number in 1..=2 {
        let state = play_a_hand(&trainer, &mut duel, |state| match &state.controls.as_ref().unwrap().raise {
            Some(raise) if state.decisions.is_empty() => Action::RaiseTo(raise.default),
            _ => Action::CheckOrCall,
        });
        let verdicts: Vec<_> = state.decisions.iter().map(|it| &it.verdict).collect();
        assert!(verdicts.iter().any(|it| it.street == Street::Flop && it.basis == Some(Basis::Quick)));

        trainer.keep_hand(&ProfileName::default(), &duel.finished_hand().unwrap(), number).unwrap();
        let stored = trainer.review_hand(number, Stop::default()).unwrap();
        assert!(stored.iter().zip(&verdicts).all(|(one, other)| one.verdict.options == other.options));
        let entry = trainer.replay(number).unwrap().entry;
        lost += entry.score.unwrap().ev_lost;
        assert_eq!((&entry.source[..], state.score.ev_lost_per_hand), ("Solver", lost / number as f64));

        assert!(matches!(duel.play(state.turn - 1, None), Err(drill_play::Error::Stale)));
        duel.play(state.turn, None).unwrap();
    }
}

#[test]
fn a_fold_ends_the_hand_at_once_although_others_see_the_flop() {
    let (trainer, _folder) = trainer();
    let config = json!({"seat": "UTG", "versus": "BB"});
    let mut duel = trainer.duel(serde_json::from_value(config).unwrap(), 1).unwrap();
    let mut flops = 0;
    for _ in 0..30 {
        duel.play(duel.turn(), Some(Action::Fold)).unwrap();
        duel = trainer.consult(Stop::default(), |reviewer| duel.clone().advanced(reviewer)).unwrap();
        assert!(duel.state().is_over);
        flops += usize::from(!duel.state().table.board.is_empty());
        duel.play(duel.turn(), None).unwrap();
    }
    assert!(flops > 0);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn any_legal_play_gets_a_verdict_and_ends_the_hand() {
    let (trainer, _folder) = trainer();
    let mut dice = Dice::new(2);
    let mut duel = trainer.duel(serde_json::from_value(json!({"stack": 200})).unwrap(), 3).unwrap();
    for _ in 0..12 {
        let state = play_a_hand(&trainer, &mut duel, |state| match &state.controls.as_ref().unwrap().raise {
            Some(raise) if dice.coin() => {
                Action::RaiseTo(dice.between_u64(raise.least, raise.most.min(2 * raise.least)))
            }
            _ => Action::CheckOrCall,
        });
        assert!(
            state.decisions.iter().all(|it| it.verdict.grade.is_some() != it.verdict.not_graded.is_some()),
            "{:?}",
            state.log
        );
        duel.play(state.turn, None).unwrap();
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_coach_uses_the_solver_heads_up_and_a_read_only_where_it_is_shown() {
    let (trainer, _folder) = trainer();
    let mut config = table_of([(Some(Archetype::CallingStation), SkillLevel::Medium)]);
    config.visibility = Visibility::Reads;
    config.stack = 10;
    let mut session = Session::new(&config, 1, &BOT_CHARTS).unwrap();
    let is_wanted = |state: &TableState| state.has_exploit && state.seats.iter().any(|seat| seat.stack < 100);
    while !is_wanted(&session.state()) {
        let state = session.state();
        assert_eq!(state.has_solver_advice, state.legal.is_some());
        session.play(state.turn, state.legal.map(|_| Action::CheckOrCall)).unwrap();
    }
    let advice =
        trainer.consult(Stop::default(), |reviewer| session.consultation().advice(reviewer)).unwrap().verdict;
    let exploit = trainer
        .consult(Stop::default(), |reviewer| session.consultation().exploit(reviewer))
        .unwrap()
        .unwrap();
    assert!(
        advice
            .options
            .iter()
            .zip(&exploit.options)
            .all(|(one, other)| one.frequency == Some(other.frequency))
    );
    let read = session.state().seats[1].dossier.as_ref().unwrap().read.unwrap();
    assert!(exploit.model.starts_with(&format!("This is a model of the read: {}", read.family)));

    session.set_visibility(Visibility::Stats);
    assert!(
        !session.state().has_exploit
            && trainer.consult(Stop::default(), |reviewer| session.consultation().exploit(reviewer)).is_err()
    );
    assert_eq!(
        trainer.consult(Stop::default(), |reviewer| session.consultation().advice(reviewer)).unwrap().verdict,
        advice
    );
}

#[test]
fn the_default_raises_build_the_pot_that_a_study_has() {
    let (trainer, _folder) = trainer();
    let matchup = json!({"seat": "BTN", "versus": "SB", "pot_type": "four-bet"});
    let studied = trainer.study_start(&serde_json::from_value(matchup.clone()).unwrap()).unwrap();
    let mut duel = trainer.duel(serde_json::from_value(matchup).unwrap(), 1).unwrap();
    while duel.state().table.board.is_empty() {
        let state = duel.state();
        match state.controls.and_then(|controls| controls.raise) {
            Some(raise) => duel.play(state.turn, Some(Action::RaiseTo(raise.default))).unwrap(),
            None => duel = trainer.consult(Stop::default(), |reviewer| duel.advanced(reviewer)).unwrap(),
        }
    }
    let table = duel.state().table;
    assert_eq!(table.pot, u64::from(studied.pot));
}

#[test]
fn three_deep_open_shoves_are_three_mistakes() {
    let (trainer, _folder) = trainer();
    let config = json!({"seat": "BTN", "versus": "BB", "pot_type": "single-raised"});
    let mut duel = trainer.duel(serde_json::from_value(config).unwrap(), 1).unwrap();
    for hands in 1..=3 {
        let shove = |state: &DuelState| {
            Action::RaiseTo(state.controls.as_ref().unwrap().raise.as_ref().unwrap().most)
        };
        let state = play_a_hand(&trainer, &mut duel, shove);
        assert_eq!(state.score.mistakes, hands);
        duel.play(state.turn, None).unwrap();
    }
}

#[test]
fn the_coach_follows_the_players_own_charts() {
    let (trainer, _folder) = trainer();
    let session =
        Session::new(&table_of([(Some(Archetype::Nit), SkillLevel::Medium)]), 7, &BOT_CHARTS).unwrap();
    for (raises, action) in [("random", ActionKind::Raise), ("AsAh", ActionKind::Fold)] {
        trainer.save_charts(Some(&format!("[open] BTN (heads-up)\nraise: {raises}"))).unwrap();
        let advice = trainer
            .consult(Stop::default(), |reviewer| session.consultation().advice(reviewer))
            .unwrap()
            .verdict;
        assert_eq!((advice.basis, advice.best().unwrap().action), (Some(Basis::Chart), action));
    }
}

//! What the front ends are given, so that they need to know no poker.

use drill_bots::SkillLevel;
use drill_core::DifficultyLevel;
use drill_core::Position::*;
use drill_table::Action;

use crate::*;

fn totals(raise: &RaiseControls) -> Vec<u64> {
    raise.presets.iter().map(|size| size.total).collect()
}

#[test]
fn the_button_is_offered_the_usual_opens() {
    let session = Session::new(&table_of([(None, SkillLevel::Hard)]), 0, &BOT_CHARTS).unwrap();
    let controls = session.state().controls.unwrap();
    assert_eq!(controls.fold.unwrap(), "Fold");
    assert_eq!(controls.check_or_call, "Call 0.5 BB");
    let raise = controls.raise.unwrap();
    assert_eq!(totals(&raise), [20, 25, 30, 30, 1000]);
    assert_eq!(raise.default, 25);
    assert_eq!(raise.label, "Raise to {amount}");
    assert_eq!(raise.all_in_label, "All-in for 100 BB");
}

#[test]
fn every_size_on_offer_is_legal_and_a_bet_is_a_share_of_the_pot() {
    let mut config = table_of([(None, SkillLevel::Medium); 3]);
    config.stack = 15;
    let mut session = Session::new(&config, 1, &BOT_CHARTS).unwrap();
    let mut half_pot_bets = 0;
    while session.state().hand_number < 60 {
        let state = session.state();
        assert_eq!(state.controls.is_some(), state.legal.is_some());
        if let Some((controls, legal)) = state.controls.zip(state.legal) {
            assert_eq!(controls.fold.is_some(), legal.to_call > 0);
            assert_eq!(controls.raise.is_some(), legal.raise.is_some());
            if let Some(raise) = controls.raise {
                assert!(totals(&raise).into_iter().all(|total| legal.allows(Action::RaiseTo(total))));
                if !state.board.is_empty() && legal.to_call == 0 && state.pot < raise.most {
                    assert_eq!(raise.label, "Bet {amount}");
                    assert_eq!(raise.default, state.pot.div_ceil(2));
                    half_pot_bets += 1;
                }
            }
        }
        session.play(state.turn, state.legal.map(|_| Action::CheckOrCall)).unwrap();
    }
    assert!(half_pot_bets > 0);
}

#[test]
fn each_drill_seats_all_its_players_with_hero_first() {
    let (trainer, _folder) = trainer();
    for subject in Subject::all().into_iter().filter(|subject| subject.kind() == "topic") {
        let mut practice = practice(subject.name());
        practice.difficulty = Some(DifficultyLevel::Advanced);
        for seed in 0..30 {
            practice.seed = Some(seed);
            let question = trainer.next(&ProfileName::default(), &practice, 0).unwrap().question;
            assert!(question.chairs[0].player.unwrap().is_hero);
            let mut players: Vec<_> = question.chairs.iter().filter_map(|chair| chair.player).collect();
            players.sort_by_key(|player| player.position);
            assert_eq!(players, question.seats, "{subject} {seed}");
            assert!(question.table_size.is_none_or(|size| size as usize == question.chairs.len()));
        }
    }
}

#[test]
fn a_spot_that_the_first_release_stored_gains_its_table_and_labels() {
    let folder = released();
    let mistakes = Trainer::open(folder.path()).unwrap().mistakes(&ProfileName::default(), None).unwrap();
    let spot = mistakes.iter().find(|answer| answer.solution.strategy.is_some()).unwrap();
    let positions: Vec<_> = spot.question.chairs.iter().map(|chair| chair.position).collect();
    assert_eq!(positions, [BB, UTG, HJ, CO, BTN, SB]);
    assert_eq!(spot.solution.hand_class.as_deref(), Some("KK"));
    assert_eq!(spot.solution.action_labels, ["Check", "Bet 7.4 BB", "Bet 15.8 BB"]);
}

use drill_core::ActionKind;
use drill_tournament::{Ante, Payouts, Tournament};

use crate::*;

/// The game that a drill's table and story describe, read back from them.
fn game_of(drill: &PreflopDrill) -> Tournament {
    let table = &drill.table;
    let mut seats: Vec<_> = (0..table.seats().len()).collect();
    seats.sort_by_key(|&seat| table.position(seat));
    let mut game =
        Tournament::new(seats.iter().map(|&seat| table.setup().stacks[seat] as f64).collect(), 50.0, 100.0);
    let antes = &table.setup().antes;
    game.ante = if antes.contains(&100) { Ante::BigBlind(100.0) } else { Ante::Each(antes[0] as f64) };
    let stakes = drill.question.split(" You have").next().unwrap();
    let mut prizes: Vec<_> =
        stakes.split(' ').filter_map(|word| word.split_once('%')?.0.parse().ok()).collect();
    if stakes.contains("4 win the same prize") {
        prizes = vec![1.0; 4];
    }
    game.payouts = Payouts::new(prizes).ok();
    game.deals = 6000;
    game
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_drills_gain_is_that_of_the_table_that_it_describes() {
    for (skill, seed) in PushFoldSkill::all().zip(0..) {
        let drill = skill.drill(level(seed), seed);
        let game = game_of(&drill);
        let table = &drill.table;
        let order = |seat| {
            Position::at_table(game.stacks.len())
                .unwrap()
                .iter()
                .position(|&it| it == table.position(seat))
                .unwrap()
        };
        let jams: Vec<_> = table.moves().filter(|made| made.all_in).map(|made| order(made.seat)).collect();
        assert_eq!(jams.len(), usize::from(skill.is_call));
        let hero = order(table.legal().unwrap().seat);

        let jammer = jams.first().copied().unwrap_or(hero);
        let covering = game.stacks[jammer + 1..].iter().copied().fold(0.0, f64::max);
        assert!(game.stacks[jammer].min(covering) <= 1500.0, "{}", drill.question);
        assert!(drill.question.contains("smaller raises are left out"));

        let solved = game.solve().unwrap();
        let play = solved.decision(hero, &jams).unwrap().play(drill.hand.class());
        let gain = play.gain;
        // The drill's own solve has twice the standard error of this one.
        let allowed = 0.03 * game.big_blind_worth() + 6.0 * play.error;
        assert!((gain - f64::from(drill.options[1].gain.unwrap())).abs() < allowed, "{}", drill.question);
        assert_eq!(best(&drill).action == ActionKind::Fold, gain < 0.0, "{}", drill.question);
        assert_eq!(
            drill.options[1].explanation.contains("loses") && best(&drill).action == ActionKind::Fold,
            gain < 0.0
        );
        assert_eq!(drill.notes[0].contains("If everyone played for chips"), game.payouts.is_some());
        assert_eq!(drill.sheets.len(), 2);
    }
}

#[test]
fn a_form_takes_amounts_as_they_are_typed() {
    let mut form = TournamentForm::default();
    form.stacks = ["1,500", "12.5 bb"].map(String::from).to_vec();
    form.big_blind = "200".into();
    form.ante = "10%".into();
    form.payouts = ["65%", "35 %"].map(String::from).to_vec();
    let mut expected = Tournament::new(vec![1500.0, 2500.0], 100.0, 200.0);
    expected.ante = Ante::Each(20.0);
    expected.payouts = Payouts::new(vec![65.0, 35.0]).ok();
    assert_eq!(form.read().unwrap(), expected);
    form.stacks[0] = "40%".into();
    assert!(form.read().unwrap_err().to_string().contains("in chips"));
}

#[test]
fn only_deep_stacks_get_a_warning() {
    let warning = |stacks: [f64; 2]| {
        PushFold::solve(Tournament::new(stacks.to_vec(), 0.5, 1.0)).unwrap().depth_warning()
    };
    assert!(warning([12.0, 90.0]).is_none() && warning([40.0, 90.0]).is_some());
}

use drill_core::ActionKind;

use crate::*;

/// The game that a drill's table and story describe, read back from them.
fn game_of(drill: &PreflopDrill) -> Setup {
    let mut setup = Setup::new(50, 100, drill.table.setup().stacks.clone());
    setup.antes.clone_from(&drill.table.setup().antes);
    let stakes = drill.question.split(" You have").next().unwrap();
    let mut prizes: Vec<_> =
        stakes.split(' ').filter_map(|word| word.split_once('%')?.0.parse().ok()).collect();
    if stakes.contains("4 win the same prize") {
        prizes = vec![1.0; 4];
    }
    setup.prizes = Payouts::new(prizes).map_or(PrizePool::None, PrizePool::Known);
    setup
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_drills_gain_is_that_of_the_table_that_it_describes() {
    for (skill, seed) in PushFoldSkill::all().zip(0..) {
        let drill = skill.drill(level(seed), seed);
        let solved = solve(game_of(&drill), 2, 6000);
        let stacks = solved.stacks();
        let table = &drill.table;
        let order = |seat| {
            Position::at_table(stacks.len())
                .unwrap()
                .iter()
                .position(|&it| it == table.position(seat))
                .unwrap()
        };
        let jams: Vec<_> = table.moves().filter(|made| made.all_in).map(|made| order(made.seat)).collect();
        assert_eq!(jams.len(), usize::from(skill.is_call));
        let hero = order(table.legal().unwrap().seat);

        let jammer = jams.first().copied().unwrap_or(hero);
        let covering = stacks[jammer + 1..].iter().copied().fold(0.0, f64::max);
        assert!(stacks[jammer].min(covering) <= 1500.0, "{}", drill.question);
        assert!(drill.question.contains("smaller raises are left out"));

        let play = solved.equilibrium.decision(hero, &jams).unwrap().play(drill.hand.class());
        let gain = play.gain;
        // The drill's own solve has twice the standard error of this one.
        let allowed = 0.03 * solved.big_blind_worth() + 6.0 * play.error;
        assert!((gain - f64::from(drill.options[1].gain.unwrap())).abs() < allowed, "{}", drill.question);
        assert_eq!(best(&drill).action == ActionKind::Fold, gain < 0.0, "{}", drill.question);
        assert_eq!(
            drill.options[1].explanation.contains("loses") && best(&drill).action == ActionKind::Fold,
            gain < 0.0
        );
        assert_eq!(
            drill.notes[0].contains("If everyone played for chips"),
            solved.setup.prizes.known().is_some()
        );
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
    let mut expected = seated(&[1500, 2500], 100, 200);
    expected.antes.fill(20);
    expected.prizes = PrizePool::Known(payouts(&[65.0, 35.0]));
    assert_eq!(form.read().unwrap(), expected);
    form.stacks[0] = "40%".into();
    assert!(form.read().unwrap_err().to_string().contains("in chips"));
}

#[test]
fn typed_fractions_become_whole_chips() {
    let read = |stacks: [&str; 3], ante: &str| {
        let mut form = TournamentForm::default();
        form.stacks = stacks.map(String::from).to_vec();
        form.ante = ante.into();
        form.big_blind_ante = true;
        let setup = form.read().unwrap();
        (form.chips_in_a_unit().unwrap(), setup.stacks, setup.antes[1])
    };
    assert_eq!(read(["12.5", "8", "3"], "1"), (2.0, vec![16, 6, 25], 2));
    assert_eq!(read(["12.3", "8", "3"], "12.5%"), (1000.0, vec![8000, 3000, 12_300], 125));
    let (scale, _, ante) = read(["5000", "8", "3"], "0.3333333333333333");
    assert!((ante as f64 / scale - 1.0 / 3.0).abs() < 1e-9);
}

#[test]
fn only_deep_stacks_get_a_warning() {
    let warning = |stacks: [Chips; 2]| solve_as_usual(seated(&stacks, 5, 10)).depth_warning();
    assert!(warning([120, 900]).is_none() && warning([400, 900]).is_some());
}

use drill_core::{ActionKind, Dice};
use drill_table::{Action, Table};

use crate::*;

/// The game that a drill's table and story describe, read back from them.
fn game_of(table: &Table, drill: &Drill) -> Setup {
    let mut setup = Setup::new(50, 100, table.setup().stacks.clone());
    setup.antes.clone_from(&table.setup().antes);
    let stakes = drill.question.text.split(" You have").next().unwrap();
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
        let dealt = skill.table(&mut Dice::new(seed));
        let class = HandClass::all()
            .filter(|&class| dealt.loss(class).is_some())
            .min_by_key(|class| (class.index() as u64 + 37 * seed) % 169);
        let drill = dealt.drill(class.unwrap().combos().next().unwrap()).unwrap();
        let table = dealt.table();
        let solved = solve(game_of(table, &drill), 2, 6000);
        let stacks = solved.stacks();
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
        assert!(stacks[jammer].min(covering) <= 1500.0, "{}", drill.question.text);
        assert!(drill.question.text.contains("smaller raises are left out"));

        let play = solved.equilibrium.decision(hero, &jams).unwrap().play(hand(&drill).class());
        let gain = play.gain;
        // The drill's own solve has twice the standard error of this one.
        let allowed = 0.03 * solved.big_blind_worth() + 6.0 * play.error;
        assert!((gain - drill.solution.outcomes[1].ev.unwrap()).abs() < allowed, "{}", drill.question.text);
        assert_eq!(best(&drill).0.action == ActionKind::Fold, gain < 0.0, "{}", drill.question.text);
        assert_eq!(
            drill.solution.outcomes[1].explanation().contains("loses")
                && best(&drill).0.action == ActionKind::Fold,
            gain < 0.0
        );
        assert_eq!(
            drill.solution.notes[0].contains("If everyone played for chips"),
            solved.setup.prizes.known().is_some()
        );
        assert_eq!(drill.solution.ranges.len(), 2);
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

#[test]
fn a_solved_table_gives_the_ranges_of_its_equilibrium_and_refuses_another_line() {
    let solved = solve_as_usual(seated(&[100, 100], 5, 10));
    let after = |total| {
        let mut hand = Betting::new(solved.setup.clone()).unwrap().into_hand();
        hand.act(Action::RaiseTo(total)).unwrap();
        hand.table().clone()
    };
    assert_eq!(solved.decision(&after(100)).unwrap().title, "BB calls BTN's jam");
    let jams = solved.range(&after(100), 1).unwrap().range;
    assert_eq!((100.0 * jams.total_weight() / Combo::COUNT as f64).round(), 58.0);
    assert_eq!(solved.range(&after(100), 0).unwrap().range, Range::full());
    assert!(solved.decision(&after(20)).is_err() && solved.range(&after(20), 1).is_err());
}

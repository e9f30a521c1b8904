use std::ops::ControlFlow;

use drill_core::ActionKind;
use drill_eval::{Board, Sampling, sampled_equity};
use drill_table::{Action, Hand};

use crate::*;

pub(crate) fn form(stacks: &str) -> PreflopForm {
    let mut form = PreflopForm::default();
    form.stacks = stacks.to_owned();
    form
}

fn follow_with(solver: &PreflopSolver, form: &PreflopForm, line: &str) -> Reached {
    let typed = form.read().unwrap();
    solver.follow(&typed.game, &typed.line(line).unwrap(), |_| ControlFlow::Continue(())).unwrap()
}

pub(crate) fn follow(form: &PreflopForm, line: &str) -> Reached {
    follow_with(&PreflopSolver::default(), form, line)
}

fn turn(form: &PreflopForm, line: &str) -> PreflopTurn {
    follow(form, line).decision.unwrap()
}

fn played(turn: &PreflopTurn) -> f32 {
    1.0 - turn.share(0)
}

pub(crate) fn range(reached: &Reached, seat: usize) -> Range {
    Range::from_fn(|hand| reached.reach(seat, hand.class()))
}

#[test]
fn each_preset_opens_with_no_solve_and_within_a_hundredth_of_a_blind() {
    for preset in PreflopPreset::all() {
        let game = preset.game();
        let reached = PreflopSolver::default().follow(&game, &[], |_| ControlFlow::Break(()));
        let reached =
            reached.unwrap_or_else(|_| panic!("{} is out of date; run `cargo xtask presets`", preset.name));
        let blinds = game.setup.stacks.iter().sum::<Chips>() as f32 / game.setup.min_bet as f32;
        let big_blind = if game.setup.prizes.known().is_some() { 100.0 / blinds } else { 1.0 };
        assert!(reached.exploitability <= 0.01 * big_blind, "{}", preset.name);
        let turn = reached.decision.unwrap();
        assert_eq!(
            [class("AA"), class("72o")].map(|hand| turn.strategy(hand)[0]),
            [0.0, 1.0],
            "{}",
            preset.name
        );
    }
}

#[test]
fn between_two_players_no_money_is_made_or_lost() {
    let evs = follow(&form("40, 40"), "").seat_evs;
    assert!((evs[0] + evs[1]).abs() < 0.005 && evs[1] > 0.0, "{evs:?}");
}

#[test]
fn a_call_of_a_jam_is_worth_its_equity_in_the_raked_pot() {
    let mut raked = form("9, 30");
    raked.rake = "5".to_owned();
    let reached = follow(&raked, "all-in");
    let turn = reached.decision.as_ref().unwrap();
    for hand in ["QQ", "A8o", "T9s", "32o"].map(class) {
        let equity = class_equity(hand, |other| reached.reach(1, other).into()).unwrap();
        assert!((f64::from(turn.evs(hand)[1]) - (equity * 18.0 * 0.95 - 8.0)).abs() < 1e-3, "{hand}");
    }
}

#[test]
fn an_overcall_is_worth_nearly_what_real_deals_give() {
    // The big blind covers both, so there is a main pot of 18 and a side pot of 6.
    let reached = follow(&form("6, 9, 20"), "all-in, all-in");
    let turn = reached.decision.as_ref().unwrap();
    for hand in ["AA", "AKo", "77", "T9s", "K4o"] {
        let ranges = [hand.parse().unwrap(), range(&reached, 0), range(&reached, 2)];
        let equity = |ranges: &[Range]| {
            sampled_equity(ranges, &Board::default(), Sampling { samples: 40_000, seed: 1 }).unwrap().shares
                [0]
        };
        let dealt = 18.0 * equity(&ranges) + 6.0 * equity(&ranges[..2]) - 8.0;
        assert!(
            (f64::from(turn.evs(class(hand))[1]) - dealt).abs() < 0.025 * 24.0,
            "{hand}: {:?} and {dealt}",
            turn.evs(class(hand))
        );
    }
}

#[test]
fn with_only_a_jam_it_agrees_with_push_fold() {
    let mut short = form("8, 8");
    short.locks = vec!["= call = 0%".to_owned(), "= raise 2 = 0%".to_owned()];
    let solved = PushFold::solve(short.read().unwrap().game.setup, PushFoldOptions::default()).unwrap();
    let calls = solved.equilibrium.decision(1, &[0]).unwrap().percent as f32 / 100.0;
    assert!((played(&turn(&short, "all-in")) - calls).abs() < 0.02);
}

#[test]
fn each_rule_moves_a_range_its_own_way() {
    let plain = form("25, 60, 25");
    let with = |change: fn(&mut PreflopForm)| {
        let mut form = plain.clone();
        change(&mut form);
        form
    };
    let defends = |form: &PreflopForm| played(&turn(form, "fold, raise 3"));
    assert!(defends(&with(|form| form.ante = "0.3".to_owned())) > defends(&plain) + 0.03);
    assert!(defends(&with(|form| form.rake = "10".to_owned())) < defends(&plain) - 0.03);
    assert!(played(&turn(&plain, "fold, raise 5")) < defends(&plain) - 0.03);

    let calls = |form: &PreflopForm, line| played(&turn(form, line));
    let bubble = with(|form| form.payouts = "50, 50".to_owned());
    let mut early = bubble.clone();
    early.players_left = "300".to_owned();
    early.average_stack = "30".to_owned();
    assert!(calls(&bubble, "fold, all-in") < 0.7 * calls(&early, "fold, all-in"));
    assert!(calls(&with(|form| form.bounties = "15".to_owned()), "all-in") > 1.3 * calls(&plain, "all-in"));
}

#[test]
fn a_lock_holds_and_the_others_adapt() {
    let plain = form("50, 50, 50");
    let mut loose = plain.clone();
    loose.locks = vec!["= raise = 90%".to_owned()];
    let button = turn(&loose, "");
    assert!((button.share(1) - 0.9).abs() < 1e-3 && button.strategy(class("AA"))[1] == 1.0);
    assert!(played(&turn(&loose, "raise")) > 1.2 * played(&turn(&plain, "raise")));

    loose.locks = vec!["= raise = QQ+".to_owned()];
    assert_eq!(["QQ", "JJ"].map(|hand| turn(&loose, "").strategy(class(hand))[1]), [1.0, 0.0]);
}

#[test]
fn any_legal_line_leads_to_a_decision_in_which_aces_go_on() {
    let solver = PreflopSolver::default();
    let mut straddled = form("40, 9, 22, 1.5, 60");
    straddled.straddles = "2".to_owned();
    let typed = straddled.read().unwrap();
    let dice = &mut drill_core::Dice::new(4);
    for _ in 0..12 {
        let mut line = Vec::new();
        loop {
            let reached = solver.follow(&typed.game, &line, |_| ControlFlow::Continue(())).unwrap();
            let (Some(turn), Some(legal)) = (&reached.decision, reached.hand.table().legal()) else { break };
            assert!(HandClass::all().all(|hand| turn.evs(hand).iter().all(|ev| ev.is_finite())), "{line:?}");
            assert!(
                turn.moves[0].kind == ActionKind::Check || turn.strategy(class("AA"))[0] < 0.05,
                "{line:?}"
            );
            let raise = drill_table::Action::RaiseTo(dice.between(300, 2500).into());
            line.push(legal.nearest(dice.pick(&[
                drill_table::Action::Fold,
                drill_table::Action::CheckOrCall,
                raise,
            ])));
        }
    }
}

#[test]
fn a_drill_blames_only_what_loses_and_is_seldom_played() {
    let reached = follow(&form("100, 100"), "raise");
    for (seed, difficulty) in (0..60).zip(DifficultyLevel::ALL.iter().cycle()) {
        let drill = reached.deal(*difficulty, seed).unwrap();
        assert!(drill.has_a_mistake());
        let (_, most) = best(&drill);
        for outcome in drill.solution.outcomes.iter().filter(|outcome| outcome.grade == Grade::Mistake) {
            assert!(outcome.frequency < Some(0.05) && outcome.ev.unwrap() < most.ev.unwrap() - 0.05);
        }
    }
    let mut locked = form("20, 20");
    locked.locks = vec!["= raise = 50%".to_owned()];
    assert!(follow(&locked, "").deal(DifficultyLevel::Beginner, 0).is_err());
}

#[test]
fn a_solve_has_the_same_bits_on_any_number_of_threads() {
    let on = |threads| {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap()
            .install(|| turn(&form("20, 20, 20, 20"), ""))
    };
    assert_eq!(on(1), on(3));
}

#[cfg(feature = "cache")]
#[test]
fn a_cached_game_is_not_solved_again_whatever_its_blinds() {
    let folder = tempfile::tempdir().unwrap();
    let solver = || PreflopSolver::default().with_cache(folder.path(), 10_000_000);
    let first = follow_with(&solver(), &form("33, 20, 33, 60"), "");
    let mut in_chips = form("1650, 1000, 1650, 3000");
    in_chips.big_blind = "50".to_owned();
    let again = solver().follow(&in_chips.read().unwrap().game, &[], |_| ControlFlow::Break(()));
    assert_eq!(again.unwrap().decision, first.decision);
}

#[test]
fn a_turn_alone_is_valued_nearly_as_in_the_whole_game() {
    let preset = PreflopPreset::all().iter().find(|preset| preset.name == "6-max-raked").unwrap();
    for line in ["fold, fold", "fold, raise", "fold, fold, fold, raise, fold"] {
        let whole = follow(&preset.form, line);
        for (ranges, allowed) in [(SolvedRanges::default(), 0.4), (SolvedRanges::default().quick(), 0.6)] {
            let alone = ranges.reach(whole.hand.table(), None).unwrap();
            let gain = |reached: &Reached, hand| {
                reached.decision.as_ref().unwrap().evs(hand).into_iter().skip(1).fold(f32::MIN, f32::max)
            };
            let error = alone.error(1).unwrap();
            let close = HandClass::all().filter(|&hand| gain(&whole, hand).abs() < 2.0 * error);
            let gaps: Vec<_> =
                close.map(|hand| (gain(&alone, hand) - gain(&whole, hand)).abs() / error).collect();
            let mean = gaps.iter().sum::<f32>() / gaps.len() as f32;
            println!(
                "{line}: out by {mean:.2} of the allowance, and at most {:.2}",
                gaps.iter().copied().fold(0.0, f32::max)
            );
            assert!(gaps.len() > 10 && mean < allowed);
        }
    }
}

#[test]
fn a_person_who_limps_has_a_wide_range_with_some_strong_hands() {
    let limped = Betting::cash(4, 1000, 10).unwrap().act(Position::CO, ActionKind::Call).unwrap().into_hand();
    let limper = SolvedRanges::default().range(limped.table(), 2).unwrap();
    assert!(limper.range.total_weight() > 200.0 && limper.range.class_mean(class("AA")) > 0.0);
    assert!(limper.range.class_mean(class("72o")) == 0.0 && limper.stand_ins[0].contains("made-up"));
}

#[test]
fn a_person_who_calls_a_three_bet_does_so_with_a_fair_part_of_the_opening_range() {
    let mut hand = Betting::cash(6, 1000, 10).unwrap().into_hand();
    let [fold, call] = [Action::Fold, Action::CheckOrCall];
    let line = [fold, Action::RaiseTo(25), Action::RaiseTo(125), fold, fold, fold];
    line.into_iter().for_each(|action| hand.act(action).unwrap());
    let combos =
        |hand: &Hand| SolvedRanges::default().quick().range(hand.table(), 3).unwrap().range.total_weight();
    let opened = combos(&hand);
    hand.act(call).unwrap();
    assert!(combos(&hand) > 0.18 * opened, "{} of {opened}", combos(&hand));
}

#[test]
fn under_prizes_a_short_big_blind_still_calls_a_small_raise() {
    let preset = PreflopPreset::all().iter().find(|preset| preset.name == "final-table").unwrap();
    let turn = turn(&preset.form, "fold, raise, fold, fold, fold, fold");
    assert!((0.05..0.5).contains(&turn.share(1)), "{}", turn.share(1));
}

#[test]
fn in_a_small_game_the_worst_hands_are_folded_every_time() {
    let mut bubble = form("40, 25, 12, 8");
    bubble.payouts = "50, 30, 20".to_owned();
    assert_eq!(turn(&bubble, "fold").strategy(class("32o"))[0], 1.0);
}

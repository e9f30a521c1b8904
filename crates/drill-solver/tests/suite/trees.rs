use drill_core::{ActionKind, parse_cards};
use proptest::prelude::*;

use crate::*;

fn once(game: &Game) -> Solution {
    solve(game, &SolveOptions::default().max_iterations(1)).unwrap()
}

fn offered(game: &Game, line: &str) -> String {
    Line::new(&decision(&once(game), line).actions, &[]).to_string()
}

fn river(bets: &str, raises: &str) -> Game {
    game("Kd9s6h3c2d", "AA", "QQ", 1000, bets, raises)
}

#[test]
fn a_raise_is_a_multiple_a_share_of_the_pot_or_chips_and_is_always_legal() {
    let game = river("50,41c", "1.6x,100%,400c");
    assert_eq!(offered(&game, ""), "check, bet 41, bet 50");
    // A call makes the pot 200. The least raise is to 100, and the least re-raise over 250 is to 450.
    assert_eq!(offered(&game, "bet 50"), "fold, call 50, raise 100, raise 250, raise 400");
    assert_eq!(offered(&game, "bet 50, raise 100"), "fold, call 50, raise 160, raise 400");
    assert_eq!(offered(&game, "bet 50, raise 250"), "fold, call 200, raise 450, raise 850");
    assert_eq!(
        RaiseSizes::new([Size::Chips(400), Size::Multiple(1.6), Size::Pot(100.0)]),
        Ok(game.river.raises.oop.clone())
    );
    assert!(BetSizes::new([Size::Multiple(2.0)]).is_err() && BetSizes::new([Size::Pot(f64::NAN)]).is_err());
}

#[test]
fn a_size_near_the_stack_becomes_all_in_unless_it_was_played() {
    let mut game = river("100,700,900", "none");
    game.all_in_threshold = Some(70.0);
    assert_eq!(offered(&game, ""), "check, bet 100, bet 1000");
    game.played.push("bet 950".parse().unwrap());
    assert_eq!(offered(&game, ""), "check, bet 100, bet 950, bet 1000");
}

#[test]
fn a_played_line_is_in_the_tree_and_adds_nothing_elsewhere() {
    let mut game = game("Kd9s6h3c", "AA", "QQ", 1000, "50", "none");
    game.max_raises = 0;
    game.played.push("check, bet 41, raise 130, raise 219, call, 2d, bet 7".parse().unwrap());
    assert_eq!(offered(&game, ""), "check, bet 50");
    assert_eq!(offered(&game, "check"), "check, bet 41, bet 50");
    assert_eq!(offered(&game, "check, bet 50"), "fold, call 50");
    assert_eq!(offered(&game, "check, bet 41, raise 130, raise 219, call, 2d"), "check, bet 7, bet 269");

    for (line, cause) in [
        ("bet 41, raise 81", "from 82 to 1000"),
        ("bet 1001", "from 1 to 1000"),
        ("bet", "needs an amount"),
        ("check, raise 50", "not among check, bet 50"),
        ("bet 41, fold, check", "is over"),
    ] {
        game.played = vec![line.parse().unwrap()];
        assert!(refusal(&game).contains(cause), "{line}: {}", refusal(&game));
    }
}

#[test]
fn with_no_leads_only_the_last_streets_aggressor_is_checked_to() {
    let mut game = game("Kd9s6h3c", "AA", "QQ", 5000, "50", "3x");
    game.no_leads = true;
    let can_bet = |game: &Game, line: &str| offered(game, line) != "check";
    for line in [
        "",
        "check, check, 2d",
        "bet, call, 2d",
        "check, bet, raise, call, 2d",
        "check, bet, call, 2d, check",
    ] {
        assert!(can_bet(&game, line), "{line}");
    }
    assert!(!can_bet(&game, "check, bet, call, 2d") && !can_bet(&game, "bet, raise, call, 2d"));
    game.aggressor = Some(Player::Ip);
    assert!(!can_bet(&game, "") && can_bet(&game, "check, check, 2d"));
}

#[test]
fn a_line_is_read_as_people_type_it_and_checked_without_a_solve() {
    let game = game("Kd9s6h3c", "AA", "QQ", 1000, "50", "none");
    for text in ["check, bet 50, call, 2d", " CHECK,Bet50 , call 50,2♦,", "2d, check, bet-50, call"] {
        assert_eq!(text.parse::<Line>().unwrap().check(&game), Ok(()), "{text}");
    }
    for text in ["bet 7.5", "bet 50%", "bet 99999999999", "limp"] {
        assert!(matches!(text.parse::<Line>(), Err(Error::Step(_))), "{text}");
    }
    let fault = |text: &str| text.parse::<Line>().unwrap().check(&game).unwrap_err();
    assert!(matches!(fault("check, check"), Error::NoSuchLine { .. }));
    assert!(matches!(fault("check, check, Kd"), Error::Undealable(_)));
    assert!(matches!(fault("2d, 2c"), Error::Undealable(_)));
}

#[test]
fn a_game_keeps_every_rule_through_json_and_a_plain_one_gains_no_field() {
    let mut game = river("50,41c", "1.6x,100%");
    assert_eq!(serde_json::to_value(&game).unwrap().as_object().unwrap().len(), 9);
    game.played.push("bet 7, raise 20".parse().unwrap());
    game.locks.push("bet 7@QsQh,AKs=0.25,0.75".parse().unwrap());
    game.rake = Some(Rake::new(5.0, Some(3.0)));
    game.all_in_threshold = Some(60.0);
    game.no_leads = true;
    game.aggressor = Some(Player::Ip);
    assert_eq!(serde_json::from_str::<Game>(&serde_json::to_string(&game).unwrap()).unwrap(), game);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_wager_in_any_tree_is_legal(
        stack in 1_u32..600,
        bets in r"[1-9][0-9]{0,2}c?(,[1-9][0-9])?",
        raises in r"(1\.[1-9]x|[2-9]x|[1-9][0-9]?%|[1-9][0-9]{0,2}c)(,allin)?",
        threshold in proptest::option::of(1_f32..100.0),
    ) {
        let mut game = game("Kd9s6h3c", "AA", "QQ", stack, &bets, &raises);
        game.max_raises = 2;
        game.all_in_threshold = threshold;
        let solution = once(&game);
        let rivers = solution.decisions(&parse_cards("2d").unwrap()).unwrap();
        for decision in solution.decisions(&[]).unwrap().iter().chain(&rivers) {
            let owed = decision.actions.iter().find(|action| action.kind == ActionKind::Call).map_or(0, |call| call.amount);
            let faced = if owed > 0 { decision.line.last().unwrap().amount } else { 0 };
            let all_in = faced - owed + decision.stack;
            for wager in decision.actions.iter().filter(|action| action.kind.is_aggressive()) {
                prop_assert!(wager.amount > faced && wager.amount <= all_in);
                prop_assert!(wager.amount >= faced + owed || wager.amount == all_in);
            }
            prop_assert!(decision.hands.iter().flat_map(|play| &play.evs).all(|ev| ev.is_finite()));
        }
    }

    #[test]
    fn any_text_is_a_lock_that_prints_as_itself_or_is_refused(
        text in r"((check|bet|call|raise) ?[0-9.]{0,3},|[2-9][cd],|\PC{0,2}){0,4}(@(AA|K[sh]Q[cd]|\PC))?=(1|0|0\.5|\PC)(,(0|0\.5|1)){0,2}"
    ) {
        if let Ok(lock) = text.parse::<Lock>() {
            prop_assert_eq!(lock.to_string().parse::<Lock>().map(|read| read.to_string()), Ok(lock.to_string()));
        }
    }
}

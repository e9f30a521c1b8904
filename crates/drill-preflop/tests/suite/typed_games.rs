use std::ops::ControlFlow;

use drill_table::Action;
use proptest::prelude::*;

use crate::solver::form;
use crate::*;

#[test]
fn a_game_that_cannot_be_solved_names_its_cause() {
    type Change = fn(&mut PreflopForm);
    let refusals: [(Change, &str); 12] = [
        (|form| form.stacks = "100".to_owned(), "2 to 9 seats, not 1"),
        (|form| form.stacks = "100, 0, 100".to_owned(), "stack 2 is zero"),
        (|form| form.stacks = "100, 20000".to_owned(), "at most 10000 big blinds"),
        (|form| form.payouts = "20, 50".to_owned(), "the payouts rise"),
        (|form| form.payouts = "10x3".to_owned(), "the same prize"),
        (|form| form.rake = "50".to_owned(), "from 0% to 20%"),
        (|form| form.rake_cap = "3".to_owned(), "needs the rake's percentage"),
        (|form| form.bounties = "1, 2".to_owned(), "each of the 3 seats"),
        (|form| form.players_left = "30".to_owned(), "their average stack"),
        (|form| form.straddles = "1".to_owned(), "larger than the blind"),
        (|form| form.opens = "1.5".to_owned(), "2 big blinds or more"),
        (|form| form.locks = vec!["check = raise = 5%".to_owned()], "BTN may fold or call 1"),
    ];
    for (change, cause) in refusals {
        let mut form = form("100, 100, 100");
        change(&mut form);
        let message = form.read().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_tree_past_the_limit_is_refused_before_any_iteration() {
    let mut form = form(&["200"; 9].join(", "));
    form.limps = true;
    form.opens = "2, 3, 4".to_owned();
    form.three_bets = "3x, 4x, 5x".to_owned();
    let outcome =
        PreflopSolver::default().follow(&form.read().unwrap().game, &[], |_| ControlFlow::Break(()));
    assert_eq!(outcome.unwrap_err(), PreflopError::TreeTooLarge);
}

#[test]
fn a_line_is_read_in_the_typed_unit_or_in_big_blinds() {
    let mut form = form("$25, $25, $12.40");
    form.small_blind = "0.10".to_owned();
    form.big_blind = "0.25".to_owned();
    let typed = form.read().unwrap();
    let line = typed.line("Raise to $0.75, 3-bet 9bb; all in, fold").unwrap();
    assert_eq!(line, [Action::RaiseTo(300), Action::RaiseTo(900), Action::RaiseTo(4960), Action::Fold]);
    assert_eq!(typed.as_typed(4960), 12.4);
    assert!(typed.line("fold, fold, check").unwrap_err().to_string().contains("step 3"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn no_text_makes_a_form_or_a_line_panic(texts in proptest::collection::vec("([0-9]{0,18}[.x%]?[0-9]?(bb)?(, )?){0,4}", 9), line in "((raise|call|fold|=) ?[0-9]{0,20},?){0,5}") {
        let mut form = form(&format!("100, 100, {}", texts[0]));
        let fields = [&mut form.ante, &mut form.straddles, &mut form.rake, &mut form.payouts, &mut form.players_left, &mut form.average_stack, &mut form.bounties, &mut form.opens];
        let changed = line.len() % fields.len();
        fields.into_iter().zip(&texts[1..]).skip(changed).take(2).for_each(|(field, text)| field.clone_from(text));
        if let Ok(typed) = form.read() {
            _ = typed.line(&line);
        }
    }
}

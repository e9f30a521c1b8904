use drill_table::{Bounties, PrizePool};
use proptest::prelude::*;

use crate::*;

const SHOVE: &str =
    "d dh p1 AsAh, d dh p2 ????, p2 cbr 100, p1 cc, p1 sm -, p2 sm KdKc, d db 3c8dJh, d db 4s, d db 9c";

#[test]
fn ordinary_variations_change_nothing() {
    let clean = phh(&[100, 100], SHOVE);
    for text in [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        phh(
            &[100, 100],
            &SHOVE.to_uppercase().replace("CC", " CC  # a call, # said p1".replace(',', "").as_str()),
        ),
        clean.replace("[100, 100]", "[100.0, 1e2]").replace("3c8dJh", "3♣ 8♦ J♥"),
        format!("# a note\n{clean}finishing_stacks = [0, 200]\nvenue = 3\n[notes]\nmood = 'good'\n"),
    ] {
        assert_eq!(read_phh(&text).unwrap().hand.table().stacks(), [200, 0], "{text}");
    }
}

#[test]
fn decimals_are_exact_and_a_history_may_stop_early() {
    let text = phh(&[10, 10], "d dh p1 ????, d dh p2 ????, p2 cbr 0.3")
        .replace("[5, 10]", "[0.05, 0.1]")
        .replace("min_bet = 10", "min_bet = 0.1");
    let history = read_phh(&text).unwrap();
    assert_eq!(
        history
            .hand
            .table()
            .stacks()
            .iter()
            .map(|&chips| history.amount(chips).to_string())
            .collect::<Vec<_>>(),
        ["9.90", "9.70"]
    );
    assert_eq!(history.hand.table().next(), Next::Action(0));
    assert_eq!(read_phh(&history.to_string()), Ok(history));
}

#[test]
fn a_bad_hand_is_named_with_its_action_and_cause_and_spoils_no_other() {
    let good = phh(&[100, 100], SHOVE);
    for (bad, message) in [
        (
            good.replace("cbr 100", "cbr 15"),
            "hand 2: action 3, \"p2 cbr 15\": p2 may fold or call 5, or make it 20 to 100",
        ),
        (good.replace("p2 cbr", "p1 cbr"), "it is p2's turn"),
        (good.replace("KdKc", "AsKc"), "As has already been dealt"),
        (good.replace("'NT'", "'PO'").replace("min_bet", "other"), "pot-limit Omaha"),
        (good.replace("min_bet = 10", "min_bet = "), "hand 2: line 12"),
        (good.replace("[100, 100]", "[100, -1]"), "-1 is not an amount"),
        (good.replace("p1 cc", "p1 dance"), "expected d dh"),
    ] {
        let results: Vec<_> = read_histories(&format!("[1]\n{good}[2]\n{bad}[3]\n{good}")).collect();
        let [Ok(_), Err(error), Ok(_)] = &results[..] else { panic!("{results:?}") };
        assert!(error.to_string().contains(message), "{error}");
    }
}

#[test]
fn a_name_stays_a_name() {
    let mut history = read_phh(&phh(&[100, 100], SHOVE)).unwrap();
    history.players = vec!["O'Neil \"x\" \\".into(), "a\n[2]\nb".into()];
    let text = history.to_string();
    assert_eq!(
        (read_histories(&text).count(), read_phh(&text).unwrap().players),
        (1, vec![history.players[0].clone(), "a [2] b".into()])
    );
}

#[test]
fn the_setup_has_what_the_record_shows_of_the_stakes_and_no_amounts() {
    let stakes = |keys: &str| {
        let setup = read_phh(&(phh(&[100, 100], SHOVE) + keys)).unwrap().hand.table().setup().clone();
        (setup.rake, setup.prizes, setup.bounties)
    };
    let prizes = |is_satellite| PrizePool::Unknown { is_satellite };
    assert_eq!(stakes(""), (None, PrizePool::None, Bounties::None));
    assert_eq!(
        stakes("currency = 'USD'"),
        (Some(drill_table::Rake::new(5.0, Some(3.0))), PrizePool::None, Bounties::None)
    );
    assert_eq!(stakes("level = 3\n_satellite = true"), (None, prizes(true), Bounties::None));
    assert_eq!(stakes("_tournament = true\n_site = 'x'"), (None, prizes(false), Bounties::Unstated));
    assert_eq!(stakes("_has_bounties = true").2, Bounties::OfUnknownSize);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_actions_are_played_or_refused(actions in r"((p[0-4] (f|cc|cc|cbr [0-9.]{1,3}|sm|sm -|sm [2A][sh]\?\?)|d db ([2-9][cd]){1,3}|\PC{0,4}), ){0,10}") {
        let text = phh(&[30, 8, 100], &format!("d dh p1 AsAh, d dh p2 ????, d dh p3 Kh??, {actions}"));
        if let Ok(history) = read_phh(&text) {
            let table = history.hand.table();
            prop_assert_eq!(history.amount(table.stacks().iter().sum::<Chips>() + table.pot()).to_string(), "138");
        }
    }
}

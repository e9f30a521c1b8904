use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::*;

#[test]
fn each_site_gives_the_results_that_its_text_adds_up_to() {
    let summary = |hand: Result<History, Refusal>| {
        let hand = hand.unwrap();
        let rake = hand.amount(hand.hand.table().rake());
        format!(
            "{} {} net {} rake {rake}",
            hand.site.as_ref().unwrap(),
            hand.number.as_ref().unwrap(),
            hand.net(hand.hero.unwrap())
        )
    };
    let found: Vec<_> = read(SAMPLES.join("\n")).into_iter().map(summary).collect();
    assert_eq!(
        found,
        [
            "PokerStars 101 net 0 rake 0",
            "PokerStars 102 net -1.70 rake 0.17",
            "PokerStars 103 net -0.05 rake 0",
            "GGPoker RC201 net -0.10 rake 0.22",
            "Winamax 301-1-1700000000 net 200 rake 0",
            "888 401 net -0.10 rake 0.25",
        ]
    );
}

#[test]
fn a_hand_comes_back_whole_from_phh() {
    for hand in read(SAMPLES.join("\n")) {
        let text = hand.unwrap().to_string();
        assert_eq!(read(&text).remove(0).unwrap().to_string(), text);
    }
}

#[test]
fn a_hand_that_does_not_add_up_is_named_and_the_rest_load() {
    for (right, wrong) in
        [("collected $3.28", "collected $3.38"), ("calls $0.90", "calls $0.80"), ("[Js 8s 3s]", "[Jh 8s 3s]")]
    {
        let outcomes = read(STARS.replace(right, wrong));
        assert_eq!(outcomes.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, false, true], "{wrong}");
        assert!(causes(&outcomes)[0].starts_with("file: hand 102, line "), "{:?}", causes(&outcomes));
    }
}

#[test]
fn another_game_is_named() {
    let outcomes = read(STARS.replacen("Hold'em No Limit", "Omaha Pot Limit", 1));
    assert!(matches!(&causes(&outcomes)[..], [cause] if cause.contains("Omaha")), "{:?}", causes(&outcomes));
}

#[test]
fn a_cut_hand_is_refused_or_has_its_true_result() {
    for sample in SAMPLES {
        let stacks = |hand: &History| (hand.number.clone(), hand.hand.table().stacks());
        let whole: Vec<_> = read(sample).iter().flatten().map(stacks).collect();
        for (end, _) in sample.char_indices() {
            for hand in read(&sample[..end]).iter().flatten() {
                assert!(whole.contains(&stacks(hand)), "{}", &sample[..end]);
            }
        }
    }
}

/// Removes, swaps or repeats words, and checks the chips of each hand that can still be read.
pub(crate) fn damage_makes_no_chips(
    mut words: Vec<&str>,
    edits: Vec<(usize, usize, i32)>,
) -> Result<(), TestCaseError> {
    for (one, other, kind) in edits {
        let (one, other) = (one % words.len(), other % words.len());
        match kind {
            0 => _ = words.remove(one),
            1 => words.swap(one, other),
            _ => words.insert(one, words[other]),
        }
    }
    for hand in read(words.concat()).iter().flatten() {
        let table = hand.hand.table();
        prop_assert_eq!(
            table.stacks().iter().sum::<u64>() + table.rake(),
            table.setup().stacks.iter().sum::<u64>()
        );
    }
    Ok(())
}

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(20), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_history_never_makes_chips(sample in 0..SAMPLES.len(), edits in prop::collection::vec((any::<usize>(), any::<usize>(), 0..3), 1..4)) {
        let words: Vec<_> = SAMPLES[sample].split_inclusive([' ', '\n']).collect();
        damage_makes_no_chips(words, edits)?;
    }
}

/// Three-handed at 10/20. The button raises, and takes the blinds.
fn stars_tournament(name: &str, seats: &str, stack: u32, bounty: &str) -> History {
    let text = format!(
        "PokerStars Hand #1: Tournament #7, {name} Hold'em No Limit - Level IV (10/20) - 2024/01/01 12:00:00 ET
Table '7 1' {seats} Seat #1 is the button
Seat 1: Ann ({stack} in chips{bounty})
Seat 2: Bo ({stack} in chips{bounty})
Seat 3: Cy ({stack} in chips{bounty})
Bo: posts small blind 10
Cy: posts big blind 20
*** HOLE CARDS ***
Ann: raises 20 to 40
Bo: folds
Cy: folds
Uncalled bet (20) returned to Ann
Ann collected 50 from pot
*** SUMMARY ***
Total pot 50 | Rake 0"
    );
    let history = drill_history::read_site_hands(text.lines()).next().unwrap().unwrap();
    read_histories(&history.to_string()).next().unwrap().unwrap()
}

#[test]
fn bounties_and_a_spin_are_read_and_survive_an_export() {
    let knockout = stars_tournament("$1,000+$4.90+$1 USD", "9-max", 5000, ", $1,204.50 bounty");
    assert_eq!((knockout.buy_in, knockout.level), (Some([1000.0, 4.9].into()), Some(4)));
    assert_eq!(knockout.bounties, [1204.5; 3]);
    let is_for_chips = |seats, stack| {
        stars_tournament("$9+$1 USD", seats, stack, "").hand.table().setup().prizes
            == drill_table::PrizePool::None
    };
    assert_eq!(
        [is_for_chips("3-max", 500), is_for_chips("3-max", 5000), is_for_chips("9-max", 500)],
        [true, false, false]
    );
}

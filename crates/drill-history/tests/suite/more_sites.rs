//! One hand, as each of the other sites and languages would write it.

use drill_history::read_stream_with_summaries;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::*;

const WPN: &str = include_str!("../../../../xtask/site-samples/wpn.txt");
const OLDER_WPN: &str = include_str!("../../../../xtask/site-samples/wpn-older.txt");
const PARTY: &str = include_str!("../../../../xtask/site-samples/partypoker.txt");
const IGNITION: &str = include_str!("../../../../xtask/site-samples/ignition.txt");
const SPANISH: &str = include_str!("../../../../xtask/site-samples/pokerstars-spanish.txt");
const PORTUGUESE: &str = include_str!("../../../../xtask/site-samples/pokerstars-portuguese.txt");
const IPOKER: &str = include_str!("../../../../xtask/site-samples/ipoker.xml");
const POKERNOW: &str = include_str!("../../../../xtask/site-samples/pokernow.csv");
const SUMMARIES: &str = include_str!("../../../../xtask/site-samples/summaries.txt");
const TEXTS: [&str; 6] = [WPN, OLDER_WPN, PARTY, IGNITION, SPANISH, PORTUGUESE];

fn all() -> impl Iterator<Item = &'static str> {
    TEXTS.into_iter().chain([IPOKER, POKERNOW])
}

fn only(text: impl AsRef<[u8]>) -> History {
    let [hand] = &read(text)[..] else { panic!("there is not just one hand") };
    hand.clone().unwrap()
}

fn nets(hand: &History) -> Vec<f64> {
    (0..hand.players.len()).map(|seat| hand.net(seat).into()).collect()
}

#[test]
fn each_gives_the_same_play_cards_time_and_result() {
    let moves = |hand: &History| {
        Vec::from_iter(hand.hand.table().moves().map(|made| (made.seat, made.kind, made.total)))
    };
    for text in all() {
        let hand = only(text);
        let (won, sign) = if text == POKERNOW { (35.5, None) } else { (32.5, Some("$")) };
        assert_eq!((nets(&hand), hand.currency.as_deref()), (vec![-0.5, -35.0, won], sign), "{text}");
        assert_eq!(moves(&hand), moves(&only(WPN)), "{text}");
        assert_eq!(hand.hand.view(hand.hero.unwrap()).unwrap().hand, "AhKd".parse().unwrap());
        assert_eq!(hand.played_at.as_deref(), Some("2024-03-09 21:05:00"), "{text}");
        assert_eq!(only(hand.to_string()).to_string(), hand.to_string());
        assert_eq!(hand.hand.table().setup().rake.is_none(), text == POKERNOW);
    }
    assert_eq!([only(IPOKER).player(0), only(SPANISH).player(0)], ["Ann & Co", "pasa a Ana"]);
    assert_eq!([only(IGNITION).lasting_name(1), only(POKERNOW).lasting_name(1)], [None, Some("Bo")]);
}

#[test]
fn files_as_people_save_them_give_the_same() {
    for text in all() {
        let wide: Vec<_> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        for bytes in
            [wide, marked.into_bytes(), text.replace('\n', "\r").into_bytes(), text.trim_end().into()]
        {
            assert_eq!(only(bytes), only(text));
        }
    }
    assert_eq!(read(TEXTS.join("\n")), TEXTS.map(|text| Ok(only(text))));
    assert_eq!(
        only(POKERNOW.replace("\",2024", "\";2024").replace("Z,", "Z;").replace("entry,at,", "entry;at;")),
        only(POKERNOW)
    );
    let oldest_first: Vec<_> = POKERNOW
        .lines()
        .take(1)
        .chain(POKERNOW.lines().rev().take_while(|line| line.starts_with('"')))
        .collect();
    assert_eq!(only(oldest_first.join("\n")), only(POKERNOW));
}

#[test]
fn money_that_does_not_add_up_and_other_games_are_refused() {
    let cases = [
        (WPN, "won $67.50", "won $68.50", "does not add up"),
        (OLDER_WPN, "Collects: 67.50", "Collects: 66.50", "does not add up"),
        (PARTY, "$132.50", "$140", "does not add up"),
        (PARTY, "$132.50", "$100", "does not add up"),
        (IGNITION, "($70.50)", "($71.50)", "does not add up"),
        (IPOKER, "$132.50", "$150", "does not add up"),
        (POKERNOW, "70.50", "70", "does not add up"),
        (SPANISH, "Comisión 3", "Comisión 2", "does not add up"),
        (WPN, "Holdem(No", "Omaha(Pot", "Omaha"),
        (OLDER_WPN, "0.50/1 Vega", "1/2 Vega", "fixed-limit"),
        (PARTY, "NL Texas Hold'em", "PL Omaha", "Omaha"),
        (IGNITION, "No Limit", "Pot Limit", "pot-limit"),
        (IPOKER, "Holdem NL", "Holdem L", "only no-limit"),
        (POKERNOW, "No Limit Texas Hold'em", "Pot Limit Omaha Hi", "Omaha"),
    ];
    for (text, right, wrong, cause) in cases {
        let causes = causes(&read(text.replace(right, wrong)));
        assert!(
            matches!(&causes[..], [given] if given.contains(cause) && given.contains("hand ")),
            "{wrong}: {causes:?}"
        );
    }
}

#[test]
fn a_cut_hand_is_refused_or_has_its_true_result() {
    for text in all() {
        let whole = nets(&only(text));
        for (end, _) in text.char_indices() {
            read(&text[..end])
                .iter()
                .flatten()
                .for_each(|hand| assert_eq!(nets(hand), whole, "{}", &text[..end]));
        }
    }
}

#[test]
fn a_log_that_does_not_show_its_owner_gives_the_cards_to_whoever_is_named() {
    let unshown: Vec<_> = POKERNOW.lines().filter(|line| !line.contains(" shows ")).collect();
    let mut hand = only(only(unshown.join("\n")).to_string());
    assert!(hand.hero.is_none() && hand.has_an_unnamed_owner());
    hand.set_hero(hand.seat_of("hero").unwrap());
    assert_eq!(hand.to_string(), only(POKERNOW).to_string());
    assert_ne!(only(POKERNOW.replace("-09T", "-10T")).identity(), only(POKERNOW).identity());
}

#[test]
fn an_older_partypoker_tournament_has_the_blinds_that_it_does_not_print() {
    let hand = |play: &str| {
        only(format!(
            "***** Hand History for Game 1 *****
            NL Texas Hold'em $1 USD Buy-in Trny:77 Level:2  Blinds-Antes(50/100 -10) - Friday, March 08, 06:00:00 EST 2024
            Seat 1 is the button
            Seat 1: Ann ( 1,000 )\nSeat 2: Bo ( 1,000 )\nSeat 3: Cy ( 1,000 )
            Blinds-Antes(50/100 -10)
            Ann posts ante [10]\nBo posts ante [10]\nCy posts ante [10]
            ** Dealing down cards **
            {play}"
        ))
    };
    let usual = hand("Ann raises [200]\nBo folds\nCy folds\nAnn wins 380 chips");
    assert_eq!((nets(&usual), usual.tournament_number.as_deref()), (vec![-60.0, -110.0, 170.0], Some("77")));
    assert_eq!(
        nets(&hand("Cy folds\nAnn raises [200]\nBo folds\nAnn wins 330 chips")),
        [-110.0, -10.0, 120.0]
    );
}

#[test]
fn summaries_give_the_cost_the_finish_and_the_prizes() {
    let summaries = |text: &str| {
        let mut found = Vec::new();
        let hands = gathered(|each| {
            read_stream_with_summaries("file", text.as_bytes(), each, &mut |it| found.push(it))
        });
        (found, hands.len())
    };
    let (found, hands) = summaries(&[WPN, SUMMARIES, PARTY].concat());
    let facts = found
        .iter()
        .flatten()
        .map(|it| (it.number.as_str(), it.cost, it.place.zip(it.entries), it.won, &it.prizes[..]));
    let expected = [
        ("7", 20.0, Some((2, 4)), Some(12.0), &[24.0, 12.0][..]),
        ("8", 15.0, Some((12, 40)), Some(0.0), &[]),
        ("9", 5.5, Some((1, 9)), Some(22.5), &[]),
        ("10", 6.0, Some((5, 210)), Some(31.4), &[]),
    ];
    assert_eq!((Vec::from_iter(facts), hands), (expected.to_vec(), 2));
    let (tickets, _) =
        summaries(&SUMMARIES.replace("$24.00 (66%)", "$55 ticket").replace("$12.00 (33%)", "$55 ticket"));
    assert_eq!(tickets[0].as_ref().map(|it| (it.won, it.prizes.clone())), Ok((None, vec![1.0, 1.0])));
    assert!(
        summaries(&SUMMARIES[..70]).0[0].as_ref().is_err_and(|refusal| refusal.cause.contains("cut off"))
    );
}

proptest! {
    #![proptest_config(Config { cases: 4000, rng_seed: RngSeed::Fixed(33), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_file_never_makes_chips(sample in 0..9_usize, edits in prop::collection::vec((any::<usize>(), any::<usize>(), 0..3), 1..4)) {
        let words: Vec<_> = all().chain([SUMMARIES]).nth(sample).unwrap().split_inclusive([' ', '\n', '"']).collect();
        crate::sites::damage_makes_no_chips(words, edits)?;
    }
}

//! The lines that only some sites, tables and converters write.

use crate::*;

/// A hand of three in PokerStars' format, with blinds of 0.50 and 1.
fn stars(play: &str, total: &str) -> String {
    format!(
        "PokerStars Hand #7: Hold'em No Limit ($0.50/$1 USD) - 2026/03/01 10:00:00 ET
        Table 'Fern' 6-max Seat #3 is the button
        Seat 1: Ann ($100 in chips)
        Seat 2: Bo ($100 in chips)
        Seat 3: Cy ($100 in chips)
        {}
        *** SUMMARY ***
        Total pot {total} | Rake $0\n",
        play.replace("; ", "\n")
    )
}

const BLINDS: &str = "Ann: posts small blind $0.50; Bo: posts big blind $1";

fn walk() -> String {
    let play = "Cy: folds; Ann: folds; Uncalled bet ($0.50) returned to Bo; Bo collected $1 from pot";
    stars(&format!("{BLINDS}; {play}"), "$1")
}

fn only(text: &str) -> History {
    let mut outcomes = read(text);
    assert_eq!(outcomes.len(), 1, "{outcomes:?}");
    let hand = outcomes.remove(0).unwrap();
    let stored = read(hand.to_string()).remove(0).unwrap();
    assert_eq!(stored.to_string(), hand.to_string());
    hand
}

fn nets(text: &str) -> Vec<f64> {
    let hand = only(text);
    (0..hand.players.len()).map(|seat| hand.net(seat).into()).collect()
}

fn assert_refused(text: &str, cause: &str) {
    let causes = causes(&read(text));
    assert!(matches!(&causes[..], [given] if given.contains(cause)), "{causes:?}");
}

#[test]
fn skins_and_converters_are_read_as_pokerstars() {
    for text in [
        walk().replace("PokerStars Hand", "Betfair Hand"),
        walk().replace("PokerStars Hand", "Sky Club Game"),
        walk().replace("Hold'em No Limit", "No Limit Texas Hold'em"),
        walk().replace("($0.50) returned", "($1) returned").replace("collected $1", "collected $0.50"),
        walk()
            .replace("($0.50) returned", "($1) returned")
            .replace("d $1 from", "d $0.50 from")
            .replace("pot $1", "pot $0.50"),
    ] {
        assert_eq!(nets(&text), [-0.5, 0.5, 0.0], "{text}");
    }
    assert_refused(&walk().replace("($0.50) returned", "($1) returned"), "does not add up");
}

#[test]
fn a_second_larger_big_blind_is_a_straddle() {
    let play = "Cy: posts big blind $2; Ann: folds; Bo: folds; Uncalled bet ($1) returned to Cy; Cy collected $2.50 from pot";
    let text = stars(&format!("{BLINDS}; {play}"), "$2.50");
    assert_eq!(nets(&text), [-0.5, -1.0, 1.5]);
    assert!(only(&text).hand.table().setup().straddlers().eq([2]));
}

#[test]
fn a_bomb_pot_starts_on_the_flop() {
    let flop = "*** FLOP *** [2c 7d 9h]; Ann: checks; Bo: bets $6; Cy: folds; Ann: folds; \
                Uncalled bet ($6) returned to Bo; Bo collected $15 from pot";
    for post in ["posts the ante", "posts bomb pot", "posts big blind"] {
        let posts = ["Ann", "Bo", "Cy"].map(|name| format!("{name}: {post} $5")).join("; ");
        assert_eq!(nets(&stars(&format!("{posts}; *** HOLE CARDS ***; {flop}"), "$15")), [-5.0, 10.0, -5.0]);
    }
}

#[test]
fn a_bomb_pot_may_have_two_boards() {
    let checks = "Ann: checks; Bo: checks";
    let play = format!(
        "Ann: posts the ante $5; Bo: posts the ante $5; Cy: posts the ante $5; \
         *** FIRST FLOP *** [2c 7d 9h]; *** SECOND FLOP *** [Kc 4d 8h]; Ann: bets $5; Bo: calls $5; Cy: folds; \
         *** FIRST TURN *** [2c 7d 9h] [3s]; *** SECOND TURN *** [Kc 4d 8h] [3h]; {checks}; \
         *** FIRST RIVER *** [2c 7d 9h 3s] [Js]; *** SECOND RIVER *** [Kc 4d 8h 3h] [Jd]; {checks}; \
         Ann: shows [As Ad]; Bo: shows [Ks Kd]; Ann collected $12.50 from pot; Bo collected $12.50 from pot"
    );
    assert_eq!(nets(&stars(&play, "$25")), [2.5, 2.5, -5.0]);
}

#[test]
fn insurance_and_cash_outs_move_money_once() {
    let with = |lines: &str| SAMPLES[1].replace("*** SUMMARY", &format!("{lines}\n*** SUMMARY"));
    let net = |lines: &str| nets(&with(lines))[2];
    let premium = "Hero: pay premium of all-in insurance ($0.40)";
    let offer = "Hero: get an all-in insurance (premium for flop/turn/river - $0/$0.40/$0)";
    assert_eq!(net(format!("{offer}\n{premium}").as_str()), -0.5);
    assert_eq!(net("Hero: get compensation of all-in insurance ($3)"), 2.9);
    assert_refused(&with(&format!("{premium}\n{premium}")), "twice");
    assert_refused(
        &with("Hero: Receives Cashout ($3)\nHero: shows [Ac Ad]\nHero: Receives Cashout ($3)"),
        "already cashed out",
    );
    assert_refused(&with("Hero: Receives Cashout ($30)"), "larger than the pot");
    assert_refused(&with("Hero: buys a rabbit for $0.10"), "may move money");
}

#[test]
fn a_player_with_no_seat_line_is_not_erased() {
    assert_refused(
        &SAMPLES[3].replace("Seat 4: max9 ( $2 )\n", ""),
        "no known action of a player who has a seat",
    );
}

#[test]
fn the_runouts_of_888_are_read() {
    let once = SAMPLES[3]
        .replace("kit collected", "First runout kit collected")
        .replace("Hero collected", "First runout Hero collected");
    assert_eq!(nets(&once), nets(SAMPLES[3]));
    let twice =
        once.replace("** Summary", "** Dealing river ** [ Jh ]\n** Summary").replace("mucks", "shows");
    let twice =
        twice.replace("$2.85", "$1.42").replace("$1.90 ]", "$0.95 ]\nSecond runout max9 collected [ $2.38 ]");
    assert_eq!(nets(&twice), [0.42, 0.38, -1.05]);
}

#[test]
fn winamax_adds_to_the_pot_and_counts_a_dead_blind_in_a_raise() {
    let text =
        "Winamax Poker - CashGame - HandId: #1-2-3 - Holdem no limit (0.02€/0.05€) - 2026/03/01 10:00:00 UTC
        Table: 'Fern' 5-max (real money) Seat #4 is the button
        Seat 1: Ann (5€)\nSeat 2: Bo (5€)\nSeat 3: Cy (5€)\nSeat 4: Di (5€)
        Escape to Pot: total 0.10€
        *** ANTE/BLINDS ***
        Ann posts small blind 0.02€\nBo posts big blind 0.05€
        Cy posts small blind 0.02€ out of position\nCy posts big blind 0.05€ out of position
        *** PRE-FLOP ***
        Cy raises 0.10€ to 0.17€\nDi calls 0.15€\nAnn folds\nBo folds
        *** FLOP *** [2c 7d 9h]
        Cy checks\nDi bets 0.20€\nCy folds\nDi collected 0.69€ from pot
        *** SUMMARY ***
        Total pot 0.69€ | No rake";
    assert_eq!(nets(text), [-0.02, -0.05, -0.17, 0.34]);
}

#[test]
fn nothing_that_looks_like_a_hand_is_passed_over() {
    let italian = "Mano 8 di PokerStars: Hold'em No Limit\nPosto 1: Ann (10 € in fiches)\nAnn: mette il buio 1 €\n*** SOMMARIO ***\n";
    let phh = only(&walk()).to_string();
    let wide: Vec<_> = format!("\u{feff}{}", walk()).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let damaged = walk().replace("Hand #7", "Hand");
    let cases = [
        ([walk(), italian.repeat(2)].concat().into_bytes(), "first line is damaged or unknown"),
        ([damaged.clone(), walk()].concat().into_bytes(), "first line is damaged or unknown"),
        ([walk(), walk().replace("#7", "#7'\"")].concat().into_bytes(), "first line is damaged or unknown"),
        ([walk(), damaged].concat().into_bytes(), "first line is damaged or unknown"),
        ([walk(), phh.clone()].concat().into_bytes(), "PHH is joined"),
        ([phh, walk()].concat().into_bytes(), "PHH is joined"),
        ([walk().as_bytes(), &wide].concat(), "another encoding"),
        ([&wide, walk().as_bytes()].concat(), "another encoding"),
    ];
    for (bytes, cause) in cases {
        let outcomes = read(bytes);
        assert_eq!(outcomes.iter().flatten().count(), 1, "{cause}: {outcomes:?}");
        assert!(matches!(&causes(&outcomes)[..], [given] if given.contains(cause)), "{outcomes:?}");
    }
}

#[test]
fn a_tournament_summary_holds_no_hand_and_hides_none() {
    let summary = "***** Cassava Tournament Summary *****\nTournament ID: 5\nBuy-In: $5 + $0.50\nHero finished 2/9 and won $13\n";
    assert_eq!(read(summary), []);
    assert_eq!(read([&summary.repeat(500), SAMPLES[3], summary].concat()), read(SAMPLES[3]));
}

#[test]
fn the_standard_keys_of_phh_are_read_and_written() {
    let play = "variant = 'NT'\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\nmin_bet = 2\nstarting_stacks = [100, 100]
        players = ['Ann', 'Bo']
        actions = ['d dh p1 KsKh', 'd dh p2 AsAh', 'p2 cbr 100', 'p1 cc', 'd db 2c7d9h', 'd db 3s', 'd db Js']\n";
    let keys =
        "venue = 'The Club'\nhand = 41\nyear = 2026\nmonth = 3\nday = 1\ntime = 09:05:00\ncurrency = 'EUR'\n";
    let text = format!("{play}{keys}winnings = [0, 197]");
    assert_eq!(nets(&text), [-100.0, 97.0]);
    let hand = only(&text);
    let facts = [&hand.venue, &hand.number, &hand.played_at, &hand.currency].map(|it| it.as_deref().unwrap());
    assert_eq!(facts, ["The Club", "41", "2026-03-01 09:05:00", "€"]);
    assert_refused(&format!("{play}winnings = [197, 0]"), "more than that player won");
    assert_refused(&format!("{play}winnings = [0, 100]"), "too much for rake");

    let written = only(&walk()).to_string();
    for line in [
        "venue = \"PokerStars\"",
        "hand = 7",
        "day = 1",
        "time = 10:00:00",
        "currency = 'USD'",
        "winnings = [0, 1, 0]",
    ] {
        assert!(written.lines().any(|its| its == line), "{line} in {written}");
    }
}

//! Winnings, tournaments, statistics and opponents, as the stored hands change.

use drill_review::{GameKind, Statistic};
use drill_store::{Depth, OpponentFilter};

use crate::hands::{STARS, all_of, import, reviewed};
use crate::*;

const WPN: &str = include_str!("../../../../xtask/site-samples/wpn.txt");
const SUMMARIES: &str = include_str!("../../../../xtask/site-samples/summaries.txt");

/// Hero is on the button with aces, and folds or takes the blinds.
pub(crate) fn button_hand(number: u32, game: &str, day: u32, raises: bool) -> String {
    let (play, pot) = match raises {
        true => {
            ("Hero: raises 30 to 50\nAnn: folds\nBo: folds\nUncalled bet (30) returned to Hero\nHero", 50)
        }
        false => ("Hero: folds\nAnn: folds\nUncalled bet (10) returned to Bo\nBo", 20),
    };
    format!(
        "PokerStars Hand #{number}: {game} - 2024/03/{day:02} 12:00:00 ET
        Table 'Vega' 6-max Seat #1 is the button
        Seat 1: Hero (1000 in chips)\nSeat 2: Ann (1000 in chips)\nSeat 3: Bo (1000 in chips)
        Ann: posts small blind 10\nBo: posts big blind 20
        *** HOLE CARDS ***
        Dealt to Hero [As Ah]
        {play} collected {pot} from pot
        *** SUMMARY ***
        Total pot {pot} | Rake 0\n\n"
    )
}

pub(crate) const EUROS: &str = "Hold'em No Limit (€10/€20)";
const TOURNAMENT: &str = "Tournament #7, $9+$1 USD Hold'em No Limit - Level I (10/20)";

pub(crate) fn store(trainer: &Trainer, profile: &str, text: &str) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hands.txt");
    std::fs::write(&path, text).unwrap();
    let import = drill_store::Import { name: "hands", hero: None, only_finished: false, now: 0 };
    let imported =
        trainer.store_hands(&name(profile), false, import, std::fs::File::open(path).unwrap()).unwrap();
    assert_eq!(imported.refusals, [""; 0]);
}

#[test]
fn currencies_and_kinds_of_game_are_kept_apart_and_filtered() {
    let (trainer, _folder) = trainer();
    let euros: String =
        (1..=700).map(|number| button_hand(number, EUROS, 1 + number % 2, number <= 100)).collect();
    store(&trainer, "Ann", &[&euros, STARS, WPN, &button_hand(900, TOURNAMENT, 5, true)].concat());
    let totals = |filter: &HandFilter| {
        let winnings = trainer.results(filter).unwrap().winnings.into_iter();
        Vec::from_iter(
            winnings.map(|it| (it.format, it.total.hands, (100.0 * it.total.money.net).round() / 100.0)),
        )
    };
    // 700 + 3 + 1 hands, of which those numbered 101 to 103 come twice and are both kept.
    let all =
        [(GameKind::Cash, 700, 3000.0), (GameKind::Cash, 4, 32.5 - 1.75), (GameKind::Tournament, 1, 0.0)];
    assert_eq!(totals(&all_of("Ann")), all);
    let second = "2024-03-02".parse().ok();
    assert_eq!(
        totals(&HandFilter { from: second, to: second, ..all_of("Ann") }),
        [(GameKind::Cash, 350, 1500.0)]
    );
    assert_eq!(
        totals(&HandFilter { stakes: Some("$1".into()), ..all_of("Ann") }),
        [(GameKind::Cash, 1, 32.5)]
    );
    let with_40_big_blinds = (GameKind::Cash, 1, -1.7);
    assert_eq!(
        totals(&HandFilter { depth: Some(Depth::Middling), ..all_of("Ann") }),
        [all[0], with_40_big_blinds, all[2]]
    );

    let graph = trainer.results(&all_of("Ann")).unwrap().winnings.remove(0);
    let counts: Vec<_> = graph.points.iter().map(|point| point.hands).collect();
    assert_eq!(counts, Vec::from_iter((4..=700).step_by(4)));
    assert_eq!((graph.total.big_blinds.non_showdown, graph.total.big_blinds.showdown), (150.0, 0.0));
}

#[test]
fn an_all_in_counts_at_its_average() {
    let (trainer, _folder) = trainer();
    let hand = "variant = 'NT'\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\nmin_bet = 2\nstarting_stacks = [44, 44]\n_hero = 'p2'
        actions = ['d dh p1 KsKh', 'd dh p2 AsAh', 'p2 cc', 'p1 cc', 'd db 2c7d9h', 'p1 cc', 'p2 cc', 'd db 3s',
            'p1 cbr 42', 'p2 cc', 'p1 sm KsKh', 'p2 sm AsAh', 'd db Kd']";
    store(&trainer, "Ann", hand);
    let sums = trainer.results(&all_of("Ann")).unwrap().winnings[0].total.big_blinds;
    // Two of the 44 rivers lose the pot of 44 BB.
    assert_eq!((sums.net, sums.showdown), (-22.0, -22.0));
    assert!((sums.all_in_adjusted - 20.0).abs() < 1e-4, "{sums:?}");
}

#[test]
fn opponents_follow_imports_deletions_and_merges() {
    let (trainer, _folder) = trainer();
    let hands = |numbers: std::ops::Range<u32>, day| {
        String::from_iter(numbers.map(|it| button_hand(it, EUROS, day, true)))
    };
    let of = |profile| {
        trainer.opponents(&OpponentFilter { profile: name(profile), ..Default::default() }).unwrap()
    };
    store(&trainer, "Whole", &hands(0..60, 1));
    store(&trainer, "Ann", &[hands(0..40, 1), hands(100..130, 2)].concat());
    store(&trainer, "Other", &hands(20..60, 1));
    assert_eq!(trainer.results(&all_of("Ann")).unwrap().winnings[0].total.hands, 70);
    trainer.delete_hands(&HandFilter { from: "2024-03-02".parse().ok(), ..all_of("Ann") }, 30).unwrap();
    trainer.merge_profiles(&name("Other"), &name("Ann")).unwrap();
    assert_eq!(of("Ann"), of("Whole"));
    assert_eq!(trainer.results(&all_of("Ann")).unwrap(), trainer.results(&all_of("Whole")).unwrap());

    let opponents = of("Ann");
    let defence = opponents.pools[0].figures[Statistic::BlindDefence as usize].ratio;
    assert_eq!((opponents.players.len(), defence.count, defence.chances), (2, 0, 120));
    assert!(opponents.players[0].read.is_some());
    assert!(opponents.players[0].study_read.is_none(), "nobody has seen a flop");
    let found = trainer.opponents(&OpponentFilter {
        profile: name("Ann"),
        name: Some("bO".into()),
        ..Default::default()
    });
    assert_eq!(Vec::from_iter(found.unwrap().players.into_iter().flat_map(|it| it.name)), ["Bo"]);
}

#[test]
fn a_summary_gives_its_result_and_its_prizes_in_either_order_and_survives_an_export() {
    let (trainer, _folder) = trainer();
    let hand = button_hand(1, TOURNAMENT, 9, true);
    for (profile, files) in [("Ann", [&hand, SUMMARIES, SUMMARIES]), ("Bo", [SUMMARIES, &hand, SUMMARIES])] {
        files.iter().for_each(|text| store(&trainer, profile, text));
        let id = trainer.hands(&all_of(profile)).unwrap().hands[0].id;
        assert_eq!(trainer.replay(id).unwrap().prizes.as_deref(), Some("24, 12; 4 entries; 1000 chips"));
    }
    let tournaments = |profile| trainer.results(&all_of(profile)).unwrap().tournaments;
    let dollars = tournaments("Ann").totals.remove(0);
    assert_eq!((dollars.played, dollars.cashes, dollars.cost), (3, 3, 31.5));
    assert!((dollars.return_on_investment.unwrap() - (65.9 / 31.5 - 1.0)).abs() < 1e-9);

    let mut export = Vec::new();
    trainer.export(&name("Ann"), &mut export).unwrap();
    trainer.import(std::str::from_utf8(&export).unwrap(), Some(&name("Cy"))).unwrap();
    assert_eq!(tournaments("Cy"), tournaments("Ann"));
    trainer.delete_summary(&name("Cy"), "Winamax", "8").unwrap();
    assert_eq!([tournaments("Cy").totals.len(), tournaments("Ann").totals.len()], [1, 2]);
}

#[test]
fn a_leak_is_found_drilled_and_followed() {
    let (trainer, _folder) = trainer();
    let hands = |numbers: std::ops::Range<u32>, day, raises| {
        String::from_iter(numbers.map(|it| button_hand(it, EUROS, day, raises)))
    };
    let opens = || trainer.tendencies(&all_of("Ann")).unwrap().statistics.remove(Statistic::Open as usize);
    store(&trainer, "Ann", &hands(0..32, 1, false));
    assert_eq!((opens().overall.chances, opens().compared), (32, None));
    reviewed(&trainer, &all_of("Ann"));
    assert!(opens().compared.unwrap().solver > 0.9 && opens().trend.is_none());
    assert_eq!(trainer.tendencies(&all_of("Ann")).unwrap().leaks, [Statistic::Open]);
    assert!(
        (opens().leak.unwrap().per_100_hands
            - trainer.hand_leaks(&all_of("Ann")).unwrap().total.ev_lost / 0.32)
            .abs()
            < 0.01
    );

    let drill = |statistic| Practice { statistic: Some(statistic), ..practice("my-preflop-mistakes") };
    let second_of_march = 1_709_380_800;
    assert!(trainer.next(&name("Ann"), &drill(Statistic::ThreeBet), second_of_march).is_err());
    for _ in 0..5 {
        let prompt = trainer.next(&name("Ann"), &drill(Statistic::Open), second_of_march).unwrap();
        trainer.answer(&prompt.id, 0, second_of_march).unwrap();
    }
    import(&trainer, "Ann", &hands(40..72, 3, true));
    reviewed(&trainer, &all_of("Ann"));
    assert_eq!(opens().trend.unwrap().change, drill_review::GapChange::Shrank);
}

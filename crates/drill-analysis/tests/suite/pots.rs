use drill_analysis::{Analysis, PotInPlay, Unsupported};
use drill_core::Position::{BB, CO};
use drill_eval::{Chart, Charts, PreflopSpot};
use drill_solver::ByPlayer;
use drill_table::{Action, Setup};

use crate::{FOUR_BET, combo, played, six_handed};

fn read(setup: Setup, steps: &str) -> Result<PotInPlay, Unsupported> {
    PotInPlay::of(played(setup, steps).table(), Charts::builtin())
}

#[test]
fn the_ranges_are_the_charts_of_the_preflop_line() {
    let pot = read(six_handed(1000), "f f 25 f f c Js8s3d").unwrap();
    assert_eq!(pot.seats, ByPlayer::new(1, 4));
    assert_eq!(&pot.start.ranges.ip, Chart::open(CO).unwrap().raises());
    assert_eq!(&pot.start.ranges.oop, Chart::of(PreflopSpot::FacingOpen, BB, CO).unwrap().calls());
    assert_eq!((pot.start.pot, pot.start.stack), (55, 975));
    assert!(pot.stand_ins.is_empty(), "{:?}", pot.stand_ins);
}

#[test]
fn antes_and_dead_money_are_in_the_pot_and_the_shorter_stack_counts() {
    let mut setup = Setup::new(5, 10, vec![900, 3000, 700, 800, 420, 1000]);
    setup.antes = vec![2; 6];
    // UTG opens, the cutoff calls, the big blind squeezes, and only the cutoff calls. The turn is under way.
    let pot = read(setup, "25 f c f f 120 f c Js8s3d 60 c 2h 1000").unwrap();
    assert_eq!((pot.start.pot, pot.start.stack), (12 + 25 + 5 + 2 * 120, 420 - 2 - 120));
    assert_eq!(pot.start.board.to_string(), "Js8s3d");
    let said = pot.stand_ins.join(" ");
    assert!(said.contains("stand in at 42 BB") && said.contains("no ante"), "{said}");
}

#[test]
fn heads_up_the_big_blind_is_out_of_position() {
    let hand = played(Setup::new(5, 10, vec![1000; 2]), "c c Js8s3d");
    let pot = PotInPlay::of(hand.table(), Charts::builtin()).unwrap();
    assert_eq!(hand.table().position(pot.seats.oop), BB);
    // A third of this pot is less than a big blind.
    let sizes = pot.start.game(pot.least_bet).flop.bets.oop.to_string();
    assert!(sizes.contains("10c") && !sizes.contains("33"), "{sizes}");
}

#[test]
fn what_cannot_be_judged_is_refused_with_its_cause() {
    let judge = |setup, steps: &str, hand, action| {
        Analysis::default().judge(played(setup, steps).table(), combo(hand), action).unwrap_err()
    };
    let check = |steps: &str| judge(six_handed(1000), steps, "AhKh", Action::CheckOrCall);
    assert_eq!(check("f f 25"), Unsupported::Preflop);
    assert_eq!(check(FOUR_BET), Unsupported::NoDecision);
    assert_eq!(check("25 c c c f f Js8s3d"), Unsupported::Multiway(4));
    assert_eq!(check("25 c c c f f Js8s3d 50 f f c 2h"), Unsupported::Multiway(4));
    let flop = format!("{FOUR_BET} Js8s3d");
    assert_eq!(
        judge(six_handed(1000), &flop, "JsJd", Action::CheckOrCall),
        Unsupported::HandOnBoard(combo("JsJd"))
    );
    assert_eq!(
        judge(six_handed(u64::from(u32::MAX)), &flop, "AhKh", Action::CheckOrCall),
        Unsupported::TooManyChips
    );
    for action in [Action::Fold, Action::RaiseTo(9), Action::RaiseTo(821)] {
        let refusal = judge(six_handed(1000), &flop, "AhKh", action).to_string();
        assert!(refusal.contains("check, or make it 10 to 820"), "{refusal}");
    }
}

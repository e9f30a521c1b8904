use drill_analysis::{Analysis, Explainer, Located, PotInPlay};
use drill_core::{Grade, Street};
use drill_eval::{Charts, Range};
use drill_solver::{ByPlayer, Player, ShortStack};
use drill_table::{Action, Bounties, Hand, Setup};

use crate::{combo, played, six_handed};

const RANGES: [&str; 3] = ["JJ,88,AJs,T9s,76s", "QQ+,AKs,KJs", "TT,AQs,QJs,65s"];

/// With narrow ranges, which solve at once.
fn pot(hand: &Hand) -> PotInPlay {
    let mut pot = PotInPlay::of(hand.table(), Charts::builtin()).unwrap();
    pot.start.ranges =
        ByPlayer::try_from(RANGES.map(|range| range.parse::<Range>().unwrap()).to_vec()).unwrap();
    pot
}

fn locate(hand: &Hand, cards: &str, action: Action) -> Located {
    Analysis::default().locate(hand.table(), &pot(hand), combo(cards), Some(action)).unwrap()
}

#[test]
fn a_short_stack_and_its_side_pot_come_from_the_table() {
    let setup = || Setup::new(5, 10, vec![1000, 1000, 900, 60, 700, 1000]);
    let start = |steps| pot(&played(setup(), steps)).start;
    let with_chips = start("25 c c f f f Js8s3d");
    assert_eq!((with_chips.pot, with_chips.stack), (90, 675));
    assert_eq!(with_chips.short, Some(ShortStack { player: Player::Middle, stack: 35, side_pot: 0 }));
    let all_in = start("25 c 100 f f f c c Js8s3d 50");
    assert_eq!((all_in.pot, all_in.stack), (275, 600));
    assert_eq!(all_in.short, Some(ShortStack { player: Player::Middle, stack: 0, side_pot: 80 }));
}

#[test]
fn after_a_fold_the_next_street_is_heads_up_from_the_solved_ranges() {
    let hand = played(six_handed(200), "25 c c f f f Js8s3d c 36 c f 2h");
    let found = locate(&hand, "KhKd", Action::CheckOrCall);
    let game = found.stage.game();
    assert_eq!(found.seats, ByPlayer::new(3, 4));
    assert_eq!((game.middle.is_none(), game.pot, game.stack), (true, 162, 139));
    assert!(game.oop.iter().all(|(hand, _)| RANGES[1].parse::<Range>().unwrap().weight(hand) > 0.0));
    assert!(game.ip.weight(combo("6h5h")) < game.ip.weight(combo("QdJd")));
}

#[test]
fn folding_the_best_hand_to_two_players_is_a_mistake_with_true_reasons() {
    let hand = played(six_handed(100), "25 c c f f f Js8s3d c c c 2h c c c Kd c 30 c");
    let found = locate(&hand, "JhJd", Action::Fold);
    let verdict = found.verdict();
    assert_eq!((verdict.grade, verdict.pot), (Grade::Mistake, 150));

    let seats = found.seats.map(|seat| hand.table().seat_name(seat));
    let node = found.node_to_grade();
    let question = hand.table().question(combo("JhJd"), String::new());
    let drill = Explainer::new(&found.stage, &node, found.play(), seats, 10)
        .drill_of_every_action(question, verdict.best_index);
    // Only a set of kings is ahead.
    let hero = combo("JhJd").set();
    let [(_, bettor), (_, caller)] = node.decision.live_opponents().collect::<Vec<_>>()[..] else { panic!() };
    let [mut all, mut kings] = [0.0; 2];
    for (one, weight) in bettor.without(hero).iter() {
        let deals = weight * caller.without(hero | one.set()).total_weight() as f32;
        all += deals;
        kings += deals * f32::from(one.class().to_string() == "KK");
    }
    let share = format!("{:.0}%", 100.0 * (1.0 - kings / all));
    let reason = drill.solution.outcomes[0].explanation();
    assert!(
        reason.contains(&format!("A call costs 3 BB and needs 17% equity, and you have {share}.")),
        "{reason}"
    );
}

#[test]
fn a_bounty_adds_its_worth_to_a_call_that_knocks_a_player_out() {
    let call = |bounties| {
        let mut setup = Setup::new(5, 10, vec![1000, 1000, 200, 60, 200, 1000]);
        setup.bounties = bounties;
        let hand = played(setup, "25 c c f f f Js8s3d c c c 2h c c c 2c c 35 f");
        locate(&hand, "JhJd", Action::CheckOrCall).play().evs[1]
    };
    let gain = call(Bounties::Known(vec![40.0; 6])) - call(Bounties::None);
    assert!((gain - 40.0).abs() < 0.1, "{gain}");
}

#[test]
fn with_four_a_solve_starts_once_three_are_left() {
    let first = |steps: &str| {
        let hand = played(six_handed(1000), &format!("25 c c c f f Js8s3d {steps}"));
        PotInPlay::first_solvable(hand.table()).ok().map(|(street, seats)| (street, Vec::from(seats)))
    };
    assert_eq!(first("50 c"), None);
    assert_eq!(first("50 f"), Some((Street::Flop, vec![2, 4, 5])));
    assert_eq!(first("50 c 200 c f"), None);
    assert_eq!(first("50 f c c 2h c c c 9d"), Some((Street::Turn, vec![2, 4, 5])));
}

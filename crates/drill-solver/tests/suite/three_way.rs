//! Games of three.

mod naive;
mod rules;

use crate::*;

fn three(board: &str, [oop, middle, ip]: [&str; 3], stacks: [u32; 3], bets: &str, raises: &str) -> Game {
    let (stack, short) = ShortStack::among(stacks.to_vec().try_into().unwrap());
    let mut game = game(board, oop, ip, stack, bets, raises);
    game.middle = Some(middle.parse().unwrap());
    game.short = short;
    game
}

const BIG_BLIND: &str = "99-22,AJs-A6s,KTs-K7s,QTs-Q8s,J9s,T8s+,97s+,86s+,75s+,65s,54s,AJo-ATo,KJo+,QJo";
const OPENER: &str = "22+,A2s+,K9s+,Q9s+,J9s+,T9s,98s,87s,76s,ATo+,KJo+";
const CALLER: &str = "TT-55,AQs-A9s,A5s,KTs+,QTs+,JTs,T9s,98s,AQo";

#[test]
fn with_real_ranges_no_player_gains_over_the_target() {
    for (board, target) in [("Td9d6hQc2s", 0.2), ("Ks7d2c4h", 0.9)] {
        let mut game = three(board, [BIG_BLIND, OPENER, CALLER], [300, 120, 300], "66", "none");
        game.sizes_mut(game.board.street()).raises = ByPlayer::both("allin".parse().unwrap());
        let solution = solved(&game, target);
        let gains = solution.gains().unwrap();
        assert!(gains.iter().all(|&gain| gain <= target), "{gains:?}");
        assert_eq!(solution.exploitability(), gains.iter().copied().fold(0.0, f32::max));
        assert_near(Player::THREE_WAY.map(|player| solution.ev(player)).iter().sum(), 100.0, 1e-3);
    }
}

/// The nuts or nothing bets the pot into a bluff-catcher, as heads-up, while the third player can never win.
#[test]
fn a_player_who_cannot_win_leaves_the_heads_up_answer() {
    let mut game = three("Kd9s6h3c2d", ["AA,J8s,J8o:0.5", "QQ", "7h4h"], [100; 3], "100", "none");
    game.river.bets.ip = "none".parse().unwrap();
    let solution = solved(&game, 0.02);
    assert_near(solution.ev(Player::Oop), 56.25, 0.1);
    assert_near(solution.ev(Player::Ip), 0.0, 0.05);
}

#[test]
fn results_do_not_depend_on_threads_or_on_solving_like_suits_once() {
    let game = three("Kd9d6d3c", ["AA,87s,KQo", "QQ,AJs", "99,KJs,T8s"], [150, 150, 60], "75", "none");
    let street =
        |options: SolveOptions| solve(&game, &options.max_iterations(6)).unwrap().street(&[]).unwrap();
    let on_one = street(SolveOptions::default().threads(1));
    assert_eq!(on_one, street(SolveOptions::default().threads(2)));
    let every_suit = street(SolveOptions::default().isomorphism(false));
    on_one.evs.iter().zip(every_suit.evs.iter()).for_each(|(&one, &other)| assert_near(one, other, 0.3));
}

#[test]
fn a_quick_flop_with_no_betting_is_worth_its_equities() {
    for board in ["Td9d6h", "Ks7d2c", "8h8c3h"] {
        let game = three(board, [BIG_BLIND, OPENER, CALLER], [300; 3], "none", "none");
        let quick = solve(&game, &SolveOptions::default().quick(true).max_iterations(1)).unwrap();
        let equities =
            three_way_equities(Player::THREE_WAY.map(|player| game.range(player)), &game.board).unwrap();
        for (player, equity) in Player::THREE_WAY.into_iter().zip(equities) {
            assert_near(quick.ev(player), 100.0 * equity, 0.7);
        }
    }
}

#[test]
fn equities_agree_with_a_count_deal_by_deal() {
    for board in ["Td9d6h", "AhQh7h4s", "Kd9s6h3c2d"] {
        let board = board.parse().unwrap();
        let ranges =
            ["AK:0.6,77,87s", "AQs,AKo:0.3,JJ", "AKs,QQ,T8s:0.5"].map(|range| range.parse().unwrap());
        let counted = drill_eval::equity(&ranges, &board).unwrap();
        assert!(counted.exact);
        let found = three_way_equities(ranges.each_ref(), &board).unwrap();
        found
            .into_iter()
            .zip(counted.shares)
            .for_each(|(found, share)| assert_near(found, share as f32, 1e-4));
    }
}

#[test]
fn a_rare_line_after_a_fold_is_solved_again_heads_up() {
    let mut game = three("Kd9s6h3c", ["AA,87s,KQs", "QQ,T9s", "99,KJs,54s"], [400, 400, 250], "50", "3x");
    game.prizes = Some(Prizes::of_three(
        |shares| shares.map(|share| 1150.0 * share.sqrt()),
        ByPlayer::of_three(|_| 40.0),
    ));
    let line: Line = "bet 50, fold, call 50, 2d, check".parse().unwrap();
    let first = solved(&game, 0.5).decision(&line).unwrap();
    assert!(first.third.as_ref().is_some_and(|third| third.player == Player::Middle && third.has_folded));

    let resumed = game.resumed(&first.line, line.cards(), first.ranges()).unwrap();
    assert_eq!((resumed.middle.is_none(), resumed.pot, resumed.stack), (true, 200, 200));
    // With the last player all-in and called, nothing is left to decide, so the two games must pay alike.
    let all_in = |game: &Game, before: &str| {
        let mut game = game.clone();
        game.played.push(format!("{before} bet 200").parse().unwrap());
        game.locks.push(format!("{before} bet 200=0,1").parse().unwrap());
        game
    };
    let mut whole = all_in(&game, "bet 50, fold, call 50, check,");
    let mut rest = all_in(&resumed, "check,");
    for game in [&mut whole, &mut rest] {
        game.oop = "AhAd".parse().unwrap();
        game.ip = "9h9d".parse().unwrap();
    }
    let jam =
        |game: &Game, line: &Line| *solved(game, 0.5).decision(line).unwrap().hands[0].evs.last().unwrap();
    assert_near(jam(&whole, &line), jam(&rest, &rest.forced), 0.5);
}

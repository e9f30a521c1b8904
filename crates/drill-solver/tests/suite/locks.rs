use drill_core::parse_cards;
use drill_eval::Combo;

use crate::*;

fn locked(mut game: Game, locks: &[&str]) -> Game {
    game.locks = locks.iter().map(|lock| lock.parse().unwrap()).collect();
    game
}

fn polar() -> Game {
    game("Kd9s6h3c2d", "AA,87s,87o", "QQ", 100, "allin", "none")
}

fn play(decision: &Decision, hand: &str) -> HandPlay {
    let hand: Combo = hand.parse().unwrap();
    decision.hands.iter().find(|play| play.hand == hand).unwrap().clone()
}

#[test]
fn every_bluff_bets_against_too_many_folds_and_none_against_too_few() {
    for (folds, bluffs) in [(0.6, 1.0), (0.4, 0.0)] {
        let solution = solved(&locked(polar(), &[&format!("bet 100={folds},{}", 1.0 - folds)]), 0.005);
        let bluff_ev: f32 = 100.0 * folds - 100.0 * (1.0 - folds);
        let value_ev = 100.0 + 100.0 * (1.0 - folds);
        assert_near(decision(&solution, "").mix(|hand| !hand.class().is_pair()).unwrap()[1], bluffs, 0.001);
        assert_near(solution.ev(Player::Oop), (6.0 * value_ev + 16.0 * bluff_ev.max(0.0)) / 22.0, 0.02);
        assert_near(play(&decision(&solution, "bet"), "QsQh").strategy[0], folds, 1e-6);

        let responses = solution.best_response(&Line::default()).unwrap();
        for response in responses.iter().filter(|response| !response.hand.class().is_pair()) {
            assert_eq!(response.action, bluffs as usize);
            assert_near(response.evs[1], bluff_ev, 0.001);
        }
        // The locked player's own best response is to do the opposite of the lock.
        let answer = solution.best_response(&"bet".parse().unwrap()).unwrap();
        assert!(answer.iter().all(|response| response.action == bluffs as usize));
    }
}

#[test]
fn hands_that_a_lock_leaves_out_adapt_and_a_later_lock_stands() {
    // Half of the queens must call. With one more of the six always folding, the last two fold too.
    let solution = solved(&locked(polar(), &["bet@QsQh,QsQd,QsQc,QhQd=0,1", "bet@QhQd=1,0"]), 0.005);
    let facing = decision(&solution, "bet");
    assert_eq!(play(&facing, "QsQh").strategy, [0.0, 1.0]);
    assert_eq!(play(&facing, "QhQd").strategy, [1.0, 0.0]);
    assert_near(play(&facing, "QdQc").strategy[0], 1.0, 0.05);
}

#[test]
fn a_lock_that_tells_suits_apart_is_solved_alike_with_and_without_isomorphism() {
    // Clubs and spades are interchangeable here until a lock names one.
    let plain = game("Td9d6h2h", "AKs,87s,99", "QJs,TT,A9s", 200, "75", "none");
    for lock in ["@AcKc,8c7c=0,1", "check, check, 3c, bet=1,0"] {
        let game = locked(plain.clone(), &[lock]);
        let [on, off] = [true, false]
            .map(|on| solve(&game, &SolveOptions::default().target(0.02).isomorphism(on)).unwrap());
        assert_near(on.ev(Player::Oop), off.ev(Player::Oop), 0.04);
        for river in ["3c", "3s", "Qc", "Qs"].map(|card| parse_cards(card).unwrap()) {
            assert_eq!(on.decisions(&river).unwrap(), off.decisions(&river).unwrap(), "{lock}");
        }
    }
    let solution = solved(&locked(plain, &["check, check, 3c, bet=1,0"]), 0.1);
    let calls_with_a_set =
        |river| play(&decision(&solution, &format!("check, check, {river}, bet")), "ThTs").strategy[1];
    assert_eq!(calls_with_a_set("3c"), 0.0);
    assert!(calls_with_a_set("3s") > 0.9);
}

#[test]
fn a_lock_that_does_not_fit_is_refused_with_its_cause() {
    let game = game("Kd9s6h3c", "AA", "QQ", 400, "50,100", "none");
    for (lock, cause) in [
        ("bet 66=1,0", "no decision follows"),
        ("bet=1,0", "several lines"),
        ("bet 50=0.5,0.25,0.25", "fold, call 50"),
        ("bet 50@KK=1,0", "none of those hands"),
        ("bet 50, 2d=1,0", "comes after"),
        ("check, check, Kd=1,0,0", "Kd cannot be dealt"),
    ] {
        let message = refusal(&locked(game.clone(), &[lock]));
        assert!(message.contains(cause), "{lock}: {message}");
    }
    for (lock, cause) in [
        ("bet 50=0.7,0.7", "add up to 1.40"),
        ("bet 50=70,30", "from 0 to 1"),
        ("bet 50=nan,1", "from 0 to 1"),
        ("bet 50", "a share for each action"),
        ("bet 50@banana=1,0", "banana"),
        ("dance=1,0", "dance"),
        ("bet 50@QQ:0.5=1,0", "no weight"),
    ] {
        let message = lock.parse::<Lock>().unwrap_err().to_string();
        assert!(message.contains(cause), "{lock}: {message}");
    }
}

#[test]
fn a_line_that_a_lock_shuts_off_has_no_best_response() {
    let solution = solved(&locked(polar(), &["=1,0"]), 0.1);
    assert!(matches!(solution.best_response(&"bet".parse().unwrap()), Err(Error::NeverReached(_))));
}

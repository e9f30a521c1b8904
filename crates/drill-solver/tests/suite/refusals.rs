use std::ops::ControlFlow;

use crate::*;

#[test]
fn an_impossible_game_is_refused_with_its_cause() {
    let refusal = |game: &Game| solve(game, &SolveOptions::default()).unwrap_err();
    assert_eq!(refusal(&game("", "AA", "KK", 100, "50", "none")), Error::NoBoard);
    assert_eq!(refusal(&game("KcKdKh", "AA", "KK", 100, "50", "none")), Error::EmptyRange(Player::Ip));
    assert_eq!(refusal(&game("AcAd2h", "AA", "AA", 100, "50", "none")), Error::BlockedRanges);
    assert_eq!(refusal(&game("AcAd2h", "KK", "QQ", 0, "50", "none")), Error::Chips("stack", 0));
    assert_eq!(refusal(&game("AcAd2h", "KK", "QQ", 9_000_000, "1,2,3,4,5", "2x,3x,4x")), Error::TreeTooLarge);
    let mut large = game("Ac7d2h", "random", "random", 5000, "33,75,150", "3x");
    assert!(matches!(refusal(&large), Error::Memory { .. }));
    large.pot = 0;
    assert_eq!(refusal(&large), Error::Chips("pot", 0));
}

#[test]
fn absurd_sizes_are_refused_and_ordinary_ones_are_tidied() {
    for text in ["0", "-5", "5000", "nan", "inf", "half", "", "1,2,3,4,5,6,7,8,9"] {
        assert!(text.parse::<BetSizes>().is_err(), "{text}");
    }
    assert!("1x".parse::<RaiseSizes>().is_err());
    assert_eq!(" All-In, 75 %,33,75,".parse::<BetSizes>().unwrap().to_string(), "33,75,allin");
    assert_eq!("2.5X".parse::<RaiseSizes>().unwrap().to_string(), "2.5x");
}

#[test]
fn the_callback_sees_each_iteration_and_can_cancel() {
    let mut seen = Vec::new();
    let outcome = solve_with(
        &game("Td9d6hQc", "77+", "KQ,87s", 300, "75", "3x"),
        &SolveOptions::default(),
        |progress| {
            seen.push(progress.iterations);
            if progress.iterations == 3 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        },
    );
    // It is called during the rough start too, so that a solve can be cancelled then.
    assert!(seen.iter().filter(|&&iterations| iterations == 0).count() > 1);
    seen.dedup();
    assert_eq!((outcome.unwrap_err(), seen), (Error::Cancelled, vec![0, 1, 2, 3]));
}

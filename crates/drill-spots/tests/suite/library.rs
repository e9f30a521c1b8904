use std::collections::HashSet;

use drill_core::PotType;
use drill_eval::Texture;
use drill_spots::*;

#[test]
fn the_library_is_small_accurate_and_varied() {
    let library = Library::builtin().unwrap();
    assert!(library.to_bytes().len() < 4_000_000);
    for (pot_type, least) in [(PotType::SingleRaised, 12), (PotType::ThreeBet, 36)] {
        assert!(library.flops(pot_type).count() >= least);
        assert_eq!(
            library
                .flops(pot_type)
                .map(|flop| Texture::of(flop.game().board.cards()))
                .collect::<HashSet<_>>()
                .len(),
            3
        );
        assert!(library.flops(pot_type).all(|flop| flop.exploitability() <= 0.01 * flop.game().pot as f32));
    }
}

#[test]
fn a_stored_flop_gives_back_its_solution() {
    let mut game = drill_spots::library_game(
        PotType::ThreeBet,
        "Ks7d2c".parse().unwrap(),
        drill_eval::Charts::builtin(),
    )
    .unwrap();
    game.oop = "QQ+,A5s".parse().unwrap();
    game.ip = "77,KQs:0.5".parse().unwrap();
    let solution =
        drill_solver::solve(&game, &drill_solver::SolveOptions::default().max_iterations(3)).unwrap();
    let library: Library =
        [SolvedFlop::new(PotType::ThreeBet, &game, &solution).unwrap()].into_iter().collect();
    let read = Library::from_bytes(&library.to_bytes()).unwrap();
    let (stored, solved) =
        (read.flops(PotType::ThreeBet).next().unwrap().decisions(), solution.decisions(&[]).unwrap());
    assert_eq!(stored.len(), solved.len());
    let near = |one: &[f32], other: &[f32], slack| one.iter().zip(other).all(|(a, b)| (a - b).abs() <= slack);
    for (stored, solved) in stored.iter().zip(&solved) {
        assert_eq!(
            (&stored.line, stored.player, stored.pot, &stored.actions),
            (&solved.line, solved.player, solved.pot, &solved.actions)
        );
        for (stored, solved) in stored.hands.iter().zip(&solved.hands) {
            assert!(stored.hand == solved.hand && near(&[stored.reach], &[solved.reach], 0.01));
            assert!(near(&stored.strategy, &solved.strategy, 0.005) && near(&stored.evs, &solved.evs, 0.051));
        }
    }
}

#[test]
fn a_damaged_file_is_an_error_that_says_so() {
    let one: Library = Library::builtin().unwrap().flops(PotType::ThreeBet).take(1).cloned().collect();
    let bytes = one.to_bytes();
    let changed = |place: usize| {
        let mut bytes = bytes.clone();
        bytes[place] ^= 2;
        bytes
    };
    assert_eq!(Library::from_bytes(&changed(0)), Err(LibraryError::NotALibrary));
    assert_eq!(Library::from_bytes(&changed(8)), Err(LibraryError::Version(3)));
    for damaged in [&changed(5000)[..], &bytes[..10], &bytes[..bytes.len() - 1]] {
        assert!(matches!(Library::from_bytes(damaged), Err(LibraryError::Damaged(_))));
    }
    // Past the checksum, a change is refused or harmless.
    for place in (16..1400).chain((1400..bytes.len()).step_by(97)) {
        let mut bytes = changed(place);
        let checksum = crc32fast::hash(&bytes[16..]);
        bytes[12..16].copy_from_slice(&checksum.to_le_bytes());
        let request =
            SpotRequest::new(drill_core::DifficultyLevel::Beginner).street(drill_core::Street::Flop).seed(0);
        if let Ok(library) = Library::from_bytes(&bytes)
            && crate::dealer(&library).is_in_library(&request)
        {
            _ = crate::dealer(&library).deal(&request);
        }
    }
}

#[test]
fn the_library_serves_only_the_pots_that_a_players_charts_leave_unchanged() {
    let serves = |charts: &str, pot_type| {
        let mut request = drill_spots::SpotRequest::new(drill_core::DifficultyLevel::Beginner);
        request.filters.pot_type = Some(pot_type);
        drill_spots::Dealer::new(
            Library::builtin().unwrap(),
            std::sync::Arc::new(drill_preflop::SolvedRanges::new(&charts.parse().unwrap())),
        )
        .is_in_library(&request)
    };
    assert!(serves("[open] CO\nraise: AA", PotType::SingleRaised));
    assert!(!serves("[open] BTN\nraise: 22+", PotType::SingleRaised));
    assert!(serves("[facing 3-bet] BTN vs BB\ncall: 22+", PotType::SingleRaised));
    assert!(!serves("[facing 3-bet] BTN vs BB\ncall: 22+", PotType::ThreeBet));
}

use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use drill_core::parse_cards;

use crate::*;

const ROOMY: u64 = 10_000_000;

fn turn() -> Game {
    game("Td9d6h2c", "AdKd,87s,99:0.3", "QJs,TT,Ah9h", 200, "75", "allin")
}

/// The street, and whether it had to be solved.
fn ask(cache: &Cache, game: &Game, dealt: &str, options: &SolveOptions) -> (SolvedStreet, bool) {
    let mut was_solved = false;
    let watch = |_| {
        was_solved = true;
        ControlFlow::Continue(())
    };
    (cache.street(game, &parse_cards(dealt).unwrap(), options, watch).unwrap(), was_solved)
}

fn is_solved(cache: &Cache, game: &Game) -> bool {
    ask(cache, game, "", &SolveOptions::default()).1
}

fn files(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect()
}

#[test]
fn a_game_in_other_suits_is_not_solved_again_and_comes_back_in_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let cache = Cache::new(folder.path(), ROOMY);
    let options = SolveOptions::default();
    // With no bets, each hand has one right EV.
    let first = game("Td9d6h2c", "AdKd,87s,99:0.3", "QJs,TT,Ah9h", 200, "none", "none");
    let renamed = game("2h6c9sTs", "AsKs,87s,99:0.3", "QJs,TT,Ac9c", 200, "none", "none");
    assert!(ask(&cache, &first, "3d", &options).1);
    let (stored, was_solved) = ask(&cache, &renamed, "3s", &options);
    assert!(!was_solved);

    let direct = solve(&renamed, &options).unwrap().decisions(&parse_cards("3s").unwrap()).unwrap();
    assert_eq!(stored.decisions.len(), direct.len());
    for (stored, direct) in stored.decisions[0].hands.iter().zip(&direct[0].hands) {
        assert_eq!(stored.hand, direct.hand);
        assert_near(stored.evs[0], direct.evs[0], 0.5);
    }
    let hands = |decision: &Decision| decision.opponent.iter().map(|(hand, _)| hand).collect::<Vec<_>>();
    assert_eq!(hands(&stored.decisions[0]), hands(&direct[0]));
}

#[test]
fn whatever_changes_the_result_changes_the_entry() {
    let folder = tempfile::tempdir().unwrap();
    let cache = Cache::new(folder.path(), ROOMY);
    let changes: [fn(&mut Game); 6] = [
        |_| {},
        |game| game.pot += 1,
        |game| game.oop = "AhKh,87s,99:0.3".parse().unwrap(),
        |game| game.rake = Some(Rake::new(5.0, None)),
        |game| game.locks.push("=1,0".parse().unwrap()),
        |game| game.played.push("bet 9".parse().unwrap()),
    ];
    for change in changes {
        let mut game = turn();
        change(&mut game);
        assert!(is_solved(&cache, &game) && !is_solved(&cache, &game));
    }
    assert!(ask(&cache, &turn(), "", &SolveOptions::default().target(0.4)).1);
    assert!(!ask(&cache, &turn(), "", &SolveOptions::default().threads(1)).1);
}

#[test]
fn a_damaged_or_deleted_cache_costs_a_solve_and_changes_no_result() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cache");
    let cache = Cache::new(&path, ROOMY);
    let again = || ask(&cache, &turn(), "", &SolveOptions::default());
    let (first, _) = again();
    let entry = files(&path).remove(0);
    let whole = fs::read(&entry).unwrap();
    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 1;
    for damaged in [&flipped[..], &whole[..whole.len() - 1], &whole[..5], &[]] {
        fs::write(&entry, damaged).unwrap();
        assert_eq!(again(), (first.clone(), true));
        assert_eq!(again(), (first.clone(), false));
    }
    fs::remove_dir_all(&path).unwrap();
    fs::write(&path, "not a folder").unwrap();
    assert_eq!(again(), (first, true));
}

#[test]
fn a_full_cache_drops_what_was_used_longest_ago_and_nothing_that_is_not_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let [a, b, c] = [100, 101, 102].map(|pot| {
        let mut game = turn();
        game.pot = pot;
        game
    });
    is_solved(&Cache::new(folder.path(), ROOMY), &a);
    let limit = 5 * files(folder.path())[0].metadata().unwrap().len() / 2;
    fs::write(folder.path().join("notes.txt"), "mine").unwrap();
    let cache = Cache::new(folder.path(), limit);
    assert_eq!([&b, &a, &c, &a, &b].map(|game| is_solved(&cache, game)), [true, false, true, false, true]);
    assert_eq!(files(folder.path()).len(), 3);
    is_solved(&Cache::new(folder.path(), 0), &a);
    assert_eq!(files(folder.path()), [folder.path().join("notes.txt")]);
}

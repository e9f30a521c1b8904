use drill_core::parse_cards;
use drill_eval::hand_equities;

use crate::*;

const OOP: &str = "99-66,AJs-A8s,KJs,QJs,JTs,T9s,87s,76s,KQo";
const IP: &str = "TT+,AJs+,A5s,KTs+,98s,65s,AQo+";

fn quick() -> SolveOptions {
    SolveOptions::default().quick(true)
}

fn flop() -> Game {
    let mut game = game("Td9d6h", OOP, IP, 400, "66", "allin");
    game.river.raises = Default::default();
    game
}

#[derive(Default)]
struct Mean {
    sum: f32,
    weight: f32,
}

impl Mean {
    fn add(&mut self, weight: f32, value: impl Into<f32>) {
        self.sum += weight * value.into();
        self.weight += weight;
    }

    fn mean(&self) -> f32 {
        self.sum / self.weight
    }
}

/// A quick flop beside a full one. Each hand counts by how often it meets the decision.
#[derive(Default)]
struct Errors {
    lost: Mean,
    near: Mean,
    rightly_blamed: Mean,
    caught: Mean,
}

impl Errors {
    fn add(&mut self, approximate: &Solution, full: &Solution) {
        let root = full.decision(&Line::default()).unwrap();
        let deals =
            |decision: &Decision| decision.ranges().iter().map(|range| range.total_weight()).product::<f64>();
        for (said, truth) in approximate.decisions(&[]).unwrap().iter().zip(full.decisions(&[]).unwrap()) {
            let losses = |play: &HandPlay| -> Vec<f32> {
                let best = play.evs.iter().copied().fold(f32::MIN, f32::max);
                play.evs.iter().map(|ev| 100.0 * (best - ev) / truth.pot as f32).collect()
            };
            let opposing =
                (deals(&truth) / truth.range().total_weight().max(f64::MIN_POSITIVE) / deals(&root)) as f32;
            for (play, true_play) in said.hands.iter().zip(&truth.hands) {
                let weight = true_play.reach * opposing;
                let true_losses = losses(true_play);
                let main =
                    (0..true_losses.len()).max_by(|&a, &b| play.strategy[a].total_cmp(&play.strategy[b]));
                self.near.add(weight, true_losses[main.unwrap()] <= 1.0);
                self.lost.add(
                    weight,
                    play.strategy.iter().zip(&true_losses).map(|(share, loss)| share * loss).sum::<f32>(),
                );
                for (said, truth) in losses(play).into_iter().zip(true_losses) {
                    self.rightly_blamed.add(weight * f32::from(said >= 3.0), truth >= 1.0);
                    self.caught.add(weight * f32::from(truth >= 5.0), said >= 3.0);
                }
            }
        }
    }
}

impl std::fmt::Display for Errors {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [near, blamed, caught] =
            [&self.near, &self.rightly_blamed, &self.caught].map(|share| 100.0 * share.mean());
        write!(f, "mean loss {:.2}%; main action within 1%: {near:.1}%; ", self.lost.mean())?;
        write!(f, "losses called 3% that are 1%: {blamed:.1}%; losses of 5% called 3%: {caught:.1}%")
    }
}

#[test]
fn with_no_betting_each_hand_is_worth_nearly_its_equity() {
    for board in ["Td9d6h", "Qs8s4s", "Kc7d2h", "8d8c3d", "7c7d7h"] {
        let game = game(board, OOP, IP, 400, "none", "none");
        let root = decision(&solve(&game, &quick()).unwrap(), "");
        let exact = hand_equities(&game.oop, &game.ip, &game.board);
        let errors: Vec<_> = root
            .hands
            .iter()
            .zip(exact)
            .map(|(play, (_, equity))| (play.evs[0] - 100.0 * equity).abs())
            .collect();
        assert_near(errors.iter().sum::<f32>() / errors.len() as f32, 0.0, 0.15);
        assert_near(errors.into_iter().fold(0.0, f32::max), 0.0, 0.6);
    }
}

#[test]
fn rake_and_prizes_are_worth_what_they_are_in_a_full_solve() {
    // Many of these hands split the pot, which prizes value above an even chance.
    let plain = game("AsKd7h", "AQ,KQs,77,T9s", "AQ,KQ,QJs,88", 150, "75", "allin");
    let mut raked = plain.clone();
    raked.rake = Some(Rake::new(10.0, Some(25.0)));
    let mut for_prizes = plain.clone();
    for_prizes.prizes =
        Some(Prizes::new(vec![0.0, 150.0, 240.0, 290.0, 320.0], vec![0.0, 130.0, 230.0, 300.0, 350.0]));
    for game in [plain, raked, for_prizes] {
        let [approximate, full] = [solve(&game, &quick().target(0.3)).unwrap(), solved(&game, 0.3)];
        Player::HEADS_UP
            .into_iter()
            .for_each(|player| assert_near(approximate.ev(player), full.ev(player), 1.0));
    }
}

#[test]
fn a_range_that_a_turn_card_can_wipe_out_is_solved() {
    let game = game("Td9d6h", "AhKh", "QsQc", 200, "75", "allin");
    assert_near(solve(&game, &quick()).unwrap().ev(Player::Oop), solved(&game, 0.3).ev(Player::Oop), 2.0);
}

#[test]
fn a_lock_on_the_river_makes_the_solve_a_full_one() {
    let mut game = game("Td9d6h", "AA,87s", "QQ,JTs", 100, "100", "none");
    game.locks.push("check, check, check, check=0,1".parse().unwrap());
    let solution = solve(&game, &quick()).unwrap();
    assert!(
        !solution.is_quick()
            && solution.ev(Player::Oop) == solve(&game, &SolveOptions::default()).unwrap().ev(Player::Oop)
    );
}

#[test]
fn a_quick_strategy_loses_little_by_the_full_solves_evs() {
    let game = flop();
    let full = solved(&game, 0.2);
    let approximate = solve(&game, &quick()).unwrap();
    assert!(approximate.is_quick() && !full.is_quick());
    assert!(
        4 * memory_needed(&game, &quick()).unwrap() < memory_needed(&game, &SolveOptions::default()).unwrap()
    );
    assert_near(approximate.ev(Player::Oop), full.ev(Player::Oop), 1.0);
    let mut error = Errors::default();
    error.add(&approximate, &full);
    assert!(error.lost.mean() < 0.2 && error.near.mean() > 0.97, "{error}");
}

/// Prints the figures of `docs/solver.md`.
#[test]
#[ignore = "ten full flops; it takes minutes"]
fn the_error_on_flops_that_it_was_not_tuned_on() {
    let wide = "TT-22,AJs-A2s,KJs-K7s,Q9s+,J9s+,T8s+,97s+,86s+,75s+,65s,54s,AQo-ATo,KJo+,QJo";
    let tight = "66+,A8s+,A5s,KTs+,QTs+,JTs,T9s,AJo+,KQo";
    let mut error = Errors::default();
    for (board, oop, ip, stack) in [
        ("Ac7d2h", wide, tight, 1500),
        ("6s5s4d", wide, tight, 700),
        ("KhQd9h", IP, OOP, 400),
        ("JcJd5c", IP, tight, 400),
        ("Jd9d4d", wide, tight, 1800),
        ("8h5d2c", wide, tight, 1800),
        ("QsTc9d", wide, IP, 900),
        ("4h4s2d", tight, wide, 600),
        ("AdKd3c", tight, OOP, 1200),
        ("Th7h6s", OOP, tight, 250),
    ] {
        let mut game = game(board, oop, ip, stack, "75", "allin");
        game.flop = StreetSizes::new("33,70".parse().unwrap(), "3x".parse().unwrap());
        game.max_raises = 1;
        error.add(&solve(&game, &quick()).unwrap(), &solved(&game, 0.2));
    }
    println!("{error}");
    assert!(error.lost.mean() < 0.2 && error.rightly_blamed.mean() > 0.9);
}

/// Prints the figures of `docs/three-way.md`.
#[test]
#[ignore = "four full flops of three players; it takes minutes"]
fn the_error_with_three_players() {
    let mut error = Errors::default();
    for (board, stack) in [("Jd9d4d", 700), ("Kh8h3c", 500), ("8s8d5d", 900), ("Qs7s6d", 300)] {
        let mut game = game(board, OOP, "TT-77,AQs-ATs,KJs+,QJs,JTs,98s,AQo", stack, "75", "none");
        game.middle = Some(IP.parse().unwrap());
        game.flop = StreetSizes::new("40".parse().unwrap(), "3x".parse().unwrap());
        game.max_raises = 1;
        let [approximate, full] = [solve(&game, &quick().target(1.5)).unwrap(), solved(&game, 0.5)];
        error.add(&approximate, &full);
        println!("{board}: {approximate:?} beside {full:?}; so far {error}");
    }
    assert!(error.lost.mean() < 0.3 && error.rightly_blamed.mean() > 0.85);
}

#[test]
fn a_quick_solve_has_the_same_bits_on_any_number_of_threads() {
    let results = [1, 2, 5].map(|threads| {
        let solution = solve(&flop(), &quick().threads(threads).max_iterations(10)).unwrap();
        ["", "2c", "2c3h"].map(|dealt| solution.street(&parse_cards(dealt).unwrap()).unwrap())
    });
    assert!(results[0] == results[1] && results[0] == results[2]);
}

#[test]
fn past_the_flop_a_quick_solution_solves_the_turn_with_every_river() {
    let solution = solve(&flop(), &quick().target(0.1)).unwrap();
    // The spade is solved as the club that stands for it.
    let turn = decision(&solution, "check, check, 2s");
    let mut alone = flop();
    alone.board = "Td9d6h2s".parse().unwrap();
    alone.oop = turn.range();
    alone.ip = turn.opponent.clone();
    let [within, apart] = [turn, decision(&solved(&alone, 0.1), "")].map(|root| {
        let of_hand = |play: &HandPlay| {
            play.reach * play.strategy.iter().zip(&play.evs).map(|(share, ev)| share * ev).sum::<f32>()
        };
        root.hands.iter().map(of_hand).sum::<f32>() / root.range().total_weight() as f32
    });
    assert_near(within, apart, 0.4);
    let rivers = drill_core::Card::ALL
        .map(|river| solution.decisions(&[parse_cards("2s").unwrap()[0], river]).is_ok());
    assert_eq!(rivers.iter().filter(|&&is_dealt| is_dealt).count(), 48);
}

#[test]
fn a_turn_is_solved_in_full_even_when_asked_to_be_quick() {
    let game = game("Td9d6h2c", OOP, IP, 400, "66", "allin");
    let [asked, plain] =
        [quick(), SolveOptions::default()].map(|options| solve(&game, &options).unwrap().street(&[]));
    assert!(asked == plain && !asked.unwrap().is_quick);
}

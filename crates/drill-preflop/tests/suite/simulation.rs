//! Plays a solved three-handed game with real cards at a real table, and compares what each hand wins.

use drill_core::{Card, CardSet, Dice};
use drill_eval::Combo;
use drill_table::{Action, Hand, Next};

use crate::*;

/// In the order of acting: the button, the small blind and the big blind.
const STACKS: [Chips; 3] = [600, 1100, 1500];
const PRIZES: [f64; 3] = [50.0, 30.0, 20.0];

/// The table's seats start with the small blind.
fn seat_of(player: usize) -> usize {
    (player + 2) % 3
}

struct Deal {
    hands: [Combo; 3],
    board: [Card; 5],
}

impl Deal {
    fn with(hero: usize, class: HandClass, dice: &mut Dice) -> Self {
        let own = dice.pick(&class.combos().collect::<Vec<_>>());
        let mut used: CardSet = own.set();
        let mut other = || Combo::new(dice.card(&mut used), dice.card(&mut used)).unwrap();
        let hands = std::array::from_fn(|player| if player == hero { own } else { other() });
        Self { hands, board: std::array::from_fn(|_| dice.card(&mut used)) }
    }

    /// Everyone's chips once these players have moved all-in and the rest have folded.
    fn stacks_after(&self, all_in: &[usize]) -> Vec<f64> {
        let mut setup = Setup::new(50, 100, [1, 2, 0].map(|player| STACKS[player]).to_vec());
        setup.antes = vec![10; 3];
        let mut hand = Hand::new(setup).unwrap();
        (0..3).for_each(|player| {
            hand.deal_hole(seat_of(player), self.hands[player].cards().map(Some)).unwrap()
        });
        while let Some(legal) = hand.table().legal() {
            let enters = all_in.iter().any(|&player| seat_of(player) == legal.seat);
            hand.act(legal.nearest(if enters { Action::RaiseTo(Chips::MAX) } else { Action::Fold })).unwrap();
        }
        if hand.table().next() != Next::Over {
            [&self.board[..3], &self.board[3..4], &self.board[4..]]
                .iter()
                .for_each(|cards| hand.deal_board(cards).unwrap());
            all_in.iter().for_each(|&player| hand.show(seat_of(player), self.hands[player]).unwrap());
        }
        (0..3).map(|player| hand.table().stacks()[seat_of(player)] as f64).collect()
    }
}

fn worth(stacks: &[f64], player: usize, has_prizes: bool) -> f64 {
    if !has_prizes {
        return stacks[player] / 100.0;
    }
    // The stacks rise with the order of acting, so of two who bust the later finishes higher.
    let outlasted = (0..player).filter(|&other| stacks[other] == 0.0).count();
    if stacks[player] == 0.0 { PRIZES[2 - outlasted] } else { naive_icm(stacks, &PRIZES)[player] }
}

/// The mean gain and its standard error.
fn simulate(
    solved: &Equilibrium,
    decision: &Decision,
    class: HandClass,
    has_prizes: bool,
    deals: u32,
) -> (f64, f64) {
    let dice = &mut Dice::new(class.index() as u64);
    let hero = decision.seat;
    let mut gains = Vec::new();
    while gains.len() < deals as usize {
        let deal = Deal::with(hero, class, dice);
        let mut play_on = |mut all_in: Vec<usize>, players: std::ops::Range<usize>| {
            for player in players {
                let frequency = solved
                    .decision(player, &all_in)
                    .map_or(0.0, |it| it.play(deal.hands[player].class()).frequency);
                if f64::from(dice.unit()) < frequency {
                    all_in.push(player);
                }
            }
            all_in
        };
        let before = play_on(Vec::new(), 0..hero);
        if before == decision.all_in() {
            let entering = deal.stacks_after(&play_on([&before[..], &[hero]].concat(), hero + 1..3));
            let folding = deal.stacks_after(&play_on(before, hero + 1..3));
            gains.push(worth(&entering, hero, has_prizes) - worth(&folding, hero, has_prizes));
        }
    }
    let mean = gains.iter().sum::<f64>() / f64::from(deals);
    let variance = gains.iter().map(|gain| (gain - mean).powi(2)).sum::<f64>() / f64::from(deals);
    (mean, (variance / f64::from(deals)).sqrt())
}

fn compare(has_prizes: bool, deals: u32) {
    let mut setup = seated(&STACKS, 50, 100);
    setup.antes.fill(10);
    if has_prizes {
        setup.prizes = PrizePool::Known(payouts(&PRIZES));
    }
    let solved = solve_as_usual(setup).equilibrium;
    assert_eq!(solved.decisions.len(), 6);
    for decision in &solved.decisions {
        for name in ["AQo", "66", "J8s"] {
            let play = decision.play(class(name));
            let (gain, error) = simulate(&solved, decision, class(name), has_prizes, deals);
            let errors_apart = (play.gain - gain) / error.hypot(play.error);
            let report = format!(
                "seat {} after {:?} with {name}: solved {:.3}, simulated {gain:.3} ± {error:.3}, {errors_apart:.1} errors apart",
                decision.seat,
                decision.all_in(),
                play.gain,
            );
            println!("{report}");
            assert!(errors_apart.abs() < 4.0, "{report}");
        }
    }
}

#[test]
fn real_deals_confirm_the_gains_in_chips() {
    compare(false, 20_000);
}

#[test]
fn real_deals_confirm_the_gains_in_prizes() {
    compare(true, 20_000);
}

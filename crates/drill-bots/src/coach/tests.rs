//! The coach's equity beside `drill-eval`'s, against the ranges that only this crate can see.

use drill_core::{Deck, Dice};
use drill_eval::{Charts, Range, Sampling, sampled_equity};
use drill_table::{Hand, Setup};

use super::*;
use crate::Bot;

#[test]
fn multiway_equity_is_within_three_points_of_the_equity_calculator() {
    let charts = RankedCharts::new(Charts::builtin().clone());
    let mut dice = Dice::new(1);
    let mut by_rivals = [0; 6];
    let mut side_pots = 0;
    let mut worst = 0.0_f64;
    for seed in 0..90 {
        let stacks = (0..6).map(|_| if seed % 2 == 0 { 1000 } else { dice.between_u64(30, 600) }).collect();
        let mut hand = Hand::new(Setup::new(5, 10, stacks)).unwrap();
        let mut deck = Deck::shuffled(&mut dice);
        hand.run_dealer(&mut deck);
        while let Some(legal) = hand.table().legal() {
            let view = hand.view(legal.seat).unwrap();
            let rivals = stakes::rivals(&view, &legal);
            if rivals.len() > 1
                && dice.between(0, 2) == 0
                && let Some(coach) = advise(&view, &[], &charts).unwrap().equity
            {
                let pots = stakes::pots(&view, &legal, &rivals);
                let share = |pot: &stakes::Pot| {
                    let range = |&seat| {
                        Tendencies::BY_THE_BOOK.range(&view, seat, usize::MAX, &charts, &mut Dice::new(0))
                    };
                    let mut ranges = vec![Range::from(view.hand)];
                    ranges.extend(pot.rivals.iter().map(|seat| range(seat).into_iter().collect()));
                    let equity =
                        sampled_equity(&ranges, view.table.board(), Sampling { samples: 20_000, seed });
                    f64::from(pot.share) * equity.unwrap().shares[0]
                };
                worst = worst.max((f64::from(coach) - pots.iter().map(share).sum::<f64>()).abs());
                by_rivals[rivals.len()] += 1;
                side_pots += usize::from(pots.len() > 1);
            }
            let mut bot =
                Bot::new(dice.pick(&["maniac", "loose-fish"]).parse().unwrap(), dice.next_u64(), &charts);
            hand.act(if dice.coin() { Action::CheckOrCall } else { bot.decide(&view).unwrap().action })
                .unwrap();
            hand.run_dealer(&mut deck);
        }
    }
    println!("worst gap {worst:.4}; by rivals {by_rivals:?}; {side_pots} with side pots");
    assert!(worst < 0.03);
    assert!(by_rivals[2..].iter().all(|&count| count >= 10) && side_pots >= 10);
}

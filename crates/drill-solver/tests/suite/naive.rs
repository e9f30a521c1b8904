//! A best response that walks the reported decisions one hand and one card at a time.

use std::collections::HashMap;

use drill_core::{ActionKind, Card};
use drill_eval::{Board, Combo};

use crate::*;

struct Walk<'a> {
    game: &'a Game,
    streets: &'a HashMap<Cards, Vec<Decision>>,
    player: Player,
    hand: Combo,
    exploits: bool,
}

type Cards = Vec<Card>;
type Opponents = Vec<(Combo, f64)>;

impl Walk<'_> {
    /// The sum over the opponent's hands of weight times winnings.
    fn value(&self, board: Board, line: &[Action], spent: ByPlayer<u32>, others: &Opponents) -> f64 {
        let pot = f64::from(self.game.pot + spent.oop + spent.ip);
        let paid = f64::from(spent[self.player]);
        let Some(decision) = self.streets[board.cards()].iter().find(|decision| decision.line == line) else {
            if board.cards().len() == 5 {
                let share =
                    |other| (board.strength(self.hand).cmp(&board.strength(other)) as i8 + 1) as f64 / 2.0;
                return others.iter().map(|&(other, weight)| weight * (share(other) * pot - paid)).sum();
            }
            let cards = Card::ALL.into_iter().filter(|&card| !self.hand.set().contains(card));
            let next = cards.filter_map(|card| {
                let others =
                    others.iter().copied().filter(|(other, _)| !other.set().contains(card)).collect();
                Some(self.value(board.with(card)?, line, spent, &others))
            });
            return next.sum::<f64>() / (48 - board.cards().len()) as f64;
        };
        let actor = decision.player;
        let is_ours = actor == self.player;
        let share = |hand, action: usize| {
            f64::from(decision.hands.iter().find(|play| play.hand == hand).unwrap().strategy[action])
        };
        let values = decision.actions.iter().enumerate().map(|(index, &action)| {
            let others: Opponents = others
                .iter()
                .map(|&(other, weight)| (other, if is_ours { weight } else { weight * share(other, index) }))
                .collect();
            let mut spent = spent;
            match action.kind {
                ActionKind::Fold => {
                    return others
                        .iter()
                        .map(|(_, weight)| weight * (if is_ours { 0.0 } else { pot } - paid))
                        .sum();
                }
                ActionKind::Raise => {
                    spent[actor] = spent[actor.other()] - line[line.len() - 1].amount + action.amount
                }
                _ => spent[actor] += action.amount,
            }
            self.value(board, &[line, &[action]].concat(), spent, &others)
        });
        match (is_ours, self.exploits) {
            (true, true) => values.fold(f64::MIN, f64::max),
            (true, false) => values.enumerate().map(|(index, value)| share(self.hand, index) * value).sum(),
            (false, _) => values.sum(),
        }
    }
}

fn all_streets(
    solution: &Solution,
    board: Board,
    dealt: &[Card],
    streets: &mut HashMap<Cards, Vec<Decision>>,
) {
    streets.insert(board.cards().to_vec(), solution.decisions(dealt).unwrap());
    for (card, next) in Card::ALL.into_iter().filter_map(|card| Some((card, board.with(card)?))) {
        all_streets(solution, next, &[dealt, &[card]].concat(), streets);
    }
}

fn assert_agrees_with_naive(game: &Game) {
    let solution = solve(game, &SolveOptions::default().max_iterations(12)).unwrap();
    let mut streets = HashMap::new();
    all_streets(&solution, game.board, &[], &mut streets);
    let value = |player: Player, exploits| {
        let mut sum = 0.0;
        let mut total = 0.0;
        for (hand, weight) in game.range(player).without(game.board.set()).iter() {
            let others = game.range(player.other()).without(game.board.set() | hand.set());
            let walk = Walk { game, streets: &streets, player, hand, exploits };
            let value = walk.value(
                game.board,
                &[],
                ByPlayer::default(),
                &others.iter().map(|(other, weight)| (other, weight.into())).collect(),
            );
            if player == Player::Oop && exploits {
                let play =
                    streets[game.board.cards()][0].hands.iter().find(|play| play.hand == hand).unwrap();
                assert_near(
                    play.evs.iter().copied().fold(f32::MIN, f32::max),
                    (value / others.total_weight()) as f32,
                    0.005,
                );
            }
            sum += f64::from(weight) * value;
            total += f64::from(weight) * others.total_weight();
        }
        (sum / total) as f32
    };
    assert!(solution.exploitability() > 0.1);
    assert_near(
        solution.exploitability(),
        (value(Player::Oop, true) + value(Player::Ip, true) - 100.0) / 2.0,
        0.005,
    );
    assert_near(solution.ev(Player::Oop), value(Player::Oop, false), 0.005);
}

#[test]
fn exploitability_and_evs_agree_with_a_naive_best_response() {
    assert_agrees_with_naive(&game(
        "AhQh7h4s2c",
        "KhJh,AK:0.6,77,65s:0.3",
        "AQs,AK:0.4,9h8h,JJ",
        500,
        "50,125",
        "3x",
    ));
    assert_agrees_with_naive(&game("Td9d6h2h", "99,AJs,87s:0.5", "JJ,AJs,KQs", 300, "75", "allin"));
    assert_agrees_with_naive(&game("Jh8h3h", "AJs,T9s", "AQs,88", 100, "100", "none"));
}

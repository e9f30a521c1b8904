//! Values and best responses counted deal by deal, with each pot paid out a chip at a time.

use std::collections::HashMap;

use drill_core::{ActionKind, Card, CardSet};
use drill_eval::{Board, Combo};

use super::three;
use crate::*;

/// The three hands, and how likely the other two are to have played this way.
type Deal = ([Combo; 3], f64);

#[derive(Clone, Copy, Default)]
struct Chips {
    spent: [u32; 3],
    /// What had been spent when the street began.
    before: [u32; 3],
    folded: [bool; 3],
}

struct Count<'a> {
    game: &'a Game,
    streets: HashMap<Vec<Card>, Vec<Decision>>,
    /// What it is worth to end with so many chips, and to knock a player out.
    worth: fn(f64) -> f64,
    bounty: f64,
}

fn place(player: Player) -> usize {
    Player::THREE_WAY.iter().position(|&it| it == player).unwrap()
}

impl Count<'_> {
    fn pay(&self, hero: usize, board: &Board, hands: &[Combo; 3], chips: &Chips) -> f64 {
        let stacks = Vec::from(self.game.stacks());
        let side_pot = self.game.short.map_or(0, |short| short.side_pot);
        let mut pots =
            vec![(self.game.pot - side_pot, [true; 3]), (side_pot, [0, 1, 2].map(|it| stacks[it] > 0))];
        for chip in 1..=*chips.spent.iter().max().unwrap() {
            let payers = chips.spent.map(|spent| spent >= chip);
            pots.push((payers.iter().filter(|&&pays| pays).count() as u32, payers));
        }
        let matched: u32 = pots.iter().map(|&(size, _)| size).filter(|&size| size != 1).sum();
        let kept =
            1.0 - self.game.rake.map_or(0.0, |rake| f64::from(rake.of(matched.into())) / f64::from(matched));
        let rank = |seat: usize| (!chips.folded[seat], board.strength(hands[seat]));
        let mut ends = [0, 1, 2].map(|seat| f64::from(stacks[seat] - chips.spent[seat]));
        let mut heros_last_share = [0.0; 3];
        for (size, payers) in pots.into_iter().filter(|&(size, _)| size > 0) {
            let payers = || (0..3).filter(move |&seat| payers[seat]);
            let winners: Vec<_> =
                payers().filter(|&seat| Some(rank(seat)) == payers().map(rank).max()).collect();
            let each = if size == 1 { 1.0 } else { kept * f64::from(size) / winners.len() as f64 };
            winners.iter().for_each(|&seat| ends[seat] += each);
            payers().for_each(|seat| {
                heros_last_share[seat] = f64::from(winners.contains(&hero)) / winners.len() as f64
            });
        }
        let knockouts: f64 =
            (0..3).filter(|&seat| seat != hero && ends[seat] == 0.0).map(|it| heros_last_share[it]).sum();
        (self.worth)(ends[hero]) - (self.worth)(stacks[hero].into()) + self.bounty * knockouts
    }

    /// All the deals give hero the same hand.
    fn value(
        &self,
        hero: usize,
        responds: bool,
        board: Board,
        line: &[Action],
        chips: Chips,
        deals: &[Deal],
    ) -> f64 {
        let is_won = chips.folded.iter().filter(|&&folded| folded).count() == 2;
        let decision = self.streets[board.cards()].iter().find(|decision| decision.line == line);
        let Some(decision) = decision.filter(|_| !deals.is_empty()) else {
            if is_won || board.cards().len() == 5 || deals.is_empty() {
                return deals
                    .iter()
                    .map(|(hands, weight)| weight * self.pay(hero, &board, hands, &chips))
                    .sum();
            }
            let next = Card::ALL.into_iter().filter_map(|card| {
                let fits = |(hands, _): &&Deal| hands.iter().all(|hand| !hand.set().contains(card));
                let deals: Vec<_> = deals.iter().filter(fits).copied().collect();
                Some(self.value(
                    hero,
                    responds,
                    board.with(card)?,
                    line,
                    Chips { before: chips.spent, ..chips },
                    &deals,
                ))
            });
            return next.sum::<f64>() / (46 - board.cards().len()) as f64;
        };
        let actor = place(decision.player);
        let share = |hand, action: usize| {
            f64::from(decision.hands.iter().find(|it| it.hand == hand).unwrap().strategy[action])
        };
        let values = decision.actions.iter().enumerate().map(|(index, &action)| {
            let mut chips = chips;
            match action.kind {
                ActionKind::Fold => chips.folded[actor] = true,
                ActionKind::Bet | ActionKind::Raise => {
                    chips.spent[actor] = chips.before[actor] + action.amount
                }
                _ => chips.spent[actor] += action.amount,
            }
            let after = |&(hands, weight): &Deal| {
                (hands, if actor == hero { weight } else { weight * share(hands[actor], index) })
            };
            self.value(
                hero,
                responds,
                board,
                &[line, &[action]].concat(),
                chips,
                &Vec::from_iter(deals.iter().map(after)),
            )
        });
        match actor == hero {
            true if responds && !self.game.is_locked_at(line) => values.fold(f64::MIN, f64::max),
            true => values.enumerate().map(|(index, value)| share(deals[0].0[hero], index) * value).sum(),
            false => values.sum(),
        }
    }
}

fn deals(game: &Game) -> Vec<Deal> {
    let [oop, middle, ip] = Player::THREE_WAY.map(|player| game.range(player).without(game.board.set()));
    let mut deals = Vec::new();
    for (one, first) in oop.iter() {
        for (two, second) in middle.iter() {
            deals.extend(
                ip.iter().map(|(three, third)| ([one, two, three], f64::from(first * second * third))),
            );
        }
    }
    deals.retain(|(hands, _)| hands.iter().fold(CardSet::EMPTY, |all, hand| all | hand.set()).len() == 6);
    deals
}

fn assert_agrees(game: &Game, worth: fn(f64) -> f64, bounty: f64, slack: f32) {
    let solution = solve(game, &SolveOptions::default().max_iterations(4)).unwrap();
    let mut streets = HashMap::from([(game.board.cards().to_vec(), solution.decisions(&[]).unwrap())]);
    for (card, river) in Card::ALL.into_iter().filter_map(|card| Some((card, game.board.with(card)?))) {
        streets.insert(river.cards().to_vec(), solution.decisions(&[card]).unwrap());
    }
    let count = Count { game, streets, worth, bounty };
    let mut deals = deals(game);
    let all: f64 = deals.iter().map(|(_, weight)| weight).sum();
    assert!(solution.exploitability() > 0.3);
    for (hero, player) in Player::THREE_WAY.into_iter().enumerate() {
        deals.sort_by_key(|(hands, _)| hands[hero]);
        let by_hand = || deals.chunk_by(|one, next| one.0[hero] == next.0[hero]);
        let value = |responds, deals| count.value(hero, responds, game.board, &[], Chips::default(), deals);
        let [as_played, at_best] =
            [false, true].map(|responds| by_hand().map(|it| value(responds, it)).sum::<f64>() / all);
        assert_near(solution.ev(player), as_played as f32, slack);
        assert_near(solution.gains().unwrap()[player], (at_best - as_played) as f32, slack);

        let first = &count.streets[game.board.cards()][0];
        for deals in by_hand().filter(|_| first.player == player) {
            let play = first.hands.iter().find(|play| play.hand == deals[0].0[hero]).unwrap();
            let expected = value(true, deals) / deals.iter().map(|(_, weight)| weight).sum::<f64>();
            assert_near(play.evs.iter().copied().fold(f32::MIN, f32::max), expected as f32, slack);
        }
    }
}

/// They share cards and whole hands, and two or three can tie.
const RANGES: [&str; 3] =
    ["AKs,AsKd:0.6,7c7d,6h5h:0.3,KhJh", "AsQs,AKs:0.4,9h8h,JhJd,JsJc", "AKs:0.7,AsKd,QsQd,Ts9s,6h5h"];
const RIVER: &str = "Ah7h4s2cQc";

fn in_chips(game: &Game) {
    assert_agrees(game, |chips| chips, 0.0, 0.005);
}

#[test]
fn a_river_agrees_with_a_count_over_all_deals() {
    in_chips(&three(RIVER, RANGES, [200; 3], "40,100", "allin"));
}

#[test]
fn so_do_side_pots_with_each_player_short() {
    for stacks in [[45, 220, 300], [220, 70, 220], [220, 220, 25]] {
        in_chips(&three(RIVER, RANGES, stacks, "40", "3x"));
    }
}

#[test]
fn so_do_an_earlier_side_pot_a_rake_and_a_lock() {
    let mut game = three(RIVER, RANGES, [150, 0, 150], "40", "allin");
    game.short.as_mut().unwrap().side_pot = 34;
    game.rake = Some(Rake::new(5.0, Some(11.0)));
    in_chips(&game);

    let mut game = three(RIVER, RANGES, [150, 60, 150], "80", "allin");
    game.rake = Some(Rake::new(5.0, Some(11.0)));
    game.locks.push("bet 80=0.25,0.75".parse().unwrap());
    in_chips(&game);
}

#[test]
fn so_does_a_turn() {
    in_chips(&three(
        "Ah7h4s2c",
        ["AKs,7c7d,6h5h:0.3", "AsKs,9h8h,JhJd", "AdKd,QsQd,6h5h"],
        [90, 90, 40],
        "50",
        "none",
    ));
}

#[test]
fn so_do_prizes_and_bounties() {
    fn worth(chips: f64) -> f64 {
        chips * (1.5 - chips / 1000.0)
    }
    let mut game = three(RIVER, RANGES, [150, 60, 150], "40", "allin");
    game.prizes = Some(Prizes::of_three(
        |shares| shares.map(|share| worth(460.0 * share)),
        ByPlayer::of_three(|_| 35.0),
    ));
    // The grid of prizes is flat between its points.
    assert_agrees(&game, worth, 35.0, 0.1);
}

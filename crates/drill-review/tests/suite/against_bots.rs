//! What the exploit earns on the river, valued by the bots' own replies.
//!
//! The button opens and a bot calls in the big blind. Lines on which the bot bets before the river are left out, since
//! each would cost solves of its own. A decision is valued over hands with which the bot, asked again, plays that line.

use std::collections::HashMap;
use std::sync::LazyLock;

use drill_bots::{Bot, Leanings, Observed, Profile, RankedCharts, Simulation};
use drill_core::{ActionKind, Card, CardSet, Dice, Street};
use drill_eval::{Charts, Combo};
use drill_review::{Decision, Reviewer};
use drill_table::{Action, Hand, Next, Setup};

const BOTS: [&str; 3] = ["calling-station:medium", "nit:medium", "maniac:medium"];
const FLOPS: u64 = 6;
const DECISIONS_A_FLOP: usize = 50;
const HANDS_OBSERVED: usize = 200;
const BOT_HANDS: usize = 80;
const MOST_DRAWS: usize = 40_000;
const BIG_BLIND: u64 = 10;
const BOT: usize = 1;
const HERO: usize = 5;

static CHARTS: LazyLock<RankedCharts> = LazyLock::new(|| RankedCharts::new(Charts::builtin().clone()));

fn leanings(bot: Profile) -> Leanings {
    let tag = "tag".parse().unwrap();
    let mut simulation = Simulation::new(&[bot, tag, tag, tag, tag, tag], 1, &CHARTS).unwrap();
    let mut observed = Observed::default();
    for _ in 0..HANDS_OBSERVED {
        let played = simulation.play_hand();
        observed.record(played.hand.table(), played.seat_of(0), &played.think_ms);
    }
    observed.leanings().unwrap()
}

fn any_hand(mut used: CardSet, dice: &mut Dice) -> Combo {
    Combo::new(dice.card(&mut used), dice.card(&mut used)).unwrap()
}

fn bots_action(bot: Profile, hand: &Hand, dice: &mut Dice) -> Action {
    Bot::new(bot, dice.next_u64(), &CHARTS).decide(&hand.view(BOT).unwrap()).unwrap().action
}

/// Plays to hero's first turn on the river. `choose` gives each action after the open, or gives up.
fn to_the_river(
    cards: [Combo; 2],
    board: &[Card],
    mut choose: impl FnMut(&Hand, usize) -> Option<Action>,
) -> Option<Hand> {
    let mut hand = Hand::new(Setup::new(5, BIG_BLIND, vec![1000; 6])).unwrap();
    for seat in 0..6 {
        let known = [HERO, BOT].iter().position(|&it| it == seat).map(|place| cards[place].cards().map(Some));
        hand.deal_hole(seat, known.unwrap_or_default()).unwrap();
    }
    for action in [Action::Fold, Action::Fold, Action::Fold, Action::RaiseTo(25), Action::Fold] {
        hand.act(action).unwrap();
    }
    loop {
        let dealt = hand.table().board().cards().len();
        match hand.table().next() {
            Next::Action(HERO) if dealt == board.len() => return Some(hand),
            Next::Action(seat) => hand.act(choose(&hand, seat)?).unwrap(),
            Next::Board(street) => hand.deal_board(&board[dealt..street.board_len()]).unwrap(),
            _ => return None,
        }
    }
}

/// Hero's mix at each of the river's decisions: the equilibrium's, and then the exploit's.
struct Policies<'a> {
    reviewer: &'a Reviewer,
    leanings: Leanings,
    by_line: HashMap<String, [Vec<(Action, f32)>; 2]>,
}

impl Policies<'_> {
    fn at(&mut self, hand: &Hand) -> [Vec<(Action, f32)>; 2] {
        let line = format!("{:?}", hand.table().moves().map(|made| made.action()).collect::<Vec<_>>());
        let find = || {
            let decision = Decision::at(hand, Action::CheckOrCall).unwrap();
            let exploit = self.reviewer.exploit(&decision, &self.leanings).unwrap().unwrap();
            let actions = exploit.options.iter().map(|option| match option.action {
                ActionKind::Fold => Action::Fold,
                ActionKind::Check | ActionKind::Call => Action::CheckOrCall,
                _ => hand
                    .table()
                    .legal()
                    .unwrap()
                    .nearest(Action::RaiseTo((option.amount * BIG_BLIND as f32).round() as u64)),
            });
            let usual: Vec<_> = actions.zip(exploit.options.iter().map(|option| option.frequency)).collect();
            let exploiting = exploit.best_index.map_or(usual.clone(), |best| vec![(usual[best].0, 1.0)]);
            [usual, exploiting]
        };
        self.by_line.entry(line).or_insert_with(find).clone()
    }

    /// In big blinds, hero's final stack. The same `seed` gives the bot the same luck under both policies.
    fn worth(&mut self, mut hand: Hand, policy: usize, bot: Profile, seed: u64) -> f32 {
        let dice = &mut Dice::new(seed);
        if hand.table().next() == Next::Action(BOT) {
            hand.act(bots_action(bot, &hand, dice)).unwrap();
        }
        hand.run_dealer_at_random(dice);
        if hand.table().next() == Next::Over {
            return hand.table().seats()[HERO].stack as f32 / BIG_BLIND as f32;
        }
        let mut mix = self.at(&hand)[policy].clone();
        mix.retain(|&(_, share)| share > 0.01);
        let total: f32 = mix.iter().map(|it| it.1).sum();
        let branch = |(action, share): (Action, f32)| {
            let mut next = hand.clone();
            next.act(action).unwrap();
            share / total * self.worth(next, policy, bot, seed.wrapping_add(1))
        };
        mix.into_iter().map(branch).sum()
    }
}

/// What the exploit gains in one deal. `None` where that does not reach the river.
fn gain(
    bot: Profile,
    turn: &[Card],
    early: &Reviewer,
    policies: &mut Policies,
    dice: &mut Dice,
) -> Option<f32> {
    let mut used = CardSet::of(turn);
    let board = [turn, &[dice.card(&mut used)]].concat();
    let own = any_hand(used, dice);
    used = used | own.set();
    let played = to_the_river([own, any_hand(used, dice)], &board, |hand, seat| {
        let table = hand.table();
        if seat == HERO {
            return early.sample(&Decision::at(hand, Action::CheckOrCall)?, dice).unwrap();
        }
        let is_opened = dice.unit() < table.preflop_line().range(HERO, Charts::builtin()).range.weight(own);
        let action = bots_action(bot, hand, dice);
        match table.board().street() {
            Street::River => Some(action),
            street => {
                (action == Action::CheckOrCall && (is_opened || street > Street::Preflop)).then_some(action)
            }
        }
    })?;

    let line: Vec<_> = played.table().moves().map(|made| made.action()).collect();
    let again = (0..MOST_DRAWS).filter_map(|_| {
        to_the_river([own, any_hand(used, dice)], &board, |hand, seat| {
            Some(line[hand.table().moves().count()])
                .filter(|&it| seat == HERO || bots_action(bot, hand, dice) == it)
        })
    });
    let hands: Vec<_> = [played.clone()].into_iter().chain(again).take(BOT_HANDS).collect();
    policies.by_line.clear();
    let gains = hands.iter().map(|hand| {
        let seed = dice.next_u64();
        policies.worth(hand.clone(), 1, bot, seed) - policies.worth(hand.clone(), 0, bot, seed)
    });
    Some(gains.sum::<f32>() / hands.len() as f32)
}

#[test]
#[ignore = "takes about ten minutes"]
fn the_exploit_earns_more_than_the_equilibrium() {
    let cache = tempfile::tempdir().unwrap();
    let reviewers = [(); 2].map(|()| crate::reviewer().with_cache(cache.path(), 1_000_000_000));
    let least_gains = BOTS.map(|name| {
        let bot: Profile = name.parse().unwrap();
        let mut policies =
            Policies { reviewer: &reviewers[0], leanings: leanings(bot), by_line: HashMap::new() };
        let mut gains = Vec::new();
        for seed in 0..FLOPS {
            let dice = &mut Dice::new(seed);
            let mut used = CardSet::EMPTY;
            let cards = [(); 5].map(|()| dice.card(&mut used));
            let turns = [[cards[0], cards[1], cards[2], cards[3]], [cards[0], cards[1], cards[2], cards[4]]];
            let deals =
                turns.iter().cycle().filter_map(|turn| gain(bot, turn, &reviewers[1], &mut policies, dice));
            gains.extend(deals.take(DECISIONS_A_FLOP));
        }
        let count = gains.len() as f32;
        let mean = gains.iter().sum::<f32>() / count;
        let margin = 1.96
            * (gains.iter().map(|gain| (gain - mean).powi(2)).sum::<f32>() / (count - 1.0) / count).sqrt();
        println!("{name}: {mean:.3} ± {margin:.3} BB in {count} decisions, by {:?}", policies.leanings);
        mean - margin
    });
    assert!(least_gains.iter().all(|&gain| gain > 0.0));
}

use drill_analysis::{Analysis, PotInPlay, table_action};
use drill_core::{Dice, Grade, Street};
use drill_eval::Combo;
use drill_history::History;
use drill_review::{Decision, OwnHand};
use drill_solver::Player;
use drill_table::{Action, Hand, Next, Setup};

const HANDS: u64 = 70;
/// A blunder loses at least this share of the pot.
const BLUNDER: f32 = 0.1;

/// Three-handed at 100 BB. The button opens, and the big blind calls, or 3-bets and is called.
fn to_the_flop(cards: [[Option<drill_core::Card>; 2]; 2], is_three_bet: bool) -> Hand {
    let mut hand = Hand::new(Setup::new(5, 10, vec![1000; 3])).unwrap();
    for (seat, cards) in [[None; 2], cards[0], cards[1]].into_iter().enumerate() {
        hand.deal_hole(seat, cards).unwrap();
    }
    let line =
        [Action::RaiseTo(25), Action::Fold].into_iter().chain(is_three_bet.then_some(Action::RaiseTo(100)));
    line.chain([Action::CheckOrCall]).for_each(|action| hand.act(action).unwrap());
    hand
}

fn played_by_the_solver(analysis: &Analysis, seed: u64) -> Hand {
    let mut dice = Dice::new(seed);
    let is_three_bet = seed % 2 == 1;
    let mut unknown = to_the_flop([[None; 2]; 2], is_three_bet);
    unknown.run_dealer_at_random(&mut dice);
    let flop = *unknown.table().board();
    let ranges = PotInPlay::of(unknown.table(), analysis.ranges()).unwrap().start.ranges;
    let mut seen = flop.set();
    let cards = Player::HEADS_UP.map(|player| {
        let live: Vec<_> = ranges[player].without(seen).iter().collect();
        let cards: Combo = dice.pick_weighted(&live).unwrap();
        seen = seen | cards.set();
        cards.cards().map(Some)
    });
    let mut hand = to_the_flop(cards, is_three_bet);
    hand.deal_board(flop.cards()).unwrap();
    while hand.table().next() != Next::Over {
        if let Some(legal) = hand.table().legal() {
            let cards = hand.view(legal.seat).unwrap().hand;
            hand.act(analysis.sample(hand.table(), cards, &mut dice).unwrap()).unwrap();
        }
        hand.run_dealer_at_random(&mut dice);
    }
    hand
}

#[test]
#[ignore = "takes about five minutes"]
fn the_solvers_own_play_is_seldom_a_mistake() {
    let (analysis, reviewer) = (Analysis::default(), crate::reviewer());
    let mut grades = Vec::new();
    for seed in 0..HANDS {
        let history = History::new(played_by_the_solver(&analysis, seed));
        for hero in ["p2", "p3"] {
            let verdicts = reviewer.review(&OwnHand::new(history.clone(), Some(hero)).unwrap()).unwrap();
            grades.extend(verdicts.iter().filter(|it| it.street > Street::Preflop).map(|it| it.grade));
        }
    }
    let mistakes = grades.iter().filter(|&&grade| grade == Some(Grade::Mistake)).count();
    println!("{mistakes} mistakes in {} decisions after the flop", grades.len());
    assert!(100 * mistakes < 3 * grades.len());
}

#[test]
#[ignore = "takes about five minutes"]
fn a_blunder_planted_in_the_solvers_own_play_is_caught_nine_times_in_ten() {
    let (analysis, reviewer) = (Analysis::default(), crate::reviewer());
    let mut caught = Vec::new();
    for seed in 0..HANDS {
        let stages = played_by_the_solver(&analysis, seed).stages();
        for stage in stages.iter().filter(|it| !it.table().board().cards().is_empty()) {
            let table = stage.table();
            let Some(legal) = table.legal() else { continue };
            let pot = PotInPlay::of(table, analysis.ranges()).unwrap();
            let found = analysis.locate(table, &pot, stage.view(legal.seat).unwrap().hand, None).unwrap();
            let decision = &found.node().decision;
            for (place, &action) in decision.actions.iter().enumerate() {
                let loss = found.play().loss(place) / decision.pot as f32;
                if loss >= BLUNDER {
                    let planted = Decision::at(stage, table_action(action, &legal)).unwrap();
                    let verdict = reviewer.lesson(&planted).unwrap().verdict;
                    if verdict.grade != Some(Grade::Mistake) {
                        println!(
                            "missed {:.0}% of the pot: {}, {:?}",
                            100.0 * loss,
                            verdict.played_label,
                            verdict.not_graded
                        );
                    }
                    caught.push(verdict.grade == Some(Grade::Mistake));
                }
            }
        }
    }
    let count = caught.iter().filter(|&&is_caught| is_caught).count();
    println!("{count} of {} blunders are caught", caught.len());
    assert!(10 * count >= 9 * caught.len());
}

//! Any-hand dealing, against plain readings of its own cards and words.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use drill_eval::{Board, Combo, Holding, Range};
use drill_gen::DifficultyLevel::*;
use drill_gen::TrainingTopic::*;
use drill_preflop::{Betting, RangeSource, SolvedRanges};
use drill_spots::needs_a_solve;

use crate::invariants::assert_well_formed;
use crate::*;

/// One situation of each topic that needs a solve, and several of the others.
pub(crate) static DRILLS: LazyLock<Vec<Drill>> = LazyLock::new(|| {
    let is_dealt = |request: &TrainingRequest| !needs_a_solve(request.topic) || request.rng_seed < Some(4);
    requests(20).filter(is_dealt).map(|request| deal(request, Dealing::AnyHand)).collect()
});

fn computed() -> impl Iterator<Item = &'static Drill> {
    DRILLS.iter()
}

fn of_topic(topic: TrainingTopic) -> impl Iterator<Item = &'static Drill> {
    DRILLS.iter().filter(move |drill| drill.scenario.topic == topic)
}

fn best(drill: &Drill) -> &OptionFacts {
    drill.facts.options.iter().find(|option| option.grade == Grade::Best).unwrap()
}

fn cards(drill: &Drill) -> (Combo, Board) {
    let table = &drill.scenario.table_setup;
    (Combo::new(table.hero_hand[0], table.hero_hand[1]).unwrap(), Board::new(&table.board).unwrap())
}

#[test]
fn every_drill_is_well_formed_and_names_its_basis() {
    for drill in DRILLS.iter() {
        let Drill { scenario, facts, .. } = drill;
        assert_well_formed(drill);
        assert_eq!(scenario.table_setup.board.len(), scenario.topic.street().board_len());
        let basis = match scenario.topic.number() {
            1 | 9 | 11 | 12 => Basis::Preflop,
            3 => Basis::Equity,
            5 => Basis::PushFold,
            16 => Basis::Quick,
            _ => Basis::Solved,
        };
        assert_eq!((facts.dealing, facts.basis), (Dealing::AnyHand, basis));
        assert_eq!(&serde_json::from_str::<Drill>(&serde_json::to_string(drill).unwrap()).unwrap(), drill);
    }
}

#[test]
fn the_question_and_the_labels_quote_the_chips_of_the_facts() {
    for Drill { scenario, facts, .. } in computed() {
        let table = &scenario.table_setup;
        let blinds = |chips| BigBlinds::new(chips, table.game_type.big_blind()).to_string();
        let says_the_pot = scenario.question.contains(&format!("The pot is {}", blinds(facts.pot)));
        assert!(says_the_pot || facts.basis == Basis::PushFold, "{}", scenario.question);
        for (answer, option) in scenario.answers.iter().zip(&facts.options).filter(|(_, it)| it.amount > 0) {
            assert!(answer.text.contains(&format!(" {}", blinds(option.amount))), "{}", answer.text);
            assert!(option.amount <= hero(scenario).stack);
        }
        let uncounted = if table.board.is_empty() { 0 } else { table.current_bet };
        assert_eq!(table.pot_size + uncounted, facts.pot);
    }
}

#[test]
fn a_mistake_is_always_on_offer_and_is_worth_less_than_the_answer() {
    for drill in computed() {
        let mistakes: Vec<_> = drill.facts.options.iter().filter(|it| it.grade == Grade::Mistake).collect();
        assert!(!mistakes.is_empty(), "{}", drill.scenario.question);
        let least =
            if drill.facts.ev_unit == Some(EvUnit::Chips) { 0.01 * drill.facts.pot as f32 } else { 0.0 };
        for mistake in mistakes {
            assert!(mistake.frequency.is_none_or(|frequency| frequency < 0.05));
            assert!(mistake.ev.is_some_and(|ev| best(drill).ev.unwrap() - ev > least));
        }
    }
    // Now and then no hand that looks alike plays differently.
    let with_a_contrast =
        computed().filter(|drill| answer(&drill.scenario).explanation.contains("he nearest "));
    assert!(4 * with_a_contrast.count() > 3 * computed().count());
}

#[test]
fn a_key_says_what_the_hand_is_and_does() {
    for drill in computed() {
        let (kind, play) = drill.scenario.branch_key.split_once(':').unwrap();
        let plays: &[_] = match best(drill).action {
            ActionKind::Fold => &["folds"],
            ActionKind::Check => &["checks"],
            ActionKind::Call => &["calls", "limps"],
            ActionKind::Bet => &["bets", "bets-small", "bets-large"],
            ActionKind::Raise => &["raises", "jams", "calls"],
        };
        assert!(plays.contains(&play), "{kind}:{play}");

        let (hand, board) = cards(drill);
        let [high, low] = hand.cards();
        let on_board = |card: Card| board.cards().iter().filter(|other| other.rank == card.rank).count();
        let top = board.cards().iter().map(|card| card.rank).max();
        let is_unpaired = high.rank != low.rank && on_board(high) + on_board(low) == 0;
        let of_a_suit =
            |card: Card| [high, low].iter().chain(board.cards()).filter(|it| it.suit == card.suit).count();
        let has_four_of_a_suit = of_a_suit(high).max(of_a_suit(low)) == 4;
        let is_true = match kind {
            "pair" => high.rank == low.rank,
            "big-cards" => high.rank != low.rank && low.rank >= Rank::TEN,
            "suited-ace" | "suited" => {
                high.suit == low.suit && (high.rank == Rank::ACE) == (kind != "suited")
            }
            "offsuit-ace" | "offsuit" => {
                high.suit != low.suit && (high.rank == Rank::ACE) == (kind != "offsuit")
            }
            "weak-top-pair" => top == Some(high.rank) || top == Some(low.rank),
            "strong-pair" => top == Some(high.rank) || top <= Some(low.rank),
            "flush-draw" | "combo-draw" | "missed-flush-draw" => has_four_of_a_suit,
            "ace-high" => high.rank == Rank::ACE && is_unpaired,
            "gutshot" => drill.facts.evidence.as_ref().unwrap().outs == 4,
            _ => true,
        };
        assert!(is_true, "{hand} on {board} is no {kind}");
    }
}

/// That of the player who is all-in on the flop.
fn preflop_range(drill: &Drill) -> Range {
    let villain = drill.scenario.table_setup.players.iter().find(|it| !it.is_hero).unwrap().position;
    let seat = Betting::cash(6, 200, 2).unwrap().into_hand().table().seat_at(villain).unwrap();
    let mut setup = drill_table::Setup::new(1, 2, vec![200; 6]);
    // Hero has matched all but the all-in, and the small blind has left one chip.
    setup.stacks[seat] = u64::from((drill.facts.pot + drill.facts.to_call) / 2);
    let mut betting = Betting::new(setup).unwrap().act(villain, ActionKind::Raise).unwrap();
    if drill.scenario.question.contains("you 3-bet") {
        betting =
            betting.act(Position::BB, ActionKind::Raise).unwrap().act(villain, ActionKind::Call).unwrap();
    }
    SolvedRanges::default().range(betting.into_hand().table(), seat).unwrap().range
}

#[test]
fn an_all_in_is_graded_by_counting_every_turn_and_river_against_the_stated_range() {
    for drill in of_topic(PotOddsAndEquity).step_by(6) {
        let (hand, flop) = cards(drill);
        let question = &drill.scenario.question;
        let is_stated = |it: Holding| {
            it.made >= Made::TopPair || question.contains("any flush draw") && it.draws.outs.len() >= 8
        };
        let range: Range = preflop_range(drill).without(hand.set());
        let mut won = 0.0;
        let mut dealt = 0.0;
        for (other, weight) in
            range.iter().filter(|&(other, _)| Holding::read(other, &flop).is_some_and(is_stated))
        {
            for run_out in Combo::all() {
                let [turn, river] = run_out.cards();
                let board = flop.with(turn).and_then(|board| board.with(river));
                let strengths = board.and_then(|board| board.strength(hand).zip(board.strength(other)));
                if let Some((own, theirs)) = strengths {
                    won += f64::from(weight) * (1.0 + f64::from(own.cmp(&theirs) as i8)) / 2.0;
                    dealt += f64::from(weight);
                }
            }
        }
        let facts = &drill.facts;
        let call = won / dealt * f64::from(facts.pot + facts.to_call) - f64::from(facts.to_call);
        assert!((f64::from(facts.options[1].ev.unwrap()) - call).abs() < 0.01, "{question}: {call}");
        assert_eq!(best(drill).action == ActionKind::Call, call > 0.0);
    }
}

#[test]
fn the_same_situation_comes_up_with_different_answers() {
    for topic in enabled_topics().into_iter().filter(|&topic| !needs_a_solve(topic)) {
        let mut answers: HashMap<_, HashSet<_>> = HashMap::new();
        for drill in of_topic(topic).filter(|drill| drill.facts.difficulty == Intermediate) {
            let (_, story) = drill.scenario.question.split_at(drill.scenario.question.find(". ").unwrap());
            answers.entry(story).or_default().insert(best(drill).action);
        }
        assert!(2 * answers.values().filter(|actions| actions.len() > 1).count() > answers.len(), "{topic}");
    }
}

#[test]
fn a_beginner_gets_a_hint_and_the_meaning_of_jargon() {
    for Drill { scenario, facts, .. } in computed() {
        let explanations = scenario.answers.iter().map(|answer| answer.explanation.as_str());
        let text = explanations.chain([scenario.question.as_str()]).collect::<String>();
        let is_beginner = facts.difficulty == Beginner;
        assert_eq!(text.contains("Hint: "), is_beginner);
        assert_eq!(text.contains("Equity is the share"), is_beginner && text.contains("equity"), "{text}");
    }
}

fn assert_each_key_is_dealt(topic: TrainingTopic) {
    for branch in catalogue_of(topic, Dealing::AnyHand).unwrap() {
        let options = DrillOptions::default().dealing(Dealing::AnyHand).branch(branch.key.to_uppercase());
        for level in DifficultyLevel::ALL {
            match generate_drill(request(topic, level, u64::MAX - 9), &options) {
                Ok(drill) => {
                    assert!(branch.difficulties.contains(&level));
                    assert_eq!(drill.scenario.branch_key, branch.key);
                    assert_eq!(deal(request(topic, level, drill.facts.seed), Dealing::AnyHand), drill);
                }
                Err(Error::BranchLeftOut { .. }) => assert!(!branch.difficulties.contains(&level)),
                Err(error) => panic!("{topic} at {level}: {error}"),
            }
        }
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn each_key_is_dealt_by_name_and_again_by_the_seed_that_was_found() {
    let is_quick = |&topic: &TrainingTopic| !needs_a_solve(topic);
    enabled_topics().into_iter().filter(is_quick).for_each(assert_each_key_is_dealt);
}

#[test]
#[ignore = "takes some minutes of solving"]
fn so_is_each_key_that_needs_a_solve() {
    enabled_topics().into_iter().filter(|&topic| needs_a_solve(topic)).for_each(assert_each_key_is_dealt);
}

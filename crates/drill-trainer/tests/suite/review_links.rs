//! Where a review's "Practise this decision" leads, beside the drills that are really dealt there.

use std::collections::{BTreeMap, BTreeSet};

use drill_bots::{Review, Simulation};
use drill_core::{ActionKind, Position, Street};
use drill_gen::{
    DrillOptions, TrainingRequest, TrainingScenario, TrainingTopic, catalogue, generate_scenario,
};
use drill_table::{Action, SeatView};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Line {
    street: Street,
    preflop_raises: usize,
    /// Before the flop, whether anyone has limped or called. After it, whether the pot is multiway.
    has_callers: bool,
    hero_raised: bool,
    /// For the flop and the turn, where they are over.
    was_bet: Vec<bool>,
    faces_a_postflop_bet: bool,
}

fn played(view: &SeatView) -> (Position, Line) {
    let table = view.table;
    let street = table.board().street();
    let moves = |street, kind| table.moves().filter(move |it| it.street == street && it.kind == kind);
    let was_bet = |street| moves(street, ActionKind::Bet).count() > 0;
    let line = Line {
        street,
        preflop_raises: moves(Street::Preflop, ActionKind::Raise).count(),
        has_callers: moves(Street::Preflop, ActionKind::Call).count() > usize::from(street > Street::Preflop),
        hero_raised: moves(Street::Preflop, ActionKind::Raise).any(|it| it.seat == view.seat),
        was_bet: [Street::Flop, Street::Turn].into_iter().filter(|&it| it < street).map(was_bet).collect(),
        faces_a_postflop_bet: was_bet(street),
    };
    (table.position(view.seat), line)
}

fn dealt(scenario: &TrainingScenario) -> (Position, Line) {
    let setup = &scenario.table_setup;
    let street = Street::of_board(setup.board.len()).unwrap();
    let says = |words| scenario.question.contains(words);
    let is_preflop = street == Street::Preflop;
    let rounds = scenario.question.split("The flop is").last().unwrap().split("The turn is");
    let line = Line {
        street,
        preflop_raises: usize::from(!is_preflop || says(" open")) + usize::from(says("3-bet")),
        has_callers: match street {
            Street::Preflop => says(" limp") || says(" call") && !says("nobody has called"),
            _ => setup.players.iter().filter(|player| player.is_active).count() > 2,
        },
        hero_raised: says("ou raise") || says("You open") || says("you 3-bet"),
        was_bet: rounds
            .take(setup.board.len().saturating_sub(3))
            .map(|it| !it.contains("both check"))
            .collect(),
        faces_a_postflop_bet: !is_preflop && setup.current_bet > 0,
    };
    (setup.hero_position, line)
}

fn drills(topic: TrainingTopic, key: Option<&str>) -> BTreeSet<(Position, Line)> {
    let branches = catalogue(topic).unwrap().into_iter().filter(|it| key.is_none_or(|key| key == it.key));
    let levels: BTreeSet<_> = branches.flat_map(|branch| branch.difficulties).collect();
    let options = key.map_or(DrillOptions::default(), |key| DrillOptions::default().branch(key));
    let requests = levels.into_iter().flat_map(|difficulty| {
        (0..40).map(move |seed| TrainingRequest { topic, difficulty, rng_seed: Some(seed) })
    });
    requests.map(|request| dealt(&generate_scenario(request, &options).unwrap())).collect()
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_review_links_only_to_drills_of_its_seat_and_line() {
    let mut links = BTreeMap::<_, BTreeSet<_>>::new();
    for (seats, hands) in [(2, 1500), (3, 500), (6, 1500), (9, 150)] {
        let styles = ["tag", "loose-fish", "lag"].into_iter().cycle().take(seats);
        let mut simulation =
            Simulation::new(&styles.map(|it| it.parse().unwrap()).collect::<Vec<_>>(), 1, &crate::BOT_CHARTS)
                .unwrap();
        let mut seen = BTreeMap::<_, u32>::new();
        for _ in 0..hands {
            simulation.play_hand_with(|_, view| {
                let times = seen.entry(played(view)).or_default();
                *times += 1;
                // A shove is nearly always a mistake, and so gets a link where there is one.
                let shove = view.table.legal()?.nearest(Action::RaiseTo(u64::MAX));
                let review = (*times <= 40).then(|| Review::of(view, &[], shove, &crate::BOT_CHARTS))??;
                links.entry((review.topic?, review.key)).or_default().insert(played(view));
                None
            });
        }
    }
    let mut faults = Vec::new();
    for ((topic, key), decisions) in &links {
        let drills = drills(*topic, key.as_deref());
        for decision in decisions {
            // The semi-bluff topic deals a draw against a flop bet from both sides.
            let is_only_line =
                *topic == TrainingTopic::SemiBluffDecision || drills.iter().all(|it| it.1 == decision.1);
            if !drills.contains(decision) || !is_only_line {
                faults.push(format!("{topic:?} {key:?} {decision:?} {is_only_line}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    let topics: BTreeSet<_> = links.keys().map(|(topic, _)| topic).collect();
    assert!(topics.len() >= 13, "{topics:?}");
}

//! Every sentence of 1,500 spots, held against the cards and the solution.

mod claim;
mod kinds;
mod truth;

use std::collections::HashMap;

use drill_analysis::Concept;
use drill_core::{ActionKind, DifficultyLevel, Percent, PotType, Street};
use drill_spots::{Spot, SpotRequest};
use rayon::prelude::*;

use self::claim::Claim;
use self::kinds::KINDS;
use self::truth::Truth;
use crate::spots::assert_consistent;

const FLOPS: u64 = 1450;
const TURNS: u64 = 10;
const RIVERS: u64 = 40;
/// Further rivers are dealt, up to this seed, until the rarest kinds of sentence have come up.
const MOST_RIVERS: u64 = 1000;
/// For a beginner, this deals a check with a draw out of position, which no other of these deals has.
const RARE_CHECK: (Street, u64) = (Street::Flop, 251);

fn deal(street: Street, seed: u64) -> Spot {
    let level = if (street, seed) == RARE_CHECK { 0 } else { seed as usize % 3 };
    let mut request = SpotRequest::new(DifficultyLevel::ALL[level]).street(street).seed(seed);
    // A 3-bet pot solves five times as fast.
    request.filters.pot_type =
        (street > Street::Flop && !seed.is_multiple_of(10)).then_some(PotType::ThreeBet);
    crate::generate_spot(&request).unwrap()
}

/// The shapes of each option's sentences, or the sentences that are false or of no known kind.
fn shapes(truth: &Truth) -> Result<[Vec<String>; 3], Vec<String>> {
    let spot = truth.spot;
    let mut faults = Vec::new();
    let shapes = [0, 1, 2].map(|option| {
        let check = |sentence| {
            let claim = Claim::read(truth, option, sentence);
            if !KINDS.iter().any(|(shape, holds)| *shape == claim.shape && holds(&claim)) {
                faults.push(format!("{} {} seed {}: {sentence}", spot.street, spot.difficulty, spot.seed));
            }
            claim.shape
        };
        spot.options[option].explanation.split(". ").map(check).collect()
    });
    if faults.is_empty() { Ok(shapes) } else { Err(faults) }
}

fn assert_the_rest_is_true(truth: &Truth) {
    let spot = truth.spot;
    let best = &spot.options[spot.best_index];
    for (option, shown) in spot.options.iter().enumerate() {
        let place = truth.place_of(option);
        assert_eq!((shown.ev, shown.frequency), (truth.play.evs[place], truth.play.strategy[place]));
    }
    assert!((spot.context.equity - truth.range.equity()).abs() < 0.005);
    assert!(spot.summary.contains(&format!("with {} equity", Percent(spot.context.equity))));
    let is_most_played = truth.play.strategy.iter().all(|&frequency| frequency <= best.frequency);
    assert_eq!(spot.summary.contains("main play"), is_most_played);
    let with_bets = if spot.villain_bet > 0 { ", bets included," } else { "" };
    assert!(spot.question.contains(&format!("The pot is {} BB{with_bets} and", spot.pot as f32 / 10.0)));

    for (concept, words) in [
        (Concept::Value, "This is for value"),
        (Concept::Bluff, "This is a bluff"),
        (Concept::SemiBluff, "This is a semi-bluff"),
        (Concept::Protection, "This is protection"),
        (Concept::Blockers, "Your cards block"),
    ] {
        assert_eq!(
            spot.concepts.contains(&concept),
            best.explanation.contains(words),
            "{}",
            best.explanation
        );
    }

    let mates = &spot.strategy.suit_mates;
    assert_eq!(mates[0].hand, spot.hero_hand.to_string());
    for play in truth.decision.hands.iter().filter(|play| play.hand.class() == spot.hero_hand.class()) {
        let mix = mates.iter().find(|mate| mate.hand == play.hand.to_string()).map(|mate| &mate.mix);
        assert_eq!(mix, (play.reach >= 0.005 || play.hand == spot.hero_hand).then_some(&play.strategy));
    }
}

pub(crate) fn assert_all_is_true(spot: &Spot) {
    let truth = Truth::of(spot);
    assert_consistent(spot);
    assert_the_rest_is_true(&truth);
    shapes(&truth).unwrap();
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn every_sentence_is_true_and_every_kind_is_checked() {
    let counts = [(Street::River, RIVERS), (Street::Turn, TURNS), (Street::Flop, FLOPS)];
    let deals = counts.into_iter().flat_map(|(street, count)| (0..count).map(move |seed| (street, seed)));
    let deals: Vec<_> = deals.collect();
    let read = |&(street, seed): &(Street, u64)| {
        let spot = deal(street, seed);
        let truth = Truth::of(&spot);
        assert_consistent(&spot);
        assert_the_rest_is_true(&truth);
        shapes(&truth).map(|shapes| (spot.options[0].action == ActionKind::Fold, shapes))
    };
    let readings: Vec<_> = deals.par_iter().map(read).collect();
    let faults: Vec<_> = readings.iter().filter_map(|reading| reading.as_ref().err()).flatten().collect();
    assert!(faults.is_empty(), "{} faults: {:#?}", faults.len(), &faults[..faults.len().min(30)]);

    let readings: Vec<_> = readings.into_iter().flatten().collect();
    let mut unmet: Vec<_> = KINDS.iter().map(|&(kind, _)| kind).collect();
    let further = (RIVERS..MOST_RIVERS).map(|seed| read(&(Street::River, seed)).unwrap());
    for (_, shapes) in readings.iter().cloned().chain(further) {
        unmet.retain(|kind| shapes.iter().flatten().all(|shape| shape != kind));
        if unmet.is_empty() {
            break;
        }
    }
    assert!(unmet.is_empty(), "{unmet:#?}");

    // No sentence of the reasons serves most folds. The last two sentences are the frequency and the EV.
    let folds: Vec<_> =
        readings.iter().filter(|(has_fold, _)| *has_fold).map(|(_, shapes)| &shapes[0]).collect();
    let mut uses = HashMap::new();
    for shape in folds.iter().flat_map(|shapes| &shapes[..shapes.len() - 2]) {
        *uses.entry(shape).or_insert(0) += 1;
    }
    assert!(uses.values().all(|&count| 2 * count < folds.len()), "of {}: {uses:#?}", folds.len());
}

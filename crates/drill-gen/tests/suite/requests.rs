//! Requests, batches and tickets.

use std::collections::{BTreeSet, HashSet};

use drill_gen::DifficultyLevel::*;
use drill_gen::TrainingTopic::*;
use serde_json::{Value, from_value, json, to_value};

use crate::*;

fn topics_of(request: Request) -> BTreeSet<TrainingTopic> {
    request.seed(0).batch(200).unwrap().iter().map(|drill| drill.scenario.topic).collect()
}

fn refusal(json: Value) -> String {
    match from_value::<Request>(json) {
        Ok(request) => request.deal().unwrap_err().to_string(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn the_default_is_a_fresh_sound_drill_for_a_beginner() {
    let drill = Request::new().deal().unwrap();
    assert_eq!((drill.facts.difficulty, drill.facts.dealing), (Beginner, Dealing::Sound));
    assert_ne!(drill.facts.seed, Request::new().deal().unwrap().facts.seed);
    assert_eq!(from_value::<Request>(json!({})).unwrap(), Request::new());
    assert_eq!(from_value::<Request>(json!({"topics": null, "seed": null})).unwrap(), Request::new());
}

#[test]
fn the_seed_picks_among_the_topics_that_fit() {
    assert_eq!(topics_of(Request::new()).len(), 16);
    assert_eq!(topics_of(Request::new().street(Street::Turn)), [TurnBarrelDecision, TurnProbeBet].into());
    let listed = Request::new().topics([SqueezePlay, BluffSpot, SqueezePlay]);
    assert_eq!(topics_of(listed.clone()), [BluffSpot, SqueezePlay].into());
    assert_eq!(topics_of(listed.clone().street(Street::River)), [BluffSpot].into());
    assert_eq!(listed.seed(1).batch(9), Request::new().topics([BluffSpot, SqueezePlay]).seed(1).batch(9));
}

#[test]
fn one_topic_is_dealt_as_the_first_request_deals_it() {
    for old in requests(2) {
        let new = Request::new().topic(old.topic).difficulty(old.difficulty).seed(old.rng_seed.unwrap());
        assert_eq!(new.deal().unwrap(), deal(old, Dealing::Sound));
        assert_eq!(from_value::<Request>(to_value(old).unwrap()).unwrap(), new);
        assert_eq!(from_value::<Request>(to_value(&new).unwrap()).unwrap(), new);
    }
}

#[test]
fn json_takes_the_command_lines_names_and_either_kind_of_seed() {
    let expected = Request::new().topics([RiverValueBet, SqueezePlay]).difficulty(Advanced).seed(7);
    for json in [
        json!({"topics": ["rv", "T11"], "difficulty": "ADVANCED", "seed": 7}),
        json!({"topic": "River value bet, squeeze-play", "difficulty": "Advanced", "seed": " 7", "dealing": "Sound"}),
    ] {
        assert_eq!(from_value::<Request>(json).unwrap(), expected);
    }
}

#[test]
fn a_bad_request_names_its_cause() {
    for (json, cause) in [
        (json!({"sead": 7}), "unknown field `sead`"),
        (json!({"seed": -1}), "whole number from 0"),
        (json!({"seed": 1.5}), "whole number from 0"),
        (json!({"seed": "18446744073709551616"}), "whole number from 0"),
        (json!({"topic": "bingo"}), "multiway-pot"),
        (json!({"topic": "RV", "topics": ["SQ"]}), "duplicate field"),
        (json!({"topics": []}), "no topic to deal"),
        (json!({"topic": "RV", "street": "turn"}), "no turn topic; choose from: turn-barrel-decision"),
        (json!({"branch": "Medium:Check"}), "needs one topic"),
        (json!("river"), "a request, which is an object"),
    ] {
        assert!(refusal(json.clone()).contains(cause), "{json}: {}", refusal(json.clone()));
    }
}

#[test]
fn a_batch_has_no_repeats_where_plain_seeds_do() {
    let cards = |drill: &Drill| BTreeSet::from(drill.scenario.table_setup.hero_hand);
    let request = Request::new().topic(SqueezePlay);
    let plain: HashSet<_> = (0..60).map(|seed| cards(&request.clone().seed(seed).deal().unwrap())).collect();
    let batch: HashSet<_> = request.seed(0).batch(60).unwrap().iter().map(cards).collect();
    assert!(plain.len() < 60 && batch.len() == 60);
}

#[test]
fn a_batch_takes_each_topic_once_before_any_again_until_one_runs_out() {
    let topics = |drills: &[Drill]| drills.iter().map(|it| it.scenario.topic).collect::<BTreeSet<_>>().len();
    assert!(Request::new().seed(9).batch(64).unwrap().chunks(16).all(|round| topics(round) == 16));
    let drills = Request::new().topics([SqueezePlay, TurnProbeBet]).seed(9).batch(2000).unwrap();
    assert_eq!((topics(&drills[..2]), topics(&drills[1900..])), (2, 1));
}

#[test]
fn a_batch_reuses_cards_before_it_gives_up_and_never_a_question() {
    let request = Request::new().topic(SqueezePlay).branch("Premium:Squeeze").seed(u64::MAX);
    // At this difficulty only the cards vary: six ways each for AA to JJ, and four for AKs.
    assert!(matches!(request.batch(100), Err(Error::TooFewQuestions { found: 28, .. })));
    let varied = request.clone().difficulty(Advanced).batch(100).unwrap();
    assert_eq!(varied.into_iter().map(|it| it.scenario.question).collect::<HashSet<_>>().len(), 100);
    assert_eq!(request.batch(0), Ok(Vec::new()));
    assert!(request.batch(usize::MAX).unwrap_err().to_string().contains("at most 10000"));
}

#[test]
fn a_ticket_deals_its_drill_again_with_or_without_a_branch() {
    let plain = Request::new().topic(RiverValueBet).difficulty(Advanced).seed(5);
    let [free, chosen] = [plain.clone(), plain.branch("medium:check")].map(|request| request.deal().unwrap());
    assert_ne!(free.scenario, chosen.scenario);

    let of_each_key = enabled_topics().into_iter().flat_map(|topic| {
        let request = move |key: &BranchInfo| {
            Some(Request::new().topic(topic).difficulty(*key.difficulties.first()?).branch(key.key).seed(1))
        };
        catalogue(topic).unwrap().iter().filter_map(request).collect::<Vec<_>>()
    });
    let of_each_key = of_each_key.map(|request| request.deal().unwrap());
    for drill in [free, chosen].into_iter().chain(of_each_key).chain(drills(2)) {
        assert_eq!(drill.ticket().to_string().parse::<Ticket>().unwrap().deal().unwrap(), drill);
    }
}

#[test]
#[cfg(feature = "any-hand")]
fn so_does_that_of_an_any_hand_drill() {
    for topic in [CheckRaiseSpot, SqueezePlay, PotOddsAndEquity, MultiwayPot] {
        let request = Request::new().topic(topic).dealing(Dealing::AnyHand).difficulty(Intermediate).seed(2);
        let keys = catalogue_of(topic, Dealing::AnyHand).unwrap();
        let key = keys.iter().find(|key| key.difficulties.contains(&Intermediate)).unwrap().key;
        for drill in [request.deal().unwrap(), request.branch(key).deal().unwrap()] {
            assert_eq!(drill.ticket().deal().unwrap(), drill);
        }
    }
}

#[test]
fn a_damaged_ticket_is_refused_and_never_deals_another_drill() {
    let drill = Request::new().topic(RiverValueBet).branch("Medium:Check").seed(1234).deal().unwrap();
    let ticket = drill.ticket().to_string();
    for place in 0..ticket.len() {
        let (start, rest) = ticket.split_at(place);
        let changed = ["", "7", ".", "é"].map(|letter| format!("{start}{letter}{}", &rest[1..]));
        for damaged in changed.into_iter().chain([start.to_owned()]) {
            let dealt = damaged.parse::<Ticket>().and_then(|ticket| ticket.deal());
            assert!(dealt.is_err() || dealt.unwrap().scenario == drill.scenario, "{damaged}");
        }
    }
}

#[test]
fn a_list_is_no_request() {
    let error = serde_json::from_str::<drill_gen::Request>("[]").unwrap_err();
    assert!(error.to_string().contains("a request, which is an object"), "{error}");
}

#[test]
fn a_ticket_of_a_deal_with_no_wrong_choice_is_dealt_as_it_was() {
    let stored = "3B.advanced.sound.1.138c 3B.advanced.sound.2.31bc 3B.advanced.sound.3.5c1a 3B.advanced.sound.4.418a \
BL.advanced.sound.1.d758 BL.advanced.sound.2.98c4 BL.advanced.sound.3.af9b BL.advanced.sound.4.f06d \
PB.advanced.sound.1.3a7a PB.advanced.sound.2.a8c4 PB.advanced.sound.3.39cb PB.advanced.sound.4.fdde \
CB.advanced.sound.1.a255 CB.advanced.sound.2.e036 CB.advanced.sound.3.60de CB.advanced.sound.4.d0a0";
    for ticket in stored.split_whitespace() {
        assert_eq!(ticket.parse::<Ticket>().unwrap().deal().unwrap().ticket().to_string(), ticket);
    }
}

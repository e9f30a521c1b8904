//! The generator, through its public API.

#[cfg(feature = "any-hand")]
mod any_hand;
mod features;
mod invariants;
mod json;
mod naive;
mod phrases;
mod questions;
mod raw;
#[cfg(feature = "all")]
mod requests;
mod sentences;
mod sound;
mod truth;
mod wording;

use drill_gen::*;

const DEALINGS: [Dealing; 2] = [Dealing::Sound, Dealing::Raw];

fn request(topic: TrainingTopic, difficulty: DifficultyLevel, seed: u64) -> TrainingRequest {
    TrainingRequest { topic, difficulty, rng_seed: Some(seed) }
}

fn deal(request: TrainingRequest, dealing: Dealing) -> Drill {
    generate_drill(request, &DrillOptions::default().dealing(dealing)).unwrap()
}

/// Every enabled topic at every difficulty, for seeds from 0.
fn requests(seeds: u64) -> impl Iterator<Item = TrainingRequest> {
    let levels = |topic| DifficultyLevel::ALL.map(|level| (topic, level));
    enabled_topics()
        .into_iter()
        .flat_map(levels)
        .flat_map(move |(topic, level)| (0..seeds).map(move |seed| request(topic, level, seed)))
}

fn drills(seeds: u64) -> impl Iterator<Item = Drill> {
    requests(seeds).flat_map(|request| DEALINGS.map(|dealing| deal(request, dealing)))
}

/// The same, and any-hand drills where this build has them.
fn of_every_dealing(seeds: u64) -> impl Iterator<Item = Drill> {
    #[cfg(feature = "any-hand")]
    return drills(seeds).chain(any_hand::DRILLS.iter().cloned());
    #[cfg(not(feature = "any-hand"))]
    drills(seeds)
}

fn hero(scenario: &TrainingScenario) -> &PlayerState {
    scenario.table_setup.players.iter().find(|player| player.is_hero).unwrap()
}

fn answer(scenario: &TrainingScenario) -> &AnswerOption {
    scenario.answers.iter().find(|answer| answer.is_correct).unwrap()
}

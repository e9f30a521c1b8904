//! Charts and push/fold as sheets and drills.

mod charts;
mod painting;
mod push_fold;

use drill_core::{DifficultyLevel, Grade, Position};
use drill_eval::{Charts, HandClass, PreflopSpot, Range};
use drill_preflop::*;

fn class(name: &str) -> HandClass {
    HandClass::all().find(|class| class.to_string() == name).unwrap()
}

fn best(drill: &PreflopDrill) -> &PreflopOption {
    let [best] = drill.options.iter().filter(|option| option.grade == Grade::Best).collect::<Vec<_>>()[..]
    else {
        panic!("one option is best: {drill:?}")
    };
    assert!(drill.options.iter().any(|option| option.grade == Grade::Mistake), "{}", drill.question);
    best
}

fn level(seed: u64) -> DifficultyLevel {
    DifficultyLevel::ALL[seed as usize % 3]
}

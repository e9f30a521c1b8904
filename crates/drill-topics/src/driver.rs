//! Rolls a topic and assembles its drill.

use drill_core::{
    AnswerOption, Dice, DifficultyLevel, Grade, TrainingRequest, TrainingScenario, entropy_seed,
};

use crate::roller::{Deal, Roller};
use crate::scene::Scene;
use crate::text::{Text, say};
use crate::topic::{Choice, Lesson, Topic};
use crate::topics::driver;
use crate::{BranchInfo, Drill, DrillOptions, Error, Facts, OptionFacts, SeatBet};

/// A topic with its types hidden.
pub(crate) trait Driver {
    fn catalogue(&self) -> Vec<BranchInfo>;
    fn deal(&self, dice: &mut Dice, level: DifficultyLevel) -> Dealt;
}

pub(crate) struct Dealt {
    key: &'static str,
    scene: Scene,
    deal: Deal,
    lesson: Lesson,
    story: Text,
}

impl<T: Topic> Driver for T {
    fn catalogue(&self) -> Vec<BranchInfo> {
        T::KEYS.iter().map(|&(_, key)| BranchInfo { key }).collect()
    }

    fn deal(&self, dice: &mut Dice, level: DifficultyLevel) -> Dealt {
        let (story, deal) = Roller::story_and_deal(dice, level, T::TOPIC.street(), T::roll);
        let branch = T::branch(&story, &deal);
        let scene = T::scene(&story);
        let mut text = Text::new(scene.game.big_blind(), 480);
        T::narrate(&story, &scene, &deal, &mut text);
        Dealt { key: T::key(branch), scene, deal, lesson: T::lesson(&story, branch), story: text }
    }
}

fn assemble(request: TrainingRequest, seed: u64) -> Result<(TrainingScenario, Scene), Error> {
    let driver = driver(request.topic)?;
    let mut dice = Dice::new(seed);
    let scenario_id = request.topic.scenario_id(&mut dice);
    let Dealt { key, scene, deal, lesson, story: mut question } = driver.deal(&mut dice, request.difficulty);
    say!(&mut question, " For this drill, assume that ", lesson.class, ". What do you do?");
    let mut answers = Vec::with_capacity(lesson.reasons.len());
    for ((option, choice), &reason) in scene.options().zip(Choice::ALL).zip(lesson.reasons) {
        answers.push(AnswerOption {
            id: choice.id().to_owned(),
            text: option.label(&scene),
            is_correct: choice == lesson.right,
            explanation: reason.to_owned(),
        });
    }
    let scenario = TrainingScenario {
        scenario_id,
        topic: request.topic,
        branch_key: key.to_owned(),
        table_setup: scene.table_setup(&deal),
        question: question.finish(),
        answers,
    };
    Ok((scenario, scene))
}

/// Deals a scenario without its facts.
///
/// # Errors
/// As [`generate_drill`].
pub fn generate_scenario(request: TrainingRequest, _: &DrillOptions) -> Result<TrainingScenario, Error> {
    Ok(assemble(request, request.rng_seed.unwrap_or_else(entropy_seed))?.0)
}

/// Deals a scenario with its facts.
///
/// # Errors
/// When the topic is switched off.
pub fn generate_drill(request: TrainingRequest, options: &DrillOptions) -> Result<Drill, Error> {
    let seed = request.rng_seed.unwrap_or_else(entropy_seed);
    let (scenario, scene) = assemble(request, seed)?;
    let bets = scene.seats().filter(|(_, seat)| seat.in_front > 0);
    let graded = scene.options().zip(&scenario.answers).map(|(option, answer)| {
        let (action, amount) = option.action(&scene);
        OptionFacts { action, amount, grade: if answer.is_correct { Grade::Best } else { Grade::Mistake } }
    });
    let facts = Facts {
        seed,
        difficulty: request.difficulty,
        dealing: options.dealing,
        pot: scene.whole_pot(),
        to_call: scene.to_call(),
        bets: bets.map(|(position, seat)| SeatBet { position, chips: seat.in_front }).collect(),
        options: graded.collect(),
    };
    Ok(Drill { scenario, facts })
}

//! Turns a deal into a scenario and its facts.

use drill_core::{
    AnswerOption, Card, Dice, DifficultyLevel, Grade, TrainingRequest, TrainingScenario, entropy_seed,
};

use crate::driver::Dealt;
use crate::evidence::{Witness, folds_needed};
use crate::scene::Scene;
use crate::text::{Text, say};
use crate::topic::Choice;
use crate::topics::driver;
use crate::{Dealing, Drill, DrillOptions, Error, Evidence, Facts, OptionFacts, SeatBet};

/// A scenario, and what its facts are made from.
pub(crate) struct Assembled {
    scenario: TrainingScenario,
    pub(crate) scene: Scene,
    grades: [Grade; 4],
    evidence: Option<Evidence>,
    seed: u64,
}

/// `given` fixes the first board cards of a sound deal.
pub(crate) fn assemble(
    request: TrainingRequest,
    options: &DrillOptions,
    given: &[Card],
) -> Result<Assembled, Error> {
    let (driver, seed) = (driver(request.topic)?, request.rng_seed.unwrap_or_else(entropy_seed));
    let mut dice = Dice::new(seed);
    let scenario_id = request.topic.scenario_id(&mut dice);
    let Dealt { key, scene, deal, lesson, close, chart, story: mut question } =
        driver.deal(&mut dice, request.difficulty, options, given)?;
    match (options.dealing, request.difficulty) {
        (Dealing::Raw, _) => say!(&mut question, " For this drill, assume that ", lesson.class, "."),
        (Dealing::Sound, DifficultyLevel::Beginner) => say!(&mut question, " Hint: ", lesson.class, "."),
        (Dealing::Sound, _) => {}
    }
    say!(&mut question, " What do you do?");

    let witness = (options.dealing == Dealing::Sound).then(|| Witness::new(&scene, &deal, chart));
    let (mut answers, mut grades) = (Vec::with_capacity(lesson.reasons.len()), [Grade::Mistake; 4]);
    for ((option, choice), &reason) in scene.options().zip(Choice::ALL).zip(lesson.reasons) {
        let is_correct = choice == lesson.right;
        let grade = &mut grades[choice as usize];
        if is_correct {
            *grade = Grade::Best;
        } else if close.contains(&choice)
            || witness.as_ref().is_some_and(|it| it.chart_plays(option.action(&scene).0))
        {
            *grade = Grade::Acceptable;
        }
        let explanation = witness.as_ref().map_or_else(
            || reason.to_owned(),
            |witness| {
                let mut text = Text::new(scene.game.big_blind(), 600);
                say!(
                    &mut text,
                    if *grade == Grade::Acceptable { "Close, and no mistake. " } else { "" },
                    reason
                );
                witness.testify(option.action(&scene), is_correct, &mut text);
                text.finish()
            },
        );
        answers.push(AnswerOption {
            id: choice.id().to_owned(),
            text: option.label(&scene),
            is_correct,
            explanation,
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
    let evidence = witness.map(|witness| witness.evidence);
    Ok(Assembled { scenario, scene, grades, evidence, seed })
}

impl Assembled {
    pub(crate) fn into_drill(self, difficulty: DifficultyLevel, dealing: Dealing) -> Drill {
        let Self { scenario, scene, grades, evidence, seed } = self;
        let bets = scene.seats().filter(|(_, seat)| seat.in_front > 0);
        let options = scene.options().zip(grades).map(|(option, grade)| {
            let (action, amount) = option.action(&scene);
            OptionFacts {
                action,
                amount,
                grade,
                folds_needed: action.is_aggressive().then(|| folds_needed(&scene, amount)),
            }
        });
        let facts = Facts {
            seed,
            difficulty,
            dealing,
            pot: scene.whole_pot(),
            to_call: scene.owed(),
            bets: bets.map(|(position, seat)| SeatBet { position, chips: seat.in_front }).collect(),
            options: options.collect(),
            evidence,
        };
        Drill { scenario, facts }
    }
}

/// Deals a scenario without its facts.
///
/// # Errors
/// As [`generate_drill`].
pub fn generate_scenario(
    request: TrainingRequest,
    options: &DrillOptions,
) -> Result<TrainingScenario, Error> {
    Ok(assemble(request, options, &[])?.scenario)
}

/// Deals a scenario with its facts.
///
/// # Errors
/// When the topic is switched off, or the branch that the options ask for cannot be dealt.
pub fn generate_drill(request: TrainingRequest, options: &DrillOptions) -> Result<Drill, Error> {
    Ok(assemble(request, options, &[])?.into_drill(request.difficulty, options.dealing))
}

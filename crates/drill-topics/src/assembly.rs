//! Turns a deal into a scenario and its facts.

use drill_core::{
    AnswerOption, Card, Dice, DifficultyLevel, Grade, TrainingRequest, TrainingScenario, entropy_seed,
};

use crate::driver::Dealt;
use crate::explanation::Explainer;
use crate::lesson::{OPTION_IDS, Reason};
use crate::scene::Scene;
use crate::text::say;
use crate::topics::driver;
use crate::{Dealing, Drill, DrillOptions, Error, Evidence, Facts, OptionFacts, SeatBet};

/// A scenario, and what its facts are made from.
pub(crate) struct Assembled {
    scenario: TrainingScenario,
    pub(crate) scene: Scene,
    /// For each option, the reason that it was given.
    pub(crate) reasons: [Option<Reason>; OPTION_IDS.len()],
    evidence: Option<Evidence>,
    seed: u64,
}

/// Topics draw alike, so on one stream a seed would give many of them the same answer letter.
fn own_stream(dice: &mut Dice, request: TrainingRequest) -> Dice {
    let label = u16::from_be_bytes([request.topic.number(), request.difficulty as u8]);
    Dice::new(dice.next_u64() ^ u64::from(label))
}

/// `given` fixes the first board cards of a sound deal.
pub(crate) fn assemble(
    request: TrainingRequest,
    options: &DrillOptions,
    given: &[Card],
) -> Result<Assembled, Error> {
    let driver = driver(request.topic)?;
    let seed = request.rng_seed.unwrap_or_else(entropy_seed);
    let mut dice = Dice::new(seed);
    let scenario_id = request.topic.scenario_id(&mut dice);
    if options.dealing == Dealing::Sound {
        dice = own_stream(&mut dice, request);
    }
    let Dealt { key, scene, deal, lesson, reading, chart, story: mut question } =
        driver.deal(&mut dice, request.difficulty, options, given)?;
    match (options.dealing, request.difficulty) {
        (Dealing::Raw, _) => say!(&mut question, " For this drill, assume that ", lesson.class, "."),
        (Dealing::Sound, DifficultyLevel::Beginner) => say!(&mut question, " Hint: ", lesson.class, "."),
        (Dealing::Sound, _) => {}
    }
    say!(&mut question, " What do you do?");

    let best = scene.action(lesson.best());
    let explainer = reading.as_ref().map(|reading| Explainer { scene: &scene, reading, chart, best });
    let mut answers = Vec::with_capacity(OPTION_IDS.len());
    let mut reasons = [None; OPTION_IDS.len()];
    for (place, (option, mut reason)) in scene.options().zip(lesson.reasons()).enumerate() {
        let explanation = match &explainer {
            Some(explainer) => {
                let (action, amount) = option.action(&scene);
                reason = explainer.fit_to_the_hand(action, reason);
                explainer.explain(action, amount, reason)
            }
            None => reason.text.to_owned(),
        };
        reasons[place] = Some(reason);
        answers.push(AnswerOption {
            id: OPTION_IDS[place].to_owned(),
            text: option.label(&scene),
            is_correct: reason.grade == Grade::Best,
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
    let evidence = reading.map(|reading| reading.evidence);
    Ok(Assembled { scenario, scene, reasons, evidence, seed })
}

impl Assembled {
    pub(crate) fn into_drill(self, difficulty: DifficultyLevel, dealing: Dealing) -> Drill {
        let Self { scenario, scene, reasons, evidence, seed } = self;
        let bets = scene.seats().filter(|(_, seat)| seat.in_front > 0);
        let options = scene.options().zip(reasons.into_iter().flatten()).map(|(option, reason)| {
            let (action, amount) = option.action(&scene);
            OptionFacts {
                action,
                amount,
                grade: reason.grade,
                folds_needed: action.is_aggressive().then(|| scene.folds_needed(amount)),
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
            table_size: scene.table_size.filter(|_| dealing == Dealing::Sound),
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

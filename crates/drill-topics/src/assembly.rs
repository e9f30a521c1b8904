//! Turns a deal into a scenario and its facts.

use drill_core::{
    AnswerOption, Basis, Card, Dice, DifficultyLevel, Grade, Phrase, TrainingRequest, TrainingScenario,
    TrainingTopic, entropy_seed,
};

use crate::drill::{Drill, Evidence, Facts, OptionFacts, SeatBet};
use crate::driver::{Dealt, Driver, NamedBranch};
use crate::error::Error;
use crate::explanation::Explainer;
use crate::hint::Hint;
use crate::history::history;
use crate::label::label;
use crate::lesson::{Lesson, OPTION_IDS, Rationale};
use crate::options::{Dealing, DrillOptions};
use crate::scene::Scene;
use crate::text::say;
use crate::topics::driver;

/// A scenario, and what its facts are made from.
pub(crate) struct Assembled {
    scenario: TrainingScenario,
    pub(crate) scene: Scene,
    /// For each option, the reason that it was given.
    pub(crate) reasons: [Option<Rationale>; OPTION_IDS.len()],
    lesson: Lesson,
    /// Each option's sentences. A raw deal leaves them to its facts, so that a scenario alone stays cheap.
    explanations: Vec<Vec<Phrase>>,
    evidence: Option<Evidence>,
    seed: u64,
}

/// An ID such as `PF-3A1C8F02`, from one 32-bit draw. Different scenarios can share one.
pub(crate) fn scenario_id(topic: TrainingTopic, dice: &mut Dice) -> String {
    const HEX_DIGITS: &[u8; 16] = b"0123456789ABCDEF";
    let mut id = String::with_capacity("PF-3A1C8F02".len());
    id.push_str(topic.prefix());
    id.push('-');
    for byte in dice.next_u32().to_be_bytes() {
        id.push(char::from(HEX_DIGITS[usize::from(byte / 16)]));
        id.push(char::from(HEX_DIGITS[usize::from(byte % 16)]));
    }
    id
}

/// Topics draw alike, so on one stream a seed would give many of them the same answer letter.
pub(crate) fn own_stream(dice: &mut Dice, request: TrainingRequest) -> Dice {
    let stream = u16::from_be_bytes([request.topic.number(), request.difficulty as u8]);
    Dice::new(dice.next_u64() ^ u64::from(stream))
}

fn dealable_branch(
    driver: &dyn Driver,
    name: &str,
    difficulty: DifficultyLevel,
) -> Result<NamedBranch, Error> {
    let branch = driver.find_branch(name, difficulty).map_err(Error::UnknownBranch)?;
    match branch.left_out {
        Some(reason) => Err(Error::BranchLeftOut { key: branch.key, difficulty, reason }),
        None => Ok(branch),
    }
}

fn deal(
    request: TrainingRequest,
    options: &DrillOptions,
    given: &[Card],
    dice: &mut Dice,
) -> Result<Dealt, Error> {
    let driver = driver(request.topic).ok_or(Error::TopicDisabled(request.topic))?;
    let level = request.difficulty;
    match (options.dealing, options.branch.as_deref()) {
        (Dealing::Raw, Some(_)) => Err(Error::BranchOfRawDeal),
        (Dealing::Raw, None) => Ok(driver.deal_raw(dice, level)),
        (Dealing::Sound | Dealing::AnyHand, name) => {
            let wanted = name.map(|name| dealable_branch(driver, name, level)).transpose()?;
            driver
                .deal_sound(&mut own_stream(dice, request), level, wanted, given)
                .map_err(|failure| Error::SearchExhausted { key: failure.key })
        }
    }
}

/// `given` fixes the first board cards of a sound deal.
pub(crate) fn assemble(
    request: TrainingRequest,
    options: &DrillOptions,
    given: &[Card],
) -> Result<Assembled, Error> {
    let seed = request.rng_seed.unwrap_or_else(entropy_seed);
    let mut dice = Dice::new(seed);
    let scenario_id = scenario_id(request.topic, &mut dice);
    let Dealt { key, scene, deal, lesson, cards, chart, narration: mut question } =
        deal(request, options, given, &mut dice)?;
    if let Some(hint) = Hint::of(lesson.class, options.dealing, request.difficulty) {
        hint.append_to(&mut question);
    }
    say!(&mut question, " What do you do?");

    let explainer = cards.as_ref().map(|cards| Explainer {
        scene: &scene,
        cards,
        chart,
        best: scene.action(lesson.best()),
    });
    let mut answers = Vec::with_capacity(OPTION_IDS.len());
    let mut reasons = [None; OPTION_IDS.len()];
    let mut explanations = Vec::new();
    for (place, (offer, mut reason)) in scene.options().zip(lesson.reasons()).enumerate() {
        let explanation = match &explainer {
            Some(explainer) => {
                let played = scene.play(offer);
                reason = explainer.fit_to_the_hand(played.kind, reason);
                let own_words = lesson.phrase(request.topic, key, place, reason);
                explanations.push(explainer.explain(played, reason, own_words));
                Phrase::paragraph(&explanations[place])
            }
            None => reason.text.to_owned(),
        };
        reasons[place] = Some(reason);
        answers.push(AnswerOption {
            id: OPTION_IDS[place].to_owned(),
            text: label(offer, &scene),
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
    let evidence = cards.map(|cards| cards.evidence);
    Ok(Assembled { scenario, scene, reasons, lesson, explanations, evidence, seed })
}

impl Assembled {
    pub(crate) fn into_drill(self, difficulty: DifficultyLevel, asked: &DrillOptions) -> Drill {
        let Self { scenario, scene, reasons, lesson, mut explanations, evidence, seed } = self;
        let dealing = asked.dealing;
        if dealing == Dealing::Raw {
            let own_words =
                |(place, reason)| vec![lesson.phrase(scenario.topic, &scenario.branch_key, place, reason)];
            explanations = lesson.reasons().enumerate().map(own_words).collect();
        }
        let bets = scene.seats().filter(|(_, seat)| seat.in_front > 0);
        let options = scene.options().zip(reasons.into_iter().flatten()).map(|(offer, reason)| {
            let played = scene.play(offer);
            OptionFacts {
                action: played.kind,
                amount: played.amount,
                grade: reason.grade,
                folds_needed: played.kind.is_aggressive().then(|| scene.folds_needed(played.amount)),
                ev: None,
                frequency: None,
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
            table_size: scene.table_size.filter(|_| dealing != Dealing::Raw),
            basis: Basis::Rule,
            ev_unit: None,
            notes: Vec::new(),
            ticket: None,
            actions: history(&scene),
            hint: Hint::of(lesson.class, dealing, difficulty).map(Hint::phrase).into_iter().collect(),
            reasons: explanations,
        };
        Drill { scenario, facts }.with_a_ticket(asked.branch.is_some())
    }
}

/// Deals a scenario without its facts.
///
/// ```
/// # use drill_core::{DifficultyLevel, TrainingRequest};
/// # use drill_topics::{Dealing, DrillOptions, enabled_topics, generate_scenario};
/// for topic in enabled_topics() {
///     let request = TrainingRequest { topic, difficulty: DifficultyLevel::Beginner, rng_seed: Some(7) };
///     let scenario = generate_scenario(request, &DrillOptions::default().dealing(Dealing::Raw))?;
///     assert!(scenario.question.contains("For this drill, assume that"));
/// }
/// # Ok::<(), drill_topics::Error>(())
/// ```
///
/// # Errors
/// As [`generate_drill`].
pub fn generate_scenario(
    request: TrainingRequest,
    options: &DrillOptions,
) -> Result<TrainingScenario, Error> {
    match options.dealing {
        Dealing::Sound | Dealing::Raw => Ok(assemble(request, options, &[])?.scenario),
        Dealing::AnyHand => Ok(generate_drill(request, options)?.scenario),
    }
}

/// Deals a scenario with its facts.
///
/// ```
/// # use drill_core::{DifficultyLevel, Grade, TrainingRequest};
/// # use drill_topics::{DrillOptions, enabled_topics, generate_drill};
/// for topic in enabled_topics() {
///     let request = TrainingRequest { topic, difficulty: DifficultyLevel::Advanced, rng_seed: Some(7) };
///     let drill = generate_drill(request, &DrillOptions::default())?;
///     for (answer, option) in drill.scenario.answers.iter().zip(&drill.facts.options) {
///         assert_eq!(answer.is_correct, option.grade == Grade::Best);
///     }
/// }
/// # Ok::<(), drill_topics::Error>(())
/// ```
///
/// # Errors
/// When the topic or the dealing is switched off, or the branch that the options ask for cannot be dealt.
pub fn generate_drill(request: TrainingRequest, options: &DrillOptions) -> Result<Drill, Error> {
    match options.dealing {
        Dealing::Sound | Dealing::Raw => {
            Ok(assemble(request, options, &[])?.into_drill(request.difficulty, options))
        }
        #[cfg(feature = "any-hand")]
        Dealing::AnyHand => {
            let book = drill_preflop::ChartBook::builtin();
            Ok(crate::any_hand::deal(request, options.branch.as_deref(), book)?.drill)
        }
        #[cfg(not(feature = "any-hand"))]
        Dealing::AnyHand => Err(Error::AnyHandDisabled),
    }
}

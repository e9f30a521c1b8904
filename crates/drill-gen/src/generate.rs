//! Deals one topic. This is where the topics get their charts, which are the built-in ones.

use std::sync::LazyLock;

use drill_core::{Dealing, TrainingRequest, TrainingScenario, TrainingTopic, entropy_seed};
use drill_eval::Charts;
use drill_topics::{RuleDeal, RuleDrills, TopicCharts};

use crate::{Drill, DrillOptions, Error};

/// A topic's sound drills as a source, for a program that schedules them among others.
///
/// # Errors
/// When the topic is switched off.
pub fn rule_drills(topic: TrainingTopic) -> Result<RuleDrills, Error> {
    static CHARTS: LazyLock<TopicCharts> = LazyLock::new(|| TopicCharts::new(Charts::builtin()));
    RuleDrills::new(topic, &CHARTS).ok_or(Error::TopicDisabled(topic))
}

#[cfg(feature = "any-hand")]
pub(crate) fn computed_drills(topic: TrainingTopic) -> Result<drill_spots::AnyHandDrills, Error> {
    use std::sync::Arc;

    use drill_spots::AnyHandDealer;
    static DEALER: LazyLock<Arc<AnyHandDealer>> =
        LazyLock::new(|| Arc::new(AnyHandDealer::new(Charts::builtin())));
    rule_drills(topic).map(|_| DEALER.drills(topic))
}

#[cfg(feature = "any-hand")]
fn computed_drill(request: TrainingRequest, options: &DrillOptions) -> Result<Drill, Error> {
    let drills = computed_drills(request.topic)?;
    let seed = request.rng_seed.unwrap_or_else(entropy_seed);
    let dealt = drills.search(request.difficulty, seed, options.branch.as_deref())?;
    Ok(Drill::of_any_hand(dealt.drill, request))
}

/// The drill that a ticket from release 0.1.1 stands for, where that differs from today's.
pub(crate) fn earlier_drill(request: TrainingRequest, options: &DrillOptions) -> Option<Drill> {
    let key = options.branch.as_deref();
    match options.dealing {
        Dealing::AnyHand => charted_drill(request, key),
        Dealing::Sound => {
            let drills = rule_drills(request.topic).ok()?.with_the_rules_own_options();
            Some(drill_of(drills.deal_sound(request.difficulty, request.rng_seed?, key, &[]).ok()?, options))
        }
        _ => None,
    }
}

/// An any-hand drill from the built-in charts' ranges.
#[cfg(feature = "any-hand")]
fn charted_drill(request: TrainingRequest, key: Option<&str>) -> Option<Drill> {
    use std::sync::Arc;

    use drill_spots::AnyHandDealer;
    static DEALER: LazyLock<Arc<AnyHandDealer>> = LazyLock::new(|| Arc::new(AnyHandDealer::on_the_charts()));
    rule_drills(request.topic).ok()?;
    // That release dealt this topic by its rule.
    if request.topic == TrainingTopic::MultiwayPot {
        return generate_drill(
            request,
            &DrillOptions { dealing: Dealing::Sound, branch: key.map(str::to_owned) },
        )
        .ok();
    }
    let dealt = DEALER.drills(request.topic).search(request.difficulty, request.rng_seed?, key).ok()?;
    Some(Drill::of_any_hand(dealt.drill, request).with_a_ticket(key.is_some()))
}

#[cfg(not(feature = "any-hand"))]
fn charted_drill(_: TrainingRequest, _: Option<&str>) -> Option<Drill> {
    None
}

#[cfg(not(feature = "any-hand"))]
fn computed_drill(_: TrainingRequest, _: &DrillOptions) -> Result<Drill, Error> {
    Err(Error::AnyHandDisabled)
}

fn drill_of(deal: RuleDeal, options: &DrillOptions) -> Drill {
    let (drill, scenario) = deal.into_drill();
    Drill::of(drill, scenario, options.dealing).with_a_ticket(options.branch.is_some())
}

fn deal_by_rule(request: TrainingRequest, options: &DrillOptions) -> Result<RuleDeal, Error> {
    let drills = rule_drills(request.topic)?;
    let seed = request.rng_seed.unwrap_or_else(entropy_seed);
    match (options.dealing, options.branch.as_deref()) {
        (Dealing::Raw, Some(_)) => Err(Error::BranchOfRawDeal),
        (Dealing::Raw, None) => Ok(drills.deal_raw(request.difficulty, seed)),
        (_, key) => Ok(drills.deal_sound(request.difficulty, seed, key, &[])?),
    }
}

/// Deals a scenario with the default [`DrillOptions`].
///
/// ```
/// use drill_gen::{DifficultyLevel, TrainingRequest, enabled_topics, generate_training};
///
/// for topic in enabled_topics() {
///     let request = TrainingRequest { topic, difficulty: DifficultyLevel::Advanced, rng_seed: Some(1) };
///     assert_eq!(generate_training(request), generate_training(request));
/// }
/// ```
///
/// # Panics
/// When the topic's feature is off, with the message of [`Error::TopicDisabled`]. To get that as an
/// error, call [`generate_scenario`] or [`generate_drill`]. It would also panic on
/// [`Error::SearchExhausted`], which a million seeds of each topic do not produce.
pub fn generate_training(request: TrainingRequest) -> TrainingScenario {
    generate_scenario(request, &DrillOptions::default()).unwrap_or_else(|error| panic!("{error}"))
}

/// Deals a scenario without its facts.
///
/// ```
/// # use drill_core::{DifficultyLevel, TrainingRequest};
/// # use drill_gen::{Dealing, DrillOptions, enabled_topics, generate_scenario};
/// for topic in enabled_topics() {
///     let request = TrainingRequest { topic, difficulty: DifficultyLevel::Beginner, rng_seed: Some(7) };
///     let scenario = generate_scenario(request, &DrillOptions::default().dealing(Dealing::Raw))?;
///     assert!(scenario.question.contains("For this drill, assume that"));
/// }
/// # Ok::<(), drill_gen::Error>(())
/// ```
///
/// # Errors
/// As [`generate_drill`].
pub fn generate_scenario(
    request: TrainingRequest,
    options: &DrillOptions,
) -> Result<TrainingScenario, Error> {
    match options.dealing {
        Dealing::AnyHand => Ok(generate_drill(request, options)?.scenario),
        _ => Ok(deal_by_rule(request, options)?.into_scenario()),
    }
}

/// Deals a scenario with its facts.
///
/// ```
/// # use drill_core::{DifficultyLevel, Grade, TrainingRequest};
/// # use drill_gen::{DrillOptions, enabled_topics, generate_drill};
/// for topic in enabled_topics() {
///     let request = TrainingRequest { topic, difficulty: DifficultyLevel::Advanced, rng_seed: Some(7) };
///     let drill = generate_drill(request, &DrillOptions::default())?;
///     for (answer, option) in drill.scenario.answers.iter().zip(&drill.facts.options) {
///         assert_eq!(answer.is_correct, option.grade == Grade::Best);
///     }
/// }
/// # Ok::<(), drill_gen::Error>(())
/// ```
///
/// # Errors
/// When the topic or the dealing is switched off, or the branch that the options ask for cannot be dealt.
pub fn generate_drill(request: TrainingRequest, options: &DrillOptions) -> Result<Drill, Error> {
    if options.dealing == Dealing::AnyHand {
        return computed_drill(request, options);
    }
    Ok(drill_of(deal_by_rule(request, options)?, options))
}

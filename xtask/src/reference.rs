//! What is exported beside the fixtures: the schemas of `drill-gen`'s types, and its phrases.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use drill_gen::{
    Dealing, DifficultyLevel, Drill, Feedback, Phrase, PhraseValue, Question, Request, Solution, Ticket,
    TrainingRequest, TrainingScenario, enabled_topics,
};
use drill_spots::needs_a_solve;
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::Value;

use crate::DEALINGS;
use crate::generated::Files;

/// Takes the Rust examples and the brackets of links out of a schema's descriptions.
pub(crate) fn without_rust(mut schema: Value) -> Value {
    match &mut schema {
        Value::Array(items) => items.iter_mut().for_each(|item| *item = without_rust(item.take())),
        Value::Object(fields) => {
            for (name, field) in fields {
                *field = match field.as_str().filter(|_| name == "description") {
                    Some(text) => {
                        let prose = text.split_once("```").map_or(text, |(prose, _)| prose);
                        prose.trim_end().replace("[`", "`").replace("`]", "`").into()
                    }
                    None => without_rust(field.take()),
                };
            }
        }
        _ => {}
    }
    schema
}

fn schema<T: JsonSchema>(name: &str, settings: SchemaSettings) -> (String, String) {
    let mut schema = settings.into_generator().into_root_schema_for::<T>().to_value();
    schema["title"] = std::any::type_name::<T>().rsplit("::").next().into();
    (format!("{name}.schema.json"), format!("{:#}\n", without_rust(schema)))
}

/// A request's schema is of what is read, and the others' of what is written.
pub(crate) fn schemas() -> Files {
    let read = || SchemaSettings::draft07().for_deserialize();
    let written = || SchemaSettings::draft07().for_serialize();
    Files::from([
        schema::<Request>("request", read()),
        schema::<TrainingRequest>("training-request", written()),
        schema::<TrainingScenario>("training-scenario", written()),
        schema::<Drill>("drill", written()),
        schema::<Question>("question", written()),
        schema::<Solution>("solution", written()),
        schema::<Feedback>("feedback", written()),
        schema::<Ticket>("ticket", written()),
    ])
}

/// The English template of each key.
#[derive(Default, serde::Serialize)]
pub(crate) struct Phrases(BTreeMap<String, String>);

impl Phrases {
    /// Those of many drills that need no solve.
    pub(crate) fn of_a_wide_sample() -> Result<Self> {
        const LIGHT_SEEDS: u64 = 600;
        const ANY_HAND_SEEDS: u64 = 24;
        let mut phrases = Self::default();
        for dealing in DEALINGS {
            let is_light = dealing != Dealing::AnyHand;
            for topic in enabled_topics().into_iter().filter(|&topic| is_light || !needs_a_solve(topic)) {
                for seed in 0..if is_light { LIGHT_SEEDS } else { ANY_HAND_SEEDS } {
                    let request = Request::new().topic(topic).dealing(dealing).seed(seed);
                    for difficulty in DifficultyLevel::ALL {
                        phrases.add_drill(&request.clone().difficulty(difficulty).deal()?)?;
                    }
                }
            }
        }
        Ok(phrases)
    }

    pub(crate) fn add_drill(&mut self, drill: &Drill) -> Result<()> {
        drill.facts.hint.iter().chain(drill.facts.reasons.iter().flatten()).try_for_each(|it| self.add(it))
    }

    fn add(&mut self, phrase: &Phrase) -> Result<()> {
        let known = self.0.entry(phrase.key.clone()).or_insert_with(|| phrase.template.clone());
        ensure!(*known == phrase.template, "{} is both {known:?} and {:?}", phrase.key, phrase.template);
        phrase.values.values().try_for_each(|value| match value {
            PhraseValue::Phrase { value, .. } => self.add(value),
            _ => Ok(()),
        })
    }
}

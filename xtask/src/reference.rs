//! What is exported beside the fixtures: the schemas of `drill-gen`'s types, and its phrases.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use drill_gen::{
    Drill, Feedback, Phrase, PhraseValue, Question, Request, Solution, Ticket, TrainingRequest,
    TrainingScenario,
};
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;

use crate::generated::Files;

fn schema<T: JsonSchema>(name: &str, settings: SchemaSettings) -> (String, String) {
    let mut schema = settings.into_generator().into_root_schema_for::<T>().to_value();
    schema["title"] = std::any::type_name::<T>().rsplit("::").next().into();
    (format!("{name}.schema.json"), format!("{schema:#}\n"))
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

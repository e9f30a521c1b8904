//! The JSON Schemas from which the packages' types are made.

use drill_eval::Equity;
use drill_gen::{Drill, Feedback, Question, Solution};
use drill_preflop::Valuation;
use schemars::SchemaGenerator;
use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

use crate::drills::TopicInfo;
use crate::review::ReviewedHands;
use crate::solve::Solved;

fn with_the_light_results() -> SchemaGenerator {
    let mut generator = SchemaSettings::draft07().for_serialize().into_generator();
    generator.subschema_for::<Drill>();
    generator.subschema_for::<Question>();
    generator.subschema_for::<Solution>();
    generator.subschema_for::<Feedback>();
    generator.subschema_for::<TopicInfo>();
    generator.subschema_for::<Equity>();
    generator.subschema_for::<Valuation>();
    generator
}

fn definitions(mut generator: SchemaGenerator) -> Value {
    json!({ "$schema": generator.settings().meta_schema, "definitions": generator.take_definitions(true) })
}

/// What the JavaScript package's calls give.
pub fn javascript() -> Value {
    definitions(with_the_light_results())
}

/// What the Python package's calls give.
pub fn python() -> Value {
    let mut generator = with_the_light_results();
    generator.subschema_for::<Solved>();
    generator.subschema_for::<ReviewedHands>();
    definitions(generator)
}

//! A request as JSON has it.

use std::fmt;
use std::str::FromStr;

use drill_core::{DifficultyLevel, Street, TrainingTopic, UnknownName, same_name, seed_or_text};
use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Dealing, DrillOptions, Request, enabled_topics};

/// What to deal. Names are read in any letter case, and a field that is left out or null has its default.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(transform = schema::add_the_aliases))]
#[serde(default, deny_unknown_fields)]
struct RequestJson {
    /// Topics by name, number (`T10`) or prefix (`RV`), of which the seed picks one. The default is all.
    #[serde(alias = "topic")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<schema::Names>"))]
    topics: Option<Topics>,
    /// Keeps to the topics of `preflop`, `flop`, `turn` or `river`.
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    street: Option<Name<Street>>,
    /// `beginner`, which is the default, `intermediate` or `advanced`.
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    difficulty: Option<Name<DifficultyLevel>>,
    /// `sound`, which is the default, `raw` or `any-hand`.
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    dealing: Option<Name<Dealing>>,
    /// Deals only this branch key. It needs one topic.
    branch: Option<String>,
    /// A whole number below 2^64, or its digits as a string. The default is a fresh one.
    #[serde(alias = "rng_seed", deserialize_with = "seed_or_text", serialize_with = "seed_as_text")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<schema::Seed>"))]
    seed: Option<u64>,
}

/// What the schema cannot learn from serde: the fields that have two names or two shapes.
#[cfg(feature = "schema")]
#[expect(dead_code)]
mod schema {
    pub(crate) fn add_the_aliases(schema: &mut schemars::Schema) {
        let Some(fields) = schema.get_mut("properties") else { return };
        fields["topic"] = fields["topics"].clone();
        fields["rng_seed"] = fields["seed"].clone();
    }

    #[derive(schemars::JsonSchema)]
    #[schemars(untagged, inline)]
    pub(crate) enum Names {
        One(String),
        Several(Vec<String>),
    }

    #[derive(schemars::JsonSchema)]
    #[schemars(untagged, inline)]
    pub(crate) enum Seed {
        Digits(String),
        Number(u64),
    }
}

fn seed_as_text<S: Serializer>(seed: &Option<u64>, serializer: S) -> Result<S::Ok, S::Error> {
    seed.map(|seed| seed.to_string()).serialize(serializer)
}

/// A choice by any name that it parses from.
#[derive(Serialize)]
#[serde(transparent)]
struct Name<T>(T);

impl<'de, T: FromStr<Err = UnknownName>> Deserialize<'de> for Name<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(D::Error::custom)
    }
}

/// A list of names, or one string with commas between them.
#[derive(Serialize)]
#[serde(transparent)]
struct Topics(Vec<TrainingTopic>);

impl<'de> Deserialize<'de> for Topics {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(Vec::new()))
    }
}

impl Topics {
    fn add<E: Error>(&mut self, names: &str) -> Result<(), E> {
        for name in names.split(',') {
            match same_name(name, "all") {
                true => self.0.extend(enabled_topics()),
                false => self.0.push(name.parse().map_err(E::custom)?),
            }
        }
        Ok(())
    }
}

impl<'de> Visitor<'de> for Topics {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a topic's name, or a list of them")
    }

    fn visit_str<E: Error>(mut self, names: &str) -> Result<Self, E> {
        self.add(names).map(|()| self)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(name) = list.next_element::<String>()? {
            self.add(&name)?;
        }
        Ok(self)
    }
}

/// A derived struct would also be read from a list.
struct OnlyAnObject;

impl<'de> Visitor<'de> for OnlyAnObject {
    type Value = RequestJson;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a request, which is an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<RequestJson, A::Error> {
        RequestJson::deserialize(MapAccessDeserializer::new(fields))
    }
}

impl Serialize for Request {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RequestJson::from(self.clone()).serialize(serializer)
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Request {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Request".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        RequestJson::json_schema(generator)
    }
}

impl<'de> Deserialize<'de> for Request {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(OnlyAnObject).map(Self::from)
    }
}

impl From<RequestJson> for Request {
    fn from(json: RequestJson) -> Self {
        let default = Self::default();
        let dealing = json.dealing.map_or(default.options.dealing, |Name(dealing)| dealing);
        Self {
            topics: json.topics.map(|Topics(topics)| topics),
            street: json.street.map(|Name(street)| street),
            difficulty: json.difficulty.map_or(default.difficulty, |Name(difficulty)| difficulty),
            options: DrillOptions { dealing, branch: json.branch },
            seed: json.seed,
        }
    }
}

impl From<Request> for RequestJson {
    fn from(request: Request) -> Self {
        Self {
            topics: request.topics.map(Topics),
            street: request.street.map(Name),
            difficulty: Some(Name(request.difficulty)),
            dealing: Some(Name(request.options.dealing)),
            branch: request.options.branch,
            seed: request.seed,
        }
    }
}
